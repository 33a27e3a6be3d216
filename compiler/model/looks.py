"""How a game is to look in print. Nothing here changes play."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import field, replace

from ...dsl.frozen import frozen_value
from ...dsl.source import Span

Size = tuple[float, float]  # a width and a height, in millimetres

SIZES: Mapping[str, Size] = {
    "standard": (63, 88),
    "poker": (63.5, 88.9),
    "small": (59, 86),
    "bridge": (58, 89),
    "us_bridge": (57.15, 88.9),
    "euro": (59, 92),
    "mini_euro": (44, 67),
    "mini_us": (41, 63),
    "tarot": (69.9, 120.7),
    "business": (91, 55),
}
ON_BACK = "on_back"
SLOTS = ("kind", "stats", "above", "below", ON_BACK)  # where on a card a field may be put


@frozen_value
class Asset:
    """An icon's name, or the path of a file in the game's folder, as it was typed."""

    name: str
    span: Span


@frozen_value
class DeckLook:
    size: Size = SIZES["standard"]
    slots: Mapping[str, str] = field(default_factory=dict)  # by field, in the order in which they were listed
    edge: tuple[str, ...] = ()  # the fields that are repeated down the edge that shows in a fanned hand
    art: tuple[str, ...] = ()  # the fields whose value's icon stands in for a card's own picture
    back: Asset | None = None
    back_colour: str = ""
    template: Asset | None = None


@frozen_value
class Looks:
    colour: str = ""
    player_colours: tuple[str, ...] = ()
    cover: Asset | None = None
    icons: Mapping[str, Asset] = field(default_factory=dict)  # by the name of what each stands for
    art: Mapping[str, Asset] = field(default_factory=dict)  # by card
    backs: Mapping[str, Asset] = field(default_factory=dict)  # by card: a picture that a field on its back names
    decks: Mapping[str, DeckLook] = field(default_factory=dict)
    aid: Mapping[str, Span] = field(default_factory=dict)  # the entries that the player aid must have
    tracks: Mapping[str, int] = field(default_factory=dict)  # the last space for each of the table's own numbers

    def with_pictures_of(self, rows: Collection[str], other: Looks) -> Looks:
        """With the art and the backs of these rows as the other has them, which has no other cards."""
        art = {id: asset for id, asset in self.art.items() if id not in rows}
        backs = {id: asset for id, asset in self.backs.items() if id not in rows}
        return replace(self, art={**art, **other.art}, backs={**backs, **other.backs})
