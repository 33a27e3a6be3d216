import json
import shlex
import subprocess
import sys

import pytest
from rulewright.app.cli import lab
from rulewright.app.storage import bot_cache
from rulewright.runtime.bots import weight_fitting
from support.commands import edit, run
from support.interrupted_progress import impatient


def sim(*arguments, status=0):
    result = run("sim", *arguments, "--json")
    assert result.exit_code == status
    return json.loads(result.stdout)


def results(*arguments):
    found = sim(*arguments)
    assert found.pop("seconds") > 0
    del found["engine"]
    return found


def test_the_figures_add_up():
    found = sim("tic-tac-toe", "--seats", "random", "--games", 20_000, "--seed", 1)
    assert (found["games"], found["players"], found["seats"]) == (20_000, 2, ["random", "random"])
    assert sum(found["wins_by_seat"]) + found["draws"] == 20_000
    # Exactly, random play gives 737/1260, 121/420 and 8/63, in 7.626 moves of which a ninth is forced.
    shares = [count / 20_000 for count in (*found["wins_by_seat"], found["draws"])]
    assert shares == pytest.approx([737 / 1260, 121 / 420, 8 / 63], abs=0.01)
    assert found["decisions"] / 20_000 == pytest.approx(7.273, abs=0.03)


@pytest.mark.parametrize(
    "arguments", [("--seats", "random", "--games", 3000), ("--seats", "quick,random,random,quick")]
)
@pytest.mark.parametrize("rotate", [(), ("--rotate",)])
def test_the_number_of_jobs_changes_nothing(arguments, rotate):
    arguments = ("hearts", "--games", 30, *arguments, *rotate)
    one = results(*arguments, "--seed", 4, "--jobs", 1)
    assert one == results(*arguments, "--seed", 4, "--jobs", 3)
    assert one["mean_score_by_seat"] != results(*arguments, "--seed", 5, "--jobs", 1)["mean_score_by_seat"]


@pytest.mark.parametrize("name", ["populous", "hearts"])
def test_the_engine_changes_nothing(name):
    arguments = (name, "--seats", "random", "--games", 6, "--seed", 2)
    assert results(*arguments) == results(*arguments, "--engine", "interpreter")


def test_rotating_moves_each_bot_through_every_seat():
    arguments = ("connect-four", "--seats", "quick,random", "--games", 20, "--seed", 1)
    assert sim(*arguments)["wins_by_seat"] == [20, 0]
    rotated = sim(*arguments, "--rotate")
    assert (rotated["wins_by_seat"], rotated["wins_by_bot"]) == ([10, 10], {"quick": 20, "random": 0})


@pytest.mark.parametrize("seats", ["random,random", "quick,random", "random,search"])
def test_play_replays_a_match(game, seats):
    scores = sim(game, "--seats", seats, "--games", 1, "--seed", 7)["mean_score_by_seat"]
    shown = run("play", game, "--seats", seats, "--seed", 7 * 10**9, "--lang", "en").stdout
    assert f"P1 {scores[0]:.0f}, P2 {scores[1]:.0f}\n" in shown


@pytest.mark.parametrize("seats", ["random", "quick,random"])
def test_a_match_that_fails_is_reported_with_a_command_that_replays_it(game, seats):
    edit(game / "rules" / "game.rules", "    gain 1 coin", "    gain (1 + 0 / (your coin - 9) rounded down) coin")
    arguments = (game, "--seats", seats, "--games", 60, "--seed", 3, "--rotate", "--lang", "en")
    found = sim(*arguments, "--jobs", 1, status=1)
    assert found["failures"] == sim(*arguments, "--jobs", 2, status=1)["failures"]
    assert [failure["severity"] for failure in found["failures"]] == ["error", *["warning"] * (seats != "random")]
    assert 0 < found["failed"] == found["failures"][0]["matches"] < 60
    assert sum(found["wins_by_seat"]) + found["draws"] + found["failed"] == found["games"] == 60
    told = run("sim", *arguments).stderr
    for failure in found["failures"]:
        assert (failure["code"], failure["file"], failure["line"]) == ("divide-by-zero", "rules/game.rules", 17)
        assert failure["replay"] in told and "rules/game.rules:17" in told and "your coin - 9" in told
        replayed = run(*shlex.split(failure["replay"])[1:], "--lang", "en")
        assert f"{failure['severity']}: {failure['message']}" in replayed.stderr
        assert "thinking ahead" in replayed.stderr if failure["imagined"] else replayed.exit_code == 1


def test_a_score_that_only_makes_sense_at_the_end_is_a_warning(game):
    edit(game / "game.yaml", "highest: vp", "highest: haul")
    with (game / "rules" / "game.rules").open("a", encoding="utf-8") as rules:
        rules.write("value haul:\n    your coin / (round_number / last_round rounded down) rounded down\n")
    found = sim(game, "--games", 10, "--seed", 1)
    assert (found["games"], found["failed"]) == (10, 0)
    ((imagined, matches),) = [(failure["imagined"], failure["matches"]) for failure in found["failures"]]
    assert imagined and 5 < matches <= 10


@pytest.mark.parametrize("seats", ["random", "quick"])
def test_a_game_that_never_ends_is_reported(game, seats):
    edit(game / "rules" / "game.rules", "round_number >= last_round", "round_number < 0 - last_round")
    found = sim(game, "--seats", seats, "--games", 3, status=1)
    assert (found["games"], found["unfinished"], found["wins_by_seat"]) == (3, 3, [0, 0])
    assert [(failure["code"], failure["matches"]) for failure in found["failures"]] == [("unfinished", 3)]
    assert run("sim", game, "--seats", seats, "--games", 3).exit_code == 1


def test_an_interruption_gives_the_results_so_far(monkeypatch):
    monkeypatch.setattr(lab, "progress_bar", impatient)
    found = sim("hearts", "--seats", "random", "--games", 10**9)
    assert found["interrupted"]
    assert 0 < found["games"] == sum(found["wins_by_seat"]) + found["draws"] < 10**9


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_a_real_ctrl_c_does_too():
    script = """
import os, signal
from contextlib import contextmanager
from rulewright.app.cli import main as cli
from rulewright.app.cli import lab

@contextmanager
def pressed(*_):
    yield lambda done: done and os.kill(os.getpid(), signal.SIGINT)

signal.signal(signal.SIGINT, signal.default_int_handler)
lab.progress_bar = pressed
cli.main()
"""
    arguments = ["sim", "hearts", "--seats", "random", "--games", str(10**9), "--lang", "en"]
    done = subprocess.run(
        [sys.executable, "-c", script, *arguments], capture_output=True, encoding="utf-8", check=False
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("Stopped before the 1,000,000,000") and "Win rate" in done.stdout


def test_what_the_bots_learn_is_kept_until_the_rules_change(game, tmp_path, monkeypatch):
    fits, fit = [], weight_fitting.fit
    monkeypatch.setattr(weight_fitting, "fit", lambda *given, **named: fits.append(1) or fit(*given, **named))
    monkeypatch.setattr(bot_cache, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    arguments = (game, "--games", 10, "--seed", 1)
    first = results(*arguments)
    edit(game / "cards.yaml", "Apples", "Pears")
    assert (results(*arguments), len(fits)) == (first, 1)
    (kept,) = (tmp_path / "cache").iterdir()
    kept.write_text('{"weights": [1, ', encoding="utf-8")
    assert (results(*arguments), len(fits)) == (first, 2)
    edit(game / "rules" / "game.rules", "    gain 1 coin", "    gain 2 coin")
    assert results(*arguments) != first
    assert len(fits) == 3


def test_a_cache_that_cannot_be_written_is_no_obstacle(game, monkeypatch):
    monkeypatch.setattr(bot_cache, "user_cache_path", lambda *_, **__: game / "game.yaml" / "cache")
    assert sim(game, "--games", 2)["games"] == 2


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("--seats", "quick,human"), 'cannot be "human". List some of random, quick, search'),
        (("--seats", "quick,"), 'cannot be ""'),
        (("--seats", "quick,quick,quick"), "is for 2, but 3"),
        (("--players", 0), "is for 2, but 0"),
        (("--players", 3, "--seats", "quick,random"), "--players is 3, but --seats lists 2"),
        (("--games", 0), "--games"),
        (("--jobs", 0), "--jobs"),
    ],
)
def test_a_wrong_call(arguments, said):
    result = run("sim", "tic-tac-toe", *arguments, "--lang", "en")
    assert (result.exit_code, result.stdout) == (2, "")
    assert said in result.stderr


def test_seats_typed_on_a_japanese_keyboard():
    assert sim("tic-tac-toe", "--seats", "ｒａｎｄｏｍ，　ｒａｎｄｏｍ", "--games", 1)["seats"] == ["random", "random"]


@pytest.mark.parametrize("seed", [-1, 10**30])
def test_any_number_is_a_seed(seed):
    assert sim("tic-tac-toe", "--seats", "random", "--games", 5000, "--seed", seed)["draws"] > 500
