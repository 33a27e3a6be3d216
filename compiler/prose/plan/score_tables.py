"""Words score tables and majorities as their amounts, "6/3", and what earns them: "if you have the most/2nd most"."""

from __future__ import annotations

from itertools import pairwise
from typing import Any

from ...model import nodes as m
from ..phrases import Said, separated
from .idioms import counted_in, in_figures, is_quantity, literal, without
from .speaker import Speaker

Scored = m.ScoreTable | m.Majority


def are_figures(expr: Scored) -> bool:
    return all(literal(amount) is not None for amount in expr.amounts)


def amounts(speaker: Speaker[Any], expr: Scored) -> Said:
    """One that is no figure has brackets, so that it is plain where it ends."""
    say = speaker.words.phrase
    is_bare = [literal(amount) is not None or len(expr.amounts) == 1 for amount in expr.amounts]
    texts = map(speaker.value, expr.amounts)
    parts = (text if bare else say("score.worked_out", value=text) for text, bare in zip(texts, is_bare, strict=True))
    return separated(say("score.joint"), parts)


def as_value(speaker: Speaker[Any], expr: Scored) -> Said:
    return speaker.words.phrase("score.value", amounts=amounts(speaker, expr), basis=basis(speaker, expr))


def basis(speaker: Speaker[Any], expr: Scored) -> Said:
    return _table(speaker, expr) if isinstance(expr, m.ScoreTable) else _majority(speaker, expr)


def _table(speaker: Speaker[Any], table: m.ScoreTable) -> Said:
    say = speaker.words.phrase
    steps = [
        in_figures(low) if above == low + 1 else say("score.range", low=in_figures(low), high=in_figures(above - 1))
        for low, above in pairwise(table.thresholds)
    ]
    steps.append(say("score.or_more", low=in_figures(table.thresholds[-1])))
    return speaker.for_so_many(table.counted, separated(say("score.joint"), steps))


def _majority(speaker: Speaker[Any], expr: m.Majority) -> Said:
    say, player = speaker.words.phrase, m.Ref(expr.among.variable)
    measure = m.rewrite(expr.measure, lambda node: expr.subject if node == player else node)
    end = ("most" if expr.highest else "fewest") if is_quantity(measure) else ("highest" if expr.highest else "lowest")
    notes = [] if expr.counts_none else [say("majority.at_least_one")]
    notes.append(say(f"majority.ties.{expr.ties}"))
    things = counted_in(measure)
    lead = speaker.for_leading(
        expr.subject, measure, things and without(things, m.Owned(expr.subject)), end, len(expr.amounts)
    )
    return say("majority.noted", basis=lead, notes=separated(say("majority.joint"), notes))
