"""The small changes to the values in game.yaml and in the tables."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from ...dsl.yaml.tree import Node
from ..check.declarations.goods_cells import amounts_in
from ..model import kinds as k
from ..model.nouns import Nouns
from .interchangeable_names import Sorts
from .mutant import Path

Change = tuple[Path, Node, str | None]  # where, what stands there, and what takes its place

# Keys of game.yaml that decide nothing in play, and those that only give names. A star stands for any name.
_UNPLAYED = (
    "format", "languages", "estimate", "use", "moments", "default_moment", "tags", "look", "decks.*.look",
    "resources.*.track", "resources.*.tokens", "resources.*.colour", "pieces.*.shape",
    "decks.*.print", "decks.*.corner", "decks.*.colour", "decks.*.colours", "decks.*.group",
    "decks.*.shows", "decks.*.requires", "decks.*.advises", "characters.*.sheet", "referee",
    "counters", "state.*.tokens", "state.*.except", "state.*.sheet", "markers", "mats", "tiles.cells.links",
    "tiles.kind", "tiles.table", "tiles.cells.kind", "tiles.cells.colour", "tiles.cells.marks", "grid.kind",
    "decks.*.table", "characters.*.table", "places.*.table", "places.*.layout",
)  # fmt: skip
_CHOICES = {
    "seen": ("everyone", "owner", "nobody"),
    "track": ("line", "ring"),
    "role": ("draw", "hand", "discard"),
    "along": ("rows", "columns", "diagonals"),
}
_DROPPABLE = (("setup",), ("round",), ("team",), ("eligible",), ("trigger_order",))
# What a declaration has when it leaves the key out.
_DEFAULTS = {"resources": {"floor": "1"}, "zones": {"live": "true", "single": "true", "piles": "true"}}


def _neighbours(node: Node, sorts: Sorts) -> list[str]:
    if node.number is not None:
        return [str(node.number + 1), str(node.number - 1)]
    if node.flag is not None:
        return ["false" if node.flag else "true"]
    return sorts.others(node.text)


def _matches(path: Path, pattern: str) -> bool:
    keys = pattern.split(".")
    return len(keys) == len(path) and all(key in ("*", step) for key, step in zip(keys, path, strict=True))


def in_game(node: Node, sorts: Sorts, path: Path = ()) -> Iterator[Change]:
    if any(_matches(path, pattern) for pattern in _UNPLAYED):
        return
    key = next((step for step in reversed(path) if isinstance(step, str)), "")
    if len(path) == 2:
        absent = _DEFAULTS.get(str(path[0]), {}).items()
        yield from (((*path, name), node[name], value) for name, value in absent if not node[name])
    if isinstance(node.value, list):
        for at, item in enumerate(node):
            if key in ("score", "along"):
                yield ((*path, at), item, None)
            yield from in_game(item, sorts, (*path, at))
    elif node.text:
        chosen = path[0] in ("zones", "grid", "dice") and node.text in _CHOICES.get(key, ())
        others = _CHOICES[key] if chosen else _neighbours(node, sorts)
        yield from ((path, node, other) for other in others if other != node.text)
        if path in _DROPPABLE or key in ("role", "holds"):
            yield (path, node, None)
    for name, child in node.items():
        if path[:1] == ("score",):
            # An entry of `score` is its direction and its value, and is written anew as a whole.
            yield path, Node(name, child.key_span), "lowest" if name == "highest" else "highest"
        yield from in_game(child, sorts, (*path, name))


def in_row(row: Node, fields: Mapping[str, k.Type], nouns: Nouns, sorts: Sorts, path: Path) -> Iterator[Change]:
    for name, type in (field for field in fields.items() if field[1] != k.TEXT):
        node, kind = row[name], k.member_kind(type)
        if type == k.GOODS:
            yield from (((*path, name), node, other) for other in _other_goods(node, nouns))
        elif isinstance(node.value, list):
            for at, item in enumerate(node):
                yield from (((*path, name, at), item, other) for other in (*_others(item, kind, sorts), None))
        elif node:
            yield from (((*path, name), node, other) for other in _others(node, kind, sorts))
            if kind.within(k.THING):
                yield ((*path, name), node, None)
        else:
            things = (thing.id for thing in nouns.of_kind(kind)) if kind in nouns.ranges else iter(())
            first = "2" if name == "copies" else {k.NUMBER: "1", k.FLAG: "true"}.get(kind) or next(things, "")
            if first:
                yield ((*path, name), node, first)


def _other_goods(cell: Node, nouns: Nouns) -> Iterator[str]:
    """One more and one fewer of each, and the next resource in its place. An empty cell gets one of the first."""
    names, items = list(nouns.resources), dict(amounts_in(cell, nouns.resources))
    changed = [{names[0]: 1}] if names and not items else []
    for name, amount in items.items():
        other = names[(names.index(name) + 1) % len(names)]
        changed += [items | {name: amount + 1}, items | {name: amount - 1}]
        if other != name:
            changed.append(items | {name: 0, other: items.get(other, 0) + amount})
    yield from (", ".join(f"{amount} {name}" for name, amount in one.items()) for one in changed)


def _others(node: Node, kind: k.Kind, sorts: Sorts) -> list[str]:
    return sorts.others(node.text) if kind.within(k.THING) else _neighbours(node, sorts)
