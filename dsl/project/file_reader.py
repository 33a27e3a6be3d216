"""Reads single files into trees, and keeps the text of each."""

from __future__ import annotations

from ..diagnostic import Report
from ..source import SourceFile, Span
from ..syntax import tree as syntax
from ..syntax.parser import parse_rules
from ..yaml.tree import Node, read_yaml
from .files import Files


class Reader:
    def __init__(self, files: Files, report: Report) -> None:
        self.files, self.report = files, report
        self.read: dict[str, SourceFile] = {}
        self.passages: dict[str, list[Span]] = {}
        self.complete = True  # until a whole file or section is lost
        self.lost_a_variant = False  # its variant.yaml is not YAML

    def has(self, name: str) -> bool:
        folder, slash, file = name.rpartition("/")
        return file in self.files.names(folder + slash)

    def opened(self, name: str) -> SourceFile:
        """Raises Fault."""
        if name not in self.read:
            self.read[name] = self.files.read(name)
        return self.read[name]

    def file(self, name: str) -> SourceFile | None:
        with self.report.catching():
            return self.opened(name)
        return None

    def tree(self, name: str) -> Node | None:
        file = self.file(name)
        return read_yaml(file, self.report) if file else None

    def lines(self, folder: str) -> syntax.Body:
        lines: list[syntax.Line] = []
        for name in (name.removesuffix("/") for name in self.files.names(folder)):
            if name.endswith(".rules"):
                file = self.file(folder + name)
                self.complete &= file is not None
                for heading, span, parsed in parse_rules(file, self.report) if file else ():
                    lines += parsed
                    if heading:
                        self.passages.setdefault(heading, []).append(span)
            elif name.lower().endswith((".rules.txt", ".rules", ".rule")):
                # Notepad adds ".txt", and Windows then hides it.
                self.misnamed(folder + name, f"{name.split('.')[0]}.rules")
        return tuple(lines)

    def misnamed(self, name: str, better: str) -> None:
        self.report.error("misnamed-file", Span(SourceFile(name, "")), name=better)
        self.complete = False
