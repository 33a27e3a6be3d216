"""Takes out of a game what makes no difference in play: steps that come to nothing, and parameters that never vary."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from . import kinds as k
from . import nodes as m
from . import queries as q
from .uses import named_in


def without_empty_blocks(node: Any) -> Any:
    """For `rewrite`. A test or a loop that governs no step, and asks nobody anything, is no step itself."""
    match node:
        case m.If(then=(), orelse=()) | m.Try(body=()):
            return ()
        case m.If(then=()):
            return replace(node, condition=m.Not(node.condition), then=node.orelse, orelse=())
        case m.ForEach(body=()) if node.order != "chosen":
            return ()
        case m.Repeat(body=()) if node.bound.type == k.NUMBER:
            return ()
        case _:
            return node


def without_idle_steps(model: m.Model) -> m.Model:
    """The same game in play. An empty action matters only to what hooks it, and for the choices in its arguments."""
    hooked = set(named_in(q.all_rules(model), m.Pattern))
    idle: set[str] = set()

    def change(node: Any) -> Any:
        if isinstance(node, m.Do) and node.call.signature.name in idle and not q.picks_of(node):
            subject = node.call.subject
            return node if isinstance(subject, m.Pick) and subject.quantity != "each" else ()
        return without_empty_blocks(node)

    while empty := {name for name, one in model.definitions.items() if _is_empty(one)} - hooked - idle:
        idle |= empty
        model = replace(
            model,
            definitions={name: m.rewrite(one, change) for name, one in model.definitions.items()},
            rules=m.rewrite(model.rules, change),
            abilities={design: m.rewrite(own, change) for design, own in model.abilities.items()},
        )
    return model


def with_fixed_arguments(model: m.Model) -> m.Model:
    """The same game in play. A parameter that is always given the same thing is replaced by it."""
    given: dict[m.Variable, list[m.Expr | None]] = {}
    for call in (node for node in m.walk(q.everything(model)) if isinstance(node, m.Call)):
        if call.signature.origin == "defined" and (definition := model.definitions.get(call.signature.name)):
            for variable, argument in zip(definition.variables, call.arguments, strict=False):
                given.setdefault(variable, []).append(_fixed(argument, variable))
    fixed = {variable: found[0] for variable, found in given.items() if found[0] and len(set(found)) == 1}

    def change(node: Any) -> Any:
        return fixed.get(node.variable, node) if isinstance(node, m.Ref) else node

    return replace(model, definitions={name: m.rewrite(one, change) for name, one in model.definitions.items()})


def _fixed(argument: m.Expr | None, parameter: m.Variable) -> m.Expr | None:
    if isinstance(argument, m.Call) and argument.signature.origin == "zone" and parameter.type == k.ZONE:
        shared = not argument.signature.personal and not argument.arguments
        return argument if shared and isinstance(argument.subject, m.You) else None
    return argument if isinstance(argument, m.Constant | m.Setting | m.Named) else None


def _is_empty(definition: m.Definition) -> bool:
    return definition.formula is None and not definition.steps and not definition.unwritten
