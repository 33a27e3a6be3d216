"""A small card game in Japanese, as a designer reads it in the rulebook and at the table."""

import pytest
from support.commands import edit, run

FILES = {
    "game.yaml": """
format: 1
players: {min: 2, max: 2}
languages: [ja]
round: 勝負
turn: 手番
score: [lowest: 着順]
moments: [発動]
resources: {豆: {tokens: {1: 30}, seen: owner}}
counters: {置き豆: {resource: 豆}}
state: {着順: {type: number, per: player}}
zones:
  山札: {seen: nobody, role: draw}
  場: {seen: everyone}
decks: {札: {table: cards, starts: 山札, fields: {数字: number}}}
""",
    "cards.yaml": """
- {id: 石, 数字: 1, copies: 9}
- {id: 鬼, 数字: 9, text: 場にあれば、手番で豆を得る。}
- id: 罠
  数字: 5
  effect: |
    発動:
        choose rival
        rival lose 1 豆
        eliminate you if your 豆 > 9
""",
    "rules/game.rules": """
action 勝負:
    move each card to 場
    each player 手番
    for each (player with highest 豆) with lowest 着順:
        player gain 1 豆
        set first_player to player
    end_game
action 手番:
    gain 2 豆 if any 鬼 in 場
    put 1 置き豆 on 最小 card in 場
    use 発動 of 罠 in 場
    add 1 to your 着順 if any 大物 card in 場
condition 最小 (候補: card):
    no card in 場 where 数字 of card < 数字 of 候補
condition 大物 card:
    数字 of card > 8
""",
    "words/ja.yaml": "title: 豆\nwords: {大物: {adjective: 8より上の}, 最小: {adjective: 最小の}}\n",
}


@pytest.fixture
def game(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path


def test_the_rulebook_is_plain(game):
    book = run("text", game).output
    assert "| 豆 | 30個" in book and book.count("| 豆 |") == 1 and "置き豆" not in book
    assert "着順が最も小さい" in book and "あなたはゲームから脱落する" in book
    assert not any(slip in book for slip in ("のうちのプレイヤー", "あなたはそのプレイヤー", "候補"))


def test_a_phrase_may_say_the_number_of_its_test_until_that_changes(game):
    assert "問題は見つかりませんでした" in run("check", game, "--lang", "ja").output
    edit(game / "rules/game.rules", "> 8", "> 7")
    assert "言い回しに数が入っています" in run("check", game, "--lang", "ja").output


def test_a_large_open_zone_is_listed(game):
    shown = run("play", game, "--seats", "random,random", "--seed", "1", "--lang", "ja").output
    assert "『石』 ×" in shown and "計11枚" in shown
