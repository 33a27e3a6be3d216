"""Measures and breaks text, which SVG leaves to whoever writes it."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

from .shapes import INK, Graphic, element, legal

SMALL, NORMAL = 2.15, 2.5  # just over 6 and 7 points

# The widths of Noto Sans JP Bold from the space to the tilde, in hundredths of an em. Regular is narrower.
_ASCII = bytes.fromhex(
    "17253a3b3b614a212626333b212521273b3b3b3b3b3b3b3b3b3b21213b3b3b3465414542483e3b484c2139453a564b4d"
    "434d453f3f4b3e5c3f3a3e2627263b393f3c4135413b263c401f1f3d2061413f41412c322b403a57393a34261e263b"
)
_REGULAR = 0.97
_LEADING = 1.22
# A line never breaks after an opening sign, or before a closing one or a small kana.
_UNIT = "[「『【〔（]*(?:[!-,.-\u024f]+-?|{}.)[、。・：」』】〕）ーぁぃぅぇぉっゃゅょァィゥェォッャュョ]* ?"
# Japanese may break nearly anywhere, but reads best broken after a word and its kana.
_JAPANESE = "(?:[ァ-ヺー]+|[一-鿿々]+(?:[きぎしちびみり][一-鿿]+)?)[ぁ-ゖ]*|[ぁ-ゖ]+|"
_WORD, _CHARACTER = (re.compile(_UNIT.format(words)) for words in (_JAPANESE, ""))


@lru_cache(maxsize=4096)
def _ems(text: str, bold: bool) -> float:
    total = 0.0
    for char in text:
        if " " <= char <= "~":
            total += _ASCII[ord(char) - 32] / 100 * (1 if bold else _REGULAR)
        elif not unicodedata.combining(char):
            total += 1
    return total


def width_of(text: str, size: float = SMALL, *, bold: bool = False) -> float:
    return _ems(text, bold) * size


def longest_word(text: str, size: float = SMALL, *, bold: bool = False) -> float:
    return max((width_of(word.strip(), size, bold=bold) for word in _WORD.findall(text)), default=0)


def _broken(words: list[str], ems: float, bold: bool) -> list[str]:
    lines = [""]
    for word in words:
        if lines[-1] and _ems((lines[-1] + word).rstrip(), bold) > ems:
            lines.append("")
        lines[-1] += word
    return lines


def _parted(words: list[str], ems: float, bold: bool) -> list[str]:
    """Splits each word that is longer than a line: between characters that may part, or else anywhere."""
    for split in (_CHARACTER.findall, list):
        words = [part for word in words for part in ([word] if _ems(word.rstrip(), bold) <= ems else split(word))]
    return words


def wrapped(text: str, ems: float, most: int, bold: bool) -> list[str]:
    """Breaks text into at most `most` lines of about equal length. What does not fit ends in an ellipsis."""
    if _ems(text, bold) <= ems:
        return [text]
    words = _parted(_WORD.findall(text), ems, bold)
    if len(_broken(words, ems, bold)) > most:
        words = _parted(_CHARACTER.findall(text), ems, bold)
    lines = _broken(words, ems, bold)
    if len(lines) > most:
        last = lines[most - 1] + lines[most]
        while last and _ems(last + "…", bold) > ems:
            last = last[:-1]
        lines[most - 1 :] = [last.rstrip() + "…"]
    else:
        narrowest = _ems(text, bold) / len(lines)
        tries = (_broken(words, narrowest + step / 2, bold) for step in range(int(2 * (ems - narrowest))))
        lines = next((one for one in tries if len(one) == len(lines)), lines)
    return [one.strip() for one in lines]


def text(
    words: str,
    size: float = SMALL,
    colour: str = INK,
    *,
    bold: bool = False,
    width: float = 70,
    lines: int = 1,
    centred: bool = True,
) -> Graphic:
    words = " ".join(legal(words[:400]).split())
    if not words:
        return Graphic()
    broken = wrapped(words, width / size + 0.001, max(1, lines), bold)
    wide, parts = max(width_of(one, size, bold=bold) for one in broken), []
    for at, one in enumerate(broken):
        x, y = wide / 2 if centred else 0, size * (0.88 + at * _LEADING)
        made = element("text", x=x, y=y, font_size=size, fill=colour)
        made.attrib |= ({"text-anchor": "middle"} if centred else {}) | ({"font-weight": "bold"} if bold else {})
        made.text = one
        parts.append(made)
    return Graphic(wide, size * (1 + (len(broken) - 1) * _LEADING), tuple(parts))


def lines_in(height: float, size: float = SMALL) -> int:
    return int((height / size - 1) / _LEADING + 1.001)
