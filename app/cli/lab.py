"""What `sim` and `compare` share: this machine's cores or a Dask cluster, and the folder of a report."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import typer

from ...dsl.characters import plain
from ...dsl.refusal import Refusal
from ...output.locales.labels import label
from ...output.pipeline.game_context import GameContext
from ...output.pipeline.simulation import Workers
from ...output.terminal.progress import progress_bar
from ...runtime.cores import all_cores
from ...runtime.simulation.shares import Side
from ...runtime.simulation.threads import RunResult, on_threads
from ..storage.bot_cache import judgement_for
from ..storage.build_folder import Output, deliver, prepare
from .console import echo_lines


@contextmanager
def workers_for(language: str, jobs: int | None, scheduler: str | None, *, native: bool = True) -> Iterator[Workers]:
    """The bots learn on this machine, even if a cluster plays."""

    def workers(play: Callable[[Sequence[Side], Callable[[int], None]], RunResult]) -> Workers:
        def with_progress_bar(sides: Sequence[Side], title: str) -> RunResult:
            with progress_bar(title, sides[0].plan.games) as progress:
                return play(sides, progress)

        return Workers(with_progress_bar, partial(judgement_for, jobs=jobs), native)

    if scheduler is None:
        yield workers(lambda sides, progress: on_threads(sides, jobs or all_cores(), progress))
        return
    if not native:
        raise Refusal("cluster-interpreter")
    if not find_spec("distributed"):
        raise Refusal("cluster-missing")
    from ...runtime.simulation import dask_cluster

    address = plain(scheduler).strip()
    with dask_cluster.connected(address) as client:
        if not dask_cluster.threads_of(client):
            typer.echo(label(language, "cluster-empty", address=address), err=True)
        yield workers(partial(dask_cluster.on_cluster, client))


class ReportFolder:
    """It is refused before any match is played, if it cannot be used."""

    def __init__(self, path: Path, games: Sequence[GameContext], *, alone: bool, quiet: bool) -> None:
        self.path, self.game, self.alone, self.quiet = path, games[0], alone, quiet
        for game in games:
            prepare(path, game.source.edition.files)

    def write(self, files_in: Callable[[str], Mapping[str, bytes]], command: str) -> None:
        """A report in another language goes, since it would be of other matches."""
        languages = [self.game.language] if self.alone else self.game.source.languages
        outputs = {language: Output(files_in(language), {"command": command}) for language in languages}
        kept = deliver(self.path, outputs, languages)
        paths = (self.path / language / name for language, output in outputs.items() for name in output.files)
        echo_lines(["", *paths], err=self.quiet)
        echo_lines((self.game.say("kept-aside", path=path, kept=to) for path, to in kept.items()), err=True)
