"""Who can take a seat, and how a program's array is told of them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ...compiler.ir.program import MAX_FEATURES, POINT, Program
from ...compiler.model.nodes import Model
from ..engines.engine import Engine, Memory
from ..match.machine import Machine, RuleError
from ..saves.record import Record, give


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
    """Answers for the bots in a recorded match, by following it in a program that has bots in it.

    `engine` gives that program. It is asked for one that can be fed chance only if the seed no longer gives the record.
    """

    def __init__(self, engine: Callable[[bool], Engine], bots: Sequence[Bot], judgement: Judgement) -> None:
        self.engine, self.bots, self.judgement = engine, bots, judgement
        self.imagined: list[RuleError] = []  # met while thinking ahead, which stops that search but not the match
        self._following: tuple[Record, Machine] | None = None
        self._followed, self._fed = 0, False
        self._advised = -1  # the step that it last answered

    def advise(self, record: Record) -> int:
        """It catches up only now, so that the match itself is the first to meet any error in the rules."""
        machine = self._caught_up(record)
        self._advised = len(record.answers)
        try:
            return machine.call("think")
        except RuleError as error:
            self.imagined.append(error)
            machine.error = None
            return machine.call("think")

    def _caught_up(self, record: Record) -> Machine:
        if self._following is None or self._following[0] is not record:
            self._followed, self._advised, self._fed = 0, -1, any(answer.fed for answer in record.answers)
            told, engine = record.machine, self.engine(self._fed)
            self._following = record, Machine(told.model, engine, told.players, told.seed, start=told.start)
            seat_bots(engine.program, self._following[1].memory, self.bots, self.judgement)
            give(self._following[1], None)
        machine = self._following[1]
        for at, answer in enumerate(record.answers[self._followed :], self._followed):
            if answer.kind == "choice" and answer.seat is not None and at != self._advised:
                self._as_if_thought(machine, answer.seat)
            if answer.kind == "choice" or (self._fed and answer.kind != "silent"):
                give(machine, answer.value)
        self._followed = len(record.answers)
        return machine

    def _as_if_thought(self, machine: Machine, seat: int) -> None:
        """Moves a bot's own random numbers on, so that it goes on as it would have with no interruption."""
        if self.bots[seat].iterations:
            machine.memory[machine.program.arrays["thoughts"].address(seat + 1)] += 1
        elif self.bots[seat] == RANDOM:
            machine.call("think")
