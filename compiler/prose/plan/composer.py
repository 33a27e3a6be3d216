"""Words steps and abilities: plans them, lets the passes rework the plan, and writes it out."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ...model import nodes as m
from ..document import Line
from ..phrases import Said
from . import occasions
from . import statements as s
from .planner import Planner, stock
from .shapes import has_branches
from .speaker import Speaker
from .writer import Writer


class Composer:
    def __init__(self, speaker: Speaker[Any]) -> None:
        self.speaker, self.words = speaker, speaker.words
        self.planner, self.writer = Planner(speaker), Writer(speaker)

    def written(self, plan: s.Statement, lead: Said = "") -> list[Line]:
        return self.writer.lines(plan, lead)

    def block(self, steps: m.Block) -> tuple[Line, ...]:
        return tuple(self.written(self.planner.block(steps)))

    def option(self, steps: m.Block) -> list[Line]:
        return self.written(self.planner.option(steps))

    def abilities(self, abilities: Sequence[m.Ability]) -> tuple[Line, ...]:
        return tuple(self.written(self.planner.abilities(abilities)))

    def action(self, definition: m.Definition, purpose: Said = "") -> list[Line]:
        """The steps of an action's entry. The `purpose` is their lead: "to build a card, "."""
        planner, steps = self.planner, definition.steps
        if not purpose:
            plan = planner.block(steps)
        elif len(steps) == 1 and has_branches(steps[0]):
            plan = planner.listed(stock("do_this"), planner.edited(steps))
        else:
            plan = planner.under(steps)
        lines = self.written(plan, purpose)
        if len(lines) > 1:
            lines = [Line("", tuple(lines), ordered=not purpose)]
        for ability in definition.meanwhile:
            lines += self.written(s.Led((s.say("meanwhile"),), planner.ability(ability)))
        return self.writer.run_on(lines)

    def guard(self, guard: m.Guard) -> Said:
        return occasions.guard(self.speaker, guard)

    def arguments(self, ability: m.Trigger | m.Modifier) -> list[m.Expr | None]:
        return occasions.arguments(self.speaker, ability)
