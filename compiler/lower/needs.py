"""What can be told of a step before it runs: whether it can stop its action, asks, or depends on who takes it."""

from __future__ import annotations

from functools import lru_cache

from .. import model as m

_PLAIN_MOVES = ("discard", "move.card", "conceal", "turn_down", "turn_up", "move.piece", "put", "return")


def has_picks(step: m.Step) -> bool:
    return isinstance(m.subject_of(step), m.Pick) or bool(m.picks_of(step))


def can_stop(model: m.Model, step: m.Step) -> bool:
    """`pay`, `require`, and an action that has them. A step with picks is skipped instead, or narrows its options."""
    match step:
        case m.Require():
            return True
        case _ if has_picks(step):
            return False
        case m.Do():
            return call_can_stop(model, step.call)
        case m.If():
            inner = (*step.then, *step.orelse)
        case m.ForEach() | m.Repeat() | m.Given():
            inner = step.body
        case m.May() | m.Try():
            inner = step.orelse
        case _:
            return False
    return any(can_stop(model, one) for one in inner)


def call_can_stop(model: m.Model, call: m.Call) -> bool:
    return call.signature.name == "pay" or action_can_stop(model, call.signature.name)


@lru_cache(maxsize=1024)
def action_can_stop(model: m.Model, name: str) -> bool:
    return name in model.definitions and any(can_stop(model, step) for step in model.definitions[name].steps)


def asks(model: m.Model, part: object) -> bool:
    """Whether it may put a question, or weigh a `try`."""
    for node in m.walk(part):
        if isinstance(node, m.May | m.ChooseOne | m.Try) or (isinstance(node, m.Pick) and node.asks):
            return True
        if isinstance(node, m.ForEach) and node.order == "chosen":
            return True
        if isinstance(node, m.Do) and action_asks(model, node.call.signature.name):
            return True
    return False


@lru_cache(maxsize=1024)
def action_asks(model: m.Model, name: str) -> bool:
    return name in model.definitions and asks(model, model.definitions[name].steps)


def in_any_order(model: m.Model, step: m.Step, pick: m.Pick) -> bool:
    """Whether picking the same things in another order is sure to leave the same steps possible."""
    if m.picks_of(step)[-1:] != [pick] or pick.chosen in _gone_through(model):
        return False
    if not isinstance(step, m.Do):
        return True
    name = step.call.signature.name
    if name not in _PLAIN_MOVES or _sees_order(model, name):
        return False
    # Moving one member must not change which others qualify, nor where they go.
    for node in m.walk((pick.selection.filters, *(one for one in step.call.arguments if one is not pick))):
        if isinstance(node, m.Selection) or (isinstance(node, m.Call) and node.signature.origin == "defined"):
            return False
        if isinstance(node, m.Call) and node.signature.name.startswith("empty."):
            return False
    return True


@lru_cache(maxsize=16)
def _gone_through(model: m.Model) -> frozenset[m.Variable]:
    """The collections whose order a loop, or another definition, may see."""
    found: set[m.Variable] = set()
    for node in m.walk(m.everything(model)):
        if isinstance(node, m.ForEach) or (isinstance(node, m.Pick) and node.quantity == "each"):
            found |= {part.variable for part in m.walk(node.selection) if isinstance(part, m.Ref)}
        elif isinstance(node, m.Do):
            found |= {part.variable for part in node.call.arguments if isinstance(part, m.Ref)}
    return frozenset(found)


@lru_cache(maxsize=128)
def _sees_order(model: m.Model, move: str) -> bool:
    """Whether a trigger comes between such moves, or the top of a pile that they build may be read."""
    for node in m.walk(m.everything(model)):
        if isinstance(node, m.Trigger) and node.timing != "after" and node.pattern.point == move:
            return True
        if isinstance(node, m.Call) and node.signature.name == "top" and move in ("discard", "move.card", "conceal"):
            pile = node.arguments[0]
            zone = model.nouns.zones.get(pile.signature.name) if isinstance(pile, m.Call) else None
            if zone is None or not (zone.single or (move == "discard" and zone.role != "discard")):
                return True
    return False


def speaks_of_you(ability: m.Ability) -> bool:
    """Whether it matters whose ability it is. Every call has a subject, but not every call cares."""
    mentions = 0
    for node in m.walk(ability):
        mentions += isinstance(node, m.You)
        if isinstance(node, m.Call) and not node.signature.personal:
            chooses = any(isinstance(one, m.Pick) and one.asks for one in node.arguments)
            mentions -= isinstance(node.subject, m.You) and not chooses
        elif isinstance(node, m.Assign):
            mentions -= isinstance(node.subject, m.You) and not (isinstance(node.value, m.Pick) and node.value.asks)
        elif isinstance(node, m.ForEach):
            mentions += node.order == "chosen"
    return mentions > 0
