"""A progress bar whose user presses Ctrl+C as soon as a match has been played."""

from contextlib import contextmanager


@contextmanager
def impatient(*_):
    def progress(done):
        if done:
            raise KeyboardInterrupt

    yield progress
