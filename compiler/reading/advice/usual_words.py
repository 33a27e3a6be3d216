"""What usually follows what, in a game's own cards and in the sentences that the table calls `usual`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ..reader import Reader
from ..tokens import ITEM, LINE, OPEN, STOP, Tokens, is_figure

MAX_CONTEXT = 4  # tokens before a word. A name counts as one

_START = "^"
_SIGNS = {STOP: _START, LINE: _START, ":": ",", OPEN: ",", ITEM: ","}


class Usage(NamedTuple):
    context: int  # how many of the tokens before it some sentence also has before it, or before a name like it
    in_models: bool  # one of the table's sentences has all those
    on_cards: int  # how many cards have
    as_it_is: tuple[int, int]  # how many cards have that very word after the same token, and anywhere


class UsualWords:
    def __init__(self, reader: Reader, printed: Iterable[str], names: Mapping[tuple[str, ...], str]) -> None:
        """`names` gives the sort of each name, by its tokens."""
        self.names = {**names, **{("{", sort, "}"): sort for sort in names.values()}}  # with the table's slots
        self._longest = max(map(len, self.names), default=0)
        cards = [reader.tokenised(text) for text in dict.fromkeys(printed)]
        self._cards = [_spaced(self.before(one, len(one.words))) for one in cards]
        self._as_printed = [_spaced(map(_one_or_more, one.words)) for one in cards]
        models = (reader.tokenised(one) for one in reader.language.table["usual"])
        self._models = [_spaced(self.before(one, len(one.words))) for one in models]

    def before(self, tokens: Tokens, end: int) -> list[str]:
        """From the start of a text, with its commas."""
        found, start = [_START], 0
        for pause in sorted(one for one in tokens.pauses if one <= end):
            found, start = [*found, *self._alike(tokens.words[start:pause]), ","], pause
        return found + self._alike(tokens.words[start:end])

    def usage(self, before: Sequence[str], last: str, word: tuple[str, ...]) -> Usage:
        """`last` is the token before it, as it was typed."""
        own, wanted = self._alike(word), (_spaced([_one_or_more(last), *word]), _spaced(word))
        after_last, anywhere = (sum(one in text for text in self._as_printed) for one in wanted)
        models, cards, found = self._models, self._cards, Usage(0, False, 0, (after_last, anywhere))
        for length in range(1, min(MAX_CONTEXT, len(before)) + 1):
            phrase = _spaced([*before[-length:], *own])
            models, cards = ([text for text in texts if phrase in text] for texts in (models, cards))
            if not (models or cards):
                break
            found = Usage(length, bool(models), len(cards), found.as_it_is)
        return found

    def _alike(self, words: tuple[str, ...]) -> list[str]:
        """All numbers are alike, and so are the names of one sort."""
        found, at = list[str](), 0
        while at < len(words):
            ends = range(min(at + self._longest, len(words)), at, -1)
            if end := next((one for one in ends if words[at:one] in self.names), 0):
                found.append(f"{{{self.names[words[at:end]]}}}")
            else:
                found.append("1" if is_figure(words[at]) else _SIGNS.get(words[at], words[at]))
            at = end or at + 1
        return found


def _one_or_more(word: str) -> str:
    return "2" if is_figure(word) and word != "1" else word


def _spaced(words: Iterable[str]) -> str:
    return f" {' '.join(words)} "
