"""A newcomer's guess gets a hint, and the line that the hint gives is sound."""

from functools import cache

import pytest
from rulewright.dsl.syntax.slips import slip_behind
from rulewright.dsl.word_lists import word_lists
from rulewright.output.diagnostics import worded
from rulewright.output.locales.labels import has_label
from support.language_scripts import LANGUAGES, errors, game_of

# What is typed, and the line once the hint has been followed.
STEPS = {
    "alarm += 2": "add 2 to alarm",
    "alarm = 3": "set alarm to 3",
    "let size = 3": "let size be 3",
    "set night": "set night to yes",
    "set night to true": "set night to yes",
    "set night to during harvest": "set night to (during harvest)",
    "increase your fame by 1": "add 1 to your fame",
    "draw 1 if your coin == 3": "draw 1 if your coin is 3",
    "draw 1 if your coin != 3": "draw 1 if your coin is not 3",
    "draw 1 if your coin ≧ 3": "draw 1 if your coin >= 3",
    "draw 1 if your coin % 2 is 0": "draw 1 if (remainder of your coin by 2) is 0",
    "draw 1 if 1 < alarm < 5": "draw 1 if 1 < alarm and alarm < 5",
    "draw 1 if your coin is at least 3": "draw 1 if your coin >= 3",
    "draw 1 if your coin is less than 3": "draw 1 if your coin < 3",
    "draw 1 if your coin is 1 or 2": "draw 1 if your coin is 1 or your coin is 2",
    "draw 1 if you have 3 coin": "draw 1 if your coin >= 3",
    "draw 1 if you have a tower": "draw 1 if any your tower",
    "draw 1 unless night": "draw 1 if not (night)",
    "players take turns, from you, until alarm > 3: draw 1": "players take turns from you until alarm > 3: draw 1",
    "players take turns starting with you until night: draw 1": "players take turns from you until night: draw 1",
    "each player in turn draw 1 until alarm > 3": "each player take turns until alarm > 3: draw 1",
    "while alarm < 3: add 1 to alarm": "repeat until not (alarm < 3): add 1 to alarm",
    "repeat 2: draw 1": "repeat 2 times: draw 1",
    "if night then draw 1": "if night: draw 1",
    "for card in your hand: discard card": "for each card in your hand: discard card",
    "gain (min(your coin, 3)) vp": "gain ((smaller of your coin and 3)) vp",
    "gain (leader's fame) vp": "gain (fame of leader) vp",
    "gain 1 vp for each your tower": "gain 1 vp per your tower",
    "gain 1 vp per space without tower": "gain 1 vp per (space where no tower on space)",
    "gain 1 vp per player with most coin": "gain 1 vp per player with highest coin",
    "gain 1 vp per player with tower": "gain 1 vp per (player where any tower of player)",
    "gain coin 2": "gain 2 coin",
    "deal_out 5 from deck to each player": "each player draw 5 from deck",
    "deal_out each card in deck to each player": "deal_out all from deck to each player",
    "draw 1 if you have seen top of deck": "draw 1 if you has seen top of deck",
    "move each card in deck to each player": "deal_out all from deck to each player",
    "deal 7 cards to each player": "each player draw 7",
    "draw 2 cards": "draw 2",
    "draw a card": "draw 1",
    "discard 2": "discard 2 card in your hand",
    "discard all card in your hand": "discard each card in your hand",
    "discard card from your hand": "discard card in your hand",
    "all players draw 1": "each player draw 1",
    "each opponent lose 1 vp": "each rival lose 1 vp",
    "draw 1 もし night": "draw 1 if night",
    "draw 1 if your coin が 3 以上": "draw 1 if your coin >= 3",
    "draw 1 if there is a tower": "draw 1 if any tower",
    "draw 1 if alarm is between 1 and 3": "draw 1 if alarm is from 1 to 3",
    "draw 1 if your hand size > 2": "draw 1 if count your hand > 2",
    "draw 1 if your coin is highest": "draw 1 if you is a player with highest coin",
    "gain half your coin vp": "gain (your coin / 2 rounded down) vp",
    "gain (your coin x 2) vp": "gain (your coin * 2) vp",
    "pay 1 coin to gain 2 vp": "may pay 1 coin: gain 2 vp",
    "give 1 coin to leader": "leader steal 1 coin from you",
    "discard 2 random card in your hand": "repeat 2 times: discard random card in your hand",
    "discard any card in your hand": "discard a card in your hand",
    "try pay 1 coin": "try: pay 1 coin",
    "shuffle the deck": "shuffle deck",
    "put top of deck on market": "move top of deck to market",
}
ABILITIES = {
    "if you harvest: draw 1": "after you harvest: draw 1",
    "after another player harvest: draw 1": "after rival harvest: draw 1",
    "after you gain 2 coin: draw 1": "after you gain coin if amount is 2: draw 1",
    "after you harvest if night during take_turn: draw 1": "after you harvest during take_turn if night: draw 1",
}
MENDED = STEPS | ABILITIES
ADVISED = {
    "move 2 wood to coin": "exchange",
    "draw 1 then gain 1 vp": "line-each",
    "draw 1; gain 1 vp": "line-each",
    "gain (your coin * 1.5) vp": "whole-numbers",
    "カードを1枚引く": "sentence",
    "discard it": "pronoun",
    "each rival require night": "no-subject",
    "each player: draw 1": "each-block",
    "draw 1 if all card in your hand is face_up": "all-of-them",
    "gain (sum rank of card in your hand) vp": "total",
    "shuffle discards into deck": "reshuffle",
    "destroy your scout": "taking-away",
}


def script_of(line):
    return {"effect" if line in (*ABILITIES, *ABILITIES.values()) else "steps": f"{line}\n"}


@cache
def faults():
    """A syntax error silences the names on its line elsewhere, so those that are found make way for the rest."""
    found, left = {}, {f"guess{at}": line for at, line in enumerate((*MENDED, *ADVISED))}
    while left:
        report = game_of({"scripts": {name: script_of(line) for name, line in left.items()}}).report
        new = {one.subject.id: one for one in reversed(report.errors)}
        assert new, f"these are accepted: {left}"
        found |= {left.pop(name): fault for name, fault in new.items()}
    return found


@pytest.mark.parametrize("line", MENDED)
def test_the_hint_gives_the_words_to_write(line):
    slip = slip_behind(faults()[line])
    assert line.replace(slip.typed, slip.meant) == MENDED[line]
    assert all(slip.meant in worded(faults()[line], language)[1] for language in LANGUAGES)


def test_every_mended_line_is_sound():
    scripts = {f"mended{at}": script_of(line) for at, line in enumerate(MENDED.values())}
    assert not errors(game_of({"scripts": scripts}).report)


@pytest.mark.parametrize("line", ADVISED)
def test_what_takes_more_than_other_words_gets_advice(line):
    assert slip_behind(faults()[line]).advice == ADVISED[line]


def test_all_advice_is_worded():
    names = {meant[1:] for _, meant in word_lists("syntax")["slips"] if meant.startswith("@")}
    assert {name for name in names for language in LANGUAGES if not has_label(language, f"slip-{name}")} == set()
