"""What must be printed, and what taken out, to turn a kit that is already on the table into a newer one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Hashable, Iterator
from dataclasses import dataclass, replace

from ..compiler.prose.text import markdown
from .differences_text import Told, laid_out
from .kit import MARK, Deck, Face, Kit, Tokens, digest_of
from .labels import label


@dataclass(frozen=True)
class Lot:
    """Some copies of one thing."""

    group: str  # a deck, the tiles, or a heading of the tokens
    name: str
    mark: str  # by which two versions of a card are told apart
    count: int


@dataclass(frozen=True)
class Revision:
    language: str
    title: str
    out: tuple[Lot, ...]
    added: tuple[Lot, ...]
    told: Told

    def say(self, key: str) -> str:
        return label(self.language, f"print-{key}")

    def text(self) -> str:
        """For pasting into a message."""
        lines = [self.title]
        for key, lots in (("take_out", self.out), ("put_in", self.added)):
            rows = (f"{lot.group} / {lot.name}{f' ({lot.mark})' * bool(lot.mark)} ×{lot.count}" for lot in lots)
            lines += ["", f"■ {self.say(key)}", *(rows if lots else [self.say("nothing")])]
        return "\n".join([*lines, *laid_out(self.told)]) + "\n"


def beyond(kit: Kit, other: Kit, *, with_backs: bool) -> Kit:
    """What `kit` has to cut out that `other` has not. With their backs printed, a new back makes a new card."""

    def face_key(deck: Deck, face: Face) -> Hashable:
        return face.revision, (deck.colour, deck.back) if with_backs and not deck.board else ()

    def token_key(run: Tokens) -> Hashable:
        return replace(run, count=0, group="")

    theirs = Counter[Hashable]()
    retitled = with_backs and kit.title != other.title
    for deck in (deck for deck in other.decks if deck.board or not retitled):
        for face in deck.faces:
            theirs[face_key(deck, face)] += face.copies
    for run in (run for run in other.tokens if not run.on_grid or kit.grid == other.grid):
        theirs[token_key(run)] += run.count
    theirs.update(other.tiles)

    def lacking(key: Hashable, count: int) -> int:
        had = min(count, theirs[key])
        theirs[key] -= had
        return count - had

    def faces(deck: Deck) -> tuple[Face, ...]:
        return tuple(replace(one, copies=n) for one in deck.faces if (n := lacking(face_key(deck, one), one.copies)))

    return replace(
        kit,
        decks=tuple(replace(deck, faces=faces(deck)) for deck in kit.decks),
        tiles=tuple(tile for tile in kit.tiles if lacking(tile, 1)),
        tokens=tuple(replace(one, count=n) for one in kit.tokens if (n := lacking(token_key(one), one.count))),
        track=None if kit.track == other.track else kit.track,
        dials=tuple(dial for dial in kit.dials if dial not in other.dials),
        grid=None if kit.grid == other.grid else kit.grid,
        map=None if kit.map == other.map else kit.map,
    )


def lots_of(kit: Kit) -> Iterator[Lot]:
    other = label(kit.language, "print-components")
    yield from (Lot(deck.name, face.name, face.mark, face.copies) for deck in kit.decks for face in deck.faces)
    yield from (Lot(kit.tile_name, tile.label, "", 1) for tile in kit.tiles)
    yield from (Lot(run.group, name_of(run, kit.language), "", run.count) for run in kit.tokens)
    yield from (Lot(other, one.title, "", 1) for one in (kit.grid, kit.track, *kit.dials) if one)
    yield from [Lot(other, label(kit.language, "print-map"), "", 1)] * bool(kit.map)


def name_of(run: Tokens, language: str) -> str:
    """With its seat's mark or its worth in brackets, lest that be read as how many there are."""
    name = run.label or run.group
    return label(language, "online-owned", name=name, holder=run.owner) if run.owner else name


def picked(kit: Kit, ids: Collection[str]) -> Kit:
    """With only these cards, boards and tiles to cut out."""
    decks = tuple(replace(deck, faces=tuple(face for face in deck.faces if face.id in ids)) for deck in kit.decks)
    tiles = tuple(tile for tile in kit.tiles if tile.id in ids)
    return replace(kit, decks=decks, tiles=tiles, tokens=(), track=None, dials=(), grid=None, map=None)


def mark_of(kit: Kit) -> str:
    """Four characters that change whenever the rules or the cards do."""
    cards = [(face.revision, face.copies) for deck in kit.decks for face in deck.faces]
    return digest_of((markdown(kit.rulebook), cards, [(tile.label, tile.cells) for tile in kit.tiles]))[:MARK]
