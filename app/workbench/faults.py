"""Diagnostics and refusals, as the page gets them."""

from __future__ import annotations

from ...dsl.diagnostic import Diagnostic
from ...dsl.source import SheetFile
from ...output import diagnostics
from .shown_game import Data


class Declined(Exception):
    """A request that changes nothing. `key` names the message, under `bench-`."""

    def __init__(self, key: str, /, status: int = 400, **facts: object) -> None:
        super().__init__(key)
        self.key, self.status, self.facts = key, status, facts


def as_data(found: Diagnostic, language: str) -> Data:
    span, subject = found.span, found.subject
    return {
        **diagnostics.as_json(found, language),
        "shown": diagnostics.render(found, language),
        "card": subject.id if subject and subject.kind == "card" else "",
        "range": None if isinstance(span.file, SheetFile) else [span.start, span.end],
    }
