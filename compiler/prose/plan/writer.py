"""Turns a plan into lines, through the speaker of one language."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, assert_never

from ...model import kinds as k
from ...model import nodes as m
from ...model import queries as q
from ...model.primitives import ANNOUNCE
from ..document import Line
from ..phrases import Said, Shaped, has_shape, seq, text_of, without_end
from . import occasions
from . import statements as s
from .focus import after_lead, after_step, holds_in, is_plain, last_pile, owner_in_focus, within_step
from .idioms import end_of_group, is_untied, speaks_of_a_card, subject_of_test
from .inlining import Awaited
from .passes.announcements import is_worked_out
from .passes.bookkeeping import LastRound, Marking
from .passes.repeats import Again
from .passes.tokens import WithToken
from .speaker import YOU, Clause, Speaker, verbatim
from .speech.mentions import Focus
from .step_forms import is_each, is_simple, is_yours, share_a_verb

_BARE_HEADS = {"do_these": "opening.several", "do_this": "opening.one"}  # after a lead, these say little
_TRYING = (s.say("try"), s.say("try_all"))
_WORK_OUT = replace(ANNOUNCE, name="announce.open")


class Writer:
    """It goes in reading order, since what a thing is called depends on what has been mentioned."""

    def __init__(self, speaker: Speaker[Any]) -> None:
        self.speaker, self.words = speaker, speaker.words
        self.focus: Focus | None = None
        self.unnamed: m.Variable | None = None  # what an action is done with, until its first step has named it

    def text(self, plan: s.Statement) -> list[Line]:
        self.focus = self.unnamed = None
        return self.lines(plan)

    def lines(self, statement: s.Statement, lead: Said = "") -> list[Line]:
        """The `lead` opens the first sentence."""
        speaker = self.speaker
        match statement:
            case s.Sentence():
                lines = [Line(self.sentence(statement, lead))]
                lines = self.run_on([*lines, Line(more)]) if (more := speaker.footnote()) else lines
                return self.run_on([*lines, *self.remark("", statement.proviso)]) if statement.proviso else lines
            case s.Remark():
                return self.remark(lead, statement.phrase)
            case s.Nothing():
                key, speaker.instead = "do_nothing.instead" if speaker.instead else "do_nothing", False
                return self.remark(lead, s.Say(key, in_register=True))
            case s.Requirement():
                return self.remark(lead, s.Say(statement.key, (("fact", s.Fact(statement.test, "plain")),), True))
            case s.Naming():
                return [Line(speaker.finished(seq(lead, self.naming(statement.step))))]
            case s.Standing():
                with speaker.keeping(renamed=self.with_others(statement.ability, statement.also)):
                    return [Line(self.standing(self.in_words(statement.ability), lead))]
            case s.Led():
                # A test that came before the "instead" would be read as deciding whether the event is replaced.
                is_tested = any(isinstance(one, s.Condition) or one in _TRYING for one in statement.lead)
                lead = seq(lead, self.part(s.Instead()) if is_tested else "", *map(self.part, statement.lead))
                self.focus = after_lead(self.focus, statement.lead)
                if isinstance(purpose := statement.lead[0], s.Purpose):
                    if self.focus and not speaker.has_pronouns:
                        self.focus = replace(self.focus, is_last=False)
                    if purpose.about and not purpose.said:
                        self.focus, self.unnamed = None, purpose.about
                        speaker.called[purpose.about] = self.words.phrase(
                            "that.chosen", noun=speaker.noun_for(purpose.about)
                        )
                return self.lines(statement.body, lead)
            case s.Series():
                lines = []
                for at, item in enumerate(statement.items):
                    self.focus = self.focus if statement.run_on or not at else None
                    goes_on = statement.run_on and at > 0 and speaker.tone == "request"
                    with speaker.keeping(tone="going_on" if goes_on else speaker.tone):
                        lines += self.lines(item, "" if at else lead)
                return self.run_on(lines) if statement.run_on else lines
            case s.Listing(head=head):
                if lead and speaker.polite and not speaker.instead and (key := _BARE_HEADS.get(s.mere_key(head))):
                    key = key if has_shape(lead, "purpose", Shaped) else "opening.led"
                    text = speaker.finished(seq(without_end(lead, ", "), self.words.phrase(key)))
                elif isinstance(head, s.Sentence):
                    text = self.sentence(head, lead, opens=True)
                else:
                    text = self.remark(lead, head.phrase)[0].text if head else ""
                self.focus = replace(self.focus, is_last=False) if self.focus and statement.ordered else None
                is_options = statement.of_options and _is_brief(statement.body)
                tone = "option" if is_options else "going_on" if head or speaker.tone == "going_on" else "request"
                with speaker.keeping(tone=tone):
                    lines = tuple(self.lines(statement.body))
                self.focus = None
                return [Line(text, lines, statement.ordered and len(lines) > 1)]
            case s.Labelled():
                first, *rest = self.lines(statement.body, lead)
                return [replace(first, label=self.words.say("label", name=speaker.thing(statement.moment))), *rest]
            case s.Scope():
                with speaker.using(**self.changes(statement)):
                    lines = self.lines(statement.body, lead)
                self.focus = None
                return lines
            case s.Procedure():
                raise AssertionError("a pass has made a paragraph or a list of it")
            case s.Fork():
                lines = self.lines(statement.body, lead)
                for kind in statement.in_passing:
                    speaker.mention_in_passing(kind)
                return lines
            case _:
                assert_never(statement)

    def changes(self, scope: s.Scope) -> dict[str, object]:
        changes = {
            "span": scope.span,
            "topic": YOU if scope.afresh else scope.aside and self.speaker.topic,
            "beside_another": scope.about_another,
            "instead": scope.instead,
            "within_action": scope.within_action,
            "echo": scope.echo,
        }
        return {name: value for name, value in changes.items() if value}

    def run_on(self, lines: Sequence[Line]) -> list[Line]:
        """Joins each line to the one before, unless that one has a list under it."""
        joined: list[Line] = []
        for line in lines:
            if joined and not joined[-1].children:
                before = joined.pop()
                text = text_of(seq(before.text, self.speaker.space if line.text else "", line.text))
                line = replace(line, text=text, label=before.label)
            joined.append(line)
        return joined

    def remark(self, lead: Said, phrase: s.Say) -> list[Line]:
        self.focus = None
        return [Line(self.speaker.finished(seq(lead, self.part(phrase))))]

    def sentence(self, sentence: s.Sentence, lead: Said, *, opens: bool = False) -> str:
        speaker, subject = self.speaker, sentence.subject
        *deeds, last = sentence.clauses
        is_plain_order = speaker.polite and sentence.mood == "must" and not (opens or sentence.buys or subject)
        are_yours = bool(deeds) and all(is_simple(one) and is_yours(one) for one in deeds)
        if is_plain_order and are_yours and isinstance(last, Awaited) and self.only_names_a_deed(last):
            done = self.sentence(replace(sentence, clauses=tuple(deeds)), lead)
            counts = self.words.phrase("counts_as", name=speaker.action_name(last.call.signature.name))
            return text_of(seq(done, speaker.space, speaker.finished(counts)))
        actor = None if subject is None or isinstance(subject, s.Say) else speaker.actor(subject)
        speaker.handled = speaker.pile = None
        first, *rest = clauses = self.clauses(sentence)
        speaker.handled = speaker.pile = None
        if actor:
            first = replace(first, subject=actor[0], who=actor[1])
        elif isinstance(subject, s.Say):
            first = replace(first, subject=self.part(subject))
        is_by_one = isinstance(step := sentence.clauses[0], m.Do) and isinstance(subject or step.call.subject, m.Ref)
        if speaker.is_nobodys and is_by_one and all(one.who in (None, first.who) for one in rest):
            rest = clauses[1:] = [replace(one, who=first.who) for one in rest]  # there is no "you" to take it over
        # A step that names nobody would be read as the doing of whoever was named before it.
        for at, clause in enumerate(rest):
            if clause.who is None and not (sentence.buys and at == 0) and clauses[at].who not in (None, YOU):
                if (
                    speaker.is_nobodys
                    and sentence.mood != "may"
                    and not sentence.buys
                    and all(one.who is None for one in rest[at:])
                ):
                    before = speaker.sentence(lead, [first, *rest[:at]], sentence.mood, opens=opens)
                    return text_of(seq(before, speaker.space, speaker.sentence("", rest[at:], sentence.mood)))
                rest[at] = replace(clause, who=YOU)
        if sentence.buys:
            return speaker.bargain(lead, first, rest) if sentence.mood == "may" else speaker.purchase(first, rest)
        return speaker.sentence(lead, [first, *rest], sentence.mood, opens=opens)

    def only_names_a_deed(self, step: m.Do) -> bool:
        """Whether it has no steps and is done with nothing. Said as one more step, it would seem more to do."""
        call = step.call
        is_bare = not self.speaker.model.definitions[call.signature.name].steps
        return is_bare and not call.arguments and isinstance(call.subject, m.You)

    def clauses(self, sentence: s.Sentence) -> list[Clause[Any]]:
        found: list[Clause[Any]] = []
        same_deeds = self.same_deeds(sentence.clauses)
        for at, (before, step) in enumerate(zip((None, *sentence.clauses), sentence.clauses, strict=False)):
            if isinstance(before, Awaited) and self.focus and len(before.call.arguments) == 1:
                self.focus = replace(self.focus, is_last=True)  # "destroy that card (discard it)"
            clause = self.clause(step)
            if at in same_deeds and clause.who in (None, found[-1].who):
                found.append(replace(clause, is_same_deed=True))
                continue
            both = (
                self.speaker.as_one(found[-1], clause) if self.speaker.polite and share_a_verb(before, step) else None
            )
            found[len(found) - bool(both) :] = [both or clause]
        return found

    def same_deeds(self, steps: Sequence[s.Clause]) -> set[int]:
        """The places of those that are one with the step before. An action with no steps names its neighbour's."""
        found = set[int]()
        for at, step in enumerate(steps):
            if isinstance(step, Awaited):
                is_bare = not self.speaker.model.definitions[step.call.signature.name].steps
                found.add(at if is_bare and at and isinstance(steps[at - 1], m.Do) else at + 1)
        return found

    def clause(self, clause: s.Clause) -> Clause[Any]:
        speaker = self.speaker
        match clause:
            case s.Stock(phrase=phrase, sealed=sealed):
                self.focus = None
                found = speaker.fixed(
                    phrase.key, clause.subject, **{name: self.part(one) for name, one in phrase.slots}
                )
                return speaker.in_secret(found, speaker.manner(sealed)) if sealed else found
            case s.Repeated():
                self.focus = None
                found = self.clause(clause.step)
                return speaker.so_often(found, self.part(clause.times), exactly=clause.exactly)
            case s.Either():
                focus, options = self.focus, list[Clause[Any]]()
                for option in (clause.first, clause.second):
                    with speaker.using(handled=speaker.handled, pile=None):
                        options.append(self.step(option))
                    self.focus = focus
                self.focus = None
                return speaker.either(*options)
            case Again():
                return speaker.so_often(self.step(clause), self.words.phrase("times.again"), exactly=False)
            case s.Twice():
                return speaker.twice(self.clause(clause.step))
            case _:
                return self.step(clause)

    def step(self, step: s.Simple) -> Clause[Any]:
        """Forgets the things of an `each`, so that a later "that card" still means the card from before it."""
        speaker = self.speaker
        speaker.span = step.span
        speaker.handled = speaker.handled if speaker.polite else None
        focus = (self.focus if holds_in(self.focus, step) else None) or within_step(step)
        with speaker.keeping(focus=focus if speaker.polite else None):
            found = self.as_done_at_the_table(self.in_words(step))
        if self.unnamed and q.mentions(step, self.unnamed):
            del speaker.called[self.unnamed]
            self.unnamed = None
        if speaker.polite and not focus and (owner := owner_in_focus(self.focus, step)):
            with speaker.keeping(focus=self.focus):
                found = replace(found, subject=speaker.value(owner))
        self.focus, speaker.pile = after_step(self.focus, step), last_pile(step) if speaker.polite else None
        gone = {pick.selection.variable for pick in q.picks_of(step) if pick.quantity == "each"}
        speaker.mentioned[:] = (variable for variable in speaker.mentioned if variable not in gone)
        if isinstance(step, m.Do) and speaks_of_a_card(step) and not step.drawn:
            speaker.mention_in_passing(k.CARD)
        return found

    def as_done_at_the_table(self, step: s.Simple) -> Clause[Any]:
        speaker = self.speaker
        match step:
            case LastRound():
                return speaker.fixed("end_with_round", round=self.words.need("round.name"))
            case Marking(period=period):
                key, name = f"marked.{period.unit}", speaker.period_name(period)
                how_long = self.words.phrase(key, name=name, round=self.words.need("round.name"))
                return speaker.so_often(speaker.clause(step), how_long, exactly=False)
            case WithToken():
                with speaker.keeping(token=(step.that, step.own)):
                    return replace(speaker.clause(step), who=YOU)
            case m.Do(call=call) if speaker.polite and is_worked_out(call, speaker.model):
                return speaker.clause(replace(step, call=replace(call, signature=_WORK_OUT)))
            case _:
                return speaker.clause(step)

    def in_words(self, part: m.T) -> m.T:
        """With the parts of the plan that stand in it put into words."""

        def said(node: m.Node) -> m.Node:
            return verbatim(self.part(node.part), node.type) if isinstance(node, s.Spoken) else node

        return m.rewrite(part, said) if any(isinstance(node, s.Spoken) for node in m.walk(part)) else part

    def part(self, part: s.Part) -> Said:
        speaker = self.speaker
        match part:
            case s.Say():
                slots = {"round": self.words.need("round.name"), "order": ""}
                slots |= {name: self.part(one) for name, one in part.slots}
                return self.words.phrase(speaker.in_register(part.key) if part.in_register else part.key, **slots)
            case s.Fact():
                return speaker.fact(self.in_words(part.test), part.form)
            case s.Condition(test=test):
                beside_another = speaker.beside_another or speaker.topic != YOU
                focus = self.focus if speaker.polite and is_plain(test) else None
                is_about = focus and focus.is_last and subject_of_test(test) == m.Ref(focus.thing)
                understood = subject_of_test(test) if is_about else None
                with speaker.keeping(beside_another=beside_another, focus=focus, understood=understood):
                    said = speaker.fact(self.in_words(test), "if")
                if isinstance(test, m.Measure) and test.operator == "any":
                    speaker.mention_in_passing(test.collection.kind)
                return said
            case s.Value(of=m.Variable() as thing):
                with speaker.using(gap=thing):
                    speaker.mention(thing)
                    return speaker.value(self.in_words(part.expr))
            case s.Value():
                said = speaker.value(self.in_words(part.expr))
                return seq(said, speaker.mention(part.introduces)) if part.introduces else said
            case s.Every(selection=things):
                said = speaker.every(self.in_words(things))
                return seq(said, speaker.naming(speaker.mention(things.variable))) if part.introduces else said
            case s.Outcome() if is_each(part.subject):
                return speaker.whoever(k.member_kind(part.subject.type), pays=part.pays, taken=part.taken)
            case s.Outcome():
                asked = replace(speaker.fixed("accept"), who=YOU if isinstance(part.subject, m.You) else part.subject)
                return speaker.outcome([asked], pays=part.pays, taken=part.taken)
            case s.Purpose():
                return part.said
            case s.Occasion():
                with speaker.keeping(renamed=self.with_others(part.ability, part.also)):
                    return occasions.occasion(speaker, replace(part, ability=self.in_words(part.ability)))
            case s.CalledOff():
                return speaker.called_off(self.in_words(part.pattern))
            case s.Period():
                return speaker.period_name(part.period) if part.by_name else speaker.period(part.period)
            case s.Whose():
                return speaker.whose(part.owner)
            case s.During():
                return speaker.occasion_of(part.guard)
            case s.Name():
                return speaker.name(part.of) if isinstance(part.of, k.Signature) else speaker.thing(part.of)
            case s.Noun():
                return speaker.noun(part.kind)
            case s.Action():
                return self.words.phrase("quoted", name=speaker.action_name(part.signature.name))
            case s.Goods():
                return speaker.goods(part.resource, part.amount)
            case s.Several():
                return (speaker.any_one_of if part.only_one else speaker.all_of)([self.part(one) for one in part.items])
            case s.TurnTo():
                speaker.topic = part.actor
                return ""
            case s.Instead():
                instead, speaker.instead = speaker.instead, False
                return self.words.phrase("lasting.instead") if instead else ""
            case _:
                assert_never(part)

    def with_others(self, ability: m.Ability, others: tuple[m.Pattern, ...]) -> dict[str, str]:
        """The words for what an ability hooks, where it stands for others too: "wood or stone"."""
        if not others or not isinstance(ability, m.Trigger | m.Modifier):
            return {}
        speaker, first = self.speaker, ability.pattern
        if first.resource:
            return {
                first.resource: text_of(
                    speaker.any_one_of([speaker.resource(one.resource) for one in (first, *others)])
                )
            }
        return {
            first.signature.name: text_of(speaker.all_of([speaker.name(one.signature) for one in (first, *others)]))
        }

    def naming(self, step: m.Let) -> Said:
        speaker, value, self.focus = self.speaker, self.in_words(step.value), None
        speaker.span = step.span
        if step.again:
            key, word = "let.again", speaker.own_word(step.variable) or self.words.need(step.variable.name, step.span)
            if isinstance(value, m.Arithmetic) and value.left == m.Ref(step.variable) and value.operator in "+-":
                key, value = "let.add" if value.operator == "+" else "let.subtract", value.right
            return self.words.phrase(speaker.in_register(key), value=speaker.value(value), word=word)
        unique = value.collection if isinstance(value, m.Measure) and value.operator == "the" else None
        if unique and (q.lone_list(value) or is_untied(unique) or end_of_group(unique, speaker.nouns)):
            unique = None  # there cannot be several, so that needs no mention
        what = speaker.every(unique) if unique and speaker.own_word(step.variable) else speaker.value(value)
        word = speaker.mention(step.variable)
        note = "note.card" if k.member_kind(value.type).within(k.CARD) else "note"  # which is not to look at it
        key = speaker.in_register(("let_only" if unique else "let") if word else ("note_only" if unique else note))
        return self.words.phrase(key, value=what, word=word, one=speaker.counted(1, unique.kind) if unique else "")

    def standing(self, ability: m.Modifier | m.Substitute, lead: Said) -> str:
        speaker = self.speaker
        if isinstance(ability, m.Modifier):
            return (speaker.ban if q.is_ban(ability) else speaker.modifier)(
                lead, ability, occasions.arguments(speaker, ability)
            )
        others = speaker.any_one_of([speaker.goods(name, 1) for name in ability.replaced])
        key, one = speaker.in_register("substitute"), speaker.goods(ability.resource, 1)
        return speaker.finished(seq(lead, self.words.phrase(key, one=one, others=others)))


def _is_brief(options: s.Statement) -> bool:
    """Whether each is one sentence."""
    leaves = s.leaves(options)
    is_plain = all(isinstance(one, s.Sentence | s.Remark) for one in leaves)
    return is_plain and isinstance(options, s.Series) and len(leaves) == len(options.items)
