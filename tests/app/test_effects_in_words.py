"""A card in words is a card like any other to every command, and keeps the meaning that it was first read with."""

import json
import shutil

import pytest
from rulewright.app.cli.commands.new import STARTER
from rulewright.compiler.reading.reader import Reader
from rulewright.dsl.project.readings import READINGS
from rulewright.output.narration.names import Namer
from rulewright.output.narration.refusals import refused
from rulewright.output.pipeline.loaded_game import LoadedGame
from rulewright.runtime.engines.interpreter import Interpreter
from rulewright.runtime.examples.runner import start_example
from support.commands import as_json, edit, run, run_checked
from support.drafts import read, write
from support.sheets import as_sheets
from support.small_fair import GAME
from support.workbench import served

IN_WORDS = {"Gain 2 coin.": "instant: gain 2 coin", "木材を1個もらう。": "instant: gain 1 wood"}


def cards(effects):
    rows = (f"- id: c{at}\n  name: C{at}\n  copies: 4\n  effect: |\n    {one}\n" for at, one in enumerate(effects))
    return {"cards.yaml": "".join(rows)}


@pytest.fixture
def game(tmp_path):
    write(tmp_path / "game", GAME | cards(IN_WORDS))
    return tmp_path / "game"


def effects(game, *more):
    return [card["effect"] for card in as_json("text", game, *more)["cards"]]


def faults(game, *more):
    return [(one["code"], one["line"]) for one in json.loads(run("check", game, *more, "--json").stdout)["diagnostics"]]


def without_the_reader(monkeypatch):
    monkeypatch.setattr(Reader, "__init__", lambda *_: pytest.fail("words were read again"))


def swap_names(words):
    edit(words, "coin: coin\n  wood: wood", "coin: wood\n  wood: coin")


@pytest.mark.parametrize("form", ["yaml", *(pytest.param(one, marks=pytest.mark.long) for one in ("csv", "xlsx"))])
def test_it_prints_and_plays_as_in_the_language(game, tmp_path, form):
    write(other := tmp_path / "other", GAME | cards(IN_WORDS.values()))
    if form != "yaml":
        as_sheets(game, form)
    assert as_json("text", game) == as_json("text", other)
    assert LoadedGame(game).untold.procedures == LoadedGame(other).untold.procedures
    assert not (other / READINGS).exists()


@pytest.mark.long
def test_drift_tries_the_same_changes(game, tmp_path):
    write(other := tmp_path / "other", GAME | cards(IN_WORDS.values()))
    assert as_json("check", game, "--drift") == as_json("check", other, "--drift")


@pytest.mark.long
def test_a_fault_in_play_is_shown_at_the_words(game):
    write(game, cards(["Gain 2 coin.", "Gain 999999 VP for each VP you have."]))
    edit(game / "rules/game.rules", "each player draw 2", "each player draw 2\n  each player gain 999999 vp")
    edit(game / "rules/game.rules", "  use instant of card\n", "  use instant of card\n" * 4)
    assert "cards.yaml:10:5" in run("play", game, "--seats", "random,random", "--seed", 1).output
    assert "cards.yaml:10" in run("sim", game, "--games", 20, "--seats", "random,random").output


@pytest.mark.long
def test_an_example_that_a_card_stops_is_shown_its_words(game):
    given = "  given:\n    move {} to your hand\n    set your coin to 1\n  take_turn\n"
    write(game, {"examples/a.rules": f"example poor:\n{given.format('c0')}example asked:\n{given.format('c1')}"})
    write(game, cards(["Pay 9 coin.", "You may pay 1 coin to gain 1 VP."]))
    said = run_checked("check", game).output
    assert "failed at cards.yaml, line 5" in said and "│     You may pay 1 coin to gain 1 VP." in said


@pytest.mark.long
def test_why_not_names_the_card_and_quotes_its_step(game):
    write(game, cards(["Gain 2 coin.", "Pay 9 wood.", "Pay 9 wood.", "Gain 1 VP."]))
    given = "".join(f"    move c{at} to your hand\n" for at in range(4))
    write(game, {"examples/a.rules": f"example poor:\n  given:\n{given}  take_turn\n"})
    source = LoadedGame(game)
    machine = start_example(source.model, Interpreter(source.lowered(["poor"])), source.model.examples[0])
    machine.run()
    reasons = [one.reasons[0] for one in refused(Namer(source.wording("en")), machine)]
    assert ["C1" in one for one in reasons] == [True, False] and all("9 wood" in one for one in reasons)


def test_what_was_read_is_kept_and_used_without_the_reader(game, monkeypatch):
    assert not faults(game)
    kept = read(game / READINGS)
    without_the_reader(monkeypatch)
    assert effects(game) == list(IN_WORDS.values())
    assert read(game / READINGS) == kept
    write(game, cards(["Gain 2 coin.", "instant: gain 5 vp"]))
    run_checked("check", game)
    assert "coin" in read(game / READINGS) and "木材" not in read(game / READINGS)
    write(game, cards(IN_WORDS.values()))
    run_checked("check", game)
    assert not (game / READINGS).exists()


@pytest.mark.long
def test_a_slip_that_hides_a_card_does_not_lose_its_reading(game):
    run_checked("check", game)
    kept = read(game / READINGS)
    write(game, {"cards.yaml": "- {id: ["})
    run_checked("check", game, status=1)
    assert read(game / READINGS) == kept


@pytest.mark.long
def test_words_that_now_mean_something_else_are_reported_until_that_is_accepted(game):
    run_checked("check", game)
    swap_names(game / "words/en.yaml")
    run_checked("check", game)
    (warning,) = as_json("check", game)["diagnostics"]
    assert (warning["code"], warning["line"]) == ("reading-changed", 5)
    assert "Gain 2 coin" in warning["message"] and "Gain 2 wood" in warning["message"]
    assert effects(game)[0] == "instant: gain 2 coin"
    assert not faults(game, "--reread")
    assert effects(game)[0] == "instant: gain 2 wood"


@pytest.mark.long
def test_a_thing_that_is_renamed_is_reported_until_it_has_its_old_name_too(game):
    run_checked("check", game)
    edit(game / "words/ja.yaml", "wood: 木材", "wood: 丸太")
    assert faults(game) == [("reading-lost", 10)]
    edit(game / "words/ja.yaml", "wood: 丸太", "wood: {name: 丸太, also: 木材}")
    assert not faults(game)


@pytest.mark.long
def test_a_new_id_needs_no_edit_but_a_reading_that_cannot_run_is_never_replaced_silently(game):
    run_checked("check", game)
    for name in ("game.yaml", "words/en.yaml", "words/ja.yaml"):
        edit(game / name, "coin:", "money:")
    assert not faults(game) and effects(game)[0] == "instant: gain 2 money"
    edit(game / "game.yaml", "instant", "morning")
    edit(game / "rules/game.rules", "instant", "morning")
    edit(game / "words/en.yaml", "instant: Instant", "morning: Morning")
    edit(game / "words/ja.yaml", "instant: 即時", "morning: 朝")
    assert faults(game) == faults(game) == [("reading-broken", 5), ("reading-broken", 10)]
    assert not faults(game, "--reread") and effects(game)[0] == "morning: gain 2 money"


@pytest.mark.parametrize(("text", "code"), [("<<<<<<< mine\n", "damaged-readings"), ("format: 2\n", "newer-format")])
def test_a_file_that_cannot_be_used_stops_the_game_and_is_left_alone(game, text, code):
    write(game, {READINGS: text})
    assert faults(game) == [(code, 1)]
    assert read(game / READINGS) == text


@pytest.mark.long
def test_the_workbench_keeps_readings_and_shows_when_they_change(game):
    with served(game) as bench:
        assert "instant: gain 2 coin" in read(game / READINGS)
        swap_names(game / "words/en.yaml")
        bench.until(lambda shown: "reading-changed" in json.dumps(shown))
        run_checked("check", game, "--reread")
        bench.until(lambda shown: "reading-changed" not in json.dumps(shown))


def with_variant(game):
    words = "words:\n  coin: wood\n  wood: coin\n"
    write(game / "variants/odd", {"words/en.yaml": words, "cards.yaml": "- {id: c1, effect: Gain 2 coin.}\n"})


@pytest.mark.long
def test_words_are_read_in_the_edition_that_they_were_typed_for(game, monkeypatch):
    with_variant(game)
    assert effects(game, "--variant", "odd") == ["instant: gain 2 coin", "instant: gain 2 wood"]
    without_the_reader(monkeypatch)
    assert effects(game) == list(IN_WORDS.values())
    assert not faults(game, "--variant", "odd")
    shutil.rmtree(game / "variants")
    run_checked("check", game)
    assert "odd" not in read(game / READINGS)


@pytest.mark.long
def test_a_promotion_keeps_each_meaning(game):
    with_variant(game)
    edit(game / "variants/odd/cards.yaml", "2 coin", "3 coin")
    run_checked("draft", "promote", game, "--variant", "odd")
    assert effects(game) == ["instant: gain 2 coin", "instant: gain 3 wood"]
    assert faults(game) == [("reading-changed", 5)]


@pytest.mark.long
def test_a_verb_is_typed_as_a_variant_says_that_it_conjugates(game):
    words = "words:\n  rest: {name: 休息, do: 火をいじる, conjugation: godan}\n"
    own = {
        "rules/rest.rules": "action rest: gain 1 vp\n",
        "words/ja.yaml": words,
        "words/en.yaml": "words: {rest: Rest}",
    }
    write(game / "variants/odd", own | cards(["火をいじって、木材を1個もらう。"]))
    assert effects(game, "--variant", "odd")[0].split() == ["instant:", "rest", "gain", "1", "wood"]


@pytest.mark.long
def test_the_menus_add_to_words_in_words(game):
    with served(game) as bench:
        menus = bench.call("menus")
        step = next(one["code"] for one in menus["do"] if "wood" in one["code"] and "gain" in one["code"])
        chosen = {"when": [menus["when"][0]["code"], 1], "if": ["", 1], "cost": ["", 1], "steps": [[step, 3]]}
        for typed, added in (
            ("", "Instant: Gain 3 wood."),
            ("+2 VP", "Instant: Gain 3 wood."),
            ("コインを2個もらう", "即時：木材を3個得る。"),
            ("instant: gain 1 vp", "instant: gain 3 wood"),
        ):
            made = bench.call("menus/source", **chosen, limit="", effect=typed)
            assert (made["effect"], made["loses_words"]) == (f"{typed}\n{added}".strip(), False)


def unwritable(monkeypatch):
    def refuse(*_, **__):
        raise PermissionError

    monkeypatch.setattr("rulewright.app.storage.readings_file.write_atomically", refuse)


@pytest.mark.long
def test_a_draft_holds_the_readings_of_every_variant(game, monkeypatch):
    with_variant(game)
    unwritable(monkeypatch)
    run_checked("draft", "freeze", game, "first")
    without_the_reader(monkeypatch)
    assert effects(f"{game}@first") == list(IN_WORDS.values())
    assert effects(f"{game}@first", "--variant", "odd")[1] == "instant: gain 2 wood"
    assert not (game / READINGS).exists()


def test_a_save_holds_the_readings(game, tmp_path, monkeypatch):
    unwritable(monkeypatch)
    run("play", game, "--seats", "human,human", "--seed", 1, "--save", save := tmp_path / "match.json", typed="1\n")
    without_the_reader(monkeypatch)
    resumed = run("play", "--resume", save, typed="1\n" * 9)
    assert resumed.exit_code == 0 and READINGS not in resumed.output
    assert json.loads(read(save))["result"]


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("+2 VP", []),
        ("game end: 1 VP per coin", [("yaml-colon", 1)]),
        ("[Instant] gain 2 coin", [("yaml-sign", 1)]),
        ('"Instant" gain 2 coin', [("yaml-sign", 1)]),
    ],
)
def test_words_that_yaml_cannot_hold_on_the_line_of_their_key_have_that_one_fault(game, typed, found):
    write(game, {"cards.yaml": f"- effect: {typed}\n  id: c\n  name: C\n  copies: 8\n"})
    assert [one for one in faults(game) if not one[0].startswith("words-")] == found


@pytest.mark.parametrize(
    ("name", "old", "new", "code"),
    [
        ("game.yaml", "default_moment: instant", "default_moment: instnat", "unknown-name"),
        ("words/en.yaml", "vp: VP", "vp: {name: VP, also: [point, Stall]}", "shared-name"),
        ("words/en.yaml", "vp: VP", 'vp: {name: VP, also: "{n} points"}', "no-slots"),
    ],
)
def test_what_a_game_declares_for_its_words_is_checked(game, name, old, new, code):
    edit(game / name, old, new)
    assert [found for found, _ in faults(game)] == [code]


@pytest.mark.parametrize("slip", [("cards.yaml", "id: c0\n  ", ""), ("game.yaml", "zones:", "grid: {rows: 0}\nzones:")])
def test_a_fault_of_syntax_is_found_whatever_else_is_wrong_and_words_are_not_blamed(game, slip):
    write(game, cards(["instant: gain (2 my_coin", "木材を1個、もらう。"]))
    edit(game / slip[0], *slip[1:])
    own = [one["code"] for one in as_json("check", game, status=1)["diagnostics"] if one["file"] == "cards.yaml"]
    assert own == ["unbalanced"]


def test_a_slip_in_a_row_that_has_no_id_is_its_only_fault(game):
    write(game, {"cards.yaml": "- name: C\n  effect: game end: 1 VP\n- name: D\n  effect：1VP\n"})
    assert [line for _, line in faults(game)] == [2, 4]


def test_a_key_in_japanese_is_told_its_name(game):
    write(game, {"cards.yaml": "- name: C\n  効果: 'instant: gain 1 vp'\n"})
    (found,) = as_json("check", game, status=1)["diagnostics"]
    assert found["hint"] == 'did you mean "effect"?'


def test_an_effect_may_say_that_there_is_none(game):
    write(game, cards(["なし", "None.", "-"]))
    assert effects(game) == ["", "", ""]


@pytest.mark.long
@pytest.mark.parametrize("language", ["ja", "en"])
def test_a_new_game_has_the_cards_of_the_starter_in_words(tmp_path, language):
    run_checked("new", new := tmp_path / "new", "--lang", language)
    assert run_checked("text", new).output == run_checked("text", STARTER, "--lang", language).output
    assert all(
        row.meant and row.node["effect"].text.isascii() == (language == "en") for row in LoadedGame(new).sources.rows
    )
