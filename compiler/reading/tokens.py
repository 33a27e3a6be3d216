"""Divides typed words into tokens, and evens out how they were typed. A grammar's own words go the same way."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from unicodedata import normalize

from ...dsl.frozen import frozen_value

STOP, LINE = ".", "\n"
OPEN, ITEM, CLOSE = "⟨", "•", "⟩"  # of a list
NUMBERED = "◉"  # for any number in a circle

_DIGITS, _POWERS = "〇一二三四五六七八九", {"十": 10, "百": 100, "千": 1000}
_LETTER = "a-zà-öø-ÿ"
# Japanese has no spaces, so each of its characters is a token, and the grammar finds the words.
_TOKEN = re.compile(
    rf"\d+\.\d+|\d{{1,3}}(?:,\d{{3}})+(?!\d)|\d+|[{_DIGITS}{''.join(_POWERS)}]+|[{_LETTER}]+|[-=]+>|\S", re.ASCII
)
_MARKER = re.compile(r" *(?:[-*] |[•・●◯○◉] ?|\d{1,2}[.)] |\(\d{1,2}\) ?)")
_SIGNS = {
    "。": STOP,
    "!": STOP,
    "⇒": "→",
    "➡": "→",
    "−": "-",
    "–": "-",
    "—": "-",
    "‐": "-",
    "’": "'",
    "〜": "~",
    "≧": "≥",
    "≦": "≤",
    "✕": "×",
    "✖": "×",
    "&": "and",
}
_PAUSES = frozenset(",、()")
_QUOTES = frozenset('「」『』【】〈〉《》〔〕[]"“”')
_CLUSTER = re.compile(r"(?s).[\u3099\u309a\uff9e\uff9f]?")


@frozen_value
class Tokens:
    words: tuple[str, ...]
    places: tuple[tuple[int, int], ...]  # where each starts and ends in the text
    pauses: frozenset[int]  # the tokens that follow a comma or a bracket
    brackets: frozenset[int] = frozenset()  # those that follow a bracket. The end counts as a token
    quotes: frozenset[int] = frozenset()  # the same for a quotation mark
    asides: frozenset[int] = frozenset()  # those that follow an opening bracket

    def signs_before(self, at: int) -> tuple[bool, ...]:
        return tuple(at in places for places in (self.pauses, self.brackets, self.quotes, self.asides))


def tokenised(text: str, spellings: Mapping[str, str]) -> Tokens:
    """`spellings` gives the one form of words that have several."""
    found: list[tuple[str, int, int]] = []
    signs: list[tuple[str, int]] = []  # those that are no tokens
    for word, start, end in _with_lists(text):
        if word in _PAUSES or word in _QUOTES:
            signs.append((word, len(found)))
        elif word in (STOP, LINE, OPEN, ITEM, CLOSE):
            # Several ends of a sentence are one end, and the last of them says most.
            if found and (found[-1][0] == STOP or (found[-1][0] == LINE and word != STOP)):
                found.pop()
            if found and not (word == STOP and found[-1][0] == LINE):
                found.append((word, start, end))
        else:
            found.append((spellings.get(word, word), start, end))
    while found and found[-1][0] in (STOP, LINE):
        found.pop()
    words, places = tuple(word for word, _, _ in found), tuple((start, end) for _, start, end in found)
    pauses = frozenset(at for sign, at in signs if sign in _PAUSES and 0 < at < len(words))
    others = (frozenset(min(at, len(words)) for sign, at in signs if sign in one) for one in ("()", _QUOTES, "("))
    return Tokens(words, places, pauses, *others)


def words_of(text: str, spellings: Mapping[str, str]) -> tuple[str, ...]:
    """Of a part of one line."""
    words = (word for word, _, _ in _in_line(normalize("NFKC", text).lower(), 0))
    return tuple(spellings.get(word, word) for word in words if word not in _PAUSES and word not in _QUOTES)


def every_token(text: str) -> Tokens:
    """With each comma, bracket and full stop as a token too."""
    found = list(_with_lists(text))[1:]
    return Tokens(tuple(word for word, _, _ in found), tuple((start, end) for _, start, end in found), frozenset())


def every_word_of(text: str) -> tuple[str, ...]:
    """The same, of a part of one line."""
    return tuple(word for word, _, _ in _in_line(normalize("NFKC", text).lower(), 0))


def is_figure(word: str) -> bool:
    return word.isascii() and word.isdigit()


def _plain(letter: str) -> str:
    """A number in a circle marks an item of a list, and must not join the digits next to it."""
    return NUMBERED if re.match("[①-⑳❶-❿➀-➓]", letter) else normalize("NFKC", letter).lower()


def _with_lists(text: str) -> Iterator[tuple[str, int, int]]:
    clusters = [(_plain(one[0]), one.span()) for one in _CLUSTER.finditer(text)]
    typed_at = [span for letters, span in clusters for _ in letters]
    depths: list[int] = []  # how far each open list is indented
    for line in re.finditer(r".*\S.*", "".join(letters for letters, _ in clusters)):
        here = typed_at[line.start()]
        marker = _MARKER.match(line[0]) if line.start() else None
        depth = len(line[0]) - len(line[0].lstrip()) if marker else -1
        while depths and depths[-1] > depth:
            depths.pop()
            yield CLOSE, *here
        if marker and (not depths or depths[-1] < depth):
            depths.append(depth)
            yield OPEN, *here
        else:
            yield ITEM if marker else LINE, *here
        skipped = marker.end() if marker else 0
        for word, start, end in _in_line(line[0][skipped:], line.start() + skipped):
            yield word, typed_at[start][0], typed_at[end - 1][1]
    yield from ((CLOSE, len(text), len(text)) for _ in depths)


def _in_line(line: str, offset: int) -> Iterator[tuple[str, int, int]]:
    for found in _TOKEN.finditer(line):
        word, (start, end) = found[0], found.span()
        if word == "-" and re.fullmatch(rf"[{_LETTER}]-[{_LETTER}]", line[max(start - 1, 0) : end + 1]):
            continue  # "face-up" is "face up"
        if word[0] in _DIGITS or word[0] in _POWERS:
            word = str(_from_kanji(word))
        elif word[0].isdigit():
            word = word.replace(",", "")
        if word == "—" or (_SIGNS.get(word, word) == "-" and line[max(start - 1, 0) : end + 1].count(" ") == 2):
            yield from (("-", start + offset, end + offset), (",", start + offset, end + offset))  # a dash is no minus
            continue
        yield "→" if word[1:] and word[-1] == ">" else _SIGNS.get(word, word), start + offset, end + offset


def _from_kanji(numeral: str) -> int:
    total = digits = 0
    for sign in numeral:
        if sign in _POWERS:
            total, digits = total + (digits or 1) * _POWERS[sign], 0
        else:
            digits = digits * 10 + _DIGITS.index(sign)
    return total + digits
