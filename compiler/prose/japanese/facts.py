"""Japanese conditions."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from typing import assert_never

from ...model import kinds as k
from ...model import nodes as m
from ...model import queries as q
from ..phrases import Said, separated, seq
from ..plan import idioms
from ..plan.idioms import counted_in, in_figures, literal, resource_of
from ..plan.speaker import FactForm, Verbatim
from .morphology import Predicate, predicate_of
from .nouns import Argument, JapaneseNouns

_BOUNDS = {">=": "以上", "<=": "以下", "<": "未満", "is": ""}


class JapaneseFacts(JapaneseNouns):
    def fact(self, expr: m.Expr, form: FactForm) -> Said:
        predicate = self.predicate(expr)
        match form:
            case "if":
                return (
                    predicate.simple_past + "なら" if isinstance(expr, m.Happened) else predicate.conditional
                ) + "、"
            case "plain":
                return predicate.plain
            case "statement":
                return predicate.plain + "。"
            case "until":
                return predicate.reached + "まで"
            case "whenever":
                return predicate.reached + "たび、"

    @abstractmethod
    def past_event(self, question: m.Happened, *, negative: bool = False, counted: bool = False) -> Predicate:
        """With `counted`, its goods or cards are left for the noun that follows."""

    def during(self, action: str) -> Said:
        return self.words.get(action, "when") or seq("「", self.action_name(action), "」で")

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
        return "" if self.is_gap(expr) else self.term(expr) + "が"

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
            case m.Compare():
                left, right = idioms.sides(expr)
                if negative and expr.operator != "is":
                    return self.comparison(left, idioms.OPPOSITE[expr.operator], right)
                if expr.operator == "is" and literal(right) == 0 and (things := counted_in(left)):
                    return self.predicate(m.Measure(k.FLAG, "any", things), negative=not negative)
                found = self.comparison(left, expr.operator, right)
            case m.Measure(operator="any"):
                found = self.presence(expr.collection, "")
            case m.Matches():
                found = self.matching(expr)
            case m.Happened():
                found = self.past_event(expr, negative=negative).perfect
            case m.During():
                found = Predicate(seq("「", self.action_name(expr.action), "」の最中"), "copula")
            case m.Call():
                found = self.holding(expr)
            case m.Cases():
                return self.predicate(idioms.alternatives(expr), negative=negative)
            case m.Setting():
                name, state = self.words.need(expr.name), self.value(expr)
                found = Predicate(seq("「", name, "」（この版では", state, "）を採用してい"), "ichidan")
            case m.Constant():
                found, negative = Predicate("この条件（常に満たす）を満た", "godan", "す"), negative == bool(expr.value)
            case m.Ref() | m.Measure() | Verbatim():
                found = Predicate(self.value(expr) + "が成り立", "godan", "つ")
            case _:
                assert_never(expr)
        return found.negated() if negative else found

    @staticmethod
    def existing(words: Said, kind: k.Kind, *, negative: bool = False) -> Predicate:
        found = Predicate(words + "い", "ichidan") if kind.within(k.ACTOR) else Predicate(words, "aru")
        return found.negated() if negative else found

    def logic(self, expr: m.Logic, negative: bool) -> Predicate:
        *first, last = (self.grouped(part, negative) for part in expr.parts)
        both = (expr.operator == "and") != negative
        return last.after(seq(*(one.continuing + "、かつ" if both else one.plain + "か、または" for one in first)))

    def grouped(self, expr: m.Expr, negative: bool) -> Predicate:
        """Conditions inside another are quoted one by one, so that it is plain where they end."""
        match expr:
            case m.Not():
                return self.grouped(expr.operand, not negative)
            case m.Cases():
                return self.grouped(idioms.alternatives(expr), negative)
            case m.Logic():
                quoted = seq(*(seq("「", self.grouped(part, negative).plain, "」") for part in expr.parts))
                words = ("両方", "すべて") if (expr.operator == "and") != negative else ("どちらか", "どれか")
                return Predicate(seq(quoted, "の", words[len(expr.parts) > 2], "を満た"), "godan", "す")
            case _:
                return self.predicate(expr, negative=negative)

    def seems_of_gap(self, selection: m.Selection) -> bool:
        """Whether things with no stated place would be read as lying in the place that a relative clause is about."""
        placed = any(isinstance(part, m.Within | m.NextTo | m.OnGrid) for part in selection.filters)
        if self.gap is None or placed or q.mentions(selection, self.gap) or q.of_spare_pieces(selection):
            return False
        return any(k.member_kind(self.gap.type).within(kind) for kind in (k.PLACE, k.TILE, k.GROUP))

    def presence(self, selection: m.Selection, quantity: Said) -> Predicate:
        """That there are some, with the place first."""
        place = next((part for part in selection.filters if isinstance(part, m.Within)), None)
        where = self.landmark(place.container) + "に" if place and not self.is_gap(place.container) else ""
        if self.seems_of_gap(selection) and not (quantity and self.is_in_world(selection)):
            where = "どこかに"
        owner = next((part.owner for part in selection.filters if isinstance(part, m.Owned)), None)
        if owner and q.of_spare_pieces(selection) and len(selection.filters) == 2:
            store = self.words.get(selection.kind.name, "spare") or "手元"
            return Predicate(seq(self.whose(owner), store, "に", self.noun(selection.kind), "が", quantity), "aru")
        things = self.selection(selection, omit=place, counting=bool(quantity) and not place)
        if word := self.own_word(selection.variable):  # first, since its tests may use it
            things = self.words.phrase("naming.first", word=word, things=things)
        return self.existing(seq(where, "自身の" if self.is_gap(owner) else "", things, "が", quantity), selection.kind)

    def comparison(self, left: m.Expr, operator: str, right: m.Expr) -> Predicate:
        figure = literal(right)
        if figure is None:
            return self.relation(left, operator, right)
        if isinstance(left, m.Call) and (phrase := self.reaching(left, operator, right)):
            return self.conjugable(phrase, self.slots(left))
        if operator == ">":
            operator, figure = ">=", figure + 1
        exactly, bound = "ちょうど" if operator == "is" and figure != 0 else "", _BOUNDS[operator]
        if operator == "is" and idioms.is_round_number(left):
            return Predicate(self.numbered_round(figure), "copula")
        if things := counted_in(left):
            quantity = self.counted(figure, things.kind) + bound
            if operator == ">=" and not idioms.only_source(things):
                return self.presence(things, quantity)
            if exactly and any(isinstance(part, m.Within) and self.is_gap(part.container) for part in things.filters):
                return self.presence(things, exactly + quantity)
            overall = "全体で" if self.seems_of_gap(things) and not self.is_in_world(things) else ""
            return Predicate(seq(overall, self.selection(things, counting=True), "が", exactly, quantity), "copula")
        if isinstance(left, m.Call) and idioms.counters_in(left):
            if (operator, figure) in (("is", 0), (">=", 1)):
                some = Predicate(seq(self.lying(left), "が"), "aru")
                return some if figure else some.negated()
            amount = seq(exactly, in_figures(figure), self.resource_counter(left.signature.name), bound)
            return Predicate(seq(self.lying(left), "が", amount), "copula")
        if isinstance(left, m.Call) and (name := resource_of(left)) and (counter := self.resource_counter(name)):
            held = self.whose(left.subject) + self.resource(name)
            return Predicate(seq(held, "が", exactly, in_figures(figure), counter, bound), "copula")
        return Predicate(self.topic_of(left) + in_figures(figure) + bound, "copula")

    def relation(self, left: m.Expr, operator: str, right: m.Expr) -> Predicate:
        """A comparison with something other than a figure."""
        subject, other = self.topic_of(left), self.term(right)
        if counted_in(left) or isinstance(left, m.Arithmetic | m.Total):
            subject += "、"
        if operator in ("<", ">"):
            stems = ("少な", "多") if idioms.is_quantity(left) else ("小さ", "大き")
            return Predicate(seq(subject, other, "より", stems[operator == ">"]), "adjective")
        both_vary = isinstance(left, m.Call | m.Measure) and isinstance(right, m.Call | m.Arithmetic | m.Measure)
        bound = "と同じ" if operator == "is" and both_vary else _BOUNDS[operator]
        return Predicate(subject + other + bound, "copula")

    def matching(self, expr: m.Matches) -> Predicate:
        if found := idioms.tagged_card(expr):
            return Predicate(self.topic_of(found[0]) + self.tag_word(found[1]).text + self.noun(k.CARD), "copula")
        subject, selection = self.topic_of(expr.thing), expr.description
        match selection.filters:
            case (m.Within(container=container),) if k.member_kind(expr.thing.type).within(selection.kind):
                type = container.type
                if isinstance(type, k.Many) and not type.zone and k.common(type.kind, selection.kind):
                    return Predicate(seq(self.value(container), "に", subject, "含まれ"), "ichidan")
                return Predicate(seq(subject, self.landmark(container), "に"), "aru")
            case (m.NextTo(neighbour=neighbour),) if k.member_kind(expr.thing.type).within(selection.kind):
                return Predicate(seq(subject, self.landmark(neighbour), "に隣接してい"), "ichidan")
            case _:
                with self.keeping(gap=None):
                    return Predicate(subject + self.selection(selection), "copula")

    def holding(self, call: m.Call) -> Predicate:
        signature, slots = call.signature, self.slots(call)
        is_others = signature.personal and not self.goes_unsaid(call.subject)
        for_whom = self.value(call.subject) + "にとって" if is_others else ""
        subject = "自身が" if call.subject == self.doer else self.topic_of(call.subject)
        if phrase := self.words.get(signature.name, "holds"):
            lacks_subject = signature.personal and "が" not in phrase
            return self.worded(signature.name, "holds", slots).after(subject if lacks_subject else for_whom)
        if len(signature.parameters) == 1 and call.arguments[0]:
            kind = k.member_kind(signature.parameters[0].type)
            described = self.adjective(call, kind).as_predicate(self.noun(kind))
            return described.after(for_whom + self.topic_of(call.arguments[0]))
        if signature.parameters:
            self.words.need(signature.name, signature.span, "holds")
        if signature.personal and self.words.get(signature.name, "adjective"):
            return self.adjective(call, k.PLAYER).as_predicate(self.noun(k.PLAYER)).after(subject)
        return Predicate(seq(subject if signature.personal else "", "「", self.name(signature), "」の状態"), "copula")

    def described(self, call: m.Call, operator: str) -> str:
        meets = "次をすべて満たす" if operator == "and" else "次のどれかを満たす"
        if len(call.arguments) == 1 and not self.words.get(call.signature.name, "holds"):
            kind = k.member_kind(call.signature.parameters[0].type)
            return self.finished(seq(self.name(call.signature), "とは、", meets, self.noun(kind), "のことです。"))
        return self.finished(seq(meets, "場合、", self.predicate(call).plain, "ものとします。"))

    def meaning(self, call: m.Call, formula: m.Expr) -> str:
        variables = self.model.definitions[call.signature.name].variables
        about = separated("と", (self.indefinite(variable) for variable in variables))
        call = replace(call, arguments=tuple(map(m.Ref, variables)))
        test = self.predicate(formula).conditional
        lead = seq("ある", about, "について、") if about else ""
        return self.finished(seq(lead, test, "、", self.predicate(call).plain, "ものとします。"))

    def adjective_meaning(self, call: m.Call, variable: m.Variable, formula: m.Expr) -> str:
        clause = self.predicate(formula).plain
        return self.finished(
            seq(self.name(call.signature), "とは、", clause, self.noun(k.member_kind(variable.type)), "のことです。")
        )
