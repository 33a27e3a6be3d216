"""A match among people at one screen and bots: whose turn it is, who may undo, and what the bots answer."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ..compiler.model.queries import all_rules, is_sealed
from ..compiler.model.traversal import walk
from ..compiler.secrecy.survey import survey
from .bots.seats import HUMAN, Bot, BotPlayers
from .match.machine import Machine, RuleError
from .saves.record import RecordedMatch


class SeatedMatch:
    def __init__(self, record: RecordedMatch, seats: Sequence[Bot], make_adviser: Callable[[], BotPlayers]) -> None:
        self.record, self.seats, self._make_adviser = record, seats, make_adviser
        self.people = [seat for seat, who in enumerate(seats) if who == HUMAN]
        model = record.machine.model
        sealed = any(map(is_sealed, walk(all_rules(model)))) or bool(survey(model).picked) or survey(model).table.hides
        # Whether the people have secrets from each other, and so must take turns at the screen.
        self.hands_over = len(self.people) > 1 and (sealed or bool(model.nouns.designs))
        record.watched = self.people if self.hands_over else ()
        self.adviser: BotPlayers | None = None
        self._bots_error: RuleError | None = None  # met in the bots' copy of the match alone
        self._has_just_undone = False

    @property
    def machine(self) -> Machine:
        return self.record.machine

    @property
    def asked(self) -> int | None:
        """The seat that must choose, unless the match has ended or cannot go on."""
        return self.machine.read("asked player") - 1 if self.machine.waiting and not self._bots_error else None

    @property
    def is_bot_asked(self) -> bool:
        return self.asked is not None and (self.asked not in self.people or self._spares_the_person)

    @property
    def _spares_the_person(self) -> bool:
        """Bots cannot tell whether a question was shown, so a person alone among them is spared one with one answer."""
        return self.people == [self.asked] and self.machine.asks_anyway

    @property
    def error(self) -> RuleError | None:
        return self._bots_error or self.machine.error

    @property
    def may_undo(self) -> bool:
        """Where a person is the referee, nobody else may. The referee goes on back through the others' choices."""
        refereed = self.machine.model.nouns.referee and 0 in self.people and self.asked and not self._has_just_undone
        return not refereed and self.record.last_choice(self.people) is not None

    def ready_bots(self) -> BotPlayers:
        """The first time, they may have to learn the game."""
        self.adviser = self.adviser or self._make_adviser()
        return self.adviser

    def choose(self, index: int) -> None:
        self._has_just_undone = False
        self.record.choose(index)

    def let_bot_choose(self) -> None:
        try:
            self.choose(0 if self._spares_the_person else self.ready_bots().advise(self.record))
        except RuleError as error:
            self._bots_error = error

    def undo(self) -> None:
        """Goes back to the last choice that a person made."""
        step = self.record.last_choice(self.people)
        assert step is not None
        self.record, self._bots_error, self._has_just_undone = self.record.before(step), None, True
