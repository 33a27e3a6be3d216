"""Games of directions and two-sided pieces, played beside OpenSpiel's, and what their tables and kits show."""

from collections import Counter
from random import Random

import pytest
import rulewright
from rulewright.dsl.diagnostic import Report
from rulewright.output.kit.assembly import kit_of
from rulewright.output.narration.log import Log
from rulewright.output.narration.names import Namer
from rulewright.output.pipeline.loaded_game import LoadedGame
from rulewright.output.print.cut_sheets import token_grids
from rulewright.output.print.grid_pages import dark_squares
from support.engine_games import run_example
from support.language_scripts import errors, game_of
from support.paths import DATA
from support.shipped_games import source

pyspiel = pytest.importorskip("pyspiel")


def test_reversi_plays_as_in_openspiel():
    from support.othello import compared

    game = source("reversi")
    seen = sum((compared(game.model, game.engine, seed) for seed in range(4)), Counter())
    assert seen["choices"] > 200 and seen["passes"]


@pytest.mark.parametrize(
    ("ours", "theirs", "rows"), [("draughts", "checkers", "12345678"), ("breakthrough",) * 2 + ("87654321",)]
)
def test_a_game_of_moves_plays_as_in_openspiel(ours, theirs, rows):
    game, random, sides = rulewright.load(DATA / "games" / ours), Random(3), set()
    match, state, mover = game.start(seed=0), pyspiel.load_game(theirs).new_initial_state(), None

    def choose(offered, wanted):
        if len(offered) > 1:
            options = [option.split()[-1] for option in match.options]
            assert (match.player, sorted(options)) == (state.current_player(), sorted(offered))
            match.choose(options.index(wanted))

    while not state.is_terminal():
        texts = {action: state.action_to_string(action) for action in state.legal_actions()}
        moves = {action: [text[at] + rows[int(text[at + 1]) - 1] for at in (0, 2)] for action, text in texts.items()}
        action = random.choice(list(moves))
        start, end = moves[action]
        if mover != state.current_player():  # or else the same piece jumps on
            choose({one for one, _ in moves.values()}, start)
        choose({to for one, to in moves.values() if one == start}, end)
        mover = state.current_player()
        state.apply_action(action)
        sides |= {side for pieces in match.view().places.values() for _, side in pieces}
    assert match.winners == (state.returns().index(1),)
    assert sides == {"draughts": {"man", "crowned"}, "breakthrough": {"pawn"}}[ours]


def test_the_log_says_whose_a_piece_was_when_it_was_turned():
    game = source("reversi")
    example = next(one for one in game.model.examples if one.name == "with_no_move_you_pass")
    machine = run_example(game.model, type(game.engine)(game.lowered([example.name])), example, Report())
    assert "P2 turns over P1's disc on b1." in [
        one.text for one in Log(Namer(game.wording("en"))).entries(machine.events(0))
    ]


def test_two_sided_pieces_print_with_both_sides_and_dark_squares_are_shaded():
    reversi, draughts = (
        kit_of(Namer(game.wording("en")), game.rulebook("en"))
        for game in (source("reversi"), LoadedGame(DATA / "games" / "draughts"))
    )
    assert [(run.count, run.owner, run.back.owner) for run in reversi.tokens] == [(32, "X", "O"), (32, "O", "X")]
    assert [(run.owner, run.back.owner, run.back.label) for run in draughts.tokens] == [
        (one, one, "King") for one in "XO"
    ]
    assert [grid.columns for grid in token_grids(reversi.tokens, 19)["Discs"]] == [5]
    assert dark_squares(reversi.grid) == ()
    assert {"a1", "b2", "h8"} < set(dark_squares(draughts.grid)) and len(dark_squares(draughts.grid)) == 32


def test_a_game_keeps_its_own_meaning_of_these_words():
    rules = """
value distance of plot:
    2
value left of plot:
    3
condition between plot:
    distance of plot is left of plot and yes
action turn_over:
    gain (count between plot + count scout in line + direction + north) vp if any scout in line from a1
"""
    game = {
        "grid": {"kind": "plot", "columns": 3, "rows": 3, "groups": {"line": {"along": ["rows"]}}},
        "settings": {"north": 1},
        "state": {"direction": "number"},
    }
    assert not errors(game_of({"scripts": {"own": {"rules": rules}}, "game": game}).report)
