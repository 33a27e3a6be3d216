"""Bots play well, and know only what their seat may know."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest
from rulewright.compiler.ir.program import POINT, USUAL_FEATURES
from rulewright.compiler.model import kinds as k
from rulewright.output.pipeline.loaded_game import LoadedGame
from rulewright.runtime.bots.seats import QUICK, RANDOM, SEARCH, Judgement, seat_bots
from rulewright.runtime.bots.weight_fitting import fit
from rulewright.runtime.engines.wasm import Wasm
from rulewright.runtime.examples.runner import all_accounted_for
from rulewright.runtime.match.match import Match
from rulewright.runtime.simulation.shares import RunPlan, Side
from rulewright.runtime.simulation.threads import on_threads
from support.engine_games import FOLDERS, Game, build, state_of


@cache
def shipped(name):
    source = LoadedGame(FOLDERS[name])
    return Game(source.model, source.native)


def small(rules, **changes):
    return build(rules, engine=Wasm, told=False, **changes)


def paced(game, players):
    return fit(game.engine, players, 1, lambda _: None, weights=False)


def tally(game, bots, games, judgement=None, *, rotate=False):
    judgement = judgement or Judgement(decisions_a_turn=100)
    found = on_threads([Side(game.engine, RunPlan(bots, games, 1, rotate), judgement)], 1).tally
    assert found.totals["ended"] == games
    return found


def positions(game, seed, every):
    """Some of the decisions of a random match."""
    machine, choices = game.machine(game.model.nouns.max_players, seed), Random(seed)
    while machine.waiting:
        if machine.read("decisions") % every == seed % every:
            yield machine.copy()
        machine.choose(choices.randrange(machine.option_count))


def resampled(machine, seat, stream):
    twin = machine.copy()
    twin.write("bot random", stream, 0)
    twin.call("resample", seat + 1)
    return twin


def unseen(machine, seat):
    return [card for card in machine.model.nouns.ranges[k.CARD] if not machine.read("seen", card) >> seat & 1]


# Knowledge


@pytest.mark.parametrize("name", sorted(FOLDERS))
def test_resampling_keeps_the_view_and_a_sound_match(name):
    for seed in range(3):
        for machine in positions(shipped(name), seed, 41 if len(shipped(name).model.nouns.designs) > 52 else 3):
            for seat in range(machine.players):
                twin = resampled(machine, seat, seed)
                assert Match(twin).view(seat) == Match(machine).view(seat)
            assert all_accounted_for(twin)
            twin.write("automatic", 0xFF)
            twin.choose(0)
            assert Match(twin).winners


@pytest.mark.parametrize("name", ["populous", "hearts"])
def test_resampling_varies_every_unseen_card(name):
    machine = next(positions(shipped(name), 5, 10))
    twins = [resampled(machine, 0, stream) for stream in range(30)]
    assert len(unseen(machine, 0)) > 30
    for card in unseen(machine, 0):
        assert len({twin.read("face", card) for twin in twins}) > 5


def test_resampling_deals_evenly_and_changes_the_dice():
    rules = "action go:\n    shuffle deck\n    each rival draw 1\n    may gain 1 vp\n    roll die\n    end_game\n"
    machine = small(rules, cards=4).machine()
    deals, rolls = Counter(), Counter()
    for stream in range(720):
        twin = resampled(machine, 0, stream)
        deals[tuple(twin.read("face", card) for card in unseen(twin, 0))] += 1
        twin.choose(0)
        rolls[twin.read("stored die", 1)] += 1
    assert len(deals) == 24 and all(12 < count < 50 for count in deals.values())
    assert len(rolls) == 6 and all(85 < count < 155 for count in rolls.values())


@pytest.mark.parametrize("bot", [QUICK, replace(SEARCH, iterations=200, far_iterations=60)], ids=lambda bot: bot.name)
@pytest.mark.parametrize("name", ["populous", "hearts", "standoff"])
def test_a_choice_does_not_change_with_hidden_cards_or_future_dice(name, bot):
    game, shuffler, differed = shipped(name), Random(0), 0
    for machine in positions(game, 1, 11 if name == "populous" else 2):
        seat_bots(game.engine.program, machine.memory, [bot] * machine.players, Judgement(decisions_a_turn=4))
        twin, pools = machine.copy(), {}
        for card in unseen(machine, Match(machine).player):
            deck = game.model.nouns.designs[machine.read("face", card) - 1].deck
            pools.setdefault((deck, machine.read("pool", card)), []).append(card)
        for cards in pools.values():
            for card, other in zip(cards, shuffler.sample(cards, len(cards)), strict=True):
                twin.write("face", machine.read("face", other), card)
        for array in game.engine.program.arrays.values():
            for at in range(array.count) if array.name.startswith("stream") else ():
                twin.write(array.name, shuffler.getrandbits(32), at)
        differed += state_of(twin)["face"] != state_of(machine)["face"]
        assert twin.call("think") == machine.call("think")
        # Not only the answer: all that it imagined on the way is the same.
        tree = slice(game.engine.program.arrays["tree"].base, machine.read("free node"))
        assert twin.memory[tree] == machine.memory[tree]
    assert differed


GUESS = """
    action go:
        shuffle deck
        {before}
        choose number from 1 to 4
        {after}
        gain 1 vp if number is {secret}
        end_game
    value held:
        sum rank of card for each card in hand of next_player of you
"""


@pytest.mark.parametrize(
    ("before", "after", "secret", "known"),
    [
        ("", "", "rank of top of deck", False),
        ("look_at top of deck", "", "rank of top of deck", True),
        ("look_at top of deck; shuffle deck", "", "rank of top of deck", False),
        ("", "roll die", "your die", False),
        ("roll die", "", "your die", True),
        ("each rival draw 1", "", "held", False),
        ("each rival draw 1; shuffle deck", "", "held", False),
        ("each rival draw 1; draw 3", "", "held", True),
        ("each rival draw 1; repeat 3 times: move top of deck to pile; shuffle pile", "", "held", True),
        ("each rival draw 4; each rival conceal card in their hand in pile", "", "rank of top of pile", False),
    ],
)
def test_a_bot_guesses_no_better_than_its_seat_could(before, after, secret, known):
    rules = GUESS.format(before=before.replace("; ", "\n        "), after=after, secret=secret)
    right = tally(small(rules, cards=4, dice={"die": {"sides": 4}}), [QUICK, RANDOM], 400).seats[0].score
    assert right == 400 if known else 65 < right < 135


def test_a_card_played_from_a_mixed_hand_does_not_tell_which_pile_it_came_from():
    """The rival holds one card of each of two piles that both have a 1 and a 2, and shows a card."""
    rules = """
        action go:
            move random c1 in deck to pile
            move random c2 in deck to pile
            move each card in pile to other
            shuffle deck
            shuffle other
            each rival draw 1
            each rival draw 1 from other
            each rival discard card in their hand
            may gain 1 vp
            end_game
    """
    game = small(rules, cards=2, copies=2, zones={"other": {"seen": "nobody"}})
    imagined = {}
    for seed in range(40):
        machine = game.machine(seed=seed)
        while Match(machine).player == 1:
            machine.choose(seed % 2)
        worlds = (resampled(machine, 0, stream) for stream in range(25))
        deals = frozenset(tuple(repr(Match(twin).view(1).zones["hand"]["p2"]) for twin in worlds))
        piles = frozenset(resampled(machine, 0, stream).read("face", top_of(machine, "other")) for stream in range(25))
        imagined.setdefault(repr(Match(machine).view(0)), set()).add((deals, piles))
    assert len(imagined) == 2
    assert all(len(beliefs) == 1 for beliefs in imagined.values())


def top_of(machine, zone):
    return machine.contents(machine.model.nouns.zones[zone].numbers[0])[-1]


@pytest.mark.parametrize("drawing", ["draw 4", "repeat 4 times: take"])
def test_to_know_a_hand_is_not_to_know_the_card_picked_from_it(drawing):
    rules = f"""
        action go:
            shuffle deck
            {drawing}
            choose card in your hand
            each rival guess card
            end_game
        action take:
            reveal top of deck
            draw 1
        action guess card:
            choose number from 1 to 4
            gain 1 vp if number is rank of card
    """
    game = small(rules, cards=4)
    assert 65 < tally(game, [RANDOM, QUICK], 400).seats[1].score < 135
    machine = game.machine()
    machine.choose(0)
    assert all(Match(resampled(machine, 1, stream)).view(1) == Match(machine).view(1) for stream in range(10))


def test_a_sealed_choice_is_not_seen_by_whoever_seals_next():
    """The second player scores by matching the first, who chooses at random."""
    rules = """
        action go:
            each player secretly call number from 1 to 4
            if your bid is bid of next_player of you: each rival gain 1 vp
            end_game
        action call number:
            set your bid to number
    """
    state = {"bid": {"type": "number", "per": "player"}}
    assert 65 < tally(small(rules, state=state), [RANDOM, QUICK], 400).seats[1].score < 135
    assert tally(small(rules.replace("secretly ", ""), state=state), [RANDOM, QUICK], 400).seats[1].score == 400


def test_a_bot_that_decides_between_the_envelopes_cannot_read_the_next():
    rules = """
        action go:
            each player secretly call number from 1 to 3
            end_game
        action call number:
            if tally is 0:
                choose number from 1 to 3 as guess
                set tally to guess
            else if tally is number: active_player gain 1 vp
            else: gain 1 vp
    """
    assert 30 < tally(small(rules), [QUICK, RANDOM], 150).seats[0].score < 75


def test_a_hidden_ability_is_imagined_as_any_that_it_could_be():
    rules = """
        action go:
            shuffle deck
            each rival move top of deck to their traps
            choose one:
                gain 1 gold
                draw 1
            end_game
    """
    effects = {"toll": "after rival gain gold: gain 5 vp", "tax": "after rival draw: gain 5 vp"}
    game = small(rules, cards=0, effects=effects, zones={"traps": {"per": "player", "seen": "owner", "live": True}})
    assert 160 < tally(game, [QUICK, RANDOM], 400).seats[1].wins < 240
    outcomes = set()
    for stream in range(20):
        twin = resampled(game.machine(), 0, stream)
        twin.choose(0)
        outcomes.add((Match(twin).view(1).zones["traps"]["p2"][0].id, Match(twin).scores[1]))
    assert outcomes == {("toll", 5), ("tax", 0)}


# Strength


@pytest.mark.parametrize("seat", [0, 1])
def test_search_does_not_lose_at_tic_tac_toe_whatever_is_played_against_it(seat):
    game, results = shipped("tic-tac-toe"), Counter()

    def explore(machine):
        if not machine.waiting:
            results[Match(machine).winners] += 1
        indices = [machine.call("think")] if Match(machine).player == seat else range(machine.option_count)
        for index in indices:
            twin = machine.copy()
            twin.choose(index)
            explore(twin)

    for seed in range(2):
        machine = game.machine(2, seed)
        seat_bots(game.engine.program, machine.memory, [SEARCH] * 2, paced(game, 2))
        explore(machine)
    assert set(results) == {(seat,), (0, 1)}


@pytest.mark.parametrize(
    ("name", "players", "games", "least"),
    [("populous", 4, 20, 18), ("connect-four", 2, 40, 38), ("hearts", 4, 200, 65)],
)
def test_quick_beats_random(name, players, games, least):
    game, bots = shipped(name), [QUICK, *[RANDOM] * (players - 1)]
    assert tally(game, bots, games, paced(game, players), rotate=True).bots["quick"].wins >= least


def test_search_sees_what_pays_next_turn_and_quick_does_not():
    rules = """
        action cycle:
            each player go
            end_game if round_number is 2
        action go:
            gain (your gold * 9) vp
            choose one:
                gain 1 vp
                gain 1 gold
                each rival gain 30 vp
    """
    found = tally(small(rules, round="cycle"), [SEARCH, QUICK], 10, rotate=True)
    assert {name: standing.score for name, standing in found.bots.items()} == {"search": 100, "quick": 20}


def test_a_bot_plays_for_the_tie_break():
    rules = "action go:\n    choose number from 1 to 9\n    gain (difference from number to 6) gold\n    end_game\n"
    game = small(rules, score=[{"highest": "vp"}, {"lowest": "gold"}])
    assert tally(game, [QUICK, RANDOM], 30).totals["draws"] == 30


def test_a_bot_plays_for_its_team():
    rules = """
        action go:
            choose rival as friend
            friend gain 1 vp
            end_game
        value side:
            if you is active_player or next_player of you is active_player: 1
            else: 2
    """
    found = tally(small(rules, team="side"), [QUICK, RANDOM, RANDOM, RANDOM], 30)
    assert [seat.wins for seat in found.seats] == [30, 0, 0, 30]
    assert found.totals["draws"] == 0


def test_self_play_learns_what_pays_later():
    """Gold pays a point every turn, so it beats 2 points now until the last few rounds."""
    rules = """
        action cycle:
            each player go
            end_game if round_number is 12
        action go:
            gain (your gold) vp
            roll die
            gain 1 gold if your die is 6
            choose one:
                gain 2 vp
                gain 1 gold
    """
    game = small(rules, round="cycle")
    learnt = fit(game.engine, 2, 1, lambda _: None)
    assert learnt == fit(game.engine, 2, 3, lambda _: None)
    assert (learnt.usual_turns, learnt.decisions_a_turn) == (24, 1)
    gold = 2  # after the score and the constant
    at_the_end, at_the_start = learnt.weights[gold], learnt.weights[gold] + learnt.weights[USUAL_FEATURES + gold]
    assert at_the_start > 4 * POINT and at_the_start > at_the_end + 2 * POINT
    myopic = (replace(one, decisions_a_turn=100) for one in (Judgement(), learnt))
    plain, wise = (tally(game, [QUICK] * 2, 50, one).seats[0].score / 50 for one in myopic)
    assert plain < 45 and wise > 70


@pytest.mark.parametrize(("idle", "price", "lump"), [(40, 3, 1), (0, 3 * 10**9, 1), (0, 3, 10**7)])
def test_bots_learn_with_many_resources_or_large_numbers(monkeypatch, idle, price, lump):
    """Ore is sold only at the end, beyond the horizon, and is then worth more than what is on offer now."""
    rules = f"""
        action cycle:
            each player go
            if round_number is 12:
                each player gain ({price} * their ore / {lump} rounded down) vp
                end_game
        action go:
            roll die
            gain {lump} ore if your die is 6
            choose one:
                gain {price // 3} vp
                gain {lump} ore
    """
    resources = {"vp": {}, **{f"idle{at}": {} for at in range(idle)}, "ore": {}}
    game = small(rules, round="cycle", resources=resources)
    monkeypatch.setattr("rulewright.runtime.bots.weight_fitting._MATCHES", 32)
    learnt = replace(fit(game.engine, 2, 1, lambda _: None), decisions_a_turn=100)
    ore = 2 + list(game.model.nouns.resources).index("ore")
    worth = learnt.weights[ore] / POINT * 2 ** (learnt.shifts[0] - learnt.shifts[ore])
    assert worth == pytest.approx(price / lump, rel=0.5)
    assert tally(game, [QUICK] * 2, 10, learnt).seats[0].score / 10 > 12 * price


def test_bots_finish_a_match_that_each_does_best_to_drag_out():
    game = small("""
        action go:
            choose one:
                gain 1 gold
                option:
                    each rival gain 5 vp
                    add 1 to tally
            end_game if tally is 3
        """)
    judgement = paced(game, 2)
    found = tally(game, (QUICK, QUICK), 2, judgement).totals
    assert found["stalled"] == 2
    assert found["decisions"] < 2 * (2 * judgement.patience + 100)
    assert not tally(game, (QUICK, RANDOM), 2, judgement).totals["stalled"]


def test_bots_take_a_draw_only_when_they_are_behind():
    rules = (
        "action go:\n    gain {} vp\n    each rival gain 3 vp\n    choose one:\n        end_game\n        end_in_draw"
    )
    assert [tally(small(rules.format(vp)), (QUICK, QUICK), 4).totals["draws"] for vp in (1, 5)] == [4, 0]
