"""Promoting variants and settings into the game itself."""

import shutil

import pytest
from rulewright.app.versions import promotion
from rulewright.dsl.project.files import CONTENT
from rulewright.dsl.variants.promotion import Promotion
from rulewright.output.pipeline import checked_promotion
from support.commands import edit, run_checked
from support.drafts import drafts, held, read, write

BIG = {
    "variants/base/variant.yaml": "# Why the base.\nsettings:\n  bonus: ２  # to taste\n",
    "variants/base/rules/a.rules": "# First try.\naction trade:\n    gain bonus coin\n",
    "variants/big/variant.yaml": """\
includes: base
# Nobody bought it.
removes: [signboard]
players: {max: 5}
moments: [later]
use: [reshuffle]
resources:
  # Something new.
  fame: {track: 9}
""",
    "variants/big/cards.yaml": """\
# Fewer of both.
- {id: [apples, jewel], copies: 7}
- id: regulars
  effect: |
    after you trade: gain 1 fame  # not coins

# A new card.
- id: pears
  name: {ja: 梨, en: Pears}
  effect: |
    instant: gain 4 coin
""",
    "variants/big/rules/b.rules": """\
# Second try.
action trade:
    # Twice.
    gain (bonus * 2) coin

rule tax:
    after you trade: lose 1 fame
# The end of the variant.
""",
    "variants/big/examples/b.rules": "example trading:\n    trade\n    expect your coin is 4\n",
    "variants/big/words/ja.yaml": "variant: 大\nwords:\n  fame: 名声  # 仮\n  later: 後で\n  tax: 税\n"
    "  trade: {quiet: true}\n",
    "variants/big/words/en.yaml": "words:\n  fame: fame\n  later: Later\n  tax: Tax\n",
    "variants/big/notes.txt": "mine",
}


def promote(game, *options, status=0):
    return run_checked("draft", "promote", game, "--lang", "en", *options, status=status)


def test_variants_are_written_into_the_game_with_every_comment(game):
    write(game, BIG)
    edit(game / "cards.yaml", "- id: signboard", "# Too strong?\n- id: signboard")
    edit(game / "cards.yaml", "trade: gain 1 coin", "trade: gain 1 coin  # every turn")
    edit(
        game / "rules/game.rules",
        "action trade:\n    gain 1 coin",
        "# The market.\naction trade:\n    gain 1 coin # one",
    )
    before = held(game)
    said = promote(game, "--variant", "big").stdout
    (kept,) = drafts(game)
    assert held(game / "drafts" / kept) == before and kept in said
    assert not (game / "variants").exists()
    assert (
        "no difference"
        in run_checked("draft", "diff", game, f"{game}@{kept}", "--variant", "big", "--lang", "en").stdout
    )

    expected = before["game.yaml"].decode().replace("max: 4", "max: 5").replace("[instant]", "[instant, later]")
    expected = expected.replace("settings:", "# Why the base.\nsettings:")
    expected = expected.replace("last_round: 4\n", "last_round: 4\n  bonus: ２  # to taste\n")
    expected = expected.replace("40}\n\n", "40}\n  # Something new.\n  fame: {track: 9}\n\n")
    assert (
        read(game / "game.yaml")
        == f"{expected}\nuse: [reshuffle]\n\n# Comments on the former big:\n# Nobody bought it.\n"
    )
    assert read(game / "cards.yaml").split("\n\n", 1)[1] == CARDS
    assert read(game / "rules/game.rules").split("    draw 1\n\n")[1] == TRADE
    assert read(game / "rules/game.rules").startswith(before["rules/game.rules"].decode().split("# The market")[0])
    assert read(game / "words/ja.yaml").endswith(
        "  trade: {name: 商売, quiet: true}\n  hand_size: 手札の枚数\n  last_round: 最後のラウンド\n"
        "  fame: 名声  # 仮\n  later: 後で\n  tax: 税\n"
    )
    assert "example trading" in read(game / "examples/big.rules")


CARDS = """\
# Fewer of both.
- id: apples
  name: {ja: りんご, en: Apples}
  art: りんご
  copies: 7
  effect: |
    instant: gain 3 coin

- id: jewel
  name: {ja: 宝石, en: Jewel}
  art: 宝石
  copies: 7
  effect: |
    instant: may pay 3 coin: gain 5 vp

- id: regulars
  name: {ja: 常連客, en: Regulars}
  art: 仲間
  copies: 6
  # Comments on the former effect:
  # every turn

  effect: |
    after you trade: gain 1 fame  # not coins

# Comments on the former signboard:
# Too strong?

# A new card.
- id: pears
  name: {ja: 梨, en: Pears}
  effect: |
    instant: gain 4 coin
"""

TRADE = """\
# Comments on the former trade:
# The market.
# one
# First try.

# Second try.
action trade:
    # Twice.
    gain (bonus * 2) coin

rule tax:
    after you trade: lose 1 fame

# Comments on the former big:
# The end of the variant.
"""


def test_a_setting_changes_one_line_in_the_file_s_own_encoding(game):
    write(game, {"game.yaml": read(game / "game.yaml").replace("\n", "\r\n").encode("cp932")})
    before = held(game)
    assert "Nothing was changed" in promote(game, "--set", "hand_size=3").stdout
    assert drafts(game) == []
    promote(game, "--set", "hand_size=５")
    assert held(game) == before | {"game.yaml": before["game.yaml"].replace(b"hand_size: 3", b"hand_size: 5")}


def test_examples_that_still_hold_stay_and_the_others_are_moved_aside(game):
    examples = read(game / "examples/cards.rules")
    helped = "action pay_day: gain last_round coin\n\n# Helped.\nexample helped:\n    pay_day\n"
    write(game, {"examples/more.rules": helped, "variants/v/variant.yaml": "removes: last_round\n"})
    write(
        game, {"variants/v/rules/v.rules": "action trade: gain 2 coin\naction play_round:\n    each player take_turn\n"}
    )
    for language in ("ja", "en"):
        edit(
            game / f"words/{language}.yaml",
            "  vp:",
            "  buying_a_jewel: {name: Jewel, under: trade, note: Mine.}\n  helped: {name: Help, under: trade}\n  vp:",
        )
    edit(game / "words/en.yaml", "do: trade}", "do: trade, note: One coin.}")
    edit(game / "cards.yaml", "  effect: |\n    instant: gain 3 coin\n", "  text: Not written yet.\n")
    write(game, {"variants/v/cards.yaml": '- {id: apples, effect: "instant: gain 1 vp"}\n'})
    said = promote(game, "--variant", "v").stdout
    assert "use it again: regulars_pay_extra, helped\n" in said
    assert "is taken out: apples, trade\n" in said
    assert "  buying_a_jewel: {name: Jewel, under: trade, note: Mine.}\n" in read(game / "words/en.yaml")
    assert "helped" not in read(game / "words/en.yaml")
    assert read(game / "examples/set-aside/more.rules") == helped
    moved = read(game / "examples/set-aside/cards.rules")
    assert read(game / "examples/cards.rules") == examples.replace(moved + "\n", "") != examples
    assert "1 of 1 hold" in run_checked("test", game, "--games", "0", "--lang", "en").stdout


def test_another_table_and_named_paragraphs(game):
    edit(game / "words/en.yaml", "story: Stock", "story:\n  first: Hello.\n  second: Stock")
    (game / "examples/cards.rules").unlink()
    table = "# Mine.\n-   id: figs\n    name:   Figs\n"
    write(game, {"variants/v/variant.yaml": "decks: {market_card: {table: few}}\n", "variants/v/few.yaml": table})
    write(game, {"variants/v/words/en.yaml": "story: {first: Welcome., third: Bye.}\n"})
    assert "with their comments: cards.yaml" in promote(game, "--variant", "v").stdout
    assert read(game / "few.yaml") == table and not (game / "cards.yaml").exists()
    assert (
        "story:\n  first: Welcome.\n  second: Stock your stall and become the talk of the market.\n  third: Bye.\n"
        in read(game / "words/en.yaml")
    )


def test_the_other_variants_are_mended_or_named(game):
    variants = {
        "v": "removes: [signboard]\n",
        "both": "includes: [ｖ, plain]  # mine\nremoves: signboard\n",
        "plain": "settings: {hand_size: 2}\n",
    }
    write(game, {f"variants/{name}/variant.yaml": text for name, text in variants.items()})
    write(game, {"variants/needy/rules/a.rules": "action trade: gain 1 coin per signboard\n"})
    write(game, {"variants/shown/examples/a.rules": "example signs:\n    expect any signboard\n"})
    write(game, {"variants/never/variant.yaml": "["})
    said = promote(game, "--variant", "v").stdout
    assert read(game / "variants/both/variant.yaml") == "includes: [plain]  # mine\n"
    assert "where to mend each: needy\n" in said and "shown" not in said


@pytest.mark.long
def test_a_variant_of_populous(tmp_path):
    """benchmarks/promotion.py does all ten, with all their examples."""
    game = shutil.copytree(CONTENT / "populous", tmp_path / "game", ignore=shutil.ignore_patterns("variants"))
    shutil.copytree(CONTENT / "populous/variants/no-sudden-death", game / "variants/v")
    for path in (game / "examples").glob("[!01]*"):
        path.unlink()
    before = held(game)
    promote(game, "--variant", "v")
    assert held(game)["game.yaml"] == before["game.yaml"].replace(b"  goal: 60\n", b"").replace(
        b"  final_round: flag\n", b""
    )
    assert held(game)["cards.yaml"] == before["cards.yaml"]
    assert "final_round" not in read(game / "rules/2-turn.rules")


def test_a_variant_with_nothing_in_it_is_still_taken_out(game):
    write(game, {"variants/v/.DS_Store": "", "variants/w/variant.yaml": "includes: [v, x]\n", "variants/x/a.txt": ""})
    (game / "variants/v/rules").mkdir()
    assert "no longer check" not in promote(game, "--variant", "v").stdout
    assert sorted(path.name for path in (game / "variants").iterdir()) == ["w", "x"]


def test_a_missing_english_word_does_not_stop_it(game):
    write(game, {"variants/v/rules/v.rules": "rule 税:\n    after you trade: lose 1 vp\n"})
    promote(game, "--variant", "v")
    assert "rule 税" in read(game / "rules/v.rules")


@pytest.mark.parametrize(
    ("files", "status", "said"),
    [
        ({"rules/v.rules": "action trade: gain 1 fod\n"}, 1, "fod"),
        ({"words/ja.yaml": "["}, 1, "words/ja.yaml"),
        (
            {"variant.yaml": "use: [reshuffle]\nremoves: []\n", "rules/v.rules": "action reshuffle: nothing\n"},
            2,
            "library",
        ),
    ],
)
def test_what_cannot_be_promoted_changes_nothing(game, files, status, said):
    edit(game / "game.yaml", "format: 1\n", "format: 1\nuse: [reshuffle]\n")
    write(game / "variants/v", files)
    before = held(game)
    assert said in promote(game, "--variant", "v", status=status).stderr
    assert held(game) == before and drafts(game) == []


@pytest.mark.parametrize(
    ("name", "old", "new"), [("game.yaml", "fast: 1", "fast: 2"), ("words/ja.yaml", "商売", "取引")]
)
def test_a_result_that_plays_or_reads_differently_is_refused(game, monkeypatch, name, old, new):
    class Slipping(Promotion):
        def set_aside(self, names):
            super().set_aside(names)
            self.texts[name] = self.texts[name].replace(old, new)

    monkeypatch.setattr(checked_promotion, "Promotion", Slipping)
    # Advice to bots is played and never printed.
    write(game, {"rules/bots.rules": "strategy hasty:\n    prefer apples if your coin < fast\n"})
    write(game, {"variants/v/variant.yaml": "settings: {fast: 1}\n"})
    before = held(game)
    assert "would not make the same game" in promote(game, "--variant", "v", status=2).stderr
    assert held(game) == before


def test_an_edit_made_meanwhile_is_not_overwritten(game, monkeypatch):
    original = promotion.worked_out

    def slowly(*arguments):
        promoted = original(*arguments)
        edit(game / "game.yaml", "max: 4", "max: 3")
        return promoted

    monkeypatch.setattr(promotion, "worked_out", slowly)
    promote(game, "--set", "hand_size=5", status=2)
    assert "max: 3" in read(game / "game.yaml")


def test_new_promotes_into_the_copy(game, tmp_path):
    write(game, {name: text for name, text in BIG.items() if "/base/" in name})
    before = held(game)
    run_checked("new", tmp_path / "copy", "--from", game, "--variant", "base", "--set", "bonus=7")
    assert held(game) == before and drafts(game) == []
    assert "  bonus: 7  # to taste\n" in read(tmp_path / "copy/game.yaml")
    assert not (tmp_path / "copy/variants").exists()
    run_checked("new", tmp_path / "none", "--from", game, "--variant", "other", status=2)
    assert not (tmp_path / "none").exists()
