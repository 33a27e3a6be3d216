"""What a counted program notes of each match, and in which column of that match's row."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Literal, assert_never

from ...dsl.frozen import frozen_value
from ...dsl.source import Span
from ..model import kinds as k
from ..model import nodes as m
from ..model import queries as q
from ..model.nouns import Design
from ..model.uses import named_in

MAX_ROUNDS = 40  # that are followed one by one
LARGEST_FIGURE = 1 << 31  # a score or an amount beyond it counts as this much
WHOLE_CARD = 1 << 24  # one card, in the columns `luck`
_TABLE_CELLS = 1 << 18

Holder = Design | m.Rule | m.Definition
Sort = Literal["total", "share", "different"]


@frozen_value
class Columns:
    """What the columns are. It is plain data, since it is sent to a cluster's workers, which sum up the rows."""

    runs: Mapping[str, range]
    keys: Mapping[str, tuple[str, ...]]  # of the runs whose columns have names
    measures: tuple[tuple[Sort, bool], ...]  # with whether each is taken for each player
    identities: tuple[int, ...]  # the faces that can say who a player is
    direction: int  # 1 if the highest score wins, -1 if the lowest, and 0 in a game with no score
    teams: bool
    width: int
    has_turns: bool = True

    @property
    def rows(self) -> int:
        """How many rows the program has room for."""
        return max(1, _TABLE_CELLS // self.width)


@frozen_value
class Passage:
    """A block of steps, or an ability with none, of which the lab counts whether any match reached it."""

    holder: Holder
    span: Span
    inside: int | None  # the passage around it


@frozen_value
class Ending:
    holder: Holder
    span: Span
    condition: m.Expr | None


def sort_of(metric: m.Metric) -> Sort:
    return "total" if metric.type == k.NUMBER else "share" if metric.type == k.FLAG else "different"


class Counted:
    def __init__(self, model: m.Model) -> None:
        nouns, flow = model.nouns, model.flow
        self.passages: list[Passage] = []
        self.endings: list[Ending] = []
        self.passage_at: dict[m.Step | m.Ability, int] = {}  # a block goes by its first step
        self.endings_at: dict[m.Step, range] = {}  # for each `end_game`, the endings that it may count as
        actions = [one for one in model.definitions.values() if one.signature.role == "action"]
        actions = [one for one in actions if one.source in ("rules", "library")]
        for action in actions:
            self._block(action, action.steps, None, action.signature.span)
            self._abilities(action, action.meanwhile)
        for holder, abilities in (*((rule, rule.abilities) for rule in model.rules), *model.abilities.items()):
            self._abilities(holder, abilities)

        cards, names = tuple(design.id for design in nouns.designs), [_key_of(one) for one in self.endings]
        keys = {
            "actions": tuple(map(q.id_of, actions)),
            "fired": (*cards, *map(q.id_of, model.rules)),
            "drawn": cards,
            "played": cards,
            "amounts": tuple(metric.name for metric in model.metrics),
            "resources": tuple(nouns.resources),
            "ending": tuple(name + "'" * names[:at].count(name) for at, name in enumerate(names)),
        }
        sizes = {name: len(own) for name, own in keys.items()}
        sizes |= {"times": len(model.metrics), "reached": len(self.passages), "luck": nouns.max_players * len(cards)}
        sizes |= {"ending": 1, "rounds": 1, "lead changes": 1, "leader": MAX_ROUNDS, "standing": MAX_ROUNDS}
        sizes["resources"] *= MAX_ROUNDS
        runs, width = {}, 0
        for name, size in sizes.items():
            runs[name], width = range(width, width + size), width + size
        held = nouns.identity.holds if nouns.identity else None
        self.columns = Columns(
            runs,
            keys,
            tuple((sort_of(metric), metric.personal) for metric in model.metrics),
            tuple(design.face for design in nouns.designs if held and design.deck.within(held)),
            0 if not flow.ranked else 1 if flow.score[0][0] else -1,
            flow.team is not None,
            width,
            bool(flow.turn),
        )

    def _passage(self, key: m.Step | m.Ability, passage: Passage) -> int:
        self.passage_at[key] = len(self.passages)
        self.passages.append(passage)
        return self.passage_at[key]

    def _abilities(self, holder: Holder, abilities: tuple[m.Ability, ...], inside: int | None = None) -> None:
        for ability in abilities:
            if isinstance(ability, m.Modifier | m.Substitute):
                self._passage(ability, Passage(holder, ability.span, inside))
            elif not isinstance(ability, m.Invalid):
                self._block(holder, ability.body, inside, ability.span)

    def _block(
        self, holder: Holder, steps: m.Block, inside: int | None, span: Span | None = None, test: m.Expr | None = None
    ) -> None:
        if not steps:
            return
        own = self._passage(steps[0], Passage(holder, span or steps[0].span, inside))
        for step in steps:
            if isinstance(step, m.Do) and step.call.signature.traits.ends_game:
                # After other steps, the parts of the test may no longer be as they were.
                either = isinstance(test, m.Logic) and test.operator == "or" and step is steps[0]
                first = len(self.endings)
                self.endings += [Ending(holder, step.span, one) for one in (_parts(test) if either else [test])]
                self.endings_at[step] = range(first, len(self.endings))
            if isinstance(step, m.Lasting):
                self._abilities(holder, step.abilities, own)
            for block in _blocks_in(step):
                guarded = isinstance(step, m.If) and block is step.then
                follows = isinstance(step, m.May) and block is step.then and step.head
                around = self.passage_at[follows[0]] if follows else own
                self._block(holder, block, around, test=step.condition if isinstance(step, m.If) and guarded else None)


def _key_of(ending: Ending) -> str:
    """Names an ending by what it tests and not by its place, so that a variant's endings match the game's."""
    return " ".join(dict.fromkeys((q.id_of(ending.holder), *named_in(ending.condition, m.Call))))


def _parts(test: m.Expr | None) -> Iterator[m.Expr | None]:
    if isinstance(test, m.Logic) and test.operator == "or":
        yield from (one for part in test.parts for one in _parts(part))
    else:
        yield test


def _blocks_in(step: m.Step) -> tuple[m.Block, ...]:
    match step:
        case m.ChooseOne():
            return step.options
        case m.May():
            return step.head, step.then, step.orelse
        case m.If():
            return step.then, step.orelse
        case m.Try():
            return step.body, step.orelse
        case m.ForEach() | m.Repeat():
            return (step.body,)
        case m.Lasting():
            return ()
        case m.Do() | m.Choose() | m.Let() | m.Assign() | m.Require() | m.Given() | m.Script() | m.Expect():
            return ()
        case _:
            assert_never(step)
