"""Keeps two commands from changing one folder at the same time."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from ...dsl.refusal import Refusal


@contextmanager
def locked(path: Path, *, wait: float, if_busy: Refusal) -> Iterator[None]:
    """Waits so many seconds for whoever has the lock. The system frees it when a process ends, even a killed one."""
    try:
        with FileLock(path, timeout=wait):
            yield
    except Timeout:
        raise if_busy from None
