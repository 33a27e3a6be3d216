"""Boards of labelled spaces, from game.yaml to paper and to the exports."""

from dataclasses import replace

import pytest
from rulewright.compiler.prose.plain_text import markdown
from rulewright.output.diff.reprints import items_of, subtracted
from rulewright.output.exports.online_tables import tabletop_of
from rulewright.output.kit.parts import KitMat, Space
from rulewright.output.pipeline.kits import kits_of
from rulewright.output.pipeline.loaded_game import LoadedGame
from support.commands import edit, run_checked
from support.sample_kits import EMPTY, pages, print_kit

STALLS = KitMat("Stalls", "Pay #1 *more*.", ((Space("Dear"), Space("Cheap")),), "#336699", 5)


def with_stalls(game, spaces="[[dear, cheap], [coin]]"):
    edit(game / "game.yaml", "\nzones:", f"\nmats:\n  stalls: {{count: 2, spaces: {spaces}}}\n\nzones:")
    for language, words in (("en", ("stall board", "dear", "cheap")), ("ja", ("屋台", "高い", "安い"))):
        name, dear, cheap = words
        added = f'\nwords:\n  stalls: {{name: {name}, note: "{{hand_size}}!"}}\n  dear: {dear}\n  cheap: {cheap}\n'
        edit(game / f"words/{language}.yaml", "\nwords:\n", added)


def test_a_mat_is_worded_and_listed_among_the_components(game):
    with_stalls(game)
    (made,) = kits_of(LoadedGame(game), ["en"])
    (mat,) = made.kit.mats
    assert (mat.title, mat.note, mat.count) == ("Stall board", "3!", 2)
    assert [[space.label for space in row] for row in mat.rows] == [["Dear", "Cheap"], ["Coin"]]
    assert "| Stall boards | 2 |" in markdown(made.kit.rulebook)


@pytest.mark.parametrize(
    ("spaces", "said"), [("[[dear, cheap, free]]", '"free"'), ("[]", "at most 5"), ("[[dear, cheap], []]", "at most 8")]
)
def test_check_reports_a_space_with_no_words_and_an_empty_row(game, spaces, said):
    with_stalls(game, spaces)
    result = run_checked("check", game, "--lang", "en", status=1)
    assert said in result.stdout + result.stderr


def test_every_copy_is_printed_and_only_new_ones_are_printed_again():
    kit = replace(EMPTY, mats=(STALLS, replace(STALLS, title="Bank", note="", count=1)))
    printed = print_kit(kit, files=["components"])
    sheets = pages(printed, "components")
    assert [(page.count("Pay#1*more*."), page.count("Cheap")) for page in sheets] == [(3, 3), (2, 3)]
    assert not printed.problems
    older = replace(kit, mats=(replace(STALLS, count=2), kit.mats[1]))
    assert [(lot.name, lot.count) for lot in items_of(subtracted(kit, older, with_backs=False))] == [("Stalls", 3)]


def test_online_a_single_mat_lies_still_and_players_take_the_others():
    table, _ = tabletop_of(replace(EMPTY, mats=(STALLS, replace(STALLS, title="Bank", note="", count=1))), "")
    listed = [[(one.name, one.copies, one.face.height) for one in some] for some in (table.mats, table.boards)]
    assert listed == [[("Bank", 1, pytest.approx(46, abs=0.2))], [("Stalls", 5, pytest.approx(56, abs=0.2))]]
