"""What lies in the middle of the table, apart from the board."""

from __future__ import annotations

from collections.abc import Iterator

from ...compiler.model import kinds as k
from ...runtime.match.view import View
from . import counters
from .cards import Cards
from .drawing.shapes import FAINT, MUTED, PALE, WHITE, Figure, box, column, flow, layered, levels, padded, row, titled
from .drawing.text import longest_word, text
from .seats import fact
from .styles import Vocabulary

_TOKEN = 4.2


def shared_zones(words: Vocabulary, view: View, cards: Cards, width: float) -> Iterator[tuple[str, Figure]]:
    """The zones of one holder, such as a market's pile and its row, stay together, and come with their last name."""
    by_holder: dict[str, list[str]] = {}
    for name, held in view.zones.items():
        per = words.nouns.zones[name].per
        if per and not any(per.within(kind) for kind in (k.ACTOR, k.CARD, k.PLACE, k.TILE)):
            for holder in held:
                by_holder.setdefault(holder, []).append(name)
    for holder, (*names, last) in by_holder.items():
        title = words.aside(words.word(last), words.value(holder))
        figures = [*(cards.zone(name, holder, width) for name in names), cards.zone(last, holder, width, title)]
        yield last, levels(figures, width, 1.2, 1.4)
    yield from (("", cards.zone(name, "", width)) for name, held in view.zones.items() if "" in held)


def supply(words: Vocabulary, view: View, width: float) -> Figure:
    heaps = []
    for figure, name in _stock(words, view):
        heaps.append(column([figure, text(name, width=min(width - 3, max(15, longest_word(name))), lines=2)], 0.6))
    if not heaps:
        return Figure()
    inside = padded(flow(heaps, width - 3, 2, 1.2, (0.5, 0)), 1.5, 1.2)
    tray = layered(box(inside.width, inside.height, WHITE, FAINT, 1.6), inside)
    return _titled(words.label("scene-supply"), tray).known_as(supply="")


def _stock(words: Vocabulary, view: View) -> Iterator[tuple[Figure, str]]:
    nouns = words.nouns
    for name in (name for name, one in nouns.resources.items() if one.tokens):
        yield _heap([counters.token(words, name, words.word(name), _TOKEN)] * 3), words.word(name)
    for name, state in ((name, state) for name, state in nouns.states.items() if state.tokens):
        type, shape = state.signature.result, "hexagon" if any(kind.within(k.TILE) for kind in state.per) else "circle"
        tags = nouns.of_kind(type) if isinstance(type, k.Kind) and type.within(k.TAG) else []
        ids = [tag.id for tag in tags if tag.id not in state.unprinted][:6] or [name] * 3
        tokens = [counters.token(words, id, words.word(id), _TOKEN, shape) for id in ids]
        yield row(tokens, 0.2) if tags else _heap(tokens), words.word(name)
    placed = {keys[0] for values in view.state.values() for keys, at in values.items() if keys and words.on_board(at)}
    for one in (one for one in nouns.markers if one.name not in placed):
        marker = counters.token(words, one.name, words.word(one.name), _TOKEN, "square", one.colour or PALE)
        yield _heap([marker] * min(3, one.count)), words.word(one.name)
    for name, one in nouns.dice.items():
        yield (
            row([counters.die(one.sides, _TOKEN)] * min(3, one.count), 0.6),
            words.word(name) or words.word("kind.die"),
        )


def _heap(tokens: list[Figure]) -> Figure:
    step = _TOKEN * 0.42
    parts = tuple(one.at(at * step, 0) for at, one in enumerate(tokens))
    return Figure(_TOKEN + step * (len(tokens) - 1), _TOKEN, parts)


def tracks(words: Vocabulary, view: View, width: float) -> Iterator[Figure]:
    """Each shortened to its ends and the spaces that markers stand on."""
    for name, resource in words.nouns.resources.items():
        standing = {
            player: view.resources[player][name] for player in view.spare if name in view.resources.get(player, {})
        }
        if not resource.track or not standing:
            continue
        spaces, last = [], None
        for number in sorted({0, resource.track, *standing.values()}):
            here = [counters.seat_counter(words, one, "square", 3.4) for one, at in standing.items() if at == number]
            face = column([text(str(number), bold=True), row(here, 0.2)], 0.5)
            if last is not None and number > last + 1:
                spaces.append(padded(text("…", colour=MUTED), 0.4, 0))
            spaces.append(layered(box(max(5, face.width + 1.6), 7.6, WHITE, MUTED, 0.3), face))
            last = number
        title = words.aside(words.word("track"), words.word(name))
        yield _titled(title, flow(spaces, width, 0, 0.6), min(width, 40)).known_as(track=name)


def facts(words: Vocabulary, view: View, width: float) -> Figure:
    """The state that belongs to no player, card or place."""
    found = []
    for name, values in view.state.items():
        per = words.nouns.states[name].per
        if words.is_shown(name) and not (per and (per[0].within(k.ACTOR) or any(one.within(k.CARD) for one in per))):
            for keys, value in values.items():
                thing = words.things.get(value) if isinstance(value, str) and not keys else None
                if not words.on_board(*keys, value) and not (thing and thing.kind == k.PLAYER):
                    found.append(fact(words.fact(name, keys, value), min(width, 50)))
    return flow(found, min(width, 50), 1, 1)


def _titled(title: str, figure: Figure, width: float = 0) -> Figure:
    return titled(text(title, colour=MUTED, bold=True, width=max(figure.width, width, 20), lines=2), figure)
