"""Abilities from the hand and at any time: when they are offered, and that asking tells nobody who holds one."""

from functools import cache
from random import Random

import pytest
from rulewright.runtime.bots.seats import HUMAN, QUICK, RANDOM, Judgement, seat_bots
from rulewright.runtime.engines.wasm import Wasm
from rulewright.runtime.match.match import Match
from rulewright.runtime.saves.record import RecordedMatch
from rulewright.runtime.saves.replay import resume
from rulewright.runtime.seated_match import SeatedMatch
from support.engine_games import all_that_is_shown, build, holds, names, state_of

RAID = """
    action go:
        shuffle deck
        each player draw 1
        each player gain 3 gold
        may gain 1 vp
        each rival suffer
        end_game
    action suffer:
        lose 2 gold
"""
HIDDEN = {
    "instead": "from your hand, instead of you suffer: may reveal this",
    "after": "from your hand, after anyone suffer if your gold > 0: may discard this: gain 1 vp",
    "unaffordable": "from your hand, before you suffer: may pay (rank of this + 9) gold",
    "limited": "from your hand, once per game, before you lose gold: may reveal this: gain 1 vp",
    "any time": "from your hand, at any time: may discard this: gain 1 vp",
    "offer": "from your hand, offer in go: discard this",
}


@cache
def raid(effect, **options):
    rules = RAID.replace("may gain 1 vp", "choose one: gain 1 vp") if "offer in" in effect else RAID
    return build(rules, cards=4, effects={"wall": effect}, **options)


def hands(machine):
    return tuple(Match(machine).view(seat).zones["hand"][f"p{seat + 1}"][0].id for seat in range(machine.players))


@pytest.mark.parametrize("effect", HIDDEN.values(), ids=HIDDEN)
def test_those_who_decline_look_the_same_whatever_they_hold(effect):
    asked, shown, holders = set(), {}, set()
    for seed in range(24):
        machine, seats = raid(effect).machine(3, seed), []
        dealt, seen = hands(machine), [[], [], []]
        holders.add(tuple(card == "wall" for card in dealt))
        while machine.waiting:
            seats.append(Match(machine).player)
            for seat, own in enumerate(seen):
                own.append(all_that_is_shown(machine, seat))
            machine.choose(names(machine).index("no") if "no" in names(machine) else 0)
        asked.add((*seats, machine.read("decisions")))
        for seat, own in enumerate(seen):
            assert shown.setdefault((seat, dealt[seat]), own) == own
    assert len(holders) > 4 and len(asked) == 1


@pytest.mark.parametrize("kind", ["instead", "any time"])
def test_a_bot_thinks_the_same_whoever_holds_one(kind):
    game, trees, holders = raid(HIDDEN[kind], engine=Wasm, told=False), {}, set()
    for seed in range(16):
        machine = game.machine(3, seed)
        seat_bots(game.engine.program, machine.memory, [QUICK] * 3, Judgement(decisions_a_turn=9))
        twin, cards = (
            machine.copy(),
            [machine.contents(zone)[0] for zone in game.model.nouns.zones["hand"].numbers[1:3]],
        )
        for card, other in zip(cards, reversed(cards), strict=True):
            twin.write("face", machine.read("face", other), card)
        holders.add(hands(machine)[1:].count("wall"))
        for one in (machine, twin):
            chosen = one.call("think")
            tree = list(one.memory[game.engine.program.arrays["tree"].base : one.read("free node")])
            assert trees.setdefault(seed, (chosen, tree)) == (chosen, tree)
    assert 1 in holders


def test_a_bot_uses_a_reaction_that_helps_it():
    game = raid("from your hand, instead of you suffer: may discard this: gain 5 vp", engine=Wasm, told=False)
    machine = next(one for seed in range(30) if hands(one := game.machine(2, seed))[1] == "wall")
    machine.choose(0)
    seat_bots(game.engine.program, machine.memory, [QUICK] * 2, Judgement(decisions_a_turn=9))
    machine.choose(machine.call("think"))
    assert machine.read("stored vp", 2) == 5


@pytest.mark.parametrize(
    ("effect", "steps", "is_asked"),
    [
        ("after rival gain vp: may discard this", "", True),
        ("after you gain vp: may discard this", "", False),
        ("after rival gain vp if your gold > 0: may discard this", "", False),
        ("after rival gain vp if amount > 1: may discard this", "", False),
        ("after rival gain vp: may pay 1 gold", "", False),
        ("after rival gain vp: may pay 1 gold", "each rival gain 1 gold", True),
        ("after rival gain vp if any card in your hand where rank of card > 9: may discard this", "", True),
        ("after rival gain vp if rank of this > 9: may discard this", "", True),
        ("after rival gain vp: may discard this", "each rival discard card in their hand", False),
        ("after rival gain vp: may discard this", "move each wall to pile", False),
    ],
)
def test_nobody_is_asked_whom_the_table_can_rule_out(effect, steps, is_asked):
    rules = f"action go:\n    each rival pick_up c1\n    {steps}\n    gain 1 vp\n    end_game\n"
    machine = build(rules, effects={"wall": f"from your hand, {effect}"}).machine()
    assert machine.asks_anyway == machine.waiting == is_asked


def test_an_option_does_not_tell_what_a_hidden_card_of_the_event_is():
    rules = """
        action go:
            each rival pick_up each wall
            shuffle deck
            conceal top of deck in your board
            end_game
    """
    game = build(rules, cards=4, effects={"wall": "from your hand, before rival conceal c1: may discard this"})
    assert {tuple(names(game.machine(2, seed))) for seed in range(12)} == {("wall", "no")}


VETO = {
    "veto": "from your hand, instead of rival resolve: may play this: gain 1 gold",
    "prize": "instant: gain 5 vp",
}
PLAY = """
    action play card:
        discard card
        resolve card
    action resolve card:
        use instant of card
"""


@pytest.mark.parametrize(
    ("answers", "vp", "gold"),
    [("no, no", 5, (0, 0)), ("veto, no", 0, (1, 0)), ("no, veto, no", 0, (0, 1)), ("veto, veto", 5, (0, 1))],
)
def test_a_reaction_can_be_answered_in_turn(answers, vp, gold):
    steps = f"""
        given:
            pick_up prize
            p2 pick_up veto
            p3 pick_up veto
        answer {answers}
        play prize in your hand
        expect your vp is {vp} and gold of p2 is {gold[0]} and gold of p3 is {gold[1]}
    """
    holds(steps, PLAY, players=3, effects=VETO, moments=["instant"])


def test_each_copy_answers_an_event_once():
    steps = """
        given: repeat 2 times: pick_up tithe
        answer tithe, tithe
        p2 gain 1 gold
        expect your vp is 2
    """
    holds(steps, effects={"tithe": "from your hand, after rival gain gold: may reveal this: gain 1 vp"})


def test_look_ahead_takes_it_that_nobody_reacts():
    rules = "action buy:\n    pay 5 gold\naction shop:\n    choose one:\n        buy\n        gain 1 vp\n"
    steps = "given: p2 pick_up spy\nshop\nexpect your vp is 1"
    holds(steps, rules, effects={"spy": "from your hand, before rival buy: may reveal this"})


def test_a_card_can_change_its_own_value_from_the_hand():
    steps = """
        given: pick_up bargain
        given: move bargain to pile
        expect price of (the bargain in your hand) is 1 and price of (the bargain in pile) is 3
    """
    holds(steps, "value price of card:\n    3", effects={"bargain": "from your hand, subtract 2 from price of this"})


def test_a_character_reacts_from_its_own_hand():
    steps = """
        given: assign knight to p2
        given: move wall to pack of knight
        answer wall
        gain 1 gold
        expect tally is 1
    """
    holds(
        steps,
        effects={"wall": "from your pack, after rival gain gold: may discard this: add 1 to tally"},
        characters={"hero": {"table": "heroes"}},
        tables={"heroes": [{"id": "knight"}, {"id": "squire"}]},
        zones={"pack": {"per": "hero", "seen": "owner"}},
    )


def test_at_any_time_is_before_your_own_choices_and_at_the_end_of_a_turn():
    rules = """
        action go:
            draw 2
            phase
            each rival may gain 1 gold
            end_game if round_number is 2
        action phase:
            discard card in your hand
            may:
                gain 1 gold
                choose town
        rule stall:
            at any time: gain 1 vp
    """
    machine, asked = build(rules).machine(), []
    while machine.read("turn") == 1:
        asked.append(f"{Match(machine).player}{'*' if 'stall' in names(machine) else ''}")
        machine.choose(1 if "stall" in names(machine) else 0)
    assert asked == ["0*", "0", "0*", "0", "0", "1*", "1", "0*", "1*"]


def recorded(seed):
    game = raid(f"{HIDDEN['instead']}\n{HIDDEN['any time']}")
    record = RecordedMatch(game.model, game.engine, 3, seed)
    record.settle()
    return game, record


@pytest.mark.parametrize("seed", range(6))
def test_a_record_holds_reactions(seed):
    (game, record), random = recorded(seed), Random(seed)
    while record.machine.waiting:
        record.choose(random.randrange(record.machine.option_count))
    again = resume(game.model, game.engine, 3, seed, record.steps)
    assert again.faithful and not again.differences and again.record.steps == record.steps
    assert state_of(again.record.machine) == state_of(record.machine)
    assert any(one.asked_anyway for one in record.answers)


def test_only_a_person_alone_among_bots_is_spared_a_question_with_one_answer():
    record = next(one for seed in range(9) if (one := recorded(seed)[1]).machine.asks_anyway)
    assert not SeatedMatch(record, [HUMAN, HUMAN, RANDOM], list).is_bot_asked
    alone = SeatedMatch(record, [HUMAN, RANDOM, RANDOM], list)
    assert alone.is_bot_asked
    alone.let_bot_choose()
    assert names(alone.machine) == ["yes", "no"] and not alone.is_bot_asked and not alone.may_undo


def test_at_any_time_comes_before_choices_that_are_made_at_once():
    rules = (
        "action go:\n    each player secretly may gain 1 gold\n    end_game\nrule stall:\n    at any time: gain 1 vp\n"
    )
    machine, asked = build(rules).machine(), []
    while machine.waiting:
        asked.append(names(machine)[0])
        machine.choose(1)
    assert asked == ["stall", "stall", "yes", "yes"]


@pytest.mark.parametrize(
    ("event", "step"),
    [
        ("before rival boast if number > 2", "boast (sum rank of card for each card in your hand)"),
        (
            "after rival gain vp if plan of active_player > 2",
            "set your plan to (sum rank of card for each card in your hand)",
        ),
    ],
)
def test_a_secret_number_does_not_decide_who_is_asked(event, step):
    rules = f"""
        action go:
            each rival pick_up each wall
            shuffle deck
            draw 1
            {step}
            gain 1 vp
            end_game
        action boast number:
            may gain 1 gold
            gain 1 gold if number is 9
    """
    state = {"plan": {"type": "number", "per": "player", "seen": "owner"}}
    game = build(rules, cards=4, effects={"wall": f"from your hand, {event}: may discard this"}, state=state)
    first, *others = (all_that_is_shown(game.machine(2, seed), 1) for seed in range(10))
    assert first[2:] and all(other == first for other in others)
