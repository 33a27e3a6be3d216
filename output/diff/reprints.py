"""What must be printed, and what taken out, to turn a kit that is already on the table into a newer one."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from ..kit.assembly import WordedKit
from ..kit.parts import Face, Kit, KitDeck, Tokens
from ..kit.pieces import tokens_name
from ..locales.labels import label
from ..locales.translator import Translator
from ..narration.names import Namer
from ..pictures.finder import ICON
from .differences import DiffSection, differences
from .differences_text import DiffOutline, diff_outline, outline_lines


@dataclass(frozen=True)
class ReprintItem:
    """Some copies of one component, to take out of the box or to put in."""

    group: str  # a deck, the tiles, or a heading of the tokens
    name: str
    mark: str  # the revision mark, which tells two versions of a card apart
    count: int

    def line(self) -> str:
        mark = f" ({self.mark})" if self.mark else ""
        return f"{self.group} / {self.name}{mark} ×{self.count}"


@dataclass(frozen=True)
class ReprintList:
    language: str
    title: str
    out: tuple[ReprintItem, ...]
    added: tuple[ReprintItem, ...]
    outline: DiffOutline

    def text(self) -> str:
        """The list as plain text, for pasting into a message."""
        lines = [self.title]
        for key, items in (("take_out", self.out), ("put_in", self.added)):
            rows = [item.line() for item in items] or [label(self.language, "print-nothing")]
            lines += ["", "■ " + label(self.language, f"print-{key}"), *rows]
        return "\n".join([*lines, *outline_lines(self.outline)]) + "\n"


def reprints_of(old: WordedKit, new: WordedKit, old_name: str, *, with_backs: bool) -> tuple[Kit, ReprintList]:
    """The part of the new kit that must be cut out, and the list that says what has changed."""
    before, after, say = old.kit, new.kit, Translator(new.kit.language)
    added, removed = subtracted(after, before, with_backs=with_backs), subtracted(before, after, with_backs=with_backs)
    sections = differences(*((Namer(one.wording), one.kit.rulebook) for one in (old, new)))
    rebacked = [deck.id for deck in _with_new_backs(before, after) if with_backs]
    going = tuple(items_of(removed, dict.fromkeys(rebacked, say("changes-old-back"))))
    coming = tuple(items_of(added, dict.fromkeys(rebacked, say("changes-new-back"))))
    outline = diff_outline(sections, say.language) + _look_changes(before, after, sections, with_backs=with_backs)
    title = say("changes-title", game=after.title, before=old_name)
    return added, ReprintList(say.language, title, going, coming, outline)


def subtracted(kit: Kit, other: Kit, *, with_backs: bool) -> Kit:
    """The components of `kit` that `other` lacks. If backs are printed, a new back makes a new card."""

    def face_key(owner: Kit, deck: KitDeck, face: Face) -> Hashable:
        return face.revision, _back_of(owner, deck) if with_backs else ()

    def token_key(run: Tokens) -> Hashable:
        return replace(run, count=0, group="", back=run.back and replace(run.back, count=0, group=""))

    theirs = Counter[Hashable]()
    for deck in other.decks:
        for face in deck.faces:
            theirs[face_key(other, deck, face)] += face.copies
    for run in (run for run in other.tokens if not run.on_grid or kit.grid == other.grid):
        theirs[token_key(run)] += run.count
    theirs.update(other.tiles)
    for mat in other.mats:
        theirs[replace(mat, count=0)] += mat.count

    def lacking(key: Hashable, count: int) -> int:
        had = min(count, theirs[key])
        theirs[key] -= had
        return count - had

    def faces(deck: KitDeck) -> tuple[Face, ...]:
        counts = ((one, lacking(face_key(kit, deck, one), one.copies)) for one in deck.faces)
        return tuple(replace(one, copies=count) for one, count in counts if count)

    return replace(
        kit,
        decks=tuple(replace(deck, faces=faces(deck)) for deck in kit.decks),
        tiles=tuple(tile for tile in kit.tiles if lacking(tile, 1)),
        tokens=tuple(replace(one, count=n) for one in kit.tokens if (n := lacking(token_key(one), one.count))),
        track=None if kit.track == other.track else kit.track,
        dials=tuple(dial for dial in kit.dials if dial not in other.dials),
        mats=tuple(replace(one, count=n) for one in kit.mats if (n := lacking(replace(one, count=0), one.count))),
        score_sheets=tuple(sheet for sheet in kit.score_sheets if sheet not in other.score_sheets),
        grid=None if kit.grid == other.grid else kit.grid,
        map=None if kit.map == other.map else kit.map,
    )


def _back_of(kit: Kit, deck: KitDeck) -> tuple[str, ...]:
    """Everything that a deck's backs show. A back with an image has no writing."""
    written = (kit.title, deck.name) if not deck.back or deck.back.startswith(ICON) else ()
    return () if deck.board else (deck.colour, deck.back, *written)


def _with_new_backs(old: Kit, new: Kit) -> list[KitDeck]:
    before = {deck.id: _back_of(old, deck) for deck in old.decks}
    return [deck for deck in new.decks if before.get(deck.id) and _back_of(new, deck) not in ((), before[deck.id])]


def _look_changes(old: Kit, new: Kit, sections: Sequence[DiffSection], *, with_backs: bool) -> DiffOutline:
    """Explains reprints that `sections` do not, since those compare only words and open no picture."""
    say = Translator(new.language)
    explained = {
        name: change for one in sections if one.kind != "rules" for change in one.changes for name in change.names
    }
    reasons: dict[str, list[str]] = defaultdict(list)
    faces = {face.id: face for deck in old.decks for face in deck.faces}
    for face in (face for deck in new.decks for face in deck.faces if face.id in faces):
        was, change = faces[face.id], explained.get(name := say("card", name=face.name))
        if was.art != face.art:
            if not (change and any(edit.label == say("diff-art") for edit in change.edits)):
                reasons["changes-picture"].append(name)
        elif was.revision != face.revision and not change:
            reasons["changes-look"].append(name)
    tiles = {tile.id: tile for tile in old.tiles}
    for tile in (tile for tile in new.tiles if tiles.get(tile.id, tile) != tile and tile.label not in explained):
        reasons["changes-look"].append(tile.label)
    runs = {(run.key, run.label, run.owner): run for run in old.tokens}
    for run in new.tokens:
        was = runs.get((run.key, run.label, run.owner), run)
        if was.icon != run.icon or (was.colour != run.colour and run.label not in explained):
            reasons["changes-look"].append(run.label or run.group)
    for deck in _with_new_backs(old, new):
        reasons["changes-back" if with_backs else "changes-back-unprinted"].append(deck.name)
    changes = tuple(
        (say("diff-changed", names=say("names-comma").join(dict.fromkeys(names))), (say(reason),))
        for reason, names in reasons.items()
    )
    return ((say("changes-looks"), changes),) if changes else ()


def items_of(kit: Kit, backs: Mapping[str, str] | None = None) -> Iterator[ReprintItem]:
    """`backs` has a note for each deck whose back changed, since a revision mark tells only fronts apart."""
    other, comma = label(kit.language, "print-components"), label(kit.language, "names-comma")
    for deck in kit.decks:
        back = [backs[deck.id]] if backs and deck.id in backs else []
        for face in deck.faces:
            yield ReprintItem(deck.name, face.name, comma.join([face.mark, *back]), face.copies)
    yield from (ReprintItem(kit.tile_name, tile.label, "", 1) for tile in kit.tiles)
    yield from (ReprintItem(run.group, tokens_name(run, kit.language), "", run.count) for run in kit.tokens)
    yield from (
        ReprintItem(other, one.title, "", 1) for one in (kit.grid, kit.track, *kit.dials, *kit.score_sheets) if one
    )
    yield from (ReprintItem(other, mat.title, "", mat.count) for mat in kit.mats)
    if kit.map:
        yield ReprintItem(other, label(kit.language, "print-map"), "", 1)
