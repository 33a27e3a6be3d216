"""Questions about dice that lie on the table, which the checker, the lowering and the prose all ask."""

from __future__ import annotations

from functools import lru_cache

from .. import kinds as k
from .. import nodes as m
from .. import primitives as p
from .. import queries as q
from ..nouns import Die, Nouns


def is_die(type: k.Type) -> bool:
    return isinstance(type, k.Kind) and type.within(k.DICE)


def declared(nouns: Nouns, type: k.Type) -> Die:
    """The entry of game.yaml that a die, or several, are of."""
    return nouns.dice[k.member_kind(type).name]


def shows(nouns: Nouns, type: k.Type) -> k.Kind:
    """Numbers, unless it is dice with symbols."""
    die = nouns.dice.get(k.member_kind(type).name)
    return die.shows if die else k.NUMBER


@lru_cache(maxsize=16)
def have_a_cup(model: m.Model) -> bool:
    """Whether "in the cup" can be said of every spare die that the rules speak of."""
    cups = {die.kind for die in model.nouns.dice.values() if die.cup}
    calls = (node for node in m.walk(q.all_rules(model)) if isinstance(node, m.Call))
    spares = (call.arguments[0] for call in calls if call.signature in (p.SPARE_DIE, p.RETURN_DIE))
    return bool(cups) and all(one and k.member_kind(one.type) in cups for one in spares)


def is_whole_set(selection: m.Selection) -> bool:
    """Whether it is all the dice of a kind, or all of somebody's."""
    return all(isinstance(part, m.Owned | m.Rival) for part in selection.filters)


def handful(call: m.Call) -> m.Pick | None:
    """The pick of `roll 2 die` or `roll each your die`. Nobody chooses which dice those are."""
    pick = call.arguments[0] if call.signature is p.ROLL_DICE else None
    is_taken = isinstance(pick, m.Pick) and pick.quantity in ("one", "exactly", "each")
    return pick if isinstance(pick, m.Pick) and is_taken and is_whole_set(pick.selection) else None


def is_only_die(selection: m.Selection, nouns: Nouns) -> bool:
    """Whether it is somebody's die, where each has just one."""
    match selection.filters:
        case (m.Owned(owner=owner),) if is_die(selection.kind) and not isinstance(owner, m.Selection):
            return declared(nouns, selection.kind).each == 1
        case _:
            return False


def are_anyones(selection: m.Selection, nouns: Nouns) -> bool:
    """Whether each player has a set of these dice, and nothing here says whose are meant."""
    if not is_die(selection.kind) or not declared(nouns, selection.kind).each:
        return False
    asks_owner = any(isinstance(node, m.Call) and node.signature is p.OWNER_OF_DIE for node in m.walk(selection))
    return not asks_owner and not any(isinstance(part, m.Owned | m.Rival | m.Within) for part in selection.filters)


@lru_cache(maxsize=16)
def written_without_owner(model: m.Model) -> frozenset[m.Variable]:
    """The variables of the phrases that are so as written. A sentence may also say the owner elsewhere."""
    if not any(die.each for die in model.nouns.dice.values()):
        return frozenset()
    phrases = (node for node in m.walk(q.all_rules(model)) if isinstance(node, m.Selection))
    return frozenset(one.variable for one in phrases if are_anyones(one, model.nouns))


def shower(expr: object) -> m.Expr | None:
    """The die, if this is the number or the symbol that one shows."""
    return expr.arguments[0] if isinstance(expr, m.Call) and expr.signature in (p.FACE, p.SYMBOL) else None


def shown_by(selection: m.Selection, part: m.Filter) -> m.Expr | None:
    """The 4 of "die showing 4"."""
    match part:
        case m.Where(test=m.Compare("is", left, right)) if shower(left) == m.Ref(selection.variable):
            return None if q.mentions(right, selection.variable) else right
        case _:
            return None


def sums_faces(total: m.Total) -> bool:
    """Whether it is "sum of die", "highest of die" or "lowest of die"."""
    return shower(total.amount) == m.Ref(total.over.variable)


def named_in(parts: object) -> set[str]:
    """The dice that these rules speak of as things."""
    types = (node.type for node in m.walk(parts) if isinstance(node, m.Selection | m.Ref | m.Call))
    return {kind.name for kind in map(k.member_kind, types) if kind.parent == k.DICE}


@lru_cache(maxsize=16)
def on_the_table(model: m.Model) -> tuple[Die, ...]:
    """Those whose faces a match must keep. Of the others it keeps only each player's last roll."""
    names = named_in((*q.everything(model), *model.strategies, *model.metrics, *model.definitions.values()))
    return tuple(die for name, die in model.nouns.dice.items() if die.each or name in names)
