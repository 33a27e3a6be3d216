"""Games, pins, drafts, saves and build folders that release 0ce1c1c made still open whole.

Commands and the documented API do the work. `0ce1c1c/README.md` says how the stored files were made.
"""

import json
import re
import shutil
from hashlib import sha256
from pathlib import Path
from zipfile import ZipFile

import pytest
import rulewright
import yaml
from rulewright.app.cli.main import app
from rulewright.output.pipeline.loaded_game import LoadedGame
from typer.testing import CliRunner

STORED = Path(__file__).parent / "0ce1c1c"
RESULTS = json.loads((STORED / "results.json").read_bytes())
EDITS = yaml.safe_load((STORED / "pins/edits.yaml").read_bytes())
FIRST_OPTIONS = "1\n" * 60
BUILD_MANIFEST = "rulewright-build.json"


@pytest.fixture
def unpack(tmp_path, monkeypatch):
    """Gives a function that puts stored files and folders into the working folder, by their paths in the archive."""
    monkeypatch.chdir(tmp_path)

    def unpack(*paths):
        with ZipFile(STORED / "files.zip") as archive:
            names = [name for name in archive.namelist() if any(Path(name).is_relative_to(one) for one in paths)]
            archive.extractall(members=names)
        return Path(paths[0])

    return unpack


def run(*arguments, keys="", status=0):
    result = CliRunner().invoke(app, [*map(str, arguments)], input=keys, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def diagnostics(*arguments, status=0):
    return json.loads(run("check", *arguments, "--json", "--lang", "en", status=status).stdout)["diagnostics"]


def read_json(path):
    return json.loads(Path(path).read_bytes())


def hashes(folder):
    """Of every file, hidden ones too, but for the lock, which holds nothing."""
    files = (path for path in Path(folder).rglob("*") if path.is_file() and not path.name.endswith("lock"))
    return {path.relative_to(folder).as_posix(): sha256(path.read_bytes()).hexdigest() for path in files}


def game_hashes(game):
    return {name: digest for name, digest in hashes(game).items() if not name.startswith("drafts/")}


def frozen_hashes(game, draft):
    return read_json(game / "drafts" / draft / ".draft.json")["files"]


def built_hashes(out):
    languages = read_json(out / BUILD_MANIFEST)["languages"]
    return {f"{lang}/{name}": digest for lang, entry in languages.items() for name, digest in entry["files"].items()}


# Games


@pytest.mark.parametrize("arguments", ["starter", "fair", "fair --variant pears", "fair@草案1"])
def test_a_game_has_no_faults(unpack, arguments):
    unpack("starter", "fair")
    assert diagnostics(*arguments.split()) == []


def as_logged_now(line):
    """The release credited the first seat with the steps that are nobody's."""
    line = re.sub(r"P1(?= shuffles| puts \w+ into the today's weather)", "The game", line)
    return line.replace("P1は山札をシャッフル", "山札をシャッフル")


def chapters(book, *titles):
    """Their lines, without the numbers of steps and without worked examples."""
    parts = (part.splitlines() for part in "\n".join(book).split("\n## "))
    lines = (line for title, *rest in parts if title in titles for line in rest if line and not line.startswith(">"))
    return [re.sub(r"^ *\d+\. ", "", line) for line in lines]


def figures(lines):
    """Each as often as it is printed. The release also said from where rounds are counted."""
    return sorted(re.findall(r"\d+", re.sub("counting from 1|第1ラウンドです", "", " ".join(lines))))


def assert_same_game(book, released):
    """The rules are reworded, but they have just the same figures. The rest is as it was, word for word."""
    assert book[:3] == released[:3]
    steps = ("Set-up", "Playing", "ゲームの準備", "ゲームの進行")
    assert figures(chapters(book, *steps)) == figures(chapters(released, *steps)) != []
    unchanged = ("Card list", "Advice", "カード一覧", "遊び方のヒント")
    assert chapters(book, *unchanged) == chapters(released, *unchanged) != []
    story = chapters(released, "Overview", "概要")[0]
    components = chapters(released, "Components", "コンポーネント")
    counted = [row for row in components if re.search(r"\| \d", row)]
    assert counted and {story, *counted} <= set(book)


@pytest.mark.parametrize("command", RESULTS)
def test_a_command_gives_what_it_gave_in_the_release(unpack, command):
    unpack("starter", "fair")
    printed = run(*command.split()).stdout
    if "--json" not in command:
        assert printed.splitlines() == [*map(as_logged_now, RESULTS[command])]
        return
    result = json.loads(printed)
    released = dict(RESULTS[command])
    if "rulebook" in released:
        assert_same_game(result["rulebook"].splitlines(), released.pop("rulebook"))
    for card in result.get("cards", ()):
        del card["effect"]  # which the release did not give
    assert {key: result[key] for key in released} == released


def test_python_loads_a_draft_and_plays_it(unpack):
    unpack("fair")
    match = rulewright.load("fair@草案1").start(players=2, seed=1)
    while not match.over:
        match.choose(0)
    assert len(match.scores) == 2 and match.winners


# Pins


def of_pins(game):
    """These games are only lists of forms, and `check` now refuses what can never happen, and a field of no row."""
    found = json.loads(CliRunner().invoke(app, ["check", str(game), "--json", "--lang", "en"]).stdout)["diagnostics"]
    others = [one for one in found if not one["code"].startswith("stale-")]
    refused = {one["code"] for one in others if one["severity"] == "error"}
    assert refused <= {"never-set", "never-with-field", "blank-column"}
    return [one for one in found if one not in others]


def test_pins_on_every_form_of_the_language_are_valid():
    assert of_pins(STORED / "pins/every-form") == []
    run("text", STORED / "pins/every-form")


def with_an_old_draft(name, tmp_path):
    game = Path(shutil.copytree(STORED / "pins" / name, tmp_path / "game"))
    run("draft", "freeze", game, "old")
    manifest = game / "drafts/old/.draft.json"
    manifest.write_text(json.dumps({key: one for key, one in read_json(manifest).items() if key != "rules_version"}))
    return game


def test_what_was_spelt_out_needs_no_new_words_or_pins(tmp_path):
    game = with_an_old_draft("spelt-out", tmp_path)
    assert "Draw 1 card." in run("text", f"{game}@old").stdout
    assert not [one for one in diagnostics(f"{game}@old") if one["severity"] == "error"]
    # In a game, these two pins now stand for text that they did not cover.
    errors = (one for one in diagnostics(game, status=1) if one["severity"] == "error")
    assert sorted(one["message"].split('"')[1] for one in errors) == ["go", "rest"]


def test_in_a_draft_they_hold_although_its_rules_are_migrated(tmp_path):
    game = with_an_old_draft("every-form", tmp_path)
    assert LoadedGame(game / "drafts/old").model.as_stored
    assert not [one for one in diagnostics(f"{game}@old") if one["code"].startswith("stale-")]


def test_every_one_of_those_pins_is_checked(tmp_path):
    game = Path(shutil.copytree(STORED / "pins/every-form", tmp_path / "game"))
    spoilt = 0
    for path in (game / "cards.yaml", game / "words/en.yaml"):
        text, count = re.subn(r"pin: '?\w{8}'?", "pin: ffffffff", path.read_text(encoding="utf-8"))
        path.write_text(text, encoding="utf-8")
        spoilt += count
    assert spoilt > 300
    assert [found["code"] for found in of_pins(game)] == ["stale-pin"] * spoilt


@pytest.mark.parametrize("edit", EDITS, ids=lambda edit: edit["new"])
def test_an_edit_makes_the_same_pins_stale_as_in_the_release(tmp_path, edit):
    game = Path(shutil.copytree(STORED / "pins/edited", tmp_path / "game"))
    path = game / edit["file"]
    text = path.read_text(encoding="utf-8")
    assert edit["old"] in text
    path.write_text(text.replace(edit["old"], edit["new"]), encoding="utf-8")
    suffixes = {"stale-pin": "", "stale-note": " (note)"}
    stale = of_pins(game)
    assert sorted(found["message"].split('"')[1] + suffixes[found["code"]] for found in stale) == edit["stale"]


# Drafts


def test_a_draft_is_restored_byte_for_byte_and_so_is_the_way_back(unpack):
    game = unpack("fair")
    before = hashes(game)
    run("draft", "restore", game, "草案1")
    assert game_hashes(game) == frozen_hashes(game, "草案1") != frozen_hashes(game, "second")
    run("draft", "restore", game, "second")
    assert hashes(game) == before  # and nothing was frozen, since a draft already held each state


def test_a_change_to_a_draft_is_seen_by_its_hashes(unpack):
    game = unpack("fair")
    assert "notes/old.txt" not in run("draft", "list", game).stdout
    (game / "drafts/草案1/notes/old.txt").write_text("Changed.")
    assert "notes/old.txt" in run("draft", "list", game).stdout


@pytest.mark.parametrize("name", ["restore-early", "restore-late", "promote"])
def test_a_killed_restore_or_promotion_is_refused_until_the_game_is_brought_back(unpack, name):
    game = unpack(f"killed-drafts/{name}", "fair")
    kept = read_json(game / "drafts/.unfinished.json")["kept"]
    half_done = game_hashes(game)
    assert half_done != game_hashes("fair")
    refusal = run("check", game, status=2).output
    assert "draft restore" in refusal and kept in refusal
    run("draft", "restore", game, kept)
    assert game_hashes(game) == game_hashes("fair")
    assert not [path for path in (game / "drafts").glob(".*") if not path.name.endswith("lock")]
    assert half_done in [frozen_hashes(game, path.name) for path in (game / "drafts").glob("[!.]*")]
    assert diagnostics(game) == []


# Saves


def match_in(path):
    save = read_json(path)
    return {key: save[key] for key in ("variants", "settings", "seats", "seed", "steps", "result")}


@pytest.mark.parametrize("name", ["unfinished", "two-people"])
def test_a_save_goes_on_as_it_did_in_the_release_even_without_its_game(unpack, name):
    unpack("saves")
    run("play", "--resume", f"saves/{name}.json", keys=FIRST_OPTIONS)
    assert match_in(f"saves/{name}.json") == match_in(f"saves/{name}-played-on.json")


def test_a_save_with_a_thinking_bot_goes_on_to_the_end(unpack):
    unpack("saves", "fair")
    steps = read_json("saves/against-quick.json")["steps"]
    run("play", "--resume", "saves/against-quick.json", keys=FIRST_OPTIONS)
    ended = read_json("saves/against-quick.json")
    assert ended["steps"][: len(steps)] == steps and ended["result"]


@pytest.mark.parametrize("how", ["--resume", "--replay"])
@pytest.mark.parametrize("name", ["unfinished", "finished"])
def test_every_step_of_a_save_holds(unpack, name, how):
    unpack("saves", "fair")
    stored = match_in(f"saves/{name}.json")
    shown = run("play", how, f"saves/{name}.json", "--save", "again.json", keys="q\n").output
    assert match_in("again.json") == stored
    assert not re.search(r"\.(csv|xlsx|yaml|rules)", shown)  # no file is said to differ from the saved one


# Build folders


def test_a_build_since_a_draft_replaces_only_its_own_files(unpack):
    out = unpack("built", "fair")
    before = hashes(out)
    run("build", "fair", "--out", out, "--since", "草案1", "--lang", "en")
    after, built = hashes(out), built_hashes(out)
    assert after == built | {
        "en/poster.pdf": before["en/poster.pdf"],
        "en/aid-edited-1.pdf": before["en/aid.pdf"],
        BUILD_MANIFEST: after[BUILD_MANIFEST],
    }
    assert "en/calibration.pdf" in before.keys() - after.keys()  # which this build does not make
    assert {name for name in before if after.get(name) == before[name]} == {
        "en/poster.pdf",
        *(name for name in before if name.startswith("ja/")),
    }
    changes = (out / "en/changes.txt").read_text(encoding="utf-8-sig")
    assert "Apples" in changes and "Jewel" not in changes


def test_a_draft_leaves_out_what_was_built_or_saved_in_the_game(unpack):
    game = unpack("fair", "built", "saves")
    for folder in ("built", "saves"):
        shutil.move(folder, game)
    run("draft", "freeze", game, "third")
    assert frozen_hashes(game, "third").keys() - frozen_hashes(game, "second").keys() == {"built/en/poster.pdf"}


def test_an_export_replaces_its_own_files(unpack):
    out = unpack("exported/png", "list.csv")
    before = built_hashes(out)
    run("export", "list.csv", "--to", "png", "--out", "exported", "--lang", "en")
    built = built_hashes(out)
    assert hashes(out).keys() == {*built, BUILD_MANIFEST}
    assert built.items() <= hashes(out).items() and not built.items() & before.items()


@pytest.mark.parametrize("name", ["before-the-journal", "while-the-old-left", "while-the-new-came"])
def test_a_killed_build_is_undone(unpack, name):
    out = unpack(f"killed-builds/{name}", "list-built", "list.csv")
    before = hashes("list-built")
    assert hashes(out) != before
    if name != "before-the-journal":
        # Even a build that fails puts the old files back first.
        Path("faulty.csv").write_text("Name,Copies\nMill,many\n")
        run("build", "faulty.csv", "--out", out, "--lang", "en", status=1)
        assert hashes(out) == before
    run("build", "list.csv", "--out", out, "--lang", "en")
    after = hashes(out)
    assert after == {
        "en/cards.pdf": built_hashes(out)["en/cards.pdf"],
        "en/poster.pdf": before["en/poster.pdf"],
        "en/calibration-edited-1.pdf": before["en/calibration.pdf"],
        BUILD_MANIFEST: after[BUILD_MANIFEST],
    }
    assert (out / "en/cards.pdf").read_bytes().startswith(b"%PDF")
