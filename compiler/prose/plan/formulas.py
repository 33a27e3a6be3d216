"""Words the formula of a value or a condition: its cases, its list of requirements or its sum."""

from __future__ import annotations

from typing import Any

from ...model import nodes as m
from ...model import queries as q
from ...model.kinds import Signature
from ..document import Line, Table
from ..phrases import Said, text_of, without_end
from .focus import in_formula
from .idioms import NO, YES, alternatives, is_nested, literal, only_described, terms_of
from .passes.ladders import Ladder, as_ladder
from .passes.like_tests import factored
from .speaker import Speaker
from .writer import Writer

MAX_NODES = 24  # of a formula that is said in one sentence


class FormulaWriter:
    def __init__(self, speaker: Speaker[Any]) -> None:
        self.speaker, self.say = speaker, speaker.words.phrase
        self.writer = Writer(speaker)

    def meaning(self, definition: m.Definition, call: m.Call, formula: m.Expr) -> Line:
        """`call` is the definition as its entry introduces it."""
        formula = self.writer.in_words(factored(formula, polite=True))
        if definition.signature.role == "condition":
            return self.condition(definition, call, formula)
        name = self.speaker.value(call)
        with self.speaker.keeping(gap=_understood(definition, formula), focus=in_formula(definition, formula)):
            return self.value(name, definition.signature, formula)

    def condition(self, definition: m.Definition, call: m.Call, formula: m.Expr) -> Line:
        speaker = self.speaker
        if isinstance(formula, m.Cases) and _is_chain(formula):
            opening = self.say("holds.by_cases", fact=speaker.fact(call, "plain"))
            return Line(speaker.finished(opening), self.verdicts(formula))
        formula = alternatives(formula) if isinstance(formula, m.Cases) else formula
        if formula in (YES, NO):
            key = "only_by_effect" if formula == NO else "unless_by_effect"
            return Line(speaker.finished(self.say(key, fact=speaker.fact(call, "plain"))))
        is_adjective = len(definition.variables) == 1 and not speaker.words.get(call.signature.name, "holds")
        is_brief = is_adjective or not definition.variables
        if isinstance(formula, m.Logic) and not (is_brief and _is_short(formula)):
            opening = speaker.described(call, formula.operator)
            with speaker.keeping(gap=_understood(definition, formula)):
                return Line(opening, tuple(self.requirement(definition, part) for part in formula.parts))
        if is_adjective:
            with speaker.using(gap=definition.variables[0]):
                return Line(speaker.adjective_meaning(call, definition.variables[0], formula))
        return Line(speaker.meaning(call, formula))

    def requirement(self, definition: m.Definition, test: m.Expr) -> Line:
        if isinstance(test, m.Cases) and _is_chain(test):
            return Line(self.speaker.finished(self.say("holds.part_by_cases")), self.verdicts(test))
        with self.speaker.keeping(focus=in_formula(definition, test)):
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

    def value(self, name: Said, signature: Signature, formula: m.Expr) -> Line:
        speaker, say = self.speaker, self.say
        if isinstance(formula, m.Cases) and (ladder := as_ladder(formula)):
            return self.table(name, signature, ladder)
        if isinstance(formula, m.Cases) and _has_one_exception(formula):
            (test, outcome), value = formula.cases[0], speaker.value
            lead, fact = without_end(speaker.fact(test, "if"), "、"), speaker.fact(test, "plain")
            said = say(
                "is_unless", name=name, lead=lead, fact=fact, value=value(outcome), usual=value(formula.otherwise)
            )
            return Line(speaker.finished(said))
        if isinstance(formula, m.Cases):
            return Line(speaker.finished(say("is_by_cases", name=name)), self.cases(formula))
        parts = terms_of(formula)
        if len(parts) == 2 and all(isinstance(one, m.Per) for one in parts) and len(m.walk(formula)) <= MAX_NODES:
            first, second = map(speaker.value, parts)
            return Line(speaker.finished(say("is_two_rates", name=name, first=first, second=second)))
        if len(parts) > 2 and all(map(_is_a_name, parts)):
            terms = speaker.all_of([speaker.value(part) for part in parts])
            return Line(speaker.finished(say("is_sum", name=name, terms=terms)))
        if _reads_better_listed(parts):
            lines = tuple(Line(speaker.finished(speaker.value(part))) for part in parts)
            return Line(speaker.finished(say("is_total", name=name)), lines)
        if isinstance(formula, m.Total) and formula.operator == "sum" and isinstance(formula.amount, m.Cases):
            opening = say("is_total_by_cases", name=name, things=speaker.every(formula.over))
            speaker.mention(formula.over.variable)
            return Line(speaker.finished(opening), self.cases(formula.amount))
        return Line(speaker.finished(say("is", name=name, value=speaker.value(formula))))

    def table(self, name: Said, signature: Signature, ladder: Ladder) -> Line:
        speaker, asked = self.speaker, ladder.asked
        opening = speaker.finished(self.say("is_by_table", name=name))
        if isinstance(asked, m.Ref):
            heading = speaker.own_word(asked.variable) or speaker.noun_for(asked.variable)
        else:
            heading = speaker.value(asked)
        header = (speaker.finished(heading), speaker.finished(speaker.name(signature)))
        rows = tuple((text_of(self.writer.part(label)), text_of(speaker.value(value))) for label, value in ladder.rows)
        return Line(opening, table=Table(header, rows))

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


def _is_short(test: m.Logic) -> bool:
    return len(test.parts) == 2 and not any(map(is_nested, test.parts)) and len(m.walk(test)) <= MAX_NODES


def _has_one_exception(cases: m.Cases) -> bool:
    nodes = m.walk(cases)
    return len(cases.cases) == 1 and len(nodes) <= MAX_NODES and not any(isinstance(one, m.Cases) for one in nodes[1:])


def _is_a_name(term: m.Expr) -> bool:
    """A figure, or a number that is known by its name alone."""
    is_named = isinstance(term, m.Call) and all(isinstance(one, m.Ref) for one in term.arguments)
    return is_named or isinstance(term, m.Constant | m.Setting)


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
