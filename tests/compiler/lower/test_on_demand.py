"""A procedure goes through the passes when it is first asked for, which nothing else can tell."""

from rulewright.compiler.lower.game import lower, try_out
from rulewright.dsl.project.files import CONTENT
from rulewright.output.pipeline.loaded_game import LoadedGame


def test_a_program_is_the_same_whatever_was_asked_for_first_or_lowered_since():
    model = LoadedGame(CONTENT / "duel").model
    whole, (other, _) = dict(lower(model, examples=True).procedures), try_out(model)
    assert other
    dry = [name for name in whole if name.endswith(": dry")]
    for name in ("play", dry[-1]):
        assert other.procedures[name] == whole[name]
    assert list(other.procedures.items()) == list(whole.items())
    assert "no such procedure" not in other.procedures
