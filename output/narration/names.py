"""Names the actual things of a match in the players' words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from ...compiler.model import kinds as k
from ...compiler.model.kinds import Signature
from ...compiler.model.nodes import Definition, Rule, Step
from ...compiler.model.nouns import Design, Thing
from ...compiler.prose.plain_text import flattened
from ...compiler.prose.plan.speaker import YOU
from ...compiler.prose.wording import Wording
from ...runtime.match.things import Card, Die, Face, Known, Piece, Pile, Untold, face_order
from ..locales.translator import Translator

# Each seat's mark on a grid, on paper and on screen. Unlike ○ and ×, these are one cell wide in every terminal.
SEAT_MARKS = "XO#@+%&="


class Namer:
    """Names things in one language of a game. It is how most of `output` reaches the game's wording."""

    def __init__(self, wording: Wording) -> None:
        self.wording, self.speaker, self.nouns = wording, wording.speaker, wording.model.nouns
        self.texts = {card.design: card for card in wording.cards}
        self.decks = {deck.kind: deck for deck in self.nouns.decks}
        self.designs = {design.id: design for design in self.nouns.designs}
        self.faces, self.label = wording.faces, Translator(wording.language)
        self.comma = wording.words.need("join.list")

    def field(self, name: str, value: object) -> str:
        return self.label("field", name=name, value=value)

    def with_detail(self, text: str, detail: str) -> str:
        return self.label("detail", text=text, detail=detail) if detail else text

    def title(self, signature: Signature) -> str:
        """The name of a field, a zone, an action or the like, as it stands alone and not in a sentence."""
        return self.speaker.finished(self.speaker.name(signature))

    def is_quiet(self, name: str) -> bool:
        """Whether the game's words mark it as book-keeping that players are not told of."""
        return bool(self.wording.words.node(name, "quiet").flag)

    def step_text(self, step: Step, *, polite: bool) -> str:
        """One step of a rule on one line, addressed to the player."""
        with self.speaker.using(polite=polite, topic=YOU):
            return flattened(self.wording.composer.block(self.wording.inliner.spelt_out((step,))), self.speaker.space)

    def seat(self, seat: int) -> str:
        return self.name(self.nouns.things[seat + 1])

    def name(self, known: Known | Design | Rule | Definition, subject: Thing | None = None) -> str:
        """What belongs to `subject` is called "their own" and not by its owner's name."""
        speaker = self.speaker
        match known:
            case None | bool():
                return speaker.words.need({None: "nothing", True: "yes", False: "no"}[known])
            case Untold():
                return self.label("untold")
            case int():
                return str(known)
            case Thing():
                return speaker.thing(known)
            case Design():
                return self.label("card", name=self.texts[known].name)
            case Rule():
                return speaker.words.say("quoted", name=speaker.words.need(known.name))
            case Definition():
                return speaker.words.say("quoted", name=speaker.name(known.signature))
            case Card():
                if known.design is None:
                    return self.label("a-card")
                if known.design in self.short_names:
                    return self.short_names[known.design]
                index = self._index_beside_name(known.design)
                return (f"[{index}]{self.speaker.space}" if index else "") + self.name(known.design)
            case Pile(holder=holder):
                zone = speaker.name(known.zone.signature)
                return self.owned(holder, zone, subject) if holder else self.label("shared", thing=zone)
            case Die(owner=owner):
                noun = self.owned(owner, speaker.noun(known.kind), subject) if owner else speaker.noun(known.kind)
                details = (self.marked(known.sort), self.pips(known.face), self.label("die-kept") if known.kept else "")
                return self.with_detail(noun, self.comma.join(filter(None, details)))
            case Piece(place=place):
                piece = speaker.noun(known.kind)
                piece = self.owned(known.owner, piece, subject) if known.owner else piece
                return self.label("located", place=self.name(place), thing=piece) if place else piece

    def pips(self, face: Face) -> str:
        """What a die shows."""
        return self.marked(face) if face else self.label("die-unseen" if face is None else "die-unrolled")

    def marked(self, mark: int | str) -> str:
        """A die's number, or the name of its symbol or its sort."""
        tags = self.nouns.of_kind(k.TAG) if isinstance(mark, str) else ()
        return next((self.name(tag) for tag in tags if tag.id == mark), str(mark))

    def faces_of(self, dice: Iterable[Known]) -> str:
        """What those dice show that have been seen, in an order that tells nothing."""
        seen = [(die.face, die.sort) for die in dice if isinstance(die, Die) and die.face]
        return self.comma.join(
            self.label("die-of-sort", sort=self.marked(sort), face=self.marked(face)) if sort else self.marked(face)
            for face, sort in sorted(seen, key=lambda one: (face_order(one[0]), one[1]))
        )

    def owned(self, owner: Thing, thing: str, subject: Thing | None) -> str:
        return self.label("own" if owner is subject else "owned", owner=self.name(owner), thing=thing)

    def round(self, number: int) -> str:
        return self.speaker.finished(self.speaker.numbered_round(number))

    def index(self, design: Design) -> str:
        """What shows of a card in a fanned hand."""
        return self.faces.corner(design) + self.faces.symbol(design)

    def _index_beside_name(self, design: Design) -> str:
        """A card that is named after its number need not say it twice."""
        index = self.index(design)
        return "" if index == self.texts[design].name else index

    @cached_property
    def short_names(self) -> dict[Design, str]:
        """Names such as Q♠, for the cards that have no text and whose corner and symbol are unique."""
        indices = {one: self.index(one) for one in self.texts if self.faces.corner(one) and self.faces.symbol(one)}
        uses = Counter(indices.values())
        return {design: index for design, index in indices.items() if uses[index] == 1 and not self.texts[design].lines}

    def face(self, design: Design) -> str:
        """The whole card on one line, with a tab before its text."""
        if design in self.short_names:
            return f"{self.short_names[design]:>3} {self.name(design)}\t{' '.join(self.faces.captions(design))}"
        marks = self.comma.join(filter(None, (self._index_beside_name(design), *self.faces.captions(design))))
        goods = (flattened([line], "") for line in self.faces.goods(design) + self.faces.actions(design))
        rules = flattened(self.texts[design].lines, self.speaker.space)
        text = self.wording.words.need("join.details").join(filter(None, (*goods, rules)))
        return f"{f'[{marks}] ' if marks else ''}{self.name(design)}\t{text}"
