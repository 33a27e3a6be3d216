"""Parses the language, in a file or inside a YAML string, and reads on after a syntax error."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import cache
from importlib.resources import files

from lark import Lark, Token, UnexpectedInput, UnexpectedToken
from lark.indenter import DedentError, Indenter

from . import syntax as s
from .diagnostic import Fault, Report
from .source import SourceFile, Span
from .tree_builder import TreeBuilder
from .yaml_tree import Node

MAX_NESTING = 12  # of blocks, and of parentheses
MAX_WORDS = 80  # on one line
MAX_ERRORS = 20  # in one definition

# What a Japanese keyboard types for ASCII, one character for one so that places stay true.
_PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans("\u3000、−×÷\x01", " ,-*/\x02")
_HEADER = re.compile(r"(value|condition|action|rule)\s+(\w+)")

Locate = Callable[[int, int], Span]


class _Misplaced(Exception):
    def __init__(self, code: str, at: int, limit: int = 0) -> None:
        self.code, self.at, self.limit = code, at, limit


class _Indenter(Indenter):
    NL_type = "_NL"
    OPEN_PAREN_types = ["OPEN"]  # noqa: RUF012
    CLOSE_PAREN_types = ["CLOSE"]  # noqa: RUF012
    INDENT_type = "_INDENT"
    DEDENT_type = "_DEDENT"
    tab_len = 4

    @property
    def always_accept(self) -> tuple[str, ...]:
        # Without NAME, the contextual lexer would split "youth" into "you" and "th".
        return "_NL", "NAME", "OPEN", "CLOSE"

    def handle_NL(self, token: Token) -> Iterator[Token]:
        try:
            yield from super().handle_NL(token)
        except DedentError:
            raise _Misplaced("uneven-indent", token.end_pos or 0) from None

    def process(self, stream: Iterator[Token]) -> Iterator[Token]:
        return super().process(self._bounded(stream))

    def _bounded(self, stream: Iterator[Token]) -> Iterator[Token]:
        words = colons = 0
        for token in stream:
            at = token.start_pos or 0
            words, colons = (0, 0) if token.type == "_NL" and not self.paren_level else (words + 1, colons)
            colons += token == ":"
            if token.type == "CLOSE" and not self.paren_level:
                raise _Misplaced("unbalanced", at)
            if max(self.paren_level, len(self.indent_level) + colons) > MAX_NESTING:
                raise _Misplaced("too-deep", at, MAX_NESTING)
            if words > MAX_WORDS:
                raise _Misplaced("line-too-long", at, MAX_WORDS)
            yield token


def make_parser(*, strict: bool = False) -> Lark:
    grammar = (files(__package__) / "grammar.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", postlex=_Indenter(), strict=strict)


_parser = cache(make_parser)


def parse_file(file: SourceFile, report: Report) -> s.Body:
    return _parse(file.text, lambda start, end: Span(file, start, end), report)


def parse_scalar(node: Node, report: Report) -> s.Body:
    offsets = node.offsets()

    def locate(start: int, end: int) -> Span:
        first, last = (offsets[min(at, len(offsets) - 1)] for at in (start, max(start, end - 1)))
        return Span(node.span.file, first, last + 1)

    return _parse(node.text, locate, report)


def _parse(text: str, locate: Locate, report: Report) -> s.Body:
    text = re.sub(r"#.*", lambda comment: " " * len(comment[0]), text.translate(_PLAIN))
    # Each unindented line starts afresh, so that no error reaches past it.
    starts = [0, *(found.start() for found in re.finditer(r"(?<=\n)(?!else\b)[^\s)]", text))]
    lines: list[s.Line] = []
    for start, end in zip(starts, [*starts[1:], len(text)], strict=True):
        if text[start:end].strip():
            lines += _parse_part(text[start:end], lambda a, b, by=start: locate(a + by, b + by), report)
    return tuple(lines)


def _parse_part(text: str, locate: Locate, report: Report) -> s.Body:
    text = text.rstrip() + "\n"
    for _ in range(MAX_ERRORS):
        try:
            return TreeBuilder(locate, report).transform(_parser().parse(text))
        except _Misplaced as error:
            at, fault = error.at, Fault(error.code, locate(error.at, error.at + 1), limit=error.limit)
        except UnexpectedInput as error:
            at, fault = _explain(error, text, locate)
        report.error(fault.code, fault.span, **fault.facts)
        if "\n" not in text[:at] or fault.code not in ("missing-colon", "unexpected-word", "unexpected-sign"):
            break
        text = _without_line(text, at)
    if header := _HEADER.match(text):
        name = s.Word(locate(*header.span(2)), header[2])
        return (s.Definition(name.span, header[1], name, (), (), unreadable=True),)
    return (s.Unreadable(locate(0, 1)),)


def _explain(error: UnexpectedInput, text: str, locate: Locate) -> tuple[int, Fault]:
    at = error.pos_in_stream or 0
    if not isinstance(error, UnexpectedToken):
        return at, Fault("unexpected-sign", locate(at, at + 1), sign=text[at] if text[at].isprintable() else "?")
    token, accepts = error.token, error.accepts or error.expected
    if text.count("(") > text.count(")"):
        at = text.rindex("(", 0, at + 1) if "(" in text[: at + 1] else text.index("(")
        return at, Fault("unbalanced", locate(at, at + 1))
    if token.type == "_INDENT":
        at = token.end_pos or at
        return at, Fault("stray-indent", locate(at, at + 1))
    if "_INDENT" in accepts:
        at = text.rindex(":", 0, at + 1)
        return at, Fault("empty-block", locate(at, at + 1))
    if token.type in ("_NL", "_DEDENT", "$END"):
        at = len(text[:at].rstrip())
        return at, Fault("missing-colon" if "COLON" in accepts else "unfinished-line", locate(max(at - 1, 0), at))
    return at, Fault("unexpected-word", locate(at, at + len(token)), word=str(token))


def _without_line(text: str, at: int) -> str:
    """The text with one line replaced by the grammar's stand-in, at the same length."""
    start, end = text.rfind("\n", 0, at) + 1, text.index("\n", at)
    line = text[start:end]
    indent = len(line) - len(line.lstrip())
    following = next((later for later in text[end:].split("\n") if later.strip()), "")
    mark = "\x01:" if len(following) - len(following.lstrip()) > indent else "\x01"
    return text[: start + indent] + mark.ljust(len(line) - indent) + text[end:]
