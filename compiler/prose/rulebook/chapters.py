"""Puts the rulebook together. Its order follows from the rules, so no rule can be left out of it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from itertools import chain

from ....dsl.diagnostic import Diagnostic, closest
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model.analysis.flow_of_play import in_the_rules
from ...model.uses import named_in
from ..document import Aside, Block, Figure, Heading, Line, Listing, Paragraph, Rulebook
from ..outline.layout import Section
from ..plan.speech.mentions import YOU
from ..wording import Wording
from .card_guide import CardGuide
from .chapter_order import in_wished_order
from .components import Components, in_set_up
from .general_rules import APPENDIX, order_matters, reminders
from .purposes import purposes
from .sections import SectionWriter
from .story_names import with_story_names
from .winning import Endings, verdict
from .zones import with_zones

Narrator = Callable[[m.Example], tuple[Line, ...] | None]


def rulebook(wording: Wording, narrate: Narrator = lambda _: (), kept: Collection[str] = ()) -> Rulebook:
    """`narrate` tells a worked example from its run, or gives None for one that is to be left out.

    The chapters that are `kept` have their headings even with nothing under them.
    """
    with wording.speaker.using(topic=YOU):  # and not whoever a match's log last spoke of
        return _BookBuilder(wording, narrate, kept).book()


def book_of_rules(wording: Wording) -> Rulebook:
    """The book without its worked examples, and without the appendix, the card list and the advice that end it."""
    return _BookBuilder(wording, lambda _: (), ()).book(whole=False)


def one_section(wording: Wording, section: Section) -> list[Block]:
    """As the book has it, but for its worked examples and the declarations that wait for it."""
    return [*SectionWriter(wording, lambda _: ()).blocks([section])]


def card_list(wording: Wording) -> Rulebook:
    """All that there is to say of cards that have no game around them."""
    return Rulebook(wording.words.own["title"].text, "", tuple(Components(wording).card_list(whole=True)))


class _BookBuilder:
    def __init__(self, wording: Wording, narrate: Narrator, kept: Collection[str]) -> None:
        self.wording, self.narrate, self.kept = wording, narrate, kept
        self.model, self.nouns = wording.model, wording.model.nouns
        self.speaker, self.words, self.say = wording.speaker, wording.words, wording.words.say
        self.examples = [one for one in self.model.examples if one.name not in self.model.unchecked]
        self.outline, self.writer = wording.outline, SectionWriter(wording, self.examples_under)
        self.endings = Endings(wording)
        self.ending = self.endings.sentences()

    def book(self, *, whole: bool = True) -> Rulebook:
        own, nouns = self.words.own, self.nouns
        if not own["title"]:
            self.words.report.error("missing-key", self.words.span, name="title")
        components, playing = Components(self.wording), [*self.set_up()]
        playing += self.play(has_set_up=bool(playing))
        guide = CardGuide(self.wording)
        remarks = [*components.remarks(guide.sorts())]
        uses = () if guide.decks else purposes(self.wording)  # or else goods are mostly for what the cards say
        contents = chain(
            components.chapter([*uses, *self.writer.blocks(self.outline.layout.components)]), guide.section()
        )
        blocks = [
            *self.chapter("book.overview", self.free("story")),
            *self.chapter("book.winning", self.winning()),
            *self.chapter("book.components", contents, kept=bool(nouns.zones or remarks)),
            *playing,
            *self.chapter("book.scoring", self.writer.blocks(self.outline.layout.scoring)),
        ]
        blocks = [*with_zones(self.wording, blocks, remarks, guide.samples())]
        if whole:
            blocks += [*self.chapter(APPENDIX, self.appendix()), *components.card_list()]
        blocks = in_wished_order(blocks, self.words, self.model.flow.setup)
        advice = [*self.free("advice")]  # in any case, since its pins are checked as it is worded
        if whole and own["advice"]:
            blocks += [self.heading(1, "book.advice"), *advice]
        self.check_places()
        key = "book.players_exactly" if nouns.min_players == nouns.max_players else "book.players"
        players = self.say(key, low=nouns.min_players, high=nouns.max_players)
        if variants := self.words.variants:
            players = self.say("book.variants", players=players, variants=self.say("join.list").join(variants))
        return Rulebook(own["title"].text, players, tuple(blocks))

    def heading(self, level: int, key: str) -> Heading:
        return Heading(level, self.say(key), key)

    def chapter(self, key: str, contents: Iterator[Block], *, kept: bool = False) -> list[Block]:
        """With nothing to say, there is no heading either."""
        blocks = list(contents)
        heading = replace(self.heading(1, key), tells=self.outline.told_under(key))
        return [heading, *blocks] if blocks or kept or key in self.kept else []

    def free(self, key: str) -> Iterator[Block]:
        """One text, or several under names of their own, so that a variant can replace just one."""
        whole = self.words.own[key]
        for _, node in whole.items() or [("", whole)]:
            yield from self.wording.paragraphs(node.text, node.span)

    def winning(self) -> Iterator[Block]:
        """Scores that take a sentence each are explained here, and others in a chapter of their own after play."""
        space = self.speaker.space
        for name in (*self.outline.endings, *self.outline.tie_breaks):
            self.writer.name(name)  # the log still needs it
        if self.ending:
            yield Paragraph(space.join(self.ending), "generated" if self.outline.endings else "summary")
        yield Paragraph(space.join(verdict(self.wording)), "generated" if self.outline.tie_breaks else "declared")
        yield from self.writer.blocks(self.outline.layout.winning)

    def examples_under(self, name: str) -> Iterator[Block]:
        for example in self.examples:
            if self.words.get(example.name, "under") == name and (told := self.narrate(example)) is not None:
                situation = [Line(with_story_names(self.wording, one.text)) for one in self.wording.note(example.name)]
                called = with_story_names(self.wording, self.words.need(example.name, example.span))
                title = self.say("book.example", name=called)
                yield Aside(title, (*situation, *told), example.name, is_story=True)

    def set_up(self) -> Iterator[Block]:
        setup, starting = self.model.flow.setup, list(Components(self.wording).starting_cards())
        if setup or starting:
            yield Heading(1, self.say("book.setup"), setup or "book.setup", self.outline.told_under(setup))
            if self.leaves_first_player_open():
                yield Paragraph(self.say("book.first_player"))
            yield from starting
        if setup:
            yield from self.writer.blocks(self.outline.layout.set_up)
            if tiling := self.nouns.tiling:
                tiles = self.say("tiles", noun=self.speaker.noun(tiling.tile))
                yield Figure("layout", self.say("book.layout.square" if tiling.square else "book.layout", tiles=tiles))

    def leaves_first_player_open(self) -> bool:
        """Whether it matters who starts, and set-up does not say who does."""
        flow, definitions = self.model.flow, self.model.definitions
        played = tuple(one for one in definitions.values() if one.source == "rules")
        matters = bool(flow.turn) or not flow.round or p.FIRST_PLAYER.name in named_in(played)
        matters = matters or any(order_matters(self.model, node) for node in m.walk(played))
        steps = in_set_up(self.model)
        is_set = any(isinstance(step, m.Assign) and step.target.signature is p.FIRST_PLAYER for step in steps)
        return matters and not is_set and self.nouns.max_players > 1 and not self.nouns.referee

    def play(self, *, has_set_up: bool) -> Iterator[Block]:
        flow = self.model.flow
        yield self.heading(1, "book.play")
        alternate = self.nouns.max_players == 2 == self.nouns.min_players and not self.wording.has_rounds
        order = "book.rounds" if flow.round else "book.alternate" if alternate else "book.turns"
        keys = ["book.turns.alone" if order == "book.turns" and self.nouns.max_players == 1 else order]
        if order == "book.turns" and p.REVERSE_ORDER in in_the_rules(self.model):
            keys = ["book.turns.reversing", *(["book.turns.reversing_round"] if self.wording.has_rounds else [])]
        if not has_set_up and self.leaves_first_player_open():
            keys.insert(0, "book.first_player")
        # That rounds follow one another goes without saying, once the opening has numbered the last.
        if order == "book.rounds" and self.endings.last_rounds and not self.words.own["words"][order]:
            keys.remove(order)
        if keys:
            text = self.speaker.space.join(self.say(key, round=self.say("round.name")) for key in keys)
            yield Paragraph(text, "declared" if flow.round else "generated")
        if flow.turn in self.outline.chapter_of:
            name = self.speaker.section(flow.turn, self.words.need(flow.turn))
            yield Paragraph(self.say("book.turn_is", name=name))
        if self.nouns.referee:
            yield Paragraph(self.say("book.referee", referee=self.say("referee")))
        if self.nouns.ranges[k.CHARACTER]:
            yield Paragraph(self.say("book.characters"))
        yield from self.writer.blocks(self.outline.layout.play)

    def appendix(self) -> Iterator[Block]:
        if lines := reminders(self.wording):
            yield Listing(tuple(Line(self.speaker.finished(line)) for line in lines))

    def check_places(self) -> None:
        """Reports each `under` that names no entry. For an example that is only a warning, and it is left out."""
        examples = [one.name for one in self.examples]
        printable = {*self.wording.named, *(rule.name for rule in self.model.rules)}
        for name in (*examples, *(one.name for one in self.model.rules), *self.model.definitions):
            under = self.words.node(name, "under")
            if under.text and under.text not in printable:
                facts = {"name": under.text, "known": ", ".join(sorted(printable))}
                severity, meant = "warning" if name in examples else "error", closest(under.text, printable)
                self.words.report.add(Diagnostic(severity, "unknown-choice", under.span, facts, meant))
        for name in {self.model.flow.setup, *self.outline.overviews}:
            if (wish := self.words.own["words"][name]["section"]).flag is False:
                self.words.report.error("section-needed", wish.span, name=name)
