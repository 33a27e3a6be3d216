"""Saves of the release hold step for step, although their rules would play otherwise today."""

import json
from pathlib import Path

import pytest
from rulewright.app.cli.main import app
from typer.testing import CliRunner

# The release looked no further than chance, knew kept secrets, and asked among unseen copies.
SAVES = ["cost-after-chance", "unseen-copies", "known-secret", "too-few-to-show"]
SAVES += ["choice-before-cost", "copies-in-hand", "hidden-position", "unseen-faces"]
UNPLAYABLE_TODAY = [
    "after-leaving-play",  # an `after` trigger was read only as things were after the event
    "picked-one-at-a-time",  # a step was taken for each of several things as soon as it was picked
]


def resumed(name, tmp_path, **changes):
    stored = json.loads((Path(__file__).parent / f"0ce1c1c/saves/{name}.json").read_bytes())
    (tmp_path / "old.json").write_text(json.dumps(stored | changes), encoding="utf-8")
    arguments = ["play", "--resume", str(tmp_path / "old.json"), "--save", str(tmp_path / "again.json")]
    return stored, CliRunner().invoke(app, arguments, input="q\n", catch_exceptions=False)


@pytest.mark.parametrize("name", [*SAVES, *UNPLAYABLE_TODAY, "newer-words", "nobodys-steps"])
def test_its_save_holds_step_for_step(name, tmp_path):
    stored, result = resumed(name, tmp_path)
    assert result.exit_code == 0, result.output
    again = json.loads((tmp_path / "again.json").read_bytes())
    assert (again["steps"], again["result"]) == (stored["steps"], stored["result"])


@pytest.mark.parametrize("name", SAVES)
def test_the_same_steps_do_not_hold_under_todays_meaning(name, tmp_path):
    stored, result = resumed(name, tmp_path, format=2, rules_version=2)
    again = {} if result.exit_code else json.loads((tmp_path / "again.json").read_bytes())
    assert (again.get("steps"), again.get("result")) != (stored["steps"], stored["result"])


@pytest.mark.parametrize("name", UNPLAYABLE_TODAY)
def test_the_same_steps_are_refused_under_todays_meaning(name, tmp_path):
    assert resumed(name, tmp_path, format=2, rules_version=2)[1].exit_code != 0
