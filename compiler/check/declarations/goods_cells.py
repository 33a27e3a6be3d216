"""Reads a table's cell of goods, such as "2 wood, 1 stone"."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator

from ....dsl.characters import plain
from ....dsl.diagnostic import Fault
from ....dsl.syntax import tree as s
from ....dsl.yaml.tree import Node
from ...model.nouns import Bag
from ..names import Names, is_name

MAX_AMOUNT = 1_000_000_000
NONE = (
    "-",
    "\u2212",
    "\u2013",
    "\u2014",
    "\u2015",
    "\u30fc",
)  # a cell that is empty on purpose has one of these dashes

_JOINT = re.compile(r"\s+and\s+|[、・+]|(?<![0-9]),|,(?![0-9]{3}(?![0-9]))")  # so that 1,000 is not read as 1 and 0
_AMOUNT_FIRST = re.compile(r"(?P<amount>[0-9]{1,18})\s*[×*]?\s*(?P<name>[^\W\d]\w*)")
_NAME_FIRST = re.compile(r"(?P<name>[^\W\d]\w*?)\s*[×*]?\s*(?P<amount>[0-9]{1,18})")


def amounts_in(cell: Node, resources: Collection[str]) -> Iterator[tuple[str, int]]:
    """A number may stand before or after its resource, and a resource alone is one of it."""
    parts = [part.text for part in cell] if isinstance(cell.value, list) else [cell.text]
    for item in (item.strip() for part in parts for item in _JOINT.split(plain(part))):
        found = None if item in resources else _AMOUNT_FIRST.fullmatch(item) or _NAME_FIRST.fullmatch(item)
        if item not in ("", "0", *NONE):
            yield (found["name"], int(found["amount"])) if found else (item, 1)


def bag_in(cell: Node, resources: Collection[str], names: Names) -> Bag | int:
    """No goods at all is 0."""
    amounts: dict[str, int] = {}
    for name, amount in amounts_in(cell, resources):
        if not is_name(name) or name in amounts:
            raise Fault("bad-goods", cell.span, text=cell.words, known=", ".join(resources))
        names.one_of(s.Word(cell.span, name), "resource", resources)
        if amount > MAX_AMOUNT:
            raise Fault("out-of-range", cell.span, value=amount, low=0, high=MAX_AMOUNT)
        amounts[name] = amount
    items = tuple((name, amounts[name]) for name in resources if amounts.get(name))
    return Bag(items) if items else 0
