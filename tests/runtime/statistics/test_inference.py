"""The lab's intervals cover the truth, and its flags are seldom false."""

import pytest
from rulewright.runtime.statistics.comparison import differences_of
from rulewright.runtime.statistics.findings import Findings
from rulewright.runtime.statistics.inference import binomial_p_value, independent_difference, share_of, significant
from support.engine_games import FOLDERS, model_of
from support.lab_games import model_with, side, studies, study

# Whoever is ahead draws and plays more, so every card goes with winning, whatever it does.
SNOWBALL = """
action start:
    shuffle deck
action go:
    take
    if no rival where vp of rival >= your vp:
        take
        take
    roll die
    gain your die vp
    if round_number is 4 and tally is 7: end_game
    add 1 to tally
action take:
    draw 1
    for each card in your hand:
        move card to your board
"""
PLAIN = {f"plain{at}": "after end_game: gain 2 vp" for at in range(12)}


def snowball(**effects):
    return model_with(SNOWBALL, setup="start", cards=0, effects=PLAIN | effects)


@pytest.fixture(scope="module")
def planted():
    return study(snowball(mighty="after end_game: gain 9 vp", blank="after end_game: gain 0 vp"), 3000)


def test_a_planted_card_ranks_first_and_a_blank_one_last(planted):
    findings = Findings(planted)
    assert findings.ranking[0] == "mighty" and findings.strong == ["mighty"]
    assert findings.ranking[-1] == findings.weak[0] == "blank"


def test_a_cards_worth_is_what_it_gives_beyond_the_average(planted):
    """Each is 7 or 2 from a plain card. Some of the time, the one that a player is not dealt goes to the rival."""
    worth = planted["worth_points"]
    plain = sum(worth[id].value for id in PLAIN) / len(PLAIN)
    assert 7 < worth["mighty"].value - plain < 14
    assert (worth["blank"].value - plain) / (worth["mighty"].value - plain) == pytest.approx(-2 / 7, abs=0.08)


def test_cards_that_are_all_alike_are_seldom_flagged():
    model = snowball()
    found = [study(model, 300, seed=seed) for seed in range(60)]
    intervals = [one for own in found for one in own["worth_points"].values()]
    assert 0.03 < sum(not one.low < 0 < one.high for one in intervals) / len(intervals) < 0.075
    assert sum(bool(Findings(own).strong or Findings(own).weak) for own in found) <= 7


def test_a_card_that_is_not_dealt_by_chance_has_no_worth():
    found = study(model_with(SNOWBALL.replace("shuffle deck", "nothing"), setup="start", cards=0, effects=PLAIN), 300)
    assert found["drawn"] and not found["worth_points"] and not Findings(found).ranking


def test_the_known_rates_of_tic_tac_toe_are_inside_95_of_100_intervals():
    model, inside = model_of(FOLDERS["tic-tac-toe"]), []
    for seed in range(100):
        found = study(model, 1000, seed=seed)
        rates = found["seat_wins"]["1"], found["seat_wins"]["2"], found["outcome"]["draw"]
        inside += [
            one.low < known < one.high for one, known in zip(rates, (737 / 1260, 121 / 420, 8 / 63), strict=True)
        ]
        assert Findings(found).seats == ["1", "2"]
    assert 0.92 < sum(inside) / len(inside) < 0.98


@pytest.mark.long
def test_a_game_compared_with_itself_is_flagged_at_about_the_error_rate():
    model = model_of(FOLDERS["hearts"])
    bots = side(model, 1).plan.bots * 2
    sides = ([side(model, 100, 2 * run + at, bots) for at in (0, 1)] for run in range(150))
    runs = [differences_of(*studies([model, model], own)) for own in sides]
    tested = [one.estimate for run in runs for one in run if one.estimate.low < one.estimate.high]
    assert 0.025 < sum(not one.low < 0 < one.high for one in tested) / len(tested) < 0.07
    assert 1 <= sum(any(one.clear for one in run) for run in runs) <= 13


def test_shared_seeds_show_a_small_change_that_other_seeds_hide():
    rules = (
        "action go:\n    roll die\n    gain (your die * 20 + {}) vp\n    add 1 to tally\n    if tally is 6: end_game\n"
    )
    models = [model_with(rules.format(extra)) for extra in (0, 1)]

    def winning_score(seeds):
        found = differences_of(
            *studies(models, [side(model, 60, seed) for model, seed in zip(models, seeds, strict=True)])
        )
        return next(one for one in found if one.key == "winning_score")

    assert winning_score((1, 1)).clear and winning_score((1, 1)).estimate.value == 3
    assert not winning_score((1, 2)).clear


def test_the_formulas_give_the_textbook_values():
    wilson, newcombe = share_of(81, 263, 263), independent_difference(share_of(48, 80, 80), share_of(56, 70, 70))
    assert (wilson.low, wilson.high) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert (newcombe.low, newcombe.high) == pytest.approx((0.0524, 0.3339), abs=1e-4)
    assert binomial_p_value(1, 10, 0.5) == pytest.approx(22 / 1024)
    assert significant({"a": 0.012, "b": 0.016, "c": 0.03, "d": 0.04}) == {"a", "b"}
