"""What a table of hidden hands still sees: whom a player chooses, and how goods change hands."""

import pytest
from rulewright.runtime.match.things import Untold
from rulewright.runtime.match.view import view_of
from support.engine_games import answer, build, holds, names


def told(machine, seat, kind):
    return [event.arguments for event in machine.events(seat) if event.site.kind == kind]


@pytest.mark.parametrize(
    ("then", "is_told"),
    [
        ("look_at top of hand of rival", True),
        ("rival gain 1 vp", False),  # which shows it anyway
        ("each player may gain 1 gold\n    gain (gold of rival) vp", False),  # the others choose without knowing
    ],
)
def test_the_table_hears_whom_a_player_chooses(then, is_told):
    machine = build(f"action go:\n    choose rival\n    {then}\n    may end_game").machine(3)
    answer(machine, "p3")
    assert [chosen.id for (chosen,) in told(machine, 1, "picked")] == ["p3"] * is_told


def test_a_hidden_stock_is_shown_to_its_holder_and_at_the_end():
    game = build("action go:\n    gain 3 gold\n    may end_game", resources={"gold": {"seen": "owner"}})
    machine = game.machine()
    assert [view_of(machine, seat).resources["p1"].get("gold") for seat in (0, 1, None)] == [3, None, None]
    assert (told(machine, 0, "gain"), told(machine, 1, "gain")) == ([(3, 3)], [(3, Untold())])
    answer(machine, "yes")
    assert view_of(machine, 1).resources["p1"]["gold"] == 3


@pytest.mark.parametrize(
    ("holder", "ban", "offered"),
    [
        ("you", "c1 or c2", {"c3", "duty"}),
        ("you", "card except this if any c1 or c9 in your hand", {"duty"}),
        ("you", "card except this if any c8 or c9 in your hand", {"c1", "c2", "c3", "duty"}),
        ("next_player of you", "c1 or c2", {"c1", "c2", "c3"}),
    ],
)
def test_a_card_in_the_hand_binds_only_its_holder(holder, ban, offered):
    rules = f"""
        action go:
            pick_up each c1 or c2 or c3 in deck
            move duty in deck to hand of ({holder})
            discard card in your hand
            may end_game
    """
    machine = build(rules, effects={"duty": f"from your hand, forbid you discard {ban}"}).machine()
    discarded = {card.id for card in view_of(machine, 0).zones["pile"][""]}
    assert (discarded or set(names(machine))) == offered


@pytest.mark.parametrize(
    ("period", "gained"),
    [
        ("until your next turn", 2),
        ("until your next turn or the end of this round", 1),
        ("until the end of your next turn this round", 1),
    ],
)
def test_an_effect_may_end_with_the_round_at_the_latest(period, gained):
    rules = f"action guard:\n    {period}: add 1 to your gain gold\n    gain 1 gold\naction lap: each player guard"
    holds(f"lap\nexpect your gold is 2\ngain 1 gold\nexpect your gold is 2 + {gained}", rules, round="lap")


@pytest.mark.parametrize("step", ["pick_up {}", "discard {}", "move {} to deck", "bury {} in deck at 2"])
@pytest.mark.parametrize(("whose", "is_told"), [("you", False), ("next_player of you", True)])
def test_the_table_is_told_from_whom_a_card_was_taken(step, whose, is_told):
    rules = f"action go:\n    each player draw 1\n    {step.format(f'(random card in hand of {whose})')}\n    end_game"
    taken = next(one for one in build(rules).machine().events(None) if one.site.kind == "do" and one.arguments)
    sources = taken.arguments[len(taken.site.about.parameters) :]
    assert [pile.holder.id for pile in sources] == (["p2"] if is_told else [])
