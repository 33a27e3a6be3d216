"""Abilities that differ only in what they hook are said as one: "after you gain wood or stone"."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ....model import nodes as m
from ....model import queries as q
from ....model.fingerprint import fingerprint
from ..step_forms import is_reworded

Group = tuple[m.Ability, tuple[m.Pattern, ...]]


def grouped(abilities: Sequence[m.Ability]) -> list[Group]:
    """Each ability of a rule that is still said, with what those that it stands for hook."""
    found: list[Group] = []
    for ability in abilities:
        if found and (pattern := _other_pattern(found[-1][0], ability)) and pattern not in found[-1][1]:
            found[-1] = found[-1][0], (*found[-1][1], pattern)
        else:
            found.append((ability, ()))
    return found


def _other_pattern(first: m.Ability, second: m.Ability) -> m.Pattern | None:
    match first, second:
        case m.Trigger(pattern=ours), m.Trigger(pattern=theirs) if ours.resource and theirs.resource:
            is_fit = not (first.limit or first.guard.condition or q.mentions(first.body, ours.variables[0]))
            same = replace(theirs, resource=ours.resource)
        case m.Modifier(pattern=ours), m.Modifier(pattern=theirs):
            hooked = (ours.signature, theirs.signature)
            is_read = any(isinstance(node, m.Call) and node.signature in hooked for node in m.walk(first))
            is_fit = not is_read and all(one.origin == "field" for one in hooked) and first.change == "add"
            same = replace(theirs, signature=ours.signature)
        case _:
            return None
    if not is_fit or ours.point == theirs.point or is_reworded((first, second)):
        return None
    return theirs if fingerprint(first) == fingerprint(replace(second, pattern=same)) else None
