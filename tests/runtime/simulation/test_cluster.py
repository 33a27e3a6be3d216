"""A real Dask cluster on loopback gives what this machine's threads give."""

import logging
from contextlib import contextmanager

import psutil
import pytest
from distributed import Client, LocalCluster
from rulewright.app.cli import lab
from rulewright.runtime.simulation import dask_cluster
from support.commands import as_json, run


@pytest.fixture(scope="module")
def local():
    options = {"host": "127.0.0.1", "dashboard_address": None, "silence_logs": logging.CRITICAL}
    with LocalCluster(
        n_workers=2, threads_per_worker=1, scheduler_kwargs={"dashboard_address": "127.0.0.1:0"}, **options
    ) as found:
        yield found


@pytest.mark.long
def test_a_cluster_gives_the_same_results_though_a_worker_is_killed(local, game, monkeypatch):
    arguments = "compare", game, "--set", "hand_size=2,3", "--seats", "search,quick", "--rotate", "--seed", 5
    arguments += "--games", 100
    expected, killed = as_json(*arguments), []

    @contextmanager
    def killing(_, total):
        def progress(done):
            busy = [name for name, tasks in client.processing().items() if tasks]
            if not killed and busy and 10 < done < total:
                nanny = next(one for one in local.workers.values() if one.worker_address == busy[0])
                psutil.Process(nanny.pid).kill()
                killed.append(done)

        yield progress

    monkeypatch.setattr(lab, "progress_bar", killing)
    with Client(local, set_as_default=False) as client:
        assert as_json(*arguments, "--scheduler", local.scheduler_address) == expected
    assert killed
    monkeypatch.undo()

    # The same fault, at the same place and seed, from workers that have never seen the game's files.
    (game / "rules/game.rules").write_text(
        (game / "rules/game.rules").read_text("utf-8").replace("1 coin", "(1 / (your coin - 9) rounded down) coin"),
        "utf-8",
    )
    arguments = "sim", game, "--seats", "random", "--seed", 1
    there = as_json(*arguments, "--scheduler", local.scheduler_address, status=1)
    assert there["failures"] and there | {"seconds": 0} == as_json(*arguments, status=1) | {"seconds": 0}

    monkeypatch.setattr(dask_cluster, "_code", lambda: "another version")
    result = run(*arguments, "--scheduler", local.scheduler_address, "--lang", "en")
    assert result.exit_code == 2 and "Install one version" in result.stderr


def test_without_dask_it_says_what_to_install(monkeypatch):
    monkeypatch.setattr(lab, "find_spec", lambda _: None)
    result = run("sim", "tic-tac-toe", "--scheduler", "127.0.0.1:1", "--lang", "en")
    assert result.exit_code == 2 and "rulewright[cluster]" in result.stderr
