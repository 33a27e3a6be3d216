"""Who can take a seat, and how a program's array is told of them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..compiler.model import Model
from ..compiler.program import MAX_FEATURES, POINT, Program
from .engine import Engine, Memory
from .machine import Machine, RuleError


@dataclass(frozen=True)
class Bot:
    name: str
    iterations: int = 0  # of its search to the near horizon, at each decision; with none it chooses at random
    far_iterations: int = 0  # to the far one, afterwards; both together are at most MAX_ITERATIONS
    boldness: int = 10  # how readily it tries what did badly, in sixteenths of the spread of results; at most 32
    strategy: int = 0  # which of the game's it keeps to, counted from 1


RANDOM = Bot("random")
QUICK = Bot("quick", iterations=128)
SEARCH = Bot("search", iterations=6144, far_iterations=1024, boldness=20)

# A horizon is so many turns, counting the present one, or as many short turns as hold so many decisions.
NEAR, FAR = (1, 6), (5, 30)


def bots_of(model: Model) -> dict[str, Bot]:
    own = (replace(QUICK, name=one.name, strategy=number) for number, one in enumerate(model.strategies, 1))
    return {bot.name: bot for bot in (RANDOM, QUICK, SEARCH, *own)}


@dataclass(frozen=True)
class Judgement:
    """What bots know of a game at one player count. As it stands here, they go by the score alone."""

    weights: tuple[int, ...] = (POINT, *[0] * (2 * MAX_FEATURES - 1))
    usual_turns: int = 0
    decisions_a_turn: float = 1.0

    def horizon(self, turns: int, decisions: int) -> int:
        return max(turns, int(decisions / self.decisions_a_turn))


def seat_bots(program: Program, memory: Memory, bots: Sequence[Bot], judgement: Judgement) -> None:
    arrays = program.arrays
    for player, bot in enumerate(bots, 1):
        told = {"iterations": bot.iterations, "far iterations": bot.far_iterations, "strategy": bot.strategy}
        told |= {"boldness": bot.boldness, "horizon": judgement.horizon(*NEAR), "far horizon": judgement.horizon(*FAR)}
        for name, value in told.items():
            memory[arrays[name].address(player)] = value
    for at, weight in enumerate(judgement.weights):
        memory[arrays["weights"].address(at)] = weight
    memory[arrays["usual turns"].base] = judgement.usual_turns
    memory[arrays["at random"].base] = sum(1 << seat for seat, bot in enumerate(bots) if bot == RANDOM)


class Adviser:
    """Answers for the bots in a match that is played elsewhere, by following it in a program that has bots in it."""

    def __init__(self, model: Model, engine: Engine, bots: Sequence[Bot], judgement: Judgement, seed: int) -> None:
        self.machine = Machine(model, engine, len(bots), seed)
        seat_bots(engine.program, self.machine.memory, bots, judgement)
        self.imagined: list[RuleError] = []  # met while thinking ahead, which stops that search but not the match
        self._unfollowed: list[int] = []
        self._started = False

    def follow(self, index: int) -> None:
        """Takes note of a choice, whoever made it."""
        self._unfollowed.append(index)

    def advise(self) -> int:
        """It catches up only now, so that the match itself is the first to meet any error in the rules."""
        if not self._started:
            self._started = True
            self.machine.run()
        while self._unfollowed:
            self.machine.choose(self._unfollowed.pop(0))
        try:
            return self.machine.call("think")
        except RuleError as error:
            self.imagined.append(error)
            self.machine.error = None
            return self.machine.call("think")
