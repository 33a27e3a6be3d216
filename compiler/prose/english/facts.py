"""English conditions."""

from __future__ import annotations

import re
from abc import abstractmethod
from dataclasses import replace
from typing import assert_never

from ....dsl.frozen import frozen_value
from ...model import kinds as k
from ...model import nodes as m
from ...model.analysis import dice
from ...model.primitives import OWN_ROW
from ..phrases import Said, separated, seq
from ..plan import grid_phrases, idioms
from ..plan.idioms import counted_in, in_figures, literal, resource_of, without
from ..plan.speaker import FactForm, Verbatim
from .morphology import (
    Slot,
    about_another,
    in_running_text,
    listed,
    negated,
    parts_of,
    predicate_of,
    spaced,
    with_article,
)
from .noun_forms import Argument
from .shapes import shape, word_for
from .values import EnglishValues


@frozen_value
class Fact:
    text: Said
    relative: Said = ""  # the same as a relative clause, if it can be one: "who has 2 food"
    becoming: Said = ""  # the same as a change, if it can be one: "you come to have 2 food"


def _bounded(sort: str, operator: str, value: Said) -> Said:
    """ "3 or more". The `sort` is a figure, an amount, a count, or a bound that is no figure."""
    return shape(f"limit.{sort}.{idioms.COMPARISONS[operator]}", value=value)


class EnglishFacts(EnglishValues):
    def fact(self, expr: m.Expr, form: FactForm) -> Said:
        found = self.state(expr, False)
        match form:
            case "if":
                return shape("if", fact=found.text)
            case "plain":
                return found.text
            case "statement":
                return self.finished(shape("statement", fact=found.text))
            case "until":
                return shape("until", fact=found.text)
            case "whenever":
                return shape("whenever", change=found.becoming or shape("becomes_true", fact=found.text))

    def relative(self, expr: m.Expr) -> Said:
        found = self.state(expr, False)
        is_person = self.gap is not None and k.member_kind(self.gap.type).within(k.ACTOR)
        return found.relative or shape("for_which.person" if is_person else "for_which", fact=found.text)

    @abstractmethod
    def past_event(self, question: m.Happened, *, negative: bool = False, counted: bool = False) -> Fact:
        """With `counted`, its goods or cards are left for the noun before it."""

    def during(self, action: str) -> Said:
        return self.words.get(action, "when") or shape("during", action=self.action_name(action))

    def being(self, subject: m.Expr, complement: Said, negative: bool) -> Fact:
        rest = shape("not", words=complement) if negative else complement
        if self.is_gap(subject):
            person = k.member_kind(subject.type).within(k.ACTOR)
            return Fact(
                shape("is.they" if person else "is.it", what=rest), shape("is.who" if person else "is.that", what=rest)
            )
        is_a_thing = isinstance(subject, m.Ref) and not k.member_kind(subject.type).within(k.ACTOR)
        if subject == self.understood and is_a_thing and self.gap is None:
            return Fact(shape("is.it", what=rest))
        you, name = isinstance(subject, m.You), self.term(subject)
        if (resource := resource_of(subject)) and self.is_countable(resource):
            name = shape("count", things=name)
        becoming = "" if negative else shape("become" if you else "becomes", subject=name, what=rest)
        fact = Fact(shape("are" if you else "is", subject=name, what=rest), becoming=becoming)
        row = subject if isinstance(subject, m.Call) and subject.signature is OWN_ROW else None
        if row and (whose := self.own_row(row, relative=True)):
            return replace(fact, relative=shape("is", subject=whose, what=rest))
        if isinstance(subject, m.Call) and self.is_of_gap(subject):
            return replace(fact, relative=shape("is.whose", name=self.measure_name(subject.signature), what=rest))
        return fact

    def is_of_gap(self, call: m.Call) -> bool:
        """Whether a value belongs to the noun that is being described, and to nothing else."""
        signature = call.signature
        if signature.traits.reads == "location" or self.words.get(signature.name, "phrase"):
            return False
        if not call.arguments:
            return signature.personal and self.is_gap(call.subject)
        yours = not signature.personal or isinstance(call.subject, m.You)
        return yours and len(call.arguments) == 1 and self.is_gap(call.arguments[0])

    def having(self, owner: m.Expr, what: Said) -> Fact:
        relative = shape("has.who", what=what) if self.is_gap(owner) else ""
        has, comes = self.with_verb(owner, "have"), self.with_verb(owner, "come")
        return Fact(seq(has, " ", what), relative, shape("has.comes", comes=comes, what=what))

    def state(self, expr: m.Expr | Verbatim, negative: bool) -> Fact:
        assert not isinstance(expr, m.NeverFlag)
        is_or_not = "is not" if negative else "is"
        match expr:
            case m.Not():
                return self.state(expr.operand, not negative)
            case m.Logic():
                return self.logic(expr, negative)
            case m.Measure() if not negative and (line := grid_phrases.trapped_line(self, expr)):
                runs = grid_phrases.trapping(self, line, "grid.traps", self.value, lambda run: self.selection(run).all)
                return Fact(shape("from_it", fact=runs), shape("from_which", fact=runs))
            case m.Compare() if named := idioms.about_a_name(expr):
                return self.holding(named, negative)
            case m.Compare(operator="is", right=m.Constant(type=k.NOTHING)):
                return self.absence(expr.left, negative)
            case m.Compare(operator="is", left=m.Call() as held, right=m.You()) if self.is_of_gap(held):
                said = self.being(expr.right, self.value(held), negative)
                are = "are not" if negative else "are"
                return replace(said, relative=shape("is.yours", name=self.name(held.signature), are=are))
            case m.Compare() if not negative and (common := self.in_common(expr)):
                return self.sharing(*common)
            case m.Compare():
                left, right = idioms.sides(expr)
                if left is not expr.left and isinstance(right, m.Named) and (word := self.tag_adjective(right)):
                    return self.being(left, with_article(seq(word, " ", self.noun(k.member_kind(left.type)))), negative)
                operator = idioms.OPPOSITE.get(expr.operator, "is") if negative else expr.operator
                return self.comparison(left, operator, right, negative and operator == "is")
            case m.Measure(operator="any"):
                return self.presence(expr.collection, "no" if negative else "")
            case m.Matches():
                return self.matching(expr, negative)
            case m.Happened():
                return self.past_event(expr, negative=negative)
            case m.During():
                return Fact(shape("under_way", action=self.action_name(expr.action), is_or_not=is_or_not))
            case m.Call():
                return self.holding(expr, negative)
            case m.Cases():
                return self.state(idioms.alternatives(expr), negative)
            case m.Setting():
                state, usual = "off" if negative else "on", "on" if expr.value else "off"
                return Fact(shape("setting", name=self.words.need(expr.name), state=state, usual=usual))
            case m.Constant():
                how_often = word_for("always") if bool(expr.value) != negative else word_for("never")
                return Fact(shape("constant", how_often=how_often))
            case m.Ref() | m.Measure() | Verbatim():
                return Fact(shape("holds.not" if negative else "holds", value=self.value(expr)))
            case _:
                assert_never(expr)

    def sharing(self, value: m.Call, *things: m.Expr) -> Fact:
        both = word_for("the_pair") if self.is_the_pair(*things) else listed([*map(self.value, things)])
        if value.signature.traits.reads == "location":
            return Fact(shape("is.in_same", both=both, noun=self.noun(k.member_kind(value.type))))
        return Fact(shape("is.same", both=both, name=self.name(value.signature)))

    def logic(self, expr: m.Logic, negative: bool) -> Fact:
        if not negative and self.polite and (near := idioms.on_or_next_to(expr)):
            return self.being(near[0], shape("on_or_next_to", place=self.value(near[1])), False)
        if not negative and (either := self.of_either(expr)):
            return Fact(self.holding(either, False).text)
        both = (expr.operator == "and") != negative
        if both and not negative and (bounded := self.between(expr)):
            return bounded
        joint, parts = "and" if both else "or", list[Fact]()
        for before, part in zip((None, *expr.parts), expr.parts, strict=False):
            with self.after_test(before, part):
                parts.append(self.state(part, negative))
        if not any(map(idioms.is_nested, expr.parts)):
            relative = listed([part.relative for part in parts], joint) if all(part.relative for part in parts) else ""
            if any(isinstance(node, m.Where) for node in m.walk(expr.parts[:-1])):  # which would run on
                return Fact(separated(seq(", ", joint, " "), (part.text for part in parts)), relative)
            return Fact(listed([part.text for part in parts], joint), relative)
        texts = []
        for written, part in zip(expr.parts, parts, strict=True):
            # "Either" and "both" mark off one level of nesting. Anything else takes brackets.
            inner = written.parts if isinstance(written, m.Logic) and written.operator != expr.operator else ()
            if len(inner) == 2 and not any(map(idioms.is_nested, inner)):
                texts.append(shape("either" if both else "both", facts=part.text))
            else:
                texts.append(shape("bracketed", words=part.text) if idioms.is_nested(written) else part.text)
        return Fact(separated(seq(", ", joint, " "), texts))

    def between(self, test: m.Logic) -> Fact | None:
        """In the rulebook, a number with two bounds is named once: "its size is 1 or more and 3 or less"."""
        bounds = [one for one in test.parts if isinstance(one, m.Compare) and one.operator != "is"]
        if not self.polite or not len(bounds) == len(test.parts) == 2 or bounds[0].left != bounds[1].left:
            return None
        if not isinstance(number := bounds[0].left, m.Call) or idioms.is_quantity(number) or dice.shower(number):
            return None
        said = [
            _bounded("bound" if literal(one.right) is None else "figure", one.operator, self.term(one.right))
            for one in bounds
        ]
        return self.being(number, listed(said), False)

    def absence(self, thing: m.Expr, negative: bool) -> Fact:
        """That something is nothing."""
        if not isinstance(thing, m.Call) or len(thing.arguments) > 1:
            return Fact(shape("exists" if negative else "exists.not", thing=self.value(thing)))
        if zone := self.only_card(thing):
            if not zone.signature.personal:
                return self.being(zone, "empty", negative)
            thing = zone
        name = self.name(thing.signature)
        what = with_article(name) if negative else shape("no", noun=name)
        holder = thing.arguments[0] if thing.arguments else thing.subject if thing.signature.personal else None
        if holder is None:
            return Fact(shape("there_is", what=what))
        if self.is_gap(holder):
            return Fact(shape("has.it", what=what), shape("with", words=what))
        return self.having(holder, what)

    def presence(self, selection: m.Selection, quantity: Said, *, one: bool = False) -> Fact:
        """Says "you have" of an owner's things, and "there is" of the rest."""
        filters = selection.filters
        owned = next((part for part in filters if isinstance(part, m.Owned)), None)
        rival = next((part for part in filters if isinstance(part, m.Rival) and isinstance(part.of, m.You)), None)
        here = next((part for part in filters if isinstance(part, m.Within) and self.is_gap(part.container)), None)

        def things(quantity: Said, *unsaid: m.Filter | None) -> Said:
            counting = self.counts_remaining(selection) or (self.is_in_world(selection) and quantity not in ("", "no"))
            counting = counting or self.is_anywhere(selection)
            noun = self.selection(without(selection, *unsaid), counting=counting)
            if not quantity:
                return noun.one
            if (quantity == "no" or one) and not noun.owner:
                return spaced(quantity, noun.other, noun.singular, noun.of_rival, noun.after)
            return noun.some(quantity)

        if owned:
            fact = self.having(owned.owner, things(quantity, owned))
            if not here:
                return fact
            return replace(
                fact, relative=shape("where", fact=self.having(owned.owner, things(quantity, owned, here)).text)
            )
        if rival and selection.kind != k.PLAYER and quantity in ("", "no"):
            who, what = word_for("no_rival") if quantity else word_for("a_rival"), things("", rival)
            if not quantity and self.is_your_opponents(selection, rival):
                who = self.words.phrase("rival.only")
            relative = shape("has.where", who=who, what=things("", rival, here)) if here else ""
            return Fact(
                shape("has", who=who, what=what),
                relative,
                "" if quantity else shape("has.comes_to", who=who, what=what),
            )
        verb = "is" if one or quantity in ("", "no") else "are"
        beside = any(isinstance(part, m.NextTo) and self.is_gap(part.neighbour) for part in filters)
        return Fact(
            shape("there", verb=verb, things=things(quantity)),
            shape("with", words=things(quantity, here)) if here or beside else "",
        )

    def comparison(self, left: m.Expr, operator: str, right: m.Expr, negative: bool) -> Fact:
        figure = literal(right)
        if die := dice.shower(left):
            same = (
                shape("the_same_as", other=self.value(other))
                if operator == "is" and (other := dice.shower(right))
                else ""
            )
            number = same or _bounded("bound" if figure is None else "figure", operator, self.term(right))
            relative = shape("showing.not" if negative else "showing", number=number) if self.is_gap(die) else ""
            return Fact(shape("shows.not" if negative else "shows", die=self.value(die), number=number), relative)
        if self.polite and operator == "<" and isinstance(left, m.Call) and (things := self.lying_on_gap(left)):
            fact = self.being(left, _bounded("bound", operator, other := self.term(right)), negative)
            return replace(fact, relative=shape("with.fewer", things=things, other=other))
        if isinstance(left, m.Call) and not negative and (phrase := self.reaching(left, operator, right)):
            return Fact(self.filled(phrase, self.slots(left)))
        if operator == "is" and figure is not None and (period := self.period_counted_by(left)):
            numbered, is_or_not = self.numbered_round(figure, period), "is not" if negative else "is"
            return Fact(
                shape("is.round", is_or_not=is_or_not, round=numbered),
                becoming="" if negative else shape("begins", round=numbered),
            )
        if not negative and figure is not None and (things := counted_in(left)):
            if (operator, figure) == ("is", 0):
                return self.presence(things, "no")
            one = figure == 1 and operator not in (">=", "<=")
            return self.presence(things, _bounded("count", operator, in_figures(figure)), one=one)
        if not negative and figure is not None and (lying := idioms.counters_in(left)):
            operator, figure = (">=", figure + 1) if operator == ">" else (operator, figure)
            amount = "no" if (operator, figure) == ("is", 0) else _bounded("count", operator, in_figures(figure))
            what = shape(
                "counters_on_it",
                amount=amount,
                counters=self.counters(lying[0], None if operator in (">=", "<=") else figure),
            )
            return (
                Fact(shape("has.it", what=what), shape("with", words=what))
                if self.is_gap(lying[1])
                else self.having(lying[1], what)
            )
        if not negative and isinstance(left, m.Call) and (resource := resource_of(left)):
            countable = self.is_countable(resource)
            if figure is not None:
                if (operator, figure) == ("is", 0):
                    return self.having(left.subject, shape("no", noun=self.resource(resource)))
                if (operator, figure) == ("<=", 1):
                    return self.having(left.subject, shape("at_most_one", resource=self.resource(resource, 1)))
                amount = _bounded("count" if countable else "amount", operator, in_figures(figure))
                noun = self.resource(resource, None if operator in (">=", "<=") else figure)
                return self.having(left.subject, seq(amount, " ", noun))
            if countable or resource_of(right) == resource:
                other = self.rival_amount(left, right)
                key = f"compare.{'count' if countable else 'amount'}.{idioms.COMPARISONS[operator]}"
                what = shape(key, noun=self.resource(resource), other=other)
                return self.having(left.subject, what)
        if negative and isinstance(left, m.Call) and (resource := resource_of(left)):
            lacks = shape("lacks", does=self.with_verb(left.subject, "do"))
            if figure is not None:
                return Fact(
                    shape(
                        "lacks.exactly",
                        lacks=lacks,
                        figure=in_figures(figure),
                        resource=self.resource(resource, figure),
                    )
                )
            if self.is_countable(resource):
                return Fact(
                    shape(
                        "lacks.same",
                        lacks=lacks,
                        resource=self.resource(resource),
                        other=self.rival_amount(left, right),
                    )
                )
        match operator, right:
            case "is", m.Measure(operator="the", collection=m.Selection(filters=()) as things):
                noun = self.selection(things, alone=True).singular  # "the player" would seem to be one named earlier
                return self.being(left, shape("the_only", noun=noun, of_rival="", after=""), negative)
            case _:
                pass
        same = operator == "is" and isinstance(left, m.Call) and isinstance(right, m.Call | m.Arithmetic | m.Measure)
        if same:
            return self.being(left, shape("the_same_as", other=self.term(right)), negative)
        return self.being(left, _bounded("bound" if figure is None else "figure", operator, self.term(right)), negative)

    def lying_on_gap(self, number: m.Call) -> str:
        """The tokens of a state that the words call "the number of tokens on {card}"."""
        found = re.fullmatch(r"the number of ([^{]+) on \{\w+\}", self.words.get(number.signature.name, "phrase"))
        return found[1] if found and not number.signature.personal and self.is_gap(number.arguments[0]) else ""

    def rival_amount(self, held: m.Call, other: m.Expr) -> Said:
        """What follows "more coins than": just the holder, if it is the same resource."""
        if isinstance(other, m.Call) and other.signature is held.signature:
            return self.value(other.subject)
        return self.term(other)

    def matching(self, expr: m.Matches, negative: bool) -> Fact:
        selection = expr.description
        if found := idioms.tagged_card(expr):
            return self.being(found[0], with_article(seq(self.tag_word(found[1]), " ", self.noun(k.CARD))), negative)
        match selection.filters:
            case (m.Within(m.Call(signature=field, arguments=(holder,)) as items),) if field.origin == "field":
                verb = shape("include.not" if negative else "include", thing=self.value(expr.thing))
                text, relative = (
                    seq(self.value(items), " ", verb),
                    shape("whose.verb", name=self.name(field), verb=verb),
                )
                return Fact(text, relative if self.is_gap(holder) else "")
            case (m.NextTo(neighbour=neighbour),) if (
                not negative and self.is_the_pair(expr.thing, neighbour) and expr.thing.type == selection.kind
            ):
                return Fact(word_for("is.adjacent"))
            case (m.Within() | m.NextTo() | m.Away() | m.InLine() | m.Amid() as only,) if k.member_kind(
                expr.thing.type
            ).within(selection.kind):
                return self.being(expr.thing, self.postmodifier(selection, only), negative)
            case _:
                with self.keeping(gap=None):
                    described = self.selection(selection).one
                return self.being(expr.thing, described, negative)

    def holding(self, call: m.Call, negative: bool) -> Fact:
        if self.is_asked_again(call) and call.arguments[0]:
            return self.being(call.arguments[0], word_for("still_qualifies"), negative)
        signature = call.signature
        is_others = signature.personal and not isinstance(call.subject, m.You)
        for_whom = shape("for_whom", who=self.value(call.subject)) if is_others else ""
        if phrase := self.words.get(signature.name, "holds"):
            return self.phrased(call, negated(phrase) if negative else phrase, for_whom)
        if len(signature.parameters) == 1 and call.arguments[0]:
            return self.being(call.arguments[0], spaced(self.adjective(call), for_whom), negative)
        if signature.parameters:
            self.words.need(signature.name, signature.span, "holds")
        if signature.personal:
            return self.being(call.subject, self.adjective(call), negative)
        return Fact(shape("in_effect.not" if negative else "in_effect", name=in_running_text(self.name(signature))))

    def phrased(self, call: m.Call, phrase: str, for_whom: Said) -> Fact:
        """A condition in the game's own words. Those that start with "you" are said of whoever it is asked of."""
        subject: Said = ""
        for parameter, given in zip(call.signature.parameters, call.arguments, strict=True):
            for verb, yours in {"has": "have", "is": "are", "does": "do"}.items() if isinstance(given, m.You) else ():
                phrase = phrase.replace(f"{{{parameter.name}}} {verb} ", f"{{{parameter.name}}} {yours} ")
        if for_whom and phrase.startswith("you "):
            _, verb, *rest = about_another(phrase).split(" ")
            if self.is_gap(call.subject):
                said = predicate_of(self.filled(" ".join([verb, *rest]), self.slots(call)))
                return Fact(shape("they", verb=said.bare), shape("who", verb=said.third_person))
            subject, for_whom = self.with_verb(call.subject, verb), ""
            phrase = " ".join(["{subject__}", *rest])
        slots, relative = self.slots(call) | {"subject__": Argument(subject)}, ""
        pairs = zip(call.signature.parameters, call.arguments, strict=True)
        if gap := next((parameter.name for parameter, given in pairs if self.is_gap(given)), ""):
            rest = spaced(self.filled(phrase, slots | {gap: None}), for_whom)
            if phrase.startswith(f"{{{gap}}} "):
                is_person = any(one.name == gap and k.fits(one.type, k.ACTOR) for one in call.signature.parameters)
                relative = shape("who", verb=rest) if is_person else shape("that", words=rest)
            elif any(Slot(gap, preposition, "") in parts_of(phrase) for preposition in ("in", "on", "at")):
                relative = shape("where", fact=rest)
            elif phrase.endswith(f" {{{gap}}}") and not for_whom:
                relative = shape("that", words=self.filled(phrase.removesuffix(f" {{{gap}}}"), slots))
        return Fact(spaced(self.filled(phrase, slots), for_whom), relative)

    def described(self, call: m.Call, operator: str) -> str:
        which = word_for("meets.all") if operator == "and" else word_for("meets.any")
        return self.finished(shape("meaning.listed", fact=self.statement(call), meets=which))

    def meaning(self, call: m.Call, formula: m.Expr) -> str:
        return self.finished(shape("meaning", fact=self.statement(call), test=self.statement(formula)))

    def adjective_meaning(self, call: m.Call, variable: m.Variable, formula: m.Expr) -> str:
        test = self.statement(formula)
        return self.finished(
            shape("meaning.adjective", thing=self.indefinite(variable), adjective=self.adjective(call), test=test)
        )
