"""The dice on the table: what each shows, who has seen that, and whether it is in play."""

from __future__ import annotations

from ...ir.builder import equal
from ...ir.layout import EVERYONE, KEPT
from ...ir.program import Array, Either, Load, Local, Value
from ...model import kinds as k
from ...model.analysis import dice
from . import witnesses
from .arithmetic import random_below
from .containers import bit, contains
from .frame import Frame, routine


def faces(f: Frame) -> Array:
    """0 for a die that has not been rolled."""
    return f.layout.array("dice faces", f.nouns.ranges[k.DICE])


def seen(f: Frame) -> Array:
    return f.layout.array("dice seen", f.nouns.ranges[k.DICE], fill=lambda _: EVERYONE)


def standing(f: Frame) -> Array:
    return f.layout.array("dice standing", f.nouns.ranges[k.DICE])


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
    return f.local(face + (standing(f)[die] << 8) + (f.layout.owner[die] << 12) + (seen(f)[die] << 16))


def guess(f: Frame, player: Value, stream: Value) -> None:
    """Rolls again the dice that a player has not seen."""
    for kind in (one for one in dice.on_the_table(f.lowering.model) if one.hidden):
        numbers = f.nouns.ranges[kind.kind]
        with f.counting(numbers.start, numbers.stop) as die, f.when(equal(seen(f)[die] & bit(player), 0)):
            f.note(faces(f)[die], random_below(f, stream, kind.sides) + 1)
