"""A game with each of its sheets as YAML, which is what can be mended row by row for `build --draft`."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from ..project.files import Files, name_order, portable
from ..project.sources import Sources
from ..source import SourceFile
from ..yaml.tree import Node


def _inline(node: Node) -> str:
    if isinstance(node.value, dict):
        return "{" + ", ".join(f"{key}: {_inline(one)}" for key, one in node.items()) + "}"
    if isinstance(node.value, list):
        return "[" + ", ".join(map(_inline, node)) + "]"
    return json.dumps(node.text, ensure_ascii=False)


def _lines(row: Node) -> Iterator[str]:
    for key, cell in sorted(row.items(), key=lambda pair: pair[0] != "id"):
        lead = "- " if key == "id" else "  "
        if cell.damaged:  # a value that no key takes, so that it is a fault again
            yield f"{lead}{key}: [[{json.dumps(cell.span.text, ensure_ascii=False)}]]\n"
        elif key == "effect":
            yield from (f"{lead}effect: |\n", *(f"    {line}\n" for line in cell.text.split("\n")))
        else:
            yield f"{lead}{key}: {_inline(cell)}\n"


@dataclass(frozen=True)
class Transcript:
    files: Files
    sources: Sources

    @cached_property
    def _texts(self) -> dict[str, str]:
        headed = self.sources.headed.items()
        return {
            f"{table}.yaml": "".join(line for row in rows for line in _lines(row)) or "[]\n"
            for table, (_, rows) in headed
        }

    def names(self, folder: str) -> list[str]:
        gone = {file for file, _ in self.sources.headed.values()}
        own = {name.removeprefix(folder) for name in self._texts if name.startswith(folder)}
        return sorted(
            {name for name in self.files.names(folder) if folder + name not in gone}
            | {one for one in own if "/" not in one},
            key=lambda name: name_order(portable(name)),
        )

    def read(self, name: str) -> SourceFile:
        return SourceFile(name, self._texts[name]) if name in self._texts else self.files.read(name)
