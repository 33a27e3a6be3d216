"""Who could have worked out a value, and who knows each value that is kept while somebody decides.

A kept value is a variable, or one holder's secret state. The seats that know it are those that were told, and those
that have by now seen all that it was worked out from.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache

from ....dsl.frozen import frozen_value
from ...ir.builder import differs, equal
from ...ir.layout import CARDS, EVERYONE, GUESSED, LEARNING, OWNERS, SHUFFLED, TOLD
from ...ir.program import Array, Copy, Either, Load, Local, Value
from ...model import kinds as k
from ...model import nodes as m
from ...secrecy.survey import survey
from .frame import Frame, routine


@frozen_value
class Slot:
    number: int
    state: str = ""
    index: int = 0  # of that state's cell

    @property
    def name(self) -> str:
        return f"secret {self.state} {self.index}" if self.state else f"secret {self.number}"


@lru_cache(maxsize=16)
def slots(model: m.Model) -> Mapping[m.Variable | tuple[str, int], Slot]:
    found, nouns = survey(model), model.nouns
    kept: dict[m.Variable | tuple[str, int], Slot] = {}
    for variable in (*found.picked, *found.worked_out):
        kept[variable] = Slot(len(kept))
    for name, state in nouns.states.items():
        for index in range(len(nouns.ranges[state.per[0]]) if state.per else 1) if state.seen != "everyone" else ():
            kept[name, index] = Slot(len(kept), name, index)
    return kept


def cells(f: Frame, slot: Slot) -> Array:
    size = CARDS + len(f.nouns.ranges[k.CARD]) + 2
    return f.layout.array(slot.name, range(size), fill=lambda at: EVERYONE if at == TOLD else 0)


def guesses(f: Frame) -> Array:
    return f.layout.scratch("guesses", len(slots(f.lowering.model)))


def _cell(f: Frame, name: str) -> Load:
    return f.layout.scratch(name, 1).cell


def _cards_read(f: Frame) -> int:
    return f.layout.scratch("cards read", len(f.nouns.ranges[k.CARD]) + 2).base


def are_followed(f: Frame) -> bool:
    found = survey(f.lowering.model)
    return bool(slots(f.lowering.model)) or (f.told and found.table.hides)


def read(f: Frame, seats: Value, card: Value | None = None) -> None:
    """Notes that something has been read which only these seats know."""
    _judged_only_by(f, seats if card is None else f.layout.seen[card])
    if not are_followed(f):
        return
    f.note(_cell(f, "witnesses"), _cell(f, "witnesses") & seats)
    if slots(f.lowering.model):
        with f.when(_cell(f, "keeping") & differs(seats, EVERYONE)):
            if card is None:
                f.note(_cell(f, "learning"), _cell(f, "learning") & seats)
            else:
                _list_card(f, card)


def judge(f: Frame) -> Load | None:
    """The cell with the seat for which an option is being tested. It turns 0 at the first thing that seat has not seen.

    Until then nothing secret has been read, so leaving such an option out tells nothing.
    """
    return _cell(f, "judge") if survey(f.lowering.model).judged else None


def _judged_only_by(f: Frame, seats: Value) -> None:
    # A step's own code has no need of this outside its tests. A value's code may be called from one.
    if (cell := judge(f)) is not None and (f.judging or not f.step):
        with f.real():
            f.note(cell, cell & seats)


@contextmanager
def judging(f: Frame, choice: m.Variable | m.Offer, seat: Value | None) -> Iterator[None]:
    """Around the finding of what a seat may choose. The tests of each option go inside `verdict`."""
    if seat is None or choice not in survey(f.lowering.model).judged:
        yield
        return
    f.note(_cell(f, "judge"), seat)
    with f.using(judging=(choice, f.held(seat))):
        yield
    f.note(_cell(f, "judge"), 0)


def is_judged(f: Frame, choice: m.Variable | m.Offer) -> bool:
    return f.judging is not None and f.judging[0] is choice


@contextmanager
def verdict(f: Frame, fits: Callable[[], Value]) -> Iterator[None]:
    """Around what is done with an option, if the seat can tell that it fits."""
    assert f.judging
    cell = _cell(f, "judge")
    with f.when(cell):  # or what all the options have in common was unseen
        found = f.local(fits())
        with f.when(found | equal(cell, 0)):  # most things plainly do not fit, and so cost no more than their tests
            with f.when(cell):
                f.note(cell, 0)
                yield
            with f.otherwise(), f.dry():
                f.note(f.layout.settled, 0)
            f.note(cell, f.judging[1])


@routine(pure=True)
def _list_card(f: Frame, card: Value) -> None:
    with f.items(_cards_read(f)) as other:
        f.give_if(equal(other, card), 0)
    f.append(_cards_read(f), card)


@contextmanager
def watching(f: Frame) -> Iterator[Local]:
    """Afterwards, the local has the seats that know all that was read meanwhile."""
    seats, cell = f.local(EVERYONE), _cell(f, "witnesses")
    before = f.local(cell)
    f.note(cell, EVERYONE)
    yield seats
    f.set(seats, cell)
    f.note(cell, before & seats)


@contextmanager
def working_out(f: Frame) -> Iterator[Local]:
    """The same around a value that is then given to `keep`."""
    for cell, value in ((_cell(f, "keeping"), 1), (_cell(f, "learning"), EVERYONE), (Load(_cards_read(f)), 0)):
        f.note(cell, value)
    with watching(f) as seats:
        yield seats
    f.note(_cell(f, "keeping"), 0)


def keep(f: Frame, slot: Slot, told: Value, *, is_worked_out: bool) -> None:
    own = cells(f, slot)
    for at, value in ((TOLD, told), (LEARNING, 0), (GUESSED, 0), (SHUFFLED, 0), (CARDS, 0)):
        f.write(own[at], value)
    if is_worked_out:
        with f.real():
            f.note(own[LEARNING], _cell(f, "learning"))
            f.add(Copy(own.base + CARDS, _cards_read(f), Load(_cards_read(f)) + 1))


def tell(f: Frame, slot: Slot, seats: Value) -> None:
    told = f.recalled.get(slot.number, cells(f, slot)[TOLD])
    assert isinstance(told, Load)
    with f.real():
        f.note(told, told | seats)


def knowers(f: Frame, slot: Slot) -> Local:
    return f.local(f.recalled[slot.number]) if slot.number in f.recalled else _knowers(f, cells(f, slot).base)


@routine(pure=True)
def _knowers(f: Frame, address: Value) -> None:
    lay, seats = f.layout, f.local(Load(address + LEARNING))
    with f.items(address + CARDS) as card:
        f.set(seats, seats & lay.seen[card] & lay.tellers[lay.where[card]])
    f.give(seats | Load(address + TOLD))


def before_shuffle(f: Frame, zone: Value) -> None:
    """Whoever sees one of these cards later cannot tell that it is the one that a value came from."""
    _lose_track(f, lambda card: equal(f.layout.where[card], zone), 0)


def before_move(f: Frame, card: Value, zone: Value) -> None:
    """Once a card has entered a hand, only its holder can tell that it is the one that a value came from."""
    lay = f.layout
    enters_hand = equal(lay.visibility[zone], OWNERS) & differs(lay.where[card], zone)
    _lose_track(f, lambda one: equal(one, card) & enters_hand, lay.tellers[zone])


def _lose_track(f: Frame, is_lost: Callable[[Value], Value], following: Value) -> None:
    model = f.lowering.model
    for slot in (slot for kept, slot in slots(model).items() if slot.state or kept in survey(model).worked_out):
        own = cells(f, slot)
        with f.real(), f.items(own.base + CARDS) as card, f.when(is_lost(card)):
            tell(f, slot, knowers(f, slot))
            f.note(own[LEARNING], own[LEARNING] & following)
            f.note(own[SHUFFLED], 1)


def consult(f: Frame, slot: Slot, *, settles: bool = True, is_said: bool = False) -> None:
    """Reads a kept value. Like an unseen card's face, it ends the dry run of a chooser who does not know it."""
    lay, own, seats = f.layout, cells(f, slot), knowers(f, slot)
    if not is_said:
        _judged_only_by(f, seats)
    if settles:
        with f.dry(), f.when(equal(seats & lay.prober, 0)):
            f.note(lay.settled, 1)
        if f.told:
            with f.real(), f.when(lay.prober), f.when(equal(seats & lay.prober, 0)):
                f.note(lay.settled, 1)
    f.note(_cell(f, "witnesses"), _cell(f, "witnesses") & seats)
    with f.when(_cell(f, "keeping") & differs(seats, EVERYONE)):
        if slot.number in f.recalled:
            f.note(_cell(f, "learning"), _cell(f, "learning") & seats)
            return
        f.note(_cell(f, "learning"), _cell(f, "learning") & (own[LEARNING] | seats))
        with f.items(own.base + CARDS) as card:
            _list_card(f, card)


def value_of(f: Frame, variable: m.Variable) -> Value:
    """While a bot thinks, one that it does not know has its guess for a value."""
    model = f.lowering.model
    if not (slot := slots(model).get(variable)):
        return f.values[variable]
    is_picked = variable in survey(model).picked
    is_said = is_picked or variable in survey(model).said
    consult(f, slot, settles=not is_picked and not k.fits(variable.type, k.CARD), is_said=is_said)
    if f.told or slot.number in f.recalled:
        return f.values[variable]
    return Either(cells(f, slot)[GUESSED], guesses(f)[slot.number], f.values[variable])


def slot_at(f: Frame, state: str, cell: Load) -> Iterator[Slot]:
    """Gives each slot of a secret state, inside the branch that runs when the cell is that slot's."""
    own = {one.index: one for one in slots(f.lowering.model).values() if one.state == state}
    return f.switch(f.local(cell.address - f.layout.stored(state).base), own) if own else iter(())
