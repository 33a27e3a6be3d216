"""The built-in actions, values and conditions, one row each.

Other code asks a signature for a trait, or compares it with a row here, and never tests its name. `lower/` has each
row's routine, and `content/lib/base/words` its phrases.
"""

from __future__ import annotations

from .kinds import (
    ACTION,
    ACTOR,
    CARD,
    CHARACTER,
    DIE,
    FLAG,
    GOODS,
    GROUP,
    MOMENT,
    NOTHING,
    NUMBER,
    PIECE,
    PLACE,
    PLAYER,
    SPOT,
    TILE,
    ZONE,
    Parameter,
    Signature,
    Type,
)
from .traits import ORDINARY, Traits

PRIMITIVES: dict[str, Signature] = {}  # the rows below, by name


def _parameters(slots: dict[str, Type] | None) -> tuple[Parameter, ...]:
    """A slot is written as its preposition, its name and, if it may be left out, a question mark."""
    found = []
    for written, type in (slots or {}).items():
        preposition, _, name = written.rstrip("?").rpartition(" ")
        found.append(Parameter(preposition, name, type, optional=written.endswith("?")))
    return tuple(found)


def _action(
    name: str, slots: dict[str, Type], traits: Traits = ORDINARY, *, own: bool = False, hook: bool = True
) -> Signature:
    PRIMITIVES[name] = Signature(name, "action", "primitive", _parameters(slots), NOTHING, own, hook, traits=traits)
    return PRIMITIVES[name]


def _value(name: str, result: Type, slots: dict[str, Type] | None = None, traits: Traits = ORDINARY) -> Signature:
    role = "condition" if result == FLAG else "value"
    PRIMITIVES[name] = Signature(name, role, "primitive", _parameters(slots), result, traits=traits)
    return PRIMITIVES[name]


# A name with a dot is one meaning of the word before the dot.
GAIN = _action("gain", {"goods": GOODS}, Traits(goods="in", modifiable=True, arranges=True), own=True)
PAY = _action("pay", {"goods": GOODS}, Traits(goods="out", modifiable=True, can_stop=True), own=True)
LOSE = _action("lose", {"goods": GOODS}, Traits(goods="out", modifiable=True), own=True)
STEAL = _action("steal", {"goods": GOODS, "from victim": ACTOR}, Traits(goods="in"), own=True, hook=False)
DRAW = _action(
    "draw",
    {"cards": NUMBER, "from zone?": ZONE},
    Traits(needs_zones=("draw", "hand"), modifiable=True, explained=True),
    own=True,
)
DRAW_UP_TO = _action("draw_up_to", {"cards": NUMBER}, Traits(needs_zones=("draw", "hand")), own=True, hook=False)
DEAL_OUT = _action("deal_out", {"cards": NUMBER, "from source": ZONE, "to target": ZONE}, hook=False)
PICK_UP = _action("pick_up", {"card": CARD}, Traits(needs_zones=("hand",), commutes=True, logged="together"), own=True)
RUN_OUT = _action("run_out", {"zone": ZONE}, Traits(only_in="hooks", replaceable=False))
DISCARD = _action(
    "discard", {"card": CARD}, Traits(needs_zones=("discard",), commutes=True, stacks=True, logged="together")
)
MOVE_PIECE = _action("move.piece", {"piece": PIECE, "to place": PLACE}, Traits(commutes=True, arranges=True))
MOVE_CARD = _action(
    "move.card", {"card": CARD, "to zone": ZONE}, Traits(commutes=True, stacks=True, arranges=True, logged="together")
)
CONCEAL = _action("conceal", {"card": CARD, "in zone": ZONE}, Traits(commutes=True, stacks=True, conceals=True))
BURY = _action("bury", {"card": CARD, "in zone": ZONE})
TURN_DOWN = _action("turn_down", {"card": CARD}, Traits(commutes=True, in_place=True, conceals=True))
TURN_UP = _action("turn_up", {"card": CARD}, Traits(commutes=True, in_place=True))
LOOK_AT = _action("look_at", {"card": CARD}, Traits(in_place=True), own=True, hook=False)
REVEAL = _action("reveal", {"card": CARD}, Traits(in_place=True), hook=False)
SHUFFLE = _action("shuffle", {"zone": ZONE})
PUT = _action("put", {"piece": PIECE, "on place": PLACE}, Traits(commutes=True, arranges=True))
RETURN = _action("return", {"piece": PIECE}, Traits(commutes=True))
LAY = _action(
    "lay", {"tile": TILE, "on spot": SPOT, "at turns?": NUMBER}, Traits(arranges=True, logged="never"), hook=False
)
ROLL = _action("roll", {"die": DIE}, own=True)
REROLL = _action("reroll", {"die": DIE}, own=True, hook=False)
USE = _action("use", {"moment": MOMENT, "of card": CARD}, Traits(in_place=True), own=True)
PERFORM = _action("perform", {"action": ACTION}, own=True, hook=False)
ANNOUNCE = _action("announce", {"value": NUMBER}, Traits(explained=True), own=True, hook=False)
ASSIGN = _action("assign", {"character": CHARACTER, "to player": PLAYER}, hook=False)
END_GAME = _action("end_game", {}, Traits(replaceable=False))

OWNER_OF_PIECE = _value("owner.piece", PLAYER, {"of piece": PIECE})
OWNER_OF_CARD = _value("owner.card", ACTOR, {"of card": CARD})
CONTROLLER = _value("controller", PLAYER, {"of character": CHARACTER})
PLACE_OF = _value("place", PLACE, {"of piece": PIECE}, Traits(reads="location"))
TILE_OF_PLACE = _value("tile.place", TILE, {"of place": PLACE}, Traits(reads="location"))
TILE_OF_PIECE = _value("tile.piece", TILE, {"of piece": PIECE}, Traits(reads="location"))
TOP = _value("top", CARD, {"of zone": ZONE})
POSITION = _value("position", NUMBER, {"of card": CARD})
NEXT_PLAYER = _value("next_player", PLAYER, {"of player": PLAYER})
ACTIVE_PLAYER = _value("active_player", PLAYER)
FIRST_PLAYER = _value("first_player", PLAYER, {}, Traits(settable="anywhere"))
PLAYER_COUNT = _value("player_count", NUMBER)
ROUND_NUMBER = _value("round_number", NUMBER, {}, Traits(settable="in_given"))
RING = _value("ring", NUMBER, {"of spot": SPOT})
DIFFERENCE = _value("difference", NUMBER, {"from first": NUMBER, "to second": NUMBER})
JOINED = _value("joined", FLAG, {"piece": PIECE, "to place": PLACE})
EMPTY_PLACE = _value("empty.place", FLAG, {"place": PLACE}, Traits(reads="emptiness"))
EMPTY_TILE = _value("empty.tile", FLAG, {"tile": TILE}, Traits(reads="emptiness"))
EMPTY_GROUP = _value("empty.group", FLAG, {"group": GROUP}, Traits(reads="emptiness"))
EMPTY_SPOT = _value("empty.spot", FLAG, {"spot": SPOT}, Traits(reads="emptiness"))
EMPTY_ZONE = _value("empty.zone", FLAG, {"zone": ZONE}, Traits(reads="emptiness"))
SPARE_PIECE = _value("spare.piece", FLAG, {"piece": PIECE}, Traits(reads="supply"))
SPARE_TILE = _value("spare.tile", FLAG, {"tile": TILE}, Traits(reads="supply"))
FACE_UP = _value("face_up", FLAG, {"card": CARD})
FACE_DOWN = _value("face_down", FLAG, {"card": CARD})
VICTORIOUS = _value("victorious", FLAG, {"player": PLAYER}, Traits(only_in="finished_match"))
BEARS = _value("bears", FLAG, {"card": CARD, "with moment": MOMENT}, Traits(spelt=False))  # "card has instant"


def spelling(signature: Signature) -> str:
    return signature.name.partition(".")[0]
