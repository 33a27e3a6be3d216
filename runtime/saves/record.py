"""A match that keeps account of itself: every choice and every outcome of chance, by name."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from ...compiler.ir import program as p
from ...compiler.model import nodes as m
from ...compiler.model import queries as q
from ...compiler.model.nouns import Die
from ..engines.engine import Engine
from ..match.machine import Machine, RuleError
from ..match.trial_card import TrialCard
from . import stable_names

Kind = Literal["choice", "silent", "roll", "random", "shuffle"]
CHOICES = ("choice", "silent")


@dataclass(frozen=True)
class Step:
    """One choice or outcome of chance, by stable names. A `silent` choice had one option and was not asked."""

    kind: Kind
    round: int
    turn: int
    by: str  # who chose or rolled; nobody, for a shuffle
    home: str  # the action, rule or card that it is written in; none, for a shuffle
    of: str  # the kind of thing picked, "may" or "option"; or the die; or the zone
    outcome: str | tuple[str, ...] = ""  # for a shuffle, the cards from the top down


@dataclass(frozen=True)
class RawStep:
    """A step in numbers, which are valid only for one model in this process."""

    kind: Kind
    site: p.Site
    value: int | tuple[int, ...]  # an index among the outcomes; for a shuffle, the cards from the top down
    seat: int | None = None  # of a choice
    fed: bool = False  # whether it is an outcome of chance other than the one that the seed gave
    asked_anyway: bool = False  # whether it is a choice that was asked although it had one option


def give(machine: Machine, value: int | tuple[int, ...] | None) -> None:
    """Answers a pause, or starts the match, and goes on to the very next step of any kind."""
    if isinstance(value, tuple):
        for at, card in enumerate(value, machine.read("options") + 1):
            machine.memory[at] = card
    elif value is not None:
        machine.write("answer", value)
    if not machine.program.arrays["attended"].count:  # it cannot be fed chance
        machine.run()
        return
    # `attended` makes the program pause at chance too. It is cleared again, so that copies and bots play as usual.
    machine.write("attended", 1)
    try:
        machine.run()
    finally:
        machine.write("attended", 0)


class RecordedMatch:
    """A match that notes each step. A rule error ends it, and is left in `machine.error`."""

    def __init__(self, model: m.Model, engine: Engine, players: int, seed: int, start: TrialCard | None = None) -> None:
        self.machine = Machine(model, engine, players, seed, start=start)
        self.steps: list[Step] = []
        self.answers: list[RawStep] = []
        self.watched: Collection[int] = ()  # the seats of people who would see each other not being asked
        self._give(None)

    def _give(self, value: int | tuple[int, ...] | None) -> None:
        with suppress(RuleError):
            give(self.machine, value)

    @property
    def site(self) -> p.Site:
        return self.machine.program.sites[self.machine.read("asked")]

    @property
    def kind(self) -> Kind:
        """The kind of the step that the match is waiting at."""
        match self.site.kind:
            case "roll" | "random" | "shuffle" as kind:
                return kind
            case _:
                return "choice" if self.machine.option_count > 1 or self.machine.asks_anyway else "silent"

    def drawn(self) -> int | tuple[int, ...]:
        """The answer that the program proposes: what the seed gave, or a silent choice's only option."""
        return tuple(self.machine.numbers()) if self.kind == "shuffle" else self.machine.read("answer")

    def pending(self) -> Step:
        """The step that the match is waiting at, with no outcome yet."""
        machine, site = self.machine, self.site
        when, subject = (machine.read("round"), machine.read("turn")), machine.read("asked player")
        match site.about:
            case p.Question():
                of = stable_names.topic(site.about)
            case m.Pick():
                of = stable_names.family(site.about.selection.kind)
            case Die():
                of = site.about.thing.id
            case _:
                return Step("shuffle", *when, "", "", stable_names.zone(machine, subject))
        home, _ = stable_names.homes(machine.model)[site.span]
        return Step(self.kind, *when, stable_names.thing(machine, subject), q.id_of(home), of)

    def outcome(self, index: int) -> str:
        """The name of one way in which a choice, a roll or a random pick can come out."""
        match about := self.site.about:
            case p.Question():
                return stable_names.option(self.machine, about, self.machine.numbers()[index])
            case m.Pick():
                return stable_names.picked(self.machine, about, self.machine.numbers()[index])
            case _:
                return str(index + 1)

    def outcomes(self) -> list[str]:
        about = self.site.about
        return [self.outcome(at) for at in range(about.sides if isinstance(about, Die) else self.machine.option_count)]

    def shuffled(self) -> dict[int, str]:
        """The cards of the pending shuffle, named as they lay before it."""
        return stable_names.cards_in(self.machine, self.machine.contents(self.machine.read("asked player")))

    def take(self, value: int | tuple[int, ...]) -> None:
        """Takes the pending step, with this outcome."""
        step = self.pending()
        outcome = tuple(map(self.shuffled().__getitem__, value)) if isinstance(value, tuple) else self.outcome(value)
        seat = self.machine.read("asked player") - 1 if step.kind in CHOICES else None
        self.steps.append(replace(step, outcome=outcome))
        fed = seat is None and value != self.drawn()
        self.answers.append(RawStep(step.kind, self.site, value, seat, fed, self.machine.asks_anyway))
        self._give(value)

    def settle(self) -> None:
        """Goes on until somebody has a choice to make."""
        while self.machine.waiting and self.kind != "choice" and not self._would_tell():
            self.take(self.drawn())

    def _would_tell(self) -> bool:
        """Whether making a silent choice unasked would show the others that a hidden hand left no choice."""
        is_watched = self.kind == "silent" and self.machine.read("asked player") - 1 in self.watched
        return is_watched and self.machine.is_private

    def choose(self, index: int) -> None:
        if not 0 <= index < self.machine.option_count:
            raise IndexError(f"option {index} of {self.machine.option_count}")
        self.take(index)
        self.settle()

    def before(self, step: int) -> RecordedMatch:
        """The match as it was when it waited at one of its steps. The same dice lie ahead of it."""
        machine = self.machine
        earlier = RecordedMatch(machine.model, machine.engine, machine.players, machine.seed, machine.start)
        earlier.steps, earlier.answers, earlier.watched = self.steps[:step], self.answers[:step], self.watched
        for answer in earlier.answers:
            earlier._give(answer.value)
        return earlier

    def last_choice(self, seats: Collection[int]) -> int | None:
        """The latest step at which one of these seats had a choice. Among several, one that was asked anyway counts."""
        made = (
            at
            for at, answer in enumerate(self.answers)
            if answer.kind == "choice" and answer.seat in seats and (len(seats) > 1 or not answer.asked_anyway)
        )
        return max(made, default=None)


def count_choices(steps: Sequence[Step]) -> int:
    return sum(step.kind == "choice" for step in steps)
