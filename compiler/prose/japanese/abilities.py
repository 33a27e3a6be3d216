"""Japanese events, bans and modifiers, which complete the speaker."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ..phrases import Said, seq, starts_with
from ..plan.idioms import in_figures, literal, pointing_back, spares_all
from ..plan.speaker import verbatim
from .clauses import JapaneseClauses
from .morphology import Predicate, Slot, parts_of
from .nouns import Argument
from .shapes import shape, verb_of, word_for


class Japanese(JapaneseClauses):
    def hooked_slots(self, pattern: m.Pattern, arguments: Sequence[m.Expr | None]) -> dict[str, Argument | None]:
        if pattern.resource:
            self.called[pattern.variables[0]] = word_for("amount")
            return {"goods": Argument(self.resource(pattern.resource))}
        slots: dict[str, Argument | None] = {}
        for parameter, variable, given in zip(pattern.signature.parameters, pattern.variables, arguments, strict=True):
            slots[parameter.name] = said = given and self.argument(given)
            if said and (word := self.mention(variable)) and variable.name != parameter.name:
                slots[parameter.name] = replace(said, text=said.text + self.naming(word))
        self.reorder(self.words.get(pattern.signature.name, "do"), dict(zip(slots, pattern.variables, strict=True)))
        return slots

    def who(self, pattern: m.Pattern, anyone: str) -> Said:
        if not isinstance(pattern.who, str):
            return self.value(pattern.who)
        if pattern.who == "rival" and self.is_for_two:
            return self.words.phrase("rival.only")
        return {"you": word_for("you.self"), "rival": word_for("rival"), "anyone": anyone}[pattern.who]

    def event(self, pattern: m.Pattern, guard: m.Guard, arguments: Sequence[m.Expr | None]) -> Predicate:
        signature = pattern.signature
        passive = pattern.who == "anyone" and not self.names_actor and self.words.get(signature.name, "passive")
        with self.keeping(doer=None if pattern.who == "you" or passive else m.Ref(pattern.actor)):
            slots = self.hooked_slots(pattern, arguments)
        during = self.occasion_of(guard)
        if passive:
            return self.worded(signature.name, "passive", self.with_objects(pattern, slots, "passive")).after(during)
        who = shape(
            "subject",
            who=self.who(pattern, word_for("anyone") if self.nouns.ranges[k.CHARACTER] else word_for("any_player")),
        )
        if pattern.who == "you" and signature in (p.MOVE_PIECE, p.RETURN) and _is_yours(arguments[0]):
            who = ""  # 自分が自分の… would say it twice
        slots = self.with_objects(pattern, slots, "do")
        return self.conjugable(self.phrase(signature), slots, signature.name).after(during + who)

    def objects_of(self, pattern: m.Pattern, part: str) -> set[str]:
        parts = parts_of(self.words.get(pattern.signature.name, part))
        return {one.name for one in parts if isinstance(one, Slot) and one.particle in ("を", "が", "の")}

    def with_objects(
        self, pattern: m.Pattern, slots: dict[str, Argument | None], part: str
    ) -> dict[str, Argument | None]:
        """A verb keeps its object even when any will do."""
        needed = self.objects_of(pattern, part)
        for parameter, variable in zip(pattern.signature.parameters, pattern.variables, strict=True):
            if slots.get(parameter.name) is None and parameter.name in needed:
                slots[parameter.name] = Argument(self.indefinite(variable))
                if k.fits(variable.type, k.ACTOR):
                    self.mention_in_passing(variable.type)  # "that player" could now be either
        return slots

    def occasion(self, trigger: m.Trigger, arguments: Sequence[m.Expr | None]) -> Said:
        pattern = trigger.pattern
        if own := self.timing_phrase(pattern):
            slots = self.hooked_slots(pattern, arguments)
            slots["who"] = Argument(self.who(pattern, word_for("anyone")))
            slots = self.with_objects(pattern, slots, "when")
            early = word_for("early") if trigger.timing == "before" else ""
            return shape("occasion", during=self.occasion_of(trigger.guard), event=self.filled(own, slots), early=early)
        event = self.event(pattern, trigger.guard, arguments)
        match trigger.timing:
            case "before":
                return shape("before", plain=event.plain)
            case "instead":
                return shape("in_case", verb=event.plain)
            case "after" if pattern.who != "you" and m.ThisCard() in pattern.tests:
                return shape("when", verb=event.past)
            case "after":
                return shape("after", past=event.past) if pattern.who == "you" else shape("whenever", plain=event.plain)
            case _:
                assert_never(trigger.timing)

    def bare_event(self, pattern: m.Pattern, part: str = "do") -> Predicate:
        """With no subject, and leaving nothing mentioned."""
        with self.using(gap=None):
            slots = self.with_objects(pattern, self.hooked_slots(pattern, pattern.tests), part)
        name = pattern.signature.name
        return (
            self.worded(name, part, slots)
            if part != "do"
            else self.conjugable(self.phrase(pattern.signature), slots, name)
        )

    def called_off(self, pattern: m.Pattern) -> Said:
        event = self.bare_event(same := pointing_back(pattern, self.objects_of(pattern, "do")))
        rival = self.words.phrase("rival.only" if self.is_for_two else "that", noun=self.noun(k.PLAYER))
        who = "" if pattern.who == "you" else shape("topic", who=rival)
        if same.tests != pattern.tests:
            return event.negated().after(who).plain
        if is_noun := re.fullmatch("([^ぁ-ん、]+)する", str(event.plain)):
            return shape("called_off.noun", deed=is_noun[1])
        return shape("called_off", who=who, verb=event.negated().plain)

    def past_event(self, question: m.Happened, *, negative: bool = False, counted: bool = False) -> Predicate:
        pattern, who, when = question.pattern, question.pattern.who, self.elapsed(question.period)
        if who == "anyone" and self.words.get(pattern.signature.name, "passive"):
            return self.bare_event(pattern, "passive").after(when)
        if isinstance(who, str):
            subject = (
                word_for("nobody")
                if negative
                else word_for("subject.anyone")
                if question.type == k.FLAG
                else word_for("subject.everyone")
            )
        elif isinstance(who, m.Selection):
            subject = shape("subject.none_of" if negative else "subject", who=self.value(who))
        else:
            subject = word_for("subject.oneself") if who == self.doer else self.topic_of(who)
        with self.keeping(doer=self.doer if isinstance(who, m.You) else m.Ref(pattern.actor)):
            event = self.bare_event(pattern)
        if counted:
            event = event.without_object(self.counted_noun(pattern))
        name = self.period_name(question.period)
        # 戦争に敗北する, in this very one
        if name and starts_with(event.stem, *(name + particle for particle in "にでを")):
            return event.after(shape("this_very", subject=subject))
        return event.after(when + subject)

    def counted_noun(self, pattern: m.Pattern) -> str:
        return self.resource(pattern.resource) if pattern.resource else self.noun(k.CARD)

    def tally(self, question: m.Happened, size: int = 0) -> Said:
        pattern, done = question.pattern, self.past_event(question, counted=question.amount).past
        if not question.amount:
            return shape("per.times", past=done, figure=size) if size else shape("tally.times", past=done)
        if not size:
            return shape(
                "tally.goods" if pattern.resource else "tally.cards", past=done, noun=self.counted_noun(pattern)
            )
        cards = self.noun(k.CARD) + self.counted(size, k.CARD)
        return shape("per.tally", past=done, goods=self.goods(pattern.resource, size) if pattern.resource else cards)

    def only_for(self, purpose: m.Pattern) -> Said:
        return self.words.phrase("only_for", action=self.bare_event(purpose).plain)

    def earmarked(self, goods: m.Goods) -> Said:
        assert goods.purpose
        return self.only_for(goods.purpose) + self.goods_text(replace(goods, purpose=None))

    def next_time(self, trigger: m.Trigger, arguments: Sequence[m.Expr | None], *, throughout: bool) -> Said:
        pattern, guard = trigger.pattern, trigger.guard
        if own := self.timing_phrase(pattern):
            said = self.occasion(trigger, arguments)
        else:
            event = self.event(pattern, guard, arguments)
            if trigger.timing == "after" or throughout:
                said = shape("when", verb=event.past if trigger.timing == "after" else event.plain)
            else:
                said = (
                    shape("before", plain=event.plain)
                    if trigger.timing == "before"
                    else shape("in_case", verb=event.plain)
                )
        if guard.condition:
            return shape("first_time.if", occasion=said, condition=self.fact(guard.condition, "if"))
        return shape("first_time", occasion=said) if own else shape("next_time", occasion=said)

    def ban(self, lead: Said, modifier: m.Modifier, arguments: Sequence[m.Expr | None]) -> str:
        pattern, guard, name = modifier.pattern, modifier.guard, modifier.pattern.signature.name
        about, given, condition = self.concerned(modifier, arguments, each=False)
        lead += (shape("ban.during", during=self.during(guard.during.action)) if guard.during else "") + about
        who = word_for("nobody") if pattern.who == "anyone" else shape("topic", who=self.who(pattern, ""))
        if q.mentions(guard, pattern.actor):
            lead += shape("for_each", things=self.who(pattern, word_for("player")))
            who = shape("topic", who=self.reference(pattern.actor))
        elif pattern.who == "anyone" and self.words.get(name, "passive"):
            who = ""
        lead += self.fact(condition, "if") if condition else ""
        with self.keeping(doer=None if pattern.who == "you" or not who else m.Ref(pattern.actor)):
            slots = self.with_objects(pattern, self.hooked_slots(pattern, given), "do" if who else "passive")
        if not who:
            return self.finished(
                shape(
                    "never.polite" if self.polite else "never",
                    lead=lead,
                    plain=self.worded(name, "passive", slots).plain,
                )
            )
        action = self.conjugable(self.phrase(pattern.signature), slots, name)
        return self.finished(
            shape("cannot.polite" if self.polite else "cannot", lead=lead, who=who, plain=action.plain)
        )

    def modifier(self, lead: Said, modifier: m.Modifier, arguments: Sequence[m.Expr | None]) -> str:
        pattern, guard, signature = modifier.pattern, modifier.guard, modifier.pattern.signature
        condition = guard.condition
        if spares_all(modifier):
            kept = self.worded(signature.name, "do", {"goods": Argument(self.resource(pattern.resource))})
            verb = kept.polite_negative if self.polite else kept.negated().plain
            return self.finished(seq(lead, shape("change.no_loss", during=self.occasion_of(guard), verb=verb)))
        if signature.role == "action":
            lead += shape("when", verb=self.event(pattern, guard, arguments).plain)
            change = self.changing(word_for("amount.cards") if signature is p.DRAW else word_for("amount"), modifier)
            figure = literal(modifier.amount)
            if pattern.resource and (modifier.change, figure) == ("set", 0):
                none = shape("none_instead", resource=self.resource(pattern.resource))
                verb = self.worded(signature.name, "do", {}).after(none)
                lead += self.fact(condition, "if") if condition else ""
                return self.finished(
                    shape("sentence", lead=lead, verb=verb.polite_negative if self.polite else verb.negated().plain)
                )
            if pattern.resource and modifier.change == "subtract" and figure and figure > 0:
                change = verb_of("change.less", figure=figure)
        else:
            when = shape("topic", who=self.during(guard.during.action)) if guard.during else self.usual_time(signature)
            lead += shape("then", words=when) if when else ""
            each = self.each_by_its_own(modifier, arguments)
            about, given, condition = ("", each, None) if each else self.concerned(modifier, arguments)
            lead += about
            everyone = word_for("everyone") if self.nouns.ranges[k.CHARACTER] else word_for("each_player")
            who = self.who(pattern, everyone)
            if signature.personal and q.mentions((guard, modifier.amount), pattern.actor):
                lead += shape("for_each", things=who) if pattern.who == "rival" else shape("for_all", who=who)
                who = self.reference(pattern.actor)
            is_plain = self.polite and pattern.who == "you" and signature.role == "condition" and bool(given)
            whom = m.You(self.nouns.actor) if is_plain else verbatim(who)
            call = m.Call(signature.result, signature, whom, given, modifier.span)
            if signature.role == "condition":
                fact = self.predicate(call, negative=modifier.change == "forbid")
                change = verb_of("counts_as", plain=fact.plain)
            else:
                change = self.changing(self.call(call), modifier, target_first=bool(each))
        lead += self.fact(condition, "if") if condition else ""
        return self.finished(shape("sentence", lead=lead, verb=change.polite if self.polite else change.plain))

    def each_by_its_own(self, modifier: m.Modifier, arguments: Sequence[m.Expr | None]) -> tuple[m.Expr, ...]:
        """The argument of 「各地区での勢力を、その地区にある橋1個につき+2する」, if it has that form."""
        match arguments, modifier.amount:
            case [m.Selection(filters=()) as things], m.Per() as rate if modifier.change == "add":
                variable, is_figure = modifier.pattern.variables[0], (literal(rate.amount) or 0) > 0
                if is_figure and not modifier.guard.condition and q.mentions(rate, variable):
                    self.mention(variable)
                    return (verbatim(self.selection(things, each=True)),)
                return ()
            case _:
                return ()

    def concerned(
        self, modifier: m.Modifier, arguments: Sequence[m.Expr | None], *, each: bool = True
    ) -> tuple[Said, tuple[m.Expr | None, ...], m.Expr | None]:
        """A lead, the arguments, and what is left of the condition.

        The condition and the amount come before the thing that is changed, so they cannot point back to it.
        A short condition about it becomes part of its description; otherwise it is named in the lead.
        """
        lead, condition, given = "", modifier.guard.condition, []
        for one, variable in zip(arguments, modifier.pattern.variables, strict=True):
            if one is None and modifier.pattern.signature.role == "condition":
                one = m.Selection(variable)
            if isinstance(one, m.Selection):
                tested = condition is not None and q.mentions(condition, variable)
                is_short = not isinstance(condition, m.Logic)
                is_own = (is_short and not modifier.pattern.signature.personal) or _only_describes(modifier, variable)
                is_adjective = not self.words.get(modifier.pattern.signature.name, "holds")
                if (
                    condition
                    and tested
                    and (is_own or (is_adjective and _only_compares(condition, variable, modifier)))
                ):
                    one, condition, tested = replace(one, filters=(*one.filters, m.Where(condition))), None, False
                    if not is_own:  # first, or 自分にとって would run into its description
                        lead += shape("topic.apart", who=self.every(one))
                        given.append(verbatim(""))
                        continue
                is_a_role = any(variable.name == own.name for own in modifier.pattern.signature.parameters)
                if is_a_role and not one.filters and self.own_word(variable):
                    self.mention(variable)
                    one = m.Ref(variable)
                elif each and not (tested or one.filters or q.mentions(modifier.amount, variable)):
                    one = verbatim(shape("all", things=self.every(one)))
                elif tested or q.mentions(modifier.amount, variable):
                    lead += shape("for_each", things=self.every(one))
                    self.mention(variable)
                    one = m.Ref(variable)
            given.append(one)
        return lead, tuple(given), condition

    def changing(self, target: Said, modifier: m.Modifier, *, target_first: bool = False) -> Predicate:
        amount, preamble = modifier.amount, ""
        assert amount
        if isinstance(amount, m.Per) and target_first:
            return verb_of("change.plus.each", target=target, per=self.per(amount), figure=self.term(amount.amount))
        if isinstance(amount, m.Per) and modifier.change in ("add", "subtract"):
            amount, preamble = amount.amount, shape("per.lead", per=self.per(amount))
        figure, text = literal(amount), self.term(amount)
        match change := modifier.change:
            case "add" | "subtract" if figure is not None:
                signed = figure if change == "add" else -figure
                return verb_of(
                    "change.plus" if signed >= 0 else "change.minus",
                    per=preamble,
                    target=target,
                    figure=in_figures(abs(signed)),
                )
            case "add" | "subtract":
                return verb_of(
                    "change.add" if change == "add" else "change.subtract", per=preamble, target=target, value=text
                )
            case "multiply" if figure is not None:
                return verb_of("change.times.figure", target=target, figure=text)
            case "multiply":
                return verb_of("change.times", target=target, value=text)
            case "set" if self.polite and self.procedure:  # which is no step for a player to take
                return verb_of("change.becomes", target=target, value=text)
            case "divide_down" | "divide_up":
                share = shape("change.half") if figure == 2 else shape("change.share", value=text)
                rounded = shape("rounded.up" if change == "divide_up" else "rounded.down", value=share)
                return verb_of("change.set", target=target, value=rounded)
            case "set" | "cap":
                return verb_of("change.set" if change == "set" else "change.cap", target=target, value=text)
            case "allow" | "forbid":
                raise AssertionError("only a condition is allowed or forbidden")
            case _:
                assert_never(change)


def _only_describes(modifier: m.Modifier, place: m.Variable) -> bool:
    """Whether a bonus to your number for a place depends only on two things that are true of that place."""
    tests, pattern = q.conjuncts(modifier.guard.condition), modifier.pattern
    is_bonus = pattern.who == "you" and pattern.signature.role == "value" and literal(modifier.amount) is not None
    are_of_it = all(m.walk(one).count(m.Ref(place)) == 1 and isinstance(one, m.Call | m.Measure) for one in tests)
    return is_bonus and len(tests) == 2 and are_of_it and k.fits(place.type, k.PLACE)


def _only_compares(condition: m.Expr, thing: m.Variable, modifier: m.Modifier) -> bool:
    """Whether a ruling's condition only compares your own numbers for its one thing, and so can describe that."""
    tests, is_yours = q.conjuncts(condition), modifier.pattern.who == "you" and len(modifier.pattern.variables) == 1
    sides = [side for one in tests if isinstance(one, m.Compare) for side in (one.left, one.right)]
    asked = (one for one in sides if literal(one) is None)
    is_of_it = all(
        isinstance(one, m.Call) and one.arguments == (m.Ref(thing),) and one.type == k.NUMBER for one in asked
    )
    return is_yours and modifier.change == "allow" and len(sides) == 2 * len(tests) and is_of_it


def _is_yours(things: m.Expr | None) -> bool:
    filters = things.filters if isinstance(things, m.Selection) else ()
    return any(isinstance(part, m.Owned) and isinstance(part.owner, m.You) for part in filters)
