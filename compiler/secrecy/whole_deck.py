"""Finds the questions about every card of the game that anyone can answer from the card list and the open zones.

"Is every lower card on the table?" goes through the cards in hands too, but it comes out alike however those are dealt.
"""

from __future__ import annotations

from collections.abc import Collection

from ..model import kinds as k
from ..model import nodes as m
from ..model import primitives as p


def listed_cards(model: m.Model, rules: object, open_zones: Collection[str]) -> frozenset[m.Variable]:
    """The variable of each such question."""
    nodes = m.walk(rules)
    modified = {one.pattern.signature.name for one in nodes if isinstance(one, m.Modifier)}

    def is_open(zone: m.Expr) -> bool:
        return isinstance(zone, m.Call) and zone.signature.origin == "zone" and zone.signature.name in open_zones

    def describes(cards: m.Selection) -> bool:
        def is_plain(part: m.Filter) -> bool:
            if isinstance(part, m.Within):
                return is_open(part.container)
            if isinstance(part, m.Except):
                return describes(part.excluded) if isinstance(part.excluded, m.Selection) else is_open(part.excluded)
            return isinstance(part, m.OfDesign | m.Adjective | m.Where | m.Extreme)

        return all(map(is_plain, cards.filters)) and asks_only_that(cards.filters, m.Ref(cards.variable))

    def asks_only_that(part: object, card: m.Ref) -> bool:
        """Whether it asks nothing of the card but what is printed on it, and whether it is in an open zone."""
        if isinstance(part, tuple):
            return all(asks_only_that(one, card) for one in part)
        if isinstance(part, m.Matches) and part.thing == card:
            return describes(part.description) and asks_only_that(part.description, card)
        if isinstance(part, m.Call) and card in part.arguments:
            signature, others = part.signature, tuple(one for one in part.arguments if one != card)
            if signature.name in modified or not asks_only_that((part.subject, *others), card):
                return False
            if signature.origin != "defined":
                return signature.origin == "field" or signature in (p.BEARS, p.NAME_OF)
            called = model.definitions[signature.name]
            given = (own for own, one in zip(called.variables, part.arguments, strict=False) if one == card)
            return all(asks_only_that(called.formula, m.Ref(own)) for own in given)
        return part != card and (not isinstance(part, m.Node) or asks_only_that(tuple(vars(part).values()), card))

    asked = [(one.collection, None) for one in nodes if isinstance(one, m.Measure) and one.operator != "the"]
    return frozenset(
        cards.variable
        for cards, amount in (*asked, *((one.over, one.amount) for one in nodes if isinstance(one, m.Total)))
        if cards.kind.within(k.CARD) and m.Within not in map(type, cards.filters)
        if describes(cards) and asks_only_that(amount, m.Ref(cards.variable))
    )
