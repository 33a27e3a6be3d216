"""Divides a change, such as "set T to A" or "add A to T", into its target and its amount."""

from __future__ import annotations

from dataclasses import replace

from ....dsl.diagnostic import Fault
from ....dsl.syntax import tree as s
from ...model.nodes import DIVISIONS
from ..names import Scope
from .cursor import Cursor
from .grid_phrases import is_in_line
from .regrouping import phrase_of, prefixed, prepositions_of, with_pairs_joined, word_of

# The word between the two parts.
JOINTS = {"set": "to", "add": "to", "subtract": "from", "multiply": "by", "cap": "at"} | dict.fromkeys(DIVISIONS, "by")
AMOUNT_FIRST = ("add", "subtract")
_FIXED_PAIRS = (("next", "to"), ("up", "to"), ("clockwise", "from"))


def split_change(line: s.Statement, scope: Scope) -> tuple[Cursor, s.Expr]:
    """The target's words, and the amount."""
    joint = JOINTS[line.keyword]
    split = _amount_first if line.keyword in AMOUNT_FIRST else _target_first
    target, amount = split(with_pairs_joined(line.expr, scope), joint, scope)
    return Cursor(target.terms, target.span), amount


def _amount_first(node: s.Expr, joint: str, scope: Scope) -> tuple[s.Phrase, s.Expr]:
    match node:
        case s.Binary(operator=s.RUNS_ON, right=s.Phrase(terms=(s.Word(text=word), *rest))) if word == joint and rest:
            return phrase_of(rest), node.left
        case s.Binary():
            target, amount = _amount_first(node.right, joint, scope)
            return target, replace(node, right=amount)
        case s.Unary():
            target, amount = _amount_first(node.operand, joint, scope)
            return target, replace(node, operand=amount)
        case _:
            terms, places = _joints(node, joint)
            words = [word_of(term) for term in terms]
            at = next((at for at in places if _spare(words[: at + 1], joint, scope)), places[0])
            return phrase_of(terms[at + 1 :]), phrase_of(terms[:at])


def _target_first(node: s.Expr, joint: str, scope: Scope) -> tuple[s.Phrase, s.Expr]:
    """The grammar has read all up to the first operator as one phrase, so a sign or `not` is found here."""
    above: list[s.Binary] = []
    while isinstance(node, s.Binary):
        above.append(node)
        node = node.left
    is_cut_short = isinstance(node, s.Phrase) and len(node.terms) > 1 and word_of(node.terms[-1]) == joint
    if isinstance(node, s.Phrase) and is_cut_short and above and above[-1].operator == "-":
        return phrase_of(node.terms[:-1]), _under(above[:-1], prefixed("-", above[-1].right))
    terms, places = _joints(node, joint)
    words = [word_of(term) for term in terms]
    # A target may leave out its arguments, so it is the amount that must have no such word to spare.
    at = next((at for at in places if not _spare(words[at + 1 :], joint, scope)), places[0])
    target, rest = phrase_of(terms[:at]), terms[at + 1 :]
    if word_of(rest[0]) == "not" and rest[1:]:
        return target, prefixed("not", _under(above, phrase_of(rest[1:])))
    return target, _under(above, phrase_of(rest))


def _under(operations: list[s.Binary], first: s.Expr) -> s.Expr:
    for operation in reversed(operations):
        first = replace(operation, span=first.span.to(operation.span), left=first)
    return first


def _joints(node: s.Expr, joint: str) -> tuple[tuple[s.Term, ...], list[int]]:
    """A phrase's terms, and the places at which it might be divided."""
    terms = node.terms if isinstance(node, s.Phrase) else ()
    words = [word_of(term) for term in terms]
    places = [
        at for at in range(1, len(words) - 1) if words[at] == joint and (words[at - 1], joint) not in _FIXED_PAIRS
    ]
    if places:
        return terms, places
    if terms and isinstance(terms[-1], s.Where) and joint in s.words_of(terms[-1]):
        raise Fault("where-runs-on", terms[-1].span, word=joint)
    if terms and words[-1] == joint:
        raise Fault("unfinished-line", terms[-1].span)
    raise Fault("missing-word", node.span, word=joint)


def _spare(words: list[str], joint: str, scope: Scope) -> bool:
    """Whether the joining word stands among them with nothing before it that needs it."""
    needed = 0
    for at, (before, word) in enumerate(zip(["", *words], words, strict=False)):
        if word == joint and (before, word) not in _FIXED_PAIRS and (before, word) != ("number", "from"):
            if not needed:
                return True
            needed -= 1
        is_range = (word, joint) == ("from", "to") and (before == "number" or is_in_line(words[: at + 1]))
        needed += is_range or joint in prepositions_of(word, scope)
    return False
