"""Proves that to pick more cards is never worse, as in a bid. Look-ahead then only tries taking them all."""

from __future__ import annotations

from dataclasses import dataclass

from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ..step_analysis import can_stop


def more_is_no_worse(model: m.Model, step: m.Step, pick: m.Pick) -> bool:
    """Of a pick whose order cannot matter. All that can fail after it must be the `require` lines that come next."""
    nodes = m.walk(q.everything(model))
    blocks = (one.steps for one in nodes if isinstance(one, m.Definition))
    blocks = (*blocks, *(one.body for one in nodes if isinstance(one, m.Moment)))
    after = next((block[block.index(step) + 1 :] for block in blocks if step in block), None)
    if after is None or pick.quantity != "some" or not pick.chosen or not pick.selection.kind.within(k.CARD):
        return False
    tests = [one.condition for one in after if isinstance(one, m.Require)]
    if any(can_stop(model, one) for one in after[len(tests) :]) or not isinstance(q.subject_of(step), m.You):
        return False
    source = next((one.container for one in pick.selection.filters if isinstance(one, m.Within)), None)
    target = None
    if isinstance(step, m.Do) and step.call.signature is p.MOVE_CARD:
        target = step.call.arguments[1]
        changed = {_own_zone(source), _own_zone(target)}
    elif isinstance(step, m.Do) and step.call.signature is p.DISCARD:
        changed = {_own_zone(source), *(name for name, zone in model.nouns.zones.items() if zone.role == "discard")}
    elif isinstance(step, m.Choose):
        changed = set()
    else:
        return False
    is_clear = "" not in changed and (target is None or len(changed) == 2)
    hooked = {one.pattern.signature for one in nodes if isinstance(one, m.Modifier)}
    proof = _Proof(model, pick.chosen, _own_zone(target), changed, hooked)
    return is_clear and all(map(proof.stays_true, tests))


def _own_zone(pile: m.Expr | None) -> str:
    """The name of a zone that is yours or shared, and otherwise nothing."""
    if not (isinstance(pile, m.Call) and pile.signature.origin == "zone") or pile.arguments:
        return ""
    return pile.signature.name if isinstance(pile.subject, m.You) or not pile.signature.personal else ""


@dataclass(frozen=True)
class _Proof:
    model: m.Model
    picked: m.Variable
    target: str  # the zone that the cards go to, if it is known
    changed: set[str]  # the zones that they leave or enter
    hooked: set[k.Signature]

    def stays_true(self, test: m.Expr) -> bool:
        if isinstance(test, m.Logic):
            return all(map(self.stays_true, test.parts))
        if isinstance(test, m.Compare) and test.operator != "is":
            high, low = (test.left, test.right) if test.operator in (">", ">=") else (test.right, test.left)
            return self.never_falls(high) and self.is_fixed(low)
        return self.is_fixed(test)

    def never_falls(self, number: m.Expr) -> bool:
        if self.is_fixed(number):
            return True
        if isinstance(number, m.Arithmetic) and number.operator == "+":
            return self.never_falls(number.left) and self.never_falls(number.right)
        if isinstance(number, m.Measure) and number.operator == "count":
            return self.grows(number.collection)
        if isinstance(number, m.Total) and number.operator == "sum":
            return self.grows(number.over) and self.is_printed_gain(number.amount, number.over.variable)
        if not isinstance(number, m.Call) or number.signature.origin != "defined" or number.signature in self.hooked:
            return False
        formula = self.model.definitions[number.signature.name].formula
        return (
            isinstance(number.subject, m.You) and not number.arguments and bool(formula and self.never_falls(formula))
        )

    def grows(self, cards: m.Selection) -> bool:
        if len(cards.filters) != 1 or not isinstance(place := cards.filters[0], m.Within):
            return False
        return place.container == m.Ref(self.picked) or _own_zone(place.container) == self.target != ""

    def is_printed_gain(self, amount: m.Expr, card: m.Variable) -> bool:
        """Whether it is a field of that card, which is below 0 on none."""
        if not isinstance(amount, m.Call) or amount.signature.origin != "field" or amount.signature in self.hooked:
            return False
        values = (design.fields.get(amount.signature.name, 0) for design in self.model.nouns.designs)
        return amount.arguments == (m.Ref(card),) and all(isinstance(one, int) and one >= 0 for one in values)

    def is_fixed(self, expr: m.Expr, *, you_pick: bool = True) -> bool:
        """Whether the pick cannot change it. Without `you_pick`, its `you` is somebody else."""
        nodes = m.walk(expr)
        things = [one for one in nodes if isinstance(one, m.Selection)]
        rivals = [m.Ref(one.variable) for one in things if you_pick and any(map(_is_not_you, one.filters))]
        if m.Ref(self.picked) in nodes or any(isinstance(one, m.Happened | m.Majority) for one in nodes):
            return False
        for cards in (one for one in things if one.kind.within(k.CARD)):
            if {type(part) for part in cards.filters} != {m.Within}:
                return False
        for call in (one for one in nodes if isinstance(one, m.Call)):
            signature = call.signature
            is_others = call.subject in rivals or (not you_pick and isinstance(call.subject, m.You))
            if signature in self.hooked or signature.origin == "primitive":
                return False
            if signature.origin == "state" and signature.parameters:  # a card loses some state when it moves
                return False
            if signature.name in self.changed and not (signature.personal and is_others):
                return False
            if signature.origin == "defined":
                formula = self.model.definitions[signature.name].formula
                is_known = is_others or not signature.personal or isinstance(call.subject, m.You)
                if call.arguments or not (is_known and formula and self.is_fixed(formula, you_pick=not is_others)):
                    return False
        return True


def _is_not_you(part: m.Filter) -> bool:
    return isinstance(part, m.Rival) and isinstance(part.of, m.You)
