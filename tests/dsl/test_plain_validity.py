"""The quick test of validity says what `jsonschema` says."""

from itertools import product

from jsonschema import Draft202012Validator
from rulewright.dsl.yaml.plain_validity import is_plainly_valid
from rulewright.dsl.yaml.validation import shipped_schema

SCALARS = (None, True, -(10**9), 0, 1, 2, 10**9, "", "ja", "owner", "#12abEF", "#12abEFF")
VALUES = (*SCALARS, [], *([one] * count for one in (1, "ja", {}) for count in (1, 2, 99)), {}, {"a": 1}, {"name": "a"})


def parts_of(schema):
    if isinstance(schema, dict):
        yield schema
        for inner in (*schema.get("properties", {}).values(), schema.get("items"), schema.get("additionalProperties")):
            yield from parts_of(inner)


def test_it_agrees_on_every_part_of_the_shipped_schemas():
    parts = {str(one): one for name in ("game", "row", "variant", "words") for one in parts_of(shipped_schema(name))}
    verdicts = set()
    for schema, value in product(parts.values(), VALUES):
        verdicts.add(is_valid := Draft202012Validator(schema).is_valid(value))
        assert is_plainly_valid(value, schema) == is_valid, (value, schema)
    assert verdicts == {True, False}


def test_a_keyword_that_it_does_not_know_is_left_to_jsonschema():
    assert not is_plainly_valid("a", {"type": "string", "minLength": 1})
