"""A game as it was written: parsed and validated, with no name resolved."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field, replace

from ..diagnostic import Diagnostic, Report
from ..frozen import frozen_value
from ..source import ReadFile, SourceFile, Span
from ..syntax import tree as syntax
from ..syntax.parser import locator, parse_file
from ..yaml.tree import Node
from .readings import Meant, Readings, Section, section_name

FORMAT = 1  # of a game folder
RULES_VERSION = 2  # of what rules mean. Saves and drafts note it, and one that does not is of version 1


@frozen_value
class Row:
    node: Node  # the valid part of it
    effect: syntax.Body
    raw: Node = field(default_factory=Node)  # before it was validated; damaged if the row itself is in doubt
    faults: tuple[Diagnostic, ...] = ()  # of its effect's syntax. They wait for the checker, since it may be in words
    meant: Meant | None = None  # what its effect was read as, if it was typed in words

    @property
    def reading(self) -> str:
        return self.meant.source if self.meant else ""

    @property
    def source(self) -> str:
        """Its effect in the language, however it was typed."""
        return self.reading or self.node["effect"].text

    @property
    def effect_span(self) -> Span:
        """Of the text alone, without YAML's quotes or bar."""
        cell = self.node["effect"]
        return locator(cell)(0, len(cell.text.rstrip()))

    def read_as(self, meant: Meant) -> Row:
        place, report = self.effect_span, Report()
        effect = parse_file(ReadFile(place.file.name, f"{meant.source}\n", place), report)
        return replace(self, effect=effect, faults=report.diagnostics, meant=meant)


@frozen_value
class Words:
    """One language's files: the library's first, the game's own last."""

    layers: tuple[Node, ...]
    span: Span  # where a missing word should go
    complete: bool = True  # false after a fault in the file, so that a word may only seem missing
    variants: tuple[str, ...] = ()  # what the variants in use are called
    faults: tuple[Diagnostic, ...] = ()  # of its files: not in the game's report, since they stop no other language


@frozen_value
class Sources:
    game: Node
    tables: Mapping[str, tuple[Row, ...]]
    lines: syntax.Body  # of the library, the rules and the examples
    words: Mapping[str, Words]
    complete: bool  # false when a whole file or section is lost, so that any name may only seem unknown
    files: Mapping[str, SourceFile]  # all that were read, by name
    removed: Mapping[str, str]  # each name that a variant took away, and that variant
    example_faults: tuple[Diagnostic, ...]  # of syntax, in examples and their helpers: they stop nothing else
    unmeasured: tuple[str, ...] = ()  # the measures of things that the variants do away with
    lost_a_variant: bool = False  # its variant.yaml is not YAML, so nothing tells what it changes
    # All the text under each name's headings, variants included. Under "", the tables with damaged rows.
    passages: Mapping[str, Sequence[Span]] = field(default_factory=dict)
    # Of each table that was read by its headings, by its folder and name: its file, and the rows that it came to.
    headed: Mapping[str, tuple[str, tuple[Node, ...]]] = field(default_factory=dict)
    rules_version: int = RULES_VERSION
    variants: tuple[str, ...] = ()  # that are laid over it
    readings: Readings = field(default_factory=Readings)
    reads_words: bool = True  # or else an effect that fails as the language is only that

    @property
    def rows(self) -> Iterator[Row]:
        return (row for table in self.tables.values() for row in table)

    @property
    def has_readings(self) -> bool:
        return self.reads_words and (bool(self.readings.sections) or any(row.meant for row in self.rows))

    def sections_in_use(self) -> dict[str, Section]:
        """The readings of these very rows, never to be read again."""
        found: dict[str, dict[str, Meant]] = {}
        for cell, meant in ((row.node["effect"], row.meant) for row in self.rows if row.meant):
            found.setdefault(section_name(cell.span.file.variant), {})[cell.text.strip()] = meant
        return {name: Section(effects) for name, effects in found.items()}
