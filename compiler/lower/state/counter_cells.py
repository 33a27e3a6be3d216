"""The cells that a counted program counts in. They are no part of a match, so counting changes no match."""

from __future__ import annotations

from itertools import count

from ...ir.counter_columns import Counted, sort_of
from ...ir.layout import Layout
from ...ir.program import Array, Load, Value
from ...model import kinds as k
from ...model import nodes as m


class CounterCells:
    def __init__(self, model: m.Model, layout: Layout) -> None:
        self.counted = Counted(model)
        self.columns = columns = self.counted.columns
        self.indices = {name: dict(zip(keys, count())) for name, keys in columns.keys.items()}
        nouns, array = model.nouns, layout.scratch
        # It is 1 while the real match runs, and 0 while a bot thinks or the counting itself reads a value.
        self.counting = array("counting", 1).cell
        self.row = array("counts", columns.width)
        # What follows the row is cleared with it.
        self.last_leader = array("last leader", 1).cell
        self.fired_in = array("fired in", len(columns.keys["fired"]))
        self.met = {one: array(f"met {one.name}", nouns.size) for one in model.metrics if sort_of(one) == "different"}
        self.lot, self.lot_size = array("lot", nouns.ranges[k.CARD]), array("lot size", layout.zones)
        self.chances = array("chances", range(layout.zones.start * 8, layout.zones.stop * 8))
        self.blank = array("blank", len(layout.memory) - self.row.base)
        self._layout = layout

    @property
    def table(self) -> Array:
        return self._layout.scratch("rows of counts", range(self.columns.rows * self.columns.width))

    def cell(self, run: str, index: Value = 0) -> Load:
        return self.row[index + self.columns.runs[run].start]
