"""Plays a run on a Dask cluster. Workers get the compiled games, and need none of their files."""

from __future__ import annotations

import pickle
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from threading import Lock
from time import perf_counter
from typing import Any
from uuid import uuid4

from distributed import Client, wait

from ...compiler.ir.program import Site
from ...dsl.refusal import Refusal
from ..engines.wasm import Wasm
from .shares import SharePlayer, Side, Sums, next_size
from .threads import RunResult

_SHARE_SECONDS = 2.0  # of work in one task, which is all that is lost if a worker dies
_CONNECT_SECONDS = 10
_POLL_SECONDS = 0.5

_lock = Lock()


@contextmanager
def connected(address: str) -> Iterator[Client]:
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise Refusal("cluster-unreachable", address=address, detail=str(error)) from None
    with client, client.as_current():
        yield client


def threads_of(client: Client) -> int:
    threads: Any = client.nthreads()
    return sum(threads.values())


def on_cluster(client: Client, sides: Sequence[Side], progress: Callable[[int], None] = lambda _: None) -> RunResult:
    """Gives what `on_threads` would. Dask plays a lost share again elsewhere, and each is added once."""
    sums, left, size, run = Sums(sides), range(sides[0].plan.games), 1, uuid4().hex
    began, interrupted = perf_counter(), False
    pending: dict[Any, range] = {}
    try:
        # Dask can make a task's result again, whereas scattered data would be lost with its worker.
        parcel = client.submit(bytes, _packed(sides), key=f"games-{run}")
        while left or pending:
            room = 2 * max(1, threads_of(client))
            while left and len(pending) < room:
                taken = max(1, min(size, len(left) // room))
                share, left = left[:taken], left[taken:]
                key = f"matches-{run}-{share.start}"
                pending[client.submit(_play, parcel, _code(), share.start, share.stop, key=key)] = share
            with suppress(TimeoutError):
                wait(list(pending), _POLL_SECONDS, return_when="FIRST_COMPLETED")
            for future in [one for one in pending if one.done()]:
                found, seconds = future.result()
                sums.merge(pickle.loads(found))
                size = next_size(len(pending.pop(future)), seconds, _SHARE_SECONDS)
            progress(sums.games)
    except KeyboardInterrupt:
        interrupted = True
    except Refusal:
        raise
    except Exception as error:  # whatever another machine may raise
        raise Refusal("cluster-failed", detail=f"{type(error).__name__}: {error}") from None
    return RunResult(sums, perf_counter() - began, interrupted)


@cache
def _code() -> str:
    """A hash of the runtime's source, since a worker must count and sum exactly as this machine does."""
    texts = (path.read_text(encoding="utf-8") for path in sorted(Path(__file__).parents[1].rglob("*.py")))
    return sha256("".join(texts).encode()).hexdigest()


def _packed(sides: Sequence[Side]) -> bytes:
    """The compiled games for the workers, without the model that the programs refer to."""
    packed = []
    for side in sides:
        assert isinstance(side.engine, Wasm)
        program = side.engine.program
        arrays = {name: replace(array, holds=None) for name, array in program.arrays.items()}
        sites = tuple(Site(site.kind, site.span) for site in program.sites)
        bare = replace(program, procedures={}, arrays=arrays, sites=sites)
        packed.append((bare, side.engine.text, side.plan, side.judgement))
    return zlib.compress(pickle.dumps(packed))


@lru_cache(maxsize=1)
def _unpacked(parcel: bytes) -> tuple[list[Side], list[SharePlayer]]:
    """The sides, compiled once on each worker, and a pool for the idle players of shares."""
    packed = pickle.loads(zlib.decompress(parcel))
    return [Side(Wasm(program, text=text), *rest) for program, text, *rest in packed], []


def _play(parcel: bytes, code: str, start: int, stop: int) -> tuple[bytes, float]:
    if code != _code():
        raise Refusal("cluster-differs")
    with _lock:
        sides, idle = _unpacked(parcel)
        table = idle.pop() if idle else SharePlayer(sides)
    sums, began = Sums(sides), perf_counter()
    table.play(range(start, stop), sums)
    idle.append(table)
    return pickle.dumps(sums), perf_counter() - began
