"""A small game with rows of cards and a call, as `text`, `play` and `test` tell it."""

import re

import pytest
from rulewright.app.cli.play import screen
from rulewright.output.pipeline.loaded_game import LoadedGame
from rulewright.runtime.examples import runner
from support.commands import edit, run, run_checked
from support.secrecy import Secrecy

FILES = {
    "game.yaml": """
format: 1
players: {min: 2, max: 2}
languages: [ja, en]
setup: prepare
turn: take_turn
score: [{highest: vp}]
resources: {vp: {}}
moments: [instant]
tags: {row: {upper: {}, lower: {}}}
zones:
  deck: {seen: nobody, role: draw}
  hand: {per: player, seen: owner, role: hand}
  lane: {per: row, seen: everyone}
decks: {stone: {table: cards, starts: deck, fields: {rank: number}, corner: rank}}
""",
    "cards.yaml": """
- {id: low, name: {ja: "1", en: "1"}, rank: 1, copies: 5}
- {id: high, name: {ja: "2", en: "2"}, rank: 2, copies: 5, effect: "instant: rejoice"}
""",
    "rules/game.rules": """
action prepare:
    shuffle deck
    for each row: move top of deck to lane of row
    each player draw 2

action take_turn:
    choose row
    draw 1 as fresh
    next_player of you may doubt:
        look_at each card in hand of active_player
    may move fresh to lane of row: use instant of fresh
    end_game if round_number >= 2

action doubt:
    nothing

action rejoice:
    gain 1 vp
""",
    "words/ja.yaml": """
title: 石並べ
words: {prepare: 準備, take_turn: 手番, vp: 点, instant: 即時, row: 列, upper: 上段, lower: 下段,
  deck: 山札, hand: 手札, lane: 並び, stone: 石, rank: 数字, doubt: {do: ダウトと言う}}
""",
    "words/en.yaml": """
title: Stones
words: {prepare: Set-up, take_turn: Turn, vp: point, instant: Instant, row: row, upper: upper row, lower: lower row,
  deck: deck, hand: hand, lane: lane, stone: stone, rank: rank, doubt: {do: call doubt}}
""",
}


@pytest.fixture
def stones(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path


def played(folder, language):
    result = run("play", folder, "--seats", "human,human", "--seed", 1, "--lang", language, typed="\n1\n\n1\nq\n")
    return [line.strip() for line in result.stdout.splitlines()]


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        (
            "ja",
            [
                "山札をシャッフルした。",
                "『.』を上段の並びに置いた。",
                r"1\) 上段（並び：『.』）",
                "列を1つ選んでください。",
                "P2はダウトと言った。",
            ],
        ),
        ("en", ["The game shuffles the deck.", r"1\) upper row \(Lane: \W*\d\W*\)", "P2 calls doubt."]),
    ],
)
def test_the_log_and_the_prompts(stones, language, expected):
    lines = played(stones, language)
    assert [one for one in expected if not any(re.fullmatch(one, line) for line in lines)] == [], lines


def test_a_hand_that_is_looked_at_takes_one_line(stones):
    assert sum(line.startswith("P2 looks at") for line in played(stones, "en")) == 1


def test_a_call_is_printed_and_has_no_section(stones):
    result = run_checked("text", stones, "--lang", "en")
    assert "may call doubt" in result.stdout
    assert "Nothing happens" not in result.stdout


def test_a_call_with_no_words_is_warned_of(stones):
    edit(stones / "words" / "en.yaml", ", doubt: {do: call doubt}", "")
    assert '"doubt" has no name' in run_checked("check", stones, "--lang", "en").output


def test_a_pin_holds_when_its_action_is_given_a_name(stones):
    edit(stones / "cards.yaml", 'effect: "instant: rejoice"', 'effect: "instant: rejoice", text: {en: Be glad.}')
    pin = re.search(r"\b[0-9a-f]{8}\b", run_checked("check", stones, "--lang", "en", status=1).output)[0]
    edit(stones / "cards.yaml", "Be glad.}", f'Be glad.}}, pin: {{en: "{pin}"}}')
    edit(stones / "words" / "en.yaml", "rank: rank", "rank: rank, rejoice: Rejoicing")
    assert "# Rejoicing" in run_checked("text", stones, "--lang", "en").stdout


def test_the_drawn_card_stays_a_secret(stones):
    secrecy = Secrecy(LoadedGame(stones).model)
    assert not [leak for seed in range(4) for leak in secrecy.leaks(seed)]
    assert secrecy.compared


def make_slow(folder, ending):
    """Only a long run of one choice ends it, and each of those scores."""
    turn = f"action take_turn:\n    may gain 1 vp\n    else: lose all vp\n    end_game if {ending}\n"
    (folder / "rules" / "game.rules").write_text("action prepare:\n    shuffle deck\n\n" + turn, encoding="utf-8")
    edit(folder / "cards.yaml", ', effect: "instant: rejoice"', "")
    edit(folder / "words" / "en.yaml", ", doubt: {do: call doubt}", "")
    edit(folder / "words" / "ja.yaml", ", doubt: {do: ダウトと言う}", "")


def test_a_game_that_only_bots_finish_passes(stones):
    make_slow(stones, "your vp >= 30")
    assert "2 went on and on" in run_checked("test", stones, "--games", 2, "--lang", "en").stdout


def test_a_game_that_bots_cannot_finish_either_fails(stones, monkeypatch):
    make_slow(stones, "your vp + round_number < 0")
    monkeypatch.setattr(runner, "BOT_DECISIONS", 50)
    assert "did not end it either" in run_checked("test", stones, "--games", 2, "--lang", "en", status=1).stdout


def test_a_long_log_that_nobody_had_a_part_in_is_shortened(stones, monkeypatch):
    make_slow(stones, "round_number >= 100")
    monkeypatch.setattr(screen, "LONGEST", 150)
    shown = run_checked("play", stones, "--seats", "random,random", "--seed", 1, "--lang", "en").stdout
    assert "lines are left out" in shown
    assert len(shown.splitlines()) < 150
