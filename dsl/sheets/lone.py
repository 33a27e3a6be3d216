"""A card list with no game around it, as the smallest game that has those cards."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from ..characters import plain
from ..diagnostic import Fault, Report
from ..files import LIBRARY, Directory
from ..source import SourceFile
from ..yaml_tree import Node, read_yaml
from .grid import is_sheet
from .headings import SKIPPED, TEXTS, Headings, folded
from .records import Records, records_in_sheet, records_in_yaml
from .rows import LIST_KEYS, columns_of, name_from
from .tables import lists_in

_PICTURES = (".png", ".jpg", ".jpeg", ".svg")
_JAPANESE = re.compile(r"[ぁ-ヿ㐀-鿿]")
_CARDS = {"ja": "カード", "en": "card"}
_PILE = {"ja": "山札", "en": "deck"}


def is_list(path: Path) -> bool:
    return (
        (is_sheet(path.name) or path.suffix.lower() in (".yaml", ".yml"))
        and path.name != "game.yaml"
        and path.is_file()
    )


@dataclass(frozen=True)
class Column:
    heading: str
    field: str
    whole: bool  # every row has a plain whole number in it


@dataclass(frozen=True)
class ListedDeck:
    table: str
    title: str  # of its sheet, where there are several
    columns: Mapping[str, str]  # the headings that a game would not understand so, unless it were told
    fields: Sequence[Column]
    languages: set[str]


@dataclass(frozen=True)
class Lone(Directory):
    """The folder that the list is in, of which only that file is a table. Its pictures may lie beside it."""

    file: str = ""
    given: Mapping[str, str] = field(default_factory=dict)
    language: str = ""  # that was asked for

    def names(self, folder: str) -> list[str]:
        if folder.startswith(LIBRARY):
            return super().names(folder)
        made = {name.removeprefix(folder) for name in self._texts if name.startswith(folder)}
        real = (name for name in super().names(folder) if name.lower().endswith((*_PICTURES, "/")))
        own = {"".join(name.partition("/")[:2]) for name in made} | set(real) - {"variants/"}
        return sorted(own | {self.file} if not folder else own)

    def read(self, name: str) -> SourceFile:
        return SourceFile(name, self._texts[name]) if name in self._texts else super().read(name)

    @cached_property
    def _known(self) -> Headings:
        return Headings(LIST_KEYS, given=self.given)

    @cached_property
    def _records(self) -> dict[str, Records]:
        """By sheet. What is wrong with the file is reported when the game is read."""
        with suppress(Fault):
            return dict(self._tables(self._known))
        return {}

    @property
    def absent(self) -> list[str]:
        """The headings that were given a meaning, and that the file does not have."""
        found = {folded(one.text) for records in self._records.values() for one in records.headings}
        return [heading for heading in self.given if self._records and folded(heading) not in found]

    @cached_property
    def decks(self) -> list[ListedDeck]:
        taken, several = set[str](), len(self._records) > 1
        decks = [self._deck(title * several, one, self._known, taken) for title, one in self._records.items()]
        return decks or [ListedDeck(Path(self.file).stem, "", self.given, (), set())]

    def _tables(self, known: Headings) -> Iterator[tuple[str, Records]]:
        file = super().read(self.file)
        if is_sheet(self.file):
            yield from ((grid.title, records_in_sheet(grid, known, Report())) for grid in lists_in(file, known))
        elif tree := read_yaml(file, Report()):
            yield "", records_in_yaml(tree)

    def _deck(self, title: str, records: Records, known: Headings, taken: set[str]) -> ListedDeck:
        meanings, columns, fields = columns_of(records, known), dict(self.given), []
        for at, heading in enumerate(records.headings):
            cells, meant = [row[at] for row in records.rows if at in row], meanings.get(at)
            if not heading or (meant and (meant.key != "art" or meant.rank < 0 or all(map(self._is_picture, cells)))):
                continue
            if folded(heading.text) == "effect" and not any(one.key == "text" for one in meanings.values()):
                columns[heading.text] = "text"
            elif cells:
                whole = len(cells) == len(records.rows) and all(
                    re.fullmatch("0|-?[1-9][0-9]{0,8}", plain(one.text)) for one in cells
                )
                fields.append(Column(heading.text, name_from(heading.text, taken, "Column"), whole))
                columns[heading.text] = fields[-1].field
            else:
                columns[heading.text] = SKIPPED
        named = {one.language for one in meanings.values() if one.key == "name"}
        texts = [row[at] for row in records.rows for at, one in meanings.items() if one.key in TEXTS and at in row]
        named |= {language for cell in texts for language, _ in cell.items() if language in _CARDS}
        if "" in named and not any(cell.items() for cell in texts):
            common = (
                row[at].text
                for row in records.rows
                for at, one in meanings.items()
                if one.key in TEXTS and not one.language and at in row
            )
            named.add("ja" if any(map(_JAPANESE.search, (*common, *(one.text for one in records.headings)))) else "en")
        return ListedDeck(title or Path(self.file).stem, title, columns, fields, named - {""})

    def _is_picture(self, cell: Node) -> bool:
        """A column of pictures may as well describe them, or name files that are elsewhere."""
        return cell.text.lower().endswith(_PICTURES) and self.holds(cell.text.replace("\\", "/"))

    @property
    def languages(self) -> list[str]:
        """Text with no language is printed as it is, in whichever is asked for."""
        found = sorted(set().union(*(deck.languages for deck in self.decks)), reverse=True)
        return found if found and self.language in ("", *found) else [self.language or "ja"]

    def kinds(self) -> list[str]:
        return [f"cards_{at}" if len(self.decks) > 1 else "cards" for at in range(1, len(self.decks) + 1)]

    def words(self, language: str) -> dict[str, object]:
        words: dict[str, object] = {"deck": _PILE[language]}
        for kind, deck in zip(self.kinds(), self.decks, strict=True):
            words[kind] = {"name": deck.title, "plural": deck.title} if deck.title else _CARDS[language]
            words |= {column.field: column.heading for column in deck.fields}
        return words

    @cached_property
    def _texts(self) -> dict[str, str]:
        decks = {
            kind: {
                "table": deck.table,
                "starts": "deck",
                "headings": deck.columns,
                "fields": {one.field: "text" for one in deck.fields},
            }
            for kind, deck in zip(self.kinds(), self.decks, strict=True)
        }
        game = {"format": 1, "players": {"min": 1, "max": 1}, "languages": self.languages, "turn": "no_turn"}
        game |= {"score": [{"highest": "no_score"}], "zones": {"deck": {"seen": "nobody"}}, "decks": decks}
        texts = {"game.yaml": game}
        for language in self.languages:
            words = self.words(language) | {"no_turn": "-", "no_score": "-"}
            texts[f"words/{language}.yaml"] = {"title": Path(self.file).stem, "words": words}
        written = {name: json.dumps(one, ensure_ascii=False, indent=1) + "\n" for name, one in texts.items()}
        return written | {"rules/none.rules": "action no_turn:\n    end_game\nvalue no_score:\n    0\n"}
