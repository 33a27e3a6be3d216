"""The notation in which a way to say something is written, and what can come first in one.

| Written | Matches |
|---|---|
| `words` | Themselves, however they are typed |
| `{category}`, `{name:category}` | A phrase of that category. Its meaning goes by the name |
| `{thing.card/piece.!alone}` | One that has the tag `card` or `piece`, and not the tag `alone` |
| `{*deed}` | The same, and the whole phrase takes on its tags |
| `(a\\|b)`, `[a]`, `(a & b & c)` | One of them; that or nothing; all of them, in any order |
| `verb~`, `(a\\|b)~` | Any form of the verb. The form becomes a tag of the whole phrase |
| `<key slot=pattern>` | A sentence shape, or a phrase of the game's words, with that pattern in its slot |
| `,` and `_` | A place with a comma or a bracket, and one without. Elsewhere those make no difference |
| `{bracket}`, `{quote}` | A place with a bracket, and one with a quotation mark |
| `{no_aside}` | A place where no bracket opens |
| `{as_noun}` | Nothing, but the phrase counts as a noun made of its verb |
| `^` | Nothing, but makes this a last resort: a reading that does without it is taken first |
| `^?` | In a grammar of printed text: nothing, but a designer may well mean something else by these words |

A backslash takes the special meaning from the sign after it.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple, Protocol


class Slot(NamedTuple):
    name: str
    category: str
    needs: tuple[frozenset[str], ...] = ()  # one tag of each of these
    bars: frozenset[str] = frozenset()
    is_head: bool = False

    def takes(self, tags: frozenset[str]) -> bool:
        return self.bars.isdisjoint(tags) and not any(one.isdisjoint(tags) for one in self.needs)


class Mark(NamedTuple):
    """It matches no token."""

    sort: Literal["pause", "no pause", "bracket", "no aside", "quote", "last resort", "doubtful", "form"]
    form: str = ""


class Opening(str):
    """The first token of some words of a pattern. It knows them whole, so that they can be offered."""

    written: str
    tokens: tuple[str, ...]
    form: str  # if it is the ending of a verb

    @staticmethod
    def of(written: str, tokens: tuple[str, ...], form: str = "") -> Opening:
        made = Opening(tokens[0])
        made.written, made.tokens, made.form = written.strip(" 「」"), tokens, form
        return made


def as_opening(token: str) -> Opening | None:
    """A token in letters is a whole word, wherever it stands."""
    if isinstance(token, Opening):
        return token
    return Opening.of(token, (token,)) if token.isascii() and token.isalpha() else None


class Choice(NamedTuple):
    ways: tuple[Pattern, ...]


class AnyOrder(NamedTuple):
    parts: tuple[Pattern, ...]


Symbol = str | Slot | Mark
Pattern = tuple[Symbol | Choice | AnyOrder, ...]
LAST_RESORT = Mark("last resort")

_MARKS = {",": Mark("pause"), "_": Mark("no pause"), "^": LAST_RESORT, "^?": Mark("doubtful")}
_MARKS |= {"{bracket}": Mark("bracket"), "{no_aside}": Mark("no aside"), "{quote}": Mark("quote")}
_MARKS["{as_noun}"] = Mark("form", "noun")
_PIECE = re.compile(r"\{[^{}]*\}|<[^<>]*>|\^\?|[()\[\]|&~,_^]|(?:\\.|[^{}<>()\[\]|&~,_^\\])+")
_ARGUMENT = re.compile(r" (\w+)=")


class Vocabulary(Protocol):
    """What a pattern needs of its language and its game."""

    def tokens(self, words: str) -> tuple[str, ...]: ...

    def phrase(self, key: str) -> str: ...

    def inflected(self, pattern: Pattern) -> Pattern: ...


def literal(words: str) -> str:
    """A pattern that matches just those words. Any slots in them stay slots."""
    return re.sub(r"\{\w+\}|([{}<>()\[\]|&~,_^\\])", lambda sign: f"\\{sign[1]}" if sign[1] else sign[0], words)


def with_slots(phrase: str, filling: Callable[[str], str]) -> str:
    return re.sub(r"\{(\w+)\}", lambda slot: filling(slot[1]), phrase)


def parsed(written: str, vocabulary: Vocabulary) -> Pattern:
    pieces = _PIECE.findall(written)
    if "".join(pieces) != written:
        raise ValueError(f"not a pattern: {written}")
    return _group(iter(pieces), "", vocabulary)


def _group(pieces: Iterator[str], closing: str, vocabulary: Vocabulary) -> Pattern:
    parts: list[list[Pattern]] = [[]]
    joint = "|"
    for piece in pieces:
        if piece == closing:
            break
        if piece in ("|", "&"):
            joint = piece
            parts.append([])
        elif piece == "~":
            parts[-1][-1] = vocabulary.inflected(parts[-1][-1])
        elif found := _element(piece, pieces, vocabulary):
            parts[-1].append(found)
    else:
        if closing:
            raise ValueError(f"a pattern lacks its {closing}")
    ways = tuple(tuple(one for pattern in part for one in pattern) for part in parts)
    return ways[0] if len(ways) == 1 else (Choice(ways) if joint == "|" else AnyOrder(ways),)


def _element(piece: str, pieces: Iterator[str], vocabulary: Vocabulary) -> Pattern:
    if piece == "(":
        return _group(pieces, ")", vocabulary)
    if piece == "[":
        return (Choice((_group(pieces, "]", vocabulary), ())),)
    if piece in _MARKS:
        return (_MARKS[piece],)
    if piece[0] == "{":
        return (_slot(piece[1:-1]),)
    if piece[0] == "<":
        key, *given = _ARGUMENT.split(piece[1:-1])
        slots = dict(zip(given[::2], given[1::2], strict=True))
        phrase = with_slots(literal(vocabulary.phrase(key)), lambda name: f"({slots.get(name, f'{{{name}}}')})")
        return parsed(phrase, vocabulary) if phrase else (Choice(()),)
    tokens = vocabulary.tokens(written := re.sub(r"\\(.)", r"\1", piece))
    return (Opening.of(written, tokens), *tokens[1:]) if tokens else ()


def _slot(written: str) -> Slot:
    name, _, rest = written.lstrip("*").rpartition(":")
    category, *tags = rest.split(".")
    needs = tuple(frozenset(tag.split("/")) for tag in tags if tag[0] != "!")
    bars = frozenset(tag[1:] for tag in tags if tag[0] == "!")
    return Slot(name or category, category, needs, bars, written[0] == "*")


def beginnings(pattern: Pattern) -> Iterator[tuple[Symbol | None, Pattern]]:
    """Each symbol that can come first, with what must then follow. None is for matching nothing at all."""
    if not pattern:
        yield None, ()
        return
    first, rest = pattern[0], pattern[1:]
    if isinstance(first, Choice):
        for way in first.ways:
            yield from beginnings(way + rest)
    elif isinstance(first, AnyOrder):
        # A part is not left out here, but when its turn never comes, so that each order is found once.
        for at, part in enumerate(first.parts):
            others = first.parts[:at] + first.parts[at + 1 :]
            later = (AnyOrder(others), *rest) if others else rest
            yield from ((symbol, left + later) for symbol, left in beginnings(part) if symbol is not None)
        if all(any(symbol is None for symbol, _ in beginnings(part)) for part in first.parts):
            yield from beginnings(rest)
    else:
        yield first, rest
