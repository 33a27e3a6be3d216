"""Freezing, listing and restoring drafts, and using one as a game."""

import json
import os
import shutil
from itertools import count
from pathlib import Path

import pytest
import rulewright
from rulewright.app.storage.build_folder import Output, deliver
from rulewright.app.versions import freeze_and_restore, game_files
from rulewright.app.versions.draft_store import open_draft_store
from rulewright.output.locales.translator import Translator
from support.commands import edit, run_checked
from support.drafts import drafts, held, read, write

OWN = {
    "メモ.txt": "案を書く\r\n".encode("cp932"),
    "art/map.png": bytes(range(256)),
    "art/drafts/build/sketch.txt": b"\xef\xbb\xbfno final line end",
    "variants/案/variant.yaml": "settings: {hand_size: 4}\r\n".encode("utf-16"),
}


def test_freeze_edit_and_restore_gives_back_the_same_bytes(game):
    write(game, OWN)
    before = held(game)
    run_checked("draft", "freeze", game, "草案8")
    write(game, {"cards.yaml": "broken: [", "variants/new/variant.yaml": "", "art/map.png": b"\0"})
    (game / "game.yaml").unlink()
    shutil.rmtree(game / "examples")
    (game / "メモ.txt").unlink()
    write(game, {"メモ.txt/now a folder": "", "examples": "now a file"})
    edited = held(game)

    said = run_checked("draft", "restore", game, "草案８").stdout
    assert held(game) == before
    assert not (game / "variants/new").exists()
    assert "variants/new/variant.yaml" in said
    (kept,) = set(drafts(game)) - {"草案8"}
    assert said.splitlines()[-1].endswith(f" {kept}")

    run_checked("draft", "restore", game, kept)
    assert held(game) == edited
    assert len(drafts(game)) == 2, "the state that it replaced was in a draft already"


def test_what_is_not_the_design_is_neither_frozen_nor_touched(game):
    design = held(game)
    others = {".git/HEAD": "a", "art/.DS_Store": "b", "~$cards.xlsx": "c", "build/ja/cards.pdf": "d"}
    deliver(game / "out", {"ja": Output({"cards.pdf": b"built"}, {})}, ["ja"])
    run_checked("play", game, "--seats", "random,random", "--seed", "1", "--save", game / "今夜")
    write(game, others | {"out/ja/mine.pdf": "mine"})
    run_checked("draft", "freeze", game, "one")
    run_checked("draft", "freeze", game, "two")
    assert held(game / "drafts/two") == design | {"out/ja/mine.pdf": b"mine"}
    assert not (game / "drafts/two/drafts").exists()
    before = held(game)
    write(game, {"cards.yaml": ""})
    run_checked("draft", "restore", game, "one")
    assert held(game) == before


def test_restore_does_not_write_over_what_no_draft_keeps(game):
    write(game, {"z.json": "notes"})
    run_checked("draft", "freeze", game, "one")
    write(game, {"z.json": '{"kind": "rulewright save"}', "cards.yaml": ""})
    before = held(game)
    assert "z.json" in run_checked("draft", "restore", game, "one", status=2).stderr
    assert held(game) == before


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege there")
def test_nothing_is_read_or_written_through_a_link(game, tmp_path):
    write(game, {"art/a.png": "old"})
    run_checked("draft", "freeze", game, "one")
    shutil.rmtree(game / "art")
    write(tmp_path, {"shared/b.png": "theirs"})
    (game / "art").symlink_to(tmp_path / "shared")
    assert "Links are left out of a draft: art" in run_checked("draft", "freeze", game, "two", "--lang", "en").stdout
    run_checked("draft", "restore", game, "one", status=2)
    assert held(tmp_path / "shared") == {"b.png": b"theirs"}


@pytest.mark.parametrize(
    "name",
    ["", " ", ".", "..", "../x", "a/b", "a\\b", "a:b", "a?", "CON", "nul.txt", "a.", ".a", "a@b", "a\n b", "あ" * 61],
)
def test_a_name_that_some_system_could_not_keep_is_refused(game, name):
    assert "草案の名前にできません" in run_checked("draft", "freeze", game, name, status=2).stderr
    assert not (game / "drafts").exists()


@pytest.mark.parametrize(
    ("first", "second"), [("草案8", "草案８"), ("か\u3099き", "がき"), ("Final", "FINAL"), ("1.5", "1.5 ")]
)
def test_names_that_could_be_confused_are_one_name(game, first, second):
    run_checked("draft", "freeze", game, first)
    frozen = held(game)
    edit(game / "cards.yaml", "りんご", "みかん")
    assert "上書きしない" in run_checked("draft", "freeze", game, second, status=2).stderr
    run_checked("draft", "restore", game, second)
    assert held(game) == frozen


def test_a_draft_stands_wherever_a_game_can(game, tmp_path):
    write(game, OWN)
    run_checked("draft", "freeze", game, "草案8")
    frozen = held(game)
    edit(game / "game.yaml", "max: 4", "max: 5")
    for named in (f"{game}@草案8", f"{game}＠草案８", game / "drafts/草案8"):
        assert rulewright.load(named).players == range(2, 5)
    assert "カードを4枚引き" in run_checked("text", f"{game}@草案8", "--variant", "案").stdout
    run_checked("new", tmp_path / "then", "--from", f"{game}@草案8")
    run_checked("new", tmp_path / "now", "--from", game)
    assert (held(tmp_path / "then"), held(tmp_path / "now")) == (frozen, held(game))
    assert not (tmp_path / "now/drafts").exists() and not (tmp_path / "then/.draft.json").exists()
    assert "This game has 草案8" in run_checked("check", f"{game}@草案9", status=2).stderr


def test_shipped_games_and_drafts_are_not_written_to(game):
    run_checked("draft", "freeze", game, "one")
    frozen = held(game / "drafts/one")
    for named in ("tic-tac-toe", f"{game}@one", game / "drafts/one"):
        for command in (["freeze", named, "x"], ["restore", named, "x"], ["promote", named, "--set", "hand_size=1"]):
            assert "rulewright new " in run_checked("draft", *command, status=2).stderr
    run_checked("new", game / "drafts/one/inner", status=2)
    run_checked("new", game / "drafts/two", status=2)
    run_checked("play", f"{game}@one", "--save", game / "drafts/one/match.json", status=2)
    run_checked("build", f"{game}@one", "-o", game / "drafts/one/build", status=2)
    assert (drafts(game), held(game / "drafts/one")) == (["one"], frozen)


def test_a_game_kept_in_some_folder_called_drafts_is_no_draft(game, tmp_path):
    mine = shutil.copytree(game, tmp_path / "drafts/mine")
    run_checked("draft", "freeze", mine, "one")
    run_checked("draft", "restore", tmp_path, "mine", status=2)


def test_the_list_has_dates_and_notes_and_notices_an_edited_draft(game):
    assert "no drafts yet" in run_checked("draft", "list", game, "--lang", "en").stdout
    run_checked("draft", "freeze", game, "9", "--note", "最初の\x1b案")
    edit(game / "cards.yaml", "りんご", "みかん")
    run_checked("draft", "freeze", game, "10")
    first, note, second = run_checked("draft", "list", game).stdout.splitlines()
    assert first.endswith("  9") and note == "    最初の案" and second.endswith("  10  ← 今のゲームと同じ")

    edit(game / "drafts/10/cards.yaml", "みかん", "もも")
    warning = "草案「10」は、保存した後に書き換えられています（cards.yaml）"
    assert warning in run_checked("draft", "list", game).stdout
    assert warning in run_checked("check", f"{game}@10").stderr
    before = held(game)
    assert warning in run_checked("draft", "restore", game, "10").stdout
    assert before in [held(game / "drafts" / name) for name in drafts(game)], "the edited draft is no copy of it"


def test_a_newer_manifest_is_refused_and_a_damaged_one_is_done_without(game):
    run_checked("draft", "freeze", game, "one")
    manifest, before = game / "drafts/one/.draft.json", held(game)
    write(game, {"cards.yaml": ""})
    manifest.write_text(json.dumps(json.loads(read(manifest)) | {"format": 2}), encoding="utf-8")
    for command in (["check", f"{game}@one"], ["draft", "restore", game, "one"]):
        assert "Update Rulewright" in run_checked(*command, "--lang", "en", status=2).stderr
    with pytest.raises(ValueError, match="Update Rulewright"):
        rulewright.load(f"{game}@one")
    manifest.write_text("[", encoding="utf-8")
    assert "(no date known)  one" in run_checked("draft", "list", game, "--lang", "en").stdout
    run_checked("draft", "restore", game, "one")
    assert held(game) == before


@pytest.mark.parametrize(("limit", "value", "said"), [("MAX_BYTES", 5000, "scan.tiff"), ("MAX_FILES", 3, "3 files")])
def test_a_folder_past_the_limits_is_refused(game, monkeypatch, limit, value, said):
    monkeypatch.setattr(game_files, limit, value)
    write(game, {"scan.tiff": bytes(5000)})
    assert said in run_checked("draft", "freeze", game, "one", "--lang", "en", status=2).stderr
    assert drafts(game) == []


def test_one_command_writes_at_a_time(game):
    with open_draft_store(game):
        assert "Another rulewright" in run_checked("draft", "freeze", game, "one", "--lang", "en", status=2).stderr
    run_checked("draft", "freeze", game, "one")


def before_each_write(patch, hook):
    for owner, name in ((os, "fsync"), (Path, "rename"), (Path, "replace"), (Path, "unlink")):
        original = getattr(owner, name)
        patch.setattr(owner, name, lambda *args, original=original, **more: (hook(), original(*args, **more))[1])


@pytest.fixture
def moved_on(tmp_path):
    """A small folder that has changed since its draft, with what it held then and holds now."""
    game = tmp_path / "game"
    write(game, {"game.yaml": "then", "rules/gone.rules": "then"})
    run_checked("draft", "freeze", game, "one")
    then = held(game)
    shutil.rmtree(game / "rules")
    write(game, {"game.yaml": "now", "art/new.png": "now"})
    return game, then, held(game)


def test_a_restore_killed_at_any_point_loses_nothing_and_is_recognised(moved_on, tmp_path):
    game, then, now = moved_on
    states = []
    with pytest.MonkeyPatch.context() as patch:
        before_each_write(patch, lambda: states.append(shutil.copytree(game, tmp_path / str(len(states)))))
        run_checked("draft", "restore", game, "one")
    mixed = [state for state in states if held(state) not in (then, now)]
    assert mixed
    for state in states:
        assert all(held(state / "drafts" / name) in (then, now) for name in drafts(state))
    for state in mixed:
        with pytest.raises(ValueError, match="cut short"):
            rulewright.load(state)
    run_checked("draft", "freeze", mixed[0], "two", status=2)
    for state in (mixed[0], mixed[-1]):
        advice = run_checked("check", state, status=2).stderr.split()[-4:]
        run_checked(*advice)
        assert held(state) == now
        assert not list(state.glob("drafts/.[uw]*"))
    run_checked("draft", "restore", mixed[1], "one")
    assert held(mixed[1]) == then


@pytest.mark.parametrize(
    ("journal", "cause"),
    [
        ("", "is damaged"),
        ('{"format": 1, "ke', "is damaged"),
        ('{"format": 1, "kept": null}', "is damaged"),
        ('{"format": 1, "kept": "lost"}', 'the draft "lost", which had the game as it was, is gone'),
    ],
)
def test_a_journal_that_names_no_draft_is_blamed_and_can_be_got_past(game, journal, cause):
    run_checked("draft", "freeze", game, "one")
    write(game, {"drafts/.unfinished.json": journal})
    refusal = run_checked("check", game, "--lang", "en", status=2).stderr
    listing = run_checked("draft", "list", game, "--lang", "en").stdout
    assert all(cause in said and ".unfinished.json" in said and '""' not in said for said in (refusal, listing))
    assert refusal.splitlines()[-1].startswith("  rulewright draft list")
    run_checked("draft", "restore", game, "one")
    run_checked("check", game)


@pytest.mark.parametrize("error", [PermissionError, KeyboardInterrupt])
def test_a_restore_that_fails_at_any_point_leaves_a_whole_game(moved_on, tmp_path, error):
    origin, then, _ = moved_on
    write(origin, {"rules": "a file, where the draft has a folder"})
    now = held(origin)
    for failing in count():
        game, calls = shutil.copytree(origin, tmp_path / str(failing)), count()

        def fail(calls=calls, failing=failing):
            if next(calls) == failing:
                raise error

        with pytest.MonkeyPatch.context() as patch:
            before_each_write(patch, fail)
            try:
                list(freeze_and_restore.restore(game, "one", Translator("en")))
                break
            except error:
                pass
        assert held(game) == now or (
            held(game) == then and now in [held(game / "drafts" / one) for one in drafts(game)]
        )
    assert failing > 8 and held(game) == then
