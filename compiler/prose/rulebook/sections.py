"""Writes the sections of the outline: each entry, with the terms that it is the first to need explained on the spot."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from ...model import kinds as k
from ...model import nodes as m
from ..document import Block, Heading, Line, Listing, Paragraph
from ..outline.glossing import glosses_in
from ..outline.layout import COMPONENTS, Section
from ..outline.standing_rules import holds_everywhere, overriding_token
from ..phrases import (
    Defined,
    Said,
    defined,
    defining,
    divided,
    has_shape,
    marks_in,
    separated,
    text_of,
    with_first_word,
    without_end,
)
from ..plan.definitions import Manner
from ..plan.speech.glosses import Gloss
from ..plan.step_forms import is_simple, is_yours
from ..wording import Wording
from .lines import NO_LIST, Place, as_blocks, as_lines, as_list, changed, is_bulleted, line_at, lines_in, padded

MAX_ASIDE = 5  # lines, as the outline reckons them, of explanation that may interrupt a list of steps
MAX_ENDING = 3  # characters in which the forms of one verb differ
MAX_REQUEST = 4  # characters that a request and its full stop add to a verb, beyond those


class SectionWriter:
    def __init__(self, wording: Wording, examples_under: Callable[[str], Iterable[Block]]) -> None:
        self.wording, self.examples_under = wording, examples_under
        self.outline, self.words, self.speaker = wording.outline, wording.words, wording.speaker
        self.entries, self.parents = self.outline.entries, self.outline.layout.parents

    def blocks(self, sections: Iterable[Section]) -> Iterator[Block]:
        for section in sections:
            if section.level:
                yield Heading(section.level, self.title(section), section.key, self.outline.all_in(section))
            if section.key in self.entries.written:
                yield from self.wording.note(section.key, "intro")
            yield from self.contents(section)

    def title(self, section: Section) -> str:
        if section.key in self.entries.written:
            name, mark = self.speaker.finished(self.name(section.key)), self.selector(section.key)
            return self.words.say("label.selected", value=mark, name=name) if mark else name
        return section.title or self.words.say(section.key)

    def selector(self, name: str) -> str:
        """What a card shows if it stands for this action, where that is just one figure or word."""
        nouns = self.wording.model.nouns
        found = [
            self.speaker.field_text(key, lookup.source)
            for deck in nouns.decks
            for lookup in deck.lookups
            if deck.fields[lookup.field].result == k.ACTION
            for key, value in lookup.values.items()
            if value and nouns.things[value].id == name
        ]
        return found[0] if len(found) == 1 else ""

    def name(self, key: str) -> str:
        rule = self.entries.written[key]
        return self.words.need(key, rule.span if isinstance(rule, m.Rule) else rule.signature.span)

    def contents(self, section: Section) -> Iterator[Block]:
        rows, before, after = list[Line](), list[Block](), list[Block]()
        for name in (name for name in section.told if name not in self.parents):
            own, later = self.told(
                name, section, "headed" if name in (section.key, *section.family) else self.unheaded(name)
            )
            notes = self.notes(name)
            if name in section.family:
                rows.append(self.row(name, [*own, *notes]))
                after += later
            elif name == self.outline.flow.setup:  # what is said about it has to be read before any of it is done
                before += [*notes, *own, *later]
            else:
                (after if rows else before).extend((*_about("" if name == section.key else name, own), *notes, *later))
        yield from (*before, *([Listing(tuple(rows))] if rows else []), *after)
        for name in self.outline.all_in(section):
            if name in self.outline.spelt:
                self.name(name)  # the log and the prompts still need it
            if name not in self.outline.spelt or self.outline.homes(name)[0] is section:
                yield from self.examples_under(name)

    def notes(self, name: str) -> list[Paragraph]:
        """With those of what is spelt out in it, unless that was spelt out earlier too."""
        outline, order = self.outline, list(self.outline.layout.homes)
        parts = (one for one in outline.spelt_in(name) if min(outline.told_users(one), key=order.index) == name)
        return [note for one in (name, *parts) for note in self.wording.note(one)]

    def told(self, name: str, section: Section, manner: Manner) -> tuple[list[Block], list[Block]]:
        """An entry's text with what fits into it, and the explanations that have to wait until after it."""
        inner = [one for one in section.told if self.parents.get(one) == name]
        if name == section.key and self.outline.is_stepped_through(name, inner):
            manner = "steps"
        own, glosses = self.glossed(name, manner, inner)
        inner += [one for one in section.told if self.parents.get(one) in glosses]
        inner = [one for one in inner if one not in glosses]
        own = padded(own if manner in ("headed", "steps") else self.introduced(name, own))
        remarks, later, busy = dict[str, list[Paragraph]](), dict[str, list[Block]](), set[Place]()

        def fit(one: str, place: Place, line: Line) -> list[Block]:
            remarks[one] = self.notes(one)
            if len(remarks[one]) == 1 and place[1:] and not line.children:  # after the list, it would be far off
                line = replace(line, text=self.run(line.text, remarks.pop(one)[0].text))
            return changed(own, place, line)

        firsts = {one: self.first_mention(own, one) for one in (*glosses, *inner)}
        for one in inner:
            if (place := firsts[one]) and self.ends_with_taking(one, name, place, line := line_at(own, place)):
                is_run_in = self.is_one_sentence(one) or self.is_an_item(one, place) or self.is_all_of(one, line, place)
                site = self.outline.only_site(one)
                is_anothers = site is not None and isinstance(site.step, m.Do) and not is_yours(site.step)
                with self.wording.speaker.keeping(**({"tone": "going_on"} if is_anothers else {})):  # no request
                    theirs, waiting = self.told(one, section, "headed" if is_run_in else "steps")
                if fitted := self.continued(one, line, place, theirs, is_run_in):
                    own, later[one] = fit(one, place, fitted), waiting
        # Each is looked for in the entry's own steps, and not in an explanation that was put there before it.
        places = {one: place for one in inner if (place := self.first_mention(own, one) or firsts[one])}
        inner.sort(key=lambda one: (places.get(one, (len(own),)), self.is_done(one)))
        for one in glosses:
            own = fit(one, place, line_at(own, place)) if (place := firsts[one]) else own
            remarks |= {} if place else {one: self.notes(one)}
        for one in [one for one in inner if one not in later]:
            place = places.get(one)
            is_ahead = bool(place and place[1:]) and self.is_needed_first(one)
            usual = "request" if self.speaker.tone == "defining" else self.speaker.tone
            with self.speaker.keeping(
                tone="defining" if is_ahead else "going_on" if self.outline.befalls(one) else usual
            ):
                theirs, waiting = self.told(one, section, self.unheaded(one))
            place = None if self.outline.befalls(one) and self.is_taken_again(one) else place
            # Among cases, it would seem to hold for that case alone.
            is_general = self.is_done(one) or self.entries.role(name) == "value"
            has_room = place and not (is_general and (place in busy or is_bulleted(own, place)))
            if place and has_room and (fitted := self.with_aside(one, line_at(own, place), place, theirs, is_ahead)):
                own, later[one] = changed(own, place, fitted) if is_ahead else fit(one, place, fitted), waiting
                busy |= {place} if self.is_done(one) else set()
            else:
                later[one] = [*_about(one, theirs), *self.notes(one), *waiting]
        after = [block for blocks in (remarks, later) for one in (*glosses, *inner) for block in blocks.get(one, ())]
        return [block for block in own if block != NO_LIST], after

    def first_mention(self, blocks: Sequence[Block], name: str) -> Place | None:
        return next((at for at, line in lines_in(blocks) if not line.children and self.mentions(line.text, name)), None)

    def is_taken_again(self, name: str) -> bool:
        """Whether several steps take it, so that its explanation belongs to none of them."""
        return sum(site.name == name for host in self.entries.users[name] for site in self.entries.sites(host)) > 1

    def is_needed_first(self, name: str) -> bool:
        """Whether it is a deed of one sentence, which a reader should know before the steps that call for it."""
        action = self.entries.bodies[name]
        if not isinstance(action, m.Definition) or not action.steps or action.variables or action.meanwhile:
            return False
        is_plain = all(is_simple(step) and is_yours(step) for step in action.steps) and not self.entries.has(
            name, "text"
        )
        if not is_plain or self.outline.befalls(name) or not self.is_taken_again(name):
            return False
        return self.is_one_sentence(name) and (
            bool(self.speaker.space) or self.speaker.is_only_a_name(action.signature)
        )

    def is_all_of(self, name: str, line: Line, place: Place) -> bool:
        """Whether a numbered step does nothing but take it, and the designer has worded it in one paragraph."""
        is_short = len(self.words.get(name, "text").strip().splitlines()) == 1
        start = without_end(line.text, self.words.say("full_stop"))
        return is_short and len(place) > 1 and self.lead_up_to(name, start) == ""

    def glossed(self, name: str, manner: Manner, inner: Sequence[str]) -> tuple[list[Block], dict[str, Gloss]]:
        """An entry's own text, and the terms that it explains just by the way in which it first says them."""
        # What a term needs is told with that term, unless the term is itself explained in passing.
        deeper = [one for one in self.outline.uses[name] if self.parents.get(one) in inner]
        glosses = glosses_in(self.outline, name, (*inner, *deeper))
        while True:
            with self.speaker.keeping(glosses=glosses, footnotes=[]):
                own = padded(self.entry(name, manner))
            texts = [line.text for _, line in lines_in(own)]
            marks = [mark for text in texts for _, _, mark in marks_in(text) if mark]
            firsts = {mark.key: mark for mark in reversed(marks)}
            said = {
                key: gloss
                for key, gloss in glosses.items()
                if gloss.is_said and (isinstance(firsts.get(key), Defined) if gloss.is_named or key in firsts else True)
            }
            said = {key: gloss for key, gloss in said.items() if key in inner or self.parents[key] in said}
            said = {} if name in self.wording.stamped else said  # it is shown as typed, with the terms' names
            if len(said) == len(glosses):
                break
            glosses = said
        for key in glosses:
            self.name(key)  # the prompts still need it
            self.wording.check_note(self.entries.written[key])
        return [block for block in own if block != NO_LIST], glosses

    def entry(self, name: str, manner: Manner) -> list[Block]:
        blocks = self.wording.entry(self.entries.written[name], frozenset(self.outline.spelt_in(name)), manner)
        parts = overriding_token(self.entries.bodies[name], self.wording.model.nouns)
        if not parts or manner != "term" or self.entries.has(name, "text") or name in self.wording.stamped:
            return blocks
        speaker, (token, printed) = self.speaker, parts
        holder, thing = (k.member_kind(one.signature.parameters[0].type) for one in parts)
        names = {"token": speaker.name(token.signature), "printed": speaker.name(printed.signature)}
        names |= {"name": defined(name, self.name(name)), "holder": speaker.noun(holder), "thing": speaker.noun(thing)}
        key = "book.overridden" if token.arguments == printed.arguments else "book.overridden.within"
        return [Paragraph(speaker.finished(self.words.phrase(key, **names)))]

    def unheaded(self, name: str) -> Manner:
        return "event" if self.outline.befalls(name) else "term"

    def is_one_sentence(self, name: str) -> bool:
        """A second sentence might not be taken for a part of the same step."""
        match self.entry(name, "headed"):
            case [Paragraph(text=text)]:
                is_last = not any(self.outline.only_site(one) for one in self.outline.uses[name])
                return is_last and not self.has_several_sentences(text)
            case _:
                return False

    def has_several_sentences(self, text: str) -> bool:
        return self.words.say("full_stop") in text[:-1]

    def is_an_item(self, name: str, place: Place) -> bool:
        """Whether it is all that one item of a list says, so that the item's end shows where it ends."""
        site = self.outline.only_site(name)
        return bool(site and site.position == "option" and len(site.block) == 1 and len(place) > 1)

    def is_done(self, name: str) -> bool:
        return self.entries.role(name) in ("action", "rule")

    def introduced(self, name: str, blocks: list[Block]) -> list[Block]:
        """With no heading over it, the text itself has to say what it is about."""
        title, first = self.name(name), blocks[0] if blocks else None
        if isinstance(first, Listing) and self.entries.role(name) == "rule":  # or it would pass for another's list
            return [block for line in first.lines for block in as_blocks(line)]
        if not isinstance(first, Paragraph):
            return blocks
        if first.origin != "generated":
            for words in (title, self.words.get(name, "adjective"), self.words.get(name, "holds")):
                if (marked := defining(first.text, name, words)) is not first.text:
                    return [replace(first, text=marked), *blocks[1:]]
            label = self.words.say("label", name=defined(name, self.speaker.finished(title)))
            return [replace(first, text=self.run(label, first.text)), *blocks[1:]]
        if isinstance(rule := self.entries.written[name], m.Rule) and holds_everywhere(rule):
            if self.outline.layout.homes[name].key == COMPONENTS:
                return blocks
            lowered = with_first_word(first.text, lambda word: word[:1].lower() + word[1:])
            return [replace(first, text=self.words.say("book.everywhere", rule=lowered)), *blocks[1:]]
        if self.entries.role(name) in ("value", "condition"):
            shapes = filter(None, (self.words.get(name, part) for part in ("holds", "phrase", "adjective")))
            return [replace(first, text=defining(first.text, name, next(shapes, ""))), *blocks[1:]]
        return blocks

    def mentions(self, text: Said, name: str) -> bool:
        shapes = filter(None, (name, *(self.words.get(name, part) for part in ("do", "phrase", "holds"))))
        is_named = any(mark and mark.key == name for _, _, mark in marks_in(text_of(text)))
        return is_named or any(has_shape(text, shape) for shape in shapes)

    def ends_with_taking(self, name: str, user: str, place: Place, line: Line) -> bool:
        """Whether the line's last clause is the only step that takes an action, and takes no other."""
        site = self.outline.only_site(name)
        if not site or (len(place) == 1 and (site.position == "option" or self.has_several_sentences(line.text))):
            return False
        pause = max(line.text.rfind(self.words.say(sign), 0, -1) for sign in ("join.list", "full_stop"))
        clause = divided(line.text, max(0, pause))[1]
        actions = filter(self.is_done, self.outline.uses[user])
        taken = [one for one in actions if self.mentions(line.text if site.position == "option" else clause, one)]
        is_last = site.position == "step" or site.step is site.block[-1]
        return is_last and taken == [name] and self.mentions(clause, name)

    def continued(self, name: str, line: Line, place: Place, blocks: Sequence[Block], is_run_in: bool) -> Line | None:
        """The line that takes an action, going straight on to say how, with no need to name it again."""
        start, say = without_end(line.text, self.words.say("full_stop")), self.words.say
        match blocks:
            case [Paragraph(text=text, origin=origin)] if is_run_in:
                is_name = any(at == 0 and mark for at, _, mark in marks_in(text)) or origin != "generated"
                how = text if is_name else with_first_word(text, lambda word: word[:1].lower() + word[1:])
                steps = getattr(self.entries.bodies[name], "steps", ())
                site, lead = self.outline.only_site(name), self.lead_up_to(name, start)
                if lead is None:
                    is_label = (steps and isinstance(steps[0], m.Require)) or (site and site.position == "option")
                    return replace(line, text=say("that_is.required" if is_label else "that_is", step=start, how=how))
                slots = {"step": start, "lead": lead, "name": defined(name, self.name(name))}
                if self.entries.is_cited(name):
                    return replace(line, text=say("that_is.named", how=without_end(how, say("full_stop")), **slots))
                key = "that_is.after" if origin == "generated" else "that_is.after.pinned"
                return replace(line, text=say(key, how=how, **slots) if lead else text)
            case _ if len(place) <= 2 and self.outline.hangs(name) and (steps := as_list(blocks)):
                return replace(line, text=say("that_is.list", step=start), children=steps.lines, ordered=steps.ordered)
            case _:
                return None

    def lead_up_to(self, name: str, line: Said) -> Said | None:
        """What comes before a last clause that does nothing but take an action, if its steps can stand in for that."""
        site, comma = self.outline.only_site(name), self.words.say("join.list")
        if not site or site.position not in ("step", "branch") or site.step.sealed:
            return None
        with self.speaker.using(polite=True):
            call = replace(site.step.call, subject=m.You(self.wording.model.nouns.actor))
            bare = self.wording.composer.block((replace(site.step, call=call),))[0].text
        text = str(line).lower()
        starts = [pause + len(comma) if (pause := text.rfind(comma)) >= 0 else 0]
        if not self.speaker.space and not isinstance(site.step.call.subject, m.You):
            starts += range(starts[0], len(text))  # a Japanese subject can stay, whatever the verb after it
        for at in starts:
            # They may differ in the verb's ending, but not in an adverb before it.
            same = len([*takewhile(lambda pair: pair[0] == pair[1], zip(text[at:], bare.lower(), strict=False))])
            if same > 1 and max(len(text) - at, len(bare) - MAX_REQUEST) - same <= MAX_ENDING:
                return without_end(divided(line, at)[0], comma) + comma if at else ""
        return None

    def with_aside(self, name: str, line: Line, place: Place, blocks: Sequence[Block], ahead: bool) -> Line | None:
        """The line, with an explanation that is short enough to interrupt the text for."""
        first, *rest = blocks
        is_term, bulk = not self.is_done(name), self.outline.bulk(name)
        if line.children or not isinstance(first, Paragraph) or first.origin != "generated":
            return None
        # A term's note is read as going on from it. An action in a paragraph would be taken for more of the same.
        if self.entries.role(name) == "rule" or (is_term and self.entries.has(name, "note")):
            return None
        if not is_term and self.outline.interrupts(name, self.parents[name]):
            return None
        if bulk > (MAX_ASIDE if is_term else MAX_ASIDE - 1 if len(place) > 1 else 1):
            return None
        if len(place) > 1 and not self.is_done(self.parents[name]) and (rest or bulk > 1):
            return None  # a list of cases or requirements has to be taken in at a glance
        told = (first.text, *(one.text for one in self.notes(name)), line.text) if ahead else (line.text, first.text)
        longer = replace(line, text=self.run(*told))
        match rest:
            case []:
                return longer
            case [Listing() as cases] if is_term and len(place) <= 2 and as_list(rest):
                return replace(longer, children=cases.lines, ordered=cases.ordered)
            case _:
                return None

    def row(self, name: str, blocks: Sequence[Block]) -> Line:
        """One of a family of short actions."""
        label = self.words.say("label", name=defined(name, self.speaker.finished(self.name(name))))
        lines = as_lines(blocks)
        if any(line.children for line in lines):
            return (
                Line("", tuple(lines), isinstance(blocks[0], Listing), label)
                if lines[1:]
                else replace(lines[0], label=label)
            )
        return Line(self.run(*(line.text for line in lines)), label=label)

    def run(self, *sentences: str) -> str:
        return text_of(separated(self.speaker.space, sentences))


def _about(name: str, blocks: Sequence[Block]) -> list[Block]:
    return [replace(block, about=name) if isinstance(block, Paragraph | Listing) else block for block in blocks]
