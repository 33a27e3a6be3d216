"""The syntax tree of the language. Names are not resolved yet."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from dataclasses import is_dataclass

from ..frozen import frozen_value
from ..source import Span

RUNS_ON = "…"  # the operator between a division and the words after its rounding, as in "add A / 2 rounded up to T"
MAX_CASES = 250  # in a chain of `else if`
# Each case lies in the `else` of the one before, here and in all that is made from this tree. The passes over those
# are recursive, and take up to a dozen calls for a case.
sys.setrecursionlimit(max(sys.getrecursionlimit(), 1000 + 12 * MAX_CASES))


@frozen_value
class Word:
    span: Span
    text: str


@frozen_value
class Number:
    span: Span
    value: int


@frozen_value
class Group:
    span: Span
    inner: Expr


@frozen_value
class Where:
    span: Span
    condition: Expr


@frozen_value
class Series:
    """Numbers with commas between them."""

    span: Span
    items: tuple[Expr, ...]


Term = Word | Number | Group | Series | Where


@frozen_value
class Phrase:
    span: Span
    terms: tuple[Term, ...]


@frozen_value
class Binary:
    span: Span
    operator: str
    left: Expr
    right: Expr
    rounding: Word | None = None


@frozen_value
class Unary:
    span: Span
    operator: str
    operand: Expr


@frozen_value
class During:
    span: Span
    action: Word


Expr = Phrase | Binary | Unary | During


@frozen_value
class Guard:
    during: Word | None = None
    condition: Expr | None = None


@frozen_value
class Parameter:
    name: Word
    kind: Word | None = None
    many: bool = False


@frozen_value
class Definition:
    span: Span
    keyword: str
    name: Word
    parameters: tuple[Parameter, ...]  # prepositions among them
    body: Body
    unreadable: bool = False  # it has no block, and its parameters may not be all
    is_guessed: bool = False  # not even its keyword and name are certain


@frozen_value
class Example:
    span: Span
    name: Word
    players: Number | None
    body: Body


@frozen_value
class Statement:
    """A line that is an expression, alone or after one keyword such as `set`, `require` or `choose`."""

    span: Span
    keyword: str
    expr: Expr
    subject: Phrase | None = None
    guard: Guard = Guard()
    singly: bool = False  # it ends in `one at a time`


@frozen_value
class Let:
    span: Span
    name: Word
    expr: Expr


@frozen_value
class Answer:
    span: Span
    replies: tuple[tuple[bool, Word], ...]  # whether it is denied, and the option's name


@frozen_value
class Dice:
    span: Span
    faces: tuple[Number | Word, ...]


@frozen_value
class Compound:
    """A head with a block: if, else, for, repeat, until, turns, try, choose, either, or a label (no keyword)."""

    span: Span
    keyword: str
    expr: Expr | None
    body: Body
    orelse: Body = ()
    subject: Phrase | None = None


@frozen_value
class May:
    span: Span
    subject: Phrase | None
    head: Body
    then: Body = ()
    orelse: Body = ()
    until_all_pass: bool = False
    condition: Expr | None = None  # without which it is not offered


@frozen_value
class Hook:
    """after, before, instead, whenever, offer or at (any time)."""

    span: Span
    keyword: str
    expr: Expr
    guard: Guard
    body: Body
    limit: Word | None = None  # the period of "once per …"


@frozen_value
class FromZone:
    """Abilities that work from a zone, as in "from your hand, after …"."""

    span: Span
    zone: Phrase
    body: Body


@frozen_value
class Unreadable:
    span: Span


Line = Definition | Example | Statement | Let | Answer | Dice | Compound | May | Hook | FromZone | Unreadable
Body = tuple[Line, ...]


def ungrouped(node: Expr) -> Expr:
    """Without any parentheses around the whole."""
    while isinstance(node, Phrase) and len(node.terms) == 1 and isinstance(node.terms[0], Group):
        node = node.terms[0].inner
    return node


def name_of(line: Line) -> str:
    """Of a definition, an example, a strategy or a measure. Any other line has none."""
    match line:
        case Definition(name=name) | Example(name=name):
            return name.text
        case Compound(keyword="", expr=Phrase(terms=(Word(text="strategy" | "measure"), Word(text=name)))):
            return name
        case _:
            return ""


def is_measure(line: Line) -> bool:
    match line:
        case Compound(keyword="", expr=Phrase(terms=(Word(text="measure"), *_))):
            return True
        case _:
            return False


def is_next_time(expr: Expr) -> bool:
    while isinstance(expr, Binary) and expr.operator == "or":  # "the next time you discard king or queen"
        expr = expr.left
    return isinstance(expr, Phrase) and starts_next_time(list(words_of(expr.terms[:3])))


def starts_next_time(words: list[str]) -> bool:
    return words[:3] == ["the", "next", "time"] or words[:2] == ["next", "time"]


def is_of_examples(line: Line) -> bool:
    """Whether it is a worked example, or a helper that only examples see."""
    is_helper = isinstance(line, Definition) and line.keyword != "rule" and line.span.file.part == "examples"
    return is_helper or isinstance(line, Example)


def spelt(part: object) -> object:
    """Equal for two trees that differ only in layout and comments."""
    if is_dataclass(part) and not isinstance(part, Span):
        return type(part).__name__, *map(spelt, vars(part).values())
    return tuple(map(spelt, part)) if isinstance(part, tuple) else None if isinstance(part, Span) else part


def words_of(part: object) -> Iterator[str]:
    if isinstance(part, Word):
        yield part.text
    elif isinstance(part, tuple) or (is_dataclass(part) and not isinstance(part, Span)):
        for inner in part if isinstance(part, tuple) else vars(part).values():
            yield from words_of(inner)


def is_only(word: str, body: Body) -> bool:
    """Whether a block is one word alone."""
    match body:
        case (Statement(keyword="", expr=Phrase(terms=(Word(text=text),)), guard=Guard(None, None)),):
            return text == word
        case _:
            return False
