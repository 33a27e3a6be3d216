"""What each cell of the array is, and what it holds when a match starts."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from math import prod

from ..geometry import hexagons, square_tiles
from ..model import kinds as k
from ..model.kinds import Signature, Type
from ..model.nouns import FieldValue, Nouns, Tiling, Zone
from .program import Array, Load

STACK_CELLS = 8192  # beyond what the largest list needs
FRAME_CELLS = 2048
TRAIL_CELLS = 4096  # beyond what moving every card and piece needs
FORCED_DICE = 64
FORCED_SYMBOL = 1000  # added to a tag that an example has a die show, so that it is taken for no number
PROMPT_VALUES = 8
MAX_STEPS = 20_000_000  # between two decisions; a step is about one thing looked at
MAX_TURNS = 10_000  # or rounds, after which a match is unfinished
MAX_DECISIONS = 100_000  # after which a match is unfinished too
_GAP = 32  # constant cells that are quicker to copy than to skip

HIDDEN, OWNERS, PUBLIC = 0, 1, 2
LOOSE, KEPT, ASIDE, SPARE = 0, 1, 2, 3  # how a die stands: the first two are on the table
EVERYONE = 0xFF  # one bit for each seat
# The cells of a kept secret. `LEARNING` has the seats that lack only some of its cards, whose list comes last.
TOLD, LEARNING, RECIPE, GUESSED, SHUFFLED, CARDS = range(6)


def _most_neighbours(tiling: Tiling | None) -> Iterable[int]:
    """The most neighbours that each cell of each square tile can have."""
    for drawing in tiling.drawings if tiling else ():
        rim = square_tiles.rim(drawing)
        yield from (len(square_tiles.sisters(drawing, cell)) + rim.count(cell) for cell in set(rim))


class Layout:
    """Zones, places and supplies are all containers. Each is linked in a ring with the cards or pieces in it."""

    def __init__(self, nouns: Nouns, *, told: bool, fed: bool) -> None:
        self.nouns = nouns
        self.memory: list[int] = [0]
        self.arrays: dict[str, Array] = {}
        ranges, everything = nouns.ranges, range(nouns.size)
        cell = self.cell
        self.stack = self.scratch("stack", range(STACK_CELLS + 16 * len(ranges[k.CARD])))
        self.players, self.active = cell("players", k.NUMBER), cell("active", k.PLAYER, start=1)
        self.round, self.turn = cell("round", k.NUMBER), cell("turn", k.NUMBER)
        self.first, self.in_turn = cell("first player", k.PLAYER, start=1), cell("in turn")
        self.last_turn = cell("last turn", start=MAX_TURNS)
        self.last_decision = cell("last decision", start=MAX_DECISIONS)
        self.ending, self.over, self.winners = cell("ending"), cell("over"), cell("winners")
        self.drawn = cell("drawn")
        self.suspended, self.frames_top = cell("suspended"), cell("frames top")
        self.asked, self.asked_player, self.options = cell("asked"), cell("asked player"), cell("options")
        self.asked_by = cell("asked by", k.ACTOR)
        self.answer, self.decisions = cell("answer"), cell("decisions")
        self.earlier_decisions = cell("earlier decisions")  # made before this turn or round began
        self.steps, self.error, self.at = cell("steps"), cell("error"), cell("at")
        self.cause, self.doing, self.depth = cell("cause"), cell("doing"), cell("depth")
        self.quiet, self.explaining = cell("quiet"), cell("explaining")
        self.prober, self.settled, self.trail_top = cell("prober"), cell("settled"), cell("trail top")
        self.failed_at, self.unsealed = cell("failed at"), cell("unsealed")
        self.failed_test = self.scratch("failed test", 3 if told else 0)  # the site of a test, and then its values
        self.pools = cell("pools", start=1)
        # For bots: the seats that choose at random without pausing, one bit each, and every how many turns to sample.
        self.automatic, self.sampling = cell("automatic"), cell("sampling")
        self.paused_frame, self.bot_seed = cell("paused frame"), cell("bot seed")
        self.thoughts = self.array("thoughts", ranges[k.PLAYER])
        self.example_at = cell("example at")
        self.forced_next, self.forced = cell("forced next"), self.array("forced", range(FORCED_DICE + 1 if told else 1))
        self.prompt = self.array("prompt", range(PROMPT_VALUES if told else 0))
        # While the runtime has this set, the program also pauses at chance, and a told one at choices with one option.
        self.attended = self.array("attended", range(1 if fed else 0)).cell

        actors, cards = ranges[k.ACTOR], ranges[k.CARD]
        containers = range(ranges[k.PLACE].start, nouns.size)
        self.controller = self.array("controller", actors, k.PLAYER, lambda n: n if n in ranges[k.PLAYER] else 1)
        self.in_play = self.array("in play", range(actors.stop))  # how many live cards each has
        # A container's next is its bottom card and its previous is its top one; an empty one is its own neighbour.
        self.next, self.previous = (self.array(name, containers, fill=lambda n: n) for name in ("next", "previous"))
        # Nothing is both a container and in one, so these two share their cells.
        self.where = self.array("where", containers)
        self.size = self.arrays["size"] = replace(self.where, name="size")
        faces = iter([design.face for design in nouns.designs for _ in range(design.copies)])
        self.face = self.array("face", cards, None, lambda _: next(faces))
        self.seen, self.pool = self.array("seen", cards), self.array("pool", cards, fill=lambda _: 1)
        self.face_down, self.live = self.array("face down", cards, k.FLAG), self.array("live", cards, k.ACTOR)
        self.census = {one.kind: self.array(f"census {one.kind.name}", ranges[k.PLACE]) for one in nouns.pieces}
        for name in (*nouns.resources, *nouns.dice):
            self.array(f"stored {name}", actors, k.NUMBER)
        for name, state in nouns.states.items():
            self.array(f"stored {name}", range(prod(len(ranges[key]) for key in state.per)), state.signature.result)
            if state.sheet:
                self.array(f"written {name}", range(self.stored(name).count), k.FLAG)

        self.zone_of = {number: zone for zone in nouns.zones.values() for number in zone.numbers}
        self.zones = range(min(self.zone_of, default=0), max(self.zone_of, default=-1) + 1)
        owners = self._owners()
        by_side = partial(self.array, holds=None) if any(one.changes_owner for one in nouns.pieces) else self.table
        self.owner = by_side("owner", everything, fill=lambda number: owners.get(number, 0))
        self.visibility = self.table("visibility", containers, lambda n: self._visibility(self.zone_of.get(n)))
        # `onlookers` see what enters a zone; `tellers` can tell its cards apart. Both follow a character's controller.
        varying = partial(self.array, holds=None) if ranges[k.CHARACTER] else self.table
        self.onlookers = varying("onlookers", containers, fill=lambda n: self._viewers(n, hidden=0))
        self.tellers = varying("tellers", containers, fill=lambda n: self._viewers(n, hidden=EVERYONE))
        self.is_live = self.table("is live", containers, lambda n: n in self.zone_of and self.zone_of[n].live)
        supplies = {piece: supply for piece, _, supply in self._pieces()}
        self.supply = by_side("supply", ranges[k.PIECE], fill=supplies.__getitem__)
        self._board()
        self._fill_containers(supplies)

    def array(
        self, name: str, indices: range, holds: Type | None = None, fill: Callable[[int], int] | None = None
    ) -> Array:
        """The array of that name, made when it is first asked for."""
        if name not in self.arrays:
            self.arrays[name] = Array(name, len(self.memory), indices.start, len(indices), holds)
            self.memory += [int(fill(index)) for index in indices] if fill else [0] * len(indices)
        return self.arrays[name]

    def table(self, name: str, indices: range, fill: Callable[[int], int]) -> Array:
        if name not in self.arrays:
            values = [int(fill(index)) for index in indices]  # which may itself lay out lists
            self.arrays[name] = Array(name, len(self.memory), indices.start, len(indices), None, constant=True)
            self.memory += values
        return self.arrays[name]

    def scratch(self, name: str, indices: range | int) -> Array:
        """An array that is no part of the match, with these indices or with so many cells."""
        if name not in self.arrays:
            indices = range(indices) if isinstance(indices, int) else indices
            self.arrays[name] = replace(self.array(name, indices), scratch=True)
        return self.arrays[name]

    def changing_runs(self) -> list[range]:
        """Runs of cells that hold all of a match's state, and no scratch work."""
        runs: list[range] = []
        joins = False
        for array in sorted(self.arrays.values(), key=lambda array: array.base):
            if array.scratch:
                joins = joins and not array.count
            elif array.count and not array.constant:
                start = runs.pop().start if joins and array.base - runs[-1].stop <= _GAP else array.base
                runs.append(range(start, array.base + array.count))
                joins = True
        return runs

    def cell(self, name: str, holds: Type | None = None, start: int = 0) -> Load:
        return self.array(name, range(1), holds, lambda _: start).cell

    def constant_list(self, items: Sequence[int]) -> int:
        cells = (len(items), *items)
        return self.table(f"list {list(items)}", range(len(cells)), cells.__getitem__).base

    def stored(self, name: str) -> Array:
        return self.arrays[f"stored {name}"]

    def field(self, signature: Signature) -> Array:
        """A field's values, by face for cards and by number for other things. Of goods, only whether there are any."""
        absent: FieldValue = () if isinstance(signature.result, k.Many) else 0
        rows = self.nouns.rows_with(signature)

        def fill(index: int) -> int:
            value = rows[index].get(signature.name, absent)
            return self.constant_list(value) if isinstance(value, tuple) else value if isinstance(value, int) else 1

        indices = range(min(rows, default=0), max(rows, default=-1) + 1)
        return self.table(f"field {signature.name} of {signature.parameters[0].name}", indices, fill)

    def _pieces(self) -> Iterable[tuple[int, int, int]]:
        """Each piece with its owner and its supply."""
        for pieces in self.nouns.pieces:
            for index, piece in enumerate(self.nouns.ranges[pieces.kind]):
                yield piece, 0 if pieces.shared else index // pieces.each + 1, pieces.supplies[index // pieces.each]

    def _owners(self) -> dict[int, int]:
        owners = {piece: owner for piece, owner, _ in self._pieces()}
        for kind in self.nouns.named_places:
            held = ((one.number, one.fields.get(self.nouns.owner_field(kind))) for one in self.nouns.of_kind(kind))
            owners |= {place: owner for place, owner in held if isinstance(owner, int)}
        for die in (one for one in self.nouns.dice.values() if one.each):
            owners |= {number: at // die.each + 1 for at, number in enumerate(self.nouns.ranges[die.kind])}
        for zone in self.nouns.zones.values():
            if zone.per and zone.per.within(k.ACTOR):
                owners |= dict(zip(zone.numbers, self.nouns.ranges[zone.per], strict=True))
        return owners

    @staticmethod
    def _visibility(zone: Zone | None) -> int:
        return {"nobody": HIDDEN, "owner": OWNERS, "everyone": PUBLIC}[zone.seen] if zone else PUBLIC

    def _viewers(self, container: int, hidden: int) -> int:
        visibility = self._visibility(self.zone_of.get(container))
        if visibility != OWNERS:
            return EVERYONE if visibility == PUBLIC else hidden
        return 1 << self.memory[self.controller.address(self.memory[self.owner.address(container)])] - 1

    def _board(self) -> None:
        nouns, ranges, tiling = self.nouns, self.nouns.ranges, self.nouns.tiling
        near = {place: list(others) for place, others in nouns.links.items()}
        tiles: dict[int, int] = {}
        if tiling:
            for index, cell in enumerate(ranges[tiling.cell]):
                tile, position = divmod(index, len(tiling.edges))
                tiles[cell] = ranges[k.TILE][tile]
                if tiling.square:
                    own = square_tiles.sisters(tiling.drawings[tile], position)
                else:
                    own = hexagons.sisters(tiling.edges)[position]
                near[cell] = [cell - position + sister for sister in own]
        self.tile_of = self.table("tile of", ranges[k.PLACE], lambda place: tiles.get(place, 0))
        self.spot_of, self.turns = self.array("spot of", ranges[k.TILE], k.SPOT), self.array("turns", ranges[k.TILE])
        self.on_spot = self.array("on spot", ranges[k.SPOT], k.TILE)
        # Each tile and place has a list of its neighbours, which grows as tiles are laid.
        self.degree = max([8 if tiling else 0, *map(len, near.values()), *_most_neighbours(tiling)])
        holders = range(ranges[k.TILE].start, ranges[k.PLACE].stop)
        cells = range(holders.start * (self.degree + 1), holders.stop * (self.degree + 1))
        self.near = self.array("near", cells) if tiling else self.table("near", cells, lambda _: 0)
        for place, others in near.items():
            start = self.near.address(place * (self.degree + 1))
            self.memory[start : start + len(others) + 1] = [len(others), *others]

    def _fill_containers(self, supplies: dict[int, int]) -> None:
        nouns = self.nouns
        homes = (
            number
            for design in nouns.designs
            for name, count in design.starts
            for number in nouns.zones[name].numbers
            for _ in range(count)
        )
        starts = dict(zip(nouns.ranges[k.CARD], homes, strict=True))
        # All know what each zone starts with. Pool 1 serves every deck's own start, as decks are never confused.
        usual = {card: nouns.zones[deck.starts] for deck in nouns.decks for card in nouns.ranges[deck.kind]}
        pools: dict[int, int] = {}
        for card, zone in starts.items():
            self.memory[self.seen.address(card)] = self.memory[self.onlookers.address(zone)]
            if usual[card].per or zone not in usual[card].numbers:
                self.memory[self.pool.address(card)] = pools.setdefault(zone, len(pools) + 2)
        self.memory[self.arrays["pools"].base] += len(pools)
        for name, zone in nouns.zones.items():
            if zone.piles:  # whether each design has a pile there
                there = {design.face for design in nouns.designs if name in dict(design.starts)}
                self.array(f"piles {name}", range(1, len(nouns.designs) + 1), k.FLAG, there.__contains__)
        for thing, container in (supplies | starts).items():
            last = self.memory[self.previous.address(container)]
            for before, after in ((last, thing), (thing, container)):
                self.memory[self.next.address(before)] = after
                self.memory[self.previous.address(after)] = before
            self.memory[self.where.address(thing)] = container
            self.memory[self.size.address(container)] += 1
