"""`build`: the PDFs of each language."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from ..compiler.check.tables import subject_of
from ..compiler.prose.wording import Wording
from ..dsl.diagnostic import Report
from ..dsl.drafts import DRAFTS, draft_around
from ..dsl.files import CONTENT, Directory
from ..output.kit import Kit
from ..output.kits import kit_of, serial
from ..output.naming import Namer
from ..output.printing import Problem, print_kit
from .delivery import Output, deliver, explained, prepare
from .loading import Faulty, Source
from .manifest import Unusable
from .opening import Opened, refuse

MAX_LISTED = 12  # of what was stamped in one language

_READ_AS_THE_GAME = ("rules", "examples", "words", "variants", DRAFTS)


@dataclass
class Built:
    paths: list[Path] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # to be said after the diagnostics


def build_game(game: Opened, out: Path, paper: Literal["a4", "letter"], *, only: bool, draft: bool) -> Built:
    """Writes every language that can be printed, or `only` the one that was asked for."""
    source, built = game.source, Built()
    with _refusing(game):
        _require_outside(source, out)
        prepare(out)
    if only and source.languages and game.language not in source.languages:
        refuse(game.language, "no-language", language=game.language, known=", ".join(source.languages))
    languages = [game.language] if only and source.languages else source.languages
    outputs: dict[str, Output] = {}
    for kit, wording, stamped in (_stamped if draft else _sound)(source, languages):
        with _refusing(game), explained(out):  # Typst works in a temporary folder
            printed = print_kit(kit, paper)
        for problem in printed.problems:
            _warn(source.report, wording, problem)
        edition = {"variants": list(source.edition.variants), "settings": dict(source.edition.settings)}
        outputs[kit.language] = Output(
            printed.files, {"game": kit.title, **edition, "paper": paper, "unfinished": len(stamped)}
        )
        built.notes += _listed(game, kit.language, stamped)
    if outputs:
        with _refusing(game):
            kept = deliver(out, outputs, source.languages)
        built.paths = [out / language / name for language, output in outputs.items() for name in output.files]
        built.notes += [game.say("kept-aside", path=path, kept=to) for path, to in kept.items()]
        for left in (language for language in languages if language not in outputs):
            built.notes.append(game.say("language-left", language=game.say(f"language-{left}"), path=out / left))
    if draft and not outputs:
        built.notes.append(game.say("no-draft"))
    if not draft and source.report.failed and source.languages:
        built.notes.append(game.say("try-draft"))
    return built


def _sound(source: Source, languages: Sequence[str]) -> Iterator[tuple[Kit, Wording, Sequence[str]]]:
    for language in languages:
        with suppress(Faulty):
            wording = source.wording(language)
            kit = kit_of(Namer(wording), source.rulebook(language))
            if not wording.report.failed:
                yield kit, wording, ()


def _stamped(source: Source, languages: Sequence[str]) -> Iterator[tuple[Kit, Wording, Sequence[str]]]:
    from .stamping import Salvaged

    with suppress(Faulty):
        for made in map(Salvaged(source).kit, languages):
            yield made.kit, made.wording, made.parts


def _listed(game: Opened, language: str, parts: Sequence[str]) -> list[str]:
    if not parts:
        return []
    more = [game.say("stamped-more", count=len(parts) - MAX_LISTED)] * (len(parts) > MAX_LISTED)
    lines = ("  " + "".join(filter(str.isprintable, part)) for part in (*parts[:MAX_LISTED], *more))
    return [game.say("stamped", language=game.say(f"language-{language}"), count=len(parts)), *lines]


def _require_outside(source: Source, out: Path) -> None:
    """A folder named after a language would pass for a variant, say."""
    files = source.edition.files
    own = [files.root / name for name in _READ_AS_THE_GAME] if isinstance(files, Directory) else []
    with suppress(OSError, RuntimeError):  # a loop of links, which is refused next
        if draft_around(out) or any(out.resolve().is_relative_to(folder.resolve()) for folder in (CONTENT, *own)):
            raise Unusable("inside-game", path=out)


@contextmanager
def _refusing(game: Opened) -> Iterator[None]:
    try:
        yield
    except Unusable as unusable:
        refuse(game.language, unusable.key, **unusable.facts)


def _warn(report: Report, wording: Wording, problem: Problem) -> None:
    card = next((card for card in wording.cards if serial(card.design) == problem.id), None)
    span = card.design.span if card else wording.words.span
    with report.inside(subject_of(card.design)) if card else nullcontext():
        if problem.kind == "overflow":
            report.warning("text-overflow", span, name=card.name if card else problem.detail)
        else:
            shown = (char if char.isprintable() else f"U+{ord(char):04X}" for char in problem.detail)
            report.warning("missing-glyph", span, characters=" ".join(shown))
