"""Draws what lies in front of each player."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...compiler.model import primitives as p
from ...compiler.model.uses import named_in
from ...compiler.prose.plan.idioms import never_held
from ...runtime.examples.printed_runs import SetUpTable
from . import tokens_and_dice
from .cards import CardPainter
from .drawing.shapes import FAINT, INK, WHITE, Graphic, box, column, flow, ink_on, layered, levels, mixed, row
from .drawing.text import NORMAL, text
from .styles import DiagramStyle

PAD = 1.8


@dataclass(frozen=True)
class PlayerArea:
    """A player's things. The frame is drawn last, when the sizes of the other areas are known."""

    player: str
    colour: str
    inside: Graphic

    def framed(self, width: float = 0, height: float = 0) -> Graphic:
        width, height = max(width, self.inside.width + 2 * PAD), max(height, self.inside.height + 2 * PAD)
        frame = box(width, height, mixed(self.colour, WHITE, 0.92), mixed(self.colour, INK, 0.15), 1.6)
        return Graphic(width, height, (*frame.parts, self.inside.at(PAD, PAD))).with_data(seat=self.player)


class AreaPainter:
    def __init__(self, style: DiagramStyle, table: SetUpTable, cards: CardPainter) -> None:
        self.style, self.table, self.view, self.cards = style, table, table.view, cards
        self.players = list(self.view.spare)
        model = style.namer.wording.model
        self._unheld = never_held(model)
        # A round of the game's own may take turns in some other order.
        by_first = not model.flow.round or p.FIRST_PLAYER.name in named_in(tuple(model.definitions.values()))
        self._has_first = by_first and len(self.players) > 1 and not style.nouns.referee

    def fullest(self, players: Sequence[str]) -> str:
        return max(players, key=lambda player: sum(bool(held.get(player)) for held in self.view.zones.values()))

    def area(self, player: str, width: float, *, full: bool) -> PlayerArea:
        """If `full`, the cards are laid out, and otherwise only counted."""
        style, width = self.style, width - 2 * PAD
        seat = self.players.index(player)
        colour = style.seats[player][1]
        name = text(style.name(player), NORMAL, ink_on(colour), bold=True, width=width - 3)
        heading = [layered(box(name.width + 3, 4, colour), name)]
        if seat == self.view.active and self._has_first:
            heading.append(fact(style.word("first_player"), width))
        parts = [self._holdings(player, heading, width, full)]
        for character in (id for id, at in self.table.controllers.items() if at == seat and self._is_in_play(id)):
            name = text(style.name(character), NORMAL, bold=True, width=width)
            if len(parts) == 1 and not self._is_in_play(player):  # the player has nothing but their character
                parts[0] = self._holdings(character, [*heading, name], width, full)
            else:
                parts.append(self._holdings(character, [name], width, full))
        return PlayerArea(player, colour, column(parts, 1.6, 0))

    def _is_in_play(self, holder: str) -> bool:
        view = self.view
        held = (view.resources.get(holder, {}).values(), view.spare.get(holder, {}).values())
        return any(map(any, held)) or any(zone.get(holder) for zone in view.zones.values())

    def _holdings(self, holder: str, heading: list[Graphic], width: float, full: bool) -> Graphic:
        zones = [name for name, held in self.view.zones.items() if holder in held]
        small = list(self._counters(holder, width))
        if not full:
            counted = (self._counted(name, holder, width) for name in zones if self.view.zones[name][holder])
            return flow([*heading, *counted, *small], width, 2, 0.8)
        laid = levels((self.cards.zone(name, holder, width) for name in zones), width, 1.8, 1.4)
        if not zones:  # which leaves room to lay the pieces out
            spare = self.view.spare.get(holder, {}).items()
            pieces = (
                tokens_and_dice.piece(self.style, holder, kind, 5.5) for kind, count in spare for _ in range(count)
            )
            laid = flow(pieces, min(width, 44), 0.7, 0.7) if sum(count for _, count in spare) <= 28 else laid
        return column([flow([*heading, *small], width, 2, 0.9), laid], 1.3, 0)

    def _counted(self, zone: str, holder: str, width: float) -> Graphic:
        style, cards = self.style, self.view.zones[zone][holder]
        top = self.cards.visible(zone, cards[-1])
        if top:
            picture = box(2.5, 3.4, mixed(style.card_colour(top), WHITE, 0.3), INK, 0.4)
        else:
            picture = self.cards.back(zone, 2.5, 3.4)
        said = style.name(top.id) if top and len(cards) == 1 else f"{style.word(zone)} ×{len(cards)}"
        return _labelled(picture, said, width).with_data(zone=zone, holder=holder, count=len(cards))

    def _counters(self, holder: str, width: float) -> Iterator[Graphic]:
        style, view = self.style, self.view
        for kind, count in view.spare.get(holder, {}).items():
            graphic = _labelled(tokens_and_dice.piece(style, holder, kind, 3.6), f"{style.word(kind)} ×{count}", width)
            yield graphic.with_data(spare=kind, count=count) if count else Graphic()
        for name, count in view.resources.get(holder, {}).items():
            if count and name not in self._unheld and not (style.nouns.resources[name].track and holder in view.spare):
                token = tokens_and_dice.token(style, name, style.word(name), 3.6)
                yield _labelled(token, f"{style.word(name)} {count}", width).with_data(resource=name, count=count)
        for name, values in view.state.items():
            for keys, value in values.items() if style.is_shown(name) else ():
                if holder in keys[:1] and not style.on_board(*keys, value):
                    yield fact(style.fact(name, keys[1:], value), width)
                elif not keys and value == holder:
                    yield fact(style.word(name), width)


def fact(words: str, width: float) -> Graphic:
    """A plate with a state that players must remember, since no component shows it."""
    said = text(words, width=width - 1.6, lines=2)
    plate = box(said.width + 1.6, said.height + 1.2, WHITE, FAINT, 0.5)
    return Graphic(plate.width, plate.height, (*plate.parts, said.at(0.8, 0.6)))


def _labelled(picture: Graphic, words: str, width: float) -> Graphic:
    return row([picture, text(words, width=width - picture.width - 0.7, lines=2, centred=False)], 0.7)
