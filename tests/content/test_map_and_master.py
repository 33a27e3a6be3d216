"""Square tiles, worked-out cards and a game master, tried on the shipped games that have them."""

import json
import shutil

import pytest
from rulewright.app.cli.main import app
from rulewright.compiler.geometry import square_tiles
from rulewright.dsl.game_reader import CONTENT
from rulewright.dsl.project.edition import Edition
from rulewright.dsl.project.files import Directory
from rulewright.output.kit.assembly import kit_of
from rulewright.output.narration.names import Namer
from rulewright.output.pipeline.loaded_game import LoadedGame
from rulewright.runtime.match.machine import Machine
from rulewright.runtime.match.view import view_of
from support.shipped_games import source
from typer.testing import CliRunner


def run(*arguments, typed="", status=0):
    result = CliRunner().invoke(app, [*map(str, arguments), "--lang", "en"], input=typed.replace(",", "\n") + "\n")
    assert result.exit_code == status, result.output
    return result.output


def edited(tmp_path, game, file, old, new):
    folder = shutil.copytree(CONTENT / game, tmp_path / game, ignore=shutil.ignore_patterns("examples", "variants"))
    text = (folder / file).read_text(encoding="utf-8")
    assert old in text
    (folder / file).write_text(text.replace(old, new, 1), encoding="utf-8")
    return [(one.severity, one.code, one.subject.id) for one in LoadedGame(folder).report.diagnostics]


def kit(game):
    return kit_of(Namer(source(game).wording("en")), source(game).rulebook("en"))


def test_a_link_is_drawn_across_the_narrowest_gap():
    drawing = ((0, 0, 0, 0), (1, 0, 0, 2), (1, 1, 0, 2), (0, 0, 0, 0))
    assert square_tiles.crossing(drawing, 1, 2) == ((1, 2), (3, 2))


@pytest.mark.parametrize("turns", range(4))
def test_cells_of_a_turned_tile_touch_where_their_drawings_do(tmp_path, turns):
    """The expected contacts come from turning the rows of digits themselves."""
    left, right = ["112", "132", "333"], ["122", "123", "333"]
    turned = right
    for _ in range(turns):
        turned = ["".join(row) for row in zip(*reversed(turned), strict=True)]
    touching = {(a[-1], b[0]) for a, b in zip(left, turned, strict=True)}
    expectations = (
        f"    expect west_{a} is {'' if (a, b) in touching else 'not '}next to east_{b}\n" for a in "123" for b in "123"
    )
    steps = f"    lay west on a1\n    lay east on b1 at {turns}\n{''.join(expectations)}"
    files = {
        "game.yaml": {
            "format": 1,
            "players": {"min": 1, "max": 1},
            "languages": ["en"],
            "turn": "go",
            "eligible": "done",
            "tiles": {"kind": "ward", "table": "tiles", "columns": 2, "rows": 1, "cells": {"kind": "plot"}},
        },
        "tiles.yaml": [
            {"id": id, "drawing": "\n".join(rows), "cells": [{}, {}, {}]}
            for id, rows in (("west", left), ("east", right))
        ],
        "words/en.yaml": {"title": "Wards"},
        "rules/game.rules": "action go: end_game\ncondition done: yes\n",
        "examples/all.rules": f"example touching:\n{steps}",
    }
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")
    assert "1 of 1 hold" in run("test", tmp_path, "--games", 0)


def test_the_map_game_prints_its_links_markers_and_icons():
    printed = kit("dei")
    assert [len(tile.links) for tile in printed.tiles if tile.links] == [1, 1, 1]
    assert {one.label: one.count for one in printed.tokens}.items() >= {"Magpie": 1, "Red cube": 5}.items()
    [trek] = (face for deck in printed.decks for face in deck.faces if face.name == "Pilgrim Trek")
    assert [line.text for line in trek.lines[0].children] == ["Move", "Move"]


def test_an_avatar_shows_the_ep_that_the_rules_give_it_and_each_god_has_a_sheet():
    decks = {deck.id: deck for deck in kit("world").decks}
    [dragon] = (face for face in decks["template"].faces if face.name == "Tide Dragon")
    assert [one.value for one in dragon.stats] == ["30,000", "16,500", "1", "2"]
    assert len(decks["god"].faces) == 4 and decks["god"].blanks[:2] == ("EP", "SEP")


@pytest.mark.parametrize(
    ("file", "old", "new", "found"),
    [
        ("templates.yaml", "[spade]", "[spade, club]", ("error", "substandard", "wandering_blade")),
        ("templates.yaml", "trait: keen_edge", "trait: first_light", ("error", "substandard", "wandering_blade")),
        ("enemies.yaml", "full_ep: 1000\n", "full_ep: 9000\n", ("warning", "substandard-with", "drowned_valley")),
    ],
)
def test_an_illegal_avatar_is_an_error_and_an_unfair_encounter_a_warning(tmp_path, file, old, new, found):
    assert edited(tmp_path, "world", file, old, new) == [found]


def test_settings_make_up_the_deck():
    edition = Edition(Directory(CONTENT / "world"), (), {"top_spade": "5", "jokers": "2"})
    game = LoadedGame(edition)
    machine = Machine(game.model, game.engine, 2, 1)
    machine.run()
    machine.choose(0)
    machine.choose(0)
    assert len(view_of(machine, 0).zones["deck"][""]) == 3 * 13 + 5 + 2 - 2


@pytest.mark.long
@pytest.mark.parametrize(("master", "scenario"), [("valley_master", "drowned_valley"), ("ember_master", "last_ember")])
@pytest.mark.parametrize(("god", "winner"), [("quick", 1), ("random", 0)])
def test_a_scenario_is_won_by_good_play_and_lost_by_bad_and_no_score_is_shown(master, scenario, god, winner):
    found = json.loads(run("sim", "world", "--seats", f"{master},{god}", "--games", 10, "--seed", 1, "--json"))
    assert found["games_by_card"] == {scenario: 10}
    assert found["wins_by_seat"][winner] >= 7 and sum(found["wins_by_seat"]) == 10
    assert found["mean_winning_score"] is None and found["draws"] == 0


@pytest.mark.parametrize(("typed", "left"), [(",1,,u,q", 1), (",1,,1,2,2,2,2" + ",,u" * 6 + ",,q", 0)])
def test_only_the_game_master_starts_a_rewind_and_it_goes_back_through_the_others_choices(tmp_path, typed, left):
    save = tmp_path / "match.json"
    shown = run("play", "world", "--seats", "human,human", "--seed", 1, "--save", save, typed=typed)
    choices = [step for step in json.loads(save.read_text(encoding="utf-8"))["steps"] if step["step"] == "choice"]
    assert len(choices) == left
    assert ("Only the game master" in shown) == bool(left)
