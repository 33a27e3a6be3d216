"""What lies on each place and tile of a view."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from ...compiler.model import kinds as k
from ...runtime.match.view import View
from . import tokens_and_dice
from .drawing.shapes import INK, WHITE, Graphic, box, ink_on, layered, row
from .drawing.text import text
from .legend import PIECE, Legend
from .styles import DiagramStyle

POINTER = "#ffd23f"
MAX_APART = 4  # more pieces of one kind are drawn as one, with their number


@dataclass(frozen=True)
class PlaceMarker:
    """Anything on a place or tile but a piece."""

    graphic: Graphic
    meaning: str  # what its sign means, for the legend
    description: str  # for the key, if there is no room to draw it
    sample: Graphic | None = None  # its sign for the legend, if that is simpler than the graphic
    points: bool = False  # a shared state names this place, which is therefore outlined
    owned: bool = False


class Occupants:
    def __init__(self, style: DiagramStyle, view: View) -> None:
        self.style, self.view = style, view
        self.plain = False  # whether the board is drawn without its details
        self.markers: dict[str, list[PlaceMarker]] = defaultdict(list)
        for name, values in view.state.items():
            for keys, value in values.items() if style.is_shown(name) else ():
                self._add_state(name, keys, value)
        for name, held in view.zones.items():
            for holder, cards in held.items():
                if cards and self.style.on_board(holder):
                    self._add_pile(name, holder, len(cards))

    def _add_pile(self, zone: str, holder: str, count: int) -> None:
        back, meaning = self.style.back_colour(self.style.nouns.zones[zone].holds.name), self.style.word(zone)
        pile = layered(box(3.2, 4.2, back, INK, 0.4), text(str(count), colour=ink_on(back), bold=True))
        pile, sample = pile.with_data(zone=zone, holder=holder, count=count), box(2.4, 3.2, back, INK, 0.4)
        self.markers[holder].append(PlaceMarker(pile, meaning, self.style.pair(meaning, str(count)), sample))

    def _add_state(self, name: str, keys: tuple[str, ...], value: int | bool | str) -> None:
        style = self.style
        for at in dict.fromkeys(one for one in (*keys, value) if isinstance(one, str) and self.style.on_board(one)):
            others = tuple(key for key in keys if key != at)
            said = style.fact(name, others, True if value == at else value)
            shape = "hexagon" if style.things[at].kind.within(k.TILE) else "circle"
            meaning, sample = said, None
            if value == at and not keys:
                graphic = tokens_and_dice.token(style, name, said, shape="banner", colour=POINTER)
            elif len(others) == 1 and others[0] in style.seats and (value in (at, True) or isinstance(value, int)):
                meaning, sample = style.word(name), self._owned(name, others[0], True)
                graphic = self._owned(name, others[0], True if value == at else value)
            elif value == at:
                if any((one.name,) == others for one in style.nouns.markers):  # the marker itself stands there
                    meaning = style.word(others[0])
                graphic = tokens_and_dice.token(
                    style, others[0] if others else name, meaning, shape="banner", colour=WHITE
                )
            elif not others and isinstance(value, str):
                graphic = tokens_and_dice.token(style, value, style.value(value), shape=shape)
            elif not others and value is not True:
                id, meaning = style.counted_by(name), style.word(name)
                graphic, sample = (
                    tokens_and_dice.amount(style, id, int(value)),
                    tokens_and_dice.token(style, id, meaning),
                )
            else:
                graphic = tokens_and_dice.token(style, "" if others else name, said, shape=shape)
            graphic = graphic.with_data(state=name, value=str(value))
            points, owned = value == at and not keys, any(key in style.seats for key in keys)
            self.markers[at].append(PlaceMarker(graphic, meaning, said, sample, points, owned))

    def _owned(self, name: str, player: str, value: int | bool | str) -> Graphic:
        style = self.style
        others = (one for one, state in style.nouns.states.items() if k.PLAYER in state.per and one != name)
        alone = not any(style.on_board(*keys, held) for one in others for keys, held in self.view.state[one].items())
        sign = Graphic() if alone else tokens_and_dice.sign(style, name, style.word(name), 2.4, INK)
        number = text("" if value is True else f"×{value}", bold=True)
        return row([tokens_and_dice.seat_counter(style, player, "diamond", 3.6), sign, number], 0.1)

    def simplify(self, kept: Collection[str]) -> None:
        """For a crowded board: drops the markers that have no owner and point at nothing, except on `kept` places."""
        self.plain = True
        for id, markers in self.markers.items():
            markers[:] = [one for one in markers if one.owned or one.points or id in kept]

    def summary(self, id: str) -> tuple[object, ...]:
        """A value that is equal for two views in which the same things lie on a place."""
        pieces, markers = sorted(self.view.places.get(id, ())), self.markers.get(id, ())
        return self.view.tiles.get(id), pieces, [one.description for one in markers]

    def holds_anything(self, id: str) -> bool:
        return bool(self.view.places.get(id) or self.markers.get(id))

    def pieces(self, id: str, size: float, *, apart: bool) -> list[Graphic]:
        graphics = []
        for (owner, kind), count in sorted(Counter(self.view.places.get(id, ())).items()):
            one = tokens_and_dice.piece(self.style, owner, kind, size)
            spread = apart and count <= MAX_APART
            graphics += [one] * count if spread else [tokens_and_dice.times(one, count).with_data(count=count)]
        return graphics

    def explain(self, id: str, legend: Legend) -> None:
        style = self.style
        for owner, kind in sorted(set(self.view.places.get(id, ()))):
            legend.explain(
                tokens_and_dice.piece(style, owner, kind, tokens_and_dice.TOKEN), self._piece_name(owner, kind), PIECE
            )
        for one in self.markers.get(id, ()):
            legend.explain(one.sample or one.graphic, one.meaning)

    def _piece_name(self, owner: str, kind: str) -> str:
        style = self.style
        thing = style.lexicon.get(kind) or style.word(kind)
        return style.label("owned", owner=style.name(owner), thing=thing) if owner else style.word(kind)

    def in_words(self, id: str) -> str:
        counted = sorted(Counter(self.view.places.get(id, ())).items())
        pieces = (self._piece_name(*which) + (f" ×{count}" if count > 1 else "") for which, count in counted)
        listed = self.style.namer.comma.join([*pieces, *(one.description for one in self.markers.get(id, ()))])
        return self.style.pair(self.style.name(id), listed)
