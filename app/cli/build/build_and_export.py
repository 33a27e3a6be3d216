"""`build` and `export`: each language's files, made and put into the output folder."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ....dsl.project.draft_paths import draft_around
from ....dsl.project.files import Directory
from ....output.kit.assembly import with_only
from ....output.kit.revision_marks import mark_of
from ....output.locales.labels import label
from ....output.pipeline.kits import WordedKit, kits_of, minding_templates, warn
from ....output.pipeline.loaded_game import LoadedGame
from ....output.print.documents import OWN_BACKS, KitFiles, PrintRequest, print_kit
from ....output.print.imposition import TooWide
from ....output.print.settings import PrintSettings
from ...storage.build_folder import Output, deliver, explained, prepare
from ..game_context import GameContext, refuse

MAX_LISTED = 12  # of what was stamped in one language


@dataclass
class Built:
    paths: list[Path] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # to be said after the diagnostics


def version_of(source: LoadedGame, made: WordedKit) -> str:
    """What tells this kit from every other, for a playtest's record."""
    kit, edition = made.kit, source.edition
    draft = draft_around(edition.files.root) if isinstance(edition.files, Directory) else None
    settings = (f"{name}={value}" for name, value in edition.settings.items())
    parts = kit.title, draft.name if draft else "", *made.wording.words.variants, *settings, mark_of(kit)
    return label(kit.language, "print-separator").join(filter(None, parts))


class BuildJob:
    """One command's kits, on their way to a folder. With `alone`, only the language that was asked for is made."""

    def __init__(self, game: GameContext, out: Path, *, alone: bool, draft: bool) -> None:
        self.game, self.source, self.out, self.draft = game, game.source, out, draft
        prepare(out, game.source.edition.files)
        known = game.source.languages
        if alone and known and game.language not in known:
            refuse(game.language, "no-language", language=game.language, known=", ".join(known))
        self.languages = [game.language] if alone and known else known
        self.kits = list(kits_of(game.source, self.languages, draft=draft))

    def run(self, make: Callable[[WordedKit], KitFiles], **about: object) -> Built:
        game, source, out, built = self.game, self.source, self.out, Built()
        about |= {"variants": list(source.edition.variants), "settings": dict(source.edition.settings)}
        outputs: dict[str, Output] = {}
        for made in self.kits:
            # Typst works in a temporary folder, which may be full too.
            with explained(out), minding_templates(source, made):
                printed = make(made)
                warn(source.report, made.wording, printed.problems)
                facts = {"game": made.kit.title, "unfinished": len(made.stamped), **about}
                outputs[made.kit.language] = Output(printed.files, facts)
                built.notes += _listed(game, made.kit.language, made.stamped)
        if outputs:
            kept = deliver(out, outputs, source.languages)
            built.paths = [out / language / name for language, output in outputs.items() for name in output.files]
            built.notes += [game.say("kept-aside", path=path, kept=to) for path, to in kept.items()]
            for left in (language for language in self.languages if language not in outputs):
                built.notes.append(game.say("language-left", language=game.say(f"language-{left}"), path=out / left))
        if self.draft and not self.kits and not source.implied_game:
            built.notes.append(game.say("no-draft"))
        is_read = not source.implied_game.survey.failed if source.implied_game else source.languages
        if not self.draft and source.report.failed and is_read and len(self.kits) < len(self.languages):
            built.notes.append(game.say("try-draft"))
        return built


def build_game(
    job: BuildJob, print_settings: PrintSettings, since: str | None = None, only: Sequence[str] = ()
) -> Built:
    game, earlier, ids = job.game, None, None
    if since is not None or only:
        from .reprints import Earlier, chosen

        earlier = None if since is None else Earlier(game, since)
        ids = chosen(game, only, job.kits) if only and job.kits else None

    files = ("cards.pdf", OWN_BACKS, "calibration.pdf") if job.source.implied_game else ()

    def printed(made: WordedKit) -> KitFiles:
        cut, revision = (
            earlier.revised(made, with_backs=print_settings.backs != "none") if earlier else (made.kit, None)
        )
        try:
            return print_kit(
                made.kit,
                print_settings,
                PrintRequest(
                    cut if ids is None else with_only(cut, ids), revision, version_of(job.source, made), files
                ),
            )
        except TooWide:
            refuse(game.language, "too-wide-to-fold")

    partial = {"since": since} if earlier else {}
    built = job.run(
        printed,
        paper=print_settings.paper,
        backs=print_settings.backs,
        **partial,
        **{"only": list(only)} if only else {},
    )
    built.notes += earlier.notes if earlier else []
    if any(path.name == OWN_BACKS for path in built.paths):
        built.notes.append(game.say("own-backs"))
    return built


def _listed(game: GameContext, language: str, parts: Sequence[str]) -> list[str]:
    if not parts:
        return []
    more = [game.say("stamped-more", count=len(parts) - MAX_LISTED)] * (len(parts) > MAX_LISTED)
    lines = ("  " + "".join(filter(str.isprintable, part)) for part in (*parts[:MAX_LISTED], *more))
    return [game.say("stamped", language=game.say(f"language-{language}"), count=len(parts)), *lines]
