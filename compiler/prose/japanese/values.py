"""Japanese values: numbers, arithmetic, and what a call gives."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from ...model import kinds as k
from ...model import nodes as m
from ...model import queries as q
from ...model.analysis import dice
from ...model.primitives import OWN_ROW, PLACE_OF
from ..phrases import Said, separated, seq
from ..plan import idioms, score_tables
from ..plan.idioms import literal, resource_of
from ..plan.speaker import Verbatim
from .nouns import Argument, JapaneseNouns
from .shapes import shape, word_for

PARTICLES = {"from": "から", "to": "への", "in": "での", "at": "での", "against": "に対する", "with": "との"}


class JapaneseValues(JapaneseNouns):
    def value(self, expr: m.Expr | Verbatim) -> Said:
        match expr:
            case Verbatim(text=text):
                return text
            case m.Constant() | m.Setting():
                return self.constant(expr)
            case m.Named(thing=thing):
                return shape("quoted", words=self.thing(thing)) if thing.kind == k.ACTION else self.thing(thing)
            case m.Ref(variable=variable):
                return self.reference(variable)
            case m.You():
                # In a sentence about somebody else, 自分 would be read as that somebody.
                return word_for("you") if self.doer or self.beside_another else word_for("you.self")
            case m.ThisCard():
                return word_for("this_card")
            case m.Call() if expr.type != k.FLAG:
                return self.call(expr)
            case m.Arithmetic():
                return self.arithmetic(expr)
            case m.Cases():
                cases = [seq(self.predicate(test).conditional, self.value(outcome)) for test, outcome in expr.cases]
                return shape(
                    "cases", cases=separated(word_for("cases.joint"), cases), otherwise=self.value(expr.otherwise)
                )
            case m.Selection() | m.Pick():
                return self.selection(expr if isinstance(expr, m.Selection) else expr.selection)
            case m.Measure() if cards := q.lone_list(expr):
                return self.reference(cards)
            case m.Measure(operator="the"):
                return self.the(expr.collection)
            case m.Measure(operator="count") if different := q.distinction(expr.collection):
                cards = self.selection(idioms.without(expr.collection, different), counting=True, in_full=True)
                return shape("count.names", cards=cards)
            case m.Measure(operator="count"):
                kind = expr.collection.kind
                is_sort = kind.within(k.TAG) and not self.is_a_row(kind)
                unit = (
                    word_for("count.cards")
                    if kind.within(k.CARD)
                    else word_for("count.sorts")
                    if is_sort
                    else word_for("count.things")
                )
                return self.selection(expr.collection, counting=True) + unit
            case m.Total():
                return self.total(expr)
            case m.Per():
                return self.per(expr) + self.value(expr.amount)
            case m.ScoreTable() | m.Majority():
                return score_tables.as_value(self, expr)
            case m.Goods():
                raise AssertionError("only a step takes goods")
            case m.Happened():
                return self.tally(expr) if expr.type == k.NUMBER else shape("whether", plain=self.predicate(expr).plain)
            case m.Call() | m.Measure() | m.Compare() | m.Logic() | m.Not() | m.During() | m.Matches():
                return shape("whether", plain=self.predicate(expr).plain)
            case _:
                assert_never(expr)

    def operand(self, expr: m.Expr) -> Said:
        scaled = isinstance(expr, m.Arithmetic) and expr.operator == "*" and literal(expr.right) is not None
        compound = isinstance(expr, m.Arithmetic | m.Per | m.Total | score_tables.Scored) and not scaled
        compound = compound or (isinstance(expr, m.Call) and idioms.ends_in_a_number(expr))
        return shape("bracketed", words=self.value(expr)) if compound else self.value(expr)

    def arithmetic(self, expr: m.Arithmetic) -> Said:
        left, right = self.operand(expr.left), self.operand(expr.right)
        match expr.operator:
            case "+" | "-" if self.is_in_signs(expr):
                return shape("plus.sign" if expr.operator == "+" else "minus.sign", left=left, right=right)
            case "+" if literal(expr.right) is not None:
                return shape("plus", left=left, right=right)
            case "+":
                return shape("sum", terms=separated(word_for("join.and"), self.addends(idioms.terms_of(expr))))
            case "-":
                return shape("minus", left=left, right=right)
            case "*" if literal(expr.right) is not None:
                return shape("times.figure", value=left, figure=right)
            case "*":
                return (
                    shape("times.figure", value=right, figure=left)
                    if literal(expr.left) is not None
                    else shape("times", left=left, right=right)
                )
            case "down" | "up":
                share = (
                    shape("half", value=left) if literal(expr.right) == 2 else shape("divided", left=left, right=right)
                )
                share = (
                    shape("percentage", value=self.operand(part[1]), figure=part[0])
                    if (part := idioms.percentage(expr))
                    else share
                )
                if not self.says_rounding(expr):
                    return share
                return shape("rounded.down" if expr.operator == "down" else "rounded.up", value=share)
            case _:
                assert_never(expr.operator)

    def addends(self, terms: Sequence[m.Expr]) -> list[Said]:
        """Before 合計, resources need no の数."""
        held = [one for one in terms if isinstance(one, m.Call) and resource_of(one)]
        if self.polite and len(held) == len(terms):
            return [self.holder(one.subject) + self.name(one.signature) for one in held]
        return super().addends(terms)

    def total(self, expr: m.Total) -> Said:
        if expr.operator == "sum" and (different := q.distinction(expr.over)):
            return shape("total.names", total=self.total(replace(expr, over=idioms.without(expr.over, different))))
        things, variable, call = self.selection(expr.over), expr.over.variable, expr.amount
        word = {"sum": word_for("total.sum"), "highest": word_for("total.highest"), "lowest": word_for("total.lowest")}[
            expr.operator
        ]
        if cell := self.on_sheet(expr):
            return self.words.phrase("sheet.sum", whose=self.whose(cell.subject), name=self.name(cell.signature))
        if dice.sums_faces(expr) and dice.is_only_die(expr.over, self.nouns):
            return self.words.phrase("die.result", die=things)
        if dice.sums_faces(expr):
            return self.words.phrase(f"dice.{expr.operator}", dice=things)
        if idioms.is_of_all_zones(expr):
            with self.using():
                self.called[variable] = self.words.phrase("everyone.of", players=things)
                return self.value(call) if isinstance(call, m.Total) else shape("sum", terms=self.value(call))
        direct = isinstance(call, m.Call) and m.Ref(variable) in (call.subject, *call.arguments)
        with self.using(gap=variable if direct else None):
            self.mention(variable)
            amount = self.value(expr.amount)
        if direct and isinstance(call, m.Call):
            comma = word_for("join.comma") if len(call.arguments) + call.signature.personal > 1 else ""
            return shape("total.of", things=things, comma=comma, amount=amount, total=word)
        return shape("total.each", things=things, amount=amount, total=word)

    def per(self, expr: m.Per) -> Said:
        counted = expr.counted
        if isinstance(counted, m.Happened):
            return self.tally(counted, expr.size)
        if isinstance(counted, m.Measure) and counted.operator == "count":
            kind = counted.collection.kind
            if different := q.distinction(counted.collection):
                cards = self.selection(idioms.without(counted.collection, different), counting=True, in_full=True)
                return shape("per.names", cards=cards, figure=expr.size)
            return shape(
                "per.things",
                things=self.selection(counted.collection, counting=True),
                count=self.counted(expr.size, kind),
            )
        if isinstance(counted, m.Call) and resource_of(counted):
            return shape(
                "per.goods", whose=self.whose(counted.subject), goods=self.goods(counted.signature.name, expr.size)
            )
        if isinstance(counted, m.Call) and idioms.counters_in(counted):
            return shape(
                "per.counters",
                counters=self.lying(counted),
                figure=expr.size,
                counter=self.resource_counter(counted.signature.name),
            )
        value = self.value(counted)
        runs_on = str(value)[-1:].isdigit()  # into the figure that follows
        return shape("per.number", value=shape("bracketed", words=value) if runs_on else value, figure=expr.size)

    def for_so_many(self, counted: m.Expr, steps: Said) -> Said:
        return self.words.phrase("score.number", value=self.operand(counted), steps=steps)

    def for_leading(self, subject: m.Expr, measure: m.Expr, things: m.Selection | None, end: str, places: int) -> Said:
        say = self.words.phrase
        ranks = separated(say("score.joint"), (say("majority.place.later", number=at + 1) for at in range(places)))
        return say("majority.number", value=self.operand(measure), most=say(f"majority.{end}"), ranks=ranks)

    def lying(self, counters: m.Call) -> Said:
        """The counters of one sort on a card."""
        card = counters.arguments[0]
        assert card
        return ("" if self.is_gap(card) else shape("of", owner=self.value(card))) + self.name(counters.signature)

    def call(self, call: m.Call) -> Said:
        signature = call.signature
        if gloss := self.gloss_of(call):
            return self.glossed(call, gloss)
        if zone := self.only_card(call):
            # A zone may be named after its card, as 場札 is, or after the place, as 場 is.
            is_place = not (self.nouns.zones[zone.signature.name].live or self.words.get(zone.signature.name, "set"))
            is_place = is_place and not str(self.name(zone.signature)).endswith(("札", self.noun(k.CARD)))
            return shape("card_of", zone=self.value(zone), card=self.noun(k.CARD)) if is_place else self.value(zone)
        if q.is_rest(call):
            return self.name(signature)
        if idioms.counters_in(call):
            return shape("count.counters", counters=self.lying(call))
        if signature is OWN_ROW:
            return self.own_row(call)
        slots = self.slots(call)
        if signature.origin == "die":
            name = (
                self.words.phrase("die.result", die=self.name(signature))
                if len(self.nouns.dice) > 1
                else word_for("roll")
            )
            return self.whose(call.subject) + name
        if signature.traits.reads == "location":
            is_about = self.is_in_focus(call.arguments[0]) or (self.polite and self.is_gap(call.arguments[0]))
            is_new = not any(one.type == call.type for one in (*self.mentioned, *self.called))
            if is_about and is_new and k.fits(call.type, k.TILE):
                return shape("its", name=self.noun(k.member_kind(call.type)))
            slots["noun"] = Argument(self.noun(k.member_kind(call.type)))
        default = "".join(f"{{{one.name}}}{PARTICLES.get(one.preposition, 'の')}" for one in signature.parameters)
        own = self.words.get(signature.name, "phrase")
        if signature.personal and not own and any(one.preposition in ("in", "at") for one in signature.parameters):
            return self.filled(default, slots) + self.holder(call.subject) + self.name(signature)
        is_its = not own and not signature.personal and default.endswith("}の") and len(call.arguments) == 1
        if is_its and self.is_in_focus(call.arguments[0]):
            return shape("its", name=self.name(signature))
        text = self.filled(own, slots) if own else self.filled(default, slots) + self.name(signature)
        if signature.origin == "resource" and self.resource_counter(signature.name) not in ("", "点"):
            text += word_for("count.things")
        if not signature.personal:
            return text
        # One character after その would be read as a word with it: その場.
        if self.is_in_focus(call.subject) and call.subject != self.doer and not call.arguments and len(str(text)) > 1:
            return shape("its", name=text)
        if any(slots.values()) and signature.origin == "defined":
            return (
                text if self.goes_unsaid(call.subject) else shape("value.for", who=self.value(call.subject), value=text)
            )
        return self.holder(call.subject) + text

    def own_row(self, call: m.Call) -> Said:
        """A piece's row is that of its place. Whose side it is counted from never goes without saying."""
        thing = call.arguments[0]
        thing = thing.arguments[0] if isinstance(thing, m.Call) and thing.signature is PLACE_OF else thing
        row = self.filled(self.words.get(call.signature.name, "phrase"), self.slots(replace(call, arguments=(thing,))))
        return (self.whose(call.subject) or word_for("whose.own")) + row

    def holder(self, subject: m.Expr) -> Said:
        """In the rulebook, a zone or a number is that of whoever acts, as long as nobody else has been spoken of."""
        others = (one for one in (*self.mentioned, *self.called, self.gap) if one and m.Ref(one) != subject)
        is_alone = not self.beside_another and not any(k.member_kind(one.type).within(k.ACTOR) for one in others)
        is_anyone = isinstance(subject, m.Ref) and subject.variable is self.each_one  # and not 相手 or 持ち主
        is_alone = is_anyone and self.gap is None if subject == self.doer else is_alone
        return "" if self.polite and is_alone and self.goes_unsaid(subject) else self.whose(subject)

    def goes_unsaid(self, subject: m.Expr) -> bool:
        """Whether it is plain for whom a value or condition is meant."""
        return self.is_gap(subject) or (subject == self.doer if self.doer else isinstance(subject, m.You))
