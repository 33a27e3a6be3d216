"""Pieces that change owner or turn over, and positions that come up again."""

import pytest
from rulewright.runtime.engines.wasm import Wasm
from rulewright.runtime.match.match import Match
from support.engine_games import build, holds

PIECES = {"king": {"each": 1}, "pawn": {"each": 2, "changes_owner": True, "back": "crowned"}}
PLACED = "given: put your spare pawn on north\ngiven: put your spare pawn on south\n"
WITH_HEIGHTS = {"pieces": PIECES, "state": {"height": {"type": "number", "per": "town"}}}


@pytest.mark.parametrize(
    ("between", "times"),
    [
        ("add 1 to tally\ngain 1 gold\ndraw 1", 2),
        ("let first be the pawn on north\nmove (the pawn on south) to north\nmove first to south", 2),
        ("move pawn on north to middle", 1),
        ("move pawn on north to middle\ngo\nmove pawn on middle to north", 2),
        ("turn_over pawn on north", 1),
        ("set owner of pawn on north to p2", 1),
        ("remove your spare king", 1),
        ("set height of north to -4294967296", 1),
        ("p2 go\ngo", 3),
    ],
)
def test_a_position_is_the_board_and_whose_turn_it_is(between, times):
    steps = f"{PLACED}go\n{between}\ngo\nexpect repetitions is {times}\np3 go\nexpect repetitions is 1"
    holds(steps, "action go:\n    end_game if your vp > 0", players=3, **WITH_HEIGHTS)


@pytest.mark.parametrize("engine", [{}, {"engine": Wasm, "told": False}])
def test_the_third_time_ends_the_match(engine):
    game = build("action go:\n    end_game if repetitions >= 3\n    gain 1 vp", **engine)
    assert Match(game.machine(2)).scores == (2, 2)


def test_a_game_that_does_not_ask_keeps_no_positions():
    assert not [name for name in build().machine().program.arrays if "position" in name]


def test_a_piece_keeps_its_side_and_its_place_when_it_changes_owner():
    steps = """turn_over pawn on north
set owner of crowned piece to p3
expect count crowned pawn of p3 is 1 and count pawn of p3 on north is 1 and count your pawn is 1
return pawn on north
set owner of spare pawn of p2 to p3
expect count spare pawn of p3 is 4 and count spare pawn of p2 is 1"""
    holds(PLACED + steps, players=3, pieces=PIECES)


@pytest.mark.parametrize("step", ["turn_over piece", "set owner of piece to you"])
@pytest.mark.parametrize(
    ("lines", "is_sound"),
    [
        ("choose piece except king\n{}", True),
        ("for each piece where piece is not king: {}", True),
        ("choose piece\nif piece is king: gain 1 vp\nelse: {}", True),
        ("choose piece\n{} if piece is pawn and tally is 0", True),
        ("choose piece\nrequire piece is not king\n{}", True),
        ("choose small piece\n{}", True),
        ("choose piece\n{}", False),
        ("choose piece except your king\n{}", False),
        ("choose piece\n{} if piece is pawn or tally is 0", False),
        ("choose piece\nif piece is king and tally is 0: gain 1 vp\nelse: {}", False),
    ],
)
def test_the_pieces_that_it_cannot_be_done_to_must_be_left_out(step, lines, is_sound):
    body = "".join(f"    {line}\n" for line in lines.format(step).splitlines())
    small = "condition small piece: piece is pawn\n" if "small" in lines else ""
    rules = f"{small}action go:\n    add 1 to tally\n{body}    end_game"
    if is_sound:
        assert build(rules, pieces=PIECES).model.is_valid
    else:
        with pytest.raises(AssertionError, match=r"(one-sided|keeps-its-owner).*king"):
            build(rules, pieces=PIECES)


def test_state_of_one_kind_is_changed_where_a_test_has_ruled_out_the_others():
    rules = "action promote (mover: piece):\n    set crowned of mover to yes{}"
    steps = "promote your spare king\nexpect no crowned pawn\npromote pawn on north\nexpect count crowned pawn is 1"
    holds(PLACED + steps, rules.format(" if mover is pawn"), pieces=PIECES)
    with pytest.raises(AssertionError, match=r"state-of-other-kind.*king"):
        build(rules.format(""), pieces=PIECES)
