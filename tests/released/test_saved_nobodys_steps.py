"""The release took the round's own steps for the first seat's, and what it stored still goes that way."""

import pytest
from rulewright.dsl.project.edition import Edition
from rulewright.dsl.project.files import Kept
from rulewright.output.pipeline.loaded_game import LoadedGame
from rulewright.runtime.examples.runner import try_examples
from support.engine_games import files_of


@pytest.mark.parametrize(("version", "played"), [(1, 4), (2, 3)])
def test_its_examples_play_the_round_after_the_one_that_they_set(version, played):
    example = f"example it:\n    given: set round_number to 3\n    lap\n    expect your vp is {played}\n"
    files = files_of("action lap: each player go\naction go: gain round_number vp\n", examples=example, round="lap")
    assert dict(try_examples(LoadedGame(Edition(Kept(files, version))).model)) == {"it": ()}
