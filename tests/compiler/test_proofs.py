"""What `check` says can never happen really cannot."""

import pytest
from rulewright.compiler.check.mistakes import writers
from rulewright.compiler.check.mistakes.impossible_tests import impossible_parts
from rulewright.compiler.model import primitives as p
from support.engine_games import build

BACKED = {"pieces": {"pawn": {"each": 3, "back": "veteran"}}}
ASKING = "action go:\n    put your spare pawn on north\n    {}\n    end_game if pawn is veteran\n"


def faults(rules, **changes):
    return [fault for _, fault in impossible_parts(build(rules, **changes).model)]


def test_every_action_has_been_considered():
    assert {one for one in p.PRIMITIVES.values() if one.role == "action"} == writers.UNDERSTOOD


@pytest.mark.parametrize("step", ["turn_over pawn", "set veteran pawn to yes", "set veteran of pawn to yes"])
def test_a_back_can_come_up(step):
    assert not faults(ASKING.format(step), **BACKED)


def test_a_back_that_nothing_turns():
    (fault,) = faults(ASKING.format("gain 1 vp"), **BACKED)
    assert (fault.code, fault.facts["step"]) == ("never-set", "turn_over pawn")


def test_an_action_that_is_not_understood_allows_no_proof(monkeypatch):
    monkeypatch.setattr(writers, "UNDERSTOOD", writers.UNDERSTOOD - {p.GAIN})
    assert not faults(ASKING.format("gain 1 vp"), **BACKED)


def test_a_copied_moment_reads_the_fields_of_the_copy():
    rules, effects = "action go:\n    use instant of card in deck", {"echo": "instant: gain 1 vp if rank of this > 0"}
    assert faults(rules, effects=effects, moments=["instant"])
    assert not faults(rules, effects=effects | {"mimic": "instant: copy instant of card in pile"}, moments=["instant"])


@pytest.mark.parametrize(
    ("between", "is_shut_out"),
    [
        ("require rank of card > 0", True),
        ("for each rival where rank of card > 0: rival gain 1 vp", False),
        ("return your pawn where rank of card > 0", False),
    ],
)
def test_only_a_test_that_guards_the_use_shuts_a_moment_out(between, is_shut_out):
    rules = f"action go:\n    choose card in your hand\n    {between}\n    use instant of card"
    assert bool(faults(rules, effects={"echo": "instant: gain 1 vp"}, moments=["instant"])) == is_shut_out
