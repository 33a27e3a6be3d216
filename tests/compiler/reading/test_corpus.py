"""Everyday words keep their meaning, and printed text reads back. The quick suite takes a sample of each."""

import pytest
from support import readings
from support.generators import tables
from support.paths import DATA
from support.shipped_games import FOLDERS, source

LANGUAGES = sorted(path.suffixes[0][1:] for path in (DATA / "reading").glob("everyday.*.yaml"))
SHARES = [pytest.param(20, id="sample"), pytest.param(1, id="all", marks=pytest.mark.long)]
RIGHT = (readings.AS_MEANT, readings.RIGHTLY_REFUSED)


def misses(results):
    return [str(one) for one in results if one.verdict not in RIGHT]


@pytest.mark.parametrize("every", SHARES)
@pytest.mark.parametrize(("language", "game"), [(one, game) for one in LANGUAGES for game in readings.everyday(one)])
def test_everyday_words_are_read_as_meant_or_refused_as_they_must_be(language, game, every):
    cases = list(readings.everyday(language)[game].items())[::every]
    assert misses(readings.typed(game, language, words, meant) for words, meant in cases) == []


@pytest.mark.long
@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_that_a_stranger_typed_as_a_memo_or_left_open_is_read(language):
    entries = [one for path in (DATA / "reading" / "batches").iterdir() for one in readings.batch(path)]
    refused = [readings.of_entry(one) for one in entries if one["lang"] == language and not one["effect"]]
    assert len(refused) > 100
    assert misses(refused) == []


@pytest.mark.long
@pytest.mark.parametrize("game", FOLDERS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_each_printed_card_reads_back(language, game):
    cards = readings.printed_cards(game, language) if language in source(game).languages else {}
    assert misses(readings.card_read_back(game, language, *card) for card in cards.items()) == []


@pytest.mark.long
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_generated_effect_is_read_back_or_refused(language):
    verdicts = [one.verdict for one in readings.generated(range(40), language)]
    assert readings.WRONG not in verdicts
    assert verdicts.count(readings.AS_MEANT) >= 39


def test_the_place_of_the_only_piece_is_not_worded_as_any_place_with_one():
    table = tables.table()
    only, anyone = (table.read(f"instant: move scout to space {words} tower") for words in ("of the", "with"))
    assert table.worded(only)[0] != table.worded(anyone)[0]


def test_another_player_is_one_that_is_chosen_and_not_the_only_one():
    (reading,) = (
        source("settlers").row_reader.reader("ja").read("アクション：他のプレイヤーから金貨を1個奪う。").readings
    )
    assert reading.source.endswith("from a rival")


def test_the_options_of_a_choice_are_never_offered_as_one_gain():
    outcome = source("populous").row_reader.reader("en").read("Choose one: 2 food, 1 VP, or 3 FP and draw a card.")
    assert outcome.trouble == "ambiguous"
    assert all("2 food\n" in one.source for one in outcome.readings)


@pytest.mark.parametrize(
    ("where", "cards"), [("", "red card in your empire"), ("ゲーム中のどこかにある", "your red card")]
)
def test_cards_are_counted_wherever_they_lie_only_if_the_words_say_so(where, cards):
    reader = source("settlers").row_reader.reader("ja")
    outcome = reader.read(f"生産：{where}自分の赤のカード1枚につき、金貨を1個得る。")
    assert (outcome.trouble, outcome.readings[0].source) == ("", f"production: gain 1 gold per {cards}")


@pytest.mark.parametrize("language", LANGUAGES)
def test_to_gain_as_much_as_one_has_is_worded_as_a_rate(language):
    reader = source("populous").row_reader.reader(language)
    as_much, for_each = (
        reader.checked(f"instant: gain {one}")[0] for one in ("(your food) food", "1 food per your food")
    )
    assert as_much.wording == for_each.wording


def test_adjacent_is_never_said_of_a_piece_that_is_not_yet_on_the_board():
    reader = source("populous").row_reader.reader("en")
    reading, _ = reader.checked("instant: put worker on empty cell next to worker")
    assert "adjacent empty cell" not in reading.wording


def test_the_place_of_a_step_is_told_from_that_of_a_piece_deep_within_it():
    table, step = tables.table(tables.NAMES[1]), "instant: exchange your knight with each scout except the your tower"
    of_step, of_tower = (
        table.read(f"{step} on space of the {one}") for one in ("(piece on east_1)", "piece on east_1")
    )
    assert table.worded(of_step)[1] != table.worded(of_tower)[1]
