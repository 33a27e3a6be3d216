"""The colour that a cell names."""

from __future__ import annotations

import re
from contextlib import suppress
from functools import cache

from .characters import plain
from .word_lists import word_lists

_CODE = re.compile(r"#[0-9a-f]{3}|(?:#|0x)?[0-9a-f]{6}|#[0-9a-f]{8}|(?:rgba?|hsl)\([0-9.,% ]{5,30}\)")


def is_colour_code(typed: str) -> bool:
    """Such as #c0392b, which tells a player nothing, where "red" does."""
    return bool(_CODE.fullmatch(plain(typed).strip().lower()))


@cache
def _tones_by_name() -> dict[str, str]:
    """Each name both bare and with each ending that it may have."""
    words = word_lists()
    bare = {name: tone for tone, names in words["colours"].items() for name in names}
    return {name + ending: tone for name, tone in bare.items() for ending in words["colour-endings"]} | bare


def everyday_colour(typed: str) -> str:
    """As #rrggbb, or nothing."""
    return _tones_by_name().get(re.sub(r"[\s_-]", "", plain(typed).lower()), "")


def colour_of(typed: str) -> str:
    """As #rrggbb, or nothing. It may be a code, an everyday name, or any name of the web's."""
    if (everyday := everyday_colour(typed)) or not typed:
        return everyday
    from PIL import ImageColor  # slow to load

    code = re.sub(r"\s", "", plain(typed).lower())
    with suppress(ValueError):
        parts = ImageColor.getrgb(re.sub("^(?:0x)?(?=[0-9a-f]{6}$)", "#", code))
        return "#" + bytes(parts[:3]).hex()
    return ""
