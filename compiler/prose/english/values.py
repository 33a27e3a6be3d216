"""English values: numbers, arithmetic, and what a call gives."""

from __future__ import annotations

from dataclasses import replace
from typing import assert_never

from ...model import kinds as k
from ...model import nodes as m
from ...model import queries as q
from ...model.analysis import dice
from ...model.primitives import OWN_ROW, PLACE_OF
from ..phrases import (
    Said,
    Shaped,
    has_shape,
    separated,
    seq,
    without_start,
)
from ..plan import idioms, score_tables
from ..plan.idioms import counted_in, literal, resource_of
from ..plan.speaker import Verbatim
from .morphology import spaced, with_article
from .noun_forms import Argument
from .nouns import EnglishNouns
from .shapes import shape, word_for


class EnglishValues(EnglishNouns):
    def value(self, expr: m.Expr | Verbatim) -> Said:
        match expr:
            case Verbatim(text=text):
                return text
            case m.Constant() | m.Setting():
                return self.constant(expr)
            case m.Named(thing=thing):
                return with_article(self.thing(thing)) if thing.kind == k.DIE else self.thing(thing)
            case m.Ref(variable=variable):
                if variable is self.gap:
                    return word_for("them") if k.member_kind(variable.type).within(k.ACTOR) else word_for("it")
                return self.reference(variable)
            case m.You():
                return word_for("you")
            case m.ThisCard():
                return word_for("this_card")
            case m.Call() if expr.type != k.FLAG:
                return self.call(expr)
            case m.Arithmetic():
                return self.arithmetic(expr)
            case m.Cases():
                cases = [
                    shape("case", value=self.value(outcome), fact=self.statement(test)) for test, outcome in expr.cases
                ]
                return shape(
                    "cases", cases=separated(word_for("cases.joint"), cases), otherwise=self.value(expr.otherwise)
                )
            case m.Selection():
                return self.value(source) if (source := idioms.only_source(expr)) else self.selection(expr).one
            case m.Pick():
                return self.selection(expr.selection).one
            case m.Measure() if cards := q.lone_list(expr):
                return self.reference(cards)
            case m.Measure(operator="the"):
                return self.the_one(expr.collection)
            case m.Measure(operator="count"):
                return shape("count", things=self.selection(expr.collection, counting=True).all)
            case m.Total():
                return self.total(expr)
            case m.Per():
                return seq(self.value(expr.amount), " ", self.per(expr))
            case m.ScoreTable() | m.Majority():
                return score_tables.as_value(self, expr)
            case m.Goods():
                raise AssertionError("only a step takes goods")
            case m.Happened():
                return self.tally(expr) if expr.type == k.NUMBER else shape("whether", fact=self.statement(expr))
            case m.Call() | m.Measure() | m.Compare() | m.Logic() | m.Not() | m.During() | m.Matches():
                return shape("whether", fact=self.statement(expr))
            case _:
                assert_never(expr)

    def the_one(self, things: m.Selection) -> Said:
        """On a card, "your town" would be read as any of them, and "the card" as the one just spoken of."""
        said, is_best = self.selection(things, alone=True), any(isinstance(part, m.Extreme) for part in things.filters)
        is_plain = is_best or idioms.is_one_of_a_kind(things, self.nouns) or (said.is_rival and self.is_for_two)
        return said.only if self.polite or is_plain else said.sole

    def operand(self, expr: m.Expr) -> Said:
        compound = isinstance(expr, m.Arithmetic | m.Per | score_tables.Scored)
        return shape("bracketed", words=self.value(expr)) if compound else self.value(expr)

    def side(self, expr: m.Expr) -> Said:
        """One side of a calculation."""
        is_open = any(isinstance(node, m.Where | m.Between) for node in m.walk(expr)) or idioms.ends_in_a_number(expr)
        text = self.operand(expr)
        return (
            shape("bracketed", words=text)
            if (is_open or has_shape(text, "total.each", Shaped)) and not isinstance(expr, m.Arithmetic | m.Per)
            else text
        )

    def arithmetic(self, expr: m.Arithmetic) -> Said:
        left, rounded = self.side(expr.left), shape("rounded", way=expr.operator)
        named = (one for one in m.walk(expr.left) if isinstance(one, m.Ref) and k.fits(one.type, k.ACTOR))
        follows_another = isinstance(self.doer, m.Ref) and any(one != self.doer for one in named)
        # After another player has been named, "their" would be read as that one's.
        with self.keeping(doer=m.Constant(k.NOTHING, 0) if follows_another else self.doer):
            right = self.operand(expr.right)
        rounded = rounded if self.says_rounding(expr) else ""
        if share := idioms.percentage(expr):
            return shape("percentage", figure=share[0], value=self.operand(share[1]), rounded=rounded)
        match expr.operator:
            case "+" | "-":
                left = self.value(expr.left) if idioms.is_sum(expr.left) else left
                return shape("plus" if expr.operator == "+" else "minus", left=left, right=right)
            case "*" if 2 in (literal(expr.left), literal(expr.right)):
                return shape("twice", value=left if literal(expr.right) == 2 else right)
            case "*":
                return (
                    shape("times", left=right, right=left)
                    if literal(expr.right) is not None
                    else shape("times", left=left, right=right)
                )
            case "down" | "up" if literal(expr.right) == 2:
                return shape(
                    "half" if isinstance(expr.left, m.Call | m.Measure) else "half_of", value=left, rounded=rounded
                )
            case "down" | "up":
                return shape("divided", left=left, right=right, rounded=rounded)
            case _:
                assert_never(expr.operator)

    def total(self, expr: m.Total) -> Said:
        if expr.operator == "sum" and (different := q.distinction(expr.over)):
            return shape("total.names", total=self.total(replace(expr, over=idioms.without(expr.over, different))))
        things, variable, amount = self.selection(expr.over), expr.over.variable, expr.amount
        word = word_for("total.sum") if expr.operator == "sum" else expr.operator
        definite = things.all if things.owner or things.group else shape("the", words=things.all)
        if cell := self.on_sheet(expr):
            return self.words.phrase("sheet.sum", whose=self.whose(cell.subject), name=self.name(cell.signature))
        if dice.sums_faces(expr) and dice.is_only_die(expr.over, self.nouns):
            return self.words.phrase("die.result", die=things.the)
        if dice.sums_faces(expr):
            return self.words.phrase(f"dice.{expr.operator}", dice=definite)
        if idioms.is_of_all_zones(expr):
            with self.using():
                self.called[variable] = things.each
                return self.words.phrase("everyone.of", value=self.value(amount))
        if isinstance(amount, m.Call) and amount.signature.origin != "primitive":
            name, rest = self.name(amount.signature), None
            if resource := resource_of(amount):
                name = shape(
                    "total.number" if self.is_countable(resource) else "total.amount", resource=self.resource(resource)
                )
            if (lying := idioms.counters_in(amount)) and lying[1] == m.Ref(variable):
                on = word_for("total.on") if word == "total" else word_for("total.on_any")
                return shape(
                    "total.counters", total=word, name=self.measure_name(amount.signature), on=on, things=definite
                )
            if amount.signature.personal and amount.subject == m.Ref(variable):
                rest = None if q.mentions(amount.arguments, variable) else self.complements(amount)
            elif amount.arguments == (m.Ref(variable),) and not q.mentions(amount.subject, variable):
                rest = "" if not amount.signature.personal or isinstance(amount.subject, m.You) else None
            if rest is not None:
                joint = (
                    word_for("total.held_by")
                    if resource and word == "total"
                    else "of"
                    if word == "total"
                    else word_for("total.among")
                )
                return shape("total.of", total=word, name=name, rest=rest, joint=joint, things=definite)
        with self.using():
            if counted_in(amount) and word != "total" and not expr.over.filters:
                self.called[variable] = shape("any_one", noun=things.singular)
                return shape("total.count", total=word, count=without_start(self.value(amount), "the "))
            self.mention(variable)
            return shape("total.each", total=word, each=things.each, amount=self.operand(amount))

    def per(self, expr: m.Per) -> Said:
        counted = expr.counted
        if isinstance(counted, m.Happened):
            return self.tally(counted, expr.size)
        if isinstance(counted, m.Measure) and counted.operator == "count":
            if different := q.distinction(counted.collection):
                cards = self.selection(idioms.without(counted.collection, different), counting=True).all
                if expr.size == 1:
                    return shape("per.name", cards=cards)
                return shape("per.names", cards=cards, figure=expr.size)
            things = self.selection(counted.collection, counting=True)
            return (
                shape("per", things=things.each)
                if expr.size == 1
                else shape("per", things=things.some(shape("every", figure=expr.size)))
            )
        every = "each" if expr.size == 1 else shape("every", figure=expr.size)
        if isinstance(counted, m.Call) and resource_of(counted):
            holder = self.with_verb(counted.subject, "have")
            return shape(
                "per.goods", every=every, resource=self.resource(counted.signature.name, expr.size), has=holder
            )
        if lying := idioms.counters_in(counted):
            return shape(
                "per.counters", every=every, counters=self.counters(lying[0], expr.size), card=self.value(lying[1])
            )
        return shape("per.point" if expr.size == 1 else "per.points", every=every, value=self.value(counted))

    def for_so_many(self, counted: m.Expr, steps: Said) -> Said:
        if things := counted_in(counted):
            return self.words.phrase("score.things", things=self.selection(things, counting=True).some(steps))
        if isinstance(counted, m.Call) and (resource := resource_of(counted)):
            has = self.with_verb(counted.subject, "have")
            return self.words.phrase("score.held", has=has, steps=steps, things=self.resource(resource))
        return self.words.phrase("score.number", value=self.operand(counted), steps=steps)

    def for_leading(self, subject: m.Expr, measure: m.Expr, things: m.Selection | None, end: str, places: int) -> Said:
        say, resource = self.words.phrase, resource_of(measure)
        most = say(
            "majority.least" if end == "fewest" and resource and not self.is_countable(resource) else f"majority.{end}"
        )
        keys = (f"majority.place.{place if place < 4 else 'later'}" for place in range(1, places + 1))
        ranks = separated(say("score.joint"), (say(key, most=most, number=at + 1) for at, key in enumerate(keys)))
        if not (things or resource):
            return say("majority.number", value=self.operand(measure), ranks=ranks)
        what = self.selection(things, counting=True).all if things else self.resource(resource)
        return say("majority.held", has=self.with_verb(subject, "have"), ranks=ranks, things=what)

    def call(self, call: m.Call) -> Said:
        signature = call.signature
        if gloss := self.gloss_of(call):
            return self.glossed(call, gloss)
        if zone := self.only_card(call):
            return self.value(zone)
        if q.is_rest(call):
            return self.name(signature)
        if lying := idioms.counters_in(call):
            return shape("counters_on", counters=self.measure_name(signature), card=self.value(lying[1]))
        if signature is OWN_ROW:
            return self.own_row(call)
        slots = self.slots(call)
        for parameter, given in zip(signature.parameters, call.arguments, strict=True):
            if isinstance(given, m.Arithmetic | m.Per | score_tables.Scored):
                slots[parameter.name] = Argument(self.operand(given))
        if signature.traits.on_track and k.fits(call.type, k.PLACE):
            slots["noun"] = Argument(self.noun(k.member_kind(call.type)))
        if signature.origin == "die":
            return shape("roll", whose=self.whose(call.subject), die=self.name(signature))
        located = signature.traits.reads == "location"  # worded with the game's own noun for the place
        if own := self.words.get(self.key_for(signature), "phrase") if not located else "":
            is_others = signature.personal and not isinstance(call.subject, m.You)
            return spaced(self.filled(own, slots), shape("for_whom", who=self.value(call.subject)) if is_others else "")
        name = self.noun(k.member_kind(call.type)) if located else self.measure_name(signature)
        if not signature.personal and [one.preposition for one in signature.parameters] == ["of"] and call.arguments[0]:
            holder = call.arguments[0]
            if (self.is_gap(holder) or self.is_in_focus(holder)) and not k.member_kind(holder.type).within(k.ACTOR):
                return shape("its", name=name)
            is_name = self.polite and isinstance(holder, m.Call) and self.is_a_short_name(holder)
            if (is_name or isinstance(holder, m.Ref | m.You | m.ThisCard)) and not isinstance(holder.type, k.Many):
                return seq(self.whose(holder), " ", name)
        if signature.personal and not self.is_brief(call.subject):
            return shape("value.of", name=name, complements=self.complements(call), owner=self.value(call.subject))
        return spaced(self.whose(call.subject) if signature.personal else "the", name, self.complements(call))

    def is_a_short_name(self, thing: m.Call) -> bool:
        """Such as "the battle planet", which can take an "'s"."""
        named = self.only_card(thing) or thing
        if named.arguments or not isinstance(named.subject, m.You) or self.words.get(named.signature.name, "phrase"):
            return False
        return self.name(named.signature).count(" ") < 2

    def own_row(self, call: m.Call, *, relative: bool = False) -> Said:
        """A piece's row is that of its place. As a `relative`, it is empty unless that is the noun being described."""
        thing, name = call.arguments[0], self.name(call.signature)
        thing = thing.arguments[0] if isinstance(thing, m.Call) and thing.signature is PLACE_OF else thing
        assert thing
        if self.is_gap(thing):
            row = shape("whose.gap" if relative else "its", name=name)
        elif relative:
            return ""
        elif isinstance(thing, m.Ref):
            row = seq(self.whose(thing), " ", name)
        else:
            row = self.filled(self.words.get(call.signature.name, "phrase"), {"place": self.argument(thing)})
        return spaced(row, self.words.phrase("own_row.side", whose=self.whose(call.subject)))

    def complements(self, call: m.Call) -> Said:
        phrase = "".join(f" {one.preposition or 'for'} {{{one.name}}}" for one in call.signature.parameters)
        return self.filled(phrase, self.slots(call))
