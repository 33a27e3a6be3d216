"""`build`: the PDFs of each language."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Literal

from ..compiler.check.tables import subject_of
from ..compiler.prose.wording import Wording
from ..output.kits import kit_of, serial
from ..output.naming import Namer
from ..output.printing import Problem, print_kit
from .opening import Opened, refuse


def build_game(game: Opened, languages: Sequence[str], out: Path, paper: Literal["a4", "letter"]) -> list[Path]:
    """Nothing is written unless every language can be printed."""
    source = game.source
    source.require_no_errors()
    kits = [kit_of(Namer(source.wording(language)), source.rulebook(language)) for language in languages]
    source.require_no_errors()
    files: dict[Path, bytes] = {}
    for kit in kits:
        printed = print_kit(kit, paper)
        files |= {out / kit.language / name: data for name, data in printed.files.items()}
        for problem in printed.problems:
            _warn(source.wording(kit.language), problem)
    for path, data in files.items():
        partial = path.with_name(f".{path.name}.part")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            partial.write_bytes(data)
            partial.replace(path)
        except OSError as error:
            refuse(game.language, "cannot-write", path=path, detail=error.strerror)
    return list(files)


def _warn(wording: Wording, problem: Problem) -> None:
    report = wording.report
    card = next((card for card in wording.cards if serial(card.design) == problem.id), None)
    span = card.design.span if card else wording.words.span
    with report.inside(subject_of(card.design)) if card else nullcontext():
        if problem.kind == "overflow":
            report.warning("text-overflow", span, name=card.name if card else problem.detail)
        else:
            shown = (char if char.isprintable() else f"U+{ord(char):04X}" for char in problem.detail)
            report.warning("missing-glyph", span, characters=" ".join(shown))
