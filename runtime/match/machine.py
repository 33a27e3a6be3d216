"""One run of a program: its array, and the decision that it has paused at."""

from __future__ import annotations

import operator
from dataclasses import replace
from functools import lru_cache
from typing import Self

from ...compiler.ir import program as p
from ...compiler.ir.layout import CARDS, KEPT, LEARNING, TOLD
from ...compiler.model import kinds as k
from ...compiler.model import nodes as m
from ...compiler.model.analysis.picking import goes_first
from ...compiler.model.analysis.zone_abilities import only_may
from ...compiler.model.nouns import Design
from ...compiler.model.queries import id_of, opening_action
from ...dsl.diagnostic import Diagnostic, Subject
from ...dsl.frozen import frozen_value
from ...dsl.source import Span
from ..engines.engine import Engine, Memory, RawEvent, Trapped
from . import things
from .events import Event, decode
from .failures import Failure, failure_at
from .trial_card import TrialCard, cells_of


class RuleError(Exception):
    """A rule could not go on: it looped for ever, divided by zero or the like."""

    def __init__(self, code: str, span: Span, seed: int, *, imagined: bool = False) -> None:
        super().__init__(f"{span.location}: {code} (seed {seed})")
        self.code, self.span, self.seed = code, span, seed
        self.imagined = imagined  # a bot met it while thinking ahead

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.code, self.span, self.seed), vars(self)

    def diagnostic(self, players: int) -> Diagnostic:
        facts = {"seed": self.seed, "players": players}
        if self.imagined:
            return Diagnostic("warning", self.code, self.span.typed, facts, subject=Subject("thinking", ""))
        return Diagnostic("error", self.code, self.span.typed, facts)


def rule_error(program: p.Program, memory: Memory, seed: int) -> RuleError:
    """Reads from the array why a program stopped."""
    error, at, thinker = (program.arrays.get(name) for name in ("error", "at", "thinker"))
    assert error and at
    # The program bounds its own depth, but whoever calls it may have left little of their own stack.
    code = p.ERRORS[memory[error.base]] or "too-deep"
    return RuleError(code, program.sites[memory[at.base]].span, seed, imagined=bool(thinker and memory[thinker.base]))


@frozen_value
class Branch:
    """An option of `choose one`: the action's own, or one that an ability offers."""

    steps: m.Block
    source: Design | m.Rule | None = None


@frozen_value
class Finish:
    """Ends a choice of several things."""


@frozen_value
class Choice:
    name: str
    aliases: tuple[str, ...]  # other words that an example may answer with
    value: things.Known | Branch | Finish


@frozen_value
class Pending:
    """An event that waits for a trigger."""

    trigger: m.Trigger
    known: dict[m.Variable, things.Known]  # its actor and its arguments


@frozen_value
class Decision:
    seat: int
    question: p.Question
    known: dict[m.Variable, things.Known]
    choices: tuple[Choice, ...]
    inside: object  # the ability or definition that asks
    cause: Design | m.Rule | m.Definition | None
    pending: Pending | None


@lru_cache(maxsize=64)
def _opening_actions(options: tuple[m.Block, ...]) -> list[str]:
    return [opening_action(steps) for steps in options]


class Machine:
    def __init__(
        self,
        model: m.Model,
        engine: Engine,
        players: int,
        seed: int,
        entry: str = "play",
        start: TrialCard | None = None,
    ) -> None:
        if not model.nouns.min_players <= players <= model.nouns.max_players:
            raise ValueError(f"{players} players, of {model.nouns.min_players} to {model.nouns.max_players}")
        self.model, self.engine, self.program = model, engine, engine.program
        self.players, self.seed, self.entry, self.start = players, seed, entry, start
        self.memory = engine.new_memory()
        self.raw_events: list[RawEvent] = []
        self.result = 0
        self.error: RuleError | None = None
        self.write("players", players)
        for at, value in enumerate(cells_of(model.nouns, start) if start else ()):
            self.write("tried", value, at)
        self.call("seed", seed % p.SEEDS)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin.memory, twin.raw_events = self.memory[:], self.raw_events[:]
        return twin

    def read(self, array: str, index: int | None = None) -> int:
        found = self.program.arrays[array]
        return self.memory[found.base if index is None else found.base + index - found.first]

    def write(self, array: str, value: int, index: int | None = None) -> None:
        found = self.program.arrays[array]
        self.memory[found.base if index is None else found.address(index)] = value

    def call(self, entry: str, *arguments: int) -> int:
        try:
            return self.engine.call(entry, self.memory, self.raw_events, *arguments)
        except Trapped:
            self.error = rule_error(self.program, self.memory, self.seed)
            raise self.error from None

    def run(self) -> None:
        """Goes on to the next decision, or the end."""
        self.result = self.call(self.entry)

    @property
    def waiting(self) -> bool:
        return bool(self.read("suspended")) and not self.read("over") and self.error is None

    @property
    def option_count(self) -> int:
        return self.memory[self.read("options")] if self.waiting else 0

    @property
    def asks_anyway(self) -> bool:
        """Whether a player is asked who has only one option, because the others must not learn that."""
        return self.option_count == 1 and "asks anyway" in self.program.arrays and bool(self.read("asks anyway"))

    @property
    def is_private(self) -> bool:
        """Whether the options of the present choice depend on something that not everyone knows."""
        return "private" in self.program.arrays and bool(self.read("private"))

    def knows(self, seat: int | None, state: str, index: int) -> bool:
        """Whether a seat knows what is in a cell of some state."""
        name = f"secret {state} {index}"
        if name not in self.program.arrays:
            return True
        seats = self.read(name, LEARNING)
        for card in (self.read(name, CARDS + 1 + at) for at in range(self.read(name, CARDS))):
            seats &= self.read("seen", card) & self.read("tellers", self.read("where", card))
        return things.is_among(seat, seats | self.read(name, TOLD))

    def numbers(self) -> list[int]:
        """What can be picked, or the cards as the generator shuffled them."""
        start = self.read("options") + 1
        return list(self.memory[start : start + self.option_count])

    def choose(self, index: int) -> None:
        if self.error:
            raise self.error
        index = operator.index(index)
        if not 0 <= index < self.option_count:
            raise IndexError(f"option {index} of {self.option_count}" if self.waiting else "the match is over")
        self.write("answer", index)
        self.run()

    def events(self, seat: int | None, start: int = 0, stop: int | None = None) -> list[Event]:
        found = (decode(raw, self.program, self.model.nouns, seat) for raw in self.raw_events[start:stop])
        return [event for event in found if event]

    def known(self, type: k.Type, number: int, seat: int | None) -> things.Known:
        """A value of the present state, as a seat may know it."""
        nouns = self.model.nouns
        if type not in (k.NUMBER, k.FLAG) and number in nouns.ranges[k.CARD]:
            design = things.card(nouns, self.read("face", number), self.read("seen", number), seat).design
            pile = things.pile(nouns, self.read("where", number))
            # Where a turned card lies in a pile that nobody sees would tell what the rule had found there.
            return things.Card(design, pile.zone.seen != "nobody" and bool(self.read("face down", number)), pile)
        if type not in (k.NUMBER, k.FLAG) and number in nouns.ranges[k.PIECE]:
            return things.piece(nouns, number, self.read("where", number), self.read("owner", number))
        if type not in (k.NUMBER, k.FLAG) and number in nouns.ranges[k.DICE]:
            die = things.die(nouns, number, self.read("dice faces", number), self.read("dice seen", number), seat)
            return replace(die, kept=self.read("dice standing", number) == KEPT)
        return things.plain(nouns, type, number)

    def singled_out(self, type: k.Type, number: int, seat: int | None) -> things.Known:
        """Like `known`, for a card that a rule points at.

        A seat may have seen that card go into another's hand, but must not learn which card of that hand is meant.
        """
        known = self.known(type, number, seat)
        if isinstance(known, things.Card) and known.zone and known.zone.zone.seen == "owner":
            return known if self.holding_seat(number) == seat else replace(known, design=None)
        return known

    def holding_seat(self, card: int) -> int:
        return self.read("controller", self.read("owner", self.read("where", card))) - 1

    def contents(self, container: int) -> list[int]:
        found, links = [], self.program.arrays["next"].address(0)
        thing = self.memory[links + container]
        while thing != container:
            found.append(thing)
            thing = self.memory[links + thing]
        return found

    def decision(self) -> Decision:
        sites, seat = self.program.sites, self.read("asked player") - 1
        question = sites[self.read("asked")].about
        assert isinstance(question, p.Question)
        shown = ((at, one) for at, one in enumerate(question.variables) if self.read("prompt", at) != p.FINISHED)
        known = {variable: self.singled_out(variable.type, self.read("prompt", at), seat) for at, variable in shown}
        choices = tuple(self._choice(question, number, seat) for number in self.numbers())
        source = sites[self.read("cause")].about
        cause = source[0] if isinstance(source, tuple) else None
        return Decision(seat, question, known, choices, sites[self.read("doing")].about, cause, self._pending(seat))

    def _pending(self, seat: int) -> Pending | None:
        if "pending 0" not in self.program.arrays or not self.read("pending 0"):
            return None
        hook = self.program.sites[self.read("pending 0")].about
        assert isinstance(hook, tuple)
        trigger: m.Trigger = hook[1]
        variables = (trigger.pattern.actor, *trigger.pattern.variables)
        given = {one: self.read(f"pending {at}") for at, one in enumerate(variables, 1)}
        told = {one: self.singled_out(one.type, number, seat) for one, number in given.items() if number != p.FINISHED}
        return Pending(trigger, told)

    def picked_so_far(self) -> list[things.Known]:
        """Where several things are picked before anything is done with them: those that the chooser has picked."""
        question = self.program.sites[self.read("asked")].about
        if not (
            isinstance(question, p.Question) and question.pick and goes_first(self.model, question.step, question.pick)
        ):
            return []
        start, seat = self.read("picked so far") + 1, self.read("asked player") - 1
        return [
            self.known(question.pick.type, one, seat) for one in self.memory[start : start + self.memory[start - 1]]
        ]

    def refusals(self) -> list[tuple[Choice, Failure]]:
        """The options that the present decision left out, each with the rule that it would have broken."""
        sites, asked, seat = self.program.sites, self.read("asked"), self.read("asked player") - 1
        question, found = sites[asked].about, []
        assert isinstance(question, p.Question)
        for site, *numbers in reversed(self.raw_events):
            if sites[site].kind != "refused" or sites[site].about != asked:
                break
            *test, number, broken = numbers[-self.program.arrays["failed test"].count - 2 :]
            failure = failure_at(self.program, self.model.nouns, broken, test)
            found.append((self._choice(question, number, seat), failure))
        # Identical cards are refused one by one, and are listed once.
        return list(dict.fromkeys(reversed(found)))

    def last_failure(self) -> Failure:
        test = [self.read("failed test", at) for at in range(self.program.arrays["failed test"].count)]
        return failure_at(self.program, self.model.nouns, self.read("failed at"), test)

    def _choice(self, question: p.Question, number: int, seat: int) -> Choice:
        if number == p.FINISHED and question.occasion:
            return Choice("no", ("done",), False)
        if number == p.FINISHED:
            return Choice("done", (), Finish())
        if question.pick or isinstance(question.step, m.May):
            value = self.known(question.pick.selection.kind if question.pick else k.FLAG, number, seat)
            name = things.name_of(value)
            return Choice(name, tuple(name.split()), value)
        assert isinstance(question.step, m.ChooseOne)
        if number < 0:
            about = self.program.sites[-number % p.OFFER_STRIDE].about
            assert isinstance(about, tuple)
            source, offer = about
            may = only_may(offer.body) if question.occasion else None
            branch = Branch((*may.head, *may.then) if may else offer.body, source)
            return Choice(id_of(source), ("yes",) if question.occasion else (), branch)
        # An option goes by the action that it starts with, if no other does, and otherwise by its number.
        verbs = _opening_actions(question.step.options)
        verb, position = verbs[number], str(number + 1)
        name = verb if verb and verbs.count(verb) == 1 else position
        return Choice(name, (position, verb), Branch(question.step.options[number]))
