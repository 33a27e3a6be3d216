"""A report or a comparison that runs while the page goes on working."""

from __future__ import annotations

import traceback
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from threading import Event, Thread

from ....compiler.session import Faulty
from ....dsl.project.draft_paths import draft_called
from ....output.diagnostics import render
from ....output.locales.labels import label
from ....output.terminal import simulation_summary
from ....runtime.simulation.shares import Side
from ....runtime.simulation.threads import Outcome, on_threads
from ...cli.game_context import GameContext, WrongCall
from ...cli.lab import comparison, report, simulation
from ...cli.lab.compared_games import arguments_for, open_all, sides_of
from ...cli.lab.workers import Workers
from ...cli.play.seats import all_cores
from ...storage.build_folder import Output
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
        self.outputs: Mapping[str, Output] = {}

    def as_data(self) -> Data:
        ready = self.runs if self.outputs else 0
        return {"stage": self.stage, "done": self.done, "total": self.total, "error": self.error, "ready": ready}

    def file(self, suffix: str, language: str) -> bytes:
        files = self.outputs[language].files if language in self.outputs else {}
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

    def _play(self, sides: Sequence[Side], _: Callable[[int], None]) -> Outcome:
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
            if outputs := self._outputs(request, language, games):
                self.outputs, self.runs = outputs, self.runs + 1
        except WrongCall as wrong:
            self.error = wrong.text
        except Faulty:
            errors = (one for game in games for one in game.source.report.diagnostics if one.severity == "error")
            self.error = "\n\n".join(dict.fromkeys(render(one, language) for one in errors))
        except Exception as error:
            traceback.print_exc()
            self.error = label(language, "bench-unforeseen", detail=repr(error))
        self.stage = ""

    def _outputs(self, request: LabRequest, language: str, games: list[GameContext]) -> Mapping[str, Output]:
        watched, edition, workers = self.watched, self.watched.edition, Workers(all_cores(), True, self._play)
        sets = [
            *(
                f"{name}={value}"
                for name, value in edition.settings.items()
                if not request.sweep.startswith(f"{name}=")
            ),
            *[request.sweep] * bool(request.sweep),
        ]
        named = [*[f"{watched.named}@{request.draft}"] * bool(request.draft), watched.named]
        compares = bool(request.draft or request.variants or request.sweep)
        sides = sides_of(named, edition.variants, request.variants, sets, language) if compares else []
        games += open_all(sides, language) if compares else [GameContext(watched.source(), watched.named, language)]
        rotate = len(set(request.seats)) > 1
        plans = simulation.plans_for(
            games, ",".join(request.seats), len(request.seats), request.games, None, rotate=rotate
        )
        if compares:
            shown = {named[0]: request.draft, watched.named: label(language, "bench-now")}
            found = comparison.compared([replace(one, game=shown[one.game]) for one in sides], games, plans, workers)
            words = ["compare", *arguments_for(named, edition.variants, request.variants, sets), "--report"]
            return comparison.outputs_of(found, words, ("ja", "en")) if found.outcome.sums.games else {}
        outcome = simulation.run_beside([(games[0], plans[0])], workers, "", counted=True)
        if not outcome.sums.games:
            return {}
        studied = report.studied(games[0], plans[0], outcome, workers, None)
        return report.outputs_of(
            studied, simulation_summary.as_json(games[0].source.model, plans[0], outcome), ("ja", "en")
        )
