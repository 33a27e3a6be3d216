"""Lays each fault of a game at the door of a card, a definition, a word or a part of game.yaml."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from functools import cache

from ..characters import words_in
from ..diagnostic import Diagnostic, Report, closest
from ..game_reader import read_game
from ..partial_report import Tally
from ..project.edition import Edition
from ..project.sources import Sources
from ..source import SourceFile, Span
from ..yaml.tree import Node, read_yaml
from ..yaml.validation import shipped_schema
from .passages import Passage, cells_of, definitions_in, entries_in, passage_at, rows_in, whole
from .salvage import Salvage, cells_read, entries_of_words, ids_of, is_table, sections_of_words
from .transcript import Transcript

_OF_A_WHOLE_SHEET = ("stray-cell", "nameless-row", "two-columns", "unknown-column")


class Damage:
    """What is wrong with a game, in terms of what gets printed."""

    def __init__(self, salvage: Salvage) -> None:
        self._originals = salvage.originals
        self._divided: Callable[[SourceFile], list[Passage]] = cache(_divided)
        self.definitions: dict[str, list[Passage]] = defaultdict(list)  # rules and examples too
        self.rows: dict[str, list[Passage]] = defaultdict(list)
        self.unread: set[str] = set()  # the rows that were not even YAML
        self.words: dict[str, set[str]] = defaultdict(set)  # by language: the entries that lost a part
        self.prose: dict[str, set[str]] = defaultdict(set)  # by language: the other keys of its file that did
        self.keys: dict[str, list[str]] = defaultdict(list)  # of game.yaml, each with its faulty lines
        self.settings: set[str] = set()
        self.strays: list[str] = []  # the places of faults that are nobody's
        self._places: dict[str, str] = {}  # of the faulty rows
        for file, passage in salvage.mended:
            self._blame(file, passage.first, unread=True)

    def passage_at(self, span: Span) -> Passage:
        return self._passage(self._originals[span.file.name], span.line)

    def _passage(self, file: SourceFile, line: int) -> Passage:
        return passage_at(self._divided(file), line) or Passage(line, ())

    def cells(self, id: str) -> list[tuple[Passage, bool]]:
        """Those of a faulty row, each with whether it could be read."""
        return [(cell, cell not in cells_read(row)[1]) for row in self.rows.get(id, ()) for cell in cells_of(row)]

    def note(self, faults: Iterable[Diagnostic]) -> None:
        for found in (found for found in faults if found.severity == "error"):
            if file := self._originals.get(found.span.file.name):
                self._blame(file, found.span.line)
            else:
                self._stray(found.span.file.name)

    def doubt(self, id: str, place: Span) -> None:
        """A row that depends on a fault, wherever that is."""
        self.rows.setdefault(id, [])
        self._blame(self._originals[place.file.name], place.line)

    def miss_rows(self, found: Collection[str]) -> None:
        """A faulty row of which nothing came is nobody's fault either."""
        for id in (id for id in self.rows if id not in found):
            self._stray(self._places[id])

    def _stray(self, place: str) -> None:
        self.strays += [place] * (place not in self.strays)

    def _blame(self, file: SourceFile, line: int, *, unread: bool = False) -> None:
        passage = self._passage(file, line)
        if file.part == "words":
            language = file.name.rpartition("/")[2].removesuffix(".yaml")
            entry = passage_at(entries_of_words(passage), line)
            if passage.name == "words" and entry:
                self.words[language].update(words_in(entry.lines[0])[:1] if entry.name else _around(entry, passage))
            else:
                self.prose[language].add(passage.name)
        elif file.name.endswith(".rules") and passage.name:
            self.definitions[passage.name] += [passage] * (passage not in self.definitions[passage.name])
        elif is_table(file) and passage.lines:
            for one in ids_of(passage):
                self._places[one] = f"{file.name}:{passage.first}"
                self.rows[one] += [passage] * (passage not in self.rows[one])
                self.unread.update([one] * unread)
        elif file.name.endswith(("game.yaml", "variant.yaml")):
            known = [*shipped_schema("game")["properties"], *shipped_schema("variant")["properties"]]
            key, typed = passage.name if passage.name in known else closest(passage.name, known), file.line(line)
            self.keys[key] += [typed] * (typed not in self.keys[key])
            if key != passage.name or key == "settings":
                self.settings.update(words_in(passage.text if line == passage.first else typed))
        else:
            self._stray(f"{file.name}:{line}")


def _divided(file: SourceFile) -> list[Passage]:
    if file.part == "words":
        return sections_of_words(file.text)
    return (definitions_in if file.name.endswith(".rules") else rows_in if is_table(file) else entries_in)(
        whole(file.text)
    )


def _around(entry: Passage, section: Passage) -> list[str]:
    """A line with no key is a botched entry, or else a part of the one above."""
    above = [one.name for one in entries_of_words(section) if one.first < entry.first]
    return [*words_in(entry.lines[0])[:1], *above[-1:]]


def salvaged(edition: Edition, before: Sources, faults: Collection[Diagnostic]) -> tuple[Sources, Tally, Damage] | None:
    """A game read again past its faults, or None if these leave it unknown which game is meant."""
    if before.headed:
        # What no row can be blamed for leaves it unknown which cards there are.
        if any(found.code in _OF_A_WHOLE_SHEET for found in faults):
            return None
        edition, report = replace(edition, files=Transcript(edition.files, before)), Report()
        if not (again := read_game(edition, report)):
            return None
        before, faults = again, report.diagnostics
    faults = [*faults, *(found for words in before.words.values() for found in words.faults)]
    errors = [found for found in faults if found.severity == "error"]
    if any(_hides_a_variant(found.span.file) for found in errors):
        return None
    salvage, report = Salvage(edition.files, before.files, {found.span.file.name for found in errors}), Tally()
    sources = read_game(replace(edition, files=salvage), report)
    if sources is None or not sources.words:
        return None
    damage = Damage(salvage)
    damage.note(report.diagnostics)
    for name, typed in edition.settings.items():  # which are not laid over settings that may be incomplete
        given, found = Node(typed), sources.game["settings"][name]
        damage.settings.update([name] * ((given.number, given.flag) != (found.number, found.flag)))
    damage.settings.update(name for name, node in sources.game["settings"].items() if node.damaged)
    return None if "includes" in damage.keys else (sources, report, damage)


def _hides_a_variant(file: SourceFile) -> bool:
    """Nothing tells what a variant would have changed in a file that cannot be read at all."""
    if not file.name.startswith("variants/") or file.part == "words":
        return False
    return not file.text or (file.part == "variant.yaml" and read_yaml(file, Report()) is None)
