"""The words that an online table shows on its things."""

from __future__ import annotations

import re

from ..labels import label
from .tabletop import Dice, Tabletop, Token

_UNWRITABLE = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


def legible(text: str) -> str:
    """XML cannot hold a control character and neither program draws one, so each becomes its symbol, such as ␀."""
    lines = re.sub(r"\r\n?", "\n", text)
    return _UNWRITABLE.sub(lambda found: chr(0x2400 + ord(found[0])) if found[0] < " " else "\ufffd", lines)


def token_name(table: Tabletop, token: Token) -> str:
    if token.seat is None:
        return token.item.name
    return label(table.language, "online-owned", name=token.item.name, holder=table.seats[token.seat][0])


def die_name(table: Tabletop, dice: Dice) -> str:
    return label(table.language, "online-die", name=dice.name, sides=dice.sides)


def credits_of(table: Tabletop) -> list[tuple[str, str]]:
    """A last chapter for the rulebook, if anyone is owed one."""
    return [(label(table.language, "online-credit"), table.credit)] if table.credit else []
