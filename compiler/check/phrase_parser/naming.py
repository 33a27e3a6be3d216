"""Checks `name a card`, which chooses what a card is called and no copy of it, and the adjective `named`."""

from __future__ import annotations

from dataclasses import replace

from ....dsl.diagnostic import Consequence, Fault
from ....dsl.source import Span
from ...model import kinds as k
from ...model import nodes as m
from ...model.primitives import NAME_OF
from ..names import Scope

ADJECTIVE = "named"


def default_name(kind: k.Kind) -> str:
    return f"{kind.name}_name"


def among_names(cards: m.Selection) -> m.Pick:
    """A name given with `as` is the card's inside the phrase, and afterwards stands for what was named."""
    own = cards.variable
    variable = replace(own, name=own.name if own.named else default_name(cards.kind), type=k.CARD_NAME)
    return m.Pick("one", m.Selection(variable, (m.NamesOf(cards),)))


def is_adjective(word: str, scope: Scope) -> bool:
    return word == ADJECTIVE and scope.names.is_free(word) and word not in scope.variables


def bears_the_name(card: m.Expr, span: Span, scope: Scope) -> m.Expr:
    """Of several names that are in reach, the one that was named for this card's deck."""
    found = [one for one in scope.variables.values() if one and one.type == k.CARD_NAME]
    fitting = [one for one in found if one.name == default_name(k.member_kind(card.type))] if found[1:] else found
    if not fitting:
        if not found and None in scope.variables.values():
            raise Consequence
        raise Fault("which-name" if found else "nothing-named", span)
    return has_name(card, fitting[0], span, scope)


def has_name(card: m.Expr, name: m.Variable, span: Span, scope: Scope) -> m.Expr:
    return m.Compare("is", m.Call(k.CARD_NAME, NAME_OF, scope.doer, (card,), span), m.Ref(name))
