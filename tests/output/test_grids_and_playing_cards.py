"""Grids and playing cards, from a game's files to the terminal and to the kit that is printed."""

import re
from shutil import copytree

import pytest
from rich.cells import cell_len
from rulewright.app.cli.main import app
from rulewright.dsl.game_reader import find_game
from rulewright.output.kit.assembly import kit_of
from rulewright.output.narration.names import Namer
from rulewright.output.pipeline.loaded_game import LoadedGame
from typer.testing import CliRunner


def played(game, typed, language="en", *options):
    arguments = ["play", str(game), "--seed", "1", "--lang", language, *options]
    result = CliRunner().invoke(app, arguments, input="\n".join([*typed, "q\n"]), env={"COLUMNS": "120"})
    assert result.exit_code == 0, result.output
    return "\n".join(line.rstrip() for line in result.stdout.splitlines())


def kit(game):
    source = LoadedGame(find_game(str(game)))
    return kit_of(Namer(source.wording("en")), source.rulebook("en"))


def changed(name, tmp_path, *edits):
    folder = copytree(find_game(name), tmp_path / name)
    for file, old, new in edits:
        text = (folder / file).read_text(encoding="utf-8")
        assert old in text
        (folder / file).write_text(text.replace(old, new), encoding="utf-8")
    return folder


@pytest.fixture
def crowded(tmp_path):
    """Tic-tac-toe with a second kind of piece, several pieces on a square, and state on another."""
    setup = "action prepare:\n" + "    each player put their spare tower on a3\n" * 2 + "    set height of c1 to 4\n\n"
    return changed(
        "tic-tac-toe",
        tmp_path,
        ("game.yaml", "pieces:", "setup: prepare\nstate:\n  height: {type: number, per: square}\npieces:"),
        ("game.yaml", "  mark:", "  tower: {each: 2}\n  mark:"),
        ("rules/game.rules", "action take_turn", setup + "action take_turn"),
        ("words/ja.yaml", "  mark:", "  tower: マスト\n  height: 高さ\n  prepare: 準備\n  mark:"),
        ("words/en.yaml", "  mark:", "  tower: tower\n  height: height\n  prepare: Preparing\n  mark:"),
    )


def test_a_grid_is_drawn_with_row_1_at_the_bottom():
    shown = played("tic-tac-toe", ["a1", "b2", "b1", "b3", "c1"], "en", "--seats", "human,human")
    assert "  3  .  O  .\n  2  .  O  .\n  1  X  X  X\n     a  b  c\nX: P1  O: P2" in shown
    assert "  1) a1\n" in shown
    assert "Next to" not in shown and "Round" not in shown


def test_a_crowded_grid_stays_aligned_under_wide_characters(crowded):
    shown = played(crowded, "", "ja")
    *rows, letters = re.search(r"^  3 .*\n.*\n.*\n.*", shown, re.MULTILINE)[0].splitlines()
    assert [" ".join(row.split()) for row in rows] == ["3 Xマス2Oマス2 . .", "2 . . .", "1 . . *"]
    starts = {
        tuple(cell_len(row[: cell.start()]) for cell in re.finditer(r"\S+", row))[-3:] for row in (*rows, letters)
    }
    assert len(starts) == 1
    assert "マス：マスト  マー：マーク" in shown
    assert "* c1：高さ：4" in shown


def test_playing_cards_go_by_their_corners():
    shown = played("hearts", "1")
    assert "P1's hand\n  5♣ 9♣ J♣ K♣   5♦ 6♦ 9♦ K♦   4♥ 5♥ 7♥   3♠ A♠\n" in shown
    assert re.search(r"Played card.*\n.*\nP1 .*\nP2 +12 +2♣ ", shown)
    assert re.search(r"\d\)  J♣ Jack of Clubs\n", shown)
    assert "Trick 2" in shown and "Round" not in shown


def test_cards_gathered_from_everyone_take_one_line():
    assert "\nP4's won pile gets 5♣ (P1), 2♣ (P2), J♦ (P3), 10♣ (P4).\n" in played("hearts", "1")


def test_cards_that_share_a_corner_keep_their_names(tmp_path):
    game = changed("hearts", tmp_path, ("cards.yaml", "suit: club, rank: ace", "suit: club, rank: king"))
    assert "P4 lays [K♣] Ace of Clubs face up." in played(game, "1")


def test_a_card_shows_a_rare_field_only_if_it_has_it_and_a_quiet_one_never():
    (deck,) = kit("hearts").decks
    faces = {face.name: (face.corner, face.symbol, face.captions) for face in deck.faces}
    assert faces["Queen of Spades"] == ("Q", "♠", ("Penalty: 13",))
    assert faces["Ten of Clubs"] == ("10", "♣", ())


def test_a_colours_name_is_a_caption_unless_it_is_a_sign(tmp_path):
    (deck,) = kit(changed("hearts", tmp_path, ("words/en.yaml", "♣", "森"))).decks
    assert (deck.faces[0].symbol, deck.faces[0].captions) == ("", ("Symbol: 森",))


def test_pieces_bear_the_marks_that_the_terminal_shows(crowded):
    alone = kit("connect-four")
    assert alone.grid and ("".join(alone.grid.columns), "".join(alone.grid.rows)) == ("abcdefg", "654321")
    assert [(run.owner, run.label, run.count) for run in alone.tokens] == [("X", "", 21), ("O", "", 21)]
    assert [f"{run.owner} {run.label}" for run in kit(crowded).tokens] == ["X Tower", "X Mark", "O Tower", "O Mark"]


def test_two_players_hear_of_rounds_only_if_a_rule_counts_them(tmp_path):
    timed = changed("tic-tac-toe", tmp_path, ("rules/game.rules", "no empty square", "round_number is 4"))
    assert "Round 1" in played(timed, "")
    assert "A round is one turn for everyone" in repr(kit(timed).rulebook)
    assert "round" not in repr(kit("tic-tac-toe").rulebook)
