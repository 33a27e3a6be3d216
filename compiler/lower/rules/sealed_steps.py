"""Steps for which everyone chooses, seeing nothing of the others' choices, before the step is taken for anyone.

Each chooser has an envelope: who they are, then what they chose, and last the list of a pick of several.
One who chose nothing has only their number there, made negative, since that is a secret too.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from ...ir.builder import differs, equal
from ...ir.program import Array, Load, Local, Value
from ...model import nodes as m
from ...model import queries as q
from ...model.analysis.seat_order import order_is_moot
from ..counters import traces
from ..flow import choices, early_exits
from ..queries import selections
from ..state.containers import contents
from ..state.frame import Frame
from . import picks


class _Envelopes:
    def __init__(self, f: Frame, step: m.Sealable, cells: int) -> None:
        subject = q.subject_of(step)
        assert isinstance(subject, m.Pick)
        self.f, self.size, self.chooser = f, cells + 1, subject.selection.variable
        most, site = selections.capacity(f, subject.selection), f.lowering.site("sealed", step.span, step)
        self.cells = f.layout.array(f"sealed {site}", range(most * self.size))
        f.lowering.envelopes.append((self.cells, self.size))
        # Where a bot may have to decide before all are opened, it must guess those too.
        self.unopened: Array | None = None
        if not f.told and not order_is_moot(f.lowering.model, step) and not _is_passing(step):
            self.unopened = f.layout.array(f"unopened {site}", range(most))
            f.lowering.envelopes.append((self.unopened, 1))
        f.settle()
        self.actors = selections.snapshot(f, subject.selection)

    def seal(self, envelope: Value, chosen: list[Value]) -> None:
        self.f.settle()
        for at, value in enumerate((self.f.values[self.chooser], *chosen), -1):
            self.f.note(Load(envelope + at), value)

    @contextmanager
    def opened(self, fill: Callable[[Value], None]) -> Iterator[Value]:
        """Has each chooser `fill` an envelope, and then goes through those that hold something.

        Both are given the address of what it holds. The step may be taken again meanwhile, so copies are opened.
        """
        f = self.f
        # A bot that imagines the rest of this step throws away the envelopes of the others, who then pick again.
        with f.block(repeats=True) as sealing:
            f.note(f.layout.unsealed, 0)
            with f.counting(0, Load(self.actors)) as index, f.when(equal(self.cells[index * self.size], 0)):
                self._fill(index, fill)
            f.leave_if(equal(f.layout.unsealed, 0), sealing)
        copies = f.space(self.cells.count)
        self._move(0, self.cells.count, copies)
        if self.unopened:
            with f.counting(0, Load(self.actors)) as index:
                f.note(self.unopened[index], Load(self.actors + index + 1))
        with f.counting(0, Load(self.actors)) as index:
            start = index * self.size
            if self.unopened:
                with f.when(differs(f.bots.thinker, 0) & equal(self.unopened[index], 0)):
                    self._fill(index, fill)
                    self._move(start, start + self.size, copies)
                f.note(self.unopened[index], 0)
            # Each one's choice is carried out, even if an earlier one has ended the turn.
            with f.when(Load(copies + start) > 0), early_exits.afresh(f), picks.skippable(f):
                f.values[self.chooser] = f.local(Load(copies + start))
                yield copies + start + 1

    def _fill(self, index: Value, fill: Callable[[Value], None]) -> None:
        f = self.f
        with picks.skippable(f):
            f.values[self.chooser] = f.local(Load(self.actors + index + 1))
            fill(index * self.size + (self.cells.base + 1))
        if not f.told:
            with f.when(equal(self.cells[index * self.size], 0)):
                f.note(self.cells[index * self.size], 0 - Load(self.actors + index + 1))

    def _move(self, start: Value, stop: Value, copies: Value) -> None:
        with self.f.counting(start, stop) as at:
            self.f.note(Load(copies + at), self.cells[at])
            self.f.note(self.cells[at], 0)


def _is_passing(step: m.Step) -> bool:
    return isinstance(step, m.Do) and step.call.signature.traits.at_once


def _variables(some: list[m.Pick]) -> list[m.Variable]:
    return [pick.selection.variable for pick in some]


def _read(f: Frame, own: list[m.Pick], address: Value) -> None:
    for at, pick in enumerate(own):
        _take_up(f, pick, f.local(Load(address + at)))


def _take_up(f: Frame, pick: m.Pick, chosen: Local) -> None:
    """To choose from a supply is to choose a pile: someone earlier may have taken that very card, or the last one."""
    f.values[pick.selection.variable] = chosen
    if supply := q.supply_of(f.nouns, pick.selection):
        lay, zone = f.layout, supply.numbers.start
        with f.when(differs(lay.where[chosen], zone)), f.block() as found:
            with contents(f, zone) as card, f.when(equal(lay.face[card], lay.face[chosen])):
                f.set(chosen, card)
                f.leave(found)
            f.leave(f.exit)


def action(f: Frame, step: m.Do | m.Assign, attempt: Callable[[], None], act: Callable[[], None]) -> None:
    """`attempt` takes the step in a dry run, to narrow the options, and `act` takes it for good."""
    own = q.picks_of(step)
    several = own[-1] if own and own[-1].quantity != "one" else None
    singles = _variables(own[:-1] if several else own)
    most = selections.capacity(f, several.selection) if several else -1

    def for_each_listed(address: Value, take: Callable[[], None]) -> None:
        assert several
        with f.items(address + len(singles)) as member:
            f.values[several.selection.variable] = member
            take()

    def seal(envelope: Value) -> None:
        latest = f.values[several.selection.variable] if several else 0
        with f.dry():
            if several:  # what is picked must be possible together
                for_each_listed(envelope, attempt)
                f.values[several.selection.variable] = latest
            attempt()
        envelopes.seal(envelope, [f.values[variable] for variable in singles])
        if several:
            f.append(envelope + len(singles), latest)

    def fill(envelope: Value) -> None:
        picks.make(f, step, [(pick, m.Ref(envelopes.chooser)) for pick in own], lambda: seal(envelope))

    def act_if_possible() -> None:
        assert several
        with picks.skippable(f):
            _take_up(f, several, f.local(f.values[several.selection.variable]))
            act()

    with f.using(needed=False, ahead=False):
        envelopes = _Envelopes(f, step, len(singles) + most + 1)
        with envelopes.opened(fill) as envelope:
            _read(f, own[: len(singles)], envelope)
            if several:
                for_each_listed(envelope, act_if_possible)
            else:
                act()


def choice(f: Frame, step: m.ChooseOne | m.May) -> None:
    """What an option starts by picking is sealed with it."""
    is_may = isinstance(step, m.May)
    options = dict(enumerate(((), step.head) if is_may else step.options))
    openings = q.openings(step)
    first_picks = {at: q.picks_of(steps[0]) if steps and steps[0] in openings else [] for at, steps in options.items()}
    first_picks = {at: own if any(pick.asks for pick in own) else [] for at, own in first_picks.items()}

    def take(option: int) -> None:
        steps = options[option]
        if steps and first_picks[option] and isinstance(first := steps[0], m.Do):
            steps = (replace(first, call=q.resolved(first.call)), *steps[1:])
        f.steps(steps, whole=True)

    def gather(offer: Callable[[Value], None]) -> None:
        if is_may:
            offer(1)
            offer(0)
        else:
            with f.counting(0, len(options)) as index:
                offer(index)

    def seal(envelope: Value, option: int) -> None:
        with f.dry(), f.using(needed=False):
            take(option)
        envelopes.seal(envelope, [option, *(f.values[variable] for variable in _variables(first_picks[option]))])

    def pick_for(envelope: Value, option: int) -> None:
        first = next(iter(options[option]), None)
        for variable in _variables(first_picks[option]):
            f.values.pop(variable, None)
            f.made.pop(variable, None)
        slots = [(pick, m.Ref(envelopes.chooser)) for pick in first_picks[option]]
        asking = replace(first, sealed=True) if isinstance(first, m.Do) else step
        picks.make(f, asking, slots, lambda: seal(envelope, option), first=False)

    def fill(envelope: Value) -> None:
        chooser, exit = f.values[envelopes.chooser], f.exit
        chosen = choices.choose(f, step, None, chooser, len(options), gather, lambda: f.leave(exit))
        for option in f.switch(chosen, {at: at for at in options}):
            pick_for(envelope, option)

    with f.using(needed=False, ahead=False):
        envelopes = _Envelopes(f, step, 1 + max(map(len, first_picks.values())))
        with envelopes.opened(fill) as envelope:
            for option in f.switch(f.local(Load(envelope)), {at: at for at in options}):
                _read(f, first_picks[option], envelope + 1)
                if isinstance(step, m.May):
                    take(option)
                    f.steps(step.then if option else step.orelse)
                else:
                    with traces.option(f, step.options[option][0]):
                        take(option)
