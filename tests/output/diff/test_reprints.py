"""`build --since` and `--only`."""

from dataclasses import replace

import pytest
from rulewright.output.diff.reprints import items_of, subtracted
from rulewright.output.kit.parts import Tile, TileCell, Tokens
from rulewright.output.kit.revision_marks import mark_of
from rulewright.output.pipeline.kits import kits_of
from rulewright.output.pipeline.loaded_game import LoadedGame
from support.commands import edit, run_checked
from support.drafts import read, write
from support.sample_kits import face, kit_of, text_of


def kit(game):
    return next(kits_of(LoadedGame(game), ["en"])).kit


def lots(new, old, with_backs=False):
    return {lot.name: lot.count for lot in items_of(subtracted(new, old, with_backs=with_backs))}


def test_only_what_changed_is_printed_and_the_rest_is_told(game, tmp_path):
    old = {face.name: face.mark for face in kit(game).decks[0].faces}
    run_checked("draft", "freeze", game, "草案8")
    edit(game / "cards.yaml", "gain 5 vp", "gain 6 vp")
    edit(
        game / "cards.yaml",
        "  copies: 8\n  effect: |\n    instant: gain",
        "  copies: 10\n  effect: |\n    instant: gain",
    )
    edit(game / "cards.yaml", "  copies: 6\n  effect: |\n    after end", "  copies: 5\n  effect: |\n    after end")
    edit(
        game / "cards.yaml", "- id: apples", "- {id: pears, name: Pears, effect: 'instant: gain 1 coin'}\n- id: apples"
    )
    edit(game / "game.yaml", "last_round: 4", "last_round: 5")
    run_checked("build", game, "--since", "草案８", "-o", tmp_path, "--lang", "en")
    cards, told = text_of(tmp_path / "en/cards.pdf"), read(tmp_path / "en/changes.txt")
    assert [cards.count(name) for name in ("Pears", "Apples", "Jewel", "Regulars", "Signboard")] == [1, 2, 8, 0, 0]
    assert f"apples·{old['Apples']}" in cards and old["Jewel"] not in cards
    assert not (tmp_path / "en/components.pdf").exists()
    out = told.partition("Take out\n")[2].partition("\n\n")[0].splitlines()
    assert out == [f"Market cards / Jewel ({old['Jewel']}) ×8", f"Market cards / Signboard ({old['Signboard']}) ×1"]
    for sentence in ("to gain 6 VP", "If it is round 5"):
        assert sentence in told and sentence.replace(" ", "") in text_of(tmp_path / "en/changes.pdf")
    assert "Regulars" in text_of(tmp_path / "en/rulebook.pdf")


def test_a_card_is_new_exactly_when_it_looks_new(game):
    old = kit(game)
    edit(game / "cards.yaml", "id: signboard", "id: sign")
    edit(game / "cards.yaml", "ja: 宝石", "ja: 真珠")
    (game / "examples/cards.rules").unlink()
    assert lots(kit(game), old) == {} and mark_of(kit(game)) == mark_of(old)
    edit(game / "words/en.yaml", "Market Day", "Fair Day")
    assert lots(kit(game), old) == {} and sum(lots(kit(game), old, with_backs=True).values()) == 28
    edit(game / "cards.yaml", "art: りんご", "art: pear")
    assert lots(kit(game), old) == {"Apples": 8} and mark_of(kit(game)) != mark_of(old)
    edit(game / "game.yaml", "vp: 星", "vp: crown")
    assert lots(kit(game), old).keys() == {"Apples", "Jewel", "Signboard", "VP (1)", "VP (2)", "VP (3)", "VP (4)"}


def plain(colour):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="{colour}"/></svg>'


def since(game, out, *options):
    said = run_checked("build", game, "--since", "old", "-o", out, "--lang", "en", *options).stderr
    return said, read(out / "en/changes.txt")


def test_a_new_image_or_icon_is_given_as_the_reason(game, tmp_path):
    write(game, {"a.svg": plain("red")})
    edit(game / "cards.yaml", "art: りんご", "art: a.svg")
    run_checked("draft", "freeze", game, "old")
    assert "Nothing has changed" in since(game, tmp_path)[0]
    write(game, {"a.svg": plain("blue")})
    edit(game / "game.yaml", "vp: 星", "vp: crown")
    said, told = since(game, tmp_path)
    assert said == "" and "Apples\n    The picture is new." in told
    assert "Signboard, VP\n    An icon, a colour or the layout is new." in told


def test_a_new_back_is_told_from_the_old_one(game, tmp_path):
    run_checked("draft", "freeze", game, "old")
    edit(game / "game.yaml", "    starts: deck\n", "    starts: deck\n    look: {back: castle}\n")
    mark = kit(game).decks[0].faces[0].mark
    out, _, rest = since(game, tmp_path, "--backs", "long")[1].partition("Put in")
    assert f"Apples ({mark}, old back)" in out and f"Apples ({mark}, new back)" in rest
    assert "Changed: Market cards\n    The back is new.\n" in rest
    said, told = since(game, tmp_path)
    assert "no card or component to swap" in said and "only with --backs" in told


def test_a_title_is_not_on_a_back_that_is_an_image(game):
    write(game, {"a.svg": plain("red")})
    edit(game / "game.yaml", "    starts: deck\n", "    starts: deck\n    look: {back: a.svg}\n")
    old = kit(game)
    assert lots(replace(old, title="Fair Day"), old, with_backs=True) == {}


def test_tiles_and_tokens_are_counted_like_cards():
    sea, hill = (Tile(name, (TileCell((0,), "#ffffff", name, ""),)) for name in ("Sea", "Hill"))
    coins = Tokens("Coins", "Coin", 10, "#ffffff", "circle")
    old = kit_of(face(), tiles=(sea, sea, hill), tokens=(coins,))
    new = replace(old, tiles=(hill, sea, hill), tokens=(replace(coins, count=14),))
    assert (lots(new, old), lots(old, new)) == ({"Hill": 1, "Coin": 4}, {"Sea": 1})


def test_a_draft_that_was_printed_with_stamps_can_be_revised(game, tmp_path):
    edit(game / "cards.yaml", "gain 5 vp", "gain 5 fame")
    run_checked("draft", "freeze", game, "rough")
    edit(game / "cards.yaml", "gain 5 fame", "gain 5 vp")
    run_checked("build", game, "--since", "rough", "-o", tmp_path, "--lang", "en")
    assert [text_of(tmp_path / "en/cards.pdf").count(name) for name in ("Jewel", "Apples")] == [8, 0]


def test_a_tokens_worth_is_not_read_as_its_number(game):
    old = kit(game)
    edit(game / "game.yaml", "{1: 40}", "{1: 40, 5: 4}")
    assert lots(kit(game), old) == {"Coin (×5)": 4}


@pytest.mark.parametrize("typed", ["宝石、ｓｉｇｎｂｏａｒｄ", "宝石\u3000看板", "宝石・看板"])
def test_only_takes_ids_and_names(game, tmp_path, typed):
    run_checked("build", game, "--only", typed, "-o", tmp_path, "--lang", "ja")
    assert [text_of(tmp_path / "ja/cards.pdf").count(name) for name in ("りんご", "宝石", "常連客", "看板")] == [
        0,
        8,
        0,
        6,
    ]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--only", "jewl"], '"jewel"'),
        (["--only", ""], "no card"),
        (["--since", "9"], "draft freeze"),
        (["--offset", "1,1"], "--backs"),
        (["--backs", "long", "--offset", "1"], "1.5,-2"),
        (["--backs", "long", "--offset", "0,11"], "10"),
    ],
)
def test_a_wrong_call_says_why_and_writes_nothing(game, tmp_path, options, said):
    assert said in run_checked("build", game, *options, "-o", tmp_path / "out", "--lang", "en", status=2).stderr
    assert not (tmp_path / "out").exists()
