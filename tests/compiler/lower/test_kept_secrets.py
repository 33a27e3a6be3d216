"""A value that comes from a secret stays one, for people and for bots, until the rules show it."""

from contextlib import nullcontext
from dataclasses import replace
from textwrap import dedent, indent
from unittest.mock import patch

import pytest
from rulewright.compiler.ir.layout import EVERYONE
from rulewright.compiler.lower.game import lower
from rulewright.compiler.secrecy.survey import survey
from rulewright.runtime.bots.seats import QUICK, Judgement, seat_bots
from rulewright.runtime.engines.interpreter import Interpreter
from rulewright.runtime.engines.wasm import Wasm
from rulewright.runtime.match.machine import Machine
from rulewright.runtime.match.match import Match
from rulewright.runtime.match.things import Untold
from rulewright.runtime.match.view import SECRET, view_of
from rulewright.runtime.saves.record import RecordedMatch
from support.engine_games import answer, build, log, names
from support.secrecy import Secrecy
from support.strict_engine import Strict

RULES = """
action try_for (wanted: number):
    choose number from 1 to 6 as guess
    gain 1 vp if guess is wanted
action challenge_with card:
    discard card
    each rival may gain 1 vp
action place_bid:
    set your bid to number from 1 to 6
value highest_held:
    highest (rank of card) for each card in your hand
"""
GAME = {
    "cards": 6,
    "state": {
        "bid": {"type": "number", "per": "player", "seen": "owner"},
        "code": {"type": "number", "seen": "nobody"},
    },
    "dice": {"bone": {"sides": 6, "each": 1, "seen": "owner"}},
}
GUESS = "\nchoose number from 1 to 6 as guess\ngain 1 vp if guess is "
RIVAL = "next_player of you"
LATER = f"the next time you gain gold:{indent(GUESS, '  ')}secret\ngain 1 gold"
BLIND = {
    "let": f"let secret be rank of top of deck{GUESS}secret",
    "by way of another": f"let first be rank of top of deck\nlet secret be 7 - first{GUESS}secret",
    "a test": "let high be rank of top of deck is 6\nchoose number from 1 to 6 as guess\n"
    "gain 1 vp if (high and guess is 6) or guess is rank of top of deck",
    "a value": f"{RIVAL} draw 1\nlet secret be highest_held of {RIVAL}{GUESS}secret",
    "a card that has moved": f"let secret be rank of top of deck\nbury top of deck in deck{GUESS}secret",
    "a shuffle since": f"let secret be rank of top of deck\nshuffle deck\nreveal each card in deck{GUESS}secret",
    "a card that has been in a hand": f"let secret be rank of top of deck\n{RIVAL} draw 2"
    f"\ndiscard each card in hand of {RIVAL}{GUESS}secret",
    "a card picked from a hand": f"{RIVAL} draw 6\n{RIVAL} choose card in their hand as one_card"
    f"\ndiscard each card in hand of {RIVAL}{GUESS}rank of one_card",
    "a parameter": "try_for (rank of top of deck)",
    "a name handed on": "let secret be rank of top of deck\ntry_for secret",
    "chance": f"choose random number from 1 to 6 as secret{GUESS}secret",
    "chance handed on": "choose random number from 1 to 6 as secret\ntry_for secret",
    "a pick": f"{RIVAL} choose number from 1 to 6 as secret{GUESS}secret",
    "state from a card": f"set code to rank of top of deck{GUESS}code",
    "state from a name": f"let secret be rank of top of deck\nset code to secret{GUESS}code",
    "state from chance": f"set code to random number from 1 to 6{GUESS}code",
    "a name from state": f"set code to random number from 1 to 6\nlet secret be code{GUESS}secret",
    "a sealed bid": f"{RIVAL} place_bid{GUESS}bid of {RIVAL}",
    "a die": f"{RIVAL} roll their bone\nlet secret be sum of rival bone{GUESS}secret",
    "an effect": f"let secret be rank of top of deck\n{LATER}",
    "an effect, by way of another": f"let first be rank of top of deck\nlet secret be 7 - first\n{LATER}",
    "an effect, from a bid": f"{RIVAL} place_bid\nlet secret be bid of {RIVAL}\n{LATER}",
    "an effect in an effect": "let secret be rank of top of deck\nthe next time you shuffle:\n"
    f"{indent(LATER, '  ')}\nshuffle deck",
    "a name in an effect": "let first be rank of top of deck\nthe next time you gain gold:\n  let secret be 7 - first"
    f"{indent(GUESS, '  ')}secret\ngain 1 gold",
    "a modifier": "let secret be rank of top of deck\nadd secret to your gain gold this turn"
    "\nchoose number from 1 to 6 as guess\ngain 1 gold\ngain 1 vp if your gold is guess + 1",
    "all bid": f"each player set their bid to number from 1 to 6{GUESS}bid of {RIVAL}",
    "all bid at once": f"each player secretly set their bid to number from 1 to 6{GUESS}bid of {RIVAL}",
}
SEEN = {
    "an effect": f"look_at top of deck\nlet secret be rank of top of deck\n{LATER}",
    "looked at before": f"look_at top of deck\nlet secret be rank of top of deck{GUESS}secret",
    "looked at since": f"let secret be rank of top of deck\nlook_at top of deck{GUESS}secret",
    "drawn since": f"let secret be rank of top of deck\ndraw 1{GUESS}secret",
    "seen before a shuffle": f"let secret be rank of top of deck\nlook_at top of deck\nshuffle deck{GUESS}secret",
    "seen, then drawn": f"let secret be rank of top of deck\nlook_at top of deck\n{RIVAL} draw 2{GUESS}secret",
    "all the others seen": f"let secret be rank of top of deck\nbury top of deck in deck\ndraw 5{GUESS}secret",
    "revealed": f"let secret be rank of top of deck\nreveal secret{GUESS}secret",
    "used": f"{RIVAL} choose number from 1 to 6 as secret\ngain secret gold{GUESS}secret",
    "state revealed": f"{RIVAL} place_bid\nreveal bid of {RIVAL}{GUESS}bid of {RIVAL}",
    "your own state": f"place_bid{GUESS}your bid",
}


def game(steps, **changes):
    rules = f"action go:\n    shuffle deck\n{indent(dedent(steps), '    ')}\n    end_game\n{RULES}"
    return build(rules, **(GAME | {"engine": Interpreter} | changes))


def hits(steps, matches):
    """How often the first seat's bot scores. The other seat plays at random."""
    model = game(steps).model
    engine, scored = Wasm(lower(model, told=False)), 0
    for seed in range(matches):
        machine = Machine(model, engine, 2, seed)
        seat_bots(engine.program, machine.memory, [QUICK, replace(QUICK, iterations=0)], Judgement())
        machine.run()
        while machine.waiting:
            machine.choose(machine.call("think"))
        scored += machine.read("stored vp", 1)
    return scored


@pytest.mark.parametrize("name", BLIND)
def test_a_bot_guesses_a_secret_no_better_than_chance(name):
    assert 3 <= hits(BLIND[name], 72) <= 24


@pytest.mark.parametrize("name", SEEN)
def test_a_bot_knows_what_its_seat_has_seen(name):
    assert hits(SEEN[name], 12) == 12


@pytest.mark.parametrize("name", [name for name in BLIND if "reveal" not in BLIND[name]])
def test_nothing_leaks(name):
    secrecy = Secrecy(game(BLIND[name]).model, engine=Strict if name == "a value" else Interpreter)
    assert [found for seed in range(2) for found in secrecy.leaks(seed, players=2)] == []
    assert secrecy.compared


@pytest.mark.parametrize("name", ["let", "a pick", "chance"])
def test_the_checker_notices_a_value_that_bots_are_left_to_read(name):
    model = replace(game(BLIND[name]).model)
    survey(model).worked_out.clear()
    survey(model).picked.clear()
    assert {found.through for found in Secrecy(model).leaks(1, players=2, twins=20)} == {"bot"}


def test_the_checker_notices_options_that_tell():
    model = replace(game(f"{RIVAL} draw 6\ndiscard c1 in hand of {RIVAL}\nmay gain 1 vp", cards=3, copies=4).model)
    assert not Secrecy(model).leaks(1, players=2, twins=20)
    survey(model).judged.clear()
    survey(model).by_name.clear()
    assert {"question", "asking"} & {found.through for found in Secrecy(model).leaks(1, players=2, twins=20)}


@pytest.mark.parametrize(
    "steps",
    [
        "let price be rank of top of deck\ngain 3 gold\nmay pay price gold",
        "let secret be rank of top of deck\nchoose number from 1 to 6 as guess\nrequire guess is secret",
        "let secret be rank of top of deck\nmay gain secret vp",
        f"{RIVAL} place_bid\ngain 3 gold\nmay pay (bid of {RIVAL}) gold",
        "let secret be rank of top of deck\nchoose number from 1 to 3 as times_over\npay (secret * times_over) gold",
        "if rank of top of deck > 3: may gain 1 vp\nelse: may lose 1 vp",
        "repeat (rank of top of deck) times: may gain 1 vp",
        "for each card in deck where rank of card > rank of top of deck: may gain 1 vp",
        f"{RIVAL} draw 3\nif any c1 in hand of {RIVAL}: may gain 1 vp",
        "draw 3\nif any c1 in your hand: each rival may gain 1 vp",
        f"{RIVAL} choose number from 1 to 3 as secret\nmay:\n    gain 1 gold\n    gain 1 vp if secret is 2",
    ],
)
def test_no_question_tells_more_than_the_log(steps):
    secrecy = Secrecy(game(steps).model)
    assert [found for seed in range(3) for found in secrecy.leaks(seed, players=2)] == []
    assert secrecy.compared


def test_a_price_is_known_once_its_card_is_played():
    steps = "draw 1\nchoose card in your hand\nlet price be rank of card\ndiscard card\neach rival may pay price gold"
    assert not game(steps).machine().waiting
    rich = game(f"each rival gain 6 gold\n{steps}").machine()
    assert list(rich.decision().known.values())[-1] == int(Match(rich).view().zones["pile"][""][0].id[1:])


def test_a_value_does_not_tell_whether_the_card_that_is_played_is_the_one_that_was_drawn():
    machine = game(
        "draw 1\nset code to rank of top of deck\ndraw 1\ndiscard each card in your hand\nmay gain 1 vp"
    ).machine()
    assert [view_of(machine, seat).state["code"][()] == SECRET for seat in (0, 1)] == [False, True]


PICKED = "choose random card in your hand as one_card\n"
ALL_PLAYED = "\ndiscard each card in your hand"


@pytest.mark.parametrize(
    ("steps", "is_known"),
    [
        (f"{PICKED}set code to rank of one_card{ALL_PLAYED}", False),
        (f"choose card in your hand\nlet first be rank of card\nset code to 7 - first{ALL_PLAYED}", False),
        (f"{PICKED}set code to rank of one_card\nlook_at one_card{ALL_PLAYED}", False),
        (f"{PICKED}set code to rank of one_card\nfor each card in your hand: discard card", False),
        (f"set code to your highest_held\ndraw 1{ALL_PLAYED}", False),
        (f"set code to your highest_held{ALL_PLAYED}", True),
        (f"{PICKED}set code to rank of one_card\ndraw 1\ndiscard one_card", True),
        (f"{PICKED}let first be rank of one_card\nset code to 7 - first\nreveal one_card{ALL_PLAYED}", True),
        ("choose 2 card in your hand\nset code to sum rank of card for each card in them\ndiscard them", True),
    ],
)
def test_a_value_does_not_tell_which_card_of_a_hand_it_came_from(steps, is_known):
    machine = game(f"draw 2\n{steps}\nmay gain 1 vp").machine()
    while machine.decision().question.pick:
        machine.choose(0)
    assert [view_of(machine, seat).state["code"][()] != SECRET for seat in (0, 1)] == [True, is_known]


def test_a_bot_does_not_know_which_of_the_cards_that_were_played_a_value_came_from():
    steps = f"{RIVAL} draw 6\nchoose random card in hand of {RIVAL}\nlet secret be rank of card"
    assert 3 <= hits(f"{steps}\ndiscard each card in hand of {RIVAL}{GUESS}secret", 72) <= 24


def test_a_bot_does_not_know_that_a_rival_has_secretly_picked_nothing():
    steps = "each player draw 2\neach player secretly discard some card in their hand\ngain 1 vp per card in pile"
    secrecy = Secrecy(game(steps).model)
    assert [found for seed in range(4) for found in secrecy.leaks(seed, players=2)] == []
    assert secrecy.compared


def test_try_tells_the_price_that_decides_it():
    steps = "let price be rank of top of deck\nmay gain 1 vp\ntry: pay price gold\nelse: gain 5 vp"
    machine = answer(game(steps).machine(), "no")
    assert machine.read("stored vp", 1) == 5
    assert len(log(machine, None, "revealed")) == 1


@pytest.mark.parametrize(
    "steps",
    [
        "if any c1 in your hand: discard c1 in your hand",
        "discard card in your hand where rank of card > rank of top of pile",
        "each rival discard card in their hand with highest rank",
        "choose rival\nchoose number from 1 to 6 as n\npick_up each card in hand of rival where rank of card is n",
        "choose rival\nif highest_held of rival < your highest_held: rival discard each card in their hand",
        "choose rival\nlook_at each card in hand of rival\ndiscard card in hand of rival where rank of card > 2",
        "look_at each card in deck\npick_up card in deck with highest rank\nshuffle deck",
        "reveal top of deck\ndiscard card in your hand where rank of card > rank of top of deck",
        "choose card in your hand\ndiscard card\ngain (position of card) vp",
        "choose card in your hand\nset tally to rank of card\ndiscard card\nchoose number from 1 to 6\n"
        "gain 1 vp if number is tally",
    ],
)
def test_ordinary_rules_about_hidden_cards_are_sound(steps):
    secrecy = Secrecy(game(f"each player draw 2\n{steps}\neach player may gain 1 vp").model)
    assert secrecy.leaks(0, players=2) == []


def test_only_those_who_know_it_are_told_a_parameter():
    machine = game(f"draw 1\n{RIVAL} try_for (your highest_held)").machine()
    told = [log(machine, seat, "do")[-1][-1] for seat in (0, 1, None)]
    assert told == [Match(machine).view(0).zones["hand"]["p1"][0].id[1:], "hidden", "hidden"]


def test_a_card_that_is_turned_in_a_hand_is_not_told_from_the_others():
    steps = "draw 6\nreveal c1 in your hand\nturn_down card in your hand\nmay gain 1 vp"
    views = [view_of(answer(game(steps).machine(), card), 1) for card in ("c1", "c2")]
    assert views[0] == views[1]
    assert sum(card.face_down for card in views[0].zones["hand"]["p1"]) == 1


@pytest.mark.parametrize(
    ("event", "steps", "expected"),
    [
        ("discard", "move c2 in deck to your board\ndiscard card in your board", "c2"),
        ("discard", "draw 6\nreveal c2 in your hand\ndiscard c2 in your hand", None),
        ("try_for", "try_for 3", 3),
        ("try_for", "try_for (rank of top of deck)", None),
    ],
)
def test_a_question_ahead_of_an_event_says_what_may_be_known_of_it(event, steps, expected):
    machine = game(f"this turn: before you {event}: {RIVAL} may gain 1 vp\n{steps}\nmay gain 2 vp").machine()
    pending = machine.decision().pending
    given = pending.known.get(pending.trigger.pattern.variables[0])
    assert (given.design and given.design.id if event == "discard" else given) == expected
    assert answer(machine, "no").decision().pending is None


def test_secret_state_shows_only_to_its_owner_until_it_is_revealed():
    machine = game("each player place_bid\nmay gain 1 vp\nfor each player: reveal bid of player").machine()
    answer(machine, "4", "2")
    bids = [Match(machine).view(seat).state["bid"] for seat in (0, 1, None)]
    assert bids == [{("p1",): 4, ("p2",): "?"}, {("p1",): "?", ("p2",): 2}, {("p1",): "?", ("p2",): "?"}]
    assert log(machine, 1, "set") == [("set", "p1", "hidden"), ("set", "p2", "2")]
    assert Match(answer(machine, "no")).view().state["bid"] == {("p1",): 4, ("p2",): 2}


@pytest.mark.parametrize("step", ["may gain 1 vp", "challenge_with c1 in your hand"])
def test_a_test_of_your_own_hand_is_told_to_nobody(step):
    machine = game(f"draw 6\nif any c1 in your hand: {step}").machine()
    assert machine.waiting
    assert not any(log(machine, seat, "given away") for seat in (0, 1))


@pytest.mark.parametrize("step", ["discard c1 in deck", "discard 2 c1 in deck", f"discard c1 in hand of {RIVAL}"])
def test_any_unseen_copy_will_do(step):
    machine = game(f"{RIVAL} draw 3\n{step}", cards=1, copies=6).machine()
    assert not machine.waiting
    assert len(Match(machine).view().zones["pile"][""]) == (2 if " 2 " in step else 1)


def test_an_unseen_card_may_still_be_picked_blind():
    assert names(game(f"{RIVAL} draw 2\ndiscard card in hand of {RIVAL}").machine()) == ["hidden", "hidden"]


@pytest.mark.parametrize(
    ("step", "is_asked"),
    [("may discard c2 in your hand", True), ("discard card in your hand", True), ("may pay 1 gold", False)],
)
def test_people_at_one_screen_are_asked_where_silence_would_tell(step, is_asked):
    built = build(f"action go:\n    move 2 c1 in deck to your hand\n    {step}\n    end_game", cards=2, copies=2)
    for watched in ((), (0, 1)):
        record = RecordedMatch(built.model, built.engine, 2, 0)
        record.watched = watched
        record.settle()
        assert record.machine.waiting == (is_asked and bool(watched))
        if record.machine.waiting:
            record.choose(0)
        assert {one.kind for one in record.steps} == {"silent"}


KEPT_BY_EFFECT = "draw 1\nlet secret be highest_held\nadd secret to your gain gold this turn\neach player may gain 1 vp"


def test_only_those_who_know_what_an_effect_keeps_are_told_it():
    source = game(KEPT_BY_EFFECT)
    machine = Machine(source.model, Interpreter(lower(source.model)), 2, 1)
    machine.run()
    (own,), (other,) = (view_of(machine, seat).lasting[0].about for seat in (0, 1))
    told = [next(one.arguments for one in machine.events(seat) if one.site.kind == "started") for seat in (0, 1)]
    assert own in range(1, 7)
    assert (other, told) == (SECRET, [(own,), (Untold(),)])


def test_the_checker_sees_an_effect_that_tells_its_secret():
    model = game(KEPT_BY_EFFECT).model
    with patch("rulewright.compiler.lower.bots.kept_values.witnesses.knowers", lambda *_: EVERYONE):
        careless = Secrecy(model, bots=False)
    assert {one.through for seed in range(4) for one in careless.leaks(seed, players=2)} == {"log"}
    assert not [one for seed in range(4) for one in Secrecy(model).leaks(seed, players=2)]


@pytest.mark.parametrize(
    "named", ["let secret be highest_held", "let first be highest_held; let secret be 7 - first"], ids=["one", "two"]
)
def test_effects_that_one_step_has_started_for_several_players_each_keep_their_secret(named):
    steps = f"draw 1; {named}; add secret to your gain vp this turn; at the end of this turn: gain secret gold"
    rules = "action go:\n    shuffle deck\n    each player prepare\n    each player may gain 1 vp\n    end_game\n"
    rules += "action prepare:\n    " + steps.replace("; ", "\n    ") + RULES
    secrecy = Secrecy(build(rules, **GAME).model, engine=Strict)
    assert [found for seed in range(4) for found in secrecy.leaks(seed, players=2)] == []
    assert secrecy.compared


@pytest.mark.parametrize(("ending", "is_refused"), [("gain total vp", False), ("rival may pay total gold", True)])
def test_a_name_that_a_secret_changes_may_not_outlast_a_question(ending, is_refused):
    rules = "action go:\n    draw 2\n    let total be 0\n    for each card in your hand: add rank of card to total\n"
    with pytest.raises(AssertionError, match="changing-secret") if is_refused else nullcontext():
        assert build(f"{rules}    {ending}\n    end_game\n").start().view(0).resources["p1"]["vp"] == 23
