"""`check --drift`, and the checks on words that catch what it cannot."""

import json
from random import Random

import pytest
from rulewright.app.cli import drift
from rulewright.app.cli.main import app
from rulewright.compiler import session
from rulewright.compiler.mutation.catalogue import rules_alone
from rulewright.compiler.mutation.mutant import BOOK, Printed
from rulewright.compiler.prose.japanese.abilities import Japanese
from rulewright.compiler.prose.rulebook import chapters
from rulewright.compiler.prose.words.spelt_numbers import amount_in, amount_in_heading
from rulewright.dsl.project.files import CONTENT
from rulewright.output.drift import NO_DRIFT, Judge
from rulewright.output.pipeline.loaded_game import LoadedGame
from support.drift_from_scratch import outcome, slow_proofs
from support.language_scripts import game_of, text_of
from typer.testing import CliRunner

TINY = {
    "game.yaml": """format: 1
players: {min: 2, max: 2}
languages: [ja, en]
turn: take_turn
score: [highest: vp]
resources: {vp: {}}
""",
    "rules/game.rules": "action take_turn:\n    gain 1 vp\n",
    "words/ja.yaml": "title: 小\nwords:\n  vp: {name: VP, unit: VP}\n  take_turn: 手番\n",
    "words/en.yaml": "title: Tiny\nwords:\n  vp: VP\n  take_turn: A turn\n",
}


def append(folder, texts):
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("a", encoding="utf-8") as file:
            file.write(text)
    return folder


def change(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


@pytest.fixture
def tiny(tmp_path):
    return append(tmp_path, TINY)


def run(*arguments, status):
    result = CliRunner().invoke(app, ["check", *map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def found(folder, *options, status=1):
    return json.loads(run(folder, "--drift", "--json", "--lang", "en", *options, status=status).stdout)


def judged(source):
    source.check_words(source.languages)
    assert not source.report.failed
    judge = Judge(rules_alone(source.sources, source.model))
    return judge, judge.mutants()


def unchanged(source, before, after, inside):
    """Where that one change leaves the print as it was."""
    judge, mutants = judged(source)
    wanted = (
        one for one in mutants if (one.before, one.after, one.subject and one.subject.id) == (before, after, inside)
    )
    verdict = judge.verdict(next(wanted))
    assert verdict.valid
    return dict(verdict.unchanged)


def test_a_renderer_that_drops_a_condition_is_caught(tiny, monkeypatch):
    append(tiny, {"rules/game.rules": "    end_game if your vp >= 5\n"})
    assert run(tiny, "--drift", "--lang", "en", status=0).stdout.endswith("Drifting: 0.\n")
    fact = Japanese.fact
    monkeypatch.setattr(Japanese, "fact", lambda self, test, form: "" if form == "if" else fact(self, test, form))
    result = found(tiny)
    places = {one["message"]: (one["file"], one["line"], one["column"]) for one in result["diagnostics"]}
    same = " alters play, but the rulebook reads the same in Japanese"
    assert places['dropping "if your vp >= 5"' + same] == ("rules/game.rules", 3, 14)
    assert places['the change "5 → 6"' + same] == ("rules/game.rules", 3, 28)
    assert {line for _, line, _ in places.values()} == {3}
    assert result["drift"]["tried"] > result["drift"]["valid"] > result["drift"]["drifting"] == len(places)


def test_an_effect_hidden_in_a_phrase_passes_check_and_is_caught_by_drift_in_a_variant_too(tiny):
    hidden = {
        "variant.yaml": "state: {stake: number}\nsettings: {bet: 3}\n",
        "rules/game.rules": "action take_turn:\n    set stake to bet\n",
        "words/ja.yaml": "words:\n  stake: {name: 賭け金, set: 賭け金を吊り上げる}\n",
        "words/en.yaml": "words:\n  stake: stake\n",
    }
    append(tiny / "variants" / "bets", hidden)
    run(tiny, "--variant", "bets", status=0)
    shown = run(tiny, "--drift", "--variant", "bets", "--set", "bet=7", status=1).stdout
    assert "「7 → 8」と変えると動きは変わるのに、日本語のルールブックが変わりません" in shown
    assert "variants/bets/rules/game.rules:2:18" in shown
    assert "英語" not in shown


# Without it no effect would be in the program, and no change to one would alter play.
PLAYING = """rule playing:
    after you take_turn:
        draw 1
        discard card in your hand
        use instant of card
"""


def sample(effect="instant: gain 1 wood", rules="", card=None, ja=None, en=None, **more):
    scripts = {"sample": {"effect": effect, "card": card or {}}, "rules": {"rules": PLAYING + rules}}
    words = {"ja": {"playing": "使用", **(ja or {})}, "en": {"playing": "Playing", **(en or {})}}
    return game_of({"scripts": scripts, "words": words, **more})


CARD = Printed("card", "sample")
LOSING_AS_GAINING = {"lose": {"do": "{goods}を得る"}}


@pytest.mark.parametrize(
    ("game", "edit", "expected"),
    [
        pytest.param({"ja": LOSING_AS_GAINING}, ("gain", "lose", "sample"), {CARD: ("ja",)}, id="one verb for two"),
        pytest.param(
            {"effect": "instant: harvest", "en": {"end_game": {"do": "rest"}, "harvest": {"name": "H", "do": "rest"}}},
            ("harvest", "end_game", "sample"),
            {CARD: ("en",)},
            id="one phrase for two that are far apart",
        ),
        pytest.param(
            {"effect": "instant:\n  repeat 3 times:\n    draw 1\n    gain 1 wood"}
            | {"en": {"repeat_times": {"do": "do this a few times"}}},
            ("3", "4", "sample"),
            {CARD: ("en",)},
            id="a built-in entry without its slot",
        ),
        pytest.param(
            {"card": {"rank": 5}, "rules": "rule ranks:\n    after you discard card: gain (rank of card) vp\n"}
            | {"ja": {"ranks": "位"}, "en": {"ranks": "Ranks", "rank": {"name": "rank", "quiet": True}}},
            ("5", "6", "sample"),
            {CARD: ("en",)},
            id="a quiet field, though the card list has it",
        ),
        pytest.param(
            {"effect": "instant: announce bonus", "rules": "value bonus:\n    7\n"}
            | {"ja": {"bonus": "特典"}, "en": {"bonus": "bonus"}},
            ("7", "8", "bonus"),
            {CARD: ("ja", "en")},
            id="a card's own definition that only the book explains",
        ),
        pytest.param(
            {"effect": "instant: gain 1 vp per lake space"},
            ("forest", "lake", "east"),
            {Printed("tile", "east"): ("ja", "en")},
            id="a field that no tile shows",
        ),
    ],
)
def test_what_hides_a_change(game, edit, expected):
    assert unchanged(sample(**game), *edit) == expected


def test_the_last_round_tested_either_way_is_no_drift(game):
    assert unchanged(LoadedGame(game), ">=", "is", "play_round") == {}


def test_a_stale_pin_keeps_the_promise_only_in_its_own_language():
    def pinned(pin):
        return sample(card={"text": {"en": "Chop."}, "pin": {"en": pin}}, ja=LOSING_AS_GAINING)

    source = pinned("none")
    source.check_words(["en"])
    pin = next(one.facts["pin"] for one in source.report.diagnostics if one.code == "stale-pin")
    assert unchanged(pinned(pin), "gain", "lose", "sample") == {CARD: ("ja",)}


def test_a_setting_must_show_on_each_card_that_uses_it_and_in_the_book():
    words = {"ja": {"tithe": "年貢"}, "en": {"tithe": "The tithe"}}
    _, mutants = judged(sample("instant: gain prize vp", "rule tithe:\n    after you draw: gain prize vp\n", **words))
    assert {one.shows_in for one in mutants if one.span.text == "3" and one.edit.path[0] == "settings"} == {
        (BOOK, CARD)
    }


def test_each_kind_of_change_is_tried():
    effect = (
        "once per turn, after you draw during harvest if night:\n"
        "  may pay 1 coin: return up to 2 your tired scout on lake space where alarm >= 3\n"
        "  require not night\n"
        "  rival gain (your coin / 2 rounded up) vp\n"
    )
    source = sample(effect)
    judge, mutants = judged(source)
    own = {(one.before, one.after): one for one in reversed(mutants) if one.is_effect and one.shows_in == (CARD,)}
    drops = ["once per turn,", "during harvest", "if night", "up to", "tired", "on lake space", "where alarm >= 3"]
    swaps = "1 2;1 0;turn round;after before;you rival;pay lose;coin wood;your rival;scout tower;lake hill;>= >;up down"
    wanted = [*((one, "") for one in (*drops, "require not night", "not")), *map(str.split, swaps.split(";"))]
    assert [edit for edit in wanted if judge.verdict(own[tuple(edit)]) != NO_DRIFT] == []
    assert any(before.startswith("may pay") and after.startswith("pay 1 coin return") for before, after in own)
    assert not any(one.span.file.part == "examples" for one in mutants)


def test_the_fast_path_agrees_with_reading_the_changed_files_from_scratch(game):
    append(game, {"rules/game.rules": "    gain bonus vp\n\nvalue bonus:\n    count your hand\n"})
    change(game / "cards.yaml", "gain 3 coin", "gain bonus coin")
    append(game, {"words/ja.yaml": "  bonus: おまけ\n", "words/en.yaml": "  bonus: bonus\n"})
    source = LoadedGame(game)
    judge, mutants = judged(source)
    kinds = {}
    for one in mutants:
        kinds.setdefault((one.span.file.name, one.is_effect), []).append(one)
    # Each of these moves a definition from the rulebook onto a card.
    chosen = [one for one in mutants if one.before in ("bonus", "gain bonus vp")][:4]
    chosen += [one for alike in kinds.values() for one in Random(1).sample(alike, 5)]
    fast = [outcome(judge, one, judge.printed_after(one)) for one in chosen]
    assert fast == [outcome(judge, one, slow_proofs(source, one)) for one in chosen]
    assert {verdict.valid for verdict, _ in fast} == {True, False}


def test_only_its_own_section_is_worded_for_a_change_that_shows_there(game, monkeypatch):
    judge, mutants = judged(LoadedGame(game))
    monkeypatch.delattr("rulewright.output.drift.book_of_rules")
    assert judge.verdict(next(one for one in mutants if (one.before, one.after) == (">=", ">"))) == NO_DRIFT


def test_a_section_that_the_book_leaves_out_excuses_no_drift(tiny, monkeypatch):
    monkeypatch.setattr(chapters._BookBuilder, "play", lambda *_, **__: iter(()))
    assert unchanged(LoadedGame(tiny), "1", "2", "take_turn") == {BOOK: ("ja", "en")}


def test_a_change_that_shows_only_in_another_entry_is_no_drift(tiny, monkeypatch):
    """A flag that each round clears is set "for the rest of the round", and the step that clears it is not told."""
    rules = """    set your rested to yes if your vp is 3
    gain 1 vp if your rested
action play_round:
    each player take_turn
    each player wake
action wake:
    gain 2 vp
    lose 1 vp if your vp is 9
    set your rested to no
"""
    append(tiny, {"rules/game.rules": rules})
    append(tiny, {"game.yaml": "round: play_round\nstate: {rested: {type: flag, per: player}}\n"})
    append(tiny, {"words/ja.yaml": "  play_round: ラウンド\n  rested: 休息\n  wake: 起床\n"})
    append(tiny, {"words/en.yaml": "  play_round: A round\n  rested: rested\n  wake: Waking\n"})
    judge, mutants = judged(LoadedGame(tiny))
    dropped = next(one for one in mutants if (one.before, one.after) == ("set your rested to no", ""))
    assert judge.compared(dropped, judge.printed_after(dropped)) == NO_DRIFT
    monkeypatch.setattr(session._Rewording, "has_same_marks", True)  # as if the session had overlooked that
    assert judge.compared(dropped, judge.printed_after(dropped)).unchanged
    assert judge.verdict(dropped) == NO_DRIFT


def test_other_processes_give_the_same_verdicts(tiny, monkeypatch):
    change(tiny / "words" / "en.yaml", "  vp: VP\n", '  vp: VP\n  lose: {do: "gain {goods}"}\n')
    alone = found(tiny)  # though the change brings a reminder on losing into the appendix
    monkeypatch.setattr(drift, "FEWEST_TO_SHARE", 1)
    monkeypatch.setattr(drift, "all_cores", lambda: 2)
    assert found(tiny) == alone
    assert [one["message"].split('"')[1] for one in alone["diagnostics"]] == ["gain → lose"]


def test_a_sample_follows_its_seed(game, monkeypatch):
    tried = []
    monkeypatch.setattr(Judge, "verdict", lambda _, one: tried.append((one.span.start, one.after)) or NO_DRIFT)
    counts = [found(game, "--sample", 9, "--seed", seed, status=0)["drift"] for seed in (1, 1, 2)]
    assert tried[:9] == tried[9:18] != tried[18:]
    assert counts[0]["possible"] > counts[0]["tried"] == 9


def test_wrong_calls_and_a_faulty_game(tiny):
    assert "--drift" in run(tiny, "--sample", 5, status=2).stderr
    assert "--sample" in run(tiny, "--drift", "--seed", 5, status=2).stderr
    change(tiny / "rules" / "game.rules", "vp", "pv")
    assert run(tiny, "--drift", "--lang", "en", status=1).stdout.endswith("Mend the errors first.\n")
    assert found(tiny)["drift"] is None


REST = "action rest:\n    nothing\n"


@pytest.mark.parametrize(
    ("effect", "en", "ja"),
    [
        (
            "instant:\n  draw 1\n  if night: rest\n  for each rival: rest",
            "Instant: Draw 1 card.",
            "即時：カードを1枚引く。",
        ),
        (
            "instant:\n  if alarm > 1: rest\n  else: draw 1",
            "Instant: If the alarm",
            "即時：警戒度が1以下なら、カードを1枚引く。",
        ),
        ("instant: rest", "Instant: Do nothing.", "即時：何もしない。"),
        ("instead of you draw: rest", "that does not happen.", "それは起こらない。"),
        ("instant:\n  choose one:\n    rest\n    draw 1", "- Do nothing.", "- 何もしない。"),
        ("instant: may rest: draw 1", "You may choose this. If you do, draw", "これを選んでもよい。"),
    ],
)
def test_an_action_that_is_nothing_leaves_no_trace(effect, en, ja):
    source = sample(effect, REST)
    assert en in text_of(source, "sample", "en")
    assert ja in text_of(source, "sample", "ja")


def test_a_test_that_governs_nothing_is_no_drift():
    source = sample("instant:\n  draw 1\n  if alarm > 3: rest", REST)
    assert text_of(source, "sample", "en") == "Instant: Draw 1 card."
    assert unchanged(source, "3", "4", "sample") == {}


def test_a_parameter_and_the_one_thing_that_it_is_given_are_the_same():
    source = sample("instant: stir market", "action stir (heap: zone):\n    shuffle heap\n")
    assert unchanged(source, "heap", "market", "stir") == {}


def test_japanese_says_when_a_test_is_not_about_its_noun():
    source = sample("instant: gain 1 vp per region where any tower in region")
    assert unchanged(source, "in region", "", "sample") == {}


NOUNS, COUNTERS = ["coin", "VP", "コイン", "三つ葉"], ["羽"]


@pytest.mark.parametrize(
    "text",
    [
        "gain two coins",
        "gain one coin",
        "roll twice",
        "コインを二枚得る",
        "三VPを得る",
        "ふたつ選ぶ",
        "一羽放つ",
        "２回振る",
    ],
)
def test_a_number_in_words_is_found(text):
    assert amount_in(text, NOUNS, COUNTERS)


@pytest.mark.parametrize(
    "text",
    [
        "no one is often here",
        "take one of them",
        "もう一度振る",
        "十分な三角を統一する",
        "三つ葉を摘む",
        "一番上を見る",
    ],
)
def test_a_word_that_only_looks_like_a_number_is_not(text):
    assert not amount_in(text, NOUNS, COUNTERS)


def test_a_heading_may_be_numbered_but_states_no_amount():
    headings = ["Phase 2", "2個目のコイン", "もう1枚のコイン", "コインを2枚得る", "Gain three VP"]
    assert [amount_in_heading(one, NOUNS, COUNTERS) for one in headings] == ["", "", "", "2", "three"]


def test_check_refuses_an_amount_in_any_part_of_the_words():
    ja = {"harvest": "木材を一個得る", "clear": {"name": "更地", "adjective": "塔が二つない"}}
    source = sample(ja=ja, en={"might": {"name": "might", "when": "with three scouts"}})
    source.check_words(source.languages)
    assert {(one.code, one.facts["name"]) for one in source.report.diagnostics if one.code != "never-fires"} == {
        ("number-in-name", "harvest"),
        ("number-in-phrase", "clear"),
        ("number-in-phrase", "might"),
    }


def test_a_pinned_note_warns_when_its_rule_changes_and_excuses_no_drift(tiny):
    def warnings():
        every = json.loads(run(tiny, "--json", "--lang", "en", status=0).stdout)["diagnostics"]
        return [one for one in every if one["code"] != "missing-translation"]

    words = tiny / "words" / "en.yaml"
    change(words, "A turn", '{name: A turn, note: It is not much., pin: none}\n  lose: {do: "gain {goods}"}')
    change(words, "none", warnings()[0]["hint"][-9:-1])
    assert warnings() == []
    assert found(tiny)["drift"]["drifting"] == 1
    change(tiny / "rules" / "game.rules", "1", "9")
    assert [one["code"] for one in warnings()] == ["stale-note"]


def test_a_tiles_name_may_quote_its_fields():
    def named(name):
        tiles = [{"id": id, "name": name, "size": 4, "cells": [{}, {}, {}]} for id in ("east", "west", "isle")]
        source = sample(game={"tiles": {"fields": {"size": "number"}}}, tables={"tiles": tiles})
        speaker = source.wording("en").speaker
        tile = next(one for one in source.model.nouns.things.values() if one.id == "east")
        name = speaker.thing(tile)
        return name, [(one.code, one.suggestion) for one in source.report.diagnostics if one.code != "never-fires"]

    assert named("No. {size}") == ("No. 4", [])
    assert named("{sise}")[1] == [("unknown-slot", "size")]


def test_a_helper_of_examples_takes_no_words_from_the_kind_that_its_variable_is_called_after():
    source = LoadedGame(CONTENT / "imperium")
    words = rules_alone(source.sources, source.model).words["en"].layers[-1]["words"]
    assert words["suit"] and not any(words[example.name] for example in source.model.examples)
