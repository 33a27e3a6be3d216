"""YAML as a tree that remembers its place. A scalar stays as typed until a schema gives it a type."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import field, replace
from functools import cached_property

import yaml

from ..characters import plain
from ..diagnostic import Fault, Report
from ..frozen import frozen_value
from ..source import NOWHERE, SourceFile, Span
from ..word_lists import word_lists
from .common_mistakes import CorrectedText

MAX_DEPTH = 32
MAX_NODES = 200_000  # after aliases are expanded
MAX_SKIPPED_ROWS = 20

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_ESCAPE = re.compile(r"\\(?:x..|u.{4}|U.{8}|.)", re.DOTALL)
_MARKS = re.compile(r"(?:[&!]\S*\s+)+")  # an anchor or tag before a value
_ROW_START = re.compile(r"(?m)^- ")


@frozen_value
class Node:
    """A scalar, list or mapping. An absent or empty value is None, and reads as empty text, list and mapping."""

    value: str | list[Node] | dict[str, Node] | None = None
    span: Span = NOWHERE
    key_span: Span = NOWHERE
    style: str = ""  # of a scalar: one of ' " | > or nothing
    damaged: bool = False  # it, or something in it, was left out for a fault
    unread: str = ""  # the lines in it that are not YAML, as they were typed
    original: str = field(default="", compare=False)  # a scalar's text before `with_plain_names` changed it

    def __bool__(self) -> bool:
        return self.value is not None

    def __getitem__(self, key: str) -> Node:
        found = self.value.get(key) if isinstance(self.value, dict) else None
        return self._absent if found is None else found

    @cached_property
    def _absent(self) -> Node:
        return Node(None, self.label_span, self.label_span)

    def __iter__(self) -> Iterator[Node]:
        """The items of a list. A lone scalar counts as a list of one."""
        if isinstance(self.value, str):
            return iter([self])
        return iter(self.value if isinstance(self.value, list) else [])

    def items(self) -> list[tuple[str, Node]]:
        return list(self.value.items()) if isinstance(self.value, dict) else []

    @property
    def label_span(self) -> Span:
        """The best short place to point at for the node as a whole."""
        return self.span if self.key_span is NOWHERE else self.key_span

    @property
    def text(self) -> str:
        return self.value if isinstance(self.value, str) else ""

    @property
    def words(self) -> str:
        """Every key and scalar in the node."""
        if isinstance(self.value, list):
            return " ".join(item.words for item in self.value)
        return self.text or " ".join(f"{key} {child.words}" for key, child in self.items())

    @property
    def inline(self) -> str:
        """As it might have been typed after its key."""
        if isinstance(self.value, dict):
            return "{" + ", ".join(f"{key}: {child.inline}" for key, child in self.items()) + "}"
        return f"[{', '.join(item.inline for item in self)}]" if isinstance(self.value, list) else self.text

    def spans(self) -> Iterator[Span]:
        """Of every key and value in the node."""
        yield from (span for span in (self.key_span, self.span) if span is not NOWHERE)
        for child in self.value if isinstance(self.value, list) else dict(self.items()).values():
            yield from child.spans()

    @property
    def number(self) -> int | None:
        typed = unicodedata.normalize("NFKC", self.text).strip()
        return int(typed) if re.fullmatch(r"[+-]?[0-9]{1,18}", typed) else None

    def number_or(self, default: int) -> int:
        return default if self.number is None else self.number

    @property
    def flag(self) -> bool | None:
        typed, words = self.text.strip().lower(), word_lists()
        return True if typed in words["yes"] else False if typed in words["no"] else None

    def with_plain_names(self, texts: Collection[str] = ()) -> Node:
        """Reads full-width letters and digits as the language does, except in the values of the keys in `texts`."""
        match self.value:
            case dict():
                children = {key: one if key in texts else one.with_plain_names(texts) for key, one in self.items()}
                return replace(self, value=children)
            case list(items):
                return replace(self, value=[item.with_plain_names(texts) for item in items])
            case str(text) if not text.isascii():
                return replace(self, value=plain(text).strip(), original=self.original or text)
            case _:
                return self

    def offsets(self) -> list[int]:
        """Where in the file each character of a scalar was typed, and one past the last."""
        raw, at, end = self.span.file.text, self.span.start, self.span.end
        if self.style in ("|", ">") and raw[at] == self.style:
            at = raw.index("\n", at)
        elif self.style in ("'", '"'):
            at += 1
        found = []
        for char in self.text:
            # Blanks are folded and indented, so only the other characters are matched with what was typed.
            while not char.isspace() and at < end and (blank := self._blank_at(at)):
                at += blank
            found.append(min(at, end))
            if not char.isspace():
                at += len(self._typed_at(at))
        return [*found, min(at, end)]

    def _typed_at(self, at: int) -> str:
        """What was typed for one character of the value."""
        raw = self.span.file.text
        if self.style == '"' and (escape := _ESCAPE.match(raw, at)):
            return escape[0]
        return "''" if self.style == "'" and raw[at : at + 1] == "'" else raw[at : at + 1]

    def _blank_at(self, at: int) -> int:
        typed = self._typed_at(at)
        meant = yaml.load(f'"{typed}"', Loader=_LOADER) if len(typed) > 1 and typed[0] == "\\" else typed
        return 0 if meant.strip() else len(typed)


def read_yaml(file: SourceFile, report: Report, *, several: bool = False) -> Node | None:
    """The file's tree, or None when it is not YAML at all. In a table, a row that is not YAML is left out.

    With `several`, documents that follow one another are the items of a list.
    """
    if unprintable := list(yaml.reader.Reader.NON_PRINTABLE.finditer(file.text)):
        for found in unprintable[:MAX_SKIPPED_ROWS]:
            report.error("control-character", Span(file, *found.span()))
        return None
    mended = CorrectedText(file, report)
    text = mended.text
    for _ in range(MAX_SKIPPED_ROWS):
        try:
            return _Builder(mended, report).document(text, several)
        except Fault as fault:
            report.record(fault)
            break
        except yaml.MarkedYAMLError as error:
            # What was left open is noticed only later, often lines later.
            opened = error.context_mark if "block" not in (error.context or "") else None
            mark = opened or error.problem_mark
            at = min(mark.index if mark else 0, len(text.rstrip()))
            if "flow node" in (error.context or ""):
                at = max(_open_brackets(text[:at]), default=at)
            unclosed = opened and text[at : at + 1] in ("{", "[", '"', "'")
            report.error("yaml-unclosed" if unclosed else "yaml-syntax", mended.span(at, at + 1))
        rows = [row.start() for row in _ROW_START.finditer(text)]
        start = max((row for row in rows if row <= at), default=None)
        if start is None or not re.match(r"(?:\s*#.*\n)*\s*- ", text):
            break
        end = next((row for row in rows if row > at), len(text))
        report.skip(text[start:end])
        text = text[:start] + re.sub(".", " ", text[start:end]) + text[end:]
    return None


def _open_brackets(text: str) -> list[int]:
    opened: list[int] = []
    for sign in re.finditer(r"[][{}]", text):
        opened[-1:] = [*opened[-1:], sign.start()] if sign[0] in "[{" else []
    return opened


class _Builder:
    """Builds from the parser's events, so that depth and size are refused before they cost anything."""

    def __init__(self, source: CorrectedText, report: Report) -> None:
        self.source, self.report = source, report
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.size = 0

    def document(self, text: str, several: bool) -> Node:
        events = yaml.parse(text, Loader=_LOADER)
        roots = [self.node(event, events, 0) for event in events if isinstance(event, yaml.NodeEvent)]
        if len(roots) > 1 and several:
            items = [item for root in roots for item in (root.value if isinstance(root.value, list) else [root])]
            return Node(items, roots[0].span)
        if len(roots) > 1:
            raise Fault("yaml-documents", roots[1].span)
        return roots[0] if roots else Node(None, self.source.span(0, 0))

    def node(self, event: yaml.NodeEvent, events: Iterator[yaml.Event], depth: int) -> Node:
        assert event.start_mark and event.end_mark
        start, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, yaml.ScalarEvent) and (marks := _MARKS.match(self.source.text, start, end)):
            start = marks.end()
        span = self.source.span(start, end)
        if depth > MAX_DEPTH:
            raise Fault("too-deep", span, limit=MAX_DEPTH)
        before = self.size
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise Fault("yaml-alias", span, name=event.anchor or "")
            node, size = self.anchors[event.anchor]
            self.grow(size, span)
            return node
        self.grow(1, span)
        if isinstance(event, yaml.ScalarEvent):
            node = Node(event.value if event.value or event.style else None, span, style=event.style or "")
        else:
            children = []
            while isinstance(child := next(events), yaml.NodeEvent):
                children.append(self.node(child, events, depth + 1))
            span = children[0].span if children else replace(span, end=span.start + 1)
            node = Node(children if isinstance(event, yaml.SequenceStartEvent) else self.mapping(children), span)
        if event.anchor:
            self.anchors[event.anchor] = node, self.size - before
        return node

    def grow(self, nodes: int, span: Span) -> None:
        self.size += nodes
        if self.size > MAX_NODES:
            raise Fault("yaml-too-large", span, limit=MAX_NODES)

    def mapping(self, children: list[Node]) -> dict[str, Node]:
        merged: dict[str, Node] = {}
        own: dict[str, Node] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            name = plain(key.text).strip()
            if not name:
                self.report.error("yaml-key", key.span)
            elif name == "<<":
                for source in list(value) or [value]:
                    merged = dict(source.items()) | merged
            else:
                if name in own:
                    self.report.error("duplicate-key", key.span, name=name, line=own[name].key_span.line)
                    self.report.skip(value.words)
                if not own.get(name):
                    own[name] = Node(value.value, value.span if value else key.span, key.span, value.style)
        return merged | own
