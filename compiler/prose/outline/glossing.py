"""Finds the terms that are short enough to be explained in the very sentence that first uses them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ....dsl.source import Span
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...model.uses import name_of
from ..plan.definitions import narrowed_by, shared_by_rates
from ..plan.idioms import joined, literal, resource_of
from ..plan.passes.fewer_terms import with_fewer_terms
from ..plan.passes.like_tests import factored
from ..plan.speech.glosses import Gloss
from ..plan.step_forms import alike, better_choices, is_yours, only_compels
from .entries import Entry
from .usage import Usage

MAX_GLOSS = 24  # nodes
MAX_CASES = 14  # nodes of a value with two cases that are not both figures
_WORDS = m.Owned | m.Rival | m.Within  # the filters that can stand beside a relative clause


def glosses_in(usage: Usage, host: str, terms: Iterable[str]) -> dict[str, Gloss]:
    entries = usage.entries
    terms = [one for one in terms if entries.role(one) in ("value", "condition") and one not in entries.faulty]
    terms = [one for one in terms if not entries.has(one, "text", "phrase") and not entries.written[one].unwritten]
    if not terms or entries.has(host, "text") or host in entries.faulty:
        return {}
    body = usage.as_told(host)
    return {name: gloss for name in terms if (gloss := _gloss(usage, host, body, name))}


def _gloss(usage: Usage, host: str, body: Entry, name: str) -> Gloss | None:
    entries, definition, nodes = usage.entries, usage.as_told(name), m.walk(body)
    assert isinstance(definition, m.Definition)
    # Where a test only says whether a step is a must, it is told after that step, and the step only once.
    offers = [one for one in nodes if isinstance(one, m.If) and only_compels(one)]
    unsaid = m.walk(tuple(one.condition for one in offers))
    skipped = m.walk(tuple((one.condition if better_choices(one) else (), one.orelse) for one in offers))
    calls = [one for one in nodes if isinstance(one, m.Call) and name_of(one) == name]
    calls = [one for one in calls if not any(one is other for other in skipped)]
    call = next((one for one in calls if not any(one is other for other in unsaid)), None)
    if not call or not definition.formula or sum(one.span == call.span for one in calls) > 1:
        return None
    if not _is_as_written(definition, entries.model):
        return None  # only its own entry would say it so
    formula, needs = definition.formula, dict[m.Expr, str]()
    is_cited = entries.is_quoted(name) if name in usage.tie_breaks else entries.is_cited(name)
    is_named = len(calls) > 1 or usage.users[name] != [host] or is_cited
    again: tuple[Span, ...] = ()
    if entries.role(name) == "condition":
        things = next((one for one in nodes if isinstance(one, m.Selection) and _is_adjective(call, one)), None)
        if things:
            if usage.users[name] == [host] and not is_cited and _only_asked_again(body, things, calls):
                is_named, again = False, tuple(one.span for one in calls[1:])
            needs = dict(_needs(usage, definition, body, things))
            formula = joined("and", [one for one in q.conjuncts(formula) if one not in needs])
        if call in shared_by_rates(body):  # it has a sentence to itself
            is_short = len(m.walk(formula)) <= 2 * MAX_GLOSS and (
                narrowed_by(definition) or _is_a_clause(formula, definition)
            )
            return Gloss(call.span, definition, is_cited or usage.users[name] != [host]) if is_short else None
        has_room = (
            _has_room_for_a_clause(call, things)
            if things
            else narrowed_by(body) is call and _is_as_written(body, entries.model)
        )
        has_room &= bool(things) or not entries.has(host, "holds")
        has_room &= not (things and is_named and _are_fewer(things, definition))
        fits = has_room and isinstance(definition.variables[0].type, k.Kind) and _is_a_clause(formula, definition)
    else:
        # One term for another would pass for its synonym, although cards can change them apart.
        is_another_term = isinstance(formula, m.Call) and formula.signature.origin == "defined"
        is_another_term |= isinstance(body, m.Definition) and body.formula is call
        fits = _is_a_phrase(formula) and _stands_alone(call, nodes) and not (is_named and is_another_term)
    if not fits or len(m.walk(formula)) > MAX_GLOSS:
        return None
    definition = replace(definition, formula=factored(formula, polite=True))
    return Gloss(call.span, definition, is_named, tuple(dict.fromkeys(needs.values())), again)


def _is_as_written(entry: Entry, model: m.Model) -> bool:
    formula = entry.formula if isinstance(entry, m.Definition) else None
    return not formula or with_fewer_terms(formula, model) is formula


def _only_asked_again(body: Entry, things: m.Selection, calls: list[m.Call]) -> bool:
    """Whether the one other use is "if it is still so", and the choice has no other test which that could mean."""
    steps = body.steps if isinstance(body, m.Definition) else ()
    choices = [pick.selection for step in steps for pick in q.picks_of(step)]
    tests = [step.condition for step in steps if isinstance(step, m.If)]
    is_only = sum(not isinstance(one, m.Within) for one in things.filters) == 1 and choices == [things]
    return is_only and len(calls) == 2 and calls[0] == calls[1] and len(tests) == 1 and tests[0] is calls[1]


def _are_fewer(things: m.Selection, test: m.Definition) -> bool:
    """Than the term is for. After "your red cards in the box", it would seem to mean only those."""
    places = (one.container for one in things.filters if isinstance(one, m.Within))
    is_owned = any(isinstance(one, m.Owned | m.Rival) for one in things.filters)
    return is_owned or things.kind != test.variables[0].type or not all(isinstance(one, m.Ref) for one in places)


def _is_adjective(call: m.Call, things: m.Selection) -> bool:
    return any(isinstance(one, m.Adjective) and one.test is call for one in things.filters)


def _has_room_for_a_clause(call: m.Call, things: m.Selection) -> bool:
    others = (one for one in things.filters if not (isinstance(one, m.Adjective) and one.test is call))
    return call.arguments == (m.Ref(things.variable),) and all(isinstance(one, _WORDS) for one in others)


def _is_a_clause(test: m.Expr, definition: m.Definition) -> bool:
    """At most two tests, each of them about the thing itself."""
    parts = test.parts if isinstance(test, m.Logic) else (test,)
    is_flat = not any(isinstance(node, m.Logic | m.Cases | m.Total | m.Where) for node in m.walk(parts))
    return is_flat and len(parts) < 3 and all(q.mentions(one, definition.variables[0]) for one in parts)


def _is_a_phrase(formula: m.Expr) -> bool:
    nodes = m.walk(formula)
    if isinstance(formula, m.Cases):
        outcomes = (*(outcome for _, outcome in formula.cases), formula.otherwise)
        is_short = len(nodes) <= MAX_CASES and all(isinstance(one, m.Call | m.Constant) for one in outcomes)
        is_short &= not any(isinstance(one, m.Ref) for one in nodes)  # or "that card" would be said in every case
        return len(outcomes) == 2 and (is_short or all(literal(one) is not None for one in outcomes))
    is_plain = not any(
        isinstance(one, m.Cases | m.Total | m.Per | m.Where | m.ScoreTable | m.Majority) for one in nodes
    )
    return is_plain and formula.type == k.NUMBER and sum(isinstance(one, m.Arithmetic) for one in nodes) < 2


def _stands_alone(call: m.Call, nodes: tuple[m.Node, ...]) -> bool:
    """Inside a sum or a noun phrase, it would not be plain how much of that the term is for."""
    wholes = (one for one in nodes if isinstance(one, m.Arithmetic | m.Per | m.Selection | m.Total | m.Cases))
    is_inside = any(part is call for whole in wholes for part in m.walk(whole))
    return not is_inside and all(isinstance(one, m.Ref | m.Named) for one in call.arguments)


def _done_to(usage: Usage, body: Entry, things: m.Selection) -> tuple[m.Variable, m.Block] | None:
    """The steps that are taken with one of these things once it is chosen, and their variable for it."""
    own = body.steps if isinstance(body, m.Definition) else ()
    for block in (own, *(one for node in m.walk(body) if isinstance(node, m.Step) for one in q.blocks_of(node))):
        for at, step in enumerate(block):
            if not is_yours(step) or [pick.selection for pick in q.picks_of(step) if pick.asks] != [things]:
                continue
            if isinstance(step, m.Choose):
                return things.variable, block[at + 1 :]
            action = usage.entries.bodies.get(name_of(step.call)) if isinstance(step, m.Do) else None
            if isinstance(action, m.Definition) and len(action.variables) == 1:
                return action.variables[0], action.steps
    return None


def _needs(usage: Usage, test: m.Definition, body: Entry, things: m.Selection) -> Iterator[tuple[m.Expr, str]]:
    """The tests that only ask for what the action that is done to the chosen thing uses up, each with its key."""
    if len(test.variables) != 1 or not (done := _done_to(usage, body, things)):
        return
    theirs, ours = m.Ref(done[0]), m.Ref(test.variables[0])
    own = [one for one in done[1] if isinstance(one, m.Do) and isinstance(one.call.subject, m.You)]
    goods = (one.call.arguments[0] for one in own if one.call.signature is p.PAY)
    costs = [item for one in goods if isinstance(one, m.Goods) for item in one.items]
    for part in q.conjuncts(test.formula):
        match m.rewrite(part, lambda node: theirs if node == ours else node):
            case m.Compare(operator=">=", left=m.Call(subject=m.You()) as held, right=amount):
                if (resource_of(held), amount) in costs:
                    yield part, resource_of(held)
            case m.Measure(operator="any", collection=pieces) if q.of_spare_pieces(pieces):
                picks = (pick for one in own for pick in q.picks_of(one) if pick.quantity == "one")
                if any(alike(pick.selection, pieces) for pick in picks):
                    yield part, pieces.kind.name
            case _:
                pass
