"""What plays the matches: this machine's cores, or a Dask cluster."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec

import typer

from ....dsl.characters import plain
from ....output.locales.labels import label
from ....runtime.simulation.shares import Side
from ....runtime.simulation.threads import Outcome, on_threads
from ..game_context import refuse
from ..play.seats import all_cores


@dataclass(frozen=True)
class Workers:
    jobs: int  # on this machine, where the bots learn even if a cluster plays
    native: bool
    play: Callable[[Sequence[Side], Callable[[int], None]], Outcome]


@contextmanager
def workers_for(language: str, jobs: int | None, scheduler: str | None, *, native: bool = True) -> Iterator[Workers]:
    cores = jobs or all_cores()
    if scheduler is None:
        yield Workers(cores, native, lambda sides, progress: on_threads(sides, cores, progress))
        return
    if not native:
        refuse(language, "cluster-interpreter")
    if not find_spec("distributed"):
        refuse(language, "cluster-missing")
    from ....runtime.simulation import cluster

    address = plain(scheduler).strip()
    try:
        with cluster.connected(address) as client:
            if not cluster.threads_of(client):
                typer.echo(label(language, "cluster-empty", address=address), err=True)
            yield Workers(cores, native, partial(cluster.on_cluster, client))
    except cluster.ClusterError as error:
        refuse(language, error.key, address=address, detail=error.detail)
