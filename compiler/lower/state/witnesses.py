"""Who could have worked out a value, and who knows each value that is kept while somebody decides.

A kept value is a variable, or one holder's secret state. The seats that know it are those that were told, and those
that have by now seen all that it was worked out from.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from functools import lru_cache

from ....dsl.frozen import frozen_value
from ...ir.builder import among, differs, equal
from ...ir.layout import CARDS, EVERYONE, GUESSED, LEARNING, OWNERS, SHUFFLED, TOLD
from ...ir.program import Array, Copy, Either, Load, Local, Value
from ...model import kinds as k
from ...model import nodes as m
from ...model import queries as q
from ...model.analysis.lasting_effects import outer_variables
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


@lru_cache(maxsize=16)
def _card_names(model: m.Model) -> Mapping[m.Variable, int]:
    """A number for each variable by which a kept value may speak of some cards of a hand, and not of the others."""
    kept, values = slots(model), list[m.Expr | None]()
    states = {slot.state for slot in kept.values() if slot.state}
    has_hands = any(zone.seen == "owner" for zone in model.nouns.zones.values())
    for node in m.walk(q.everything(model)) if kept and has_hands else ():
        if isinstance(node, m.Let | m.Assign):
            is_kept = node.variable in kept if isinstance(node, m.Let) else node.target.signature.name in states
            values += [node.value] if is_kept else []
        elif isinstance(node, m.Do) and node.call.signature.origin == "defined":
            handed = zip(model.definitions[node.call.signature.name].variables, node.call.arguments, strict=True)
            values += (value for parameter, value in handed if parameter in kept)
    named = dict.fromkeys(one for value in values for one in outer_variables(value))
    cards = (one for one in named if k.member_kind(one.type).within(k.CARD) and not k.fits(one.type, k.ZONE))
    return {variable: number for number, variable in enumerate(cards, 1)}


def cells(f: Frame, slot: Slot) -> Array:
    count = len(f.nouns.ranges[k.CARD])
    size = CARDS + count + 2 + (count if _card_names(f.lowering.model) else 0)
    return f.layout.array(slot.name, range(size), fill=lambda at: EVERYONE if at == TOLD else 0)


def guesses(f: Frame) -> Array:
    return f.layout.scratch("guesses", len(slots(f.lowering.model)))


def _cell(f: Frame, name: str) -> Load:
    return f.layout.scratch(name, 1).cell


def _cards_read(f: Frame) -> int:
    return f.layout.scratch("cards read", len(f.nouns.ranges[k.CARD]) + 2).base


def _named_as(f: Frame, slot: Slot | None, card: Value) -> Load:
    """The variable by which a value spoke of a card, until a step shows which card that is.

    With no slot, it is of the value that is being worked out.
    """
    cards = f.nouns.ranges[k.CARD]
    if slot is None:
        return f.layout.scratch("named as", cards)[card]
    return cells(f, slot)[card + (CARDS + len(cards) + 2 - cards.start)]


@contextmanager
def _cards_of(f: Frame, variable: m.Variable) -> Iterator[Value]:
    held = f.values[variable]
    each = f.items(held) if isinstance(variable.type, k.Many) else nullcontext(held)
    with each as card, f.when(among(card, f.nouns.ranges[k.CARD])):
        yield card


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
def working_out(f: Frame, *values: m.Expr) -> Iterator[Local]:
    """The same around values that are then given to `keep`."""
    if names := _card_names(f.lowering.model):
        cards = f.nouns.ranges[k.CARD]
        with f.real():
            with f.counting(cards.start, cards.stop) as card:
                f.note(_named_as(f, None, card), 0)
            for variable in (one for one in outer_variables(values) if one in names and one in f.values):
                with _cards_of(f, variable) as card:
                    f.note(_named_as(f, None, card), names[variable])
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
            if _card_names(f.lowering.model):
                with f.items(own.base + CARDS) as card:
                    f.note(_named_as(f, slot, card), _named_as(f, None, card))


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


def point_at(f: Frame, variable: m.Variable) -> None:
    """A step is taken with the cards of a variable, so everyone can tell that they are those that it spoke of."""
    if (number := _card_names(f.lowering.model).get(variable)) and variable in f.values:
        with f.real(), _cards_of(f, variable) as card:
            for slot in _worked_out(f):
                with f.when(equal(_named_as(f, slot, card), number)):
                    f.note(_named_as(f, slot, card), 0)


def before_shuffle(f: Frame, zone: Value) -> None:
    """Whoever sees one of these cards later cannot tell that it is the one that a value came from."""
    for slot in _worked_out(f):
        with f.real(), f.items(cells(f, slot).base + CARDS) as card, f.when(equal(f.layout.where[card], zone)):
            _lose_track(f, slot, 0)


def before_move(f: Frame, card: Value, zone: Value) -> None:
    """Only its holder can tell which cards of a hand a value came from.

    The others still can if it came from all of them and none has entered since, or if a step points at them.
    """
    lay = f.layout
    old, moves = lay.where[card], differs(lay.where[card], zone)
    for slot in _worked_out(f):
        own = cells(f, slot)
        with f.real(), f.items(own.base + CARDS) as source:
            name = _named_as(f, slot, source) if _card_names(f.lowering.model) else 0
            is_mixed = equal(source, card) | (equal(lay.where[source], zone) & equal(name, 0))
            with f.when(moves & equal(lay.visibility[zone], OWNERS) & is_mixed):
                _lose_track(f, slot, lay.tellers[zone])
            with f.when(moves & equal(lay.visibility[old], OWNERS) & equal(lay.where[source], old) & differs(name, 0)):
                f.note(own[SHUFFLED], 1)  # or a bot's guess would depend on whether this is the one
                with f.when(equal(source, card)):
                    _lose_track(f, slot, lay.tellers[old])


def _worked_out(f: Frame) -> list[Slot]:
    model = f.lowering.model
    return [slot for kept, slot in slots(model).items() if slot.state or kept in survey(model).worked_out]


def _lose_track(f: Frame, slot: Slot, following: Value) -> None:
    own = cells(f, slot)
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
            if _card_names(f.lowering.model):
                with f.when(_named_as(f, slot, card)):
                    f.note(_named_as(f, None, card), _named_as(f, slot, card))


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
