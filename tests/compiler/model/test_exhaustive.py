"""A new node cannot be forgotten. Pyright names the places that lack it, as long as these habits hold."""

import ast
import tomllib
from typing import get_args

import pytest
from rulewright.compiler.model import nodes as m
from support.paths import ROOT
from support.source_trees import source_trees

FAMILIES = {
    name: {node.__name__ for node in get_args(getattr(m, name))} for name in ("Expr", "Filter", "Step", "Ability")
}
MANY = 4  # a match with cases for so many nodes of one family goes through the family, and is not looking for a shape

# Functions whose default is right for any node: it keeps an overflow check, leaves a step alone, or shows no detail.
SAFE_DEFAULTS = {"_of_term", "without_empty_blocks", "_telling"}
SAFE_DEFAULTS |= {"who", "lying", "secrets"}  # or says that it cannot be told, or looks inside the node
SAFE_DEFAULTS |= {"subject_of_test"}  # or finds no subject, so that the test is worded in full
SAFE_DEFAULTS |= {"_is_blind"}  # or takes a filter to tell cards apart, so that they are not mixed
# These give a term of an example's arithmetic as its value alone. Other files have functions of the same names.
SAFE_IN_FILE = {"compiler/lower/rules/workings.py": {"_report"}, "output/narration/workings.py": {"formula"}}


def nodes_in(pattern):
    match pattern:
        case ast.MatchOr(patterns=patterns):
            return {name for one in patterns for name in nodes_in(one)}
        case ast.MatchAs(pattern=inner) if inner:
            return nodes_in(inner)
        case ast.MatchClass(cls=ast.Attribute(value=ast.Name(id="m"), attr=name)):
            return {name}
    return set()


def dispatches(tree, path=""):
    """Each match that goes through a family: the family, the line, and whether it ends in `assert_never`."""
    safe = SAFE_DEFAULTS | SAFE_IN_FILE.get(path, set())
    functions = (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef) and node.name not in safe)
    for match in (node for function in functions for node in ast.walk(function) if isinstance(node, ast.Match)):
        named = {name for case in match.cases for name in nodes_in(case.pattern)}
        closed = ast.unparse(match.cases[-1].body[-1]).startswith("assert_never(")
        yield from ((family, match.lineno, closed) for family, nodes in FAMILIES.items() if len(named & nodes) >= MANY)


@pytest.fixture(scope="module")
def found():
    trees = source_trees("compiler", "runtime", "output", "app")
    return [(path, *one) for path, tree in trees for one in dispatches(tree, path)]


def test_every_match_over_a_family_ends_in_assert_never(found):
    assert [f"{path}:{line}" for path, _, line, closed in found if not closed] == []


@pytest.mark.parametrize(
    ("folder", "families"),
    [
        ("compiler/lower/", FAMILIES),
        ("compiler/printer/", FAMILIES),
        ("compiler/prose/plan/", ["Step", "Ability"]),
        ("compiler/prose/english/", ["Expr", "Filter"]),
        ("compiler/prose/japanese/", ["Expr", "Filter"]),
    ],
)
def test_each_consumer_of_the_model_has_such_a_match(found, folder, families):
    assert {family for path, family, _, closed in found if closed and path.startswith(folder)} >= set(families)


def test_a_default_in_place_of_assert_never_is_noticed():
    code = "def f(step):\n match step:\n  case m.Do() | m.If() | m.May() | m.Try() as one: pass\n  case _: pass"
    assert list(dispatches(ast.parse(code))) == [("Step", 2, False)]


def test_pyright_reports_a_match_that_is_not_exhaustive():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["pyright"]
    assert settings["reportMatchNotExhaustive"] == "error"
