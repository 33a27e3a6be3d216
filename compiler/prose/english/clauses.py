"""English steps and abilities. What you do is a command, unless someone else has just been spoken of."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from ...model import kinds as k
from ...model import nodes as m
from ...model import queries as q
from ...model.analysis import dice
from ...model.primitives import BRING_BACK, ELIMINATE, REROLL
from ..phrases import Filled, Said, ends_with, respelt, separated, seq, starts_with, text_of, without_end, without_start
from ..plan import score_tables
from ..plan.idioms import flag_holder, in_figures, is_one_of_a_kind, literal, only_source, spares_all
from ..plan.speaker import YOU, Clause, Mood, verbatim
from ..words.lexicon import fill
from .facts import EnglishFacts, Fact
from .morphology import (
    Predicate,
    Slot,
    about_another,
    about_several,
    first_word,
    in_passive,
    in_running_text,
    listed,
    negated,
    participle,
    parts_of,
    predicate_of,
    spaced,
    with_article,
)
from .narrowings import as_clause
from .nouns import Argument, Noun
from .shapes import shape, verb_of, word_for

_BEFORE_IT = {"in", "on", "at", "to", "from", "with", "into", "against"}


class English(EnglishFacts):
    you = "you"

    def who(self, pattern: m.Pattern) -> Said:
        """Where characters act too, "any player" would leave them out."""
        if not isinstance(pattern.who, str):
            return self.value(pattern.who)
        return (
            word_for("anyone")
            if pattern.who == "anyone" and self.nouns.ranges[k.CHARACTER]
            else word_for(f"doer.{pattern.who}")
        )

    def picked_actor(self, subject: m.Pick) -> Said:
        if self.is_only_rival(subject):
            return self.words.need("rival.only")
        if subject.quantity == "random":
            text = shape("actor.random", one=self.selection(subject.selection).one)
        else:
            by_you = (
                word_for("actor.chosen.apart") if self.selection(subject.selection).after else word_for("actor.chosen")
            )
            text = spaced(self.picked(subject), by_you if subject.asks else "")
        singly = self.words.phrase("singly.chosen") if subject.singly else ""
        return shape("actor.each_of" if subject.chosen else "actor", who=text, singly=singly)

    def picked(self, pick: m.Pick, noun: str = "", *, taking: bool = True) -> Said:
        alone = pick.quantity == "one" and is_one_of_a_kind(pick.selection, self.nouns)
        things = self.selection(pick.selection, taking=taking and pick.quantity != "each", alone=alone, noun=noun)
        if q.is_from_anywhere(pick, self.nouns):
            things = replace(things, after=self.words.need("pick.anywhere"))
        word = "" if q.of_spare_pieces(pick.selection) else self.mention(pick.chosen or pick.selection.variable)
        return (things.the if alone else "one" if pick is self.echo else self.so_many(pick, things)) + self.naming(word)

    def so_many(self, pick: m.Pick, things: Noun) -> Said:
        match pick.quantity:
            case "topmost":
                assert pick.count
                figure, pile = self.figure(pick.count), self.value(q.pile_of(pick))
                if figure is None:
                    return shape("top.as_many", cards=things.plural, pile=pile, value=self.term(pick.count))
                return shape(
                    "top", cards=things.singular if figure == 1 else seq(str(figure), " ", things.plural), pile=pile
                )
            case "each" if q.is_rest(only_source(pick.selection)):
                return things.all
            case "each" if dice.is_die(pick.type) and not things.group:
                return shape("all" if things.owner or things.rival else "all_the", things=things.all)
            case "random" if pick.count:
                return shape("so_many_random", count=self.value(pick.count), things=things.all)
            case "one" | "random" | "each":
                return {"one": things.one, "random": things.random, "each": things.each}[pick.quantity]
            case "some":
                return shape("any_number", things=things.all)
            case "exactly" | "up_to":
                assert pick.count
                up_to, figure = word_for("up_to") if pick.quantity == "up_to" else "", self.figure(pick.count)
                if figure is None:
                    return shape(
                        "a_number_of",
                        things=things.all,
                        bound=up_to or word_for("as_many"),
                        value=self.term(pick.count),
                    )
                if figure == 1 and not (things.owner or things.rival or things.group):
                    return spaced(up_to, "1", things.other, things.singular, things.after)
                return things.some(spaced(up_to, str(figure)))
            case _:
                assert_never(pick.quantity)

    def choosing(self, pick: m.Pick) -> Predicate:
        singly = self.words.phrase("singly.each") if pick.singly else ""
        return verb_of("choose" if pick.asks else "pick", things=self.picked(pick), singly=singly)

    def goods_text(self, goods: m.Goods) -> Said:
        if goods.purpose:
            return self.earmarked(goods)

        def one(name: str, amount: m.Expr) -> Said:
            if isinstance(amount, m.Per):
                return seq(one(name, amount.amount), " ", self.per(amount))
            if isinstance(amount, score_tables.Scored) and score_tables.are_figures(amount):
                noun = self.resource(name, None if amount.amounts[1:] else literal(amount.amounts[0]))
                return seq(score_tables.amounts(self, amount), " ", noun, " ", score_tables.basis(self, amount))
            if (figure := self.figure(amount)) is not None:
                return self.goods(name, figure)
            if self.is_all(m.Goods(((name, amount),))):
                return shape(
                    "goods.all", whose=self.whose(self.doer or m.You(self.nouns.actor)), resource=self.resource(name)
                )
            return shape("equal_to", things=self.resource(name), value=self.value(amount))

        items = [one(name, amount) for name, amount in goods.items]
        if self.is_all(goods):
            return listed([items[0], *(self.resource(name) for name, _ in goods.items[1:])])
        return (
            separated(word_for("join.and_apart"), items)
            if any(literal(amount) is None for _, amount in goods.items)
            else listed(items)
        )

    def phrase(self, signature: k.Signature) -> str:
        slots = "".join(f" {one.preposition or 'on'} {{{one.name}}}" for one in signature.parameters)
        if own := self.words.get(signature.name, "do"):
            return own
        name = in_running_text(self.name(signature))  # "your turn" must be open to becoming "their turn"
        return (
            fill(word_for("perform"), {"action": self.entry_slot(signature) if about_another(name) == name else name})
            + slots
        )

    def doing(self, call: m.Call, *, sealed: Said = "") -> Predicate:
        slots: dict[str, Argument | None] = {}
        several, tail, beside = False, "", self.beside
        for parameter, given in zip(call.signature.parameters, call.arguments, strict=True):
            if isinstance(given, m.Pick):
                picked = self.picked(given, taking=not call.signature.traits.in_place)
                slots[parameter.name] = Argument(picked, each=several)
                several, self.beside = several or given.chosen is not None, given.selection.variable
            elif isinstance(given, m.Named) and call.signature is REROLL:
                slots[parameter.name] = Argument(
                    shape("die.theirs" if self.doer else "die.yours", die=self.thing(given.thing))
                )
            elif isinstance(given, m.Selection) and isinstance(parameter.type, k.Many) and not only_source(given):
                things = self.selection(given)
                slots[parameter.name] = Argument(shape("all" if things.owner else "all_the", things=things.all))
            elif isinstance(given, m.You) and call.subject == given and call.signature in (ELIMINATE, BRING_BACK):
                slots[parameter.name] = Argument(word_for("yourself"))
            elif self.focus and self.can_be_it(
                given, self.own_phrase(call) or self.phrase(call.signature), parameter.name
            ):
                slots[parameter.name] = Argument(word_for("it"))
            elif isinstance(given, m.Goods):
                slots[parameter.name] = Argument(self.goods_text(given))
            elif isinstance(given, m.Per):
                slots[parameter.name], tail = self.argument(given.amount), self.per(given)
            else:
                slots[parameter.name] = given and self.argument(given)
        self.beside = beside
        if counter := q.counter_moved(call):
            slots["counter"] = Argument(self.so_many_counters(counter, slots.get("count")))
        phrase = self.own_phrase(call) or self.phrase(call.signature)
        if self.doer or not isinstance(call.subject, m.You):
            phrase = about_another(phrase)
        phrase = about_several(phrase) if several else phrase
        pairs = zip(call.signature.parameters, call.arguments, strict=True)
        self.reorder(phrase, {slot.name: one.selection.variable for slot, one in pairs if isinstance(one, m.Pick)})
        singly = any(isinstance(given, m.Pick) and given.singly for given in call.arguments)
        text = spaced(self.filled(phrase, slots), tail, sealed)
        found = predicate_of(text + self.words.phrase("singly.step") if singly else text)
        if call.signature.origin != "defined":
            return found
        return replace(found, verb=text_of(Filled((found.verb,), call.signature.name)))  # so that its use can be found

    def can_be_it(self, given: m.Expr | None, phrase: str, slot: str) -> bool:
        """After a verb or a preposition, but not in "turn over it" or "the effect of it"."""
        if not (self.focus and self.focus.is_last and self.is_in_focus(given)):
            return False
        before = phrase.partition(f"{{{slot}}}")[0].split()
        return len(before) == 1 or not _BEFORE_IT.isdisjoint(before[-1:])

    def so_many_counters(self, counter: str, count: Argument | None) -> Said:
        if count is None or count.figure is None:
            return (
                shape("equal_to", things=self.counters(counter), value=count.text)
                if count
                else shape("all", things=self.counters(counter))
            )
        return seq(count.text, " ", self.counters(counter, count.figure))

    def calling_it(self, drawing: Predicate, word: str) -> Predicate:
        return replace(drawing, rest=drawing.rest + self.naming(word))

    def by_nobody(self, clause: Clause[Predicate]) -> Clause[Predicate]:
        """With no subject, it would be an order."""
        return replace(clause, subject=self.words.need("log.nobody"))

    def twice(self, clause: Clause[Predicate]) -> Clause[Predicate]:
        return replace(clause, predicate=clause.predicate.before(self.words.need("do_twice")))

    def so_often(self, clause: Clause[Predicate], times: Said, *, exactly: bool) -> Clause[Predicate]:
        return replace(clause, predicate=clause.predicate.before(times))

    def either(self, first: Clause[Predicate], second: Clause[Predicate]) -> Clause[Predicate]:
        return replace(
            first, predicate=verb_of("either_step", first=first.predicate.bare, second=second.predicate.bare)
        )

    def is_only_a_name(self, action: k.Signature) -> bool:
        phrase, name = self.words.get(action.name, "do"), self.action_name(action.name)
        return phrase in ("", *(fill(one, {"action": name}) for one in (word_for("perform"), word_for("take"))))

    def in_secret(self, clause: Clause[Predicate], manner: Said) -> Clause[Predicate]:
        return replace(clause, predicate=clause.predicate.before(manner))

    def assigning(self, step: m.Assign) -> Predicate:
        predicate = self._changing(step)
        return predicate.before(self.manner(step))

    def _changing(self, step: m.Assign) -> Predicate:
        target, value = step.target, step.value
        slots = self.slots(target)
        as_said = about_another if self.doer else str
        if isinstance(value, m.Constant) and (value.type in (k.FLAG, k.NOTHING) or self.clears(step)):
            if own := self.change_phrase(step, "set" if value.value else "clear"):
                pairs = zip(target.signature.parameters, target.arguments, strict=True)
                slots |= {
                    one.name: Argument(word_for("it")) for one, given in pairs if self.can_be_it(given, own, one.name)
                }
                return predicate_of(self.filled(as_said(own), slots))
            if value.type == k.NOTHING:
                return verb_of("clear", target=self.value(target))
            return self.marking(target, bool(value.value))
        custom = self.own_change(step)
        token = custom and self.puts_token(step)
        if isinstance(value, m.Pick):
            given = self.picked(value, self.name(target.signature) if token else "")
        elif token and isinstance(value, m.Named):
            given = with_article(seq(self.value(value), " ", self.name(target.signature)))
        else:
            given = self.value(value)
        if custom:
            return predicate_of(self.filled(as_said(custom), slots | {"value": Argument(given, self.figure(value))}))
        if step.operator != "set":
            return verb_of("increase" if step.operator == "add" else "reduce", target=self.value(target), value=given)
        if target.type in (k.NUMBER, k.FLAG) or target.arguments or k.member_kind(target.type).within(k.TAG):
            return verb_of("set", target=self.value(target), value=given)
        if isinstance(value, m.Pick):
            return verb_of("appoint.chosen" if value.asks else "appoint.random", value=given, target=self.value(target))
        if value == step.subject:
            return verb_of("appoint.oneself", target=self.value(target))
        return verb_of("appoint", value=given, target=self.value(target))

    def marking(self, flag: m.Call, on: bool) -> Predicate:
        """Setting a flag that has no words of its own for that."""
        signature = flag.signature
        if self.words.get(signature.name, "holds") or len(flag.arguments) + signature.personal > 1:
            return verb_of("mark.fact", fact=self.state(flag, not on).text)
        if (marked := flag_holder(flag)) is None:
            name = in_running_text(self.name(signature))
            return verb_of("mark.in_effect", name=name) if on else verb_of("mark.ended", name=name)
        who = (
            word_for("yourself")
            if isinstance(marked, m.You)
            else word_for("themselves")
            if marked == self.doer
            else self.value(marked)
        )
        return verb_of("mark.on" if on else "mark.off", who=who, adjective=self.adjective(flag))

    def fixed(self, key: str, subject: m.Expr | None = None, **slots: Said) -> Clause[Predicate]:
        text, who = self.actor(subject) if subject else ("", None)
        given = {name: Argument(one, _figure_in(one)) for name, one in slots.items() if one}
        return Clause(text, who, predicate_of(self.filled(self.words.need(self.words.built_in(key), part="do"), given)))

    def words_of(self, clauses: Sequence[Clause[Predicate]], mood: Mood) -> Said:
        parts, previous = [], None
        for clause in clauses:
            who = clause.who or previous
            yours = who in (None, YOU)
            if mood == "may" and who == clauses[0].who:
                parts.append(spaced(*(() if parts else (clause.subject or "you", "may")), clause.predicate.bare))
            else:
                named = clause.who is not None and who != previous and not (yours and self.topic == YOU)
                verb = clause.predicate.bare if yours else clause.predicate.third_person
                parts.append(spaced(clause.subject, verb) if named else verb)
            previous, self.topic = who, who or self.topic
        if mood == "report":
            return listed(parts)
        if mood != "may" and len(parts) > 2 and self.polite:
            return seq(separated(word_for("join.next"), parts[:-1]), word_for("join.then"), parts[-1])
        return separated(word_for("join.and_then" if mood == "may" else "join.then"), parts)

    def sentence(self, lead: Said, clauses: Sequence[Clause[Predicate]], mood: Mood, *, opens: bool = False) -> str:
        instead, self.instead = word_for("instead") if self.instead else "", False
        return self.finished(
            shape(
                "sentence.opening" if opens else "sentence",
                lead=lead,
                clauses=self.words_of(clauses, mood),
                instead=instead,
            )
        )

    def bargain(self, lead: Said, cost: Clause[Predicate], reward: Sequence[Clause[Predicate]]) -> str:
        if self.instead or any(clause.who not in (None, cost.who) for clause in reward):
            return super().bargain(lead, cost, reward)
        bought = separated(word_for("join.and_then"), (clause.predicate.bare for clause in reward))
        return self.finished(shape("bargain", lead=lead, cost=self.words_of([cost], "may"), reward=bought))

    def purchase(self, cost: Clause[Predicate], reward: Sequence[Clause[Predicate]]) -> str:
        bought = separated(word_for("join.and_then"), (clause.predicate.bare for clause in reward))
        return self.finished(shape("purchase", cost=self.words_of([cost], "must"), reward=bought))

    def outcome(self, head: Sequence[Clause[Predicate]], *, pays: bool, taken: bool) -> Said:
        if head[0].who in (None, YOU):
            return shape("outcome.you" if taken else "outcome.you_not")
        return shape("outcome.they" if taken else "outcome.they_not")

    def whoever(self, kind: k.Kind, *, pays: bool, taken: bool) -> Said:
        return shape("whoever" if taken else "whoever.not")

    def purpose(self, call: m.Call, *, befalls: bool = False) -> Said:
        return shape("purpose.befalls" if befalls else "purpose", verb=self.doing(call).bare)

    def hooked_slots(
        self, pattern: m.Pattern, arguments: Sequence[m.Expr | None], phrase: str, *, owned: str = "the"
    ) -> dict[str, Argument | None]:
        if pattern.resource:
            self.called[pattern.variables[0]] = word_for("amount")
            return {"goods": Argument(self.resource(pattern.resource))}
        # A verb keeps its object even when any will do.
        open_slots = (part for part in parts_of(phrase) if isinstance(part, Slot))
        objects = {slot.name for slot in open_slots if slot.preposition in ("", "of") and not slot.noun}
        slots: dict[str, Argument | None] = {}
        for parameter, variable, given in zip(pattern.signature.parameters, pattern.variables, arguments, strict=True):
            if isinstance(given, m.Selection):
                things = self.selection(given)
                if q.taken_preposition(replace(pattern, tests=tuple(arguments))) and things.after:
                    things = replace(things, after=as_clause(things.after, given.kind))
                own = {"the": things.the, "one": things.one, "all": things.all}[owned]
                slots[parameter.name] = Argument(own if things.owner else things.one)
            else:
                any_one = Argument(self.indefinite(variable)) if parameter.name in objects else None
                slots[parameter.name] = self.argument(given) if given else any_one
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
            unowned = signature.personal and isinstance(call.subject, m.You) and call.arguments
            return shape(
                "for_you" if unowned and (not of_you) else "as_it_is", words=self.state(call, not allowed).text
            )
        for_whom = shape("for_whom", who=self.value(call.subject)) if signature.personal else ""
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
        if modifier.change == "multiply" or literal(amount) is None:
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
            case "cap" | "set":
                verb = word_for("change.cap") if change == "cap" else "is"
            case "allow" | "forbid":
                raise AssertionError("only a condition is allowed or forbidden")
            case _:
                assert_never(change)
        return spaced(target, verb, self.term(amount), per)


def _figure_in(words: Said) -> int | None:
    return int(words) if isinstance(words, str) and words.isdecimal() else None


def _is_you(arguments: Sequence[m.Expr | None]) -> bool:
    return bool(arguments) and isinstance(arguments[0], m.You)
