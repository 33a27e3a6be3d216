"""However a build ends, the output folder has the last good files or the new ones, and all of the designer's."""

import errno
import hashlib
import itertools
import json
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from rulewright.app.storage import build_folder
from rulewright.app.storage.build_folder import Output, deliver, prepare
from rulewright.app.storage.build_manifest import NAME, encode_manifest, read_manifest
from rulewright.dsl.project.files import Kept
from rulewright.dsl.refusal import Refusal
from support.commands import edit, run

NAMES = ("cards.pdf", "components.pdf", "rulebook.pdf")


def build(out, version, names=NAMES, languages=("ja", "en")):
    outputs = {one: Output({name: f"{version} {one} {name}".encode() for name in names}, {}) for one in languages}
    return deliver(out, outputs, ("ja", "en"))


def contents(out):
    paths = (path for path in out.rglob("*") if path.is_file() and path.name != build_folder.LOCK)
    return {path.relative_to(out).as_posix(): path.read_bytes() for path in paths}


@pytest.fixture
def out(tmp_path):
    """A last good build, with a file of the designer's own and one of ours that they have written on."""
    build(tmp_path / "out", "old")
    (tmp_path / "out/ja/notes.pdf").write_bytes(b"mine")
    (tmp_path / "out/ja/rulebook.pdf").write_bytes(b"annotated")
    return tmp_path / "out"


def test_an_annotated_file_is_kept_aside_and_stale_ones_go(out):
    (out / "ja/rulebook-edited-1.pdf").write_bytes(b"earlier")
    assert build(out, "new", NAMES[::2]) == {out / "ja/rulebook.pdf": out / "ja/rulebook-edited-2.pdf"}
    found = contents(out)
    del found[NAME]
    assert found == {
        **{f"{one}/{name}": f"new {one} {name}".encode() for one in ("ja", "en") for name in NAMES[::2]},
        "ja/notes.pdf": b"mine",
        "ja/rulebook-edited-1.pdf": b"earlier",
        "ja/rulebook-edited-2.pdf": b"annotated",
    }


def test_a_language_that_the_game_no_longer_has_goes(out):
    deliver(out, {"ja": Output({"cards.pdf": b"new"}, {})}, ["ja"])
    assert sorted(contents(out)) == ["ja/cards.pdf", "ja/notes.pdf", "ja/rulebook-edited-1.pdf", NAME]
    assert not (out / "en").exists()


def test_a_copy_of_an_earlier_save_finds_its_files_after_every_later_export(game, tmp_path):
    folder = tmp_path / "out/tts"

    def exported(language):
        """The files that the new save names."""
        assert run("export", game, "--to", "tts", "-o", folder.parent, "--lang", language).exit_code == 0
        (save,) = (folder / language).glob("*.json")
        names = re.findall(r'"file:///[^"]*/([^"/]+)"', save.read_text(encoding="utf-8"))
        return {f"{language}/{name}": (folder / language / name).read_bytes() for name in names}

    first = exported("en")
    edit(game / "cards.yaml", "gain 3 coin", "gain 4 coin")
    second = exported("en")
    assert {name.split("-")[0] for name in first.keys() - second.keys()} >= {"en/cards", "en/rulebook"}
    assert (first | second).items() <= contents(folder).items()

    deliver(folder, {"ja": Output({}, {})}, ["ja"])
    assert contents(folder) == {**first, **second, NAME: (folder / NAME).read_bytes()}

    edit(game / "cards.yaml", "gain 4 coin", "gain 3 coin")
    assert exported("en") == first and second.items() <= contents(folder).items()


def test_the_record_of_a_list_with_thousands_of_designs_can_be_read_again(tmp_path):
    files = {f"{number:05}-市場カード-{'長い名前' * 10}.png": "0" * 64 for number in range(10_000)}
    (tmp_path / NAME).write_bytes(encode_manifest({"ja": {"files": files}}))
    assert read_manifest(tmp_path)["ja"]["files"] == files


@pytest.mark.parametrize("error", [KeyboardInterrupt(), OSError(errno.ENOSPC, "full"), PermissionError(13, "open")])
def test_a_failure_at_any_step_changes_nothing(out, monkeypatch, error):
    before = contents(out)
    for failing in itertools.count():
        steps = itertools.count()

        def failing_once(real, failing=failing, steps=steps):
            def step(*arguments):
                if next(steps) == failing:
                    raise error
                return real(*arguments)

            return step

        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", failing_once(lambda _: None))
            patch.setattr(Path, "replace", failing_once(Path.replace))
            patch.setattr(Path, "rename", failing_once(Path.rename))
            try:
                build(out, "new")
                break
            except (Refusal, KeyboardInterrupt):
                assert contents(out) == before
    assert failing == 23  # eight files written, the journal put in place, and seven moved out and seven in
    assert contents(out)["en/cards.pdf"] == b"new en cards.pdf"


KILLED = """
import os, sys
from pathlib import Path
from rulewright.app.storage.build_folder import Output, deliver

left = int(sys.argv[2])

def stop(event, _):
    global left
    if event in ("os.rename", "os.remove") and (left := left - 1) < 0:
        print(flush=True)
        sys.stdin.read()

sys.addaudithook(stop)
names = ("cards.pdf", "components.pdf", "rulebook.pdf")
outputs = {one: Output({name: f"new {one} {name}".encode() for name in names}, {}) for one in ("ja", "en")}
deliver(Path(sys.argv[1]), outputs, ("ja", "en"))
"""


def killed(out, step, meanwhile=lambda: None):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", KILLED, out, str(step)], **pipes) as process:
        try:
            assert process.stdout.readline()
            meanwhile()
        finally:
            process.kill()


@pytest.mark.parametrize("step", [0, 5, 11, 15, 17])
def test_a_killed_build_never_mixes_two_and_the_next_mends_it(out, tmp_path, step):
    before, finished = contents(out), shutil.copytree(out, tmp_path / "finished")
    build(finished, "new")
    killed(out, step)
    visible = [data for name, data in contents(out).items() if name.partition("/")[2] in NAMES]
    assert len({data.startswith(b"new") for data in visible}) <= 1
    prepare(out, Kept({}))
    shown = {name: data for name, data in contents(out).items() if ".rulewright" not in name}
    assert shown == (before if step < 16 else contents(finished))
    build(out, "new")
    assert contents(out) == contents(finished)


def test_a_file_that_is_written_on_after_a_kill_is_not_undone(out):
    killed(out, 11)
    (out / "ja/cards.pdf").write_bytes(b"annotated since")
    build(out, "newer")
    assert {b"annotated since", b"annotated", b"mine", b"newer ja cards.pdf"} <= set(contents(out).values())


def test_a_build_does_not_touch_one_that_is_under_way(out, monkeypatch):
    def meanwhile():
        during = contents(out)
        with pytest.raises(Refusal, match="output-busy"):
            build(out, "other")
        assert contents(out) == during

    monkeypatch.setattr(build_folder, "MAX_WAIT", 0)
    killed(out, 5, meanwhile)


def test_builds_at_once_take_turns(tmp_path):
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda version: build(tmp_path, version), "abcd")) == [{}] * 4
    found = contents(tmp_path)
    assert len(found) == 7 and len({data[:1] for name, data in found.items() if name != NAME}) == 1


def test_a_file_that_is_open_is_named_and_stops_nothing_unless_it_must_change(out, monkeypatch):
    def rename(path, target, real=Path.rename):
        if path == out / "en/rulebook.pdf":
            raise PermissionError(errno.EACCES, "in use by another process", str(path))
        return real(path, target)

    monkeypatch.setattr(Path, "rename", rename)
    before = contents(out)
    with pytest.raises(Refusal, match="output-open") as refused:
        build(out, "new")
    assert refused.value.facts == {"path": out / "en/rulebook.pdf"} and contents(out) == before
    assert build(out, "old")


@pytest.mark.parametrize(
    ("name", "text", "key"),
    [
        (NAME, "my notes", "bad-record"),
        (NAME, '{"format": 2}', "newer-record"),
        (NAME, '{"format": 1, "languages": {"ja": []}}', "bad-record"),
        (NAME, '{"format": 1, "languages": {"..": {"files": {"mine.pdf": "0"}}}}', "bad-record"),
        (build_folder.JOURNAL, '{"format": 1, "moves": [["../a", "ja/notes.pdf", "0"]]}', "bad-record"),
        (NAME, '{"format": 1, "languages": {}}', "not-ours"),
    ],
)
def test_a_record_that_cannot_be_trusted_changes_nothing(out, name, text, key):
    (out / name).write_text(text, encoding="utf-8")
    before = contents(out)
    with pytest.raises(Refusal, match=key):
        build(out, "new")
    assert contents(out) == before


@pytest.mark.parametrize("place", ["cards.yaml", "cards.yaml/inside", "variants", "rules/out"])
def test_an_odd_output_place_is_refused(game, place):
    before = contents(game)
    result = run("build", game, "-o", game / place)
    assert (result.exit_code, result.stdout) == (2, "") and "-o" in result.stderr
    assert contents(game) == before


def test_building_into_the_game_records_what_it_wrote_and_spares_the_rest(game):
    (game / "ja").mkdir()
    (game / "ja/cards.pdf").write_bytes(b"my own cards")
    before, command = contents(game), ["build", game, "-o", game, "--lang", "ja", "--set", "hand_size=4"]
    refused = run(*command)
    assert refused.exit_code == 2 and str(game / "ja/cards.pdf") in refused.stderr and contents(game) == before
    (game / "ja/cards.pdf").rename(game / "ja/mine.pdf")
    assert run(*command).exit_code == 0
    built = (*NAMES, "rulebook.html", "aid.pdf", "playtest.pdf")
    files = {name: hashlib.sha256((game / "ja" / name).read_bytes()).hexdigest() for name in built}
    about = {"game": "市場の一日", "variants": [], "settings": {"hand_size": "4"}, "unfinished": 0}
    about |= {"paper": "a4", "backs": "none"}
    assert json.loads((game / NAME).read_bytes()) == {"format": 1, "languages": {"ja": {**about, "files": files}}}
    assert run("check", game).exit_code == 0


def test_a_build_that_fails_still_brings_back_what_a_killed_one_moved(game, out):
    before = contents(out)
    killed(out, 6)
    edit(game / "cards.yaml", "gain 3 coin", "gain 3 con")
    assert run("build", game, "-o", out).exit_code == 1
    assert contents(out) == before
