"""The state of lowering (`Lowering`), and of the one procedure that is being written (`Frame`)."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from functools import cached_property, partial, wraps
from itertools import count
from typing import Any

from ....dsl.diagnostic import Fault
from ....dsl.frozen import frozen_object, frozen_value
from ....dsl.source import NOWHERE, Span
from ....dsl.syntax.tree import MAX_CASES
from ...ir import high_level as h
from ...ir import program as p
from ...ir.builder import FRAME, Builder
from ...ir.layout import EVERYONE, MAX_STEPS, Layout
from ...ir.program import Local, Value
from ...model import nodes as m
from ...model.analysis.lasting_effects import LastingEffect, lasting_effects
from ...model.analysis.leaving_play import outlasts_play
from ...model.analysis.zone_abilities import origin_of
from ...model.kinds import Signature, Type
from ...model.nouns import Design
from .bot_cells import BotCells
from .counter_cells import CounterCells

EXAMPLE_HASTE = 16  # examples hit MAX_STEPS this much sooner, or an endless one would take a minute
MAX_LOOPS = 16  # inside one another
MAX_NESTING = 128  # of a procedure's branches and blocks, other than those of `else if`
MAX_INSTRUCTIONS = 1_000_000  # what follows a choice counts again, as far as it is looked ahead through
MAX_OWN_INSTRUCTIONS, MAX_LOCALS = 100_000, 900  # of one procedure, so that it fits a WebAssembly function
MAX_CALLS = 400  # inside one another: each costs that share of the stack, so no engine runs out of its own

_LEVELS_OF_CASE = 3  # its `else`, the test that what it names was chosen, and the block that passes over it

DONE, FAILED = 1, 0
ANY_TIME = "any time"  # the hook point of the offers that belong to no action


@frozen_object
class Hook:
    """An ability and where it comes from."""

    number: int  # of its site
    ability: m.Ability
    design: Design | None = None
    rule: m.Rule | None = None
    position: int = 0  # among its card's abilities
    during: str = ""  # the action that it is written in
    lasting: LastingEffect | None = None  # that it is a part of

    @property
    def outlasts_play(self) -> bool:
        return self.design is not None and outlasts_play(self.design, self.ability)

    @property
    def is_of_live_card(self) -> bool:
        return bool(self.design) and not isinstance(self.ability, m.Moment) and not origin_of(self.ability)


@frozen_value
class Recursion:
    """Expressions and steps nest inside nearly everything, and their own lowering uses nearly everything.

    So these are handed down from the top, and no module has to import one above it.
    """

    value: Callable[[Frame, m.Expr], Value]
    steps: Callable[..., None]
    sequence: Callable[[Frame, m.Block, Callable[[int], AbstractContextManager[None]]], None]


class Lowering:
    def __init__(self, model: m.Model, recursion: Recursion, *, told: bool, fed: bool, counted: bool) -> None:
        self.model, self.nouns, self.told, self.counted = model, model.nouns, told, counted
        self.recursion = recursion
        self.worked: frozenset[m.Node] = frozenset()  # the steps that report the terms of what they work out
        self.traced = False  # whether it marks the abilities and steps that take effect
        self.fed = fed or told  # whether the runtime can supply the outcomes of chance
        self.layout = Layout(model.nouns, told=told, fed=self.fed)
        self._only_last_left = False
        self.haste = 1  # how many times sooner than usual MAX_STEPS is reached
        self.sites: list[p.Site] = [p.Site("nowhere", NOWHERE)]
        self.procedures: dict[str, h.Procedure] = {}
        self.hooks: Mapping[tuple[str, str], list[Hook]] = {}
        self.points: set[str] = set()  # all that can be hooked, of what has been written so far
        self.watched: frozenset[str] = frozenset()  # the actions that something asks `during` of
        self.lasting = lasting_effects(model)
        self.periods: frozenset[str] = frozenset()  # the actions that something lasts for
        self.streams: dict[str, p.Array] = {}
        self.entry_numbers = count(1)
        self.size = 0
        self.envelopes: list[tuple[p.Array, int]] = []  # each sealed step's picks, and the cells for one player
        self.recipes: list[object] = []  # by which bots guess kept values
        self.call_cells = self.layout.stack.count // MAX_CALLS + 1
        self.stack_end = self.layout.stack.base + self.layout.stack.count
        self.bounds: dict[str, int] = {}  # of defined values
        self.entries: list[str] = []
        self._names: dict[object, str] = {}
        self._waiting: deque[Callable[[], None]] = deque()
        self._last: deque[Callable[[], None]] = deque()

    @cached_property
    def bot_cells(self) -> BotCells:
        return BotCells(self.layout)

    @cached_property
    def counters(self) -> CounterCells:
        return CounterCells(self.model, self.layout)

    @cached_property
    def has_parting_hooks(self) -> bool:
        return any(hook.outlasts_play for hooks in self.hooks.values() for hook in hooks)

    def is_hooked(self, name: str) -> bool:
        return any(point == name for point, _ in self.hooks)

    def site(
        self, kind: str, span: Span, about: object = None, types: tuple[Type, ...] = (), secrets: tuple[int, ...] = ()
    ) -> int:
        self.sites.append(p.Site(kind, span, about, types, secrets))
        return len(self.sites) - 1

    def questions(self) -> dict[int, p.Question]:
        """Every question, by its site. Only a procedure that is written `last` can ask, when all are known."""
        assert self._only_last_left
        return {at: site.about for at, site in enumerate(self.sites) if isinstance(site.about, p.Question)}

    def entry(self, name: str, parameters: int, write: Callable[..., object]) -> None:
        self.entries.append(self.procedure(name, name, parameters, write))

    def procedure(
        self,
        key: object,
        title: str,
        parameters: int,
        write: Callable[..., object],
        *,
        pure: bool = False,
        last: bool = False,
    ) -> str:
        """The name of a procedure, which is written once, later. One that comes `last` sees the whole of the rules."""
        if key not in self._names:
            name = self._names[key] = title if key == title else f"{title} {len(self._names)}"
            (self._last if last else self._waiting).append(lambda: self._write(name, parameters, pure, write))
        return self._names[key]

    def _write(self, name: str, parameters: int, pure: bool, write: Callable[..., object]) -> None:
        f = Frame(self, parameters + 1)
        try:
            write(f, *map(Local, range(1, parameters + 1)))
        except RecursionError:
            raise Fault("too-complex", f.span) from None
        body, f.code = tuple(f.code), []
        if f.most_offset or (not pure and any(isinstance(part, p.Call) for part in h.every(body))):
            f.trap_if(FRAME + f.most_offset > self.stack_end, "too-deep")
        self.procedures[name] = h.Procedure(name, parameters + 1, f.most_locals, body, pure, tuple(f.code))

    def finish(self) -> None:
        while waiting := self._waiting or self._last:
            self._only_last_left = waiting is self._last
            waiting.popleft()()


def routine(*, pure: bool = False, last: bool = False) -> Callable[[Callable[..., None]], Callable[..., Local]]:
    """Makes a function that writes code into one that calls that code, as a procedure.

    Positional arguments are the procedure's. Keyword arguments are known now, and each set has its own procedure.
    """

    def decorate(write: Callable[..., None]) -> Callable[..., Local]:
        @wraps(write)
        def call(f: Frame, *arguments: Value, **fixed: Any) -> Local:
            named = (value.name if isinstance(value, Signature) else value for value in fixed.values())
            title = " ".join([write.__name__, *(value for value in named if isinstance(value, str))])
            key = write, *fixed.values()
            name = f.lowering.procedure(key, title, len(arguments), partial(write, **fixed), pure=pure, last=last)
            result = f.local()
            f.add(p.Call(result, name, (f.next_frame(), *arguments)))
            if f.when_over and not pure:
                f.leave_if(f.layout.over, f.when_over)
            return result

        return call

    return decorate


class _Using:
    """Changes attributes for the length of a block. It is entered too often to be a generator."""

    def __init__(self, attributes: dict[str, Any], changes: dict[str, Any]) -> None:
        self.attributes, self.changes = attributes, changes

    def __enter__(self) -> None:
        self.before = {name: self.attributes[name] for name in self.changes}
        self.attributes.update(self.changes)

    def __exit__(self, error: object, *_: object) -> None:
        if not error:  # or the fault would lose its place
            self.attributes.update(self.before)


class Frame(Builder):
    def __init__(self, lowering: Lowering, parameters: int) -> None:
        super().__init__(parameters)
        self.lowering, self.layout, self.nouns = lowering, lowering.layout, lowering.nouns
        self.told, self.fed, self.counted = lowering.told, lowering.fed, lowering.counted
        self.you: Value = 1
        self.doer: Value | None = None  # who takes the present step, if not `you`
        self.this: Value = 0
        self.nobody: Value = 0  # whether a step that names no player is nobody's, and not yours
        self.record: Value = 0  # of the lasting effect that is being applied
        self.values: dict[m.Variable, Value] = {}
        self.recalled: dict[int, Value] = {}  # by slot, who knows each secret that comes from that record instead
        self.made: dict[m.Variable, Local] = {}  # whether the step that names a variable was taken
        self.listed: tuple[Value, ...] = ()  # the cards whose faces tell nothing, since all cards are gone through
        self.doubtful: set[m.Variable] = set()  # may be nothing
        self.offers: tuple[m.Step | None, str] = None, ""  # the step that takes this action's offers
        self.span = NOWHERE
        self.step: m.Step | None = None  # the innermost one that is being written
        self.exit = 0  # the label that a failure leaves
        self.body = self.loop = 0  # the labels that leave the present action or ability, and the present loop
        self.needed = False  # whether failing this step fails the attempt around it
        self.whole = False  # whether all the steps inside a needed step are needed too
        self.ahead = False  # whether a later step is needed
        self.pass_over: Callable[[], None] | None = None  # has a dry run go on after the present step
        self.is_unknown = False  # whether a dry run does so if it cannot know how this step comes out
        self.at_leisure = False  # whether abilities may be used "at any time" here: nothing chosen is under way
        self.picking = False  # whether the step has picks, so that failing it only narrows those
        self.chooser: Value | None = None  # the seat whose options are being gathered, by what it has seen
        self.judging: tuple[m.Variable | m.Offer, Value] | None = None  # what is being tested, and for which seat
        self.when_over = 0  # in an example, the label that the end of the game leaves
        self.cases = 0  # how many `else` blocks this is inside
        self.arranging = False  # whether it is written under an example's `given`
        self._loops = self._own = self._last_fail = 0
        self._entries: list[int] = []  # the position of each entry of the present region

    @property
    def bots(self) -> BotCells:
        return self.lowering.bot_cells

    @property
    def counters(self) -> CounterCells:
        return self.lowering.counters

    def value(self, expr: m.Expr) -> Value:
        """Writes whatever the expression needs, and gives its value. Hold it if it must outlast a store."""
        return self.lowering.recursion.value(self, expr)

    def steps(self, steps: m.Block, *, whole: bool = False, accepted: Local | None = None) -> None:
        self.lowering.recursion.steps(self, steps, whole=whole, accepted=accepted)

    def enter(self, entry: str, *arguments: Value) -> Local:
        """Calls an entry point as the runtime would: a pause in there comes back here."""
        result = self.local()
        self.add(p.Call(result, entry, (self.layout.stack.base, *arguments)))
        return result

    def tell(self, cell: p.Load, value: Value) -> None:
        """Stores what only a prompt, a log or an explanation reads. An untold program leaves it out."""
        if self.told:
            self.note(cell, value)

    def next_frame(self) -> Value:
        return FRAME + (self.offset + self.lowering.call_cells)

    def add(self, instruction: object) -> None:
        self._own += 1
        self._grow(1)
        if isinstance(instruction, h.Entry):
            self._entries.append(self._own)
        elif isinstance(instruction, h.Fail):
            self._last_fail = self._own
        super().add(instruction)

    def _grow(self, instructions: int) -> None:
        self.lowering.size += instructions
        if self.lowering.size > MAX_INSTRUCTIONS or self._own > MAX_OWN_INSTRUCTIONS or self.live > MAX_LOCALS:
            raise Fault("too-complex", self.span)

    def check_depth(self) -> None:
        if self.depth > MAX_NESTING + _LEVELS_OF_CASE * min(self.cases, MAX_CASES):
            raise Fault("too-complex", self.span)

    @contextmanager
    def block(self, *, repeats: bool = False) -> Iterator[int]:
        self._loops += repeats
        if self._loops > MAX_LOOPS:
            raise Fault("too-complex", self.span)
        with super().block(repeats=repeats) as label:
            yield label
        self._loops -= repeats

    def using(self, **changes: Any) -> _Using:
        return _Using(vars(self), changes)

    @contextmanager
    def attempt(self) -> Iterator[int]:
        """A block that a failure leaves. Its choices look ahead to its end, or further if more is needed later."""
        joins = self.needed or self.ahead
        with self.using() if joins else self.using(_entries=[], _last_fail=0):
            with self.nested(lambda body: body if joins else (h.Region(body),)), self.block() as label:
                yield label
            if not joins:
                self._grow(sum(max(0, self._last_fail - entry) for entry in self._entries))

    def meet_the_unknown(self) -> None:
        """A dry run passes over the present step if something after it could still fail, and otherwise ends."""
        if self.pass_over and self.is_unknown:
            with self.dry():
                self.pass_over()
        else:
            self.settle()

    def fail(self, span: Span | None = None) -> None:
        """With no span, the rule which broke first keeps the blame."""
        if span:
            self.blame(span)
        self.report_failure("stopped", span or self.span, self.you if self.doer is None else self.doer)
        self.add(h.Fail(self.exit))

    def report_failure(self, kind: str, span: Span, actor: Value) -> None:
        """A step of a hidden card's ability is told only to those who can see the card."""
        if self.told:
            lay, card = self.layout, self.this
            with self.real():
                seats = self.local(EVERYONE)
                if isinstance(card, Local):
                    with self.when(card):
                        self.set(seats, lay.seen[card] & lay.tellers[lay.where[card]])
                self.emit(self.lowering.site(kind, span), actor, seats)

    def blame(self, span: Span) -> None:
        self.tell(self.layout.failed_at, self.lowering.site("requirement", span))

    def fail_unless(self, test: Value, span: Span | None = None) -> None:
        """With no span it only passes on a failure that has been reported."""
        if test != 1:
            with self.when(p.op("==", test, 0)):
                if span:
                    self.fail(span)
                else:
                    self.add(h.Fail(self.exit))

    def trap_if(self, test: Value, error: str, span: Span | None = None) -> None:
        with self.when(test):
            self.note(self.layout.error, p.ERRORS.index(error))
            if span and span is not NOWHERE:
                self.note(self.layout.at, self.lowering.site("step", span))
            self.add(p.Trap())

    def tick(self, steps: int, *, bounded: bool = False) -> None:
        """Counts work towards MAX_STEPS.

        `bounded` work checks the limit only in a loop, since it cannot go on for ever.
        """
        with self.scope():
            total = self.local(self.layout.steps + steps * (1 if bounded else self.lowering.haste))
            self.note(self.layout.steps, total)
            if self._loops or not bounded:
                self.trap_if(total > MAX_STEPS, "endless", self.span)

    def emit(self, site: int, actor: Value, *values: Value) -> None:
        """Reports an event, with its cause, how deep in actions it happened, and whether its step is nobody's."""
        if self.told:
            lay = self.layout
            self.add(p.Emit(site, (actor, lay.cause, lay.depth, lay.cell("nobody acts"), *values)))
