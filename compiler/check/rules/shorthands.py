"""Checks the lines that are short for several steps."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from ....dsl.diagnostic import Fault
from ....dsl.syntax import tree as s
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ..names import Scope
from ..phrase_parser import calls
from ..phrase_parser.expressions import expression
from ..phrase_parser.regrouping import phrase_of, with_last_name_outside, word_of

Check = Callable[[s.Line, Scope], m.Step]


def steps_of(line: s.Line, scope: Scope, check: Check) -> m.Block:
    if isinstance(line, s.Statement) and not line.keyword and isinstance(line.expr, s.Phrase):
        terms = with_last_name_outside(line.expr.terms)
        for shorthand in (_named_into_state, _moved_goods, _drawn_dice):
            if found := shorthand(line, terms, scope, check):
                return found
    return (check(line, scope),)


def _followed(step: m.Step, second: Callable[[m.Do, m.Expr], m.Step]) -> m.Block:
    """With another step after it, for the same player and under the same `if`."""
    if isinstance(step, m.If):
        return (replace(step, then=_followed(step.then[0], second)),)
    if not isinstance(step, m.Do) or step.sealed:
        raise Fault("bad-sealed", step.span)
    who = step.call.subject
    assert who
    if isinstance(who, m.Pick) and who.quantity in ("one", "random"):
        return step, second(step, m.Ref(who.selection.variable))
    if isinstance(who, m.Pick):
        if who.quantity != "each":
            raise Fault("not-a-step", step.span)
        own = replace(step, call=replace(step.call, subject=m.Ref(who.selection.variable)))
        return (m.ForEach(step.span, who.selection, _followed(own, second)),)
    return step, second(step, who)


def _named_into_state(line: s.Statement, terms: tuple[s.Term, ...], scope: Scope, check: Check) -> m.Block:
    """ "Name a card as claim", where `claim` is state that holds a name."""
    words = [word_of(term) for term in terms]
    state = scope.nouns.states.get(words[-1]) if words[-2:-1] == ["as"] and "name" in words else None
    if not state or state.signature.result != k.CARD_NAME or state.signature.parameters:
        return ()

    def store(step: m.Do, who: m.Expr) -> m.Step:
        if step.call.signature is not p.NAME_CARD:
            raise Fault("hides-state", terms[-1].span, name=words[-1], target=words[-1])
        target = calls.call(state.signature, None, (), terms[-1].span, replace(scope, doer=who))
        return m.Assign(line.span, "set", target, m.Ref(q.picks_of(step)[-1].selection.variable), who)

    return _followed(check(replace(line, expr=phrase_of(terms[:-2])), scope), store)


def _drawn_dice(line: s.Statement, terms: tuple[s.Term, ...], scope: Scope, check: Check) -> m.Block:
    """ "Roll 3 random spare die" draws and rolls one after another."""
    words = [word_of(term) for term in terms]
    verb = p.spelling(p.ROLL)
    at = next(
        (at for at, word in enumerate(words) if word == verb and words[at + 2 : at + 4] == ["random", "spare"]), -1
    )
    if at < 0:
        return ()

    def repeated(step: m.Step, scope: Scope) -> m.Block:
        if isinstance(step, m.If):
            return (replace(step, then=repeated(step.then[0], scope)),)
        if not isinstance(who := q.subject_of(step), m.Pick):
            scope = replace(scope, doer=who, topic=None) if at and who else scope
            return (m.Repeat(line.span, expression(phrase_of(terms[at + 1 : at + 2]), scope, k.NUMBER), (step,)),)
        if not isinstance(step, m.Do) or step.sealed:
            raise Fault("bad-sealed", step.span)
        player = who.selection.variable  # who is picked once, for all the dice
        rolls = repeated(replace(step, call=replace(step.call, subject=m.Ref(player))), scope.having(player))
        if who.quantity == "each":
            return (m.ForEach(line.span, who.selection, rolls),)
        if who.quantity not in ("one", "random"):
            raise Fault("not-a-step", step.span)
        return (m.Choose(line.span, scope.they(line.span), who), *rolls)

    return repeated(check(replace(line, expr=phrase_of((*terms[: at + 1], *terms[at + 2 :]))), scope), scope)


def _moved_goods(line: s.Statement, terms: tuple[s.Term, ...], scope: Scope, check: Check) -> m.Block:
    """ "Move all your gem to your tent" gains as much of the one as there is of the other, which is then lost."""
    words, resources = [word_of(term) for term in terms], scope.nouns.resources
    at = words.index("move") if "move" in words else len(words)
    whose = ("their",) if at or not isinstance(scope.doer, m.You) else ("your", "their")
    match [term for term in terms[at + 1 :] if word_of(term) not in whose]:
        case [s.Word(text="all"), s.Word() as source, s.Word(text="to" | "into"), s.Word() as target] if (
            source.text in resources and resources[source.text].floor <= 0 and source.text != target.text
        ):
            scope.resource(target)
        case _:
            return ()
    span = terms[at].span
    amount = s.Group(source.span, phrase_of((s.Word(source.span, whose[0]), source)))

    def lose(step: m.Do, who: m.Expr) -> m.Step:
        asked = (node.signature.origin for node in m.walk(who) if isinstance(node, m.Call))
        if at and {"resource", "defined"}.intersection(asked):  # after the gain, it could be somebody else
            subject = phrase_of(terms[:at]).span
            raise Fault("written-otherwise", subject, example=f"each (player where player is ({subject.text}))")
        held = calls.call(resources[source.text].signature, who, (), source.span, scope)
        return m.Do(line.span, calls.call(p.LOSE, who, (m.Goods(((source.text, held),)),), line.span, scope))

    gain = phrase_of((*terms[:at], s.Word(span, "gain"), amount, target))
    return _followed(check(replace(line, expr=gain), scope), lose)
