"""What the reports of `sim` and `compare` share: the game's words, the files, and the command that repeats the run."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence

from ...runtime.simulation.shares import Plan
from ...runtime.simulation.threads import Outcome
from ...runtime.statistics.challenges import Trial
from ...runtime.statistics.findings import Findings
from ...runtime.statistics.study import Study
from ..pipeline.game_context import GameContext
from .context import ReportContext
from .names import FigureNames
from .page import ReportPage, html_of


def context_of(game: GameContext, study: Study, language: str, trials: Sequence[Trial] = ()) -> ReportContext:
    words = game.source.sources.words
    spoken = language if language in words else next(iter(words))
    return ReportContext(FigureNames(study, (spoken, words[spoken]), language), Findings(study), trials)


def files_of(name: str, page: ReportPage, record: Mapping[str, object], table: bytes) -> dict[str, bytes]:
    text = json.dumps(record, ensure_ascii=False, indent=2) + "\n"
    return {f"{name}.html": html_of(page), f"{name}.json": text.encode(errors="replace"), "figures.csv": table}


def repeating_options(plan: Plan, outcome: Outcome) -> list[str]:
    """Those that play the same matches again."""
    names = [bot.name for bot in plan.bots]
    words = ["--seats", ",".join(names)] if len(set(names)) > 1 else ["--seats", names[0], "--players", str(len(names))]
    if plan.rotate:
        words.append("--rotate")
    return [*words, "--games", str(outcome.sums.games), "--seed", str(plan.seed)]
