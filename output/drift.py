"""Drift: whether a small change to a game that alters its play also shows in its print."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

from ..compiler.lower.game import lower
from ..compiler.model import kinds as k
from ..compiler.model.nodes import Model
from ..compiler.model.simplifier import with_fixed_arguments, without_idle_steps
from ..compiler.mutation.catalogue import mutants_of, mutated
from ..compiler.mutation.mutant import BOOK, Mutant, Printed, Revalued, Rewritten
from ..compiler.prose.document import Aside, Block, Figure, Listing, Paragraph
from ..compiler.prose.plan.passes.announcements import without_reminder
from ..compiler.prose.plan.passes.last_round import with_last_round_named
from ..compiler.prose.rulebook.card_guide import SAMPLE
from ..compiler.prose.rulebook.chapters import book_of_rules
from ..compiler.prose.wording import Wording
from ..compiler.session import Session
from ..dsl.diagnostic import Diagnostic, Report, Term
from ..dsl.project.sources import Sources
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
    """What a game prints in one language, for comparing. Its wording must have a report of its own."""

    def __init__(self, wording: Wording, *, with_book: bool = True) -> None:
        self.wording, self.namer, self.nouns = wording, Namer(wording), wording.model.nouns
        # A card's text, the advice or a reminder that comes and goes would stand in for a rule's text.
        self.book = book_of_rules(wording) if with_book else None
        errors = wording.report.errors
        self.faulty = any(one.code != "stale-pin" for one in errors)
        self.stale = {
            Printed("card", one.subject.id) if one.subject and one.subject.kind == "card" else BOOK for one in errors
        }
        self.of = cache(self._of)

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
                assert self.book
                rules = self.book.blocks
                unread = ("summary", "declared", "free") if of_a_rule else ("summary",)
                rules = [one for one in rules if not (isinstance(one, Paragraph | Listing) and one.origin in unread)]
                rules = [one for one in rules if not (isinstance(one, Aside) and one.key == SAMPLE)]
                return self.book.subtitle, rules, self.figures(rules)

    def figures(self, rules: Sequence[Block]) -> object:
        """What the book's pictures of a tile and of the layout are drawn from. A grid is described in the text."""
        subjects = {block.subject for block in rules if isinstance(block, Figure)}
        tiling = self.nouns.tiling
        return tiling and ("tile" in subjects and tiling.edges, "layout" in subjects and (tiling.rings, tiling.spread))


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
        assert not any(one.faulty or one.stale for one in self.texts.values()), "the game must have no errors"

    @cached_property
    def behaviour(self) -> object:
        return behaviour(self.game.model)

    def mutants(self) -> list[Mutant]:
        return mutants_of(self.game, [one.wording.words for one in self.texts.values()])

    def verdict(self, mutant: Mutant) -> Verdict:
        texts = self.printed_after(mutant)
        return self.compared(mutant, texts) if texts else INVALID

    def printed_after(self, mutant: Mutant) -> Mapping[str, PrintedText] | None:
        """What is printed in each language after the change, or None if the game no longer checks."""
        changed = mutated(self.game, mutant, Report())
        if not changed or not changed.is_sound:
            return None
        texts = {}
        for language, before in self.texts.items():
            wording = changed.wording(language)
            # A card can put a fault into the book only by changing which definitions have entries there.
            with_book = BOOK in mutant.shows_in or wording.named != before.wording.named
            texts[language] = PrintedText(wording, with_book=with_book)
            if texts[language].faulty:
                return None
        return texts

    def compared(self, mutant: Mutant, texts: Mapping[str, PrintedText]) -> Verdict:
        unchanged, of_a_rule = [], isinstance(mutant.edit, Rewritten)
        for printed in mutant.shows_in:
            if languages := tuple(
                language
                for language, after in texts.items()
                if printed not in after.stale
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
