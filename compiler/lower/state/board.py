"""Laying tiles, what touches what, and which places make up a group."""

from __future__ import annotations

from ...geometry import hexagons, square_tiles, squares
from ...ir.builder import among, equal
from ...ir.program import Array, Load, Value
from ...model import kinds as k
from ...model.nouns import Tiling
from .containers import contains, contents
from .frame import Frame, routine


def neighbours(f: Frame, place: Value) -> Value:
    """The address of the list of the places, or tiles, next to one."""
    return f.layout.near[place * (f.layout.degree + 1)].address


def place_of(f: Frame, piece: Value) -> Value:
    """The place that a piece is on, or nothing while it is spare."""
    where = f.local(f.layout.where[piece])
    return f.local(where * among(where, f.nouns.ranges[k.PLACE]))


def cells_of(f: Frame, tile: Value) -> tuple[Value, int]:
    """A tile's first cell, and how many it has."""
    tiling = f.nouns.tiling
    assert tiling
    size = len(tiling.edges)
    return (tile - f.nouns.ranges[k.TILE].start) * size + f.nouns.ranges[tiling.cell].start, size


def places_of(f: Frame, group: Value) -> Value:
    """The address of the list of a group's places."""
    lay, groups = f.layout, f.nouns.groups
    return lay.table("places of", f.nouns.ranges[k.GROUP], lambda number: lay.constant_list(groups[number]))[group]


def groups_through(f: Frame, place: Value, kind: k.Kind) -> Value:
    """The address of the list of the groups of one kind that a place is in."""
    lay, nouns = f.layout, f.nouns

    def listed(number: int) -> int:
        return lay.constant_list([group for group in nouns.ranges[kind] if number in nouns.groups[group]])

    return lay.table(f"{kind.name} through", nouns.ranges[k.PLACE], listed)[place]


def group_is_all(f: Frame, groups: k.Kind, kind: k.Kind) -> bool:
    """Whether every place in such groups is of one kind."""
    nouns = f.nouns
    return all(place in nouns.ranges[kind] for group in nouns.ranges[groups] for place in nouns.groups[group])


@routine(pure=True)
def group_is_empty(f: Frame, group: Value) -> None:
    with f.items(f.held(places_of(f, group))) as place:
        f.give_if(f.layout.size[place], 0)
    f.give(1)


@routine(pure=True)
def is_joined(f: Frame, piece: Value, place: Value) -> None:
    """Whether the piece can be reached from the place, through places where its owner has a piece."""
    goal, owner = place_of(f, piece), f.local(f.layout.owner[piece])
    reached, at = f.new_list(len(f.nouns.ranges[k.PLACE])), f.local(0)
    f.append(reached, place)
    with f.block(repeats=True):
        f.set(at, at + 1)
        f.give_if(at > Load(reached), 0)
        here = f.local(Load(reached + at))
        f.give_if(equal(here, goal), 1)
        f.tick(f.layout.degree)
        with f.items(f.local(neighbours(f, here))) as beside, f.block() as done:
            f.leave_if(contains(f, reached, beside), done)
            with contents(f, beside) as other, f.when(equal(f.layout.owner[other], owner)):
                f.append(reached, beside)
                f.leave(done)


@routine()
def _link(f: Frame, first: Value, second: Value) -> None:
    for one, other in ((first, second), (second, first)):
        address = f.local(neighbours(f, one))
        f.write(Load(address), Load(address) + 1)
        f.write(Load(address + Load(address)), other)


@routine()
def lay_tile(f: Frame, tile: Value, spot: Value, turns: Value) -> None:
    """Gives whether it was laid: a tile is laid once, on an empty spot. `turns` is less than its number of sides."""
    lay, tiling, spots = f.layout, f.nouns.tiling, f.nouns.ranges[k.SPOT]
    assert tiling
    if tiling.square:
        sides, steps, positions = 4, square_tiles.STEPS, squares.every_square(*tiling.spread)
    else:
        sides, steps, positions = 6, hexagons.DIRECTIONS, [(one.q, one.r) for one in hexagons.spots(tiling.rings)]
    at, first = dict(zip(positions, spots, strict=True)), spots.start * sides
    across = [at.get((x + dx, y + dy), 0) for x, y in at for dx, dy in steps]
    beside = lay.table("spot across", range(first, spots.stop * sides), lambda index: across[index - first])
    rim = _rim(f, tiling)
    f.give_if(lay.spot_of[tile] | lay.on_spot[spot], 0)
    f.write(lay.spot_of[tile], spot)
    f.write(lay.on_spot[spot], tile)
    f.write(lay.turns[tile], turns)
    with f.counting(0, sides) as edge, f.when(beside[spot * sides + edge]):
        other = f.local(lay.on_spot[beside[spot * sides + edge]])
        with f.when(other):
            _link(f, tile, other)
            # The edges that meet, as they are numbered on each tile before it is turned.
            ours, theirs = (edge + sides - turns) % sides, (edge + sides * 3 // 2 - lay.turns[other]) % sides
            if tiling.square:
                side = len(tiling.drawings[0]) if tiling.drawings else 0
                # Both rims run clockwise, so along a shared side they run against each other.
                ours = f.local(tile * (4 * side) + ours * side)
                theirs = f.local(other * (4 * side) + theirs * side + (side - 1))
                with f.counting(0, side) as along:
                    mine = f.local(cells_of(f, tile)[0] + rim[ours + along])
                    facing = f.local(cells_of(f, other)[0] + rim[theirs - along])
                    with f.when(equal(contains(f, neighbours(f, mine), facing), 0)):
                        _link(f, mine, facing)
            else:
                _link(f, cells_of(f, tile)[0] + rim[ours], cells_of(f, other)[0] + rim[theirs])
    f.give(1)


def _rim(f: Frame, tiling: Tiling) -> Array:
    """The cells clockwise around a tile. Hexagons share one rim, and square tiles have one each."""
    if not tiling.square:
        return f.layout.table("rim", range(6), hexagons.cell_at_edge(tiling.edges).__getitem__)
    rims = [cell for drawing in tiling.drawings for cell in square_tiles.rim(drawing)]
    first = f.nouns.ranges[k.TILE].start * 4 * len(tiling.drawings[0]) if rims else 0
    return f.layout.table("rim", range(first, first + len(rims)), lambda index: rims[index - first])


def is_on_table(f: Frame, thing: Value, kind: k.Kind) -> Value:
    """Spare pieces, tiles not laid and absent players are left out wherever things are counted or chosen."""
    lay = f.layout
    if kind.within(k.PIECE):
        return lay.where[thing] < f.nouns.ranges[k.PLACE].stop
    if kind.within(k.TILE):
        return lay.spot_of[thing] > 0
    if f.nouns.tiling and kind == f.nouns.tiling.cell:
        return lay.spot_of[lay.tile_of[thing]] > 0
    return thing <= lay.players if kind == k.PLAYER else 1


@routine(pure=True)
def tile_is_empty(f: Frame, tile: Value) -> None:
    first, size = cells_of(f, tile)
    f.give(equal(sum((f.layout.size[first + index] for index in range(size)), 0), 0))
