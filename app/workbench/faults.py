"""Diagnostics and refusals, as the page gets them."""

from __future__ import annotations

from ...dsl.diagnostic import Diagnostic
from ...dsl.refusal import Refusal
from ...dsl.source import SheetFile
from ...output import diagnostics
from .shown_game import Data


class Declined(Refusal):
    """A refusal with an HTTP status, whose message is one of the page's own."""

    def __init__(self, key: str, /, status: int = 400, **facts: object) -> None:
        super().__init__(f"bench-{key}", **facts)
        self.status = status


def as_data(found: Diagnostic, language: str) -> Data:
    span, subject = found.span, found.subject
    return {
        **diagnostics.as_json(found, language),
        "shown": diagnostics.render(found, language),
        "card": subject.id if subject and subject.kind == "card" else "",
        "range": None if isinstance(span.file, SheetFile) else [span.start, span.end],
        "more_ranges": [] if isinstance(span.file, SheetFile) else [[one.start, one.end] for one in found.more_spans],
        "offered": diagnostics.offers_heading(found, language) if found.offers else "",
    }
