"""Checks the phrases that name an event outside an ability: what has happened, and what goods are for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ....dsl.diagnostic import Fault
from ....dsl.source import NOWHERE, Span
from ....dsl.syntax import tree as s
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model.analysis.lasting_effects import outer_variables
from ...model.tracking.tallies import is_for_the_asker, particular, says_you
from ..names import Scope
from ..phrase_parser import bindings, periods, selections
from ..phrase_parser import expressions as e
from ..phrase_parser.cursor import Cursor
from ..phrase_parser.periods import PAST_TENSES
from ..phrase_parser.regrouping import phrase_of, word_of
from ..type_rules import ANY_COLLECTION
from . import abilities

_HELPERS = ("did", "have", "already")  # may stand before the action, and mean nothing
_MOVES = {"enters": "enters", "entered": "enters", "leaves": "leaves", "left": "leaves"}
_ARTICLES = ("a", "any", "each")

Terms = Sequence[s.Term]


def question(cursor: Cursor, scope: Scope, wanted: k.Type | None, actor: m.Expr | None = None) -> m.Expr | None:
    """`you attack this turn`, if such words come next. After `who`, the `actor` is given."""
    if not (found := periods.next_present(cursor.terms, cursor.at, scope)):
        _refuse_without_period(cursor, scope, wanted)
        return None
    first, end, written = found
    terms = list(cursor.terms[cursor.at : first])
    lead = word_of(terms[0]) if terms and not actor else ""
    is_any = lead == "any" and terms[1:] and word_of(terms[1]) not in ("rival", "player")
    lead = word_of(terms.pop(0)) if lead in ("count", "no") or is_any else ""
    if not (parts := _as_amount(terms, scope) or _as_event(terms, scope) or _as_move(terms, scope)):
        return None
    who, event, is_amount = parts
    if actor and (who or not scope.is_action(word_of(event[0]))):
        return None
    span = cursor.here.to(written.span)
    cursor.at = end
    pattern = _pattern(event, actor or _actor(who, scope), span, scope)
    is_owned = is_amount or (bool(who) and word_of(who[0]) in ("your", "their"))
    is_test = lead in ("any", "no") or (not lead and (wanted == k.FLAG or (wanted is None and not is_owned)))
    if not is_test and not is_amount and lead != "count":
        is_amount = pattern.signature.traits.modifiable
    if not is_test:
        _require_clear_nouns(event, pattern, scope)
    period = periods.present(written.name, written.span, scope)
    asked = m.Happened(k.FLAG if is_test else k.NUMBER, pattern, period, is_amount and not is_test)
    return m.Not(asked) if lead == "no" else asked


def _refuse_without_period(cursor: Cursor, scope: Scope, wanted: k.Type | None) -> None:
    first, second, is_free = cursor.word(), cursor.word(1), scope.names.is_free
    second = cursor.word(2) if second in _HELPERS and is_free(second) else second
    if wanted not in (k.FLAG, k.NUMBER, ANY_COLLECTION) or second in scope.variables or second in scope.names.kinds:
        return
    is_event = first in ("you", "your", "rival", "anyone") and scope.is_action(second)
    is_amount = first in scope.nouns.resources and second in PAST_TENSES and is_free(second)
    if is_event or is_amount:
        raise Fault("history-needs-period", cursor.here.to(cursor.terms[-1].span))


def _is_actor(terms: Terms, scope: Scope) -> bool:
    """Whether they could say who acted. No other phrase can then start in the same way."""
    words = [word_of(term) for term in terms]
    if len(words) == 2:
        return words[0] in _ARTICLES and words[1] in ("rival", "player")
    return not words or (len(words) == 1 and (not words[0] or not scope.is_action(words[0])))


def _as_event(terms: Terms, scope: Scope) -> tuple[Terms, Terms, bool] | None:
    """Who, and the event, of `rival attack you` or `you paid coin`."""
    for at, term in enumerate(terms[:4]):
        word = word_of(term)
        verb = periods.present_tense(word, scope)
        if scope.is_action(verb):
            who = [one for one in terms[:at] if word_of(one) not in _HELPERS or not scope.names.is_free(word_of(one))]
            is_number = any(isinstance(one, s.Number) for one in who)
            return (
                (who, [s.Word(term.span, verb), *terms[at + 1 :]], False)
                if _is_actor(who, scope) and not is_number
                else None
            )
    return None


def _as_move(terms: Terms, scope: Scope) -> tuple[Terms, Terms, bool] | None:
    """The same of `your creature left play`."""
    words, card = [word_of(term) for term in terms], Cursor(terms, NOWHERE)
    is_card = card.word() in ("a", "an", "this", *scope.variables) or selections.starts(card, scope)
    if len(words) < 3 or words[-1] != "play" or words[-2] not in _MOVES or {"per", "count"} & {*words} or not is_card:
        return None
    return [], [*terms[:-2], s.Word(terms[-2].span, _MOVES[words[-2]]), terms[-1]], False


def _as_amount(terms: Terms, scope: Scope) -> tuple[Terms, Terms, bool] | None:
    """The same of `coin paid`, `your coin paid`, `coin you paid` or `coin paid by rival`."""
    words = [word_of(term) for term in terms]
    start = int(words[:1] in (["your"], ["their"]))
    at = next((at for at in range(start + 1, len(words)) if words[at] in PAST_TENSES), None)
    if at is None or words[at + 1 : at + 2] not in ([], ["by"]):
        return None
    verb = s.Word(terms[at].span, PAST_TENSES[words[at]])
    is_drawn = verb.text == p.DRAW.name
    if words[start] not in (["card"] if is_drawn else scope.nouns.resources):
        return None
    who = [*terms[:start], *(one for one in terms[start + 1 : at] if word_of(one) not in _HELPERS), *terms[at + 2 :]]
    return (who, [verb] if is_drawn else [verb, terms[start]], True) if _is_actor(who, scope) else None


def _actor(terms: Terms, scope: Scope) -> m.Expr | m.Who | None:
    words = [word_of(term) for term in terms]
    if not words:
        return None
    span = phrase_of(terms).span
    if len(words) == 1 and (picked := periods.picked_actor(words[0], scope)):
        bindings.note_read(picked.variable, span, scope)
        return picked
    if words in (["your"], ["their"]):
        return scope.you(span) if words == ["your"] else scope.they(span)
    if words[-1] in ("anyone", "player") and _is_actor(terms, scope):
        return "anyone"
    if words[-1] == "rival" and _is_actor(terms, scope):
        return m.Selection(m.Variable("rival", k.PLAYER), (m.Rival(scope.you(span)),))
    return e.expression(phrase_of(terms), scope, k.ACTOR)


def _event(terms: Terms, span: Span, scope: Scope) -> m.Pattern:
    return abilities.pattern_of(Cursor([s.Word(span, "anyone"), *terms], span), scope, ("action",))[0]


def _is_closed(test: m.Expr | None) -> bool:
    """Whether it can be tested when the event happens, far from the rule that asks."""
    return not outer_variables(test) and m.ThisCard() not in m.walk(test)


def _pattern(terms: Terms, who: m.Expr | m.Who | None, span: Span, scope: Scope) -> m.Pattern:
    if word_of(terms[0]) and scope.is_action(word_of(terms[0])):
        pattern = _event(terms, span, scope)
        if not pattern.signature.traits.replaceable:
            raise Fault("cannot-hook", span, name=p.spelling(pattern.signature))
        is_own = pattern.signature.personal or pattern.signature.origin == "primitive"
        pattern = replace(pattern, who=who or (scope.they(span) if is_own else "anyone"))
    else:
        pattern = abilities.pattern_of(Cursor(terms, span), scope, ("action",))[0]
    asked, parameters = particular(pattern), pattern.signature.parameters
    things = [at for at in asked if isinstance(type := parameters[at].type, k.Kind) and type.within(k.THING)]
    described = (test for at, test in enumerate(pattern.tests) if at not in asked)
    is_between_two = is_for_the_asker(pattern) and not isinstance(pattern.who, str | m.Selection)
    if numbers := [at for at in asked if parameters[at].type == k.NUMBER]:
        raise Fault("history-of-a-number", span, name=parameters[numbers[0]].name)
    if asked != things[:1] or is_between_two or not all(map(_is_closed, described)):
        raise Fault("history-too-particular", span)
    return pattern


def _require_clear_nouns(terms: Terms, pattern: m.Pattern, scope: Scope) -> None:
    """After `count`, a noun is any such thing. In an event, it is the one that was picked."""
    picked = {test.variable.name for test in pattern.tests if isinstance(test, m.Ref)}
    for term in terms:
        if (word := word_of(term)) in picked and word in scope.names.kinds:
            raise Fault("history-of-which", term.span, name=word)


def purpose(cursor: Cursor, scope: Scope) -> m.Pattern | None:
    """`only for build`, at the end of a gain."""
    if cursor.word() in ("for", "to") and scope.is_action(cursor.word(1)):
        raise Fault("extra-word", cursor.here, f"only {cursor.word()}", word=cursor.word())
    if cursor.word() != "only" or cursor.word(1) not in ("for", "to", "in", "on") or cursor.term(2) is None:
        return None
    terms = cursor.terms[cursor.at + 2 :]
    span, cursor.at = phrase_of(terms).span, len(cursor.terms)
    pattern = _event(terms, span, replace(scope, variables={}, doer=m.You(scope.nouns.actor)))
    is_closed = all(
        _is_closed(test) and (isinstance(scope.doer, m.You) or not says_you(test)) for test in pattern.tests
    )
    if pattern.signature.origin != "defined" or not is_closed:
        raise Fault("bad-purpose", span)
    return replace(pattern, who="you")
