"""The table as one seat sees it, for the terminal."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from rich import box
from rich.cells import cell_len, set_cell_size
from rich.console import RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from ...compiler.geometry import hexagons, square_tiles, squares
from ...compiler.model import kinds as k
from ...compiler.model.nouns import Zone
from ...compiler.prose.plan.idioms import never_held
from ...runtime.match.view import SECRET, CardView, View
from ..narration import table_state
from ..narration.names import Namer
from ..narration.table_state import neighbours_of, on_card, on_place, owned_by, states_of, value_name
from . import place_diagram
from .grid_diagram import diagram

MAX_ACROSS = 9  # columns of what the players hold; with more, the players go across instead
MAX_LISTED = 8  # cards of a shared zone that are named in the order in which they lie


def _grid(header: list[str], rows: list[list[str]]) -> Table:
    grid = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for title in header:
        grid.add_column(Text(title), overflow="fold")
    for row in rows:
        grid.add_row(*map(Text, row))
    return grid


def columns(rows: Iterable[str]) -> Table:
    """Aligns tab-separated lines, so that a card's long text wraps beside its name."""
    split = [row.split("\t") for row in rows]
    grid = Table.grid(padding=(0, 1))
    for at in reversed(range(max(map(len, split)))):
        grid.add_column(overflow="fold", no_wrap=bool(at))
    for row in split:
        grid.add_row(*map(Text, row))
    return grid


def _square_map(namer: Namer, view: View) -> Text:
    """Draws each square tile under its label, with a cell's number in each of its squares."""
    nouns = namer.nouns
    assert nouns.tiling
    at, side = {spot: (id, turns) for id, (spot, turns) in view.tiles.items()}, len(nouns.tiling.drawings[0])
    drawings = {tile.id: drawing for tile, drawing in zip(nouns.of_kind(k.TILE), nouns.tiling.drawings, strict=True)}

    def lines(square: tuple[int, int]) -> list[str]:
        id, turns = at.get(squares.id_of(square), ("", 0))
        drawing = square_tiles.turned(drawings.get(id, ((),) * side), turns)
        title = f"⟨{value_name(namer, id)}⟩" if id else ""
        rows = (" ".join(str(cell + 1) for cell in row) for row in drawing)
        return [set_cell_size(text, 2 * side + 2) for text in (title, *rows)]

    columns, rows = nouns.tiling.spread
    bands = (zip(*(lines((column, row)) for column in range(columns)), strict=True) for row in reversed(range(rows)))
    return Text("\n".join(filter(None, ("".join(parts).rstrip() for band in bands for parts in band))))


def _hexagon_map(namer: Namer, view: View) -> Text:
    """Each tile's label where it lies. Rows are offset by half a tile, as hexagons are."""
    assert namer.nouns.tiling
    spots = {spot.id: spot for spot in hexagons.spots(namer.nouns.tiling.rings)}
    labels = ((spots[at], f"⟨{value_name(namer, id)}⟩") for id, (at, _) in view.tiles.items())
    placed = sorted((spot.r, 2 * spot.q + spot.r, text) for spot, text in labels)
    half, left = max(cell_len(text) for *_, text in placed) // 2 + 1, min(column for _, column, _ in placed)
    rows: dict[int, str] = {}
    for row, column, text in placed:
        line = rows.get(row, "")
        rows[row] = line + " " * ((column - left) * half + 2 - cell_len(line)) + text
    return Text("\n".join(rows.values()))


def _board(namer: Namer, view: View) -> Iterator[RenderableType]:
    nouns, speaker = namer.nouns, namer.speaker
    if nouns.tiling and view.tiles:
        yield _square_map(namer, view) if nouns.tiling.square else _hexagon_map(namer, view)
        rows = []
        for tile in (tile for tile in nouns.of_kind(k.TILE) if tile.id in view.tiles):
            cells = namer.nouns.cells_of(tile)
            texts = [" ".join(on_place(namer, cell, view)) for cell in cells]
            rows.append(["\n".join([namer.name(tile), *states_of(namer, tile.id, view)]), *texts])
        marks = nouns.tiling.marks_field
        first = enumerate(namer.nouns.cells_of(nouns.of_kind(k.TILE)[0]), 1)
        titles = [
            f"{speaker.noun(cell.kind)} {speaker.field_text(cell.fields.get(marks, at), marks)}" for at, cell in first
        ]
        yield _grid([speaker.finished(title) for title in (speaker.noun(nouns.tiling.tile), *titles)], rows)
    if nouns.grid:
        noted = {one.id: facts for one in nouns.of_kind(nouns.grid.kind) if (facts := states_of(namer, one.id, view))}
        yield diagram(namer, nouns.grid, view, noted)
        for id, facts in noted.items():
            yield Text(namer.field(f"* {id}", namer.comma.join(facts)))
    fixed = table_state.named_places(nouns)
    drawn = [one for one in fixed if one.number in nouns.slots]
    if drawn and (board := place_diagram.diagram(namer, drawn, view)):
        yield from board
        counted = place_diagram.counted_state(namer)
        rest = replace(view, state={name: values for name, values in view.state.items() if name != counted})
        for one in drawn:
            if facts := states_of(namer, one.id, rest):
                yield Text(namer.field(namer.name(one), namer.comma.join(facts)))
        fixed = [one for one in fixed if one not in drawn]
    if fixed:
        rows = [
            [namer.name(one), " ".join(on_place(namer, one, view)), neighbours_of(namer, one, view)] for one in fixed
        ]
        yield _grid(["", "", namer.label("next-to")], rows)


def _card(namer: Namer, card: CardView) -> str:
    name = (namer.short_names.get(namer.designs[card.id]) or value_name(namer, card.id)) if card.id else "?"
    return namer.with_detail(name, namer.label("face-down")) if card.face_down else name


def _cards(namer: Namer, cards: Iterable[CardView]) -> str:
    return namer.comma.join(_card(namer, card) for card in cards)


def _counted(namer: Namer, cards: Iterable[CardView]) -> str:
    counts = Counter(_card(namer, card) for card in cards)
    return namer.comma.join(name if count == 1 else f"{name} ×{count}" for name, count in counts.items())


def _with_state(namer: Namer, cards: Iterable[CardView]) -> list[str]:
    """Describes the cards that have some state, with those that have the same on one line."""
    alike: dict[str, list[str]] = {}
    for card in (card for card in cards if card.state):
        if state := on_card(namer, card.state):
            alike.setdefault(state, []).append(_card(namer, card))
    return [namer.with_detail(namer.comma.join(names), state) for state, names in sorted(alike.items())]


def _holders(namer: Namer, view: View, kind: k.Kind) -> Iterator[RenderableType]:
    nouns, speaker, unheld = namer.nouns, namer.speaker, never_held(namer.wording.model)
    holders = [thing for thing in nouns.of_kind(kind) if kind != k.PLAYER or thing.id in view.spare]
    resources = [name for name, one in nouns.resources.items() if kind.within(one.per) and name not in unheld]
    zones = [zone for zone in nouns.zones.values() if zone.per and kind.within(zone.per)]
    pieces = [one for one in nouns.pieces if kind == k.PLAYER and not one.shared]
    header = ["", *(speaker.name(nouns.resources[name].signature) for name in resources)]
    header += [namer.label("spare", thing=speaker.noun(one.kind, plural=True)) for one in pieces]
    header += [speaker.name(zone.signature) for zone in zones if not (zone.single and zone.live)]
    rows, notes = [], []
    for holder in holders:
        row = [namer.name(holder) + (" ◀" if table_state.has_turn(namer, holder, view) else "")]
        row += [str(view.resources[holder.id].get(name, SECRET)) for name in resources]
        row += [str(view.spare[holder.id][one.kind.name]) for one in pieces]
        facts, laid_out = states_of(namer, holder.id, view), []
        for zone in zones:
            cards = view.zones[zone.signature.name][holder.id]
            if zone.single and zone.live:
                facts[:0] = [_card(namer, card) for card in cards]
                continue
            row.append(_cards(namer, cards) if zone.single else str(len(cards)))
            if cards and zone.seen == "everyone" and not (zone.live or zone.role or zone.single):
                laid_out.append(namer.field(namer.title(zone.signature), _counted(namer, cards)))
            if zone.live:
                facts += [_card(namer, card) for card in cards if not card.face_down and not card.state]
        rows.append(row)
        marked = _with_state(namer, [card for zone in zones for card in view.zones[zone.signature.name][holder.id]])
        marked[:0] = laid_out
        if facts or marked:
            notes.append(Text(namer.field(namer.name(holder), namer.comma.join(facts))))
        notes += [Padding(Text(line), (0, 0, 0, 2), expand=False) for line in marked]
    rows.insert(0, [speaker.finished(title) for title in header])
    if len(header) > max(MAX_ACROSS, len(rows)):
        rows = [list(column) for column in zip(*rows, strict=True)]
    yield _grid(rows[0], rows[1:])
    yield from notes


def _many_cards(namer: Namer, zone: Zone, cards: tuple[CardView, ...]) -> str:
    """Of a pile, its top card. Of cards that are laid out, each design, in the order of the card list."""
    if zone.role or zone.single:
        return namer.label("pile-with-top", count=len(cards), top=_card(namer, cards[-1]))
    ordered = sorted(cards, key=lambda card: namer.designs[card.id or ""].face)
    listed = _counted(namer, ordered)
    return namer.label("pile-laid-out", count=len(cards), cards=listed, top=_card(namer, cards[-1]))


def _shared(namer: Namer, view: View) -> Text:
    facts = [namer.round(view.round)] if view.round and namer.wording.has_rounds else []
    for name, zone in namer.nouns.zones.items():
        if zone.per is None:
            cards = view.zones[name][""]
            value = _cards(namer, cards) if cards and all(card.id for card in cards) else len(cards)
            if len(cards) > MAX_LISTED and isinstance(value, str):
                value = _many_cards(namer, zone, cards)
            if zone.seen == "everyone" and any(card.id for card in cards) and len(cards) <= MAX_LISTED:
                value = _cards(namer, cards)  # some may lie face down
            if zone.single and not cards:
                value = "-"  # a 0 could be the name of a card
            if zone.piles:
                value = namer.comma.join(f"{value_name(namer, id)} ×{count}" for id, count in view.piles[name].items())
            facts.append(namer.field(namer.title(zone.signature), value))
        elif zone.per.within(k.TAG):
            for holder, cards in view.zones[name].items():
                title = owned_by(namer, holder, namer.speaker.name(zone.signature))
                value = _cards(namer, cards) if zone.seen == "everyone" else len(cards)
                facts.append(namer.field(namer.speaker.finished(title), value))
        if not (zone.per and zone.per.within(k.ACTOR)):
            facts += ["  " + line for cards in view.zones[name].values() for line in _with_state(namer, cards)]
    return Text("\n".join([*facts, *table_state.shared_states(namer, view), *table_state.dice_lines(namer, view)]))


def _faces(namer: Namer, title: str, zone: Zone, cards: tuple[CardView, ...]) -> Iterator[RenderableType]:
    known = [namer.designs[card.id] for card in cards if card.id and not card.face_down]
    if zone.piles:
        known = list(dict.fromkeys(known))
    if zone.role == "hand" or zone.piles:  # in other zones, the order is part of the game
        known.sort(key=lambda design: design.face)
    if not known:
        return
    yield Text(namer.speaker.finished(title), style="bold")
    if all(design in namer.short_names for design in known):
        suits = (" ".join(namer.short_names[one] for one in suit) for _, suit in groupby(known, namer.faces.symbol))
        yield Text("  " + "   ".join(suits))
    else:
        yield columns("  " + namer.face(design) for design in known)


def _held(namer: Namer, view: View, zones: list[Zone]) -> Iterator[RenderableType]:
    for zone in zones:
        for holder, cards in view.zones[zone.signature.name].items():
            title = owned_by(namer, holder, namer.speaker.name(zone.signature))
            yield from _faces(namer, title if holder else namer.speaker.name(zone.signature), zone, cards)


def _is_open_hand(zone: Zone) -> bool:
    return zone.role == "hand" and zone.seen == "everyone" and not zone.live


def table(namer: Namer, view: View) -> Iterator[RenderableType]:
    """The board, the players, and the cards in hands that this seat can see."""
    yield from _board(namer, view)
    for kind in (kind for kind in namer.nouns.ranges if kind == k.PLAYER or kind.parent == k.CHARACTER):
        yield from _holders(namer, view, kind)
    yield from (_grid(rows[0], rows[1:]) for rows in table_state.score_sheets(namer, view))
    if shared := _shared(namer, view):
        yield shared
    yield from _held(
        namer, view, [one for one in namer.nouns.zones.values() if one.seen == "owner" or _is_open_hand(one)]
    )


def cards_in_play(namer: Namer, view: View) -> Iterator[RenderableType]:
    """What lies open before the players, and in shared rows such as a market."""

    def is_laid_out(zone: Zone) -> bool:
        if zone.seen != "everyone" or zone.role:
            return _is_open_hand(zone)
        if zone.per:
            return not zone.per.within(k.CARD)
        return zone.piles or len(view.zones[zone.signature.name][""]) <= MAX_LISTED

    return _held(namer, view, [zone for zone in namer.nouns.zones.values() if zone.live or is_laid_out(zone)])
