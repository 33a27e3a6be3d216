"""Reads the words that name a stretch of play, such as `this turn`. None of them is reserved for that."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from ....dsl.diagnostic import Fault
from ....dsl.frozen import frozen_value
from ....dsl.source import Span
from ....dsl.syntax import tree as s
from ...model import kinds as k
from ...model import nodes as m
from ..names import Scope
from .regrouping import ROUND_END, word_of

Form = Literal["present", "until_turn", "through_turn", "in_turn", "turn_start", "turn_end", "end"]

_NEXT_TURN = r"(?:(?P<whose>your|their) next turn|the next turn of (?P<of>\w+))"
_END_OF = r"(?:the )?end of (?:the |this )?(?P<name>\w+)"
_OR_ROUND = f"(?P<or_round> (?:in )?this round| or {ROUND_END})?"
_FORMS: tuple[tuple[Form, str], ...] = (
    ("present", r"(?:(?:in|for|during) )?this (?P<name>\w+)"),
    ("present", r"for the rest of (?:the|this) (?P<name>\w+)"),
    ("present", f"until {_END_OF}"),
    ("until_turn", f"until (?:the start of )?{_NEXT_TURN}{_OR_ROUND}"),
    ("through_turn", f"until (?:the )?end of {_NEXT_TURN}{_OR_ROUND}"),
    ("through_turn", r"for (?:(?P<whose>your|their) next |the next )?(?P<turns>[1-9]\d?) turns?(?: of (?P<of>\w+))?"),
    ("in_turn", f"(?:on|in|during) {_NEXT_TURN}"),
    ("in_turn", "next turn"),
    ("turn_start", f"at the start of {_NEXT_TURN}"),
    ("turn_end", f"at (?:the )?end of {_NEXT_TURN}"),
    ("end", f"at {_END_OF}"),
)
_OPENINGS = ("in", "on", "at", "for", "during", "this", "until", "next")
PAST_TENSES = {"gained": "gain", "paid": "pay", "spent": "pay", "lost": "lose", "drawn": "draw"}
_UNITS: dict[str, m.Period] = {"turn": m.Period("turn"), "round": m.Period("round"), "game": m.Period("game")}


@frozen_value
class WrittenPeriod:
    span: Span
    form: Form
    name: str  # of the present period
    whose: str  # next turn: `your`, `their` or a variable
    or_round: bool
    more_turns: int


def written(terms: Sequence[s.Term], scope: Scope) -> WrittenPeriod | None:
    """If all of these words name a period."""
    if not terms or getattr(terms[0], "text", "") not in _OPENINGS:
        return None
    text = " ".join(word_of(term) or (str(term.value) if isinstance(term, s.Number) else "()") for term in terms)
    for form, pattern in _FORMS:
        if found := re.fullmatch(pattern, text):
            parts = {part: word for part, word in found.groupdict().items() if word}
            name = parts.get("name", "")
            if "turns" in parts and not scope.names.is_free(text.split(" of ")[0].split()[-1]):
                continue  # a score table, which counts something of that name
            if not name or name in _UNITS or _is_defined_action(name, scope):
                whose = parts.get("whose") or parts.get("of") or "your"
                span, more_turns = terms[0].span.to(terms[-1].span), int(parts.get("turns", 1)) - 1
                return WrittenPeriod(span, form, name, whose, "or_round" in parts, more_turns)
    return None


def at_end(terms: Sequence[s.Term], scope: Scope) -> tuple[int, WrittenPeriod] | None:
    """The period that a phrase ends in, and how many terms stand before it."""
    places = (at for at in outside_clauses(terms, scope) if at)
    return next(((at, found) for at in places if (found := written(terms[at:], scope))), None)


def next_present(terms: Sequence[s.Term], start: int, scope: Scope) -> tuple[int, int, WrittenPeriod] | None:
    """The first period such as `this turn` after a place in a phrase, with where its words start and end."""
    for at in (at for at in range(start, len(terms) - 1) if word_of(terms[at]) == "this"):
        first = at - 1 if at > start and word_of(terms[at - 1]) in ("in", "during") else at
        if found := written(terms[first : at + 2], scope):
            return first, at + 2, found
    return None


def present_tense(word: str, scope: Scope) -> str:
    """The action that a word such as `paid` or `attacked` is the past of, or else the word itself."""
    if not scope.names.is_free(word) or word in scope.variables:
        return word
    stems = (word[:-2], word[:-1]) if word.endswith("ed") else ()
    return PAST_TENSES.get(word) or next(filter(scope.is_action, stems), word)


def tells_of_the_past(terms: Sequence[s.Term], scope: Scope) -> bool:
    """Whether they name an action, or say what was done with a resource."""
    return any(scope.is_action(present_tense(word, scope)) or word == "play" for word in map(word_of, terms))


def is_who(terms: Sequence[s.Term], at: int, scope: Scope) -> bool:
    """Whether a clause such as `who attack this turn` starts there."""
    if at >= len(terms) or word_of(terms[at]) != "who" or not (found := next_present(terms, at + 1, scope)):
        return False
    return tells_of_the_past(terms[at + 1 : found[0]][:3], scope)


def outside_clauses(terms: Sequence[s.Term], scope: Scope) -> Iterator[int]:
    """The places in a phrase that are in no such clause."""
    at = 0
    while at < len(terms):
        if is_who(terms, at, scope) and (found := next_present(terms, at, scope)):
            at = found[1]
        else:
            yield at
            at += 1


def _is_defined_action(name: str, scope: Scope) -> bool:
    return name in scope.names.definitions and scope.is_action(name)


def flow_action(key: str, scope: Scope) -> str:
    """What game.yaml names as the `turn` or the `round`."""
    return scope.names.sources.game[key].text


def require_turns(span: Span, scope: Scope) -> str:
    if not (turn := flow_action("turn", scope)):
        raise Fault("period-without-turns", span)
    return turn


def present(name: str, span: Span, scope: Scope) -> m.Period:
    """A game's own action named `turn` or `round` is what that word means there."""
    if not _is_defined_action(name, scope):
        if name == "turn":
            require_turns(span, scope)
        return _UNITS[name]
    unit = next((key for key in ("turn", "round") if flow_action(key, scope) == name), None)
    return _UNITS[unit] if unit else m.Period("action", name)


def picked_actor(word: str, scope: Scope) -> m.Ref | None:
    """The one player or character that an earlier step has given this name."""
    variable = scope.variables.get(word)
    return m.Ref(variable) if variable and k.fits(variable.type, k.ACTOR) else None
