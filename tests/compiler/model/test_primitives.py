"""The table of primitives is the one place that knows them by name, and every row has all that it needs."""

import ast
import re

import pytest
from rulewright.compiler.check.names import BUILT_IN
from rulewright.compiler.lower.rules.expressions import PRIMITIVE_VALUES
from rulewright.compiler.lower.rules.primitives import EFFECTS
from rulewright.compiler.model import kinds as k
from rulewright.compiler.model import primitives as p
from rulewright.dsl.game_reader import CONTENT
from support.engine_games import holds
from support.language_scripts import LANGUAGES, errors, game_of, read, text_of
from support.source_trees import source_trees

# These variables hold words that only look like a primitive's name: a zone's role, a kind of event, a request.
OTHER_WORDS = re.compile(r"\b(role|needs_zones|kind|move|entry)(,|$)")


def compared_names(tree):
    """The lines that test for a primitive's name, look one up, or list several."""

    def names(node):
        parts = node.elts if isinstance(node, ast.Tuple | ast.List | ast.Set) else [node]
        return [isinstance(one, ast.Constant) and one.value in p.PRIMITIVES for one in parts]

    for node in ast.walk(tree):
        match node:
            case ast.Compare(left=left, comparators=rest):
                sides = [left, *rest]
                if any(any(names(one)) for one in sides) and not any(OTHER_WORDS.search(ast.unparse(s)) for s in sides):
                    yield node.lineno
            case ast.Match(subject=subject, cases=cases) if not OTHER_WORDS.search(ast.unparse(subject)):
                values = (one for case in cases for one in ast.walk(case.pattern) if isinstance(one, ast.MatchValue))
                yield from (one.lineno for one in values if any(names(one.value)))
            case ast.Assign(value=value) if len(names(value)) > 1 and all(names(value)):
                yield node.lineno
            case ast.Subscript(
                value=ast.Name(id="PRIMITIVES") | ast.Attribute(attr="PRIMITIVES"), slice=ast.Constant()
            ):
                yield node.lineno
            case ast.Call(func=ast.Attribute(attr="startswith"), args=[ast.Constant(value=str(start))]):
                if start.endswith(".") and any(name.startswith(start) for name in p.PRIMITIVES):
                    yield node.lineno


def test_no_code_tests_for_a_primitive_by_its_name():
    trees = source_trees("compiler", "runtime", "output", "app")
    assert [f"{path}:{line}" for path, tree in trees for line in compared_names(tree)] == []


@pytest.mark.parametrize(
    "code",
    [
        "signature.name == 'gain'",
        "(timing, name) == ('after', 'roll')",
        "'use' in named",
        "MOVES = ('put', 'lay')",
        "PRIMITIVES['top']",
        "name.startswith('empty.')",
        "match call:\n  case Call(signature=Signature(name='pay')): pass",
    ],
)
def test_such_a_test_is_noticed(code):
    assert list(compared_names(ast.parse(code)))


def test_every_primitive_has_a_routine():
    lowered = {
        one for one in p.PRIMITIVES.values() if one.traits.goods or one.traits.only_in in ("hooks", "noun_phrases")
    }
    assert set(p.PRIMITIVES.values()) - lowered == {*EFFECTS, *PRIMITIVE_VALUES, p.DIFFERENCE, p.EMPTY_ROW, p.SUCCEEDED}
    assert {one.role for one in EFFECTS} == {"action"}
    assert {one.role for one in PRIMITIVE_VALUES} == {"value", "condition"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_primitive_has_words(language):
    words = read(CONTENT / "lib" / "base" / "words" / f"{language}.yaml")["words"]
    worded = [one for one in p.PRIMITIVES.values() if one is not p.VICTORIOUS and one.traits.reads != "location"]
    assert [one.name for one in worded if not words.get(one.name)] == []
    assert [one.name for one in worded if one in EFFECTS and "do" not in words[one.name]] == []


@pytest.mark.parametrize("row", p.PRIMITIVES.values(), ids=p.PRIMITIVES)
def test_a_rows_traits_fit_its_signature(row):
    traits, first = row.traits, row.parameters[0].type if row.parameters else None
    assert row in vars(p).values()
    assert p.spelling(row) in BUILT_IN or "." in row.name, "a game may have a name like it"
    assert bool(traits.goods) == (first == k.GOODS)
    assert not traits.modifiable or (row.hookable and first in (k.GOODS, k.NUMBER))
    assert not (traits.stacks or traits.conceals or traits.logged == "together") or first == k.CARD
    assert not (traits.reads or traits.settable) or row.role != "action"


def test_a_definition_may_have_the_name_of_a_primitive_that_is_never_spelt():
    def worded(name):
        scripts = {
            "own": {"rules": f"value {name} of card: rank of card + 1"},
            "sample": {"steps": f"discard instant card in your hand\ngain ({name} of this card) vp"},
        }
        source = game_of({"scripts": scripts})
        texts = [text_of(source, "sample", language) for language in LANGUAGES]
        assert not errors(source.report)
        return texts

    assert worded("bears") == worded("wolves")
    holds(
        "given: move quick to your hand\nexpect any instant card in your hand and bears of 2 is 3",
        "value bears of number: number + 1",
        effects={"quick": "instant: gain 1 vp"},
        moments=["instant"],
    )
