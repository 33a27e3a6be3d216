"""YAML as a tree that remembers its place. A scalar stays as typed until a schema gives it a type."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace

import yaml

from .diagnostic import Fault, Report
from .source import NOWHERE, SourceFile, Span

MAX_DEPTH = 32
MAX_NODES = 200_000  # after aliases are expanded

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_FLAGS = {"true": True, "yes": True, "はい": True, "false": False, "no": False, "いいえ": False}
_COLON_IN_VALUE = re.compile(r"\s*(?:- )?([^\s:]+):\s+(\S.*:(?:\s.*)?)$")


@dataclass(frozen=True)
class Node:
    """A scalar, list or mapping. An absent or empty value is None, and reads as empty text, list and mapping."""

    value: str | list[Node] | dict[str, Node] | None = None
    span: Span = NOWHERE
    key_span: Span = NOWHERE
    style: str = ""  # of a scalar: one of ' " | > or nothing

    def __bool__(self) -> bool:
        return self.value is not None

    def __getitem__(self, key: str) -> Node:
        found = self.value.get(key) if isinstance(self.value, dict) else None
        return Node(None, self.label_span, self.label_span) if found is None else found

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
    def number(self) -> int | None:
        typed = unicodedata.normalize("NFKC", self.text).strip()
        return int(typed) if re.fullmatch(r"[+-]?[0-9]{1,18}", typed) else None

    def number_or(self, default: int) -> int:
        return default if self.number is None else self.number

    @property
    def flag(self) -> bool | None:
        return _FLAGS.get(self.text.strip().lower())

    def offsets(self) -> list[int]:
        """Where in the file each character of a scalar was typed, and one past the last."""
        raw, at = self.span.file.text, self.span.start
        if self.style in ("|", ">"):
            at = raw.index("\n", at)
        elif self.style:
            at += 1
        found = []
        for char in self.text:
            # Indentation, folded line breaks and escapes are all that differs between the file and the value.
            while not char.isspace() and at < self.span.end and raw[at] != char:
                at += 2 if self.style == '"' and raw[at : at + 2] in ("\\n", "\\t") else 1
            found.append(min(at, self.span.end))
            at += not char.isspace()
        return [*found, min(at, self.span.end)]


def read_yaml(file: SourceFile, report: Report) -> Node | None:
    """The file's tree, or None when it is not YAML at all."""
    # A colon in a plain value is the commonest slip. Blank each one out and read on, so that all are reported.
    text = file.text
    for _ in range(50):
        try:
            return _Builder(file, report).document(text)
        except Fault as fault:
            report.error(fault.code, fault.span, **fault.facts)
        except yaml.MarkedYAMLError as error:
            mark = error.problem_mark or error.context_mark
            at = min(mark.index if mark else 0, len(text))
            line = file.line(file.position(at)[0])
            slip = _COLON_IN_VALUE.match(line)
            if slip and text[at : at + 1] == ":" and "mapping values" in (error.problem or ""):
                start = text.rfind("\n", 0, at) + 1 + slip.start(2)
                report.error("yaml-colon", Span(file, at, at + 1), key=slip[1], value=slip[2])
                text = text[:start] + " " * len(slip[2]) + text[start + len(slip[2]) :]
                continue
            code = "yaml-tab" if "\t" in line else "yaml-syntax"
            report.error(code, Span(file, at, at + 1), detail=error.problem or "")
        except yaml.YAMLError:
            unprintable = yaml.reader.Reader.NON_PRINTABLE.search(text)
            at = unprintable.start() if unprintable else 0
            report.error("control-character", Span(file, at, at + 1))
        break
    return None


class _Builder:
    """Builds from the parser's events, so that depth and size are refused before they cost anything."""

    def __init__(self, file: SourceFile, report: Report) -> None:
        self.file, self.report = file, report
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.size = 0

    def document(self, text: str) -> Node:
        events = yaml.parse(text, Loader=_LOADER)
        roots = [self.node(event, events, 0) for event in events if isinstance(event, yaml.NodeEvent)]
        if len(roots) > 1:
            raise Fault("yaml-documents", roots[1].span)
        return roots[0] if roots else Node(None, Span(self.file))

    def node(self, event: yaml.NodeEvent, events: Iterator[yaml.Event], depth: int) -> Node:
        assert event.start_mark and event.end_mark
        span = Span(self.file, event.start_mark.index, event.end_mark.index)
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
            span = children[0].span if children else span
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
            if not isinstance(key.value, str):
                self.report.error("yaml-key", key.span)
            elif key.value == "<<":
                for source in list(value) or [value]:
                    merged = dict(source.items()) | merged
            elif key.value in own:
                self.report.error("duplicate-key", key.span, name=key.value, line=own[key.value].key_span.line)
            else:
                own[key.value] = replace(value, key_span=key.span, span=value.span if value else key.span)
        return merged | own
