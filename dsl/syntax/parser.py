"""Parses the language, in a file or inside a YAML string, and reads on after a syntax error."""

# Lark declares the indenter's settings as properties, and documents that they are set as constants.
# pyright: reportIncompatibleMethodOverride=false, reportAssignmentType=false

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import nullcontext
from dataclasses import replace
from functools import cache, partial
from importlib.resources import files
from importlib.util import cache_from_source
from itertools import pairwise, takewhile
from threading import Lock

from lark import Lark, Token, UnexpectedInput, UnexpectedToken
from lark.indenter import DedentError, Indenter

from ..characters import plain
from ..diagnostic import Fact, Fault, Report, Subject
from ..source import SourceFile, Span
from ..yaml.tree import Node
from . import tree as s
from .outline import headings_in
from .tree_builder import TreeBuilder

MAX_NESTING = 12  # of blocks, and of parentheses
MAX_WORDS = 80  # on one line
MAX_ERRORS = 20  # in one definition

_HEADER = re.compile(r"(value|condition|action|rule|example|strategy|measure) +([^\W\d]\w*)")
_PARAMETER = re.compile(r"\( *(\w+) *: *(many +)?(\w+) *\)|(\w+)|[:\n]")
_STAND_IN = "\x01"  # the grammar's UNREADABLE
_PARSING = Lock()  # the parser's indenter has state

Locate = Callable[[int, int], Span]


class _Misplaced(Exception):
    def __init__(self, code: str, at: int, /, **facts: Fact) -> None:
        self.code, self.at, self.facts = code, at, facts


class _Indenter(Indenter):
    NL_type = "_NL"
    OPEN_PAREN_types = ("OPEN",)
    CLOSE_PAREN_types = ("CLOSE",)
    INDENT_type = "_INDENT"
    DEDENT_type = "_DEDENT"
    tab_len = 4
    # Without NAME, the contextual lexer would split "youth" into "you" and "th".
    always_accept = ("_NL", "NAME", "OPEN", "CLOSE")

    def handle_NL(self, token: Token) -> Iterator[Token]:
        try:
            yield from super().handle_NL(token)
        except DedentError:
            raise _Misplaced("uneven-indent", token.end_pos or 0) from None

    def process(self, stream: Iterator[Token]) -> Generator[Token, None, None]:
        return super().process(_with_line_ends(self._bounded(stream)))

    def _bounded(self, stream: Iterator[Token]) -> Iterator[Token]:
        words = colons = 0
        for token in stream:
            at = token.start_pos or 0
            words, colons = (0, 0) if token.type == "_NL" and not self.paren_level else (words + 1, colons)
            colons += token.type == "COLON"
            if token.type == "CLOSE" and not self.paren_level:
                raise _Misplaced("unbalanced", at)
            if max(self.paren_level, len(self.indent_level) + colons) > MAX_NESTING:
                raise _Misplaced("too-deep", at, limit=MAX_NESTING)
            if words > MAX_WORDS:
                raise _Misplaced("line-too-long", at, limit=MAX_WORDS)
            yield token


def _with_line_ends(stream: Iterator[Token]) -> Iterator[Token]:
    """The `until` of "in line … from X until Y" or of "the next time … until …" is a word, and not the keyword."""
    phrases: list[list[str]] = [[]]  # the words so far, at each depth of parentheses
    head: list[str] = []  # all since the line began, or since its last colon
    for token in stream:
        words = phrases[-1]
        if token == "until" and (
            s.starts_next_time(head) or ("line" in words and "from" in words[words.index("line") :])
        ):
            token = Token.new_borrow_pos("NAME", token, token)
        if token.type in ("_NL", "COLON"):
            head.clear()
        else:
            head.append(token)
        if token.type == "OPEN":
            phrases.append([])
        elif token.type == "CLOSE":
            phrases.pop()
        elif token.type in ("NAME", "NUMBER") and token != "until":
            words.append(token)
        else:
            words.clear()
        yield token


def make_parser(*, strict: bool = False, tables: str | bool = False) -> Lark:
    grammar = (files("rulewright.dsl.syntax") / "grammar.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", postlex=_Indenter(), strict=strict, cache=tables)


@cache
def _parser() -> Lark:
    """Building the tables is a third of a command's time, so Lark keeps them beside this module's bytecode."""
    return make_parser(tables=not sys.dont_write_bytecode and f"{cache_from_source(__file__)}.lark")


def parse_file(file: SourceFile, report: Report) -> s.Body:
    return _parse(_without_comments(file.text), partial(Span, file), report)


def parse_rules(file: SourceFile, report: Report) -> Iterator[tuple[str, Span, s.Body]]:
    """Passage by passage: the name in its heading, if it has one, all of its text, and its lines.

    A definition of the game whose heading cannot be parsed is among the lines all the same, as unreadable.
    """
    text, locate, of_game = _without_comments(file.text), partial(Span, file), file.part != "examples"
    headings = {heading.start: heading for heading in headings_in(text, indented=of_game)}
    for start, end in pairwise(sorted({0, *headings, len(text)})):
        lines = _parse(text[start:end], lambda a, b, by=start: locate(a + by, b + by), report)
        heading = headings.get(start)
        name = heading and heading.name
        is_lost = name and of_game and not any(s.name_of(line) == name[0] for line in lines)
        if heading and name and is_lost and heading.keyword in ("action", "value", "condition", "rule"):
            lines += (replace(_unreadable(heading.keyword, text, *name.span(), locate), is_guessed=True),)
        yield name[0] if name else "", locate(start, start + len(text[start:end].rstrip())), lines


def parse_scalar(node: Node, report: Report) -> s.Body:
    return _parse(_without_comments(node.text), locator(node), report) if node.text else ()


def locator(node: Node) -> Locate:
    """From a stretch of a scalar's text to its place in the file."""
    offsets = node.offsets()

    def locate(start: int, end: int) -> Span:
        first, last = (offsets[min(at, len(offsets) - 1)] for at in (start, max(start, end - 1)))
        return Span(node.span.file, first, last + 1)

    return locate


def _without_comments(text: str) -> str:
    """Of the same length, so that places stay true."""
    return re.sub(r"#.*", lambda comment: " " * len(comment[0]), plain(text).replace(_STAND_IN, "\x02"))


def _parse(text: str, locate: Locate, report: Report) -> s.Body:
    # Each unindented line starts afresh, so that no error reaches past it.
    starts = [0, *(found.start() for found in re.finditer(r"(?<=\n)(?!else\b)[^\s)]", text))]
    lines: list[s.Line] = []
    for start, end in zip(starts, [*starts[1:], len(text)], strict=True):
        part = text[start:end]
        # A definition that is indented by mistake is reported once, and not at each of its uses.
        report.skip(" ".join(name for _, name in re.findall(rf"(?m)^[ \t)]+{_HEADER.pattern}", part)))
        if part.strip():
            header = _HEADER.match(part)
            with report.inside(Subject(header[1], header[2])) if header else nullcontext():
                lines += _parse_part(part, lambda a, b, by=start: locate(a + by, b + by), report)
    return tuple(lines)


def _parse_part(text: str, locate: Locate, report: Report) -> s.Body:
    text = text.rstrip() + "\n"
    for _ in range(MAX_ERRORS):
        try:
            with _PARSING:
                tree = _parser().parse(text)
            return TreeBuilder(locate, report).transform(tree)
        except _Misplaced as error:
            at, fault = error.at, Fault(error.code, locate(error.at, error.at + 1), "", **error.facts)
        except UnexpectedInput as error:
            at, fault = _explain(error, text, locate)
        report.record(fault)
        if fault.code == "stray-indent":
            if text.startswith("else", at):
                break
            at = len(text[:at].rstrip()) - 1  # the line above, which may lack its colon
        if "\n" not in text[:at].lstrip() or fault.code in ("uneven-indent", "too-deep"):
            break
        if (rest := _without_line(text, at)) == text or rest.count(")") > rest.count("("):
            break
        text = rest
    report.skip(text.lstrip().partition("\n")[0])
    if (header := _HEADER.match(text)) and header[1] not in ("strategy", "measure"):
        name = s.Word(locate(*header.span(2)), header[2])
        if header[1] == "example":
            return (s.Example(name.span, name, None, (s.Unreadable(name.span),)),)
        return (_unreadable(header[1], text, *header.span(2), locate),)
    return (s.Unreadable(locate(0, 1)),)


def _unreadable(keyword: str, text: str, start: int, end: int, locate: Locate) -> s.Definition:
    """From its heading alone. The name is between `start` and `end`."""
    name, parameters = s.Word(locate(start, end), text[start:end]), []
    for found in takewhile(lambda found: found.lastindex and found[0] != keyword, _PARAMETER.finditer(text, end)):
        span = locate(*found.span())
        kind = s.Word(span, found[3]) if found[3] else None
        parameters.append(s.Parameter(s.Word(span, found[1] or found[4]), kind, bool(found[2])))
    return s.Definition(name.span, keyword, name, tuple(parameters), (), unreadable=True)


def _explain(error: UnexpectedInput, text: str, locate: Locate) -> tuple[int, Fault]:
    at = error.pos_in_stream or 0
    if not isinstance(error, UnexpectedToken):
        return at, Fault("unexpected-sign", locate(at, at + 1), sign=locate(at, at + 1).text)
    token, accepts = error.token, error.accepts or error.expected
    if (opening := _unclosed(text)) is not None and opening <= at:
        return opening, Fault("unbalanced", locate(opening, opening + 1))
    if token.type == "_INDENT":
        at = token.end_pos or at
        return at, Fault("stray-indent", locate(at, at + 1))
    if "_INDENT" in accepts and token.type != "_NL" and ":" in text[: at + 1]:
        at = text.rindex(":", 0, at + 1)
        return at, Fault("empty-block", locate(at, at + 1))
    if token.type in ("_NL", "_DEDENT", "$END"):
        at = len(text[:at].rstrip())
        return at, Fault("missing-colon" if "COLON" in accepts else "unfinished-line", locate(max(at - 1, 0), at))
    return at, Fault("unexpected-word", locate(at, at + len(token)), word=str(token))


def _unclosed(text: str) -> int | None:
    opened: list[int] = []
    for sign in re.finditer(r"[()]", text):
        opened[-1:] = [*opened[-1:], sign.start()] if sign[0] == "(" else []
    return opened[0] if opened else None


def _without_line(text: str, at: int) -> str:
    """The text with one line replaced by the grammar's stand-in, at the same length."""
    start, end = text.rfind("\n", 0, at) + 1, text.index("\n", at)
    line = text[start:end]
    indent = len(line) - len(line.lstrip())
    following = next((later for later in text[end:].split("\n") if later.strip()), "")
    opens_a_block = len(following) - len(following.lstrip()) > indent
    mark = f"{_STAND_IN}:" if opens_a_block else _STAND_IN
    return text[: start + indent] + mark.ljust(len(line) - indent) + text[end:]
