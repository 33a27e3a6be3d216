"""Tests those of an ability's conditions whose outcome everyone at the table can work out."""

from __future__ import annotations

from collections.abc import Sequence

from ...ir.builder import differs, equal, negated
from ...ir.layout import EVERYONE
from ...ir.program import Value
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...model.analysis import zone_abilities as z
from ..state import witnesses
from ..state.containers import audience
from ..state.frame import Frame
from .patterns import argument_fits

_OPEN = (p.ACTIVE_PLAYER, p.FIRST_PLAYER, p.NEXT_PLAYER, p.PLAYER_COUNT, p.ROUND_NUMBER, p.OWNER_OF_CARD)
_OPEN += (p.OWNER_OF_PIECE, p.PLACE_OF, p.EMPTY_PLACE, p.EMPTY_ZONE, p.BEARS, p.NAME_OF)
_OPEN += (p.ELIMINATED, p.GONE_OUT, p.FINISHING_PLACE, p.ORDER_REVERSED, p.REPETITIONS)
_PLAIN = m.Constant | m.Setting | m.Named | m.Ref | m.You | m.During | m.Filter
_WORKED_OUT = m.Arithmetic | m.Compare | m.Logic | m.Not | m.Cases | m.Measure | m.Total | m.Per


def _is_open(f: Frame, expr: m.Expr) -> bool:
    """Whether it reads nothing secret, given that the cards which its variables name are in plain sight."""
    nodes = m.walk(expr)
    descriptions = [node.description for node in nodes if isinstance(node, m.Matches)]

    def is_open(node: m.Node) -> bool:
        if isinstance(node, m.Selection):
            return not node.kind.within(k.CARD) or node in descriptions
        if not isinstance(node, m.Call):
            return isinstance(node, _PLAIN | _WORKED_OUT | m.Matches)
        signature = node.signature
        if signature.origin == "defined":
            formula = f.lowering.model.definitions[signature.name].formula
            return formula is not None and not f.lowering.is_hooked(signature.name) and _is_open(f, formula)
        if signature.origin == "state" and f.nouns.states[signature.name].seen != "everyone":
            return False
        is_stored = signature.origin in ("resource", "field", "state", "zone") and not k.fits(node.type, k.CARD)
        return (is_stored and not f.lowering.is_hooked(m.point_of(signature))) or signature in _OPEN

    return all(map(is_open, nodes))


def _fixed_cost(f: Frame, ability: m.Trigger | m.Offer) -> Sequence[tuple[str, m.Expr]]:
    """What it starts by paying, where nothing can lessen that or stand in for it."""
    match z.first_steps(ability):
        case (m.Do(call=m.Call(signature=p.PAY, subject=m.You(), arguments=(m.Goods(items=items),))), *_):
            hooked = " ".join(point for point, _ in f.lowering.hooks).split()
            return [(name, amount) for name, amount in items if name not in hooked and _is_open(f, amount)]
        case _:
            return []


def secret_arguments(f: Frame, pattern: m.Pattern) -> list[m.Variable]:
    """Those that the action may be handed as a secret, other than cards, of which it is known who has seen them."""
    model = f.lowering.model
    own = model.definitions[pattern.signature.name].variables if pattern.signature.origin == "defined" else ()
    kept = (one for one, its in zip(pattern.variables, own, strict=False) if its in witnesses.slots(model))
    return [one for one in kept if not k.fits(one.type, k.CARD)]


def return_if_ruled_out(f: Frame, ability: m.Trigger | m.Offer, actor: Value, arguments: Sequence[Value]) -> None:
    """Gives 0 if the table can tell that the ability does not apply, whichever card has it."""
    tests = [*q.conjuncts(ability.guard.during), *q.conjuncts(ability.guard.condition)]
    for name, amount in _fixed_cost(f, ability):
        resource = f.nouns.resources[name]
        held = m.Call(k.NUMBER, resource.signature, m.You(f.nouns.actor), (), ability.span)
        tests.append(
            m.Compare("<=", amount, m.Arithmetic("-", held, m.Constant(k.NUMBER, resource.floor), ability.span))
        )
    pattern = ability.pattern if isinstance(ability, m.Trigger) else None
    variables = pattern.variables if pattern else ()
    f.values.update(zip(variables, arguments, strict=True))
    secret = secret_arguments(f, pattern) if pattern else []
    cards = [one for one in variables if k.member_kind(one.type).within(k.CARD) or one in secret]

    def in_sight(read: Sequence[m.Variable]) -> Value:
        known: Value = 1
        for variable in read:
            card = f.values[variable]
            known &= isinstance(variable.type, k.Kind) and variable not in secret and equal(audience(f, card), EVERYONE)
        return known

    if pattern:
        f.values[pattern.actor] = actor
        is_over = isinstance(ability, m.Trigger) and ability.timing == "after"
        for at, (variable, test) in enumerate(zip(variables, pattern.tests, strict=True)):
            given, read = f.values[variable], [one for one in cards if one is variable or q.mentions(test, one)]
            if isinstance(test, m.Selection) and _is_open(f, m.Matches(m.Ref(variable), test)):
                with f.provided(in_sight(read)):
                    f.give_if(negated(argument_fits(f, pattern, at, given, is_over=is_over)), 0)
            elif test and not read and _is_open(f, test):
                f.give_if(differs(f.value(test), given), 0)
    for test in (test for test in tests if _is_open(f, test)):
        with f.provided(in_sight([one for one in cards if q.mentions(test, one)])):
            f.give_if(negated(f.value(test)), 0)
