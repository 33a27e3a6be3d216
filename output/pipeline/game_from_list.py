"""`new --from` a card list: a game around the designer's own file, which is copied as it is if a game can read it."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from pathlib import Path

from ...dsl.card_lists.game_texts import game_reading_the_list, game_with_tidy_tables
from ...dsl.card_lists.implied_game import ImpliedGame
from ...dsl.card_lists.picture_files import path_key
from ...dsl.picture_paths import SLASH, is_picture
from ...dsl.project.edition import Edition
from ...dsl.project.files import Kept
from .loaded_game import LoadedGame


def game_around(source: LoadedGame, implied: ImpliedGame) -> tuple[dict[str, bytes | Path], str]:
    """The new game's files, and the name of the one that has the cards. Raises Faulty if the list has faults."""
    files: dict[str, bytes | Path] = {name: implied.root / name for name in filter(implied.holds, _pictures_of(source))}
    fields = {name for deck in implied.decks.values() for name in deck.fields}
    listed, original = _cards_in(source, fields), {implied.file: implied.read(implied.file).text}
    has_dittos = any(deck.dittos for deck in implied.decks.values())  # which a game would print as they are
    for with_ids in () if has_dittos else (True, False):
        texts = game_reading_the_list(implied, with_ids)
        if _cards_in(LoadedGame(Edition(Kept(texts | original))), fields) == listed:
            for typed, found in (pair for deck in implied.decks.values() for pair in deck.moved.items()):
                files[typed] = files.pop(found, implied.root / found)
            return files | _encoded(texts) | {implied.file: implied.root / implied.file}, implied.file
    texts = game_with_tidy_tables(source.sources, implied, with_ids=True)
    if LoadedGame(Edition(Kept(texts))).report.failed:
        texts = game_with_tidy_tables(source.sources, implied, with_ids=False)
    return files | _encoded(texts), f"{next(iter(implied.decks))}.yaml"


def _encoded(texts: Mapping[str, str]) -> dict[str, bytes]:
    return {name: text.encode() for name, text in texts.items()}


def _cards_in(source: LoadedGame, fields: Collection[str]) -> list[object] | None:
    """A summary that is equal for two games that read the same rows in the same way. None if there are faults."""
    if source.report.failed:
        return None
    nouns, decks = source.model.nouns, source.implied_game.decks.values() if source.implied_game else ()
    # A picture that was found in another folder can be copied to where the list says, if that is beside it.
    moved = (pair for deck in decks for pair in deck.moved.items())
    typed = {found: name for name, found in moved if is_picture(name) and not SLASH.search(name)}
    pictures = [path_key(typed.get(name, name)) for name in _pictures_of(source)]
    rows = (row.node for table in source.sources.tables.values() for row in table)
    filled = [{name for name in fields if row[name]} for row in rows]
    designs = [(one.deck.name, one.copies, one.names, one.nameless, one.text.keys()) for one in nouns.designs]
    return [pictures, filled, designs]


def _pictures_of(source: LoadedGame) -> list[str]:
    looks = source.model.nouns.looks
    return [asset.name for asset in (*looks.art.values(), *looks.backs.values())]
