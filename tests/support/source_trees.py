"""The project's own Python, parsed, for the tests that enforce a coding convention."""

import ast
from functools import cache

from support.paths import ROOT


@cache
def _parsed(path):
    return ast.parse(path.read_text(encoding="utf-8"))


def source_trees(*folders):
    """Each file's path from the root, and its syntax tree."""
    for folder in folders:
        paths = sorted((ROOT / folder).rglob("*.py"))
        assert paths, folder
        yield from ((path.relative_to(ROOT).as_posix(), _parsed(path)) for path in paths)
