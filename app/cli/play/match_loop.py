"""`play`: a match in the terminal, for people at one screen and bots."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from ....dsl.diagnostic import Diagnostic
from ....output.narration.names import Namer
from ....output.pipeline.game_context import GameContext
from ....output.pipeline.matches import namer_for, seated_match
from ....runtime.bots.seats import Bot, fresh_seed
from ....runtime.saves.record import RecordedMatch
from ...storage.bot_cache import judgement_for
from ...storage.save_file import SaveFile, new_save, require_new
from .screen import Screen


def play_match(game: GameContext, seats: Sequence[Bot], seed: int | None, path: Path | None) -> None:
    source, namer = game.source, namer_for(game)
    if path:
        require_new(path)
    record = RecordedMatch(source.model, source.engine, len(seats), fresh_seed() if seed is None else seed)
    record.settle()
    file = path and new_save(path, game, seats, record).create(record)
    source.report.extend(MatchLoop(game, namer, record, seats, file).run())


class MatchLoop:
    def __init__(
        self, game: GameContext, namer: Namer, record: RecordedMatch, seats: Sequence[Bot], file: SaveFile | None
    ) -> None:
        self.namer, self.file, self.match = namer, file, seated_match(game, record, seats, judgement_for)
        self.screen, self.say = Screen(namer, self.match), game.say

    def run(self, notices: Sequence[str] = ()) -> list[Diagnostic]:
        """Until the match ends or is left. One that was saved comes with notices. Gives the faults that play met."""
        match = self.match
        try:
            self.play(notices)
        except (EOFError, KeyboardInterrupt):
            self.screen.line("\n" + self.say("stopped"))
        finally:
            self.leave()
        errors = [match.error, *(match.adviser.imagined if match.adviser else ())]
        return [error.diagnostic(len(match.seats)) for error in errors if error]

    def play(self, notices: Sequence[str]) -> None:
        match, screen = self.match, self.screen
        self.begin(notices)
        while True:
            while (seat := match.asked) is not None:
                self.one_choice(seat)
            if match.error:
                if match.machine.error:  # and not only the bots' copy of it
                    screen.catch_up()
                    screen.give_notices()
                return
            screen.finish()
            screen.give_notices()
            if not (match.may_undo and screen.wants_undo()):
                return
            self.undo()

    def begin(self, notices: Sequence[str]) -> None:
        match, screen, namer, machine = self.match, self.screen, self.namer, self.match.machine
        if machine.waiting:
            match.ready_bots()  # whatever they have to learn, they learn before the screen fills
        screen.line(namer.label("start", title=namer.wording.words.own["title"].text, seed=machine.seed), "bold")
        if match.people:
            screen.line(namer.label("help"))
        if self.file and machine.waiting:
            screen.note(namer.label("saving-to", path=self.file.path))
        if notices:
            screen.switch_to(machine)
            screen.notices += notices
            if machine.waiting and (match.hands_over or match.is_bot_asked):
                screen.overview()
                screen.give_notices()
                # With nobody to wait for, the rest of the match is about to push them off the screen.
                screen.notices += () if match.people else notices

    def one_choice(self, seat: int) -> None:
        match = self.match
        if match.is_bot_asked:
            match.let_bot_choose()
            self.save(may_wait=match.asked is not None)
            return
        if self.file and self.file.behind:
            self.save()
        if (index := self.screen.ask(seat, can_undo=match.may_undo)) is None:
            self.undo()
        else:
            match.choose(index)
            self.save()

    def undo(self) -> None:
        self.match.undo()
        self.screen.switch_to(self.match.machine)
        self.screen.notices.append(self.namer.label("undone"))
        self.save()

    def save(self, *, may_wait: bool = False) -> None:
        if self.file and (news := self.file.keep(self.match.record, may_wait=may_wait)):
            self.screen.notices.append(news)

    def leave(self) -> None:
        if not self.file:
            return
        path, news = self.file.close()
        if news:
            self.screen.note(news)
        if path and not self.match.machine.read("over"):
            key = "how-to-replay" if self.match.machine.error else "how-to-resume"
            self.screen.note(self.namer.label(key, path=path))
