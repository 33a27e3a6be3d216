"""Sorts the errors in game.yaml and in each variant.yaml by the outermost key that they stand under."""

from __future__ import annotations

import re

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
