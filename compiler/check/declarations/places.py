"""Checks how named places lie: the rows that stand for several, the tracks that they form, and their layout."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from ....dsl.diagnostic import Fault
from ....dsl.source import Span
from ....dsl.yaml.tree import Node
from ...geometry import track_layouts
from ...geometry.track_layouts import Slot
from ...model import kinds as k
from ...model.nouns import Texts, Thing, Track
from ..names import Names
from .tables import named

GAP = "."  # in a drawing


def each_place(rows: Sequence[Node], languages: tuple[str, ...]) -> Iterator[tuple[str, Texts, Node]]:
    """Each one's id, names and row. A row with `copies` gives `ID_1` onwards, which may have rows of their own."""
    runs = {row["id"].text: row["copies"].number_or(1) for row in rows if row["copies"]}
    numbered = {f"{id}_{at + 1}" for id, count in runs.items() for at in range(count)}
    own = {row["id"].text: row for row in reversed(rows) if row["id"].text in numbered}
    for row in rows:
        id, names = row["id"].text, named(row["name"], languages)
        for at in range(1, runs[id] + 1) if row["copies"] else ():
            one = own.get(f"{id}_{at}", row)
            usual = {
                language: _numbered(names.get(language, id if len(runs) > 1 else ""), at) for language in languages
            }
            yield f"{id}_{at}", usual if one is row else usual | dict(named(one["name"], languages)), _over(row, one)
        if not row["copies"] and own.get(id) is not row:
            yield id, names, row


def _over(run: Node, own: Node) -> Node:
    """A place's own row gives only what differs from its run."""
    return run if own is run else replace(own, value=dict(run.items()) | dict(own.items()))


def _numbered(name: str, number: int) -> str:
    joint = "-" if name[-1:].isdigit() else " " if name and name.isascii() else ""
    return f"{name}{joint}{number}"


class Board:
    """Gathers the tracks and the layout of each kind of place."""

    def __init__(self, names: Names, fields: Sequence[k.Signature]) -> None:
        self.names, self.fields = names, fields
        self.tracks: list[Track] = []
        self.slots: dict[int, Slot] = {}

    def add(self, kind: k.Kind, node: Node, places: Sequence[Thing]) -> None:
        runs = self._runs(kind, node, places)
        is_ring = node["track"].text == track_layouts.RING
        if node["track"]:
            self.tracks += (Track(kind, run, is_ring, node["track_per"].text) for run in runs)
        layout, lengths = node["layout"].text.strip(), [len(run) for run in runs]
        if node["track"] and not layout:
            layout = track_layouts.usual_layout(lengths, is_ring=is_ring)
        if layout in track_layouts.LAYOUTS:
            in_order = (place for run in runs for place in run)
            own = dict(zip(in_order, track_layouts.laid_out(layout, lengths), strict=True))
        else:
            own = self._drawn(node["layout"], places) if layout else {}
        top = max((y + 1 for _, y in self.slots.values()), default=0)
        self.slots |= {place: (x, top + y) for place, (x, y) in own.items()}

    def _runs(self, kind: k.Kind, node: Node, places: Sequence[Thing]) -> list[tuple[int, ...]]:
        per = node["track_per"]
        if per and not node["track"] and not node.damaged:
            raise Fault("missing-key", per.key_span, name="track")
        own = [field.name for field in self.fields if field.parameters[0].type == kind]
        field = self.names.one_of(per, "field", own) if per else ""
        runs: dict[object, tuple[int, ...]] = {}
        for place in places:
            runs[place.fields.get(field)] = (*runs.get(place.fields.get(field), ()), place.number)
        return list(runs.values())

    def _drawn(self, drawing: Node, places: Sequence[Thing]) -> dict[int, Slot]:
        known, slots = {place.id: place.number for place in places}, dict[int, Slot]()
        if len(drawing.text.split()) == 1 and drawing.text.strip() not in known:
            raise Fault("unknown-choice", drawing.span, name=drawing.text, known=", ".join(track_layouts.LAYOUTS))
        for y, line in enumerate(drawing.text.strip().splitlines()):
            for x, word in enumerate(line.split()):
                if word != GAP:
                    place = known[self.names.one_of(Node(word, _span_of(word, drawing.span)), "name", known)]
                    if slots.setdefault(place, (x, y)) != (x, y):
                        raise Fault("not-drawn-once", _span_of(word, drawing.span), name=word)
        if lacking := next((id for id, number in known.items() if number not in slots), None):
            raise Fault("not-drawn-once", drawing.key_span, name=lacking)
        return slots

    def with_links(self, links: Mapping[int, tuple[int, ...]]) -> dict[int, tuple[int, ...]]:
        """Places that follow each other on a track are neighbours."""
        near = {place: set(others) for place, others in links.items()}
        for track in self.tracks:
            for one, other in pairwise((*track.places, *track.places[: track.is_ring])):
                near.setdefault(one, set()).add(other)
                near.setdefault(other, set()).add(one)
        return {place: tuple(sorted(others - {place})) for place, others in near.items()}


def _span_of(word: str, drawing: Span) -> Span:
    found = re.search(rf"(?<!\S){re.escape(word)}(?!\S)", drawing.text)
    return replace(drawing, start=drawing.start + found.start(), end=drawing.start + found.end()) if found else drawing
