"""From a kit to its three PDFs."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Literal

from ..kit import Kit
from .glyphs import missing_glyphs
from .markup import render
from .problem import Problem
from .sheets import PAPERS
from .typesetting import typeset
from .words import words_in

_DOCUMENTS = ("cards", "components", "rulebook")


@dataclass(frozen=True)
class Printed:
    files: dict[str, bytes]  # by file name
    problems: tuple[Problem, ...]


def print_kit(kit: Kit, paper: Literal["a4", "letter"]) -> Printed:
    """Make cards.pdf, components.pdf and rulebook.pdf. The same kit always gives the same bytes."""
    words = words_in(kit.language)
    # Typst releases the GIL, so one document is typeset while the next one's template is filled in.
    with ThreadPoolExecutor(len(_DOCUMENTS)) as pool:
        jobs = {
            f"{name}.pdf": pool.submit(typeset, render(name, kit=kit, paper=PAPERS[paper], words=words))
            for name in _DOCUMENTS
        }
        problems = missing_glyphs(kit)
    files: dict[str, bytes] = {}
    for name, job in jobs.items():
        files[name], overflows = job.result()
        problems += overflows
    # Every copy of a card reports the same overflow.
    return Printed(files, tuple(dict.fromkeys(problems)))
