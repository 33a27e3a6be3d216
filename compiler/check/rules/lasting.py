"""Checks the steps that put abilities in force for a while."""

from __future__ import annotations

from dataclasses import replace
from itertools import pairwise
from typing import Any, cast

from ....dsl.diagnostic import Consequence, Fault
from ....dsl.source import Span
from ....dsl.syntax import tree as s
from ...model import kinds as k
from ...model import nodes as m
from ...model import queries as q
from ...model.analysis.lasting_effects import is_personal, outer_variables
from ..names import Scope
from ..phrase_parser import bindings, periods
from ..phrase_parser.changes import JOINTS
from ..phrase_parser.cursor import Cursor
from ..phrase_parser.grid_phrases import is_in_line
from ..phrase_parser.periods import WrittenPeriod
from ..phrase_parser.regrouping import phrase_of, with_alternatives, word_of
from . import abilities, steps

_GAME = m.Period("game")
_LATER = ("in_turn", "turn_start", "turn_end", "end")  # the times that a plain step can be put off to


def _without_period(expr: s.Expr, scope: Scope) -> tuple[s.Expr, WrittenPeriod] | None:
    match expr:
        case s.Phrase(terms=terms) if found := periods.at_end(terms, scope):
            return phrase_of(terms[: found[0]]), found[1]
        case s.Binary(right=right, rounding=None) if rest := _without_period(right, scope):
            return replace(expr, right=rest[0]), rest[1]
        case s.Unary(operand=operand) if rest := _without_period(operand, scope):
            return replace(expr, operand=rest[0]), rest[1]
        case _:
            return None


def _ends_in_a_count(line: s.Hook | s.Statement, scope: Scope) -> bool:
    """In `set luck to coin paid this turn`, the period is a part of the amount."""
    last = line.expr
    while isinstance(last, s.Binary | s.Unary):
        last = last.right if isinstance(last, s.Binary) else last.operand
    if line.keyword not in ("set", "multiply", *m.DIVISIONS, "cap") or not isinstance(last, s.Phrase):
        return False
    joints = [at for at, term in enumerate(last.terms) if word_of(term) == JOINTS[line.keyword]]
    start = joints[0] if last is line.expr and joints else 0
    found = periods.next_present(last.terms, start, scope)
    is_past = found is not None and periods.tells_of_the_past(last.terms[start : found[0]], scope)
    return found is not None and is_past and found[1] == len(last.terms)


def _parts(line: s.Line, scope: Scope) -> tuple[WrittenPeriod, s.Body] | None:
    """The period, and the lines that it is for. It may head a block, or end the line of one ability."""
    if isinstance(line, s.Compound) and line.expr:
        line = replace(line, expr=with_alternatives(line.expr, scope))
    if isinstance(line, s.Compound) and line.keyword in ("", "for") and isinstance(line.expr, s.Phrase):
        keyword = [s.Word(line.span, line.keyword)] if line.keyword else []
        period = periods.written([*keyword, *line.expr.terms], scope)
        return period and (period, line.body)
    if isinstance(line, s.Hook) or (isinstance(line, s.Statement) and line.keyword in abilities.CHANGES):
        found = None if _ends_in_a_count(line, scope) else _without_period(line.expr, scope)
        return found and (found[1], (replace(line, expr=found[0]),))
    if isinstance(line, s.Statement) and not line.keyword and (found := _without_period(line.expr, scope)):
        has_own_end = found[1].form == "end" and ("end" in scope.variables or not scope.names.is_free("end"))
        return (found[1], (replace(line, expr=found[0]),)) if found[1].form in _LATER and not has_own_end else None
    return None


def starts_one(line: s.Line, scope: Scope) -> bool:
    return (isinstance(line, s.Hook) and s.is_next_time(line.expr)) or _parts(line, scope) is not None


def step(line: s.Line, scope: Scope) -> m.Lasting | None:
    if not starts_one(line, scope):
        _refuse_guesses(line, scope)
        return None
    scope = replace(scope, in_loop=False, in_action=False)
    if isinstance(line, s.Hook) and s.is_next_time(line.expr):
        found = _next_time(line, scope)
    else:
        period, lines = cast(Any, _parts(line, scope))
        found = _for_a_period(line.span, period, lines, scope)
        if isinstance(line, s.Statement) and line.guard.condition:
            _require_plain_condition(line, period, found)
    outer = outer_variables(found)
    for node in m.walk(found):
        if isinstance(node, m.Lasting) and is_personal(node):
            scope.you(line.span)
        actor = node.who if isinstance(node, m.Pattern) else node.whose if isinstance(node, m.Period) else None
        if isinstance(actor, m.Ref) and actor.variable in outer:
            bindings.note_read(actor.variable, line.span, scope)
    for variable in outer:
        if isinstance(variable.type, k.Many) and not variable.type.zone:
            raise Fault("lasting-for-several", line.span, name=variable.name)
    return found


def _refuse_guesses(line: s.Line, scope: Scope) -> None:
    """No line that is sound in another way has these words there."""
    if isinstance(line, s.Statement) and not line.keyword and isinstance(line.expr, s.Phrase):
        for word, verb in pairwise(line.expr.terms):
            is_ban = word_of(word) == "cannot" and scope.is_action(word_of(verb))
            if is_ban and scope.names.is_free("cannot") and "cannot" not in scope.variables:
                raise Fault(
                    "use-forbid", word.span, line=" ".join(["forbid", *line.span.text.replace("cannot", "").split()])
                )
    if isinstance(line, s.Statement) and line.keyword in abilities.CHANGES and isinstance(line.expr, s.Phrase):
        terms = line.expr.terms
        words = [getattr(term, "text", "") for term in terms]
        ends_in_this = words[-2:-1] == ["this"] and words[-1] and scope.names.is_free(words[-1])
        ends_in_this = ends_in_this and not periods.written(terms[-2:], scope)
        untils = (at for at, word in enumerate(words) if word == "until" and not is_in_line(words[:at]))
        at = next(untils, len(words) - 2 if ends_in_this else None)
    elif isinstance(line, s.Compound) and not line.keyword and isinstance(line.expr, s.Phrase):
        terms = line.expr.terms
        at = 0 if getattr(terms[0], "text", "") in ("this", "until", "during", "next") else None
    else:
        return
    if at is not None and not scope.names.doubts(getattr(terms[-1], "text", "")):
        span = terms[at].span.to(terms[-1].span)
        raise Fault("unknown-period", span, text=span.text)


def _require_plain_condition(line: s.Statement, period: WrittenPeriod, step: m.Lasting) -> None:
    """A test of the things that it modifies must be made each time. Any other could as well be made just once."""
    modifier = next((node for node in m.walk(step) if isinstance(node, m.Modifier)), None)
    own = (modifier.pattern.actor, *modifier.pattern.variables) if modifier else ()
    if not (modifier and any(q.mentions(modifier.guard, variable) for variable in own)):
        assert line.guard.condition
        raise Fault(
            "lasting-if", line.guard.condition.span, test=line.guard.condition.span.text, period=period.span.text
        )


def _is_ability(line: s.Line, scope: Scope) -> bool:
    if starts_one(line, scope):
        return False
    if not isinstance(line, s.Statement) or line.keyword not in abilities.CHANGES:
        return isinstance(line, s.Hook)
    return not steps.changes_state(line, scope)


def _ability(line: s.Line, scope: Scope) -> m.Ability:
    if isinstance(line, s.Statement) and line.keyword in abilities.CHANGES and steps.changes_state(line, scope):
        steps.step(line, scope)  # a misspelt value is the likelier fault
        raise Fault("lasting-state", line.span)
    if not _is_ability(line, scope):
        raise Fault("lasting-needs-ability", line.span)
    assert isinstance(line, s.Hook | s.Statement)
    if line.keyword in ("offer", "at"):
        raise Fault("lasting-offer", line.span)
    if line.keyword == "whenever" and isinstance(line.expr, s.Phrase) and _names_an_event(line.expr, scope):
        line = replace(line, keyword="after")
    found = abilities.ability(line, scope)
    if isinstance(found, m.Trigger | m.Modifier):
        _require_distinct_names(found, scope)
    if isinstance(found, m.Modifier) and found.pattern.signature.role == "value":
        for before, noun in pairwise(s.words_of(line.expr)):
            if before in ("a", "an") and any(test and noun == one.name for one, test in _slots(found.pattern)):
                raise Fault("lasting-for-which", line.span, name=noun)
    return found


def _slots(pattern: m.Pattern) -> list[tuple[m.Variable, m.Expr | None]]:
    return list(zip(pattern.variables, pattern.tests, strict=True))


def _names_an_event(phrase: s.Phrase, scope: Scope) -> bool:
    words = [term.text for term in phrase.terms if isinstance(term, s.Word)]
    return any(map(scope.is_action, words[:3])) and not periods.at_end(phrase.terms, scope)


def _require_distinct_names(ability: m.Trigger | m.Modifier, scope: Scope) -> None:
    """An event gives its argument a name without saying so, and an earlier pick may have the same."""
    for variable, test in _slots(ability.pattern):
        if test is None and variable.name in scope.variables and q.mentions(ability, variable):
            raise Fault("lasting-two-names", ability.span, name=variable.name)
        # What a `choose` has picked can be for nothing else. Any other step had its own use for it.
        picked = test.variable if isinstance(test, m.Ref) and ability.pattern.signature.role == "action" else None
        is_plain = picked and not (picked.named or picked in scope.uses.chosen or k.fits(picked.type, k.ACTOR))
        is_unclear = isinstance(ability, m.Trigger) or picked in scope.uses.picked  # a ban on a parameter is clear
        if picked and is_plain and is_unclear and not scope.in_example:
            scope.names.report.warning("event-of-the-pick", ability.span, name=picked.name)


def _abilities(lines: s.Body, scope: Scope) -> tuple[m.Ability, ...]:
    found = scope.check_each(lines, _ability)
    if len(found) < len(lines):
        raise Consequence
    return found


def _whose(period: WrittenPeriod, found: tuple[m.Ability, ...], scope: Scope) -> m.Expr:
    """`their` is whoever the abilities single out."""
    if period.whose == "your":
        return scope.you(period.span)
    if period.whose != "their":
        whose = periods.picked_actor(period.whose, scope)
    else:
        named = {one.pattern.who for one in found if isinstance(one, m.Trigger | m.Modifier)} or {scope.doer}
        whose = named.pop() if len(named) == 1 else None
    if not isinstance(whose, m.Ref):
        raise Fault("lasting-whose-turn", period.span)
    return whose


def _for_a_period(span: Span, period: WrittenPeriod, lines: s.Body, scope: Scope) -> m.Lasting:
    form = period.form
    if form == "present":
        return m.Lasting(span, periods.present(period.name, period.span, scope), _abilities(lines, scope))
    if form == "end":
        stretch = periods.present(period.name, period.span, scope)
        last = "end_game" if stretch == _GAME else stretch.action or periods.flow_action(stretch.unit, scope)
        if not last:
            raise Fault("lasting-round-end", period.span)
        return m.Lasting(span, stretch, (_trigger(span, "after", last, "anyone", steps.block(lines, scope), scope),))
    turn = periods.require_turns(period.span, scope)
    if form in ("until_turn", "through_turn"):
        found = _abilities(lines, scope)
        return m.Lasting(
            span, m.Period(form, "", _whose(period, found, scope), period.or_round, period.more_turns), found
        )
    found = _abilities(lines, scope) if form == "in_turn" and _is_ability(lines[0], scope) else ()
    body = (m.Lasting(span, m.Period("turn"), found),) if found else steps.block(lines, scope)
    whose = _whose(period, found, scope)
    who = "you" if isinstance(whose, m.You) else whose
    timing = "after" if form == "turn_end" else "before"
    return m.Lasting(span, _GAME, (_trigger(span, timing, turn, who, body, scope),), once=True)


def _trigger(span: Span, timing: Any, action: str, who: Any, body: m.Block, scope: Scope) -> m.Trigger:
    pattern, _ = abilities.pattern_of(Cursor([s.Word(span, action)], span), scope, ("action",))
    return m.Trigger(span, timing, replace(pattern, who=who), m.Guard(), body)


def _next_time(line: s.Hook, scope: Scope) -> m.Lasting:
    """`the next time you attack this turn:`, or with `would` in the place of the event."""
    whole = with_alternatives(line.expr, scope)
    expr, written = _without_period(whole, scope) or (whole, None)
    if not isinstance(expr, s.Phrase):
        raise Fault("or-in-step", expr.span)
    terms = list(expr.terms[3 if word_of(expr.terms[0]) == "the" else 2 :])
    if line.limit or line.keyword not in ("after", "before", "instead") or not terms:
        raise Fault("lasting-next-time", line.span)
    would = [term for term in terms[:3] if isinstance(term, s.Word) and term.text == "would"]
    if would and scope.names.is_free("would") and terms[1:]:
        terms.remove(would[0])
        line = replace(line, keyword="instead")
    line = replace(line, expr=phrase_of(terms))
    if line.keyword == "after" and _is_ability(line.body[0], scope):
        trigger = _holding_during(line, scope)
    else:
        trigger = _ability(line, scope)
    if not written:
        period = _GAME
    elif written.form == "present":
        period = periods.present(written.name, written.span, scope)
    elif written.form in ("until_turn", "through_turn"):
        periods.require_turns(written.span, scope)
        period = m.Period(written.form, "", _whose(written, (trigger,), scope), written.or_round, written.more_turns)
    else:
        raise Fault("lasting-next-time", written.span)
    return m.Lasting(line.span, period, (trigger,), once=True)


def _holding_during(line: s.Hook, scope: Scope) -> m.Trigger:
    """Abilities under `the next time` hold while that action runs."""
    assert isinstance(line.expr, s.Phrase)
    pattern, inner = abilities.pattern_of(Cursor(line.expr.terms, line.expr.span), scope, ("action",))
    if pattern.signature.origin != "defined":
        raise Fault("lasting-during-built-in", line.span, event=line.expr.span.text)
    period = periods.present(pattern.signature.name, line.span, scope)
    body = (m.Lasting(line.span, period, _abilities(line.body, inner)),)
    return m.Trigger(line.span, "before", pattern, steps.guard_of(line.guard, inner), body)
