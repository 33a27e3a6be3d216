"""Drift: whether a small change to a game that alters its play also shows in its print."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

from ..compiler.lower.game import lower
from ..compiler.model import kinds as k
from ..compiler.model.nodes import Model, Rule
from ..compiler.model.simplifier import with_fixed_arguments, without_idle_steps
from ..compiler.model.uses import User
from ..compiler.mutation.catalogue import mutants_of, mutated
from ..compiler.mutation.mutant import BOOK, Mutant, Printed, Revalued, Rewritten
from ..compiler.prose.document import Aside, Block, Figure, Listing, Paragraph, Rulebook
from ..compiler.prose.plan.passes.announcements import without_reminder
from ..compiler.prose.plan.passes.last_round import with_last_round_named
from ..compiler.prose.rulebook.card_guide import SAMPLE
from ..compiler.prose.rulebook.chapters import book_of_rules, one_section
from ..compiler.prose.wording import Wording
from ..compiler.session import Session
from ..dsl.diagnostic import Diagnostic, Report, Term
from ..dsl.project.sources import Sources
from ..dsl.reachability import reached
from .kit.decks import face_of
from .kit.tiles import tiles_of
from .narration.names import Namer


@dataclass(frozen=True)
class Verdict:
    valid: bool
    # Where play changed and print did not, with the languages.
    unchanged: tuple[tuple[Printed, tuple[str, ...]], ...] = ()


INVALID, NO_DRIFT = Verdict(False), Verdict(True)


class PrintedText:
    """What a game prints in one language, worded when it is asked for. Its wording must have a report of its own."""

    def __init__(self, wording: Wording) -> None:
        self.wording, self.namer, self.nouns = wording, Namer(wording), wording.model.nouns
        self.of, self.section = cache(self._of), cache(self._section)
        self.differing: set[Printed] = set()  # what is known to differ from the unchanged game, without comparing all

    @cached_property
    def book(self) -> Rulebook:
        """A card's text, the advice or a reminder that comes and goes would stand in for a rule's text."""
        return book_of_rules(self.wording)

    def is_sound(self, *, with_book: bool = True) -> bool:
        """Whether all that has been worded is free of faults. A stale pin is none, but tells of a change."""
        if with_book:
            self.of(BOOK)
        errors = self.wording.report.errors
        self.differing |= {
            Printed("card", one.subject.id) if one.subject and one.subject.kind == "card" else BOOK for one in errors
        }
        return all(one.code == "stale-pin" for one in errors)

    def _of(self, printed: Printed, of_a_rule: bool = False) -> object:
        """A change to a rule has to show in what is said of the rules, and not in what only follows from them."""
        nouns = self.nouns
        match printed.kind:
            case "card":
                return face_of(self.namer, next(design for design in nouns.designs if design.id == printed.id))
            case "tile":
                assert nouns.tiling
                tiles = zip(nouns.of_kind(k.TILE), tiles_of(self.namer, nouns.tiling), strict=True)
                return next(face for tile, face in tiles if tile.id == printed.id)
            case "book":
                rules = _compared(self.book.blocks, of_a_rule)
                return self.book.subtitle, rules, self.figures(rules)

    def _section(self, at: int) -> list[Block]:
        return _compared(one_section(self.wording, self.wording.outline.sections[at]), of_a_rule=True)

    def sections_with(self, name: str) -> list[int]:
        """Those that tell a definition or rule, or an entry in which it is spelt out."""
        inliner, outline = self.wording.inliner, self.wording.outline
        users = reached([name], lambda one: map(_name_of, inliner.users[one]) if one in inliner.inlined else ())
        return [at for at, one in enumerate(outline.sections) if not users.isdisjoint(outline.all_in(one))]

    def has_in_book(self, section: list[Block]) -> bool:
        """Whether it stands there word for word, so that wording it alone shows what is printed."""
        rules, size = _compared(self.book.blocks, of_a_rule=True), len(section)
        return any(rules[at : at + size] == section for at in range(len(rules)))

    def retells(self, earlier: PrintedText, name: str) -> bool:
        """Whether the book has the same sections as before, and one that tells this definition reads differently."""
        if _headings(self.wording) != _headings(earlier.wording):
            return False
        changed = [at for at in earlier.sections_with(name) if self.section(at) != earlier.section(at)]
        return any(earlier.has_in_book(earlier.section(at)) for at in changed)

    def figures(self, rules: Sequence[Block]) -> object:
        """What the book's pictures of a tile and of the layout are drawn from. A grid is described in the text."""
        subjects = {block.subject for block in rules if isinstance(block, Figure)}
        tiling = self.nouns.tiling
        return tiling and ("tile" in subjects and tiling.edges, "layout" in subjects and (tiling.rings, tiling.spread))


def _compared(blocks: Sequence[Block], of_a_rule: bool) -> list[Block]:
    unread = ("summary", "declared", "free") if of_a_rule else ("summary",)
    rules = (one for one in blocks if not (isinstance(one, Paragraph | Listing) and one.origin in unread))
    return [one for one in rules if not (isinstance(one, Aside) and one.key == SAMPLE)]


def _headings(wording: Wording) -> list[tuple[str, int]]:
    return [(section.key, section.level) for section in wording.outline.sections]


def _name_of(user: User) -> str:
    return user if isinstance(user, str) else user.name if isinstance(user, Rule) else ""


def behaviour(model: Model) -> object:
    """The lowered program, without what says where in the source each part came from."""
    definitions = {
        name: without_reminder(with_last_round_named(one, model), model) for name, one in model.definitions.items()
    }
    program = lower(with_fixed_arguments(without_idle_steps(replace(model, definitions=definitions))))
    return program.procedures, program.memory, [(site.kind, site.types) for site in program.sites]


class Judge:
    """Makes a change, words the game again, and lowers it too if some text stayed the same."""

    def __init__(self, sources: Sources) -> None:
        self.game = Session(sources, Report())
        self.texts = {language: PrintedText(self.game.wording(language)) for language in self.game.languages}
        # Or every change would pass for an invalid one, or for one that makes a pin stale.
        assert all(one.is_sound() and not one.differing for one in self.texts.values()), "the game must have no errors"

    @cached_property
    def behaviour(self) -> object:
        return behaviour(self.game.model)

    def mutants(self) -> list[Mutant]:
        return mutants_of(self.game, [one.wording.words for one in self.texts.values()])

    def verdict(self, mutant: Mutant) -> Verdict:
        texts = self.printed_after(mutant)
        verdict = self.compared(mutant, texts) if texts else INVALID
        if not (texts and verdict.unchanged):
            return verdict
        # A finding must not rest on text that was only kept from before the change.
        model, words = next(iter(texts.values())).wording.model, self.game.sources.words
        afresh = {language: PrintedText(Wording(model, language, words[language], Report())) for language in texts}
        return self.compared(mutant, afresh) if all(one.is_sound() for one in afresh.values()) else INVALID

    def printed_after(self, mutant: Mutant) -> Mapping[str, PrintedText] | None:
        """What is printed in each language after the change, or None if the game no longer checks."""
        changed = mutated(self.game, mutant, Report())
        if not changed or not changed.is_sound:
            return None
        texts = {}
        for language, before in self.texts.items():
            after = texts[language] = PrintedText(changed.wording(language))
            # A change can put a fault into other parts of the book only by changing which definitions have entries.
            with_book = after.wording.named != before.wording.named
            if BOOK in mutant.shows_in and not with_book:
                with_book = not (isinstance(mutant.edit, Rewritten) and after.retells(before, mutant.edit.name))
                after.differing |= set() if with_book else {BOOK}
            if not after.is_sound(with_book=with_book):
                return None
        return texts

    def compared(self, mutant: Mutant, texts: Mapping[str, PrintedText]) -> Verdict:
        unchanged, of_a_rule = [], isinstance(mutant.edit, Rewritten)
        for printed in mutant.shows_in:
            if languages := tuple(
                language
                for language, after in texts.items()
                if printed not in after.differing
                and after.of(printed, of_a_rule) == self.texts[language].of(printed, of_a_rule)
            ):
                unchanged.append((printed, languages))
        if not unchanged:
            return NO_DRIFT
        model = next(iter(texts.values())).wording.model
        with Report().catching():
            return NO_DRIFT if behaviour(model) == self.behaviour else Verdict(True, tuple(unchanged))
        return INVALID  # too intricate to run

    def finding(self, mutant: Mutant, printed: Printed, languages: Sequence[str]) -> Diagnostic:
        code, name = f"drift-{printed.kind}", printed.id
        if isinstance(mutant.edit, Revalued) and not mutant.is_effect and mutant.edit.path[0] != "settings":
            code = {"card": "drift-field", "book": "drift-declaration"}.get(printed.kind, code)
        elif printed.kind == "card" and mutant.subject and mutant.subject.kind != "card":
            code = "drift-own-definition"
        if printed.kind == "card":
            name = next(card.name for card in self.texts[languages[0]].wording.cards if card.design.id == printed.id)
        if mutant.before and mutant.after:
            change = Term("change-made", f"{mutant.before} → {mutant.after}")
        else:
            change = Term("change-added" if mutant.after else "change-dropped", mutant.before or mutant.after)
        facts = {"change": change, "language": Term(f"in-{'-'.join(sorted(languages))}"), "name": name}
        return Diagnostic("error", code, mutant.span, facts, subject=mutant.subject)
