"""Japanese conditions."""

from __future__ import annotations

import re
from abc import abstractmethod
from collections.abc import Mapping
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import assert_never

from ...model import kinds as k
from ...model import nodes as m
from ...model import queries as q
from ...model.primitives import PLACE_OF
from ..phrases import Said, ends_with, separated, seq, text_of, without_last
from ..plan import grid_phrases, idioms
from ..plan.idioms import counted_in, in_figures, literal, resource_of
from ..plan.speaker import FactForm, Verbatim, verbatim
from .morphology import Predicate, predicate_of
from .nouns import Argument
from .shapes import shape, verb_of, word_for
from .values import JapaneseValues


def _bound(operator: str) -> str:
    return "" if operator == "is" else word_for(f"bound.{idioms.COMPARISONS[operator]}")


class JapaneseFacts(JapaneseValues):
    def fact(self, expr: m.Expr, form: FactForm) -> Said:
        predicate = self.predicate(expr)
        match form:
            case "if":
                return shape(
                    "then",
                    words=shape("if.past", past=predicate.simple_past)
                    if isinstance(expr, m.Happened)
                    else predicate.conditional,
                )
            case "plain":
                return predicate.plain
            case "statement":
                return shape("statement", fact=predicate.plain)
            case "until":
                return shape("until", reached=predicate.reached)
            case "whenever":
                return shape("whenever", plain=predicate.reached)

    @abstractmethod
    def past_event(self, question: m.Happened, *, negative: bool = False, counted: bool = False) -> Predicate:
        """With `counted`, its goods or cards are left for the noun that follows."""

    def during(self, action: str) -> Said:
        return self.words.get(action, "when") or shape("during", action=self.action_name(action))

    def conjugable(
        self, phrase: str, arguments: Mapping[str, Argument | None], key: str = "", part: str = "do"
    ) -> Predicate:
        """A phrase, filled in. `key` and `part` say where the words have it."""
        found = predicate_of(self.filled(phrase, arguments), self.words.get(key, "conjugation"))
        if found is None:
            self.words.report.error("bad-verb", self.words.node(key, part).span, text=phrase)
        return found or Predicate(phrase, "suru")

    def worded(self, key: str, part: str, arguments: Mapping[str, Argument | None]) -> Predicate:
        return self.conjugable(self.words.get(key, part), arguments, key, part)

    def topic_of(self, expr: m.Expr) -> Said:
        """The subject of a condition, which a relative clause leaves unsaid."""
        is_unsaid = self.is_gap(expr) or expr in (self.understood, verbatim(""))
        return "" if is_unsaid else shape("subject", who=self.term(expr))

    def predicate(self, expr: m.Expr | Verbatim, *, negative: bool = False) -> Predicate:
        assert not isinstance(expr, m.NeverFlag)
        match expr:
            case m.Not():
                return self.predicate(expr.operand, negative=not negative)
            case m.Logic():
                return self.logic(expr, negative)
            case m.Compare() if named := idioms.about_a_name(expr):
                found = self.holding(named)
            case m.Compare(operator="is", right=m.Constant(type=k.NOTHING)):
                return self.existing(self.topic_of(expr.left), k.member_kind(expr.left.type), negative=not negative)
            case m.Compare() if common := self.in_common(expr):
                found = self.sharing(*common)
            case m.Compare():
                left, right = idioms.sides(expr)
                if negative and expr.operator != "is":
                    return self.comparison(left, idioms.OPPOSITE[expr.operator], right)
                if expr.operator == "is" and literal(right) == 0 and (things := counted_in(left)):
                    return self.predicate(m.Measure(k.FLAG, "any", things), negative=not negative)
                found = self.comparison(left, expr.operator, right)
            case m.Measure() if line := grid_phrases.trapped_line(self, expr):
                with self.keeping(gap=None):
                    trapped = grid_phrases.trapping(self, line, "grid.traps", self.landmark, self.selection)
                found = verb_of("traps", things=trapped)
            case m.Measure(operator="any"):
                found = self.standing_on(expr.collection) or self.presence(expr.collection, "", denied=negative)
            case m.Matches():
                found = self.matching(expr)
            case m.Happened():
                found = self.past_event(expr, negative=negative).perfect
            case m.During():
                found = verb_of("under_way", action=self.action_name(expr.action))
            case m.Call():
                found = self.holding(expr)
            case m.Cases():
                return self.predicate(idioms.alternatives(expr), negative=negative)
            case m.Setting():
                name, state = self.words.need(expr.name), self.value(expr)
                found = verb_of("setting", name=name, state=state)
            case m.Constant():
                found, negative = verb_of("constant"), negative == bool(expr.value)
            case m.Ref() | m.Measure() | Verbatim():
                found = verb_of("holds", value=self.value(expr))
            case _:
                assert_never(expr)
        return found.negated() if negative else found

    def sharing(self, value: m.Call, first: m.Expr, second: m.Expr) -> Predicate:
        is_place, both = value.signature.traits.reads == "location", ""
        if not self.is_the_pair(first, second):
            both = self.all_of([self.value(first), self.value(second)])
            both = shape("subject", who=both) if is_place else shape("of", owner=both)
        if is_place:
            return verb_of("is.in_same", both=both, noun=self.noun(k.member_kind(value.type)))
        return verb_of("is.same", both=both, name=self.name(value.signature))

    @staticmethod
    def existing(words: Said, kind: k.Kind, *, negative: bool = False) -> Predicate:
        found = verb_of("exists.someone", words=words) if kind.within(k.ACTOR) else verb_of("exists", words=words)
        return found.negated() if negative else found

    def after_test(self, before: m.Expr | None, test: m.Expr) -> AbstractContextManager[None]:
        """After 「地区に昇降機があり」, a subject that is left out would be the 昇降機."""
        asked = before.operand if isinstance(before, m.Not) else before
        phrase = self.words.get(asked.signature.name, "holds") if isinstance(asked, m.Call) else ""
        return super().after_test(None if phrase and "}が" not in phrase else before, test)

    def logic(self, expr: m.Logic, negative: bool) -> Predicate:
        if not negative and self.polite and (near := idioms.on_or_next_to(expr)):
            return verb_of("is.at_or_next_to", subject=self.topic_of(near[0]), place=self.landmark(near[1]))
        if not negative and (either := self.of_either(expr)):
            return self.holding(either)
        if not negative and self.polite and (lacked := self.lacked_by_gap(expr)):
            things = separated(word_for("join.nor"), lacked)
            return verb_of("exists.each", where="", things=things).negated()
        said: list[Predicate] = []
        both = (expr.operator == "and") != negative
        for before, part in zip((None, *expr.parts), expr.parts, strict=False):
            with self.after_test(before, part):
                said.append(self.grouped(part, negative))
            if self.polite and before and not (idioms.is_nested(before) or idioms.is_nested(part)):
                said[-2:] = self.abridged(said[-2], said[-1], (before, part), both=both)
        *first, last = said
        if both:
            is_short = self.polite and self.gap is None
            return last.after(
                seq(*(shape("and.short" if is_short else "and", continuing=one.continuing) for one in first))
            )
        # 「赤か、青の塔がある」 would be about two towers.
        is_bare = (
            self.polite
            and self.gap
            and not first[1:]
            and not ends_with(last.plain, "がある", "がない", "がいる", "がいない")
        )
        ways = (one.stem if is_bare and one.ending == "copula" else one.plain for one in first)
        return last.after(seq(*(shape("or.short" if self.polite else "or", plain=one) for one in ways)))

    def abridged(
        self, first: Predicate, second: Predicate, tests: tuple[m.Expr, ...], *, both: bool
    ) -> list[Predicate]:
        """Two tests of one thing each: 「AもBも屋上である」, 「Aに橋か塔がある」."""
        things = [[node for node in m.walk(test) if isinstance(node, m.Ref)] for test in tests]
        if not all(len(found) == 1 and found[0].type != k.NUMBER for found in things):
            return [first, second]
        is_here = self.is_gap(things[0][0]) and things[0] == things[1] and isinstance(tests[0], m.Call) and not both
        if is_here and all(re.fullmatch("[^、にが]+がある", str(one.plain)) for one in (first, second)):
            return [second.after(without_last(first.stem, 1) + word_for("join.or"))]
        names = [self.value(found[0]) for found in things]
        for particle in "がに":
            ours, theirs = (
                one.without_opening(str(name) + particle) for one, name in zip((first, second), names, strict=True)
            )
            is_one_place = things[0] == things[1] and particle == "に" and isinstance(tests[0], m.Call) and not both
            if ours and theirs and is_one_place and all(ends_with(one.plain, "がある") for one in (ours, theirs)):
                return [theirs.after(without_last(first.stem, 1) + word_for("join.or"))]
            if ours and theirs and both and things[0] != things[1] and str(ours.plain) == str(theirs.plain):
                each = shape("each.subject" if particle == "が" else "each.place", first=names[0], second=names[1])
                if self.is_the_pair(things[0][0], things[1][0]):
                    each = word_for("both.subject" if particle == "が" else "both.place")
                return [theirs.after(each)]
        return [first, second]

    def standing_on(self, things: m.Selection) -> Predicate | None:
        """「地区にドローンがいる」, where the words call a state of theirs 「{drone}がいる地区」."""
        match things.filters:
            case (m.Where(m.Compare("is", m.Call(arguments=(m.Ref() as thing,)) as state, m.Ref() as place)),):
                if thing.variable is not things.variable or state.signature.personal:
                    return None
                noun, phrase = self.noun(k.member_kind(place.type)), self.words.get(state.signature.name, "phrase")
                if verb := re.fullmatch(r"\{\w+\}が(いる|ある)" + re.escape(noun), phrase):
                    where = "" if self.is_gap(place) else shape("place.at", place=self.value(place))
                    words = shape("present", where=where, things=self.noun(things.kind), quantity="")
                    return verb_of("exists.someone" if verb[1] == "いる" else "exists", words=words)
                return None
            case _:
                return None

    def lacked_by_gap(self, test: m.Logic) -> list[Said]:
        """The pieces of 「タウンもワーカーもない」, if the test says only that the noun has none of them."""
        found: list[tuple[m.Selection, m.Filter]] = []
        for part in test.parts if test.operator == "and" and self.gap else ():
            match part:
                case m.Not(m.Measure(operator="any", collection=things)) if not isinstance(things.kind, idioms.Kinds):
                    here = [one for one in things.filters if isinstance(one, m.Within) and self.is_gap(one.container)]
                    if not here or not all(
                        isinstance(one, m.Owned | m.Rival) or one is here[0] for one in things.filters
                    ):
                        return []
                    found.append((things, here[0]))
                case _:
                    return []
        # An owner before the first would be read as that of both.
        if any(len(things.filters) > 1 for things, _ in found[:-1]):
            return []
        return [self.selection(things, omit=here) for things, here in found]

    def grouped(self, expr: m.Expr, negative: bool) -> Predicate:
        """Conditions inside another are quoted one by one, so that it is plain where they end."""
        match expr:
            case m.Not():
                return self.grouped(expr.operand, not negative)
            case m.Cases():
                return self.grouped(idioms.alternatives(expr), negative)
            case m.Logic():
                quoted = seq(*(shape("quoted", words=self.grouped(part, negative).plain) for part in expr.parts))
                words = (
                    (word_for("group.both"), word_for("every_one"))
                    if (expr.operator == "and") != negative
                    else (word_for("group.either"), word_for("group.any"))
                )
                return verb_of("group.met", facts=quoted, which=words[len(expr.parts) > 2])
            case _:
                return self.predicate(expr, negative=negative)

    def seems_of_gap(self, selection: m.Selection) -> bool:
        """Whether things with no stated place would be read as lying in the place that a relative clause is about."""
        placed = any(isinstance(part, m.Within | m.NextTo | m.OnGrid) for part in selection.filters)
        if self.gap is None or placed or q.mentions(selection, self.gap) or q.of_spare_pieces(selection):
            return False
        return any(k.member_kind(self.gap.type).within(kind) for kind in (k.PLACE, k.TILE, k.GROUP))

    def presence(self, selection: m.Selection, quantity: Said, *, denied: bool = False) -> Predicate:
        """That there are some, with the place first. AかBがない could mean that just one of them is missing."""
        place = next((part for part in selection.filters if isinstance(part, m.Within)), None)
        where = (
            shape("place.at", place=self.landmark(place.container))
            if place and not self.is_gap(place.container)
            else ""
        )
        if self.seems_of_gap(selection) and not (quantity and self.is_in_world(selection)):
            where = word_for("place.anywhere")
        owner = next((part.owner for part in selection.filters if isinstance(part, m.Owned)), None)
        if owner and q.of_spare_pieces(selection) and len(selection.filters) == 2:
            store = self.words.get(selection.kind.name, "spare") or word_for("store")
            return verb_of(
                "in_store", whose=self.whose(owner), store=store, noun=self.noun(selection.kind), quantity=quantity
            )
        if denied and isinstance(kinds := selection.kind, idioms.Kinds):
            nouns = text_of(separated(word_for("join.nor"), map(self.noun, kinds.members)))
            return verb_of("exists.each", where=where, things=self.selection(selection, omit=place, noun=nouns))
        things = self.selection(selection, omit=place, counting=bool(quantity) and not place)
        is_tested = any(
            not isinstance(one, m.Adjective) and q.mentions(one, selection.variable) for one in selection.filters
        )
        if is_tested and (word := self.own_word(selection.variable)):  # first, since its tests use it
            things = self.words.phrase("naming.first", word=word, things=things)
        return self.existing(
            shape("present.own" if self.is_gap(owner) else "present", where=where, things=things, quantity=quantity),
            selection.kind,
        )

    def comparison(self, left: m.Expr, operator: str, right: m.Expr) -> Predicate:
        figure = literal(right)
        if figure is None:
            return self.relation(left, operator, right)
        if isinstance(left, m.Call) and (phrase := self.reaching(left, operator, right)):
            return self.conjugable(phrase, self.slots(left))
        if operator == ">":
            operator, figure = ">=", figure + 1
        exactly, bound = word_for("exactly") if operator == "is" and figure != 0 else "", _bound(operator)
        if operator == "is" and (period := self.period_counted_by(left)):
            return verb_of("is.round", round=self.numbered_round(figure, period))
        if things := counted_in(left):
            quantity = self.counted(figure, things.kind) + bound
            if operator == ">=" and not idioms.only_source(things):
                return self.presence(things, quantity)
            if exactly and any(isinstance(part, m.Within) and self.is_gap(part.container) for part in things.filters):
                return self.presence(things, exactly + quantity)
            overall = word_for("overall") if self.seems_of_gap(things) and not self.is_in_world(things) else ""
            return verb_of(
                "is.count",
                overall=overall,
                things=self.selection(things, counting=True),
                exactly=exactly,
                quantity=quantity,
            )
        if isinstance(left, m.Call) and idioms.counters_in(left):
            if (operator, figure) in (("is", 0), (">=", 1)):
                some = verb_of("has.counters", counters=self.lying(left))
                return some if figure else some.negated()
            amount = seq(exactly, in_figures(figure), self.resource_counter(left.signature.name), bound)
            return verb_of("is.counters", counters=self.lying(left), amount=amount)
        if isinstance(left, m.Call) and (name := resource_of(left)) and (counter := self.resource_counter(name)):
            held = self.whose(left.subject) + self.resource(name)
            return verb_of(
                "is.held", goods=held, exactly=exactly, figure=in_figures(figure), counter=counter, bound=bound
            )
        return verb_of("is.figure", subject=self.topic_of(left), figure=in_figures(figure), bound=bound)

    def relation(self, left: m.Expr, operator: str, right: m.Expr) -> Predicate:
        """A comparison with something other than a figure."""
        subject, other = self.topic_of(left), self.term(right)
        if counted_in(left) or isinstance(left, m.Arithmetic | m.Total):
            subject += word_for("join.comma")
        if operator in ("<", ">"):
            is_count = self.polite and ends_with(subject, "の数が")
            sort = "quantity" if idioms.is_quantity(left) or is_count else "value"
            return verb_of(f"compare.{sort}.{idioms.COMPARISONS[operator]}", subject=subject, other=other)
        both_vary = isinstance(left, m.Call | m.Measure) and isinstance(right, m.Call | m.Arithmetic | m.Measure)
        bound = word_for("bound.same") if operator == "is" and both_vary else _bound(operator)
        return verb_of("is.value", subject=subject, other=other, bound=bound)

    def matching(self, expr: m.Matches) -> Predicate:
        if found := idioms.tagged_card(expr):
            return verb_of(
                "is.tagged", subject=self.topic_of(found[0]), tag=self.tag_word(found[1]).text, noun=self.noun(k.CARD)
            )
        with self.keeping(polite=False):  # which says whose zone it is, since the thing could be in anyone's
            return self.fitting(self.topic_of(expr.thing), expr)

    def fitting(self, subject: Said, expr: m.Matches) -> Predicate:
        selection = expr.description
        match selection.filters:
            case (m.Within(container=container),) if k.member_kind(expr.thing.type).within(selection.kind):
                type = container.type
                if isinstance(type, k.Many) and not type.zone and k.common(type.kind, selection.kind):
                    return verb_of("is.included", list=self.value(container), subject=subject)
                return verb_of("is.at", subject=subject, place=self.landmark(container))
            case (m.NextTo(neighbour=neighbour),) if k.member_kind(expr.thing.type).within(selection.kind):
                if self.is_the_pair(expr.thing, neighbour):
                    return verb_of("is.adjacent")
                return verb_of("is.next_to", subject=subject, landmark=self.landmark(neighbour))
            case (m.Adjective(m.Call(signature=side)),) if any(
                one.named_back == side.name for one in self.nouns.pieces
            ) and not self.words.get(side.name, "adjective"):  # the name of a piece's back is a noun by itself
                return verb_of("is.thing", subject=subject, thing=self.name(side))
            case _:
                with self.keeping(gap=None):
                    return verb_of("is.thing", subject=subject, thing=self.selection(selection))

    def is_a_route(self, relation: k.Signature) -> bool:
        """Whether its words go from its first thing to its second, as 「{a}から{b}へ道が通じている」 does."""
        first, second = (one.name for one in relation.parameters)
        return self.words.get(relation.name, "holds").startswith(f"{{{first}}}から{{{second}}}へ")

    def holding(self, call: m.Call) -> Predicate:
        if self.is_asked_again(call) and call.arguments[0]:
            return verb_of("still_qualifies", subject=self.topic_of(call.arguments[0]))
        signature, slots = call.signature, self.slots(call)
        if (
            (head := self.listed)
            and self.is_the_pair(*call.arguments)
            and call.arguments[0] == m.Ref(head.variables[0])
        ):
            slots = dict.fromkeys(slots) if self.is_a_route(head.signature) and self.is_a_route(signature) else slots
        is_others = signature.personal and not self.goes_unsaid(call.subject)
        for_whom = shape("for_whom", who=self.value(call.subject)) if is_others else ""
        subject = word_for("subject.oneself") if call.subject == self.doer else self.topic_of(call.subject)
        match call.arguments:
            case (m.Call(signature=where, arguments=(piece,)) as place,) if self.is_gap(piece):
                if (
                    self.polite and where.name == PLACE_OF.name and self.words.get(signature.name, "adjective")
                ):  # 適地のマスにある
                    kind = k.member_kind(place.type)
                    return verb_of("is.at", subject=for_whom, place=self.adjective(call, kind).text + self.noun(kind))
            case _:
                pass
        if phrase := self.words.get(signature.name, "holds"):
            lacks_subject = signature.personal and "が" not in phrase
            return self.worded(signature.name, "holds", slots).after(subject if lacks_subject else for_whom)
        if len(signature.parameters) == 1 and call.arguments[0]:
            kind = k.member_kind(signature.parameters[0].type)
            noun = "" if signature.parameters[0].type == k.ZONE else self.noun(kind)  # a hand is no card
            described = self.adjective(call, kind).as_predicate(noun)
            return described.after(for_whom + self.topic_of(call.arguments[0]))
        if signature.parameters:
            self.words.need(signature.name, signature.span, "holds")
        if signature.personal and self.words.get(signature.name, "adjective"):
            return self.adjective(call, k.PLAYER).as_predicate(self.noun(k.PLAYER)).after(subject)
        return verb_of("is.state", subject=subject if signature.personal else "", name=self.name(signature))

    def described(self, call: m.Call, operator: str) -> str:
        meets = word_for("meets.all") if operator == "and" else word_for("meets.any")
        if len(call.arguments) == 1 and not self.words.get(call.signature.name, "holds"):
            kind = k.member_kind(call.signature.parameters[0].type)
            return self.finished(
                shape("meaning.noun", name=self.name(call.signature), test=meets, noun=self.noun(kind))
            )
        return self.finished(shape("meaning.listed", meets=meets, plain=self.predicate(call).plain))

    def meaning(self, call: m.Call, formula: m.Expr) -> str:
        variables = self.model.definitions[call.signature.name].variables
        about = separated(word_for("join.and"), (self.indefinite(variable) for variable in variables))
        call = replace(call, arguments=tuple(map(m.Ref, variables)))
        lead, held = shape("meaning.about", things=about) if about else "", self.predicate(call).plain
        return self.finished(shape("meaning", lead=lead, plain=held, test=self.predicate(formula).plain))

    def adjective_meaning(self, call: m.Call, variable: m.Variable, formula: m.Expr) -> str:
        said = self.predicate(formula)
        clause = said.stem if said.ending == "copula" and ends_with(said.stem, "同じ") else said.plain
        return self.finished(
            shape(
                "meaning.noun",
                name=self.name(call.signature),
                test=clause,
                noun=self.noun_for(variable),
            )
        )
