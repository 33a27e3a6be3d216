"""Works out where the copies of each card lie before set-up, and so how many are printed."""

from __future__ import annotations

from collections.abc import Mapping

from ....dsl.diagnostic import closest
from ....dsl.yaml.tree import Node
from ...model import kinds as k
from ...model.nouns import Zone
from ..names import Names


def starts_of(game: Node, deck: Node, row: Node) -> tuple[tuple[str, int], ...]:
    """Each zone that has some copies, with how many there are for each of its holders."""
    given = {name: zone["starts_with"][row["id"].text].number_or(0) for name, zone in game["zones"].items()}
    own, home = row["copies"].number_or(0 if any(given.values()) else 1), deck["starts"].text
    counts = {home: own + given.pop(home, 0), **given}
    return tuple((name, count) for name, count in counts.items() if count)


def copies_of(starts: tuple[tuple[str, int], ...], game: Node, ranges: Mapping[k.Kind, range]) -> int:
    """Enough for the most players."""
    holders = {kind.name: len(numbers) for kind, numbers in ranges.items() if kind.within(k.ACTOR)}
    return sum(count * holders.get(game["zones"][name]["per"].text, 1) for name, count in starts)


def can_start_in(zone: Zone) -> bool:
    return zone.per is None or zone.per.within(k.ACTOR)


def check(zones: Mapping[str, Zone], names: Names) -> None:
    report = names.report
    for name, zone in zones.items():
        node = names.sources.game["zones"][name]
        if node["starts_with"] and not can_start_in(zone):
            report.error("cannot-start-here", node["starts_with"].key_span, name=name)
        if zone.piles and (zone.per or zone.seen != "everyone" or zone.single or zone.role):
            report.error("bad-piles", node["piles"].key_span, name=name)
        fitting = [id for id, design in names.designs.items() if design.deck.within(zone.holds)]
        for id, count in node["starts_with"].items():
            if id not in fitting and not names.doubts(id):
                report.error("unknown-starting-card", count.key_span, closest(id, fitting), name=id, zone=name)
