"""What differs between two versions of a game, as a player would find it: in the cards, the pieces and the rulebook."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from typing import Literal

from ...compiler.model import kinds as k
from ...compiler.model.nouns import FieldValue
from ...compiler.prose.document import Aside, Figure, Heading, Line, Listing, Paragraph, Rulebook, Table
from ...compiler.prose.plain_text import outline
from ...compiler.prose.rulebook.card_guide import SAMPLE
from ..kit.assembly import kit_of
from ..narration.names import Namer

ALIKE = 0.55  # the share of text that two lines, or two rules, have in common when one is a rewording of the other


@dataclass(frozen=True)
class LineDiff:
    """One line or property. What is new has no `before`, and what is gone has no `after`."""

    before: str
    after: str
    label: str = ""  # of a property: "Copies"
    under: tuple[str, ...] = ()  # the lines that lead to a line in a list


@dataclass(frozen=True)
class ItemDiff:
    kind: Literal["added", "removed", "changed"]
    names: tuple[str, ...]  # several, if they all changed in the same way
    edits: tuple[LineDiff, ...]


@dataclass(frozen=True)
class DiffSection:
    """A deck, the tiles, the other components or the rules. Every string is plain text."""

    kind: Literal["cards", "tiles", "components", "rules"]
    title: str
    changes: tuple[ItemDiff, ...]


def differences(before: tuple[Namer, Rulebook], after: tuple[Namer, Rulebook]) -> tuple[DiffSection, ...]:
    """Compares two versions in one language. There are no sections if nothing that is printed differs."""
    old, new = _GameVersion(*before), _GameVersion(*after)
    label = new.namer.label
    decks = {deck.id: deck.name for deck in (*old.kit.decks, *new.kit.decks)}
    others = _of_things(old.components(), new.components())  # additions and removals show in the rulebook's list
    sections = [
        *(DiffSection("cards", name, _of_things(old.cards(deck), new.cards(deck))) for deck, name in decks.items()),
        DiffSection("tiles", new.kit.tile_name or old.kit.tile_name, _of_things(old.tiles(), new.tiles())),
        DiffSection("components", label("diff-components"), tuple(one for one in others if one.kind == "changed")),
        DiffSection("rules", label("diff-rules"), tuple(_of_rules(old.rules(), new.rules(), label("diff-heading")))),
    ]
    return tuple(section for section in sections if section.changes)


@dataclass(frozen=True)
class _Thing:
    name: str
    properties: Mapping[str, tuple[str, str]]  # each label and value, under a key that rewording leaves alone


@dataclass(frozen=True)
class _Line:
    """Lines are compared without their numbers, so that one new step does not change all that follow it."""

    text: str
    depth: int = 0
    ordered: bool = False
    shown: str = field(default="", compare=False)
    under: tuple[str, ...] = field(default=(), compare=False)


@dataclass(frozen=True, eq=False)
class _RuleEntry:
    title: str
    rule: str  # the name in the source of what it explains, if that is known
    lines: list[_Line]


class _GameVersion:
    def __init__(self, namer: Namer, book: Rulebook) -> None:
        self.namer, self.book, self.kit = namer, book, kit_of(namer, book)
        self.nouns, self.speaker, self.say = namer.nouns, namer.speaker, namer.wording.words.say

    def fields(self, values: Mapping[str, FieldValue]) -> dict[str, tuple[str, str]]:
        fields = {one.name: one for one in self.nouns.fields if one.name in values}
        title, text = self.namer.title, self.speaker.field_text
        return {f"field {name}": (title(one), text(values[name], name)) for name, one in fields.items()}

    def cards(self, deck: str) -> dict[str, _Thing]:
        label, found = self.namer.label, {}
        faces = {face.id: face for one in self.kit.decks if one.id == deck for face in one.faces}
        for design in self.nouns.designs:
            if face := faces.get(design.id):
                properties = {
                    "name": (label("diff-name"), face.name),
                    **self.fields(design.fields),
                    "copies": (self.say("book.copies"), str(face.copies)),
                    "text": (self.say("book.effect"), "\n".join(outline(face.lines))),
                    "flavour": (label("diff-flavour"), face.flavour),
                    "colour": (label("diff-colour"), face.colour),
                    "art": (label("diff-art"), art.name if (art := self.nouns.looks.art.get(design.id)) else ""),
                }
                found[design.id] = _Thing(self.namer.name(design), properties)
        return found

    def tiles(self) -> dict[str, _Thing]:
        found, label = {}, self.namer.label
        for tile, printed in zip(self.nouns.of_kind(k.TILE) if self.kit.tiles else (), self.kit.tiles, strict=True):
            properties = {"name": (label("diff-name"), printed.label), **self.fields(tile.fields)}
            for at, cell in enumerate(self.nouns.cells_of(tile)):
                shown = self.namer.name(cell)
                for key, (name, value) in self.fields(cell.fields).items():
                    properties[f"cell {at} {key}"] = label("diff-of-cell", cell=shown, name=name), value
            found[tile.id] = _Thing(printed.label, properties)
        return found

    def components(self) -> dict[str, _Thing]:
        """The details of pieces, tokens and decks that the rulebook's list of components does not give."""
        label, speaker, nouns, kit = self.namer.label, self.speaker, self.nouns, self.kit
        found: dict[str, dict[str, str]] = defaultdict(dict)
        for pieces in nouns.pieces:
            found[speaker.finished(speaker.noun(pieces.kind))][label("diff-shape")] = label(f"diff-{pieces.shape}")
        for resource in nouns.resources.values():
            own = found[self.namer.title(resource.signature)]
            own |= {label("diff-tokens", worth=worth): str(count) for worth, count in resource.tokens.items()}
            own |= {label("diff-track"): str(resource.track or ""), label("diff-colour"): resource.colour}
        for state in (state for state in nouns.states.values() if state.tokens):
            name = self.namer.title(state.signature)
            found[name] |= {tokens.label: str(tokens.count) for tokens in kit.tokens if tokens.group == name}
        for tag in (thing for thing in nouns.things.values() if thing.kind.within(k.TAG) and thing.colour):
            found[speaker.finished(self.namer.name(tag))][label("diff-colour")] = tag.colour
        for deck, printed in zip(nouns.decks, kit.decks, strict=False):
            corner = speaker.name(deck.fields[deck.corner]) if deck.corner else ""
            found[printed.name][label("diff-form")] = label("diff-board" if deck.board else "diff-card")
            found[printed.name][label("diff-corner")] = corner
            found[printed.name][label("diff-size")] = "{:g} × {:g} mm".format(*printed.size) if not deck.board else ""
        if nouns.tiling:
            edges = " / ".join(self.namer.comma.join(map(str, cell)) for cell in nouns.tiling.edges)
            found[kit.tile_name] |= {label("diff-spots"): str(len(kit.spots)), label("diff-edges"): edges}
        return {name: _Thing(name, {key: (key, value) for key, value in own.items()}) for name, own in found.items()}

    def rules(self) -> list[_RuleEntry]:
        """The rulebook's entries, apart from the card list, which only repeats the cards."""
        low, high = self.nouns.min_players, self.nouns.max_players
        players = self.say("book.players_exactly" if low == high else "book.players", low=low, high=high)
        found = [_RuleEntry(self.namer.label("diff-cover"), "", [_Line(self.book.title), _Line(players)])]
        wording = self.namer.wording
        names = (*sorted(wording.named), *(rule.name for rule in wording.model.rules))
        rules = {self.speaker.finished(title): name for name in names if (title := wording.words.get(name, "name"))}
        lines, chapter = [], ""
        for block in self.book.blocks:
            chapter = block.text if isinstance(block, Heading) and block.level == 1 else chapter
            match None if chapter == self.say("book.cards") else block:
                case Heading(text=title):
                    found.append(_RuleEntry(title, rules.get(title, ""), lines := []))
                case Paragraph(text=text):
                    lines.append(_Line(text))
                case Listing() as listing:
                    lines += self.listed(listing.lines, listing.ordered, ())
                case Table() as table:
                    lines += (_Line(self.row(table.header, row)) for row in table.rows)
                case Aside() as aside if aside.key != SAMPLE:  # a changed card is reported as a card
                    found.append(_RuleEntry(aside.title, "", list(self.listed(aside.lines, False, ()))))
                case Aside() | Figure() | None:
                    pass
        return [entry for entry in found if entry.lines]

    def listed(self, lines: Sequence[Line], ordered: bool, under: tuple[str, ...]) -> Iterator[_Line]:
        for number, line in enumerate(lines, 1):
            text = next(outline([line]))
            shown = (f"{number}. " if ordered else self.namer.label("diff-bullet")) + text
            yield _Line(text, len(under), ordered, shown, under)
            yield from self.listed(line.children, line.ordered, (*under, shown))

    def row(self, header: Sequence[str], row: Sequence[str]) -> str:
        cells = [self.namer.field(name, cell) for name, cell in zip(header[1:], row[1:], strict=True)]
        if len(cells) < 2:
            return self.namer.field(row[0], row[1]) if cells else row[0]
        return self.namer.label("diff-row", name=row[0], cells=self.namer.comma.join(cells))


def _of_things(old: Mapping[str, _Thing], new: Mapping[str, _Thing]) -> tuple[ItemDiff, ...]:
    # A player never sees an id, so a thing that has only a new one is the same thing.
    gone = {thing.name: id for id, thing in old.items() if id not in new}
    alike: dict[tuple[LineDiff, ...], list[str]] = defaultdict(list)
    added, matched = [], set()
    for id, thing in new.items():
        was = id if id in old else gone.pop(thing.name, "")
        matched.add(was)
        if not was:
            added.append(ItemDiff("added", (thing.name,), _edits(None, thing)))
        elif edits := _edits(old[was], thing):
            alike[edits].append(thing.name)
    removed = [ItemDiff("removed", (one.name,), _edits(one, None)) for id, one in old.items() if id not in matched]
    return (*(ItemDiff("changed", tuple(names), edits) for edits, names in alike.items()), *added, *removed)


def _edits(old: _Thing | None, new: _Thing | None) -> tuple[LineDiff, ...]:
    before, after = (thing.properties if thing else {} for thing in (old, new))
    edits = {
        key: LineDiff(before.get(key, ("", ""))[1], after.get(key, ("", ""))[1], label)
        for key, (label, _) in {**before, **after}.items()
    }
    edits = {key: edit for key, edit in edits.items() if edit.before != edit.after}
    # A card's colour usually follows from a field, so it is reported only if no field changed.
    implied = ("colour",) if any(key.startswith("field ") for key in edits) else ()
    left_out = implied if old and new else ("name", "colour", "art")
    return tuple(edit for key, edit in edits.items() if key not in left_out)


def _of_rules(old: list[_RuleEntry], new: list[_RuleEntry], heading: str) -> Iterator[ItemDiff]:
    tests: tuple[Callable[[_RuleEntry, _RuleEntry], object], ...] = (
        lambda one, other: one.rule and one.rule == other.rule,
        lambda one, other: one.title == other.title,
        lambda one, other: SequenceMatcher(None, one.lines, other.lines, autojunk=False).ratio() > ALIKE,
    )
    gone, former = list(old), {}
    for is_same in tests:
        for entry in (entry for entry in new if entry not in former):
            if was := next((other for other in gone if is_same(other, entry)), None):
                former[entry] = was
                gone.remove(was)
    for entry in new:
        was = former.get(entry)
        renamed = [LineDiff(was.title, entry.title, heading)] if was and was.title != entry.title else []
        if edits := (*renamed, *_line_edits(was.lines if was else [], entry.lines)):
            yield ItemDiff("changed" if was else "added", (entry.title,), edits)
    yield from (ItemDiff("removed", (entry.title,), tuple(_line_edits(entry.lines, []))) for entry in gone)


def _line_edits(old: list[_Line], new: list[_Line]) -> Iterator[LineDiff]:
    def edit(before: _Line | None, after: _Line | None) -> LineDiff:
        first, second = (line.shown or line.text if line else "" for line in (before, after))
        return LineDiff(first, second, under=next(line.under for line in (after, before) if line))

    for tag, start, end, first, last in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if tag == "equal":
            continue
        coming, in_step = new[first:last], end - start == last - first
        for line in old[start:end]:
            scores = [SequenceMatcher(None, line.text, other.text).ratio() for other in coming]
            likeness = max(scores, default=0)
            if likeness < ALIKE and not (in_step and coming):
                yield edit(line, None)
                continue
            at = scores.index(likeness) if likeness >= ALIKE else 0
            yield from (edit(None, other) for other in coming[:at])
            # A lone sentence that becomes one step of several has gained only a number.
            if line.text != coming[at].text or line.depth != coming[at].depth or (line.shown and coming[at].shown):
                yield edit(line, coming[at])
            coming = coming[at + 1 :]
        yield from (edit(None, other) for other in coming)
