"""The runs that a rulebook tells and draws: a set-up, and each worked example before and after."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from random import Random

from ...compiler.model import kinds as k
from ...compiler.model import nodes as m
from ...dsl.diagnostic import Fault, Report
from ...dsl.frozen import frozen_value
from ..engines.engine import Engine, RawEvent
from ..match.machine import Machine, RuleError
from ..match.view import View, view_of
from .runner import Faults, batches_of, faults_in, follow_example, start_example

SEED = 1
TYPICAL_PLAYERS = 3  # apart from a referee
MAX_CHOICES = 5_000  # a set-up that asks for more is going round in circles


@frozen_value
class SetUpTable:
    """The table after a set-up, as everyone sees it."""

    view: View
    controllers: Mapping[str, int]  # the seat that decides for each character


@frozen_value
class ExampleRun:
    """The run of one worked example."""

    example: m.Example
    machine: Machine  # at the end
    arranged: Machine | None  # after the `given` part, if there is one

    @cached_property
    def views(self) -> tuple[View, ...]:
        return tuple(view_of(machine, None) for machine in (self.arranged, self.machine) if machine)

    @cached_property
    def mentioned(self) -> frozenset[str]:
        """The ids that the example names or answers with, apart from arranging the table."""
        nodes = m.walk(tuple(step for step in self.example.steps if not isinstance(step, m.Given)))
        answers = (name for node in nodes if isinstance(node, m.Script) for _, name, _ in node.answers)
        named = (node.thing.id for node in nodes if isinstance(node, m.Named))
        return frozenset((*named, *(word for answer in answers for word in answer.split())))


@frozen_value
class PrintedRuns:
    examples: Mapping[str, ExampleRun]  # those that hold
    faults: Mapping[str, Faults]  # of the examples that do not hold
    model: m.Model
    engine: Engine | None

    @cached_property
    def set_up(self) -> SetUpTable | None:
        return set_up_table(self.model, self.engine) if self.engine else None


class _Watch(list[RawEvent]):
    """A list of events that copies the machine when an example's `given` part ends.

    The interpreter appends each event as it happens, so the program need not pause for that.
    """

    def __init__(self, machine: Machine) -> None:
        super().__init__()
        self.machine = machine
        self.arranged: Machine | None = None
        self._depth, self._played = 0, False

    def append(self, raw: RawEvent, /) -> None:
        super().append(raw)
        kind = self.machine.program.sites[raw[0]].kind
        self._depth += (kind == "arranging") - (kind == "arranged")
        if self._depth or self._played or kind == "script":
            return
        if kind == "arranged":
            self.arranged = self.machine.copy()
        else:  # a `given` in the middle of the story is not how it began
            self._played = self.arranged is not None


def printed_runs(model: m.Model, examples: Sequence[m.Example]) -> PrintedRuns:
    shown: dict[str, ExampleRun] = {}
    faults: dict[str, Faults] = {}
    engine = None
    for batch, lowered in batches_of(model, examples, printed=True):
        if isinstance(lowered, Fault):
            faults |= {example.name: faults_in(example, lowered) for example in batch}
            continue
        engine = lowered
        for example in batch:
            machine, report = start_example(model, engine, example), Report()
            watch = machine.raw_events = _Watch(machine)
            follow_example(machine, example, report)
            if report.failed:
                faults[example.name] = report.diagnostics
            else:
                shown[example.name] = ExampleRun(example, machine, watch.arranged)
    if examples and not engine:
        engine = printed_runs(model, ()).engine
    return PrintedRuns(shown, faults, model, engine)


def set_up_table(model: m.Model, engine: Engine) -> SetUpTable | None:
    """Plays the set-up with random choices. None if it fails, or ends the game."""
    nouns, picks = model.nouns, Random(SEED)
    players = max(nouns.min_players, min(nouns.max_players, TYPICAL_PLAYERS + nouns.referee))
    machine = Machine(model, engine, players, SEED, "set up")
    try:
        machine.run()
        for _ in range(MAX_CHOICES):
            if not machine.waiting:
                break
            machine.choose(int(picks.random() * machine.option_count))  # only `random` is the same in every Python
    except RuleError:
        return None
    if machine.waiting or machine.read("over") or not machine.result:
        return None
    controllers = {one.id: machine.read("controller", one.number) - 1 for one in nouns.of_kind(k.CHARACTER)}
    return SetUpTable(view_of(machine, None), controllers)
