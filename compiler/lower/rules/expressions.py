"""Lowers expressions. Reading something of nothing gives nothing, 0 or no."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, assert_never, assert_type

from ...geometry import hexagons
from ...ir.builder import among, differs, equal, negated
from ...ir.layout import KEPT, PUBLIC, SPARE
from ...ir.program import Either, Load, Value, op
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model.analysis.flow_of_play import measured_by
from ...model.kinds import LARGEST, Many
from ...model.queries import as_selection, outcome_asked
from ..flow import outcomes
from ..queries import grid_lines, piece_counts, repetitions, selections, tallies, tracks
from ..queries.nothing import doubtful, doubtful_operands, unless_nothing
from ..state import board, dice, number_ranges, piles, seats, witnesses
from ..state.arithmetic import arithmetic, magnitude, remainder
from ..state.containers import controller, face_of, holder_index, position_of, top_of, zone_of
from ..state.frame import Frame, routine
from ..triggers import hooks
from . import score_sheets, score_tables

_VALUE_STEPS = 10


def value(f: Frame, expr: m.Expr) -> Value:
    match expr:
        case m.Constant() | m.Setting():
            return expr.value
        case m.Named(thing=thing):
            return thing.number
        case m.Ref(variable=variable):
            return witnesses.value_of(f, variable)
        case m.You():
            if expr.type != f.nouns.actor:
                holder_index(f, expr.type, f.you)
            return f.you
        case m.ThisCard():
            return f.this
        case m.Call():
            return _call(f, expr)
        case m.Arithmetic():
            return _chain(f, expr)
        case m.Compare(operator="is" | "<" | "<=" | ">" | ">="):
            return op("==" if expr.operator == "is" else expr.operator, value(f, expr.left), value(f, expr.right))
        case m.Logic():
            result = f.local(value(f, expr.parts[0]))
            for part in expr.parts[1:]:
                with f.when(result if expr.operator == "and" else negated(result)):
                    f.set(result, value(f, part))
            return result
        case m.Not():
            return negated(value(f, expr.operand))
        case m.During(action=action):
            return differs(hooks.running(f, action), 0)
        case m.Happened():
            return tallies.answer(f, expr)
        case m.Cases():
            result = f.local()
            with f.block() as done:
                for condition, outcome in expr.cases:
                    with f.scope(), f.when(value(f, condition)):
                        f.set(result, value(f, outcome))
                        f.leave(done)
                f.set(result, value(f, expr.otherwise))
            return result
        case m.Selection():
            return selections.snapshot(f, expr)
        case m.Matches(thing=thing):
            held = f.held(value(f, thing))
            doubts = [held] if doubtful(f, thing) else []
            return unless_nothing(f, doubts, lambda: selections.matches(f, held, thing.type, expr.description))
        case m.Measure():
            return _measure(f, expr)
        case m.Total():
            return _total(f, expr)
        case m.Per():
            counted = value(f, expr.counted)
            counted = counted if expr.size == 1 else arithmetic(f, "down", counted, expr.size, expr.span)
            amount = value(f, expr.amount)
            most = number_ranges.bound(f.lowering, expr.amount) * number_ranges.bound(f.lowering, expr.counted)
            return counted if amount == 1 else arithmetic(f, "*", counted, amount, expr.span, bound=most)
        case m.ScoreTable():
            return score_tables.looked_up(f, expr)
        case m.Majority():
            return score_tables.majority(f, expr)
        case m.Goods() | m.Pick():
            raise AssertionError("only a step takes goods or a pick")
        case _:
            assert_never(expr)


def _chain(f: Frame, expr: m.Expr) -> Value:
    """The lines of a value add up to one long chain, too long to follow by recursion."""
    operations: list[m.Arithmetic] = []
    while isinstance(expr, m.Arithmetic):
        operations.append(expr)
        expr = expr.left
    result = f.local(value(f, expr))
    most = number_ranges.bound(f.lowering, expr)
    for operation in reversed(operations):
        most_right = number_ranges.bound(f.lowering, operation.right)
        most = number_ranges.of_operation(operation.operator, min(most, LARGEST), most_right)
        with f.scope():
            right = value(f, operation.right)
            f.set(result, arithmetic(f, operation.operator, result, right, operation.span, bound=most))
    return result


def argument(f: Frame, expr: m.Expr, wanted: k.Type) -> Value:
    """A zone is passed as itself only where a zone is wanted, and otherwise as the list of its cards."""
    as_list = isinstance(wanted, Many) and not wanted.zone and isinstance(expr.type, Many) and expr.type.zone
    return f.held(value(f, as_selection(expr) if as_list else expr))


def _measure(f: Frame, expr: m.Measure) -> Value:
    match expr.collection.filters:
        case (m.Within(container=zone),) if k.fits(zone.type, k.ZONE) and expr.collection.kind == k.CARD:
            if expr.operator in ("count", "any") and not doubtful(f, zone):
                size = f.layout.size[value(f, zone)]
                return size if expr.operator == "count" else size > 0
        case _:
            pass
    if expr.operator == "any":
        return selections.exists(f, expr.collection)
    if expr.operator == "count" and (counted := piece_counts.count(f, expr.collection)) is not None:
        return counted
    count, last = f.local(0), f.local(0)
    with selections.members(f, expr.collection) as member:
        f.set(count, count + 1)
        if expr.operator == "the":
            f.set(last, member)
    assert_type(expr.operator, Literal["count", "the"])
    return count if expr.operator == "count" else last * equal(count, 1)


def _total(f: Frame, expr: m.Total) -> Value:
    """The highest or lowest of nothing is 0."""
    assert_type(expr.operator, Literal["sum", "highest", "lowest"])
    # No number is as small as `unset`, and the lowest is found as the highest of the opposites.
    unset, lowest = -LARGEST - 1, expr.operator == "lowest"
    result = f.local(0 if expr.operator == "sum" else unset)
    with selections.members(f, measured_by(f.lowering.model, expr.over, expr.amount)):
        amount = value(f, expr.amount)
        amount = f.held(0 - amount if lowest else amount)
        if expr.operator == "sum":
            most = number_ranges.bound(f.lowering, expr.amount) * number_ranges.MOST_MEMBERS
            f.set(result, arithmetic(f, "+", result, amount, expr.span, bound=most))
        else:
            f.set(result, Either(amount > result, amount, result))
    if expr.operator != "sum":
        f.set(result, Either(equal(result, unset), 0, result))
    return 0 - result if lowest else result


def operands(f: Frame, call: m.Call) -> tuple[list[Value], list[Value]]:
    """The subject and arguments, and those among them that may be nothing."""
    given = [f.held(value(f, call.subject))]
    for parameter, part in zip(call.signature.parameters, call.arguments, strict=True):
        given.append(argument(f, part, parameter.type) if part else 0)
    return given, [given[at] for at in doubtful_operands(f, call)]


def _call(f: Frame, call: m.Call) -> Value:
    given, doubts = operands(f, call)
    is_list = isinstance(call.type, Many) and not call.type.zone
    return unless_nothing(f, doubts, lambda: _read(f, call, *given), f.layout.constant_list(()) if is_list else 0)


def _read(f: Frame, call: m.Call, subject: Value, *arguments: Value) -> Value:
    signature = call.signature
    match signature.origin:
        case "defined":
            listed = tuple(at for at, one in enumerate(arguments) if one in f.listed)
            return _defined(f, subject, *arguments, name=signature.name, listed=listed)
        case "primitive" if signature is p.DIFFERENCE:
            most = sum(number_ranges.bound(f.lowering, part) for part in call.arguments if part)
            return magnitude(f, arithmetic(f, "-", arguments[0], arguments[1], f.span, bound=most))
        case "primitive" if signature is p.EMPTY_ROW and call.arguments[0]:
            holder_index(f, k.PLAYER, subject)
            return score_sheets.is_empty(f, call.arguments[0].type, subject, arguments[0])
        case "primitive" if signature is p.SUCCEEDED:
            return outcomes.succeeded(f, outcome_asked(call))
        case "primitive" if signature.personal:
            return PRIMITIVE_VALUES[signature](f, subject, *arguments)
        case "primitive":
            # By name, since "area of piece" has a copy of its row with a narrower result.
            found = PRIMITIVE_VALUES[p.PRIMITIVES[signature.name]](f, *arguments)
            # "area of piece" is nothing when the piece is on a place of another kind.
            kind, ranges = call.type, f.nouns.ranges
            if isinstance(kind, k.Kind) and kind.parent == k.PLACE and ranges[kind] != ranges[k.PLACE]:
                return found * among(found, ranges[kind])
            return found
        case "field":
            is_card = signature.parameters[0].type == k.CARD
            printed = f.layout.field(signature)[face_of(f, arguments[0]) if is_card else arguments[0]]
            return hooks.modified(f, m.point_of(signature), subject, printed, *arguments)
        case "zone":
            return zone_of(f, f.nouns.zones[signature.name], arguments[0] if arguments else subject)
        case "state" | "resource" | "die":
            cell = stored_cell(f, signature, subject, *arguments)
            for slot in witnesses.slot_at(f, signature.name, cell):
                witnesses.consult(f, slot)
            return cell


def stored_cell(f: Frame, signature: k.Signature, subject: Value, *arguments: Value) -> Load:
    array = f.layout.stored(signature.name)
    if signature.origin == "resource":
        holder_index(f, f.nouns.resources[signature.name].per, subject)
    if signature.origin != "state":
        return array[subject]
    index: Value = 0
    keys = (subject, *arguments) if signature.personal else arguments
    for kind, key in zip(f.nouns.states[signature.name].per, keys, strict=True):
        index = index * len(f.nouns.ranges[kind]) + holder_index(f, kind, key)
    return array[index]


@routine(pure=True)
def _defined(f: Frame, subject: Value, *arguments: Value, name: str, listed: tuple[int, ...]) -> None:
    f.listed = tuple(arguments[at] for at in listed)
    f.give(hooks.modified(f, name, subject, value(f, enter_definition(f, name, subject, arguments)), *arguments))


def enter_definition(f: Frame, name: str, subject: Value, arguments: tuple[Value, ...]) -> m.Expr:
    """Starts the procedure of a value or condition, and gives its formula."""
    definition = f.lowering.model.definitions[name]
    assert definition.formula
    f.you, f.span = subject, definition.signature.span
    # Only through other definitions or modifiers can one grow costly unseen: going through things counts for itself.
    calls = (node.signature for node in m.walk(definition.formula) if isinstance(node, m.Call))
    if f.lowering.is_hooked(name) or any(signature.origin == "defined" for signature in calls):
        f.tick(_VALUE_STEPS)
    f.values.update(zip(definition.variables, arguments, strict=True))
    return definition.formula


def _ring(f: Frame, spot: Value) -> Value:
    assert f.nouns.tiling
    spots, numbers = hexagons.spots(f.nouns.tiling.rings), f.nouns.ranges[k.SPOT]
    return f.layout.table("ring", numbers, lambda number: spots[number - numbers.start].ring)[spot]


def _bears(f: Frame, card: Value, moment: Value) -> Value:
    found = f.local(0)
    for thing in f.nouns.of_kind(k.MOMENT):
        faces = {hook.design.face for hook in f.lowering.hooks.get((thing.id, "moment"), []) if hook.design}
        table = f.layout.table(f"bears {thing.id}", range(1, len(f.nouns.designs) + 1), faces.__contains__)
        with f.when(equal(moment, thing.number)):
            f.set(found, table[face_of(f, card)])
    return found


def _is_face_up(f: Frame, card: Value) -> Value:
    lay = f.layout
    if "face up in hiding" in f.lowering.model.retired:
        return equal(lay.face_down[card], 0)
    zone = f.local(lay.where[card])
    return equal(lay.face_down[card], 0) & (equal(lay.visibility[zone], PUBLIC) | lay.is_live[zone])


PRIMITIVE_VALUES: dict[k.Signature, Callable[..., Value]] = {
    p.OWNER_OF_PIECE: lambda f, piece: f.layout.owner[piece],
    p.OWNER_OF_CARD: lambda f, card: f.layout.owner[f.layout.where[card]],
    p.OWNER_OF_DIE: lambda f, die: f.layout.owner[die],
    p.CONTROLLER: controller,
    p.PLACE_OF: board.place_of,
    p.TILE_OF_PLACE: lambda f, place: f.layout.tile_of[place],
    p.TILE_OF_PIECE: lambda f, piece: selections.tile_at(f, board.place_of(f, piece)),
    p.TOP: top_of,
    p.POSITION: position_of,
    p.REST: piles.rest_of,
    p.EMPTY_PILES: piles.empty_piles,
    p.NAME_OF: lambda f, card: face_of(f, card) + f.nouns.size,
    p.NEXT_PLAYER: lambda f, player: seats.neighbour(f, player, "next"),
    p.LEFT_PLAYER: lambda f, player: seats.neighbour(f, player, "left"),
    p.RIGHT_PLAYER: lambda f, player: seats.neighbour(f, player, "right"),
    p.ORDER_REVERSED: seats.order_reversed,
    p.ELIMINATED: seats.has_lost,
    p.GONE_OUT: lambda f, player: seats.gone_out(f) >> (player - 1) & 1,
    p.FINISHING_PLACE: lambda f, actor: seats.finishing_places(f)[controller(f, actor)],
    p.ACTIVE_PLAYER: lambda f: f.layout.active,
    p.FIRST_PLAYER: lambda f: f.layout.first,
    p.PLAYER_COUNT: lambda f: f.layout.players,
    p.REPETITIONS: repetitions.times,
    p.ROUND_NUMBER: lambda f: f.layout.round,
    p.RING: lambda f, spot: _ring(f, spot) if f.nouns.tiling and not f.nouns.tiling.square else 0,
    p.LARGER: lambda f, first, second: Either(op(">", first, second), first, second),
    p.SMALLER: lambda f, first, second: Either(op("<", first, second), first, second),
    p.REMAINDER: remainder,
    p.ODD: lambda f, number: f.local(number) & 1,
    p.EVEN: lambda f, number: equal(f.local(number) & 1, 0),
    p.DISTANCE: grid_lines.distance,
    p.OWN_ROW: lambda f, actor, place: grid_lines.own_row(f, controller(f, actor), place),
    p.DARK: grid_lines.is_dark,
    p.NEXT_PLACE: lambda f, place: tracks.ahead(f, place, 1),
    p.PREVIOUS_PLACE: lambda f, place: tracks.ahead(f, place, -1),
    p.PLACE_AHEAD: tracks.ahead,
    p.STEP_NUMBER: tracks.step_number,
    p.JOINED: board.is_joined,
    p.EMPTY_PLACE: lambda f, place: equal(f.layout.size[place], 0),
    p.EMPTY_TILE: board.tile_is_empty,
    p.EMPTY_GROUP: board.group_is_empty,
    p.EMPTY_SPOT: lambda f, spot: equal(f.layout.on_spot[spot], 0),
    p.EMPTY_ZONE: lambda f, zone: equal(f.layout.size[zone], 0),
    p.SPARE_PIECE: lambda f, piece: equal(f.layout.where[piece], f.layout.supply[piece]),
    p.SPARE_TILE: lambda f, tile: equal(f.layout.spot_of[tile], 0),
    p.SPARE_DIE: lambda f, die: equal(dice.standing(f)[die], SPARE),
    p.KEPT: lambda f, die: equal(dice.standing(f)[die], KEPT),
    p.UNKEPT: lambda f, die: differs(dice.standing(f)[die], KEPT),
    **dict.fromkeys((p.FACE, p.SYMBOL), dice.shown_by),
    p.MOST_ALIKE: dice.most_alike,
    p.LONGEST_RUN: dice.longest_run,
    p.DIFFERENT_FACES: dice.different_faces,
    p.FACE_UP: _is_face_up,
    p.FACE_DOWN: lambda f, card: f.layout.face_down[card],
    p.IN_PLAY: lambda f, card: f.layout.live[card] > 0,
    p.HAS_SEEN: lambda f, player, card: f.layout.seen[card] >> (player - 1) & 1,
    p.VICTORIOUS: lambda f, player: f.layout.winners >> (player - 1) & 1,
    p.BEARS: _bears,
}
