"""Words the rulebook's entry for a value, a condition or an action."""

from __future__ import annotations

from ...model import nodes as m
from ...model import queries as q
from ..document import Line
from ..phrases import Said
from .composer import Composer, has_branches
from .idioms import NO, YES, alternatives, literal, only_described, terms_of
from .speaker import YOU, verbatim


class EntryWriter:
    """Each `Line` that it gives is printed as a paragraph, unless its text is empty, and then its list."""

    def __init__(self, composer: Composer) -> None:
        self.composer, self.speaker, self.say = composer, composer.speaker, composer.words.phrase

    def entry(self, definition: m.Definition) -> list[Line]:
        speaker, signature = self.speaker, definition.signature
        with speaker.using(topic=YOU, span=signature.span):
            for variable in (one for one in _compared_with_alike(definition) if not speaker.own_word(one)):
                speaker.called[variable] = self.say("that.given", noun=speaker.noun_for(variable))
            given = tuple(verbatim(speaker.indefinite(variable)) for variable in definition.variables)
            call = m.Call(signature.result, signature, m.You(speaker.nouns.actor), given, signature.span)
            speaker.number_alike(definition)
            for variable in definition.variables:
                speaker.mention(variable)
            if definition.formula is None:
                return self.action(definition, call)
            if signature.role == "condition":
                return [self.condition(definition, call, definition.formula)]
            name = speaker.value(call)
            with speaker.keeping(gap=_understood(definition, definition.formula)):
                return [self.value(name, definition.formula)]

    def action(self, definition: m.Definition, call: m.Call) -> list[Line]:
        composer, steps = self.composer, definition.steps
        if not steps and not definition.meanwhile:
            return [Line(self.speaker.finished(self.say("no_effect")))]
        lead = self.speaker.purpose(call) if definition.variables else ""
        if not lead:
            lines = list(composer.block(steps))
        elif len(steps) == 1 and has_branches(steps[0]):
            lines = [composer.opening(lead, self.speaker.fixed("do_this"), steps)]
        else:
            lines = composer.under(lead, steps)
        if len(lines) > 1:
            lines = [Line("", tuple(lines), ordered=not lead)]
        meanwhile = [line for one in definition.meanwhile for line in composer.ability(one, self.say("meanwhile"))]
        return composer.run_on([*lines, *meanwhile])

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


def _compared_with_alike(definition: m.Definition) -> list[m.Variable]:
    """The parameters, each the only one of its kind, that a test of other things of that kind speaks of."""
    types = [one.type for one in definition.variables]
    selections = (node for node in m.walk(definition.formula) if isinstance(node, m.Selection))
    tests = [(one.kind, part) for one in selections for part in one.filters if isinstance(part, m.Where)]
    alone = (one for one in definition.variables if types.count(one.type) == 1)
    return [one for one in alone if any(kind == one.type and q.mentions(test, one) for kind, test in tests)]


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
