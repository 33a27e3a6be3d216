"""Who uses what: the names that a part of the model uses, the definitions that it leads to, and the users of each."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import lru_cache
from types import UnionType

from ...dsl.reachability import reached
from . import nodes as m
from . import queries as q
from .nouns import Design

# A name is used by calling it, by hooking it, by asking whether it is under way, or by offering an option in it.
# Of text that has a fault, it is only known which names it mentions.
Use = m.Call | m.Pattern | m.During | m.Period | m.Offer | m.Mention
User = str | m.Rule | Design | m.Flow  # a definition goes by its name


def name_of(use: Use) -> str:
    """Empty for a primitive that is never spelt, since the game may have a definition of that name."""
    if isinstance(use, m.Call | m.Pattern):
        return use.signature.name if use.signature.traits.spelt else ""
    return use.name if isinstance(use, m.Mention) else use.action


def named_in(part: object, by: type[Use] | UnionType = Use) -> list[str]:
    """The names that a node or tuple uses, each once, in reading order. `by` narrows it to some kinds of use."""
    if isinstance(part, tuple):
        names: list[str] = []
        for item in part:
            names += _named_in_node(item, by) if isinstance(item, m.Node) else named_in(item, by)
        return list(dict.fromkeys(names))
    return list(_named_in_node(part, by)) if isinstance(part, m.Node) else []


@lru_cache(maxsize=4096)  # each language asks about every rule several times over
def _named_in_node(part: m.Node, by: type[Use]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for node in m.walk(part) if isinstance(node, by) and (name := name_of(node))))


def things_in(part: object) -> set[str]:
    """The ids of the things and cards that a node or tuple names."""
    nodes = [node for node in m.walk(part) if isinstance(node, m.Named | m.OfDesign)]
    return {node.thing.id if isinstance(node, m.Named) else node.design.id for node in nodes}


def definitions_reached(model: m.Model, names: Iterable[str], by: type[Use] | UnionType = Use) -> list[str]:
    """The definitions among these names, and all that they use, however indirectly."""
    found = reached(names, lambda name: named_in(model.definitions.get(name), by))
    return [name for name in found if name in model.definitions]


def definitions_needed(model: m.Model, parts: Iterable[object], names: Iterable[str] = ()) -> set[str]:
    """The named definitions, and all that they and the parts call or hook. To ask whether it runs is not to need it."""
    needing = m.Call | m.Pattern
    return set(definitions_reached(model, [*names, *named_in(tuple(parts), needing)], needing))


def entry_points(model: m.Model) -> list[str]:
    """What a match runs or reads although no rule calls it. A primitive or an empty name may be among them."""
    flow = model.flow
    rankings = (call.signature.name for call in flow.rankings)
    return [flow.setup, flow.round, flow.turn, *sorted(q.actions_as_values(model)), *rankings]


@lru_cache(maxsize=4)  # asked for each language
def users_of_definitions(model: m.Model) -> Mapping[str, set[User]]:
    """For each definition that the game can reach, the cards, rules and definitions that name it."""
    uses: dict[User, list[str]] = {model.flow: [*entry_points(model), *(one.name for one in model.standards)]}
    uses[model.flow] += model.orphans
    uses |= {rule: named_in(rule) for rule in model.rules}
    uses |= {design: named_in(abilities) for design, abilities in model.abilities.items()}
    live = definitions_reached(model, (name for names in uses.values() for name in names))
    uses |= {name: named_in(model.definitions[name]) for name in live}
    users: dict[str, set[User]] = {name: set() for name in live}
    for user, names in uses.items():
        for name in names:
            if name in users:
                users[name].add(user)
    return users
