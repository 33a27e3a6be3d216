"""Groups Japanese and Korean text into the phrases that a card's lines should not break inside."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING

from ..marking import Marked, Rich, Run

if TYPE_CHECKING:
    from budoux import Parser

_JAPANESE = re.compile("[\u3041-\u30ff\u3400-\u9fff]")
_UNSPACED = re.compile("[\u3041-\u30ff\u3400-\u9fff\uac00-\ud7a3]")  # Typst would break between any two of these
_ICON = "\u25cf"  # stands for an icon while the phrases are found
_ICON_WIDTH = 1.3  # ems
_OPENING, _CLOSING = "「『（【〈《［〔", "、。，．」』）】〉》］〕！？"
# Whatever BudouX says: not before a mark that cannot begin a line, nor between a number and its sign or its counter,
# nor between two kanji, where it is often wrong after a counter.
_NO_BREAK = re.compile(
    rf"(?<=[{_OPENING}(\[+−＋×])|(?<=[0-9０-９{_ICON}])(?=[0-9０-９{_ICON}\u3400-\u9fff])"
    rf"|(?=[{_CLOSING})\]・：ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ\u0300-\u036f\u200d\u20e3\ufe00-\ufe0f"
    r"\U0001f3fb-\U0001f3ff\U000e0000-\U000e01ef])|(?<=\u200d)|(?<=[!-~])(?=[!-~])"
    r"|(?<=[\u3400-\u9fff])(?=[\u3400-\u9fff])"
)
# BudouX keeps a compound whole. One that is wider than the line breaks between its katakana and its kanji.
_JOINT = re.compile("(?<=[ァ-ヺー][ァ-ヺー])(?=[\u3400-\u9fff]{2})|(?<=[\u3400-\u9fff・])(?=[ァ-ヺ])")
_ALWAYS_BREAK = re.compile(rf"(?<=\s)|(?=\s)|(?<=[、。])(?![{_CLOSING}])")


@dataclass(frozen=True)
class Phrase:
    """Kept on one line, unless it is wider than that."""

    runs: Phrased  # with the words of a compound as phrases
    width: float  # in ems, with the punctuation on either side
    padded: bool  # at its end, where Typst would narrow a mark that has to stay inside it


Phrased = tuple[str | Run | Phrase, ...]


def phrased_lines(lines: Sequence[Marked]) -> list[dict[str, object]]:
    return [
        vars(line)
        | {"label": phrased(line.label), "text": phrased(line.text), "children": phrased_lines(line.children)}
        for line in lines
    ]


def phrased(runs: Rich) -> Phrased:
    """Text in other scripts is left as it is."""
    texts = [run if isinstance(run, str) else run.number + (run.icon and _ICON) + run.text for run in runs]
    if not _UNSPACED.search(text := "".join(texts)):
        return runs
    starts = [0, *accumulate(map(len, texts))]
    # An icon stays with its number and with the start of its word.
    held = {
        start + step
        for run, start in zip(runs, starts, strict=False)
        if isinstance(run, Run) and run.icon
        for step in range(1, len(run.number) + 1 + len(run.text[:1]))
    }

    def grouped(breaks: Iterable[int], *, compounds: bool) -> Iterator[str | Run | Phrase]:
        for start, end in pairwise(at for at in breaks if at not in held):
            # Typst would narrow punctuation at the edge of a phrase, and never breaks a line on the wrong side of it.
            words = text[start:end]
            first, last = end - len(words.lstrip(_OPENING)), start + len(words.rstrip(_CLOSING))
            if last - first < 2 or not _UNSPACED.search(words):
                yield from _between(runs, starts, start, end)
                continue
            joints = [found.start() for found in _JOINT.finditer(text, first + 1, last)] if compounds else []
            inside = grouped([first, *joints, last], compounds=False) if joints else _between(runs, starts, first, last)
            yield from _between(runs, starts, start, first)
            yield Phrase(tuple(inside), _width(words), text[last - 1] in "：；・")
            yield from _between(runs, starts, last, end)

    return tuple(grouped(_breaks(text), compounds=True))


@lru_cache(maxsize=4096)
def _breaks(text: str) -> tuple[int, ...]:
    """Where a line may break, with the start and the end."""
    guessed = accumulate(map(len, _parser().parse(text))) if _JAPANESE.search(text) else ()
    allowed = (at for at in guessed if not _NO_BREAK.match(text, at))
    return tuple(sorted({0, len(text), *allowed, *(found.start() for found in _ALWAYS_BREAK.finditer(text))}))


@cache
def _parser() -> Parser:
    import budoux  # only Japanese needs it

    return budoux.load_default_japanese_parser()


def _between(runs: Rich, starts: Sequence[int], first: int, last: int) -> Iterator[str | Run]:
    """The part of each run that lies between two places in their text."""
    for at in range(bisect_right(starts, first) - 1, bisect_left(starts, last) if first < last else 0):
        run, start, end = runs[at], max(0, first - starts[at]), last - starts[at]
        if isinstance(run, str):
            yield run[start:end]
            continue
        before = len(run.number) + 1 if run.icon else 0
        words = run.text[max(0, start - before) : max(0, end - before)]
        yield replace(run, text=words, icon="", number="") if start else replace(run, text=words)


def _width(text: str) -> float:
    """About what it will measure, erring on the wide side."""
    return sum(0.65 if c < "A" else _ICON_WIDTH if c == _ICON or c > "\uffff" else 1.0 for c in text)
