"""Who may be asked something in the course of some steps."""

from __future__ import annotations

from functools import cache

from ..model import kinds as k
from ..model import nodes as m
from ..model import primitives as p
from ..model import queries as q

YOU, OTHERS = "you", "others"
Asker = str | m.Expr


def asker(subject: m.Expr | None) -> Asker:
    return YOU if subject is None or isinstance(subject, m.You) else q.unpicked(subject)


class Askers:
    def __init__(self, model: m.Model, rules: object) -> None:
        self.model = model
        self._in_action = cache(lambda name: self.of(model.definitions[name].steps))
        abilities = tuple(node for node in m.walk(rules) if isinstance(node, m.Ability))
        self.abilities_ask = bool(self.of(abilities, through_cards=False)) or any(
            isinstance(one, m.Offer | m.Substitute) for one in abilities
        )

    def of(self, part: object, *, through_cards: bool = True) -> set[Asker]:
        """Triggers are left out."""
        return {one for node in m.walk(part) if isinstance(node, m.Step) for one in self._at(node, through_cards)}

    def may_ask(self, steps: m.Block) -> bool:
        """Triggers and all."""
        return bool(self.of(steps)) or (self.abilities_ask and any(isinstance(one, m.Do) for one in m.walk(steps)))

    def _at(self, step: m.Step, through_cards: bool) -> set[Asker]:
        subject = q.subject_of(step)
        found: set[Asker] = {YOU} if isinstance(subject, m.Pick) and subject.asks else set()
        in_any_order = isinstance(step, m.ForEach) and step.order == "chosen"
        if isinstance(step, m.May | m.ChooseOne) or in_any_order or any(pick.asks for pick in q.picks_of(step)):
            found.add(asker(subject))
        if isinstance(step, m.Do):
            signature: k.Signature = step.call.signature
            if signature.origin == "defined":
                found |= {asker(subject) if one == YOU else OTHERS for one in self._in_action(signature.name)}
            elif through_cards and (signature.traits.runs_effect or signature is p.PERFORM):
                found.add(asker(subject))
        return found
