"""A token that is paid only to be put somewhere is not paid: "put 1 of your shields on it"."""

from __future__ import annotations

from typing import Any

from .....dsl.frozen import frozen_object
from ....model import nodes as m
from ....model import primitives as p
from ....model import queries as q
from ..idioms import YES, literal
from ..speaker import Speaker
from ..step_forms import is_yours


@frozen_object
class WithToken(m.Assign):
    """It stands for the payment before it too."""

    that: str = ""  # the words of its phrase for the token that was paid
    own: str = ""  # those that take their place


def with_tokens_put(steps: m.Block, speaker: Speaker[Any]) -> m.Block:
    """Only at the end of a block. Elsewhere the payment shows that the steps after it need the token too."""
    last = steps[-1] if steps[1:] else None
    both = _with_token(steps[-2], last, speaker) if type(last) is m.Assign else None
    return (*steps[:-2], both) if both else steps


def _with_token(cost: m.Step, step: m.Assign, speaker: Speaker[Any]) -> WithToken | None:
    match cost:
        case m.Do(call=m.Call(signature=p.PAY, arguments=(m.Goods(((name, amount),), purpose=None),))):
            if literal(amount) != 1 or step.value != YES or not (is_yours(cost) and is_yours(step)):
                return None
        case _:
            return None
    that = str(speaker.words.phrase("that", noun=speaker.words.get(name)))
    if not speaker.words.get(name) or that not in speaker.change_phrase(step, "set") or _matters(name, speaker.model):
        return None
    own = speaker.words.phrase("token.own", one=speaker.goods(name, 1), tokens=speaker.resource(name))
    return WithToken(**vars(step), that=that, own=str(own))


def _matters(resource: str, model: m.Model) -> bool:
    """Whether any effect cares that it is paid."""
    return any(
        (isinstance(one, m.Pattern) and one.signature is p.PAY and one.resource in ("", resource))
        or (isinstance(one, m.Substitute) and resource in one.replaced)
        for one in m.walk(q.all_rules(model))
    )
