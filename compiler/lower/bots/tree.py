"""The tree of an information-set search: one node for each option, whichever deal it was met in.

Rivals' turns branch too widely for a play to stay in the tree until the bot's next turn. So each later turn also has a
root of its own, shared by all the plays that left the tree before it.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from math import log, sqrt

from ...ir.builder import among, differs, equal
from ...ir.layout import EVERYONE
from ...ir.program import FINISHED, MAX_ITERATIONS, OFFER_STRIDE, Either, Load, Local, Value
from ...model import kinds as k
from ...model import nodes as m
from ...model.analysis.dice import is_die
from ...model.queries import is_sealed
from ..state import arithmetic, dice, witnesses
from ..state.bot_cells import LARGEST_WORTH, NODE_CELLS, TREE_DEPTH
from ..state.containers import audience, bit
from ..state.frame import Frame, routine
from . import strategies

KEY, VISITS, CHANCES, TOTAL, MEAN, CHILD, SIBLING, CHOOSER = range(NODE_CELLS)
_LIFT = 8 * LARGEST_WORTH  # keeps totals positive, as division needs
_SHORTLIST = 8  # an option that was tried under one in this many times as often as the favourite is dropped
_ROOTS = 32  # one for each turn ahead
_UNTRIED = 1 << 60


def root(f: Frame) -> int:
    return f.bots.tree.base


def clear(f: Frame) -> None:
    f.note(f.bots.free, root(f) + _ROOTS * NODE_CELLS)
    for turn in range(_ROOTS):
        f.note(Load(root(f) + turn * NODE_CELLS + CHILD), 0)
    f.note(f.bots.first_turn, f.layout.turn)
    f.note(f.bots.curiosity, 0)


def shortlist(f: Frame) -> Value:
    """Drops the root's poor options, and resets the others' counts but keeps their subtrees.

    Gives how many are left.
    """
    most, found = f.local(0), f.local(0)
    with _children_of_root(f) as child:
        f.set(most, Either(Load(child + VISITS) > most, Load(child + VISITS), most))
    with _children_of_root(f) as child:
        listed = f.local(Load(child + VISITS) * _SHORTLIST >= most)
        f.set(found, found + listed)
        f.note(Load(child + TOTAL), Load(child + MEAN))
        # An unbeatable mean gets an option tried once more, which corrects the mean. With 0 it is never tried.
        for cell, value in ((VISITS, 1), (CHANCES, 1), (MEAN, listed * (2 * _LIFT))):
            f.note(Load(child + cell), value)
    f.note(f.bots.curiosity, f.bots.curiosity >> 1)
    return found


@contextmanager
def _children_of_root(f: Frame) -> Iterator[Local]:
    child = f.local(Load(root(f) + CHILD))
    with f.block(repeats=True) as children:
        f.leave_if(equal(child, 0), children)
        yield child
        f.set(child, Load(child + SIBLING))


def start_descent(f: Frame) -> None:
    f.note(f.bots.node, root(f))
    f.note(f.bots.path.cell, 0)


def _key(f: Frame, site: Value, player: Value, option: Value, index: Value, of_cards: Value) -> Local:
    """What identifies an option across deals. At the root, where the options are fixed, that is its position."""
    lay, key = f.layout, f.local(option)
    if f.nouns.ranges[k.CARD]:
        with f.when(of_cards & among(option, f.nouns.ranges[k.CARD])), f.when(f.bots.guessed[option]):
            face = (lay.face[option] << 16) + (lay.where[option] << 32)
            f.set(key, Either(audience(f, option) & bit(player), face, -1 - index))
    if answering := [at for at, one in f.lowering.questions().items() if one.occasion]:
        # A reaction is the same option whichever card of a guessed hand has it.
        table = lay.table("asks for reactions", range(len(f.lowering.sites)), set(answering).__contains__)
        with f.when(table[site] & differs(option, FINISHED) & differs(player, f.bots.thinker)):
            f.set(key, (0 - option) % OFFER_STRIDE)
    if sites := [at for at, one in f.lowering.questions().items() if one.pick and is_die(one.pick.type)]:
        of_dice = lay.table("picks dice", range(len(f.lowering.sites)), set(sites).__contains__)[site]
        with f.when(of_dice & among(option, f.nouns.ranges[k.DICE])):
            f.set(key, dice.look(f, option, player))
    f.set(key, Either(equal(f.bots.node, root(f)), index, key ^ (site << 44) ^ (player << 40)))
    return key


def _child(f: Frame, key: Value, last: Local) -> None:
    """Moves `last` to the child with that key, made if need be. Options mostly come in the order of the children."""
    cells = f.bots
    with f.block() as found:
        with f.when(last):
            f.set(last, Load(last + SIBLING))
            with f.when(last):
                f.leave_if(equal(Load(last + KEY), key), found)
        link = f.local(cells.node + CHILD)
        with f.block(repeats=True) as children:
            f.set(last, Load(link))
            f.leave_if(equal(last, 0), children)
            f.leave_if(equal(Load(last + KEY), key), found)
            f.set(link, last + SIBLING)
        f.set(last, cells.free)
        f.note(cells.free, last + NODE_CELLS)
        f.note(Load(link), last)
        for cell in (VISITS, CHANCES, TOTAL, MEAN, CHILD, SIBLING):
            f.note(Load(last + cell), 0)
        f.note(Load(last + KEY), key)


@routine(last=True)
def descend(f: Frame, site: Value, player: Value, options: Value) -> None:
    """The index of the option to try. Once it takes one for the first time, the rest of that turn is random."""
    lay, cells, sites = f.layout, f.bots, f.lowering.sites
    questions = f.lowering.questions()

    def asks_for(title: str, numbers: list[int]) -> Value:
        return lay.table(title, range(len(sites)), set(numbers).__contains__)[site] if numbers else 0

    of_cards = [at for at, one in questions.items() if one.pick and one.pick.selection.kind.within(k.CARD)]
    sealed = [at for at, one in questions.items() if is_sealed(one.step)]
    states = f.nouns.states
    setting = ((at, one.step.target.signature.name) for at, one in questions.items() if isinstance(one.step, m.Assign))
    sealed += (at for at, name in setting if name in states and states[name].seen != "everyone")
    kept = witnesses.slots(f.lowering.model)
    sealed += (at for at, one in questions.items() if one.pick and one.pick.selection.variable in kept)
    of_cards, count = f.local(asks_for("picks cards", of_cards)), f.local(Load(options))
    ahead = f.local(lay.turn - cells.first_turn)
    with f.when(equal(cells.node, 0) & (lay.turn > cells.left_in_turn) & (ahead < _ROOTS)):
        f.note(cells.node, root(f) + ahead * NODE_CELLS)
    full = (cells.free + count * NODE_CELLS > root(f) + cells.tree.count) | (cells.path.cell >= TREE_DEPTH)
    outside = f.local(full | equal(cells.node, 0))
    allowed = strategies.follow(f, site, player, options, outside=outside)
    # A rival's sealed choice has no place in the tree, where it would answer the one that it cannot see.
    with f.when(outside | (asks_for("picks unseen", sealed) & differs(player, cells.thinker))):
        f.give(arithmetic.random_below(f, cells.random.base, count))

    counts = range(MAX_ITERATIONS + 1)
    eagerness = lay.table("root of log", counts, lambda chances: round(sqrt(log(chances + 1)) * 32))
    doubt = lay.table("inverse root", counts, lambda visits: round(1024 / sqrt(visits or 1)))
    best, best_index, best_value, child = f.local(0), f.local(0), f.local(-1), f.local(0)
    offset = arithmetic.random_below(f, cells.random.base, count)
    with f.counting(0, count) as index, f.provided(allowed(index)):
        _child(f, _key(f, site, player, f.local(Load(options + index + 1)), index, of_cards), child)
        chances = f.local(Load(child + CHANCES))
        f.note(Load(child + CHANCES), chances + (chances < MAX_ITERATIONS))
        bonus = (eagerness[chances] * doubt[Load(child + VISITS)] >> 3) * cells.curiosity >> 12
        # Untried options come first, from a random one on.
        untried = _UNTRIED - index + Either(index >= offset, count, 0)
        value = f.local(Either(Load(child + VISITS), Load(child + MEAN) + bonus, untried))
        better = f.local(value > best_value)
        for held, new in ((best, child), (best_index, index), (best_value, value)):
            f.set(held, Either(better, new, held))
    f.note(Load(best + CHOOSER), player)
    f.note(cells.node, best)
    f.append(cells.path.base, best)
    with f.when(equal(Load(best + VISITS), 0)):
        f.note(cells.node, 0)
        f.note(cells.left_in_turn, lay.turn)
        f.note(lay.automatic, EVERYONE ^ bit(cells.thinker))
    f.give(best_index)


def back_up(f: Frame) -> Value:
    """Credits each choice on the path with its chooser's margin. Gives whether the last one learnt anything."""
    news = f.local(0)
    with f.items(f.bots.path.base) as node:
        reward = f.local(f.bots.margin[Load(node + CHOOSER)] + _LIFT)
        f.set(news, differs(reward, Load(node + MEAN)))
        f.note(Load(node + VISITS), Load(node + VISITS) + 1)
        f.note(Load(node + TOTAL), Load(node + TOTAL) + reward)
        f.note(Load(node + MEAN), Load(node + TOTAL) // Load(node + VISITS))
    return news


def favourite(f: Frame, options: Value) -> Value:
    """The root's option that was tried most; of equals, the one that did best. With none tried, any."""
    best, most, mean = arithmetic.random_below(f, f.bots.random.base, options), f.local(0), f.local(0)
    with _children_of_root(f) as child:
        visits = Load(child + VISITS)
        with f.when((visits > most) | (equal(visits, most) & (Load(child + MEAN) > mean))):
            for held, cell in ((best, KEY), (most, VISITS), (mean, MEAN)):
                f.set(held, Load(child + cell))
    return best


def by_lot(f: Frame, options: Value) -> Value:
    """One of the root's options, each as likely as it was often tried. With none tried, any."""
    chosen, total = arithmetic.random_below(f, f.bots.random.base, options), f.local(0)
    with _children_of_root(f) as child, f.when(Load(child + VISITS)):
        f.set(total, total + Load(child + VISITS))
        with f.when(arithmetic.random_below(f, f.bots.random.base, total) < Load(child + VISITS)):
            f.set(chosen, Load(child + KEY))
    return chosen
