"""Cards, and the zones that they lie in: as a row, a pile, a hand or a box."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from ...compiler.model.nouns import Design
from ...runtime.match.view import CardView, View
from . import tokens_and_dice
from .drawing import shapes
from .drawing.shapes import FAINT, INK, MUTED, WHITE, Graphic, box, column, element, flow, icon, ink_on, layered, mixed
from .drawing.text import SMALL, lines_in, longest_word, text, width_of
from .legend import Legend
from .styles import DiagramStyle

_FEW = 6  # up to so many cards are laid out singly. More are stacked by design, or left in the box
_CARDBOARD = "#d9c3a0"


@dataclass(frozen=True)
class CardScale:
    width: float
    height: float
    longest: int  # the most cards in a row. More are drawn as a pile


class CardPainter:
    def __init__(self, style: DiagramStyle, view: View, scale: CardScale) -> None:
        self.style, self.view, self.scale = style, view, scale
        self.pile_width = min(scale.width, scale.height * 0.72)

    def visible(self, zone: str, card: CardView) -> Design | None:
        """The card's design, if it lies face up. One that everyone saw go into a hand still lies face down."""
        shown = card.id and not card.face_down and self.style.nouns.zones[zone].seen == "everyone"
        return self.style.designs[card.id] if card.id and shown else None

    def zone(self, name: str, holder: str, width: float, title: str = "") -> Graphic:
        cards, legend = self.view.zones[name][holder], Legend()
        graphic = self._cards(name, cards, width, legend)
        # A title that names a holder is worth keeping on one line, since several such stand one above another.
        title, most = (title, 28) if title else (self.style.word(name), self.scale.height + 2)
        room = min(width, max(graphic.width, min(width_of(title, bold=True), most), longest_word(title, bold=True)))
        heading = text(title, colour=MUTED, bold=True, width=room, lines=3)
        graphic = shapes.titled(heading, column([graphic, legend.across(max(graphic.width, min(width, 30)))], 0.8))
        return graphic.with_data(zone=name, holder=holder, count=len(cards))

    def _cards(self, name: str, cards: Sequence[CardView], width: float, legend: Legend) -> Graphic:
        zone, scale = self.style.nouns.zones[name], self.scale
        if not cards:
            return box(self.pile_width, scale.height, "none", FAINT, stroke_dasharray="0.9 0.7")
        designs = [self.visible(name, card) for card in cards]
        if not any(designs):
            if zone.seen == "owner":
                return _fan(self.back(name, self.pile_width * 0.86, scale.height * 0.9), len(cards))
            return _pile(self.back(name), len(cards))
        alike = [(card, len(list(run))) for card, run in groupby(cards)]
        alike = alike if len(cards) > _FEW else [(card, 1) for card in cards]
        if zone.piles:
            return self._piles(name, width, legend)
        if any(deck.starts == name for deck in self.style.nouns.decks) and len(alike) > 1 and len(cards) > _FEW:
            return self._box(len(cards))
        if zone.role in ("draw", "discard") or zone.single or len(cards) > scale.longest or len(alike) == 1:
            return _pile(self._card(name, cards[-1], self._width(name, cards[-1]), legend), len(cards), face_up=True)
        # Cards are of one width, unless that makes the row too long.
        widths = [self._width(name, card) for card, _ in alike]
        if (max(widths) + 1) * len(widths) <= min(width * 0.8, 100):
            widths = [max(widths)] * len(widths)
        faces = (
            _pile(self._card(name, card, wide, legend), count, face_up=True)
            for (card, count), wide in zip(alike, widths, strict=True)
        )
        return flow(faces, width, 0.7, 0.7, (0, 0))

    def _piles(self, zone: str, width: float, legend: Legend) -> Graphic:
        tops = [(CardView(id, False), count) for id, count in self.view.piles[zone].items() if count]
        wide = max((self._width(zone, card) for card, _ in tops), default=0)
        piles = (_pile(self._card(zone, card, wide, legend), count, face_up=True) for card, count in tops)
        return flow(piles, width, 1.6, 1.2, (0, 0))

    def _width(self, zone: str, card: CardView) -> float:
        """A card's width: enough that no word is broken and no name is cut short, within reason."""
        design = self.visible(zone, card)
        if not design or design in self.style.namer.short_names:
            return self.pile_width
        name, lines = self.style.name(design.id), lines_in(self.scale.height - self._band(design) - 1)
        own = ((title, int(count)) for title, count in card.state.items() if title in self.style.nouns.zones)
        under = (width_of(self._under(title, design, count)[1]) for title, count in own)
        return min(20, max(self.scale.width - 1, longest_word(name), width_of(name) / lines * 1.25, *under) + 1)

    def _band(self, design: Design) -> float:
        """The height of the coloured band at the top of a card."""
        return 2.9 if self.scale.height > 12 or self.style.namer.index(design) else 1.7

    def _under(self, zone: str, design: Design, count: int) -> tuple[Design | None, str]:
        """For a zone that belongs to a card: its top card, if that is known, and a label for the whole zone."""
        cards = self.view.zones[zone].get(design.id, ())
        # The copies of a card share one entry, so it tells what is under this one only if all are alike.
        top = self.visible(zone, cards[-1]) if len(cards) == count or len({one.id for one in cards}) == 1 else None
        return top, (self.style.name(top.id) if top else "") + (f" ×{count}" if count > 1 or not top else "")

    def back(self, zone: str, width: float = 0, height: float = 0) -> Graphic:
        style, width, height = self.style, width or self.pile_width, height or self.scale.height
        holds = style.nouns.zones[zone].holds.name
        # Where a zone takes any card, those of the largest deck are the likeliest.
        sizes = {deck.kind.name: len(style.nouns.ranges[deck.kind]) for deck in style.nouns.decks}
        deck = holds if holds in sizes else max(sizes, key=sizes.__getitem__, default="")
        colour, rim = style.back_colour(deck), min(1.6, width * 0.3)
        light = mixed(colour, ink_on(colour), 0.55)
        sure = deck == holds or sizes.get(deck, 0) > 0.8 * sum(sizes.values())
        picture = icon(style.icon(deck), width * 0.55, light) if width > 8 and sure else Graphic()
        frame = box(width - rim, height - rim, "none", light, 0.4)
        return layered(box(width, height, colour, INK, rim / 2), frame, picture)

    def _card(self, zone: str, card: CardView, width: float, legend: Legend) -> Graphic:
        design = self.visible(zone, card)
        if not design:
            return self.back(zone)
        style, graphic, tokens = self.style, self.face(design, width), []
        for name, value in card.state.items():
            if name in style.nouns.zones:
                graphic = self._tucked(graphic, name, design, int(value), legend)
            elif style.is_shown(name):
                id = value if isinstance(value, str) else style.counted_by(name)
                counted = not isinstance(value, str | bool)
                meaning = style.word(name) if counted else style.fact(name, (), value)
                sample = tokens_and_dice.token(style, id, meaning)
                legend.explain(sample, meaning)
                tokens.append(tokens_and_dice.amount(style, id, int(value)) if counted else sample)
        if not tokens:
            return graphic
        held = flow(tokens, width, 0.2, 0.2)
        return Graphic(width, graphic.height, (*graphic.parts, held.at(width - held.width - 0.3, 0.1)))

    def _tucked(self, graphic: Graphic, zone: str, design: Design, count: int, legend: Legend) -> Graphic:
        """Adds the cards of a card's own zone, showing from beneath it."""
        top, name = self._under(zone, design, count)
        fill = mixed(self.style.card_colour(top) if top else MUTED, WHITE, 0.75)
        legend.explain(box(3.3, 2, fill, INK, 0.5), self.style.word(zone))
        under = box(graphic.width, 5, fill, INK).at(0, graphic.height - 1.8)
        label = text(name, width=graphic.width - 0.8).around(graphic.width / 2, graphic.height + 1.6)
        return Graphic(graphic.width, graphic.height + 3.2, (under, label, *graphic.parts))

    def face(self, design: Design, width: float) -> Graphic:
        style, height = self.style, self.scale.height
        colour, blank = style.card_colour(design), box(width, height, WHITE, INK)
        if short := style.namer.short_names.get(design):
            return layered(blank, text(short, 3.2, colour, bold=True, width=width - 0.6)).with_data(card=design.id)
        band = self._band(design)
        room = height - band - 1
        name = text(style.name(design.id), width=width - 1, lines=lines_in(room))
        spare = min(room - name.height - 0.7, width * 0.6) if height > 12 else 0
        paint = mixed(colour, INK, 0.45 if ink_on(colour) == INK else 0.1)
        picture = icon(style.icon(design.id), spare, paint) if spare > 3 else Graphic()
        head = element("path", d=f"M0 {band}V.8Q0 0 .8 0H{width - 0.8:.2f}q.8 0 .8 .8V{band}Z", fill=colour)
        index = text(style.namer.index(design), SMALL, ink_on(colour), bold=True, width=width - 1.4)
        body = column([picture, name], 0.6).around(width / 2, (height + band) / 2)
        parts = (*blank.parts, head, *box(width, height, "none", INK).parts, index.at(0.7, 0.35), body)
        return Graphic(width, height, parts).with_data(card=design.id)

    def _box(self, count: int) -> Graphic:
        """Draws the game's box, for the cards that set-up leaves over."""
        width, height = self.scale.height, self.scale.height * 0.8
        lid = box(width, height * 0.3, mixed(_CARDBOARD, INK, 0.15), INK, 0.4)
        body = layered(box(width - 1, height * 0.7, _CARDBOARD, INK, 0.3), tokens_and_dice.pill(str(count)))
        return Graphic(width, self.scale.height, (column([lid, body], 0).at(0, self.scale.height - height),))


def _pile(top: Graphic, count: int, *, face_up: bool = False) -> Graphic:
    """Draws a pile with its count on it. If it is `face_up`, the count goes in a corner, clear of the name."""
    if count == 1 and face_up:
        return top
    depth = min(count - 1, 3) * 0.35
    edges = [box(top.width, top.height, WHITE, INK).at(at * 0.35, at * 0.35) for at in range(min(count - 1, 3), 0, -1)]
    number = tokens_and_dice.pill(str(count))
    at = (
        (top.width + depth - number.width / 2, number.height / 2 - 0.8)
        if face_up
        else (top.width / 2, top.height - 2.7)
    )
    return Graphic(top.width + depth, top.height + depth, (*edges, *top.parts, number.around(*at)))


def _fan(back: Graphic, count: int) -> Graphic:
    shown = min(count, 13)
    step, tilt = min(2.2, 5 / shown + 0.65), min(4, 20 / shown)
    sway = back.height * 0.1 if shown > 1 else 0  # of the outermost cards' upper corners
    parts = []
    for at in range(shown):
        turn = f"rotate({(at - (shown - 1) / 2) * tilt:.1f} {back.width / 2:.2f} {back.height * 0.6:.2f})"
        parts.append(Graphic(parts=(element("g", *back.parts, transform=turn),)).at(sway + at * step, sway / 2))
    width = back.width + step * (shown - 1) + 2 * sway
    parts.append(tokens_and_dice.pill(str(count)).around(width / 2, back.height - 2.2))
    return Graphic(width, back.height + sway, tuple(parts))
