"""Finds the definitions whose names the book can do without, although the words have them for the log."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from ...model import kinds as k
from ...model import nodes as m
from ...model import queries as q
from ...model.uses import name_of
from ..plan.idioms import are_alike, is_one_word, on_or_next_to
from ..plan.inlining import is_empty, spoken_of_in
from ..plan.passes.fewer_terms import with_fewer_terms
from ..plan.passes.like_tests import factored
from ..plan.step_forms import alike, is_yours
from .entries import CallSite, Entries, Entry, size_of
from .namesakes import is_a_namesake

MAX_USES = 2
MAX_STEPS = 3  # that take the place of one step in a list
MAX_LIST = 9  # lines that a list may grow to in that way
MAX_PHRASE = 16  # nodes of a formula that still reads well inside another sentence

_SIMPLE = (m.Do, m.Choose, m.Assign)


def spelt_in_place(entries: Entries, kept: Collection[str], overviews: Collection[str]) -> set[str]:
    """Those that are `kept` are needed by name. The `overviews` take in only what is no longer than its name."""
    inliner, needed = entries.inliner, {*kept, *entries.performed, *entries.faulty}
    bodies, spelt = dict(entries.bodies), set[str]()
    seen: set[str] = set()

    def decide(name: str) -> None:
        """What it uses comes first, since that decides how long it is."""
        if name in seen:
            return
        seen.add(name)
        for used in entries.uses[name]:
            decide(used)
        if spelt.intersection(entries.uses[name]) and not entries.has(name, "text"):
            bodies[name] = inliner.also(spelt).spelt_out(bodies[name])
        body, users = bodies[name], entries.users[name]
        if not isinstance(body, m.Definition) or name in needed:
            return
        if not users or entries.has(name, "text", "under", "chapter"):
            return
        pinned = [user for user in users if entries.has(user, "text")]
        is_unsaid = body.signature.role == "value" and len(pinned) < len(users) and not entries.is_quoted(name)
        if not entries.faulty.isdisjoint(users) or (pinned and not is_unsaid):
            return  # their words are not made from the rules, and call it by its name
        is_spoken_of = name in inliner.spoken_of and (
            not pinned
            or entries.model.flow in inliner.users[name]
            or any(name in spoken_of_in(entries.bodies[user]) for user in users if user not in pinned)
        )
        if fits := is_a_namesake(entries, body):
            inliner.namesakes.add(name)
        elif name in inliner.on_cards or is_spoken_of or is_empty(body):
            fits = _follows_its_name(entries, body)
        else:
            fits = _steps_fit(entries, body, overviews) if body.formula is None else _formula_fits(entries, body)
        if fits:
            spelt.add(name)

    for name in entries.written:
        decide(name)
    return spelt


def _follows_its_name(entries: Entries, action: m.Definition) -> bool:
    """Whether it is an event that effects only wait for, and all that happens in it can be said in the same breath."""
    name, steps, inliner = action.signature.name, action.steps, entries.inliner
    if action.formula or action.meanwhile or action.unwritten or not entries.has(name, "do"):
        return False
    if steps and not (len(steps) == 1 and isinstance(steps[0], m.Do) and _is_plain_deed(steps[0])):
        return False
    sites = [site for user in entries.users[name] for site in entries.sites(user) if site.name == name]
    uses = entries.namings.get(name, [])
    hooks = (one for one in entries.triggers if name_of(one.pattern) == name and one.timing == "after")
    takers = {one.span for one in uses if isinstance(one, m.Call)}
    if takers != {site.step.call.span for site in sites} or not 0 < len(sites) <= (1 if steps else MAX_USES):
        return False
    if entries.model.flow in inliner.users[name] or sum(not isinstance(one, m.Call) for one in uses) != len([*hooks]):
        return False
    # In a list of steps, a bare "trade" with "gain 2 coins" after it would be read as two things to do.
    flow, calls = entries.model.flow, [site.step.call for site in sites]
    is_bare = any(isinstance(call.subject, m.You) and not call.arguments for call in calls)
    if steps and (is_bare or not {flow.setup, flow.round, flow.turn}.isdisjoint(entries.users[name])):
        return False
    hosts = m.walk(tuple(entries.bodies[user] for user in entries.users[name]))
    best = (one.variable for one in hosts if isinstance(one, m.Let) and one.variable.type == k.PLAYER)
    if steps and any(q.mentions(call.subject, one) for one in best for call in calls):
        return False  # who wins and who loses is enough for one sentence
    is_known = all(isinstance(one, m.Ref) for call in calls for one in call.arguments)
    return is_known and all(site.position in ("step", "branch") and not site.step.sealed for site in sites)


def _is_plain_deed(step: m.Do) -> bool:
    """It brings in nothing that a later "that card" could be taken for, and leaves the action in no other way."""
    is_chosen = any(not are_alike(pick.selection) for pick in q.picks_of(step)) or step.drawn
    return isinstance(step.call.subject, m.You) and not is_chosen and not step.call.signature.traits.leaves


def _steps_fit(entries: Entries, action: m.Definition, overviews: Collection[str]) -> bool:
    name, steps = action.signature.name, action.steps
    sites = [(user, site) for user in entries.users[name] for site in entries.sites(user) if site.name == name]
    if len(sites) == 2 and _is_taken_once_or_more(entries.bodies[sites[0][0]], name):
        return not entries.has(name, "note") and not entries.is_quoted(name) and _is_a_run(steps)
    if not sites or len(sites) > (MAX_USES if _is_sentence(steps) or _is_either(steps) else 1):
        return False
    for user, site in sites:
        host = entries.bodies[user]
        if would_confuse(host, site.step, action) or not _means_the_same(site.step.call, steps):
            return False
        if site.position == "step" and len(site.block) == 1:
            continue  # it is all that its user does
        if entries.has(name, "note"):
            return False
        if site.position != "step":
            fits = len(site.block) == 1 and _fits_inside(site, steps)
        elif any(isinstance(node, m.Require) for node in m.walk(steps)):
            fits = False  # it would seem to be required for the steps before it too
        elif user in overviews or entries.has(user, "note"):  # a note may count the steps
            fits = size_of(action) == 1
        else:
            fits = size_of(action) <= MAX_STEPS and size_of(action) + size_of(host) <= MAX_LIST
        if not fits:
            return False
    return True


def _is_taken_once_or_more(host: Entry, name: str) -> bool:
    """Whether that is all that its user does."""
    match host:
        case m.Definition(
            steps=(m.Do() as first, m.May(until_all_pass=True, head=(again,), then=(), orelse=()) as offer)
        ):
            is_bare = name_of(first.call) == name and not first.call.arguments and is_yours(first)
            return is_bare and is_yours(offer) and alike(first, again)
        case _:
            return False


def _is_a_run(steps: m.Block) -> bool:
    return 1 < len(steps) <= MAX_STEPS and all(
        isinstance(one, (*_SIMPLE, m.ChooseOne)) and is_yours(one) for one in steps
    )


def _is_sentence(steps: m.Block) -> bool:
    return len(steps) <= 2 and all(isinstance(step, _SIMPLE) for step in steps)


def _is_one_deed(steps: m.Block) -> bool:
    """One step of yours, with nothing to choose."""
    return (
        len(steps) == 1
        and _is_sentence(steps)
        and isinstance(q.subject_of(steps[0]), m.You)
        and not q.picks_of(steps[0])
    )


def _is_either(steps: m.Block) -> bool:
    match steps:
        case (m.ChooseOne(subject=m.You(), options=(first, second)),):
            return _is_one_deed(first) and _is_one_deed(second)
        case _:
            return False


def _means_the_same(call: m.Call, steps: m.Block) -> bool:
    """What an action is given is worked out once, before its steps, and with nothing to pick it takes none of them."""
    if not isinstance(call.subject, m.You):
        return _is_one_deed(steps)
    is_fixed = all(isinstance(one, m.Ref | m.Named | m.Constant | m.Setting | m.You) for one in call.arguments)
    return is_fixed or _is_either(steps) or (len(steps) == 1 and _is_sentence(steps))


def _fits_inside(site: CallSite, steps: m.Block) -> bool:
    """Whether the steps can be all of an option, an offer or a branch, and still be said in its line."""
    if q.picks_of(site.step):
        return False
    if site.position == "offer":
        return _is_one_deed(steps) or _is_either(steps)
    if site.position == "option" and steps[1:] and isinstance(steps[0], m.Require):  # "…. Only if …."
        return _is_sentence(steps[1:]) and all(isinstance(q.subject_of(step), m.You) for step in steps[1:])
    return _is_sentence(steps)


def _formula_fits(entries: Entries, definition: m.Definition) -> bool:
    name, formula = definition.signature.name, definition.formula
    nodes = m.walk(factored(formula, polite=True) if formula and formula.type == k.NUMBER else formula)
    users = (user for user in entries.users[name] if not entries.has(user, "text"))
    found = [(user, call) for user in users for call in _calls(entries.bodies[user], name)]
    formulas = (getattr(entries.bodies[one], "formula", None) for one in (name, *entries.users[name]))
    if any(one and with_fewer_terms(one, entries.model) is not one for one in formulas):
        return False  # that pass would no longer know it, and the term that it does without may not be told
    is_denial = isinstance(formula, m.Not) and is_one_word(formula.operand) and not definition.signature.personal
    # These are said as briefly as the term itself.
    if (on_or_next_to(formula) or is_denial) and len(found) <= MAX_USES and len(definition.variables) == 1:
        return not entries.is_quoted(name) and all(isinstance(call.arguments[0], m.Ref) for _, call in found)
    if len(found) > MAX_USES or len(nodes) > MAX_PHRASE // len(found or [1]):
        return False
    is_comparison = isinstance(formula, m.Compare) and all(
        isinstance(one, m.Call) for one in (formula.left, formula.right)
    )
    if entries.is_quoted(name) or (is_comparison and found[1:]):  # which is too heavy to be said twice
        return False
    if any(isinstance(node, m.Cases | m.Total | m.Where | m.Constant) and not _is_number(node) for node in nodes):
        return False
    is_compound = isinstance(formula, m.Logic | m.Arithmetic | m.Per)
    for user, call in found:
        host = entries.bodies[user]
        if would_confuse(host, call, definition) or any(isinstance(given, m.Pick) for given in call.arguments):
            return False
        if not isinstance(call.subject, m.You) and definition.signature.personal:
            return False
        if not all(_has_room(node, call, is_compound) for node in m.walk(host) if _holds(node, call)):
            return False
    return True


def _is_number(node: m.Node) -> bool:
    return isinstance(node, m.Constant) and node.type != k.FLAG


def _calls(host: Entry, name: str) -> Iterator[m.Call]:
    return (node for node in m.walk(host) if isinstance(node, m.Call) and name_of(node) == name)


def _holds(node: m.Node, call: m.Call) -> bool:
    """Whether the call is directly inside the node, or is an adjective of it."""
    parts = (one for part in vars(node).values() for one in (part if isinstance(part, tuple) else (part,)))
    return any(part is call or (isinstance(part, m.Adjective) and part.test is call) for part in parts)


def _has_room(node: m.Node, call: m.Call, is_compound: bool) -> bool:
    """Whether a reader could still tell where the formula ends, if it stood in the call's place in this node."""
    if isinstance(node, m.Selection):
        others = (one for one in node.filters if not (isinstance(one, m.Adjective) and one.test is call))
        return all(isinstance(one, m.Owned | m.Rival | m.Within) for one in others)
    if isinstance(node, m.Adjective | m.Definition | m.If | m.Require | m.Goods):
        return True
    return not is_compound and not isinstance(node, m.Call | m.Arithmetic)


def would_confuse(host: Entry, use: m.Do | m.Call, guest: m.Definition) -> bool:
    """Whether the guest brings in a thing of the same kind as one that the host goes on to call "that"."""
    nodes = m.walk(host)
    start = next(at for at, node in enumerate(nodes) if node is use)
    earlier = {*(host.variables if isinstance(host, m.Definition) else ()), *_introduced(nodes[:start])}
    earlier |= set(_introduced(m.walk(use)))
    needed = {node.variable for node in nodes[start:] if isinstance(node, m.Ref)} & earlier
    kinds = {k.member_kind(one.type) for one in (*needed, *guest.variables)}
    inner = m.walk((guest.formula, guest.steps))
    spoken = {node.variable for node in inner if isinstance(node, m.Ref)}
    picked = {one.selection.variable for one in inner if isinstance(one, m.Pick | m.ForEach)}
    brought = (k.member_kind(one.type) for one in _introduced(inner) if one in spoken or one in picked)
    return any(k.fits(new, old) or k.fits(old, new) for new in brought for old in kinds)


def _introduced(nodes: tuple[m.Node, ...]) -> Iterator[m.Variable]:
    for node in nodes:
        if isinstance(node, m.Selection | m.Let):
            yield node.variable
        elif isinstance(node, m.Pattern):
            yield from (node.actor, *node.variables)
        elif isinstance(node, m.Pick) and node.chosen:
            yield node.chosen
        elif isinstance(node, m.Do) and node.drawn:
            yield node.drawn
