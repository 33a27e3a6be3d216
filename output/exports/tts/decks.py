"""Decks, whose cards are cut from sheets of faces."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import ceil

from PIL import Image

from ..bitmaps import encoded, opaque, opened
from ..tabletop import Bitmap, TableStack
from .assets import TEXTURE_SIDE, Assets
from .objects import CARD_MM, Object, thing

MOST_ACROSS, MOST_DOWN = 10, 7
CELL_SIDE = TEXTURE_SIDE // 5  # the 409 by 585 pixels of a full sheet blur small kanji
ROUNDED = 0


def deck(pile: TableStack, assets: Assets, keys: Iterator[int]) -> Object:
    """`keys` numbers the sheets of the whole save, since cards of two decks may be shuffled together."""
    items = [item for item in pile.items if item.copies]
    cell = opened(items[0].face, CELL_SIDE).size
    most_across, most_down = min(MOST_ACROSS, TEXTURE_SIDE // cell[0]), min(MOST_DOWN, TEXTURE_SIDE // cell[1])
    # A card's height is fixed and its width follows its cell, so one that is wider than high needs nothing more.
    scale = (items[0].face.height / CARD_MM, 1, items[0].face.height / CARD_MM)
    sheets: dict[str, Object] = {}
    cards: list[Object] = []
    for start in range(0, len(items), most_across * most_down):
        some, key = items[start : start + most_across * most_down], next(keys)
        across = max(2, min(most_across, len(some)))  # Tabletop Simulator offers no sheet under 2 by 2
        down = max(2, ceil(len(some) / across))
        backs = [item.back or pile.back for item in some]
        unique = len(set(backs)) > 1  # then the backs are a sheet too, with each in the same cell as its face
        back = _sheet(backs, cell, across, down) if unique else encoded(opaque(opened(backs[0], CELL_SIDE), "white"))
        sheet = sheets[str(key)] = {
            "FaceURL": assets.url("cards", "png", _sheet([item.face for item in some], cell, across, down)),
            "BackURL": assets.url("back", "png", back),
            "NumWidth": across,
            "NumHeight": down,
            "BackIsHidden": True,  # or else the last cell is what others see of a hand
            "UniqueBack": unique,
            "Type": ROUNDED,
        }
        for at, item in enumerate(some):
            own = {"CardID": key * 100 + at, "CustomDeck": {str(key): sheet}, "Hands": True}
            cards += (_face_down("Card", item.name, item.text, scale, 1, own) for _ in range(item.copies))
    if len(cards) == 1:
        return cards[0]
    whole = {"DeckIDs": [card["CardID"] for card in cards], "CustomDeck": sheets, "ContainedObjects": cards}
    return _face_down("Deck", pile.name, "", scale, len(cards), whole)


def _face_down(kind: str, name: str, text: str, scale: tuple[float, float, float], count: int, own: Object) -> Object:
    fields = {"HideWhenFaceDown": kind == "Card", "SidewaysCard": False, **own}
    return thing(kind, name, text, rise=0.2 + count * 0.01, scale=scale, face_down=True, **fields)


def _sheet(pictures: Sequence[Bitmap], cell: tuple[int, int], across: int, down: int) -> bytes:
    sheet = Image.new("RGB", (cell[0] * across, cell[1] * down), "white")
    for at, picture in enumerate(pictures):
        face = opaque(opened(picture, CELL_SIDE), "white").resize(cell)
        sheet.paste(face, (at % across * cell[0], at // across * cell[1]))
    return encoded(sheet)
