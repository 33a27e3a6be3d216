"""A hand zone for each seat. A player sits down by choosing its colour."""

from __future__ import annotations

from collections.abc import Sequence
from colorsys import rgb_to_hsv
from math import ceil, cos, dist, sin, tau

from .objects import Object, put, rgb, thing, units

SEAT_MM = 400  # along the table's edge
HAND_MM = (340, 170, 130)
COLOURS = {  # the only ones that a player can take
    "White": "#ffffff",
    "Brown": "#713b17",
    "Red": "#da1a18",
    "Orange": "#f4641d",
    "Yellow": "#e7e52c",
    "Green": "#31b32b",
    "Teal": "#21b19b",
    "Blue": "#1e87ff",
    "Purple": "#a020f0",
    "Pink": "#f570ce",
}


def edge_needed(seats: int) -> float:
    return ceil(seats / 2) * SEAT_MM


def hands(seats: Sequence[tuple[str, str]], width: float, depth: float) -> list[Object]:
    """Seats go clockwise along the near side and then the far one, just outside a layout of this size."""
    near, free, zones = ceil(len(seats) / 2), dict(COLOURS), []
    for at, (name, wanted) in enumerate(seats):
        colour = min(free, key=lambda one: dist(_colour_point(free[one]), _colour_point(wanted)))
        side, place, among = (-1, at, near) if at < near else (1, at - near, len(seats) - near)
        size = (units(HAND_MM[0]), units(HAND_MM[1]), units(HAND_MM[2]))
        zone = thing("HandTrigger", name, rise=size[1] / 2, scale=size, colour=free.pop(colour), FogColor=colour)
        zone["Locked"], zone["ColorDiffuse"]["a"], zone["Transform"]["rotY"] = True, 0, 90 + 90 * side
        zones.append(put(zone, side * width * ((place + 0.5) / among - 0.5), side * (depth + HAND_MM[2]) / 2))
    return zones


def _colour_point(colour: str) -> tuple[float, float, float]:
    """A point in which hue counts for more than brightness. In plain RGB, dark blue is nearer to teal than to blue."""
    hue, saturation, value = rgb_to_hsv(*rgb(colour).values())
    return saturation * cos(hue * tau), saturation * sin(hue * tau), value / 2
