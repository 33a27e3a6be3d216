"""A card list with no game around it, as the smallest game that has those cards."""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from ..characters import plain
from ..diagnostic import Fault
from ..picture_paths import is_picture
from ..project.file_reader import Reader
from ..project.files import LIBRARY, Directory, Kept
from ..project.table_files import TableFiles
from ..sheets.grid import is_sheet
from ..sheets.headings import Meaning
from ..sheets.rows import RowMaker, as_shown, name_from
from ..source import SourceFile
from ..text_markup import unformatted
from ..word_lists import word_lists
from ..yaml.tree import Node
from . import empty_rules

if TYPE_CHECKING:
    from .decks import ListedDeck
    from .survey import Survey

MAX_COPIES = 4990  # a game has at most 5,000 things, and the one around a list has a few of its own

_ID, _NAME = Meaning("id"), Meaning("name")


def is_list(path: Path) -> bool:
    is_table = is_sheet(path.name) or path.suffix.lower() in (".yaml", ".yml")
    return is_table and path.name != "game.yaml" and path.is_file()


@dataclass(frozen=True)
class ImpliedGame(Directory):
    """The list's folder as a game's: a made-up game.yaml, words and rules, the list itself, and its pictures."""

    file: str = ""
    given: Mapping[str, str] = field(default_factory=dict)  # by `--column`
    language: str = ""  # that was asked for
    system_language: str = "en"
    size: str = ""  # of its cards
    reserved: Collection[str] = ()  # the words that mean something in rules, and so can be no card's id

    def names(self, folder: str) -> list[str]:
        if folder.startswith(LIBRARY):
            return super().names(folder)
        real = (name for name in super().names(folder) if is_picture(name) or name.endswith("/"))
        own = {*Kept(self._texts).names(folder), *real} - {"variants/"}
        return sorted(own | {self.file} if not folder else own)

    def read(self, name: str) -> SourceFile:
        return SourceFile(name, self._texts[name]) if name in self._texts else super().read(name)

    @cached_property
    def survey(self) -> Survey:
        from .survey import Survey  # every command imports this module, and few need the rest of the folder

        return Survey(Directory(self.root), self.file, self.given)

    @cached_property
    def decks(self) -> dict[str, ListedDeck]:
        """By the name that each has in the game."""
        decks = self.survey.decks
        return {f"cards_{at}" if len(decks) > 1 else "cards": deck for at, deck in enumerate(decks, 1)}

    @property
    def languages(self) -> list[str]:
        """Text with no language is printed as it is, in whichever is asked for."""
        found = sorted(self.survey.languages, key=lambda one: (one != self.system_language, one))
        return found if found and self.language in ("", *found) else [self.language or self.system_language]

    def words(self, language: str) -> dict[str, object]:
        names = word_lists("card_lists")["default-names"][language]
        words: dict[str, object] = {"deck": names["deck"]}
        if not self.decks:
            words["cards"] = names["cards"]
        for kind, deck in self.decks.items():
            title = deck.table.title if len(self.decks) > 1 else ""
            words[kind] = {"name": title, "plural": title} if title else names["cards"]
            for name, column in deck.fields.items():
                unlabelled = {"quiet": True} if column.role == "colour" else {"caption": "{value}"}
                words[name] = column.label or {"name": column.heading or "-", **unlabelled}
        return words

    def declaration(self, deck: ListedDeck, fields: Mapping[str, str]) -> dict[str, object]:
        """What game.yaml says of the deck's fields, which are given with their types, and of how it looks."""
        look = {"size": self.size, "on_back": deck.fields_that_are("back")}
        colour = "".join(deck.fields_that_are("colour"))
        declared = {"fields": fields, "colour": colour, "look": {k: v for k, v in look.items() if v}}
        return {key: value for key, value in declared.items() if value}

    @cached_property
    def _texts(self) -> dict[str, str]:
        decks = {}
        for kind, deck in self.decks.items():
            fields = dict.fromkeys(deck.fields, "text")
            decks[kind] = {"table": kind, "starts": "deck", "fields": fields} | self.declaration(deck, fields)
        game = {"format": 1, "players": {"min": 1, "max": 1}, "languages": self.languages, "turn": "no_turn"}
        game |= {"score": [{"highest": "no_score"}], "zones": {"deck": {"seen": "nobody"}}}
        texts = {"game.yaml": game | {"decks": decks or {"cards": {"table": "cards", "starts": "deck"}}}}
        for language in self.languages:
            words = self.words(language) | {"no_turn": "-", "no_score": "-"}
            texts[f"words/{language}.yaml"] = {"title": Path(self.file).stem, "words": words}
        written = {name: json.dumps(one, ensure_ascii=False, indent=1) + "\n" for name, one in texts.items()}
        return written | {empty_rules.FILE.name: empty_rules.FILE.text}


class ListTables(TableFiles):
    """The tables of the game around a list, which are those that its survey found."""

    def __init__(self, reader: Reader, implied: ImpliedGame) -> None:
        super().__init__(reader, "")
        self.implied_game, self.copies = implied, 0
        for found in implied.survey.report.diagnostics:
            self.report.add(found)
        reader.complete &= bool(implied.decks)

    def rows(self, table: str, maker: RowMaker, taken: set[str]) -> list[Node]:
        if not (deck := self.implied_game.decks.get(table)) or self.copies > MAX_COPIES:
            return []
        for row, copies in zip(deck.rows, deck.copies(), strict=True):
            self.copies += copies if copies is not None and copies <= 500 else 1
            if self.copies > MAX_COPIES:
                raise Fault("too-many-copies", next(iter(row.values())).span, limit=MAX_COPIES)
        self.headed_files[table] = self.implied_game.file
        taken.update(self.implied_game.reserved)
        # The ids that are typed come first, so that none of them has to give way to one that is made.
        typed = [self._typed_id(row[_ID], deck, taken) if _ID in row else None for row in deck.rows]
        rows = (self._named(row, id, at, taken) for at, (row, id) in enumerate(zip(deck.rows, typed, strict=True), 1))
        return list(maker.made(list(rows), taken))

    @staticmethod
    def _typed_id(cell: Node, deck: ListedDeck, taken: set[str]) -> Node:
        """Any will do, since no rule uses it. One that a game could not have is made into one that it can."""
        typed = plain(as_shown(cell).text or cell.words)
        id = re.sub(r"[^\w-]+", "_", typed).lstrip("-")
        if not id or id in taken:
            deck.renamed[typed] = id = name_from(typed, taken, "Card")
        taken.add(id)
        return Node(id, cell.span, cell.key_span)

    @staticmethod
    def _named(row: dict[Meaning, Node], id: Node | None, number: int, taken: set[str]) -> dict[Meaning, Node]:
        name = row.get(_NAME) or replace(Node(""), span=next(iter(row.values())).span)
        if id is None:
            text = next((one for _, one in name.items()), name).text
            id = Node(name_from(unformatted(text), taken, f"Card_{number}"), name.span, name.span)
        return row | {_ID: id, _NAME: name}
