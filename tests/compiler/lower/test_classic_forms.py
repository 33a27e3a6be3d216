"""Forms that well-known games need: going round the table, lines on any board, and cards in the middle of a pile."""

import pytest
from rulewright.compiler.check.game import check_game
from rulewright.compiler.lower.game import lower
from rulewright.compiler.migration.steps import migrated
from rulewright.dsl.diagnostic import Report
from rulewright.dsl.game_reader import read_game
from support.engine_games import Game, build, files_of, holds
from support.strict_engine import Strict

LINES = {"town": {"table": "towns", "groups": {"road": [["north", "middle"], ["middle", "south"]]}}}


def codes(folder, rules):
    for name, text in files_of(rules).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    report = Report()
    check_game(read_game(folder, report), report)
    return {one.code for one in report.diagnostics}


def test_only_a_card_that_all_can_see_is_face_up():
    holds("""
        draw 2
        expect no face_up card
        discard c1
        conceal c2 in your board
        expect count face_up card is 1 and count face_down card in board of each player is 1
    """)


@pytest.mark.parametrize(
    ("step", "code", "is_found"),
    [
        ("gain 1 vp if any face_up card in your hand", "facing-in-hiding", True),
        ("gain 1 vp if any face_down card in deck", "facing-in-hiding", True),
        ("gain 1 vp if any face_up card in your board", "facing-in-hiding", False),
        ("end_turn if no c1 in hand of each player", "test-of-all-hands", True),
        ("repeat until no c1 in hand of each player: may draw 1", "test-of-all-hands", True),
        ("end_turn if no c1 in your hand", "test-of-all-hands", False),
        ("for each rival: rival may draw 1 if any c1 in hand of rival", "test-of-all-hands", False),
    ],
)
def test_questions_about_hidden_cards(tmp_path, step, code, is_found):
    assert (code in codes(tmp_path, f"action go:\n    draw 1\n    {step}\n    end_game\n")) == is_found


@pytest.mark.parametrize(
    ("head", "more", "gold"),
    [
        ("players take turns from p2 until tally is 4", "", (1, 2, 1)),
        ("players take turns until tally is 0", "", (0, 0, 0)),
        ("each (player where gold of player < 2) take turns until no", "", (2, 2, 2)),
        ("each rival take turns from p1 until tally is 3", "", (0, 2, 1)),
        ("players take turns until tally is 4", "reverse_order if tally is 2", (2, 1, 1)),
        ("players take turns until tally is 5", "eliminate player if tally is 1", (1, 2, 2)),
        ("players take turns until no", "stop if tally is 2", (1, 1, 0)),
    ],
)
def test_players_take_turns(head, more, gold):
    expected = " and ".join(f"gold of p{seat} is {amount}" for seat, amount in enumerate(gold, 1))
    holds(f"{head}:\n    gain 1 gold\n    add 1 to tally\n    {more}\nexpect {expected}", players=3)


@pytest.mark.parametrize(
    ("where", "position"), [("middle of pile", 3), ("pile at 1", 5), ("pile at 2", 4), ("pile at 9", 1)]
)
def test_a_card_is_buried_at_a_depth(where, position):
    holds(f"deal_out 4 from deck to pile\nlet one_more be top of deck\nbury one_more in {where}\n"
          f"expect position of one_more is {position} and count pile is 5")  # fmt: skip


def test_the_top_card_of_those_that_fit():
    holds("""
        conceal c1 in your board
        conceal c2 in your board
        move c3 to your board
        turn_up top face_down card in your board
        expect any face_up c2 and any face_down c1
    """)


def test_a_piece_is_picked_in_either_branch_and_leaves_the_game():
    rules = """
        action strike:
            if tally is 0: put your spare pawn on north
            else: put your spare pawn on south
            remove pawn from the game if any road through pawn where count (pawn of owner of pawn) in road is 2
    """
    steps = """
        put your spare pawn on middle
        strike
        expect north is empty and count your pawn is 1 and count your spare pawn is 1
    """
    holds(steps, rules, places=LINES)


def test_eligible_may_take_the_player():
    rules = "action go:\n    gain 5 vp\n    each rival gain 1 gold\n    end_game\n"
    rules += "condition solvent player:\n    gold of player > 0\n"
    assert build(rules, eligible="solvent").start().winners == (1,)


def test_stored_rules_still_count_a_card_in_a_hand_as_face_up():
    model = build("action go:\n    draw 1\n    gain 1 vp if any face_up card\n    end_game\n").model
    games = (Game(one, Strict(lower(one))) for one in (model, migrated(model, 1)))
    assert [game.start().scores[0] for game in games] == [0, 1]
