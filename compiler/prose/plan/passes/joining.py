"""Steps that follow each other join into one sentence, in which their subject is said once."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from ....model import kinds as k
from ....model import nodes as m
from ....model import primitives as p
from ....model import queries as q
from .. import statements as s
from ..idioms import literal
from ..step_forms import alike, has_a_choice, is_each, is_simple, is_yours, taken_by

MAX_VERBS = 4  # in a sentence. To choose a thing and do something with it is two
MAX_CLAUSES = 3
MAX_NODES = 44  # which is about two lines
# Whether all take one of these and then all the next, or each takes both, nobody can tell.
_PRIVATE = (p.GAIN, p.DRAW, p.SHUFFLE, p.ROLL, p.ANNOUNCE)

Join = Callable[[s.Sentence, s.Sentence], bool]


def joined(statement: s.Statement) -> s.Statement:
    """Steps on one object come first. Where the order is the lesson, no others are joined."""
    if not isinstance(statement, s.Series) or not statement.in_order:
        return statement
    items = _joined(statement.items, _are_related)
    return replace(statement, items=items if statement.is_lesson else _joined(items, _has_no_choice_to_insist_on))


def _joined(items: tuple[s.Statement, ...], belong_together: Join) -> tuple[s.Statement, ...]:
    found: list[s.Statement] = []
    for item in items:
        before = found[-1] if found else None
        if not (isinstance(before, s.Sentence) and isinstance(item, s.Sentence) and belong_together(before, item)):
            found.append(item)
        else:
            found[-1:] = [both] if (both := _both(before, item)) else _evenly(before, item)
    return tuple(found)


def _evenly(first: s.Sentence, second: s.Sentence) -> list[s.Sentence]:
    """Four steps are two and two, and not three and one left over."""
    steps = _steps(first)
    is_full = len(steps) == MAX_CLAUSES and first == s.Sentence(tuple(steps)) and all(map(is_yours, steps))
    if is_full and len(second.clauses) == 1 and (rest := _both(s.Sentence((steps[-1],)), second)):
        return [s.Sentence(tuple(steps[:-1])), rest]
    return [first, second]


def _steps(sentence: s.Sentence) -> list[s.Simple]:
    return [one for one in sentence.clauses if is_simple(one)]


def _both(first: s.Sentence, second: s.Sentence) -> s.Sentence | None:
    before, after = _steps(first), _steps(second)
    if first != s.Sentence(tuple(before), proviso=first.proviso):
        return None
    if second != s.Sentence(tuple(after)):
        is_short = (
            len(before) == 1 and is_yours(before[0]) and not first.proviso and not _governs_what_follows(before[0])
        )
        return (
            replace(first, clauses=(*before, *second.clauses))
            if is_short and _ends_a_sentence(second, before[0])
            else None
        )
    if any(map(q.is_sealed, (*before, *after))) or any(map(_governs_what_follows, before)):
        return None
    if not (after := _with_one_subject(before, after)):
        return None
    steps = (*before, *after)
    choices = sum(map(has_a_choice, steps))
    verbs = len(steps) + sum(not isinstance(step, m.Choose) and bool(q.picks_of(step)) for step in steps)
    if len(steps) > MAX_CLAUSES or verbs > MAX_VERBS or len(m.walk(steps)) > MAX_NODES:
        return None
    return None if first.proviso and choices > 1 else replace(first, clauses=steps)


def _ends_a_sentence(choice: s.Sentence, before: s.Simple) -> bool:
    """A choice among names can follow any step, and one between two steps can follow the choice of their object."""
    match choice:
        case s.Sentence((s.Stock(s.Say("take_one_of" | "take_either")),), "must", None, proviso=None):
            return True
        case s.Sentence((s.Either(first, second),), "must", None, proviso=None) if isinstance(before, m.Choose):
            return all(q.mentions(one, before.pick.selection.variable) for one in (first, second))
        case _:
            return False


def _governs_what_follows(step: s.Simple) -> bool:
    """ "For each town, gain 1 food, then…" """
    several = any(pick.singly or (pick.chosen and not isinstance(step, m.Do)) for pick in q.picks_of(step))
    spread = len(q.picks_of(step)) > 1 and q.picks_of(step)[0].quantity not in ("one", "random")
    return several or spread or any(isinstance(node, m.Per | m.ScoreTable | m.Majority) for node in m.walk(step))


def _with_one_subject(before: list[s.Simple], after: list[s.Simple]) -> list[s.Simple]:
    """The later steps as they go on from the earlier ones, or none if somebody else takes them."""
    who, next_ = q.subject_of(before[0]), q.subject_of(after[0])
    if not isinstance(who, m.Pick) and not isinstance(next_, m.Pick):
        # A step could change whom a description means.
        return after if who == next_ and isinstance(who, m.You | m.Ref) else []
    if not (is_each(who) and is_each(next_) and len(after) == 1 and alike(who.selection, next_.selection)):
        return []
    verbs = [
        step.call.signature if isinstance(step, m.Do) and not q.picks_of(step) else None for step in (*before, *after)
    ]
    changes_nobody = not who.selection.filters or all(verb in (p.ROLL, p.ANNOUNCE) for verb in verbs[:-1])
    if not (all(verb in _PRIVATE for verb in verbs) and changes_nobody) or not _is_about_oneself(after[0], next_):
        return []
    draws = (step.call for step in (*before, *after) if isinstance(step, m.Do) and step.call.signature is p.DRAW)
    if sum(not (isinstance(pile := one.arguments[1], m.Call) and pile.signature.personal) for one in draws) > 1:
        return []  # they could be from one pile, where it matters who draws first
    ours, theirs = m.Ref(who.selection.variable), m.Ref(next_.selection.variable)
    step = m.rewrite(taken_by(after[0], theirs), lambda node: ours if node == theirs else node)
    return [step] if is_simple(step) else []


def _is_about_oneself(step: s.Simple, who: m.Pick) -> bool:
    """Whether its amounts are fixed and its zones are the player's own, so that no other player's step matters."""
    if not isinstance(step, m.Do) or step.call.signature is p.ANNOUNCE:
        return True
    calls = (node for node in m.walk(step.call.arguments) if isinstance(node, m.Call))
    is_fixed = not any(isinstance(node, m.Selection) for node in m.walk(step.call.arguments))
    own = m.Ref(who.selection.variable)
    return is_fixed and all(
        one.signature.origin == "zone" and one.signature.personal and one.subject == own for one in calls
    )


def _has_no_choice_to_insist_on(first: s.Sentence, _: s.Sentence) -> bool:
    """Or its proviso would end up far from it."""
    return not (first.proviso and any(map(has_a_choice, _steps(first))))


def _are_related(first: s.Sentence, second: s.Sentence) -> bool:
    before, after = tuple(_steps(first)), tuple(_steps(second))
    if before and after and is_each(q.subject_of(before[0])):
        return True
    return not _objects(before).isdisjoint(_objects(after))


def _objects(steps: tuple[s.Simple, ...]) -> set[object]:
    """The things that they name, the zones that they fill or shuffle, and the 0 of those that reset a number."""
    found: set[object] = {one for step in steps for one in q.bound_by(step)}
    found |= {node.variable for node in m.walk(steps) if isinstance(node, m.Ref) and node.type != k.NUMBER}
    found |= {step.value for step in steps if isinstance(step, m.Assign) and literal(step.value) == 0}
    given = (one for step in steps if isinstance(step, m.Do) for one in step.call.arguments[-1:])
    return found | {one for one in given if isinstance(one, m.Call) and one.signature.origin == "zone"}
