"""What makes up a position, for `repetitions`: whose turn it is, the pieces, the tiles, and the state kept for them."""

from __future__ import annotations

from functools import lru_cache

from .. import kinds as k
from .. import nodes as m
from .. import primitives as p
from .. import queries as q
from ..nouns import Nouns, State


@lru_cache(maxsize=16)
def are_counted(model: m.Model) -> bool:
    nodes = m.walk((*q.everything(model), *model.flow.rankings, *model.metrics, *model.strategies))
    return any(isinstance(node, m.Call) and node.signature is p.REPETITIONS for node in nodes)


def is_of_a_piece(state: State) -> bool:
    return len(state.per) == 1 and state.per[0].within(k.PIECE)


def states_of(nouns: Nouns) -> list[State]:
    """The state that is kept for a piece, or for a part of the board. Everyone sees it."""
    on_board = (k.PLACE, k.TILE, k.GROUP, k.SPOT)
    public = (one for one in nouns.states.values() if one.seen == "everyone")
    return [
        one for one in public if is_of_a_piece(one) or any(kind.within(part) for kind in one.per for part in on_board)
    ]
