"""Finds the words that a change makes different in a printed rule, and where the designer typed them."""

from __future__ import annotations

import re
from dataclasses import dataclass
from difflib import SequenceMatcher

from ...dsl.characters import plain

_TOKEN = re.compile(r"\w+|[<>]=|\S")


@dataclass(frozen=True)
class TextChange:
    start: int  # in the text as it was typed
    end: int
    before: str
    after: str


class Alignment:
    """A rule as it was typed and as it is printed, matched word for word as far as they agree."""

    def __init__(self, typed: str, printed: str) -> None:
        typed = re.sub(r"#.*", lambda comment: " " * len(comment[0]), plain(typed))
        self.printed, self.typed = [*_TOKEN.finditer(printed)], [*_TOKEN.finditer(typed)]
        self.places: dict[int, int] = {}  # of printed tokens, among the typed ones
        for _ in range(2):  # the second pass finds what the printer has moved, such as a test into a guard
            taken = set(self.places.values())
            ours = [at for at in range(len(self.printed)) if at not in self.places]
            theirs = [at for at in range(len(self.typed)) if at not in taken]
            words = [self.printed[at][0] for at in ours], [self.typed[at][0] for at in theirs]
            for a, b, size in SequenceMatcher(None, *words, autojunk=False).get_matching_blocks():
                self.places.update(zip(ours[a : a + size], theirs[b : b + size], strict=True))

    def change_to(self, printed: str) -> TextChange:
        old, new = self.printed, [*_TOKEN.finditer(printed)]
        first, kept = _common_ends(old, new)
        changed = range(first, len(old) - kept)
        nearest = min(self.places, key=lambda at: abs(at - first))
        places = [self.places[at] for at in changed if at in self.places] or [self.places[nearest]]
        before, after = _words(old[first : len(old) - kept]), _words(new[first : len(new) - kept])
        return TextChange(self.typed[min(places)].start(), self.typed[max(places)].end(), before, after)


def _common_ends(old: list[re.Match[str]], new: list[re.Match[str]]) -> tuple[int, int]:
    """How many tokens to leave out at the start and at the end, so that the rest reads as a change by itself."""
    most = min(len(old), len(new))
    first = next((at for at in range(most) if old[at][0] != new[at][0]), most)
    same_end = next((at for at in range(most) if old[~at][0] != new[~at][0]), most)
    kept = min(same_end, most - first)
    if first + kept == len(old):  # only new words, which are shown with a neighbour
        return (first - 1, kept) if not kept or new[first][0] == "not" else (first, kept - 1)
    if first + kept == len(new):  # only dropped words; if the next step begins alike, the dropped one is shown whole
        whole = (at for at in range(first, most - same_end - 1, -1) if _starts_step(old, at))
        start = next(whole, first)
        return start, most - start
    while kept and old[~kept][0] == ":":  # a block that loses its head
        kept = next((rest for rest in range(kept - 1, 0, -1) if _starts_step(old, len(old) - rest)), 0)
    return (first - 1 if new[first][0] == ":" else first), kept


def _starts_step(tokens: list[re.Match[str]], at: int) -> bool:
    return not at or tokens[at - 1][0] == ":" or "\n" in tokens[at].string[tokens[at - 1].end() : tokens[at].start()]


def _words(tokens: list[re.Match[str]]) -> str:
    return " ".join(tokens[0].string[tokens[0].start() : tokens[-1].end()].split()) if tokens else ""
