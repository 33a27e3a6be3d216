"""A report or a comparison that runs while the page goes on working."""

from __future__ import annotations

import traceback
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from threading import Event, Thread

from ....compiler.session import Faulty
from ....dsl.project.draft_paths import draft_called
from ....dsl.refusal import Refusal
from ....output.diagnostics import render
from ....output.locales.labels import label
from ....output.locales.translator import refusal_text
from ....output.pipeline.compared_games import arguments_for, sides_of
from ....output.pipeline.game_context import GameContext
from ....output.pipeline.simulation import Workers
from ....output.reports.comparison_report import ComparisonReport
from ....output.reports.simulation_report import SimulationReport
from ....output.terminal import simulation_summary
from ....runtime.cores import all_cores
from ....runtime.simulation.plans import plans_for
from ....runtime.simulation.shares import Side
from ....runtime.simulation.threads import RunResult, on_threads
from ...language import LANGUAGES
from ...storage.atomic_write import refusing_file_errors
from ...storage.bot_cache import judgement_for
from ...versions.folder_checks import found_game
from ..faults import Declined
from ..shown_game import Data
from ..watched_game import WatchedGame

MOST_GAMES = 1_000_000


@dataclass(frozen=True)
class LabRequest:
    games: int
    seats: Sequence[str]
    variants: Sequence[str]  # each to compare with the game
    draft: str
    sweep: str  # NAME=1,2,3


class Lab:
    def __init__(self, watched: WatchedGame) -> None:
        self.watched, self._stop = watched, Event()
        self.stage, self.done, self.total, self.error, self.runs = "", 0, 0, "", 0
        self.reports: Mapping[str, Mapping[str, bytes]] = {}  # the files of the last run, by language

    def as_data(self) -> Data:
        ready = self.runs if self.reports else 0
        return {"stage": self.stage, "done": self.done, "total": self.total, "error": self.error, "ready": ready}

    def file(self, suffix: str, language: str) -> bytes:
        files = self.reports.get(language, {})
        if not (found := [data for name, data in files.items() if name.endswith(suffix)]):
            raise Declined("no-file", 404, name=suffix)
        return found[0]

    def stop(self) -> None:
        """It then reports on the matches so far."""
        self._stop.set()

    def start(self, request: LabRequest, language: str) -> None:
        if self.stage:
            raise Declined("lab-busy", 409)
        if not 1 <= request.games <= MOST_GAMES:
            raise Declined("lab-games", most=MOST_GAMES)
        if request.draft and not draft_called(self.watched.root, request.draft):
            raise Declined("no-file", 404, name=request.draft)
        self._stop.clear()
        self.stage, self.done, self.total, self.error = "preparing", 0, 0, ""
        Thread(target=self._run, args=(request, language), daemon=True).start()

    def _play(self, sides: Sequence[Side], _: str) -> RunResult:
        def progress(done: int) -> None:
            self.done = done
            if self._stop.is_set():
                raise KeyboardInterrupt

        self.stage = "playing" if sides[0].engine.program.columns else "trying"
        self.done, self.total = 0, sides[0].plan.games
        outcome = on_threads(sides, all_cores(), progress)
        self.stage, self.total = "writing", 0
        return outcome

    def _run(self, request: LabRequest, language: str) -> None:
        games: list[GameContext] = []
        try:
            with refusing_file_errors():
                report = self._report(request, language, games)
            if report:
                self.reports, self.runs = {one: report.files(one) for one in LANGUAGES}, self.runs + 1
        except Refusal as refusal:
            self.error = refusal_text(refusal, language)
        except Faulty:
            errors = (one for game in games for one in game.source.report.errors)
            self.error = "\n\n".join(dict.fromkeys(render(one, language) for one in errors))
        except Exception as error:
            traceback.print_exc()
            self.error = label(language, "bench-unforeseen", detail=repr(error))
        self.stage = ""

    def _report(
        self, request: LabRequest, language: str, games: list[GameContext]
    ) -> SimulationReport | ComparisonReport | None:
        """None if it was stopped before any match ended. It puts the games that it loads into `games`."""
        edition, now, workers = self.watched.edition, self.watched.named, Workers(self._play, judgement_for)
        sets = [one for one in edition.assignments if one.partition("=")[0] != request.sweep.partition("=")[0]]
        sets += [request.sweep] if request.sweep else []
        named = [f"{now}@{request.draft}", now] if request.draft else [now]
        given = named, edition.variants, request.variants, sets
        sides = sides_of(*given) if request.draft or request.variants or request.sweep else []
        games += [GameContext(side.load(found_game(side.game)), side.game, language) for side in sides]
        if not sides:
            games.append(GameContext(self.watched.source(), now, language))
        models, seats = [game.source.model for game in games], request.seats
        plans = plans_for(models, ",".join(seats), len(seats), request.games, None, rotate=len(set(seats)) > 1)
        if sides:
            titles = {named[0]: request.draft, now: label(language, "bench-now")}
            titled = [replace(side, game=titles[side.game]) for side in sides]
            comparison = ComparisonReport(titled, games, plans, workers, arguments_for(*given))
            return comparison if comparison.outcome.sums.games else None
        outcome = workers.run([(games[0], plans[0])], "", counted=True)
        if not outcome.sums.games:
            return None
        summary = simulation_summary.as_json(models[0], plans[0], outcome)
        return SimulationReport(games[0], plans[0], outcome, summary, workers)
