"""An editor's habits. Some shorten a block of steps before it is planned, and the rest rework the plan."""

from __future__ import annotations

from typing import Any, TypeGuard

from ....model import nodes as m
from ....model.analysis import picking
from ..idioms import as_increase
from ..speaker import Speaker
from .like_steps import with_like_steps_merged


def edited(steps: m.Block, speaker: Speaker[Any]) -> m.Block:
    # One option is no choice, until a card offers another.
    single = (step.options[0] if _has_one_option(step) else (step,) for step in steps)
    steps = tuple(picking.as_told(speaker.model, as_increase(step)) for block in single for step in block)
    return with_like_steps_merged(steps)


def _has_one_option(step: m.Step) -> TypeGuard[m.ChooseOne]:
    return isinstance(step, m.ChooseOne) and len(step.options) == 1 and isinstance(step.subject, m.You)
