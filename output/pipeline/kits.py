"""Makes a game's kits, for `build` and `export`, and words what went wrong in printing them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import replace

from ...compiler.prose.wording import Wording
from ...compiler.session import Faulty
from ...dsl.diagnostic import Report, Subject
from ...dsl.project.draft_paths import draft_around
from ...dsl.project.files import Directory
from ..kit.assembly import WordedKit, kit_of
from ..kit.icons_and_colours import Style
from ..kit.parts import Kit
from ..kit.revision_marks import mark_of
from ..locales.labels import label
from ..narration.names import Namer
from ..pictures.finder import PictureFinder
from ..print.cut_sheets import HEIGHT, WIDTH
from ..print.problems import CardTemplateError, PrintProblem
from .loaded_game import LoadedGame


def kits_of(source: LoadedGame, languages: Sequence[str], *, unfinished: bool = False) -> Iterator[WordedKit]:
    """A kit for each language that can be printed. Faults go into the game's report."""
    faults = Report()
    finder = PictureFinder(source.edition.files, faults)
    for made in (_stamped if unfinished else _sound)(source, languages, finder):
        kit = made.kit if source.implied_game else _illustrated(source, made, finder)
        source.report.extend(faults.diagnostics)
        # Unfinished work is printed even if its template is broken, with the standard face in its place.
        if unfinished or not faults.failed:
            yield replace(made, kit=kit)


def printable_kit(source: LoadedGame, language: str) -> WordedKit | None:
    """An earlier version's kit as it would have been printed: with stamps, if it has faults."""
    if language not in source.languages:
        return None
    return next(kits_of(source, [language]), None) or next(kits_of(source, [language], unfinished=True), None)


def _illustrated(source: LoadedGame, made: WordedKit, finder: PictureFinder) -> Kit:
    """Adds the diagrams. They are drawn by running the game, so what that needs is imported only here."""
    from ..svg.maps import map_scene
    from .diagrams import illustrations

    namer = Namer(made.wording)
    outline = Style(namer, finder).outline
    drawn = illustrations(source, namer, outline)
    return replace(made.kit, set_up=drawn.set_up, scenes=drawn.examples, map=map_scene(namer, outline, WIDTH, HEIGHT))


def _sound(source: LoadedGame, languages: Sequence[str], finder: PictureFinder) -> Iterator[WordedKit]:
    for language in languages:
        with suppress(Faulty):
            wording = source.wording(language)
            kit = kit_of(Namer(wording), source.rulebook(language), finder)
            if not wording.report.failed:
                yield WordedKit(kit, wording)


def _stamped(source: LoadedGame, languages: Sequence[str], finder: PictureFinder) -> Iterator[WordedKit]:
    from .unfinished import UnfinishedGame

    with suppress(Faulty):
        unfinished = UnfinishedGame(source)
        yield from (unfinished.kit(language, finder) for language in languages)


def version_line(source: LoadedGame, made: WordedKit) -> str:
    """Names the game, its draft, its variants and its revision mark, for the rulebook and the playtest sheet."""
    kit, edition, variants = made.kit, source.edition, made.wording.words.variants
    draft = draft_around(edition.files.root) if isinstance(edition.files, Directory) else None
    parts = kit.title, draft.name if draft else "", *variants, *edition.assignments, mark_of(kit)
    return label(kit.language, "print-separator").join(filter(None, parts))


def warn(report: Report, wording: Wording, problems: Sequence[PrintProblem]) -> None:
    cards = {card.design.id: card for card in wording.cards}
    for problem in problems:
        card = cards.get(problem.id)
        span = card.design.span if card else wording.words.span
        with report.inside(card.design.subject) if card else nullcontext():
            if problem.kind == "aid":
                report.warning("aid-overflow", wording.model.nouns.looks.aid[problem.detail], name=problem.detail)
            elif problem.kind == "overflow":
                report.warning("text-overflow", span, name=card.name if card else problem.detail or problem.id)
            else:
                shown = (char if char.isprintable() else f"U+{ord(char):04X}" for char in problem.detail)
                report.warning("missing-glyph", span, characters=" ".join(shown))


@contextmanager
def reporting_template_errors(source: LoadedGame, made: WordedKit) -> Iterator[None]:
    """Turns Typst's error in a game's own template into a fault in the game's report."""
    try:
        yield
    except CardTemplateError as bad:
        asset = made.wording.model.nouns.looks.decks[bad.deck].template
        assert asset
        name = next(card.name for card in made.wording.cards if card.design.id == bad.id)
        with source.report.inside(Subject("card", bad.id, (("", name),))):
            # Typst's lines are those of the filled-in template, which need not be the file's.
            source.report.error("bad-template", asset.span, detail=bad.detail)
