"""Finds the cards in YAML of any usual shape: listed or keyed by name, in groups, and with values nested in them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from ..sheets.records import records_in_yaml
from ..source import Span
from ..yaml.tree import Node
from .raw_table import GivenRoles, RawTable, RowText
from .vocabulary import DECK, is_a, is_heading, is_sentence, role_of, side_of, width_of

_LANGUAGES = {"ja", "en"}
_CUT = re.compile(" (#[0-9A-Za-z].*)")  # a comment would have a blank after its sign
_LONGEST_NAME = 24  # half-width characters, where a card is nothing but a line


def tables_in(root: Node, given: GivenRoles) -> list[RawTable]:
    finder = _GroupReader(given)
    finder.group(root, "", {})
    for key, node in sorted(finder.around, key=lambda pair: pair[1].label_span.start) if finder.tables else ():
        finder.tables[0].skipped.append(("title", RowText(node.label_span.line, f"{key}: {node.words}")))
    return finder.tables


class _GroupReader:
    def __init__(self, given: GivenRoles) -> None:
        self.given = given
        self.tables: list[RawTable] = []
        self.around: list[tuple[str, Node]] = []  # what is no card, such as the game's title

    def add(self, title: str, place: Node, cards: Sequence[Node], shared: Mapping[str, Node]) -> None:
        rows = [dict(_cells(card)) for card in cards]
        rows = [row | {key: one for key, one in shared.items() if key not in row} for row in rows]
        records = records_in_yaml(Node(row) for row in rows)
        if records.rows:
            self.tables.append(RawTable("", title, place.label_span, dict(enumerate(records.headings)), records.rows))
        for cell in (cell for row in records.rows for cell in row.values() if not cell.style):
            if found := _CUT.match(cell.span.file.text, cell.span.end):
                self.tables[-1].doubt("cut-at-hash", Span(cell.span.file, *found.span(1)))

    def group(self, node: Node, title: str, shared: Mapping[str, Node]) -> None:
        """`shared` has what a group says of all its cards, such as their back."""
        if isinstance(node.value, list):
            self.add(title, node, _listed_cards([item for item in node if item and not _is_group(item)]), shared)
            for item in filter(_is_group, node):
                named = next((key for key, one in item.items() if one.text and _names_a_group(key)), "")
                rest = replace(item, value={key: one for key, one in item.items() if key != named})
                self.group(rest, _joined(title, item[named].text), shared)
            return
        entries = dict(node.items())
        has_cards = any(map(_holds_cards, entries.values()))
        inner = {key: one for key, one in entries.items() if _holds_cards(one, has_cards) and not is_a("base", key)}
        if not all(map(_is_lines, inner.values())):  # then any plain list is of authors, resources or the like
            inner = {key: one for key, one in inner.items() if not _is_lines(one) or is_a("cards", key)}
        inner |= {key: one for key, one in entries.items() if not one.text and self.given.of_sheet(key) == DECK}
        mappings = {key: one for key, one in entries.items() if one.items() and key not in inner}
        keyed = {key: one for key, one in mappings.items() if not (is_a("base", key) or key.startswith((".", "_")))}
        if inner and len(keyed) < 3:
            keyed = {key: one for key, one in keyed.items() if _has(one, "copies", "text")}
        if not inner and _has(node, "name"):  # the file is one card
            self.add(title, node, [node], shared)
            return
        if not inner and (not mappings or title):  # each is a name, with its quantity, its text or its keys
            keyed |= {key: one for key, one in entries.items() if key not in mappings}
            keyed = {key: one for key, one in entries.items() if key in keyed}
        own = {key: one for key, one in entries.items() if inner and one.text and _is_shared(key)}
        self.around += [(key, one) for key, one in entries.items() if key not in {*inner, *keyed, *own}]
        self.add(title, node, [_keyed_card(key, one) for key, one in keyed.items()], shared)
        for key, one in inner.items():
            is_wrapper = len(inner) == 1 and (is_a("cards", key) or is_a("decks", key))
            self.group(one, title if is_wrapper else _joined(title, key), {**shared, **own})


def _joined(title: str, part: str) -> str:
    return " / ".join(filter(None, (title, part)))


def _has(node: Node, *roles: str) -> bool:
    return any(one.text and role_of(key) in roles for key, one in node.items())


def _names_a_group(key: str) -> bool:
    return role_of(key) == "name" or is_a("kind", key) or is_a("decks", key)


def _is_shared(key: str) -> bool:
    return side_of(key)[0] == "back" or role_of(key) == "colour"


def _is_lines(node: Node) -> bool:
    """A list of mostly plain text. YAML makes a mapping of any line with a colon in it."""
    return isinstance(node.value, list) and 2 * sum(bool(item.text) for item in node) > len(node.value)


def _is_group(item: Node) -> bool:
    """Whether it has cards of its own, where a card may only have a list of abilities."""
    entries = item.items()
    return any(
        not one.text and is_a("cards", key) if len(entries) > 1 else isinstance(one.value, list) and not is_heading(key)
        for key, one in entries
        if one
    )


def _holds_cards(node: Node, beside_cards: bool = False) -> bool:
    if isinstance(node.value, list) or _is_group(node):
        return bool(node.value)
    entries = [(key, one) for key, one in node.items() if one]
    if any(one.text or is_a("stats", key) or side_of(key)[0] for key, one in entries):
        # Names with their quantities or their texts. The keys of a card, or of a game's title, are in small letters.
        are_names = all(not is_heading(key) and not key.islower() for key, _ in entries) and len(entries) > 1
        return are_names and (beside_cards or all(one.number is not None for _, one in entries))
    return bool(entries) and not all(is_heading(key) for key, _ in entries)


def _listed_cards(items: Sequence[Node]) -> list[Node]:
    if not _is_lines(Node(list(items))):
        return [_listed_card(item) for item in items]
    lines = [_flat(item, ", ", ": ") for item in items]
    key = "text" if any(is_sentence(one.text) or width_of(one.text) > _LONGEST_NAME for one in lines) else "name"
    return [
        item if len(item.items()) > 1 else Node({key: replace(line, key_span=line.span)}, item.span)
        for item, line in zip(items, lines, strict=True)
    ]


def _listed_card(item: Node) -> Node:
    if len(entries := item.items()) == 1 and not is_heading(entries[0][0]):
        return _keyed_card(*entries[0])
    return item if entries else Node({"name": replace(item, key_span=item.span)}, item.span)


def _keyed_card(key: str, value: Node) -> Node:
    called = Node(key, value.key_span, value.key_span)
    if own := dict(value.items()):
        has_name = any(role_of(name) == "name" for name in own)
        return replace(value, value={"id" if has_name else "name": called} | own)
    return replace(value, value={"name": called, "copies" if value.number is not None else "text": value})


def _cells(card: Node, prefix: str = "") -> Iterator[tuple[str, Node]]:
    for key, value in card.items():
        inner = dict(value.items())
        if inner and inner.keys() <= _LANGUAGES and all(one.text for one in inner.values()):
            yield prefix + key, value
        elif inner and is_a("stats", key):
            yield from ((f"{key} {name}" if card[name] else name, one) for name, one in _cells(value, prefix))
        elif inner and side_of(key)[0]:
            yield from _cells(value, f"{key} ")
        else:
            yield prefix + key, _flat(value, "\n" if role_of(key) in ("text", "flavour") else ", ")


def _flat(node: Node, between: str, after_key: str = "") -> Node:
    """As one text: "wood 2, stone 1"."""
    if isinstance(node.value, list):
        parts = [_flat(item, ", ").text for item in node]
        return replace(node, value=("\n" if any(map(is_sentence, parts)) else between).join(filter(None, parts)))
    if entries := node.items():
        texts = {key: _flat(one, ", ").text for key, one in entries}
        if list(map(role_of, texts)) == ["name", "text"]:
            return replace(node, value=": ".join(texts.values()))
        mark = after_key or (" " if all(one.number is not None for _, one in entries) else ": ")
        return replace(node, value=between.join(f"{key}{mark}{text}".strip() for key, text in texts.items()))
    return node
