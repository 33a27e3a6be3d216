"""The player with the highest number does one thing and the rest another. They need no name for that."""

from __future__ import annotations

from dataclasses import replace

from .....dsl.frozen import frozen_object
from ....model import kinds as k
from ....model import nodes as m
from ....model import queries as q
from .. import statements as s
from ..idioms import degree_key, without
from ..step_forms import alike, is_each, taken_by


@frozen_object
class Contest(m.Let):
    """It stands for the two steps after it too."""

    told: s.Statement = s.Nothing()


def with_contests_told(steps: m.Block) -> m.Block:
    for at, step in enumerate(steps[:-2]):
        is_brief = type(step) is m.Let and not step.again and not q.mentions(steps[at + 3 :], step.variable)
        if isinstance(step, m.Let) and is_brief and (told := _told(step, steps[at + 1], steps[at + 2])):
            return (*steps[:at], Contest(step.span, step.variable, step.value, told=told), *steps[at + 3 :])
    return steps


def _told(let: m.Let, first: m.Step, second: m.Step) -> s.Statement | None:
    if not (isinstance(let.value, m.Measure) and let.value.operator == "the" and let.value.type == k.PLAYER):
        return None
    players, best = let.value.collection, m.Ref(let.variable)
    extreme = players.filters[-1] if players.filters else None
    if (
        not isinstance(extreme, m.Extreme)
        or extreme.untied
        or not (isinstance(first, m.Do) and isinstance(second, m.Do))
    ):
        return None
    winning, losing = (first, second) if first.call.subject == best else (second, first)
    others = losing.call.subject
    if winning.call.subject != best or not is_each(others) or m.Except(best) not in others.selection.filters:
        return None
    everyone = without(others.selection, m.Except(best))
    is_plain = not any(
        one.sealed or q.picks_of(one) or q.mentions(one.call.arguments, let.variable) for one in (first, second)
    )
    if not is_plain or not alike(everyone, without(players, extreme)):
        return None
    most = s.say(degree_key("highest" if extreme.highest else "lowest", extreme.measure))
    one = s.say("contest.best", name=s.Name(extreme.measure.signature), most=most)
    if extreme.measure.arguments or extreme.measure.signature.origin not in ("defined", "resource"):
        return None
    that = s.say("contest.that")
    winner = s.spoken(s.Value(let.value) if winning is first else that, k.PLAYER)
    left_out = m.Except(s.spoken(that if winning is first else one, k.PLAYER))
    rest = taken_by(losing, replace(others, selection=replace(everyone, filters=(*everyone.filters, left_out))))
    tied = taken_by(losing, replace(others, selection=everyone))
    won = taken_by(winning, winner)
    assert isinstance(rest, m.Do) and isinstance(tied, m.Do) and isinstance(won, m.Do)
    return s.paragraph(
        s.Sentence((won, rest) if winning is first else (rest, won)),
        s.Led(
            (s.say("contest.tied", most=most),),
            s.Sentence((tied,), subject=s.say("contest.all", things=s.Every(everyone, introduces=False))),
        ),
    )
