"""Tries a study's bot against a stronger one and against the game's strategies, each in one seat."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from ..bots.seats import QUICK, RANDOM, SEARCH, Bot, bots_of
from ..simulation.shares import RunPlan
from ..simulation.totals import RunTotals
from .inference import ERROR_RATE, Estimate, independent_difference, share_of
from .study import Study

MOST_MATCHES = 1000  # of one trial, unless more are asked for
_FEWER, _FEWER_FOR_SEARCH = 5, 25  # times fewer matches than the study has


@dataclass(frozen=True)
class Trial:
    bot: Bot
    against: Bot
    wins: Estimate
    usual: Estimate  # of the bot whose place it took
    verdict: Literal["better", "worse", "unclear"]


def main_bot(plan: RunPlan) -> Bot:
    return max(plan.bots, key=list(plan.bots).count)


def trial_plans(study: Study, games: int | None) -> dict[Bot, RunPlan]:
    """A run for each challenger, who takes each of the main bot's seats equally often, on unused seeds."""
    plan, main = study.plan, main_bot(study.plan)
    seats = [seat for seat, bot in enumerate(plan.bots) if bot == main]
    moving = range(study.players) if plan.rotate else seats
    strategies = (bot for bot in bots_of(study.model).values() if bot.strategy)
    plans = {}
    for bot in (QUICK if main == RANDOM else SEARCH, *strategies):
        usual = min(MOST_MATCHES, plan.games // (_FEWER_FOR_SEARCH if bot == SEARCH else _FEWER))
        if bot not in plan.bots and games != 0:
            seated = [bot if seat == seats[0] else one for seat, one in enumerate(plan.bots)]
            count = max(1, -(-(games or usual) // len(moving))) * len(moving)
            plans[bot] = RunPlan(seated, count, plan.seed + 1, rotate=True, among=moving)
    return plans


def judged(study: Study, played: Sequence[tuple[Bot, RunTotals]]) -> list[Trial]:
    main, trials = main_bot(study.plan), []
    for bot, tally in played:
        if (own := tally.bots.get(bot.name)) and own.played:
            strict = ERROR_RATE / len(played)
            usual, wins = study.estimated("bot_wins", strict)[main.name], (own.wins, own.played, own.played)
            gain = independent_difference(usual, share_of(*wins, strict))
            verdict = "better" if gain.low > 0 else "worse" if gain.high < 0 else "unclear"
            trials.append(Trial(bot, main, share_of(*wins), study["bot_wins"][main.name], verdict))
    return trials
