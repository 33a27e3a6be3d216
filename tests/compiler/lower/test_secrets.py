"""Two matches that differ only in a secret look the same to those who do not share it."""

import pytest
from rulewright.dsl.project.edition import Edition
from rulewright.dsl.project.files import Kept
from rulewright.output.pipeline.loaded_game import LoadedGame
from rulewright.runtime.match.match import Match
from support.engine_games import Game, all_that_is_shown, answer, build, files_of, log, names

SECRET_STATE = {"secret": "card", "marked": {"type": "flag", "per": "card"}}


def assert_kept(machines, seat):
    first, *others = (all_that_is_shown(machine, seat) for machine in machines)
    assert others
    assert all(other == first for other in others)


@pytest.mark.parametrize(
    "step",
    [
        "conceal card in your board",
        "stash card",
        "move card to deck",
        "set secret to card",
        "set marked card to yes",
        "each rival may ransom card",
    ],
)
@pytest.mark.parametrize("taking", ["draw 3", "repeat 3 times: take"])
def test_which_card_was_picked_from_a_hand(step, taking):
    """Even by those who watched every card go into that hand."""
    rules = f"""
        action go:
            {taking}
            choose card in your hand
            {step}
            end_game
        action take:
            reveal top of deck
            draw 1
        action stash card:
            conceal card in your board
        action ransom card:
            gain 1 gold
    """
    start = build(rules, state=SECRET_STATE).machine()
    machines = [answer(start.copy(), name) for name in names(start)]
    if step.startswith("set") and taking != "draw 3":
        assert all(Match(machine).view(0) != Match(machines[0]).view(0) for machine in machines[1:])
    assert_kept(machines, 1)
    assert_kept(machines, None)


@pytest.mark.parametrize(
    "step",
    [
        "choose rival card",
        "choose card",
        "may:\n    choose rival card\n    require rank of card > 6",
        "may require rank of top of deck > 6",
        "may require (sum (rank of card) for each card in hand of next_player of you) > 20",
        "may:\n    look_at top of deck\n    require rank of top of deck > 6",
        "may:\n    draw 1\n    require any card in your hand where rank of card > 6",
        "may:\n    discard random rival card\n    require rank of top of pile > 6",
        "may:\n    move top of deck to your hand\n    require any card in your hand where rank of card > 6",
        "may:\n    conceal top of deck in pile\n    turn_up top of pile\n    require rank of top of pile > 6",
        "may:\n    discard top of deck\n    require rank of top of pile > 6",
    ],
)
def test_the_deal_shows_in_no_option(step):
    lines = "".join(f"    {line}\n" for line in step.splitlines())
    game = build(f"action go:\n    shuffle deck\n    each rival draw 3\n{lines}    end_game\n")
    machines = [game.machine(seed=seed) for seed in range(8)]
    assert machines[0].decision().seat == 0
    assert len({repr(Match(machine).view(1)) for machine in machines}) > 1
    assert_kept(machines, 0)


def test_the_order_of_hidden_options_tells_nothing():
    game = build("action go:\n    shuffle deck\n    each rival draw 6\n    discard rival card\n    end_game\n")
    was_lowest = []
    for seed in range(20):
        machine = game.machine(seed=seed)
        lowest = min(int(card.id[1:]) for card in Match(machine).view(1).zones["hand"]["p2"])
        machine.choose(0)
        was_lowest.append(Match(machine).view(0).zones["pile"][""][0].id == f"c{lowest}")
    assert sum(was_lowest) < 10


def test_a_hidden_card_in_play_shows_in_no_option():
    rules = """
        action go:
            shuffle deck
            each rival draw 2
            gain 2 gold
            buy number from 1 to 3
            end_game
        action buy (price: number):
            pay price gold
    """
    hand = {"per": "player", "seen": "owner", "role": "hand", "live": True}
    game = build(rules, effects={"tariff": "add 1 to rival pay gold"}, cards=3, zones={"hand": hand})
    machines = [game.machine(seed=seed) for seed in range(12)]
    assert len({"tariff" in repr(Match(machine).view(1)) for machine in machines}) == 2
    assert_kept(machines, 0)


def test_a_shuffle_makes_everyone_forget():
    game = build("action go:\n    reveal each card in deck\n    may shuffle deck\n    end_game\n")
    machine = game.machine()
    assert all(card.id for card in Match(machine).view(1).zones["deck"][""])
    assert not any(card.id for card in Match(answer(machine, "yes")).view(1).zones["deck"][""])


@pytest.mark.parametrize("which", ["shown", "a card in your hand except shown"])
def test_playing_a_copy_does_not_tell_that_there_were_two(which):
    rules = f"action go:\n    draw 2\n    reveal random card in your hand as shown\n    discard {which}\n    end_game\n"
    files = files_of(rules.replace("card in your hand as shown", "card as shown in your hand"))
    files["cards.yaml"] = "- {id: twin, name: Twin, rank: 1, copies: 2}\n"
    source = LoadedGame(Edition(Kept(files)))
    hand = Match(Game(source.model, source.engine).machine()).view(1).zones["hand"]["p1"]
    assert [card.id for card in hand] == [None]


def test_only_the_looker_learns_a_card():
    machine = build("action go:\n    look_at top of deck\n    end_game\n").machine()
    tops = [Match(machine).view(seat).zones["deck"][""][-1].id for seat in (0, 1, None)]
    assert tops == ["c12", None, None]
    assert "c12" in repr(log(machine, 0))
    assert "c12" not in repr(log(machine, 1))


def test_sealed_bids_stay_sealed_until_all_are_in():
    rules = """
        action go:
            each player gain 2 gold
            each player secretly bid number from 0 to 3
            end_game
        action bid (price: number):
            pay price gold
    """
    start = build(rules).machine(players=3)
    assert names(start) == ["0", "1", "2"]
    machines = [answer(start.copy(), bid, "1") for bid in names(start)]
    assert_kept(machines, 1)
    assert_kept(machines, 2)
    assert log(answer(machines[2], "0"), 1, "pay") == [("pay", "p1", "2", "0"), ("pay", "p2", "1", "1")]


def test_characters_choose_sealed_through_their_controllers():
    rules = """
        action go:
            assign thief to next_player of active_player
            each hero draw 3
            each hero secretly discard card in their hand
            end_game
    """
    game = build(
        rules,
        characters={"hero": {"table": "heroes"}},
        tables={"heroes": [{"id": "knight"}, {"id": "thief"}]},
        zones={"hand": {"per": "hero", "seen": "owner", "role": "hand"}},
    )
    start = game.machine()
    assert (start.decision().seat, names(start)) == (0, ["c12", "c11", "c10"])
    machines = [answer(start.copy(), name) for name in names(start)]
    assert (machines[0].decision().seat, names(machines[0])) == (1, ["c9", "c8", "c7"])
    assert_kept(machines, 1)
    assert [card.id for card in Match(answer(machines[1], "c7")).view(1).zones["pile"][""]] == ["c11", "c7"]
