"""Finds the abilities and steps that never take effect, after trying hard to bring each about.

It plays random matches, then the worked examples, then matches in which a player is given each card that is still in
doubt, and last some matches of bots, which get further than chance does. On the way it notes any choice
whose options rested on something that the chooser had not seen.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count, cycle

from ...compiler.lower.counters.traces import EFFECTIVE, REACHED
from ...compiler.lower.game import lower
from ...compiler.model import kinds as k
from ...compiler.model import nodes as m
from ...compiler.model import queries as q
from ...compiler.model.nouns import Design
from ...compiler.model.uses import named_in
from ...dsl.diagnostic import Fault, Report, Subject
from ...dsl.reachability import reached
from ..bots.seats import QUICK, Judgement, seat_bots
from ..engines.engine import Engine
from ..engines.interpreter import Interpreter
from ..match.machine import Machine, RuleError
from ..match.trial_card import TrialCard, zone_to_try
from .runner import follow_example, start_example

# For each of the matches that `test` was asked for, how many decisions each search may take. Counting decisions, and
# not seconds, gives the same findings on every machine.
_RANDOM_DECISIONS, _TRIAL_DECISIONS, _BOT_DECISIONS = 10_000, 10_000, 15
_MATCH_COST = 200  # setting up a match takes as long as about this many decisions

Holder = Design | m.Rule | m.Definition


@dataclass(frozen=True)
class IdlePart:
    code: str  # of the warning that says how far it got
    part: m.Located
    holder: Holder


def report_idle_parts(model: m.Model, engine: Engine, effort: int, report: Report) -> None:
    """The engine's program must be traced, and have the bots in it."""
    search = _Search(model, engine)
    search.at_random(effort * _RANDOM_DECISIONS)
    search.in_examples()
    search.with_cards_given(effort * _TRIAL_DECISIONS)
    search.with_bots(effort * _BOT_DECISIONS)
    for idle in search.idle():
        with report.inside(_subject(idle.holder)):
            report.warning(idle.code, idle.part.span, matches=search.matches)


def _subject(holder: Holder) -> Subject:
    if isinstance(holder, Design):
        return holder.subject
    return Subject("rule" if isinstance(holder, m.Rule) else "action", q.id_of(holder))


class _Search:
    def __init__(self, model: m.Model, engine: Engine) -> None:
        self.model, self.engine, self.parts = model, engine, q.numbered_parts(model)
        self.marks = {REACHED: [0] * len(self.parts), EFFECTIVE: [0] * len(self.parts)}
        self.player_counts = cycle(range(model.nouns.max_players, model.nouns.min_players - 1, -1))
        self.matches = 0

    def at_random(self, decisions: int) -> None:
        while decisions > 0 and any(self.idle()):
            decisions -= sum(self.play() for _ in range(20))

    def in_examples(self) -> None:
        if self.model.examples and any(self.idle()):
            with suppress(Fault):  # an example that is too intricate to run has been reported already
                engine = Interpreter(lower(self.model, examples=True, traced=True))
                for example in self.model.examples:
                    follow_example(machine := start_example(self.model, engine, example), example, Report())
                    self.collect(machine)

    def with_cards_given(self, decisions: int) -> None:
        for turn in count():
            cards = dict.fromkeys(idle.holder for idle in self.idle() if isinstance(idle.holder, Design))
            cards = [card for card in cards if zone_to_try(self.model.nouns, card.deck)]
            if decisions <= 0 or not cards:
                return
            seat = turn % self.model.nouns.min_players
            decisions -= sum(self.play(TrialCard(card.id, seat)) for card in cards for _ in range(5))

    def with_bots(self, decisions: int) -> None:
        while decisions > 0 and any(self.idle()):
            machine = self.new_match()
            seat_bots(machine.program, machine.memory, [QUICK] * machine.players, Judgement())
            with suppress(RuleError):
                machine.run()
                while machine.waiting and decisions > 0:
                    machine.choose(machine.call("think"))
                    decisions -= 1
            self.collect(machine)
            decisions -= 1

    def new_match(self, start: TrialCard | None = None) -> Machine:
        self.matches += 1
        return Machine(self.model, self.engine, next(self.player_counts), self.matches, start=start)

    def play(self, start: TrialCard | None = None) -> int:
        """One random match. Gives its cost in decisions."""
        machine = self.new_match(start)
        machine.write("automatic", (1 << machine.players) - 1)
        with suppress(RuleError):
            machine.run()
        self.collect(machine)
        return machine.read("decisions") + machine.read("turn") + _MATCH_COST

    def collect(self, machine: Machine) -> None:
        for name, marks in self.marks.items():
            if array := machine.program.arrays.get(name):
                marks[:] = map(max, marks, machine.memory[array.base : array.base + array.count])

    def is_marked(self, name: str, part: m.Located) -> bool:
        return bool(self.marks[name][self.parts[part]])

    def idle(self) -> Iterator[IdlePart]:
        model = self.model
        holders = [(card, effect) for card, effect in model.abilities.items() if card.copies]
        for holder, abilities in (*holders, *((rule, rule.abilities) for rule in model.rules)):
            yield from (idle for ability in abilities for idle in self.idle_ability(ability, holder))
        for one in model.definitions.values():
            if one.source == "rules" and any(self.is_marked(REACHED, step) for step in one.steps):
                yield from (idle for ability in one.meanwhile for idle in self.idle_ability(ability, one))
                yield from self.idle_steps(one.steps, one)

    def idle_ability(self, ability: m.Ability, holder: Holder) -> Iterator[IdlePart]:
        if not self.is_marked(REACHED, ability):
            guard = ability.guard if isinstance(ability, m.Trigger | m.Modifier | m.Offer | m.Substitute) else None
            if not self.is_switched_off(guard, holder):
                yield IdlePart("idle-ability", ability, holder)
        elif not isinstance(ability, m.Modifier | m.Substitute):
            yield from (idle for block in q.blocks_of(ability) for idle in self.idle_steps(block, holder))
        elif not self.is_marked(EFFECTIVE, ability):
            yield IdlePart("idle-modifier", ability, holder)

    def idle_steps(self, steps: m.Block, holder: Holder) -> Iterator[IdlePart]:
        """Of those that follow one another, only the first, since the rest may be idle because of it."""
        for step in steps:
            if not self.is_marked(REACHED, step):
                yield IdlePart("idle-branch", step, holder)
                return
            if isinstance(step, m.Do | m.Choose | m.Assign) and not self.is_marked(EFFECTIVE, step):
                if not self.is_switched_off(step, holder):
                    yield IdlePart("idle-purpose" if q.purpose_of(step) else "idle-step", step, holder)
                return
            inner = [idle for block in q.blocks_of(step) for idle in self.idle_steps(block, holder)]
            for ability in step.abilities if isinstance(step, m.Lasting) else ():
                for idle in self.idle_ability(ability, holder):
                    is_unused = idle.code == "idle-ability" and idle.part is ability
                    inner.append(replace(idle, code="idle-lasting") if is_unused else idle)
            if inner and not (isinstance(step, m.If) and self.is_switched_off(step.condition, holder)):
                yield from inner

    def is_switched_off(self, part: m.Node | None, holder: Holder) -> bool:
        """Whether it may be meant for other settings. In an ability, a number is more likely to be out of reach."""
        formulas = {name: one.formula for name, one in self.model.definitions.items()}
        read = map(formulas.get, reached(named_in(part), lambda name: named_in(formulas.get(name))))
        settings = (node for node in m.walk((part, *read)) if isinstance(node, m.Setting))
        return any(one.type == k.FLAG or isinstance(holder, m.Definition) for one in settings)
