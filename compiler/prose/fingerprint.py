"""A short code that changes when a rule's meaning does, and not when its layout or its variables' names do.

Designers store these codes as pins, so whatever changes the code of an unchanged rule breaks their games.
"""

from __future__ import annotations

from collections.abc import Collection
from hashlib import sha256

from ...dsl.source import Span
from .. import kinds as k
from .. import model as m
from ..kinds import Signature
from ..nouns import Design, Thing


def fingerprint(part: object, quoted_settings: Collection[str] = ()) -> str:
    """A setting that the wording quotes by name follows by itself, so its value is left out."""
    variables: dict[m.Variable, int] = {}

    def spell(item: object) -> str:
        match item:
            case m.Setting(name=name) if name in quoted_settings:
                return name
            case m.Limit():  # how many times, and in what period
                return f"Limit(1,{item.period!r})"
            case m.Holding():  # the pieces, that they are wanted, and their tag
                return f"Holding({spell(item.pieces)},True,{spell(item.tag)})"
            case m.Node():
                return f"{type(item).__name__}({','.join(map(spell, vars(item).values()))})"
            case tuple():
                return f"[{','.join(map(spell, item))}]"
            case m.Variable():
                return f"#{variables.setdefault(item, len(variables))}:{spell(item.type)}"
            case k.Many():
                return f"{'zone' if item.zone else 'many'} {item.kind.name}"
            case Signature() | k.Kind():
                return item.name
            case Thing() | Design():
                return item.id
            case Span():
                return ""
            case _:
                return repr(item)

    return sha256(spell(part).encode()).hexdigest()[:8]
