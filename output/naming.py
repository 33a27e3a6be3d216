"""Names the actual things of a match in the players' words."""

from __future__ import annotations

from ..compiler import kinds as k
from ..compiler.model import Rule
from ..compiler.nouns import Design, Thing
from ..compiler.prose.text import flattened
from ..compiler.prose.wording import Wording
from ..runtime.things import Card, Known, Piece, Pile
from .labels import label


class Namer:
    def __init__(self, wording: Wording) -> None:
        self.wording, self.speaker, self.nouns = wording, wording.speaker, wording.model.nouns
        self.texts = {card.design: card for card in wording.cards}
        self.comma = wording.words.need("join.list")

    def label(self, key: str, /, **facts: object) -> str:
        return label(self.wording.language, key, **facts)

    def seat(self, seat: int) -> str:
        return self.name(self.nouns.things[seat + 1])

    def owned(self, owner: Thing, thing: str, subject: Thing | None) -> str:
        return self.label("own" if owner is subject else "owned", owner=self.name(owner), thing=thing)

    def name(self, known: Known | Design | Rule, subject: Thing | None = None) -> str:
        """In a sentence about `subject`, what is theirs is called so."""
        speaker = self.speaker
        match known:
            case None | bool():
                return speaker.words.need({None: "nothing", True: "yes", False: "no"}[known])
            case int():
                return str(known)
            case Thing():
                return speaker.thing(known)
            case Design():
                return self.label("card", name=self.texts[known].name)
            case Rule():
                return speaker.words.say("quoted", name=speaker.words.need(known.name))
            case Card():
                if known.design is None:
                    return self.label("a-card")
                corner = self.corner(known.design)
                return f"[{corner}]{self.speaker.space}" * bool(corner) + self.name(known.design)
            case Pile(holder=holder):
                zone = speaker.name(known.zone.signature)
                return self.owned(holder, zone, subject) if holder else self.label("shared", thing=zone)
            case Piece(place=place):
                piece = self.owned(known.owner, speaker.noun(known.kind), subject)
                return self.label("located", place=self.name(place), thing=piece) if place else piece

    def corner(self, design: Design) -> str:
        field = next(deck.corner for deck in self.nouns.decks if deck.kind == design.deck)
        return self.speaker.field_text(design.fields[field], field) if field else ""

    def captions(self, design: Design) -> tuple[str, ...]:
        """A card's fields apart from its corner. An action needs no heading."""
        deck, found = next(deck for deck in self.nouns.decks if deck.kind == design.deck), []
        for name, field in deck.fields.items():
            value = self.speaker.field_text(design.fields[name], name)
            if name != deck.corner:
                heading = self.speaker.finished(self.speaker.name(field))
                found.append(value if field.result == k.ACTION else self.label("field", name=heading, value=value))
        return tuple(found)

    def face(self, design: Design) -> str:
        """The whole card on one line, with a tab before its text."""
        marks = " ".join(filter(None, (self.corner(design), *self.captions(design))))
        text = flattened(self.texts[design].lines, self.speaker.space)
        return f"{f'[{marks}] ' if marks else ''}{self.name(design)}\t{text}"
