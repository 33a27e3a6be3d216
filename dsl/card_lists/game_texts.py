"""The files of a new game that is made from a card list."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

import yaml

from ..project.files import CONTENT, Directory
from ..project.sources import Sources
from ..sheets.grid import is_sheet
from ..sheets.headings import SKIPPED, Headings, Meaning
from ..sheets.rows import ROW_KEYS, name_from
from ..yaml.tree import Node
from .columns import SWITCH
from .decks import ListedDeck
from .implied_game import ImpliedGame

TEMPLATE = CONTENT / "new" / "from-list"


def _written(data: object) -> str:
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=10_000)


def game_reading_the_list(implied: ImpliedGame, with_ids: bool) -> dict[str, str]:
    """A game whose cards are the list itself, by file name."""
    decks, words = {}, {}
    for kind, deck in implied.decks.items():
        is_alone = len(implied.decks) == 1 and not implied.survey.left_out
        fields = dict.fromkeys(deck.fields, "text") | dict.fromkeys(deck.fields_of_numbers(), "number")
        unread = (SWITCH,) if with_ids else (SWITCH, "id")
        keys = {one: SKIPPED for one in deck.columns.of(*unread)} | {one: name for name, one in deck.fields.items()}
        meanings = {one.at: Meaning(keys.get(one, one.role), one.language) for one in deck.columns.all}
        # A game has one column of text, so any more are fields with no label.
        for at in [at for at, meant in meanings.items() if meant == Meaning("text")][1:]:
            name = name_from(deck.table.heading(at), {*fields, *words}, "Column")
            meanings[at], fields[name] = Meaning(name), "text"
            words[name] = {"name": deck.table.heading(at), "caption": "{value}"}
        headings = _unusual(deck, meanings, Headings(ROW_KEYS["decks"], fields))
        declared = {"table": Path(implied.file).stem if is_alone else deck.table.sheet or kind, "starts": "deck"}
        # It is `headings` that has a YAML list read by its headings.
        declared |= {"headings": headings} if headings or not is_sheet(implied.file) else {}
        decks[kind] = declared | implied.declaration(deck, fields)
    return _game(implied, decks, words)


def _unusual(deck: ListedDeck, meanings: Mapping[int, Meaning], known: Headings) -> dict[str, str]:
    """The headings that a game would not take as the list did, unless it were told."""
    usual = {at: known.usual(one.text) for at, one in deck.table.headings.items()}
    claims, unusual = Counter(usual.values()), {}
    is_named = any(one.key in ("id", "name") for one in meanings.values())
    for at, taken in usual.items():
        # An empty column keeps what meaning it has, for when it is filled in.
        meant = meanings.get(at) or (taken if taken and taken not in meanings.values() else Meaning(SKIPPED))
        # Where there are no names, it is the heading of the text that a game must look for.
        if meant != taken or claims[taken] > 1 or (meant.key == "text" and not is_named):
            unusual[deck.table.heading(at)] = f"{meant.key} {meant.language}".strip()
    return unusual


def game_with_tidy_tables(sources: Sources, implied: ImpliedGame, *, with_ids: bool) -> dict[str, str]:
    """In YAML, since a spreadsheet would take a CSV's "+1" for a formula."""
    decks, texts = {}, {}
    taken = {name for deck in implied.decks.values() for name in deck.fields}
    for kind, deck in implied.decks.items():
        rows = [dict(row.node.items()) for row in sources.tables[kind]]
        for row in rows if not with_ids else ():
            row["id"] = Node(name_from(row["id"].text, taken, "Card"))
        tidy = [{key: _data(row[key]) for key in ("id", "name", "copies", *row) if key in row} for row in rows]
        texts[f"{kind}.yaml"] = _written(tidy)
        # A workbook may show a whole number as something else, such as 3枚.
        numbers = {name for name in deck.fields_of_numbers() if all(row[name].number is not None for row in rows)}
        fields = {name: "number" if name in numbers else "text" for name in deck.fields}
        decks[kind] = {"table": kind, "starts": "deck"} | implied.declaration(deck, fields)
    return _game(implied, decks, {}) | texts


def _data(node: Node) -> object:
    if entries := node.items():
        return {key: _data(one) for key, one in entries}
    return node.number if str(node.number) == node.text else node.text


def _game(implied: ImpliedGame, decks: Mapping[str, object], words: Mapping[str, object]) -> dict[str, str]:
    template = Directory(TEMPLATE)
    game = template.read("game.yaml").text.replace("[ja, en]", f"[{', '.join(implied.languages)}]")
    texts = {"game.yaml": game[: game.index("\ndecks:")] + "\n" + _written({"decks": decks})}
    for language in implied.languages:
        schema, _, rest = template.read(name := f"words/{language}.yaml").text.split("\n", 2)
        title = _written({"title": Path(implied.file).stem})
        entries = re.sub(r"(?m)^(?=.)", "  ", _written(implied.words(language) | dict(words)))
        texts[name] = f"{schema}\n{title}{rest}{entries}"
    return texts | {f"rules/{name}": template.read(f"rules/{name}").text for name in template.names("rules/")}
