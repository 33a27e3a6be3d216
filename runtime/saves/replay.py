"""Takes a match through recorded steps, under the same rules or edited ones, as far as they hold.

The real choices must come again in their order. Silent choices and chance between them may come, go or move.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from ...compiler.ir import program as p
from ...compiler.model import kinds as k
from ...compiler.model import nodes as m
from ...compiler.model import queries as q
from ...dsl.source import Span
from ..engines.engine import Engine
from ..match.trial_card import TrialCard
from . import stable_names
from .record import CHOICES, RecordedMatch, Step
from .renames import Renames

Reason = Literal["not-offered", "not-asked", "new-choice", "impossible", "ended", "error"]
# Differences that do not stop a replay. Under the same rules, any but the first two shows a damaged record.
Difference = Literal[
    "now-asked", "now-silent", "other-silent", "not-declined", "extra-chance", "missing-chance", "other-cards"
]


@dataclass(frozen=True)
class Stop:
    reason: Reason
    step: int  # the recorded one that could not be taken
    taken: int  # steps of the new match until then
    rule: Span | None = None  # the rule that refuses the step, where that is known


@dataclass
class Replay:
    record: RecordedMatch  # where it stopped, or at the first choice after that: it can be played on
    stop: Stop | None = None
    differences: Counter[Difference] = field(default_factory=Counter)
    renamed: Mapping[str, str] = field(default_factory=dict)  # the ids of cards, then and now
    faithful: bool = True  # whether every real choice and all chance came out as recorded
    faithful_steps: int = 0  # if not, how many steps of the new match came before the first difference

    def strayed(self) -> None:
        if self.faithful:
            self.faithful, self.faithful_steps = False, len(self.record.steps)

    def differs(self, difference: Difference) -> None:
        self.differences[difference] += 1
        if difference not in ("now-asked", "now-silent"):
            self.strayed()


def resume(
    model: m.Model, engine: Engine, players: int, seed: int, steps: Sequence[Step], start: TrialCard | None = None
) -> Replay:
    return _Follower(RecordedMatch(model, engine, players, seed, start), steps, None).follow()


def replay(model: m.Model, engine: Engine, played: RecordedMatch) -> Replay:
    """Replays a match under other rules than those that it was played with."""
    edits, old = Renames(played, model), played.machine
    return _Follower(RecordedMatch(model, engine, old.players, old.seed, old.start), edits.steps(), edits).follow()


def _is_firm(step: Step) -> bool:
    """Whether a replay must find this step again: any real choice but declining, which is like not being asked."""
    return step.kind == "choice" and step.outcome not in stable_names.DECLINING


class _Follower:
    def __init__(self, record: RecordedMatch, steps: Sequence[Step], edits: Renames | None) -> None:
        self.record, self.machine, self.steps, self.edits = record, record.machine, steps, edits
        self.result = Replay(record, renamed=edits.renamed if edits else {})
        self.first = 0  # the first recorded step that is neither used nor passed over
        self.used: set[int] = set()  # later steps that are used already
        self.heard = 0  # how many events there were at the latest real choice

    def follow(self) -> Replay:
        while self.machine.waiting and not self.result.stop and self.first < len(self.steps):
            self.result.stop = self.one_step()
        if not self.result.stop and not self.machine.waiting:
            self.pass_over(self.next_firm())
            if self.first < len(self.steps):
                passed = self.steps[self.first].turn < self.machine.read("turn")
                reason = "not-asked" if passed else "error" if self.machine.error else "ended"
                self.result.stop = self.stop(reason, self.first)
        self.record.settle()
        return self.result

    def one_step(self) -> Stop | None:
        record, asked = self.record, self.record.pending()
        at = self.find(asked)
        if at is None:
            return self.unrecorded(asked)
        step = self.steps[at]
        value = self.order(step) if asked.kind == "shuffle" else self.index(at)
        if value is None:
            if asked.kind not in CHOICES:
                return self.stop("impossible", at)
            if "choice" in (asked.kind, step.kind):
                return self.stop("not-offered" if step.kind == "choice" else "new-choice", at)
            value = 0  # there was only one option then, and there is only one now
            self.result.differs("other-silent")
        if asked.kind != step.kind:
            self.result.differs("now-asked" if asked.kind == "choice" else "now-silent")
        self.used.add(at)
        self.pass_over(at if step.kind == "choice" else self.first)
        if step.kind == "choice":
            self.heard = len(self.machine.raw_events)
        record.take(value)
        return None

    def unrecorded(self, asked: Step) -> Stop | None:
        at = self.next_firm()
        # Turns that have gone by will not come again.
        self.pass_over(next((n for n in range(self.first, at) if self.steps[n].turn >= asked.turn), at))
        if self.first == len(self.steps):
            return None
        if at < len(self.steps) and self.steps[at].turn < asked.turn:
            return self.stop("not-asked", at)
        if asked.kind == "choice" and not self.machine.asks_anyway:
            if at < len(self.steps):
                return self.stop("not-asked" if self.refusing_rule(at) or self.is_gone(at) else "new-choice", at)
            self.pass_over(at)
            return None
        if asked.kind not in CHOICES:
            self.result.differs("extra-chance")
        self.record.take(0 if asked.kind == "choice" else self.record.drawn())
        return None

    def next_firm(self) -> int:
        return next((at for at in range(self.first, len(self.steps)) if _is_firm(self.steps[at])), len(self.steps))

    def find(self, asked: Step) -> int | None:
        for at in range(self.first, len(self.steps)):
            step = self.steps[at]
            if at not in self.used and step.turn == asked.turn and self.is_same(step, asked):
                return at
            if _is_firm(step) or step.turn > asked.turn:
                break
        return None

    def is_same(self, step: Step, asked: Step) -> bool:
        alike = step.kind == asked.kind or (step.kind in CHOICES and asked.kind in CHOICES)
        if not alike or (step.by, step.of) != (asked.by, asked.of):
            return False
        return step.home == asked.home or bool(self.edits and self.edits.has_moved(step.home, asked.home, step.of))

    def is_gone(self, at: int) -> bool:
        return bool(self.edits and not self.edits.still_asks(self.steps[at].home, self.steps[at].of))

    def pass_over(self, until: int) -> None:
        while self.first < until or self.first in self.used:
            kind = self.steps[self.first].kind
            if self.first not in self.used and kind != "silent":
                self.result.differs("not-declined" if kind == "choice" else "missing-chance")
            self.used.discard(self.first)
            self.first += 1

    def wanted(self, at: int, about: object) -> str:
        moved = self.edits.option(at, about) if self.edits and isinstance(about, p.Question) else None
        return str(self.steps[at].outcome) if moved is None else moved

    def index(self, at: int) -> int | None:
        record = self.record
        wanted, outcomes = self.wanted(at, record.site.about), record.outcomes()
        if wanted in outcomes:
            return outcomes.index(wanted)
        # Of several identical cards or pieces the engine offers only one, which need not be the recorded one.
        if self.steps[at].of in (k.CARD.name, k.PIECE.name):
            for index, number in enumerate(self.machine.numbers()):
                if number > 0 and stable_names.stands_in(self.machine, number, wanted):
                    return index
        return None

    def order(self, step: Step) -> tuple[int, ...]:
        """The recorded shuffle, fitted to today's cards. Each keeps its depth if it can, so the same hands are dealt.

        New cards fill the places of those that are gone, and any more go to the bottom. Bottom cards fill the gaps that
        are left.
        """
        named = self.record.shuffled()
        left = {named[card]: card for card in self.machine.numbers()}
        places = [left.pop(name, None) for name in step.outcome]
        if left or None in places:
            self.result.differs("other-cards")
        spare = list(left.values())
        places = [spare.pop() if card is None and spare else card for card in places] + spare
        order: list[int] = []
        while len(order) < len(places):
            if (card := places[len(order)] or places.pop()) is not None:
                order.append(card)
        return tuple(order)

    def stop(self, reason: Reason, at: int) -> Stop:
        rule = None if reason in ("impossible", "error") else self.refusing_rule(at, offering=reason == "not-offered")
        self.result.strayed()
        return Stop(reason, at, len(self.record.steps), rule)

    def refusing_rule(self, at: int, *, offering: bool = False) -> Span | None:
        """The rule for which look-ahead left the recorded option out, or skipped the steps that would have asked."""
        machine, step, sites = self.machine, self.steps[at], self.machine.program.sites
        unbegun = None
        for site, player, *rest in reversed(machine.raw_events[self.heard :]):
            if sites[site].kind == "refused" and isinstance(asking := sites[site].about, int):
                question, (number, broken) = sites[asking].about, rest[-2:]
                assert isinstance(question, p.Question)
                home = q.id_of(stable_names.homes(machine.model)[question.step.span][0])
                asked = Step("choice", 0, 0, stable_names.thing(machine, player), home, stable_names.topic(question))
                is_asked = self.is_same(step, asked)
                if is_asked and stable_names.option(machine, question, number) == self.wanted(at, question):
                    return sites[broken].span
            elif sites[site].kind == "hopeless" and stable_names.thing(machine, player) == step.by:
                found = stable_names.step_at(machine.model, sites[rest[-1]].span)
                if found and q.id_of(found[0]) == step.home:
                    unbegun = unbegun or sites[rest[-1]].span
        return None if offering else unbegun
