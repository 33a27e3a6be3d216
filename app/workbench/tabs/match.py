"""One match at the page's table. What it gives the page is worked out for one seat, or for none."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from time import perf_counter

from ....compiler.model import nodes as m
from ....compiler.model import queries as q
from ....compiler.prose.document import Rulebook
from ....output.diagnostics import render
from ....output.kit.assembly import kit_of
from ....output.kit.icons_and_colours import Style
from ....output.narration import refusals
from ....output.narration.log import Log, LogEntry
from ....output.narration.names import Namer
from ....output.narration.prompts import prompt
from ....output.pictures.finder import PictureFinder
from ....output.svg.table_data import TableData, places_of, target_of
from ....runtime.bots.seats import Adviser, Bot
from ....runtime.match.machine import RuleError
from ....runtime.match.match import Match
from ....runtime.match.view import view_of
from ....runtime.saves.record import Record
from ...cli.game_context import GameContext
from ...cli.play.match_loop import adviser_for
from ...cli.play.seats import HUMAN
from ...storage.save_file import SaveFile, setup_of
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
        record: Record,
        file: SaveFile | None = None,
    ) -> None:
        self.game, self.seats, self.record, self.file = game, seats, record, file
        self.namer = namer = Namer(game.source.wording(game.language))
        finder = PictureFinder(watched.files)
        kit = kit_of(namer, Rulebook(namer.wording.words.own["title"].text, "", ()), finder)
        self.components = watched.pictures.components(kit)
        self.tableau = TableData(
            namer, Style(namer, finder).outline, {one.id: one.picture.key for one in self.components}
        )
        self.people, model = [seat for seat, who in enumerate(seats) if who == HUMAN], namer.wording.model
        sealed = any(isinstance(node, m.Do) and node.sealed for node in m.walk(q.all_rules(model)))
        self.hands_over = len(self.people) > 1 and (sealed or bool(model.nouns.designs))
        self.revealed: int | None = None  # the seat that has said that the screen is theirs
        self.adviser: Adviser | None = None
        self.error: RuleError | None = None  # that the bots alone met
        self.logs: dict[int | None, tuple[Log, int, list[LogEntry]]] = {}
        self.notice, self.moves, self.rewinding = "", 0, False

    @property
    def asked(self) -> int | None:
        machine = self.record.machine
        return machine.read("asked player") - 1 if machine.waiting and not self.error else None

    @property
    def viewer(self) -> int | None:
        if not self.hands_over:
            return self.asked if self.asked in self.people else next(iter(self.people), None)
        return self.revealed if self.revealed == self.asked else None

    @property
    def is_open(self) -> bool:
        """Whether a person is asked, and has the screen."""
        return self.asked in self.people and self.viewer == self.asked

    @property
    def may_undo(self) -> bool:
        """Where a person is the referee, nobody else may. The referee goes on back through the others' choices."""
        refereed = self.namer.nouns.referee and 0 in self.people and self.asked and not self.rewinding
        return not refereed and self.record.last_choice(self.people) is not None

    def _moved(self) -> None:
        self.moves += 1
        if self.asked != self.revealed and self.asked in (*self.people, None):
            self.revealed = None
        if self.file:
            self.notice = self.file.keep(self.record)

    def choose(self, index: int) -> None:
        if not (self.is_open and 0 <= index < self.record.machine.option_count):
            raise Declined("stale-move", 409)
        self.record.choose(index)
        self.rewinding = False
        self._moved()

    def go_on(self) -> None:
        """The bots play until their turn or a slice of time ends, so that people can follow it."""
        if self.asked is None or self.asked in self.people:
            return
        self.adviser = self.adviser or adviser_for(self.game, self.seats)
        until, turn = perf_counter() + _SLICE, self.record.machine.read("turn")
        try:
            while self.asked is not None and self.asked not in self.people:
                self.record.choose(self.adviser.advise(self.record))
                if perf_counter() > until or self.record.machine.read("turn") != turn:
                    break
        except RuleError as error:
            self.error = error
        self._moved()

    def reveal(self) -> None:
        self.revealed = self.asked if self.asked in self.people else None

    def undo(self) -> None:
        if not self.may_undo or (step := self.record.last_choice(self.people)) is None:
            raise Declined("stale-move", 409)
        self.record, self.logs, self.error, self.rewinding = self.record.before(step), {}, None, True
        self._moved()

    def save(self, path: Path, game: str) -> None:
        machine = self.record.machine
        file = SaveFile(
            path,
            setup_of(self.game.source, game, self.seats, machine.seed, path, machine.start),
            self.game.language,
        )
        self.notice = file.keep(self.record)
        self.file = None if file.failure else file

    def _log(self, seat: int | None) -> list[LogEntry]:
        machine = self.record.machine
        log, read, entries = self.logs.get(seat) or (Log(self.namer), 0, [])
        entries = [*entries, *log.entries(machine.events(seat, read))][-RECENT:]
        self.logs[seat] = log, len(machine.raw_events), entries
        return entries

    def _question(self) -> Data:
        machine = self.record.machine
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
        machine, words = self.record.machine, self.tableau.style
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
        namer, machine = self.namer, self.record.machine
        if error := self.error or machine.error:
            return [render(error.diagnostic(len(self.seats)), self.game.language)]
        if machine.waiting:
            return []
        match, flow = Match(machine), machine.model.flow
        if match.unfinished:
            return [namer.label("unfinished")]
        key = "no-winner" if not match.winners else "winner" if len(match.winners) == 1 else "winners"
        scores = namer.comma.join(f"{namer.seat(seat)} {points}" for seat, points in enumerate(match.scores))
        lines = [namer.label(key, players=namer.comma.join(map(namer.seat, match.winners)))]
        if flow.ranked:
            lines.append(
                namer.label(
                    "field", name=namer.speaker.finished(namer.speaker.name(flow.score[0][1].signature)), value=scores
                )
            )
        return lines

    def as_data(self) -> Data:
        """The seed is no part of it, since every secret follows from that."""
        asked, viewer = self.asked, self.viewer
        waits = asked is not None and asked in self.people and not self.is_open
        return {
            **self.tableau.of(view_of(self.record.machine, viewer)),
            "moves": self.moves,
            "seats": [one.name for one in self.seats],
            "viewer": viewer,
            "log": [[one.text, one.depth, one.heading] for one in self._log(viewer)],
            "question": self._question() if self.is_open else None,
            "next": self.namer.seat(asked) if asked is not None and waits else "",
            "thinking": asked is not None and asked not in self.people,
            "learning": self.adviser is None,
            "ending": self._ending(),
            "undo": self.may_undo,
            "saved": self.file.path.name if self.file else "",
            "notice": self.notice,
        }
