"""The names by which a record speaks of a match. They come from the rules and the table, never from the engine.

Saves store them, so whatever changes a name breaks saves. They tell every secret, and are for no player's eyes.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from ...compiler.ir import program as p
from ...compiler.ir.layout import KEPT, SPARE
from ...compiler.model import kinds as k
from ...compiler.model import nodes as m
from ...compiler.model import queries as q
from ...compiler.model.nouns import Design
from ...dsl.source import Span
from ..match import things
from ..match.lasting import in_force
from ..match.machine import Machine

NO_MORE = "no more"  # two words, so that no id can be the same
DECLINING = ("no", NO_MORE)

Home = m.Definition | m.Rule | Design


@lru_cache(maxsize=4)
def homes(model: m.Model) -> dict[Span, tuple[Home, m.Step]]:
    """Each step by its place in the files, with the action, rule or card that it is written in."""
    written = [*((one, one) for one in (*model.definitions.values(), *model.rules)), *model.abilities.items()]
    return {node.span: (home, node) for home, body in written for node in m.walk(body) if isinstance(node, m.Step)}


def step_at(model: m.Model, span: Span) -> tuple[Home, m.Step] | None:
    """The innermost step around a place in the files."""
    around = (one for one in homes(model) if one.file is span.file and one.start <= span.start < one.end)
    innermost = min(around, key=lambda one: one.end - one.start, default=None)
    return innermost and homes(model)[innermost]


def family(kind: k.Kind) -> str:
    """The most general name of a kind: "card" for any deck, "place" for any cell, and so on."""
    return kind.name if kind.parent in (None, k.THING) else family(kind.parent)


def topic(question: p.Question) -> str:
    if question.occasion:
        return "reaction"
    if question.pick:
        return family(question.pick.selection.kind)
    return "may" if isinstance(question.step, m.May) else "option"


def without_copies(name: str) -> str:
    return re.sub(r"#\d+", "", name)


def _numbered(name: str, copy: int) -> str:
    return name if copy == 1 else f"{name}#{copy}"


def _design(machine: Machine, card: int) -> str:
    return machine.model.nouns.designs[machine.read("face", card) - 1].id


def cards_in(machine: Machine, cards: list[int]) -> dict[int, str]:
    """Names the cards of one container, bottom first: `apples`, `jewel`, `apples#2`."""
    seen: Counter[str] = Counter()
    names: dict[int, str] = {}
    for card in cards:
        seen[id := _design(machine, card)] += 1
        names[card] = _numbered(id, seen[id])
    return names


def thing(machine: Machine, number: int, inside: tuple[int, ...] = ()) -> str:
    """Names a thing by where it lies. Identical ones are numbered in the order in which they came there."""
    nouns = machine.model.nouns
    is_card = number in nouns.ranges[k.CARD]
    if number in nouns.ranges[k.DICE]:
        return _die(machine, number)
    if not is_card and number not in nouns.ranges[k.PIECE]:
        return nouns.things[number].id
    where = machine.read("where", number)
    lying = machine.contents(where)
    if not is_card:
        piece, supply = (
            things.piece(nouns, number, where, machine.read("owner", number)),
            machine.read("supply", number),
        )
        copy = sum(machine.read("supply", other) == supply for other in lying[: lying.index(number) + 1])
        name = _numbered(piece.kind.name, copy) + (f" of {piece.owner.id}" if piece.owner else "")
        return f"{name} on {piece.place.id}" if piece.place else f"spare {name}"
    if number in inside:  # it lies in a zone that belongs to itself, so it is named by where it lay at the start
        return cards_in(machine, list(nouns.ranges[k.CARD]))[number]
    return f"{cards_in(machine, lying)[number]} in {zone(machine, where, (*inside, number))}"


def _die(machine: Machine, number: int) -> str:
    """Names a die by its face and its owner: `die#2 showing 4 of p1`."""

    def marks(die: int) -> tuple[int, ...]:
        return tuple(machine.read(array, die) for array in ("dice faces", "dice standing", "owner"))

    nouns, (face, standing, owner) = machine.model.nouns, marks(number)
    kind = next(one.kind for one in nouns.dice.values() if number in nouns.ranges[one.kind])
    copy = sum(marks(other) == marks(number) for other in range(nouns.ranges[kind].start, number + 1))
    name = f"{({KEPT: 'kept ', SPARE: 'spare '}).get(standing, '')}{_numbered(kind.name, copy)} showing {face}"
    return f"{name} of {nouns.things[owner].id}" if owner else name


def zone(machine: Machine, number: int, inside: tuple[int, ...] = ()) -> str:
    nouns = machine.model.nouns
    declared = things.pile(nouns, number).zone
    if declared.per is None:
        return declared.signature.name
    holder = nouns.ranges[declared.per][number - declared.numbers.start]
    return f"{declared.signature.name} of {thing(machine, holder, inside)}"


def picked(machine: Machine, pick: m.Pick, number: int) -> str:
    if number == p.FINISHED:
        return NO_MORE
    if pick.selection.kind == k.CARD_NAME:
        return machine.model.nouns.design_named(number).id
    return str(number) if pick.selection.kind == k.NUMBER else thing(machine, number)


def own_option(index: int) -> str:
    return f"option {index + 1}"


def option(machine: Machine, question: p.Question, number: int) -> str:
    if question.pick:
        return picked(machine, question.pick, number)
    if not isinstance(question.step, m.ChooseOne):
        return "yes" if number else "no"
    if number == p.FINISHED:
        return "no"
    if number >= 0:
        return own_option(number)
    card, site = divmod(-number, p.OFFER_STRIDE)
    about = machine.program.sites[site].about
    assert isinstance(about, tuple)
    source, offer = about
    abilities = machine.model.abilities[source] if isinstance(source, Design) else source.abilities
    position = [one for one in abilities if type(one) is type(offer)].index(offer) + 1
    sort = "offer" if isinstance(offer, m.Offer) else "trigger"
    return f"{sort} {position} of {thing(machine, card) if card else q.id_of(source)}"


def stands_in(machine: Machine, number: int, name: str) -> bool:
    """Whether a card or piece can replace the named one, because they are identical or the named one is gone."""
    if without_copies(thing(machine, number)) != without_copies(name):
        return False
    lying = machine.contents(machine.read("where", number))
    meant = next((other for other in lying if thing(machine, other) == name), None)
    return meant is None or list(_marks(machine, meant)) == list(_marks(machine, number))


def _marks(machine: Machine, number: int) -> Iterator[object]:
    """All that can tell one copy from another."""
    nouns = machine.model.nouns
    if number in nouns.ranges[k.CARD]:
        yield machine.read("seen", number), machine.read("face down", number), machine.read("live", number) and number
    yield any(number in kept for _, _, kept, *_ in in_force(machine)) and number
    for name, state in nouns.states.items():
        array = machine.program.arrays[f"stored {name}"]
        cells = machine.memory[array.base : array.base + array.count]
        if any(number in nouns.ranges[key] for key in state.per):
            yield cells[number - nouns.ranges[state.per[0]].start] if len(state.per) == 1 else number
        if state.signature.result not in (k.NUMBER, k.FLAG):
            yield [cell == number for cell in cells]
    for one in nouns.zones.values():
        if one.per and number in nouns.ranges[one.per]:
            yield machine.read("size", one.numbers[number - nouns.ranges[one.per].start]) and number
