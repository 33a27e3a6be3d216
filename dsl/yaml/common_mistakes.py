"""Finds the slips that people make in YAML, and mends them so that the rest of the file can still be checked.

A YAML parser stops at the first of them with a message about something else, or takes it for a different meaning.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator

from ..diagnostic import Fault, Report
from ..frozen import frozen_value
from ..source import SourceFile, Span

_LEAD = re.compile(r"[ \t\u3000]*(?:-[ \t\u3000]+)*")
_SEPARATOR = r"(?P<separator>：[ \u3000]*|:\u3000+|:(?=\S)|:[ \t]*)"
_ENTRY = re.compile(rf"(?P<key>\w+) *{_SEPARATOR}")
# Quoted text is matched only to be passed over.
_FLOW_ENTRY = re.compile(rf""""[^"]*"|'[^']*'|[{{,] *(?P<key>[a-z]+){_SEPARATOR}""")
_BARE_COLOUR = re.compile(r""""[^"]*"|'[^']*'|(?<=: )(?P<colour>#[0-9a-fA-F]{6})(?= *(?:[,}]|$))""")
_PLAIN_WITH_COLON = re.compile(r"""(?!["'\[{|>&*!#])(?:(?! #).)*?:(?: |$)""")
# Words that YAML would take for a list, a quotation, an alias or a tag, and then stumble over.
_SIGN_FIRST = re.compile(
    r"""(?:\[[^][]*\]|"[^"\\]*"|'[^']*'(?!')) *[^\s#,\]}]"""
    r"""|[-?] |[%@`]|\*(?![\w-]+ *(?:[#,\]}]|$))"""
)
_WORDS = ("effect", "text", "flavour")
_FREE_TEXT = ("story", "advice", "intro", "note", "effect", "ja", "en")  # whatever stands under these is not keys


@frozen_value
class _Slip:
    start: int
    end: int
    mended: str
    fault: Fault


class CorrectedText:
    """A file's text with its slips reported and put right."""

    def __init__(self, file: SourceFile, report: Report) -> None:
        parts: list[str] = []
        self._starts, self._origins = [0], [0]
        for slip in sorted(_slips(file), key=lambda slip: slip.start):
            report.record(slip.fault)
            parts += [file.text[self._origins[-1] : slip.start], slip.mended]
            self._starts.append(self._starts[-1] + len(parts[-2]) + len(slip.mended))
            self._origins.append(slip.end)
        self.text = "".join([*parts, file.text[self._origins[-1] :]])
        self._file = file

    def span(self, start: int, end: int) -> Span:
        """Where a stretch of the mended text was typed."""
        if len(self._starts) == 1:  # nothing was mended
            return Span(self._file, min(start, len(self.text)), min(end, len(self.text)))
        return Span(self._file, self._origin(start), self._origin(end))

    def _origin(self, at: int) -> int:
        part = bisect_right(self._starts, at) - 1
        limit = self._origins[part + 1] if part + 1 < len(self._origins) else len(self._file.text)
        return min(self._origins[part] + at - self._starts[part], limit)


def _slips(file: SourceFile) -> Iterator[_Slip]:
    value_of: int | None = None  # the column of the key whose value may run on over deeper lines
    for line in re.finditer(r"(?m)^(?![ \t]*(?:#|$)).+", file.text):
        start, end = line.span()
        if value_of is not None and len(line[0]) - len(line[0].lstrip(" ")) > value_of:
            continue
        lead = _LEAD.match(file.text, start, end)
        assert lead
        spaced = re.sub(r"(?<=-)[\t\u3000]", " ", lead[0]).replace("\t", "  ").replace("\u3000", "  ")
        if odd := re.search(r"[\t\u3000]", lead[0]):
            span = Span(file, start + odd.start(), start + odd.end())
            yield _Slip(start, lead.end(), spaced, Fault("yaml-tab" if odd[0] == "\t" else "yaml-wide-space", span))
        if value_of is not None and len(spaced) - len(spaced.lstrip()) > value_of:
            continue
        entry = _ENTRY.match(file.text, lead.end(), end)
        value_at = entry.end() if entry else lead.end()
        value = file.text[value_at:end]
        runs_on = entry and (value.strip()[:1] not in ("", "#", "&") or entry["key"] in _FREE_TEXT)
        value_of = len(spaced) if runs_on else None
        if entry:
            yield from _separator(entry, file)
        if entry and entry["key"] in _WORDS and (sign := _SIGN_FIRST.match(value)):
            fault = Fault(
                "yaml-sign", Span(file, value_at, value_at + 1), key=entry["key"], value=value, sign=sign[0][0]
            )
            yield _Slip(value_at, value_at, "|-\n" + " " * (len(spaced) + 1), fault)
            continue
        if value.startswith(("{", "[")):
            for inner in _FLOW_ENTRY.finditer(file.text, value_at, end):
                yield from _separator(inner, file) if inner["key"] else ()
        if value.startswith(("{", "[", "#")):
            for bare in (found for found in _BARE_COLOUR.finditer(file.text, value_at, end) if found["colour"]):
                fault = Fault("yaml-colour", Span(file, *bare.span()), value=bare[0])
                yield _Slip(*bare.span(), f'"{bare[0]}"', fault)
        elif entry and (colon := _PLAIN_WITH_COLON.match(value)):
            at = value_at + colon[0].rindex(":")
            fault = Fault("yaml-colon", Span(file, at, at + 1), key=entry["key"], value=value)
            yield _Slip(value_at, value_at, "|-\n" + " " * (len(spaced) + 1), fault)


def _separator(entry: re.Match[str], file: SourceFile) -> Iterator[_Slip]:
    start, end = entry.span("separator")
    if not re.match(r":[ \t\n]", file.text[start : start + 2]):
        yield _Slip(start, end, ": ", Fault("yaml-separator", Span(file, start, end), key=entry["key"]))
