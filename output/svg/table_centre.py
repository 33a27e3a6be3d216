"""What lies in the middle of the table, apart from the board."""

from __future__ import annotations

from collections.abc import Iterator

from ...compiler.model import kinds as k
from ...runtime.match.view import View
from ..kit.icons_and_colours import PALE
from ..kit.pieces import token_shape
from . import tokens_and_dice
from .cards import CardPainter
from .drawing.shapes import FAINT, MUTED, WHITE, Graphic, box, column, flow, layered, levels, padded, row, titled
from .drawing.text import longest_word, text
from .player_areas import fact
from .styles import DiagramStyle

_TOKEN = 4.2


def shared_zones(style: DiagramStyle, view: View, cards: CardPainter, width: float) -> Iterator[tuple[str, Graphic]]:
    """The zones of one holder, such as a market's pile and row, are drawn as one, with the last one's name."""
    by_holder: dict[str, list[str]] = {}
    for name, held in view.zones.items():
        per = style.nouns.zones[name].per
        if per and not any(per.within(kind) for kind in (k.ACTOR, k.CARD, k.PLACE, k.TILE)):
            for holder in held:
                by_holder.setdefault(holder, []).append(name)
    for holder, (*names, last) in by_holder.items():
        title = style.aside(style.word(last), style.value(holder))
        graphics = [*(cards.zone(name, holder, width) for name in names), cards.zone(last, holder, width, title)]
        yield last, levels(graphics, width, 1.2, 1.4)
    yield from (("", cards.zone(name, "", width)) for name, held in view.zones.items() if "" in held)


def supply(style: DiagramStyle, view: View, width: float) -> Graphic:
    heaps = []
    for graphic, name in _stock(style, view):
        heaps.append(column([graphic, text(name, width=min(width - 3, max(15, longest_word(name))), lines=2)], 0.6))
    if not heaps:
        return Graphic()
    inside = padded(flow(heaps, width - 3, 2, 1.2, (0.5, 0)), 1.5, 1.2)
    tray = layered(box(inside.width, inside.height, WHITE, FAINT, 1.6), inside)
    return _titled(style.label("scene-supply"), tray).with_data(supply="")


def _stock(style: DiagramStyle, view: View) -> Iterator[tuple[Graphic, str]]:
    nouns = style.nouns
    for name in (name for name, one in nouns.resources.items() if one.tokens):
        yield _heap([tokens_and_dice.token(style, name, style.word(name), _TOKEN)] * 3), style.word(name)
    for name, state in ((name, state) for name, state in nouns.states.items() if state.tokens):
        type, shape = state.signature.result, token_shape(state)
        tags = nouns.of_kind(type) if isinstance(type, k.Kind) and type.within(k.TAG) else []
        ids = [tag.id for tag in tags if tag.id not in state.unprinted][:6] or [name] * 3
        tokens = [tokens_and_dice.token(style, id, style.word(id), _TOKEN, shape) for id in ids]
        yield row(tokens, 0.2) if tags else _heap(tokens), style.word(name)
    placed = {keys[0] for values in view.state.values() for keys, at in values.items() if keys and style.on_board(at)}
    for one in (one for one in nouns.markers if one.name not in placed):
        marker = tokens_and_dice.token(style, one.name, style.word(one.name), _TOKEN, "square", one.colour or PALE)
        yield _heap([marker] * min(3, one.count)), style.word(one.name)
    for name, one in nouns.dice.items():
        dice = [tokens_and_dice.die(one.sides, _TOKEN)] * min(3, one.count)
        yield row(dice, 0.6), style.word(name) or style.word("kind.die")


def _heap(tokens: list[Graphic]) -> Graphic:
    step = _TOKEN * 0.42
    parts = tuple(one.at(at * step, 0) for at, one in enumerate(tokens))
    return Graphic(_TOKEN + step * (len(tokens) - 1), _TOKEN, parts)


def tracks(style: DiagramStyle, view: View, width: float) -> Iterator[Graphic]:
    """Draws each track, shortened to its ends and the spaces that markers stand on."""
    for name, resource in style.nouns.resources.items():
        standing = {one: view.resources[one][name] for one in view.spare if name in view.resources.get(one, {})}
        if not resource.track or not standing:
            continue
        spaces, last = [], None
        for number in sorted({0, resource.track, *standing.values()}):
            here = [
                tokens_and_dice.seat_counter(style, one, "square", 3.4) for one, at in standing.items() if at == number
            ]
            face = column([text(str(number), bold=True), row(here, 0.2)], 0.5)
            if last is not None and number > last + 1:
                spaces.append(padded(text("…", colour=MUTED), 0.4, 0))
            spaces.append(layered(box(max(5, face.width + 1.6), 7.6, WHITE, MUTED, 0.3), face))
            last = number
        title = style.aside(style.word("track"), style.word(name))
        yield _titled(title, flow(spaces, width, 0, 0.6), min(width, 40)).with_data(track=name)


def facts(style: DiagramStyle, view: View, width: float) -> Graphic:
    """The state that belongs to no player, card or place."""
    found = []
    for name, values in view.state.items():
        per = style.nouns.states[name].per
        if style.is_shown(name) and not (per and (per[0].within(k.ACTOR) or any(one.within(k.CARD) for one in per))):
            for keys, value in values.items():
                thing = style.things.get(value) if isinstance(value, str) and not keys else None
                if not style.on_board(*keys, value) and not (thing and thing.kind == k.PLAYER):
                    found.append(fact(style.fact(name, keys, value), min(width, 50)))
    return flow(found, min(width, 50), 1, 1)


def _titled(title: str, graphic: Graphic, width: float = 0) -> Graphic:
    return titled(text(title, colour=MUTED, bold=True, width=max(graphic.width, width, 20), lines=2), graphic)
