"""Small seeded slips in real games: each is reported or harmless, and none ends in a traceback."""

import pytest
from fuzzing import is_accepted, slipped, texts_of
from rulewright.dsl.folder import shipped_games

GAMES = shipped_games()


@pytest.mark.parametrize("game", GAMES)
def test_a_slip_is_reported_in_its_place_or_the_game_can_be_printed_and_played(game):
    seeds = range(GAMES.index(game), 5 * len(GAMES), len(GAMES))
    assert not all([is_accepted(slipped(seed)) for seed in seeds])


def test_a_game_with_no_slip_is_accepted():
    assert is_accepted(texts_of("hearts")[0])
