"""A report as one web page that needs no other file."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from ..html_templates import render_html
from ..locales.labels import labels_under
from .numbers import EstimateText

Tone = Literal["alert", "calm", "plain"]


@dataclass(frozen=True)
class WordedFinding:
    """A finding, with the figures behind it."""

    kind: str
    tone: Tone
    head: str
    lines: Sequence[str] = ()
    section: str = ""
    ids: Sequence[str] = ()  # of the cards, seats or rules that it flags


@dataclass(frozen=True)
class RowHeading:
    """A row's first cell, with an optional line of small print and a highlighted mark."""

    text: str
    small: str = ""
    mark: str = ""


@dataclass(frozen=True)
class ReportTable:
    header: Sequence[str]
    rows: Sequence[Sequence[str | EstimateText | RowHeading]]
    folded: bool = False  # hidden until it is opened, since a chart shows the same


@dataclass(frozen=True)
class Chart:
    title: str
    svg: str
    small: bool = False  # two fit side by side


@dataclass(frozen=True)
class Subheading:
    text: str


Block = str | Subheading | ReportTable | Chart


@dataclass(frozen=True)
class ReportSection:
    id: str
    title: str
    blocks: Sequence[Block]
    basis: str = ""  # says which matches and bots its figures come from


@dataclass(frozen=True)
class ReportPage:
    language: str
    title: str
    about: Sequence[str]
    findings: Sequence[WordedFinding]
    sections: Sequence[ReportSection]
    command: str  # the command line that reproduces the report


def html_of(page: ReportPage) -> bytes:
    words = labels_under(page.language, "lab-page-")
    return render_html(Path(__file__).parent / "page.html.j2", page=page, words=words).encode(errors="replace")
