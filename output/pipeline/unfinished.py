"""`build --draft`: a kit of all that can be printed truthfully, with the rest stamped."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from ...compiler.check.lenient import check_leniently
from ...compiler.check.mentions import within_reach, without_faults
from ...compiler.model import kinds as k
from ...compiler.model import nodes as m
from ...compiler.prose.document import Aside, Block, Heading, Line, Paragraph, Rulebook
from ...compiler.prose.plain_text import flattened
from ...compiler.prose.rulebook.chapters import rulebook
from ...compiler.prose.stamping import Stamping
from ...compiler.prose.stamps import Stamped, StampedCard, as_typed
from ...compiler.session import Faulty
from ...dsl.recovery.damage import salvaged
from ...runtime.examples.printed_runs import Showing, show
from ..kit.assembly import kit_of
from ..kit.parts import Kit
from ..locales.labels import label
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
_ECHOES = ("unknown-word-key", "unused-definition")  # which a lost line may be the only cause of


@dataclass(frozen=True)
class StampedKit:
    kit: Kit
    wording: Stamping
    parts: tuple[str, ...]  # what is stamped, as the designer knows it


class Salvaged:
    """Raises Faulty for a game of which nothing can be printed."""

    def __init__(self, source: LoadedGame) -> None:
        found = salvaged(source.edition, source.sources, source.report.diagnostics)
        game = found and check_leniently(*found)
        if not found or not game:
            raise Faulty
        self.source, self.sources, self.game = source, found[0], game

    def kit(self, language: str, finder: PictureFinder | None = None) -> StampedKit:
        """Adds the language's faults to the game's report."""
        self.source.check_words([language])
        made = _Language(self, language).kit(finder)
        # The words of rules, and the pins, are not checked in a game that has other faults.
        for found in made.wording.report.diagnostics if not self.source.sources.words[language].faults else ():
            if found.code not in _ECHOES and self.source.sources.files.get(found.span.file.name) is found.span.file:
                self.source.report.add(found)
        return made

    @cached_property
    def showings(self) -> Mapping[str, Showing]:
        """Of the printed examples that hold, and that no fault can reach. What has one does nothing."""
        game = self.game
        if game.damage.keys or not self.sources.complete:
            return {}
        entries = (entry for words in self.sources.words.values() for entry in words.layers[-1]["words"].items())
        printed = {name for name, entry in entries if entry["under"]} - game.model.unchecked.keys()
        faulty = game.broken | game.damage.rows.keys()
        sound = [one for one in game.model.examples if one.name in printed and not within_reach(game, one) & faulty]
        return show(without_faults(game), sound).examples if sound else {}


class _Language:
    def __init__(self, salvaged: Salvaged, language: str) -> None:
        self.salvaged, self.language, self.damage = salvaged, language, salvaged.game.damage
        self.wording = Stamping(salvaged.game, language, salvaged.sources.words[language], self.say("stamp-before"))
        self.namer = Namer(self.wording)
        self.cards = [card for card in self.wording.cards if isinstance(card, StampedCard) and card.design.copies]
        self.others: list[str] = []

    def say(self, key: str, /, **facts: object) -> str:
        return label(self.language, key, **facts)

    def kit(self, finder: PictureFinder | None) -> StampedKit:
        book = rulebook(self.wording, self.narrate)
        book = Rulebook(self.title(book.title), self.subtitle(book.subtitle), tuple(self.blocks(book)))
        kit = kit_of(self.namer, book, finder)
        tiles = zip(kit.tiles, self.namer.nouns.of_kind(k.TILE), strict=True)
        kit = replace(kit, tiles=tuple(replace(tile, stamped=one.id in self.damage.rows) for tile, one in tiles))
        kit = replace(kit, stamped="book.components" in self.chapters)
        if parts := tuple(dict.fromkeys(self.parts())):
            more = [self.say("stamped-more", count=len(parts) - MAX_LISTED)] * (len(parts) > MAX_LISTED)
            lines = (self.say("draft-meaning"), self.namer.comma.join([*parts[:MAX_LISTED], *more]))
            title = self.say("draft-of", count=len(parts))
            kit = replace(kit, notice=Aside(title, tuple(map(Line, lines))))
        return StampedKit(kit, self.wording, parts)

    def parts(self) -> Iterator[str]:
        wording, words = self.wording, self.wording.words
        yield from (self.say("part-card", name=card.name) for card in self.cards)
        yield from (self.say("part-rule", name=words.get(name) or name) for name in wording.stamped)
        yield from (self.say("part-row", name=self.row_name(one)) for one in self.rows)
        yield from self.others
        yield from (self.say("part-word", name=key) for key in wording.doubting.missing if key not in wording.stamped)
        yield from self.damage.strays
        yield from wording.strays

    def row_name(self, row: m.Thing) -> str:
        """As it is printed, since a tile's name may quote its fields."""
        return self.namer.name(row) if row.names.get(self.language) else row.id

    def title(self, title: str) -> str:
        if title:
            return title
        self.others.append(self.say("part-word", name="title"))
        titles = (words.layers[-1]["title"].text for words in self.salvaged.sources.words.values())
        return self.wording.stamp + next(filter(None, titles), "")

    def subtitle(self, subtitle: str) -> str:
        if "players" not in self.damage.keys:
            return subtitle
        self.others.append(self.say("part-players"))
        return self.wording.stamp + " ".join(map(str.strip, self.damage.keys["players"]))

    @cached_property
    def rows(self) -> list[m.Thing]:
        """The faulty ones among the tiles, places and characters."""
        things = self.namer.nouns.things.values()
        return [
            one for one in things if one.id in self.damage.rows and one.kind.parent in (k.TILE, k.PLACE, k.CHARACTER)
        ]

    @cached_property
    def chapters(self) -> dict[str, list[str]]:
        """Those that a fault outside the rules may have made untrue, each with the lines that have one."""
        found: dict[str, list[str]] = {}
        for key, lines in self.damage.keys.items():
            if key not in _UNPRINTED:
                found.setdefault(_CHAPTERS.get(key, "book.components"), []).extend(lines)
        for row in (row for one in self.rows if not one.kind.within(k.TILE) for row in self.damage.rows[one.id]):
            found.setdefault("book.components", []).append(row.text)
        if any(".yaml" in place for place in self.damage.strays):
            found.setdefault("book.components", [])
        if self.damage.prose[self.language] - {"title", "variant", "words"}:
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
        """One that cannot be told truthfully is left out."""
        if not (showing := self.salvaged.showings.get(example.name)):
            return None
        lines = narrated(self.namer, showing.machine)
        # A card may come into it by the luck of the deal, without being named.
        told = flattened(lines, " ")
        dealt = (card.design for card in self.cards if card.design.id in self.salvaged.game.broken)
        return None if any(self.namer.name(design) in told for design in dealt) else lines
