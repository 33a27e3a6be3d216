"""The whole table, ready for the first round."""

from __future__ import annotations

from collections.abc import Sequence

from ...runtime.showings import Table
from . import middle
from .boards import Extent, board
from .cards import Cards, Scale
from .figures import TABLE, Figure, box, column, flow, in_lines, layered, row, scene_of
from .legend import Legend
from .occupants import Occupants
from .places import named_places
from .scene import Scene
from .seats import PAD, Area, Seats, fact
from .vocabulary import Vocabulary

WIDTH, HEIGHT = 180.0, 152.0
_MARGIN, _GAP = 3.0, 3.0
_INNER = WIDTH - 2 * _MARGIN
# The cards' scale and the board's width and height, from the roomiest. The first that fits the page is taken.
_TRIES = (
    (Scale(13, 18, 10), (112, 96)),
    (Scale(12, 15, 10), (104, 90)),
    (Scale(11.8, 12, 9), (104, 90)),
    (Scale(11.8, 9.5, 8), (104, 90)),
    (Scale(11.8, 9.5, 4), (104, 90)),
    (Scale(11.8, 9.5, 3), (90, 70)),
    (Scale(11.8, 9.5, 1), (80, 56)),
)


def set_up_scene(words: Vocabulary, table: Table) -> Scene | None:
    view, nouns = table.view, words.nouns
    on, grid = Occupants(words, view), nouns.grid
    extent = Extent(
        [spot for spot, _ in view.tiles.values()],
        range(grid.columns if grid else 0),
        range(grid.rows if grid else 0),
        [place.id for place in named_places(words)],
    )
    tokens = any(one.tokens or one.track for one in nouns.resources.values())
    if not (extent or nouns.designs or nouns.pieces or tokens):
        return None
    boards: dict[tuple[float, float], tuple[Figure, list[str]]] = {}
    figure, key = Figure(), []
    for scale, size in _TRIES:
        if size not in boards:
            legend = Legend()
            drawn = board(on, extent, *size, legend) if extent else Figure()
            boards[size] = column([drawn, legend.across(max(drawn.width, 70))], 1.2), legend.key
        drawn, key = boards[size]
        figure = _table(words, table, drawn, scale, cut=scale is _TRIES[-1][0])
        if figure.height <= HEIGHT - 2 * _MARGIN:
            break
    players = len(view.spare)
    caption = words.label("scene-set-up" if players > 1 else "scene-set-up-alone", players=players)
    whole = layered(box(WIDTH, figure.height + 2 * _MARGIN, TABLE, radius=3), figure)
    return scene_of(whole, words.language, caption, key)


def _table(words: Vocabulary, table: Table, drawn: Figure, scale: Scale, *, cut: bool) -> Figure:
    """The board with as much beside it as goes there, then the rest, then the players."""
    view, cards = table.view, Cards(words, table.view, scale)
    seats = Seats(words, table, cards)
    width = _INNER - drawn.width - _GAP if drawn else _INNER
    shared = [*middle.shared_zones(words, view, cards, width), *middle.tracks(words, view, width)]
    shared = [one for one in (*shared, middle.supply(words, view, width), middle.facts(words, view, width)) if one]
    if drawn and not any(view.zones.values()):
        areas = [seats.area(player, width, full=True) for player in seats.players]
        widest = max(area.framed().width for area in areas)
        side = column([*shared, *(area.framed(widest) for area in areas)], _GAP)
        if side.height <= max(drawn.height, 100):
            return row([drawn, side], min(12, _INNER - drawn.width - side.width))
    beside, below = _packed(shared, width, drawn.height + 2) if drawn else ([], shared)
    top = row([drawn, _spread(beside, width, drawn.height)], _GAP)
    players = _players(seats, words.nouns.referee, brief=cut)
    if cut:
        room = HEIGHT - 2 * _MARGIN - top.height - players.height - 2 * _GAP
        lines, left = _packed(below, _INNER, room)
        if left:
            lines, left = _packed(below, _INNER, room - 6)
            lines.append([fact(words.label("scene-more", count=len(left)), _INNER)])
    else:
        lines, _ = _packed(below, _INNER, 10 * HEIGHT)
    return column([top, _spread(lines, _INNER), players], _GAP)


def _packed(figures: Sequence[Figure], width: float, height: float) -> tuple[list[list[Figure]], list[Figure]]:
    """Each goes on the first line that has room for it. Gives the lines, and what is left."""
    lines: list[list[Figure]] = []
    left = []
    for one in figures:
        for at in range(len(lines) + 1):
            tried = [*lines[:at], [*(lines[at] if at < len(lines) else ()), one], *lines[at + 1 :]]
            tall = sum(max(other.height for other in line) + 2 for line in tried) - 2
            if len(in_lines(tried[at], width, _GAP)) == 1 and tall <= height:
                lines = tried
                break
        else:
            left.append(one)
    return lines, left


def _spread(lines: Sequence[Sequence[Figure]], width: float, height: float = 0) -> Figure:
    """With some of the room that is over shared out between them."""
    rows = [
        row(line, max(_GAP, min(6, (width - sum(one.width for one in line)) / len(line))), _level(line))
        for line in lines
    ]
    over = (height - sum(one.height for one in rows)) / max(1, len(rows))
    return column(rows, max(2, min(6, over)))


def _level(line: Sequence[Figure]) -> float:
    """Piles stand level, though some titles take two lines. Beside something much taller, the titles do."""
    heights = [one.height for one in line]
    return 1 if max(heights) - min(heights) < 5.5 else 0


def _players(seats: Seats, referee: bool, *, brief: bool) -> Figure:
    """All in full if they go two abreast; otherwise one is, and so is a referee, whose area is unlike the others."""
    players, half = seats.players, (_INNER - 2) / 2
    first = [seats.area(player, _INNER, full=True) for player in players[: 1 + referee]]
    if not brief and len(players) <= 4 and all(area.inside.width + 2 * PAD <= half for area in first):
        across = len(players) if (first[-1].framed().width + 2) * len(players) <= _INNER + 2 else 2
        return _abreast([seats.area(player, _share(across), full=True) for player in players], across)
    first = [area for area in first if area.inside.height < 45 or not brief]
    rest = [player for player in players if player not in (area.player for area in first)]
    across = len(rest) if len(rest) <= 4 else (len(rest) + 1) // 2
    others = _abreast([seats.area(player, _share(across), full=False) for player in rest], across) if rest else Figure()
    over = _INNER + 2 - sum(area.framed().width + 2 for area in first)
    if over >= 0 and first:
        tall = max(area.framed().height for area in first)
        return column(
            [row((area.framed(area.framed().width + over / len(first), tall) for area in first), 2), others], 2
        )
    return column([*(area.framed(_INNER) for area in first), others], 2)


def _share(across: int) -> float:
    return (_INNER + 2) / across - 2


def _abreast(areas: Sequence[Area], across: int) -> Figure:
    tall = max(area.framed().height for area in areas)
    return flow((area.framed(_share(across), tall) for area in areas), _INNER, 2, 2, (0.5, 0))
