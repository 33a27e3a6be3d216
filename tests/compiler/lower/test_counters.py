"""A counted match is the same match, and its counts are right."""

import pytest
from rulewright.compiler.lower.game import lower
from rulewright.runtime.bots.seats import QUICK, RANDOM, Judgement
from rulewright.runtime.engines.interpreter import Interpreter
from rulewright.runtime.engines.wasm import Wasm
from rulewright.runtime.simulation.shares import Side
from rulewright.runtime.simulation.threads import on_threads
from rulewright.runtime.statistics.findings import Findings
from support.engine_games import FOLDERS, model_of
from support.lab_games import model_with, study, values

# No choice in it changes a count, so every figure is known. P1 leads after round 1, P2 after 2 and 3.
RULES = """
action start:
    each player draw 2
action go:
    work
    if round_number is 1 and tally is 0:
        gain 3 vp
    if round_number is 2 and tally is 3:
        gain 5 vp
    add 1 to tally
    if your gold > 100:
        lose 1 vp
        if your vp > 5:
            lose 1 vp
    if tally >= 6 or your gold > 50:
        end_game
action work:
    gain 2 gold
    may pay 99 gold: gain 1 vp
    choose number from 1 to 2
    rest
action rest:
    nothing
rule tax:
    after you work: lose 1 gold
measure own_work:
    after you work: 1
measure all_work:
    after anyone work: 1
measure gold_gained:
    after you gain gold: amount
measure late_work:
    before you work: round_number is 3
measure workers:
    after you work: you
measure never:
    after you work if round_number > 9: yes
measure wins:
    victorious you
measure last_tally:
    tally
"""


@pytest.fixture(scope="module")
def model():
    return model_with(RULES, setup="start")


@pytest.fixture(scope="module", params=[RANDOM, QUICK], ids=["random", "quick"])
def known(model, request):
    """What a bot only imagines must not be counted."""
    return study(model, 5, bots=(request.param,) * 2)


def test_each_sort_of_measure_gives_its_figure(known):
    figures = {"own_work": 3, "all_work": 6, "gold_gained": 6, "late_work": 1 / 3, "workers": 1}
    assert values(known["measure"]) == pytest.approx(figures | {"wins": 0.5, "last_tally": 6})


def test_actions_rules_and_cards_are_counted_unasked(known):
    assert values(known["action"]) == {"start": 1, "go": 6, "work": 6, "rest": 6}
    assert known["fired"]["tax"].value == 6
    assert [id for id, one in known["drawn"].items() if one.value] == ["c9", "c10", "c11", "c12"]


def test_the_course_of_a_match_is_followed(known):
    assert values(known["match"]) == {
        "rounds": 3,
        "turns": 6,
        "decisions": 6,
        "winning_score": 5,
        "gap": 2,
        "lead_changes": 1,
    }
    assert values(known["standing"]) == {"1": 1.5, "2": 4, "3": 4}
    assert [known["resource"][f"gold {round}"].value for round in (1, 2, 3)] == [1, 2, 3]
    assert values(known["leader_wins"]) == {"1": 0, "2": 1}
    assert values(known["ending"]) == {"go tally": 1, "go gold": 0}


def test_only_the_outermost_of_unreached_passages_is_listed(known):
    spans = (known.counted.passages[at].span for at in Findings(known).unreached)
    assert [span.file.line(span.line).strip() for span in spans] == ["lose 1 vp", "may pay 99 gold: gain 1 vp"]


def test_what_never_happened_still_has_an_interval(known):
    never = known["drawn"]["c1"]
    assert (never.value, never.low, never.high) == pytest.approx((0, 0, 0.738), abs=0.001)


def test_a_card_fires_only_when_it_does_something():
    rules = """
    action go:
        if tally is 0:
            move busy to your board
            move idle to your board
            move bonus to your board
            set tally to 1
        work
        if round_number is 3: end_game
    action work:
        gain wage gold
        gain wage gold
    value wage: 1
    """
    effects = {"busy": "after you work: gain 1 vp", "idle": "after you work if tally > 1: gain 1 vp"}
    found = study(model_with(rules, effects=effects | {"bonus": "add 1 to wage"}), 40)
    assert [found["played"][id].value for id in ("busy", "idle", "bonus")] == [1, 1, 1]
    assert [found["fired"][id].value for id in ("busy", "idle")] == [3, 0]
    assert 3 <= found["fired"]["bonus"].value <= 5  # once in a turn, however often it is read
    assert Findings(found).idle == [] and Findings(study(found.model, 100)).idle == ["idle"]


@pytest.mark.parametrize("name", ["populous", "hearts"])
def test_counting_changes_no_match(name):
    model = model_of(FOLDERS[name])
    found = study(model, 6, bots=(QUICK, *[RANDOM] * (model.nouns.min_players - 1)))
    bare = on_threads([Side(Wasm(lower(model, told=False)), found.plan, Judgement())], 1).tally
    assert (bare.totals, bare.seats) == (found.tally.totals, found.tally.seats)
    assert found.ended == 6


def test_neither_the_engine_nor_the_number_of_jobs_changes_a_figure():
    model, bots = model_of(FOLDERS["populous"]), (RANDOM,) * 3
    assert study(model, 3, bots=bots).estimates == study(model, 3, bots=bots, engine=Interpreter).estimates
    assert study(model, 700, bots=bots).estimates == study(model, 700, jobs=3, bots=bots).estimates
