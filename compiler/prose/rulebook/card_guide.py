"""Teaches the cards: what each thing that is printed on them is for, and a real one where the rules first lean on it.

All of it repeats what the rules and the cards say, so drift does not read it.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model.nouns import Deck, Design, Thing
from ..document import Aside, Block, Heading, Line, Listing
from ..outline.layout import SCORING, WINNING
from ..plain_text import flattened
from ..wording import CardText, Wording
from ..words.lexicon import SLOT, fill

GUIDE, SAMPLE = "book.card_guide", "book.sample"
MIN_TIMES = 3  # at which a deck's effects apply, before the rules alone no longer keep them apart
MAX_TIMES = 3  # that one line names
MAX_SAMPLES = 3  # in the guide

Effect = Thing | None  # a moment, or None for one that needs no rule to apply it


def _effects(wording: Wording, design: Design) -> set[Effect]:
    abilities = (one for one in wording.model.abilities[design] if not isinstance(one, m.Invalid))
    return {one.moment if isinstance(one, m.Moment) else None for one in abilities}


class CardGuide:
    def __init__(self, wording: Wording) -> None:
        self.wording, self.model, self.nouns = wording, wording.model, wording.model.nouns
        self.speaker, self.say = wording.speaker, wording.words.say
        self.cards = [card for card in wording.cards if card.design.copies and not card.stamped]
        self.effects = {card.design: _effects(wording, card.design) for card in self.cards}
        # The entries that apply each moment, and those that pay or gain what a field says, each with the card.
        self.users: dict[object, dict[str, m.Expr | None]] = {}
        entries = {name: one for name, one in self.model.definitions.items() if name in wording.named}
        for name, written in {**entries, **{rule.name: rule for rule in self.model.rules}}.items():
            for node in m.walk((written, *wording.inliner.spelt_into(written))):
                match node:
                    case m.Call(signature=p.USE, arguments=(m.Named(thing=moment), card)):
                        self.users.setdefault(moment, {})[name] = card
                    case m.Call(signature=p.PAY | p.GAIN as deed, arguments=(m.Call(signature=field) as read,)):
                        self.users.setdefault((field.name, deed.name), {})[name] = next(iter(read.arguments), None)
                    case _:
                        pass
        self.decks = [deck for deck in self.nouns.decks if self.has_several_times(deck)]

    def of_deck(self, *decks: Deck) -> list[CardText]:
        kinds = [deck.kind for deck in decks]
        return [card for card in self.cards if card.design.deck in kinds]

    def moments(self, *decks: Deck) -> list[Thing]:
        found = {one for card in self.of_deck(*decks) for one in self.effects[card.design]}
        return [one for one in self.nouns.of_kind(k.MOMENT) if one in found and one in self.users]

    def has_several_times(self, deck: Deck) -> bool:
        """Whether a reader has to tell its effects apart by when they apply."""
        times = {tuple(self.users[one]) for one in self.moments(deck)}
        has_standing = any(None in self.effects[card.design] for card in self.of_deck(deck))
        return not deck.board and len(times) + has_standing >= MIN_TIMES

    def section(self) -> Iterator[Block]:
        if not self.decks:
            return
        fields = {name: one for deck in self.decks for name, one in deck.fields.items()}.values()
        tags = [one for one in fields if k.fits(one.result, k.TAG)]  # which say what a card is, and so come first
        said = (*self.on_fields(tags), *self.on_effects(), *self.on_fields(one for one in fields if one not in tags))
        lines = map(self.speaker.finished, said)
        yield Heading(2, self.say(GUIDE), GUIDE)
        yield Listing(tuple(map(Line, lines)), origin="summary")
        cards, shown, samples = self.of_deck(*self.decks), set[Effect](), []
        by_frequency = sorted((*self.moments(*self.decks), None), key=lambda one: -len(self.having(one)))
        for effect in by_frequency:
            if effect not in shown and (those := [card for card in cards if effect in self.effects[card.design]]):
                samples.append(self.typical(those))
                shown |= self.effects[samples[-1].design]
        yield self.aside(self.speaker.noun(k.CARD, plural=True), samples[:MAX_SAMPLES])

    def sorts(self) -> set[k.Kind]:
        """The kinds of tag on its cards of which a rule names one, so that the reader must know what that is."""
        written = m.walk((*(self.model.definitions[name] for name in self.wording.inliner.users), *self.model.rules))
        named = {node.thing.kind for node in written if isinstance(node, m.Named)}
        return named & {k.member_kind(field.result) for deck in self.decks for field in deck.fields.values()}

    def having(self, effect: Effect) -> list[Design]:
        return [card.design for card in self.of_deck(*self.decks) if effect in self.effects[card.design]]

    def times(self, use: object) -> str:
        """When it happens: first what a player does, and then what comes round by itself."""
        occasions = (one for name, card in self.users.get(use, {}).items() for one in self.occasions(name, card))
        found = [text for _, text in sorted(dict.fromkeys(occasions), key=lambda one: one[0])]
        return self.say("guide.and").join(found) if len(found) <= MAX_TIMES else ""

    def occasions(self, name: str, card: m.Expr | None) -> Iterator[tuple[bool, str]]:
        """Each with whether it comes by itself."""
        outline, say = self.wording.outline, self.say
        homes = [one.key for one in outline.homes(name)]
        is_part_of_a_choice = len(homes) == 1 and homes[0] in outline.offered and homes[0] != name
        if not is_part_of_a_choice and (deed := self.deed(name, card)):
            yield False, say("guide.when", deed=deed)
            return
        for key in homes or [name]:
            place = self.wording.section_with(key if key in outline.uses else name)
            if key in (SCORING, WINNING):
                yield True, say("guide.when.end")
            elif key in outline.offered:
                deed = self.deed(key, None)
                yield False, say("guide.when", deed=deed) if deed else say("guide.when.taking", place=place)
            elif key in outline.phases and key not in outline.main:
                yield True, say("guide.when.round", place=place, round=say("round.name"))
            else:
                yield True, say("guide.when.in", place=place)

    def deed(self, name: str, card: m.Expr | None) -> str:
        """The action's own phrase, if it is done to that very card, or to nothing."""
        action, phrase = self.model.definitions.get(name), self.wording.words.get(name, "do")
        given = (card.variable,) if isinstance(card, m.Ref) else ()
        if not action or action.variables != given or bool(card) != bool(given):
            return ""
        slots = {one.name: self.say("guide.it") for one in given}
        return fill(phrase, {**slots}) if set(SLOT.findall(phrase)) == slots.keys() else ""

    def with_note(self, name: str, sentences: Iterable[str], key: str) -> list[str]:
        text = self.speaker.space.join([*sentences, *(one.text for one in self.wording.note(key))])
        return [self.say("guide.line", name=name, text=text)] if text else []

    def on_fields(self, fields: Iterable[k.Signature]) -> Iterator[str]:
        for name, field in ((one.name, one) for one in fields):
            uses = ((deed.name, self.times((name, deed.name))) for deed in (p.PAY, p.GAIN))
            sentences = [self.say(f"guide.{deed}", times=times) for deed, times in uses if times]
            yield from self.with_note(self.speaker.name(field), sentences, name)

    def on_effects(self) -> Iterator[str]:
        speaker, say = self.speaker, self.say
        for moment in sorted(self.moments(*self.decks), key=lambda one: -len(self.having(one))):
            sentences = [say("guide.applied", times=times)] if (times := self.times(moment)) else []
            name = say("guide.moment", name=speaker.finished(speaker.thing(moment)))
            yield from self.with_note(self.with_sort(name, moment), sentences, moment.id)
        if self.having(None):
            yield say("guide.line", name=self.with_sort(say("guide.no_moment"), None), text=say("guide.standing"))

    def with_sort(self, name: str, effect: Effect) -> str:
        """Adds the tag, if there is one, of the cards that have this effect and of no others."""
        designs, having = [card.design for card in self.of_deck(*self.decks)], self.having(effect)
        for field, signature in self.decks[0].fields.items():
            value = having[0].fields.get(field)
            if (
                value
                and k.fits(signature.result, k.TAG)
                and having == [d for d in designs if d.fields.get(field) == value]
            ):
                return self.say("guide.of_sort", name=name, sort=self.speaker.field_text(value, field))
        return name

    def samples(self) -> Iterator[tuple[set[str], Aside]]:
        """A card of each deck that the guide leaves out, with the names of the entries and zones that lean on it."""
        decks = [deck for deck in self.nouns.decks if any(card.lines for card in self.of_deck(deck))]
        for deck in (deck for deck in decks if deck not in self.decks and decks[1:]):
            cards = [card for card in self.of_deck(deck) if card.lines]
            users = {name for moment in self.moments(deck) for name in self.users[moment]}
            zones = {name for name, zone in self.nouns.zones.items() if zone.live and zone.holds == deck.kind}
            yield zones or users, self.aside(self.speaker.noun(deck.kind), [self.typical(cards)])

    def aside(self, subject: str, cards: Sequence[CardText]) -> Aside:
        say, faces, lines = self.say, self.wording.faces, []
        for card in cards:
            design, text = card.design, flattened(card.lines, self.speaker.space)
            shown = (name for name in design.fields if faces.shows(design, name) and faces.is_words(design, name))
            details = say("join.details").join(faces.caption(design, name) for name in shown)
            key = "guide.sample" if details else "guide.sample.plain"
            lines.append(Line(say(key, name=card.name, details=details, text=text)))
        return Aside(say("book.example", name=subject), tuple(lines), SAMPLE, is_story=True)

    def typical(self, cards: Sequence[CardText]) -> CardText:
        """One of the simpler ones, but not the barest. It is the same in every language, however it was typed."""

        def size(card: CardText) -> int:
            nodes = m.walk(self.wording.model.abilities[card.design])
            return sum(map(bool, card.design.fields.values())) + len(list(nodes))

        def is_an_offer(card: CardText) -> bool:
            """Its text means little until the choice that it adds to has been taught."""
            return any(isinstance(one, m.Offer) for one in self.wording.model.abilities[card.design])

        plain = [card for card in cards if not is_an_offer(card)] or cards
        return sorted(plain, key=size)[len(plain) // 4]
