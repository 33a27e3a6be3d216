"""Pictures of components, each drawn when it is first asked for, and named by all that decides its look."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from hashlib import sha256
from threading import Lock
from weakref import WeakValueDictionary

from ...output.kit.book import Front
from ...output.kit.parts import Kit
from ...output.kit.pieces import tokens_name
from ...output.locales.labels import label
from ...output.print.documents import pictures_source
from ...output.print.kit_typesetter import KitTypesetter
from ...output.print.problems import PrintProblem, problems_in
from ...output.print.settings import PrintSettings
from ...output.print.typst_writer import Drawable, TypstWriter
from ...output.typesetting.typesetter import open_typesetter

PPI = 170
MOST_KEPT = 1500  # pictures, of about 30 kB


@dataclass(frozen=True, eq=False)
class Picture:
    """The cache knows it for as long as something else holds it."""

    key: str
    kit: Kit
    thing: Drawable


@dataclass(frozen=True)
class RenderedPicture:
    png: bytes
    problems: tuple[PrintProblem, ...]


@dataclass(frozen=True)
class ShownComponent:
    id: str
    group: str
    title: str  # of the group
    name: str
    copies: int
    picture: Picture


class PictureCache:
    def __init__(self) -> None:
        self._known = WeakValueDictionary[str, Picture]()
        self._made = OrderedDict[str, RenderedPicture]()
        self._lock = Lock()

    def components(self, kit: Kit) -> list[ShownComponent]:
        writer = TypstWriter(kit, PrintSettings())
        common, found = sha256(pictures_source(writer, []).encode(errors="replace")), []
        for id, group, title, name, copies, thing in _things(kit):
            own = common.copy()
            drawn = writer.draw(thing) + (thing.face.markup if isinstance(thing, Front) else "")
            own.update(str(drawn).encode(errors="replace"))
            picture = Picture(own.hexdigest()[:24], kit, thing)
            found.append(ShownComponent(id, group, title, name, copies, self._known.setdefault(picture.key, picture)))
        return found

    def rendered(self, key: str) -> RenderedPicture | None:
        """Raises CardTemplateError."""
        if made := self._made.get(key):
            return made
        if not (picture := self._known.get(key)):
            return None
        with self._lock:
            made = self._made[key] = self._made.get(key) or _render(picture)
            if len(self._made) > MOST_KEPT:
                self._made.popitem(last=False)
        return made


def _things(kit: Kit) -> Iterator[tuple[str, str, str, str, int, Drawable]]:
    for deck in kit.decks:
        yield from ((face.id, deck.id, deck.name, face.name, face.copies, Front(deck, face)) for face in deck.faces)
    yield from ((tile.id, " tiles", kit.tile_name, tile.label, 1, tile) for tile in kit.tiles)
    other = " other", label(kit.language, "print-components")
    for at, run in enumerate(kit.tokens):
        yield f" token {at}", *other, f"{run.group} / {tokens_name(run, kit.language)}", run.count, run
    for at, mat in enumerate(filter(None, (kit.grid, kit.track, *kit.dials))):
        yield f" mat {at}", *other, mat.title, 1, mat
    yield from ((f" {mat.key}", *other, mat.title, mat.count, mat) for mat in kit.mats)
    if kit.map:
        yield " map", *other, label(kit.language, "print-map"), 1, kit.map


def _render(picture: Picture) -> RenderedPicture:
    """With only what this one thing needs, so that it costs the same in a game of any size."""
    kit, thing = picture.kit, picture.thing
    decks = ()
    if isinstance(thing, Front):
        decks = (thing.deck if thing.deck.board else replace(thing.deck, faces=(thing.face,)),)
    with open_typesetter({}) as setter:
        typesetter = KitTypesetter(replace(kit, decks=decks), PrintSettings(), setter)
        source = pictures_source(typesetter, [(thing, None)])
        named = source + (thing.face.markup if isinstance(thing, Front) else "")
        for name in (name for name in kit.files if name in named):
            setter.add(name, kit.files[name])
        made = typesetter.typeset(source, PPI)
    return RenderedPicture(made.files[0], problems_in((), [made.reports]))
