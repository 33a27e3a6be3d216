"""Words the arithmetic of a worked example: "strength 2 + die roll 3"."""

from __future__ import annotations

from ...compiler.model import nodes as m
from ...compiler.prose.plan.idioms import in_figures, literal, resource_of
from ...dsl.frozen import frozen_value
from ...runtime.match.events import Event
from .names import Namer

_SIGNS = {"+": "plus", "-": "minus", "*": "times", "down": "over", "up": "over"}
MAX_TERMS = 12


@frozen_value
class Term:
    resource: str  # of a whole amount of goods
    expr: m.Expr
    level: int
    value: int
    terms: tuple[Term, ...]


class Workings:
    """Keeps the amounts that the latest step has worked out, for the events that use them."""

    def __init__(self, namer: Namer) -> None:
        self.namer, self.speaker, self.label = namer, namer.speaker, namer.label
        self.known: list[Term] = []
        self.told: set[str] = set()  # the values and dice that the story has just given, which need no name in a sum

    def add(self, event: Event) -> None:
        value = event.arguments[0]
        assert isinstance(event.site.about, tuple) and isinstance(value, int)
        resource, expr, level = event.site.about
        first = len(self.known)
        while first and self.known[first - 1].level > level:
            first -= 1
        self.known[first:] = [Term(resource, expr, level, value, tuple(self.known[first:]))]

    def take(self, value: object, resource: str = "") -> Term | None:
        found = [term for term in self.known if (term.resource, term.value) == (resource, value)]
        if found:
            self.known.remove(found[-1])
        return found[-1] if found else None

    def reason(self, term: Term | None, *, named: bool = True) -> str:
        """How it came to that, with the name of what was worked out. Empty if there is nothing to show."""
        if not term:
            return ""
        name, inner = self.name(term) if named else "", term
        # A card may have changed a value, which is then no longer what its formula gives.
        while isinstance(inner.expr, m.Call) and inner.terms and inner.terms[0].value == inner.value:
            inner = inner.terms[0]
        text, is_sum = self.formula(inner)
        if is_sum and not _is_one_more(inner) and not _is_counting(inner):
            text = self.label("sum-equals", terms=text, value=in_figures(term.value))
            text = self.label(f"sum-rounded-{way}", sum=text) if (way := _rounding(inner)) else text
        elif is_sum or not _counts_things(inner):
            return ""
        return self.label("sum-named", name=name, sum=text) if name and inner is not term else text

    def name(self, term: Term) -> str:
        if not isinstance(call := term.expr, m.Call):
            return ""
        name, words = call.signature.name, self.speaker.words
        if call.signature.origin == "die":
            return words.say("die.result", die=self.speaker.name(call.signature))
        has_name = call.signature.origin != "primitive" and (words.get(name) or words.own_word(name))
        return self.speaker.measure_name(call.signature) if has_name else ""

    def formula(self, term: Term) -> tuple[str, bool]:
        """Its text, and whether that has an operator in it."""
        terms, speaker = term.terms, self.speaker
        match term.expr:
            case m.Arithmetic(operator="+") | m.Total() if 0 < len(some := [t for t in terms if t.value]) <= MAX_TERMS:
                if isinstance(term.expr, m.Total):
                    return self.label("sum-plus").join(in_figures(one.value) for one in some), len(some) > 1
                parts = [self.formula(one) for one in some]
                return self.label("sum-plus").join(text for text, _ in parts), len(parts) > 1 or parts[0][1]
            case m.Arithmetic(operator="-") if terms and not terms[1].value:
                return self.formula(terms[0])
            case m.Arithmetic(operator=operator) if terms and operator != "+":
                left = self.formula(terms[0])[0] if operator == "-" else self.operand(terms[0])
                return left + self.label(f"sum-{_SIGNS[operator]}") + self.operand(terms[1], is_last=True), True
            case m.Per(size=size) if terms:
                text = self.operand(terms[0]) + (self.label("sum-over") + str(size) if size > 1 else "")
                if terms[1].value == 1:
                    return text, size > 1
                if terms[0].value % size:  # the rounding comes first
                    text = str(terms[0].value // size)
                return text + self.label("sum-times") + self.operand(terms[1]), True
            case m.Measure(operator="count", collection=things):
                noun = speaker.noun(things.kind, plural=term.value != 1)
                return self.label("dice", count=speaker.counted(term.value, things.kind), dice=noun), False
            case m.Call() if resource := resource_of(term.expr):
                return str(speaker.goods(resource, term.value)), False
            case _:
                is_told = isinstance(term.expr, m.Call) and term.expr.signature.name in self.told
                name, value = "" if is_told else self.name(term), in_figures(term.value)
                return self.label("sum-term", name=name, value=value) if name else value, False

    def operand(self, term: Term, *, is_last: bool = False) -> str:
        """One that was rounded is given as its result, or the whole would not add up."""
        if _rounding(term):
            return in_figures(term.value)
        text, has_operator = self.formula(term)
        is_product = isinstance(term.expr, m.Per) or getattr(term.expr, "operator", "") == "*"
        return self.label("sum-bracketed", sum=text) if has_operator and (is_last or not is_product) else text


def _rounding(term: Term) -> str:
    """Which way it was rounded, if it was."""
    match term.expr, term.terms:
        case m.Per(size=size), (counted, amount) if amount.value == 1 and counted.value % size:
            return "down"
        case m.Arithmetic(operator="down" | "up" as way), (left, right) if term.value * right.value != left.value:
            return way
        case m.Arithmetic(operator="+" | "-"), terms:
            return next(filter(None, map(_rounding, terms)), "")
        case _:
            return ""


def _is_one_more(term: Term) -> bool:
    return isinstance(term.expr, m.Arithmetic) and len(term.terms) == 2 and literal(term.expr.right) == 1


def _is_counting(term: Term) -> bool:
    """Whether it only adds ones that have no names."""
    is_sum = isinstance(term.expr, m.Total) or (isinstance(term.expr, m.Arithmetic) and term.expr.operator == "+")
    return is_sum and all(one.value <= 1 and not _counts_things(one) for one in term.terms)


def _counts_things(term: Term) -> bool:
    """Whether a lone number says what it is a number of, which is worth a remark."""
    is_count = isinstance(term.expr, m.Per) or (isinstance(term.expr, m.Measure) and term.expr.operator == "count")
    return is_count or (isinstance(term.expr, m.Arithmetic) and any(_counts_things(t) for t in term.terms if t.value))
