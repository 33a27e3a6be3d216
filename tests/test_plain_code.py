"""Habits that make the source hard to read, and that no linter knows."""

import ast
import re
from collections import Counter

import pytest
from support.paths import ROOT
from support.source_trees import source_trees

FOLDERS = ["app", "output", "runtime", "compiler", "dsl"]

_FLAG_FUNCTIONS = ("bool", "any", "all", "isinstance")
_COUNTS = {"len", "max", "min", "sum", "int", "count", "copies", "players", "depth"}
_COUNTS |= {"size", "width", "side", "left", "indent", "column", "columns"}


def _is_sequence(node):
    match node:
        case ast.Constant(value=value):
            return isinstance(value, str)
        case ast.IfExp(body=body) | ast.BinOp(left=body, op=ast.Add()):
            return _is_sequence(body)
    return isinstance(node, ast.JoinedStr | ast.List | ast.Tuple)


def _is_flag(node):
    match node:
        case ast.Compare() | ast.BoolOp(op=ast.And()) | ast.UnaryOp(op=ast.Not()):
            return True
        case ast.Call(func=ast.Name(id=name)):
            return name in _FLAG_FUNCTIONS
    return False


def _is_count(node):
    """There are no types to go by here, so a count is known by its name."""
    match node:
        case ast.Call(func=function):
            return _is_count(function)
        case ast.Name(id=name) | ast.Attribute(attr=name):
            return name.isupper() or name.rpartition("_")[2] in _COUNTS
    return isinstance(node, ast.Constant | ast.BinOp)


def multiplied_by_flags(tree):
    """The lines with `"text" * flag`, `[item] * flag` or the like, where a conditional is meant."""
    for node in ast.walk(tree):
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult):
            repeats = _is_sequence(node.left) and not _is_count(node.right)
            if repeats or (_is_flag(node.right) and isinstance(node.left, ast.Call | ast.Name | ast.Attribute)):
                yield node.lineno


def test_nothing_is_multiplied_by_a_flag():
    assert [f"{path}:{line}" for path, tree in source_trees(*FOLDERS) for line in multiplied_by_flags(tree)] == []


@pytest.mark.parametrize("code", ["'not ' * negative", "[x] * one.live", "(x,) * bool(y)", "say('x') * (a > b)"])
def test_the_trick_is_noticed(code):
    assert list(multiplied_by_flags(ast.parse(code)))


@pytest.mark.parametrize("code", ["' ' * len(mark)", "[0] * size", "a * b", "'-' * 3", "[None] * (a + 1)"])
def test_repetition_and_arithmetic_are_allowed(code):
    assert not list(multiplied_by_flags(ast.parse(code)))


def test_no_folder_has_more_than_twenty_source_files():
    files = (path for folder in FOLDERS for path in (ROOT / folder).rglob("*"))
    sizes = Counter(path.parent for path in files if path.suffix in (".py", ".js", ".css", ".j2", ".po"))
    assert sizes
    assert {folder: size for folder, size in sizes.items() if size > 20} == {}


def test_the_architecture_names_only_files_that_exist():
    named = re.findall(r"`([\w/]+\.(?:py|js|lark))`", (ROOT / "docs/architecture.md").read_text(encoding="utf-8"))
    folders = (*FOLDERS, "tests", "benchmarks", "tools")
    paths = [path.as_posix() for folder in folders for path in (ROOT / folder).rglob("*.*")]
    assert named
    assert [name for name in named if not any(path.endswith(f"/{name}") for path in paths)] == []
