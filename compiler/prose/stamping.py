"""Words a game that has faults. A card or a rule is either worded whole, or stamped and given as it was typed."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence

from ...dsl.diagnostic import closest
from ...dsl.partial_report import Tally
from ...dsl.project.sources import Words
from ...dsl.source import Span
from ...dsl.text_markup import formatted, lines_in
from ...dsl.yaml.tree import Node
from ...dsl.yaml.validation import shipped_schema
from ..check.lenient import Unfinished
from ..model import nodes as m
from ..model import queries as q
from ..model.nouns import Design
from .document import Block, Line
from .stamps import Stamped, StampedCard, as_typed
from .wording import CardText, Wording
from .words.lexicon import PHRASES, Lexicon


class _Lexicon(Lexicon):
    """To ask for a phrase that has a fault, or for anything of an entry that lost a part, counts as a loss."""

    def __init__(self, language: str, words: Words, tally: Tally, damaged: Iterable[str], stamp: str) -> None:
        super().__init__(language, words, tally)
        self.tally, self.stamp = tally, stamp
        self.missing: dict[str, None] = {}
        self.damaged = {*damaged, *(key for key, entry in self.own["words"].items() if entry.damaged)}
        self.faulty: set[Span] = set()
        for found in words.faults:
            if found.code in ("duplicate-key", "variant-conflict"):
                self.damaged.update(str(found.facts["name"]).split("."))
                self.damaged.update(self.key_above(found.span) if found.facts["name"] not in self._parts else ())

    def key_above(self, span: Span) -> list[str]:
        entries = self.own["words"].items()
        above = [(e.key_span.start, key) for key, e in entries if e.key_span.file is span.file]
        return [key for start, key in sorted(above) if start < span.start][-1:]

    def doubt_strays(self, known: Collection[str]) -> None:
        """An entry for nothing is a misspelt one, or else a part of the one above."""
        parts = shipped_schema("words")["properties"]["words"]["additionalProperties"]["properties"]
        for found in self.tally.diagnostics:
            if found.code == "unknown-word-key" and (key := str(found.facts["name"])) not in known:
                if key in parts:
                    self.damaged.update(self.key_above(found.span))
                elif not self.own["words"][meant := found.suggestion or closest(key, known)]:
                    self.damaged.add(meant)

    def __contains__(self, key: str) -> bool:
        return key in self.damaged or super().__contains__(key)

    def node(self, key: str, part: str) -> Node:
        found = super().node(key, part)
        if found.span in self.faulty or key in self.damaged:
            self.tally.lose()
            return Node() if found.span in self.faulty else found
        return found

    def check_phrases(self, key: str, slots: Iterable[str], optional: Iterable[str] = ()) -> None:
        before = self.tally.losses
        super().check_phrases(key, slots, optional)
        if self.tally.losses > before:
            spans = {found.span for found in self.tally.diagnostics}
            self.faulty |= spans & {self.own["words"][key][part].span for part in PHRASES}

    def stand_in(self, key: str) -> str:
        self.missing[key] = None
        return self.stamp + key


class Stamping(Wording):
    def __init__(self, game: Unfinished, language: str, words: Words, stamp: str) -> None:
        """`stamp` is as it stands before a word."""
        self.game, self.stamp, self.tally = game, stamp, Tally()
        self.stamped: dict[str, None] = {}  # the definitions and rules, in the rulebook's order
        self.strays: list[str] = []  # the places of the free texts that are stamped
        self._has_doubted = False
        super().__init__(game.model, language, words, self.tally)

    def lexicon(self, words: Words) -> Lexicon:
        damaged = self.game.damage.words[self.language]
        self.doubting = _Lexicon(self.language, words, self.tally, damaged, self.stamp)
        return self.doubting

    def is_whole(self, name: str, part: object) -> bool:
        if not self._has_doubted:  # the words have been checked by now, and nothing has been worded
            self._has_doubted = True
            variables = (node.variable.name for node in m.walk(q.all_rules(self.model)) if isinstance(node, m.Ref))
            self.doubting.doubt_strays({*self.model.definitions, *variables})
        return self.game.broken.isdisjoint([name, *(one.signature.name for one in self.inliner.spelt_into(part))])

    def source_of(self, typed: str, part: object) -> tuple[Line, ...]:
        return tuple(
            line for one in (typed, *map(self.game.typed, self.inliner.spelt_into(part))) for line in as_typed(one)
        )

    def own_lines(self, text: str, span: Span) -> tuple[Line, ...]:
        return tuple(Line(line) for line in lines_in(formatted(super().free_text(text, span))) if line)

    def card(self, design: Design) -> CardText:
        game, language, abilities = self.game, self.language, self.model.abilities[design]
        given = design.names.get(language) or self.words.get(design.id) or self.words.own_word(design.id)
        before = self.tally.losses
        card = super().card(design) if self.is_whole(design.id, abilities) else None
        # A name that is missing is one loss, and leaves the text as it should be.
        worded = card if card and self.tally.losses - before == (not given) else None
        if worded and given and design.id not in game.damage.rows and (abilities or not design.text):
            return worded
        if worded:
            lines = worded.lines
        else:
            text = design.text.get(language) or ("" if game.effects[design.id] else _any(design.text.values()))
            lines = (*self.own_lines(text, design.span), *self.source_of(game.effects[design.id], abilities))
        self.doubting.missing.pop(design.id, None)
        lines = (Line(self.stamp.strip()), *lines, *self.odd_cells(design))
        name = given or _any(design.names.values()) or design.id
        return StampedCard(design, formatted(name), lines, formatted(design.flavour.get(language, "")), False)

    def odd_cells(self, design: Design) -> Sequence[Line]:
        """What a faulty row has that is not on the card in any other way."""
        shown = {"id", "name", "pin", "art", *design.fields}
        shown |= {key for key, value in (("text", design.text), ("flavour", design.flavour)) if value}
        shown |= {"effect"} if self.game.effects[design.id] else set()
        return [
            line
            for cell, was_read in self.game.damage.cells(design.id)
            if not (was_read and (cell.name in shown or cell.text.split() == ["copies:", str(design.copies)]))
            for line in as_typed(cell.text)
        ]

    def entry(self, written: m.Definition | m.Rule) -> list[Block]:
        name = written.name if isinstance(written, m.Rule) else written.signature.name
        before = self.tally.losses
        if self.is_whole(name, written) and not written.unwritten:
            blocks = super().entry(written)
            if self.tally.losses == before:
                return blocks
        self.stamped[name] = None
        text = self.words.node(name, "text")
        source = () if written.unwritten else self.source_of(self.game.typed(written), written)
        return [Stamped("", (*self.own_lines(text.text, text.span), *source))]

    def free_text(self, text: str, span: Span) -> str:
        """One that quotes a setting which is not there is stamped where it stands."""
        before = self.tally.losses
        filled = super().free_text(text, span)
        if self.tally.losses == before:
            return filled
        self.strays.append(f"{span.file.name}:{span.line}")
        return self.stamp + filled


def _any(texts: Iterable[str]) -> str:
    return next(iter(texts), "")
