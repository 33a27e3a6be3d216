"""`sim --report`: studies the matches, and tries their bot against the others."""

from __future__ import annotations

from collections.abc import Mapping

from ...runtime.simulation.shares import RunPlan
from ...runtime.simulation.threads import RunResult
from ...runtime.simulation.totals import Failure
from ...runtime.statistics.challenges import judged, trial_plans
from ...runtime.statistics.study import Study
from ..pipeline.game_context import GameContext
from ..pipeline.simulation import Workers, repeating_options
from ..shell_commands import command_line
from . import data
from .context import ReportContext
from .findings import findings_of
from .page import ReportPage
from .sections import sections_of


class SimulationReport:
    def __init__(
        self,
        game: GameContext,
        plan: RunPlan,
        outcome: RunResult,
        summary: Mapping[str, object],
        workers: Workers,
        trials: int | None = None,
    ) -> None:
        self.game, self.summary = game, summary
        self.study = study = Study(game.source.model, plan, outcome.tally, outcome.sums.figures[0])
        self.failures: list[Failure] = []  # that only the trials met
        played = []
        for bot, own in trial_plans(study, trials).items() if study.ended and not outcome.interrupted else ():
            found = workers.run([(game, own)], game.say("lab-trying", bot=bot.name), counted=False)
            earlier = [study.tally, *(tally for _, tally in played)]
            self.failures += [one for one in found.tally.failures if not any(its.has_met(one.error) for its in earlier)]
            played.append((bot, found.tally))
            if found.interrupted:
                break
        self.trials = judged(study, played)
        words = ["sim", *game.arguments, "--report", *repeating_options(plan, outcome)]
        self.command = command_line(words if trials is None else [*words, "--trials", str(trials)])

    def context(self, language: str) -> ReportContext:
        return ReportContext(self.game, self.study, language, self.trials)

    def as_json(self, ctx: ReportContext) -> dict[str, object]:
        findings = data.findings_as_json(findings_of(ctx))
        own = {"findings": findings, "trials": data.trials_of(ctx), "figures": data.figures_of(ctx)}
        return {"format": data.FORMAT, **self.summary, **own}

    def files(self, language: str) -> dict[str, bytes]:
        ctx = self.context(language)
        changes = [*ctx.names.variants, *self.game.source.edition.assignments]
        edition = [ctx.say("edition", parts=ctx.joined(changes))] if changes else []
        title, about = ctx.names.title or self.game.named, [*edition, ctx.about(), *ctx.legend]
        heading = ctx.say("report", game=title)
        page = ReportPage(language, heading, about, findings_of(ctx), sections_of(ctx), self.command)
        rows = data.rows_of(ctx, ctx.joined([title, *changes]))
        timeless = {key: value for key, value in self.as_json(ctx).items() if key != "seconds"}
        return data.files_of("report", page, timeless, rows)
