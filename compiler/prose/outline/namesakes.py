"""Finds the actions that need no name beside their users', since players call both by the same verb.

"To place a worker in an area" ends with "place a worker on a cell". A card that waits for the one is read as waiting
for the other, so the book tells them as one.
"""

from __future__ import annotations

import re

from ...model import nodes as m
from ...model import queries as q
from ...model.analysis.card_places import with_places_known
from ...model.uses import name_of
from ..plan.step_forms import is_yours, only_compels
from .entries import Entries

_SLOT = re.compile(r"(?: (?:in|on|at|to|from))? ?\{\w+\}(?:から|[をにへでと])?")


def is_a_namesake(entries: Entries, action: m.Definition) -> bool:
    name = action.signature.name
    verb = _SLOT.sub("", entries.words.get(name, "do")).removesuffix("する").strip().lower()
    if len(verb) < 2 or len(action.variables) != 1 or not action.steps or action.meanwhile or action.unwritten:
        return False
    if not all(q.mentions(step, action.variables[0]) for step in action.steps) or _may_leave(action):
        return False
    sites = [(user, site) for user in entries.users[name] for site in entries.sites(user) if site.name == name]
    hosts, uses = list(dict.fromkeys(user for user, _ in sites)), entries.namings.get(name, [])
    hooks = [one for one in entries.triggers if name_of(one.pattern) == name and one.timing == "after"]
    if (
        not 0 < len(hosts) <= 2
        or len(uses) != len(sites) + len(hooks)
        or entries.model.flow in entries.inliner.users[name]
    ):
        return False
    for user, site in sites:
        host, words = entries.bodies[user], [entries.words.get(user, part).lower() for part in ("name", "do")]
        if not (isinstance(host, m.Definition) and _ends_with(host, site.step) and _is_plain(site.step)):
            return False
        if not any(re.search(rf"(?<![a-z]){re.escape(verb)}(?![a-z])", one) for one in words):
            return False
    return not hosts[1:] or all(_goes_its_own_way(entries, entries.bodies[host], action) for host in hosts)


def _may_leave(action: m.Definition) -> bool:
    nodes = m.walk(action.steps)
    return any(
        isinstance(one, m.Require) or (isinstance(one, m.Do) and one.call.signature.traits.leaves) for one in nodes
    )


def _is_plain(step: m.Do) -> bool:
    (given,) = step.call.arguments
    is_one = isinstance(given, m.Ref) or (isinstance(given, m.Pick) and given.quantity == "one")
    return is_one and is_yours(step) and not step.sealed


def _ends_with(host: m.Definition, step: m.Do) -> bool:
    last = host.steps[-1] if host.steps else None
    if isinstance(last, m.ChooseOne) and len(last.options) == 1 and is_yours(last) and last.options[0]:
        last = last.options[0][-1]
    return last is step or (isinstance(last, m.If) and only_compels(last) and step in m.walk((last.then, last.orelse)))


def _goes_its_own_way(entries: Entries, host: m.Definition | m.Rule, action: m.Definition) -> bool:
    """Whether the action asks where its card is, which this user has settled. Else it is better told only once."""
    if not isinstance(host, m.Definition) or not isinstance(last := host.steps[-1], m.Do):
        return False
    theirs, (ours,) = m.Ref(action.variables[0]), last.call.arguments
    steps = (*host.steps[:-1], *m.rewrite(action.steps, lambda node: ours if node == theirs else node))
    return with_places_known(steps, entries.model) is not steps
