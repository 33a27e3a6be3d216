"""One match on the page. What it gives the page is worked out for one seat, or for none."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from time import perf_counter

from ....compiler.prose.document import Rulebook
from ....output.diagnostics import render
from ....output.kit.assembly import kit_of
from ....output.kit.icons_and_colours import Style
from ....output.narration import refusals
from ....output.narration.log import Log, LogEntry
from ....output.narration.names import Namer
from ....output.narration.prompts import prompt
from ....output.narration.results import score_lines, winners_line
from ....output.pictures.finder import PictureFinder
from ....output.pipeline.game_context import GameContext
from ....output.pipeline.matches import seated_match
from ....output.svg.table_data import TableData, places_of, target_of
from ....runtime.bots.seats import Bot
from ....runtime.match.view import view_of
from ....runtime.saves.record import RecordedMatch
from ...storage.bot_cache import judgement_for
from ...storage.save_file import SaveFile, new_save
from ..faults import Declined
from ..shown_game import Data
from ..watched_game import WatchedGame

RECENT = 400  # lines of the log
_SLICE = 0.25  # seconds of the bots' play between two looks at the table


class HostedMatch:
    def __init__(
        self,
        watched: WatchedGame,
        game: GameContext,
        seats: Sequence[Bot],
        record: RecordedMatch,
        file: SaveFile | None = None,
    ) -> None:
        self.game, self.match, self.file = game, seated_match(game, record, seats, judgement_for), file
        self.namer = namer = Namer(game.source.wording(game.language))
        finder = PictureFinder(watched.files)
        kit = kit_of(namer, Rulebook(namer.wording.words.own["title"].text, "", ()), finder)
        self.components = watched.pictures.components(kit)
        pictures = {one.id: one.picture.key for one in self.components}
        self.table_data = TableData(namer, Style(namer, finder).outline, pictures)
        self.revealed: int | None = None  # the seat that has said that the screen is theirs
        self.logs: dict[int | None, tuple[Log, int, list[LogEntry]]] = {}
        self.notice, self.moves = "", 0

    @property
    def viewer(self) -> int | None:
        asked, people = self.match.asked, self.match.people
        if not self.match.hands_over:
            return asked if asked in people else next(iter(people), None)
        return self.revealed if self.revealed == asked else None

    @property
    def is_open(self) -> bool:
        """Whether a person is asked, and has the screen."""
        return self.match.asked is not None and not self.match.is_bot_asked and self.viewer == self.match.asked

    def _moved(self) -> None:
        self.moves += 1
        if self.match.asked != self.revealed and not self.match.is_bot_asked:
            self.revealed = None
        if self.file:
            self.notice = self.file.keep(self.match.record)

    def choose(self, index: int) -> None:
        if not (self.is_open and 0 <= index < self.match.machine.option_count):
            raise Declined("stale-move", 409)
        self.match.choose(index)
        self._moved()

    def go_on(self) -> None:
        """The bots play until their turn or a slice of time ends, so that people can follow it."""
        match = self.match
        if not match.is_bot_asked:
            return
        match.ready_bots()
        until, turn = perf_counter() + _SLICE, match.machine.read("turn")
        while match.is_bot_asked:
            match.let_bot_choose()
            if perf_counter() > until or match.machine.read("turn") != turn:
                break
        self._moved()

    def reveal(self) -> None:
        self.revealed = None if self.match.is_bot_asked else self.match.asked

    def undo(self) -> None:
        if not self.match.may_undo:
            raise Declined("stale-move", 409)
        self.match.undo()
        self.logs = {}
        self._moved()

    def save(self, path: Path, game: str) -> None:
        file = new_save(path, replace(self.game, named=game), self.match.seats, self.match.record)
        self.notice = file.keep(self.match.record)
        self.file = None if file.failure else file

    def _log(self, seat: int | None) -> list[LogEntry]:
        machine = self.match.machine
        log, read, entries = self.logs.get(seat) or (Log(self.namer), 0, [])
        entries = [*entries, *log.entries(machine.events(seat, read))][-RECENT:]
        self.logs[seat] = log, len(machine.raw_events), entries
        return entries

    def _question(self) -> Data:
        machine = self.match.machine
        asked, choices = prompt(self.namer, machine), machine.decision().choices
        options = [
            {
                "index": at,
                "text": asked.options[at],
                "target": target_of(choices[at]),
                "places": places_of(choices[at], self.namer.nouns),
            }
            for at in asked.order
        ]
        refused = [
            {"text": one.text, "target": target_of(one.choice), "reasons": one.reasons}
            for one in refusals.refused(self.namer, machine)
        ]
        lines = [*asked.instruction, asked.question]
        return {"heading": asked.heading, "lines": list(filter(None, lines)), "options": options, "refused": refused}

    def why_not(self, targets: Sequence[str]) -> Data:
        """`targets` are what was clicked: a card, or a place and its tile."""
        if not self.is_open:
            raise Declined("stale-move", 409)
        machine, words = self.match.machine, self.table_data.style
        for one in (one for one in refusals.refused(self.namer, machine) if target_of(one.choice) in targets):
            return {"name": one.text, "reasons": one.reasons}
        decision = machine.decision()
        things = [
            thing
            for target in targets
            if (thing := (words.designs if target.startswith("card") else words.things).get(target.rpartition(" ")[2]))
        ]
        if not things:
            raise Declined("no-card", 404)
        wanted = decision.question.pick and decision.question.pick.selection.kind
        thing = next((one for one in things if getattr(one, "kind", None) == wanted), things[0])
        return {"name": self.namer.name(thing), "reasons": list(refusals.not_among(self.namer, decision, thing))}

    def _ending(self) -> list[str]:
        machine = self.match.machine
        if error := self.match.error:
            return [render(error.diagnostic(machine.players), self.game.language)]
        return [] if machine.waiting else [winners_line(self.namer, machine), *score_lines(self.namer, machine)]

    def as_data(self) -> Data:
        """The seed is no part of it, since every secret follows from that."""
        asked, viewer = self.match.asked, self.viewer
        waits = not (self.match.is_bot_asked or self.is_open)
        return {
            **self.table_data.of(view_of(self.match.machine, viewer)),
            "moves": self.moves,
            "seats": [one.name for one in self.match.seats],
            "viewer": viewer,
            "log": [[one.text, one.depth, one.heading] for one in self._log(viewer)],
            "question": self._question() if self.is_open else None,
            "next": self.namer.seat(asked) if asked is not None and waits else "",
            "thinking": self.match.is_bot_asked,
            "learning": self.match.adviser is None,
            "ending": self._ending(),
            "undo": self.match.may_undo,
            "saved": self.file.path.name if self.file else "",
            "notice": self.notice,
        }
