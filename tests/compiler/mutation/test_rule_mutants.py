"""Each kind of change to a rule is made, and is shown as the words that differ, where they were typed."""

from functools import cache

import pytest
from rulewright.compiler.mutation.catalogue import mutants_of
from support.language_scripts import game_of

# A typed effect, then changes to it: the typed words that are pointed at, what they are shown as, and what they become.
EFFECTS = {
    "instant:\n  draw 1  # first\n  draw 2 from market": [
        ("draw 1", "draw 1", ""),
        ("draw 2 from market", "draw 2 from market", ""),
        ("from market", "from market", ""),
        ("draw", "draw", "may draw"),
        ("draw", "draw", "each rival draw"),
    ],
    "instant:\n  if alarm is ２: draw 1": [("２", "2", "3"), ("is", "is", ">="), ("is", "is", "is not")],
    "instant:\n  if night: draw 1\n  else if any tower: draw 2\n  else: draw 3": [
        ("else: draw 3", "else: draw 3", ""),
        ("else if any tower: draw 2", "else if any tower: draw 2", ""),
        ("any", "any", "no"),
    ],
    "instant:\n  try: pay 1 coin and 2 wood": [("try:", "try:", ""), ("and 2 wood", "and 2 wood", "")],
    "instant:\n  for each scout backwards: discard some card in your hand": [
        ("backwards", "backwards", ""),
        ("some", "some", "each"),
    ],
    "instant:\n  each player may return their scout next to tower until all pass": [
        ("until all pass", "until all pass", ""),
        ("their", "their", "your"),
        ("next to", "next to", "in"),
        ("player", "player", "rival"),
    ],
    "instant: each player secretly discard card in their hand": [("secretly", "secretly", "")],
    "instant: gain 1 vp per 3 (highest fame of player for each player)": [
        ("3", "3", ""),
        ("highest", "highest", "sum"),
    ],
    "add 1 to your might if night or alarm > 2": [
        ("add 1 to", "add 1 to", "subtract 1 from"),
        ("or", "or", "and"),
        ("night or", "night or", ""),
        ("your", "your", "anyone"),
    ],
    "allow coin instead of wood or vp\nforbid clear lake space": [
        ("or vp", "or vp", ""),
        ("forbid", "forbid", "allow"),
        ("lake space", "lake space", ""),
    ],
}


@cache
def mutants():
    game = game_of({"scripts": {f"card{at}": {"effect": effect + "\n"} for at, effect in enumerate(EFFECTS)}})
    return [one for one in mutants_of(game, []) if one.is_effect]


@pytest.mark.parametrize(("at", "effect"), [*enumerate(EFFECTS)])
def test_changes_are_shown_in_their_place(at, effect):
    own = [one for one in mutants() if one.subject.id == f"card{at}"]
    assert set(EFFECTS[effect]) - {(one.span.text, one.before, one.after) for one in own} == set()
    assert len({one.edit.value for one in own}) == len(own)
