"""Groups Japanese and Korean text into the phrases that a card's lines should not break inside."""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING

from .rich_text import RichLine, RichText, StyledRun

if TYPE_CHECKING:
    from budoux import Parser

_ICON = "\u25cf"  # stands for an icon while the phrases are found
_ICON_WIDTH = 1.3  # ems
_OPENING, _CLOSING = "「『（【〈《［〔", "、。，．」』）】〉》］〕！？"
_NOT_LAST = _OPENING + "([+−＋×\u200d"  # what a line may not end with
_NOT_FIRST = _CLOSING + ")]・：ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ\u200d"

# The patterns below match one letter for each character's script, since ranges of kanji are slow to compile.
_SCRIPTS = (
    ("0", "9", "9"),
    ("０", "９", "9"),
    (_ICON, _ICON, "9"),
    ("!", "~", "a"),
    ("ぁ", "ゖ", "h"),
    ("・", "・", "."),
    ("ァ", "ー", "k"),
    ("\u3400", "\u9fff", "K"),  # kanji
    ("\uac00", "\ud7a3", "g"),  # Hangul
)
_JAPANESE = re.compile("[hkK]")
_UNSPACED = re.compile("[hkKg]")  # Typst would break between any two of these
# BudouX may part a number from its counter, and is often wrong between the counter and a kanji that follows.
_INSEPARABLE = ("99", "9K", "KK", "aa", "a9", "9a")
# BudouX keeps a compound word whole. If it is wider than a line, it may break where katakana meet kanji.
_JOINT = re.compile("(?<=kk)(?=KK)|(?<=[K.])(?=k)")
_ALWAYS_BREAK = re.compile(rf"(?<=\s)|(?=\s)|(?<=[、。])(?![{_CLOSING}])")


@dataclass(frozen=True)
class PhraseBox:
    """Text that is kept on one line, unless it is wider than a line."""

    runs: str | Phrased  # a compound holds a box for each of its words
    width: float  # in ems, with the punctuation on either side
    padded: bool  # it ends in punctuation that Typst would squeeze at the edge of a box


Phrased = tuple[str | StyledRun | PhraseBox, ...]


def phrased_lines(lines: Sequence[RichLine]) -> list[dict[str, object]]:
    return [
        vars(line)
        | {"label": phrased(line.label), "text": phrased(line.text), "children": phrased_lines(line.children)}
        for line in lines
    ]


def phrased(runs: RichText) -> Phrased:
    """Wraps each Japanese or Korean phrase in a `PhraseBox`. Text in other scripts is left as it is."""
    texts = [run if isinstance(run, str) else run.number + (run.icon and _ICON) + run.text for run in runs]
    if (text := "".join(texts)).isascii() or not _UNSPACED.search(scripts := "".join(map(_script, text))):
        return runs
    starts = [0, *accumulate(map(len, texts))]
    # An icon stays with its number and with the start of its word.
    held = {
        start + step
        for run, start in zip(runs, starts, strict=False)
        if isinstance(run, StyledRun) and run.icon
        for step in range(1, len(run.number) + 1 + len(run.text[:1]))
    }

    def grouped(breaks: Iterable[int], *, compounds: bool) -> Iterator[str | StyledRun | PhraseBox]:
        for start, end in pairwise(at for at in breaks if at not in held):
            # Typst would narrow punctuation at the edge of a phrase, and never breaks a line on the wrong side of it.
            words = text[start:end]
            first, last = end - len(words.lstrip(_OPENING)), start + len(words.rstrip(_CLOSING))
            if last - first < 2 or not _UNSPACED.search(scripts, first, last):
                yield from _between(runs, starts, start, end)
                continue
            joints = [found.start() for found in _JOINT.finditer(scripts, first + 1, last)] if compounds else []
            inside = grouped([first, *joints, last], compounds=False) if joints else _between(runs, starts, first, last)
            yield from _between(runs, starts, start, first)
            parts, bare = tuple(inside), text[first:last]
            yield PhraseBox(bare if parts == (bare,) else parts, _width(words), text[last - 1] in "：；・")
            yield from _between(runs, starts, last, end)

    return tuple(grouped(_breaks(text, scripts), compounds=True))


@lru_cache(maxsize=4096)
def _breaks(text: str, scripts: str) -> tuple[int, ...]:
    """The offsets at which a line may break, including 0 and the length of the text."""
    guessed = accumulate(map(len, _parser().parse(text))) if _JAPANESE.search(scripts) else ()
    allowed = (
        at
        for at in guessed
        if at < len(text)
        and scripts[at - 1 : at + 1] not in _INSEPARABLE
        and text[at - 1] not in _NOT_LAST
        and text[at] not in _NOT_FIRST
        and unicodedata.category(text[at]) not in ("Mn", "Me", "Sk")  # an accent, or a part of an emoji
    )
    return tuple(sorted({0, len(text), *allowed, *(found.start() for found in _ALWAYS_BREAK.finditer(text))}))


@cache
def _script(character: str) -> str:
    return next((letter for first, last, letter in _SCRIPTS if first <= character <= last), " ")


@cache
def _parser() -> Parser:
    import budoux  # only Japanese needs it

    return budoux.load_default_japanese_parser()


def _between(runs: RichText, starts: Sequence[int], first: int, last: int) -> Iterator[str | StyledRun]:
    """The part of each run that lies between two offsets in their joined text."""
    for at in range(bisect_right(starts, first) - 1, bisect_left(starts, last) if first < last else 0):
        run, start, end = runs[at], max(0, first - starts[at]), last - starts[at]
        if isinstance(run, str):
            yield run[start:end]
            continue
        before = len(run.number) + 1 if run.icon else 0
        words = run.text[max(0, start - before) : max(0, end - before)]
        yield replace(run, text=words, icon="", number="", defines=None) if start else replace(run, text=words)


def _width(text: str) -> float:
    """An estimate in ems, which errs on the wide side."""
    return sum(0.65 if c < "A" else _ICON_WIDTH if c == _ICON or c > "\uffff" else 1.0 for c in text)
