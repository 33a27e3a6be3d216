"""English events, bans and modifiers, which complete the speaker."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from ...model import kinds as k
from ...model import nodes as m
from ...model import queries as q
from ..phrases import Said, ends_with, respelt, seq, starts_with, without_end, without_start
from ..plan.idioms import in_figures, literal, pointing_back, spares_all
from ..plan.speaker import verbatim
from .clauses import EnglishClauses
from .facts import Fact
from .morphology import (
    Slot,
    about_another,
    first_word,
    in_passive,
    negated,
    participle,
    parts_of,
    predicate_of,
    spaced,
    with_article,
)
from .narrowings import as_clause
from .noun_forms import Argument
from .shapes import shape, verb_of, word_for


class English(EnglishClauses):
    def who(self, pattern: m.Pattern) -> Said:
        """Where characters act too, "any player" would leave them out."""
        if not isinstance(pattern.who, str):
            return self.value(pattern.who)
        if pattern.who == "rival" and self.is_for_two:
            return self.words.phrase("rival.only")
        return (
            word_for("anyone")
            if pattern.who == "anyone" and self.nouns.ranges[k.CHARACTER]
            else word_for(f"doer.{pattern.who}")
        )

    def hooked_slots(
        self, pattern: m.Pattern, arguments: Sequence[m.Expr | None], phrase: str, *, owned: str = "the"
    ) -> dict[str, Argument | None]:
        if pattern.resource:
            self.called[pattern.variables[0]] = word_for("amount")
            return {"goods": Argument(self.resource(pattern.resource))}
        # A verb keeps its object even when any will do.
        objects = _objects_of(phrase)
        slots: dict[str, Argument | None] = {}
        for parameter, variable, given in zip(pattern.signature.parameters, pattern.variables, arguments, strict=True):
            if isinstance(given, m.Selection):
                things = self.selection(given)
                if q.taken_preposition(replace(pattern, tests=tuple(arguments))) and things.after:
                    things = replace(things, after=as_clause(things.after, given.kind))
                own = {"the": things.the, "one": things.one, "all": things.all}[owned]
                name = self.naming(self.mention(variable)) if variable.name != parameter.name else ""
                slots[parameter.name] = Argument((own if things.owner else things.one) + name)
            else:
                any_one = Argument(self.indefinite(variable)) if parameter.name in objects else None
                slots[parameter.name] = self.argument(given) if given else any_one
                if any_one and not given and k.fits(variable.type, k.ACTOR):
                    self.mention_in_passing(variable.type)  # "that player" could now be either
            if given:
                self.mention(variable)
        self.reorder(phrase, dict(zip(slots, pattern.variables, strict=True)))
        return slots

    def event(
        self, pattern: m.Pattern, guard: m.Guard, arguments: Sequence[m.Expr | None], *, would: bool = False
    ) -> Said:
        signature = pattern.signature
        who, during = self.who(pattern), self.occasion_of(guard)
        phrase = self.phrase(signature)
        if pattern.who == "anyone" and not self.names_actor and (passive := self.words.get(signature.name, "passive")):
            who, phrase = "anything", passive
            if guard.during and not self.words.get(guard.during.action, "when"):
                who, during = self.action_name(guard.during.action), ""
            elif turned := in_passive(passive, "would be" if would else "are" if _is_you(arguments) else "is"):
                return spaced(self.filled(turned, self.hooked_slots(pattern, arguments, passive)), during)
        if pattern.who != "you":
            phrase = about_another(phrase)
        with self.keeping(doer=m.Ref(pattern.actor) if pattern.who == "rival" or self.names_actor else None):
            predicate = predicate_of(self.filled(phrase, self.hooked_slots(pattern, arguments, phrase)))
        if would:
            return shape("would", who=who, verb=predicate.bare, during=during)
        return spaced(who, predicate.bare if pattern.who == "you" else predicate.third_person, during)

    def own_occasion(self, trigger: m.Trigger, arguments: Sequence[m.Expr | None], own: str) -> Said:
        slots = self.hooked_slots(trigger.pattern, arguments, own) | {"who": Argument(self.who(trigger.pattern))}
        early = word_for("early") if trigger.timing == "before" else ""
        return spaced(self.filled(own, slots), self.occasion_of(trigger.guard), early)

    def occasion(self, trigger: m.Trigger, arguments: Sequence[m.Expr | None]) -> Said:
        pattern = trigger.pattern
        if own := self.timing_phrase(pattern):
            return shape("then", words=self.own_occasion(trigger, arguments, own))
        event = self.event(pattern, trigger.guard, arguments, would=trigger.timing == "instead")
        match trigger.timing:
            case "before":
                return shape("before", event=event)
            case "instead":
                return shape("if", fact=event)
            case "after":
                if pattern.who == "you" or pattern.signature.name == self.model.flow.turn:
                    return shape("after", event=event)
                return shape("when" if m.ThisCard() in pattern.tests else "whenever", change=event)
            case _:
                assert_never(trigger.timing)

    def period_name(self, period: m.Period) -> str:
        return respelt(name := super().period_name(period), re.sub(r"^(a|an|the|your) ", "", name))

    def bare_event(self, pattern: m.Pattern, phrase: str) -> Said:
        """With no subject, and leaving nothing mentioned."""
        with self.using():
            return self.filled(phrase, self.hooked_slots(pattern, pattern.tests, phrase, owned="one"))

    def called_off(self, pattern: m.Pattern) -> Said:
        phrase, is_yours = self.phrase(pattern.signature), pattern.who == "you"
        same = pointing_back(pattern, _objects_of(phrase))
        event = self.bare_event(same, phrase if is_yours else about_another(phrase))
        said = shape("called_off.yours" if is_yours else "called_off.theirs", event=event)
        return said if same.tests != pattern.tests else shape("called_off.once", words=said)

    def past_event(self, question: m.Happened, *, negative: bool = False, counted: bool = False) -> Fact:
        pattern, who, when = question.pattern, question.pattern.who, self.elapsed(question.period)
        passive = self.words.get(pattern.signature.name, "passive") if who == "anyone" else ""
        if turned := self.words.get(pattern.signature.name, "holds") or in_passive(passive, "has been"):
            with self.using():
                slots = self.hooked_slots(pattern, pattern.tests, turned, owned="one")
                text = spaced(self.filled(turned, slots), when)
            if negative and starts_with(text, "a ", "an ", "one of"):
                article, rest = first_word(text)
                return Fact(("none" if article == "one" else "no") + rest)
            return Fact(negated(text) if negative else text)
        phrase = self.phrase(pattern.signature)
        event = predicate_of(self.bare_event(pattern, phrase if isinstance(who, m.You) else about_another(phrase)))
        rest, name = event.rest, self.period_name(question.period)
        if counted:
            rest = without_start(rest, " " + self.counted_noun(pattern, 2))
        if name and ends_with(rest, one := " " + str(with_article(name))):  # "lose a war", in this very one
            rest, when = without_end(rest, one), shape("this_very", name=name)
        done = spaced(participle(event.verb) + rest, when)
        if isinstance(who, str | m.Selection):
            other = "other " if isinstance(who, m.Selection) else ""
            one = shape("no_player", other=other) if negative else word_for("a_rival") if other else self.who(pattern)
            return Fact(
                shape("has", who=one, what=done)
                if question.type == k.FLAG
                else shape("players_have", which=other or "all ", done=done)
            )
        done = shape("not", words=done) if negative else done
        return Fact(
            seq(self.with_verb(who, "have"), " ", done), shape("has.who", what=done) if self.is_gap(who) else ""
        )

    def counted_noun(self, pattern: m.Pattern, size: int) -> str:
        return self.resource(pattern.resource, size) if pattern.resource else self.noun(k.CARD, plural=size != 1)

    def tally(self, question: m.Happened, size: int = 0) -> Said:
        pattern, done = question.pattern, self.past_event(question, counted=question.amount).text
        noun = (
            self.counted_noun(pattern, size)
            if question.amount
            else word_for("time")
            if size == 1
            else word_for("times.plural")
        )
        if size:
            return spaced(word_for("per.each") if size == 1 else shape("per.every", figure=size), noun, done)
        is_mass = question.amount and pattern.resource and not self.is_countable(pattern.resource)
        return shape("tally.amount" if is_mass else "tally.number", noun=noun, done=done)

    def earmarked(self, goods: m.Goods) -> Said:
        assert goods.purpose
        phrase = self.phrase(goods.purpose.signature)
        action = self.bare_event(goods.purpose, about_another(phrase) if self.doer else phrase)
        text, only = self.goods_text(replace(goods, purpose=None)), self.words.phrase("only_for", action=action)
        is_plain = len(goods.items) == 1 and literal(goods.items[0][1]) is not None
        return shape("earmarked", goods=text, only=only) if is_plain else shape("earmarked.all", goods=text, only=only)

    def next_time(self, trigger: m.Trigger, arguments: Sequence[m.Expr | None], *, throughout: bool) -> Said:
        pattern, guard = trigger.pattern, trigger.guard
        if own := self.timing_phrase(pattern):
            said = shape("once_only", occasion=self.own_occasion(trigger, arguments, own))
        else:
            before = word_for("just_before") if trigger.timing == "before" and not throughout else ""
            event = self.event(pattern, guard, arguments, would=trigger.timing == "instead")
            said = shape("next_time", before=before, event=event)
        return shape(
            "next_time.lead",
            occasion=said,
            condition=shape("while", fact=self.statement(guard.condition)) if guard.condition else "",
        )

    def ban(self, lead: Said, modifier: m.Modifier, arguments: Sequence[m.Expr | None]) -> str:
        pattern, guard = modifier.pattern, modifier.guard
        passive = self.words.get(pattern.signature.name, "passive") if pattern.who == "anyone" else ""
        if turned := in_passive(passive, "cannot be"):
            text = self.filled(turned, self.hooked_slots(pattern, arguments, passive, owned="all"))
        else:
            who, phrase = shape("cannot", who=self.who(pattern)), self.phrase(pattern.signature)
            if not q.mentions(guard, pattern.actor) and pattern.who in ("rival", "anyone"):
                who = word_for("cannot.rivals") if pattern.who == "rival" else word_for("cannot.anyone")
            phrase = phrase if pattern.who == "you" else about_another(phrase)
            text = spaced(who, self.filled(phrase, self.hooked_slots(pattern, arguments, phrase, owned="all")))
        condition = shape("provided", fact=self.statement(guard.condition)) if guard.condition else ""
        return self.finished(shape("ban", lead=lead, ban=text, during=self.occasion_of(guard), condition=condition))

    def modifier(self, lead: Said, modifier: m.Modifier, arguments: Sequence[m.Expr | None]) -> str:
        pattern, guard, signature = modifier.pattern, modifier.guard, modifier.pattern.signature
        if spares_all(modifier):
            text = shape("change.no_loss", resource=self.resource(pattern.resource), during=self.occasion_of(guard))
        elif signature.role == "action":
            text = shape("change.when", event=self.event(pattern, guard, arguments), change=self.adjusting(modifier))
        else:
            usually = self.usual_time(signature)
            when = self.during(guard.during.action) if guard.during else usually
            when = shape("only", when=when) if guard.during and when == usually else when
            lead += shape("then", words=when) if when else ""
            pairs = zip(arguments, pattern.variables, strict=True)
            given = tuple(self.any_of(one, variable, modifier) for one, variable in pairs)
            call = m.Call(signature.result, signature, self.affected(modifier), given, modifier.span)
            if signature.role == "condition":
                text = self.ruling(call, modifier.change == "allow")
            elif bonus := self.bonus(call, modifier):
                text = bonus
            else:
                unowned = signature.personal and pattern.who == "you" and self.words.get(signature.name, "phrase")
                text = shape("for_you" if unowned else "as_it_is", words=self.changing(self.call(call), modifier))
        condition = shape("provided", fact=self.statement(guard.condition)) if guard.condition else ""
        return self.finished(shape("change", lead=lead, change=text, condition=condition))

    def bonus(self, field: m.Call, modifier: m.Modifier) -> Said:
        """A fixed change to a number that is printed on a card: "this card gets +1 attack"."""
        signature, (amount, per) = field.signature, self.amount(modifier)
        is_printed = signature.origin == "field" and signature.parameters[0].type == k.CARD
        if not (is_printed and modifier.change in ("add", "subtract")) or self.words.get(signature.name, "phrase"):
            return ""
        card = field.arguments[0]
        if not card or not (figure := literal(amount)) or figure < 0:
            return ""
        sign = "+" if modifier.change == "add" else "−"
        return shape(
            "change.bonus",
            card=self.value(card),
            sign=sign,
            figure=in_figures(figure),
            name=self.name(signature),
            per=per,
        )

    def affected(self, modifier: m.Modifier) -> m.Expr:
        who = modifier.pattern.who
        if not isinstance(who, str):
            return who
        if who == "anyone":
            return verbatim(word_for("everyone") if self.nouns.ranges[k.CHARACTER] else word_for("each_player"))
        return m.You(self.nouns.actor) if who == "you" else verbatim(word_for("each_rival"))

    def ruling(self, call: m.Call, allowed: bool) -> Said:
        """That a condition holds or not, whatever its definition says."""
        signature = call.signature
        holds = self.words.get(signature.name, "holds")
        of_you = holds.startswith("you ")
        if not allowed and of_you and call.subject == verbatim(word_for("everyone")):
            return self.state(replace(call, subject=verbatim(word_for("nobody"))), False).text
        if holds or len(call.arguments) != 1 or not call.arguments[0]:
            unowned = signature.personal and isinstance(call.subject, m.You) and call.arguments and not self.polite
            return shape(
                "for_you" if unowned and (not of_you) else "as_it_is", words=self.state(call, not allowed).text
            )
        is_said = signature.personal and not (self.polite and isinstance(call.subject, m.You))
        for_whom = shape("for_whom", who=self.value(call.subject)) if is_said else ""
        counts = verb_of("counts_as") if allowed else verb_of("counts_as.not")
        verb = counts.bare if isinstance(call.arguments[0], m.You) else counts.third_person
        return spaced(self.value(call.arguments[0]), verb, self.adjective(call), for_whom)

    def any_of(self, given: m.Expr | None, variable: m.Variable, modifier: m.Modifier) -> m.Expr | None:
        is_condition, is_field = (
            modifier.pattern.signature.role == "condition",
            modifier.pattern.signature.origin == "field",
        )
        if given is None and not is_condition:
            return None
        if given is None or isinstance(given, m.Selection):
            word = "" if given and given.filters else self.own_word(variable)
            things = self.selection(given or m.Selection(variable), noun=word)
            if is_condition and (modifier.guard.condition or modifier.change == "forbid"):
                given = verbatim(things.the if things.owner else things.one)
            else:
                given = verbatim(
                    things.each if things.owner or things.rival or is_field else replace(things, takes_any=True).one
                )
        self.mention(variable)
        return given

    def amount(self, modifier: m.Modifier) -> tuple[m.Expr, Said]:
        assert modifier.amount
        if isinstance(modifier.amount, m.Per) and modifier.change in ("add", "subtract"):
            return modifier.amount.amount, self.per(modifier.amount)
        return modifier.amount, ""

    def adjusting(self, modifier: m.Modifier) -> Said:
        """A change to how much is gained, paid, lost or drawn."""
        pattern, (amount, per) = modifier.pattern, self.amount(modifier)
        if modifier.change in ("multiply", *m.DIVISIONS) or literal(amount) is None:
            return self.changing(word_for("amount"), modifier)
        verb = spaced("" if pattern.who == "you" else "they", predicate_of(self.phrase(pattern.signature)).verb)
        if modifier.change in ("set", "cap") and literal(amount) == 0:
            none = shape("no", noun=self.resource(pattern.resource)) if pattern.resource else word_for("nothing")
            return shape("change.none" if modifier.change == "set" else "change.none_at_all", verb=verb, none=none)
        key = "fewer" if modifier.change == "subtract" and not pattern.resource else modifier.change
        return shape(f"adjust.{key}", verb=verb, value=self.value(amount), per=per)

    def changing(self, target: Said, modifier: m.Modifier) -> Said:
        amount, per = self.amount(modifier)
        figure, change = literal(amount), modifier.change
        # Only a bonus gets a sign: "is −1" would be read as what the number comes to.
        if change == "add" and figure is not None and figure >= 0:
            return shape("change.plus", target=target, figure=in_figures(figure), per=per)
        if change == "multiply" and figure == 2:
            return shape("change.doubled", target=target)
        match change:
            case "add" | "subtract" | "multiply":
                verb = {
                    "add": word_for("change.add"),
                    "subtract": word_for("change.subtract"),
                    "multiply": word_for("change.multiply"),
                }[change]
            case "divide_down" | "divide_up":
                rounded = shape("rounded", way=m.DIVISIONS[change])
                if figure == 2:
                    return shape("change.halved", target=target, rounded=rounded)
                return shape("change.divided", target=target, value=self.term(amount), rounded=rounded)
            case "cap" | "set":
                verb = word_for("change.cap") if change == "cap" else "is"
            case "allow" | "forbid":
                raise AssertionError("only a condition is allowed or forbidden")
            case _:
                assert_never(change)
        return spaced(target, verb, self.term(amount), per)


def _objects_of(phrase: str) -> set[str]:
    slots = (part for part in parts_of(phrase) if isinstance(part, Slot))
    return {slot.name for slot in slots if slot.preposition in ("", "of") and not slot.noun}


def _is_you(arguments: Sequence[m.Expr | None]) -> bool:
    return bool(arguments) and isinstance(arguments[0], m.You)
