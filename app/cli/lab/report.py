"""`sim --report`: counts the matches, tries their bot against others, and tells what was found."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ....output.reports import data, terminal
from ....output.reports.context import ReportContext
from ....output.reports.findings import findings_of
from ....output.reports.page import ReportPage
from ....output.reports.sections import sections_of
from ....output.shell_commands import command_line
from ....runtime.simulation.shares import Plan
from ....runtime.simulation.threads import Outcome
from ....runtime.simulation.totals import Failure
from ....runtime.statistics.challenges import Trial, judged, trial_plans
from ....runtime.statistics.study import Study
from ...storage.build_folder import Output
from ..commands.options import echo_json
from ..game_context import GameContext
from . import report_folder, simulation
from .workers import Workers


@dataclass(frozen=True)
class Studied:
    game: GameContext
    study: Study
    outcome: Outcome
    trials: Sequence[Trial]
    failures: Sequence[Failure]  # that only the trials met
    command: str

    def context(self, language: str) -> ReportContext:
        return report_folder.context_of(self.game, self.study, language, self.trials)


def studied(game: GameContext, plan: Plan, outcome: Outcome, workers: Workers, trials: int | None) -> Studied:
    played, study = [], Study(game.source.model, plan, outcome.tally, outcome.sums.figures[0])
    failures = []
    for bot, own in trial_plans(study, trials).items() if study.ended and not outcome.interrupted else ():
        found = simulation.run_beside([(game, own)], workers, game.say("lab-trying", bot=bot.name), counted=False)
        earlier = [study.tally, *(tally for _, tally in played)]
        failures += [one for one in found.tally.failures if not any(tally.has_met(one.error) for tally in earlier)]
        played.append((bot, found.tally))
        if found.interrupted:
            break
    words = ["sim", *game.arguments, "--report", *simulation.arguments_of(plan, outcome)]
    words += ["--trials", str(trials)] * (trials is not None)
    return Studied(game, study, outcome, judged(study, played), failures, command_line(words))


def _as_json(ctx: ReportContext, summary: Mapping[str, object]) -> dict[str, object]:
    findings = data.findings_as_json(findings_of(ctx))
    own = {"findings": findings, "trials": data.trials_of(ctx), "figures": data.figures_of(ctx)}
    return {"format": data.FORMAT, **summary, **own}


def tell(found: Studied, summary: Mapping[str, object], *, as_json: bool) -> None:
    ctx = found.context(found.game.language)
    if as_json:
        echo_json(_as_json(ctx, summary))
    else:
        simulation.show_if_stopped(found.game, found.study.plan, found.outcome)
        terminal.show(terminal.report(ctx, findings_of(ctx)))


def write(found: Studied, summary: Mapping[str, object], out: Path, *, alone: bool, quiet: bool) -> None:
    languages = report_folder.languages_of(found.game, alone=alone)
    report_folder.write(found.game, out, outputs_of(found, summary, languages), quiet=quiet)


def outputs_of(found: Studied, summary: Mapping[str, object], languages: Sequence[str]) -> dict[str, Output]:
    game, edition, outputs = found.game, found.game.source.edition, {}
    for language in languages:
        ctx = found.context(language)
        changes = [*ctx.names.variants, *(f"{name}={value}" for name, value in edition.settings.items())]
        about = [*[ctx.say("edition", parts=ctx.joined(changes))] * bool(changes), ctx.about(), *ctx.legend]
        title = ctx.names.title or game.named
        page = ReportPage(
            language, ctx.say("report", game=title), about, findings_of(ctx), sections_of(ctx), found.command
        )
        table = data.table_of(ctx, list(data.rows_of(ctx, ctx.joined([title, *changes]))))
        timeless = {key: value for key, value in summary.items() if key != "seconds"}
        outputs[language] = report_folder.output_of("report", page, _as_json(ctx, timeless), table)
    return outputs
