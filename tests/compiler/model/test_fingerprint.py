"""A pin covers all of a rule. That stored pins stay valid is tested in tests/released."""

import re
from dataclasses import fields

import pytest
from rulewright.compiler.model import nodes as m
from rulewright.compiler.model.fingerprint import SPELLINGS

NODES = [node for base in (m.Node, m.Located) for node in base.__subclasses__() if node.__module__ == m.__name__]
NEVER_PINNED = (m.Example, m.Given, m.Script, m.Expect, m.Strategy, m.Preference, m.Metric, m.Reading)
NEVER_PINNED += (m.Invalid, m.Mention, m.Located)


@pytest.mark.parametrize("node", [node for node in NODES if node not in NEVER_PINNED])
def test_every_field_but_the_place_is_hashed(node):
    hashed = re.findall(r"\{(\w+)\??\}", SPELLINGS[node])
    assert sorted(hashed) == sorted(field.name for field in fields(node) if field.name not in ("span", "invalid"))


def test_no_two_nodes_are_spelt_alike():
    assert len({spelling.partition("(")[0] for spelling in SPELLINGS.values()}) == len(SPELLINGS)
