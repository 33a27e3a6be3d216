"""Questions about the triggers that come after an event which may have moved a card."""

from __future__ import annotations

from .. import kinds as k
from .. import nodes as m
from .. import primitives as p
from ..nouns import Design

Whereabouts = m.Owned | m.Rival | m.Within


def outlasts_play(design: Design, ability: m.Ability) -> bool:
    """Whether it waits for something to happen to its own card, and so works although that takes it out of play."""
    if not isinstance(ability, m.Trigger) or ability.timing != "after" or ability.origin:
        return False
    pattern, this = ability.pattern, m.ThisCard()
    named = [m.Ref(variable) for variable in pattern.variables]

    def names_the_card(node: m.Node) -> bool:
        match node:
            case m.Compare(operator="is", left=left, right=right):
                return (left == this and right in named) or (right == this and left in named)
            case m.Matches(thing=m.ThisCard(), description=m.Selection(filters=(m.Within(container),))):
                return container in named
            case _:
                return False

    copies = (test for test in pattern.tests if isinstance(test, m.Selection) and m.OfDesign(design) in test.filters)
    return this in pattern.tests or any(copies) or any(map(names_the_card, m.walk((pattern, ability.guard))))


def whereabouts(test: m.Expr | None) -> tuple[Whereabouts, ...]:
    """What a description of an event's card says of where it lies, and whose it is."""
    if not isinstance(test, m.Selection) or not test.kind.within(k.CARD):
        return ()
    parts = (part for part in test.filters if isinstance(part, Whereabouts))
    return tuple(part for part in parts if not isinstance(part, m.Within) or k.fits(part.container.type, k.ZONE))


def as_they_were(pattern: m.Pattern, test: m.Expr | None) -> tuple[Whereabouts, ...]:
    """The same, where a trigger that comes after the event must ask it of the time when the event began."""
    stays = pattern.signature is p.ENTER_PLAY or (pattern.signature.traits.in_place and pattern.signature is not p.USE)
    return () if stays else whereabouts(test)
