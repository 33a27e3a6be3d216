"""Words the narrowings that go by a grid's directions. The phrases of both languages are in the library's words."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ...model import nodes as m
from ..phrases import Said
from .idioms import literal
from .speaker import Speaker

Landmark = Callable[[m.Expr], Said]


def narrowing(
    speaker: Speaker[Any], part: m.OnGrid, landmark: Landmark, several: Callable[[m.Selection], Said]
) -> Said:
    """`landmark` words what others are located by, and `several` the things that an unbroken line is made of."""
    say = speaker.words.phrase
    if isinstance(part, m.Amid):
        return say("grid.between", first=landmark(part.first), second=landmark(part.second))
    origin, way = landmark(part.start), _way(speaker, part)
    if isinstance(part, m.Away):
        figure = literal(part.steps)
        key = "grid.steps.worked_out" if figure is None else "grid.step" if figure == 1 else "grid.steps"
        steps = say(key, count=speaker.operand(part.steps))
        return say("grid.within" if part.or_fewer else "grid.away", origin=origin, way=way, steps=steps)
    key = "grid.run" if part.run else "grid.line"
    key += ".closed" if part.closed else ".until" if part.end else ""
    with speaker.using():
        run = several(part.run) if part.run else ""
    start = say("grid.start.any" if part.way == "any" else "grid.start", origin=origin, way=way)
    return say(key, start=start, origin=origin, way=way, run=run, end=landmark(part.end) if part.end else "")


def trapped_line(speaker: Speaker[Any], test: m.Expr) -> m.InLine | None:
    """The line, if the test only asks for a closed run from the noun that is being described."""
    match test:
        case m.Measure(operator="any", collection=m.Selection(filters=(*owners, m.InLine(closed=True) as line))):
            is_run = line.run is not None and line.run.filters == tuple(owners)
            return line if is_run and speaker.is_gap(line.start) else None
        case _:
            return None


def trapping(
    speaker: Speaker[Any], line: m.InLine, key: str, landmark: Landmark, several: Callable[[m.Selection], Said]
) -> Said:
    assert line.run and line.end
    with speaker.using():
        way, run, end = _way(speaker, line), several(line.run), landmark(line.end)
    return speaker.words.phrase(f"{key}.any" if line.way == "any" else key, way=way, run=run, end=end)


def _way(speaker: Speaker[Any], part: m.Away | m.InLine) -> Said:
    say = speaker.words.phrase
    if part.way == "given" and part.guide:
        key = "way.named" if isinstance(part.guide, m.Named) else "way.given"
        return say(key, direction=speaker.value(part.guide))
    way = say(f"way.{part.way.replace(' ', '_')}")
    return say("way.seen_by", way=way, player=speaker.value(part.guide)) if part.guide else way
