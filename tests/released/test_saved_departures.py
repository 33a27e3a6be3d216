"""The release read an `after` trigger only as things were after the event, and its saves still go that way."""

import json
import shutil
from pathlib import Path

from rulewright.app.cli.main import app
from typer.testing import CliRunner

SAVE = Path(__file__).parent / "0ce1c1c/saves/after-leaving-play.json"


def resumed(tmp_path, **changes):
    path = Path(shutil.copy(SAVE, tmp_path))
    path.write_text(json.dumps(json.loads(path.read_bytes()) | changes), encoding="utf-8")
    arguments = ["play", "--resume", str(path), "--save", str(tmp_path / "again.json")]
    return CliRunner().invoke(app, arguments, input="q\n", catch_exceptions=False)


def test_its_save_holds_step_for_step(tmp_path):
    assert resumed(tmp_path).exit_code == 0
    stored, again = (json.loads(path.read_bytes()) for path in (SAVE, tmp_path / "again.json"))
    assert (again["steps"], again["result"]) == (stored["steps"], stored["result"])


def test_the_same_steps_do_not_hold_under_todays_meaning(tmp_path):
    assert resumed(tmp_path, format=2, rules_version=2).exit_code != 0
