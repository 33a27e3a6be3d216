"""`play --save`, `--resume`, `--replay` and undo, as a player meets them."""

import builtins
import errno
import gc
import json
import multiprocessing
import os
import re
import shutil
import signal
from pathlib import Path

import pytest
from rulewright.app.cli.main import app
from rulewright.app.storage import save_file
from rulewright.dsl.project import file_reader
from rulewright.dsl.project.files import Kept
from rulewright.dsl.yaml.tree import read_yaml
from rulewright.runtime.engines.interpreter import Interpreter
from rulewright.runtime.saves import save_format
from support.paths import DATA
from typer.testing import CliRunner

STORED = DATA / "saves"
BUILT_IN = {}
BOTS = ("--seats", "random,random")


def run(*arguments, typed="", status=0, lang="en"):
    words = ["play", *map(str, arguments), *(["--lang", lang] if lang else [])]
    result = CliRunner().invoke(app, words, input=typed.replace(",", "\n") + "\n", catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def edit(path, old, new):
    text = Path(path).read_text(encoding="utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new), encoding="utf-8")


def read(path="a.json"):
    return json.loads(Path(path).read_text(encoding="utf-8"))


def choices(path="a.json"):
    return [step for step in read(path)["steps"] if step["step"] == "choice"]


def last_prompt(shown):
    return re.findall(r"^P\d /.*?^>", shown, re.MULTILINE | re.DOTALL)[-1]


def read_yaml_once(file, report):
    """The built-in words are a third of the work of opening a small game, and the same every time."""
    if not file.name.startswith("lib/base/"):
        return read_yaml(file, report)
    return BUILT_IN.get(file.text) or BUILT_IN.setdefault(file.text, read_yaml(file, report))


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    # The bots here choose at random, which is quicker than compiling them to machine code.
    monkeypatch.setattr("rulewright.runtime.engines.wasm.Wasm", Interpreter)
    monkeypatch.setattr(file_reader, "read_yaml", read_yaml_once)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "200")
    monkeypatch.setattr(save_file, "user_data_path", lambda *_, **__: tmp_path / "data")
    usual = gc.get_threshold()
    gc.set_threshold(1_000_000)  # as the command does
    yield
    gc.set_threshold(*usual)


@pytest.fixture
def begun(game):
    """Two people have chosen apples, jewel (all that P2 holds), apples, jewel again and signboard."""
    return run(game, "--seed", 1, "--seats", "human,human", "--save", "a.json", typed=",1,,1,,1,,1,,2,,q")


def test_a_save_opens_under_its_own_rules_whatever_has_become_of_the_folder(game, begun):
    def resumed(*arguments):
        shown = run(*arguments, "--resume", "a.json", typed=",q")
        assert last_prompt(shown) == last_prompt(begun)
        return shown

    assert not any(name.startswith(("examples/", "lib/base")) for name in read()["files"])
    assert "Changed since" not in resumed(game)
    edit(game / "cards.yaml", "gain 5 vp", "gain 50 vp")
    assert "Changed since it was saved: cards.yaml." in resumed()
    edit(game / "game.yaml", "format: 1", "format: [")
    assert "Changed since it was saved: game.yaml." in resumed(game)
    shutil.rmtree(game)
    assert "folder was not found" in resumed(game)


@pytest.mark.parametrize("path", sorted(STORED.glob("*.json")), ids=lambda path: path.stem)
def test_a_save_that_a_player_stored_still_opens(path):
    """If this fails, mend the program, never the save."""
    shutil.copyfile(path, "a.json")
    stored = read()
    shown = run("--resume", "a.json", "--save", "b.json")
    assert (read("b.json")["steps"], read("b.json")["result"]) == (stored["steps"], stored["result"])
    winners = stored["result"]["winners"]
    outcome = "Winner: " if len(winners) == 1 else "draw between "
    assert f"{outcome}{', '.join(winners).upper()}\n" in shown and len(shown.splitlines()) < 100
    assert Path("a.json").read_bytes() == path.read_bytes()


def test_a_saved_library_gains_no_file_from_the_program():
    kept = Kept({"lib/reshuffle/older.rules": "\n"})
    assert kept.names("lib/reshuffle/") == ["older.rules"] and "ja.yaml" in kept.names("lib/base/words/")


def play_until(point, reached, *arguments, typed):
    """In a process of its own, which stands still at a point of the third write, or at a question, to be killed."""
    writes, keys, real_open, real_replace = [], iter(typed), Path.open, Path.replace

    def wait(at):
        if at == point and (at == "asking" or len(writes) == 3):
            reached.set()
            signal.pause()

    def opening(path, mode="r", *rest, **more):
        file = real_open(path, mode, *rest, **more)
        if mode == "xb" and "a.json" in path.name:
            writes.append(write := file.write)
            file.write = lambda data: (write(data[:999]), file.flush(), wait("writing"), write(data[999:]))
        return file

    Path.open = opening
    Path.replace = lambda *paths: (wait("written"), real_replace(*paths), wait("renamed"))
    builtins.input = lambda _: next(keys, None) or wait("asking")
    run(*arguments)


@pytest.mark.skipif(not hasattr(signal, "SIGKILL"), reason="needs SIGKILL")
def test_a_match_killed_at_any_point_resumes_at_its_last_choice():
    start, keys = ("tic-tac-toe", "--seed", "1", "--seats", "human,human"), ["b2", "a1", "c3", "a3", "a2", "c2", "b1"]
    run(*start, "--save", "whole.json", typed=",".join(keys))
    context = multiprocessing.get_context("fork")  # a fresh Python would take ten times as long
    for point, kept in {"writing": 1, "written": 1, "renamed": 2, "asking": 4}.items():
        reached = context.Event()
        arguments = (point, reached, *start, "--save", "a.json")
        process = context.Process(target=play_until, args=arguments, kwargs={"typed": keys[:4]})
        process.start()
        came = reached.wait(120)
        process.kill()
        process.join()
        assert came and process.exitcode == -signal.SIGKILL
        assert [step["is"] for step in choices()] == keys[:kept]
        assert any(Path().glob(".a.json.saving*")) is point.startswith("writ")
        run("--resume", "a.json", typed=",".join(keys[kept:]))
        assert Path("a.json").read_bytes() == Path("whole.json").read_bytes()
        Path("a.json").unlink()
        assert list(Path().iterdir()) == [Path("whole.json")]


def test_undo_goes_back_to_a_persons_choice_after_resuming_and_after_the_end(game):
    start = (game, "--seed", 2)
    first = run(*start, "--save", "a.json", typed="u,1,1,q")
    assert "no earlier choice" in first and {step["by"] for step in choices()} == {"p1", "p2"}
    shown = run("--resume", "a.json", typed="u,u,q")
    assert choices() == [] and last_prompt(shown) == re.search(r"^P1 /.*?^>", first, re.M | re.S)[0]
    run(*start, "--save", "whole.json", typed="1," * 12)
    run("--resume", "a.json", typed="2,u," + "1," * 12)
    assert read() == read("whole.json") and read()["result"]
    assert "Winner" in run("--resume", "a.json", typed="u,q")
    assert read()["result"] is None and choices() == choices("whole.json")[: len(choices())]


def test_undo_and_resume_show_no_hand_before_the_screen_is_handed_over(begun, monkeypatch):
    monkeypatch.setattr("rich.console.Console.clear", lambda console: console.print("CLEARED"))
    screens = run("--resume", "a.json", typed=",u,,q").split("CLEARED")
    for screen, (player, other) in zip(screens, (("P2", "P1"), ("P1", "P2")), strict=True):
        public, _, private = screen.partition(f"{player} is next")
        assert "'s hand" not in public and not re.search(r"draws .*\(", public)
        assert f"{player}'s hand" in private and f"{other}'s hand" not in private
        assert not re.search(rf"{other} draws .*\(", private)


def test_what_is_given_with_resume_must_fit_the_match(game, begun):
    before = Path("a.json").read_bytes()
    for arguments, said in [
        (("--seed", 2), "keeps its seed (1)"),
        (("--set", "hand_size=4"), "--replay"),
        (("--variant", "short"), "--replay"),
        (("--seats", "human"), "has 2 players"),
        (("hearts",), "is a match of Market Day"),
        (("--replay", "a.json"), "not both"),
    ]:
        assert said in run("--resume", "a.json", *arguments, status=2)
    assert "Name a game" in run(status=2)
    assert "Winner" in run(game, "--resume", "a.json", "--seed", 1, *BOTS, "--save", "b.json")
    assert Path("a.json").read_bytes() == before and read("b.json")["seats"] == ["random", "random"]


def test_no_other_file_is_overwritten(game, begun):
    files = {path: path.read_bytes() for path in (game / "cards.yaml", Path("a.json"))}
    for arguments in [
        (game, "--save", game / "cards.yaml"),
        (game, "--seed", 1, "--save", "a.json"),
        (game, "--save", game),
        ("--resume", "a.json", "--save", game / "cards.yaml"),
        ("--replay", "a.json", "--save", "a.json"),
    ]:
        assert "will not be overwritten" in run(*arguments, status=2)
    assert "file of the game" in run(game, "--save", game / "rules/new.rules", status=2)
    assert "no such folder" in run(game, "--save", "nowhere/a.json", status=2)
    assert {path: path.read_bytes() for path in files} == files


def test_a_failure_to_write_is_told_once_and_loses_nothing(monkeypatch):
    start, writes = ("tic-tac-toe", "--seats", "human,human"), []

    def sync(_):
        writes.append(None)
        if len(writes) in (2, 3, 5, 6):
            raise OSError(errno.ENOSPC, "")

    monkeypatch.setattr(os, "fsync", sync)
    shown = run(*start, "--save", "a.json", typed="a1,a2,b1,b2,q")
    assert shown.count("(the disk is full)") == 2 and shown.count('Saved to "a.json" again') == 1
    (rescued,) = Path("data").iterdir()
    assert (len(choices()), len(choices(rescued))) == (3, 4) and f'{rescued.name}"' in shown.splitlines()[-1]
    assert "Winner: P1" in run("--resume", rescued, typed="c1")


def test_a_file_that_something_else_has_written_meanwhile_is_left_alone(monkeypatch):
    keys = iter(["a1", "q"])
    monkeypatch.setattr("builtins.input", lambda _: (Path("a.json").write_bytes(b"notes"), next(keys))[1])
    assert "something else has changed it" in run("tic-tac-toe", "--seats", "human,human", "--save", "a.json")
    assert Path("a.json").read_bytes() == b"notes" and len(choices(*Path("data").iterdir())) == 1


def test_a_long_match_of_bots_is_written_less_often_but_whole_in_the_end(game, monkeypatch):
    writes = []
    monkeypatch.setattr(os, "fsync", writes.append)
    monkeypatch.setattr(save_file, "LONG_MATCH", 1)
    edit(game / "rules/game.rules", "action trade:", "action trade:\n    repeat 40 times: may gain 1 coin")
    run(game, *BOTS, "--seed", 1, "--save", "a.json")
    assert 100 < len(writes) < len(choices()) - 50 and read()["result"]


def test_a_bad_file_is_refused_in_plain_words(begun, monkeypatch):
    good = Path("a.json").read_bytes()

    def changed(**keys):
        return json.dumps(read() | keys).encode()

    steps, files = read()["steps"], read()["files"]
    for data, said in [
        (b"", "not a Rulewright save"),
        (b"\xff\xfe\x00\xd8" * 9, "not a Rulewright save"),
        (b"[" * 100_000, "not a Rulewright save"),
        (b'{"format": 1}', "not a Rulewright save"),
        (good[: len(good) // 2], "cut short"),
        (good.replace(b"./", b"\\ud800"), "cut short or damaged"),
        (changed(format=3, steps=None), "newer Rulewright (format 3"),
        (changed(start={"example": "it"}), "arranged table"),
        (changed(seed="one"), '"seed" is damaged'),
        (changed(sead=1), '"sead" is damaged'),
        (changed(seats=["human"]), '"seats" is damaged'),
        (changed(variants=["none"]), '"variants" is damaged'),
        (changed(files=files | {"cards.yaml": "text"}), '"files" is damaged'),
        (changed(files=files | {"rules/game.rules": ["action"]}), "have the faults above"),
        (changed(steps=[steps[0], 5]), "step 2 is damaged"),
        (changed(steps=[steps[0], steps[1] | {"is": "pears"}]), "about step 2"),
        (changed(steps=[steps[0] | {"is": ["apples"] * 28}]), "about step 1"),
        (changed(steps=steps[1:]), "about step 1"),
    ]:
        Path("bad.json").write_bytes(data)
        assert said in run("--resume", "bad.json", status=2)
        assert Path("bad.json").read_bytes() == data
    assert "というファイルがありません" in run("--resume", "none.json", status=2, lang=None)
    assert "There is no file" in run("--replay", ".", status=2)
    monkeypatch.setattr(save_format, "MAX_BYTES", len(good) - 1)
    assert "too large" in run("--resume", "a.json", status=2)


def test_a_replay_says_where_and_why_it_stops_and_can_be_played_on(game, begun):
    original = Path("a.json").read_bytes()
    edit(game / "rules/game.rules", "    use instant", "    require card has instant\n    use instant")
    shown = run("--replay", "a.json", "--save", "b.json", typed=",q", lang="ja")
    assert "3回の選択のうち、2回まで再現できました。止まったところ：第3ラウンド、通算5手番目、3回目の選択" in shown
    assert "記録（P1 / 手番）：『看板』" in shown
    assert re.search("妨げているルール（手番、rules/game.rules:12）：.*インスタント", shown)
    assert "Winner" in run("--resume", "b.json", *BOTS)
    assert [step["is"] for step in read("b.json")["steps"][:7]] == [step["is"] for step in read()["steps"][:7]]
    edit(game / "rules/game.rules", "    require card has instant\n", "")
    edit(game / "cards.yaml", "id: signboard", "id: banner")
    assert "Every recorded choice (3) holds" in run("--replay", "a.json", typed=",q")
    edit(game / "cards.yaml", "看板, en: Signboard", "のぼり, en: Banner")
    assert "Signboard is taken to be Banner." in run("--replay", "a.json", typed=",q")
    edit(game / "cards.yaml", "per 2", "per 3")
    assert "Signboard is no longer in the game." in run("--replay", "a.json", typed=",q")
    assert Path("a.json").read_bytes() == original


def test_a_replay_compares_results_and_keeps_variants_and_settings_while_they_exist(game):
    (game / "variants/rich/rules").mkdir(parents=True)
    (game / "variants/rich/rules/game.rules").write_text("action trade:\n    gain 2 coin\n", encoding="utf-8")
    (game / "variants/empty").mkdir()
    run(game, *BOTS, "--seed", 1, "--variant", "rich,empty", "--set", "last_round=3", "--save", "a.json")
    assert "The result is the same." in run("--replay", "a.json")
    assert "Now: The game is not over." in run("--replay", "a.json", "--set", "last_round=4")
    shutil.rmtree(game / "variants")
    assert "Changed since it was saved: variants/rich/rules/game.rules." in run("--resume", "a.json")
    edit(game / "rules/game.rules", "gain 1 coin", "gain 2 coin and 1 vp")
    shown = run("--replay", "a.json")
    assert '"rich" is no longer in the game' in shown and "The result is different." in shown
    then, now = (
        [int(n) for n in re.findall(r"P\d (\d+)", line)] for line in re.findall(r"(?:Recorded|Now): .*", shown)
    )
    assert now == [points + 3 for points in then]


def test_a_match_that_met_an_error_is_kept_and_can_be_replayed_once_that_is_mended(game):
    edit(game / "rules/game.rules", "gain 1 coin", "gain (6 / (2 - round_number) rounded down) coin")
    assert '--replay "a.json"' in run(game, *BOTS, "--seed", 1, "--save", "a.json", status=1)
    assert "rules/game.rules:17" in run("--resume", "a.json", status=1)
    edit(game / "rules/game.rules", "2 - round_number", "1")
    assert "Winner" in run("--replay", "a.json")
