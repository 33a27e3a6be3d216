"""Saves of the release hold step for step, although their rules would play otherwise today."""

import json
import shutil
from pathlib import Path

import pytest
from rulewright.app.cli.main import app
from typer.testing import CliRunner

SAVES = [
    "after-leaving-play",  # an `after` trigger was read only as things were after the event
    "picked-one-at-a-time",  # a step was taken for each of several things as soon as it was picked
]


@pytest.fixture(params=SAVES)
def save(request):
    return Path(__file__).parent / f"0ce1c1c/saves/{request.param}.json"


def resumed(save, tmp_path, **changes):
    path = Path(shutil.copy(save, tmp_path))
    path.write_text(json.dumps(json.loads(path.read_bytes()) | changes), encoding="utf-8")
    arguments = ["play", "--resume", str(path), "--save", str(tmp_path / "again.json")]
    return CliRunner().invoke(app, arguments, input="q\n", catch_exceptions=False)


def test_its_save_holds_step_for_step(save, tmp_path):
    assert resumed(save, tmp_path).exit_code == 0
    stored, again = (json.loads(path.read_bytes()) for path in (save, tmp_path / "again.json"))
    assert (again["steps"], again["result"]) == (stored["steps"], stored["result"])


def test_the_same_steps_do_not_hold_under_todays_meaning(save, tmp_path):
    assert resumed(save, tmp_path, format=2, rules_version=2).exit_code != 0
