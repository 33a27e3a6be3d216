"""English conditions."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from ... import kinds as k
from ... import model as m
from ..speaker import FactForm, literal, member_kind, tagged
from .morphology import listed, spaced
from .nouns import Nouns

_OPPOSITE = {"<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_FIGURES = {">=": "{} or more", "<=": "{} or less", "<": "less than {}", ">": "more than {}", "is": "{}"}
_COUNTS = {">=": "{} or more", "<=": "{} or fewer", "<": "fewer than {}", ">": "more than {}", "is": "exactly {}"}
_BOUNDS = {">=": "at least {}", "<=": "at most {}", "<": "less than {}", ">": "more than {}", "is": "{}"}
_AUXILIARY = re.compile(r"(.*?)\b(is|are|can|may|has|have)\b(.*)")


@dataclass(frozen=True)
class Fact:
    text: str
    relative: str = ""  # the same, said of the noun before it


class Facts(Nouns):
    def fact(self, expr: m.Expr, form: FactForm) -> str:
        text = self.statement(expr)
        frames = {"if": "if {}, ", "plain": "{}", "until": "until {}", "whenever": "whenever it becomes true that {}, "}
        return self.finished(text + ".") if form == "statement" else frames[form].format(text)

    def statement(self, expr: m.Expr) -> str:
        return self.state(expr, False).text

    def relative(self, expr: m.Expr) -> str:
        found = self.state(expr, False)
        return found.relative or f"for which {found.text}"

    def during(self, action: str) -> str:
        return self.words.get(action, "when") or f"during {self.name(self.model.definitions[action].signature)}"

    def being(self, subject: m.Expr, complement: str, negative: bool) -> Fact:
        rest = spaced("not" * negative, complement)
        if self.is_gap(subject):
            person = member_kind(subject.type).within(k.ACTOR)
            return Fact(f"{'they are' if person else 'it is'} {rest}", f"{'who' if person else 'that'} is {rest}")
        fact = Fact(f"{self.operand(subject)} {'are' if isinstance(subject, m.You) else 'is'} {rest}")
        if isinstance(subject, m.Call) and subject.signature.origin != "primitive":
            owned = self.is_gap(subject.subject) and subject.signature.personal and not subject.arguments
            if owned or (
                len(subject.arguments) == 1 and self.is_gap(subject.arguments[0]) and isinstance(subject.subject, m.You)
            ):
                return replace(fact, relative=f"whose {self.name(subject.signature)} is {rest}")
        return fact

    def having(self, owner: m.Expr, what: str) -> Fact:
        if self.is_gap(owner):
            return Fact(f"they have {what}", f"who has {what}")
        return Fact(f"{self.value(owner)} {'have' if isinstance(owner, m.You) else 'has'} {what}")

    def state(self, expr: m.Expr, negative: bool) -> Fact:
        match expr:
            case m.Not():
                return self.state(expr.operand, not negative)
            case m.Logic():
                parts = [self.state(part, negative) for part in expr.parts]
                joint = "and" if (expr.operator == "and") != negative else "or"
                nested = [isinstance(part.operand if isinstance(part, m.Not) else part, m.Logic) for part in expr.parts]
                texts = [f"({part.text})" if inner else part.text for part, inner in zip(parts, nested, strict=True)]
                relatives = [part.relative for part in parts]
                return Fact(
                    listed(texts, joint), listed(relatives, joint) if all(relatives) and not any(nested) else ""
                )
            case m.Compare(
                operator="is",
                left=m.Call(arguments=(m.Call() | m.Ref() as holder,)) as left,
                right=m.Constant(type=k.NOTHING),
            ) if left.signature.origin != "primitive":
                name = self.name(left.signature)
                return Fact(f"{self.value(holder)} has {'a' if negative else 'no'} {name}")
            case m.Compare(operator="is", right=m.Constant(type=k.NOTHING)):
                return Fact(f"{self.value(expr.left)} {'exists' if negative else 'does not exist'}")
            case m.Compare():
                operator = _OPPOSITE[expr.operator] if negative and expr.operator != "is" else expr.operator
                return self.comparison(tagged(expr), operator, expr.right, negative and operator == "is")
            case m.Measure(operator="any"):
                return self.presence(expr.collection, "no" if negative else "")
            case m.Matches():
                return self.matching(expr, negative)
            case m.During():
                name = self.name(self.model.definitions[expr.action].signature)
                return Fact(f"{name} is {'not ' * negative}under way")
            case m.Call():
                return self.holding(expr, negative)
            case m.Cases():
                cases = [f"{self.state(then, negative).text} where {self.statement(test)}" for test, then in expr.cases]
                return Fact(f"({', or else '.join(cases)}, and otherwise {self.state(expr.otherwise, negative).text})")
            case m.Setting():
                name = self.words.need(expr.name)
                return Fact(
                    f"{name} is {'not ' * negative}in use (in this edition it is{'' if expr.value else ' not'})"
                )
            case m.Constant():
                return Fact(
                    f"this condition, which {'always' if bool(expr.value) != negative else 'never'} holds, is met"
                )
            case _:
                return Fact(f"{self.value(expr)} {'does not hold' if negative else 'holds'}")

    def presence(self, selection: m.Selection, quantity: str, *, one: bool = False) -> Fact:
        """ "You have" for an owner's things, and "there is" for the rest."""
        owned = next((part for part in selection.filters if isinstance(part, m.Owned)), None)
        here = next(
            (part for part in selection.filters if isinstance(part, m.Within) and self.is_gap(part.container)), None
        )

        def things(*without: m.Filter | None) -> str:
            rest = replace(selection, filters=tuple(part for part in selection.filters if part not in without))
            noun = self.selection(rest, counting=self.is_in_world(selection) and quantity not in ("", "no"))
            if not quantity:
                return noun.one
            if quantity == "no" or one:
                return spaced(
                    quantity, "other" * noun.is_rival, noun.singular, "of another player" * noun.rival, noun.after
                )
            return noun.some(quantity)

        if owned:
            fact = self.having(owned.owner, things(owned))
            return (
                replace(fact, relative="where " + self.having(owned.owner, things(owned, here)).text) if here else fact
            )
        verb = "is" if one or quantity in ("", "no") else "are"
        return Fact(f"there {verb} {things()}", f"with {things(here)}" if here else "")

    def comparison(self, left: m.Expr, operator: str, right: m.Expr, negative: bool) -> Fact:
        figure = literal(right)
        if figure is not None and not negative:
            if isinstance(left, m.Measure) and left.operator == "count":
                one = figure == 1 and operator not in (">=", "<=")
                return self.presence(left.collection, _COUNTS[operator].format(figure), one=one)
            if isinstance(left, m.Call) and left.signature.origin == "resource":
                amount = (_COUNTS if operator == "is" else _FIGURES)[operator].format(figure)
                return self.having(left.subject, f"{amount} {self.resource(left.signature.name)}")
        same = operator == "is" and isinstance(left, m.Call) and isinstance(right, m.Call | m.Arithmetic | m.Measure)
        frame = "the same as {}" if same else (_BOUNDS if figure is None else _FIGURES)[operator]
        return self.being(left, frame.format(self.operand(right)), negative)

    def matching(self, expr: m.Matches, negative: bool) -> Fact:
        selection = expr.description
        match selection.filters:
            case (m.Within(container=m.Call(signature=field, arguments=(holder,)) as items),) if (
                field.origin == "field"
            ):
                verb = f"{'do not ' * negative}include {self.value(expr.thing)}"
                return Fact(f"{self.value(items)} {verb}", f"whose {self.name(field)} {verb}" * self.is_gap(holder))
            case (m.Within() | m.NextTo() as only,) if member_kind(expr.thing.type).within(selection.kind):
                return self.being(expr.thing, self.postmodifier(selection, only, False), negative)
        with self.keeping(gap=None):
            described = self.selection(selection).one
        return self.being(expr.thing, described, negative)

    def holding(self, call: m.Call, negative: bool) -> Fact:
        signature = call.signature
        for_whom = (
            f"for {self.value(call.subject)}" if signature.personal and not isinstance(call.subject, m.You) else ""
        )
        if phrase := self.words.get(signature.name, "holds"):
            if negative:
                phrase = _negated(phrase)
            return Fact(spaced(self.filled(phrase, self.slots(call)), for_whom))
        if len(signature.parameters) == 1 and call.arguments[0]:
            return self.being(call.arguments[0], spaced(self.adjective(call), for_whom), negative)
        if signature.parameters:
            self.words.need(signature.name, signature.span, "holds")
        if signature.personal:
            return self.being(call.subject, self.name(signature), negative)
        return Fact(f"{self.name(signature)} {'does not apply' if negative else 'applies'}")

    def described(self, call: m.Call, operator: str) -> str:
        return self.finished(
            f"{self.statement(call)} if {'all of these hold' if operator == 'and' else 'any of these holds'}:"
        )

    def meaning(self, call: m.Call, formula: m.Expr) -> str:
        match call.arguments:
            case (m.Ref(variable=variable),) if not self.words.get(call.signature.name, "holds"):
                with self.using(gap=variable):
                    test = self.statement(formula)
                return self.finished(f"{self.indefinite(variable)} is {self.adjective(call)} if {test}.")
        return self.finished(f"if {self.statement(formula)}, {self.statement(call)}.")


def _negated(phrase: str) -> str:
    found = _AUXILIARY.match(phrase)
    if not found:
        return f"it is not true that {phrase}"
    verb = {"has": "does not have", "have": "do not have", "can": "cannot"}.get(found[2], f"{found[2]} not")
    return found[1] + verb + found[3]
