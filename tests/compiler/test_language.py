"""Every form of the language, held to what it does and to what it says. The scripts are in language/."""

from typing import get_args, get_type_hints

import pytest
from rulewright.compiler.model import nodes as m
from rulewright.compiler.model.primitives import PRIMITIVES
from rulewright.dsl.diagnostic import Report
from support.language_scripts import FEATURES, LANGUAGES, blemished, errors, game_for, has_card, said_during, text_of

SCRIPTS = [(feature, name) for feature, found in FEATURES.items() for name in found["scripts"]]
CHOICES = [
    (m.Pick, "quantity"),
    (m.Modifier, "change"),
    (m.Trigger, "timing"),
    (m.ForEach, "order"),
    (m.Period, "unit"),
    (m.Limit, "period"),
    (m.Majority, "ties"),
    *((node, "operator") for node in (m.Arithmetic, m.Compare, m.Logic, m.Measure, m.Total, m.Assign)),
]
ONLY_IN_EXAMPLES = (m.Given, m.Script, m.Expect)


@pytest.mark.parametrize("feature", FEATURES)
def test_the_game_has_no_faults(feature):
    source = game_for(feature)
    source.check_words(LANGUAGES)
    assert not errors(source.report)


@pytest.mark.parametrize(("feature", "name"), SCRIPTS)
def test_script(feature, name):
    source, script, report = game_for(feature), FEATURES[feature]["scripts"][name], Report()
    example = next(one for one in source.model.examples if one.name == f"try_{name}")
    assert any(isinstance(step, m.Expect) for step in example.steps)
    said = said_during(source, example, report)
    assert not errors(report)
    texts = [text_of(source, name, language) for language in LANGUAGES]
    assert texts == [script[language] for language in LANGUAGES]
    assert not blemished([*said, *(line for text in texts for line in text.splitlines())])
    assert not errors(source.report)


def worded_nodes():
    """Only what a script's own text is made from counts, and not the rest of its game."""
    for feature, name in SCRIPTS:
        source = game_for(feature)
        model = source.model
        if has_card(FEATURES[feature]["scripts"][name]):
            part = next(abilities for design, abilities in model.abilities.items() if design.id == name)
        else:
            part = model.definitions.get(name) or next(rule for rule in model.rules if rule.name == name)
        yield from m.walk(part)
        yield from (node for node in m.walk(model.examples) if isinstance(node, ONLY_IN_EXAMPLES))


def forms_in(nodes):
    for node in nodes:
        yield type(node).__name__
        yield from (f"{kind.__name__} {getattr(node, field)}" for kind, field in CHOICES if isinstance(node, kind))
        if isinstance(node, m.Call | m.Pattern):
            yield f"primitive {node.signature.name}"
        if isinstance(node, m.Pattern):
            yield f"Pattern {node.who if isinstance(node.who, str) else 'picked'}"


def test_every_form_and_primitive_has_a_script():
    wanted = {node.__name__ for union in (m.Step, m.Ability, m.Expr, m.Filter) for node in get_args(union)}
    wanted |= {f"{kind.__name__} {one}" for kind, field in CHOICES for one in get_args(get_type_hints(kind)[field])}
    wanted |= {f"primitive {name}" for name in PRIMITIVES}
    wanted |= {f"Pattern {who}" for who in (*get_args(m.Who), "picked")}
    wanted.remove("primitive victorious")  # it is for examples alone, and so has no words
    wanted.remove("Invalid")  # it stands for a fault, which no script has
    assert {"Pick some", "Arithmetic up", "Holding"} <= wanted
    assert sorted(wanted - set(forms_in(worded_nodes()))) == []


@pytest.mark.parametrize(
    "line", ["gain 1 hand_size", "gain {goods}", "Gain 1 ?.", "?を得る。", "そのcardを捨てる。", "Choose None."]
)
def test_a_blemish_is_noticed(line):
    assert blemished([line, "Which one?", "3VPを得る。"]) == [line]
