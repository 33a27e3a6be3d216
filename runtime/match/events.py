"""What happened in a match, as structured events that each seat may be told."""

from __future__ import annotations

from ...compiler.ir.program import Program, Site
from ...compiler.model import kinds as k
from ...compiler.model.nodes import Definition, Rule
from ...compiler.model.nouns import Design, Nouns, Thing
from ...dsl.frozen import frozen_value
from ..engines.engine import RawEvent
from . import things

# These events are only for the record and for explaining a choice, and never go in the table's log.
_OWN_BUSINESS = ("chose", "refused", "no options", "hopeless")
_FOR_SOME = ("stopped", "skipped", "given away")  # each of these ends with the seats that may be told of it


@frozen_value
class Event:
    site: Site  # its kind, and the rule that it is about
    actor: Thing
    arguments: tuple[things.Known, ...]
    cause: Design | Rule | Definition | None
    depth: int  # how many actions it happened inside
    is_nobodys: bool = False  # a step of set-up or the round that names no player; `actor` is then the first seat


def decode(raw: RawEvent, program: Program, nouns: Nouns, seat: int | None) -> Event | None:
    site, actor, cause, depth, nobody, *numbers = program.sites[raw[0]], *raw[1:]
    if site.kind in _OWN_BUSINESS or (site.kind in _FOR_SOME and not things.is_among(seat, numbers[-1])):
        return None
    values = iter(numbers)
    arguments: list[things.Known] = []
    for type in site.types:
        if isinstance(type, k.Kind) and type.within(k.CARD):
            face, seen = next(values), next(values)
            arguments.append(things.card(nouns, face, seen, seat) if face else None)
        elif isinstance(type, k.Kind) and type.within(k.DICE):
            number, face, seen = next(values), next(values), next(values)
            arguments.append(things.die(nouns, number, face, seen, seat) if number else None)
        else:
            arguments.append(things.plain(nouns, type, next(values)))
    for at, seats in zip(site.secrets, values, strict=False):
        arguments[at] = arguments[at] if things.is_among(seat, seats) else things.Untold()
    source = program.sites[cause].about
    origin = source[0] if isinstance(source, tuple) and isinstance(source[0], Design | Rule) else None
    return Event(site, nouns.things[actor], tuple(arguments), origin, depth, bool(nobody))
