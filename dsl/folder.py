"""Reads a game's folder. All of the input of a game passes through here."""

from __future__ import annotations

from pathlib import Path

from charset_normalizer import from_bytes

from . import syntax
from .diagnostic import Report, closest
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
            return None
        if raw["format"].number_or(FORMAT) > FORMAT:
            self.report.error("newer-format", raw["format"].span, found=raw["format"].text, known=FORMAT)
            return None
        game = validated(raw, shipped_schema("game"), self.report)
        # What the schema pruned may have declared names.
        self.complete = game is raw
        libraries = ["base", *self.libraries(game["use"])]
        declared = [(part, node) for part in ("decks", "characters", "places") for _, node in game[part].items()]
        tables = {
            node["table"].text: self.table(part, node)
            for part, node in [*declared, ("tiles", game["tiles"])]
            if node["table"]
        }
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
            elif (text := _decoded(path.read_bytes())) is None:
                self.report.error("not-text", place)
            else:
                return SourceFile(label, text.replace("\r\n", "\n").replace("\r", "\n") + "\n")
        except OSError as error:
            self.report.error("unreadable-file", place, detail=error.strerror or "")
        self.complete = False
        return None

    def tree(self, root: Path, name: str) -> Node | None:
        file = self.file(root, name)
        node = read_yaml(file, self.report) if file else None
        self.complete &= node is not None
        return node

    def rules(self, root: Path, subfolder: str) -> syntax.Body:
        names = sorted(path.name for path in (root / subfolder).glob("*.rules") if not path.name.startswith("."))
        found = (self.file(root, f"{subfolder}/{name}") for name in names)
        return tuple(line for file in found if file for line in parse_file(file, self.report))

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
        known = [path.stem for path in self.folder.glob("*.yaml")]
        if name.text not in known:
            self.complete = False
            self.report.error("missing-file", name.span, closest(name.text, known), name=f"{name.text}.yaml")
            return ()
        tree = self.tree(self.folder, f"{name.text}.yaml")
        if tree is None:
            return ()
        rows = validated(tree, {"type": "array", "items": _row_schema(part, declaration)}, self.report)
        return tuple(Row(row, parse_scalar(row["effect"], self.report)) for row in rows if row["id"])

    def words(self, language: Node, libraries: list[str]) -> Words:
        name = f"words/{language.text}.yaml"
        layers = [self.tree(LIBRARY, f"{library}/{name}") for library in libraries]
        own = None
        if not (self.folder / name).is_file():
            self.report.error("missing-file", language.span, name=name)
        elif (own := self.tree(self.folder, name)) is not None:
            own = validated(own, shipped_schema("words"), self.report)
        own = Node(None, language.span) if own is None else own
        return Words((*filter(None, layers), own), own["words"].label_span)


def _decoded(data: bytes) -> str | None:
    best = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp932", "cp1252"], threshold=1.0).best()
    return None if best is None else str(best)


def _field_schemas(fields: Node) -> dict[str, Schema]:
    """Only the form: the checker reads each value by the field's type. A looked-up field is not in the rows."""
    one, many = {"type": "string"}, {"type": ["array", "string"], "items": {"type": "string"}}
    return {name: many if field["many"].flag else one for name, field in fields.items() if not field["from"]}


def _row_schema(part: str, declaration: Node) -> Schema:
    shared = shipped_schema("row")
    properties = {key: shared["properties"][key] for key in _ROW_KEYS[part]} | _field_schemas(declaration["fields"])
    if part == "tiles":
        cells = declaration["cells"]
        cell = {"type": "object", "properties": _field_schemas(cells["fields"]), "additionalProperties": False}
        size = len(list(cells["shape"]))
        properties["cells"] = {"type": "array", "items": cell, "minItems": size, "maxItems": size}
    return {**shared, "properties": properties}
