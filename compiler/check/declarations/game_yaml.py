"""Checks game.yaml and the tables, and numbers every thing."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from math import prod
from typing import Any, cast

from ....dsl.diagnostic import Consequence, Fault
from ....dsl.source import NOWHERE, Span
from ....dsl.syntax.tree import Word
from ....dsl.yaml.tree import Node
from ...geometry import directions, hexagons, squares
from ...model import kinds as k
from ...model import nodes as m
from ...model.kinds import Kind, Many, Parameter, Signature
from ...model.nouns import RIVAL_SIDE, Die, Grid, Markers, Mat, Nouns, Pieces, Resource, State, Thing, Tiling, Zone
from ...model.primitives import ON_COUNTERS
from ..names import Names, noun_for
from . import grids, starting_cards
from .dice import with_faces
from .faulty_keys import doubted_settings
from .looks import looks_of
from .places import Board, each_place
from .tables import TableChecker, named
from .tile_drawings import drawings_of

MAX_THINGS = 5000
MAX_STATE_CELLS = 100_000
USUAL_COUNTERS = 20  # printed of each sort


class Declarations:
    def __init__(self, names: Names) -> None:
        self.game, self.names, self.report = names.sources.game, names, names.report
        self.ranges: dict[Kind, range] = {}
        self.tables = TableChecker(names, self.ranges)
        self.things: dict[int, Thing] = {}
        self.size = 1  # 0 is nothing
        self.rows_taken: set[Kind] = set()  # the tags that are the rows of a score sheet

    def nouns(self) -> Nouns:
        players = self.game["players"]
        fewest = players["min"].number_or(1)
        most = players["max"].number_or(8)
        if most < fewest:
            self.report.error("out-of-range", players["max"].span, value=most, low=fewest, high=8)
        self.actors(most)
        self.tags()
        with self.numbering(k.MOMENT):
            for node in self.game["moments"]:
                self.add(node.text, k.MOMENT, node.span)
        with self.report.catching():
            if self.game["default_moment"]:
                self.names.one_of(self.game["default_moment"], "keyword", [node.text for node in self.game["moments"]])
        with self.numbering(k.ACTION):
            for written in self.names.definitions.values():
                if written.keyword == "action":
                    self.add(written.name.text, k.ACTION, written.span, claim=False)
        dice = self.dice(most)
        counters = self.counters()
        grid = self.grid()
        # Nothing is put on a group itself, so groups are numbered before the things that can hold something.
        members, listed = self.groups(grid)
        tiling = self.board(grid)
        places = self.ranges[grid.kind] if grid else range(0)
        pieces = self.pieces(most)
        decks = dict(self.kinds("decks", k.CARD))
        with self.numbering(k.CARD):
            for kind, node in decks.items():
                self.take(kind, self.tables.cards_in(node), node.key_span)
        zones = self.sound("zones", self.zone)
        self.single_dice(dice)
        resources = self.resources()
        if grid:
            self.directions()
        states = self.backs(pieces, fewest, most) | counters | self.sound("state", self.state)
        settings = self.settings()
        # Fields may name any thing, so they are read last.
        self.things |= self.tables.with_fields()
        board = self.laid_out()
        checked_decks = tuple(self.tables.deck(kind, node, zones) for kind, node in decks.items())
        starting_cards.check(zones, self.names)
        mats = tuple(_mat(name, node) for name, node in self.game["mats"].items())
        characters = (kind for kind in self.ranges if kind.parent == k.CHARACTER)
        return Nouns(
            min_players=fewest,
            max_players=most,
            settings=settings,
            ranges=self.ranges,
            things=self.things,
            designs=tuple(self.tables.designs),
            decks=checked_decks,
            zones=zones,
            resources=resources,
            pieces=pieces,
            dice=dice,
            states=states,
            fields=tuple(self.tables.fields),
            tiling=tiling and self.tables.shown_fields(tiling),
            grid=grid,
            groups={group: tuple(places[index] for index in indices) for group, indices in members.items()}
            | {group: self.places_in(node) for group, node in listed.items()},
            tracks=tuple(board.tracks),
            slots=board.slots,
            links=board.with_links(self.tables.links()) | (grids.links_of(grid, places) if grid else {}),
            size=self.size,
            markers=tuple(
                Markers(name, node["count"].number_or(1), node["colour"].text, node.key_span)
                for name, node in self.game["markers"].items()
            ),
            mats=mats,
            looks=looks_of(checked_decks, mats, self.names),
            referee=bool(self.game["referee"].flag),
            sheets=tuple(kind for kind in characters if self.game["characters"][kind.name]["sheet"].flag),
        )

    def take(self, kind: Kind | None, count: int, span: Span | None = None) -> range:
        """The next free numbers, which become the range of the kind if there is one."""
        numbers = range(self.size, self.size + count)
        self.size += count
        if self.size > MAX_THINGS:
            raise Fault("too-many-things", span or self.game.span, limit=MAX_THINGS)
        if kind:
            self.ranges[kind] = numbers
        return numbers

    @contextmanager
    def numbering(self, kind: Kind) -> Iterator[None]:
        """Gives a kind the numbers that are taken inside the block."""
        first = self.size
        yield
        self.ranges[kind] = range(first, self.size)

    def add(self, id: str, kind: Kind, span: Span = NOWHERE, *, claim: bool = True, **details: Any) -> Thing:
        thing = Thing(id, kind, self.take(None, 1, None if span is NOWHERE else span).start, span=span, **details)
        self.things[thing.number] = thing
        if not claim or self.names.claim(id, span):
            self.names.things.setdefault(id, thing)
        return thing

    def kind(self, name: str, span: Span, parent: Kind) -> Kind | None:
        if name == parent.name and parent in (k.PLACE, k.TILE):
            return self.names.kinds.setdefault(name, Kind(name, parent))
        value = self.names.definitions.get(name)
        asked_of = value is not None and [part.name.text for part in value.parameters[:1]] == ["of"]
        if not self.names.claim(name, span, shares=asked_of and name not in self.names.kinds):
            self.names.complete = False  # its members go undeclared
            return None
        return self.names.kinds.setdefault(name, Kind(name, parent))

    def kinds(self, part: str, parent: Kind) -> list[tuple[Kind, Node]]:
        found = ((self.kind(name, node.key_span, parent), node) for name, node in self.game[part].items())
        return [(kind, node) for kind, node in found if kind]

    def rows(self, kind: Kind, declaration: Node) -> None:
        with self.numbering(kind):
            for row in self.tables.rows(declaration):
                id, names = row.node["id"], named(row.node["name"], self.tables.languages)
                self.tables.remember(self.add(id.text, kind, id.span, names=names), declaration, row.node)

    def actors(self, players: int) -> None:
        with self.numbering(k.ACTOR):
            with self.numbering(k.PLAYER):
                for seat in range(players):
                    self.add(f"p{seat + 1}", k.PLAYER, claim=False)
            with self.numbering(k.CHARACTER):
                for kind, node in self.kinds("characters", k.CHARACTER):
                    self.rows(kind, node)

    def tags(self) -> None:
        if any(tag.damaged and not tag for _, node in self.game["tags"].items() for _, tag in node.items()):
            raise Consequence  # tags that are indented wrongly pass for kinds, and most rules would look wrong
        with self.numbering(k.TAG):
            for kind, node in self.kinds("tags", k.TAG):
                with self.numbering(kind):
                    for name, tag in node.items():
                        self.add(name, kind, tag.key_span, colour=tag["colour"].text)

    def counters(self) -> dict[str, State]:
        """Each is a number that is kept for every card until it moves."""
        found = {}
        with self.numbering(k.COUNTER):
            for name, node in self.game["counters"].items():
                if self.add(name, k.COUNTER, node.key_span) is self.names.things.get(name):
                    on_card = (Parameter("on", k.CARD.name, k.CARD),)
                    signature = Signature(name, "value", "state", on_card, k.NUMBER, span=node.key_span)
                    self.names.signatures[name] = [signature]
                    resource = node["resource"].text
                    tokens = node["tokens"].number_or(0 if resource else USUAL_COUNTERS)
                    found[name] = State(signature, (k.CARD,), tokens, (), True, resource=resource)
                    with self.report.catching():
                        if resource:
                            known = [one for one, _ in self.game["resources"].items()]
                            self.names.one_of(Word(node["resource"].span, resource), "resource", known)
        if not found:
            self.names.forget(ON_COUNTERS)
        return found

    def dice(self, players: int) -> dict[str, Die]:
        dice = {}
        with self.numbering(k.DIE):
            for name, node in self.game["dice"].items():
                thing = self.add(name, k.DIE, node.key_span)
                each, hidden = node["each"].number_or(0), node["seen"].text == "owner"
                if each and node["count"]:
                    self.report.error("count-and-each", node["count"].key_span)
                if hidden and not node["each"] and not node.damaged:
                    self.report.error("hidden-shared-dice", node["seen"].span)
                count = each * players or node["count"].number_or(1)
                dice[name] = Die(thing, node["sides"].number_or(6), count, each, hidden, cup=bool(node["cup"].flag))
                if each and node["cup"].flag:
                    self.report.error("sorts-have-their-own", node["cup"].key_span)
                try:
                    dice[name] = with_faces(dice[name], node, self.names)
                except Fault as fault:
                    self.report.record(fault)
                    if node["faces"] or node["sorts"]:
                        raise Consequence from None  # with no faces, most rules would look wrong
                if not each:
                    signature = Signature(name, "value", "die", (), dice[name].shows, True, span=node.key_span)
                    self.names.signatures[name] = [signature]
        return dice

    def single_dice(self, dice: dict[str, Die]) -> None:
        with self.numbering(k.DICE):
            for name, die in dice.items():
                numbers = self.take(die.kind, die.count, die.thing.span)
                for at, number in enumerate(numbers if die.sorts else ()):
                    if tag := die.sort_at(at).tag:  # a die's sort is a field, named as its set of tags is
                        self.things[number] = Thing(name, die.kind, number, fields={tag.kind.name: tag.number})
                        span = die.thing.span
                        self.tables.field(die.kind, tag.kind.name, Node(tag.kind.name, span, span))
                if self.names.things.get(name) is die.thing:
                    self.names.kinds[name] = die.kind

    def grid(self) -> Grid | None:
        node = self.game["grid"]
        if not node and not node.damaged:
            return None
        columns, rows = node["columns"].number_or(0), node["rows"].number_or(0)
        kind = self.kind(node["kind"].text, node["kind"].span, k.PLACE) if node["kind"] else None
        if not (kind and columns and rows):
            raise Consequence  # with no board, most rules would look wrong
        runs = {}
        for name, group in node["groups"].items():
            if found := self.kind(name, group.key_span, k.GROUP):
                runs[found] = grids.runs_of(group, columns, rows, self.report)
                if group.damaged or len(runs[found].along) < len({direction.text for direction in group["along"]}):
                    self.names.complete = False  # some of its members go undeclared
        return Grid(kind, columns, rows, runs)

    def directions(self) -> None:
        """Numbered last, so that they change no other thing's number. Their names yield to the game's own."""
        with self.numbering(k.DIRECTION):
            for name in directions.COMPASS:
                number = self.take(None, 1).start
                self.things[number] = Thing(name, k.DIRECTION, number)
                self.names.lend(name, self.things[number])
        self.names.lend(k.DIRECTION.name, k.DIRECTION)

    def groups(self, grid: Grid | None) -> tuple[dict[int, tuple[int, ...]], dict[int, Node]]:
        """The places of the grid's groups, as they count from its first; and the groups that are listed by ids."""
        members: dict[int, tuple[int, ...]] = {}
        listed: dict[int, Node] = {}
        with self.numbering(k.GROUP):
            if grid:
                for kind, runs in grid.runs.items():
                    span = self.game["grid"]["groups"][kind.name].key_span
                    with self.numbering(kind):
                        for marks, indices in grids.groups_of(runs, grid):
                            members[self.add("_".join([kind.name, *marks]), kind, span, marks=marks).number] = indices
            for name, node in (one for _, places in self.game["places"].items() for one in places["groups"].items()):
                if kind := self.kind(name, node.key_span, k.GROUP):
                    with self.numbering(kind):
                        for group in node:
                            if ids := tuple(place.text for place in group):
                                listed[self.add("_".join([name, *ids]), kind, group.span, marks=ids).number] = group
        return members, listed

    def places_in(self, group: Node) -> tuple[int, ...]:
        known = {one.id: one.number for one in self.things.values() if one.kind.within(k.PLACE)}
        found: dict[int, None] = {}
        for place in group:
            with self.report.catching():
                found[known[self.names.one_of(place, "name", known)]] = None
        return tuple(found)

    def squares(self, kind: Kind, size: tuple[int, int], span: Span) -> None:
        for name in squares.POSITION_FIELDS:
            with self.report.catching():
                self.tables.field(kind, name, Node("number", span, span))
        for square in squares.every_square(*size):
            position = {name: at + 1 for name, at in zip(squares.POSITION_FIELDS, square, strict=True)}
            self.add(squares.id_of(square), kind, span, fields=position)

    def board(self, grid: Grid | None) -> Tiling | None:
        tiles = self.game["tiles"]
        edges = tuple(tuple(edge.number_or(0) for edge in cell["edges"]) for cell in tiles["cells"]["shape"])
        spread, drawings = (tiles["columns"].number_or(0), tiles["rows"].number_or(0)), ()
        if all(spread) and not edges and not tiles["rings"]:
            count, drawings = drawings_of(self.tables.rows(tiles), self.report)
            edges = ((),) * count
        elif tiles and not (edges and tiles["rings"] and not any(spread)):
            if tiles.damaged:
                raise Consequence
            raise Fault("bad-tiles", tiles.key_span)
        tile = self.kind(tiles["kind"].text, tiles["kind"].span, k.TILE) if tiles["kind"] else None
        cell_kind = tiles["cells"]["kind"]
        cell = self.kind(cell_kind.text, cell_kind.span, k.PLACE) if tile and cell_kind else None
        rings = tiles["rings"].number_or(1)
        tiling = Tiling(tile, cell, edges, rings, "", "", drawings, spread) if tile and cell else None
        if tiling and not tiling.square and not tiles.damaged and not hexagons.is_cut(edges):
            self.report.error("bad-shape", tiles["cells"]["shape"].label_span)
        if tiles and not tiling:
            raise Consequence  # with no board, most rules would look wrong
        with self.numbering(k.TILE):
            if tiling:
                self.rows(tiling.tile, tiles)
        with self.numbering(k.PLACE):
            self.places(tiling, grid)
        with self.numbering(k.SPOT):
            if tiling:
                self.spots(tiling, grid)
        # "cell of piece" and "area of cell": each kind of place is also the way to ask for it.
        for kind in self.ranges:
            if kind.parent and kind.parent in (k.PLACE, k.TILE):
                general = self.names.signatures[kind.parent.name]
                self.names.signatures[kind.name] = [replace(signature, result=kind) for signature in general]
        return tiling

    def spots(self, tiling: Tiling, grid: Grid | None) -> None:
        if not tiling.square:
            for spot in hexagons.spots(tiling.rings):
                self.add(spot.id, k.SPOT, claim=False)
        elif grid:
            raise Fault("bad-tiles", self.game["tiles"].key_span)  # their squares would have the same names
        else:
            self.squares(k.SPOT, tiling.spread, self.game["tiles"].key_span)

    def places(self, tiling: Tiling | None, grid: Grid | None) -> None:
        if tiling:
            with self.numbering(tiling.cell):
                self.cells(tiling)
        if grid:
            with self.numbering(grid.kind):
                self.squares(grid.kind, (grid.columns, grid.rows), self.game["grid"].key_span)
        for kind, node in self.kinds("places", k.PLACE):
            with self.numbering(kind):
                for id, names, row in each_place([row.node for row in self.tables.rows(node)], self.tables.languages):
                    self.tables.remember(self.add(id, kind, row["id"].span, names=names), node, row)

    def laid_out(self) -> Board:
        board = Board(self.names, self.tables.fields)
        for name, node in self.game["places"].items():
            if (kind := Kind(name, k.PLACE)) in self.ranges:
                with self.report.catching():
                    board.add(kind, node, [self.things[number] for number in self.ranges[kind]])
        return board

    def cells(self, tiling: Tiling) -> None:
        for row in self.tables.rows(self.game["tiles"]):
            cells = list(row.node["cells"])
            whole = len(cells) == len(tiling.edges)
            for index in range(len(tiling.edges)):
                cell = self.add(f"{row.node['id'].text}_{index + 1}", tiling.cell, row.node["id"].span, claim=False)
                self.tables.remember(cell, self.game["tiles"]["cells"], cells[index] if whole else Node())

    def pieces(self, players: int) -> tuple[Pieces, ...]:
        declared = self.kinds("pieces", k.PIECE)
        with self.numbering(k.PIECE):
            for kind, node in declared:
                if node["each"] and node["count"]:
                    self.report.error("count-and-each", node["count"].key_span)
                elif not (node["each"] or node["count"] or node.damaged):
                    self.report.error("missing-key", node.key_span, name="each")
                numbers = self.take(kind, node["count"].number_or(node["each"].number_or(1) * players), node.key_span)
                self.things |= {number: Thing(kind.name, kind, number) for number in numbers}
        return tuple(
            Pieces(
                kind,
                node["count"].number_or(node["each"].number_or(1)),
                node["shape"].text or "circle",
                self.take(None, 1 if node["count"] else players),
                node["back"].text,
                bool(node["count"]),
                bool(node["changes_owner"].flag) and node["back"].text != RIVAL_SIDE,
            )
            for kind, node in declared
        )

    def backs(self, pieces: tuple[Pieces, ...], fewest: int, most: int) -> dict[str, State]:
        """Whether a piece shows a back that has a name is a flag of that name."""
        states = {}
        for one in pieces:
            node = self.game["pieces"][one.kind.name]["back"]
            if one.exchanged and one.shared:
                span = self.game["pieces"][one.kind.name]["changes_owner"].key_span
                self.report.error("no-owner", span, word="changes_owner", kind=noun_for(one.kind))
            if one.has_rival_side and one.shared:
                self.report.error("no-owner", node.span, word=RIVAL_SIDE, kind=noun_for(one.kind))
            elif one.back == RIVAL_SIDE and (fewest, most) != (2, 2):
                self.report.error("needs-two-players", node.span)
            elif one.back and one.back != RIVAL_SIDE:
                signature = self.stored(one.back, replace(node, key_span=node.span), "state", (one.kind,), k.FLAG)
                states[one.back] = State(signature, (one.kind,), 0, (), False)
        return states

    def holder(self, node: Node) -> Kind:
        kind = self.names.type_named(node.text, node.span)
        if kind not in self.ranges:
            raise Fault("bad-holder", node.span, name=node.text)
        return kind

    def stored(self, name: str, node: Node, origin: k.Origin, per: tuple[Kind, ...], result: k.Type) -> Signature:
        """The signature by which something stored for each of `per` is read."""
        personal = bool(per) and per[0].within(k.ACTOR)
        keys = per[personal:]
        prepositions = ("from", "to") if len(keys) == 2 else ("at" if personal else "of",)
        slots = ("first", "second") if len(keys) == 2 else [key.name for key in keys]
        parameters = tuple(map(Parameter, prepositions, slots, keys))
        role = "condition" if result == k.FLAG else "value"
        if role == "condition" and len(keys) == 1 and not personal:
            parameters = (Parameter("", keys[0].name, keys[0]),)
        signature = Signature(name, role, origin, parameters, result, personal, span=node.key_span)
        if self.names.claim(name, node.key_span):
            self.names.signatures[name] = [signature]
        return signature

    def sound(self, part: str, check: Callable[[str, Node], m.T]) -> dict[str, m.T]:
        """Those declarations in a part of game.yaml that have no fault. The names of the others are broken."""
        found = {}
        for name, node in self.game[part].items():
            with self.report.catching():
                if node.damaged:
                    raise Consequence  # what is left of it would make its uses look wrong
                found[name] = check(name, node)
            if name not in found:
                self.names.broken.add(name)
        return found

    def zone(self, name: str, node: Node) -> Zone:
        if kinds := [one.text for one in node["per"] if not node["per"].text]:
            raise Fault("zone-per-one", node["per"].span, name=name, first=kinds[0], last=kinds[-1])
        per = self.holder(node["per"]) if node["per"] else None
        holds = self.names.type_named(node["holds"].text or "card", node["holds"].span)
        if not holds.within(k.CARD):
            raise Fault("not-a-deck", node["holds"].span, name=holds.name)
        owned = per is not None and per.within(k.ACTOR)
        needs_owner = {"seen": node["seen"].text == "owner", "live": node["live"].flag, "role": node["role"] and per}
        for key, is_needed in needs_owner.items():
            if is_needed and not owned:
                raise Fault("zone-needs-owner", node[key].span)
        signature = self.stored(name, node, "zone", (per,) if per else (), Many(holds, zone=True))
        numbers = self.take(None, len(self.ranges[per]) if per else 1, node.key_span)
        seen = cast(Any, node["seen"].text or "everyone")
        live, single = bool(node["live"].flag), bool(node["single"].flag)
        return Zone(signature, per, holds, seen, live, single, node["role"].text, numbers, bool(node["piles"].flag))

    def resources(self) -> dict[str, Resource]:
        resources = {}
        for name, node in self.game["resources"].items():
            self.names.broken.add(name)
            with self.report.catching():
                per = self.holder(node["per"]) if node["per"] else k.PLAYER
                if not per.within(k.ACTOR):
                    raise Fault("bad-holder", node["per"].span, name=per.name)
                tokens = {self.tables.denomination(count): count.number_or(0) for _, count in node["tokens"].items()}
                signature = self.stored(name, node, "resource", (per,), k.NUMBER)
                floor, track = node["floor"].number_or(0), node["track"].number_or(0)
                if (hidden := node["seen"].text == "owner") and track:
                    raise Fault("hidden-track", node["seen"].span, name=name)
                resources[name] = Resource(signature, per, floor, track, tokens, node["colour"].text, hidden)
                self.names.broken.discard(name)
        return resources

    def state(self, name: str, node: Node) -> State:
        written = node if node.text else node["type"]
        type = self.names.type_named(written.text, written.span)
        per = tuple(self.holder(key) for key in node["per"])
        if prod(len(self.ranges[key]) for key in per) > MAX_STATE_CELLS:
            raise Fault("too-many-things", node.key_span, limit=MAX_STATE_CELLS)
        for value in node["except"]:
            self.tables.value(value, type)
        unprinted = tuple(value.text for value in node["except"])
        until_moved = bool(node["until_moved"].flag)
        if until_moved and not (len(per) == 1 and per[0].within(k.CARD)):
            raise Fault("not-on-a-card", node["until_moved"].key_span, name=name)
        if sheet := bool(node["sheet"].flag):
            if (
                type != k.NUMBER
                or len(per) != 2
                or per[0] != k.PLAYER
                or per[1].parent != k.TAG
                or per[1] in self.rows_taken
            ):
                raise Fault("bad-score-sheet", node["sheet"].key_span, name=name)
            self.rows_taken.add(per[1])
        signature = self.stored(name, node, "state", per, type)
        seen: Any = node["seen"].text or "everyone"
        is_held = len(per) == 1 and per[0].within(k.ACTOR)
        if not is_held and (seen == "owner" or (seen == "nobody" and per)):
            raise Fault("bad-secret-state", node["seen"].span, name=name)
        return State(signature, per, node["tokens"].number_or(0), unprinted, until_moved, sheet, seen)

    def settings(self) -> dict[str, int | bool]:
        settings: dict[str, int | bool] = {}
        declared = self.game["settings"]
        claimed = {name: node for name, node in declared.items() if self.names.claim(name, node.key_span)}
        doubted = doubted_settings(list(claimed), self.report)
        for name, node in claimed.items():
            if node.damaged or name in doubted:
                self.names.broken.add(name)
            else:
                settings[name] = value = node.number_or(0) if node.flag is None else node.flag
                self.names.settings[name] = m.Setting(k.NUMBER if node.flag is None else k.FLAG, name, int(value))
        return settings


def _mat(name: str, node: Node) -> Mat:
    rows = (tuple((space.text, space.span) for space in row if space.text) for row in node["spaces"])
    return Mat(name, node["count"].number_or(1), node["colour"].text, tuple(filter(None, rows)), node.key_span)
