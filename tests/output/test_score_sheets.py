"""A score sheet is shown as a table, and printed. So are the dice beside it."""

from rulewright.dsl.diagnostic import Report
from rulewright.output.kit.assembly import kit_of
from rulewright.output.narration.names import Namer
from rulewright.output.narration.table_state import dice_lines, score_sheets
from rulewright.output.print.documents import empty_files
from rulewright.runtime.engines.interpreter import Interpreter
from rulewright.runtime.examples.runner import follow_example, start_example
from rulewright.runtime.match.view import view_of
from support.shipped_games import source


def test_a_zero_is_shown_and_an_unused_row_is_blank():
    game = source("dice")
    example = next(one for one in game.model.examples if one.name == "a_basket_with_nothing_in_it_is_used_too")
    machine = start_example(game.model, Interpreter(game.lowered([example.name])), example)
    follow_example(machine, example, Report())
    namer, view = Namer(game.wording("en")), view_of(machine, 0)
    (rows,) = score_sheets(namer, view)
    assert rows[:4] == [["Points", "P1"], ["Mackerel", ""], ["Sardines", "12"], ["Whales", "0"]]
    assert rows[-1] == ["Total", "12"]
    assert list(dice_lines(namer, view)) == ["Dice: [1] [2] [2] [4] [4]"]


def test_the_kit_has_a_column_for_each_seat():
    game = source("dice")
    kit = kit_of(Namer(game.wording("en")), game.rulebook("en"))
    (sheet,) = kit.score_sheets
    assert "components.pdf" not in empty_files(kit)
    assert (len(sheet.rows), sheet.columns) == (6, ("P1", "P2", "P3", "P4"))
