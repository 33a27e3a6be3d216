"""Whether an action succeeded the last time that a rule came to it. Only an action that is asked about has a cell."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from ...ir.program import Load, Local, Value
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...model.uses import named_in
from ..state.frame import Frame


@lru_cache(maxsize=16)
def _asked_about(model: m.Model) -> frozenset[str]:
    return frozenset(filter(None, map(q.outcome_asked, m.walk(q.everything(model)))))


def succeeded(f: Frame, action: str) -> Load:
    return f.layout.cell(f"succeeded {action}")


def forget(f: Frame, step: m.Step) -> None:
    """Before a step that may take such an action, so that declining it does not leave an earlier answer."""
    asked, read = _asked_about(f.lowering.model), set[str]()
    for node in m.walk(step) if asked else ():
        read.add(q.outcome_asked(node))
        if isinstance(node, m.Do) and node.call.signature.origin == "defined":
            name = node.call.signature.name
            if name in asked - read:
                f.write(succeeded(f, name), 0)
                read.add(name)


@contextmanager
def noted(f: Frame, action: str) -> Iterator[Local | None]:
    """Around an action and its triggers. Gives the flag to set once it is completed, if any rule asks."""
    if action not in _asked_about(f.lowering.model):
        yield None
        return
    completed = f.local(0)
    yield completed
    f.write(succeeded(f, action), completed)


def call_off(f: Frame, _: m.Call, actor: Value) -> None:
    assert f.body
    f.write(f.layout.cell("called off"), 1)
    f.emit(f.lowering.site("flow", f.span, "called-off"), actor)
    f.leave(f.body)


def was_called_off(f: Frame, action: m.Definition) -> Local | None:
    """Just after its steps, if one of them can call it off."""
    if p.CALL_OFF.name not in named_in(action):
        return None
    found = f.local(f.layout.cell("called off"))
    f.write(f.layout.cell("called off"), 0)
    return found
