"""What a card shows of its fields."""

from __future__ import annotations

import unicodedata
from collections import Counter, defaultdict
from contextlib import suppress
from typing import Any

from ...dsl.colours import is_colour_code
from ...dsl.diagnostic import Fault
from ...dsl.picture_paths import is_picture
from ...dsl.text_markup import Formatted, joined
from ..model import kinds as k
from ..model.constant_evaluator import fixed_value
from ..model.looks import ON_BACK
from ..model.nouns import Dash, Design, FieldText, FieldValue, Misread
from ..model.uses import definitions_reached
from .document import Line
from .plan.idioms import in_figures
from .plan.speaker import Speaker
from .words.lexicon import fill

_LONG = (k.GOODS, k.Many(k.ACTION))  # too long for a caption
MAX_CAPTIONS = 40  # of a card's fields of text together, in half-width characters
_FIGURES = 4  # characters


class CardFields:
    def __init__(self, speaker: Speaker[Any], earlier: CardFields | None = None) -> None:
        """What depends on a whole deck can be taken from `earlier`, which spares going through it."""
        self.speaker, self.words = speaker, speaker.words
        self.decks = {deck.kind: deck for deck in speaker.nouns.decks}
        if earlier:
            self._rare, self._wordy = earlier._rare, earlier._wordy
            return
        balance: Counter[tuple[k.Kind, str]] = Counter()
        for design in speaker.nouns.designs:
            balance.update({(design.deck, name): 1 if value else -1 for name, value in design.fields.items()})
        self._rare = {field for field, lead in balance.items() if lead < 0}  # most of a deck leaves them out
        self._wordy: dict[k.Kind, set[str]] = defaultdict(set)  # fields of text that no caption has room for
        for design in speaker.nouns.designs:
            room = MAX_CAPTIONS
            for name, value in design.fields.items():
                if not (isinstance(value, FieldText) and self.on_front(design, name)):
                    continue
                text = speaker.field_text(value, name)
                size = len((speaker.words.get(name) + text).encode("cp932", errors="replace")) + 4
                # A very short value stays among the captions, even if they then take a second line.
                if size > room + (MAX_CAPTIONS if len(text) <= _FIGURES else 0) or "\n" in text:
                    self._wordy[design.deck].add(name)
                else:
                    room -= size

    def on_front(self, design: Design, field: str) -> bool:
        """Whether a field may be printed on the front. A colour's code is not printed: it colours the card."""
        look = self.speaker.nouns.looks.decks.get(design.deck.name)
        if look and look.slots.get(field) == ON_BACK:
            return False
        value = design.fields[field]
        may_be_code = field == self.decks[design.deck].colour_field and isinstance(value, FieldText)
        return not (may_be_code and is_colour_code(self.speaker.field_text(value, field)))

    def is_words(self, design: Design, field: str) -> bool:
        """Whether it has a value for players to read, and not a picture's file or a colour's code."""
        if not isinstance(value := design.fields[field], FieldText):
            return bool(value)
        text = self.speaker.field_text(value, field)
        return self.on_front(design, field) or not (is_picture(text) or (is_colour_code(text) and "#" in text))

    def corner(self, design: Design) -> str:
        field = self.decks[design.deck].corner
        return self.speaker.field_text(design.fields[field], field) if field and self.shows(design, field) else ""

    def symbol(self, design: Design) -> str:
        """The value that colours a card, where its name is a sign such as ♠."""
        deck = self.decks[design.deck]
        if deck.colour_field in ("", deck.corner):
            return ""
        name = self.speaker.field_text(design.fields[deck.colour_field], deck.colour_field)
        return name if len(name) == 1 and unicodedata.category(name).startswith("S") else ""

    def shows(self, design: Design, field: str) -> bool:
        """A flag, goods and whatever has a caption of its own are printed only where the card has them."""
        value, deck = design.fields[field], self.decks[design.deck]
        if value or isinstance(value, Misread):
            return True
        if field == deck.corner:
            return not (isinstance(value, Dash) or self.words.get(field, "caption"))
        optional = deck.fields[field].result in (k.FLAG, k.TEXT, *_LONG) or self.words.get(field, "caption")
        return not optional and (design.deck, field) not in self._rare

    def printed(self, design: Design) -> list[str]:
        """The fields that it shows apart from its index."""
        deck = self.decks[design.deck]
        in_index = (deck.corner, deck.colour_field if self.symbol(design) else "")
        shown = (name for name in deck.fields if name not in in_index and self.shows(design, name))
        return [name for name in shown if self.on_front(design, name) and not self.words.node(name, "quiet").flag]

    def caption(self, design: Design, name: str) -> str:
        return self.worded(self.decks[design.deck].fields[name], design.fields[name])

    def worded(self, field: k.Signature, value: FieldValue) -> str:
        """An action needs no heading, and a flag no value."""
        speaker, name = self.speaker, field.name
        text, heading = speaker.field_text(value, name), speaker.finished(speaker.name(field))
        if own := self.words.get(name, "caption") if not isinstance(value, Misread) else "":
            caption = fill(own, {"value": text})
            if isinstance(text, Formatted) and text and text in caption:
                before, _, after = caption.partition(text)
                return joined((speaker.finished(before), text, after))
            is_as_typed = self.is_square(field) or field.result == k.TEXT
            return caption if is_as_typed and caption.startswith(text) else speaker.finished(caption)
        if field.result == k.FLAG and not isinstance(value, Misread):
            return heading
        if field.result == k.ACTION:
            return text
        return joined((self.words.say("label", name=heading), speaker.space, text))

    def is_square(self, field: k.Signature) -> bool:
        """Whether its values are like "a1", which keeps its small letter to match the board."""
        nouns, kind = self.speaker.nouns, k.member_kind(field.result)
        if kind == k.SPOT:
            return bool(nouns.tiling and nouns.tiling.square)
        return bool(nouns.grid and kind == nouns.grid.kind)

    def captions(self, design: Design) -> tuple[str, ...]:
        return tuple(self.caption(design, name) for name in self.printed(design) if not self.is_long(design, name))

    def is_long(self, design: Design, field: str) -> bool:
        if self.type_of(design, field) == k.TEXT:
            return field in self._wordy[design.deck]
        return self.type_of(design, field) in _LONG

    def type_of(self, design: Design, field: str) -> k.Type:
        return self.decks[design.deck].fields[field].result

    def label(self, design: Design, field: str) -> str:
        name = self.speaker.name(self.decks[design.deck].fields[field])
        return self.words.say("label", name=self.speaker.finished(name))

    def goods(self, design: Design) -> tuple[Line, ...]:
        """Costs and the like, which are too long for captions and stand above the text."""
        return tuple(self.worked_out(design).values()) + tuple(
            Line(self.speaker.field_text(design.fields[name], name), label=self.label(design, name))
            for name in self.printed(design)
            if self.type_of(design, name) in (k.GOODS, k.TEXT) and self.is_long(design, name)
        )

    def actions(self, design: Design) -> tuple[Line, ...]:
        """A list of actions is what the card does, so it stands where its text would."""
        lists = (name for name in self.printed(design) if self.type_of(design, name) == k.Many(k.ACTION))
        return tuple(self.listed(design, name) for name in lists)

    def listed(self, design: Design, field: str) -> Line:
        value = design.fields[field]
        items = (self.speaker.field_text(one, field) for one in (value if isinstance(value, tuple) else (value,)))
        return Line("", tuple(map(Line, items)), label=self.label(design, field))

    def worked_out(self, design: Design) -> dict[str, Line]:
        """The values that its deck `shows`. One that cannot be worked out has been reported, and is left blank."""
        speaker, model, lines = self.speaker, self.speaker.model, {}
        for one in model.standards:
            if (one.deck, one.key) == (design.deck, "shows") and (definition := model.definitions.get(one.name)):
                label, text = self.words.say("label", name=speaker.finished(speaker.name(definition.signature))), "___"
                sound = not any(isinstance(value, Misread) for value in design.fields.values())
                sound &= not any(model.definitions[name].invalid for name in definitions_reached(model, [one.name]))
                with suppress(Fault):
                    text = in_figures(fixed_value(model, one.name, design, 0)) if sound else text
                lines[one.name] = Line(text, label=label)
        return lines
