"""A card's trigger on its own leaving play fires, once, for whoever held it."""

import pytest
from support.engine_games import holds

RULES = """
    action destroy card:
        discard card
    action sweep (cards: many card):
        discard each card in cards
"""
IN_PLAY = "given: move urn to your board\ngiven: set charge of (the urn in your board) to 2\n"
GAME = {"state": {"charge": {"type": "number", "per": "card", "until_moved": True}}, "moments": ["instant"]}
WAYS = {
    "discard": "discard {}",
    "move": "move {} to deck",
    "bury": "bury {} in deck",
    "pick_up": "pick_up {}",
    "conceal": "conceal {} in your board",
    "turn_down": "turn_down {}",
    "destroy": "destroy {}",
}


def tried(effect, steps, rules="", **game):
    holds(IN_PLAY + steps, RULES + rules, effects={"urn": effect}, **GAME | game)


@pytest.mark.parametrize("way", WAYS)
def test_by_any_way_and_by_anyone(way):
    effect = f"""
        after anyone {way} this: gain (charge of this) vp
        after rival {way} this: rival gain 1 gold
        after you {way} this: add 1 to tally
        after this leaves play: gain (10 * charge of this) vp
    """
    step = WAYS[way].format("urn in your board")
    again = "given: move urn in deck to your board\n" if way in ("move", "bury") else "given: move urn to your board\n"
    steps = f"""p2 {step}
expect your vp is 22 and vp of p2 is 0 and gold of p2 is 1 and tally is 0
{again}{step.replace("urn in", "face_up urn in")}
expect tally is 1 and gold of p2 is 1 and your vp is 22"""
    tried(effect, steps.replace("p2 conceal urn in your board in your", "p2 conceal urn in your board in their"))


@pytest.mark.parametrize(
    "event",
    [
        "discard this",
        "discard urn",
        "discard card if card is this",
        "discard (card where this is card)",
        "anyone destroy this",
        "anyone sweep if cards has this",
    ],
)
def test_however_it_names_itself(event):
    step = "sweep your board" if "sweep" in event else "destroy urn in your board"
    tried(f"after {event}: gain 1 vp", f"{step}\nexpect your vp is 1")


@pytest.mark.parametrize(
    ("effect", "steps", "vp"),
    [
        ("after you discard this: gain 1 vp", "given: pick_up urn\ndiscard urn in your hand", 0),
        ("after you discard this: gain 1 vp", "given: move urn to your board\ndiscard each urn in your board", 2),
        ("after you discard card: gain 1 vp", "discard urn in your board", 0),
        ("after card leaves play: gain 1 vp", "discard urn in your board", 0),
        ("after this leaves play: gain 1 vp", "given: discard urn in your board", 0),
        ("after this leaves play: gain 1 vp", "p2 move urn in your board to their board", 0),
        ("after rival move this: gain 1 vp", "p2 move urn in your board to their board", 1),
        ("after anyone move this: gain 1 vp", "p2 move urn in your board to their board", 0),
        ("instant: discard this\nafter you use instant of this: gain 1 vp", "use instant of urn in your board", 1),
        ("after this enters play: gain 1 vp", "move urn in deck to your board", 1),
        ("after this enters play: gain 1 vp", "deal_out 1 from deck to your board", 1),
        ("after this leaves play: gain 1 vp\ninstead of discard this: nothing", "discard urn in your board", 0),
        ("add 5 to rank of this\nafter this leaves play: gain (rank of this) vp", "discard urn in your board", 5),
        ("add 5 to your gain vp\nafter this leaves play: gain 1 vp", "discard urn in your board", 1),
    ],
)
def test_it_fires_just_when_it_should(effect, steps, vp):
    tried(effect, f"{steps}\nexpect your vp is {vp}")


def test_the_counters_are_gone_afterwards():
    steps = "discard urn in your board\nexpect your vp is 2 and charge of top of pile is 0"
    tried("after you discard this: gain (charge of this) vp", steps)


def test_a_card_that_comes_back_is_new():
    effect = """
        after this leaves play if charge of this > 0: move this to your board
        after this enters play: gain 1 vp
    """
    steps = "discard urn in your board\nexpect your vp is 1\ndiscard urn in your board\nexpect your board is empty"
    tried(effect, steps)


def test_others_see_its_counters_as_it_leaves():
    rule = "    rule salvage:\n        after your card leaves play: gain (charge of card) vp\n"
    tried("", "p2 discard urn in your board\nexpect your vp is 2 and vp of p2 is 0", rule)


@pytest.mark.parametrize(
    ("event", "step", "vp"),
    [
        ("you discard card in your hand", "discard c1 in your hand", 1),
        ("you discard card in your hand", "discard top of deck", 0),
        ("rival destroy your card", "p2 destroy c1 in your hand", 1),
        ("rival move your card", "p2 move c1 in your hand to their hand", 1),
        ("anyone move your card", "move top of deck to your hand", 0),
        ("you move rival card", "move c2 in hand of p2 to your hand", 1),
        ("anyone take card in your hand", "take top of deck", 1),
    ],
)
def test_an_events_card_is_described_by_where_it_was(event, step, vp):
    steps = f"given: pick_up c1\ngiven: p2 pick_up c2\n{step}\nexpect your vp is {vp}"
    tried(f"after {event}: gain 1 vp", steps, "    action take card:\n        pick_up card\n")
