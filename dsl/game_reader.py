"""Reads a game's folder. All of the input of a game passes through here."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path
from unicodedata import normalize

from .card_lists.empty_rules import ListReader
from .card_lists.implied_game import ImpliedGame, ListTables
from .characters import plain, words_in
from .diagnostic import Diagnostic, Fault, Report, Subject, closest
from .project.draft_paths import draft_called, split_at_draft
from .project.edition import Edition
from .project.file_reader import Reader
from .project.files import CONTENT, LIBRARY, Directory, Files, Kept
from .project.readings import READINGS, Readings, Section, fingerprint_of, section_name, sections_in
from .project.sources import FORMAT, Row, Sources, Words
from .project.table_files import TableFiles
from .sheets.rows import ROW_KEYS, RowMaker
from .source import SourceFile, Span
from .syntax import tree as syntax
from .syntax.parser import parse_scalar
from .variants.lookup import Layer, read_variants
from .variants.orphans import names_gone, still_measuring
from .variants.overlay import ROW_TEXTS, Overlay, declared_names, tables_of
from .word_lists import word_lists
from .yaml.recovery import read_words
from .yaml.tree import Node
from .yaml.validation import Schema, shipped_schema, validated

_DECLARING = (
    "use", "settings", "resources", "tags", "pieces", "dice", "moments", "zones", "decks", "characters", "places",
    "counters", "state", "tiles", "grid",
)  # fmt: skip


def shipped_games() -> list[str]:
    return sorted(path.parent.name for path in CONTENT.glob("*/game.yaml"))


def find_game(game: str | Path) -> Path | None:
    """The folder that a path or a shipped game's name stands for, or `GAME@DRAFT`. A folder of that name wins."""
    if (Path(game) / "game.yaml").is_file():
        return Path(game)
    if str(game) in shipped_games():
        return CONTENT / game
    home, name = split_at_draft(str(game))
    return draft_called(Path(home), name) if name else None


def read_game(game: Path | Edition, report: Report, newer: Mapping[str, Section] | None = None) -> Sources | None:
    """Raises WrongEdition for a variant or a setting that the game lacks. `newer` readings replace those kept."""
    edition = game if isinstance(game, Edition) else Edition(Directory(game))
    reader = (ListReader if isinstance(edition.files, ImpliedGame) else Reader)(edition.files, report)
    raw = reader.tree("game.yaml")
    if raw is None:
        # No name can be checked, but the rules' syntax can.
        reader.lines("rules/")
        reader.lines("examples/")
        return None
    if raw["format"].number_or(FORMAT) > FORMAT:
        report.error("newer-format", raw["format"].span, found=raw["format"].text, known=FORMAT)
        return None
    layers = [Layer("", raw.with_plain_names()), *read_variants(reader, edition.variants)]
    kept = _kept_readings(edition.files, report)
    return _GameReader(reader, layers, replace(kept, sections={**kept.sections, **(newer or {})})).read(edition)


def _kept_readings(files: Files, report: Report) -> Readings:
    """The file is not among those that the game is said to be read from, since it changes when the game does not."""
    reader = Reader(files, report)
    if isinstance(files, ImpliedGame) or not (file := reader.has(READINGS) and reader.file(READINGS)):
        return Readings()
    return Readings(sections_in(file, report), text=file.text)


def rows_in(file: SourceFile, table: str, sources: Sources, report: Report) -> tuple[Row, ...]:
    """Reads a few rows apart from the rest of the game, as if that file were the whole of one of its decks' tables."""
    game = _GameReader(Reader(Kept({file.name: file.text}), report), [Layer("", sources.game)], sources.readings)
    game.languages, game.taken = list(sources.words), taken_in(sources.game, sources.lines)
    return game.table("decks", next(node for _, node in tables_of(sources.game) if node["table"].text == table))


def taken_in(game: Node, lines: syntax.Body) -> set[str]:
    return {*dict(declared_names(game)), *map(syntax.name_of, lines), *words_in(game["tags"].words)}


class _GameReader:
    def __init__(self, reader: Reader, layers: list[Layer], kept: Readings) -> None:
        self.reader, self.report, self.layers, self.kept = reader, reader.report, layers, kept
        self.typed_rows: dict[str, list[Node]] = {layer.name: [] for layer in layers}
        self.overlay = Overlay(layers, self.report)
        self.folders = {layer: TableFiles(reader, layer.folder) for layer in layers}
        if isinstance(reader.files, ImpliedGame):
            self.folders[layers[0]] = ListTables(reader, reader.files)
        self.headed: dict[str, tuple[str, tuple[Node, ...]]] = {}
        self.languages: list[str] = []
        self.example_faults: list[Diagnostic] = []
        self.taken: set[str] = set()  # the names that an id which is made from a card's name must keep clear of

    def read(self, edition: Edition) -> Sources | None:
        reader, overlay = self.reader, self.overlay
        raw = overlay.game()
        if overlay.changes.report_conflicts(self.report):
            return None
        game = validated(raw, shipped_schema("game"), self.report)
        if game.damaged and not game:
            return None
        settings = edition.settings
        if not reader.complete or game["settings"].damaged:  # one that seems unknown may be among what is lost
            settings = {name: text for name, text in settings.items() if game["settings"][plain(name).strip()]}
        game = overlay.with_settings(game, settings)
        reader.complete &= all(game[key] or not game[key].damaged for key in _DECLARING)
        # A section under a key that is not known may have named tables.
        reader.complete &= not any(
            lost.damaged and not lost and "table" in raw[key].words for key, lost in game.items()
        )
        libraries = ["base", *self.libraries(game["use"])]
        declared: dict[str, tuple[str, Node]] = {}
        for part, node in tables_of(game):
            if (name := node["table"]).text in declared:
                self.report.error("shared-table", name.span, name=name.text)
                return None
            if name:
                declared[name.text] = part, node
            reader.complete &= bool(name) or not node.damaged
        library = tuple(line for name in libraries for line in reader.lines(f"{LIBRARY}{name}/"))
        versions = []
        for layer in self.layers:
            own = (*reader.lines(f"{layer.folder}rules/"), *self.examples(layer))
            versions.append((layer, own if layer.name else (*library, *own)))
        written = tuple(line for _, lines in versions for line in lines)
        self.languages = [language.text for language in game["languages"]]
        self.taken = taken_in(game, written)
        tables = {name: self.table(part, node) for name, (part, node) in declared.items()}
        self.other_tables(list(declared))
        placed = overlay.lines(versions)
        measures = [syntax.name_of(line) for _, line in placed if syntax.is_measure(line)]
        gone: set[str] = set()
        if self.layers[1:]:
            placed = still_measuring(overlay, game, tables, placed, written)
            gone = names_gone(overlay, game, tables, tuple(line for _, line in placed), written)
        if overlay.changes.report_conflicts(self.report):
            return None
        words = {language.text: self.words(language, libraries, gone) for language in game["languages"]}
        if reader.complete:
            overlay.check_removals()
        lines = tuple(line for _, line in placed)
        removed = {name: layer.name for name, layer in overlay.removed.items()}
        held = set(map(syntax.name_of, lines))
        faults = tuple(found for found in self.example_faults if found.span.file in _files_of(found, lines))
        unmeasured = tuple(name for name in measures if name not in held)
        return Sources(
            game, tables, lines, words, reader.complete, reader.read, removed, faults, unmeasured,
            reader.lost_a_variant, reader.passages, self.headed, reader.files.rules_version, edition.variants,
            self.readings(),
        )  # fmt: skip

    def readings(self) -> Readings:
        def fingerprint(layer: Layer) -> str:
            files = (file for file in self.reader.read.values() if file.variant in layer.lineage)
            return fingerprint_of(files, (row for name in layer.lineage for row in self.typed_rows[name]))

        last = self.layers[-1]
        own = section_name(last.name) if len(last.lineage) == len(self.layers) else None
        return replace(
            self.kept, fingerprints={section_name(one.name): fingerprint(one) for one in self.layers}, own=own
        )

    def examples(self, layer: Layer) -> syntax.Body:
        """A fault outside every example and helper is the game's, since that text may have been meant as a rule."""
        reader = Reader(self.reader.files, Report())
        reader.read, reader.passages = self.reader.read, self.reader.passages
        lines = reader.lines(f"{layer.folder}examples/")
        self.reader.complete &= reader.complete
        for found in reader.report.diagnostics:
            if found.subject and found.subject.kind in ("example", "action", "value", "condition"):
                self.example_faults.append(found)
            else:
                self.report.add(found)
        return lines

    def libraries(self, wanted: Node) -> list[str]:
        files = self.reader.files
        folders = (name for name in files.names(LIBRARY) if name.endswith("/"))
        known = [name[:-1] for name in folders if any(file.endswith(".rules") for file in files.names(LIBRARY + name))]
        for name in wanted:
            if name.text not in known:
                self.reader.complete = False
                self.report.unknown_choice(name.span, name.text, known)
        return [name for name in known if any(node.text == name for node in wanted)]

    def rows(self, part: str, declaration: Node, *, needed: bool = True) -> list[Node]:
        name, versions, before = declaration["table"], [], set(self.taken)
        for layer, tables in self.folders.items():
            # A variant's row stands for the game's row of the same name.
            taken, rows = set(before), []
            with self.catching_lost_table():
                rows = tables.rows(name.text, RowMaker(part, declaration, self.languages, self.report), taken)
            if rows is not None:
                versions.append(
                    (layer, [row.with_plain_names((*ROW_TEXTS, *_text_fields(declaration))) for row in rows])
                )
            if name.text in tables.headed_files:
                self.headed[f"{layer.folder}{name.text}"] = tables.headed_files[name.text], tuple(rows or ())
            self.typed_rows[layer.name] += rows or ()
            self.taken |= taken | {row["id"].text for row in rows or ()}
        if needed and not versions:
            with self.catching_lost_table():
                self.folders[self.layers[0]].missing(name, [one for own in self.folders.values() for one in own.files])
        own = dict(versions)
        return self.overlay.rows(name.text, [(layer, own.get(layer, [])) for layer in self.layers])

    @contextmanager
    def catching_lost_table(self) -> Iterator[None]:
        try:
            yield
        except Fault as fault:
            self.report.record(fault)
            self.reader.complete = False

    def other_tables(self, used: list[str]) -> None:
        """A table that a variant has put another in place of is still read, for what the rest say of its rows."""
        named = {
            node["table"].text: (part, node) for layer in self.layers[::-1] for part, node in tables_of(layer.declared)
        }
        for table in sorted(named.keys() - {"", *used}) if self.layers[1:] else ():
            self.rows(*named[table], needed=False)
        for layer in self.layers[1:] if self.reader.complete else ():
            for table, (file, *_) in self.folders[layer].files.items():
                if table not in named:
                    place = Span(SourceFile(file, ""))
                    self.report.error("unknown-table", place, closest(table, used), name=table, known=", ".join(used))

    def table(self, part: str, declaration: Node) -> tuple[Row, ...]:
        rows, schema = self.rows(part, declaration), _row_schema(part, declaration)
        return tuple(self.row(row, schema, part) for row in rows)

    def row(self, row: Node, schema: Schema, part: str) -> Row:
        names = tuple((key, name.text) for key, name in row["name"].items() or [("", row["name"])] if name.text)
        subject = Subject("card" if part == "decks" else "row", row["id"].text, names)
        if row.damaged and names:  # it would have had an id from its name, but for the fault that is reported
            schema = {**schema, "required": [key for key in schema["required"] if key != "id"]}
        with self.report.inside(subject) if subject.id else nullcontext():
            valid = validated(row, schema, self.report)
        if _says_none(valid["effect"].text):
            valid = replace(valid, value={key: cell for key, cell in valid.items() if key != "effect"})
        made, syntax_faults = Row(valid, (), row), Report()
        if meant := self.kept.of(valid["effect"]):
            made = made.read_as(meant)
        else:
            with syntax_faults.inside(subject) if subject.id else nullcontext():
                effect = parse_scalar(valid["effect"], syntax_faults)
            made = Row(valid, effect, row, syntax_faults.diagnostics)
        if valid["id"]:
            return made
        # It goes by its line, and the name by which rules call it is lost.
        self.reader.complete = False
        for span in row.spans():
            if span != valid["effect"].span:
                self.report.mute(span)
        cells = {**dict(valid.items()), "id": Node(f"line_{row.span.line}", row.span, row.span)}
        raw = replace(row, damaged=True, unread=row.unread or row.text)
        return replace(made, node=replace(valid, value=cells), raw=raw)

    def words(self, language: Node, libraries: list[str], gone: set[str]) -> Words:
        name, report = f"words/{language.text}.yaml", Report()
        reader = Reader(self.reader.files, report)
        reader.read = self.reader.read
        shared = [tree for library in libraries if (tree := reader.tree(f"{LIBRARY}{library}/{name}"))]
        versions, lost = [], Node(None, language.span, damaged=True)
        for layer in self.layers:
            if reader.has(layer.folder + name):
                file = reader.file(layer.folder + name)
                versions.append((layer, read_words(file, report) if file else lost))
        if not versions:
            report.error("missing-file", language.span, name=name)
            versions = [(self.layers[0], lost)]
        built_in = {key for tree in shared for key, _ in tree["words"].items()}
        own = self.overlay.words(language.text, versions, gone - built_in)
        titles = {layer: tree["variant"].text for layer, tree in versions}
        included = {name for layer in self.layers for name in layer.lineage - {layer.name}}
        variants = tuple(
            titles.get(layer) or normalize("NFC", layer.name) for layer in self.layers[1:] if layer.name not in included
        )
        complete = not any(tree.damaged for _, tree in versions)
        self.overlay.changes.report_conflicts(report, ("words", language.text))
        return Words((*shared, own), own["words"].label_span, complete, variants, report.diagnostics)


def _says_none(effect: str) -> bool:
    return 0 < len(effect) < 20 and effect.strip().rstrip(".。").lower() in word_lists()["no-effect"]


def _files_of(fault: Diagnostic, lines: syntax.Body) -> list[SourceFile]:
    """The files that define a fault's example or helper. A variant may have replaced or removed the faulty one."""
    return [line.span.file for line in lines if fault.subject and syntax.name_of(line) == fault.subject.id]


def _text_fields(declaration: Node) -> list[str]:
    return [name for name, field in declaration["fields"].items() if "text" in (field.text, field["type"].text)]


def _field_schemas(fields: Node) -> dict[str, Schema]:
    """Only the form: the checker reads each value by the field's type. A looked-up field is not in the rows."""
    form = {"type": ["string", "array"], "items": {"type": "string"}}
    return {name: form for name, field in fields.items() if not field["from"]}


def _row_schema(part: str, declaration: Node) -> Schema:
    shared = shipped_schema("row")
    properties = _field_schemas(declaration["fields"]) | {key: shared["properties"][key] for key in ROW_KEYS[part]}
    for name in _text_fields(declaration):
        properties[name] = {**shared["properties"]["name"], "type": ["string", "object", "array"]}
    # What is lost from a declaration may have been a field, which every row would be blamed for having.
    allows_any_key = declaration.damaged
    if part == "tiles":
        cells = declaration["cells"]
        cell = {"type": "object", "properties": _field_schemas(cells["fields"]), "additionalProperties": allows_any_key}
        size = len(list(cells["shape"]))
        properties["cells"] = {"type": "array", "items": cell} | (
            {} if allows_any_key or not size else {"minItems": size, "maxItems": size}
        )
    return {**shared, "properties": properties, "additionalProperties": allows_any_key}
