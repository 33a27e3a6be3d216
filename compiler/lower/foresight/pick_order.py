"""Whether the order of a pick of several can matter to look-ahead, which would then try every one."""

from __future__ import annotations

from functools import lru_cache

from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...model.analysis import picking
from ...model.uses import definitions_reached, named_in

# Besides those that commute. Where `bury` leaves each card is asked as it is for `move`.
_UNORDERED = (p.BURY, p.REVEAL, p.LOOK_AT, p.PASS_CARD, p.RETURN_DIE, p.GAIN)


def cannot_matter(model: m.Model, step: m.Step, pick: m.Pick) -> bool:
    """Whether picking the same things in another order is sure to leave the same steps possible."""
    if q.picks_of(step)[-1:] != [pick]:
        return False
    is_list_first = isinstance(step, m.Choose) or picking.goes_first(model, step, pick)
    if q.distinction(pick.selection) and not is_list_first:
        return False
    ahead = _within_reach(model, step)
    if any(_sees_order_of(model, one, pick, ahead) for one in ahead if isinstance(one, m.Do | m.ForEach)):
        return False
    if not isinstance(step, m.Do):
        return isinstance(step, m.Choose | m.Assign)
    # Moving one member must not change which others qualify.
    return _commutes(model, step, ahead) and (is_list_first or _is_steady(pick.selection.filters))


def _within_reach(model: m.Model, step: m.Step) -> list[m.Node]:
    """All that a dry run from this step may meet."""
    holders = [one for one in q.everything(model) if isinstance(one, m.Definition | m.Example)]
    abilities = _abilities(model)
    parts: list[object] = [one for one in (*holders, *abilities) if any(node is step for node in m.walk(one))]
    parts = parts or list(q.everything(model))
    parts += (one for one in abilities if isinstance(one, m.Modifier | m.Moment | m.Offer) or _comes_between(one))
    names = definitions_reached(model, [*named_in(tuple(parts), m.Call), *q.actions_as_values(model)], m.Call)
    return list(m.walk((*parts, *(model.definitions[name] for name in names))))


@lru_cache(maxsize=16)
def _abilities(model: m.Model) -> tuple[m.Ability, ...]:
    return tuple(node for node in m.walk(q.everything(model)) if isinstance(node, m.Ability))


def _comes_between(node: m.Node) -> bool:
    return isinstance(node, m.Modifier) or (isinstance(node, m.Trigger) and node.timing != "after")


def _goes_through(step: m.Do | m.ForEach, pick: m.Pick) -> bool:
    """Whether a later step takes what was picked in its order."""
    assert pick.chosen
    if isinstance(step, m.ForEach):
        return q.mentions(step.selection, pick.chosen)
    each = (one for one in (step.call.subject, *step.call.arguments) if isinstance(one, m.Pick) and not one.asks)
    return m.Ref(pick.chosen) in step.call.arguments or any(q.mentions(one.selection, pick.chosen) for one in each)


def _sees_order_of(model: m.Model, step: m.Do | m.ForEach, pick: m.Pick, ahead: list[m.Node]) -> bool:
    steps = step.body if isinstance(step, m.ForEach) else (step,)
    return _goes_through(step, pick) and not all(_commutes(model, one, ahead) for one in steps)


def _commutes(model: m.Model, step: m.Step, ahead: list[m.Node]) -> bool:
    """Whether taking the step for several things leaves the same, in any order, as far as those nodes can tell."""
    if isinstance(step, m.Assign):
        return step.operator != "set" and _is_steady(step.value, exactly=True)
    if not isinstance(step, m.Do):
        return False
    call, signature = step.call, step.call.signature
    given = tuple(one for one in call.arguments if not isinstance(one, m.Pick))
    hooks = (one for one in ahead if isinstance(one, m.Trigger | m.Modifier) and _comes_between(one))
    if any(one.pattern.signature is signature for one in hooks):
        return False
    if signature.origin == "defined":
        steps = model.definitions[signature.name].steps
        is_plain = _is_steady(given, exactly=True) and not any(map(q.picks_of, steps))
        return is_plain and all(_commutes(model, one, ahead) for one in steps)
    if not (signature.traits.commutes or signature in _UNORDERED) or not _is_steady(given, exactly=signature is p.GAIN):
        return False
    return not (signature.traits.stacks or signature is p.BURY) or not _order_is_read(model, call, ahead)


def _is_steady(parts: object, *, exactly: bool = False) -> bool:
    """Whether moving things leaves it as it is. With `exactly`, so does changing amounts."""
    nodes = m.walk(parts)
    calls = [node.signature for node in nodes if isinstance(node, m.Call)]
    if exactly and any(one.origin not in ("field", "zone") for one in calls):
        return False
    is_asking = any(one.origin == "defined" or one.traits.reads == "emptiness" for one in calls)
    return not is_asking and not any(isinstance(node, m.Selection) for node in nodes)


def _order_is_read(model: m.Model, move: m.Call, ahead: list[m.Node]) -> bool:
    """Whether any of those nodes may tell the order of the pile that this step builds."""
    zones = model.nouns.zones

    def may_be(pile: m.Expr | None) -> set[str]:
        return {pile.signature.name} if isinstance(pile, m.Call) and pile.signature.name in zones else set(zones)

    discards = {name for name, zone in zones.items() if zone.role == "discard"}
    built = discards if move.signature is p.DISCARD else may_be(move.arguments[1])
    for node in ahead:
        if isinstance(node, m.Call) and node.signature is p.POSITION:
            return True
        if isinstance(node, m.Call) and node.signature is p.TOP and built & may_be(node.arguments[0]):
            return True
        if isinstance(node, m.Pick) and node.quantity == "topmost":
            piles = (one.container for one in node.selection.filters if isinstance(one, m.Within))
            if any(built & may_be(pile) for pile in piles if k.fits(pile.type, k.ZONE)):
                return True
    return False
