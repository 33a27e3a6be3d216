"""`build --draft`: a kit of all that can be printed truthfully, with the rest stamped."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from ...compiler.model import kinds as k
from ...compiler.model import nodes as m
from ...compiler.model import queries as q
from ...compiler.model.faultless_parts import untouched, without_faults
from ...compiler.prose.document import Aside, Block, Heading, Line, Paragraph, Rulebook
from ...compiler.prose.plain_text import flattened
from ...compiler.prose.rulebook.chapters import rulebook
from ...compiler.prose.stamps import Stamped, as_typed
from ...compiler.prose.wording import Wording
from ...compiler.session import Faulty
from ...dsl.diagnostic import Report
from ...runtime.examples.printed_runs import ExampleRun, printed_runs
from ..kit.assembly import WordedKit, kit_of
from ..locales.translator import Translator
from ..narration.examples import narrated
from ..narration.names import Namer
from ..pictures.finder import PictureFinder
from .loaded_game import LoadedGame

MAX_LISTED = 24  # on the rulebook's first page

_CHAPTERS = {
    "setup": "book.play",
    "round": "book.play",
    "turn": "book.play",
    "score": "book.winning",
    "team": "book.winning",
    "eligible": "book.winning",
    "trigger_order": "book.general",
}
_UNPRINTED = ("format", "languages", "estimate", "look", "players")  # keys of game.yaml that no chapter depends on
_OF_A_WHOLE_SHEET = ("stray-cell", "nameless-row", "two-columns", "unknown-column")


class UnfinishedGame:
    """Raises Faulty for a game of which nothing can be printed."""

    def __init__(self, game: LoadedGame) -> None:
        self.game, self.sources, self.model = game, game.sources, game.model_with_faults
        if self.is_unknown():
            raise Faulty

    def is_unknown(self) -> bool:
        """Whether the faults leave it open which cards there are, or what a variant would have changed."""
        sources, faults = self.sources, self.game.report.diagnostics
        if not sources.words or sources.lost_a_variant or "includes" in self.model.invalid_keys:
            return True
        unopened = (one.span.file for one in self.model.strays if not one.span.file.text)
        return any(file.variant for file in unopened) or any(fault.code in _OF_A_WHOLE_SHEET for fault in faults)

    def kit(self, language: str, finder: PictureFinder | None = None) -> WordedKit:
        """Adds the language's faults to the game's report."""
        self.game.check_words([language])
        return _OneLanguage(self, language).kit(finder)

    @cached_property
    def example_runs(self) -> Mapping[str, ExampleRun]:
        """Runs of the printed examples that pass and that no fault can affect."""
        entries = (entry for words in self.sources.words.values() for entry in words.layers[-1]["words"].items())
        printed = {name for name, entry in entries if entry["under"]} - self.model.unchecked.keys()
        sound = untouched(self.model, (one for one in self.model.examples if one.name in printed))
        return printed_runs(without_faults(self.model), sound).examples if sound else {}


class _OneLanguage:
    def __init__(self, unfinished: UnfinishedGame, language: str) -> None:
        self.unfinished, self.language, self.model = unfinished, language, unfinished.model
        words, self.say = unfinished.sources.words[language], Translator(language)
        # After a fault in the words file, a word may only seem to be missing.
        report = Report(outer=None if words.faults else unfinished.game.report)
        self.wording = Wording(self.model, language, words, report, self.say("stamp-before"))
        self.namer = Namer(self.wording)
        self.cards = [card for card in self.wording.cards if card.stamped and card.design.copies]
        self.rows = [row for row in self.model.invalid_rows if isinstance(row, m.Thing)]  # tiles, places, characters
        self.others: list[str] = []

    def kit(self, finder: PictureFinder | None) -> WordedKit:
        book = rulebook(self.wording, self.narrate, self.chapters)
        book = Rulebook(self.title(book.title), self.subtitle(book.subtitle), tuple(self.blocks(book)))
        kit = kit_of(self.namer, book, finder)
        tiles = zip(kit.tiles, self.namer.nouns.of_kind(k.TILE), strict=True)
        kit = replace(kit, tiles=tuple(replace(tile, stamped=one in self.rows) for tile, one in tiles))
        kit = replace(kit, stamped="book.components" in self.chapters)
        if parts := tuple(dict.fromkeys(self.parts())):
            listed = list(parts[:MAX_LISTED])
            if len(parts) > MAX_LISTED:
                listed.append(self.say("stamped-more", count=len(parts) - MAX_LISTED))
            lines = (self.say("unfinished-meaning"), self.namer.comma.join(listed))
            title = self.say("unfinished-notice", count=len(parts))
            kit = replace(kit, notice=Aside(title, tuple(map(Line, lines))))
        return WordedKit(kit, self.wording, parts)

    def parts(self) -> Iterator[str]:
        wording, words = self.wording, self.wording.words
        yield from (self.say("part-card", name=card.name) for card in self.cards)
        yield from (self.say("part-rule", name=words.get(name) or name) for name in wording.stamped)
        yield from (self.say("part-row", name=self.row_name(one)) for one in self.rows)
        yield from self.others
        yield from (self.say("part-word", name=key) for key in words.missing if key not in wording.stamped)
        yield from (one.span.location if one.span.file.text else one.span.file.name for one in self.model.strays)
        yield from (span.location for span in wording.stamped_texts)

    def row_name(self, row: m.Thing) -> str:
        """The name as it is printed, since a tile's name may quote its fields."""
        return self.namer.name(row) if row.names.get(self.language) else row.id

    def title(self, title: str) -> str:
        if title:
            return title
        self.others.append(self.say("part-word", name="title"))
        titles = (words.layers[-1]["title"].text for words in self.unfinished.sources.words.values())
        return self.wording.stamp + next(filter(None, titles), "")

    def subtitle(self, subtitle: str) -> str:
        if not (players := self.model.invalid_keys.get("players")):
            return subtitle
        self.others.append(self.say("part-players"))
        return self.wording.stamp + " ".join(players.typed.split())

    @cached_property
    def chapters(self) -> dict[str, list[str]]:
        """The chapters that a fault outside the rules may have made untrue, each with the faulty lines."""
        found: dict[str, list[str]] = {}
        for key, invalid in self.model.invalid_keys.items():
            if key not in _UNPRINTED:
                found.setdefault(_CHAPTERS.get(key, "book.components"), []).append(invalid.typed)
        for row in (row for row in self.rows if not row.kind.within(k.TILE)):
            found.setdefault("book.components", []).append(self.model.invalid_rows[row].typed)
        if any(one.span.file.part not in ("rules", "examples") for one in self.model.strays):
            found.setdefault("book.components", [])
        if any(text.unread for key, text in self.wording.words.own.items() if key not in ("title", "variant")):
            found["book.overview"] = []
        return found

    def blocks(self, book: Rulebook) -> Iterator[Block]:
        headings = {Heading(1, self.wording.words.say(key)): key for key in self.chapters}
        before = None
        for block in book.blocks:
            # These chapters open with a paragraph that only says what game.yaml does.
            if not (before in _CHAPTERS.values() and isinstance(block, Paragraph)):
                yield block
            if isinstance(block, Heading) and (before := headings.get(block)):
                self.others.append(self.say("part-chapter", name=block.text))
                yield Stamped("", (Line(self.say("chapter-doubted")), *as_typed("\n".join(self.chapters[before]))))
            else:
                before = None

    def narrate(self, example: m.Example) -> tuple[Line, ...] | None:
        """Leaves out an example that a faulty rule or card takes part in, since its text might be untrue."""
        if not (showing := self.unfinished.example_runs.get(example.name)):
            return None
        lines = narrated(self.wording, showing.machine, self.wording.words.get(example.name, "under"))
        # A card may come into it by the luck of the deal, without being named.
        told = flattened(lines, " ")
        dealt = (card.design for card in self.cards if q.invalid_in(self.model.abilities[card.design]))
        return None if any(self.namer.name(design) in told for design in dealt) else lines
