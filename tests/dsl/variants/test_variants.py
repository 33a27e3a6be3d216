"""Laying variants and settings over the starter game. Its faults are in faults/variants.cases."""

import json
import re
import unicodedata

import pytest
import rulewright
from rulewright.compiler.prose.plain_text import markdown
from rulewright.dsl.project.edition import Edition
from rulewright.dsl.project.files import Directory, Kept
from rulewright.dsl.variants.lookup import MAX_VARIANTS
from rulewright.output.pipeline.loaded_game import LoadedGame
from support.commands import edit, printed, run

GENEROUS = "action trade: gain 5 coin\n"


def write(game, variant, **files):
    """The keywords are `variant` files: rules, examples, en, declared, or a table's name."""
    places = {
        "rules": "rules/a.rules",
        "examples": "examples/a.rules",
        "en": "words/en.yaml",
        "declared": "variant.yaml",
    }
    for key, text in files.items():
        path = game / "variants" / variant / places.get(key, f"{key}.yaml")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")


def varied(game, *variants, **settings):
    return LoadedGame(Edition(Directory(game), variants, settings))


def book(source):
    text = markdown(source.rulebook("en"))
    assert source.report.diagnostics == ()
    return text


def faults(source):
    if source.languages:
        source.check_words(["en"])
    return [(found.code, found.facts.get("name")) for found in source.report.diagnostics]


def designs(source):
    return {design.id: design.copies for design in source.model.nouns.designs}


def test_a_variant_plays_and_prints_and_the_game_stays_as_it_was(game, tmp_path):
    write(game, "generous", rules=GENEROUS, en="variant: Generous Trade\n")

    def coins_after_a_turn(*variants):
        match = rulewright.load(game, variants=variants).start(seed=1)
        while match.player == 0:
            match.choose(0)
        return match.view().resources["p1"]["coin"]

    assert coins_after_a_turn("generous") == coins_after_a_turn() + 4
    assert run("build", game, "--variant", "generous", "--lang", "en", "-o", tmp_path / "out").exit_code == 0
    page = printed(tmp_path / "out/en/rulebook.pdf")
    assert "Trade:gain5coins" in page and "withGenerousTrade" in page
    assert "Trade: gain 1 coin." in run("text", game, "--lang", "en").stdout


def test_rows_are_changed_added_and_removed_by_id(game):
    cards = "- {id: [apples, jewel], copies: 2}\n- {id: pears, name: Pears, effect: 'instant: gain 4 coin'}\n"
    write(game, "small", cards=cards + "- {id: jewel, name: {en: Gem}}\n", declared="removes: signboard\n")
    source = varied(game, "small")
    assert designs(source) == {"apples": 2, "jewel": 2, "regulars": 6, "pears": 1}
    assert source.model.nouns.designs[1].names == {"ja": "宝石", "en": "Gem"}
    assert "| Gem | 2 | Instant: You may pay 3 coins to gain 5 VP. |" in book(source)


def test_a_new_row_twice_in_one_variant_is_an_error(game):
    write(game, "twice", cards="- {id: pears, name: Pears}\n- {id: pears, name: Plums}\n")
    assert faults(varied(game, "twice")) == [("duplicate-name", "pears")]


def test_declarations_are_merged_key_by_key_and_lists_of_names_grow(game):
    write(
        game,
        "wide",
        declared="players: {max: 5}\nresources: {vp: {floor: 1}}\nmoments: [dusk]\n",
        en="words: {dusk: Dusk}",
    )
    nouns = varied(game, "wide").model.nouns
    assert (nouns.min_players, nouns.max_players) == (2, 5)
    assert (nouns.resources["vp"].floor, nouns.resources["vp"].track) == (1, 40)
    assert {"instant", "dusk"} <= {thing.id for thing in nouns.things.values()}


def test_what_is_removed_leaves_the_book_with_its_words_and_examples(game):
    turn = "action take_turn:\n    move card in your hand to your stall\n    use instant of card\n    draw 1\n"
    write(game, "quiet", declared="removes: [trade, regulars]\n", rules=turn)
    source = varied(game, "quiet")
    assert "rad" not in book(source).replace("Market Day", "")
    assert [*source.outcome.changed] == ["regulars_pay_extra"] and not source.report.diagnostics


def test_a_removed_name_may_be_given_a_new_meaning(game):
    write(game, "anew", declared="removes: [jewel]\n", cards="- {id: jewel, name: Paste}\n")
    source = varied(game, "anew")
    assert (designs(source)["jewel"], source.model.abilities[source.model.nouns.designs[-1]]) == (1, ())
    assert source.sources.removed == {}


def test_handwritten_text_goes_with_the_rule_that_it_was_about(game):
    edit(game / "words/en.yaml", "do: trade}", "do: trade, text: Take a coin., note: It is one coin.}")
    write(game, "generous", rules=GENEROUS)
    write(game, "noted", rules=GENEROUS, en="words: {trade: {note: It is five.}}")
    text = book(varied(game, "generous"))
    assert "Trade: gain 5 coins." in text and "Take a coin" not in text and "one coin" not in text
    assert "It is five." in book(varied(game, "generous", "noted"))


def test_a_cards_pinned_text_goes_with_its_effect(game):
    edit(game / "cards.yaml", "  copies: 8\n", "  copies: 8\n  text: Yum.\n  pin: stale\n")
    write(game, "tart", cards="- {id: [apples, jewel], effect: 'instant: gain 1 coin'}\n")
    assert "Yum" not in book(varied(game, "tart"))


def test_one_paragraph_of_the_story_is_replaced(game):
    edit(game / "words/en.yaml", "story: Stock", "story:\n  end: It lasts {last_round} rounds.\n  theme: Stock")
    write(game, "long", en="story: {end: It goes on and on.}\n")
    assert "It goes on and on.\n\nStock your stall" in book(varied(game, "long"))


def test_a_rule_is_printed_under_the_entry_that_its_words_name(game):
    words = "words: {tip: {name: Tips, under: take_turn}}"
    write(game, "tips", rules="rule tip:\n    after you trade: gain 1 vp\n", en=words)
    text = book(varied(game, "tips"))
    assert (
        text.count("fter you trade, gain 1 VP.")
        == text.split("### A turn")[1].split("#")[0].count("fter you trade, gain 1 VP.")
        == 1
    )


# Combining


def test_the_order_of_asking_makes_no_difference(game):
    write(game, "a", cards="- {id: pears, name: Pears}\n- {id: apples, copies: 1}\n")
    write(game, "b", cards="- {id: plums, name: Plums}\n- {id: apples, name: {en: Pippins}}\n")
    text = book(varied(game, "a", "b"))
    assert text == book(varied(game, "b", "a", "b"))
    assert "| Pippins | 1 |" in text and "Pears" in text and "Plums" in text


@pytest.mark.parametrize(
    ("first", "second", "name"),
    [
        ({"rules": GENEROUS}, {"rules": "action trade: gain 6 coin\n"}, "trade"),
        ({"declared": "settings: {hand_size: 4}"}, {"declared": "settings: {hand_size: 5}"}, "settings.hand_size"),
        ({"declared": "settings: {hand_size: 4}"}, {"declared": "removes: hand_size"}, "settings.hand_size"),
        ({"cards": "- {id: jewel, copies: 1}"}, {"cards": "- {id: jewel, copies: 2}"}, "cards.jewel.copies"),
        ({"cards": "- {id: jewel, copies: 1}"}, {"declared": "removes: jewel"}, "cards.jewel"),
        ({"cards": "- {id: fig, name: Fig}"}, {"cards": "- {id: fig, name: Date}"}, "cards.fig"),
        ({"cards": "- {id: fig, name: Fig}"}, {"cards": "- {id: fig, name: Fig, copies: 2}"}, "cards.fig"),
        ({"declared": "removes: jewel"}, {"cards": "- {id: jewel, copies: 1}"}, "cards.jewel"),
        ({"declared": "removes: trade"}, {"rules": GENEROUS}, "trade"),
        ({"en": "words: {coin: penny}"}, {"en": "words: {coin: {name: cent}}"}, "en.words.coin.name"),
        (
            {"cards": "- {id: jewel, worth: 1}", "declared": "decks: {market_card: {fields: {worth: number}}}"},
            {"declared": "decks: {market_card: {table: other}}", "other": "- {id: fig, name: Fig}"},
            "cards",
        ),
    ],
)
def test_two_that_change_one_thing_are_reported_and_nothing_else_is(game, first, second, name):
    write(game, "a", **first)
    write(game, "b", **second)
    assert faults(varied(game, "a", "b")) == [("variant-conflict", name)]


def test_two_that_make_the_same_change_agree(game):
    write(
        game, "a", rules=GENEROUS, declared="removes: jewel\nsettings: {hand_size: 4}", cards="- {id: fig, name: Fig}"
    )
    rules = "# The same.\naction trade:\n    gain ５ coin\n"
    write(
        game, "b", rules=rules, declared="removes: [jewel]\nsettings: {hand_size: ４}", cards="- {id: fig, name: Fig}"
    )
    assert "Trade: gain 5 coins" in book(varied(game, "a", "b"))


def test_a_change_to_a_card_is_moot_when_its_whole_deck_is_replaced(game):
    write(game, "a", cards="- {id: jewel, effect: 'instant: gain 9 vp'}")
    write(game, "b", declared="decks: {market_card: {table: other}}", other="- {id: fig, name: Fig}")
    assert designs(varied(game, "a", "b")) == {"fig": 1}


def test_one_that_includes_both_has_the_last_word(game):
    write(game, "a", rules=GENEROUS)
    write(game, "b", rules="action trade: gain 6 coin\n", declared="settings: {hand_size: 4}")
    write(game, "all", declared="includes: [a, b]\n")
    assert faults(varied(game, "all")) == [("variant-conflict", "trade")]
    write(game, "all", rules="action trade: gain 7 coin\n")
    text = book(varied(game, "all", "a"))
    assert "Trade: gain 7 coins" in text and "draws 4 cards" in text and "players, with all\n" in text


def test_too_many_variants_are_refused(game):
    for number in range(MAX_VARIANTS + 5):
        write(game, f"v{number}", declared=f"includes: v{number + 1}\n")
    assert faults(varied(game, "v0")) == [("too-many-variants", None)]


# Examples


@pytest.mark.parametrize(
    ("files", "changed"),
    [
        ({"cards": "- {id: jewel, effect: 'instant: gain 9 vp'}"}, ["buying_a_jewel"]),
        ({"cards": "- {id: fig, name: Fig}"}, []),
        ({"rules": GENEROUS}, ["regulars_pay_extra"]),
        ({"rules": "rule tip:\n    after you take_turn: gain 1 vp\n"}, ["buying_a_jewel"]),
        ({"rules": "rule tip:\n    after you take_turn: gain 1 coin\n"}, []),
        ({"declared": "removes: jewel"}, ["buying_a_jewel"]),
    ],
)
def test_every_example_is_run_and_those_that_the_variant_changes_are_named(game, files, changed):
    write(game, "other", **files)
    result = run("test", game, "--variant", "other", "--games", 0, "--lang", "en")
    assert result.exit_code == 0 and not result.stderr
    assert result.stdout.startswith(f"Worked examples: {2 - len(changed)} of 2 hold\n")
    assert re.findall(r"(?m)^  (\w+) \(examples/cards.rules:\d+\): ", result.stdout) == changed


def test_a_setting_changes_examples_as_a_variant_does(game):
    (game / "examples/more.rules").write_text("example dealt:\n    set_up\n    expect count your hand is 3\n", "utf-8")
    result = run("test", game, "--set", "hand_size=4", "--games", 0, "--lang", "en")
    assert result.exit_code == 0 and result.stdout.splitlines() == [
        "Worked examples: 2 of 3 hold",
        "The variants or settings change these, which is no failure (1):",
        '  dealt (examples/more.rules:3): "count your hand is 3" was expected, but it was 4',
    ]


def test_an_example_that_fails_without_the_variant_too_is_a_failure(game):
    (game / "examples/more.rules").write_text("example wrong:\n    trade\n    expect your coin is 77\n", "utf-8")
    write(game, "a", rules=GENEROUS)
    outcome = varied(game, "a").outcome
    assert ([*outcome.failing], [*outcome.changed]) == (["wrong"], ["regulars_pay_extra"])


def test_a_variants_own_example_must_hold_unless_another_variant_changes_it(game):
    write(game, "a", rules=GENEROUS, examples="example five:\n    trade\n    expect your coin is 4\n")
    write(game, "b", rules="rule tip:\n    after you trade: gain 9 coin\n")
    result = run("test", game, "--variant", "a", "--games", 0, "--lang", "en")
    assert result.exit_code == 1 and "variants/a/examples/a.rules:3" in result.stderr
    assert "five" in varied(game, "a", "b").outcome.failing
    write(game, "a", examples="example five:\n    trade\n    expect your coin is 5\n")
    assert "five" in varied(game, "a", "b").outcome.changed and not varied(game, "a").outcome.failing


def test_a_variants_example_that_uses_what_it_removed_fails(game):
    write(game, "a", declared="removes: jewel", examples="example gem:\n    expect any jewel in deck\n")
    source = varied(game, "a")
    assert faults(source) == [] and [found.code for found in source.outcome.failing["gem"]] == ["removed-name"]


# The command line


def test_a_setting_is_changed_for_one_run_and_after_the_variants(game):
    write(game, "long", declared="settings: {last_round: 6}")
    result = run("sim", game, "--variant", "long", "--set", "ｌａｓｔ_ｒｏｕｎｄ＝２", "--seats", "random", "--json")
    assert json.loads(result.stdout)["mean_rounds"] == 2
    assert "draws 5 cards" in run("text", game, "--set", "hand_size=5", "--lang", "en").stdout


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--variant", "lnog"], 'There is no variant "lnog". This game has long.'),
        (["--variant", "../.."], 'There is no variant "../..". This game has long.'),
        (["--set", "hand=2"], 'There is no setting "hand". This game has hand_size, last_round.'),
        (["--set", "hand_size"], '--set takes NAME=VALUE, not "hand_size".'),
        (["--set", "hand_size=yes"], 'The setting "hand_size" is a whole number, and cannot be "yes".'),
        (["--set", "hand_size=1", "--set", "hand_size=2"], '--set gives "hand_size" two values.'),
        (["--variant", "long", "--set", "night=2"], 'The setting "night" is yes or no, and cannot be "2".'),
    ],
)
def test_a_wrong_call_says_what_there_is(game, options, message):
    write(game, "long", declared="settings: {night: no}")
    result = run("check", game, *options, "--lang", "en")
    assert (result.exit_code, result.stderr) == (2, message + "\n")


def test_load_refuses_a_variant_that_is_not_there(game):
    with pytest.raises(ValueError, match="no variant"):
        rulewright.load(game, variants=["other"])


def test_a_japanese_name_is_found_however_it_is_stored_or_typed(game):
    write(game, unicodedata.normalize("NFD", "ぜいたく9"), rules=GENEROUS)
    write(game, "b", declared="settings: {hand_size: 4}")
    text = run("text", game, "--variant", "ぜいたく９、b").stdout
    assert "コインを5" in text and "バリアント：b、ぜいたく9" in text


def test_the_files_that_were_read_give_the_same_game_again(game):
    write(game, "generous", rules=GENEROUS)
    source = varied(game, "generous", hand_size="4")
    texts = {name: file.text for name, file in source.sources.files.items() if not name.startswith("lib/")}
    assert book(LoadedGame(Edition(Kept(texts), ("generous",), {"hand_size": "4"}))) == book(source)
