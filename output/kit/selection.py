"""Which cards, boards and tiles `build --only` means."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from ...compiler.model.nouns import Nouns
from ...dsl.diagnostic import closest
from ...dsl.project.draft_paths import comparable
from ...dsl.refusal import Refusal
from .parts import Kit


def ids_named(typed: Sequence[str], kits: Sequence[tuple[Kit, Nouns]]) -> set[str]:
    """The ids meant by names or ids of cards, decks, groups or tiles, in any language that is being built."""
    known: dict[str, set[str]] = {}
    for kit, nouns in kits:
        tiling = nouns.tiling
        names = [(name, tile.id) for tile in kit.tiles for name in (tile.id, tile.label)]
        names += [(name, tile.id) for tile in kit.tiles for name in (kit.tile_name, tiling.tile.name if tiling else "")]
        for deck in kit.decks:
            for face in deck.faces:
                group, hyphenated = deck.groups.get(face.id, ""), face.id.replace("_", "-")
                spellings = deck.id, deck.name, group, face.id, hyphenated, face.name
                names += [(name, face.id) for name in spellings if name]
        for name, id in names:
            known.setdefault(comparable(name), set()).add(id)
    found: set[str] = set()
    for name in (name for whole in typed for name in _names_in(whole, known)):
        if comparable(name) not in known:
            near = closest(comparable(name), known)
            raise Refusal("only-near" if near else "only-unknown", name=name, near=near)
        found |= known[comparable(name)]
    return found


def with_only(kit: Kit, ids: Collection[str]) -> Kit:
    """The kit with nothing to cut out but the cards, boards and tiles that have these ids."""
    decks = tuple(replace(deck, faces=tuple(face for face in deck.faces if face.id in ids)) for deck in kit.decks)
    tiles = tuple(tile for tile in kit.tiles if tile.id in ids)
    return replace(
        kit, decks=decks, tiles=tiles, tokens=(), track=None, dials=(), mats=(), score_sheets=(), grid=None, map=None
    )


def _names_in(typed: str, known: Collection[str]) -> Iterator[str]:
    """A name may itself have a comma, a space or a dot, so the longest reading comes first."""
    listed = [one for one in re.split("[,、，]", typed) if one.strip()]
    for part in [typed] if comparable(typed) in known or not listed else listed:
        words = part.replace("・", " ").split()
        are_several = comparable(part) not in known and words and all(comparable(word) in known for word in words)
        yield from words if are_several else [part]
