"""The tree that speakers build in place of strings, and that becomes text when a sentence is finished.

Phrases are put together with `+`, `seq` and `separated`. One in an f-string is an error, since it would lose its marks.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NoReturn

from ...dsl.frozen import frozen_value


@frozen_value
class Phrase:
    """Words and smaller phrases, one after another. None of them is empty."""

    parts: tuple[Said, ...]

    def __add__(self, other: Said) -> Phrase:
        return seq(self, other) if other else self

    def __radd__(self, other: str) -> Phrase:
        return seq(other, self) if other else self

    def with_parts(self, parts: tuple[Said, ...]) -> Phrase:
        return Phrase(parts)

    def __bool__(self) -> bool:
        return bool(self.parts)

    def __str__(self) -> str:
        """Only the words, for where nothing is marked, such as the log."""
        return "".join(words_in(self))

    def __format__(self, spec: str) -> NoReturn:
        raise TypeError("a phrase in a format string would lose its marks: use +, seq() or text_of()")


Said = str | Phrase


@frozen_value
class Filled(Phrase):
    """A phrase from the words, with its slots filled."""

    shape: str  # its key, or for an entry's own phrase that phrase as it is written

    def with_parts(self, parts: tuple[Said, ...]) -> Phrase:
        return type(self)(parts, self.shape)


@frozen_value
class Shaped(Filled):
    """A sentence shape, with its slots filled. Its key may be spelt like one of a game's names."""


@frozen_value
class Term(Phrase):
    """The name of something in the game, such as a resource, a kind of piece or an action."""

    key: str  # of its entry in the words

    def with_parts(self, parts: tuple[Said, ...]) -> Phrase:
        return type(self)(parts, self.key)


@frozen_value
class CardName(Term):
    """Whatever words are in it, they name only the card."""


@frozen_value
class Reference(Term):
    """Sends the reader to the section that has this key."""


@frozen_value
class Defined(Term):
    """A term at the place where it is explained. It is printed bold, and its other uses link here."""


class BuiltIn(str):
    """Rulewright's own words, which never name anything of a game, however they are spelt."""

    __slots__ = ()


class Marked(str):
    """Finished text, which still knows its phrase. To whoever does not ask for `marks_in` it, it is a plain string."""

    phrase: Phrase

    def __add__(self, other: str) -> str:
        return text_of(seq(self, other)) if isinstance(other, str) else NotImplemented

    def __radd__(self, other: str) -> str:
        return text_of(seq(other, self))

    def join(self, parts: Iterable[Said], /) -> str:
        return text_of(separated(self, parts))


def seq(*parts: Said) -> Phrase:
    return Phrase(tuple(filter(None, parts)))


def separated(joint: Said, parts: Iterable[Said]) -> Phrase:
    """As `joint.join(parts)`."""
    return seq(*[one for part in parts for one in (joint, part)][1:])


def text_of(said: Said) -> str:
    if isinstance(said, str):
        return said
    text = Marked(said)
    text.phrase = said
    return text


@lru_cache(maxsize=4096)
def term(key: str, word: str) -> str:
    """A name, which serves both as a label and as a part of a phrase."""
    text = Marked(word)
    text.phrase = Term((str(word),) if word else (), key)
    return text


def respelt(name: str, spelling: str) -> str:
    """The same term in another form, such as its plural."""
    return term(name.phrase.key, spelling) if isinstance(name, Marked) and isinstance(name.phrase, Term) else spelling


def defined(key: str, said: Said) -> str:
    """Says "this term is defined here". `key` is the name of its definition or rule."""
    return text_of(Defined((str(said),), key))


def defining(text: str, key: str, shape: str = "") -> str:
    """With the first mention of a term marked as its definition. Else the words of its own phrase, the `shape`, are."""
    words = max(re.split(r"\{\w+\}(?:から|[がをにへでのと])?", shape), key=len)
    words = re.sub(r"^ ?(the|is) |( (in|of|from|to|for))? ?$", "", words).strip()
    for start, stem, mark in marks_in(text):
        if mark and mark.key == key:
            end = max(stem, start + len(words)) if text.startswith(words, start) else stem  # with a verb's ending
            return text_of(seq(divided(text, start)[0], defined(key, text[start:end]), divided(text, end)[1]))
    if words and (start := text.lower().find(words.lower())) >= 0:
        return text_of(
            seq(
                divided(text, start)[0],
                defined(key, text[start : start + len(words)]),
                divided(text, start + len(words))[1],
            )
        )
    return text


def reference(key: str, said: Said) -> str:
    return text_of(Reference((str(said),), key))


def _gather(phrase: Phrase, found: list[str]) -> None:
    for part in phrase.parts:
        if isinstance(part, str):
            found.append(part)
        else:
            _gather(part, found)


# Looking at a phrase


def _tree(said: Said) -> Said:
    return said.phrase if isinstance(said, Marked) else said


def words_in(said: Said) -> list[str]:
    """The leaves."""
    if isinstance(said, str):
        return [said]
    found: list[str] = []
    _gather(said, found)
    return found


def has_shape(said: Said, shape: str, sort: type[Filled] = Filled) -> bool:
    """Whether it is made with that phrase of the words, or that `Shaped`, at any depth."""
    waiting = [said]
    for one in waiting:
        if not isinstance(one := one.phrase if type(one) is Marked else one, str):
            if type(one) is sort and isinstance(one, Filled) and one.shape == shape:
                return True
            waiting += one.parts
    return False


def opening(said: Said, length: int) -> str:
    """Its first characters, on which an article or a capital depends."""
    if isinstance(said, str):
        return said[:length]
    found = ""
    for part in said.parts:
        if len(found := found + opening(part, length - len(found))) == length:
            break
    return found


def ending(said: Said, length: int) -> str:
    """Its last characters, on which inflection depends."""
    if isinstance(said, str):
        return said[-length:]
    found = ""
    for part in reversed(said.parts):
        if len(found := ending(part, length - len(found)) + found) == length:
            break
    return found


def starts_with(said: Said, *starts: str) -> bool:
    return opening(said, max(map(len, starts))).startswith(starts)


def ends_with(said: Said, *ends: str) -> bool:
    return ending(said, max(map(len, ends))).endswith(ends)


def marks_in(text: str) -> list[tuple[int, int, Term | None]]:
    """Where each term starts and ends, and with no term where the words are built in. The rest is a designer's."""
    found: list[tuple[int, int, Term | None]] = []

    def visit(said: Said, at: int) -> int:
        if isinstance(said := _tree(said), (Term, BuiltIn)):
            found.append((at, end := at + len(str(said)), said if isinstance(said, Term) else None))
            return end
        if isinstance(said, str):
            return at + len(said)
        for part in said.parts:
            at = at + len(part) if type(part) is str else visit(part, at)
        return at

    visit(text, 0)
    return found


# Inflecting a phrase, which changes its words at one end and keeps its marks


def with_first_word(said: Said, change: Callable[[str], str]) -> Said:
    if isinstance(said := _tree(said), str):
        return BuiltIn(change(said)) if isinstance(said, BuiltIn) else change(said)
    return said.with_parts((with_first_word(said.parts[0], change), *said.parts[1:])) if said else said


def without_first(said: Said, count: int) -> Said:
    """Less so many characters."""
    return _shortened(said, count, 1)[0]


def without_last(said: Said, count: int) -> Said:
    return _shortened(said, count, -1)[0]


def without_start(said: Said, start: str) -> Said:
    return without_first(said, len(start)) if starts_with(said, start) else said


def without_end(said: Said, end: str) -> Said:
    return without_last(said, len(end)) if ends_with(said, end) else said


def stripped(said: Said) -> Said:
    while opening(said, 1).isspace():
        said = without_first(said, 1)
    while ending(said, 1).isspace():
        said = without_last(said, 1)
    return said


def divided(said: Said, at: int) -> tuple[Said, Said]:
    """What comes before a character, and the rest."""
    return without_last(said, sum(map(len, words_in(said))) - at), without_first(said, at)


def _shortened(said: Said, count: int, step: int) -> tuple[Said, int]:
    """With how many characters are still to go."""
    if not count:
        return said, 0
    if isinstance(said := said.phrase if type(said) is Marked else said, str):
        rest = said[count:] if step == 1 else said[:-count]
        return BuiltIn(rest) if isinstance(said, BuiltIn) else rest, max(0, count - len(said))
    parts = list(said.parts[::-step])
    while count and parts:
        part, count = _shortened(parts.pop(), count, step)
        parts += [part] if part else []
    return said.with_parts(tuple(parts[::-step])), count
