"""Runs the worked examples behind everything else, so that no picture and no check waits for them."""

from __future__ import annotations

import traceback
from collections.abc import Callable
from dataclasses import dataclass
from threading import Condition

from ...compiler.model import Model
from ...dsl.diagnostic import Diagnostic
from ...dsl.edition import Edition
from ...dsl.sources import Sources
from ...runtime.trials import try_examples
from ..outcomes import outcome_of, warnings_of

_QUIET = 0.3  # seconds after a whole check, for the page to fetch what that has changed


@dataclass(frozen=True, eq=False)
class Checked:
    """A game with no errors in its rules. None of it changes, so threads may share it."""

    edition: Edition
    sources: Sources
    model: Model


class ExampleRunner:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self.warnings: tuple[Diagnostic, ...] = ()  # of the last game whose examples were all run
        self._on_change = on_change
        self._pending: Checked | None = None
        self._stopped = False
        self._news = Condition()

    @property
    def is_idle(self) -> bool:
        return self._pending is None

    def begin(self, game: Checked | None) -> None:
        """Gives up whatever is under way. A game with errors has no examples to run, and so no warnings."""
        with self._news:
            self._pending, self.warnings = game, self.warnings if game else ()
            self._news.notify()

    def give_way(self) -> None:
        """To a change of the game, after which they will begin again."""
        with self._news:
            self._pending = None

    def stop(self) -> None:
        with self._news:
            self._pending, self._stopped = None, True
            self._news.notify()

    def run(self) -> None:
        """Until it is stopped."""
        while game := self._next():
            try:
                found = self._warnings_of(game)
            except Exception:  # which must not end the running
                traceback.print_exc()
                found = ()
            with self._news:
                if self._pending is not game:
                    continue
                before, self.warnings, self._pending = self.warnings, found, None
            if found or before:
                self._on_change()

    def _next(self) -> Checked | None:
        with self._news:
            while not self._stopped:
                game = self._pending
                if not self._news.wait(_QUIET if game else None) and self._pending is game:
                    return game
        return None

    def _warnings_of(self, game: Checked) -> tuple[Diagnostic, ...]:
        failing = {}
        for name, faults in try_examples(game.model):
            if self._pending is not game:
                return ()
            if faults:
                failing[name] = faults
        return tuple(warnings_of(outcome_of(game.edition, game.sources, failing).failing, game.sources, game.model))
