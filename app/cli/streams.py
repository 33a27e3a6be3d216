"""The standard streams: in UTF-8, and with one message instead of a traceback when they cannot be written."""

from __future__ import annotations

import errno
import io
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from ...output.locales.labels import label
from .console import FAULT, WRONG_CALL


class _Output(io.TextIOWrapper):
    """Keeps the first failure to write, and discards all that comes after it."""

    failure: OSError | None = None

    def __init__(self, stream: TextIO | None, *, is_essential: bool) -> None:
        # In place of a closed stream goes one that fails as it would, and keeps other files from taking its number.
        descriptor = stream.fileno() if stream else os.open(os.devnull, os.O_RDONLY)
        by_line = not is_essential or os.isatty(descriptor) or getattr(stream, "write_through", False)
        buffer = open(descriptor, "wb", closefd=False)  # noqa: SIM115 - it lasts as long as the process
        super().__init__(buffer, encoding="utf-8", errors="replace", line_buffering=by_line)
        self._is_essential = is_essential

    def write(self, text: str) -> int:
        try:
            return super().write(text)
        except OSError as error:
            self._fail(error)
            return len(text)

    def flush(self) -> None:
        try:
            super().flush()
        except OSError as error:
            self._fail(error)

    def _fail(self, error: OSError) -> None:
        self.failure = error
        os.dup2(os.open(os.devnull, os.O_WRONLY), self.fileno())
        if self._is_essential:
            sys.exit(FAULT)  # an OSError would be blamed on whichever file the command is working on

    @property
    def has_no_reader(self) -> bool:
        """As after `| head`, which is nobody's mistake."""
        broken = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)
        return self.failure is not None and self.failure.errno in broken


@contextmanager
def standard_streams(languages: Callable[[], Sequence[str]]) -> Iterator[None]:
    """A command stops when its output is lost. When only its remarks are, it finishes its work and then fails."""
    # Japanese must survive a pipe or a file whatever the system's code page is.
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8", errors="replace")
    sys.stdin = sys.stdin or Path(os.devnull).open(encoding="utf-8")  # noqa: SIM115
    sys.stdout = output = _Output(sys.stdout, is_essential=True)
    sys.stderr = remarks = _Output(sys.stderr, is_essential=False)
    try:
        yield
    finally:
        with suppress(SystemExit):
            output.flush()
        remarks.flush()
        for lost, other, key in ((output, remarks, "stdout-lost"), (remarks, output, "stderr-lost")):
            if lost.has_no_reader:
                sys.exit(FAULT)
            if lost.failure:
                with suppress(SystemExit):
                    for language in languages():
                        print(label(language, key, detail=lost.failure), file=other, flush=True)
                sys.exit(WRONG_CALL)
