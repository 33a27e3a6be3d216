"""Works out which cards' text can become their effect, and the files that result. Each is tried before it is given."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass

from ...compiler.model.nouns import Design
from ...compiler.reading.card_texts import Runnable, as_effect
from ...compiler.reading.kept import wording_of
from ...compiler.session import Faulty
from ...dsl.diagnostic import Diagnostic, Fault
from ...dsl.editing.encoding import encoding_given_up
from ...dsl.editing.text_to_effect import SheetEdit, in_yaml
from ...dsl.project.edition import Edition, WrongEdition
from ...dsl.project.files import Directory, file_of, limit_of
from ...dsl.project.readings import READINGS, section_name, text_of
from ...dsl.project.sources import Row
from ...dsl.project.table_files import has_tables
from ...dsl.refusal import Refusal
from ...dsl.sheets.grid import is_sheet, is_workbook
from ...dsl.sheets.rows import headings_of
from ...dsl.source import SourceFile, Span
from ...dsl.variants.lookup import variant_names
from ...dsl.yaml.tree import Node
from ..diagnostics import worded
from ..locales.translator import Translator
from .loaded_game import LoadedGame


@dataclass(frozen=True)
class _Edited(Directory):
    changes: Mapping[str, bytes]

    def names(self, folder: str) -> list[str]:
        return [*super().names(folder), *([READINGS] if not folder and READINGS in self.changes else [])]

    def data(self, name: str, limit: int) -> bytes:
        return self.changes[name] if name in self.changes else super().data(name, limit)


def adoptions(source: LoadedGame, say: Translator) -> Iterator[Adoption]:
    """For a game in a folder, and then for each variant's own tables. Each has the changes of those before it."""
    files = source.edition.files
    assert isinstance(files, Directory)
    yield (done := Adoption(source, _Edited(files.root, {}), say))
    for name in (name for name in variant_names(files) if has_tables(files, f"variants/{name}/")):
        with suppress(WrongEdition, Faulty):
            edited = done.after
            yield (done := Adoption(LoadedGame(Edition(edited, (name,))), edited, say))


class Adoption:
    """For the cards whose text is typed in a game's own tables, or in those of its one variant.

    Raises Faulty for a game that has errors outside its words, and Refusal.
    """

    def __init__(self, source: LoadedGame, files: _Edited, say: Translator) -> None:
        self.source, self.files, self.say = source, files, say
        self.variant, self.rows = "".join(source.edition.variants), _rows_of(source)
        idle = (one for one in source.model.nouns.designs if one.text and not self.rows[one.id].effect)
        self.cards = [one for one in idle if self._place(self.rows[one.id])]
        self.adopted: dict[str, Runnable] = {}  # by id
        self.left: dict[str, str] = {}  # each with the reason
        self.read: dict[str, bytes] = {}  # the files that it was worked out from
        self.changes: dict[str, bytes] = {}
        self.remarks: list[str] = []
        for design in self.cards:
            self._consider(design)
        while self.adopted and (dropped := self._written() or dict(self._harm())):
            self.left |= dropped
            self.adopted = {id: one for id, one in self.adopted.items() if id not in dropped}
        if not self.adopted:
            self.changes, self.remarks = {}, []

    @property
    def after(self) -> _Edited:
        return _Edited(self.files.root, {**self.files.changes, **self.changes})

    def _place(self, row: Row) -> Span | None:
        """Of its text, if that is typed in the tables that are being changed."""
        spans = (cell.span for cell in _leaves(row))
        return next((one for one in spans if section_name(one.file.variant) == section_name(self.variant)), None)

    @property
    def wordings(self) -> dict[str, str]:
        """What each adopted card was read as."""
        return {id: wording_of(one.source, one.words, self.source.row_reader) for id, one in self.adopted.items()}

    def _consider(self, design: Design) -> None:
        if design not in self.source.checker.idle:
            self.left[design.id] = self.say("adopt-named")
        elif isinstance(found := as_effect(design, self.source.row_reader), Diagnostic):
            self.left[design.id] = worded(found, self.say.language)[0]
        elif design.span in (cell.span for cell in _leaves(self.rows[design.id])):
            self.left[design.id] = self.say("adopt-nameless")
        else:
            self.adopted[design.id] = found

    def _written(self) -> dict[str, str]:
        """Makes the changes. Gives the cards that stand in the way of that."""
        sources, say = self.source.sources, self.say
        self.changes, self.remarks = {}, []
        for _, deck in sources.game["decks"].items():
            table = deck["table"].text
            rows = [row for row in sources.tables[table] if row.node["id"].text in self.adopted]
            places = {row.node["id"].text: place for row in rows if (place := self._place(row))}
            if not (effects := {place: self.adopted[id].words for id, place in places.items()}):
                continue
            name, known = next(iter(effects)).file.name, headings_of("decks", deck)
            file, data = sources.files[name], self.changes.get(name) or self._data(sources.files[name])
            if not is_sheet(name):
                by_headings = known if name in (file for file, _ in sources.headed.values()) else None
                changed = in_yaml(file, data, effects, by_headings, lambda one: say("promote-former", name=one))
            else:
                edit = SheetEdit(file, data, effects, known, next(iter(sources.words)))
                if stuck := [id for id, place in places.items() if place.line - 1 in edit.stuck]:
                    return dict.fromkeys(stuck, say("adopt-computed"))
                if cells := edit.formulas_misled():
                    self.remarks.append(say("adopt-formulas", cells=say.some(cells)))
                changed = edit.made()
            self.changes[name] = changed
            if not is_workbook(name) and encoding_given_up(data, changed):
                self.remarks.append(say("promote-encoding", names=name, count=1))
        return {}

    def _data(self, file: SourceFile) -> bytes:
        with suppress(Fault):
            data = self.read[file.name] = self.files.data(file.name, limit_of(file.name))
            if file_of(file.name, data).text == file.text:
                return data
        raise Refusal("draft-edited-meanwhile")

    def _harm(self) -> Iterator[tuple[str, str]]:
        """The cards that would not mean what was read, or would bring an error into the game or a variant of it."""
        edited, reader = self.after, self.source.row_reader
        after = LoadedGame(Edition(edited, self.source.edition.variants))
        if found := dict(self._new_errors(after, Edition(self.files, self.source.edition.variants))):
            yield from found.items()
            return
        rows = _rows_of(after)
        for id, one in ((id, one) for id, one in self.adopted.items() if id in rows):
            meanings = {one.source, rows[id].source}
            if rows[id].node["text"] or len({wording_of(own, one.words, reader) for own in meanings}) > 1:
                found[id] = self.say("adopt-unwritable")
        if not found and [self._rest(row) for row in rows.values()] != [self._rest(row) for row in self.rows.values()]:
            raise Refusal("adopt-differs")
        yield from found.items()
        if found:
            return
        if readings := text_of(after.sources.readings.sections):
            self.changes[READINGS] = readings.encode()
        for name in (name for name in variant_names(self.files) if name != self.variant):
            with suppress(WrongEdition):
                errors = self._new_errors(LoadedGame(Edition(edited, (name,))), Edition(self.files, (name,)))
                yield from ((id, self.say("adopt-in-variant", name=name, reason=reason)) for id, reason in errors)

    def _rest(self, row: Row) -> dict[str, str]:
        """All of it that must stay as it is."""
        moved = ("effect", "text", "pin") if row.node["id"].text in self.adopted else ()
        return {key: cell.words.strip() for key, cell in row.node.items() if key not in moved and cell.words}

    def _new_errors(self, after: LoadedGame, before: Edition) -> Iterator[tuple[str, str]]:
        """Each with the card to blame. Raises Refusal if there are some, and none is plainly a card's."""
        if not (errors := _errors(after)):
            return
        known = _errors(LoadedGame(before))
        new = [found for key, found in errors.items() if key not in known]
        own = [(one.subject.id, one) for one in new if one.subject and one.subject.id in self.adopted]
        if new and not own:
            raise Refusal("adopt-breaks", place=new[0].span.location, message=worded(new[0], self.say.language)[0])
        yield from ((id, worded(found, self.say.language)[0]) for id, found in own)


def _rows_of(source: LoadedGame) -> dict[str, Row]:
    return {row.node["id"].text: row for row in source.sources.rows}


def _errors(source: LoadedGame) -> dict[object, Diagnostic]:
    """By what stays the same when lines move."""
    with suppress(Faulty):
        source.check()
    return {(one.code, one.subject and one.subject.id, one.facts.get("name")): one for one in source.report.errors}


def _leaves(row: Row) -> list[Node]:
    text = row.node["text"]
    return [cell for _, cell in text.items()] or [text]
