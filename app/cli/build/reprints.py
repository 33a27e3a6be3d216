"""`build --since` and `--only`: the part of a kit that is to be cut out."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from ....dsl.diagnostic import closest
from ....dsl.game_reader import find_game
from ....dsl.project.draft_paths import comparable, draft_called, drafts_in
from ....output.diff.differences import differences
from ....output.diff.differences_text import diff_outline
from ....output.diff.reprints import ReprintList, items_of, look_changes, subtracted, with_new_backs
from ....output.kit.parts import Kit
from ....output.locales.labels import label
from ....output.narration.names import Namer
from ....output.pipeline.kits import WordedKit, kits_of
from ...versions.folder_checks import found_game, game_of
from ..game_context import GameContext, edition_of, refuse, source_of


class Earlier:
    """The version that is already on the table. It takes none of the variants or settings, as in `draft diff`."""

    def __init__(self, game: GameContext, named: str) -> None:
        self.game, self.named = game, named
        self.notes: list[str] = []  # for the terminal, of the languages that have been revised
        home = game_of(found_game(game.named))
        draft = draft_called(home, named)
        if not (draft or find_game(named)):
            known = game.say("draft-comma").join(one.name for one in drafts_in(home))
            refuse(game.language, "since-unknown" if known else "since-no-drafts", name=named, known=known)
        self.title = draft.name if draft else Path(named).name or named
        self.source = source_of(edition_of(str(draft or named), game.language, (), ()), game.language)

    def revised(self, new: WordedKit, *, with_backs: bool) -> tuple[Kit, ReprintList]:
        language, game = new.kit.language, self.game
        spoken = [language] * (language in self.source.languages)
        # One with faults can only have been printed with its stamps.
        old = next(kits_of(self.source, spoken), None) or next(kits_of(self.source, spoken, draft=True), None)
        if old is None:
            refuse(game.language, "since-unprintable", name=self.named, language=game.say(f"language-{language}"))
        added, out = (subtracted(one.kit, other.kit, with_backs=with_backs) for one, other in ((new, old), (old, new)))
        sections = differences(*((Namer(one.wording), one.kit.rulebook) for one in (old, new)))
        title = label(language, "changes-title", game=new.kit.title, before=self.title)
        rebacked = [deck.id for deck in with_new_backs(old.kit, new.kit) if with_backs]
        going, coming = (
            tuple(items_of(kit, dict.fromkeys(rebacked, label(language, back))))
            for kit, back in ((out, "changes-old-back"), (added, "changes-new-back"))
        )
        told = diff_outline(sections, language) + look_changes(old.kit, new.kit, sections, with_backs=with_backs)
        if not (going or coming):
            key = "since-nothing-to-cut" if told else "since-nothing"
            self.notes.append(game.say(key, name=self.title, language=game.say(f"language-{language}")))
        return added, ReprintList(language, title, going, coming, told)


def chosen(game: GameContext, typed: Sequence[str], kits: Sequence[WordedKit]) -> set[str]:
    """The ids that `--only` means. A designer may give a name, in any language that is being built."""
    known: dict[str, set[str]] = {}
    for made in kits:
        kit, tiling = made.kit, made.wording.model.nouns.tiling
        names = [(name, tile.id) for tile in kit.tiles for name in (tile.id, tile.label)]
        names += [(name, tile.id) for tile in kit.tiles for name in (kit.tile_name, tiling.tile.name if tiling else "")]
        for deck in kit.decks:
            for face in deck.faces:
                spellings = (
                    deck.id,
                    deck.name,
                    deck.groups.get(face.id, ""),
                    face.id,
                    face.id.replace("_", "-"),
                    face.name,
                )
                names += [(name, face.id) for name in spellings if name]
        for name, id in names:
            known.setdefault(comparable(name), set()).add(id)
    found: set[str] = set()
    for name in (name for whole in typed for name in _names_in(whole, known)):
        if comparable(name) not in known:
            near = closest(comparable(name), known)
            refuse(game.language, "only-near" if near else "only-unknown", name=name, near=near)
        found |= known[comparable(name)]
    return found


def _names_in(typed: str, known: Collection[str]) -> Iterator[str]:
    """A name may itself have a comma, a space or a dot, so the longest reading comes first."""
    listed = [one for one in re.split("[,、，]", typed) if one.strip()]
    for part in [typed] if comparable(typed) in known or not listed else listed:
        words = part.replace("・", " ").split()
        apart = comparable(part) not in known and words and all(comparable(word) in known for word in words)
        yield from words if apart else [part]
