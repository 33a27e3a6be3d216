"""One file is replaced whole or not at all, and nothing else in `app/` writes a file by itself."""

import ast
import errno
import os
from pathlib import Path

import pytest
import rulewright.app
from rulewright.app.storage.atomic_write import ChangedMeanwhile, discard_partial_writes, write_atomically


@pytest.fixture
def path(tmp_path):
    (tmp_path / "a[1].json").write_bytes(b"old")
    return tmp_path / "a[1].json"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("step", [(os, "fsync"), (Path, "replace")])
@pytest.mark.parametrize("error", [KeyboardInterrupt(), OSError(errno.ENOSPC, "full")])
def test_a_failure_leaves_the_old_file_and_nothing_else(path, monkeypatch, step, error):
    def fail(*_):
        raise error

    monkeypatch.setattr(*step, fail)
    with pytest.raises(type(error)):
        write_atomically(path, b"new", replacing=b"old")
    assert contents(path.parent) == {path.name: b"old"}


@pytest.mark.parametrize("seen", [None, b"odd", b"older"])
def test_what_the_writer_has_not_seen_is_not_replaced(path, seen):
    with pytest.raises(ChangedMeanwhile):
        write_atomically(path, b"new", replacing=seen)
    assert contents(path.parent) == {path.name: b"old"}


def test_of_two_writers_at_once_one_wins_whole_and_the_other_is_told(path, monkeypatch):
    def overtake(_):
        monkeypatch.undo()
        write_atomically(path, b"second", replacing=b"old")

    monkeypatch.setattr(os, "fsync", overtake)
    with pytest.raises(ChangedMeanwhile):
        write_atomically(path, b"first", replacing=b"old")
    assert contents(path.parent) == {path.name: b"second"}


@pytest.mark.skipif(os.name == "nt", reason="has no such permissions")
def test_a_private_file_is_private_all_along(path, monkeypatch):
    modes = []
    path.chmod(0o600)
    monkeypatch.setattr(os, "fsync", lambda file: modes.append(os.fstat(file).st_mode & 0o777))
    write_atomically(path, b"new", replacing=b"old")
    assert [*modes, path.stat().st_mode & 0o777] == [0o600, 0o600]


def test_the_longest_name_can_be_written(tmp_path):
    write_atomically(path := tmp_path / ("名" * 85), b"new", replacing=None)
    assert contents(tmp_path) == {path.name: b"new"}


def test_only_this_files_leftovers_are_discarded(path):
    for name in (".a[1].json.saving", ".a[1].json.saving-0a1b2c3d", ".a1.json.saving"):
        path.with_name(name).touch()
    discard_partial_writes(path)
    assert contents(path.parent).keys() == {path.name, ".a1.json.saving"}


def test_nothing_outside_storage_writes_or_renames_a_file():
    def writes(call):
        name = getattr(call.func, "attr", "")
        modes = (one.value for one in call.args[:1] if name == "open" and isinstance(one, ast.Constant))
        return name in ("write_text", "write_bytes", "rename", "touch", "fsync") or any(mode != "rb" for mode in modes)

    app = Path(rulewright.app.__file__).parent
    found = [
        f"{path.name}:{node.lineno}"
        for path in app.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if path.parent.name != "storage" and isinstance(node, ast.Call) and writes(node)
    ]
    assert found == []
