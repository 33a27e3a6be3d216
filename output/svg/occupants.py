"""What lies on each place and tile of a view."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from ...compiler.model import kinds as k
from ...runtime.match.view import View
from . import counters
from .drawing.shapes import INK, WHITE, Figure, box, ink_on, layered, row
from .drawing.text import text
from .legend import PIECE, Legend
from .styles import Vocabulary

POINTER = "#ffd23f"
MAX_APART = 4  # more pieces of one kind are drawn as one, with their number


@dataclass(frozen=True)
class Marker:
    """Anything on a place or tile but a piece."""

    figure: Figure
    meaning: str  # of its sign, for the legend
    words: str  # all of it, for where it cannot be drawn
    sample: Figure | None = None  # for the legend, if the figure says more than its meaning
    points: bool = False  # the table's own state singles this place out
    owned: bool = False


class Occupants:
    def __init__(self, words: Vocabulary, view: View) -> None:
        self.words, self.view = words, view
        self.plain = False  # whether the board is drawn without its details
        self.markers: dict[str, list[Marker]] = defaultdict(list)
        for name, values in view.state.items():
            for keys, value in values.items() if words.is_shown(name) else ():
                self._add_state(name, keys, value)
        for name, held in view.zones.items():
            for holder, cards in held.items():
                if cards and self.words.on_board(holder):
                    back = words.back_colour(words.nouns.zones[name].holds.name)
                    figure = layered(
                        box(3.2, 4.2, back, INK, 0.4), text(str(len(cards)), colour=ink_on(back), bold=True)
                    )
                    figure, meaning = figure.known_as(zone=name, holder=holder, count=len(cards)), words.word(name)
                    said = words.pair(meaning, str(len(cards)))
                    self.markers[holder].append(Marker(figure, meaning, said, box(2.4, 3.2, back, INK, 0.4)))

    def _add_state(self, name: str, keys: tuple[str, ...], value: int | bool | str) -> None:
        words = self.words
        for at in dict.fromkeys(one for one in (*keys, value) if isinstance(one, str) and self.words.on_board(one)):
            others = tuple(key for key in keys if key != at)
            said = words.fact(name, others, True if value == at else value)
            shape = "hexagon" if words.things[at].kind.within(k.TILE) else "circle"
            meaning, sample = said, None
            if value == at and not keys:
                figure = counters.token(words, name, said, shape="banner", colour=POINTER)
            elif len(others) == 1 and others[0] in words.seats and (value in (at, True) or isinstance(value, int)):
                meaning, sample = words.word(name), self._owned(name, others[0], True)
                figure = self._owned(name, others[0], True if value == at else value)
            elif value == at:
                if any((one.name,) == others for one in words.nouns.markers):  # the marker itself stands there
                    meaning = words.word(others[0])
                figure = counters.token(words, others[0] if others else name, meaning, shape="banner", colour=WHITE)
            elif not others and isinstance(value, str):
                figure = counters.token(words, value, words.value(value), shape=shape)
            elif not others and value is not True:
                id, meaning = words.counted_by(name), words.word(name)
                figure, sample = counters.amount(words, id, int(value)), counters.token(words, id, meaning)
            else:
                figure = counters.token(words, "" if others else name, said, shape=shape)
            figure = figure.known_as(state=name, value=str(value))
            self.markers[at].append(
                Marker(figure, meaning, said, sample, value == at and not keys, not words.seats.keys().isdisjoint(keys))
            )

    def _owned(self, name: str, player: str, value: int | bool | str) -> Figure:
        words = self.words
        others = (one for one, state in words.nouns.states.items() if k.PLAYER in state.per and one != name)
        alone = not any(words.on_board(*keys, held) for one in others for keys, held in self.view.state[one].items())
        sign = Figure() if alone else counters.sign(words, name, words.word(name), 2.4, INK)
        number = text("" if value is True else f"×{value}", bold=True)
        return row([counters.seat_counter(words, player, "diamond", 3.6), sign, number], 0.1)

    def simplify(self, kept: Collection[str]) -> None:
        """Leaves out what is nobody's and points at nothing, except on some places."""
        self.plain = True
        for id, markers in self.markers.items():
            markers[:] = [one for one in markers if one.owned or one.points or id in kept]

    def summary(self, id: str) -> tuple[object, ...]:
        """Equal for two views in which the same things lie on it."""
        pieces, markers = sorted(self.view.places.get(id, ())), self.markers.get(id, ())
        return self.view.tiles.get(id), pieces, [one.words for one in markers]

    def holds_anything(self, id: str) -> bool:
        return bool(self.view.places.get(id) or self.markers.get(id))

    def pieces(self, id: str, size: float, *, apart: bool) -> list[Figure]:
        figures = []
        for (owner, kind), count in sorted(Counter(self.view.places.get(id, ())).items()):
            one = counters.piece(self.words, owner, kind, size)
            spread = apart and count <= MAX_APART
            figures += [one] * count if spread else [counters.times(one, count).known_as(count=count)]
        return figures

    def explain(self, id: str, legend: Legend) -> None:
        words = self.words
        for owner, kind in sorted(set(self.view.places.get(id, ()))):
            legend.explain(counters.piece(words, owner, kind, counters.TOKEN), self._piece_name(owner, kind), PIECE)
        for one in self.markers.get(id, ()):
            legend.explain(one.sample or one.figure, one.meaning)

    def _piece_name(self, owner: str, kind: str) -> str:
        words = self.words
        return words.label("owned", owner=words.name(owner), thing=words.words.get(kind) or words.word(kind))

    def in_words(self, id: str) -> str:
        counted = sorted(Counter(self.view.places.get(id, ())).items())
        pieces = (self._piece_name(*which) + (f" ×{count}" if count > 1 else "") for which, count in counted)
        listed = self.words.namer.comma.join([*pieces, *(one.words for one in self.markers.get(id, ()))])
        return self.words.pair(self.words.name(id), listed)
