import json
import os
import re
import subprocess
import sys
from collections import Counter

import pytest
import rulewright
from support.commands import edit, printed, run


def test_a_new_game_checks_and_passes_its_tests(game):
    assert json.loads(run("check", game, "--json").stdout) == {"diagnostics": []}
    result = run("test", game, "--lang", "en", "--games", "2")
    assert result.exit_code == 0
    assert result.stdout.splitlines()[:2] == [
        "Worked examples: 2 of 2 hold",
        "Random matches of 2: 2 of 2 ended properly",
    ]


def test_a_game_started_in_english_answers_in_english(tmp_path):
    run("new", tmp_path / "mine", "--lang", "en")
    assert run("check", tmp_path / "mine").stdout == "No faults found.\n"


def test_new_leaves_an_existing_folder_alone(game):
    edit(game / "cards.yaml", "りんご", "みかん")
    assert run("new", game).exit_code == 2
    assert "みかん" in (game / "cards.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "arguments",
    [
        ["check", "no-such-game"],
        ["new", "anywhere", "--from", "no-such-game"],
        ["check", "GAME", "--variant", "other"],
        ["text", "GAME", "--lang", "fr"],
        ["build", "GAME", "--paper", "a3"],
        ["play", "GAME", "--seats", "human"],
        ["play", "GAME", "--seats", "human,robot"],
    ],
)
def test_a_wrong_call_exits_2_and_writes_no_result(game, arguments):
    result = run(*(game if argument == "GAME" else argument for argument in arguments))
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr


def test_check_gives_faults_of_rules_and_of_words_in_one_run(game):
    edit(game / "cards.yaml", "gain 3 coin", "gain 3 con")
    edit(game / "cards.yaml", "{ja: 看板, en: Signboard}", "{ja: 看板}")
    result = run("check", game, "--json", "--lang", "en")
    found = json.loads(result.stdout)["diagnostics"]
    assert result.exit_code == 1
    assert [(one["code"], one["file"], one["line"], one["column"]) for one in found] == [
        ("unknown-name", "cards.yaml", 9, 21),
        ("missing-card-name", "cards.yaml", 25, 7),
    ]
    assert set(found[0]) == {"severity", "code", "file", "line", "column", "message", "hint"}
    assert "coin" in found[0]["hint"]


@pytest.mark.parametrize("command", ["text", "build", "play", "test"])
def test_a_faulty_game_stops_every_command(game, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    edit(game / "cards.yaml", "gain 3 coin", "gain 3 con")
    result = run(command, game)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "cards.yaml:9:21" in result.stderr
    assert not (tmp_path / "build").exists()


def test_test_reports_a_failing_example_and_a_failing_match_once(game):
    edit(game / "examples/cards.rules", "expect your vp is 5", "expect your vp is 6")
    edit(game / "rules/game.rules", "    shuffle deck", "    each player gain (1 / 0 rounded down) coin")
    result = run("test", game, "--lang", "en", "--games", "3")
    assert result.exit_code == 1
    assert "1 of 2 hold" in result.stdout and "0 of 3" in result.stdout
    assert result.stderr.count("rules/game.rules:2:") == 1
    assert "examples/cards.rules:15:" in result.stderr


def chain(line):
    return "".join(f"value v{at}: {line(f'v{at + 1}')}\n" for at in range(14)) + "value v14: your coin\n"


@pytest.mark.parametrize(
    ("rules", "codes"),
    [
        ("value v0:\n" + "    your coin\n" * 1200, set()),
        (chain(lambda inner: inner + " + 1" * 35), {"too-complex", "missing-words"}),
        (chain(lambda inner: " + ".join([inner] * 20)), {"too-complex", "missing-words"}),
    ],
    ids=["long", "deep", "wide"],
)
def test_a_huge_rule_is_worded_or_refused(game, rules, codes):
    (game / "rules/big.rules").write_text(rules, encoding="utf-8")
    edit(game / "cards.yaml", "gain 3 coin", "gain v0 coin")
    assert {one["code"] for one in json.loads(run("check", game, "--json").stdout)["diagnostics"]} == codes


def test_another_players_question_names_whose_card_it_is(game):
    edit(game / "cards.yaml", "instant: gain 3 coin", "instant: each rival move card in your hand to their hand")
    seats = ["--seats", "random,human"]
    shown = run("play", game, "--lang", "en", "--seed", "2", *seats, typed="1\n" * 20).stdout
    assert "Each player except P1 puts a card from P1's hand into their hand." in shown


def test_a_pin_that_a_designer_stored_still_holds(game):
    """The code is stored in users' games: if this fails, mend the fingerprint, not the test."""
    effect = "once per round, after rival trade if your coin >= 2: may pay 1 coin: gain 1 vp per card in your stall"
    pinned = "\n  text: Keep up with the neighbours.\n  pin: 7cf48ea0"
    edit(game / "cards.yaml", "after you trade: gain 1 coin", effect + pinned)
    (game / "examples/cards.rules").unlink()  # one of them tries that card
    assert json.loads(run("check", game, "--json").stdout) == {"diagnostics": []}


def test_a_card_that_names_a_broken_action_adds_no_fault(game):
    edit(game / "cards.yaml", "after you trade: gain 1 coin", "add 1 to your gain coin during trade")
    edit(game / "rules/game.rules", "action trade:", "action trade")
    found = json.loads(run("check", game, "--json").stdout)["diagnostics"]
    assert [one["code"] for one in found] == ["missing-colon"]


def test_text_gives_cards_and_the_rulebook(game):
    result = json.loads(run("text", game, "--json").stdout)
    assert result["cards"][0] == {
        "deck": "market_card",
        "id": "apples",
        "name": "りんご",
        "copies": 8,
        "text": "インスタント：コインを3枚得る。",
        "effect": "instant: gain 3 coin",
        "fields": {},
    }
    assert result["rulebook"].startswith("# 市場の一日\n")


def test_a_game_may_have_one_language(game, tmp_path):
    edit(game / "game.yaml", "[ja, en]", "[ja]")
    (game / "words/en.yaml").unlink()
    assert run("build", game, "-o", tmp_path / "out").exit_code == 0
    assert [path.name for path in (tmp_path / "out").iterdir() if path.is_dir()] == ["ja"]
    assert run("text", game, "--lang", "en").exit_code == 2


def test_a_missing_english_word_does_not_block_the_japanese_build(game, tmp_path):
    edit(game / "words/en.yaml", "  stall: stall\n", "")
    assert run("build", game, "-o", tmp_path / "both").exit_code == 1
    assert (tmp_path / "both/ja/cards.pdf").is_file() and not (tmp_path / "both/en").exists()
    assert run("build", game, "-o", tmp_path / "out", "--lang", "ja").exit_code == 0


def test_build_names_a_card_that_cannot_be_printed_whole(game, tmp_path):
    edit(
        game / "cards.yaml",
        "  copies: 6\n  effect: |\n    after end",
        f"  flavour: {'長' * 900}ก\n  effect: |\n    after end",
    )
    result = run("build", game, "-o", tmp_path / "out", "--lang", "ja")
    assert result.stderr.count("看板 (signboard)") == 2
    assert "ก" in result.stderr


@pytest.mark.long
def test_an_edit_reaches_the_match_and_the_pdfs(tmp_path):
    folder, out = tmp_path / "mine", tmp_path / "out"
    assert run("new", folder, "--from", "populous").exit_code == 0
    edit(folder / "game.yaml", "start_food: 4", "start_food: 37")
    edit(folder / "cards.yaml", "after you labour: gain 1 food per", "after you labour: gain 41 food per")
    edit(folder / "races.yaml", "after you end_phase: gain 1 food", "after you end_phase: gain 500 food")
    edit(folder / "rules/2-turn.rules", "    gain power_bonus vp\n", "    gain power_bonus vp\n    gain 43 vp\n")
    assert run("build", folder, "-o", out).exit_code == 0
    for language, phrases in {
        "ja": ["フードを41個得る", "フードを500個得る", "フード37個", "43VPを得てください"],
        "en": ["gain41food", "gain500food", "37food", "gain43VP"],
    }.items():
        files = ["cards", "components", "rulebook", "rulebook"]
        assert all(
            phrase in printed(out / language / f"{name}.pdf") for phrase, name in zip(phrases, files, strict=True)
        )
    match = rulewright.load(folder).start(players=3, seed=1)
    assert match.view().resources["p1"]["food"] == 37
    match.choose(match.options.index("farmers"))
    while match.view().round < 2:
        match.choose(0)
    assert match.view().resources["p3"]["food"] > 500
    assert match.view().resources["p1"]["vp"] >= 43


def test_the_flagship_has_what_its_rules_call_for():
    cards = json.loads(run("text", "populous", "--json", "--lang", "en").stdout)["cards"]
    deck = [card for card in cards if card["deck"] == "genesis_card"]
    assert Counter(card["deck"] for card in cards for _ in range(card["copies"])) == {
        "genesis_card": 120,
        "race_board": 8,
    }
    assert len({re.sub(r"\d", "", card["text"]) for card in deck}) >= 50
    assert sum(card["copies"] for card in deck if card["text"].startswith("Instant")) == 40


def test_play_runs_to_the_end_and_names_causes(game):
    result = run("play", game, "--lang", "en", "--seed", "1", typed="x\n９９\nt\nc\n" + "１\n" * 20)
    assert result.exit_code == 0
    assert re.search(r"gains 3 coins\. \(now \d+\) ← Apples", result.stdout)
    assert re.search(r"Winner.*: P\d", result.stdout)


def test_play_shows_no_bots_hand(game):
    shown = run("play", game, "--lang", "en", "--seed", "1", typed="q\n").stdout
    assert re.search(r"P1 draws 3 cards\. \(\w", shown)
    assert re.search(r"P2 draws 3 cards\.\s*\n", shown)
    assert "P1's hand" in shown and "P2's hand" not in shown
    assert "stopped" in shown


def test_people_at_one_screen_hand_it_over(game):
    shown = run("play", game, "--lang", "en", "--seed", "2", "--seats", "human,human", typed="\n1\n1\n").stdout
    first, _, second = shown.partition("P2 is next")
    assert "P1's hand" in first and "P2's hand" not in first
    assert "P2's hand" in second and "P1's hand" not in second


def test_people_with_no_secrets_just_take_turns_and_may_name_squares():
    typed = "b2\nＡ１\nb2\nb1\n1\nb3\n"
    shown = run("play", "tic-tac-toe", "--lang", "en", "--seats", "human,human", typed=typed).stdout
    assert "look away" not in shown
    assert re.findall(r"(P\d) puts their mark \w+ (\w\d)", shown) == [
        *(("P1", "b2"), ("P2", "a1"), ("P1", "b1"), ("P2", "c1"), ("P1", "b3"))
    ]
    assert "Winner: P1" in shown


def test_cards_are_listed_in_order_and_the_number_takes_the_card_beside_it():
    shown = run("play", "hearts", "--lang", "en", "--seed", "1", typed="1\n").stdout
    assert re.findall(r"\d\)\s+(\w+)♣", shown)[:4] == ["5", "9", "J", "K"]
    assert "P1 lays 5♣ face up." in shown


def test_output_is_utf8_under_any_locale(game):
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    command = [sys.executable, "-c", "from rulewright.app.cli.main import main; main()", "text", str(game)]
    assert "市場の一日" in subprocess.run(command, env=environment, capture_output=True, check=True).stdout.decode()


def test_the_python_interface(game):
    match = rulewright.load(game, variants=[]).start(players=4, seed=1)
    with pytest.raises(IndexError):
        match.choose(len(match.options))
    assert match.winners == ()
    assert {card.id for card in match.view(0).zones["hand"]["p2"]} == {None}
    assert None not in {card.id for card in match.view(1).zones["hand"]["p2"]}
    while not match.over:
        match.choose(0)
    assert match.winners == tuple(seat for seat, score in enumerate(match.scores) if score == max(match.scores))
    with pytest.raises(ValueError, match="2 to 4 players"):
        rulewright.load(game).start(players=5)
    edit(game / "cards.yaml", "gain 3 coin", "gain 3 con")
    with pytest.raises(rulewright.GameError) as raised:
        rulewright.load(game)
    assert raised.value.diagnostics[0]["code"] == "unknown-name"


def test_a_language_with_no_file_of_words_is_named(game):
    (game / "words/en.yaml").unlink()
    found = json.loads(run("check", game, "--json").stdout)["diagnostics"]
    assert [(one["code"], one["file"]) for one in found] == [("missing-file", "game.yaml")]
    assert "words/en.yaml" in found[0]["message"]
