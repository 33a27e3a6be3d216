"""`play`: a match in the terminal, for people at one screen and bots."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from ....compiler.lower.game import lower
from ....compiler.session import Faulty
from ....dsl.diagnostic import Diagnostic
from ....output.narration.names import Namer
from ....runtime.bots.seats import Adviser, Bot
from ....runtime.engines.engine import Engine
from ....runtime.match.machine import RuleError
from ....runtime.saves.record import Record
from ...storage.bot_cache import judgement_for
from ...storage.save_file import SaveFile, require_new, setup_of
from ..game_context import GameContext
from .screen import Screen
from .seats import HUMAN, all_cores, fresh_seed


def namer_for(game: GameContext) -> Namer:
    source, language = game.source, game.game_language
    source.check_words([language])
    source.require_no_errors()
    return Namer(source.wording(language))


def adviser_for(game: GameContext, seats: Sequence[Bot]) -> Adviser:
    """The bots learn the game now, if they have not yet."""

    def engine(fed: bool) -> Engine:
        from ....runtime.engines.wasm import Wasm

        if not fed:
            return game.source.native
        with game.source.report.catching():
            return Wasm(lower(replace(game.source.model, examples=()), told=False, fed=True))
        raise Faulty

    return Adviser(cache(engine), seats, judgement_for(game.source, seats, all_cores(), game.language))


def play_match(game: GameContext, seats: Sequence[Bot], seed: int | None, path: Path | None) -> None:
    source, namer = game.source, namer_for(game)
    seed = fresh_seed() if seed is None else seed
    if path:
        require_new(path)
    record = Record(source.model, source.engine, len(seats), seed)
    record.settle()
    file = path and SaveFile(path, setup_of(source, game.named, seats, seed, path), game.language)
    if file:
        file.create(record)
    for found in play_on(game, namer, record, seats, file):
        source.report.add(found)


def play_on(
    game: GameContext,
    namer: Namer,
    record: Record,
    seats: Sequence[Bot],
    file: SaveFile | None,
    notices: Sequence[str] = (),
) -> list[Diagnostic]:
    """Until the match ends or is left. One that was saved comes with notices. Gives the faults that play met."""
    sitting = _Sitting(game, namer, record, seats, file)
    screen, met = sitting.screen, None
    try:
        sitting.play(notices)
    except (EOFError, KeyboardInterrupt):
        screen.line("\n" + game.say("stopped"))
    except RuleError as error:
        met = error  # by the bots alone
    finally:
        sitting.leave()
    errors = [met or sitting.record.machine.error, *(sitting.adviser.imagined if sitting.adviser else ())]
    return [error.diagnostic(len(seats)) for error in errors if error]


class _Sitting:
    def __init__(
        self, game: GameContext, namer: Namer, record: Record, seats: Sequence[Bot], file: SaveFile | None
    ) -> None:
        self.game, self.namer, self.record, self.seats, self.file = game, namer, record, seats, file
        self.people = [seat for seat, who in enumerate(seats) if who == HUMAN]
        self.screen = Screen(namer, record.machine, self.people)
        self.adviser: Adviser | None = None
        self.rewinding = False  # the last thing done was an undo

    def play(self, notices: Sequence[str]) -> None:
        screen, namer, machine = self.screen, self.namer, self.record.machine
        if machine.waiting:
            self.bots()  # whatever they have to learn, they learn before the screen fills
        screen.line(namer.label("start", title=namer.wording.words.own["title"].text, seed=machine.seed), "bold")
        if self.people:
            screen.line(namer.label("help"))
        if self.file and machine.waiting:
            screen.note(namer.label("saving-to", path=self.file.path))
        if notices:
            screen.take_up(machine)
            screen.notices += notices
            if machine.waiting and (screen.hands_over or machine.read("asked player") - 1 not in self.people):
                screen.overview()
                screen.give_notices()
                # With nobody to wait for, the rest of the match is about to push them off the screen.
                screen.notices += () if self.people else notices
        while True:
            while self.record.machine.waiting:
                self.one_choice()
            if self.record.machine.error:
                screen.catch_up()
                screen.give_notices()
                return
            screen.finish()
            screen.give_notices()
            if self.record.last_choice(self.people) is None or not screen.wants_undo():
                return
            self.undo()

    def one_choice(self) -> None:
        record = self.record
        seat = record.machine.read("asked player") - 1
        if seat in self.people:
            self.keep()
            index = self.screen.ask(seat, can_undo=self.may_undo(seat))
        else:
            index = self.bots().advise(record)
        if index is None:
            self.undo()
        else:
            self.rewinding = False
            record.choose(index)
            self.keep(changed=True, may_wait=seat not in self.people and record.machine.waiting)

    def may_undo(self, seat: int) -> bool:
        """Where a person is the referee, nobody else may. The referee goes on back through the others' choices."""
        refereed = self.record.machine.model.nouns.referee and 0 in self.people
        return self.record.last_choice(self.people) is not None and (self.rewinding or not (refereed and seat))

    def undo(self) -> None:
        step = self.record.last_choice(self.people)
        assert step is not None
        self.record, self.rewinding = self.record.before(step), True
        self.screen.take_up(self.record.machine)
        self.screen.notices.append(self.namer.label("undone"))
        self.keep(changed=True)

    def keep(self, *, changed: bool = False, may_wait: bool = False) -> None:
        if self.file and (changed or self.file.behind) and (news := self.file.keep(self.record, may_wait=may_wait)):
            self.screen.notices.append(news)

    def leave(self) -> None:
        if not self.file:
            return
        path, news = self.file.close()
        if news:
            self.screen.note(news)
        if path and not self.record.machine.read("over"):
            self.screen.note(
                self.namer.label(f"how-to-{'replay' if self.record.machine.error else 'resume'}", path=path)
            )

    def bots(self) -> Adviser:
        self.adviser = self.adviser or adviser_for(self.game, self.seats)
        return self.adviser
