"""Runs the worked examples behind everything else, so that no picture and no check waits for them.

They run in a process of their own. On a thread they would hold Python's lock against the pictures, and one that never
ends could not be stopped.
"""

from __future__ import annotations

import gc
import pickle
import subprocess
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from threading import Condition

from ...compiler.session import Faulty
from ...dsl.diagnostic import Diagnostic
from ...dsl.project.edition import Edition
from ...output.pipeline.loaded_game import LoadedGame

_QUIET = 0.3  # seconds after a whole check, for the page to fetch what that has changed


class ExampleRunner:
    def __init__(self, edition: Edition, on_change: Callable[[], None]) -> None:
        self.warnings: tuple[Diagnostic, ...] = ()  # of the last run that was finished
        self._edition, self._on_change = edition, on_change
        self._wanted: object | None = None  # stands for the run that is to come or under way
        self._process: subprocess.Popen[bytes] | None = None
        self._stopped = False
        self._news = Condition()

    @property
    def is_idle(self) -> bool:
        return self._wanted is None

    def begin(self) -> None:
        self._want(object())

    def give_way(self) -> None:
        """To a change of the game, after which they will begin again."""
        self._want(None)

    def clear(self) -> None:
        """For a game that has errors, or no examples."""
        self._want(None)
        self.warnings = ()

    def stop(self) -> None:
        self._stopped = True
        self._want(None)

    def _want(self, run: object | None) -> None:
        with self._news:
            self._wanted = run
            if self._process:
                self._process.kill()
            self._news.notify()

    def run(self) -> None:
        """Until it is stopped."""
        while run := self._next():
            try:
                found = self._warnings_from_process(run)
            except Exception:  # which must not end the running
                traceback.print_exc()
                found = ()
            with self._news:
                if self._wanted is not run:
                    continue
                before, self.warnings, self._wanted = self.warnings, found, None
            if found or before:
                self._on_change()

    def _next(self) -> object | None:
        with self._news:
            while not self._stopped:
                run = self._wanted
                if not self._news.wait(_QUIET if run else None) and self._wanted is run:
                    return run
        return None

    def _warnings_from_process(self, run: object) -> tuple[Diagnostic, ...]:
        # With -P, nothing is imported from the current folder, which may be a game from anyone.
        command, pipe = [sys.executable, "-P", "-X", "utf8", "-m", __name__], subprocess.PIPE
        with self._news:
            if self._wanted is not run:
                return ()
            process = self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe)
        answer, complaint = process.communicate(pickle.dumps(self._edition))
        if not process.returncode:
            return pickle.loads(answer)
        if self._wanted is run and b"KeyboardInterrupt" not in complaint:
            sys.stderr.write(complaint.decode(errors="replace"))
        return ()


def _warnings_in(edition: Edition) -> tuple[Diagnostic, ...]:
    source = LoadedGame(edition)
    with suppress(Faulty):
        return tuple(source.outcome.warnings(source.sources, source.model))
    return ()


if __name__ == "__main__":
    gc.disable()  # it is soon over, and makes little garbage
    pickle.dump(_warnings_in(pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
