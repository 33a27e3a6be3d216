"""`build` and `export`: each language's files, made and put into the output folder."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path

import typer

from ...dsl.game_reader import find_game
from ...dsl.project.draft_paths import draft_called, drafts_in
from ...dsl.refusal import Refusal
from ...output.diff.reprints import ReprintList
from ...output.kit.assembly import WordedKit
from ...output.kit.parts import Kit
from ...output.kit.selection import ids_named, with_only
from ...output.locales.translator import Translator
from ...output.pipeline.game_context import GameContext
from ...output.pipeline.kits import kits_of, printable_kit, reporting_template_errors, version_line, warn
from ...output.pipeline.loaded_game import LoadedGame
from ...output.print.documents import OWN_BACKS, KitFiles, PrintRequest, print_kit
from ...output.print.settings import PrintSettings
from ..storage.build_folder import Output, deliver, explained, prepare
from ..versions.folder_checks import found_game, game_of
from .console import echo_lines, show_diagnostics, show_understood
from .game_arguments import edition_of

MAX_LISTED = 12  # of what was stamped in one language


class BuildJob:
    """One command's kits, on their way to a folder. With `alone`, only the language that was asked for is made."""

    def __init__(self, game: GameContext, out: Path, *, alone: bool, unfinished: bool) -> None:
        self.game, self.source, self.out, self.unfinished = game, game.source, out, unfinished
        self.notes: list[str] = []  # to be said after the diagnostics
        show_understood(game)
        prepare(out, game.source.edition.files)
        known = game.source.languages
        if alone and known and game.language not in known:
            raise Refusal("no-language", language=game.language, known=", ".join(known))
        self.languages = [game.language] if alone and known else known
        self.kits = list(kits_of(game.source, self.languages, unfinished=unfinished))

    def run(self, make: Callable[[WordedKit], KitFiles], **about: object) -> list[Path]:
        """Writes each kit's files, and gives their paths. `about` goes into the manifest."""
        say, source, out = self.game.say, self.source, self.out
        about |= {"variants": list(source.edition.variants), "settings": dict(source.edition.settings)}
        outputs: dict[str, Output] = {}
        for made in self.kits:
            # Typst works in a temporary folder, which may be full too.
            with explained(out), reporting_template_errors(source, made):
                printed = make(made)
                warn(source.report, made.wording, printed.problems)
                facts = {"game": made.kit.title, "unfinished": len(made.stamped), **about}
                outputs[made.kit.language] = Output(printed.files, facts)
                self.notes += _stamped(say, made.kit.language, made.stamped)
        if outputs:
            kept = deliver(out, outputs, source.languages)
            self.notes += [say("kept-aside", path=path, kept=to) for path, to in kept.items()]
            for left in (language for language in self.languages if language not in outputs):
                self.notes.append(say("language-left", language=say(f"language-{left}"), path=out / left))
        if self.unfinished and not self.kits and not source.implied_game:
            self.notes.append(say("nothing-printable"))
        is_read = not source.implied_game.survey.report.failed if source.implied_game else source.languages
        if not self.unfinished and source.report.failed and is_read and len(self.kits) < len(self.languages):
            self.notes.append(say("try-unfinished"))
        return [out / language / name for language, output in outputs.items() for name in output.files]

    def finish(self, paths: Sequence[Path]) -> None:
        echo_lines(paths)
        show_diagnostics(self.source.report.diagnostics, self.game.language)
        echo_lines(self.notes, err=True)
        if self.unfinished and paths:
            raise typer.Exit  # its faults are stamped, and so stop nothing


def build_game(
    job: BuildJob, settings: PrintSettings, since: str | None = None, only: Sequence[str] = ()
) -> list[Path]:
    earlier = None if since is None else _EarlierVersion(job.game, since)
    ids = ids_named(only, [(one.kit, one.wording.model.nouns) for one in job.kits]) if only and job.kits else None
    files = ("cards.pdf", OWN_BACKS, "calibration.pdf") if job.source.implied_game else ()

    def printed(made: WordedKit) -> KitFiles:
        cut, reprints = earlier.reprints(made, with_backs=settings.backs != "none") if earlier else (made.kit, None)
        if ids is not None:
            cut = with_only(cut, ids)
        return print_kit(made.kit, settings, PrintRequest(cut, reprints, version_line(job.source, made), files))

    about = {"paper": settings.paper, "backs": settings.backs, "since": since, "only": list(only) or None}
    paths = job.run(printed, **{key: value for key, value in about.items() if value is not None})
    job.notes += earlier.notes if earlier else []
    if any(path.name == OWN_BACKS for path in paths):
        job.notes.append(job.game.say("own-backs"))
    return paths


class _EarlierVersion:
    """What `--since` names. It takes none of the variants or settings, as in `draft diff`."""

    def __init__(self, game: GameContext, named: str) -> None:
        self.say, self.named = game.say, named
        self.notes: list[str] = []  # of the languages that have nothing to cut out
        home = game_of(found_game(game.named))
        draft = draft_called(home, named)
        if not (draft or find_game(named)):
            known = game.say("names-comma").join(one.name for one in drafts_in(home))
            raise Refusal("since-unknown" if known else "since-no-drafts", name=named, known=known)
        self.title = draft.name if draft else Path(named).name or named
        self.source = LoadedGame(edition_of(str(draft or named), game.language, (), ()))

    def reprints(self, new: WordedKit, *, with_backs: bool) -> tuple[Kit, ReprintList]:
        from ...output.diff.reprints import reprints_of

        language = self.say(f"language-{new.kit.language}")
        if not (old := printable_kit(self.source, new.kit.language)):
            raise Refusal("since-unprintable", name=self.named, language=language)
        cut, reprints = reprints_of(old, new, self.title, with_backs=with_backs)
        if not (reprints.out or reprints.added):
            key = "since-nothing-to-cut" if reprints.outline else "since-nothing"
            self.notes.append(self.say(key, name=self.title, language=language))
        return cut, reprints


def _stamped(say: Translator, language: str, parts: Sequence[str]) -> list[str]:
    if not parts:
        return []
    listed = list(parts[:MAX_LISTED])
    if len(parts) > MAX_LISTED:
        listed.append(say("stamped-more", count=len(parts) - MAX_LISTED))
    lines = ("  " + "".join(filter(str.isprintable, part)) for part in listed)
    return [say("stamped", language=say(f"language-{language}"), count=len(parts)), *lines]
