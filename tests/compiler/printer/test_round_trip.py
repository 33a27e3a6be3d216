"""Printing a model and reading the text gives the same model, which then prints as the same text."""

from dataclasses import replace
from functools import cache
from random import Random
from typing import get_args

import pytest
from rulewright.compiler.check.game import check_game
from rulewright.compiler.model import nodes as m
from rulewright.dsl.diagnostic import Report
from rulewright.dsl.game_reader import read_game
from rulewright.dsl.project.edition import Edition
from rulewright.dsl.project.files import CONTENT, Directory, Kept
from rulewright.dsl.variants.lookup import variant_names
from support.engine_games import FOLDERS, files_of
from support.generators import tables
from support.generators.effects import Writer
from support.generators.properties import game_of_seeds
from support.language_scripts import FEATURES, errors, game_for
from support.round_trip import assert_round_trip, parts_of, structure

VARIANTS = [(game, name) for game, folder in sorted(FOLDERS.items()) for name in variant_names(Directory(folder))]


@cache
def checked_folder(game):
    return checked(FOLDERS[game])


def checked(edition):
    report = Report()
    sources = read_game(edition, report)
    model = check_game(sources, report)
    assert not errors(report)
    return sources, model


@pytest.mark.parametrize("game", sorted(FOLDERS))
def test_whole_games(game):
    assert assert_round_trip(*checked_folder(game))


@pytest.mark.long
@pytest.mark.parametrize(("game", "variant"), VARIANTS)
def test_variants_and_the_open_layout(game, variant):
    assert assert_round_trip(*checked(Edition(Directory(FOLDERS[game]), (variant,))), indent=2, compact=False)


def test_the_library():
    libraries = {path.parent.name for path in (CONTENT / "lib").glob("*/*.rules")}
    sources, model = checked(Edition(Kept(files_of(use=sorted(libraries)))))
    texts = assert_round_trip(sources, model)
    printed = [one for name, one in model.definitions.items() if one.source == "library" and ("action", name) in texts]
    assert {one.signature.span.file.name.split("/")[1] for one in printed} == libraries


@pytest.mark.parametrize("feature", FEATURES)
def test_the_scripts_of_the_language(feature):
    game = game_for(feature)
    assert assert_round_trip(game.sources, game.model)


def test_those_hold_every_kind_of_node():
    models = [*(game_for(feature).model for feature in FEATURES), checked_folder("populous")[1]]
    found = {type(node) for model in models for node in m.walk(tuple(parts_of(model).values()))}
    families = {kind for family in (m.Expr, m.Filter, m.Step, m.Ability) for kind in get_args(family)}
    assert (families | {m.Definition, m.Rule, m.Example, m.Strategy, m.Metric}) - found == {m.Invalid}


@pytest.mark.parametrize("name", tables.NAMES)
def test_generated_games(name):
    game = game_of_seeds(range(30), tables.table(name))[1]
    assert assert_round_trip(game.sources, game.model)


@pytest.mark.parametrize("seeds", [range(150), pytest.param(range(150, 2000), marks=pytest.mark.long)])
def test_generated_rules_with_deep_phrases(seeds):
    for seed in seeds:
        table = tables.table(tables.NAMES[seed % 2])
        text = table.printer.text(rule := Writer(Random(seed), table, deeper=2).rule())
        assert structure(again := table.read(text)) == structure(rule), text
        assert table.printer.text(again) == text


def with_all_called(name, part):
    """As code might build it, with no care for the names of variables. An event's own are fixed by the language."""
    fixed = {one for node in m.walk(part) if isinstance(node, m.Pattern) for one in (node.actor, *node.variables)}
    renamed = {one: one for one in fixed}

    def new(old):
        if isinstance(old, m.Variable):
            return renamed.setdefault(old, m.Variable(name, old.type, named=bool(name)))
        return tuple(map(new, old)) if isinstance(old, tuple) else old

    def change(node):
        return replace(node, **{field: new(old) for field, old in vars(node).items()})

    return m.rewrite(part, change)


@pytest.mark.parametrize("name", ["", "x", "deck"])
@pytest.mark.parametrize("game", ["hearts", "dei", "imperium", "settlers", "world"])
def test_variables_that_all_have_one_name_are_told_apart(game, name):
    sources, model = checked_folder(game)
    abilities = {design: with_all_called(name, effect) for design, effect in model.abilities.items()}
    definitions = {key: with_all_called(name, one) for key, one in model.definitions.items()}
    assert assert_round_trip(sources, replace(model, abilities=abilities, definitions=definitions), with_names=False)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("gain 1 coin", "gain 2 coin"),
        ("gain 1 coin", "gain 1 wood"),
        ("draw (1 - (alarm - 2))", "draw (1 - alarm - 2)"),
        ("return scout on space next to scout", "return scout on (space) next to scout"),
        ("rival gain (your coin) vp", "rival gain (their coin) vp"),
        ("choose scout as mine", "choose scout as yours"),
        ("for each scout: return scout", "for each scout: return a scout"),
        ("for each scout: for each tower: return scout", "for each scout: for each tower: return tower"),
    ],
)
def test_the_comparison_can_fail(one, other):
    first, same, second = (tables.table().read(f"instant: {step}") for step in (one, f"  {one}  # again", other))
    assert first and second
    assert structure(first) == structure(same) != structure(second)
