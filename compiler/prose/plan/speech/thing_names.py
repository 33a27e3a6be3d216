"""What a game's things are called, each as a term that knows what it names."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from .....dsl.diagnostic import closest
from .....dsl.source import Span
from .....dsl.text_markup import formatted, unformatted
from ....model import kinds as k
from ....model import nodes as m
from ....model import primitives as p
from ....model.analysis.dice import have_a_cup
from ....model.analysis.flow_of_play import in_the_rules
from ....model.kinds import Kind, Signature
from ....model.nouns import Bag, Design, FieldText, FieldValue, Misread, Thing
from ...phrases import CardName, Said, reference, separated, term, text_of
from ...words.lexicon import SLOT, Lexicon, fill
from ..idioms import Kinds, in_figures

MAX_FIRST_WORDS = 24  # characters


ENTRY_SLOT = "entry__"


class ThingNames(ABC):
    def __init__(self, model: m.Model, words: Lexicon) -> None:
        self.model, self.nouns, self.words = model, model.nouns, words
        self.renamed: Mapping[str, str] = {}  # names that stand for several, for the length of a clause
        self.told_as: Mapping[Thing, str] = {}  # the players' names, for the length of a worked example

    def finished(self, text: Said) -> str:
        """A sentence or heading, as it starts on the page. This is where a phrase becomes text."""
        return text_of(text)

    def kind_key(self, kind: Kind) -> str:
        """The entry for a kind. Where a game has one kind of place or tile, that is what any of them is."""
        own = [other for other in self.nouns.ranges if other.parent == kind]
        if kind in (k.PLACE, k.TILE) and len(own) == 1:
            return own[0].name
        if (
            kind == k.DIE
            and len(dice := self.nouns.dice) > 1
            and self.words.get("kind.die") in map(self.words.get, dice)
        ):
            return "kind.any_die"  # or it would read as the one that the game calls just that
        return kind.name if kind.parent and kind.parent != k.THING and kind.parent != k.ACTOR else f"kind.{kind.name}"

    def noun(self, kind: Kind, *, plural: bool = False) -> str:
        if isinstance(kind, Kinds):
            return self.nouns_of(kind)
        return term(key := self.kind_key(kind), self.words.need(key))

    def nouns_of(self, kinds: Kinds, *, plural: bool = False) -> str:
        nouns = [self.noun(one, plural=plural) for one in kinds.members]
        return text_of(self.any_one_of(nouns) if kinds.only_one else self.all_of(nouns))

    def several(self, key: str, name: str, *, countable: bool = True) -> str:
        """A component's name, where there is more than one."""
        return name

    def counted(self, number: int, kind: Kind) -> str:
        """How many there are, with no noun."""
        return str(number)

    def name(self, signature: Signature) -> str:
        if signature.name in self.renamed:
            return self.renamed[signature.name]
        return term(signature.name, self.words.need(self.key_for(signature), signature.span))

    def adjective_for(self, signature: Signature) -> str:
        return term(signature.name, self.words.get(signature.name, "adjective")) or self.name(signature)

    def key_for(self, signature: Signature) -> str:
        """The next player is not always a neighbour, and the number of players does not fall as they go out."""
        if signature in (p.NEXT_PLAYER, p.PLAYER_COUNT) and not self.words.own["words"][signature.name]:
            if signature is p.NEXT_PLAYER and in_the_rules(self.model):
                return "next_player.in_order"
            if in_the_rules(self.model) & {p.ELIMINATE, p.GO_OUT}:
                return "player_count.at_start"
        is_of_spares = signature in (p.SPARE_DIE, p.RETURN_DIE) and not self.words.own["words"][signature.name]
        if is_of_spares and have_a_cup(self.model):
            return f"{signature.name}.cup"
        return signature.name

    def resource(self, name: str) -> str:
        if name in self.renamed:
            return self.renamed[name]
        return self.name(self.nouns.resources[name].signature)

    def measure_name(self, signature: Signature) -> str:
        """A number's name, as it follows "the most" or "the highest"."""
        return self.name(signature)

    def row_name(self, id: str, names: Mapping[str, str], span: Span) -> str:
        if found := names.get(self.words.language) or self.words.get(id) or self.words.own_word(id):
            return found
        self.words.report.error("missing-card-name", span, name=id, language=self.words.language)
        return self.words.stand_in(id)

    def is_nameless(self, design: Design) -> bool:
        return design.nameless and not self.words.get(design.id)

    def design_name(self, design: Design) -> str:
        """A card that is printed with no name is spoken of by its first words."""
        if self.is_nameless(design):
            text = unformatted(design.text.get(self.words.language, "")).partition("\n")[0] or design.id
            return text if len(text) <= MAX_FIRST_WORDS else text[:MAX_FIRST_WORDS].rstrip() + "…"
        return formatted(self.row_name(design.id, design.names, design.span))

    def section(self, key: str, title: str) -> str:
        """Refers the reader to the entry with that key."""
        return reference(key, self.words.phrase("book.reference", name=self.finished(title)))

    def card_name(self, design: Design) -> Said:
        """As a sentence has it."""
        return CardName((str(self.design_name(design)),), design.id)

    def entry_slot(self, signature: Signature) -> Said:
        """A slot that any phrase may have, and that is filled with an action's name."""
        is_defined = signature.name in self.model.definitions
        return f"{{{ENTRY_SLOT}{signature.name}}}" if is_defined else self.name(signature)

    def entry_in(self, slot: str) -> Said:
        """The name that fills such a slot, and nothing for any other."""
        name = slot.removeprefix(ENTRY_SLOT)
        return self.action_name(name) if name != slot and name in self.model.definitions else ""

    def thing(self, thing: Thing) -> str:
        tiling, ranges = self.nouns.tiling, self.nouns.ranges
        if thing in self.told_as:
            return self.told_as[thing]
        if thing.kind == k.PLAYER:
            is_referee = self.nouns.referee and thing.number == 1
            return self.words.say("referee" if is_referee else "seat", number=thing.number)
        if thing.kind == k.SPOT and tiling and tiling.square:
            return thing.id
        if thing.kind == k.SPOT:
            return self.words.say("spot.numbered", number=thing.number - ranges[k.SPOT].start + 1)
        if tiling and thing.kind == tiling.cell:
            tile, position = divmod(thing.number - ranges[tiling.cell].start, len(tiling.edges))
            marks = self.field_text(thing.fields.get(tiling.marks_field, position + 1), tiling.marks_field)
            return self.words.say("cell.marked", tile=self.thing(self.nouns.things[ranges[k.TILE][tile]]), marks=marks)
        if self.nouns.grid and thing.kind == self.nouns.grid.kind:
            return thing.id
        if thing.kind == k.DIRECTION:
            return self.words.say(f"direction.{thing.id}")
        if thing.kind.within(k.GROUP) and not (self.nouns.grid and thing.kind in self.nouns.grid.runs):
            return "–".join(self.thing(self.nouns.things[place]) for place in self.nouns.groups[thing.number])
        if thing.kind.within(k.GROUP):
            first, *last = thing.marks
            key = "group.between" if last else "group.marked"
            return self.words.say(key, noun=self.noun(thing.kind), first=first, last="".join(last))
        if thing.kind.parent == k.TILE:
            return term(thing.id, self.tile_name(thing))
        if thing.kind == k.CARD_NAME:
            return self.design_name(self.nouns.design_named(thing.number))
        if thing.kind.parent in (k.PLACE, k.CHARACTER):
            return term(thing.id, self.row_name(thing.id, thing.names, thing.span))
        return term(thing.id, self.words.need(thing.id, thing.span))

    def tile_name(self, tile: Thing) -> str:
        """A tile's fields are printed nowhere else, so its name may quote them: "{low}-{high}"."""
        name = self.row_name(tile.id, tile.names, tile.span)
        # A field that holds another tile or its cell could lead back to this name.
        board = (k.TILE, self.nouns.tiling and self.nouns.tiling.cell)
        held = ((one.name, k.member_kind(one.result)) for one in self.nouns.fields if one.name in tile.fields)
        known = [field for field, kind in held if kind not in board and kind.parent not in board]
        slots = SLOT.findall(name)
        for slot in (slot for slot in slots if slot not in known):
            self.words.report.error("unknown-slot", tile.span, closest(slot, known), name=slot, known=", ".join(known))
        return fill(name, {slot: self.field_text(tile.fields[slot], slot) for slot in slots if slot in known})

    def field_text(self, value: FieldValue, field: str) -> str:
        """A row's value as it is printed."""
        if isinstance(value, Misread):
            return value.typed
        if isinstance(value, FieldText):
            return formatted(dict(value.texts).get(self.words.language, ""))
        if isinstance(value, Bag):
            return text_of(
                separated(self.words.need("join.list"), (self.goods(name, amount) for name, amount in value.items))
            )
        if isinstance(value, tuple) and not value:
            return self.words.need("nothing")
        if isinstance(value, tuple):
            return self.words.need("join.marks").join(self.field_text(item, field) for item in value)
        type = next((k.member_kind(one.result) for one in self.nouns.fields if one.name == field), k.NUMBER)
        if type == k.NUMBER:
            return in_figures(value)
        if type == k.TEXT:
            return ""
        if type == k.FLAG:
            return self.words.need("yes" if value else "no")
        return self.thing(self.nouns.things[value]) if value else self.words.need("nothing")

    def action_name(self, action: str) -> str:
        return self.name(self.model.definitions[action].signature)

    def numbered_round(self, number: int, period: str = "") -> str:
        return self.words.say("round.numbered", round=period or self.words.need("round.name"), number=number)

    def is_a_row(self, kind: Kind) -> bool:
        """Whether these tags have zones of their own, and so are things on the table more than sorts of thing."""
        return kind.within(k.TAG) and any(zone.per == kind for zone in self.nouns.zones.values())

    def period_name(self, period: m.Period) -> str:
        return self.action_name(period.action) if period.action else ""

    def constant(self, expr: m.Constant | m.Setting) -> str:
        if expr.type == k.NUMBER:
            return in_figures(expr.value)
        return self.words.need("nothing" if expr.type != k.FLAG else "yes" if expr.value else "no")

    def tag_adjective(self, tag: m.Named) -> str:
        return self.words.get(tag.thing.id, "adjective")

    @abstractmethod
    def all_of(self, items: Sequence[Said]) -> Said: ...

    @abstractmethod
    def any_one_of(self, items: Sequence[Said]) -> Said: ...

    @abstractmethod
    def goods(self, name: str, amount: int) -> Said: ...
