"""`play --resume` and `play --replay`: a saved match under its own rules, or under the game's present ones."""

from __future__ import annotations

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import typer

from ....compiler.session import Faulty
from ....dsl.diagnostic import Report
from ....dsl.game_reader import find_game, read_game
from ....dsl.project.edition import Edition, settings_of, variants_of
from ....dsl.project.sources import Sources
from ....dsl.refusal import Refusal
from ....dsl.variants.lookup import variant_called, variant_names
from ....output.narration.replays import replay_lines, results_compared
from ....output.pipeline.game_context import GameContext
from ....output.pipeline.matches import namer_for
from ....output.pipeline.saved_match import BadRules, played_through
from ....runtime.bots.seats import Bot, seats_named
from ....runtime.saves.record import count_choices
from ....runtime.saves.replay import replay
from ....runtime.saves.save_format import BadSave, result_of
from ....runtime.saves.saved_rules import changed_files, settings_still_known
from ...language import own_language
from ...storage.save_file import SaveFile, game_of_save, new_save, read_save_file, require_new, way_to
from ..console import FAULT, WrongCall, refusals_in, show_diagnostics
from ..game_arguments import edition_of, opened
from .match_loop import MatchLoop


@dataclass(frozen=True)
class PlayOptions:
    """The rest of the command line."""

    game: str | None
    seats: str | None
    seed: int | None
    save: Path | None
    language: str | None
    variants: Sequence[str] | None
    sets: Sequence[str] | None


def open_save(path: Path, options: PlayOptions, *, under_present_rules: bool) -> None:
    """What is wrong with the file itself is said in the user's language, and all else in the game's."""
    try:
        saved = _OpenSave(path, options)
        if under_present_rules:
            saved.replay()
        else:
            saved.resume()
    except BadSave as bad:
        raise Refusal(bad.key, path=path, **bad.facts) from None
    except BadRules as bad:
        language = options.language or own_language(bad.source)
        show_diagnostics((one for one in bad.source.report.errors if one.code != "unknown-word-key"), language)
        raise Refusal("save-bad-rules", path=path) from None


class _OpenSave:
    def __init__(self, path: Path, options: PlayOptions) -> None:
        self.path, self.options = path, options
        self.data, save = read_save_file(path)
        self.match = match = played_through(save)
        self.setup, self.folder = match.save.setup, game_of_save(save.setup.game, path)
        self.game = GameContext(
            match.source, options.game or self.folder, options.language or own_language(match.source)
        )
        if options.seed not in (None, self.setup.seed):
            raise WrongCall([self.game.say("seed-is-saved", seed=self.setup.seed)])

    def resume(self) -> None:
        game, setup, options, played = self.game, self.setup, self.options, self.match.played
        with refusals_in(game.language):
            variants, settings = variants_of(options.variants), settings_of(options.sets)
            if (variants and set(variants) != set(setup.variants)) or not settings.items() <= setup.settings.items():
                raise Refusal("rules-are-saved")
        if not played.faithful:
            raise BadSave("save-does-not-fit", number=played.faithful_steps + 1)
        with refusals_in(game.language):
            namer, seats, record = self.match.namer(game.game_language), self.seats(game), played.record
            notices = [game.say("resumed", path=self.path, count=count_choices(record.steps)), *self.folder_notices()]
            if result := self.match.save.result:
                notices += results_compared(namer, result, result_of(record.machine))
            file = self.file_to_go_on_in(seats)
        try:
            faults = MatchLoop(game, namer, record, seats, file).run(notices)
        except Faulty:
            raise BadRules(game.source) from None
        show_diagnostics(faults, game.language)
        if any(found.severity == "error" for found in faults):
            raise typer.Exit(FAULT)

    def file_to_go_on_in(self, seats: Sequence[Bot]) -> SaveFile:
        target = self.options.save or self.path
        way = way_to(self.game.named if self.present_edition(()) else self.folder, target)
        setup = replace(self.setup, game=way, seats=tuple(seat.name for seat in seats))
        if os.path.realpath(target) == os.path.realpath(self.path):
            return SaveFile(target, setup, self.game.language, self.data)
        require_new(target)
        return SaveFile(target, setup, self.game.language).create(self.match.played.record)

    def folder_notices(self) -> list[str]:
        """How the game's folder now differs from the saved rules."""
        game = self.game
        if not (edition := self.present_edition(self.setup.variants)):
            return [game.say("folder-gone")]
        sources = read_game(edition, Report())
        if sources and self.options.game and self.is_another_game(sources):
            raise Refusal("another-game", path=self.path, title=self.match.title(game.language), game=game.named)
        changed = changed_files(game.source.sources, sources) if sources else ["game.yaml"]
        return [game.say("rules-differ", files=", ".join(changed))] if changed else []

    def replay(self) -> None:
        setup, options = self.setup, self.options
        with refusals_in(self.game.language):
            if options.save:
                require_new(options.save)
            edition = self.present_edition(() if options.variants else setup.variants)
            if edition is None and not options.game:
                raise Refusal("replay-needs-game")
            given = settings_of(options.sets)
        # What has been promoted into the game, or dropped from it, can no longer be asked for.
        variants, settings = variants_of(options.variants), dict(setup.settings)
        if edition:
            variants = variants or edition.variants
            settings = settings_still_known(settings, replace(edition, variants=variants))
        left_out = [name for name in setup.variants if not options.variants and name not in variants]
        left_out += [name for name in setup.settings if name not in settings]
        sets = [f"{name}={value}" for name, value in (settings | given).items()]
        with opened(self.game.named, options.language, variants, sets) as game:
            self.replay_in(game, [game.say("replay-without", name=name) for name in left_out])

    def replay_in(self, game: GameContext, notices: list[str]) -> None:
        source, now, path, match = game.source, namer_for(game), self.options.save, self.match
        players, nouns, played = len(self.setup.seats), source.model.nouns, match.played
        if not nouns.min_players <= players <= nouns.max_players:
            raise Refusal("players-changed", players=players)
        seats, record = self.seats(game), played.record
        if not played.faithful:
            record = record.before(played.faithful_steps)
            notices.append(game.say("replay-damaged", number=played.faithful_steps + 1))
        if self.is_another_game(source.sources):
            notices.append(game.say("replay-of", title=match.title(self.game.language)))
        spoken = match.source.languages
        then = match.namer(game.language if game.language in spoken else next(iter(spoken)))
        replayed = replay(source.model, source.engine, record)
        notices += replay_lines(then, now, record, match.save.result if played.faithful else None, replayed)
        file = path and new_save(path, game, seats, replayed.record).create(replayed.record)
        if not file:
            notices.append(game.say("replay-unsaved"))
        source.report.extend(MatchLoop(game, now, replayed.record, seats, file).run(notices))

    def seats(self, game: GameContext) -> list[Bot]:
        players = len(self.setup.seats)
        seats = seats_named(game.source.model, self.options.seats or ",".join(self.setup.seats), people=True)
        if len(seats) != players:
            raise Refusal("seats-are-saved", players=players, count=len(seats))
        return seats

    def is_another_game(self, sources: Sources) -> bool:
        """A folder may have moved, or its game may have a new title, but hardly both."""
        moved = os.path.realpath(self.game.named) != os.path.realpath(self.folder)
        return moved and self.match.has_other_title_than(sources)

    def present_edition(self, variants: Sequence[str]) -> Edition | None:
        """The folder as it is now, with those of the variants that it still has."""
        with suppress(OSError):
            if self.game.named and find_game(self.game.named):
                edition = edition_of(self.game.named, self.game.language, None, None)
                known = variant_names(edition.files)
                return replace(edition, variants=tuple(name for name in variants if variant_called(name, known)))
        return None
