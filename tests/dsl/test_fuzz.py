"""Small seeded slips in real games: each is reported or harmless, and none ends in a traceback."""

import pytest
from rulewright.dsl.game_reader import shipped_games
from rulewright.dsl.project.edition import Edition
from rulewright.dsl.project.files import Kept
from rulewright.output.pipeline.loaded_game import LoadedGame
from support.fuzzing import is_accepted, slipped, texts_of

GAMES = shipped_games()


@pytest.mark.parametrize("game", GAMES)
def test_a_slip_is_reported_in_its_place_or_the_game_can_be_printed_and_played(game):
    seeds = range(GAMES.index(game), 5 * len(GAMES), len(GAMES))
    assert not all([is_accepted(slipped(seed)) for seed in seeds])


def test_a_game_with_no_slip_is_accepted():
    assert is_accepted(texts_of("hearts")[0])


def test_a_word_that_only_a_component_prints_is_checked_too():
    texts = texts_of("populous")[0]
    assert not is_accepted(texts | {"tiles.yaml": texts["tiles.yaml"].replace("{low}-{high}", "{low}-{ground}")})


def test_a_printed_example_that_never_ends_is_stopped_and_named():
    texts = texts_of("world")[0]
    rules = texts["rules/6-ep.rules"].replace("repeat until not break_due", "repeat until not break_allowed", 1)
    source = LoadedGame(Edition(Kept(texts | {"rules/6-ep.rules": rules})))
    source.rulebook("en")
    assert not source.report.failed and "endless" in [one.code for one in source.report.diagnostics]
