"""Checks where an ability works from, as in "from your hand, after rival attack: may reveal this"."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from ....dsl.diagnostic import Consequence, Fault
from ....dsl.syntax import tree as s
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...model.analysis import zone_abilities as z
from ..names import Scope
from ..phrase_parser import expressions as e

_Check = Callable[[s.Line, Scope], m.Ability]
_OPENINGS = {"after", "before", "instead", "once", "offer", "at"}
_DESTINATIONS = {p.DISCARD: "discard", p.PICK_UP: "hand"}  # the role of the zone that each takes its card to


def one_by_one(lines: s.Body) -> s.Body:
    """Each ability of a block under `from your hand:` gets that head for itself."""
    found: list[s.Line] = []
    for line in lines:
        if isinstance(line, s.FromZone) and not _lacks_comma(line):
            found += [replace(line, body=(one,)) for one in line.body]
        else:
            found.append(line)
    return tuple(found)


def _lacks_comma(line: s.FromZone) -> bool:
    return not _OPENINGS.isdisjoint(s.words_of(line.zone))


def checking(check: _Check) -> _Check:
    """Makes a check of an ability in play into one that also takes an ability from a zone."""

    def checked(line: s.Line, scope: Scope) -> m.Ability:
        if isinstance(line, s.FromZone):
            return _from_zone(line, scope, check)
        if isinstance(line, s.Hook):
            _refuse_late_zone(line, scope)
        found = check(line, scope)
        _refuse_test_of_zone(found, scope)
        return found

    return checked


def _from_zone(line: s.FromZone, scope: Scope, check: _Check) -> m.Ability:
    if _lacks_comma(line):
        raise Fault("origin-needs-comma", line.span)
    if isinstance(line.body[0], s.Unreadable):
        raise Consequence
    anywhere = list(s.words_of(line.zone)) == ["anywhere"] and "anywhere" not in scope.nouns.zones
    place = None if anywhere else e.expression(line.zone, scope, k.ZONE)
    found = check(line.body[0], scope)
    if not scope.on_card or not isinstance(found, m.Trigger | m.Modifier | m.Offer):
        raise Fault("origin-of-what", line.span)
    not_yours = Fault("origin-not-yours", line.span, zone=line.zone.span.text)
    if place and not (isinstance(place, m.Call) and isinstance(place.subject, m.You) and not place.arguments):
        raise not_yours
    origin = m.Origin(place)
    found, zone = replace(found, origin=origin), z.zone_of(scope.nouns, origin)
    if z.own_argument(found) is None:
        if not (zone and zone.signature.personal and zone.seen != "nobody"):
            raise not_yours
        if isinstance(found, m.Modifier) and zone.seen != "everyone" and not z.binds_its_holder(found):
            raise Fault("hidden-modifier", found.span)
    elif (
        isinstance(found, m.Trigger) and zone and zone.role and _DESTINATIONS.get(found.pattern.signature) == zone.role
    ):
        raise Fault("origin-is-destination", line.span, zone=line.zone.span.text)
    return found


def _refuse_late_zone(line: s.Hook, scope: Scope) -> None:
    """`may reveal this from your hand` is how a card would say it."""
    step = line.body[0].head[0] if isinstance(line.body[0], s.May) else line.body[0]
    if isinstance(step, s.Statement) and isinstance(step.expr, s.Phrase) and scope.on_card:
        verb, *words = [word for word in s.words_of(step.expr) if word != "card"] or [""]
        if verb not in scope.names.definitions and words[:3] == ["this", "from", "your"] and words[3:]:
            raise Fault("origin-goes-first", step.span, zone=f"your {words[3]}")


def _refuse_test_of_zone(ability: m.Ability, scope: Scope) -> None:
    """`if this is in your hand` never holds while the card is in play."""
    if not isinstance(ability, m.Trigger | m.Modifier | m.Offer):
        return
    if isinstance(ability, m.Trigger) and ability.timing == "after" and z.own_argument(ability) is not None:
        return
    for test in q.conjuncts(ability.guard.condition):
        match test:
            case m.Matches(thing=m.ThisCard(), description=m.Selection(filters=(m.Within(m.Call() as place),))):
                if (zone := scope.nouns.zones.get(place.signature.name)) and not zone.live:
                    scope.names.mistake("origin-goes-first", ability.span, zone=place.span.text)
            case _:
                pass
