"""One card in the editor: its row, what it would become, and saving it."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress

import yaml

from ....compiler.model import kinds as k
from ....compiler.model.nouns import Deck
from ....compiler.prose.plain_text import flattened
from ....compiler.prose.wording import Wording
from ....dsl.characters import plain
from ....dsl.diagnostic import Diagnostic, Fault, Report
from ....dsl.editing.row_editor import SheetText, TableText, Unwritable, Values, YamlText
from ....dsl.game_reader import rows_in, taken_in
from ....dsl.project.sources import Row
from ....dsl.sheets.grid import is_sheet, is_workbook
from ....dsl.sheets.headings import TEXTS
from ....dsl.sheets.rows import RowMaker, name_from
from ....dsl.source import SourceFile
from ....dsl.yaml.tree import Node
from ....output.locales.labels import label
from ....output.pipeline.kits import warn
from ....output.print.problems import CardTemplateError
from ....runtime.match.trial_card import zone_to_try
from ..faults import Declined, as_data
from ..shown_game import Data
from ..watched_game import WatchedGame, file_of
from . import text_files

_ORDER = ("id", "name", "art", "copies")  # then the deck's fields, and then the rest
_REST = ("effect", "text", "pin", "flavour", "note")


def _version(values: Values) -> str:
    return text_files.version_of(json.dumps(values, sort_keys=True).encode())


def _as_typed(value: object) -> str:
    return text_files.as_stored(str(value)).strip()


def _flat(row: Node) -> dict[str, str]:
    values = {f"{key}.{language}": one.text for key, cell in row.items() for language, one in cell.items()}
    return values | {key: ", ".join(one.text for one in cell).strip() for key, cell in row.items() if not cell.items()}


class CardEditor:
    def __init__(self, watched: WatchedGame, deck: str, language: str) -> None:
        shown = watched.showing(language)
        found = shown and next((one for one in shown.wording.model.nouns.decks if one.kind.name == deck), None)
        if not (shown and found):
            raise Declined("no-card", 404)
        self.watched, self.shown, self.language, self.sources = watched, shown, language, shown.sources
        self.deck: Deck = found
        self.declared, self.languages = shown.sources.game["decks"][deck], list(shown.sources.words)
        self.table = self.declared["table"].text
        self.name = file_of(self.sources, self.table)
        self.fields = [name for name in found.fields if not self.declared["fields"][name]["from"]]

    @property
    def locked(self) -> str:
        """Why its rows cannot be changed here, if they cannot."""
        if not self.watched.is_editable:
            return "read-only"
        if self.watched.edition.variants:
            return "locked-by-variant"
        by_headings = self.table in self.sources.headed and not is_sheet(self.name)
        return "locked-file" if is_workbook(self.name) or by_headings else ""

    def _yaml(self, text: str) -> YamlText:
        lists = [name for name, field in self.deck.fields.items() if isinstance(field.result, k.Many)]
        return YamlText(text, self.languages, lists, lambda name: label(self.language, "promote-former", name=name))

    def _opened(self) -> tuple[bytes, TableText]:
        """As it is on the disk now, so that a card with a fault can be mended."""
        text = text_files.text_of(data := text_files.data_of(self.watched, self.name), self.name)
        try:
            if is_sheet(self.name):
                maker = RowMaker("decks", self.declared, self.languages, Report())
                return data, SheetText(
                    SourceFile(self.name, text), maker, taken_in(self.sources.game, self.sources.lines)
                )
            return data, self._yaml(text)
        except (yaml.YAMLError, Fault):
            raise Declined("mend-file", name=self.name) from None

    def _inputs(self) -> Iterator[Data]:
        nouns, words = self.shown.wording.model.nouns, self.shown.wording.words
        for name in self.fields:
            type = self.deck.fields[name].result
            things = nouns.of_kind(type) if isinstance(type, k.Kind) and type.within(k.THING) else ()
            called = (words.get(one.id) or one.names.get(words.language) or one.id for one in things)
            options = [{"id": one.id, "name": text} for one, text in zip(things, called, strict=True)]
            sort = "choice" if things else "number" if type == k.NUMBER else "flag" if type == k.FLAG else "text"
            yield {"id": name, "name": words.get(name) or name, "sort": sort, "options": options}

    def card(self, id: str) -> Data:
        """With no id, a new one. It starts with the fields of the last, since some may be required."""
        if self.locked:
            rows = {row.node["id"].text: _flat(row.node) for row in self.sources.tables[self.table]}
        else:
            rows = self._opened()[1].rows
        if id and id not in rows:
            raise Declined("no-card", 404)
        last = next(reversed(rows.values()), {})
        values = rows[id] if id else {name: last[name] for name in self.fields if name in last}
        for key in ("name", "text", "flavour"):
            values |= {f"{key}.{language}": values[key] for language in self.languages} if key in values else {}
        return {
            "values": values,
            "version": _version(values),
            "fields": list(self._inputs()),
            "languages": self.languages,
            "file": self.name,
            "locked": self.locked
            and label(self.language, f"bench-{self.locked}", game=self.watched.named, name=self.name),
            "triable": bool(zone_to_try(self.shown.wording.model.nouns, self.deck.kind))
            and Node(values.get("copies")).number != 0,
        }

    def _tidied(self, values: Mapping[str, object], rows: Mapping[str, object], own: str) -> dict[str, str]:
        """In the usual order. A card with no id gets one from its name."""
        keys = self._keys()
        given = {key: text for key in keys if (text := _as_typed(values.get(key, "")))}
        names = [given[key] for language in self.languages if (key := f"name.{language}") in given]
        if not (names or "id" in given):
            raise Declined("needs-name")
        taken = {*rows, *self.shown.items, *taken_in(self.sources.game, self.sources.lines)} - {own}
        given["id"] = plain(given.get("id") or name_from(names[-1], set(taken), "Card"))
        if given["id"] != own and (given["id"] in taken or not re.fullmatch(r"\w[\w-]*", given["id"])):
            raise Declined("bad-id", id=given["id"])
        return {key: given[key] for key in keys if key in given}

    def _keys(self) -> list[str]:
        """Of the form's inputs."""
        keys = (*_ORDER, *self.fields, *_REST)
        return [
            name for key in keys for name in ([f"{key}.{one}" for one in self.languages] if key in TEXTS else [key])
        ]

    def _merged(self, old: Values, wanted: Values) -> Values:
        """What the form left alone, or has no input for, stays just as the row has it."""
        keys = self._keys()
        kept = {key: text for key, text in old.items() if key not in keys or wanted.get(key) == _as_typed(text)}
        return {**wanted, **kept}

    def save(self, id: str, version: str, values: Mapping[str, object] | None, after: str = "") -> Data:
        """With no values it deletes the row, and with no id it adds one. Other rows may have changed meanwhile."""
        if self.locked:
            raise Declined(self.locked, 403, game=self.watched.named, name=self.name)
        with self.watched.writing:
            data, table = self._opened()
            if id and (id not in table.rows or _version(table.rows[id]) != version):
                raise Declined("changed-elsewhere", 409, name=id)
            if values is None and not id:
                raise Declined("no-card", 404)
            wanted = {} if values is None else self._tidied(values, table.rows, id)
            try:
                if values is None:
                    edited = table.without(id)
                else:
                    edited = (
                        table.changed(id, self._merged(table.rows[id], wanted)) if id else table.added(after, wanted)
                    )
            except Unwritable:
                raise Declined("unwritable", name=self.name) from None
            written = text_files.write(self.watched, self.name, edited, data, self.language)
            if values is None:
                return written
            # In a sheet with no ids, the name gives the id.
            now = self._opened()[1].rows
            saved = wanted["id"] if wanted["id"] in now else next((one for one in now if one not in table.rows), id)
        return {**written, "id": saved, **self.card(saved)}

    def preview(self, id: str, values: Mapping[str, object]) -> Data:
        """Its faults, and its picture and text in each language that it has none in."""
        unnamed = {f"name.{self.language}": label(self.language, "bench-unnamed")}
        is_named = any(str(values.get(f"name.{one}", "")).strip() for one in self.languages) or values.get("id")
        wanted, report = self._tidied({**values, **({} if is_named else unnamed)}, {}, id), Report()
        file = SourceFile(f"{self.table}.yaml", self._yaml("").alone(wanted))
        rows = rows_in(file, self.table, self.sources, report)
        cards, faces, abilities = self.shown.session.with_cards_alone(self.table, rows, report, id), {}, []
        for language, shown in self.watched.shown.items():
            if preview := shown.preview(cards, self.watched.files, self.watched.pictures):
                faces[language] = preview.items[wanted["id"]]
                with suppress(CardTemplateError):
                    for one in preview.components.values():
                        made = self.watched.pictures.rendered(one.picture.key)
                        warn(report, preview.wording, made.problems if made else ())
                abilities = list(_abilities(preview.wording, rows[0])) if shown is self.shown else abilities
        own = (one for one in report.diagnostics if one.span.file.name == file.name and one.span.file.text == file.text)
        faults = [*own] or [one for one in report.diagnostics if one.severity == "error"]
        return {"faces": faces, "abilities": abilities, "faults": [self._fault(one, rows) for one in faults]}

    def _fault(self, found: Diagnostic, rows: tuple[Row, ...]) -> Data:
        """With the input that it is in, and its place there."""
        cells = sorted(rows[0].node.items(), key=lambda pair: pair[1].key_span.start) if rows else []
        key, cell = next(
            ((key, cell) for key, cell in reversed(cells) if cell.key_span.start <= found.span.start), ("", Node())
        )
        offsets = cell.offsets() if key == "effect" and cell.text else []
        inside = [at for at, offset in enumerate(offsets[:-1]) if found.span.start <= offset < found.span.end]
        return as_data(found, self.language) | {"input": key, "range": [inside[0], inside[-1] + 1] if inside else None}


def _abilities(wording: Wording, row: Row) -> Iterator[Data]:
    """Each in words, with its lines of the effect, so that it can be taken out without reading them."""
    effect = row.node["effect"].text
    starts = [at for at, line in enumerate(plain(effect).split("\n")) if re.match(r"(?!else\b)[^\s#)]", line)]
    abilities = wording.model.abilities[wording.cards[0].design]
    if len(starts) != len(abilities):
        return
    for ability, start, stop in zip(abilities, starts, [*starts[1:], effect.count("\n") + 1], strict=False):
        lines = wording.composer.abilities(wording.inliner.spelt_out((ability,)))
        yield {"text": flattened(lines, wording.speaker.space), "lines": [start, stop]}
