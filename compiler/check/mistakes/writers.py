"""What the rules can store in a state or put into a zone.

A proof that something never happens must know every way in which it could. So only the primitives that are listed here
are trusted, and a game that takes any other gets no such proof.
"""

from __future__ import annotations

from collections import Counter
from math import inf

from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q

# Each leaves a state as it is or clears it. It puts cards only into a zone that it names, that has a role, or that is
# another player's copy of the card's own.
_HARMLESS = (
    p.GAIN, p.PAY, p.LOSE, p.STEAL, p.DRAW, p.DRAW_UP_TO, p.DEAL_OUT, p.PICK_UP, p.RUN_OUT, p.DISCARD, p.MOVE_PIECE,
    p.MOVE_CARD, p.CONCEAL, p.BURY, p.TURN_DOWN, p.TURN_UP, p.ENTER_PLAY, p.LEAVE_PLAY, p.PASS_ZONE, p.PASS_CARD,
    p.SWAP_ZONES, p.SWAP_WITH, p.LOOK_AT, p.REVEAL, p.SHUFFLE, p.PUT, p.REMOVE_COUNTERS, p.REMOVE_ALL, p.RETURN, p.LAY,
    p.ROLL, p.REROLL, p.ROLL_DICE, p.REROLL_DICE, p.KEEP, p.RETURN_DIE, p.LOOK_AT_DIE, p.REVEAL_DIE, p.SET_DIE,
    p.RAISE_DIE, p.LOWER_DIE, p.USE, p.COPY, p.PERFORM, p.COMMIT, p.REVEAL_NUMBER, p.REVEAL_FLAG, p.REVEAL_THING,
    p.ANNOUNCE, p.NAME_CARD, p.ASSIGN, p.END_GAME, p.END_ROUND, p.END_TURN, p.END_ACTION, p.STOP, p.SKIP_TURN,
    p.EXTRA_TURN, p.REVERSE_ORDER, p.ELIMINATE, p.GO_OUT, p.BRING_BACK, p.END_IN_DRAW, p.DO_NOTHING, p.DEAL_ALL,
    p.BURY_AT, p.BURY_MIDWAY, p.REMOVE_PIECE, p.CALL_OFF, p.SET_OWNER, *p.OUTRIGHT,
)  # fmt: skip
UNDERSTOOD = {*_HARMLESS, p.PUT_COUNTERS, p.TURN_OVER}
_ONLY_LOOKING = (p.TOP, p.EMPTY_ZONE, p.SHUFFLE)


def are_understood(nodes: tuple[m.Node, ...]) -> bool:
    taken = (node.call.signature for node in nodes if isinstance(node, m.Do))
    return all(one in UNDERSTOOD for one in taken if one.origin == "primitive")


def changed_states(model: m.Model, nodes: tuple[m.Node, ...]) -> dict[str, float]:
    """Those that can be other than 0, each with a number that it never goes below."""
    lows: dict[str, float] = {}
    for node in nodes:
        if isinstance(node, m.Assign):
            amount, name = node.value.value if isinstance(node.value, m.Constant) else None, node.target.signature.name
            if amount != 0:
                rises = node.operator != "subtract" and amount is not None and amount > 0
                lows[name] = lows.get(name, 0) if rises else -inf
        elif isinstance(node, m.Pattern) and node.signature.origin == "state":
            lows[node.signature.name] = -inf
        elif isinstance(node, m.Call) and node.signature is p.PUT_COUNTERS:
            lows.setdefault(q.counter_moved(node), 0)
        elif isinstance(node, m.Call) and node.signature is p.TURN_OVER and (piece := node.arguments[0]):
            turned = (one for one in model.nouns.pieces if k.overlaps(one.kind, k.member_kind(piece.type)))
            lows = {one.named_back: 0 for one in turned} | lows
    return lows


def never_filled(model: m.Model, nodes: tuple[m.Node, ...]) -> set[k.Signature]:
    """The zones in which no deck starts, that have no role, and that the rules only ever look into."""
    looks = [node.container for node in nodes if isinstance(node, m.Within)]
    looks += [node.arguments[0] for node in nodes if isinstance(node, m.Call) and node.signature in _ONLY_LOOKING]
    named = Counter(node.signature for node in nodes if isinstance(node, m.Call))
    named.subtract(one.signature for one in looks if isinstance(one, m.Call))
    starts = {deck.starts for deck in model.nouns.decks}
    starts |= {name for design in model.nouns.designs for name, _ in design.starts}
    zones = (zone for name, zone in model.nouns.zones.items() if not zone.role and name not in starts)
    return {zone.signature for zone in zones if not named[zone.signature]}
