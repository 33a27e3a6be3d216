"""The workbench's server: what it reads, writes and refuses."""

import json
import os
import re
import shutil
import subprocess
import sys
import textwrap
import time
import urllib.parse
import urllib.request
from pathlib import Path

import psutil
import pytest
import yaml
from jsonschema import Draft202012Validator
from rulewright.app.workbench.http import request_guard
from rulewright.dsl.project.files import CONTENT
from rulewright.output.pipeline.loaded_game import LoadedGame
from support.commands import edit, run
from support.sheets import as_sheets
from support.workbench import served

DECK = "market_card"


@pytest.fixture
def bench(game):
    with served(game) as found:
        yield found


def item(state, id):
    return next((one for one in state["items"] if one["id"] == id), {})


def changed(bench, id, status=200, **values):
    card = bench.call("card", deck=DECK, id=id)
    values = card["values"] | {key.replace("_", "."): text for key, text in values.items()}
    return bench.call("card/save", status, deck=DECK, id=id, version=card["version"], values=values)


def test_only_its_own_page_is_answered(bench, game):
    before = (game / "game.yaml").read_bytes()
    write = "call/settings/save", {"id": "hand_size", "before": "3", "value": "4"}
    for headers in (
        {"Origin": "http://example.com"},
        {"Origin": "null"},
        {"Origin": ""},
        {"Origin": "http://127.0.0.1:1"},
    ):
        assert bench.fetch(*write, **headers)[0] == 403
    assert bench.fetch(*write, Host="example.com", Origin="http://example.com")[0] == 403
    assert bench.fetch("", Host="example.com")[0] == bench.fetch("rulebook.html", Sec_Fetch_Site="cross-site")[0] == 403
    assert bench.fetch("call/settings/save?id=hand_size&before=3&value=4")[0] == 405
    assert (game / "game.yaml").read_bytes() == before
    assert bench.fetch(*write)[0] == 200 and "hand_size: 4" in (game / "game.yaml").read_text(encoding="utf-8")


def test_nothing_is_answered_without_the_secret_of_this_very_run(bench, game):
    before, picture = (game / "game.yaml").read_bytes(), bench.call("game")["items"][0]["picture"]
    paths = ["", "static/tabs/cards.js", "wait", f"picture/{picture}.png", "icon/card-draw.svg"]
    assert [bench.fetch(path)[0] for path in paths] == [200] * len(paths)
    assert bench.fetch(f"/{bench.secret}")[0] == 200  # with the last slash lost in copying
    with served(game) as other:
        wrong = [other.secret, bench.secret[:-1], bench.secret + "0", "%E9%8D%B5", "%ff", "static/.."]
    for start in ("/", "//", *(f"/{secret}/" for secret in wrong)):
        answers = {bench.fetch(start + path) for path in (*paths, "print/cards.pdf", "rulebook.html", "report.csv")}
        answers.add(bench.fetch(f"{start}call/settings/save", {"id": "hand_size", "before": "3", "value": "4"}))
        ((status, page),) = answers
        assert status == 403 and bench.secret.encode() not in page
        assert "ダブルクリック" in page.decode() and "Double-click" in page.decode()
    assert (game / "game.yaml").read_bytes() == before


def test_a_request_that_is_too_large_or_misshapen_is_refused(bench, monkeypatch):
    assert "Reload" in bench.call("card/save", 400, deck=DECK, values=[1])["error"]
    assert bench.fetch("call/game", [1])[0] == 400
    monkeypatch.setattr(request_guard, "MAX_BODY", 50)
    assert bench.fetch("call/game", {"filler": "x" * 50})[0] == 413


@pytest.mark.skipif(sys.platform == "win32", reason="needs links")
def test_nothing_outside_the_folder_is_read_or_written(bench, game, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    (outside / "secret.yaml").write_text("secret: 1\n", encoding="utf-8")
    (game / "linked.yaml").symlink_to(outside / "secret.yaml")
    shutil.rmtree(game / "examples")
    for name in ("examples", "saves"):
        (game / name).symlink_to(outside)
    for name in (
        "../outside/secret.yaml",
        str(outside / "secret.yaml"),
        "linked.yaml",
        "examples/secret.yaml",
        "Workbench.command",
    ):
        bench.call("file", 404, name=name)
        bench.call("file/save", 404, name=name, text="a: 1")
        assert bench.fetch(f"static/{urllib.parse.quote(name, safe='')}")[0] == 404
    bench.call("file/save", 400, name="examples/new.rules", text="")
    bench.call("file/save", 404, name="rules/../../new.rules", text="")
    bench.call("table", move="start", seats=["human", "human"])
    bench.call("table", 400, move="save")
    bench.call("drafts/restore", 400, name="../../outside")
    assert [path.name for path in outside.iterdir()] == ["secret.yaml"]


def test_a_shipped_game_is_never_changed():
    with served("hearts") as bench:
        state = bench.call("game")
        card = bench.call("card", deck=state["decks"][0]["id"], id=state["items"][0]["id"])
        assert "rulewright new" in state["locked"] and card["locked"]
        bench.call("file/save", 403, name="game.yaml", **bench.call("file", name="game.yaml"))
        bench.call("drafts/freeze", 403, name="a")


def test_saving_changes_only_that_entry_in_the_files_own_encoding(game):
    path = game / "cards.yaml"
    edit(path, "  copies: 8\n  effect: |\n    instant: gain", "  copies: 8  # 多い？\n  effect: |\n    instant: gain")
    edit(path, "- id: jewel", "# 目玉\n- id: jewel")
    path.write_bytes(before := path.read_text(encoding="utf-8").replace("\n", "\r\n").encode("cp932"))
    with served(game) as bench:
        changed(bench, "apples", copies="9", name_en="Pears")
        assert path.read_bytes() == before.replace(b"8  #", b"9  #").replace(b"Apples", b"Pears")
        changed(bench, "apples", copies="8", name_en="Apples", note="no: 強い\n#2")
        assert yaml.safe_load(path.read_bytes().decode("cp932"))[0]["note"] == "no: 強い\n#2"
        changed(bench, "apples", note="")
        added = bench.call(
            "card/save", deck=DECK, after="apples", values={"name.ja": "梨", "effect": "instant: draw 1"}
        )
        assert [row["id"] for row in yaml.safe_load(path.read_bytes().decode("cp932"))][:3] == ["apples", "梨", "jewel"]
        bench.call("card/delete", deck=DECK, id=added["id"], version=added["version"])
        assert path.read_bytes() == before
        card = bench.call("card", deck=DECK, id="jewel")
        for id, status in (("apples", 400), ("coin", 400), ("a b", 400), ("gem", 200)):
            bench.call(
                "card/save", status, deck=DECK, id="jewel", version=card["version"], values=card["values"] | {"id": id}
            )
        assert path.read_bytes() == before.replace(b"id: jewel", b"id: gem")


def test_a_change_made_elsewhere_is_never_overwritten(bench, game):
    path, card, file = (
        game / "cards.yaml",
        bench.call("card", deck=DECK, id="apples"),
        bench.call("file", name="cards.yaml"),
    )
    edit(path, "Jewel", "Gem")
    bench.call("file/save", 409, name="cards.yaml", **file)
    saved = bench.call(
        "card/save", deck=DECK, id="apples", version=card["version"], values=card["values"] | {"copies": "2"}
    )
    assert "Gem" in path.read_text(encoding="utf-8")
    edit(path, "gain 3 coin", "gain 4 coin")
    before = path.read_bytes()
    bench.call("card/save", 409, deck=DECK, id="apples", version=saved["version"], values=card["values"])
    bench.call("card/delete", 409, deck=DECK, id="apples", version=saved["version"])
    bench.call("settings/save", 409, id="hand_size", before="2", value="5")
    bench.call("words/save", 409, id="coin", spoken="en", before="gold", value="penny")
    bench.call("file/save", 409, name="rules/game.rules", text="")
    assert path.read_bytes() == before


def test_a_row_of_a_csv_is_edited_in_place(game):
    (game / "cards.yaml").unlink()
    shutil.rmtree(game / "examples")
    lines = ["第２稿;;", "カード名;枚数;動作", 'りんご; 8 ;"instant:\n  gain 3 coin"', "宝石;8;instant: gain 1 vp", ""]
    (path := game / "cards.csv").write_bytes("\r\n".join(lines).encode("cp932"))
    with served(game) as bench:
        saved = changed(bench, "宝石", name_ja="真珠", name_en="真珠", note="a;b")
        assert saved["id"] == "真珠"
        lines[1], lines[3] = lines[1] + ";note", '真珠;8;instant: gain 1 vp;"a;b"'
        assert path.read_bytes() == "\r\n".join(lines).encode("cp932")
        changed(bench, "真珠", name_en="Pearl")
        assert item(bench.until(lambda state: item(state, "真珠").get("name") == "Pearl"), "真珠")["note"] == "a;b"
        card = bench.call("card", deck=DECK, id="りんご")
        bench.call("card/delete", deck=DECK, id="りんご", version=card["version"])
        assert [design.names for design in LoadedGame(game).model.nouns.designs] == [{"ja": "真珠", "en": "Pearl"}]


def test_saving_a_yaml_card_keeps_what_the_form_has_no_input_for_or_gives_back_otherwise(bench, game):
    more = '  flavour: {en: Sweet, fr: "Doux", ja: \'甘い\'}\n  note: "one\\r\\ntwo"\n  artist: Mori\n'
    edit(path := game / "cards.yaml", "  art: りんご\n", more)
    before = path.read_bytes()
    assert not changed(bench, "apples", flavour_en="Sour", note="one\ntwo", flavour_fr="", artist="")["announcement"]
    assert path.read_bytes() == before.replace(b"Sweet", b"Sour")


def test_each_way_of_saving_announces_a_change_of_encoding(game):
    names = ("cards.yaml", "words/ja.yaml", "rules/game.rules")
    for name in names:
        (game / name).write_bytes(f"{(game / name).read_text('utf-8')}# 市場の一日です。\n".encode("cp932"))
    with served(game) as bench:
        file = bench.call("file", name=names[2])
        answers = [
            changed(bench, "apples", note="♥"),
            bench.call("words/save", id="coin", spoken="ja", before="コイン", value="♥"),
            bench.call("file/save", name=names[2], text=file["text"] + "# ♥\n", version=file["version"]),
        ]
        for name, answer in zip(names, answers, strict=True):
            assert f"{name} is now saved in UTF-8 instead of Shift_JIS" in answer["announcement"]
            assert "♥" in (game / name).read_text("utf-8")
        assert not changed(bench, "apples", note="♥♥")["announcement"]


@pytest.mark.parametrize("form", ["yaml", "csv", "xlsx"])
def test_a_saved_card_is_shown_ahead_just_as_the_whole_check_then_shows_it(game, tmp_path, form):
    other = shutil.copytree(game, tmp_path / "other")
    edit(other / "cards.yaml", "gain 3 coin", "gain 7 coin")
    for folder in (game, other) if form != "yaml" else ():
        as_sheets(folder, form)
    name = next(path.name for path in other.glob(f"*.{form}") if path.name[0] not in "~g")
    with served(game) as bench:
        first, seen = bench.call("game"), []
        bench.watched.listeners.add(
            lambda: seen.append((bench.watched.is_settled, dict(bench.watched.shown["en"].items)))
        )
        (game / name).write_bytes((other / name).read_bytes())
        last = bench.until(lambda state: state["settled"] and "7" in item(state, "apples")["text"][0])
        assert not seen[0][0] and list(seen[0][1].values()) == last["items"]
        assert [one["id"] for one in last["items"] if one not in first["items"]] == ["apples"]
        assert bench.fetch(f"picture/{item(last, 'apples')['picture']}.png")[1].startswith(b"\x89PNG")
        assert bool(bench.call("card", deck=DECK, id="apples")["locked"]) == (form == "xlsx")


def test_a_game_that_starts_broken_can_be_mended(game):
    edit(game / "game.yaml", "zones:", "zones")
    with served(game) as bench:
        state, file = bench.call("game"), bench.call("file", name="game.yaml")
        assert not state["items"] and state["faults"][0]["file"] == "game.yaml"
        text = file["text"].replace("zones", "zones:")
        assert bench.call("file/check", name="game.yaml", text=text) == {"faults": []}
        bench.call("file/save", name="game.yaml", text=text, version=file["version"])
        assert not bench.until(lambda state: state["items"])["faults"]


def test_settings_and_words_are_saved_and_a_draft_takes_them_back(bench, game):
    before = {name: (game / name).read_text(encoding="utf-8") for name in ("game.yaml", "words/en.yaml")}
    bench.call("drafts/freeze", name="first", note="as it came")
    assert [one["name"] for one in bench.call("settings", lang="ja")["settings"]] == ["手札の枚数", "最後のラウンド"]
    bench.call("settings/save", 400, id="last_round", before="4", value="many")
    bench.call("settings/save", id="last_round", before="4", value="６")
    bench.call("words/save", id="take_turn", spoken="en", before="A turn", value="Dealing: fast")
    assert (game / "game.yaml").read_text("utf-8") == before["game.yaml"].replace("last_round: 4", "last_round: 6")
    assert (game / "words/en.yaml").read_text("utf-8") == before["words/en.yaml"].replace("A turn", '"Dealing: fast"')
    assert "Dealing: fast" in bench.call("drafts/differences", name="first")["text"]
    bench.call("drafts/restore", name="first")
    assert {name: (game / name).read_text(encoding="utf-8") for name in before} == before
    assert len(bench.call("drafts")["drafts"]) == 2


@pytest.mark.parametrize("name", ["populous", "settlers", "dei"])
def test_whatever_the_menus_offer_is_in_japanese_and_makes_a_sound_card(name):
    with served(name) as bench:
        menus, deck = bench.call("menus", lang="ja"), bench.call("game")["decks"][0]["id"]
        assert min(map(len, menus.values())) > 1
        assert all(not one["name"].isascii() and "?" not in one["name"] for menu in menus.values() for one in menu)
        whens, guards = ([one["code"] for one in menus[key] if one["group"] != "moments"] for key in ("when", "if"))
        lines = [
            f"{whens[at % len(whens)]} if {guards[at % len(guards)]}: {one['code']}"
            for at, one in enumerate(menus["do"])
        ]
        values = bench.call("card", deck=deck)["values"] | {
            "name.ja": "全部",
            "effect": "\n".join(lines).replace("{n}", "2"),
        }
        found = bench.call("card/preview", deck=deck, values=values)
        assert [one for one in found["faults"] if one["severity"] == "error"] == []
        assert len(found["abilities"]) == len(lines)


@pytest.mark.long
def test_the_menus_offer_an_action_that_only_a_field_of_cards_names():
    with served("dei") as bench:
        assert "Carry out Build Bridge." in [one["name"] for one in bench.call("menus")["do"]]


def test_the_server_writes_the_ability_that_is_chosen_from_the_menus():
    none, food = ["", 1], ["gain {n} food", 2]
    plain = {"when": ["after you labour", 1], "limit": "", "if": none, "cost": none, "steps": [food]}
    rich = {"limit": "round", "if": ["your fp >= {n}", 3], "cost": ["pay {n} fp", 0], "steps": [food, ["draw {n}", 1]]}
    with served("populous") as bench:

        def source(changes, status=200):
            return bench.call("menus/source", status, **(plain | changes)).get("source")

        assert source({}) == "after you labour: gain 2 food"
        paid = "  may pay 0 fp:\n    gain 2 food\n    draw 1"
        assert source(rich) == "once per round, after you labour if your fp >= 3:\n" + paid
        instant = source(rich | {"when": ["instant", 1]})
        assert instant == "instant:\n  if your fp >= 3:\n" + textwrap.indent(paid, "  ")
        always = source(rich | {"when": ["always", 1], "steps": [["add {n} to your strength", 4]]})
        assert always == "add 4 to your strength if your fp >= 3"
        for wrong in ({"when": none}, {"steps": []}, {"steps": [["fly", 1]]}, {"limit": "age"}, {"if": [none, -1]}):
            assert source(wrong, 400) is None


def played(bench, match, choices):
    for _ in range(choices):
        while match["thinking"] or match["next"]:
            match = bench.call("table", move="go-on" if match["thinking"] else "reveal", moves=match["moves"])
        match = bench.call("table", move="choose", moves=match["moves"], index=0)
    return match


def hand_of(match, seat):
    return [
        card["name"] for zone in match["holders"][seat]["zones"] if zone["role"] == "hand" for card in zone["cards"]
    ]


def test_a_hidden_card_never_reaches_the_page():
    with served("hearts") as bench:
        items = [one for one in bench.call("game")["items"] if one.get("card")]
        match = bench.call("table", move="start", seats=["human", "human", "random", "random"], seed=987654)

        def named(match):
            text = json.dumps(match, ensure_ascii=False)
            assert "987654" not in text
            return {one["id"] for one in items if any(one[key] in text for key in ("id", "name", "picture"))}

        hands, public = {}, set()
        while len(hands) < 2:
            while match["thinking"]:
                match = bench.call("table", move="go-on")
            # Between two people, the page has only what lies on the table.
            public |= named(match)
            assert not match["question"] and not any(hand_of(match, seat) for seat in range(4)) and len(public) < 12
            bench.call("table", 409, move="choose", moves=match["moves"], index=0)
            match = bench.call("table", move="reveal", moves=match["moves"])
            seat = match["viewer"]
            hands[seat] = named(match) - public
            assert len(hands[seat]) == len(hand_of(match, seat)) >= 12
            assert not any(hand_of(match, other) for other in range(4) if other != seat)
            # The screen stays theirs until the other person is asked.
            while match["viewer"] == seat or match["thinking"]:
                match = bench.call("table", move="go-on") if match["thinking"] else played(bench, match, 1)
        assert not hands[0] & hands[1]


def test_a_tried_card_is_in_hand_and_the_match_is_undone_saved_and_resumed(game):
    edit(game / "cards.yaml", "Signboard}\n  art: 看板\n  copies: 6", "Signboard}\n  copies: 1")
    with served(game) as bench:
        for seed in range(6):
            start = bench.call("table", move="start", seats=["random", "human"], card="signboard", seed=seed)
            assert "Signboard" in hand_of(start, 1) and len(hand_of(start, 1)) in (3, 4)
        after = played(bench, start, 2)
        bench.call("table", 409, move="choose", moves=after["moves"] - 1, index=0)
        before = bench.call("table", move="undo", moves=after["moves"])
        name = bench.call("table", move="save")["saved"]
        assert played(bench, before, 1)["holders"] == after["holders"] != before["holders"]
        edit(game / "cards.yaml", "gain 3 coin", "gain 9 coin")
        bench.call("table", move="leave")
        resumed = bench.call("table", move="resume", name=name)
        assert (resumed["holders"], resumed["log"]) == (after["holders"], after["log"])
    assert json.loads((game / "saves" / name).read_bytes())["start"] == {"card": "signboard", "seat": 2}
    assert run("play", "--resume", game / "saves" / name, typed="1\n" * 9).exit_code == 0


def test_why_not_names_the_step_or_the_condition(tmp_path):
    folder = shutil.copytree(CONTENT / "populous", tmp_path / "poor")
    edit(folder / "game.yaml", "start_fp: 10", "start_fp: 2")
    with served(folder) as bench:
        match = bench.call("table", move="start", seats=["human"] * 3, card="mystics", seed=1)
        while not any(one["target"].startswith("thing") for one in (match["question"] or {}).get("options", ())):
            match = played(bench, match, 1)
            match = bench.call("table", move="reveal", moves=match["moves"])
        assert match["holders"][0]["zones"][-1]["cards"][0]["name"] == "Snow Mystics"
        refused = match["question"]["refused"][0]
        told = bench.call("table", move="why", moves=match["moves"], targets=[refused["target"]])
        assert "area selection" in told["reasons"][0] and "FP" in told["reasons"][0]
        while not any(one["target"][-2:-1] == "_" for one in match["question"]["options"]):
            match = played(bench, match, 1)
            match = bench.call("table", move="reveal", moves=match["moves"])
        other = next(
            id for id in ("t12_1", "t13_1") if f"thing {id[:3]}" not in json.dumps(match["question"]["options"])
        )
        reasons = bench.call("table", move="why", moves=match["moves"], targets=[f"thing {other}"])["reasons"]
        assert reasons[0].startswith("The choice is of any open cell in 1-") and reasons[0].endswith("is not one.")


def test_the_lab_reports_compares_and_can_be_stopped(bench):
    def finished(**request):
        bench.call("lab/start", seats=["random"] * 2, **request)
        return bench.until(lambda now: not now["stage"], "lab")

    assert "no setting" in finished(games=10, sweep="none=1,2")["error"].lower()
    assert finished(games=50, sweep="last_round=2,3")["ready"] == 1
    assert "last_round=3" in bench.fetch("report.html?lang=ja")[1].decode()
    bench.call("lab/start", seats=["quick"] * 2, games=10**6)
    bench.until(lambda now: now["done"], "lab")
    bench.call("lab/start", 409, seats=["quick"] * 2, games=1)
    bench.call("lab/stop")
    assert bench.until(lambda now: not now["stage"], "lab")["ready"] == 2
    assert bench.fetch("report.csv")[1].count(b"\n") > 30


@pytest.mark.skipif(sys.platform == "win32", reason="runs the launcher for macOS")
def test_the_launcher_opens_the_workbench_on_loopback_and_ctrl_c_ends_it(game, tmp_path):
    browser, given = tmp_path / "browser", tmp_path / "given"
    browser.write_text(f'#!/bin/sh\nprintf %s "$*" > "{given}.part" && mv "{given}.part" "{given}"\n', encoding="utf-8")
    browser.chmod(0o755)
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "env": os.environ | {"BROWSER": str(browser)}}
    with subprocess.Popen([game / "Workbench.command", "--port", "0"], cwd=tmp_path, text=True, **options) as process:
        address = process.stdout.readline().strip()
        (listener,) = (one for one in psutil.Process(process.pid).net_connections() if one.status == "LISTEN")
        try:
            (secret,) = re.findall(rf"^http://127\.0\.0\.1:{listener.laddr.port}/(\w{{32}})/$", address)
            assert listener.laddr.ip == "127.0.0.1"
            assert "cannot be used" in run("serve", game, "--port", listener.laddr.port, "--lang", "en").stderr
            deadline = time.monotonic() + 20
            while not given.exists() and time.monotonic() < deadline:
                time.sleep(0.05)
            # Any user can read the browser's command line, but not the file that it names.
            page = Path(urllib.request.url2pathname(given.read_text("utf-8").removeprefix("file://")))
            assert secret not in str(page) and address in page.read_text("utf-8")
            assert not (page.stat().st_mode | page.parent.stat().st_mode) & 0o077
            time.sleep(0.5)
        finally:
            process.send_signal(2)
        status, log = process.wait(20), process.stderr.read()
        assert status == 0 and "Traceback" not in log and secret not in log and not page.exists()
    assert b"\r\n" in (game / "Workbench.bat").read_bytes()


def test_a_new_games_files_name_schemas_that_accept_them(game):
    for name in ("game.yaml", "cards.yaml", "words/ja.yaml"):
        text = (game / name).read_text(encoding="utf-8")
        schema = json.loads(((game / name).parent / text.partition("\n")[0].partition("$schema=")[2]).read_bytes())
        assert Draft202012Validator(schema).is_valid(yaml.safe_load(text))
        assert not Draft202012Validator(schema).is_valid({"titel": 1})


def test_a_text_with_a_null_character_is_refused_and_empties_no_file(bench, game):
    before, file = (game / "cards.yaml").read_bytes(), bench.call("file", name="cards.yaml")
    bench.call("file/save", 400, name="cards.yaml", text=file["text"] + "\0", version=file["version"])
    assert (game / "cards.yaml").read_bytes() == before
