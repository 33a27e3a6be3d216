"""The built-in actions, values and conditions, one row each.

Other code asks a signature for a trait, or compares it with a row here, and never tests its name. `lower/` has each
row's routine, and `content/lib/base/words` its phrases.
"""

from __future__ import annotations

from . import kinds as k
from .kinds import Parameter, Signature, Type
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
    PRIMITIVES[name] = Signature(name, "action", "primitive", _parameters(slots), k.NOTHING, own, hook, traits=traits)
    return PRIMITIVES[name]


def _value(
    name: str, result: Type, slots: dict[str, Type] | None = None, traits: Traits = ORDINARY, *, own: bool = False
) -> Signature:
    role = "condition" if result == k.FLAG else "value"
    PRIMITIVES[name] = Signature(name, role, "primitive", _parameters(slots), result, own, traits=traits)
    return PRIMITIVES[name]


# A name with a dot is one meaning of the word before the dot.
GAIN = _action("gain", {"goods": k.GOODS}, Traits(goods="in", modifiable=True, arranges=True), own=True)
PAY = _action("pay", {"goods": k.GOODS}, Traits(goods="out", modifiable=True, can_stop=True), own=True)
LOSE = _action("lose", {"goods": k.GOODS}, Traits(goods="out", modifiable=True), own=True)
STEAL = _action("steal", {"goods": k.GOODS, "from victim": k.ACTOR}, Traits(goods="in"), own=True, hook=False)
DRAW = _action(
    "draw",
    {"cards": k.NUMBER, "from zone?": k.ZONE},
    Traits(needs_zones=("draw", "hand"), modifiable=True, explained=True, unforeseen="draws", from_the_top=True),
    own=True,
)
DRAW_UP_TO = _action(
    "draw_up_to", {"cards": k.NUMBER}, Traits(needs_zones=("draw", "hand"), unforeseen="draws"), own=True, hook=False
)
DEAL_OUT = _action(
    "deal_out",
    {"cards": k.NUMBER, "from source": k.ZONE, "to target": k.ZONE},
    Traits(unforeseen="draws", from_the_top=True),
    hook=False,
)
# "deal_out all from deck to each player". Its target is the first player's zone, where the dealing starts.
DEAL_ALL = _action(
    "deal_out.all",
    {"from source": k.ZONE, "to target": k.ZONE},
    Traits(unforeseen="draws", from_the_top=True),
    hook=False,
)
PICK_UP = _action(
    "pick_up", {"card": k.CARD}, Traits(needs_zones=("hand",), commutes=True, logged="together"), own=True
)
RUN_OUT = _action("run_out", {"zone": k.ZONE}, Traits(only_in="hooks", replaceable=False))
DISCARD = _action(
    "discard", {"card": k.CARD}, Traits(needs_zones=("discard",), commutes=True, stacks=True, logged="together")
)
MOVE_PIECE = _action("move.piece", {"piece": k.PIECE, "to place": k.PLACE}, Traits(commutes=True, arranges=True))
MOVE_CARD = _action(
    "move.card",
    {"card": k.CARD, "to zone": k.ZONE},
    Traits(commutes=True, stacks=True, arranges=True, logged="together"),
)
CONCEAL = _action("conceal", {"card": k.CARD, "in zone": k.ZONE}, Traits(commutes=True, stacks=True, conceals=True))
BURY = _action("bury", {"card": k.CARD, "in zone": k.ZONE})
BURY_AT = _action("bury.depth", {"card": k.CARD, "in zone": k.ZONE, "at depth": k.NUMBER}, hook=False)
BURY_MIDWAY = _action("bury.middle", {"card": k.CARD, "in zone": k.ZONE}, hook=False)  # "in middle of deck"
TURN_DOWN = _action("turn_down", {"card": k.CARD}, Traits(commutes=True, in_place=True, conceals=True))
TURN_UP = _action("turn_up", {"card": k.CARD}, Traits(commutes=True, in_place=True))
# These are written "after this enters play", and "after a creature leaves play".
ENTER_PLAY = _action("enters.play", {"card": k.CARD}, Traits(spelt=False, only_in="hooks", replaceable=False))
LEAVE_PLAY = _action("leaves.play", {"card": k.CARD}, Traits(spelt=False, only_in="hooks", replaceable=False))
PASS_ZONE = _action("pass.zone", {"zone": k.ZONE, "to player": k.ACTOR}, Traits(at_once=True), own=True, hook=False)
PASS_CARD = _action(
    "pass.card", {"card": k.CARD, "to player": k.ACTOR}, Traits(at_once=True, logged="together"), own=True, hook=False
)
SWAP_ZONES = _action("swap.zones", {"zone": k.ZONE, "with other": k.ZONE}, hook=False)
SWAP_WITH = _action("swap.player", {"zone": k.ZONE, "with player": k.ACTOR}, hook=False)
LOOK_AT = _action(
    "look_at", {"card": k.CARD}, Traits(in_place=True, unforeseen="shows", logged="together"), own=True, hook=False
)
REVEAL = _action("reveal", {"card": k.CARD}, Traits(in_place=True, unforeseen="shows", logged="together"), hook=False)
SHUFFLE = _action("shuffle", {"zone": k.ZONE}, Traits(unforeseen="chance"))
PUT = _action("put", {"piece": k.PIECE, "on place": k.PLACE}, Traits(commutes=True, arranges=True))
_COUNTERS = Traits(commutes=True, in_place=True, arranges=True)
_SO_MANY: dict[str, Type] = {"count": k.NUMBER, "counter": k.COUNTER}
PUT_COUNTERS = _action("put.counters", {**_SO_MANY, "on card": k.CARD}, _COUNTERS, hook=False)
REMOVE_COUNTERS = _action("remove.counters", {**_SO_MANY, "from card": k.CARD}, _COUNTERS, hook=False)
REMOVE_ALL = _action("remove.all", {"counter": k.COUNTER, "from card": k.CARD}, _COUNTERS, hook=False)
ON_COUNTERS = (PUT_COUNTERS, REMOVE_COUNTERS, REMOVE_ALL)
RETURN = _action("return", {"piece": k.PIECE}, Traits(commutes=True))
REMOVE_PIECE = _action("remove.piece", {"piece": k.PIECE}, Traits(commutes=True))
TURN_OVER = _action("turn_over.piece", {"piece": k.PIECE})
SET_OWNER = _action("set.owner", {"owner of piece": k.PIECE, "to player": k.PLAYER}, Traits(spelt=False), hook=False)
LAY = _action(
    "lay", {"tile": k.TILE, "on spot": k.SPOT, "at turns?": k.NUMBER}, Traits(arranges=True, logged="never"), hook=False
)
ROLL = _action("roll", {"die": k.DIE}, Traits(unforeseen="chance"), own=True)
REROLL = _action("reroll", {"die": k.DIE}, Traits(unforeseen="chance"), own=True, hook=False)
ROLL_DICE = _action("roll.dice", {"dice": k.DICE}, Traits(unforeseen="chance", throws=True), own=True, hook=False)
REROLL_DICE = _action(
    "reroll.dice", {"dice": k.DICE}, Traits(unforeseen="chance", throws=True, spares_kept=True), own=True, hook=False
)
KEEP = _action("keep.die", {"die": k.DICE}, Traits(commutes=True, spares_kept=True))
RETURN_DIE = _action("return.die", {"die": k.DICE})
LOOK_AT_DIE = _action("look_at.die", {"die": k.DICE}, Traits(unforeseen="shows"), own=True, hook=False)
REVEAL_DIE = _action("reveal.die", {"die": k.DICE}, Traits(unforeseen="shows"), hook=False)
_TURNS_A_DIE = Traits(spelt=False, may_not_fit=True)
SET_DIE = _action("set.die", {"die": k.DICE, "to face": k.NUMBER}, _TURNS_A_DIE, hook=False)
RAISE_DIE = _action("add.die", {"amount": k.NUMBER, "to die": k.DICE}, _TURNS_A_DIE, hook=False)
LOWER_DIE = _action("subtract.die", {"amount": k.NUMBER, "from die": k.DICE}, _TURNS_A_DIE, hook=False)
_RUNS_EFFECT = Traits(in_place=True, runs_effect=True)
USE = _action("use", {"moment": k.MOMENT, "of card": k.CARD}, _RUNS_EFFECT, own=True)
COPY = _action("copy.effect", {"moment": k.MOMENT, "of card": k.CARD}, _RUNS_EFFECT, own=True, hook=False)
PERFORM = _action("perform", {"action": k.ACTION}, own=True, hook=False)
COMMIT = _action("commit.now", {}, Traits(logged="never"), hook=False)
DO_NOTHING = _action("nothing.step", {}, Traits(spelt=False, logged="never"), hook=False)
# Of a name that `let` or a pick has given, or of secret state.
REVEAL_NUMBER = _action("reveal.number", {"value": k.NUMBER}, Traits(tells=True), hook=False)
REVEAL_FLAG = _action("reveal.flag", {"value": k.FLAG}, Traits(tells=True), hook=False)
REVEAL_THING = _action("reveal.thing", {"value": k.THING}, Traits(tells=True), hook=False)
ANNOUNCE = _action("announce", {"value": k.NUMBER}, Traits(explained=True), own=True, hook=False)
NAME_CARD = _action("name.card", {"name": k.CARD_NAME}, own=True, hook=False)
ASSIGN = _action("assign", {"character": k.CHARACTER, "to player": k.PLAYER}, hook=False)
END_GAME = _action("end_game", {}, Traits(replaceable=False, ends_game=True))
END_IN_DRAW = _action("end_in_draw.now", {}, Traits(ends_game=True), hook=False)
WIN = _action("win.game", {}, Traits(ends_game=True), own=True, hook=False)
LOSE_GAME = _action("lose.game", {}, Traits(ends_game=True), own=True, hook=False)
OUTRIGHT = (WIN, LOSE_GAME)
END_ROUND = _action("end_round.now", {}, Traits(leaves="round"), hook=False)
END_TURN = _action("end_turn.now", {}, Traits(leaves="turn", needs_turns=True), hook=False)
END_ACTION = _action("end_action.now", {}, Traits(leaves="action"), hook=False)
CALL_OFF = _action("call_off.now", {}, Traits(leaves="action"), hook=False)
STOP = _action("stop.loop", {}, Traits(leaves="loop"), hook=False)
SKIP_TURN = _action("skip_turn.next", {}, Traits(needs_turns=True), own=True, hook=False)
EXTRA_TURN = _action("extra_turn.next", {}, Traits(needs_turns=True), own=True, hook=False)
REVERSE_ORDER = _action("reverse_order.now", {}, hook=False)
ELIMINATE = _action("eliminate.player", {"player": k.PLAYER})
GO_OUT = _action("go_out.now", {}, own=True)
BRING_BACK = _action("bring_back.player", {"player": k.PLAYER})

OWNER_OF_PIECE = _value("owner.piece", k.PLAYER, {"of piece": k.PIECE})
OWNER_OF_CARD = _value("owner.card", k.ACTOR, {"of card": k.CARD})
OWNER_OF_DIE = _value("owner.die", k.PLAYER, {"of die": k.DICE})
CONTROLLER = _value("controller", k.PLAYER, {"of character": k.CHARACTER})
PLACE_OF = _value("place", k.PLACE, {"of piece": k.PIECE}, Traits(reads="location"))
TILE_OF_PLACE = _value("tile.place", k.TILE, {"of place": k.PLACE}, Traits(reads="location"))
TILE_OF_PIECE = _value("tile.piece", k.TILE, {"of piece": k.PIECE}, Traits(reads="location"))
TOP = _value("top", k.CARD, {"of zone": k.ZONE}, Traits(from_the_top=True))
POSITION = _value("position", k.NUMBER, {"of card": k.CARD})
REST = _value("rest.cards", k.Many(k.CARD), {"of cards": k.Many(k.CARD)}, Traits(spelt=False))  # "the rest"
EMPTY_PILES = _value("empty_piles.zone", k.NUMBER, {"in zone": k.ZONE})
NAME_OF = _value("name.of", k.CARD_NAME, {"of card": k.CARD})
NEXT_PLAYER = _value("next_player", k.PLAYER, {"of player": k.PLAYER})
LEFT_PLAYER = _value("left_player.of", k.PLAYER, {"of player": k.PLAYER})
RIGHT_PLAYER = _value("right_player.of", k.PLAYER, {"of player": k.PLAYER})
ACTIVE_PLAYER = _value("active_player", k.PLAYER)
FIRST_PLAYER = _value("first_player", k.PLAYER, {}, Traits(settable="anywhere"))
PLAYER_COUNT = _value("player_count", k.NUMBER)
ORDER_REVERSED = _value("order_reversed.now", k.FLAG)
ELIMINATED = _value("eliminated.player", k.FLAG, {"player": k.PLAYER})
GONE_OUT = _value("gone_out.player", k.FLAG, {"player": k.PLAYER})
FINISHING_PLACE = _value("finishing_place.player", k.NUMBER, own=True)
SUCCEEDED = _value("succeeded.action", k.FLAG, {"action": k.ACTION}, Traits(spelt=False))  # "claim succeeded"
ROUND_NUMBER = _value("round_number", k.NUMBER, {}, Traits(settable="in_given"))
REPETITIONS = _value("repetitions.position", k.NUMBER, {}, Traits(needs_turns=True))
RING = _value("ring", k.NUMBER, {"of spot": k.SPOT})
DISTANCE = _value("distance.grid", k.NUMBER, {"from first": k.PLACE, "to second": k.PLACE}, Traits(needs_grid=True))
OWN_ROW = _value("own_row.grid", k.NUMBER, {"of place": k.PLACE}, Traits(needs_grid=True), own=True)
DARK = _value("dark.grid", k.FLAG, {"place": k.PLACE}, Traits(needs_grid=True))
_ON_TRACK = Traits(on_track=True)
NEXT_PLACE = _value("next_place.track", k.PLACE, {"of place": k.PLACE}, _ON_TRACK)
PREVIOUS_PLACE = _value("previous_place.track", k.PLACE, {"of place": k.PLACE}, _ON_TRACK)
PLACE_AHEAD = _value("place_ahead.track", k.PLACE, {"of place": k.PLACE, "by steps": k.NUMBER}, _ON_TRACK)
STEP_NUMBER = _value("step_number.track", k.NUMBER, {"of place": k.PLACE}, _ON_TRACK)
DIFFERENCE = _value("difference", k.NUMBER, {"from first": k.NUMBER, "to second": k.NUMBER})
LARGER = _value("larger.number", k.NUMBER, {"of first": k.NUMBER, "and second": k.NUMBER})
SMALLER = _value("smaller.number", k.NUMBER, {"of first": k.NUMBER, "and second": k.NUMBER})
REMAINDER = _value("remainder.number", k.NUMBER, {"of number": k.NUMBER, "by divisor": k.NUMBER})
ODD = _value("odd.number", k.FLAG, {"number": k.NUMBER})
EVEN = _value("even.number", k.FLAG, {"number": k.NUMBER})
JOINED = _value("joined", k.FLAG, {"piece": k.PIECE, "to place": k.PLACE})
EMPTY_PLACE = _value("empty.place", k.FLAG, {"place": k.PLACE}, Traits(reads="emptiness"))
EMPTY_TILE = _value("empty.tile", k.FLAG, {"tile": k.TILE}, Traits(reads="emptiness"))
EMPTY_GROUP = _value("empty.group", k.FLAG, {"group": k.GROUP}, Traits(reads="emptiness"))
EMPTY_SPOT = _value("empty.spot", k.FLAG, {"spot": k.SPOT}, Traits(reads="emptiness"))
EMPTY_ZONE = _value("empty.zone", k.FLAG, {"zone": k.ZONE}, Traits(reads="emptiness"))
EMPTY_ROW = _value("empty.row", k.FLAG, {"row": k.TAG}, own=True)  # of a score sheet
SPARE_PIECE = _value("spare.piece", k.FLAG, {"piece": k.PIECE}, Traits(reads="supply"))
SPARE_TILE = _value("spare.tile", k.FLAG, {"tile": k.TILE}, Traits(reads="supply"))
SPARE_DIE = _value("spare.die", k.FLAG, {"die": k.DICE}, Traits(reads="supply"))
KEPT = _value("kept.die", k.FLAG, {"die": k.DICE})
UNKEPT = _value("unkept.die", k.FLAG, {"die": k.DICE})
FACE = _value("face.die", k.NUMBER, {"of die": k.DICE})
SYMBOL = _value("face.symbol", k.TAG, {"of die": k.DICE}, Traits(spelt=False))  # "face of die", if that is no number
MOST_ALIKE = _value("most_alike.dice", k.NUMBER, {"of dice": k.Many(k.DICE)})
LONGEST_RUN = _value("longest_run.dice", k.NUMBER, {"of dice": k.Many(k.DICE)})
DIFFERENT_FACES = _value("different_faces.dice", k.NUMBER, {"of dice": k.Many(k.DICE)})
FACE_UP = _value("face_up", k.FLAG, {"card": k.CARD})
FACE_DOWN = _value("face_down", k.FLAG, {"card": k.CARD})
IN_PLAY = _value("in_play.card", k.FLAG, {"card": k.CARD})
HAS_SEEN = _value(
    "seen.card", k.FLAG, {"player": k.PLAYER, "card": k.CARD}, Traits(spelt=False)
)  # "rival has seen card"
DIFFERENT = _value("different.card", k.FLAG, {"card": k.CARD}, Traits(only_in="noun_phrases"))
VICTORIOUS = _value("victorious", k.FLAG, {"player": k.PLAYER}, Traits(only_in="finished_match"))
BEARS = _value("bears", k.FLAG, {"card": k.CARD, "with moment": k.MOMENT}, Traits(spelt=False))  # "card has instant"


def spelling(signature: Signature) -> str:
    return signature.name.partition(".")[0]


def word_for(signature: Signature) -> str:
    """In a game whose places are cells, "place of piece" is also asked as "cell of piece", and then gives a cell."""
    if signature.origin == "primitive" and signature.result != PRIMITIVES.get(signature.name, signature).result:
        return k.member_kind(signature.result).name
    return spelling(signature)
