"""The rulebook's account of what is in the box."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from typing import Any

from ....dsl.frozen import frozen_value
from ....dsl.reachability import reached
from ...geometry.directions import depends_on_seat
from ...model import kinds as k
from ...model import nodes as m
from ...model import queries as q
from ...model.analysis.dice import have_a_cup
from ...model.nouns import Deck, Design, Grid, Mat, Zone
from ...model.primitives import DARK, DISTANCE, OWN_ROW, PAY, REPETITIONS, RETURN, RETURN_DIE
from ...model.tracking import positions
from ...model.uses import named_in
from ..document import Block, Figure, Heading, Paragraph, Table
from ..plain_text import flattened
from ..plan.idioms import literal, never_held, resource_of
from ..plan.speaker import Speaker
from ..wording import CardText, Wording
from .card_guide import GUIDE
from .patterned_decks import PatternedDeck, keys_of
from .places import listing
from .zones import Remark, noted_in_play, starting_places

MAX_COLUMNS = 3  # of fields in a card list; with more, each card's fields stand before its text
MAX_ACROSS = 15  # entries of a look-up that is printed on its side
MIN_SAME = 4  # entries of a look-up that give themselves, before they are left out
MAX_ALIKE = 20  # of each of several things that share a row; a larger number deserves a row of its own
MAX_NAMED = 6  # designs that a zone starts with, where they are a whole deck

# Keys of components that have no name of their own. With the dot, no game can have the same.
TILES, BOARD, TRACK, MAT = "part.tiles", "part.board", "part.track", "part.mat"


def counted_on_track(speaker: Speaker[Any], name: str) -> str:
    """What one of the table's own tracks counts."""
    state = speaker.nouns.states.get(name)
    return speaker.name(state.signature) if state else speaker.words.say("round.name")


@lru_cache(maxsize=4)
def is_chequered(model: m.Model) -> bool:
    return any(isinstance(node, m.Call) and node.signature is DARK for node in m.walk(q.all_rules(model)))


def in_set_up(model: m.Model) -> tuple[m.Node, ...]:
    """With all that it leads to."""
    names = reached([model.flow.setup], lambda name: named_in(model.definitions.get(name, ())))
    return m.walk(tuple(model.definitions[name] for name in names if name in model.definitions))


def grid_topics(model: m.Model) -> list[str]:
    """What the rulebook must say of the grid, since the rules rely on it."""
    nouns, nodes = model.nouns, m.walk(q.all_rules(model))
    used = {node.signature for node in nodes if isinstance(node, m.Call)}
    faces = any(isinstance(node, m.Away | m.InLine) and depends_on_seat(node.way) for node in nodes)
    typed = (node.type for node in nodes if isinstance(node, m.Named | m.Ref | m.Call | m.Selection))
    topics = {
        "grid_dark": DARK in used,
        "grid_lines": any(isinstance(node, m.InLine | m.Amid) for node in nodes),
        "grid_steps": any(isinstance(node, m.Away) and literal(node.steps) != 1 for node in nodes),
        "grid_distance": DISTANCE in used,
        "grid_compass": k.DIRECTION in map(k.member_kind, typed),
        f"grid_seats.{'two' if nouns.max_players <= 2 else 'more'}": faces or OWN_ROW in used,
        "grid_forward": faces,
    }
    return [key for key, is_needed in topics.items() if is_needed]


@frozen_value
class MatText:
    name: str
    note: str
    rows: tuple[tuple[str, ...], ...]


def mat_text(wording: Wording, mat: Mat) -> MatText:
    """Reports the words that it lacks."""
    words, finished, note = wording.words, wording.speaker.finished, wording.words.node(mat.name, "note")
    rows = tuple(tuple(finished(words.need(key, span)) for key, span in row) for row in mat.rows)
    return MatText(words.need(mat.name, mat.span), wording.free_text(note.text, note.span).strip(), rows)


@frozen_value
class Contents(Table):
    """The list of components, in which like things share a row. A page pictures them one by one."""

    parts: tuple[tuple[str, str, str], ...] = ()  # the key, name and number of each


class Components:
    def __init__(self, wording: Wording) -> None:
        self.wording, self.nouns = wording, wording.model.nouns
        self.speaker, self.say = wording.speaker, wording.words.say

    def heading(self, level: int, key: str) -> Heading:
        return Heading(level, self.say(key), key)

    def named(self, key: str, name: str, count: int) -> str:
        return name if count == 1 else self.speaker.several(key, name)

    def starting(self) -> list[tuple[Zone, Design, int]]:
        """The cards that begin anywhere but in their deck's one shared zone."""
        nouns, usual = self.nouns, {deck.kind: deck.starts for deck in self.nouns.decks}
        found = ((name, one, count) for one in nouns.designs for name, count in one.starts if name in nouns.zones)
        return [
            (nouns.zones[name], one, count)
            for name, one, count in found
            if nouns.zones[name].per or name != usual[one.deck]
        ]

    def starting_cards(self) -> Iterator[Block]:
        """What set-up begins with. A whole deck for each player is named, since the card list has its cards."""
        speaker, say, starting = self.speaker, self.say, self.starting()
        sentences = []
        for name, zone in self.nouns.zones.items():
            here = {design: count for where, design, count in starting if where is zone}
            items = [say("start.copies", name=speaker.design_name(one), count=count) for one, count in here.items()]
            for deck in (deck for deck in self.nouns.decks if deck.starts == name and len(here) > MAX_NAMED):
                if all(design.deck == deck.kind and len(design.starts) == 1 for design in here):
                    items = [say("start.set", cards=speaker.noun(deck.kind, plural=True), count=sum(here.values()))]
            if items:
                holder = speaker.noun(zone.per) if zone.per else ""
                slots = {"zone": speaker.name(zone.signature), "cards": speaker.all_of(items), "holder": holder}
                sentences.append(say("start.each" if zone.per else "start.shared", **slots))
        if self.nouns.min_players < self.nouns.max_players and any(zone.per == k.PLAYER for zone, *_ in starting):
            sentences.append(say("start.fewer", players=self.nouns.max_players))
        for name, zone in self.nouns.zones.items():
            if zone.piles and (decks := [deck.kind for deck in self.nouns.decks if deck.starts == name]):
                cards = speaker.all_of([speaker.noun(kind, plural=True) for kind in decks])
                key = "start.other_piles" if any(one.deck in decks for _, one, _ in starting) else "start.piles"
                sentences.append(say(key, cards=cards, zone=speaker.name(zone.signature)))
        sentences += starting_places(self.wording, (one.deck for _, one, _ in starting))
        if sentences:
            yield Paragraph(speaker.space.join(map(speaker.finished, sentences)))

    def copies(self, design: Design) -> str:
        zones = self.nouns.zones
        each = sum(count for name, count in design.starts if name in zones and zones[name].per == k.PLAYER)
        others = design.copies - each * self.nouns.max_players
        return self.say("copies.both" if others else "copies.each", each=each, others=others) if each else str(others)

    def inventory(self) -> Iterator[tuple[str, str, str]]:
        """Each component's key, name and number."""
        nouns, speaker, say = self.nouns, self.speaker, self.say
        one_sheet, unlimited = say("count.cards", count=1), say("count.unlimited")
        for kind in (kind for kind in nouns.ranges if kind.parent == k.TILE):
            yield TILES, say("tiles", noun=speaker.noun(kind)), say("count.cards", count=len(nouns.ranges[kind]))
        if nouns.grid or nouns.named_places:
            yield BOARD, say("board"), one_sheet
        for mat in nouns.mats:
            title = self.named(mat.name, mat_text(self.wording, mat).name, mat.count)
            yield f"{MAT}.{mat.name}", title, say("count.cards", count=mat.count)
        for kind in (*(deck.kind for deck in nouns.decks), *nouns.sheets):
            name = say("sheets", noun=speaker.noun(kind)) if kind in nouns.sheets else speaker.noun(kind, plural=True)
            each = sum(count for zone, one, count in self.starting() if one.deck == kind and zone.per == k.PLAYER)
            yield (
                kind.name,
                name,
                say("count.with_each" if each else "count.cards", count=len(nouns.ranges[kind]), each=each),
            )
        for pieces in nouns.pieces:
            each = say(
                "count.shared" if pieces.shared else "count.each", count=speaker.counted(pieces.printed, pieces.kind)
            )
            yield pieces.kind.name, speaker.noun(pieces.kind, plural=True), each
        for name, die in nouns.dice.items():
            title = self.named(name, speaker.thing(die.thing), die.count)
            key = "count.dice.hidden" if die.hidden else "count.dice.each" if die.each else "count.dice"
            if not die.sorts:
                yield name, title, say(key, count=die.each or die.count, sides=die.sides)
            for sort in die.sorts:
                faces = (str(one) if die.shows == k.NUMBER else speaker.thing(nouns.things[one]) for one in sort.faces)
                count = say(key, count=sort.count, sides=die.sides)
                count = say("count.dice.faces", dice=count, faces=say("join.list").join(faces))
                own = say("count.dice.sort", dice=title, sort=speaker.thing(sort.tag)) if sort.tag else title
                yield f"{name}.{sort.tag.id}" if sort.tag else name, own, count
        for name, state in ((name, state) for name, state in nouns.states.items() if state.tokens):
            yield (
                name,
                speaker.several(name, speaker.name(state.signature), countable=q.is_counter(state.signature)),
                say("count.tokens", count=state.tokens) if q.is_counter(state.signature) else unlimited,
            )
        for name in (name for name, state in nouns.states.items() if state.sheet):
            yield name, say("sheet.name"), say("count.sheet")
        for markers in nouns.markers:
            title = self.named(markers.name, speaker.words.need(markers.name, markers.span), markers.count)
            yield markers.name, title, say("count.markers", count=markers.count)
        if any(one.track for one in nouns.resources.values()):
            yield TRACK, say("track"), one_sheet
        for name in nouns.looks.tracks:
            yield f"{TRACK}.{name}", say("track.of", name=counted_on_track(speaker, name)), say("count.with_marker")
        set_up = in_set_up(self.wording.model)
        given = {name for node in set_up if isinstance(node, m.Goods) for name, _ in node.items}
        given |= {resource_of(node.target) for node in set_up if isinstance(node, m.Assign)}
        for name in (name for name in nouns.resources if name not in never_held(self.wording.model)):
            resource = nouns.resources[name]
            kept = "count.track" if resource.track else "count.tokens" if resource.tokens else "count.written"
            kept += ".given" if name in given and kept != "count.tokens" else ""
            yield name, speaker.resource(name), say(kept, count=sum(resource.tokens.values()))

    def chapter(self, of_goods: Iterable[Block]) -> Iterator[Block]:
        nouns, speaker = self.nouns, self.speaker
        if parts := tuple(self.inventory()):
            yield self.contents_table(parts)
        spares = [self.say("count.substitutes")] if self.supplies(parts) else []
        if remarks := [*spares, *self.holdings()]:
            yield Paragraph(speaker.space.join(map(speaker.finished, remarks)), "declared")
        printed = (name for name in nouns.states if name not in noted_in_play(nouns))
        for name in (*nouns.resources, *printed, *(pieces.kind.name for pieces in nouns.pieces)):
            yield from self.wording.note(name)
        yield from of_goods
        yield from self.board()
        for deck in nouns.decks:
            note = self.wording.note(deck.kind.name)
            if blocks := [*note, *self.pattern(deck), *self.lookups(deck), *self.standards(deck)]:
                yield Heading(2, speaker.finished(speaker.noun(deck.kind, plural=True)), deck.kind.name)
                yield from blocks

    def supplies(self, parts: tuple[tuple[str, str, str], ...]) -> dict[str, int]:
        """The tokens whose number is no limit, where there are several, so that this can be said once."""
        numbers = {name: sum(one.tokens.values()) for name, one in self.nouns.resources.items() if not one.track}
        numbers |= {name: one.tokens for name, one in self.nouns.states.items()}
        found = {key: numbers[key] for key, _, n in parts if n == self.say("count.tokens", count=numbers.get(key, ""))}
        return found if len(found) > 1 else {}

    def contents_table(self, parts: tuple[tuple[str, str, str], ...]) -> Contents:
        """A row is shared by things that are counted alike and listed together, and by all that have no number."""
        say, finished = self.say, self.speaker.finished
        uncounted = [say(f"count.{key}") for key in ("unlimited", "track", "written", "track.given", "written.given")]
        pieces = {one.kind.name for one in self.nouns.pieces}
        figures = {say(key, count=n) for key in ("count.cards", "count.markers") for n in range(1, MAX_ALIKE)}
        supplies = {key: say("count.markers", count=number) for key, number in self.supplies(parts).items()}
        figures |= set(supplies.values())
        groups: list[tuple[list[str], str]] = []
        for key, name, count in parts:
            count = supplies.get(key, count)
            near = groups if count in uncounted else groups[-1:] if count in figures or key in pieces else []
            if alike := [names for names, theirs in near if theirs == count]:
                alike[0].append(name)
            else:
                groups.append(([name], count))
        rows = []
        for names, count in groups:
            number = say("count.apiece", count=count) if names[1:] and count in figures else count
            rows.append((finished(say("join.list").join(names)), number))
        shown = tuple((key, finished(name), count) for key, name, count in parts)
        return Contents((say("book.component"), say("book.count")), tuple(rows), parts=shown)

    def remarks(self, taught: Collection[k.Kind]) -> Iterator[Remark]:
        """What is declared, but means nothing until the rules speak of it, unless the card guide has `taught` it."""
        nouns, speaker, say = self.nouns, self.speaker, self.say
        for name, state in nouns.states.items():
            if state.tokens and len(state.per) == 1 and state.signature.result not in (k.NUMBER, k.FLAG):
                yield (name,), say("book.token", token=speaker.name(state.signature), holder=speaker.noun(state.per[0]))
        named = {state.signature: speaker.name(state.signature) for state in nouns.states.values() if state.until_moved}
        if fleeting := [speaker.several(one.name, name) if q.is_counter(one) else name for one, name in named.items()]:
            yield tuple(one.name for one in named), say("book.until_moved", states=speaker.all_of(fleeting))
        backs = {one.named_back for one in nouns.pieces}
        marks = [one for name, one in nouns.states.items() if len(one.per) == 1 and name not in backs]
        for state in (one for one in marks if self.is_returned(one.per[0])):
            kind, mark = state.per[0], state.signature
            key = "book.returned" + (".die" if kind.within(k.DICE) else "") + (".flag" if mark.result == k.FLAG else "")
            yield (mark.name,), say(key, piece=speaker.noun(kind), state=speaker.name(mark))
        if self.wording.model.flow.chosen_order:
            live = (name for name, zone in nouns.zones.items() if zone.live)
            yield tuple(live), say("book.chosen_order")
        yield from self.sorts(taught)

    def is_returned(self, kind: k.Kind) -> bool:
        """Whether a rule may `return` such a piece or die, which clears all that is kept for it."""
        calls = (one.call for one in m.walk(q.all_rules(self.wording.model)) if isinstance(one, m.Do))
        things = (one.arguments[0] for one in calls if one.signature in (RETURN, RETURN_DIE))
        return any(one and k.overlaps(k.member_kind(one.type), kind) for one in things)

    def sorts(self, taught: Collection[k.Kind]) -> Iterator[Remark]:
        """Each kind of tag with all its members, unless only cards show it, or the rules name them all anyway."""
        nouns, speaker, say = self.nouns, self.speaker, self.say
        rules = m.walk(q.all_rules(self.wording.model))
        needed: set[object] = {node.kind for node in rules if isinstance(node, m.Selection)}
        needed |= {kind for state in nouns.states.values() for kind in state.per}
        named = {node.thing for node in rules if isinstance(node, m.Named)}
        held = {state.signature.result for state in nouns.states.values()}
        held |= {k.member_kind(one.result) for one in nouns.fields if not k.fits(one.parameters[0].type, k.CARD)}
        tags = (kind for kind in nouns.ranges if kind.parent == k.TAG)
        needed |= {kind for kind in tags if kind in held and not named.issuperset(nouns.of_kind(kind))}
        needed |= {zone.per for zone in nouns.zones.values()}
        for kind in nouns.ranges:
            if kind.parent == k.TAG and not self.is_tabulated(kind):
                members = [speaker.thing(one) for one in nouns.of_kind(kind)]
                slots = {"tags": say("join.list").join(members), "count": len(members)}
                slots |= {"kinds": speaker.noun(kind, plural=True), "all": speaker.all_of(members)}
                if members and (kind in needed or kind in taught):
                    yield (
                        (kind, GUIDE) if kind in taught else (kind,),
                        say("book.tags", kind=speaker.noun(kind), **slots),
                    )

    def board(self) -> Iterator[Block]:
        nouns, speaker, say = self.nouns, self.speaker, self.say
        if tiling := nouns.tiling:
            names = {"tile": speaker.noun(tiling.tile), "cell": speaker.noun(tiling.cell)}
            yield Heading(2, speaker.finished(say("tiles", noun=names["tile"])))
            key = "book.tiles.square" if tiling.square else "book.tiles"
            yield Paragraph(say(key, count=len(tiling.edges), cells=speaker.noun(tiling.cell, plural=True), **names))
            yield from self.wording.note(tiling.tile.name)
            yield Figure("tile", speaker.finished(say("tile", noun=names["tile"])))
        if nouns.grid:
            yield from self.grid(nouns.grid)
        for kind in nouns.ranges:
            if kind.parent == k.CHARACTER or kind in nouns.named_places:
                yield Heading(2, speaker.finished(speaker.noun(kind, plural=True)))
                yield from self.wording.note(kind.name)
                yield from listing(self.wording, kind)

    def is_tabulated(self, tags: k.Kind) -> bool:
        """Whether a look-up's table shows every one of them anyway."""
        sides = (
            (deck.fields[field].result, set(values))
            for deck in self.nouns.decks
            for lookup in deck.lookups
            for field, values in ((lookup.source, lookup.values), (lookup.field, lookup.values.values()))
        )
        return (tags, set(self.nouns.ranges[tags])) in sides

    def grid(self, grid: Grid) -> Iterator[Block]:
        speaker, say = self.speaker, self.say
        places = self.nouns.of_kind(grid.kind)
        names = {"place": speaker.noun(grid.kind), "places": speaker.noun(grid.kind, plural=True)}
        corners = {"first": speaker.thing(places[0]), "last": speaker.thing(places[-1])}
        columns, rows = (speaker.counted(size, grid.kind) for size in (grid.columns, grid.rows))
        sentences = [say("book.grid", columns=columns, rows=rows, **names, **corners)]
        if any(isinstance(node, m.NextTo) for node in m.walk(q.all_rules(self.wording.model))):
            sentences.append(say("book.grid_neighbours", **names))
        seats = {"first": speaker.thing(self.nouns.things[1]), "second": say("seat", number=2)}
        for key in grid_topics(self.wording.model):
            sentences.append(say(f"book.{key}", row=grid.rows, **names, **(seats if "seats" in key else corners)))
        for kind, runs in grid.runs.items():
            ways = speaker.any_one_of([say(f"along.{direction}") for direction in runs.along])
            group = speaker.indefinite(m.Variable(kind.name, kind))
            length = speaker.counted(runs.length, grid.kind)
            key = "book.run" if runs.length else "book.whole_run"
            sentences.append(speaker.finished(say(key, group=group, ways=ways, length=length, **names)))
        yield Heading(2, speaker.finished(say("board")))
        yield Paragraph(speaker.space.join(sentences))
        for kind in (grid.kind, *grid.runs):
            yield from self.wording.note(kind.name)
        yield Figure("grid", "")

    def lookups(self, deck: Deck) -> Iterator[Block]:
        speaker = self.speaker
        for lookup in deck.lookups:
            source, field = (speaker.name(deck.fields[name]) for name in (lookup.source, lookup.field))
            keys = [speaker.field_text(key, lookup.source) for key in lookup.values]
            values = [speaker.field_text(to, lookup.field) for to in lookup.values.values()]
            differing = [(key, value) for key, value in zip(keys, values, strict=True) if key != value]
            is_cut = 0 < len(differing) <= len(keys) - MIN_SAME
            yield Paragraph(self.say("book.lookup.same" if is_cut else "book.lookup", source=source, field=field))
            keys, values = map(list, zip(*differing, strict=True)) if is_cut else (keys, values)
            source, field = speaker.finished(source), speaker.finished(field)
            # Figures and symbols would make a tall table with next to nothing in it.
            fits_across = len(keys) <= MAX_ACROSS and len("".join(keys)) <= 2 * MAX_ACROSS
            if fits_across and all(len(value) == 1 or (len(value) == 2 and not value.isalpha()) for value in values):
                yield Table((source, *keys), ((field, *values),))
            else:
                yield Table((source, field), tuple(zip(keys, values, strict=True)))

    def standards(self, deck: Deck) -> Iterator[Block]:
        model = self.wording.model
        names: dict[str, list[str]] = {}
        for one in model.standards:
            if one.deck == deck.kind and one.name in model.definitions:
                name = self.speaker.finished(self.speaker.name(model.definitions[one.name].signature))
                names.setdefault(one.key, []).append(self.say("book.reference", name=name))
        if sentences := [self.say(f"book.{key}", name=self.speaker.all_of(those)) for key, those in names.items()]:
            yield Paragraph(self.speaker.space.join(sentences))

    def contents(self, deck: Deck) -> tuple[list[CardText], list[str]]:
        """Its cards, and the fields that no look-up accounts for."""
        cards = [card for card in self.wording.cards if card.design.deck == deck.kind and card.design.copies]
        return cards, [name for name in deck.fields if name not in (lookup.field for lookup in deck.lookups)]

    def pattern(self, deck: Deck) -> list[Block]:
        """A deck such as playing cards, described by its pattern. This comes before the rules, which build on it."""
        cards, fields = self.contents(deck)
        designs = [card.design for card in cards if any(card.design.fields[name] for name in fields)]
        blanks = [card for card in cards if card.design not in designs]  # jokers
        if any(card.lines for card in cards) or not designs:
            return []
        if not (keys := keys_of(designs, fields)):
            designs, blanks = [card.design for card in cards], []
        if not (keys := keys or keys_of(designs, fields)):
            return []
        others = [self.say("pack.blank", name=card.name, copies=card.design.copies) for card in blanks]
        return [*PatternedDeck(self.wording, deck, designs, keys).blocks(fields), *map(Paragraph, others)]

    def holdings(self) -> Iterator[str]:
        """What is special about the pieces, dice and resources, and what else the table keeps track of."""
        nouns, speaker, say = self.nouns, self.speaker, self.say
        if two_coloured := [speaker.noun(one.kind) for one in nouns.pieces if one.has_rival_side]:
            yield say("book.sides.owners", piece=str(speaker.all_of(two_coloured)))
        for each in dict.fromkeys(one.each for one in nouns.pieces if one.exchanged):
            kinds = [one.kind for one in nouns.pieces if one.exchanged and one.each == each]
            alike = str(speaker.all_of([speaker.noun(kind) for kind in kinds]))
            yield say("book.exchanged.start", piece=alike, count=speaker.counted(each, kinds[0]))
        if any(one.exchanged for one in nouns.pieces):
            yield say("book.exchanged")
        for pieces in (one for one in nouns.pieces if one.named_back):
            back = speaker.name(nouns.states[pieces.back].signature)
            piece, adjective = speaker.noun(pieces.kind), speaker.words.get(pieces.back, "adjective")
            yield say("book.sides.named", piece=piece, back=back)
            if adjective and adjective != back:
                yield say("book.sides.adjective", piece=piece, adjective=adjective)
            if self.is_returned(pieces.kind):
                yield say("book.sides.returned")
        if REPETITIONS.name in named_in(q.all_rules(self.wording.model)):
            marked = [speaker.name(one.signature) for one in positions.states_of(nouns)]
            yield say(
                "book.position.marked" if marked else "book.position", states=speaker.all_of(marked) if marked else ""
            )
        for state in nouns.states.values():
            if state.seen != "everyone":
                yield say(f"general.secret.{state.seen}", state=speaker.name(state.signature))
        for name in (name for name, one in nouns.resources.items() if one.hidden):
            yield say("general.secret.resource", resource=speaker.resource(name))
        for die in (die for die in nouns.dice.values() if die.cup):
            key = "general.dice.cup" if have_a_cup(self.wording.model) else "general.dice.cup.out"
            yield say(key, dice=speaker.noun(die.kind, plural=True))
        for die in (die for die in nouns.dice.values() if die.hidden):
            yield say("general.dice.hidden", dice=speaker.noun(die.kind, plural=True))
        key = "general.floor" if PAY.name in named_in(q.all_rules(self.wording.model)) else "general.floor.no_payment"
        for resource in (one for one in nouns.resources.values() if one.floor):
            yield say(key, resource=speaker.name(resource.signature), floor=resource.floor)

    def card_list(self, *, whole: bool = False) -> Iterator[Block]:
        speaker = self.speaker
        decks = [deck for deck in self.nouns.decks if whole or not self.pattern(deck)]
        if decks:
            yield self.heading(1, "book.cards")
        for deck in decks:
            cards, fields = self.contents(deck)
            yield Heading(2, speaker.finished(speaker.noun(deck.kind, plural=True)))
            groups: dict[str, list[CardText]] = {}
            for card in cards:
                value = card.design.fields.get(deck.group)
                groups.setdefault(speaker.field_text(value, deck.group) if value else "", []).append(card)
            for title, members in sorted(groups.items(), key=lambda group: bool(group[0])):
                if title:
                    yield Heading(3, speaker.finished(title))
                yield self.card_table(deck, members, [name for name in fields if name != deck.group])

    def card_table(self, deck: Deck, cards: list[CardText], fields: list[str]) -> Table:
        speaker, say, faces = self.speaker, self.say, self.wording.faces
        corners = [deck.corner] if any(faces.corner(card.design) == "0" for card in cards) else []  # it is printed
        fields = [one for one in fields if one in corners or any(faces.is_words(card.design, one) for card in cards)]
        has_text = any(card.lines for card in cards)
        repeats = any(card.design.copies > 1 for card in cards)
        folded = (has_text and len(fields) > MAX_COLUMNS) or bool(cards and faces.worked_out(cards[0].design))
        columns = [] if folded else fields
        extras = [key for key, needed in {"copies": repeats, "details": folded, "effect": has_text}.items() if needed]
        header = [say("book.name"), *(speaker.name(deck.fields[name]) for name in columns)]
        header += [say(f"book.{key}") for key in extras]
        rows = []
        for card in cards:
            design = card.design
            values = (speaker.field_text(design.fields[name], name) for name in columns)
            shown = [name for name in fields if faces.shows(design, name)]
            worked = [flattened([line], speaker.space) for line in faces.worked_out(design).values()]
            details = say("join.details").join([*(faces.caption(design, name) for name in shown), *worked])
            cells = {"copies": self.copies(design), "details": details, "effect": flattened(card.lines, speaker.space)}
            rows.append((card.name, *values, *(cells[key] for key in extras)))
        return Table(tuple(map(speaker.finished, header)), tuple(rows), tuple(card.design.id for card in cards))
