"""Draws the whole table as it is after set-up, for the rulebook."""

from __future__ import annotations

import math
from collections.abc import Sequence

from ...runtime.examples.printed_runs import SetUpTable
from ..kit.scene import Scene
from . import table_centre
from .boards import board, whole_board
from .cards import CardPainter, CardScale
from .drawing.shapes import TABLE, Graphic, box, column, flow, in_lines, layered, level, row, scene_of
from .legend import Legend
from .occupants import Occupants
from .player_areas import AreaPainter, PlayerArea, fact
from .styles import DiagramStyle

WIDTH, HEIGHT = 180.0, 156.0
_MARGIN, _GAP = 3.0, 3.0
_INNER = WIDTH - 2 * _MARGIN
_SIDE = 46.0  # the least width for the other players' areas, if they go beside the full one
# The cards' scale and the board's width and height, from the roomiest. The first that fits the page is taken.
_TRIES = (
    (CardScale(13, 18, 10), (100, 96)),
    (CardScale(12, 15, 10), (100, 96)),
    (CardScale(11.8, 11, 10), (100, 96)),
    (CardScale(11.8, 8.6, 10), (100, 96)),
    (CardScale(11.8, 8.6, 10), (90, 70)),
    (CardScale(11.8, 8.6, 4), (90, 70)),
    (CardScale(11.8, 8.6, 1), (80, 56)),
)

Item = tuple[str, Graphic]  # with the name of its family of zones, or ""


def set_up_scene(style: DiagramStyle, table: SetUpTable) -> Scene | None:
    view, nouns = table.view, style.nouns
    occupants, extent = Occupants(style, view), whole_board(style, view)
    tokens = any(one.tokens or one.track for one in nouns.resources.values())
    if not (extent or nouns.designs or nouns.pieces or tokens):
        return None
    boards: dict[tuple[float, float], tuple[Graphic, list[str]]] = {}
    graphic, key = Graphic(), []
    for scale, size in _TRIES:
        if size not in boards:
            legend = Legend()
            drawn = board(occupants, extent, *size, legend) if extent else Graphic()
            boards[size] = column([drawn, legend.across(max(drawn.width, 70))], 1.2), legend.key
        drawn, key = boards[size]
        graphic = _table(style, table, drawn, scale, cut=scale is _TRIES[-1][0])
        if graphic.height <= HEIGHT - 2 * _MARGIN:
            break
    caption = style.label("scene-set-up", count=len(view.spare))
    whole = layered(box(WIDTH, graphic.height + 2 * _MARGIN, TABLE, radius=3), graphic)
    return scene_of(whole, style.language, caption, key)


def _table(style: DiagramStyle, table: SetUpTable, drawn: Graphic, scale: CardScale, *, cut: bool) -> Graphic:
    """Lays out the board with as many shared things as fit beside it, then the others, then the players."""
    view, cards = table.view, CardPainter(style, table.view, scale)
    seats = AreaPainter(style, table, cards)
    width = _INNER - drawn.width - _GAP if drawn else _INNER
    others = list(table_centre.tracks(style, view, width))
    others += table_centre.supply(style, view, width), table_centre.facts(style, view, width)
    shared = [*table_centre.shared_zones(style, view, cards, width), *(("", one) for one in others if one)]
    if drawn and not any(view.zones.values()):
        areas = [seats.area(player, width, full=True) for player in seats.players]
        widest = max(area.framed().width for area in areas)
        side = column([*(one for _, one in shared), *(area.framed(widest) for area in areas)], _GAP)
        if side.height <= max(drawn.height, 100):
            return row([drawn, side], min(12, _INNER - drawn.width - side.width))
    beside, below = _packed(shared, width, drawn.height + 2) if drawn else ([], shared)
    side = _spread(beside, width - _GAP, drawn.height)
    top = row([drawn, side], _GAP + min(9, (width - side.width) / 2))
    players = _players(seats, style.nouns.referee, brief=cut)
    if cut:
        room = HEIGHT - 2 * _MARGIN - top.height - players.height - 2 * _GAP
        lines, left = _packed(below, _INNER, room)
        if left:
            lines, left = _packed(below, _INNER, room - 6)
            lines.append([fact(style.label("scene-more", count=len(left)), _INNER)])
    else:
        lines, _ = _packed(below, _INNER, math.inf)
    return column([top, _spread(lines, _INNER), players], _GAP)


def _packed(items: Sequence[Item], width: float, height: float) -> tuple[list[list[Graphic]], list[Item]]:
    """Puts each item on the first line that has room for it. Gives the lines, and the items that are left.

    Two families of zones never share a line, or a reader could not tell where one ends and the next begins.
    """
    lines: list[list[Graphic]] = []
    families: dict[int, str] = {}
    left = []
    for family, one in items:
        spare = height - sum(_height(line) + 2 for line in lines)
        for at, line in enumerate(lines):
            fits = len(in_lines([*line, one], width, _GAP)) == 1 and _height([*line, one]) - _height(line) <= spare + 2
            if fits and family in ("", families[at]):
                line.append(one)
                break
        else:
            if one.height <= spare:
                families[len(lines)] = family
                lines.append([one])
            else:
                left.append((family, one))
    return lines, left


def _spread(lines: Sequence[Sequence[Graphic]], width: float, height: float = 0) -> Graphic:
    """Draws the lines, with some of the spare room shared out as gaps."""
    rows = [level(line, max(_GAP, min(6, (width - sum(one.width for one in line)) / len(line)))) for line in lines]
    over = (height - sum(one.height for one in rows)) / max(1, len(rows))
    return column(rows, max(2, min(8, over)), 0 if len(rows) > 3 else 0.5)


def _height(line: Sequence[Graphic]) -> float:
    return max(one.title_height for one in line) + max(one.height - one.title_height for one in line)


def _players(seats: AreaPainter, referee: bool, *, brief: bool) -> Graphic:
    """Draws every area in full if they fit side by side. Otherwise only one is in full, and the referee's."""
    players = seats.players
    chosen, ordinary = (players[:1], players[1:]) if referee else ([], players)
    if ordinary:
        chosen.append(seats.fullest(ordinary))
    full = [seats.area(player, _INNER, full=True) for player in chosen]
    # A narrower area may take its counters on to another line, but not its cards.
    most = max(area.inside.height for area in full) + 5
    for across in () if brief or len(players) > 4 else {4: (4, 2)}.get(len(players), (len(players),)):
        areas = [seats.area(player, _share(across), full=True) for player in players]
        if all(area.inside.height <= most for area in areas):
            return _abreast(areas, across)
    full = [area for area in full if area.inside.height < 45 or not brief]
    rest = [player for player in players if player not in (area.player for area in full)]
    across = len(rest) if len(rest) <= 4 else (len(rest) + 1) // 2
    counted = [seats.area(player, _share(across), full=False) for player in rest]
    others = _abreast(counted, across) if rest else Graphic()
    stacked = column([*(area.framed(_INNER) for area in full), others], 2)
    if len(full) == 1 and rest:
        own = seats.area(full[0].player, _INNER - _SIDE - 2, full=True)
        side = _INNER - own.framed().width - 2
        small = [seats.area(player, side, full=False) for player in rest]
        tall = max(own.framed().height, (max(area.framed().height for area in small) + 2) * len(small) - 2)
        if tall <= stacked.height:
            beside = column((area.framed(side, (tall + 2) / len(small) - 2) for area in small), 2)
            return row([own.framed(0, tall), beside], 2)
    return stacked


def _share(across: int) -> float:
    return (_INNER + 2) / across - 2


def _abreast(areas: Sequence[PlayerArea], across: int) -> Graphic:
    tall = max(area.framed().height for area in areas)
    return flow((area.framed(_share(across), tall) for area in areas), _INNER, 2, 2, (0.5, 0))
