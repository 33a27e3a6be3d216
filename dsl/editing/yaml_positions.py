"""Where each entry and comment of a YAML file begins and ends. A `Node` keeps only what an error points at."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

import yaml

from ..characters import plain
from ..sheets.rows import name_from
from .comments import IN_RULES

Data = str | list["Data"] | dict[str, "Data"] | None

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_COMMENT = re.compile("#.*")
_CODE = "effect"  # the key whose text is in the language, and so has comments of its own


def canonical(data: Data) -> object:
    """Equal for two values that mean the same. The order of keys counts, as it numbers what they declare."""
    if isinstance(data, dict):
        return tuple((key, canonical(child)) for key, child in data.items()) or None
    if isinstance(data, list):
        return tuple(map(canonical, data)) or None
    return data and data.strip()


def keyed(data: Data, reserved: Collection[str] = ()) -> list[tuple[str, Data]]:
    """A mapping's values by key, or a list's items by id, which may be made from a name. Others go by their content."""
    ids = (item.get("id") for item in data if isinstance(item, dict)) if isinstance(data, list) else ()
    taken = {*reserved, *(plain(id) for id in ids if isinstance(id, str))}

    def name(item: Data) -> str:
        id = item.get("id") if isinstance(item, dict) else item
        if isinstance(item, dict) and "id" not in item:
            called = item.get("name")
            called = next(iter(called.values()), None) if isinstance(called, dict) else called
            id = name_from(called, taken, "Card") if isinstance(called, str) and called.strip() else None
        return plain(id).strip() if isinstance(id, str) else repr(canonical(item))

    if isinstance(data, list):
        return [(name(item), item) for item in data]
    return list(data.items()) if isinstance(data, dict) else []


@dataclass(eq=False)
class YamlValue:
    data: Data
    start: int
    end: int
    flow: bool = False  # a collection in brackets
    entries: list[YamlEntry] = field(default_factory=list)
    anchor: str = ""
    alias: str = ""

    def all(self) -> Iterator[YamlValue]:
        yield self
        for entry in self.entries:
            yield from entry.value.all()

    @property
    def self_contained(self) -> bool:
        return not any(value.anchor or value.alias for value in self.all())


@dataclass(eq=False)
class YamlEntry:
    """A key and its value, or an item of a list."""

    positions: YamlPositions
    key: str
    label: str  # the key as it is typed, with its colon; or a dash
    start: int
    value: YamlValue
    flow: bool  # it stands inside brackets
    after: int = 0  # where whatever comes before it ends

    @property
    def line(self) -> int:
        return self.positions.line_start(self.start)

    @property
    def column(self) -> int:
        return self.start - self.line

    @property
    def top(self) -> int:
        """Where the comment lines straight above it start."""
        text, top = self.positions.text, self.line
        while top > self.after and text[(above := self.positions.line_start(top - 1)) : top].lstrip().startswith("#"):
            top = above
        return top

    @property
    def end(self) -> int:
        """After its last line, and after any comments that are indented under it."""
        if self.flow:
            return self.value.end
        lines = re.compile(rf".*\n(?:(?: *\n)* {{{self.column + 1},}}#.*\n)*")
        inner = lines.match(self.positions.text, self.value.end)
        return inner.end() if inner else len(self.positions.text)

    @property
    def text(self) -> str:
        """Its whole lines. An earlier dash on the first is left out."""
        return " " * self.column + self.positions.text[self.start : self.end]


class YamlPositions:
    """Of a text that reads without faults, and that ends in a line feed."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._dashes: list[int] = []
        self._comments: dict[int, str] = {}
        self._anchors: dict[str, Data] = {}
        at = 0
        for token in yaml.scan(text, Loader=_LOADER):
            start, end = token.start_mark.index, token.end_mark.index
            self._note(_COMMENT, at, start)
            if isinstance(token, yaml.BlockEntryToken):
                self._dashes.append(start)
            elif isinstance(token, yaml.ScalarToken) and token.style in ("|", ">"):
                self._note(_COMMENT, start, text.index("\n", start))
            at = max(at, end)
        events = yaml.parse(text, Loader=_LOADER)
        roots = [self._value(event, events) for event in events if isinstance(event, yaml.NodeEvent)]
        self.root = roots[0] if roots else YamlValue(None, len(text), len(text))
        self._starts = sorted(self._comments)

    def line_start(self, at: int) -> int:
        return self.text.rfind("\n", 0, at) + 1

    def comments(self, start: int = 0, end: int | None = None) -> dict[int, str]:
        """By where they start."""
        first, last = (bisect_left(self._starts, at) for at in (start, len(self.text) if end is None else end))
        return {at: self._comments[at] for at in self._starts[first:last]}

    def _note(self, pattern: re.Pattern[str], start: int, end: int) -> None:
        self._comments |= {found.start(): found[0].rstrip() for found in pattern.finditer(self.text, start, end)}

    def _value(self, event: yaml.NodeEvent, events: Iterator[yaml.Event]) -> YamlValue:
        assert event.start_mark and event.end_mark
        start, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, yaml.AliasEvent):
            return YamlValue(self._anchors[event.anchor or ""], start, end, alias=event.anchor or "")
        if isinstance(event, yaml.ScalarEvent):
            data = event.value if event.value or event.style else None
            value = YamlValue(data, start, start + len(self.text[start:end].rstrip(" \n")))
        else:
            children = []
            while isinstance(child := next(events), yaml.NodeEvent):
                children.append(self._value(child, events))
            assert isinstance(event, yaml.CollectionStartEvent) and child.end_mark
            value = YamlValue(None, start, child.end_mark.index if event.flow_style else children[-1].end)
            value.flow = bool(event.flow_style)
            (self._list if isinstance(event, yaml.SequenceStartEvent) else self._mapping)(value, children)
            for before, entry in pairwise(value.entries):
                entry.after = before.end
            for entry in value.entries:
                for first in entry.value.entries[:1]:
                    first.after = min(first.start, self.text.index("\n", entry.start) + 1)
        if event.anchor:
            value.anchor, self._anchors[event.anchor] = event.anchor, value.data
        return value

    def _list(self, value: YamlValue, items: list[YamlValue]) -> None:
        value.data = [item.data for item in items]
        for (key, _), item in zip(keyed(value.data), items, strict=True):
            start = item.start if value.flow else self._dashes[bisect_left(self._dashes, item.start) - 1]
            value.entries.append(YamlEntry(self, key, "-", start, item, value.flow))

    def _mapping(self, value: YamlValue, children: list[YamlValue]) -> None:
        merged: dict[str, Data] = {}
        own: dict[str, Data] = {}
        for key, child in zip(children[::2], children[1::2], strict=True):
            name, label = plain(str(key.data)).strip(), self.text[key.start : key.end] + ":"
            value.entries.append(YamlEntry(self, name, label, key.start, child, value.flow))
            if name == "<<":
                for source in child.data if isinstance(child.data, list) else [child.data]:
                    merged = dict(keyed(source)) | merged
            else:
                own[name] = child.data
            if name == _CODE and self.text.startswith(("|", ">"), child.start):
                self._note(IN_RULES, self.text.index("\n", child.start), child.end)
        value.data = merged | own
