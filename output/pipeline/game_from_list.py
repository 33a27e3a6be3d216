"""`new --from` a card list: a game around the designer's own file, which is copied as it is if a game can read it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

import yaml

from ...dsl.card_lists.columns import SWITCH
from ...dsl.card_lists.decks import ListedDeck
from ...dsl.card_lists.implied_game import ImpliedGame
from ...dsl.card_lists.picture_files import path_key
from ...dsl.picture_paths import SLASH, is_picture
from ...dsl.project.edition import Edition
from ...dsl.project.files import CONTENT, Directory, Kept
from ...dsl.sheets.grid import is_sheet
from ...dsl.sheets.headings import SKIPPED, Headings, Meaning
from ...dsl.sheets.rows import ROW_KEYS, name_from
from ...dsl.yaml.tree import Node
from .loaded_game import LoadedGame

TEMPLATE = CONTENT / "new" / "from-list"


def _written(data: object) -> str:
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=10_000)


def _indented(data: object) -> str:
    return re.sub(r"(?m)^(?=.)", "  ", _written(data))


def game_around(source: LoadedGame, implied: ImpliedGame) -> tuple[dict[str, bytes | Path], str]:
    """Its files, and the name of the one that has the cards. Raises Faulty if the list has faults."""
    files: dict[str, bytes | Path] = {name: implied.root / name for name in filter(implied.holds, _pictures_of(source))}
    fields = {one.name for deck in implied.decks.values() for one in deck.fields}
    listed, original = _cards_in(source, fields), {implied.file: implied.read(implied.file).text}
    has_dittos = any(deck.dittos for deck in implied.decks.values())  # which a game would print as they are
    for with_ids in () if has_dittos else (True, False):
        texts = _reading_the_list(implied, with_ids)
        if _cards_in(LoadedGame(Edition(Kept(texts | original))), fields) == listed:
            for typed, found in (pair for deck in implied.decks.values() for pair in deck.moved.items()):
                files[typed] = files.pop(found, implied.root / found)
            return files | _encoded(texts) | {implied.file: implied.root / implied.file}, implied.file
    texts = _with_tidy_tables(source, implied, with_ids=True)
    if LoadedGame(Edition(Kept(texts))).report.failed:
        texts = _with_tidy_tables(source, implied, with_ids=False)
    return files | _encoded(texts), f"{next(iter(implied.decks))}.yaml"


def _encoded(texts: Mapping[str, str]) -> dict[str, bytes]:
    return {name: text.encode() for name, text in texts.items()}


def _cards_in(source: LoadedGame, fields: Collection[str]) -> list[object] | None:
    """Enough of each to tell that the same rows were read in the same way. None for a game with faults."""
    if source.report.failed:
        return None
    nouns, decks = source.model.nouns, source.implied_game.decks.values() if source.implied_game else ()
    # A picture that was found in another folder can be copied to where the list says, if that is beside it.
    moved = (pair for deck in decks for pair in deck.moved.items())
    typed = {found: name for name, found in moved if is_picture(name) and not SLASH.search(name)}
    pictures = [path_key(typed.get(name, name)) for name in _pictures_of(source)]
    rows = (row.node for table in source.sources.tables.values() for row in table)
    filled = [{name for name in fields if row[name]} for row in rows]
    return [
        pictures,
        filled,
        *((one.deck.name, one.copies, one.names, one.nameless, one.text.keys()) for one in nouns.designs),
    ]


def _pictures_of(source: LoadedGame) -> list[str]:
    looks = source.model.nouns.looks
    return [asset.name for asset in (*looks.art.values(), *looks.backs.values())]


def _reading_the_list(implied: ImpliedGame, with_ids: bool) -> dict[str, str]:
    decks, words = {}, {}
    for kind, deck in implied.decks.items():
        is_alone = len(implied.decks) == 1 and not implied.survey.left_out
        fields = {one.name: "number" if one.whole else "text" for one in deck.fields}
        meanings = dict(_meanings(deck, with_ids))
        # A game has one column of text, so any more are fields with no label.
        for at in [at for at, meant in meanings.items() if meant == Meaning("text")][1:]:
            name = name_from(deck.table.heading(at), {*fields, *words}, "Column")
            meanings[at], fields[name] = Meaning(name), "text"
            words[name] = {"name": deck.table.heading(at), "caption": "{value}"}
        headings = _unusual(deck, meanings, Headings(ROW_KEYS["decks"], fields))
        declared = {"table": Path(implied.file).stem if is_alone else deck.table.sheet or kind, "starts": "deck"}
        # It is `headings` that has a YAML list read by its headings.
        declared |= {"headings": headings} if headings or not is_sheet(implied.file) else {}
        decks[kind] = declared | ({"fields": fields} if fields else {}) | implied.declaration(deck)
    return _game(implied, decks, words)


def _meanings(deck: ListedDeck, with_ids: bool) -> Iterator[tuple[int, Meaning]]:
    fields = {one.column.at: one.name for one in deck.fields}
    for one in deck.columns:
        role = SKIPPED if one.role == SWITCH or (one.role == "id" and not with_ids) else one.role
        yield one.at, Meaning(fields.get(one.at, role), one.language)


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


def _with_tidy_tables(source: LoadedGame, implied: ImpliedGame, *, with_ids: bool) -> dict[str, str]:
    """In YAML, since a spreadsheet would take a CSV's "+1" for a formula."""
    decks, texts = {}, {}
    taken = {one.name for deck in implied.decks.values() for one in deck.fields}
    for kind, deck in implied.decks.items():
        rows = [dict(row.node.items()) for row in source.sources.tables[kind]]
        for row in rows if not with_ids else ():
            row["id"] = Node(name_from(row["id"].text, taken, "Card"))
        texts[f"{kind}.yaml"] = _written([{key: _data(row[key]) for key in sorted(row, key=_order)} for row in rows])
        whole = [one.name for one in deck.fields if one.whole]
        numbers = {name for name in whole if all(row[name].number is not None for row in rows)}  # as they are shown
        fields = {one.name: "number" if one.name in numbers else "text" for one in deck.fields}
        decks[kind] = {"table": kind, "starts": "deck"} | ({"fields": fields} if fields else {})
        decks[kind] |= implied.declaration(deck)
    return _game(implied, decks, {}) | texts


def _order(key: str) -> int:
    return ("id", "name", "copies", key).index(key)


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
        texts[name] = f"{schema}\n{title}{rest}" + _indented(implied.words(language) | dict(words))
    return texts | {f"rules/{name}": template.read(f"rules/{name}").text for name in template.names("rules/")}
