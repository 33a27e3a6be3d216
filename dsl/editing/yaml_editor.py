"""Makes a YAML text mean something else, by splicing only the entries that differ.

A round-trip library would not do: ruamel.yaml indents and spaces untouched lines anew, and deleting an entry takes the
next one's comment with it.
"""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import pairwise

from .comments import CommentHeading, after_blank_line, as_lines, missing_from, orphaned
from .yaml_positions import Data, YamlEntry, YamlPositions, YamlValue, canonical, keyed

_PLAIN = re.compile(r"(?:\w|-\d|[^\x00-\x7f\s])(?:[^\s:#,\[\]{}?]| (?=\S))*")


def rewritten(text: str, wanted: Data, heading_for: CommentHeading, donors: Sequence[str] = ()) -> str:
    """The text, changed to read as `wanted`.

    `donors` are texts of the same shape that new values come from. A value is written as its donor wrote it, and their
    comments come along. Comments on what is taken out stay, under the heading that `heading_for` gives.
    """
    return _Editor(YamlPositions(text), [YamlPositions(donor) for donor in donors], heading_for).document(wanted)


class _Editor:
    def __init__(self, old: YamlPositions, donors: list[YamlPositions], heading_for: CommentHeading) -> None:
        self.old, self.donors, self.heading_for = old, donors, heading_for
        self.changed: set[str] = set()  # the anchors that no longer stand for what they did
        self.carried: set[tuple[YamlPositions, int]] = set()  # the donors' comments that have been given a place

    def document(self, wanted: Data) -> str:
        text, root, donors = self.old.text, self.old.root, [donor.root for donor in self.donors]
        if self.is_block(root, wanted):
            # Comments at the very top are about the file, whatever becomes of its first entry.
            root.entries[0].after = root.entries[0].line
            head, tail = text[: root.entries[0].top], text[root.entries[-1].end :]
            # A document with nothing in it cannot be ended by "...".
            return head + self.block(root, wanted, donors) + (tail if wanted else re.sub(r"(?m)^\.{3}", "", tail))
        if self.holds(root, wanted):
            return text
        if (inline := self.inline(root, wanted)) is not None and root.entries:
            built = text[: root.start] + inline + text[root.end :]
        else:
            built = self.built_entries(wanted, 0, [root, *donors])
        return after_blank_line(as_lines(missing_from(self.old.comments().values(), built)), built)

    def holds(self, old: YamlValue, wanted: Data) -> bool:
        """Whether the value can stay as it is typed."""
        return canonical(old.data) == canonical(wanted) and not any(one.alias in self.changed for one in old.all())

    def discard(self, old: YamlValue) -> None:
        """Notes that the value is going, so that its aliases are written out in full."""
        self.changed |= {one.anchor for one in old.all() if one.anchor}

    def own_entries(self, old: YamlValue, wanted: Data) -> list[tuple[str, Data]] | None:
        """What the collection must list. None if it cannot be made into `wanted` entry by entry."""
        if not (old.entries and type(old.data) is type(wanted)):
            return None
        merge = next((entry for entry in old.entries if entry.key == "<<" and entry.label != "-"), None)
        if merge is None:
            return keyed(wanted)
        keys, had = [entry.key for entry in old.entries], dict(keyed(old.data))
        if not self.holds(merge.value, merge.value.data) or list(had) != [key for key, _ in keyed(wanted)][: len(had)]:
            return None
        own = {key: data for key, data in keyed(wanted) if key in keys or key not in had or data != had[key]}
        return list((dict.fromkeys(keys) | {"<<": merge.value.data} | own).items())

    def is_block(self, old: YamlValue, wanted: Data) -> bool:
        return not old.flow and self.own_entries(old, wanted) is not None

    def paired(self, old: YamlValue, wanted: Data) -> list[tuple[YamlEntry | None, tuple[str, Data] | None]]:
        """Each old entry with what it becomes, and each new one, in the order in which they will stand."""
        new = self.own_entries(old, wanted) or []
        if old.anchor and not self.holds(old, wanted):
            self.changed.add(old.anchor)
        pairs: list[tuple[YamlEntry | None, tuple[str, Data] | None]] = []
        matcher = SequenceMatcher(None, [entry.key for entry in old.entries], [key for key, _ in new], autojunk=False)
        for tag, start, end, first, last in matcher.get_opcodes():
            if tag == "equal":
                pairs += zip(old.entries[start:end], new[first:last], strict=True)
            else:
                pairs += [(entry, None) for entry in old.entries[start:end]]
                pairs += [(None, one) for one in new[first:last]]
        return pairs

    def block(self, old: YamlValue, wanted: Data, donors: list[YamlValue]) -> str:
        """In place of the lines from the top of its first entry to the end of its last."""
        text, first = self.old.text, old.entries[0]
        out = gap = ""  # the second is what stood between entries that have been taken out
        for entry, new in self.paired(old, wanted):
            if entry and entry is not first:
                between = text[entry.after : entry.top]
                gap += between.lstrip("\n") if (out + gap)[-2:] in ("", "\n", "\n\n") else between
            if entry and new:
                out += gap + text[entry.top : entry.line] + self.entry(entry, new[1], _given(donors, entry.key))
                gap = ""
            elif entry:
                self.discard(entry.value)
                comments = list(self.old.comments(entry.top, entry.end).values())
                gap += orphaned(comments, self.heading_for(entry.key), first.column)
            elif new:
                lines = self.new_entry(*new, first.label == "-", first.column, _given(donors, new[0]))
                if gap.strip():
                    out, gap = out + gap, ""
                out = after_blank_line(out, lines) if _is_spaced_out([old, *donors]) else out + lines
        return out + gap.rstrip("\n") + "\n" if gap.strip() else out

    def entry(self, old: YamlEntry, wanted: Data, donors: list[YamlEntry]) -> str:
        text, value, values = self.old.text, old.value, [donor.value for donor in donors]
        above = self.carry(donors, "", inside=False)
        if self.holds(value, wanted) and not donors:
            return old.text
        if self.is_block(value, wanted) and wanted:
            first, inner = value.entries[0], self.block(value, wanted, values)
            if first.line == old.line:
                lines = _dashed(inner, old.column)
            else:
                lines = " " * old.column + text[old.start : first.top] + inner
            lines += text[value.entries[-1].end : old.end]
        elif (inline := self.inline(value, wanted)) is not None:
            lines = " " * old.column + text[old.start : value.start] + inline + text[value.end : old.end]
        else:
            self.discard(value)
            lines = self.built(old.label, wanted, old.column, [old, *donors])
        lost = missing_from(self.old.comments(old.start, old.end).values(), lines)
        there = text[0 if old is self.old.root.entries[0] else old.after : old.line]
        inside = missing_from(self.carry(donors, lines, inside=True), there)
        lines = as_lines(missing_from(above, there), old.column) + _commented(lines, inside, old.column)
        return orphaned(lost, self.heading_for(old.key), old.column) + lines

    def inline(self, old: YamlValue, wanted: Data) -> str | None:
        """In place of a scalar or of brackets, if it fits there."""
        text = self.old.text
        if self.holds(old, wanted):
            return text[old.start : old.end]
        if not (old.self_contained and _fits_a_line(wanted)):
            return None
        if isinstance(old.data, str) and isinstance(wanted, str) and "\n" not in text[old.start : old.end]:
            return _flow(wanted)
        if not old.flow or self.own_entries(old, wanted) is None:
            return None
        entries, parts = old.entries, []
        joints = [text[one.end : other.start] for one, other in pairwise(entries)]
        for entry, new in self.paired(old, wanted):
            if new is None:
                continue
            kept = entry and self.inline(entry.value, new[1])
            if entry and kept:
                part = text[entry.start : entry.value.start] + kept
            else:
                part = ("" if isinstance(wanted, list) else f"{_flow(new[0])}: ") + _flow(new[1])
            joint = joints[entries.index(entry) - 1] if entry and entry is not entries[0] else ", "
            parts += [joint, part] if parts else [part]
        closing = text[entries[-1].end : old.end]
        return text[old.start : entries[0].start] + "".join(parts) + closing if parts else _flow(wanted)

    def new_entry(self, key: str, wanted: Data, listed: bool, column: int, donors: list[YamlEntry]) -> str:
        above = self.carry(donors, "", inside=False)
        label = donors[-1].label if donors else f"{_flow(key)}:"
        lines = self.built("-" if listed else label, wanted, column, donors)
        return as_lines(above, column) + _commented(lines, self.carry(donors, lines, inside=True), column)

    def built(self, label: str, wanted: Data, column: int, donors: list[YamlEntry]) -> str:
        """The lines of an entry that has no old ones to keep."""
        for donor in reversed(donors):
            fits = not donor.flow and (donor.label == "-") == (label == "-")
            if fits and donor.value.self_contained and canonical(donor.value.data) == canonical(wanted):
                return _shifted(donor.text, column - donor.column)
        lead, values = " " * column + label, [donor.value for donor in donors]
        barred = any(donor.positions.text.startswith("|", donor.value.start) for donor in donors)
        if isinstance(wanted, str) and (barred or "\n" in wanted) and wanted[:1].strip() and _is_printable(wanted):
            bar = "|" if wanted.endswith("\n") else "|-"
            return f"{lead} {bar}\n{_shifted(wanted.rstrip(), column + 2)}\n"
        in_lines = any(value.entries and not value.flow for value in values) or (label == "-" and not values)
        if not keyed(wanted) or (_fits_a_line(wanted) and not in_lines):
            return f"{lead} {_flow(wanted)}".rstrip(" ") + "\n"
        inner = self.built_entries(wanted, column + 2, values)
        return _dashed(inner, column) if label == "-" else f"{lead}\n{inner}"

    def built_entries(self, wanted: Data, column: int, donors: list[YamlValue]) -> str:
        listed = isinstance(wanted, list)
        entries = (self.new_entry(key, data, listed, column, _given(donors, key)) for key, data in keyed(wanted))
        return ("\n" if _is_spaced_out(donors) else "").join(entries)

    def carry(self, donors: list[YamlEntry], lines: str, *, inside: bool) -> list[str]:
        """The donors' comments, above them or inside them, that have no place yet and are not among the lines."""
        found: list[str] = []
        for donor in donors:
            start, end = (donor.start, donor.end) if inside else (donor.after, donor.start)
            comments = {(donor.positions, at): one for at, one in donor.positions.comments(start, end).items()}
            fresh = [one for place, one in comments.items() if place not in self.carried]
            found += missing_from(fresh, lines + as_lines(found))
            self.carried |= comments.keys()
        return found


def _given(donors: list[YamlValue], key: str) -> list[YamlEntry]:
    """What the donors have under a key. A row that lists several ids stands for each of them."""

    def ids(entry: YamlEntry) -> list[str]:
        data = entry.value.data
        return [id for id, _ in keyed(data.get("id"))] if entry.label == "-" and isinstance(data, dict) else []

    return [entry for donor in donors for entry in donor.entries if key == entry.key or key in ids(entry)]


def _commented(lines: str, comments: list[str], column: int) -> str:
    """One comment goes at the end of a lone line that has none. Otherwise they go above."""
    if len(comments) == lines.count("\n") == 1 and "#" not in lines:
        return f"{lines.rstrip()}  {as_lines(comments)}"
    return as_lines(comments, column) + lines


def _is_spaced_out(values: list[YamlValue]) -> bool:
    """Whether most entries have a blank line before them, in the first of these that has several."""
    later = next((value.entries[1:] for value in values if value.entries[1:]), [])
    return 2 * sum("\n" in entry.positions.text[entry.after : entry.top] for entry in later) > len(later)


def _is_printable(text: str) -> bool:
    return re.sub("[\n\u3000]", "", text).isprintable()


def _fits_a_line(data: Data) -> bool:
    return "\n" not in data if isinstance(data, str) else all(_fits_a_line(child) for _, child in keyed(data))


def _flow(data: Data) -> str:
    """On one line, in a form that may stand inside brackets."""
    if isinstance(data, str):
        if _PLAIN.fullmatch(data) and _is_printable(data):
            return data
        quoted = json.dumps(data, ensure_ascii=False)
        return "".join(char if _is_printable(char) else f"\\U{ord(char):08x}" for char in quoted)
    if isinstance(data, dict):
        return "{" + ", ".join(f"{_flow(key)}: {_flow(child)}" for key, child in data.items()) + "}"
    return "" if data is None else f"[{', '.join(map(_flow, data))}]"


def _shifted(lines: str, by: int) -> str:
    return re.sub(r"(?m)^ *(?=.)", lambda indent: " " * max(len(indent[0]) + by, 0), lines)


def _dashed(lines: str, column: int) -> str:
    """As an item of a list: the dash goes on the first line that is no comment."""
    first = re.search(r"(?m)^ *[^ #\n]", lines)
    assert first
    above = re.sub(r"(?m)^ +", " " * column, lines[: first.start()])
    return f"{above}{' ' * column}-{lines[first.start() + column + 1 :]}"
