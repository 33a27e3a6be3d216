"""Joins the phrases that follow an English noun, so that none can be taken to describe a noun inside another."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ...model import kinds as k
from ...model import nodes as m
from ..phrases import Said, opening, seq, starts_with, without_first
from ..plan.idioms import holds_a_noun
from .morphology import first_word, spaced

_CLAUSE = ("that ", "who ", "whose ", "where ", "for which ", "from which ", "for whom ")
_SEVERAL = {"is": "are", "has": "have", "does": "do", "belongs": "belong", "runs": "run"}
_SINGULAR = re.compile(rf"(?:and )?\(?(?:that|who) ({'|'.join(_SEVERAL)})\b")
_VERBS = {
    "with": "has",
    "belonging": "belongs",
    "through": "runs through",
    "other": "is other",
    "except": "is other than",
}


def as_clause(phrase: Said, kind: k.Kind) -> Said:
    """ "Next to a town" becomes "that is next to a town"."""
    if starts_with(phrase, *_CLAUSE):
        return phrase
    first, rest = first_word(phrase)
    return spaced("who" if kind.within(k.ACTOR) else "that", _VERBS.get(first, "is " + first)) + rest


def joined(parts: Sequence[tuple[m.Filter, Said]], kind: k.Kind) -> list[Said]:
    """From the first that ends in a noun of its own, they become clauses with "and" between them."""
    found = [phrase for _, phrase in parts]
    tied = [at for at, (part, phrase) in enumerate(parts) if not _stands_apart(part, phrase)]
    first = next((at for at in tied[:-1] if holds_a_noun(parts[at][0]) or starts_with(found[at], *_CLAUSE)), None)
    for at in (at for at in tied if first is not None and at >= first):
        clause = as_clause(found[at], kind)
        if at != tied[-1] and _has_clauses_inside(parts[at][0]):
            clause = seq("(", clause, ")")
        found[at] = clause if at == first else seq("and ", clause)
    return found


def _stands_apart(part: m.Filter, phrase: Said) -> bool:
    """The order of players is in brackets, the best "among those" has its own "and", and a source can only be one."""
    is_source = isinstance(part, m.Within) and starts_with(phrase, "from ")
    return is_source or isinstance(part, m.Clockwise) or starts_with(phrase, "and ")


def _has_clauses_inside(part: m.Filter) -> bool:
    inner = (node.filters for node in m.walk(part) if isinstance(node, m.Selection))
    return any(
        any(isinstance(one, m.Where | m.Holding) for one in filters) or any(map(holds_a_noun, filters[:-1]))
        for filters in inner
    )


def of_several(phrase: Said) -> Said:
    """The same phrase after a plural."""
    if not (verb := _SINGULAR.match(opening(phrase, len("and (that belongs ")))):
        return phrase
    return seq(opening(phrase, verb.start(1)), _SEVERAL[verb[1]], without_first(phrase, verb.end()))
