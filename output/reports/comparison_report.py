"""`compare`: plays several games match by match, and tells how they differ."""

from __future__ import annotations

from collections.abc import Sequence

from ...runtime.simulation.shares import RunPlan
from ...runtime.statistics.comparison import differences_of
from ...runtime.statistics.study import Study
from ..pipeline.compared_games import ComparedGame, labels_of
from ..pipeline.game_context import GameContext
from ..pipeline.simulation import Workers, failure_as_json, repeating_options
from ..shell_commands import command_line
from . import data
from .comparison import Comparison
from .context import ReportContext
from .page import ReportPage


class ComparisonReport:
    def __init__(
        self,
        sides: Sequence[ComparedGame],
        games: Sequence[GameContext],
        plans: Sequence[RunPlan],
        workers: Workers,
        arguments: Sequence[str],  # that name the sides, as they were typed
    ) -> None:
        self.sides, self.games, self.plan = sides, games, plans[0]
        played = list(zip(games, plans, strict=True))
        self.outcome = outcome = workers.run(played, games[0].say("simulating"), counted=True)
        sums = zip(played, outcome.sums.tallies, outcome.sums.figures, strict=True)
        self.studies = [Study(game.source.model, plan, tally, figures) for (game, plan), tally, figures in sums]
        self.differences = differences_of(self.studies, outcome.sums.pairs)
        self.command = command_line(["compare", *arguments, "--report", *repeating_options(self.plan, outcome)])

    def comparison(self, language: str) -> Comparison:
        contexts = [ReportContext(*one, language) for one in zip(self.games, self.studies, strict=True)]
        labels = labels_of(self.sides, [study.plan.seed for study in self.studies], language)
        return Comparison(labels, contexts, self.differences)

    def as_json(self, compared: Comparison) -> dict[str, object]:
        sides = [
            {
                "game": side.game,
                "variants": list(side.variants),
                "settings": dict(side.settings),
                "failures": [failure_as_json(game, one) for one in study.tally.failures],
                **compared.as_json(at),
            }
            for at, (side, game, study) in enumerate(zip(self.sides, self.games, self.studies, strict=True))
        ]
        return {
            "format": data.FORMAT,
            "games": self.outcome.sums.games,
            "players": len(self.plan.bots),
            "seats": [bot.name for bot in self.plan.bots],
            "rotated": self.plan.rotate,
            "interrupted": self.outcome.interrupted,
            "findings": data.findings_as_json(compared.findings),
            "sides": sides,
        }

    def files(self, language: str) -> dict[str, bytes]:
        from .comparison_sections import sections_of  # which loads Matplotlib

        compared = self.comparison(language)
        ctx = compared.base
        title = ctx.say("comparison", game=ctx.names.title or self.games[0].named)
        about = [ctx.about("runs"), *ctx.legend]
        page = ReportPage(language, title, about, compared.findings, sections_of(compared), self.command)
        return data.files_of("comparison", page, self.as_json(compared), compared.rows())
