"""Reads a game with each passage that cannot be read made good, so that it costs nothing but itself.

Every line keeps its number. What was made good is recorded, and must never be taken for what the designer meant.
"""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Mapping
from functools import lru_cache
from textwrap import dedent

import yaml

from ..characters import plain, words_in
from ..diagnostic import Report, closest
from ..project.files import Files
from ..source import SourceFile
from ..syntax import tree as s
from ..syntax.parser import parse_file
from ..yaml.tree import Node, read_yaml
from .passages import Passage, cells_of, definitions_in, entries_in, indent_of, passage_at, rows_in, under, whole

MAX_ROUNDS = 25  # of reading a table, each of which shows the faults of twenty more rows

WORDS_KEYS = ("title", "variant", "story", "advice", "words")


def is_table(file: SourceFile) -> bool:
    name = file.name.rpartition("/")[2]
    return file.part == name and name.endswith(".yaml") and name not in ("game.yaml", "variant.yaml")


class Salvage:
    """The files of a game. One with no fault is the very one that was read before, so its places stay the same."""

    def __init__(self, files: Files, read: Mapping[str, SourceFile], faulty: Collection[str]) -> None:
        self.files, self.originals, self.faulty = files, dict(read), faulty
        self.mended: list[tuple[SourceFile, Passage]] = []

    def names(self, folder: str) -> list[str]:
        return self.files.names(folder)

    def read(self, name: str) -> SourceFile:
        file = self.originals[name] = self.originals.get(name) or self.files.read(name)
        if name not in self.faulty:
            return file
        if name.endswith(".rules"):
            changes = _mended_rules(file)
        elif file.part == "words":
            return self._words(file)
        else:
            changes = _mended_table(file) if is_table(file) else {}
        self.mended += [(file, passage) for passage in changes]
        return SourceFile(name, _with(file.text, changes)) if changes else file

    def _words(self, file: SourceFile) -> SourceFile:
        tree, sections = read_yaml(file, Report()), sections_of_words(file.text)
        in_order = tree and tree["words"].items() and all(closest(key, WORDS_KEYS) for key, _ in tree.items())
        if in_order and [section.name for section in sections].count("words") == 1:
            return file
        lost: list[Passage] = []
        found: dict[str, object] = {}
        entries: dict[str, object] = {}
        for section in sections:
            if section.name != "words":
                found.setdefault(section.name, _value(section, lost))
                continue
            for entry in entries_of_words(section):
                entries.setdefault(entry.name, _value(entry, lost))
        self.mended += [(file, passage) for passage in lost]
        kept = {key: value for key, value in entries.items() if key and value}
        return SourceFile(
            file.name, _as_yaml({key: one for key, one in found.items() if key and one} | {"words": kept})
        )


def sections_of_words(text: str) -> list[Passage]:
    """Entries are found even where the line "words:" is lost, or something else has come between them."""
    file, starts = whole(text), list[tuple[int, str, str]]()
    is_open = False  # whether the last key's value is on the lines under it
    for at, line in enumerate(file.lines):
        key, _, value = plain(line).partition("#")[0].partition(":")
        key, inside = "".join(words_in(key)[:1]), starts[-1][1] if starts else ""
        meant = key if key in WORDS_KEYS else "" if inside == "words" else closest(key, WORDS_KEYS)
        if not key:
            continue
        if not indent_of(line) or not starts or (key == "words" and not value.strip()):
            if meant or inside != "words":
                starts.append((at, meant, ""))
                is_open = bool(meant) and value.strip()[:1] in ("", "|", ">")
        elif inside != "words" and not is_open and ":" in plain(line):
            starts.append((at, "words", "more"))
    return file.cut(starts)


def entries_of_words(section: Passage) -> list[Passage]:
    return entries_in(section if section.keyword else under(section))


def _with(text: str, changes: Mapping[Passage, str]) -> str:
    lines = text.split("\n")
    for passage, line in changes.items():
        lines[passage.first - 1 : passage.first - 1 + len(passage.lines)] = [line, *[""] * (len(passage.lines) - 1)]
    return "\n".join(lines)


def _mended_rules(file: SourceFile) -> dict[Passage, str]:
    """A definition whose outline cannot be read is left as its heading alone."""
    changes: dict[Passage, str] = {}
    for passage in definitions_in(whole(file.text)):
        if not _is_outlined(passage.text, passage.name):
            keyword = "example" if file.part == "examples" and passage.keyword == "rule" else passage.keyword
            rest = plain(passage.lines[0]).partition("#")[0].partition(passage.name or "\n")[2]
            parameters = re.sub(r"(\([^()]*\))|:.*", lambda found: found[1] or "", rest)
            headings = (f"{keyword} {passage.name} {given}: unwritten" for given in (parameters, ""))
            changes[passage] = next((one for one in headings if _is_outlined(one, passage.name)), "")
    return changes


def _is_outlined(text: str, name: str) -> bool:
    lines = parse_file(SourceFile("", text + "\n"), Report())
    if len(lines) != 1 or not name or indent_of(text) or s.name_of(lines[0]) != name:
        return False
    return not (isinstance(lines[0], s.Definition) and lines[0].unreadable)


def _mended_table(file: SourceFile) -> dict[Passage, str]:
    text, in_variant = whole(file.text), file.name.startswith("variants/")
    rows = rows_in(text)
    head = Passage(1, text.lines[: rows[0].first - 1] if rows else text.lines)
    margin = " " * min((indent_of(row.lines[0]) for row in rows), default=0)
    faulty: set[Passage] = set()
    if not _faulty_lines(file, in_variant):
        return {}
    for above, row in zip([head, *rows], rows, strict=False):
        if not re.match(rf"{margin}-(?: |$)", row.lines[0]):
            # With no gap between them, it may just as well be the rest of the row above.
            faulty |= {row, above} if above is not head and above.lines[-1].strip() else {row}

    def mended(row: Passage) -> str:
        values = dict(cells_read(row)[0])
        values["id"] = ids_of(row) if in_variant else ids_of(row)[0]
        return f"{margin}- {_as_yaml(values)}".rstrip()

    for _ in range(MAX_ROUNDS):
        changes = {row: "" if row is head else mended(row) for row in (head, *rows) if row in faulty}
        lines = _faulty_lines(SourceFile(file.name, _with(file.text, changes)), in_variant)
        if not lines:
            return changes
        found = {one for line in lines if (one := passage_at([head, *rows], line)) and one.text}
        if found <= faulty:
            break
        faulty |= found
    return {row: mended(row) for row in rows} | ({head: ""} if head.text else {})


def _faulty_lines(table: SourceFile, in_variant: bool) -> set[int]:
    """Those that keep it from being a list of rows with ids."""
    report = Report()
    tree = read_yaml(table, report)
    lines = {found.span.line for found in report.diagnostics}
    if tree and not isinstance(tree.value, list):
        return {*lines, tree.span.line}
    for row in tree or ():
        ids = list(row["id"]) if in_variant else [row["id"]]
        lines |= set() if ids and all(id.text for id in ids) else {row.span.line}
    return lines


def ids_of(row: Passage) -> list[str]:
    """A variant's row may have several. One that has none goes by its line."""
    id = cells_read(row)[0].get("id")
    ids = [plain(one).strip() for one in (id if isinstance(id, list) else [id]) if isinstance(one, str)]
    return list(filter(None, ids)) or [f"line_{row.first}"]


@lru_cache
def cells_read(row: Passage) -> tuple[dict[str, object], list[Passage]]:
    """All that can be made of a row, and the cells that this does not do justice to."""
    values: dict[str, object] = {}
    lost: list[Passage] = []
    for cell in cells_of(row):
        key, value = cell.name, _read(cell)
        if value is None or key in values or (key == "id" and isinstance(value, dict)):
            value = _guessed(cell)
            lost += [cell] * (key not in ("id", "name", "effect") or key in values)
        if key and value:
            values.setdefault(key, value)
    return values, lost


def _guessed(cell: Passage) -> object:
    key = cell.name
    typed = dedent(re.sub(r"^\W*\w*[ :：]*(?:[|>][+-]?[ \t]*)?\n?", "", _printable(cell.text), count=1)).strip()
    if key == "name":
        names = re.findall(r"""\b(ja|en)\b[\s:："']*([^,{}"\n]*?)\s*(?=[,{}"\n]|\b(?:ja|en)\s*[:：]|$)""", typed)
        return dict(names) or typed.strip("{}[]\"'")
    return "".join(words_in(typed)[:1]) if key in ("id", "copies") else typed


def _value(entry: Passage, lost: list[Passage]) -> object:
    """An entry that cannot be read whole keeps those of its parts that can."""
    if (value := _read(entry)) is not None:
        return value
    lost.append(entry)
    parts = {part.name: _read(part) for part in entries_in(under(entry))}
    return {key: part for key, part in parts.items() if key and part}


def _read(entry: Passage) -> object:
    first, *rest = _printable(entry.text).split("\n")
    text = "\n".join([first.strip(), *(f" {line}" for line in rest)])
    tree = read_yaml(SourceFile("", text + "\n"), Report())
    return _plain_data(tree[entry.name]) if tree and [key for key, _ in tree.items()] == [entry.name] else None


def _plain_data(node: Node) -> object:
    if isinstance(node.value, dict):
        return {key: _plain_data(child) for key, child in node.items() if child}
    return [_plain_data(item) for item in node] if isinstance(node.value, list) else node.text


def _printable(text: str) -> str:
    return yaml.reader.Reader.NON_PRINTABLE.sub("", text)


def _as_yaml(data: object) -> str:
    """On one line."""
    return json.dumps(data, ensure_ascii=False) + "\n"
