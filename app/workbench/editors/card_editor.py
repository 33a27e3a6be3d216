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
from ....compiler.session import Session
from ....dsl.characters import plain
from ....dsl.diagnostic import Diagnostic, Fault, Report
from ....dsl.editing.card_form import CardForm, values_of
from ....dsl.editing.row_editor import SheetText, Unwritable, Values, YamlText
from ....dsl.game_reader import rows_in, taken_in
from ....dsl.project.sources import Row
from ....dsl.sheets.grid import is_sheet, is_workbook
from ....dsl.sheets.rows import RowMaker
from ....dsl.source import SourceFile
from ....dsl.yaml.tree import Node
from ....output.locales.labels import label
from ....output.pipeline.kits import warn
from ....output.print.problems import CardTemplateError
from ....runtime.match.trial_card import zone_to_try
from ..faults import Declined, as_data
from ..shown_game import Data
from ..watched_game import WatchedGame, file_of
from .text_files import TextFile, version_of


def _version(values: Values) -> str:
    return version_of(json.dumps(values, sort_keys=True).encode())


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
        self.form = CardForm(self.fields, self.languages)
        self.reserved = taken_in(self.sources.game, self.sources.lines)  # names that no card can have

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
        return YamlText(
            text, self.languages, lists, lambda name: label(self.language, "promote-former", name=name), self.reserved
        )

    def _opened(self) -> tuple[TextFile, YamlText | SheetText]:
        """As it is on the disk now, so that a card with a fault can be mended."""
        file = TextFile(self.watched, self.name)
        try:
            if is_sheet(self.name):
                maker = RowMaker("decks", self.declared, self.languages, Report())
                return file, SheetText(SourceFile(self.name, file.text), maker, set(self.reserved))
            return file, self._yaml(file.text)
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
            rows = {row.node["id"].text: values_of(row.node) for row in self.sources.tables[self.table]}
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

    def save(self, id: str, version: str, values: Mapping[str, object] | None, after: str = "") -> Data:
        """With no values it deletes the row, and with no id it adds one. Other rows may have changed meanwhile."""
        if self.locked:
            raise Declined(self.locked, 403, game=self.watched.named, name=self.name)
        with self.watched.writing:
            file, table = self._opened()
            if id and (id not in table.rows or _version(table.rows[id]) != version):
                raise Declined("changed-elsewhere", 409, name=id)
            if values is None and not id:
                raise Declined("no-card", 404)
            try:
                if values is None:
                    return file.write(table.without(id), self.language)
                new = self.form.read(values, id, {*table.rows, *self.shown.items, *self.reserved})
                edited = table.changed(id, self.form.merged(table.rows[id], new)) if id else table.added(after, new)
            except Unwritable:
                raise Declined("unwritable", name=self.name) from None
            written = file.write(edited, self.language)
            # In a sheet with no ids, the name gives the id.
            now = self._opened()[1].rows
            saved = new["id"] if new["id"] in now else next((one for one in now if one not in table.rows), id)
        return {**written, "id": saved, **self.card(saved)}

    def preview(self, id: str, values: Mapping[str, object]) -> Data:
        """Its faults, and its picture and text in each language that it has none in."""
        if not (values.get("id") or any(str(values.get(f"name.{one}", "")).strip() for one in self.languages)):
            values = {**values, f"name.{self.language}": label(self.language, "bench-unnamed")}
        wanted, report = self.form.read(values, id, {*self.shown.items, *self.reserved}), Report()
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
        own = [one for one in report.diagnostics if one.span.file.name == file.name and one.span.file.text == file.text]
        faults = own if any(one.severity == "error" for one in own) else [*own, *report.errors]
        source = self._source(cards, wanted["id"]) if faces else ""
        listed = [self._fault(one, rows) for one in faults]
        return {"faces": faces, "abilities": abilities, "faults": listed, "source": source}

    def _source(self, cards: Session, id: str) -> str:
        """What its effect is in the language, if that was typed in words."""
        return next((row.reading for row in cards.sources.tables[self.table] if row.node["id"].text == id), "")

    def _fault(self, found: Diagnostic, rows: tuple[Row, ...]) -> Data:
        """With the input that it is in, and its place there."""
        cells = sorted(rows[0].node.items(), key=lambda pair: pair[1].key_span.start) if rows else []
        earlier = [(key, cell) for key, cell in cells if cell.key_span.start <= found.span.start]
        key, cell = earlier[-1] if earlier else ("", Node())
        offsets = cell.offsets() if key == "effect" and cell.text else []
        spans = (found.span, *found.more_spans)
        inside = ([at for at, offset in enumerate(offsets[:-1]) if one.start <= offset < one.end] for one in spans)
        first, *more = [[one[0], one[-1] + 1] for one in inside if one] or [None]
        return as_data(found, self.language) | {"input": key, "range": first, "more_ranges": more}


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
