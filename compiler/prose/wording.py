"""A game in one language: each card's text and each rule's entry, generated or pinned."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from ...dsl.diagnostic import Report, Subject, closest
from ...dsl.frozen import frozen_value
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
from .english.abilities import English
from .japanese.abilities import Japanese
from .outline.contents import Outline
from .outline.entries import Entries
from .outline.layout import CHAPTER
from .plan.composer import Composer
from .plan.definitions import EntryWriter, Manner
from .plan.inlining import HEADED_PARTS, Inliner, is_empty
from .plan.speaker import Speaker
from .stamps import Stamped, as_typed
from .words.checks import check_amounts, check_slots, check_use, declared_names, variables_in
from .words.lexicon import SLOT, Lexicon, fill
from .words.unused_parts import check_parts

SPEAKERS: dict[str, type[Speaker[Any]]] = {"ja": Japanese, "en": English}
Pinnable = Design | m.Definition | m.Rule
Names = frozenset[str]


@frozen_value
class CardText:
    design: Design
    name: str
    lines: tuple[Line, ...]
    flavour: str
    pinned: bool
    stamped: bool = False  # as unfinished. Its first line is then the stamp, for where a card is only text


class Wording:
    def __init__(self, model: m.Model, language: str, words: Words, report: Report, stamp: str = "") -> None:
        """An invalid card or rule is given as it was typed.

        With a `stamp`, so is one that lacks a word or has a stale pin, and one that is only text is stamped too.
        """
        self.model, self.language, self.report, self.stamp = model, language, report, stamp
        self.stamped: dict[str, None] = {}  # the definitions and rules, in the rulebook's order
        self.stamped_texts: list[Span] = []  # the free ones
        self.words = self.lexicon(words)
        titled = (*model.strategies, *(one for one in variables_in(model) if one.named))
        self.words.set_apart(declared_names(model), {one.name for one in titled})
        self.words.borrowed = {name: one.resource for name, one in model.nouns.states.items() if one.resource}
        self.speaker = SPEAKERS[language](model, self.words)
        self.composer, self.faces = Composer(self.speaker), self.card_fields()
        self.inliner = Inliner(model, self.words, report)
        self.named = {name for name in self.inliner.users if name not in self.inliner.inlined}  # have entries
        # A turn that is mostly a list of other actions is divided into them.
        turn = model.definitions.get(model.flow.turn)
        calls = [step.call.signature for step in (turn.steps if turn else ()) if isinstance(step, m.Do)]
        if turn and turn.invalid:
            mentioned = (model.definitions.get(one.name) for one in turn.invalid.mentions if one.is_step)
            calls = [one.signature for one in mentioned if one and one.signature.role == "action"]
        steps = [call.name for call in calls if call.name in self.named and not call.parameters]
        self.phases = steps if len(steps) > 1 else []
        self.check_phrases()
        self.check_use()
        self.cards = tuple(self.card(design) for design in self.designs())

    def designs(self) -> Sequence[Design]:
        """Those to word."""
        return self.model.nouns.designs

    def lexicon(self, words: Words) -> Lexicon:
        return Lexicon(self.language, words, self.report, self.stamp)

    def card_fields(self) -> CardFields:
        return CardFields(self.speaker)

    def check_phrases(self) -> None:
        check_slots(self.model, self.words)
        check_amounts(self.model, self.words)
        check_parts(self.model, self.words)

    def check_use(self) -> None:
        check_use(self.model, self.words, self.inliner.users)
        self.inliner.check_names()

    @cached_property
    def mere_calls(self) -> set[str]:
        """The empty actions that set nothing off, and of which the words have nothing more to say."""
        model, entries = self.model, self.words.own["words"]
        rules = q.all_rules(model)
        explained = {*named_in(rules, m.Pattern), *named_in(rules, m.Mention), *q.actions_as_values(model)}
        explained |= {entry["under"].text for _, entry in entries.items()}
        empty = (name for name in self.named - explained if is_empty(model.definitions[name]))
        return {name for name in empty if not any(entries[name][part] for part in HEADED_PARTS)}

    @cached_property
    def outline(self) -> Outline:
        told = {name for name in self.named - self.mere_calls if not self.explains_itself(name)}
        return Outline(Entries(self.inliner, self.words, told), self.phases)

    def explains_itself(self, name: str) -> bool:
        """Whether it is a flag's own name as an adjective. "An awake guard is one who is awake" says nothing."""
        match self.model.definitions[name]:
            case m.Definition(variables=(thing,), formula=m.Call() as flag) if flag.signature.origin == "state":
                holders = (flag.subject, *flag.arguments) if flag.signature.personal else flag.arguments
                word, own = self.words.get(name, "adjective").removesuffix("の"), self.words.own["words"]
                is_bare = not any(own[name][part] for part in (*HEADED_PARTS, "holds"))
                is_bare &= all(entry["under"].text != name for _, entry in own.items())
                is_same = bool(word) and word == self.words.get(flag.signature.name)
                return (
                    is_bare
                    and is_same
                    and holders == (m.Ref(thing),)
                    and self.model.flow not in self.inliner.users[name]
                )
            case _:
                return False

    @cached_property
    def _inliner_for_pins(self) -> Inliner:
        # In rules of version 1, a built-in entry that was spelt like a definition counted as its words.
        words = self.words.undivided() if self.model.as_stored else self.words
        return Inliner(self.model.as_stored or self.model, words, Report(), for_pins=True)

    @cached_property
    def has_rounds(self) -> bool:
        """Whether a player has any need to know of rounds. What is only words so far may speak of them."""
        model, rules = self.model, q.all_rules(self.model)
        return bool(
            model.flow.round
            or {p.ROUND_NUMBER.name, p.END_ROUND.name}.intersection(named_in(rules))
            or any(isinstance(node, m.Limit) and node.period == "round" for node in m.walk(rules))
            or any(isinstance(one, m.Period) and (one.unit == "round" or one.or_round) for one in m.walk(rules))
            or any(one.unwritten for one in (*model.rules, *model.definitions.values()))
            or any(design.text for design in model.nouns.designs)
        )

    def free_text(self, text: str, span: Span) -> str:
        """Story, notes and pinned wording may quote a setting, as {name}. One that cannot is stamped."""
        losses = self.report.losses
        filled = self.with_settings(text, span)
        if self.report.losses == losses:
            return filled
        self.stamped_texts.append(span)
        return self.stamp + filled

    def with_settings(self, text: str, span: Span) -> str:
        settings = self.model.nouns.settings
        for name in SLOT.findall(text):
            if name not in settings and "settings" in self.model.invalid_keys:
                self.report.lose()
            elif name not in settings:
                self.report.error("unknown-slot", span, closest(name, settings), name=name, known=", ".join(settings))
        shown = {name: self.words.need("yes" if on else "no") for name, on in settings.items() if isinstance(on, bool)}
        return fill(text.strip(), {**settings, **shown})

    def pinned(self, name: str, text: str, pin: str, part: Pinnable, span: Span) -> str:
        """A hand-written wording, which holds only as long as the rule is the one that it was written for."""
        expected = self.pin_for(self.as_stored(part), text)
        if pin != expected:
            self.report.error("stale-pin" if pin else "missing-pin", span, name=name, pin=expected)
        return self.free_text(text, span)

    def as_stored(self, part: Pinnable) -> object:
        """The card's effect or the rule that a pin is made for: as it was before any migration."""
        model = self.model.as_stored or self.model
        if isinstance(part, Design):
            parts = {design.id: effect for design, effect in model.abilities.items()}
        else:
            parts = {**{rule.name: rule for rule in model.rules}, **model.definitions}
        return self._inliner_for_pins.spelt_out(parts[q.id_of(part)])

    def pin_for(self, rule: object, text: str) -> str:
        # What can be paid depends on a resource's floor, which is declared elsewhere.
        traded = sorted({name for node in m.walk(rule) if isinstance(node, m.Goods) for name, _ in node.items})
        floors = tuple(self.model.nouns.resources[name].floor for name in traded)
        return fingerprint((rule, floors), SLOT.findall(text))

    def card(self, design: Design) -> CardText:
        effect = self.model.abilities[design]
        invalid = self.is_invalid(effect)
        name = design.names.get(self.language) or self.words.get(design.id) or self.words.own_word(design.id)
        losses = self.report.losses
        with self.report.inside(design.subject):
            card = self.checked_only(design) if invalid else self.worded_card(design)
        if card and not self.stamp:
            return card
        # A name that is missing is one loss, and leaves the text as it should be.
        if card and self.report.losses - losses != (0 if name else 1):
            card = None
        if card and name and design not in self.model.invalid_rows and (effect or not design.text):
            return card
        return self.stamped_card(design, name, card)

    def effect(self, abilities: tuple[m.Ability, ...]) -> tuple[Line, ...]:
        """As a card prints it."""
        with self.speaker.using(polite=False):
            return self.composer.abilities(self.inliner.spelt_out(abilities))

    def worded_card(self, design: Design) -> CardText:
        language, abilities = self.language, self.model.abilities[design]
        lines = self.effect(abilities)
        if text := design.text.get(language, ""):
            pin = design.pins.get(language, "")
            text = self.pinned(design.id, text, pin, design, design.span) if abilities else text
            lines = tuple(map(Line, lines_in(formatted(text))))
        elif design.text and not abilities:
            self.words.need(design.id, design.span, "text")
        name = self.speaker.design_name(design)
        return CardText(design, name, lines, formatted(design.flavour.get(language, "")), bool(text and abilities))

    def checked_only(self, design: Design) -> None:
        """Finds the missing words of an invalid card's name and sound lines, so that one run shows those too."""
        self.speaker.design_name(design)
        effect = self.model.abilities[design]
        if (invalid := q.invalid_in(effect)) and not self.inliner.spells_a_fault(effect):
            abilities = tuple(one for one in invalid.checked if isinstance(one, m.Ability))
            with self.speaker.using(polite=False):
                self.composer.abilities(self.inliner.spelt_out(abilities))

    def stamped_card(self, design: Design, name: str, worded: CardText | None) -> CardText:
        """One whose effect could be worded keeps that text."""
        if worded:
            lines = worded.lines
        else:
            any_text = "" if design.typed_effect else next(iter(design.text.values()), "")
            own = self.own_lines(design.text.get(self.language) or any_text, design.span)
            lines = (*own, *self.source_lines(design.typed_effect, self.model.abilities[design]))
        if row := self.model.invalid_rows.get(design):
            lines += as_typed(row.typed)
        self.words.missing.pop(design.id, None)  # since the card is listed itself
        name = name or next(iter(design.names.values()), design.id)
        flavour = formatted(design.flavour.get(self.language, ""))
        return CardText(design, formatted(name), (Line(self.stamp.strip()), *lines), flavour, False, stamped=True)

    def is_invalid(self, part: m.Definition | m.Rule | tuple[m.Ability, ...]) -> bool:
        return bool(q.invalid_in(part)) or self.inliner.spells_a_fault(part)

    def own_lines(self, text: str, span: Span) -> tuple[Line, ...]:
        return tuple(Line(line) for line in lines_in(formatted(self.with_settings(text, span))) if line)

    def source_lines(self, typed: str, part: object, spelt: Names = frozenset()) -> tuple[Line, ...]:
        """With the definitions that would be spelt out in it, since they have no entries of their own."""
        texts = (typed, *map(self.typed, self.inliner.also(spelt).spelt_into(part)))
        return tuple(line for text in texts for line in as_typed(text))

    def typed(self, written: m.Definition | m.Rule) -> str:
        if invalid := q.invalid_in(written):
            return invalid.typed
        head = written if isinstance(written, m.Rule) else written.signature
        return "".join(one.text for one in self.model.passages.get(head.name, ()) if one.holds(head.span))

    def entry(
        self, written: m.Definition | m.Rule, spelt: Names = frozenset(), manner: Manner = "headed"
    ) -> list[Block]:
        """What the rulebook says of one definition or rule, without its heading. The outline says what is `spelt`."""
        name, losses = q.id_of(written), self.report.losses
        if not self.is_invalid(written) and not (written.unwritten and self.stamp):
            blocks = self.worded_entry(written, spelt, manner)
            if self.report.losses == losses or not self.stamp:
                return blocks
        self.stamped[name] = None
        text = self.words.node(name, "text")
        source = () if written.unwritten else self.source_lines(self.typed(written), written, spelt)
        return [Stamped("", (*self.own_lines(text.text, text.span), *source))]

    def worded_entry(self, written: m.Definition | m.Rule, spelt: Names, manner: Manner) -> list[Block]:
        name = q.id_of(written)
        span = written.span if isinstance(written, m.Rule) else written.signature.span
        role = "rule" if isinstance(written, m.Rule) else written.signature.role
        rule = self.inliner.also(() if self.words.get(name, "text") else spelt).spelt_out(written)
        with self.report.inside(Subject(role, name)), self.speaker.using(polite=True):
            if written.unwritten:
                return [*self.paragraphs(self.words.need(name, span, "text"), span)]
            if isinstance(rule, m.Rule):
                lines = self.composer.abilities(rule.abilities)
                lines = lines if len(lines) == 1 else [Line("", lines)]
            else:
                lines = EntryWriter(self.composer).entry(rule, manner)
            if text := self.words.node(name, "text"):
                own = self.pinned(name, text.text, self.words.get(name, "pin"), written, text.key_span)
                return [Paragraph(line, "pinned") for line in own.splitlines() if line]
            for part in (written, *(self.model.definitions[one] for one in sorted(spelt))):
                self.check_note(part)
        blocks: list[Block] = []
        for line in lines:
            blocks += [Paragraph(line.text)] if line.text else []
            blocks += [Listing(line.children, line.ordered)] if line.children else []
            blocks += [line.table] if line.table else []
        return blocks

    def section_with(self, name: str) -> str:
        """Refers the reader to the section that tells a definition or rule."""
        key = next((section.key for section in self.outline.homes(name)), name)
        title = key.removeprefix(CHAPTER) if key.startswith(CHAPTER) else self.words.get(key) or key
        return self.speaker.section(key, title)

    def check_note(self, written: m.Definition | m.Rule) -> None:
        """A note stands beside the generated text and not in its place, so a stale one is only a warning."""
        name = q.id_of(written)
        note, pin = self.words.node(name, "note"), self.words.get(name, "pin")
        if note and pin and pin != (expected := self.pin_for(self.as_stored(written), note.text)):
            self.report.warning("stale-note", note.key_span, name=name, pin=expected)

    def paragraphs(self, text: str, span: Span) -> list[Paragraph]:
        return [Paragraph(line, "free") for line in self.free_text(text, span).splitlines() if line]

    def note(self, key: str, part: str = "note") -> list[Paragraph]:
        node = self.words.node(key, part)
        return self.paragraphs(node.text, node.span)
