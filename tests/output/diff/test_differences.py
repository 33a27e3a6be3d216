"""`draft diff`."""

import pytest
from support.commands import edit, run_checked
from support.drafts import read, write


@pytest.fixture
def told(game):
    run_checked("draft", "freeze", game, "one")

    def differences(language="en"):
        return run_checked("draft", "diff", f"{game}@one", "--lang", language).stdout.split("\n", 1)[1]

    return differences


def test_comments_layout_order_and_ids_are_no_difference(game, told):
    first, *rows = read(game / "cards.yaml").replace("signboard", "sign").rstrip().split("\n\n")
    write(game, {"cards.yaml": "\n# A comment.\n".join([first, *reversed(rows)])})
    edit(game / "rules/game.rules", "action trade:\n    gain", "action trade:  gain")
    assert told() == "There is no difference in the cards, the components or the rulebook.\n"


def test_cards_are_told_one_by_one(game, told):
    edit(game / "cards.yaml", "copies: 6", "copies: 5")
    edit(game / "cards.yaml", "gain 5 vp", "gain 6 vp")
    edit(game / "cards.yaml", "ja: 宝石", "ja: 真珠")
    edit(game / "cards.yaml", "id: apples\n  name: {ja: りんご", "id: pears\n  name: {ja: 梨")
    assert told("ja") == CARDS


CARDS = """
■ 市場カード

【変更】『真珠』
    名前：宝石 → 真珠
    効果
      旧：インスタント：コインを3枚支払ってもよい。支払った場合、5VPを得る。
      新：インスタント：コインを3枚支払ってもよい。支払った場合、6VPを得る。

【変更】『常連客』『看板』
    枚数：6 → 5

【追加】『梨』
    枚数：8
    効果：インスタント：コインを3枚得る。

【削除】『りんご』

■ ルールブック

【変更】コンポーネント
    旧：市場カード：28枚
    新：市場カード：26枚
"""


def test_rules_are_told_by_heading_with_only_the_lines_that_change(game, told):
    edit(game / "rules/game.rules", "action take_turn:\n", "action take_turn:\n    gain 1 vp\n")
    edit(game / "rules/game.rules", "gain 1 coin", "gain 2 vp")
    edit(game / "words/en.yaml", "name: A turn", "name: A day")
    edit(game / "game.yaml", "max: 4", "max: 5")
    edit(game / "game.yaml", "{1: 40}", "{1: 30, 5: 4}")
    assert told() == RULES


RULES = """
■ Colours, shapes and tokens

Changed: Coin
    Tokens worth 1: 40 → 30
    Tokens worth 5: (none) → 4

■ Rulebook

Changed: Title and players
    was: For 2 to 4 players
    now: For 2 to 5 players

Changed: Components
    was: Coins: 40 (substitutes will do)
    now: Coins: 34 (substitutes will do)

Changed: A day
    Heading: A turn → A day
    new: 1. Gain 1 VP.
    was: 2. Trade: gain 1 coin.
    now: 3. Trade: gain 2 VP.
"""


def test_a_variant_is_compared_with_its_game_tile_by_tile(game):
    cells = "{kind: マス, fields: {高さ: number}, shape: [{edges: [0, 1, 2]}, {edges: [3, 4, 5]}]}"
    edit(game / "game.yaml", "moments:", f"tiles: {{kind: 土地, table: tiles, rings: 1, cells: {cells}}}\nmoments:")
    row = "- {{id: {}, cells: [{{高さ: 1}}, {{高さ: {}}}]}}\n".format
    write(game, {"tiles.yaml": row("丘", 2) + row("谷", 0), "variants/v/tiles.yaml": row("丘", 3)})
    write(game, {"variants/v/variant.yaml": "removes: 谷\n"})
    said = run_checked("draft", "diff", game, "--variant", "v").stdout
    assert "■ 土地タイル\n\n【変更】丘\n    丘〔2〕の高さ：2 → 3\n\n【削除】谷\n" in said


def test_a_draft_may_be_given_by_its_name_alone(game, told):
    edit(game / "cards.yaml", "copies: 6", "copies: 5")
    run_checked("draft", "freeze", game, "two")
    for sides in ((game, "one"), (f"{game}@one", "two")):
        assert "枚数：6 → 5" in run_checked("draft", "diff", *sides).stdout


def test_it_says_which_side_has_faults_and_when_there_is_nothing_to_compare(game, told):
    run_checked("draft", "diff", game, status=2)
    edit(game / "cards.yaml", "gain 3 coin", "gain 3 coim")
    result = run_checked("draft", "diff", f"{game}@one", game, "--lang", "en", status=1)
    assert "coim" in result.stderr and f'"{game}" has faults' in result.stderr and not result.stdout
