"""Starts, saves and resumes the matches on the page, one at a time."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from itertools import chain, count
from pathlib import Path
from threading import Lock

from ....compiler.session import Faulty
from ....dsl.project.files import Kept
from ....dsl.refusal import Refusal
from ....output.pipeline.game_context import GameContext
from ....output.pipeline.loaded_game import LoadedGame
from ....runtime.bots.seats import HUMAN, bots_of, fresh_seed, match_seats
from ....runtime.match.trial_card import TrialCard
from ....runtime.saves.record import RecordedMatch
from ....runtime.saves.replay import resume
from ....runtime.saves.save_format import MAX_BYTES, BadSave, read_save
from ....runtime.saves.saved_rules import texts_of
from ...storage.save_file import SaveFile
from ..faults import Declined
from ..shown_game import Data
from ..watched_game import SAVES, WatchedGame
from .match import HostedMatch


class MatchHost:
    def __init__(self, watched: WatchedGame) -> None:
        self.watched, self.lock = watched, Lock()
        self.match: HostedMatch | None = None

    def _saves(self) -> dict[str, Path]:
        """The latest first."""
        found = (self.watched.root / SAVES).glob("*.json")
        paths = (path for path in found if self.watched.files.holds(f"{SAVES}/{path.name}"))
        return {path.name: path for path in sorted(paths, key=lambda path: (-path.stat().st_mtime, path.name))}

    def offer(self, language: str) -> Data:
        """What a new match can be."""
        if not (shown := self.watched.showing(language)):
            return {"saves": list(self._saves())}
        model = shown.wording.model
        bots = [
            {"id": name, "name": shown.wording.words.title(name) if bot.strategy else ""}
            for name, bot in bots_of(model).items()
        ]
        players = [model.nouns.min_players, model.nouns.max_players]
        return {"players": players, "referee": model.nouns.referee, "bots": bots, "saves": list(self._saves())}

    def start(self, seats: Sequence[str], card: str, seed: int | None, language: str) -> None:
        """Under the rules as they last were with no fault, which later edits leave alone."""
        if not (shown := self.watched.showing(language)):
            raise Declined("has-faults")
        edition, now = self.watched.edition, self.watched.source()  # which may be a moment ahead of what is shown
        with suppress(Faulty, KeyError):
            now.check_words([shown.kit.language])
        if card and now.report.failed:
            raise Declined("has-faults")
        texts = texts_of(shown.sources if now.report.failed else now.sources, examples=True)
        texts |= {f"variants/{name}/.here": "" for name in edition.variants}  # a variant's folder may be empty
        source = LoadedGame(replace(edition, files=Kept(texts, edition.files.rules_version)))
        seated = match_seats(source.model, ",".join(seats))
        # A referee has no hand to try it in.
        people = [seat for seat, who in enumerate(seated) if who == HUMAN and (seat or not source.model.nouns.referee)]
        start = TrialCard(card, people[0] if people else 0) if card else None
        record = RecordedMatch(source.model, source.engine, len(seated), fresh_seed() if seed is None else seed, start)
        record.settle()
        game = GameContext(source, self.watched.named, shown.kit.language)
        self.match = HostedMatch(self.watched, game, seated, record)

    def save(self) -> None:
        """From then on, after every choice."""
        watched, folder = self.watched, self.watched.root / SAVES
        watched.require_editable()
        if not folder.resolve().is_relative_to(watched.root):
            raise Declined("cannot-write", name=SAVES)
        if self.match and not self.match.file:
            folder.mkdir(exist_ok=True)
            stamp = f"{datetime.now():%Y-%m-%d %H.%M}"
            stems = chain([stamp], (f"{stamp} ({number})" for number in count(2)))
            paths = (folder / f"{stem}.json" for stem in stems)
            self.match.save(next(path for path in paths if not path.exists()), str(watched.root))

    def resume(self, name: str, language: str) -> None:
        """Under the rules that it was saved with."""
        if not (path := self._saves().get(name)):
            raise Declined("no-file", 404, name=name)
        try:
            save = read_save(data := self.watched.files.data(f"{SAVES}/{name}", MAX_BYTES))
        except BadSave as bad:
            raise Refusal(bad.key, path=name, **bad.facts) from None
        setup, source = save.setup, LoadedGame(save.setup.edition)
        spoken = language if language in source.languages else next(iter(source.languages), language)
        game, seats = GameContext(source, self.watched.named, spoken), match_seats(source.model, ",".join(setup.seats))
        played = resume(source.model, source.engine, len(seats), setup.seed, save.steps, setup.start)
        if played.stop or not played.faithful:
            raise Declined("unfaithful", name=name)
        self.match = HostedMatch(self.watched, game, seats, played.record, SaveFile(path, setup, game.language, data))
