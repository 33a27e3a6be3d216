"""Words steps and abilities: plans them, lets the passes rework the plan, and writes it out."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ...model import nodes as m
from ..document import Line
from ..phrases import Said
from . import occasions
from . import statements as s
from .passes import reworked
from .passes.announcements import without_reminder
from .passes.bookkeeping import Bookkeeping
from .passes.last_round import with_last_round_named
from .passes.like_tests import factored
from .planner import Planner
from .speaker import Speaker
from .writer import Writer


class Composer:
    def __init__(self, speaker: Speaker[Any]) -> None:
        self.speaker, self.words = speaker, speaker.words
        self.planner, self.writer = Planner(speaker), Writer(speaker)
        self.bookkeeping = Bookkeeping(speaker.model, speaker.words)

    def written(self, plan: s.Statement) -> list[Line]:
        return self.writer.text(reworked(plan, self.speaker))

    def block(self, steps: m.Block) -> tuple[Line, ...]:
        return tuple(self.written(self.planner.block(self.factored(steps))))

    def option(self, steps: m.Block) -> list[Line]:
        return self.written(self.planner.option(self.factored(steps)))

    def abilities(self, abilities: Sequence[m.Ability]) -> tuple[Line, ...]:
        abilities = self.factored(tuple(abilities))
        return tuple(self.written(self.planner.abilities(abilities, merged=self.speaker.polite)))

    def action(self, definition: m.Definition, purpose: Said = "", *, as_list: bool = False) -> list[Line]:
        """The steps of an action's entry. The `purpose` is their lead: "to build a card, "."""
        model = self.speaker.model
        definition = without_reminder(with_last_round_named(definition, model), model)
        definition = self.factored(self.bookkeeping.left_out(definition))
        about = definition.variables[0] if len(definition.variables) == 1 else None
        steps = self.planner.procedure(
            definition, s.Purpose(purpose, about) if purpose or about else None, as_list=as_list
        )
        meanwhile = (s.Led((s.say("meanwhile"),), self.planner.ability(one)) for one in definition.meanwhile)
        with self.speaker.keeping(procedure=definition):
            return self.written(s.Series((steps, *meanwhile), run_on=True))

    def factored(self, part: m.T) -> m.T:
        return factored(part, polite=self.speaker.polite)

    def guard(self, guard: m.Guard) -> Said:
        return occasions.guard(self.speaker, guard)

    def arguments(self, ability: m.Trigger | m.Modifier) -> list[m.Expr | None]:
        return occasions.arguments(self.speaker, ability)
