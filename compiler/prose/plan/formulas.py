"""Words the formula of a value or a condition: its cases, its list of requirements or its sum."""

from __future__ import annotations

from contextlib import AbstractContextManager
from dataclasses import replace
from typing import Any

from ...model import kinds as k
from ...model import nodes as m
from ...model import queries as q
from ...model.kinds import Signature
from ...model.nouns import Design
from ...model.uses import named_in
from ..document import Line, Table
from ..phrases import Said, text_of, without_end
from . import statements as s
from .focus import in_formula
from .idioms import NO, YES, alternatives, is_nested, literal, only_described, terms_of
from .passes.fewer_terms import with_fewer_terms
from .passes.ladders import Ladder, as_ladder
from .passes.like_tests import factored
from .speaker import Speaker
from .writer import Writer

MAX_NODES = 24  # of a formula that is said in one sentence
MAX_CARDS = 3  # that are named as the only ways for a condition to hold
MAX_RUN_IN = 4  # rows of figures that make a sentence, and no table


class FormulaWriter:
    def __init__(self, speaker: Speaker[Any]) -> None:
        self.speaker, self.say = speaker, speaker.words.phrase
        self.writer = Writer(speaker)

    def meaning(self, definition: m.Definition, call: m.Call, formula: m.Expr) -> Line:
        """`call` is the definition as its entry introduces it."""
        formula = self.writer.in_words(factored(with_fewer_terms(formula, self.speaker.model), polite=True))
        if definition.signature.role == "condition":
            return self.condition(definition, call, formula)
        name = self.speaker.value(call)
        with self.speaker.keeping(gap=_understood(definition, formula)), self.about(definition, formula):
            return self.value(name, definition.signature, formula)

    def about(self, definition: m.Definition, formula: m.Expr) -> AbstractContextManager[None]:
        """Where a formula speaks only of the entry's one thing, that is "it"."""
        focus = in_formula(definition, formula)
        return self.speaker.keeping(
            focus=focus, understood=m.Ref(focus.thing) if focus and self.speaker.has_pronouns else None
        )

    def condition(self, definition: m.Definition, call: m.Call, formula: m.Expr) -> Line:
        speaker = self.speaker
        if isinstance(formula, m.Cases) and _is_chain(formula):
            opening = self.say("holds.by_cases", fact=speaker.fact(call, "plain"))
            return Line(speaker.finished(opening), self.verdicts(formula))
        formula = alternatives(formula) if isinstance(formula, m.Cases) else formula
        if formula == NO and 0 < len(cards := self.granting(call.signature)) <= MAX_CARDS:
            names = speaker.any_one_of([speaker.card_name(one) for one in cards])
            return Line(speaker.finished(self.say("only_by_cards", fact=speaker.fact(call, "plain"), cards=names)))
        if formula in (YES, NO):
            key = "only_by_effect" if formula == NO else "unless_by_effect"
            return Line(speaker.finished(self.say(key, fact=speaker.fact(call, "plain"))))
        is_adjective = len(definition.variables) == 1 and not speaker.words.get(call.signature.name, "holds")
        is_brief = is_adjective or not definition.variables
        if isinstance(formula, m.Logic) and not (is_brief and _is_short(formula)):
            opening = speaker.described(call, formula.operator)
            with speaker.keeping(gap=_understood(definition, formula), listed=definition):
                return Line(opening, tuple(self.requirements(definition, formula)))
        if is_adjective:
            with speaker.using(gap=definition.variables[0]):
                return Line(speaker.adjective_meaning(call, definition.variables[0], formula))
        return Line(speaker.meaning(call, formula))

    def granting(self, condition: Signature) -> list[Design]:
        """The cards that can make it hold, if nothing else can."""
        model = self.speaker.model
        is_unwritten = any(design.text and not effect for design, effect in model.abilities.items())
        if (
            is_unwritten
            or not model.is_valid
            or condition.name in named_in((*model.definitions.values(), *model.rules), m.Pattern)
        ):
            return []
        return [design for design, effect in model.abilities.items() if condition.name in named_in(effect, m.Pattern)]

    def requirements(self, definition: m.Definition, formula: m.Logic) -> list[Line]:
        """Of two alternatives that only swap two things, the second is "or the other way round"."""
        lines: list[Line] = []
        for before, part in zip((None, *formula.parts), formula.parts, strict=False):
            is_pair = formula.operator == "or" and isinstance(part, m.Call) and len(part.arguments) == 2
            if (
                is_pair
                and isinstance(part, m.Call)
                and before
                and before == replace(part, arguments=part.arguments[::-1])
            ):
                lines[-1] = Line(
                    self.speaker.finished(self.say("holds.either_way", fact=self.speaker.fact(before, "plain")))
                )
            else:
                lines.append(self.requirement(definition, part))
        return lines

    def requirement(self, definition: m.Definition, test: m.Expr) -> Line:
        if isinstance(test, m.Cases) and _is_chain(test):
            return Line(self.speaker.finished(self.say("holds.part_by_cases")), self.verdicts(test))
        with self.about(definition, test):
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
        if isinstance(formula, m.Cases) and (ladder := as_ladder(formula, speaker.nouns)):
            return self.table(name, signature, ladder)
        if isinstance(formula, m.Cases) and _has_one_exception(formula):
            return Line(speaker.finished(self.with_exception(name, *formula.cases[0], formula.otherwise)))
        if isinstance(formula, m.Cases):
            return Line(speaker.finished(say("is_by_cases", name=name)), self.cases(formula))
        parts = terms_of(formula)
        if len(parts) == 2 and all(isinstance(one, m.Per) for one in parts) and len(m.walk(formula)) <= MAX_NODES:
            first, second = map(speaker.value, parts)
            return Line(speaker.finished(say("is_two_rates", name=name, first=first, second=second)))
        if len(parts) > 2 and all(map(_is_a_name, parts)):
            terms = speaker.all_of(speaker.addends(parts))
            return Line(speaker.finished(say("is_sum", name=name, terms=terms)))
        if _reads_better_listed(parts):
            lines = tuple(Line(speaker.finished(speaker.value(part))) for part in parts)
            return Line(speaker.finished(say("is_total", name=name)), lines)
        if isinstance(formula, m.Total) and formula.operator == "sum" and isinstance(formula.amount, m.Cases):
            if _asks_what_is_there(formula.amount, formula.over.variable):
                return Line(speaker.finished(self.by_what_is_there(name, formula.over, formula.amount)))
            opening = say("is_total_by_cases", name=name, things=speaker.every(formula.over))
            speaker.mention(formula.over.variable)
            return Line(speaker.finished(opening), self.cases(formula.amount))
        return Line(speaker.finished(say("is", name=name, value=speaker.value(formula))))

    def test(self, test: m.Expr, key: str = "") -> dict[str, Said]:
        """The slots for it, as a lead and as a plain fact. A language's phrase has one of them."""
        return {
            f"lead{key}": without_end(self.speaker.fact(test, "if"), "、"),
            f"fact{key}": self.speaker.fact(test, "plain"),
        }

    def with_exception(self, name: Said, test: m.Expr, outcome: m.Expr, usual: m.Expr) -> Said:
        value = self.speaker.value
        match test, outcome:
            case m.Compare("is", asked, m.Constant(type=k.NOTHING)), _ if asked == usual:
                return self.say("is_or_default", name=name, value=value(usual), usual=value(outcome))
            case _, m.Arithmetic("+", base, more) if base == usual and (literal(more) or 0) > 0:
                return self.say("is_with_bonus", name=name, usual=value(usual), more=value(more), **self.test(test))
            case _:
                return self.say("is_unless", name=name, **self.test(test), value=value(outcome), usual=value(usual))

    def by_what_is_there(self, name: Said, places: m.Selection, cases: m.Cases) -> Said:
        speaker, things = self.speaker, self.speaker.every(places)
        slots = {"usual": speaker.value(cases.otherwise)}
        with speaker.using(gap=places.variable):
            for key, (test, outcome) in zip(("", "2"), cases.cases, strict=True):
                slots |= {**self.test(test, key), f"value{key}": speaker.value(outcome)}
        return self.say("is_total_by_presence", name=name, things=things, **slots)

    def table(self, name: Said, signature: Signature, ladder: Ladder) -> Line:
        speaker, asked = self.speaker, ladder.asked
        is_named = all(isinstance(label, s.Value) and isinstance(label.expr, m.Named) for label, _ in ladder.rows)
        are_figures = all(literal(value) is not None for _, value in ladder.rows)
        if is_named and are_figures and isinstance(asked, m.Ref) and len(ladder.rows) <= MAX_RUN_IN:
            cases = [
                self.say("is_for", thing=self.writer.part(one), value=speaker.value(to)) for one, to in ladder.rows
            ]
            return Line(speaker.finished(self.say("is", name=name, value=speaker.all_of(cases))))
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


def _asks_what_is_there(cases: m.Cases, place: m.Variable) -> bool:
    """Whether it gives one figure if the place has this, another if it has that, and a third if it has neither."""
    found = [test.collection for test, _ in cases.cases if isinstance(test, m.Measure) and test.operator == "any"]
    are_figures = all(literal(one) is not None for one in (*(outcome for _, outcome in cases.cases), cases.otherwise))
    return (
        len(found) == len(cases.cases) == 2
        and are_figures
        and all(m.Within(m.Ref(place)) in one.filters for one in found)
    )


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
