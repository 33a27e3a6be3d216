"""`rulewright sim`."""

from enum import StrEnum
from typing import Annotated

import typer

from ..opening import FAULT, opened
from .options import Game, Json, Lang, Scheduler, Sets, Variants, echo_json

HELP = "ボットどうしで何度も対戦させる / Play many matches among bots"


class Engine(StrEnum):
    wasm = "wasm"
    interpreter = "interpreter"


def sim(
    game: Game,
    games: Annotated[int, typer.Option(min=1, max=10**9, help="対戦数 / How many matches")] = 200,
    players: Annotated[int | None, typer.Option(help="人数 / How many players")] = None,
    seats: Annotated[str, typer.Option(help="例 / For example: search,quick,random")] = "quick",
    rotate: Annotated[bool, typer.Option("--rotate", help="1戦ごとに席をずらす / Move the bots round")] = False,
    seed: Annotated[int | None, typer.Option(help="同じ数なら同じ結果 / The same seed, the same results")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, max=256, help="同時に使うコア数 / How many cores")] = None,
    engine: Annotated[Engine, typer.Option(help="実行方式 / The engine")] = Engine.wasm,
    scheduler: Scheduler = None,
    as_json: Json = False,
    lang: Lang = None,
    variant: Variants = None,
    sets: Sets = None,
) -> None:
    from rich.console import Console

    from ...output import results
    from ...runtime.shares import Plan
    from .. import simulating
    from ..machines import machines_for
    from ..seating import fresh_seed

    failures = []
    with opened(game, lang, variant, sets) as found:
        plan = Plan(simulating.seating(found, seats, players), games, fresh_seed() if seed is None else seed, rotate)
        with machines_for(found.language, jobs, scheduler, native=engine == Engine.wasm) as machines:
            outcome = simulating.run(found, plan, machines)
        failures = outcome.tally.failures
        if as_json:
            listed = [simulating.failure_as_json(found, failure) for failure in failures]
            echo_json(
                {**results.as_json(found.source.model, plan, outcome), "engine": engine.value, "failures": listed}
            )
        else:
            Console().print(*results.summary(found.source.model, plan, outcome, found.language), sep="\n")
        for failure in failures:
            simulating.show_failure(found, failure)
    if any(not failure.error.imagined for failure in failures):
        raise typer.Exit(FAULT)
