"""What the steps on dice do."""

from __future__ import annotations

from collections.abc import Callable

from ...ir.builder import differs, equal
from ...ir.layout import ASIDE, EVERYONE, FORCED_SYMBOL, KEPT, LOOSE, SPARE
from ...ir.program import Either, Load, Local, Value
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model.analysis import dice as which
from ...model.nouns import Die
from ..counters import traces
from ..flow import events
from ..queries import selections
from ..state import chance, dice
from ..state.arithmetic import arithmetic, random_below, stream
from ..state.containers import bit, controller
from ..state.frame import Frame, routine
from ..triggers import hooks


def _cast(f: Frame, die: Die, which_one: Value, actor: Value, site: Value, into: Load) -> None:
    """One roll, which an example or a record may have decided."""
    lay = f.layout
    with f.when(lay.forced_next < lay.forced.cell if f.told else 0):
        f.write(lay.forced_next, lay.forced_next + 1)
        shown = lay.forced[lay.forced_next] - (0 if die.shows == k.NUMBER else FORCED_SYMBOL)
        f.trap_if(equal(dice.has_face(f, die, which_one, shown), 0), "forced-die")
        f.write(into, shown - die.offset)
    with f.otherwise():
        drawn = random_below(f, stream(f, die.thing.id), die.sides)
        f.write(into, dice.on_side(f, die, which_one, chance.submit(f, site, actor, 0, drawn)))


def _site(f: Frame, die: Die) -> list[int]:
    return [chance.site(f, "roll", die)] if f.fed else []


@routine()
def _throw(f: Frame, actor: Value, site: Value = 0, *, name: str) -> None:
    die, last = f.nouns.dice[name], f.layout.stored(name)[actor]
    f.settle()
    _cast(f, die, f.nouns.ranges[die.kind].start, actor, site, last)
    if die in which.on_the_table(f.lowering.model):
        numbers, face = f.nouns.ranges[die.kind], f.local(last)
        with f.counting(numbers.start, numbers.stop) as one, f.when(differs(dice.standing(f)[one], SPARE)):
            f.write(dice.standing(f)[one], Either(face, LOOSE, ASIDE))
            f.write(dice.faces(f)[one], face)
            f.set(face, 0)
    if die.offset:
        f.write(last, last + die.offset)
    f.emit(f.lowering.site("rolled", f.span, None, (k.DIE, die.shows)), actor, die.thing.number, last)


def roll_one(f: Frame, call: m.Call, actor: Value, die: Value) -> None:
    """`roll die` and `reroll die`, of dice that are shared. The second takes all the dice of the last roll."""
    named = call.arguments[0]
    assert isinstance(named, m.Named)
    kind = f.nouns.dice[named.thing.id]
    if call.signature is p.REROLL and kind in which.on_the_table(f.lowering.model):
        numbers = f.nouns.ranges[kind.kind]
        again = f.new_list(len(numbers))
        with f.counting(numbers.start, numbers.stop) as one, f.when(equal(dice.standing(f)[one], LOOSE)):
            f.append(again, one)
        _throw_all(f, actor, again, *_site(f, kind), name=kind.thing.id, verb=p.REROLL_DICE)
        return
    with hooks.hooked(f, call.signature.name, actor, die):
        _throw(f, actor, *_site(f, kind), name=kind.thing.id)


def _put(f: Frame, die: Value, standing: int) -> None:
    """Takes a die off the table. Nobody sees what it showed."""
    f.write(dice.standing(f)[die], standing)
    f.write(dice.faces(f)[die], 0)
    f.write(dice.seen(f)[die], EVERYONE)


def _note_total(f: Frame, kind: Die, actor: Value) -> None:
    """Somebody's last roll of shared dice is what those came to."""
    if not kind.each:
        numbers, total = f.nouns.ranges[kind.kind], f.local(0)
        with f.counting(numbers.start, numbers.stop) as die:
            f.set(total, total + dice.meaning(f, kind, dice.faces(f)[die]))
        f.write(f.layout.stored(kind.thing.id)[actor], total)


@routine()
def _throw_all(f: Frame, actor: Value, some: Value, site: Value = 0, *, name: str, verb: k.Signature) -> None:
    kind, throws = f.nouns.dice[name], f.layout.cell("throws") if f.told else None
    f.settle()
    if throws is not None:  # so that the log can tell one throw from the next
        f.note(throws, throws + 1)
    with f.items(some) as die:
        _cast(f, kind, die, actor, site, dice.faces(f)[die])
        f.write(dice.standing(f)[die], LOOSE)
        if kind.hidden:
            f.write(dice.seen(f)[die], bit(f.layout.owner[die]))
        events.report(f, "dice", verb, actor, (kind.kind, k.NUMBER), die, 0 if throws is None else throws)
    _note_total(f, kind, actor)


def throw(f: Frame, call: m.Call, actor: Value, some: Value, aside: Value | None = None) -> None:
    """Rolls or rerolls a list of dice together, and takes those of the second list off the table."""
    assert call.arguments[0]
    kind = which.declared(f.nouns, call.arguments[0].type)
    point = p.ROLL if call.signature is p.ROLL_DICE else p.REROLL
    with f.when(Load(some) if aside is None else 1), hooks.hooked(f, point.name, actor, kind.thing.number):
        if aside is not None:
            with f.items(aside) as die:
                _put(f, die, ASIDE)
        _throw_all(f, actor, some, *_site(f, kind), name=kind.thing.id, verb=call.signature)


def handful(f: Frame, pick: m.Pick) -> tuple[Local, Local]:
    """The dice of a whole set that are to be rolled, and the others. Those that lie aside are among them."""
    numbers = f.nouns.ranges[pick.selection.kind]
    wanted = f.local(f.value(pick.count) if pick.count else 1 if pick.quantity == "one" else len(numbers))
    taken, left = f.new_list(len(numbers)), f.new_list(len(numbers))
    with f.counting(numbers.start, numbers.stop) as die:
        is_there = differs(dice.standing(f)[die], SPARE) & (f.layout.owner[die] <= f.layout.players)
        with f.when(is_there), f.when(selections.matches(f, die, pick.type, pick.selection)):
            with f.when(Load(taken) < wanted):
                f.append(taken, die)
            with f.otherwise():
                f.append(left, die)
    return taken, left


def under_a_cup(f: Frame, pick: m.Pick, chooser: Value) -> Callable[[], Value] | None:
    """Whether the chooser sees some of these dice in secret. Not to ask would then tell that they are all alike."""
    things = pick.selection
    if not which.is_die(things.kind) or not which.declared(f.nouns, things.kind).hidden:
        return None
    if which.is_only_die(things, f.nouns):
        return None

    def is_secret(die: Value) -> Value:
        return differs(dice.seen(f)[die], EVERYONE) & differs(dice.seen(f)[die] & bit(controller(f, chooser)), 0)

    return lambda: selections.exists(f, things, is_secret)


def _throw_one(f: Frame, call: m.Call, actor: Value, die: Value) -> None:
    some = f.new_list(1)
    with f.provided(differs(dice.standing(f)[die], KEPT) if call.signature is p.REROLL_DICE else 1):
        f.append(some, die)
    throw(f, call, actor, some)


def _report(f: Frame, call: m.Call, actor: Value, die: Value) -> None:
    events.report(f, "dice", call.signature, actor, (k.DICE,), die)


def _turn(f: Frame, call: m.Call, actor: Value, die: Value, face: Value) -> None:
    """A die cannot be turned to a number that it does not have."""
    given = next(one for one in call.arguments if one and which.is_die(one.type))
    kind = which.declared(f.nouns, given.type)
    is_possible = f.local(dice.has_face(f, kind, die, face) & dice.is_in_play(f, die))
    if f.needed:
        f.fail_unless(is_possible, call.span)
    else:  # only this step is left out
        with f.when(equal(is_possible, 0)):
            f.blame(call.span)
            f.report_failure("skipped", call.span, actor)
            f.fail_unless(0)
    traces.took_effect(f)
    f.write(dice.faces(f)[die], face - kind.offset)
    if kind.hidden and call.signature is p.SET_DIE:
        f.write(dice.seen(f)[die], dice.seen(f)[die] | bit(controller(f, actor)))
    _note_total(f, kind, actor)
    events.report(f, "dice", p.SET_DIE, actor, (k.DICE,), die)


def _shift(f: Frame, call: m.Call, actor: Value, amount: Value, die: Value) -> None:
    operator = "+" if call.signature is p.RAISE_DIE else "-"
    _turn(f, call, actor, die, arithmetic(f, operator, dice.shown_by(f, die), amount, call.span))


def _keep(f: Frame, call: m.Call, actor: Value, die: Value) -> None:
    with f.when(equal(dice.standing(f)[die], LOOSE)), hooks.hooked(f, call.signature.name, actor, die):
        f.write(dice.standing(f)[die], KEPT)
        _report(f, call, actor, die)


def _return(f: Frame, call: m.Call, actor: Value, die: Value) -> None:
    with hooks.hooked(f, call.signature.name, actor, die):
        _report(f, call, actor, die)
        _put(f, die, SPARE)
        for name, state in f.nouns.states.items():
            if call.arguments[0] and state.per == (call.arguments[0].type,):
                f.write(f.layout.stored(name)[die - f.nouns.ranges[state.per[0]].start], 0)


def _show(f: Frame, call: m.Call, actor: Value, die: Value) -> None:
    f.settle()
    viewers = EVERYONE if call.signature is p.REVEAL_DIE else bit(controller(f, actor))
    f.write(dice.seen(f)[die], dice.seen(f)[die] | viewers)
    _report(f, call, actor, die)


EFFECTS: dict[k.Signature, Callable[..., object]] = {
    **dict.fromkeys((p.ROLL, p.REROLL), roll_one),
    **dict.fromkeys((p.ROLL_DICE, p.REROLL_DICE), _throw_one),
    **dict.fromkeys((p.RAISE_DIE, p.LOWER_DIE), _shift),
    **dict.fromkeys((p.REVEAL_DIE, p.LOOK_AT_DIE), _show),
    p.SET_DIE: _turn,
    p.KEEP: _keep,
    p.RETURN_DIE: _return,
}
