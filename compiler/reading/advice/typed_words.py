"""Finds the words of a typed text, and those among them that no rule has, so that a fault can underline whole words."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..chart import State
from ..patterns import AnyOrder, Choice, Mark, Pattern
from ..reader import Reader

Stretch = tuple[int, int]

_KANJI, _KATAKANA, _HIRAGANA = "(?![〇一二三四五六七八九十百千])[\u3400-\u9fff々]", "[ァ-ヺーｦ-ﾟ\u3099\u309a]", "[ぁ-ゖ]"
_LETTERS = "[A-Za-zÀ-ÖØ-öø-ÿＡ-Ｚａ-ｚ]+"
_FRACTION = r"\d+[.．]\d+"
# Japanese has no spaces, but its script changes where most words begin.
_RUN = re.compile(rf"((?:{_KANJI})+|{_KATAKANA}+|{_LETTERS})|{_HIRAGANA}+|{_FRACTION}|\d+|\S")
_COUNTED = re.compile(
    r"(?i)(?:\d|\b(?:an?|one|two|three|each|every|per)) ([a-z]+)(?= *(?:$|[.,;:\n])| (?:and|or|per|for|if|to|you)\b)"
)
_ENDING = re.compile(rf"(?![をがはにのでとへもか]|や[^すし])(?:(?!を){_HIRAGANA})+")


def is_hiragana(text: str) -> bool:
    return bool(re.fullmatch(f"{_HIRAGANA}+", text))


def is_katakana(text: str) -> bool:
    return bool(re.fullmatch(f"{_KATAKANA}+", text))


def runs(text: str) -> list[Stretch]:
    """Each is all in one script."""
    return [found.span() for found in _RUN.finditer(text)]


def with_ending(text: str, word: Stretch) -> Stretch:
    """A verb in kanji goes on in kana."""
    ending = re.match(_KANJI, text[word[1] - 1 : word[1]]) and _ENDING.match(text, word[1])
    return word[0], ending.end() if ending else word[1]


class KnownWords:
    def __init__(self, reader: Reader) -> None:
        self.reader, self._seen = reader, set[int]()
        written = {one for state in reader.grammar.values() for one in self._in_state(state)}
        words = {(found[0], is_verb) for one, is_verb in written for found in _RUN.finditer(one)}
        self._known = {word for word, _ in words}
        self._only_verbs = self._known - {word for word, is_verb in words if not is_verb}

    def _in_state(self, state: State) -> Iterator[tuple[str, bool]]:
        for pattern, _ in state.rests:
            yield from self._in_pattern(pattern)

    def _in_pattern(self, pattern: Pattern) -> Iterator[tuple[str, bool]]:
        """Its words, with whether they are a form of a verb."""
        words = (" " if not isinstance(one, str) else f" {one} " if one.isascii() else one for one in pattern)
        yield "".join(words), any(isinstance(one, Mark) and one.sort == "form" for one in pattern)
        for one in pattern:
            if isinstance(one, Choice | AnyOrder) and id(one) not in self._seen:
                self._seen.add(id(one))
                for part in one[0]:
                    yield from self._in_pattern(part)

    def strangers(self, text: str) -> list[Stretch]:
        """The words that no rule has. Those in hiragana cannot be told from their neighbours, and are left out.

        No rule has the noun of "2 chips" either, although one has the verb of "chips in".
        """
        found = [one.span() for one in re.finditer(_FRACTION, text)]
        found += [one.span(1) for one in _COUNTED.finditer(text) if one[1].lower() in self._only_verbs]
        for run in (one for one in _RUN.finditer(text) if one[1]):
            tokens, (start, end) = self.reader.language.tokens(run[0]), run.span()
            if "".join(tokens).isascii():
                found += [] if all(one in self._known or not one.isalpha() for one in tokens) else [(start, end)]
            elif not self._is_made_of_known(word := "".join(tokens)):
                if re.match(_KANJI, word) and len(word) == end - start:  # such as 木材 in 木材獲得
                    sizes = range(len(word) - 1, 0 if text[start - 1 : start].isnumeric() else 1, -1)  # or 個 in 2個貯
                    start += next((size for size in sizes if word[:size] in self._known), 0)
                    rest = text[start:end]
                    end -= next((size for size in range(len(rest) - 1, 1, -1) if rest[-size:] in self._known), 0)
                found.append((start, end))
        return sorted(found)

    def _is_made_of_known(self, word: str) -> bool:
        ends = [0]
        for end in range(1, len(word) + 1):
            ends += [end] if any(word[start:end] in self._known for start in ends[-12:]) else []
        return ends[-1] == len(word)
