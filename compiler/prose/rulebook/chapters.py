"""Puts the rulebook together. Its order follows from the rules, so no rule can be left out of it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator

from ....dsl.diagnostic import Diagnostic, closest
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...model.analysis.flow_of_play import in_the_rules
from ..document import Aside, Block, Figure, Heading, Line, Listing, Paragraph, Rulebook
from ..wording import Wording
from .components import Components
from .general_rules import APPENDIX, reminders
from .winning import Endings, verdict
from .zones import with_zones

Narrator = Callable[[m.Example], tuple[Line, ...] | None]


def rulebook(wording: Wording, narrate: Narrator = lambda _: (), kept: Collection[str] = ()) -> Rulebook:
    """`narrate` tells a worked example from its run, or gives None for one that is to be left out.

    The chapters that are `kept` have their headings even with nothing under them.
    """
    return _BookBuilder(wording, narrate, kept).book()


def card_list(wording: Wording) -> Rulebook:
    """All that there is to say of cards that have no game around them."""
    return Rulebook(wording.words.own["title"].text, "", tuple(Components(wording).card_list(whole=True)))


class _BookBuilder:
    def __init__(self, wording: Wording, narrate: Narrator, kept: Collection[str]) -> None:
        self.wording, self.narrate, self.kept = wording, narrate, kept
        self.model, self.nouns = wording.model, wording.model.nouns
        self.speaker, self.words, self.say = wording.speaker, wording.words, wording.words.say
        self.unprinted, self.phases = wording.named - wording.mere_calls, wording.phases
        choices = (node for node in m.walk(tuple(self.model.definitions.values())) if isinstance(node, m.ChooseOne))
        firsts = (option[0] for choice in choices for option in choice.options if option)
        self.alternatives = {step.call.signature.name for step in firsts if isinstance(step, m.Do)}
        self.alternatives |= q.actions_as_values(self.model)
        self.examples = [one for one in self.model.examples if one.name not in self.model.unchecked]
        self.printed_rules: set[str] = set()
        self.placed: list[str] = []  # definitions that wait for the entry that the words put them under
        self.chapters: dict[str, list[str]] = {}  # the entries that the words gather under each title
        self.printable = {*wording.named, *(rule.name for rule in self.model.rules)}

    def book(self) -> Rulebook:
        own, nouns, flow = self.words.own, self.nouns, self.model.flow
        if not own["title"]:
            self.words.report.error("missing-key", self.words.span, name="title")
        # These have headings of their own, wherever else they are named first.
        self.unprinted -= {flow.setup, flow.round, flow.turn, *self.phases}
        waiting = (name for name in self.model.definitions if name in self.unprinted)
        self.placed = [name for name in waiting if self.words.get(name, "under")]
        self.unprinted -= set(self.placed)
        for name, entry in own["words"].items():
            if entry["chapter"].text and name in self.printable - {flow.setup}:
                self.chapters.setdefault(entry["chapter"].text, []).append(name)
                self.placed = [other for other in self.placed if other != name]
                self.unprinted.discard(name)
        components = Components(self.wording)
        # The scores are explained with winning, but a term that play uses too is explained where play first needs it.
        scores = self.unprinted & {call.signature.name for call in flow.rankings}
        self.unprinted -= scores
        playing = [*self.set_up(), *self.play()]
        self.unprinted |= scores
        blocks = [
            *self.chapter("book.overview", self.free("story")),
            *self.chapter("book.winning", self.winning()),
            *self.chapter("book.components", components.chapter(), kept=bool(nouns.zones)),
            *playing,
            *self.chapter("book.scoring", self.explained([call.signature.name for call in flow.rankings])),
            *self.chapter("book.general", self.general()),
        ]
        blocks = [*with_zones(self.wording, blocks), *self.chapter(APPENDIX, self.appendix()), *components.card_list()]
        if own["advice"]:
            blocks += [self.heading(1, "book.advice"), *self.free("advice")]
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
        return [self.heading(1, key), *blocks] if blocks or kept or key in self.kept else []

    def free(self, key: str) -> Iterator[Block]:
        """One text, or several under names of their own, so that a variant can replace just one."""
        whole = self.words.own[key]
        for _, node in whole.items() or [("", whole)]:
            yield from self.wording.paragraphs(node.text, node.span)

    def winning(self) -> Iterator[Block]:
        """Scores that take a sentence each are explained here, and others in a chapter of their own after play."""
        space, meanings = self.speaker.space, []
        if endings := Endings(self.wording).sentences():
            yield Paragraph(space.join(endings), "summary")
        yield Paragraph(space.join(verdict(self.wording)), "declared")
        gathered = {entry["under"].text for _, entry in self.words.own["words"].items()}
        scores = dict.fromkeys(call.signature.name for call in self.model.flow.rankings)
        scores = [name for name in scores if name in self.unprinted]
        for name in scores:
            match [*self.wording.entry(self.model.definitions[name]), *self.wording.note(name)]:
                case [Paragraph(origin="generated") as meaning] if self.unprinted.isdisjoint(self.uses(name)):
                    meanings.append(meaning.text)
                case _:
                    return
        if meanings and gathered.isdisjoint(scores):
            self.unprinted -= set(scores)
            yield Paragraph(space.join(meanings))

    def uses(self, name: str) -> list[str]:
        """The definitions with entries of their own that an entry speaks of."""
        if name not in self.model.definitions:
            return []
        found = []
        for used in self.wording.inliner.named_in_text((self.model.definitions[name], *self.rules_under(name))):
            values = q.actions_as_values(self.model) if used == p.PERFORM.name else ()
            found += [used, *(action for action in self.model.definitions if action in values)]
        return [used for used in dict.fromkeys(found) if used in self.model.definitions]

    def entry(self, name: str, level: int) -> Iterator[Block]:
        rule = self.model.definitions.get(name) or next(rule for rule in self.model.rules if rule.name == name)
        if level:
            span = rule.span if isinstance(rule, m.Rule) else rule.signature.span
            yield Heading(level, self.speaker.finished(self.words.need(name, span)), name)
        # What is said about setting up has to be read before any of it is done.
        parts = [self.wording.entry(rule), self.wording.note(name)]
        for part in reversed(parts) if name == self.model.flow.setup else parts:
            yield from part
        for example in self.examples:
            if self.words.get(example.name, "under") == name and (told := self.narrate(example)) is not None:
                situation = [Line(paragraph.text) for paragraph in self.wording.note(example.name)]
                title = self.say("book.example", name=self.words.need(example.name, example.span))
                yield Aside(title, (*situation, *told), example.name, is_story=True)
        for placed in self.rules_under(name):
            self.printed_rules.add(placed.name)
            yield from self.entry(placed.name, 3)
        yield from self.explained(self.released([one for one in self.placed if self.words.get(one, "under") == name]))

    def released(self, names: list[str]) -> list[str]:
        self.placed = [name for name in self.placed if name not in names]
        self.unprinted |= set(names)
        return names

    def rules_under(self, name: str) -> list[m.Rule]:
        placed = (rule for rule in self.model.rules if self.words.get(rule.name, "under") == name)
        return [rule for rule in placed if not self.has_chapter(rule.name)] if name in self.model.definitions else []

    def explained(self, names: list[str]) -> Iterator[Block]:
        """Whatever of these has no entry yet, each followed by what it speaks of. Alternatives stay side by side."""
        beside = [name for name in dict.fromkeys(names) if name in self.unprinted and name in self.alternatives]
        self.unprinted -= set(beside)
        for name in beside:
            yield from self.entry(name, 3)
        for name in names:
            if name in self.unprinted:
                self.unprinted.remove(name)
                yield from self.entry(name, 3)
                yield from self.explained(self.uses(name))
        if beside:
            yield from self.explained([used for name in beside for used in self.uses(name)])

    def section(self, name: str, level: int) -> Iterator[Block]:
        yield from self.entry(name, level)
        yield from self.explained(self.uses(name))

    def set_up(self) -> Iterator[Block]:
        setup, starting = self.model.flow.setup, list(Components(self.wording).starting_cards())
        if setup or starting:
            yield Heading(1, self.say("book.setup"), setup or "book.setup")
            yield from starting
        if setup:
            yield from self.section(setup, 0)
            if tiling := self.nouns.tiling:
                tiles = self.say("tiles", noun=self.speaker.noun(tiling.tile))
                yield Figure("layout", self.say("book.layout.square" if tiling.square else "book.layout", tiles=tiles))

    def play(self) -> Iterator[Block]:
        flow = self.model.flow
        yield self.heading(1, "book.play")
        alternate = self.nouns.max_players == 2 == self.nouns.min_players and not self.wording.has_rounds
        order = "book.rounds" if flow.round else "book.alternate" if alternate else "book.turns"
        keys = ["book.turns.alone" if order == "book.turns" and self.nouns.max_players == 1 else order]
        if order == "book.turns" and p.REVERSE_ORDER in in_the_rules(self.model):
            keys = ["book.turns.reversing", *(["book.turns.reversing_round"] if self.wording.has_rounds else [])]
        yield Paragraph(self.speaker.space.join(self.say(key, round=self.say("round.name")) for key in keys))
        if self.has_chapter(flow.turn):
            name = self.speaker.section(flow.turn, self.words.need(flow.turn))
            yield Paragraph(self.say("book.turn_is", name=name))
        if self.nouns.referee:
            yield Paragraph(self.say("book.referee", referee=self.say("referee")))
        if self.nouns.ranges[k.CHARACTER]:
            yield Paragraph(self.say("book.characters"))
        for name in dict.fromkeys(filter(None, (flow.round, flow.turn, *self.phases))):
            if name in self.model.definitions and not self.has_chapter(name):
                yield from self.section(name, 2)
        for title, names in self.chapters.items():
            yield Heading(2, title)
            for name in names:
                self.printed_rules.add(name)
                yield from self.section(name, 3)

    def has_chapter(self, name: str) -> bool:
        return any(name in names for names in self.chapters.values())

    def general(self) -> Iterator[Block]:
        for rule in self.model.rules:
            if rule.name not in self.printed_rules:
                yield from self.entry(rule.name, 3)
            yield from self.explained(self.wording.inliner.named_in_text(rule))
        yield from self.explained([standard.name for standard in self.model.standards])
        yield from self.explained([name for name in self.model.definitions if name in self.unprinted])
        yield from self.explained(self.released(self.placed))
        if self.model.flow.chosen_order:
            yield Paragraph(self.say("book.chosen_order"))

    def appendix(self) -> Iterator[Block]:
        if lines := reminders(self.wording):
            yield Listing(tuple(Line(self.speaker.finished(line)) for line in lines))

    def check_places(self) -> None:
        """Reports each `under` that names no entry. For an example that is only a warning, and it is left out."""
        examples = [one.name for one in self.examples]
        for name in (*examples, *(one.name for one in self.model.rules), *self.model.definitions):
            under = self.words.node(name, "under")
            if under.text and under.text not in self.printable:
                facts = {"name": under.text, "known": ", ".join(sorted(self.printable))}
                severity, meant = "warning" if name in examples else "error", closest(under.text, self.printable)
                self.words.report.add(Diagnostic(severity, "unknown-choice", under.span, facts, meant))
