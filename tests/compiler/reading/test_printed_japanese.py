"""Printed Japanese reads back, also in the shapes that generated effects seldom or never have."""

import pytest
from support.generators import tables

RARE = [
    "instant: if any plan in market: discard plan in market",
    "instant: if night and any rival scout: move rival scout to east_1",
    "instant:\n  require any plan in market\n  choose plan in market",
    "instant:\n  require alarm >= 2\n  subtract 2 from alarm",
    "instant:\n  harvest\n  may harvest until you pass",
    "instant: repeat 2 times: reroll some cube",
    "instant: repeat 3 times: may harvest",
    "instant:\n  for each number from 1 to 3:\n    set alarm to number\n    harvest",
    "instant:\n  for each player:\n    set leader to player\n    harvest",
    "instant:\n  choose your scout\n  let spot_left be space of scout\n  return scout\n  build on spot_left",
    "instant:\n  choose one:\n    pay 1 coin\n    pay 2 wood",
    "instant:\n  choose one:\n    shuffle deck\n    shuffle market",
    "instant:\n  choose one:\n    harvest\n    raid",
    "instant:\n  if night: draw 1\n  else: may draw 1",
    "instant:\n  if night: draw 1\n  else if alarm > 2: harvest\n  else: gain 1 vp",
    "instant: gain 1 vp if no your scout on east_1 and no your tower on east_1",
    "instant: gain (count your scout + count your tower) vp",
    "instant: rival as foe steal 1 coin from foe",
    "instant: each rival as foe may harvest: draw 1",
    "instant: put 2 your spare scout next to the your tower on up to 2 empty space",
    "instant: gain (1, 3, 6 for scout) coin only for build",
    "whenever a1 is dark: draw 1",
    "instant: choose plot where any rival disc in unbroken line from plot to your disc",
    "instant: gain (sum your sheet_score at basket for each basket) vp",
    "instant:\n  draw 1 as fresh\n  choose card in market\n  discard fresh",
    "after you roll die during harvest: may reroll die",
    "at any time during take_turn if active_player is you: draw 1",
    "set your lose wood to 0 during harvest",
    "add 1 per scout on space to price on space",
    "add coin of rival to rival might",
    "forbid rival harvest if coin of rival > 2",
]


@pytest.mark.long
@pytest.mark.parametrize("effect", RARE)
def test_a_rare_shape_reads_back(effect):
    table = tables.table("grid")
    text = table.worded(table.read(effect))[table.game.languages.index("ja")]
    assert [one.wording for one in table.game.row_reader.reader("ja").read(text).readings] == [text]
