"""A kit as a print shop takes it: an image of each design with its bleed, and a list of how many to make."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO

from PIL import Image

from ...compiler.model.looks import Size
from ..kit.book import Back, Front, back_of
from ..kit.parts import Kit, KitDeck
from ..kit.pieces import tokens_name
from ..locales.labels import label
from ..print.documents import KitFiles
from ..print.kit_typesetter import open_kit_typesetter
from ..print.settings import PrintSettings
from ..print.typst_writer import Drawable, tile_back_of
from ..reports.spreadsheet import CsvValue, csv_of
from .bitmaps import encoded, opaque
from .captions import boards_of, card_name, legible
from .renderer import INCH, Renderer

PPI = 300
METRIC_BLEED, INCH_BLEED = 3.0, 3.175  # millimetres; the second is an eighth of an inch
SPARE = 0.2  # millimetres that are drawn past the bleed, since `pixels` may round up
NAME_BYTES = 150  # of a file's name. File systems allow 255, and it is longer while the file is being written
COLUMNS = ("file", "copies", "width_mm", "height_mm", "bleed_mm", "back", "name", "width_px", "height_px")


@dataclass(eq=False)
class _Side:
    """A front or a back, which becomes one image file."""

    thing: Drawable
    id: str  # for its file's name
    name: str  # in the game's language
    copies: int = 0  # for a back, the sum over its fronts
    card_size: Size | None = None  # anything but a card is measured once it is drawn
    back: _Side | None = None


@dataclass(frozen=True)
class _Image:
    png: bytes
    size: Size  # once it is trimmed
    bleed: float


def print_shop_files(kit: Kit, bleed: float | None = None) -> KitFiles:
    """With no `bleed`, each component gets the one that is usual for its size."""
    fronts = list(_fronts(kit))
    with open_kit_typesetter(kit, PrintSettings()) as typesetter:
        renderer = Renderer(typesetter, PPI)
        images = _images(renderer, _with_backs(fronts), bleed)
    # Cards that say the same on their backs share a file.
    backs: dict[tuple[object, _Image], _Side] = {}
    for front in fronts:
        if back := front.back:
            deck = back.thing.deck.id if isinstance(back.thing, Back) else None
            front.back = backs.setdefault((deck, images[back]), back)
            front.back.copies += front.copies
    sides = _with_backs(fronts)
    names = dict(zip(sides, _file_names([side.id for side in sides]), strict=True))
    rows: list[Sequence[CsvValue]] = [COLUMNS]
    for side in sides:
        image = images[side]
        lengths = (round(length, 3) if length % 1 else int(length) for length in (*image.size, image.bleed))
        back = names[side.back] if side.back else ""
        rows.append((names[side], side.copies, *lengths, back, legible(side.name), *pixels(image.size, image.bleed)))
    files = {"counts.csv": csv_of(rows), **{names[side]: images[side].png for side in sides}}
    if credit := typesetter.words["credit"]:
        files["credit.txt"] = f"{credit}\n".encode()
    return KitFiles(files, renderer.problems())


def pixels(size: Size, bleed: float) -> tuple[int, int]:
    """Shops state a size, and what the bleed adds to it, in hundredths of an inch: 63 × 88 mm is 2.48 × 3.46."""
    width, height = ((_hundredths(side) + _hundredths(2 * bleed)) * PPI // 100 for side in size)
    return width, height


def usual_bleed(card_size: Size | None) -> float:
    """An eighth of an inch for a card whose sides are whole quarters of an inch, such as poker's 2½ × 3½."""
    in_inches = card_size and all(_hundredths(side) % 25 == 0 for side in card_size)
    return INCH_BLEED if in_inches else METRIC_BLEED


def _hundredths(millimetres: float) -> int:
    return round(millimetres / INCH * 100)


def _fronts(kit: Kit) -> Iterator[_Side]:
    for deck in kit.decks:
        yield from _cards(deck, kit.language)
    back = _Side(tile_back_of(kit), "tile-back", kit.tile_name)
    yield from (_Side(tile, f"tile-{tile.id}", f"{kit.tile_name} / {tile.label}", 1, back=back) for tile in kit.tiles)
    yield from (_Side(thing, id, name, 1) for thing, id, name in boards_of(kit))
    yield from (_Side(mat, mat.key.removeprefix("part."), mat.title, mat.count) for mat in kit.mats)
    for run in kit.tokens:
        name = f"{run.group} / {tokens_name(run, kit.language)}"
        back = run.back and _Side(run.back, f"token-{run.key}-back", name)
        yield _Side(run, f"token-{run.key}", name, run.count, back=back)


def _cards(deck: KitDeck, language: str) -> Iterator[_Side]:
    size = None if deck.board else deck.size
    common = None if deck.board else _Side(Back(deck), f"{deck.id}-back", deck.name, card_size=size)
    alike = Counter(map(card_name, deck.faces))
    for face in deck.faces:
        name, id, back = card_name(face), f"{deck.id}-{face.id}", common
        if alike[name] > 1:
            name = label(language, "online-owned", name=name, holder=face.id)
        name = f"{deck.name} / {name}"
        if common and face.back:
            back = _Side(back_of(deck, face), f"{id}-back", label(language, "shop-back", name=name), card_size=size)
        yield _Side(Front(deck, face), id, name, face.copies, size, back)


def _with_backs(fronts: Sequence[_Side]) -> list[_Side]:
    """All the sides, with each back just before the first of its fronts."""
    return list(dict.fromkeys(side for front in fronts for side in (front.back, front) if side))


def _images(renderer: Renderer, sides: Sequence[_Side], asked: float | None) -> dict[_Side, _Image]:
    by_bleed: dict[float, list[_Side]] = {}
    for side in sides:
        by_bleed.setdefault(usual_bleed(side.card_size) if asked is None else asked, []).append(side)
    images: dict[_Side, _Image] = {}
    for bleed, some in by_bleed.items():
        for side, picture in zip(some, renderer.pictures([side.thing for side in some], bleed + SPARE), strict=True):
            size = side.card_size or (picture.width, picture.height)
            images[side] = _Image(_middle_of(picture.png, *pixels(size, bleed)), size, bleed)
    return images


def _middle_of(png: bytes, width: int, height: int) -> bytes:
    """Crops a PNG to its centre, makes it opaque, and records the resolution, which shops take its size from."""
    with Image.open(BytesIO(png)) as whole:
        left, top = (whole.width - width) // 2, (whole.height - height) // 2
        image = opaque(whole.convert("RGBA").crop((left, top, left + width, top + height)), "white")
    return encoded(image, dpi=(PPI, PPI), compress_level=3)


def _file_names(ids: Sequence[str]) -> Iterator[str]:
    """Numbered, since two ids may differ only in case, or in signs that a file's name cannot have."""
    digits = max(3, len(str(len(ids))))
    for number, id in enumerate(ids, 1):
        name = "-".join(re.findall(r"\w+", f"{number:0{digits}} {id}"))
        yield name.encode()[:NAME_BYTES].decode(errors="ignore").rstrip("-") + ".png"
