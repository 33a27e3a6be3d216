"""Gathers a game's cards, player boards and character sheets: what each shows, and in which part of its face."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, cast

from ...compiler.model import kinds as k
from ...compiler.model import nouns as n
from ...compiler.model.looks import ON_BACK, DeckLook
from ...compiler.prose.document import Line
from ...compiler.prose.plan.idioms import never_held
from ...dsl.colours import colour_of, is_colour_code
from ...dsl.picture_paths import is_picture
from ..narration.names import Namer
from .icons_and_colours import NEUTRAL, Style
from .parts import Chip, Face, KitDeck, OwnBack, PaperCounters, Picture, PieceStorage
from .rich_text import IconLine

_TEXT = "text"  # the main part of a card. Fields land here by default only, since `look` cannot name it


def face_of(namer: Namer, design: n.Design) -> Face:
    """A design's face with no pictures, for comparing its words."""
    return _FaceBuilder(Style(namer), design).face()


def decks_of(style: Style) -> Iterator[KitDeck]:
    """The faces have no revision marks yet, since those depend on the whole kit's keywords."""
    yield from (deck_of(style, deck) for deck in style.nouns.decks)
    yield from (_character_sheets(style, one) for one in style.nouns.sheets)


class _FaceBuilder:
    """Sorts a design's fields into the parts of a card, as the game's `look` says or else by their types."""

    def __init__(self, style: Style, design: n.Design) -> None:
        self.style, self.design, self.faces, self.speaker = style, design, style.namer.faces, style.speaker
        self.deck = style.namer.decks[design.deck]
        self.look = style.looks.decks.get(design.deck.name, DeckLook())
        self.worked = self.faces.worked_out(design)
        self.parts: dict[str, list[str]] = defaultdict(list)
        shown, listed = [*self.worked, *self.faces.printed(design)], list(self.look.slots)
        shown = [name for name in shown if self.look.slots.get(name) != ON_BACK]
        for name in sorted(shown, key=lambda name: listed.index(name) if name in listed else len(listed)):
            self.parts[self.look.slots.get(name) or self.usual_part(name)].append(name)

    def usual_part(self, name: str) -> str:
        if name in self.worked or self.faces.type_of(self.design, name) == k.GOODS:
            return "above"
        if self.faces.type_of(self.design, name) == k.TEXT:
            has_text = bool(self.style.namer.texts[self.design].lines)
            if self.faces.is_long(self.design, name):
                return "below" if has_text else _TEXT
            if (
                self.speaker.is_nameless(self.design) and not has_text
            ):  # with no name and no rules, its fields are its text
                return _TEXT
        return _TEXT if self.faces.is_long(self.design, name) else "kind"

    def face(self) -> Face:
        design, faces, parts, card = self.design, self.faces, self.parts, self.style.namer.texts[self.design]
        return Face(
            design.id,
            "" if self.speaker.is_nameless(design) else card.name,
            design.copies,
            faces.corner(design),
            tuple(map(self.caption, parts["kind"])),
            tuple(map(self.listed, parts[_TEXT])) + (card.lines[1:] if card.stamped else card.lines),
            card.flavour,
            self.colour(),
            faces.symbol(design),
            card.stamped,
            above=tuple(map(self.line, parts["above"])),
            below=tuple(map(self.line, parts["below"])),
            stats=tuple(Chip(self.value(name), self.title(name), self.style.icon(name)) for name in parts["stats"]),
            edge=tuple(chip for name in self.look.edge if faces.shows(design, name) for chip in self.chips(name)),
            art=self.art(),
            caption_icons=tuple(map(self.icons, parts["kind"])),
            back=self.back(),
            exact_colour=bool(self.written_colour()),
        )

    def back(self) -> OwnBack | None:
        """The design's own back, if any. A field that is put there may be text, a picture or a colour."""
        design, lines, colour = self.design, list[Line](), ""
        for name in (name for name, slot in self.look.slots.items() if slot == ON_BACK):
            if name in self.worked or (name in design.fields and self.faces.shows(design, name)):
                if (text := self.value(name)).startswith("#") and is_colour_code(text):
                    colour = colour_of(text)
                elif not is_picture(text):
                    lines.append(self.line(name))
        art = self.style.finder.picture(self.style.looks.backs.get(design.id))
        return OwnBack(tuple(lines), art, colour or self.style.back_colour(self.deck.kind)) if lines or art else None

    def title(self, name: str) -> str:
        signature = self.deck.fields.get(name) or self.speaker.model.definitions[name].signature
        return self.style.namer.title(signature)

    def value(self, name: str) -> str:
        if name in self.worked:
            return self.worked[name].text
        return self.speaker.field_text(self.design.fields[name], name)

    def caption(self, name: str) -> str:
        if line := self.worked.get(name):
            return line.label + self.speaker.space + line.text
        return self.faces.caption(self.design, name)

    def line(self, name: str) -> Line:
        type = None if name in self.worked else self.faces.type_of(self.design, name)
        if type == k.FLAG or (type == k.TEXT and self.speaker.words.get(name, "caption")):
            return Line(self.caption(name))
        return self.worked.get(name) or Line(self.value(name), label=self.faces.label(self.design, name))

    def listed(self, name: str) -> Line:
        if self.faces.type_of(self.design, name) == k.TEXT:
            return self.line(name)
        line = self.faces.listed(self.design, name)
        things = self.style.things_in(self.deck.fields[name], self.design.fields[name])
        icons = [self.style.icon(one.id) for one in things]
        if not (icons and all(icons)):
            return line
        items = zip(line.children, icons, strict=True)
        return replace(line, children=tuple(IconLine(one.text, icon=icon) for one, icon in items))

    def icons(self, name: str) -> tuple[Picture, ...]:
        return () if name in self.worked else self.style.icons_in(self.deck.fields[name], self.design.fields[name])

    def chips(self, name: str) -> Iterator[Chip]:
        """A field as chips for the card's edge. An icon needs no word, since the card says it in full elsewhere."""
        style, field, value = self.style, self.deck.fields[name], self.design.fields[name]

        def chip(id: str, figure: str, word: str, colour: str) -> Chip:
            return Chip(figure, "" if style.icon(id) else word, style.icon(id), colour)

        if isinstance(value, n.Bag):
            for good, amount in value.items:
                yield chip(good, str(amount), self.speaker.resource(good), style.nouns.resources[good].colour)
        elif things := style.things_in(field, value):
            yield from (chip(one.id, "", self.speaker.thing(one), one.colour) for one in things)
        elif value:
            yield chip(name, "" if field.result == k.FLAG else self.value(name), self.title(name), "")

    def art(self) -> tuple[Picture, ...]:
        own = self.style.finder.picture(self.style.looks.art.get(self.design.id))
        return (own,) if own else next(filter(None, map(self.icons, self.look.art)), ())

    def written_colour(self) -> str:
        name = self.deck.colour_field
        return colour_of(self.value(name)) if isinstance(self.design.fields.get(name), n.FieldText) else ""

    def colour(self) -> str:
        if not (name := self.deck.colour_field):
            return self.style.back_colour(self.deck.kind)
        value = self.design.fields[name]
        own = self.written_colour() or self.deck.colours.get(cast(int, value))
        return own or self.style.colour_in(self.deck.fields[name], value) or NEUTRAL

    def values(self) -> dict[str, str]:
        """Every field as text, for a game's own template."""
        fields = {name: self.value(name) if self.faces.shows(self.design, name) else "" for name in self.deck.fields}
        return fields | {name: line.text for name, line in self.worked.items()}


def deck_of(style: Style, deck: n.Deck) -> KitDeck:
    namer, speaker, look = style.namer, style.speaker, style.looks.decks.get(deck.kind.name, DeckLook())
    builders = [_FaceBuilder(style, design) for design in namer.texts if design.deck == deck.kind and design.copies]
    stores = tuple(_storage(namer, pieces) for pieces in namer.nouns.pieces if not pieces.shared) if deck.board else ()
    parts: dict[str, dict[str, None]] = defaultdict(dict)
    for builder in builders:
        shown = {"corner": [deck.corner] if deck.corner else [], "edge": look.edge, **builder.parts}
        for part, names in shown.items():
            parts[part] |= dict.fromkeys(map(builder.title, names))
    groups = {one.design.id: one.value(deck.group) for one in builders if deck.group and one.design.fields[deck.group]}
    made = KitDeck(
        deck.kind.name,
        speaker.finished(speaker.noun(deck.kind, plural=True)),
        faces := tuple(builder.face() for builder in builders),
        deck.board,
        stores,
        size=look.size,
        colour=style.back_colour(deck.kind),
        back=style.finder.picture(look.back) or style.icon(deck.kind.name),
        legend={part: namer.comma.join(titles) for part, titles in parts.items() if titles},
        groups=groups,
        plain=not any(_needs_room(face) for face in faces if not face.stamped),
    )
    if deck.board or not (file := style.finder.template(look.template)):
        return made
    from .custom_templates import with_custom_faces

    return with_custom_faces(file, made, [builder.values() for builder in builders], style)


def _storage(namer: Namer, pieces: n.Pieces) -> PieceStorage:
    speaker, kind = namer.speaker, pieces.kind
    name = speaker.words.get(kind.name, "spare") or speaker.finished(speaker.noun(kind, plural=True))
    return PieceStorage(name, pieces.each, cast(Any, pieces.shape))


def _needs_room(face: Face) -> bool:
    return any((face.lines, face.flavour, face.above, face.below, face.stats, face.edge, face.art))


def _character_sheets(style: Style, kind: k.Kind) -> KitDeck:
    """A sheet for each character, with a box for each number that it keeps and that no token or track shows."""
    namer, nouns, speaker = style.namer, style.nouns, style.speaker
    zones = (zone.signature for zone in nouns.zones.values() if zone.per and kind.within(zone.per) and zone.live)
    blanks = tuple(map(namer.title, (*_kept_on_paper(namer, kind), *zones)))

    def face(character: n.Thing) -> Face:
        name, captions = namer.name(character), tuple(captions_of(namer, character).values())
        icon = style.icon(character.id) or style.icon(kind.name)
        return Face(character.id, name, 1, "", captions, (), "", style.colour, art=(icon,) if icon else ())

    title = speaker.finished(speaker.words.say("sheets", noun=speaker.noun(kind)))
    return KitDeck(kind.name, title, tuple(map(face, nouns.of_kind(kind))), board=True, blanks=blanks)


def paper_counters_of(namer: Namer) -> Iterator[PaperCounters]:
    finished = namer.speaker.finished
    for holder in (one for kind in (k.PLAYER, *namer.nouns.sheets) for one in namer.nouns.of_kind(kind)):
        sheets = (one for one in namer.nouns.states.values() if one.sheet and holder.kind == k.PLAYER)
        rows = (namer.name(tag) for one in sheets for tag in namer.nouns.of_kind(one.per[1]))
        if names := (*(namer.speaker.words.get(one.name) for one in _kept_on_paper(namer, holder.kind)), *rows):
            yield PaperCounters(finished(namer.name(holder)), tuple(map(finished, filter(None, names))))


def _kept_on_paper(namer: Namer, holder: k.Kind) -> list[k.Signature]:
    nouns = namer.nouns
    held = (one for name, one in nouns.resources.items() if name not in never_held(namer.wording.model))
    kept = [one.signature for one in held if holder.within(one.per) and not (one.tokens or one.track)]
    for state in nouns.states.values():
        is_own_number = len(state.per) == 1 and holder.within(state.per[0]) and state.signature.result == k.NUMBER
        if is_own_number and not namer.is_quiet(state.signature.name):
            kept.append(state.signature)
    return kept


def captions_of(namer: Namer, thing: n.Thing, *left_out: str) -> dict[str, str]:
    """A caption for each field that is set, by its name. A faulty value counts as 0, but is shown as it was typed."""
    shown = {name for name, value in thing.fields.items() if value or _is_mistyped(value)}.difference(left_out)
    fields = (one for one in namer.nouns.fields if one.name in shown)
    return {one.name: namer.faces.worded(one, thing.fields[one.name]) for one in fields}


def _is_mistyped(value: n.FieldValue) -> bool:
    """Missing values are left out: one misspelt key makes all of them doubtful, and a cell has no room for that."""
    return isinstance(value, n.Misread) and value.typed != n.BLANK
