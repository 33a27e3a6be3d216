"""The dice on the table: what each shows, who has seen that, and whether it is in play."""

from __future__ import annotations

from ...ir.builder import equal
from ...ir.layout import EVERYONE, KEPT, LOOSE, SPARE
from ...ir.program import Array, Either, Load, Local, Value
from ...model import kinds as k
from ...model.analysis import dice
from ...model.nouns import Die
from . import witnesses
from .arithmetic import random_below
from .containers import bit, contains
from .frame import Frame, routine


def faces(f: Frame) -> Array:
    """0 for a die that has not been rolled, and otherwise what it shows less its set's `offset`."""
    return f.layout.array("dice faces", f.nouns.ranges[k.DICE])


def seen(f: Frame) -> Array:
    return f.layout.array("dice seen", f.nouns.ranges[k.DICE], fill=lambda _: EVERYONE)


def standing(f: Frame) -> Array:
    in_a_cup = {number for die in f.nouns.dice.values() if die.cup for number in f.nouns.ranges[die.kind]}
    return f.layout.array("dice standing", f.nouns.ranges[k.DICE], fill=lambda die: SPARE if die in in_a_cup else LOOSE)


def _sort(f: Frame, die: Value) -> Value:
    """Which of its set's sorts a die is of, from 0."""
    found: dict[int, int] = {}
    for kind in (one for one in f.nouns.dice.values() if len(one.sorts) > 1):
        found |= {number: kind.sorts.index(kind.sort_at(at)) for at, number in enumerate(f.nouns.ranges[kind.kind])}
    return f.layout.table("dice sorts", f.nouns.ranges[k.DICE], lambda die: found.get(die, 0))[die] if found else 0


def on_side(f: Frame, kind: Die, die: Value, side: Value) -> Value:
    """The face on a side, counted from 0, as a match keeps it."""
    if not kind.sorts:
        return side + 1
    every = [face - kind.offset for sort in kind.sorts for face in sort.faces]
    sides = f.layout.table(f"sides of {kind.thing.id}", range(len(every)), every.__getitem__)
    return sides[side + _sort(f, die) * kind.sides]


def at_random(f: Frame, kind: Die, die: Value, stream: Value) -> Value:
    return on_side(f, kind, die, random_below(f, stream, kind.sides))


def has_face(f: Frame, kind: Die, die: Value, shown: Value) -> Value:
    if not kind.sorts:
        return (shown >= 1) & (shown <= kind.sides)
    found = f.local(0)
    with f.counting(0, kind.sides) as side:
        f.set(found, found | equal(on_side(f, kind, die, side) + kind.offset, shown))
    return found


def meaning(f: Frame, kind: Die, face: Value) -> Value:
    """The number or the tag that a kept face stands for."""
    return Either(face, face + kind.offset, 0) if kind.offset else face


def shown_by(f: Frame, die: Value) -> Value:
    face, nouns = face_of(f, die), f.nouns
    offsets = {number: one.offset for one in nouns.dice.values() if one.offset for number in nouns.ranges[one.kind]}
    if not offsets:
        return face
    table = f.layout.table("dice offsets", nouns.ranges[k.DICE], lambda die: offsets.get(die, 0))
    return Either(face, face + table[die], 0)


def lay_out(f: Frame) -> None:
    """Makes the arrays now, since the bots copy only those that there are when they are written."""
    if dice.on_the_table(f.lowering.model):
        for array in (faces, seen, standing):
            array(f)


def is_in_play(f: Frame, die: Value) -> Value:
    return (standing(f)[die] <= KEPT) & (f.layout.owner[die] <= f.layout.players)


def face_of(f: Frame, die: Value) -> Value:
    """If the chooser cannot see it, this ends a dry run, whose result would give the secret away."""
    lay = f.layout
    if any(one.hidden for one in f.nouns.dice.values()):
        with f.dry(), f.when(equal(seen(f)[die] & lay.prober, 0)):
            f.note(lay.settled, 1)
        if f.told:
            with f.real(), f.when(lay.prober), f.when(equal(seen(f)[die] & lay.prober, 0)):
                f.note(lay.settled, 1)
        witnesses.read(f, seen(f)[die])
    return faces(f)[die]


def _shown(f: Frame, some: Value) -> Local:
    """The list of the numbers that a list of dice show."""
    numbers = f.new_list(len(f.nouns.ranges[k.DICE]))
    with f.items(some) as die:
        face = f.local(face_of(f, die))
        with f.when(face):
            f.append(numbers, face)
    return numbers


@routine(pure=True)
def most_alike(f: Frame, some: Value) -> None:
    numbers, most = _shown(f, some), f.local(0)
    with f.items(numbers) as face:
        alike = f.local(0)
        with f.items(numbers) as other:
            f.set(alike, alike + equal(other, face))
        f.set(most, Either(alike > most, alike, most))
    f.give(most)


@routine(pure=True)
def longest_run(f: Frame, some: Value) -> None:
    numbers, longest = _shown(f, some), f.local(0)
    with f.items(numbers) as face:
        length = f.local(1)
        with f.block(repeats=True) as run:
            f.leave_if(equal(contains(f, numbers, face + length), 0), run)
            f.set(length, length + 1)
        f.set(longest, Either(length > longest, length, longest))
    f.give(longest)


@routine(pure=True)
def different_faces(f: Frame, some: Value) -> None:
    numbers, different = _shown(f, some), f.new_list(len(f.nouns.ranges[k.DICE]))
    with f.items(numbers) as face, f.when(equal(contains(f, different, face), 0)):
        f.append(different, face)
    f.give(Load(different))


def look(f: Frame, die: Value, player: Value) -> Value:
    """A number that is the same for two dice of a kind just when the player sees no difference between them."""
    face = Either(seen(f)[die] & bit(player), faces(f)[die] + 1, 0)
    face += _sort(f, die) << 24
    return f.local(face + (standing(f)[die] << 8) + (f.layout.owner[die] << 12) + (seen(f)[die] << 16))


def guess(f: Frame, player: Value, stream: Value) -> None:
    """Rolls again the dice that a player has not seen."""
    for kind in (one for one in dice.on_the_table(f.lowering.model) if one.hidden):
        numbers = f.nouns.ranges[kind.kind]
        with f.counting(numbers.start, numbers.stop) as die, f.when(equal(seen(f)[die] & bit(player), 0)):
            f.note(faces(f)[die], at_random(f, kind, die, stream))
