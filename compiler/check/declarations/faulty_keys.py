"""Sorts the errors in game.yaml and in each variant.yaml by the outermost key that they stand under."""

from __future__ import annotations

import re

from ....dsl.characters import words_in
from ....dsl.diagnostic import Diagnostic, Report, closest
from ....dsl.yaml.validation import shipped_schema


def faulty_keys(report: Report) -> dict[str, list[Diagnostic]]:
    """A misspelt key counts as the one that it is most like, or else as the empty one."""
    known = [*shipped_schema("game")["properties"], *shipped_schema("variant")["properties"]]
    found: dict[str, list[Diagnostic]] = {}
    for fault in report.diagnostics:
        file = fault.span.file
        if fault.severity == "error" and file.text and file.part in ("game.yaml", "variant.yaml"):
            above = file.text[: file.offset(fault.span.line)] + file.line(fault.span.line)
            keys = ["", *re.findall(r"(?m)^(?=[^\s#\]}-])(\w+(?=\s*[:：]))?", above)]
            found.setdefault(closest(keys[-1], known), []).append(fault)
    return found


def doubted_settings(names: list[str], report: Report) -> set[str]:
    """Those that a faulty line, or what stands under an unknown or repeated key, may have been meant to change."""
    doubted: set[str] = set()
    for key, faults in faulty_keys(report).items() if report.failed else ():
        for span in (fault.span for fault in faults):
            is_lost_key = span.column == 1 and (span.text != key or key == "settings")
            if is_lost_key:
                doubted.update(filter(report.skipped, names))
            if is_lost_key or key in ("settings", ""):
                doubted.update(words_in(span.file.line(span.line)))
    return doubted
