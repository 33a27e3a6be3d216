"""The built-in actions, values and conditions.

A row here gives the signature. `lower/` has the routine of the same name, and `content/lib/base/words` its phrases.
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


def _slot(written: str, type: Type) -> Parameter:
    preposition, _, name = written.rstrip("?").rpartition(" ")
    return Parameter(preposition, name, type, optional=written.endswith("?"))


def _slots(slots: dict[str, Type] | None) -> tuple[Parameter, ...]:
    return tuple(_slot(written, type) for written, type in (slots or {}).items())


def _action(name: str, slots: dict[str, Type] | None = None, *, own: bool = False, hook: bool = True) -> Signature:
    return Signature(name, "action", "primitive", _slots(slots), personal=own, hookable=hook)


def _value(name: str, result: Type, slots: dict[str, Type] | None = None) -> Signature:
    return Signature(name, "condition" if result == FLAG else "value", "primitive", _slots(slots), result)


# A name with a dot is one meaning of the word before the dot.
_ROWS = (
    _action("gain", {"goods": GOODS}, own=True),
    _action("pay", {"goods": GOODS}, own=True),
    _action("lose", {"goods": GOODS}, own=True),
    _action("steal", {"goods": GOODS, "from victim": ACTOR}, own=True, hook=False),
    _action("draw", {"cards": NUMBER, "from zone?": ZONE}, own=True),
    _action("draw_up_to", {"cards": NUMBER}, own=True, hook=False),
    _action("deal_out", {"cards": NUMBER, "from source": ZONE, "to target": ZONE}, hook=False),
    _action("pick_up", {"card": CARD}, own=True),
    _action("run_out", {"zone": ZONE}),
    _action("discard", {"card": CARD}),
    _action("move.piece", {"piece": PIECE, "to place": PLACE}),
    _action("move.card", {"card": CARD, "to zone": ZONE}),
    _action("conceal", {"card": CARD, "in zone": ZONE}),
    _action("bury", {"card": CARD, "in zone": ZONE}),
    _action("turn_down", {"card": CARD}),
    _action("turn_up", {"card": CARD}),
    _action("look_at", {"card": CARD}, own=True, hook=False),
    _action("reveal", {"card": CARD}, hook=False),
    _action("shuffle", {"zone": ZONE}),
    _action("put", {"piece": PIECE, "on place": PLACE}),
    _action("return", {"piece": PIECE}),
    _action("lay", {"tile": TILE, "on spot": SPOT, "at turns?": NUMBER}, hook=False),
    _action("roll", {"die": DIE}, own=True),
    _action("reroll", {"die": DIE}, own=True, hook=False),
    _action("use", {"moment": MOMENT, "of card": CARD}, own=True),
    _action("perform", {"action": ACTION}, own=True, hook=False),
    _action("announce", {"value": NUMBER}, own=True, hook=False),
    _action("assign", {"character": CHARACTER, "to player": PLAYER}, hook=False),
    _action("end_game"),
    _value("owner.piece", PLAYER, {"of piece": PIECE}),
    _value("owner.card", ACTOR, {"of card": CARD}),
    _value("controller", PLAYER, {"of character": CHARACTER}),
    _value("place", PLACE, {"of piece": PIECE}),
    _value("tile.place", TILE, {"of place": PLACE}),
    _value("tile.piece", TILE, {"of piece": PIECE}),
    _value("top", CARD, {"of zone": ZONE}),
    _value("position", NUMBER, {"of card": CARD}),
    _value("next_player", PLAYER, {"of player": PLAYER}),
    _value("active_player", PLAYER),
    _value("first_player", PLAYER),
    _value("player_count", NUMBER),
    _value("round_number", NUMBER),
    _value("ring", NUMBER, {"of spot": SPOT}),
    _value("difference", NUMBER, {"from first": NUMBER, "to second": NUMBER}),
    _value("joined", FLAG, {"piece": PIECE, "to place": PLACE}),
    _value("empty.place", FLAG, {"place": PLACE}),
    _value("empty.tile", FLAG, {"tile": TILE}),
    _value("empty.group", FLAG, {"group": GROUP}),
    _value("empty.spot", FLAG, {"spot": SPOT}),
    _value("empty.zone", FLAG, {"zone": ZONE}),
    _value("spare.piece", FLAG, {"piece": PIECE}),
    _value("spare.tile", FLAG, {"tile": TILE}),
    _value("face_up", FLAG, {"card": CARD}),
    _value("face_down", FLAG, {"card": CARD}),
    _value("victorious", FLAG, {"player": PLAYER}),  # for examples, and for measures of a finished match
    _value("bears", FLAG, {"card": CARD, "with moment": MOMENT}),
)

PRIMITIVES = {row.name: row for row in _ROWS}


UNSPELT = ("bears",)  # written as `has` or as an adjective, and never by name


def spelling(signature: Signature) -> str:
    return signature.name.partition(".")[0]
