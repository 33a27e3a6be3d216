"""Sizes and arranges the tokens, player boards, tracks and mats on the component sheets. Lengths are in millimetres."""

from __future__ import annotations

import math
from dataclasses import dataclass

from ...compiler.prose.plain_text import outline
from ..kit.parts import KitDeck, KitMat, PieceStorage, Shape, Tokens, Track

# Components keep to an area that a home printer reaches on either paper, so they are one size on both.
WIDTH = 190.0
HEIGHT = 246.0

# Six tiles of this width across the flats just fill the area, lying on their sides.
TILE = 82.0

TOKEN = 15.0
TRACK_HEAD = 14.0
MAT_ROW = 27.0

_BOARD_INSIDE = WIDTH - 14
_STORE_PADDING = 7.0
_BOARD_LINES = 3
_SLOT_GAP = 1.0
_MAT_SPACE, _MAT_RIM, _MAT_HEAD, _MAT_NOTE = 65.0, 4.0, 19.0, 10.0


def token_size(shape: Shape) -> float:
    """The side of the square that a token is cut out as. A hexagon must cover the middle of a tile."""
    return 27.0 if shape == "hexagon" else TOKEN


@dataclass(frozen=True)
class TokenGrid:
    size: float
    columns: int
    runs: tuple[Tokens, ...]


def token_grids(tokens: tuple[Tokens, ...], on_grid: float) -> dict[str, list[TokenGrid]]:
    """The tokens under each heading. Each size has a grid of its own, so that every cut runs straight through."""
    groups: dict[str, dict[tuple[float, int], list[Tokens]]] = {}
    for run in tokens:
        if run.count > 0:
            size = on_grid if run.on_grid else token_size(run.shape)
            groups.setdefault(run.group, {}).setdefault((size, 2 if run.back else 1), []).append(run)
    return {
        group: [TokenGrid(size, int(WIDTH // (size * sides)), tuple(runs)) for (size, sides), runs in sizes.items()]
        for group, sizes in groups.items()
    }


@dataclass(frozen=True)
class Tray:
    """The slots on a player's board for one kind of spare piece."""

    store: PieceStorage
    columns: int
    pitch: float
    width: float


@dataclass(frozen=True)
class PlayerBoardPlan:
    per_page: int
    trays: tuple[Tray, ...]
    depth: float  # of the deepest tray's slots


def plan_of(deck: KitDeck) -> PlayerBoardPlan:
    """Three boards share a page unless their text is long, since over the trays a third of a page holds few lines."""
    texts = ([*outline((*one.above, *one.lines, *one.below)), *one.flavour.splitlines()] for one in deck.faces)
    wordy = any(sum(1 + len(line) // 120 for line in text) > _BOARD_LINES for text in texts)
    return board_plan(deck.stores, wordy=wordy)


def board_plan(stores: tuple[PieceStorage, ...], *, wordy: bool = False) -> PlayerBoardPlan:
    """Puts trays side by side, in as few rows of slots as fit. Slots shrink only if half a page is too small."""
    stores = tuple(store for store in stores if store.count > 0)
    if not stores:
        return PlayerBoardPlan(3, (), 0.0)
    padding = min(_STORE_PADDING, _BOARD_INSIDE / 2 / len(stores))
    room = _BOARD_INSIDE - padding * len(stores)
    scale = 1.0
    while True:
        pitches = [(token_size(store.shape) + _SLOT_GAP) * scale for store in stores]
        for per_page, deepest in [(2, 70)] if wordy else [(3, 32), (2, 70)]:
            for depth in range(math.ceil(max(pitches)), deepest + 1):
                columns = [math.ceil(s.count / (depth // pitch)) for s, pitch in zip(stores, pitches, strict=True)]
                spare = room - sum(n * pitch for n, pitch in zip(columns, pitches, strict=True))
                if spare >= 0:
                    trays = tuple(
                        Tray(store, n, pitch, n * pitch + padding + spare / len(stores))
                        for store, n, pitch in zip(stores, columns, pitches, strict=True)
                    )
                    return PlayerBoardPlan(per_page, trays, float(depth))
        scale *= 0.9


@dataclass(frozen=True)
class TrackPlan:
    columns: int
    width: float  # of one space
    height: float


def track_plan(track: Track) -> TrackPlan:
    """The largest spaces that fit in rows of a multiple of five, under a row that 0 has to itself."""

    def plan(columns: int) -> TrackPlan:
        rows = 1 + math.ceil(track.length / columns)
        return TrackPlan(columns, WIDTH / columns, min((HEIGHT - TRACK_HEAD) / rows, 38.0))

    return max(map(plan, range(5, 55, 5)), key=lambda found: min(found.width, found.height))


def mat_size(mat: KitMat) -> tuple[float, float]:
    """A space is as wide as a standard card, as far as a page on its side allows."""
    across = max(2, *map(len, mat.rows), 0)
    head = _MAT_HEAD + (_MAT_NOTE if mat.note else 0)
    return min(across * _MAT_SPACE + 2 * _MAT_RIM, HEIGHT), head + len(mat.rows) * MAT_ROW


def mat_pages(mats: tuple[KitMat, ...]) -> list[list[tuple[KitMat, float]]]:
    """Fills pages with mats turned on their sides. Each comes with its distance from the left."""
    pages: list[list[tuple[KitMat, float]]] = []
    left = WIDTH
    for mat in (one for one in mats for _ in range(one.count)):
        _, height = mat_size(mat)
        if left + height > WIDTH:
            pages.append([])
            left = 0.0
        pages[-1].append((mat, left))
        left += height
    return pages
