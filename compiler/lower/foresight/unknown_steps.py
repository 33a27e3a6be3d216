"""Finds the steps whose outcome a chooser may not know, and after which something could still fail."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from ....dsl.frozen import frozen_value
from ....dsl.reachability import reached
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...model.analysis.zone_abilities import is_reaction
from .. import step_analysis
from .footprints import ANYTHING, FACES, UNSEEN, Code, footprints


@frozen_value
class _Context:
    followed: bool = False  # by a step that may fail
    foreign: bool = False  # `you` may be someone other than the chooser
    caught: bool = False  # a failure here would not stop what follows
    dealt: bool = False  # an earlier step may have brought out a card that the chooser has not seen


@lru_cache(maxsize=16)
def unknown_steps(model: m.Model) -> UnknownSteps:
    return UnknownSteps(model)


def may_be_upset(model: m.Model, nodes: tuple[m.Node, ...]) -> bool:
    """Whether an ability that look-ahead skips may take away what a cost needs, once its action is under way."""
    blocks = (one for node in nodes for one in vars(node).values() if isinstance(one, tuple))
    late = [step for block in blocks for before, step in pairwise(block) if isinstance(before, m.Do)]
    triggers = [node for node in nodes if isinstance(node, m.Trigger)]
    skipped = [one for one in triggers if one.timing == "after" or is_reaction(model.nouns, one)]
    first = (one.pattern.signature.name for one in skipped if one.timing == "before")
    late += (step for name in first if name in model.definitions for step in model.definitions[name].steps)
    if not (costs := tuple(step for step in late if step_analysis.can_stop(model, step))):
        return False
    steps = m.walk((*skipped, *(node for node in nodes if isinstance(node, m.Whenever))))
    taking = tuple(one for one in steps if isinstance(one, m.Assign) or (isinstance(one, m.Do) and not _gains(one)))
    writes = footprints(model).of(taking).writes
    return bool(writes) and not writes.isdisjoint({ANYTHING, *footprints(model).of(costs).reads})


def _gains(step: m.Do) -> bool:
    return step.call.signature is p.GAIN


def head_of(step: m.Step) -> tuple[m.Expr, ...]:
    """What a step works out first, before anything is picked or done."""
    subject = q.subject_of(step)
    if picks := [subject] if isinstance(subject, m.Pick) else q.picks_of(step):
        return (picks[0].selection,)
    if isinstance(step, m.Do):
        given = (one for one in step.call.arguments if one)
        return tuple(part for one in given for part in _amounts(one))
    return tuple(one for one in vars(step).values() if isinstance(one, m.Expr) and one is not vars(step).get("key"))


def is_taken_together(step: m.Step) -> bool:
    at_once = isinstance(step, m.Do) and step.call.signature.traits.at_once and isinstance(step.call.subject, m.Pick)
    return at_once or q.is_sealed(step)


def brings_into_play(model: m.Model, call: m.Call) -> bool:
    """Whether it moves a card to where that card's abilities are in force."""
    target = call.arguments[-1] if call.signature in (p.MOVE_CARD, p.DEAL_OUT, p.DEAL_ALL) else None
    zone = model.nouns.zones.get(target.signature.name) if isinstance(target, m.Call) else None
    return bool(zone and zone.live)


def _amounts(argument: m.Expr) -> Iterator[m.Expr]:
    if isinstance(argument, m.Goods):
        yield from (amount for _, amount in argument.items)
    elif argument.type != k.GOODS:
        yield argument


class UnknownSteps:
    def __init__(self, model: m.Model) -> None:
        self.model, self.footprints = model, footprints(model)
        self.found: set[m.Step] = set()
        self.reading: set[m.Step] = set()  # those of them whose head may read an unseen card
        self.caught: set[m.Step] = set()  # any steps that may fail without stopping what follows them
        self.apart: set[Code] = set()  # abilities and performed actions in which a dry run may end too soon
        self._met: set[tuple[Code, _Context]] = set()
        self._waiting: list[tuple[Code, _Context]] = []
        code = [node for node in m.walk(q.all_rules(model)) if isinstance(node, m.Definition | m.Ability)]
        self._go_through(one for one in code if getattr(one, "source", "") != "examples")
        self.are_in_rules, apart = bool(self.found or self.apart), set(self.apart)
        for step in (step for example in model.examples for step in example.steps):
            self._block((step,), _Context(), whole=False)
        self._go_through(code)
        self.apart = apart  # or matches would pay for what only an example does

    def _go_through(self, starts: Iterable[Code]) -> None:
        for code in starts:
            self._meet(code, _Context())
        while self._waiting:
            code, context = self._waiting.pop()
            match steps := code.steps if isinstance(code, m.Definition) else getattr(code, "body", ()):
                case (m.May(orelse=()) as only,) if isinstance(code, m.Trigger):
                    # Whether its event goes on may depend on the answer, so this one is never passed over.
                    self._inside(only, context, whole=False)
                case _:
                    self._block(steps, context, whole=isinstance(code, m.Offer))

    def _meet(self, code: Code, context: _Context) -> None:
        if (code, context) not in self._met:
            self._met.add((code, context))
            self._waiting.append((code, context))

    def _block(self, steps: m.Block, outer: _Context, *, whole: bool) -> None:
        stopping = (at for at, step in enumerate(steps) if whole or step_analysis.can_stop(self.model, step))
        last = max(stopping, default=-1)
        last_failing = max((at for at, step in enumerate(steps[: last + 1]) if self.may_fail(step)), default=-1)
        for at, step in enumerate(steps):
            context = replace(outer, followed=True) if at < last_failing else outer
            if context.caught and self.may_fail(step):
                self.caught.add(step)
            # Before `commit`, look-ahead may as well end at the first thing that is unknown.
            if not any(map(_is_commit, steps[at + 1 : at + 2])):
                if context.followed:
                    self._note(step, context)
                elif at <= last and _shows_several(step):
                    self.found.add(step)
            self._inside(step, context, whole=at <= last and (whole or at < last), needed=at <= last)
            if context.followed and not outer.dealt and self._deals(step):
                outer = replace(outer, dealt=True)

    def _deals(self, step: m.Step) -> bool:
        draws = (node.signature.traits.unforeseen == "draws" for node in m.walk(step) if isinstance(node, m.Call))
        return any(draws) or UNSEEN in self.footprints.of(head_of(step)).reads

    def may_fail(self, part: object) -> bool:
        return any(
            isinstance(node, m.Pick | m.Require)
            or (isinstance(node, m.Do) and step_analysis.call_can_stop(self.model, node.call))
            for node in m.walk(part)
        )

    def _note(self, step: m.Step, context: _Context) -> None:
        subject = q.subject_of(step)
        picks = [*q.picks_of(step), *([subject] if isinstance(subject, m.Pick) else [])]
        asks = isinstance(step, m.May | m.ChooseOne) or any(pick.asks for pick in picks)
        reads = self.footprints.of(head_of(step)).reads
        if FACES in reads and (context.dealt or UNSEEN in reads):
            self.reading.add(step)
        if (
            step in self.reading
            or is_taken_together(step)
            or (
                isinstance(step, m.Do)
                and brings_into_play(self.model, step.call)
                and (context.dealt or UNSEEN in reads)
            )
            or any(pick.quantity == "random" for pick in picks)
            or (isinstance(step, m.Do) and step.call.signature.traits.unforeseen)
            or (asks and (context.foreign or not isinstance(subject, m.You)))
        ):
            self.found.add(step)

    def _note_apart(self, step: m.Step, context: _Context) -> None:
        if "looking no further than an ability" not in self.model.retired:
            found = (code for code in self._run_before_a_cost(step, context) if code not in self.apart)
            self.apart.update([code for code in found if self._may_end_a_run(code)])

    def _run_before_a_cost(self, step: m.Step, context: _Context) -> Iterator[Code]:
        if isinstance(step, m.ChooseOne) and context.followed:
            yield from self.footprints.abilities.get(m.Offer, ())
        if not isinstance(step, m.Do):
            return
        is_performed = step.call.signature is p.PERFORM
        # A payment is found possible before its own triggers run.
        can_stop = step.call.signature is not p.PAY and (
            is_performed or step_analysis.call_can_stop(self.model, step.call)
        )
        for code in self.footprints.run_by_call(step.call):
            if isinstance(code, m.Trigger):
                if code.timing != "after" and (context.followed or (code.timing == "before" and can_stop)):
                    yield code
            elif context.followed and isinstance(code, m.Definition if is_performed else m.Moment):
                yield code

    def _may_end_a_run(self, code: Code) -> bool:
        if isinstance(code, m.Trigger) and is_reaction(self.model.nouns, code):
            return False
        parts = (code, *reached(self.footprints.run_by(code), self.footprints.run_by))
        steps = (node for node in m.walk(parts) if isinstance(node, m.Step))
        return UNSEEN in self.footprints.of(code).reads or any(
            step_analysis.asks(self.model, step)
            or any(pick.quantity == "random" for pick in q.picks_of(step))
            or (isinstance(step, m.Do) and step.call.signature.traits.unforeseen)
            for step in steps
        )

    def _inside(self, step: m.Step, context: _Context, *, whole: bool, needed: bool = False) -> None:
        self._note_apart(step, context)
        if isinstance(step, m.Do):
            several = any(pick.quantity in ("each", "exactly") for pick in m.walk(step) if isinstance(pick, m.Pick))
            if context.followed or (needed and several and step_analysis.call_can_stop(self.model, step.call)):
                foreign = context.foreign or not isinstance(step.call.subject, m.You)
                caught = context.caught or not needed
                for code in self.footprints.run_by_call(step.call):
                    others = isinstance(code, m.Trigger) and code.pattern.who != "you"
                    self._meet(code, _Context(True, foreign or others, caught or isinstance(code, m.Trigger)))
            return
        optional = replace(context, caught=context.followed)
        if isinstance(step, m.May):
            stops = any(step_analysis.can_stop(self.model, later) for later in step.then)
            self._block(step.head, replace(optional, followed=context.followed or stops), whole=True)
            self._block(step.then, optional, whole=False)
            self._block(step.orelse, context, whole=whole)
        elif isinstance(step, m.Try):
            self._block(step.body, optional, whole=True)
            self._block(step.orelse, context, whole=whole)
        elif isinstance(step, m.ChooseOne):
            for option in step.options:
                self._block(option, optional, whole=True)
        elif isinstance(step, m.ForEach | m.Repeat):
            again = context.followed or (needed and self.may_fail(step.body))
            self._block(step.body, replace(context, followed=again), whole=needed)
        elif isinstance(step, m.If):
            for branch in (step.then, step.orelse):
                self._block(branch, context, whole=whole)


def _is_commit(step: m.Step) -> bool:
    return isinstance(step, m.Do) and step.call.signature is p.COMMIT


def _shows_several(step: m.Step) -> bool:
    """After the first of them, there may be too few to pick."""
    several = any(pick.quantity == "exactly" for pick in q.picks_of(step))
    return several and isinstance(step, m.Do) and step.call.signature.traits.unforeseen == "shows"
