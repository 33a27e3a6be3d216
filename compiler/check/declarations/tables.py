"""Reads the rows of decks, tiles, places and characters by the types of their fields."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from ....dsl.diagnostic import Consequence, Fault, Subject, Term
from ....dsl.project.sources import Row
from ....dsl.source import SheetFile
from ....dsl.yaml.tree import Node
from ...model import kinds as k
from ...model.kinds import Kind, Many, Parameter, Signature
from ...model.nouns import BLANK, Dash, Deck, Design, FieldText, FieldValue, Lookup, Misread, Texts, Thing, Tiling, Zone
from ...model.primitives import OWNER_OF_PIECE, spelling
from ..names import Names, duplicate
from .goods_cells import NONE, bag_in
from .starting_cards import can_start_in, copies_of, starts_of

MAX_DENOMINATION = 1_000_000_000

_FIELD_TYPES = {"goods": k.GOODS, "text": k.TEXT}
_ROW_KEYS = ("id", "name", "copies", "effect", "text", "pin", "flavour", "art", "note", "next_to", "cells", "drawing")


def named(node: Node, languages: tuple[str, ...]) -> Texts:
    """A text for each language. One written without a language serves them all."""
    if node.text:
        return dict.fromkeys(languages, node.text.strip())
    return {language: text.text.strip() for language, text in node.items() if text.text.strip()}


class TableChecker:
    def __init__(self, names: Names, ranges: Mapping[Kind, range]) -> None:
        self.ranges = ranges  # as far as things are numbered yet
        self.sources, self.names, self.report = names.sources, names, names.report
        self.languages = tuple(self.sources.words)
        self.designs: list[Design] = []
        self.fields: list[Signature] = []
        self._fields: dict[Kind, dict[str, Signature]] = {}
        self._rows: list[tuple[Thing, Node, Node]] = []

    def rows(self, declaration: Node) -> tuple[Row, ...]:
        return self.sources.tables.get(declaration["table"].text, ())

    def cards_in(self, deck: Node) -> int:
        game = self.sources.game
        return sum(copies_of(starts_of(game, deck, row.node), game, self.ranges) for row in self.rows(deck))

    def remember(self, thing: Thing, declaration: Node, row: Node) -> None:
        self._rows.append((thing, declaration, row))

    def with_fields(self) -> dict[int, Thing]:
        return {
            thing.number: replace(thing, fields=self.row_fields(thing.kind, declaration, row))
            for thing, declaration, row in self._rows
        }

    def declared_fields(self, kind: Kind, declaration: Node) -> dict[str, Signature]:
        if kind not in self._fields:
            self._fields[kind] = {}
            for name, node in declaration["fields"].items():
                self.names.broken.add(name)
                with self.report.catching():
                    self._fields[kind][name] = self.field(kind, name, node)
                    self.names.broken.discard(name)
        return self._fields[kind]

    def field(self, kind: Kind, name: str, node: Node) -> Signature:
        if node.damaged:
            raise Consequence
        written = node if node.text else node["type"]
        member = _FIELD_TYPES.get(written.text) or self.names.type_named(written.text, written.span)
        must_be_plain = member in (k.GOODS, k.TEXT) and (node["many"].flag or node["from"])
        must_be_on_card = member == k.TEXT and not kind.within(k.CARD)
        if member.within(k.CARD) or member.within(k.PIECE) or must_be_plain or must_be_on_card:
            raise Fault("bad-field-type", written.span, name=written.text)
        for key, needs in (("from", "values"), ("values", "from")):
            if node[key] and not node[needs]:
                raise Fault("missing-key", node.key_span, name=needs)
        result = Many(member) if node["many"].flag else member
        self.names.make_way_for(name)
        meanings = self.names.signatures.get(name, [])
        # A field may share its name with a kind, and with the same field of other tables.
        shares = name in self.names.kinds or name in (field.name for field in self.fields)
        is_owner = name == spelling(OWNER_OF_PIECE) and result == k.PLAYER and kind.within(k.PLACE)
        shares |= is_owner
        if name in _ROW_KEYS or (not is_owner and any(other.origin != "field" for other in meanings)):
            raise Fault("reserved-name", node.key_span, name=name)
        self.names.claim(name, node.key_span, shares=shares)
        holder = k.CARD if kind.within(k.CARD) else kind
        for other in meanings:
            if other.parameters[0].type == holder:
                if other.result != result:
                    raise duplicate(name, node.key_span, other.span)
                return other
        parameter = Parameter("" if result == k.FLAG else "of", holder.name, holder)
        role = "condition" if result == k.FLAG else "value"
        signature = Signature(
            name, role, "field", (parameter,), result, False, result in (k.NUMBER, k.FLAG), node.key_span
        )
        self.names.signatures.setdefault(name, []).append(signature)
        self.fields.append(signature)
        return signature

    def row_fields(self, kind: Kind, declaration: Node, row: Node) -> dict[str, FieldValue]:
        values: dict[str, FieldValue] = {}
        # A key that was left out may have been meant for any field.
        has_strays = row.damaged and any(cell.damaged and key not in _ROW_KEYS for key, cell in row.items())
        for name, signature in self.declared_fields(kind, declaration).items():
            type = signature.result
            values[name] = misread = Misread()
            misread.typed = row[name].words or BLANK
            with self.report.catching():
                if declaration["fields"][name]["from"]:
                    values[name] = self.looked_up(kind, declaration, name, row)
                elif row[name].damaged or (not row[name] and has_strays):
                    continue
                elif type == k.TEXT:
                    listed = replace(row[name], value=", ".join(one.text for one in row[name]))
                    texts = named(row[name] if row[name].items() else listed, self.languages)
                    values[name] = FieldText(tuple(texts.items())) if texts else 0
                elif type == k.GOODS:
                    values[name] = bag_in(row[name], dict(self.sources.game["resources"].items()), self.names)
                elif isinstance(type, Many):
                    values[name] = tuple(self.value(item, type.kind) for item in row[name] if item.text not in NONE)
                elif isinstance(row[name].value, list):
                    raise Fault("wrong-form", row[name].key_span, expected=Term("form-string"))
                else:
                    is_optional = bool(declaration["fields"][name]["optional"].flag)
                    is_dash = row[name].text in NONE if row[name] else is_optional
                    values[name] = Dash() if is_dash else self.value(row[name], type) if row[name] else 0
        return values

    def lookup(self, kind: Kind, declaration: Node, name: str, row: Node | None = None) -> Lookup:
        """Given a `row`, it reads only that row's entry, so that a faulty entry spoils no other row."""
        node, fields = declaration["fields"][name], self.declared_fields(kind, declaration)
        plain = [other for other in fields if not declaration["fields"][other]["from"]]
        source = self.names.one_of(node["from"], "field", plain)
        key_type, value_type = fields[source].result, fields[name].result
        if isinstance(key_type, Many) or isinstance(value_type, Many) or key_type in (k.GOODS, k.TEXT):
            raise Fault("bad-field-type", node["from"].span, name=source)
        pairs = [(Node(key, value.key_span), value) for key, value in node["values"].items()]
        if row is not None:
            pairs = [(key, to) for key, to in pairs if key.text == row[source].text] or pairs
        return Lookup(name, source, {self.value(key, key_type): self.value(to, value_type) for key, to in pairs})

    def looked_up(self, kind: Kind, declaration: Node, name: str, row: Node) -> int:
        lookup = self.lookup(kind, declaration, name, row)
        key_type = self.declared_fields(kind, declaration)[lookup.source].result
        assert isinstance(key_type, Kind)
        written = row[lookup.source]
        if not written and row.damaged:
            raise Consequence
        keys = [text for text, _ in declaration["fields"][name]["values"].items()]
        if not written:
            code = "empty-needed-cell" if isinstance(row["id"].span.file, SheetFile) else "missing-field"
            raise Fault(code, row["id"].span, name=lookup.source, example="".join(keys[:1]), known=", ".join(keys))
        if written.text in NONE:
            return 0
        if (key := self.value(written, key_type)) not in lookup.values:
            raise Fault("unknown-choice", written.span, name=written.text, known=", ".join(keys))
        return lookup.values[key]

    def value(self, node: Node, type: Kind) -> int:
        if type == k.NUMBER:
            if (number := node.number) is None:
                raise Fault("not-whole", node.span, value=node.text)
            return number
        if type == k.FLAG:
            if (flag := node.flag) is None:
                raise Fault("wrong-form", node.span, expected=Term("form-boolean"))
            return int(flag)
        thing = self.names.things.get(node.text)
        if thing is None or not thing.kind.within(type):
            known = (id for id, other in self.names.things.items() if other.kind.within(type))
            self.names.unknown(node, "name", known)
        if type == k.ACTION and self.names.definitions[node.text].parameters:
            raise Fault("action-has-parameters", node.span, name=node.text)
        return thing.number

    def denomination(self, count: Node) -> int:
        span = count.key_span
        worth = self.value(Node(span.text.strip("'\""), span), k.NUMBER)
        if not 1 <= worth <= MAX_DENOMINATION:
            raise Fault("out-of-range", span, value=worth, low=1, high=MAX_DENOMINATION)
        return worth

    def deck(self, kind: Kind, node: Node, zones: Mapping[str, Zone]) -> Deck:
        fields = self.declared_fields(kind, node)
        lookups, colours, shown = [], {}, {"corner": "", "colour": "", "group": ""}
        # Before the rows, so that a fault in a lookup is not blamed on the first card that meets it.
        for name in fields:
            with self.report.catching():
                if node["fields"][name]["from"]:
                    lookups.append(self.lookup(kind, node, name))
        for row in self.rows(node):
            self.design(kind, node, row.node)
        for key in shown:
            with self.report.catching():
                if key == "colour" and node[key].text.startswith("#"):
                    raise Fault("colour-of-deck", node[key].span, value=node[key].text)
                shown[key] = self.names.one_of(node[key], "field", fields) if node[key] else ""
        with self.report.catching():
            if node["colours"] and not node["colour"] and not node.damaged:
                raise Fault("missing-key", node["colours"].key_span, name="colour")
            type = fields[shown["colour"]].result if shown["colour"] else None
            if isinstance(type, Kind) and type not in (k.GOODS, k.TEXT):
                pairs = node["colours"].items()
                colours = {self.value(Node(key, colour.key_span), type): colour.text for key, colour in pairs}
        with self.report.catching():
            homes = [name for name, zone in zones.items() if can_start_in(zone) and kind.within(zone.holds)]
            if node["starts"]:
                self.names.one_of(node["starts"], "starting-zone", homes)
        if (size := node["size"].number) not in (None, count := self.cards_in(node)) and not self.report.failed:
            self.report.warning("deck-size", node["size"].span, name=kind.name, size=size or 0, count=count)
        board = node["print"].text == "board"
        looks = (board, shown["corner"], shown["colour"], colours, shown["group"])
        return Deck(kind, node["starts"].text, fields, tuple(lookups), *looks)

    def design(self, kind: Kind, deck: Node, row: Node) -> None:
        id, names = row["id"], named(row["name"], self.languages)
        with self.report.inside(Subject("card", id.text, tuple(names.items()))):
            fields = self.row_fields(kind, deck, row)
        text, pins, flavour = [named(row[key], self.languages) for key in ("text", "pin", "flavour")]
        starts = starts_of(self.sources.game, deck, row)
        face, copies = len(self.designs) + 1, copies_of(starts, self.sources.game, self.ranges)
        nameless, effect = row["name"].value == "", row["effect"].text
        design = Design(id.text, kind, face, copies, names, fields, text, pins, flavour, id.span, nameless, effect)
        design = replace(design, starts=starts)
        self.designs.append(design)
        if self.names.claim(id.text, id.span, serial=True):
            self.names.designs[id.text] = design

    def shown_fields(self, tiling: Tiling) -> Tiling:
        cells = self.sources.game["tiles"]["cells"]
        for key in ("colour", "marks"):
            with self.report.catching():
                if cells[key]:
                    name = self.names.one_of(cells[key], "field", self.declared_fields(tiling.cell, cells))
                    tiling = replace(tiling, **{f"{key}_field": name})
        for node in cells["links"]:
            with self.report.catching():
                name = self.names.one_of(node, "field", self.declared_fields(tiling.cell, cells))
                tiling = replace(tiling, links=(*tiling.links, name))
        return tiling

    def links(self) -> dict[int, tuple[int, ...]]:
        """A link that either end names runs both ways."""
        links: dict[int, set[int]] = {}
        for thing, _, row in self._rows:
            for other in row["next_to"]:
                with self.report.catching():
                    number = self.value(other, thing.kind)
                    links.setdefault(thing.number, set()).add(number)
                    links.setdefault(number, set()).add(thing.number)
        return {place: tuple(sorted(others - {place})) for place, others in links.items()}
