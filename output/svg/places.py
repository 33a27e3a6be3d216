"""The plan of a board of named places."""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from itertools import pairwise
from xml.etree.ElementTree import Element

from ...compiler.model.nouns import Thing
from .board_plan import BoardPlan, PlaceShape
from .drawing.graph_layout import FILL, Slot, laid_out, passes_through
from .drawing.packing import area_around
from .drawing.shapes import INK, MUTED, WHITE, Graphic, Point, Ring, column, element, icon, mixed, polygon, row, short
from .drawing.text import SMALL, longest_word, text
from .legend import Legend
from .styles import DiagramStyle

_LAND, _ROAD = "#fbf6e6", "#a8946c"


def _links(style: DiagramStyle, places: Sequence[Thing]) -> tuple[tuple[int, int], ...]:
    index = {place.number: at for at, place in enumerate(places)}
    pairs = ((at, index.get(other, at)) for number, at in index.items() for other in style.nouns.links.get(number, ()))
    return tuple(sorted({(min(pair), max(pair)) for pair in pairs if pair[0] != pair[1]}))


def slots_of(style: DiagramStyle) -> dict[str, Slot]:
    """Places that the game does not lay out itself go below those that it does."""
    given = {one.id: style.nouns.slots[one.number] for one in style.places if one.number in style.nouns.slots}
    rest, top = [one for one in style.places if one.id not in given], max((y + 1 for _, y in given.values()), default=0)
    found = zip(rest, laid_out(len(rest), _links(style, rest)), strict=True)
    return given | {one.id: (x, top + y) for one, (x, y) in found}


def place_plan(
    style: DiagramStyle, shown: Collection[str], width: float, height: float, legend: Legend, largest: Point = (40, 28)
) -> BoardPlan:
    """`largest` is the most room that one place is given, with the space around it."""
    places, slots = style.places, slots_of(style)
    xs, ys = zip(*(slots[id] for id in shown), strict=True)
    across = min(width / (max(xs) - min(xs) + FILL), largest[0])
    down = min(height / (max(ys) - min(ys) + FILL), largest[1])
    if style.nouns.slots:  # the designer's rows stay together
        down = min(down, across * 1.2)
        across = min(across, down * 1.6)
    wide, high = across * FILL, min(down, across * 1.2) * FILL
    middles = {
        id: ((slots[id][0] - min(xs)) * across + wide / 2, (slots[id][1] - min(ys)) * down + high / 2) for id in shown
    }
    total = (max(xs) - min(xs)) * across + wide, (max(ys) - min(ys)) * down + high
    roads = []
    for a, b in _links(style, places):
        if places[a].id in middles and places[b].id in middles:
            roads.append(_road((places[a].id, places[b].id), middles, (wide, high), total))
    for track in style.nouns.tracks:
        ids = [style.nouns.things[number].id for number in (*track.places, *track.places[: track.is_ring])]
        steps = ((one, other) for one, other in pairwise(ids) if one in middles and other in middles)
        near = (step for step in steps if 0 < math.dist(slots[step[0]], slots[step[1]]) < 2)
        roads += (_arrow(middles[one], middles[other], min(across - wide, down - high)) for one, other in near)
    shapes, headings, taken = [], {}, []
    for place in (place for place in places if place.id in middles):
        (x, y), heading = middles[place.id], _heading(style, place, wide, high, legend)
        at = x, y - high / 2 + high * 0.07 + heading.height / 2
        headings[place.id] = heading.around(*at)
        taken.append(area_around(at, heading))
        tags = (style.tag_in(place, field) for field in place.fields)
        colour = next((mixed(tag.colour, WHITE, 0.6) for tag in tags if tag and tag.colour), _LAND)
        anchor = x, (taken[-1][3] + y + high / 2) / 2
        shapes.append(PlaceShape(place.id, [_rounded(x, y, wide, high)], colour, anchor))
    return BoardPlan(*total, shapes, min(5, max(3.5, high * 0.3)), below=roads, taken=taken, headings=headings)


def _heading(style: DiagramStyle, place: Thing, width: float, height: float, legend: Legend) -> Graphic:
    """A place's name and fields, as large as fits its upper half. If they are too long, a call-out to the key."""
    name, room = style.name(place.id), width * 0.9
    evident = {track.per for track in style.nouns.tracks if track.kind == place.kind}  # from where it lies
    printed = (one for one in style.nouns.fields if one.name not in evident and style.is_shown(one.name))
    fields = {one.name: one for one in printed if place.fields.get(one.name)}
    facts = style.namer.comma.join(style.namer.faces.worded(one, place.fields[id]) for id, one in fields.items())
    path = style.icon(place.id) or style.icon(place.kind.name)
    largest = min(5.5, height * 0.14)
    for size in sorted({max(SMALL, largest * 0.88**step) for step in range(9)}, reverse=True):
        picture = icon(path if width > 25 else "", size * 1.3, MUTED)
        left = room - picture.width - 1 if picture else room
        title = row([picture, text(name, size, bold=True, width=left, lines=99)], 1)
        heading = column([title, text(facts, max(SMALL, size * 0.7), MUTED, width=room, lines=99)], size * 0.25)
        roomy = heading.height <= height * 0.42 and longest_word(name, size, bold=True) <= left
        if roomy or (size == SMALL and heading.height <= height * 0.62 and heading.width <= width):
            return heading
    if place.number in style.nouns.slots and (title := text(name, SMALL, bold=True)).width <= width:
        legend.key += [style.aside(name, facts)] if facts else []
        return title
    call_out = legend.next_call_out()
    if call_out.width > width or call_out.height > height * 0.9:
        return Graphic()
    legend.key.append(style.aside(name, facts))
    return call_out


def _rounded(x: float, y: float, width: float, height: float) -> Ring:
    radius, ring = min(width, height) * 0.14, []
    for quarter, (right, below) in enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1))):
        centre_x, centre_y = x + right * (width / 2 - radius), y + below * (height / 2 - radius)
        for angle in (math.pi / 2 * (quarter + step / 6) for step in range(7)):
            ring.append((centre_x + radius * math.cos(angle), centre_y + radius * math.sin(angle)))
    return ring


def _arrow(start: Point, end: Point, gap: float) -> Element:
    """Halfway between two places, and pointing the way that their track goes."""
    first, last = complex(*start), complex(*end)
    way = (last - first) / abs(last - first) * min(gap * 0.42, 3.5)
    corners = ((first + last) / 2 + way * turn for turn in (1, -1 + 1.1j, -1 - 1.1j))
    return polygon([[(one.real, one.imag) for one in corners]], fill=mixed(_ROAD, INK, 0.45))


def _road(ends: tuple[str, str], middles: dict[str, Point], size: Point, total: Point) -> Element:
    """A link between two places: straight if it can be, and otherwise bent as little as will avoid the others."""
    start, end = (complex(*middles[id]) for id in ends)
    thick = min(2.6, max(0.5, min(size) * 0.06))
    others = [middle for id, middle in middles.items() if id not in ends]

    def control(bend: float) -> complex:
        return (start + end) / 2 + (end - start) / abs(end - start) * 1j * bend * max(size)

    def faults(bend: float) -> int:
        steps = [at / 12 for at in range(13)] if bend else [0, 1]
        curve = ((1 - t) ** 2 * start + 2 * t * (1 - t) * control(bend) + t**2 * end for t in steps)
        points = [(one.real, one.imag) for one in curve]
        if not all(0 <= x <= total[0] and 0 <= y <= total[1] for x, y in points):
            return len(middles)
        reach = (size[0] + thick) / 2, (size[1] + thick) / 2
        return sum(any(passes_through(*part, one, *reach) for part in pairwise(points)) for one in others)

    bends = (0, *(side * step / 3 for step in range(1, 10) for side in (1, -1)))
    via = control(min(bends, key=faults) if len(others) < 60 and faults(0) else 0)
    path = "M{} {}Q{} {} {} {}".format(*(short(part) for one in (start, via, end) for part in (one.real, one.imag)))
    paint = {"fill": "none", "stroke": mixed(_ROAD, INK, 0.1), "stroke_width": thick}
    return element("path", d=path, data_link=" ".join(ends), **paint)
