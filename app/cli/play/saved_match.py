"""`play --resume` and `play --replay`: a saved match under its own rules, or under the game's present ones."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path, PureWindowsPath
from typing import NoReturn

import typer

from ....compiler.session import Faulty
from ....dsl.diagnostic import Report
from ....dsl.game_reader import find_game, read_game
from ....dsl.project.edition import Edition, WrongEdition
from ....dsl.project.sources import Sources
from ....dsl.sheets.grid import content_of
from ....dsl.variants.lookup import variant_called, variant_names
from ....output.diagnostics import render
from ....output.narration.names import Namer
from ....output.narration.replays import replay_lines, results_compared
from ....output.pipeline.loaded_game import LoadedGame
from ....runtime.bots.seats import Bot
from ....runtime.saves.record import count_choices
from ....runtime.saves.replay import Replay, replay, resume
from ....runtime.saves.save_format import MAX_BYTES, BadSave, Save, read_save, result_of
from ...storage.save_file import SaveFile, require_new, setup_of, texts_of, way_to
from ..game_context import (
    FAULT,
    GameContext,
    edition_of,
    opened,
    own_language,
    refusals_in,
    refuse,
    settings_of,
    variants_of,
)
from .match_loop import namer_for, play_on
from .seats import seats_named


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


class _Saved:
    """A file, read and played through under the rules in it."""

    def __init__(self, path: Path, asked: PlayOptions) -> None:
        self.path, self.asked = path, asked
        self.data, save = self.read()
        self.play_through(save)
        if not self.played.faithful and (other := save.as_played_on_windows()):
            self.play_through(other)
            if not self.played.faithful:
                self.play_through(save)

    def play_through(self, save: Save) -> None:
        self.save, asked = save, self.asked
        self.setup = setup = save.setup
        try:
            source = LoadedGame(setup.edition)
        except WrongEdition as wrong:
            self.refuse("save-damaged", part='"variants"' if "variant" in wrong.key else '"settings"')
        self.game = GameContext(source, asked.game or self.folder(), asked.language or own_language(source))
        try:
            model, engine = source.model, source.engine
        except Faulty:
            self.refuse_rules()
        if not model.nouns.min_players <= len(setup.seats) <= model.nouns.max_players:
            self.refuse("save-damaged", part='"seats"')
        if asked.seed not in (None, setup.seed):
            refuse(self.game.language, "seed-is-saved", seed=setup.seed)
        self.played: Replay = resume(model, engine, len(setup.seats), setup.seed, self.save.steps, setup.start)

    def refuse(self, key: str, /, **facts: object) -> NoReturn:
        refuse(self.asked.language, key, path=self.path, **facts)

    def refuse_rules(self) -> NoReturn:
        for found in self.game.source.report.diagnostics:
            if found.severity == "error" and found.code != "unknown-word-key":
                typer.echo(render(found, self.game.language) + "\n", err=True)
        self.refuse("save-bad-rules")

    def read(self) -> tuple[bytes, Save]:
        try:
            if not self.path.is_file():  # nor is a pipe, which might never end
                self.refuse("save-missing")
            with self.path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
            return data, read_save(data)
        except OSError as error:
            self.refuse("save-unreadable", detail=error)
        except BadSave as bad:
            self.refuse(bad.key, **bad.facts)

    def folder(self) -> str:
        """The game that it names, as one would type it here. A save from elsewhere gets no say beyond that."""
        way = self.setup.game
        if PureWindowsPath(way).anchor or not way.isprintable() or len(way) > 1000:
            return ""
        return os.path.normpath(Path(os.path.realpath(self.path.parent), way)) if "/" in way else way

    def namer(self, language: str) -> Namer:
        """Its words were checked when it was saved. Those of its examples now name nothing, which is no fault."""
        try:
            return Namer(self.game.source.wording(language))
        except Faulty:
            self.refuse_rules()

    def seats(self, game: GameContext) -> list[Bot]:
        players = len(self.setup.seats)
        seats = seats_named(game, self.asked.seats or ",".join(self.setup.seats), people=True)
        if len(seats) != players:
            refuse(game.language, "seats-are-saved", players=players, count=len(seats))
        return seats

    def is_another_game(self, sources: Sources) -> bool:
        """A folder may have moved, or its game may have a new title, but hardly both."""
        then, now = _titles(self.game.source.sources), _titles(sources)
        moved = os.path.realpath(self.game.named) != os.path.realpath(self.folder())
        return bool(moved and then and now and not set(then.values()) & set(now.values()))

    @property
    def title(self) -> str:
        titles = _titles(self.game.source.sources)
        return titles.get(self.game.language) or next(iter(titles.values()), "")

    def present_edition(self, variants: Sequence[str]) -> Edition | None:
        """The folder as it is now, with those of the variants that it still has."""
        with suppress(OSError):
            if self.game.named and find_game(self.game.named):
                edition = edition_of(self.game.named, self.game.language, None, None)
                known = variant_names(edition.files)
                return replace(edition, variants=tuple(name for name in variants if variant_called(name, known)))
        return None


def _titles(sources: Sources) -> dict[str, str]:
    titles = {language: words.layers[-1]["title"].text for language, words in sources.words.items()}
    return {language: title for language, title in titles.items() if title}


def resume_match(path: Path, asked: PlayOptions) -> None:
    saved = _Saved(path, asked)
    game, setup, record = saved.game, saved.setup, saved.played.record
    variants, settings = variants_of(asked.variants), settings_of(asked.sets, game.language)
    if (variants and set(variants) != set(setup.variants)) or not settings.items() <= setup.settings.items():
        refuse(game.language, "rules-are-saved")
    if not saved.played.faithful:
        saved.refuse("save-does-not-fit", number=saved.played.faithful_steps + 1)
    namer, seats = saved.namer(game.game_language), saved.seats(game)
    notices = [game.say("resumed", path=path, count=count_choices(record.steps)), *_folder_compared(saved)]
    if saved.save.result:
        notices += results_compared(namer, saved.save.result, result_of(record.machine))
    target = asked.save or path
    in_place = os.path.realpath(target) == os.path.realpath(path)
    if not in_place:
        with refusals_in(game.language):
            require_new(target)
    way = way_to(game.named if saved.present_edition(()) else saved.folder(), target)
    setup = replace(setup, game=way, seats=tuple(seat.name for seat in seats))
    file = SaveFile(target, setup, game.language, saved.data if in_place else None)
    if not in_place:
        with refusals_in(game.language):
            file.create(record)
    try:
        faults = play_on(game, namer, record, seats, file, notices)
    except Faulty:
        saved.refuse_rules()
    for found in faults:
        typer.echo(render(found, game.language) + "\n", err=True)
    if any(found.severity == "error" for found in faults):
        raise typer.Exit(FAULT)


def _folder_compared(saved: _Saved) -> Iterator[str]:
    game, edition = saved.game, saved.present_edition(saved.setup.variants)
    if edition is None:
        yield game.say("folder-gone")
        return
    changed = ["game.yaml"]
    if sources := read_game(edition, Report()):
        if saved.asked.game and saved.is_another_game(sources):
            refuse(game.language, "another-game", path=saved.path, title=saved.title, game=game.named)
        then, now = (
            {name: content_of(name, text) for name, text in texts_of(one).items()}
            for one in (game.source.sources, sources)
        )
        changed = sorted(name for name in then.keys() | now.keys() if then.get(name, "\n") != now.get(name, "\n"))
    if changed:
        yield game.say("rules-differ", files=", ".join(changed))


def replay_match(path: Path, asked: PlayOptions) -> None:
    saved = _Saved(path, asked)
    named, setup, language = saved.game.named, saved.setup, saved.game.language
    if asked.save:
        with refusals_in(language):
            require_new(asked.save)
    edition = saved.present_edition(() if asked.variants else setup.variants)
    if edition is None and not asked.game:
        refuse(language, "replay-needs-game")
    variants = variants_of(asked.variants) or (edition.variants if edition else ())
    settings = dict(setup.settings)
    # What has been promoted into the game, or dropped from it, can no longer be asked for.
    if settings and edition:
        with suppress(WrongEdition):
            sources = read_game(replace(edition, variants=variants), Report())
            if sources and sources.complete:
                settings = {name: value for name, value in settings.items() if sources.game["settings"][name]}
    left_out = [name for name in setup.variants if not asked.variants and name not in variants]
    left_out += [name for name in setup.settings if name not in settings]
    sets = [f"{name}={value}" for name, value in (settings | settings_of(asked.sets, language)).items()]
    with opened(named, asked.language, variants, sets) as game:
        notices = [game.say("replay-without", name=name) for name in left_out]
        _replay(saved, game, notices)


def _replay(saved: _Saved, game: GameContext, notices: list[str]) -> None:
    source, now, path = game.source, namer_for(game), saved.asked.save
    players, nouns, played = len(saved.setup.seats), source.model.nouns, saved.played
    if not nouns.min_players <= players <= nouns.max_players:
        refuse(game.language, "players-changed", players=players)
    seats, record = saved.seats(game), played.record
    if not played.faithful:
        record = record.before(played.faithful_steps)
        notices.append(game.say("replay-damaged", number=played.faithful_steps + 1))
    if saved.is_another_game(source.sources):
        notices.append(game.say("replay-of", title=saved.title))
    spoken = saved.game.source.languages
    then = saved.namer(game.language if game.language in spoken else next(iter(spoken)))
    replayed = replay(source.model, source.engine, record)
    notices += replay_lines(then, now, record, saved.save.result if played.faithful else None, replayed)
    file = path and SaveFile(
        path, setup_of(source, game.named, seats, saved.setup.seed, path, saved.setup.start), game.language
    )
    if file:
        file.create(replayed.record)
    else:
        notices.append(game.say("replay-unsaved"))
    for found in play_on(game, now, replayed.record, seats, file, notices):
        source.report.add(found)
