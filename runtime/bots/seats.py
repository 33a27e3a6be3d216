"""The kinds of bot, and how to seat them at a match."""

from __future__ import annotations

import secrets
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ...compiler.ir.program import POINT, Program
from ...compiler.model.nodes import Model
from ...dsl.refusal import Refusal
from ..engines.engine import Engine, Memory
from ..match.machine import Machine, RuleError
from ..saves.record import RecordedMatch, give


@dataclass(frozen=True)
class Bot:
    name: str
    iterations: int = 0  # of its search to the near horizon, at each decision; with 0 it chooses at random
    far_iterations: int = 0  # to the far horizon, afterwards; both together are at most MAX_ITERATIONS
    boldness: int = 10  # how readily it tries what did badly, in sixteenths of the spread of results; at most 32
    strategy: int = 0  # which of the game's strategies it follows, counted from 1, or 0 for none


HUMAN = Bot("human")
RANDOM = Bot("random")
QUICK = Bot("quick", iterations=128)
SEARCH = Bot("search", iterations=6144, far_iterations=1024, boldness=20)

# How far a search plays on, as (turns, decisions): that many turns, or more if they would hold fewer decisions.
NEAR, FAR = (1, 6), (5, 30)


def bots_of(model: Model) -> dict[str, Bot]:
    own = (replace(QUICK, name=one.name, strategy=number) for number, one in enumerate(model.strategies, 1))
    return {bot.name: bot for bot in (RANDOM, QUICK, SEARCH, *own)}


@dataclass(frozen=True)
class Judgement:
    """How bots evaluate a position of one game, at one player count. The default goes by the score alone."""

    weights: tuple[int, ...] = (POINT,)  # of each feature, and then of each again as it fades; the rest are 0
    usual_turns: int = 0
    decisions_a_turn: float = 1.0
    shifts: tuple[int, ...] = ()  # the low bits that each feature drops, the first being the score; the rest drop none
    patience: int = 0  # the decisions after which bots take a match to have stalled; with 0 they never do

    def horizon(self, turns: int, decisions: int) -> int:
        return max(turns, int(decisions / self.decisions_a_turn))


def seat_bots(program: Program, memory: Memory, bots: Sequence[Bot], judgement: Judgement) -> None:
    arrays = program.arrays
    for player, bot in enumerate(bots, 1):
        told = {"iterations": bot.iterations, "far iterations": bot.far_iterations, "strategy": bot.strategy}
        told |= {"boldness": bot.boldness, "horizon": judgement.horizon(*NEAR), "far horizon": judgement.horizon(*FAR)}
        for name, value in told.items():
            memory[arrays[name].address(player)] = value
    for name, values in (("weights", judgement.weights), ("feature shifts", judgement.shifts)):
        for at in range(arrays[name].count):
            memory[arrays[name].address(at)] = values[at] if at < len(values) else 0
    memory[arrays["usual turns"].base] = judgement.usual_turns
    memory[arrays["patience"].base] = judgement.patience
    memory[arrays["at random"].base] = sum(1 << seat for seat, bot in enumerate(bots) if bot == RANDOM)


class BotPlayers:
    """Answers for the bots in a recorded match, by replaying it in a second program that has the bots in it.

    `engine(fed)` gives that program. It must accept recorded chance (`fed`) only if the seed would now give other dice.
    """

    def __init__(self, engine: Callable[[bool], Engine], bots: Sequence[Bot], judgement: Judgement) -> None:
        self.engine, self.bots, self.judgement = engine, bots, judgement
        self.imagined: list[RuleError] = []  # met while thinking ahead, which stops that search but not the match
        self._following: tuple[RecordedMatch, Machine] | None = None
        self._followed, self._fed = 0, False
        self._advised = -1  # the step that it last answered

    def advise(self, record: RecordedMatch) -> int:
        """The bot's answer. The copy catches up only now, so that the real match is the first to meet a rule error."""
        machine = self._caught_up(record)
        self._advised = len(record.answers)
        try:
            return machine.call("think")
        except RuleError as error:
            self.imagined.append(error)
            machine.error = None
            return machine.call("think")

    def _caught_up(self, record: RecordedMatch) -> Machine:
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
        """Advances a bot's random numbers as thinking would have, so that a resumed match goes on the same way."""
        if self.bots[seat].iterations:
            machine.memory[machine.program.arrays["thoughts"].address(seat + 1)] += 1
        elif self.bots[seat] == RANDOM:
            machine.call("think")


def fresh_seed() -> int:
    """Short enough to type again."""
    return secrets.randbelow(10**6)


def seats_named(model: Model, written: str, *, people: bool) -> list[Bot]:
    known = {HUMAN.name: HUMAN} if people else {}
    known |= bots_of(model)
    names = [name.strip() for name in unicodedata.normalize("NFKC", written).replace("、", ",").split(",")]
    for name in names:
        if name not in known:
            raise Refusal("bad-seat", name=name, known=", ".join(known))
    return [known[name] for name in names]


def match_seats(model: Model, written: str) -> list[Bot]:
    """The people and bots of one match. The game must take that many."""
    seats = seats_named(model, written, people=True)
    require_players(model, len(seats))
    return seats


def require_players(model: Model, count: int) -> None:
    nouns = model.nouns
    if not nouns.min_players <= count <= nouns.max_players:
        key = "bad-seats" if nouns.min_players < nouns.max_players else "bad-seats-exactly"
        raise Refusal(key, low=nouns.min_players, high=nouns.max_players, count=count)
