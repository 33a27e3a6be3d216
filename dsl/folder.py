"""Reads a game's folder. All of the input of a game passes through here."""

from __future__ import annotations

from contextlib import nullcontext
from pathlib import Path

from . import syntax
from .characters import decoded
from .diagnostic import Report, Subject, closest
from .parser import parse_file, parse_scalar
from .schema import Schema, shipped_schema, validated
from .source import SourceFile, Span
from .sources import FORMAT, Row, Sources, Words
from .yaml_tree import Node, read_yaml

CONTENT = Path(__file__).resolve().parent.parent / "content"
LIBRARY = CONTENT / "lib"
MAX_FILE_BYTES = 2_000_000

_ROW_KEYS = {
    "decks": ("id", "name", "copies", "effect", "text", "pin", "flavour"),
    "characters": ("id", "name"),
    "places": ("id", "name", "next_to"),
    "tiles": ("id", "name", "cells"),
}
_TEXTS = ("name", "effect", "text", "pin", "flavour")
_DECLARING = (
    "use", "settings", "resources", "tags", "pieces", "dice", "moments", "zones", "decks", "characters", "places",
    "state", "tiles", "grid",
)  # fmt: skip


def shipped_games() -> list[str]:
    return sorted(path.parent.name for path in CONTENT.glob("*/game.yaml"))


def find_game(game: str | Path) -> Path | None:
    """The folder that a path or a shipped game's name stands for. A folder of that name wins."""
    if (Path(game) / "game.yaml").is_file():
        return Path(game)
    return CONTENT / game if str(game) in shipped_games() else None


def read_game(folder: Path, report: Report) -> Sources | None:
    return _Reader(folder, report).read()


class _Reader:
    def __init__(self, folder: Path, report: Report) -> None:
        self.folder, self.report = folder, report
        self.complete = True

    def read(self) -> Sources | None:
        raw = self.tree(self.folder, "game.yaml")
        if raw is None:
            # No name can be checked, but the rules' syntax can.
            self.rules(self.folder, "rules")
            self.rules(self.folder, "examples")
            return None
        if raw["format"].number_or(FORMAT) > FORMAT:
            self.report.error("newer-format", raw["format"].span, found=raw["format"].text, known=FORMAT)
            return None
        game = validated(raw.with_plain_names(), shipped_schema("game"), self.report)
        if game.damaged and not game:
            return None
        self.complete = all(game[key] or not game[key].damaged for key in _DECLARING)
        # A section under a key that is not known may have named tables.
        self.complete &= not any(lost.damaged and not lost and "table" in raw[key].words for key, lost in game.items())
        libraries = ["base", *self.libraries(game["use"])]
        declared = [(part, node) for part in ("decks", "characters", "places") for _, node in game[part].items()]
        tables: dict[str, tuple[Row, ...]] = {}
        for part, node in [*declared, ("tiles", game["tiles"])]:
            if (name := node["table"]).text in tables:
                self.report.error("shared-table", name.span, name=name.text)
                return None
            if name:
                tables[name.text] = self.table(part, node)
            self.complete &= bool(name) or not node.damaged
        library = tuple(line for name in libraries for line in self.rules(LIBRARY, name))
        rules, examples = self.rules(self.folder, "rules"), self.rules(self.folder, "examples")
        words = {language.text: self.words(language, libraries) for language in game["languages"]}
        return Sources(game, tables, library, rules, examples, words, self.complete)

    def file(self, root: Path, name: str) -> SourceFile | None:
        path = root / name
        label = f"lib/{name}" if root is LIBRARY else name
        place = Span(SourceFile(label, ""))
        try:
            if not path.resolve().is_relative_to(root.resolve()):
                self.report.error("outside-folder", place)
            elif path.stat().st_size > MAX_FILE_BYTES:
                self.report.error("file-too-large", place, limit=MAX_FILE_BYTES)
            elif (text := decoded(path.read_bytes())) is None:
                self.report.error("not-text", place)
            else:
                return SourceFile(label, text)
        except (OSError, RuntimeError):  # the second is a loop of links
            self.report.error("unreadable-file", place)
        return None

    def tree(self, root: Path, name: str) -> Node | None:
        file = self.file(root, name)
        return read_yaml(file, self.report) if file else None

    def rules(self, root: Path, subfolder: str) -> syntax.Body:
        paths = sorted(path for path in (root / subfolder).glob("*") if not path.name.startswith("."))
        lines: list[syntax.Line] = []
        for path in paths:
            name = f"{subfolder}/{path.name}"
            if path.suffix == ".rules":
                file = self.file(root, name)
                self.complete &= file is not None
                lines += parse_file(file, self.report) if file else ()
            elif path.name.lower().endswith((".rules.txt", ".rules", ".rule")):
                # Notepad adds ".txt", and Windows then hides it.
                self.report.error("misnamed-file", Span(SourceFile(name, "")), name=f"{path.name.split('.')[0]}.rules")
                self.complete = False
        return tuple(lines)

    def libraries(self, wanted: Node) -> list[str]:
        known = sorted({path.parent.name for path in LIBRARY.glob("*/*.rules")})
        for name in wanted:
            if name.text not in known:
                self.complete = False
                suggestion = closest(name.text, known)
                self.report.error("unknown-choice", name.span, suggestion, name=name.text, known=", ".join(known))
        return [name for name in known if any(node.text == name for node in wanted)]

    def table(self, part: str, declaration: Node) -> tuple[Row, ...]:
        name = declaration["table"]
        known = sorted({path.stem for path in self.folder.glob("*.yaml")} - {"game"})
        if name.text not in known:
            self.complete = False
            self.report.error("missing-file", name.span, closest(name.text, known), name=f"{name.text}.yaml")
            return ()
        tree = self.tree(self.folder, f"{name.text}.yaml")
        rows = validated(tree, {"type": "array"}, self.report) if tree is not None else None
        if rows is None or rows.damaged:
            self.complete = False
            return ()
        schema = _row_schema(part, declaration)
        found = (self.row(row.with_plain_names(_TEXTS), schema, part) for row in rows)
        return tuple(row for row in found if row.node["id"])

    def row(self, row: Node, schema: Schema, part: str) -> Row:
        names = tuple((key, name.text) for key, name in row["name"].items() or [("", row["name"])] if name.text)
        subject = Subject("card" if part == "decks" else "row", row["id"].text, names)
        with self.report.inside(subject) if subject.id else nullcontext():
            valid = validated(row, schema, self.report)
            # Without its id the row is lost, and so is any name by which rules call it.
            self.complete &= bool(valid["id"])
            return Row(valid, parse_scalar(valid["effect"], self.report))

    def words(self, language: Node, libraries: list[str]) -> Words:
        name = f"words/{language.text}.yaml"
        layers = [self.tree(LIBRARY, f"{library}/{name}") for library in libraries]
        own = None
        if not (self.folder / name).is_file():
            self.report.error("missing-file", language.span, name=name)
        elif (own := self.tree(self.folder, name)) is not None:
            own = validated(own, shipped_schema("words"), self.report)
        own = Node(None, language.span, damaged=True) if own is None else own
        return Words((*filter(None, layers), own), own["words"].label_span, not own.damaged)


def _field_schemas(fields: Node) -> dict[str, Schema]:
    """Only the form: the checker reads each value by the field's type. A looked-up field is not in the rows."""
    form = {"type": ["string", "array"], "items": {"type": "string"}}
    return {name: form for name, field in fields.items() if not field["from"]}


def _row_schema(part: str, declaration: Node) -> Schema:
    shared = shipped_schema("row")
    properties = _field_schemas(declaration["fields"]) | {key: shared["properties"][key] for key in _ROW_KEYS[part]}
    # What is lost from a declaration may have been a field, which every row would be blamed for having.
    lenient = declaration.damaged
    if part == "tiles":
        cells = declaration["cells"]
        cell = {"type": "object", "properties": _field_schemas(cells["fields"]), "additionalProperties": lenient}
        size = len(list(cells["shape"]))
        properties["cells"] = {"type": "array", "items": cell} | (
            {} if lenient else {"minItems": size, "maxItems": size}
        )
    return {**shared, "properties": properties, "additionalProperties": lenient}
