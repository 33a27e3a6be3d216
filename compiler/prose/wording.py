"""A game in one language: each card's text and each rule's entry, generated or pinned."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ...dsl.diagnostic import Report, Subject, closest
from ...dsl.project.sources import Words
from ...dsl.source import Span
from ...dsl.text_markup import formatted, lines_in
from ..model import nodes as m
from ..model import primitives as p
from ..model import queries as q
from ..model.fingerprint import fingerprint
from ..model.nouns import Design
from ..model.uses import named_in
from .card_fields import CardFields
from .document import Block, Line, Listing, Paragraph
from .english.clauses import English
from .japanese.clauses import Japanese
from .plan.composer import Composer
from .plan.definitions import EntryWriter
from .plan.inlining import Inliner
from .plan.speaker import Speaker
from .words.checks import check_amounts, check_slots, check_use
from .words.lexicon import SLOT, Lexicon, fill

SPEAKERS: dict[str, type[Speaker[Any]]] = {"ja": Japanese, "en": English}


@dataclass(frozen=True)
class CardText:
    design: Design
    name: str
    lines: tuple[Line, ...]
    flavour: str
    pinned: bool


class Wording:
    def __init__(self, model: m.Model, language: str, words: Words, report: Report, *, whole: bool = True) -> None:
        """Without `whole`, the checker left faulty parts out of the model, so what they used may seem unused."""
        self.model, self.language, self.report = model, language, report
        self.words = self.lexicon(words)
        self.speaker = SPEAKERS[language](model, self.words)
        self.composer, self.faces = Composer(self.speaker), self.card_fields()
        self.inliner = Inliner(model, self.words, report)
        self.named = {name for name in self.inliner.users if name not in self.inliner.inlined}  # have entries
        self.whole = whole
        # A turn that is mostly a list of other actions is divided into them.
        turn = model.definitions.get(model.flow.turn)
        calls = [step.call.signature for step in (turn.steps if turn else ()) if isinstance(step, m.Do)]
        steps = [call.name for call in calls if call.name in self.named and not call.parameters]
        self.phases = steps if len(steps) > 1 else []
        self.check_phrases()
        if whole:
            self.check_use()
        self.cards = tuple(self.card(design) for design in self.designs())

    def designs(self) -> Sequence[Design]:
        """Those to word."""
        return self.model.nouns.designs

    def lexicon(self, words: Words) -> Lexicon:
        return Lexicon(self.language, words, self.report)

    def card_fields(self) -> CardFields:
        return CardFields(self.speaker)

    def check_phrases(self) -> None:
        check_slots(self.model, self.words)
        check_amounts(self.model, self.words)

    def check_use(self) -> None:
        check_use(self.model, self.words, self.inliner.users)

    @cached_property
    def has_rounds(self) -> bool:
        """Whether a player has any need to know of rounds. What is only words so far may speak of them."""
        model, rules = self.model, q.all_rules(self.model)
        return bool(
            model.flow.round
            or p.ROUND_NUMBER.name in named_in(rules)
            or any(isinstance(node, m.Limit) and node.period == "round" for node in m.walk(rules))
            or any(one.unwritten for one in (*model.rules, *model.definitions.values()))
            or any(design.text for design in model.nouns.designs)
        )

    def free_text(self, text: str, span: Span) -> str:
        """Story, notes and pinned wording may quote a setting, as {name}."""
        settings = self.model.nouns.settings
        for name in SLOT.findall(text):
            if name not in settings:
                self.report.error("unknown-slot", span, closest(name, settings), name=name, known=", ".join(settings))
        shown = {name: self.words.need("yes" if on else "no") for name, on in settings.items() if isinstance(on, bool)}
        return fill(text.strip(), {**settings, **shown})

    def pinned(self, name: str, text: str, pin: str, rule: object, span: Span) -> str:
        """A hand-written wording, which holds only as long as the rule is the one that it was written for."""
        expected = self.pin_for(rule, text)
        if pin != expected and self.whole:
            self.report.error("stale-pin" if pin else "missing-pin", span, name=name, pin=expected)
        return self.free_text(text, span)

    def pin_for(self, rule: object, text: str) -> str:
        # What can be paid depends on a resource's floor, which is declared elsewhere.
        traded = sorted({name for node in m.walk(rule) if isinstance(node, m.Goods) for name, _ in node.items})
        floors = tuple(self.model.nouns.resources[name].floor for name in traded)
        return fingerprint((rule, floors), SLOT.findall(text))

    def card(self, design: Design) -> CardText:
        language = self.language
        with self.report.inside(design.subject):
            abilities = self.inliner.spelt_out(self.model.abilities[design])
            actions = set(named_in(abilities, m.During | m.Offer))
            with self.speaker.using(polite=False):
                # An action with a fault is not in the model, and a card that names it cannot be worded yet.
                lines = self.composer.abilities(abilities) if actions <= self.model.definitions.keys() else ()
            if text := design.text.get(language, ""):
                pin = design.pins.get(language, "")
                text = self.pinned(design.id, text, pin, abilities, design.span) if abilities else text
                lines = tuple(map(Line, lines_in(formatted(text))))
            elif design.text and not abilities:
                self.words.need(design.id, design.span, "text")
            name = self.speaker.design_name(design)
            return CardText(design, name, lines, formatted(design.flavour.get(language, "")), bool(text and abilities))

    def entry(self, written: m.Definition | m.Rule) -> list[Block]:
        """What the rulebook says of one definition or rule, without its heading."""
        name = written.name if isinstance(written, m.Rule) else written.signature.name
        span = written.span if isinstance(written, m.Rule) else written.signature.span
        role = "rule" if isinstance(written, m.Rule) else written.signature.role
        rule = self.inliner.spelt_out(written)
        with self.report.inside(Subject(role, name)), self.speaker.using(polite=True):
            if written.unwritten:
                return self.paragraphs(self.words.need(name, span, "text"), span)
            if isinstance(rule, m.Rule):
                lines = self.composer.abilities(rule.abilities)
                lines = lines if len(lines) == 1 else [Line("", lines)]
            else:
                lines = EntryWriter(self.composer).entry(rule)
            if text := self.words.node(name, "text"):
                own = self.pinned(name, text.text, self.words.get(name, "pin"), rule, text.key_span)
                return [Paragraph(line, "pinned") for line in own.splitlines() if line]
            # A note stands beside the generated text and not in its place, so a stale one is only a warning.
            note, pin = self.words.node(name, "note"), self.words.get(name, "pin")
            if note and pin and self.whole and pin != (expected := self.pin_for(rule, note.text)):
                self.report.warning("stale-note", note.key_span, name=name, pin=expected)
        blocks: list[Block] = []
        for line in lines:
            blocks += [Paragraph(line.text)] if line.text else []
            blocks += [Listing(line.children, line.ordered)] if line.children else []
        return blocks

    def paragraphs(self, text: str, span: Span) -> list[Block]:
        return [Paragraph(line, "free") for line in self.free_text(text, span).splitlines() if line]

    def note(self, key: str) -> list[Block]:
        node = self.words.node(key, "note")
        return self.paragraphs(node.text, node.span)
