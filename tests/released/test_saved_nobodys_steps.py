"""The release took the round's own steps for the first seat's, and what it stored still goes that way."""

import json
import shutil
from pathlib import Path

import pytest
from rulewright.app.cli.main import app
from rulewright.dsl.project.edition import Edition
from rulewright.dsl.project.files import Kept
from rulewright.output.pipeline.loaded_game import LoadedGame
from rulewright.runtime.examples.runner import try_examples
from support.engine_games import files_of
from typer.testing import CliRunner

SAVE = Path(__file__).parent / "0ce1c1c/saves/nobodys-steps.json"


def test_its_save_holds_step_for_step(tmp_path):
    arguments = ["play", "--resume", str(shutil.copy(SAVE, tmp_path)), "--save", str(tmp_path / "again.json")]
    assert CliRunner().invoke(app, arguments, input="q\n", catch_exceptions=False).exit_code == 0
    stored, again = (json.loads(path.read_bytes()) for path in (SAVE, tmp_path / "again.json"))
    assert (again["steps"], again["result"]) == (stored["steps"], stored["result"])


@pytest.mark.parametrize(("version", "played"), [(1, 4), (2, 3)])
def test_its_examples_play_the_round_after_the_one_that_they_set(version, played):
    example = f"example it:\n    given: set round_number to 3\n    lap\n    expect your vp is {played}\n"
    files = files_of("action lap: each player go\naction go: gain round_number vp\n", examples=example, round="lap")
    assert dict(try_examples(LoadedGame(Edition(Kept(files, version))).model)) == {"it": ()}
