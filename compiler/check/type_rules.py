"""Whether what was found may stand where something is wanted, and what to say if not."""

from __future__ import annotations

import re

from ...dsl.diagnostic import Fault, Term
from ...dsl.source import Span
from ..model import kinds as k
from ..model import nodes as m
from ..model.kinds import Kind, Many, Type
from ..model.nouns import Nouns, Zone
from ..model.primitives import PLACE_OF
from .names import Scope, describe

ANY_COLLECTION = Many(k.THING)


def require_type(found: m.Expr, wanted: Type | None, span: Span) -> m.Expr:
    if found.type == k.GOODS != wanted:
        raise Fault("misplaced-goods", span, text=span.text)
    if wanted is None or k.fits(found.type, wanted):
        return found
    if isinstance(found, m.You) and isinstance(wanted, Kind) and wanted.within(found.type):
        return m.You(wanted)  # whether a player or a character acts is known only in play
    if isinstance(found.type, Many) and isinstance(wanted, Kind):
        code = {k.NUMBER: "needs-count", k.FLAG: "needs-any"}.get(wanted, "needs-one")
        if code == "needs-one" and isinstance(found, m.Selection) and span.text in ("rival", "player"):
            code = "needs-one-player"
        if wanted in (k.NUMBER, k.FLAG) or k.fits(found.type.kind, wanted):
            bare = re.fullmatch(r"an? (.*)|\((?:an? )?([^()]*)\)", span.text) if code == "needs-one" else None
            raise Fault(code, span, text=bare[1] or bare[2] if bare else span.text)
    if wanted == k.CARD_NAME and k.fits(found.type, k.CARD):
        raise Fault("written-otherwise", span, example=f"name of {span.text}")
    expected = Term("type-collection") if wanted == ANY_COLLECTION else describe(wanted)
    raise Fault("wrong-type", span, expected=expected, found=describe(found.type), text=span.text)


def only_piece(found: m.Expr, scope: Scope) -> m.Expr:
    """ "Your pawn" is one thing where each player has just one, and so is "robber" where the game has just one."""
    if not isinstance(found, m.Selection):
        return found
    is_ones = any(isinstance(part, m.Owned) and isinstance(part.owner.type, Kind) for part in found.filters)
    single = (one for one in scope.nouns.pieces if one.each == 1 and not one.changes_owner and (one.shared or is_ones))
    return m.Measure(found.kind, "the", found) if any(one.kind == found.kind for one in single) else found


def place_of_kind(found: m.Expr, wanted: Type | None, scope: Scope, span: Span) -> m.Expr | None:
    """ "Place of pawn", where one kind of place is wanted. In a game with only that kind, so is any other place."""
    if found.type != k.PLACE or not isinstance(wanted, Kind) or wanted.parent != k.PLACE:
        return None
    if isinstance(found, m.Call) and found.signature is PLACE_OF:
        asking = (one for one in scope.names.signatures.get(wanted.name, ()) if one.name == PLACE_OF.name)
        if signature := next(asking, None):
            return m.Call(wanted, signature, found.subject, found.arguments, span)
    return found if sum(kind.parent == k.PLACE for kind in scope.nouns.ranges) == 1 else None


def require_holder(subject: m.Expr, holder: Kind, span: Span) -> None:
    if isinstance(subject.type, Kind) and not holder.within(subject.type):
        require_type(subject, holder, span)


def zone_named(expr: m.Expr | None, nouns: Nouns) -> Zone | None:
    return nouns.zones.get(expr.signature.name) if isinstance(expr, m.Call) else None


def require_order(pile: m.Expr | None, nouns: Nouns, span: Span) -> None:
    if (zone := zone_named(pile, nouns)) and zone.piles:
        raise Fault("piles-have-no-top", span, name=zone.signature.name)
