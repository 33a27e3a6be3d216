"""Pausing and copying, chance, the board, and the flagship game on both evaluators."""

import math
from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from rulewright.compiler.lower.game import lower
from rulewright.compiler.model import kinds as k
from rulewright.dsl.diagnostic import Report
from rulewright.dsl.game_reader import find_game
from rulewright.runtime.engines.interpreter import Interpreter
from rulewright.runtime.examples.runner import all_accounted_for
from rulewright.runtime.match.match import Match
from support.engine_games import Game, build, log, model_of, play_out, run_example
from support.strict_engine import Strict

BUSY = """
    action prepare:
        shuffle deck
        each player draw 3
    action go:
        move up to 2 card in your hand to your board
        choose one:
            draw 3
            put your spare pawn on town
            move some your pawn to town next to pawn
            each player secretly discard card in their hand
        for each rival in any order:
            rival may pay 1 gold: steal 1 vp from random player
        roll die
        each player may pay 2 gold until all pass
        gain your die gold
        if round_number >= 4: end_game
    rule refill:
        after you run_out deck:
            may discard some card in your board
            move each card in pile to deck
            shuffle deck
"""
BUSY_CARDS = {
    "spy": "after rival draw: may look_at rival card",
    "luck": "once per turn, after you roll die: may reroll die",
    "toll": "instead of you gain gold if amount > 3: may draw 1",
    "shop": "offer in go:\n    pay 1 gold\n    gain 1 vp per your pawn",
    "mint": "whenever your gold >= 4: may pay 1 gold: gain 1 vp",
}


@pytest.fixture(scope="module")
def populous():
    model = model_of(find_game("populous"))
    return Game(model, Interpreter(lower(model, examples=True)))


def assert_agree(game, players, seed):
    """One match goes on in place, strictly checked. The other is a fresh copy at every decision, after a detour."""
    strict, stream = Strict(game.engine.program), Random(seed)
    steady, copied = Game(game.model, strict).machine(players, seed), game.machine(players, seed)
    while steady.waiting:
        index, twin = stream.randrange(steady.option_count), copied.copy()
        copied.choose((index + 1) % copied.option_count)
        copied = twin
        steady.choose(index)
        copied.choose(index)
        assert steady.memory == copied.memory
    assert steady.raw_events == copied.raw_events
    assert Match(steady).winners
    assert all_accounted_for(steady)
    assert strict.dry_runs


def test_copies_and_evaluators_agree_inside_triggers_and_draws():
    game = build(BUSY, effects=BUSY_CARDS, cards=4, setup="prepare", engine=Interpreter)
    for seed in range(12):
        assert_agree(game, 2 + seed % 3, seed)


def test_copies_and_evaluators_agree_on_populous(populous):
    assert_agree(populous, 3, 1)


def test_the_same_seed_gives_the_same_match(populous):
    first, again, other = (play_out(populous.machine(4, seed)).raw_events for seed in (5, 5, 6))
    assert first == again != other


@pytest.mark.parametrize("seed", [-1, 0, 2**32, 10**40])
def test_any_whole_number_is_a_seed(seed):
    assert build("action go:\n    shuffle deck\n    roll die\n    end_game\n").start(seed=seed).over


def test_each_die_and_deck_has_its_own_stream():
    def played(extra):
        rules = f"action go:\n    {extra}\n    shuffle deck\n    draw 12\n    repeat 9 times: roll die\n    end_game\n"
        machine = build(rules, dice={"coin": {"sides": 2}}).machine(seed=3)
        return log(machine, 0, "drew"), log(machine, 0, "rolled")[-9:]

    deal, rolls = played("gain 1 vp")
    assert played("roll die")[0] == deal
    assert played("roll coin") == played("shuffle pile") == played("choose random town") == (deal, rolls)


def assert_uniform(counts, cells):
    """Chi-squared, within four standard deviations on either side: too even is as wrong as uneven."""
    expected = sum(counts.values()) / cells
    statistic = sum((count - expected) ** 2 / expected for count in counts.values())
    assert len(counts) == cells
    assert abs(statistic - (cells - 1)) < 4 * math.sqrt(2 * (cells - 1))


def test_shuffles_and_dice_are_uniform_across_seeds():
    rules = "action go:\n    shuffle deck\n    draw 4\n    repeat 2 times: roll die\n    end_game\n"
    game = build(rules, cards=4, engine=Interpreter)
    machines = (game.machine(seed=seed) for seed in range(2400))
    orders, pairs = zip(*((tuple(log(one, 0, "drew")), tuple(log(one, 0, "rolled"))) for one in machines), strict=True)
    assert_uniform(Counter(orders), 24)
    assert_uniform(Counter(pairs), 36)


def test_dice_are_uniform_within_a_match():
    machine = build("action go:\n    repeat 21600 times: roll die\n    end_game\n", engine=Interpreter).machine()
    rolls = [event[-1] for event in log(machine, kind="rolled")]
    assert_uniform(Counter(zip(rolls[::3], rolls[1::3], rolls[2::3], strict=True)), 216)


def outline(spot, turns, edges):
    """The sides of a cell in the plane, y upwards, for tiles that stand on a point. Edge 0 is the upper right one."""

    def polar(radius, degrees):
        return radius * complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))

    centre = 0j
    if spot != "centre":
        ring, index = map(int, spot.removeprefix("ring").split("_"))
        side, along = divmod(index - 1, ring)
        start, end = (polar(ring * math.sqrt(3), 60 - 60 * corner) for corner in (side, side + 1))
        centre = start + (end - start) * along / ring
    corners = [centre + polar(1, 90 - 60 * (edges[0] + turns + step)) for step in range(len(edges) + 1)]
    points = [(round(point.real * 1000), round(point.imag * 1000)) for point in (centre, *corners)]
    return {frozenset(side) for side in zip(points, points[1:] + points[:1], strict=True)}


@pytest.mark.parametrize(
    "shape",
    [[[5, 0], [1, 2], [3, 4]], [[0, 1, 2, 3, 4, 5]], [[4], [5, 0, 1], [2], [3]], [[edge] for edge in range(6)]],
)
def test_cells_touch_where_their_outlines_do(shape):
    game = build(
        """
        action go:
            repeat 15 times: lay random spare area on random empty spot at random number from (-7) to 7
            for each cell as here:
                for each cell next to here as there: touch here to there
            end_game
        action touch (here: cell) to (there: cell):
            require there is next to here
            gain 1 vp
        """,
        tiles={
            "kind": "area",
            "table": "areas",
            "rings": 2,
            "cells": {"kind": "cell", "shape": [{"edges": e} for e in shape]},
        },
        tables={"areas": [{"id": f"a{number}"} for number in range(15)]},
    )
    for seed in range(2):
        machine = game.machine(seed=seed)
        cells = {
            f"{tile}_{at}": outline(spot, turns, edges)
            for tile, (spot, turns) in Match(machine).view().tiles.items()
            for at, edges in enumerate(shape, 1)
        }
        touching = [(one, other) for one, other in combinations(cells, 2) if cells[one] & cells[other]]
        found = [event[2:] for event in log(machine, kind="do") if len(event) == 4]
        assert sorted(found) == sorted(touching + [pair[::-1] for pair in touching])
        assert Match(machine).scores[0] == len(found)


def test_the_examples_of_populous_hold(populous):
    assert [fault for example in populous.model.examples for fault in populous.faults_of(example, copying=True)] == []


def test_every_ability_in_populous_has_an_example_that_shows_it(populous):
    """An ability that never happens, or never changes a number, is not shown."""
    model, program = populous.model, populous.engine.program
    used, faces = set(), {}

    class Watcher(Strict):
        def procedure(self, name, arguments):
            if name.startswith(("modify", "run ")) and ":" not in name and arguments[2]:
                # Only the first call is sure to have its arguments: one that goes on after a pause needs none.
                faces.setdefault(name, self.memory[program.arrays["face"].address(arguments[2])])
            result = super().procedure(name, arguments)
            if name in faces and (result != arguments[4] if name.startswith("modify") else result):
                used.add(name)
            return result

    for example in model.examples:
        if example.span.file.name.startswith(("examples/cards", "examples/6")):
            run_example(model, Watcher(program), example, Report())
    shown = Counter(faces[name] for name in used)
    assert [design.id for design, own in model.abilities.items() if shown[design.face] < len(own)] == []


def test_the_card_examples_of_populous_fail_without_the_effects(populous):
    examples = tuple(
        one for one in populous.model.examples if one.span.file.name.startswith(("examples/cards", "examples/6"))
    )
    model = replace(populous.model, abilities={}, examples=examples)
    blank = Game(model, Interpreter(lower(model, examples=True)))
    assert [example.name for example in examples if not blank.faults_of(example)] == []


@pytest.mark.parametrize(("name", "winners"), [("last_round_example", (1,)), ("points_then_workers", (0,))])
def test_who_wins_the_examples_of_populous(populous, name, winners):
    example = next(example for example in populous.model.examples if example.name == name)
    assert Match(run_example(populous.model, populous.engine, example, Report())).winners == winners


def test_populous_hides_what_it_should(populous):
    """Swapping the faces of the cards that a seat has not seen changes nothing that it is shown."""
    machine, stream = populous.machine(3, 2), Random(2)
    faces, cards = machine.program.arrays["face"], populous.model.nouns.ranges[k.CARD]
    while machine.waiting:
        seat, twin = machine.decision().seat, machine.copy()
        unseen = [faces.address(card) for card in cards if not machine.read("seen", card) >> seat & 1]
        for address, other in zip(unseen, reversed(unseen), strict=True):
            twin.memory[address] = machine.memory[other]
        view = Match(machine).view(seat)
        assert view == Match(twin).view(seat)
        assert not any(card.id for card in view.zones["deck"][""])
        assert all(
            bool(card.id) == (who == f"p{seat + 1}") for who, hand in view.zones["hand"].items() for card in hand
        )
        assert all(card.id for card in view.zones["discards"][""])
        machine.choose(stream.randrange(machine.option_count))
