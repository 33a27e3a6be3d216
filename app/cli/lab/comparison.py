"""`compare`: plays several games match by match, and tells how they differ."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ....output.reports import data
from ....output.reports.comparison import Comparison
from ....output.reports.page import ReportPage
from ....output.shell_commands import command_line
from ....runtime.simulation.shares import Plan
from ....runtime.simulation.threads import Outcome
from ....runtime.statistics.comparison import Difference, differences_of
from ....runtime.statistics.study import Study
from ...storage.build_folder import Output
from ..game_context import GameContext
from . import report_folder, simulation
from .compared_games import ComparedGame, labels_of
from .workers import Workers


@dataclass(frozen=True)
class Compared:
    sides: Sequence[ComparedGame]
    games: Sequence[GameContext]
    studies: Sequence[Study]
    differences: Sequence[Difference]
    outcome: Outcome

    def told(self, language: str) -> Comparison:
        contexts = [report_folder.context_of(*one, language) for one in zip(self.games, self.studies, strict=True)]
        labels = labels_of(self.sides, [study.plan.seed for study in self.studies], language)
        return Comparison(labels, contexts, self.differences)


def compared(
    sides: Sequence[ComparedGame], games: Sequence[GameContext], plans: Sequence[Plan], workers: Workers
) -> Compared:
    played = list(zip(games, plans, strict=True))
    outcome = simulation.run_beside(played, workers, games[0].say("simulating"), counted=True)
    sums = zip(played, outcome.sums.tallies, outcome.sums.figures, strict=True)
    studies = [Study(game.source.model, plan, tally, figures) for (game, plan), tally, figures in sums]
    return Compared(sides, games, studies, differences_of(studies, outcome.sums.pairs), outcome)


def as_json(found: Compared, told: Comparison) -> dict[str, object]:
    plan = found.studies[0].plan
    sides = [
        {
            "game": wanted.game,
            "variants": list(wanted.variants),
            "settings": dict(wanted.settings),
            "failures": [simulation.failure_as_json(game, one) for one in study.tally.failures],
            **own,
        }
        for wanted, game, study, own in zip(found.sides, found.games, found.studies, told.as_json(), strict=True)
    ]
    return {
        "format": data.FORMAT,
        "games": found.outcome.sums.games,
        "players": len(plan.bots),
        "seats": [bot.name for bot in plan.bots],
        "rotated": plan.rotate,
        "interrupted": found.outcome.interrupted,
        "findings": data.findings_as_json(told.findings),
        "sides": sides,
    }


def write(found: Compared, words: Sequence[str], out: Path, *, alone: bool, quiet: bool) -> None:
    languages = report_folder.languages_of(found.games[0], alone=alone)
    report_folder.write(found.games[0], out, outputs_of(found, words, languages), quiet=quiet)


def outputs_of(found: Compared, words: Sequence[str], languages: Sequence[str]) -> dict[str, Output]:
    """`words` name the sides, as they were typed."""
    from ....output.reports.comparison_sections import sections_of

    first, outputs = found.games[0], {}
    command = command_line([*words, *simulation.arguments_of(found.studies[0].plan, found.outcome)])
    for language in languages:
        told = found.told(language)
        ctx = told.contexts[0]
        title = ctx.say("comparison", game=ctx.names.title or first.named)
        page = ReportPage(language, title, [told.run, *ctx.legend], told.findings, sections_of(told), command)
        table = data.table_of(ctx, list(told.rows()))
        outputs[language] = report_folder.output_of("comparison", page, as_json(found, told), table)
    return outputs
