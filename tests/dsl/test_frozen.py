"""Classes that share the code of their `__init__` still have each their own fields."""

from dataclasses import field, replace

import pytest
from rulewright.dsl.frozen import frozen_value


@frozen_value
class Pile:
    name: str
    cards: list[str] = field(default_factory=list)
    size: int = 3


def test_fields_are_given_by_place_by_name_or_by_default():
    assert vars(Pile("deck")) == {"name": "deck", "cards": [], "size": 3}
    assert replace(Pile("deck", ["ace"]), size=1) == Pile(size=1, name="deck", cards=["ace"]) != Pile("deck", size=1)
    assert Pile("deck").cards is not Pile("deck").cards
    with pytest.raises(TypeError, match="name"):
        Pile()  # pyright: ignore[reportCallIssue]


def test_a_field_with_no_default_cannot_follow_one_that_has_a_default():
    with pytest.raises(TypeError):
        frozen_value(type("Hand", (Pile,), {"__annotations__": {"owner": int}}))
