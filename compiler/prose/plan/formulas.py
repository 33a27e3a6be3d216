"""Words the formula of a value or a condition: its cases, its list of requirements or its sum."""

from __future__ import annotations

from typing import Any

from ...model import nodes as m
from ...model import queries as q
from ..document import Line
from ..phrases import Said
from .idioms import NO, YES, alternatives, literal, only_described, terms_of
from .speaker import Speaker


class FormulaWriter:
    def __init__(self, speaker: Speaker[Any]) -> None:
        self.speaker, self.say = speaker, speaker.words.phrase

    def meaning(self, definition: m.Definition, call: m.Call, formula: m.Expr) -> Line:
        """`call` is the definition as its entry introduces it."""
        if definition.signature.role == "condition":
            return self.condition(definition, call, formula)
        name = self.speaker.value(call)
        with self.speaker.keeping(gap=_understood(definition, formula)):
            return self.value(name, formula)

    def condition(self, definition: m.Definition, call: m.Call, formula: m.Expr) -> Line:
        speaker = self.speaker
        if isinstance(formula, m.Cases) and _is_chain(formula):
            opening = self.say("holds.by_cases", fact=speaker.fact(call, "plain"))
            return Line(speaker.finished(opening), self.verdicts(formula))
        formula = alternatives(formula) if isinstance(formula, m.Cases) else formula
        if formula == NO:
            return Line(speaker.finished(self.say("only_by_effect", fact=speaker.fact(call, "plain"))))
        if isinstance(formula, m.Logic):
            opening = speaker.described(call, formula.operator)
            with speaker.keeping(gap=_understood(definition, formula)):
                return Line(opening, tuple(map(self.requirement, formula.parts)))
        if len(definition.variables) == 1 and not speaker.words.get(call.signature.name, "holds"):
            with speaker.using(gap=definition.variables[0]):
                return Line(speaker.adjective_meaning(call, definition.variables[0], formula))
        return Line(speaker.meaning(call, formula))

    def requirement(self, test: m.Expr) -> Line:
        if isinstance(test, m.Cases) and _is_chain(test):
            return Line(self.speaker.finished(self.say("holds.part_by_cases")), self.verdicts(test))
        return Line(self.speaker.finished(self.speaker.fact(test, "statement")))

    def verdicts(self, cases: m.Cases) -> tuple[Line, ...]:
        """The cases of a condition, each with what must then hold."""
        speaker, say, rows = self.speaker, self.say, list[Line]()
        for test, outcome in (*cases.cases, (None, cases.otherwise)):
            lead = (say("else_if") if rows else "") + speaker.fact(test, "if") if test else say("else")
            if isinstance(outcome, m.Cases):
                rows.append(Line(speaker.finished(say("holds.depends", lead=lead)), self.verdicts(outcome)))
            elif outcome in (YES, NO):
                rows.append(Line(speaker.finished(say("holds.always" if outcome == YES else "holds.never", lead=lead))))
            else:
                rows.append(Line(speaker.finished(say("holds.when", lead=lead, fact=speaker.fact(outcome, "plain")))))
        return tuple(rows)

    def value(self, name: Said, formula: m.Expr) -> Line:
        speaker, say = self.speaker, self.say
        if isinstance(formula, m.Cases):
            return Line(speaker.finished(say("is_by_cases", name=name)), self.cases(formula))
        if _reads_better_listed(parts := terms_of(formula)):
            lines = tuple(Line(speaker.finished(speaker.value(part))) for part in parts)
            return Line(speaker.finished(say("is_total", name=name)), lines)
        if isinstance(formula, m.Total) and formula.operator == "sum" and isinstance(formula.amount, m.Cases):
            opening = say("is_total_by_cases", name=name, things=speaker.every(formula.over))
            speaker.mention(formula.over.variable)
            return Line(speaker.finished(opening), self.cases(formula.amount))
        return Line(speaker.finished(say("is", name=name, value=speaker.value(formula))))

    def cases(self, cases: m.Cases) -> tuple[Line, ...]:
        speaker, say = self.speaker, self.say
        # In English, a bare figure at the end would run into the condition's own: "if it is 26, 0".
        figures = all(literal(outcome) is not None for _, outcome in cases.cases)
        rows = []
        for at, (test, outcome) in enumerate(cases.cases):
            lead, fact = speaker.fact(test, "if"), speaker.fact(test, "plain")
            case = say("case.figure" if figures else "case", lead=lead, fact=fact, value=speaker.value(outcome))
            rows.append(say("else_if") + case if at and not _is_list(cases) else case)
        rows.append(say("case", lead=say("else"), value=speaker.value(cases.otherwise)))
        return tuple(Line(speaker.finished(row)) for row in rows)


def _is_chain(cases: m.Cases) -> bool:
    """Whether listing the ways in which it holds would mean denying more than one earlier test."""
    outcomes = [*(outcome for _, outcome in cases.cases), cases.otherwise]
    denied = sum(outcome != YES for outcome in outcomes[:-1])
    return denied > 1 or any(isinstance(outcome, m.Cases) for outcome in outcomes)


def _is_list(cases: m.Cases) -> bool:
    """Whether three or more cases each ask which one of its kind the same thing is, so that only one can hold."""
    firsts = [q.conjuncts(test)[0] for test, _ in cases.cases]
    asked = [one for one in firsts if isinstance(one, m.Compare) and isinstance(one.right, m.Named)]
    return len({one.left for one in asked}) == 1 and len({one.right for one in asked}) == len(firsts) > 2


def _understood(definition: m.Definition, formula: m.Expr) -> m.Variable | None:
    """The one thing that an entry is about, where it need not be named again."""
    variables = definition.variables
    return variables[0] if len(variables) == 1 and only_described(formula, variables[0]) else None


def _reads_better_listed(terms: list[m.Expr]) -> bool:
    if len(terms) != 2:
        return len(terms) > 2
    short = all(
        isinstance(term, m.Constant | m.Setting) or (isinstance(term, m.Call) and not term.arguments) for term in terms
    )
    return not short and not any(isinstance(term, m.Arithmetic) for term in terms)
