"""In version 1, a `whenever` also happened if its test already held when it came into force."""

from __future__ import annotations

from ..model import nodes as m
from ..model import queries as q
from .whole_model import retiring


def happen_if_already_true(model: m.Model) -> m.Model:
    is_used = any(isinstance(node, m.Whenever) for node in m.walk(q.everything(model)))
    return retiring(model, "true from the start") if is_used else model
