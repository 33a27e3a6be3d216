"""What all the parts of a report need: the study, its findings, and how to write its figures."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property

from ...compiler.model import nodes as m
from ...compiler.model import queries as q
from ...runtime.statistics.challenges import Trial
from ...runtime.statistics.findings import Findings
from ...runtime.statistics.inference import Estimate
from ...runtime.statistics.study import Study
from ..locales.labels import label
from ..pipeline.game_context import GameContext
from .names import FigureNames
from .numbers import NOTHING, EstimateText


class ReportContext:
    def __init__(self, game: GameContext, study: Study, language: str, trials: Sequence[Trial] = ()) -> None:
        self.study, self.language, self.trials = study, language, trials
        self.names, self.findings = FigureNames(study, game.source.sources.words, language), Findings(study)
        self.say = self.names.say

    @property
    def games(self) -> int:
        return self.study.tally.totals["games"]

    def joined(self, parts: Iterable[str]) -> str:
        return label(self.language, "names-comma").join(parts)

    @property
    def bots(self) -> str:
        """Who played, seat by seat unless they are all alike."""
        plan = self.study.plan
        names = self.study.bots if len(self.study.bots) == 1 else (bot.name for bot in plan.bots)
        text = self.joined(map(self.names.bot, names))
        return self.say("rotated", bots=text) if plan.rotate and len(self.study.bots) > 1 else text

    def about(self, key: str = "run") -> str:
        """The line that says how many matches were played, by which bots and from which seed."""
        return self.say(key, games=self.games, players=self.study.players, bots=self.bots, seed=self.study.plan.seed)

    @property
    def legend(self) -> list[str]:
        bots = [self.say(f"bot-{bot.name}") for bot in dict.fromkeys(self.study.plan.bots) if not bot.strategy]
        return [*bots, self.say("brackets")]

    @property
    def basis(self) -> str:
        return self.say("basis", games=self.study.ended, bots=self.bots)

    @cached_property
    def chosen(self) -> set[str]:
        """The actions that players choose among, and not the steps that every turn has."""
        nodes = m.walk(q.all_rules(self.study.model))
        options = [option for node in nodes if isinstance(node, m.ChooseOne) for option in node.options]
        options += [node.body for node in nodes if isinstance(node, m.Offer)]
        return set(map(q.opening_action, options)) | q.actions_as_values(self.study.model)

    def written(self, group: str, key: str) -> EstimateText:
        if not (found := self.study[group].get(key)):
            return EstimateText(NOTHING, "")
        share, signed = self.study.is_share(group, key), group.startswith("worth")
        return EstimateText.of(found, self.language, share=share, signed=signed)

    def rate(self, estimate: Estimate) -> EstimateText:
        return EstimateText.of(estimate, self.language, share=True)

    def figure(self, group: str, key: str) -> str:
        return self.with_interval(self.written(group, key))

    def with_interval(self, written: EstimateText) -> str:
        return self.names.aside(written.value, written.interval)

    def rounds(self, group: str, name: str = "") -> dict[int, Estimate]:
        """A figure for each round, as far as the rounds that at least one match in twenty reaches."""
        parts = ((key.rpartition(" "), one) for key, one in self.study[group].items())
        found = {int(round): one for (own, _, round), one in parts if own == name}
        return {round: one for round, one in found.items() if one.matches * 20 >= self.study.ended}
