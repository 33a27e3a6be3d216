"""The extra time and memory of collecting a report's figures during matches. Run: counting.py [GAME PLAYERS]..."""

import sys
from statistics import median
from tempfile import TemporaryDirectory

from common import RULEWRIGHT, once, source_of
from rulewright.app.storage.bot_cache import judgement_for
from rulewright.output.pipeline.game_context import GameContext
from rulewright.runtime.bots.seats import QUICK, RANDOM, Bot
from rulewright.runtime.engines.wasm import Wasm
from rulewright.runtime.simulation.shares import RunPlan, Side
from rulewright.runtime.simulation.threads import on_threads

ROUNDS, SECONDS = 9, 0.7


def overhead(name: str, players: int) -> None:
    """The same matches on one core, bare and counted by turns, with summing up included."""
    source = source_of(name)
    engines = source.native, Wasm(source.counted)

    def seconds(engine: Wasm, bot: Bot, games: int, seed: int) -> float:
        judgement = judgement_for(GameContext(source, name, "en"), [bot] * players, 2)
        side = Side(engine, RunPlan([bot] * players, games, seed), judgement)
        return on_threads([side], 1).seconds

    for bot in (RANDOM, QUICK):
        games = 2
        while (taken := seconds(engines[0], bot, games, 0)) < SECONDS / 2:
            games *= 2
        games = int(games * SECONDS / taken) + 1
        pairs = ([seconds(engine, bot, games, seed) for engine in engines] for seed in range(ROUNDS))
        ratios = [counted / bare for bare, counted in pairs]
        print(f"{name}, {bot.name}, {games:,} matches: {median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})")


def memory(name: str, players: int) -> None:
    for games in (10_000, 100_000):
        with TemporaryDirectory() as out:
            options = ["--report", "--seats", "random", "--trials", "0", "--seed", "1", "-o", out]
            _, peak = once([*RULEWRIGHT, "sim", name, "--players", str(players), "--games", str(games), *options])
        print(f"{name}, a report of {games:,} random matches: {peak:.0f} MB")


if __name__ == "__main__":
    typed = sys.argv[1:] or ["populous", "4"]
    # First, since a child's peak starts from its parent's.
    memory(typed[0], int(typed[1]))
    for name, players in zip(typed[::2], typed[1::2], strict=True):
        overhead(name, int(players))
