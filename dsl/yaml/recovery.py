"""Reads what it can of a table or a words file that is not good YAML, so that a fault costs only its row or entry.

The fault itself has been reported by then. Whatever may not be as the designer meant it is marked as damaged.
"""

from __future__ import annotations

import re
from dataclasses import replace
from textwrap import dedent

import yaml

from ..characters import words_in
from ..diagnostic import Report, closest
from ..source import NOWHERE, SourceFile, Span
from .layout import Lines, cells_of, entries_in, rows_in, sections_of_words
from .tree import Node, read_yaml
from .validation import shipped_schema, validated

_NON_PRINTABLE = yaml.reader.Reader.NON_PRINTABLE


def recovered_rows(file: SourceFile, tree: Node | None, report: Report) -> list[Node]:
    """`tree` is what the parser made of the file."""
    rows, found = rows_in(_lines_of(file)), list[Node]()
    parsed = {row.span.line: row for row in tree or ()}
    if parsed and not any(row.key for row in rows):  # a list in brackets
        return list(parsed.values())
    for row, following in zip(rows, [*rows[1:], None], strict=False):
        span = _span(file, row)
        # With no gap and no dash between two rows, the second may just as well be the rest of the first.
        runs_on = following and not following.key and row.lines[-1].strip()
        own = Report()
        alone = next(iter(_parsed(file, row, own) or ()), None)
        is_faulty = own.failed or _NON_PRINTABLE.search(span.text)
        if not alone:  # perhaps only for an alias of something in another row
            alone, is_faulty = parsed.get(row.first), report.errors_in([span])
        if not (row.key and alone and alone.items()):
            found.append(_row_by_cells(file, row))
            report.mute(span)
        elif runs_on or is_faulty:
            found.append(replace(alone, damaged=True, unread=_row_by_cells(file, row).unread))
        else:
            found.append(alone)
    return found


def _row_by_cells(file: SourceFile, row: Lines) -> Node:
    span, cells, lost = _span(file, row), dict[str, Node](), list[str]()
    for cell in cells_of(row):
        value = _value(file, cell)
        if cell.key in cells or (value is None and cell.key not in ("id", "name", "effect")):
            lost.append(cell.text)
        if value is None or (cell.key == "id" and value.items()):
            value = _guessed(cell, span)
        if cell.key:
            cells.setdefault(cell.key, replace(value, key_span=span, span=span, style=""))
    return Node(cells, span, damaged=True, unread="".join(dedent(cell) + "\n" for cell in lost))


def _guessed(cell: Lines, span: Span) -> Node:
    """Enough of a cell that is not YAML to tell which card it is, and how many to print."""
    typed = dedent(re.sub(r"^\W*\w*[ :：]*(?:[|>][+-]?[ \t]*)?\n?", "", cell.text, count=1)).strip()
    if cell.key == "name":
        names = re.findall(r"""\b(ja|en)\b[\s:："']*([^,{}"\n]*?)\s*(?=[,{}"\n]|\b(?:ja|en)\s*[:：]|$)""", typed)
        return Node({language: Node(name, span, span) for language, name in names} or typed.strip("{}[]\"'") or None)
    if cell.key in ("id", "copies"):
        return Node(next(iter(words_in(typed)), None))
    return Node(typed) if cell.key == "effect" else Node(damaged=True)


def read_words(file: SourceFile, report: Report) -> Node:
    schema = shipped_schema("words")
    tree = read_yaml(file, report)
    valid = Node() if tree is None else validated(tree, schema, report)
    if not report.errors_in([Span(file, 0, len(file.text))]):
        return valid
    sections = sections_of_words(_lines_of(file), schema["properties"])
    has_known_keys = tree and all(closest(key, schema["properties"]) for key, _ in tree.items())
    if has_known_keys and valid["words"].items() and [one.key for one in sections].count("words") == 1:
        return valid
    parts = {one.key: _entry(file, one) for one in reversed(sections) if one.key != "words"}
    entries: dict[str, Node] = {}
    doubted: set[str] = set()
    for section in (one for one in sections if one.key == "words"):
        for entry in entries_in(section):
            if not entry.key:  # a botched entry, or else a part of the one above
                doubted.update(words_in(entry.text)[:1], list(entries)[-1:])
            elif entry.key not in entries:
                entries[entry.key] = _entry(file, entry)
    entries |= {key: replace(entries.get(key, Node()), damaged=True) for key in doubted}
    start = Span(file)
    return validated(Node(parts | {"words": Node(entries, start, start)}, start, damaged=True), schema, Report())


def _entry(file: SourceFile, entry: Lines) -> Node:
    """One that cannot be read whole keeps those of its parts that can."""
    if (whole := _value(file, entry)) is not None:
        return whole
    parts = {part.key: value for part in entries_in(entry.below_key) if (value := _value(file, part))}
    span = _span(file, entry)
    return Node(parts or None, span, span, damaged=True, unread=entry.text)


def _value(file: SourceFile, entry: Lines) -> Node | None:
    """Whatever stands below the key counts as under it, however it is indented."""
    key, *below = entry.lines
    tree = _parsed(file, replace(entry, lines=(key.strip(), *(f" {line}" for line in below))), Report())
    return tree[entry.key] if tree and [key for key, _ in tree.items()] == [entry.key] else None


def _parsed(file: SourceFile, part: Lines, report: Report) -> Node | None:
    """Apart from the rest of the file, but with its places in the file."""
    offset = file.offset(part.first)

    def moved(span: Span) -> Span:
        return span if span is NOWHERE else Span(file, span.start + offset, min(span.end + offset, len(file.text)))

    def placed(node: Node) -> Node:
        value = [placed(item) for item in node] if isinstance(node.value, list) else node.value
        value = {key: placed(child) for key, child in node.items()} or value
        return replace(node, value=value, span=moved(node.span), key_span=moved(node.key_span))

    tree = read_yaml(SourceFile("", part.text + "\n"), report)
    return tree and placed(tree)


def _lines_of(file: SourceFile) -> Lines:
    return Lines(1, tuple(_NON_PRINTABLE.sub(" ", file.text).removesuffix("\n").split("\n")))


def _span(file: SourceFile, part: Lines) -> Span:
    start = file.offset(part.first)
    return Span(file, start, start + len("\n".join(part.lines)))
