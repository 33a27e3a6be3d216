"""Draws charts as inline SVG. Their text stays text, so a browser can search it and read it aloud."""

from __future__ import annotations

import io
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from math import isfinite
from typing import Any

import matplotlib
from matplotlib import font_manager, ticker
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from rich.text import Text

from ...runtime.statistics.inference import Estimate
from ..typesetting.fonts import FONTS

WIDE, SMALL = 8.2, 4.1  # inches
LONGEST_NAME = 44  # cells, of which a Japanese character takes two

_INK, _SOFT, _USUAL, _FLAGGED = "#1f2933", "#59636e", "#7fa9cb", "#e0823d"
_STYLE: Any = {
    "font.family": "Noto Sans JP",
    "font.size": 9.5,
    "svg.fonttype": "none",
    "svg.hashsalt": "rulewright",
    "text.parse_math": False,
    "text.color": _INK,
    "axes.axisbelow": True,
    "axes.edgecolor": _SOFT,
    "axes.labelcolor": _SOFT,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "grid.color": "#e4e8ec",
    "xtick.color": _SOFT,
    "ytick.color": _SOFT,
    "ytick.labelcolor": _INK,
}


@dataclass(frozen=True)
class DataPoint:
    name: str
    estimate: Estimate
    text: str = ""  # its value, written beside it
    flagged: bool = False


@dataclass(frozen=True)
class ReferenceLine:
    """A dashed line to compare the values with, such as a fair share of the wins."""

    value: float
    name: str


@cache
def _load_font() -> None:
    font_manager.fontManager.addfont(FONTS / "NotoSansJP-Regular.ttf")


@contextmanager
def _drawing(width: float, height: float, drawn: list[str]) -> Iterator[Axes]:
    """Gives axes to draw on, and at the end appends their SVG to `drawn`."""
    _load_font()
    with matplotlib.rc_context(), warnings.catch_warnings():
        matplotlib.rcdefaults()
        matplotlib.rcParams.update(_STYLE)
        warnings.filterwarnings("ignore", "Glyph")  # the font only measures, and the browser has others
        figure, svg = Figure((width, height), layout="constrained"), io.StringIO()
        yield figure.add_subplot()
        figure.savefig(svg, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
    # Every chart numbers its groups from 1, and an id may stand only once in a page.
    drawn.append(re.sub(r'<g id="[^"]*"', "<g", svg.getvalue()[svg.getvalue().index("<svg") :]))


def _short(name: str, cells: int) -> str:
    text = Text("".join(char if char.isprintable() else " " for char in name))
    text.truncate(cells, overflow="ellipsis")
    return text.plain


def _bounds(estimates: Sequence[Estimate]) -> tuple[list[float], list[float]]:
    """The low and high ends of the intervals. A single match gives no interval, so both are then its value."""
    lows = [one.low if isfinite(one.low) else one.value for one in estimates]
    return lows, [one.high if isfinite(one.high) else one.value for one in estimates]


def _scale(axis: Axis, share: bool) -> None:
    axis.set_major_locator(ticker.MaxNLocator("auto", steps=[1, 2, 5, 10]))
    if share:
        axis.set_major_formatter(lambda value, _: f"{round(value * 100, 6):zg}%".replace("-", "−"))
    axis.grid(visible=True)


def rows(
    points: Sequence[DataPoint],
    *,
    share: bool,
    reference: ReferenceLine | None = None,
    dots: bool = False,
    small: bool = False,
) -> str:
    """A horizontal bar for each point, or with `dots` a dot, which suits values on both sides of the reference."""
    drawn, places, pitch = [], range(len(points)), 0.19 if dots and len(points) > 16 else 0.28
    height = 0.4 + (0.22 if reference else 0) + pitch * len(points)
    with _drawing(SMALL if small else WIDE, height, drawn) as axes:
        values, (lows, highs) = [one.estimate.value for one in points], _bounds([one.estimate for one in points])
        colours = [_FLAGGED if one.flagged else _USUAL for one in points]
        if dots:
            axes.hlines(places, lows, highs, colors=colours, linewidth=2)
            axes.scatter(values, places, 22, ["#9c3d08" if one.flagged else "#23608f" for one in points], zorder=3)
            axes.yaxis.grid(visible=True, linewidth=0.4)
        else:
            axes.barh(places, values, 0.66, color=colours)
            axes.hlines(places, lows, highs, colors=_INK, linewidth=1.2)
        axes.set_yticks(places, [_short(one.name, LONGEST_NAME // 2 if small else LONGEST_NAME) for one in points])
        axes.set_ylim(len(points) - 0.4, -0.6)
        axes.tick_params(axis="y", length=0)
        for at, one in enumerate(points):
            text, colour = (f"{one.text} ◆", "#9c3d08") if one.flagged else (one.text, _INK)
            axes.text(1.012, at, text, color=colour, transform=axes.get_yaxis_transform(), va="center", fontsize=9)
        if reference:
            axes.axvline(reference.value, color=_SOFT, linestyle="--", linewidth=1)
            along = axes.get_xaxis_transform()
            axes.text(reference.value, 1, reference.name, transform=along, ha="center", va="bottom", size=9)
        _scale(axes.xaxis, share)
    return drawn[0]


def columns(points: Sequence[DataPoint], name: str) -> str:
    """A histogram of shares of the matches. `name` labels its axis."""
    drawn, places = [], range(len(points))
    with _drawing(SMALL, 2.5, drawn) as axes:
        axes.bar(places, [one.estimate.value for one in points], 0.85, color=_USUAL)
        axes.vlines(places, *_bounds([one.estimate for one in points]), colors=_INK, linewidth=1)
        step = -(-len(points) * (2 + max(len(one.name) for one in points)) // 48)
        axes.set_xticks(places[::step], [one.name for one in points[::step]])
        axes.set_xlabel(name)
        _scale(axes.yaxis, share=True)
    return drawn[0]


def by_round(
    estimates: dict[int, Estimate], name: str, *, share: bool = False, reference: ReferenceLine | None = None
) -> str:
    drawn = []
    with _drawing(SMALL, 2.5, drawn) as axes:
        rounds, own = list(estimates), list(estimates.values())
        axes.fill_between(rounds, *_bounds(own), color=_USUAL, alpha=0.45, linewidth=0)
        axes.plot(rounds, [one.value for one in own], color="#23608f", marker="o", markersize=3)
        if reference:
            axes.axhline(reference.value, color=_SOFT, linestyle="--", linewidth=1)
            along = axes.get_yaxis_transform()
            axes.text(1, reference.value, reference.name, transform=along, ha="right", va="top", size=9)
        axes.set_ylim(bottom=0 if min(one.value for one in own) >= 0 else None, top=1.02 if share else None)
        axes.xaxis.set_major_locator(ticker.MaxNLocator(integer=True, min_n_ticks=1))
        axes.set_xlabel(name)
        _scale(axes.yaxis, share)
    return drawn[0]
