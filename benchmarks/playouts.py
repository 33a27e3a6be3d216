"""Random play on one core, beside OpenSpiel's C++ in the same run.

    uv run python benchmarks/playouts.py

Ours goes through the same code as `sim`, with all its run-time checks, from setting up a match to counting its result.
OpenSpiel takes its fastest path: a search of one simulation, whose evaluator plays 200 matches without leaving C++.
That search cannot start at a chance node, so its Hearts starts after the deal, while ours also shuffles and deals.
"""

import random
import statistics
from collections.abc import Callable
from time import perf_counter
from typing import Any

import pyspiel as _pyspiel
from common import source_of
from rulewright.runtime.bots.seats import RANDOM, Judgement
from rulewright.runtime.simulation.shares import RunPlan, Side
from rulewright.runtime.simulation.threads import on_threads

pyspiel: Any = _pyspiel

ROUNDS, SECONDS, PLAYOUTS = 15, 0.3, 200
CLASSICS = {"tic-tac-toe": "tic_tac_toe", "connect-four": "connect_four", "hearts": "hearts(pass_cards=false)"}
DESIGNED = ("populous", "settlers", "imperium", "dei", "world")
CARDS_PLAYED = 52  # in Hearts, forced ones too


def theirs(name: str) -> Callable[[], float]:
    game, deals = pyspiel.load_game(name), random.Random(0)
    starts = [game.new_initial_state() for _ in range(20)]
    for state in starts:
        while state.is_chance_node():
            state.apply_action(deals.choice(state.legal_actions()))
    evaluator = pyspiel.RandomRolloutEvaluator(PLAYOUTS, 1)
    bot = pyspiel.MCTSBot(
        game, evaluator, uct_c=2, max_simulations=1, max_memory_mb=99, solve=False, seed=1, verbose=False
    )

    def playouts_a_second() -> float:
        began, calls = perf_counter(), 0
        while (seconds := perf_counter() - began) < SECONDS:
            bot.mcts_search(starts[calls % len(starts)])
            calls += 1
        return calls * PLAYOUTS / seconds

    return playouts_a_second


def ours(name: str, players: int, counted: str) -> Callable[[], float]:
    source, games = source_of(name), 200

    def a_second() -> float:
        nonlocal games
        plan = RunPlan([RANDOM] * players, games, random.randrange(10**6))
        outcome = on_threads([Side(source.native, plan, Judgement())], jobs=1)
        assert outcome.tally.totals["ended"] == games
        games = int(games * SECONDS / outcome.seconds)
        return outcome.tally.totals[counted] / outcome.seconds

    for _ in range(3):  # finds how many matches fill the time
        a_second()
    return a_second


def compare(title: str, first: Callable[[], float], second: Callable[[], float]) -> float:
    """In turns, so that a change in the machine's load falls on both."""
    rounds = [(first(), second()) for _ in range(ROUNDS)]
    ratios = [one / other for one, other in rounds]
    rates = "".join(f"{statistics.median(column):12,.0f}" for column in zip(*rounds, strict=True))
    print(f"{title:44}{rates}  {statistics.median(ratios):.2f}x ({min(ratios):.2f} to {max(ratios):.2f})")
    return statistics.median(ratios)


def main() -> None:
    print(f"{'a second':44}{'Rulewright':>12}{'OpenSpiel':>12}")
    ratios = [
        compare(f"{name}, playouts", ours(name, source_of(name).model.nouns.max_players, "games"), theirs(spelt))
        for name, spelt in CLASSICS.items()
    ]
    print(f"{'geometric mean':68}  {statistics.geometric_mean(ratios):.2f}x")
    hearts = theirs(CLASSICS["hearts"])
    # Our decisions are real choices only. Random Hearts has as many of those in either engine.
    source = source_of("hearts")
    totals = on_threads([Side(source.native, RunPlan([RANDOM] * 4, 20_000, 0), Judgement())], jobs=1).tally.totals
    choices = totals["decisions"] / totals["games"]
    for name in DESIGNED:
        ratio = compare(f"{name} of 4 beside Hearts, decisions", ours(name, 4, "decisions"), lambda: hearts() * choices)
        title = f"counting {CARDS_PLAYED} decisions to a deal, and not {choices:.1f}"
        print(f"{title:68}  {ratio * choices / CARDS_PLAYED:.2f}x")


if __name__ == "__main__":
    main()
