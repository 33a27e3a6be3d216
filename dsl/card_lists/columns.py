"""Decides what each column of a list is, by its heading and by what its cells hold."""

from __future__ import annotations

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from statistics import fmean
from typing import Literal
from unicodedata import normalize

from ..characters import plain
from ..colours import colour_of, everyday_colour, is_colour_code
from ..picture_paths import is_picture
from ..sheets.headings import SKIPPED, Meaning, folded
from ..sheets.records import has_number
from ..sheets.skipped_rows import quantity_in
from ..text_markup import unformatted
from .picture_files import PictureFiles, is_address
from .raw_table import GivenRoles, RawTable
from .vocabulary import is_a, is_found_in, is_nothing, is_sentence, meaning_of, role_of, side_of, width_of, yes_or_no

MAX_LIKELY_COPIES = 30  # of one card, in a column whose heading does not say that it is the quantity

SWITCH = "switch"  # the role of a column that says which cards are to be printed

_GUESSED = 1000  # a rank below that of any heading
_NUMBERED = re.compile(r"(.*?)\W*[0-9A-C]\W*")

# How a column came by its role, or why it is left out.
Why = Literal["", "given", "guessed", "hidden", "private", "address", "second", "unheaded", "beside"]


class Column:
    """It is a field, printed under its heading, until a better role is found for it."""

    def __init__(self, at: int, heading: str, cells: list[str]) -> None:
        self.at, self.heading, self.cells = at, heading, cells
        self.role = "field"  # or one of `vocabulary.KEYS`, "colour", "back", SWITCH or SKIPPED
        self.language = ""
        self.why: Why = ""
        self.rank = 0  # among the columns that could have its role
        self.label = heading  # that its cells are printed under. A colour with none is not printed
        self._counts = {cell: count for cell, count in Counter(cells).items() if not is_nothing(cell)}

    def share(self, test: Callable[[str], object]) -> float:
        """The fraction of its cells that pass the test, among those that say something."""
        return sum(count for cell, count in self._counts.items() if test(cell)) / (sum(self._counts.values()) or 1)

    def is_headed_as(self, *groups: str) -> bool:
        return any(is_a(group, self.heading) for group in groups)

    def take(self, meant: Meaning, why: Why = "") -> None:
        self.role, self.language, self.rank, self.why = meant.key, meant.language, meant.rank, why

    def leave_out(self, why: Why) -> None:
        self.role, self.why = SKIPPED, why


class ColumnRoles:
    """The role of each column of a table. Empty columns are left out, except those of names and quantities."""

    def __init__(self, table: RawTable, given: GivenRoles, pictures: PictureFiles) -> None:
        self.table, self.given, self.pictures = table, given, pictures
        cells: dict[int, list[str]] = {at: [] for at in table.headings}
        for row in table.rows:
            for at, cell in row.items():
                cells.setdefault(at, []).append(cell.text or cell.words)
        self.all = [Column(at, table.heading(at), cells[at]) for at in sorted(cells)]
        for column in self.all:
            self._claim(column)
        self._keep_one_for_each_role()
        self.all = [one for one in self.all if one.cells or one.role in ("name", "copies")]
        for column in self._undecided():
            if column.at in table.hidden_columns:
                column.leave_out("hidden")
        for role, likely in (("copies", self._likely_copies), ("name", self._likely_name), ("text", self._likely_text)):
            if not self.of(role) and (chosen := likely()):
                chosen.take(Meaning(role), "guessed")
        for column in self._undecided():
            if table.headings and not column.heading:
                column.leave_out("unheaded")

    def of(self, *roles: str) -> list[Column]:
        return [one for one in self.all if one.role in roles]

    def _undecided(self, *but_for: str) -> list[Column]:
        """The fields that are so for want of a better role, except those with these groups of headings."""
        return [one for one in self.of("field") if not one.why and not one.is_headed_as(*but_for)]

    def _claim(self, column: Column) -> None:
        """Gives it the role that it would have if no other column could have that too."""
        side, rest = side_of(column.heading)
        meant = meaning_of(rest)
        if said := self.given.of_column(self.table, column.at):
            column.take(Meaning(said.key, said.language, rank=-1), "given")
            column.label = "" if said.key == "back" else column.heading
        elif column.at in self.table.beside:
            column.leave_out("beside")
        elif column.is_headed_as("private"):
            column.leave_out("private")
        elif column.is_headed_as("switch") and column.share(lambda cell: yes_or_no(cell) is not None) == 1:
            column.role = SWITCH
        elif column.share(is_address) > 0.5 and (column.share(is_picture) or role_of(rest) == "art"):
            column.leave_out("address")
        elif side == "back" and (meant or not rest or is_found_in("side-set-apart", column.heading)):
            # As "Back text" and "Cost (back)" are. A "Back attack" may well be printed on the front.
            column.role, column.label = "back", "" if meant and meant.key != "colour" else rest
        elif found := self._by_cells(column, meant) or (meant if meant and _cells_agree(column, meant) else None):
            column.take(found)
            if found.key == "colour" and (column.is_headed_as("decoration") or column.share(is_colour_code)):
                column.label = ""
        elif (stem := _stem(column.heading)) != column.heading and (meant := meaning_of(stem)) and meant.key == "text":
            column.role, column.rank = "text", meant.rank

    def _by_cells(self, column: Column, meant: Meaning | None) -> Meaning | None:
        """Pictures and colours are told by their form, whatever they are headed."""
        key, share = meant.key if meant else "", column.share
        rank = meant.rank if meant and key in ("art", "colour") else _GUESSED
        if share(is_picture) > 0.5 or (key == "art" and (share(is_picture) or share(self.pictures.find) >= 0.4)):
            return Meaning("art", rank=rank)
        if key == "colour" and share(colour_of) >= 0.5:
            return Meaning("colour", rank=rank)
        if not key and share(_is_surely_a_code) and share(colour_of) > 0.5:
            return Meaning("colour", rank=rank)
        if not key and column.heading and share(everyday_colour) == 1:
            return Meaning("colour", rank=rank + 1)
        return None

    def _keep_one_for_each_role(self) -> None:
        """Where several columns claim one role, the best keeps it. Text 1 and Text 2 are joined into one text."""
        best: dict[tuple[str, str], Column] = {}
        for one in sorted(self.all, key=lambda one: (not one.cells, one.rank, -len(one.cells))):
            winner = best.setdefault((one.role, one.language), one)
            is_joined = one.role == "text" and (one.why == "given" or _stem(one.heading) == _stem(winner.heading))
            if one is winner or one.role in ("field", "back", SKIPPED) or is_joined:
                continue
            if one.role == "art" or (one.role == "colour" and one.share(is_colour_code)):
                one.leave_out("second")
            else:
                one.role, one.language, one.label = "field", "", one.heading

    def _likely_copies(self) -> Column | None:
        """The only column of small numbers that the list itself adds up, or that counts cards, as 6枚 does."""
        counts_cards = partial(is_found_in, "counts-cards")
        small = (one for one in self._undecided() if self._may_be_copies(one) and one.share(_is_few) == 1)
        likely = [one for one in small if one.at in self.table.summed or one.share(counts_cards) > 0.7]
        return likely[0] if len(likely) == 1 else None

    def _likely_name(self) -> Column | None:
        """The first column of short words that nearly all differ, or else the first in which most do."""
        wordy = next((one.at for one in self.all if one.share(_is_wordy) > 0.3), math.inf)
        candidates = [
            one
            for one in self._undecided("kind", "stat", "serial", "note", "answer")
            if one.share(lambda cell: re.search(r"[^\W\d]", cell) and not _is_serial(cell)) > 0.6
            and one.share(_is_wordy) <= 0.3
            and len(one.cells) >= 0.6 * len(self.table.rows)
        ]
        for least in (0.85, 0.6):
            for one in candidates:
                needed = least if one.at < wordy else 1  # a name is seldom after the text
                if len(set(one.cells)) >= needed * len(one.cells):
                    return one
        return None

    def _likely_text(self) -> Column | None:
        """A heading such as "When drawn" is part of the rule, so it is dropped only from a card's only words."""
        if front := next((one for one in self._undecided() if side_of(one.heading) == ("front", "")), None):
            return front
        candidates = self._undecided("note", "answer", "kind")
        wordy = [one for one in candidates if one.share(_is_wordy) > 0.3 or fmean(map(width_of, one.cells)) > 24]
        if not self.table.headings:
            return next(iter(wordy), None)
        return wordy[0] if len(wordy) == 1 and wordy[0].heading and not self.of("name") else None

    def doubts(self) -> dict[str, list[Column]]:
        """The columns whose role may have been guessed wrongly, by the code of the warning."""
        doubts: dict[str, list[Column]] = defaultdict(list)
        # Whoever has said of one column of numbers that it is no quantity has seen the others too.
        is_settled = any(one.why == "given" and one.share(_is_few) for one in self.of("field", "copies"))
        for one in self.all:
            if one.why in ("unheaded", "beside"):
                doubts[f"{one.why}-column"].append(one)
            elif one.why == "address" or (one.role == "art" and one.share(is_address)):
                doubts["picture-addresses"].append(one)
            elif one.role == "field" and not one.why:
                if one.is_headed_as("note"):
                    doubts["maybe-notes-column"].append(one)
                elif side_of(one.heading)[0] == "back" or (one.is_headed_as("answer") and not self.of("back")):
                    doubts["maybe-back-column"].append(one)
                elif not is_settled and self._may_be_copies(one):
                    doubts["maybe-copies-column"].append(one)
        return doubts

    def _may_be_copies(self, column: Column) -> bool:
        is_headed_so, count = role_of(column.heading) == "copies", len(column.cells)
        if any(one.cells for one in self.of("copies")):
            return is_headed_so and not column.is_headed_as("unsure-copies")
        if is_headed_so and column.share(quantity_in) > 0.5:
            return True
        if column.is_headed_as("stat", "kind") or column.share(_is_few) < 0.9:
            return False
        numbers = [quantity_in(cell) or 0 for cell in column.cells]
        # Rows are numbered upwards, with a gap wherever one has been taken out.
        return count < 3 or numbers != sorted(set(numbers)) or numbers[-1] - numbers[0] > 1.5 * count


def _cells_agree(column: Column, meant: Meaning) -> bool:
    """Whether the cells agree with what the heading says that they are."""
    if meant.key == "copies" and column.is_headed_as("unsure-copies") and column.cells:
        is_money = folded(column.heading) == "amount" and column.share(_is_few) < 1
        return column.share(lambda cell: quantity_in(cell) is not None) >= 0.5 and not is_money
    if meant.key == "text" and column.share(lambda cell: has_number([cell])) > 0.8 and meant.rank > 4:
        return False  # an "ability" of 3
    return meant.key not in ("art", "colour")


def _stem(heading: str) -> str:
    return found[1] if (found := _NUMBERED.fullmatch(normalize("NFKC", heading))) else heading


def _is_few(cell: str) -> bool:
    return (quantity := quantity_in(cell)) is not None and quantity <= MAX_LIKELY_COPIES


def _is_serial(cell: str) -> bool:
    return bool(re.fullmatch(r"(?:[A-Z]{0,4}|\w)[-_ .]?[0-9]{1,4}\w?", normalize("NFKC", cell)))


def _is_wordy(cell: str) -> bool:
    return is_sentence(unformatted(cell))


def _is_surely_a_code(cell: str) -> bool:
    """Cards are numbered #001 too."""
    return is_colour_code(cell) and bool(re.match(r"#.{6}|#.*[a-f]|rgb|hsl", plain(cell).lower()))
