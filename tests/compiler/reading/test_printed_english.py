"""The English that an effect prints, typed as an effect, is that very effect."""

import pytest
from rulewright.compiler.model.fingerprint import fingerprint
from support.generators import tables

# Each needs more than one rule of the table: a search among meanings, or words that the language has elsewhere.
EFFECTS = {
    "original": "instant:\n choose plan in market\n discard card in your hand where rank of card > rank of plan",
    "drawn": "instant:\n draw 1\n gain (rank of the drawn card) vp",
    "their": "instant: leader steal 1 coin from (a player where hand of player is empty)",
    "only": "instant:\n return the your scout\n return your tower",
    "on": "instant: put (your scout) on space of the tower on east_1",
    "on, apart": "instant: put (your scout on space of the tower) on east_1",
    "top": "instant: may pick_up top 1 of market",
    "order": "instant: for each player by lowest fame of player: player draw 1",
    "needed": "instant:\n require any card in market\n pick_up card in market",
    "possible": "instant:\n discard card in your hand\n require possible\n win",
    "echo": "instant: if any cheap plan in market: discard cheap plan in market",
    "either": "instant:\n choose one:\n  pay 2 coin\n  pay 1 wood",
    "rate": "instant: put (2 per your tower) charge on this",
    "follows": "instant:\n a rival may harvest twice: draw 1\n else: you gain 1 vp",
    "hand": "from your hand, instead of you lose wood: gain 1 vp",
    "limit": "once per turn, after you harvest: gain 1 vp if night",
    "actor": "after rival eliminate: rival gain 1 vp",
    "named": "before you move scout to space as goal: gain (price on goal) vp",
    "long": "instant:" + "\n if night: gain (rank of top of deck + 3 * your coin) vp\n each rival draw 1" * 8,
}


@pytest.mark.parametrize("name", EFFECTS)
def test_it_reads_back(name):
    table = tables.table()
    reader, effect = table.game.row_reader.reader("en"), table.read(EFFECTS[name])
    (reading,) = reader.read(reader.worded(effect)).readings
    assert fingerprint(table.read(reading.source)) == fingerprint(effect)
