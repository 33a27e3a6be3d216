"""Whether what was found may stand where something is wanted, and what to say if not."""

from __future__ import annotations

import re

from ...dsl.diagnostic import Fault, Term
from ...dsl.source import Span
from ..model import kinds as k
from ..model import nodes as m
from ..model.kinds import Kind, Many, Type
from ..model.nouns import Nouns, Zone
from .names import describe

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
    expected = Term("type-collection") if wanted == ANY_COLLECTION else describe(wanted)
    raise Fault("wrong-type", span, expected=expected, found=describe(found.type), text=span.text)


def require_holder(subject: m.Expr, holder: Kind, span: Span) -> None:
    if isinstance(subject.type, Kind) and not holder.within(subject.type):
        require_type(subject, holder, span)


def zone_named(expr: m.Expr | None, nouns: Nouns) -> Zone | None:
    return nouns.zones.get(expr.signature.name) if isinstance(expr, m.Call) else None


def require_order(pile: m.Expr | None, nouns: Nouns, span: Span) -> None:
    if (zone := zone_named(pile, nouns)) and zone.piles:
        raise Fault("piles-have-no-top", span, name=zone.signature.name)
