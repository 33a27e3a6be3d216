"""Chooses which phrase of the words fits an action, a change or an event."""

from __future__ import annotations

from ....model import kinds as k
from ....model import nodes as m
from ....model import primitives as p
from ....model import queries as q
from ....model.kinds import Signature
from ....model.nouns import Zone
from ...words.lexicon import fill
from ..idioms import literal
from .mentions import Mentions


class OwnPhrases(Mentions):
    def usual_time(self, value: Signature) -> str:
        """When a value counts, if its words say so and the sentence has not."""
        return "" if self.within_action else self.words.get(value.name, "when")

    def clears(self, step: m.Assign) -> bool:
        """Whether it sets a number to 0, and the words have a phrase for that."""
        zero = step.operator == "set" and step.value == m.Constant(k.NUMBER, 0)
        return zero and bool(self.change_phrase(step, "clear"))

    def change_phrase(self, step: m.Assign, part: str) -> str:
        """The words' phrase has no slot for whose state it is, so it serves only for one's own."""
        target = step.target
        is_own = not target.signature.personal or target.subject == (self.doer or step.subject)
        return self.words.get(target.signature.name, part).replace(*self.token) if is_own else ""

    def own_change(self, step: m.Assign) -> str:
        """The words' phrase for changing a state that is no flag."""
        return self.change_phrase(step, step.operator) if step.target.type != k.FLAG else ""

    def puts_token(self, step: m.Assign) -> bool:
        """Whether it sets a state that a printed token shows, so that the value is a thing: "a sea token"."""
        state = self.nouns.states.get(step.target.signature.name)
        return step.operator == "set" and state is not None and state.tokens > 0

    def reaching(self, call: m.Call, operator: str, figure: m.Expr) -> str:
        """The phrase, if there is one, for a built-in number being at least so much: "the dice include 3 of a kind"."""
        count = literal(figure)
        if call.signature.origin != "primitive" or operator != ">=" or count is None:
            return ""
        return fill(self.words.get(f"{call.signature.name}.at_least", "holds"), {"count": count})

    def zone_in(self, call: m.Call) -> Zone | None:
        """Where a card is moved to."""
        target = call.arguments[1] if call.signature is p.MOVE_CARD else None
        return self.nouns.zones.get(target.signature.name) if isinstance(target, m.Call) else None

    def own_phrase(self, call: m.Call) -> str:
        """The words for an action. A zone may have its own for a card that its holder puts into it."""
        name = call.signature.name
        if (zone := self.zone_in(call)) and isinstance(target := call.arguments[1], m.Call):
            is_theirs = not zone.signature.personal or target.subject == (self.doer or call.subject)
            if is_theirs and (own := self.words.get(zone.signature.name, "set")):
                return own.replace("{value}", "{card}")
        exact, given = self.closest_key(call), self.words.own["words"]
        is_general = exact != name and given[name]["do"] and not given[exact]["do"]
        phrase = self.words.get(name if is_general else exact, "do")
        if self.procedure and call.signature.origin == "defined":
            return self.within(self.procedure, call, phrase)
        return phrase.replace("{round}", self.words.need("round.name")) if call.signature is p.END_ROUND else phrase

    def within(self, whole: m.Definition, call: m.Call, phrase: str) -> str:
        """In the steps of a war, "win a war" is "win the war", if it happens nowhere else."""
        name, flow = self.words.get(whole.signature.name), self.model.flow
        general, own = (fill(self.words.get(key), {"name": name}) for key in ("within.any", "within.this"))
        if not (name and (phrase.startswith(general) or phrase.endswith(" " + general))):
            return phrase
        here, anywhere = (
            {one.span for one in m.walk(part) if isinstance(one, m.Call) and one.signature.name == call.signature.name}
            for part in (whole, q.all_rules(self.model))
        )
        is_own = here == anywhere and whole.signature.name not in (flow.round, flow.turn)
        return phrase.replace(general, own) if is_own else phrase

    def closest_key(self, call: m.Call) -> str:
        """The key of an action's phrase. The library has special ones for some uses, such as a move to a hand."""
        name, zone = call.signature.name, self.zone_in(call)
        if zone and zone.role == "hand":
            return "move.card.hand"
        match call.signature, call.arguments:
            case p.RETURN_DIE, _:
                return self.key_for(call.signature)
            case p.MOVE_CARD, (m.Pick(quantity="each"), _):
                return name
            case p.MOVE_CARD, _ if zone and zone.seen == "nobody":
                return "move.card.stack"
            case p.RETURN, (m.Pick(selection=pieces),) if m.Owned(self.doer or call.subject) in pieces.filters:
                return "return.own"
            case p.RETURN, (piece,) if piece and self.nouns.is_shared(piece.type):
                return "return.shared"
            case p.ASSIGN, (_, player) if player == self.doer or (isinstance(player, m.You) and not self.doer):
                return "assign.own"
            case ((p.PASS_ZONE | p.PASS_CARD), (_, m.Call(signature=p.LEFT_PLAYER | p.RIGHT_PLAYER as side) as to)) if (
                to.arguments == (q.unpicked(call.subject),)
            ):
                return f"{name}.{'left' if side is p.LEFT_PLAYER else 'right'}"
            case p.ELIMINATE, (player,) if player == self.doer or (isinstance(player, m.You) and not self.doer):
                return "eliminate.own" if self.doer else "eliminate.you"
            case p.SHUFFLE, (pile,) if pile == self.pile:
                return "shuffle.it"
            case p.DEAL_OUT, (_, pile, _) if pile == self.pile:
                return "deal_out.from_it"
            case p.USE, (_, card) if self.is_in_focus(card):
                return "use.its"
            case p.LAY, (_, _, None):
                return "lay.unturned"
            case _:
                return name

    def timing_phrase(self, pattern: m.Pattern) -> str:
        """A built-in event's own way of saying when it happens, unless that would leave out whose it is."""
        phrase = self.words.get(pattern.signature.name, "when") if pattern.signature.origin == "primitive" else ""
        return phrase if pattern.who == "anyone" or "{who}" in phrase else ""
