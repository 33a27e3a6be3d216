"""An editor's habits, one to a file. Some reword tests, some shorten a block of steps, and the rest rework the plan.

Cards get only those that mend a clumsy text, since a changed card has to be printed again.
"""

from __future__ import annotations

from typing import Any, TypeGuard

from ....model import nodes as m
from ....model.analysis import picking
from .. import statements as s
from ..idioms import as_increase
from ..speaker import Speaker
from .alternatives import in_one_sentence
from .choices import with_choices_in_place
from .contests import with_contests_told
from .joining import joined
from .like_steps import with_like_steps_merged
from .lists import as_prose
from .repeats import with_repeats_counted, with_second_goes_marked, with_twin_runs_merged, with_whole_repeats_marked
from .requirements import with_requirements_folded
from .tokens import with_tokens_put
from .variables import without_variables


def edited(steps: m.Block, speaker: Speaker[Any]) -> m.Block:
    """Only this block: those inside it are edited when they are planned."""
    # One option is no choice, until a card offers another.
    single = (step.options[0] if _has_one_option(step) else (step,) for step in steps)
    steps = tuple(picking.as_told(speaker.model, as_increase(step)) for block in single for step in block)
    steps = with_contests_told(steps) if speaker.polite else steps
    steps = with_requirements_folded(without_variables(steps, speaker))
    if speaker.polite:
        steps = with_choices_in_place(with_second_goes_marked(with_twin_runs_merged(steps)))
        steps = with_tokens_put(with_whole_repeats_marked(steps), speaker)
    return with_like_steps_merged(with_repeats_counted(steps), in_sequence=speaker.polite)


def reworked(plan: s.Statement, speaker: Speaker[Any]) -> s.Statement:
    def change(statement: s.Statement) -> s.Statement:
        statement = in_one_sentence(statement, speaker)
        return as_prose(joined(statement) if speaker.polite else statement, speaker)

    return s.rewritten(plan, change)


def _has_one_option(step: m.Step) -> TypeGuard[m.ChooseOne]:
    return isinstance(step, m.ChooseOne) and len(step.options) == 1 and isinstance(step.subject, m.You)
