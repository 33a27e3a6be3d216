"""The three classics, played move by move beside OpenSpiel's independent implementations of them."""

from collections import Counter
from functools import cache
from random import Random
from shutil import copytree

import pytest
import rulewright
import yaml
from rulewright.dsl.game_reader import find_game

pyspiel = pytest.importorskip("pyspiel")

load = cache(rulewright.load)

RANKS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace")
# Our name for each of OpenSpiel's actions.
SQUARES = [f"{column}{row}" for row in "321" for column in "abc"]
COLUMNS = [f"column_{column}" for column in "abcdefg"]
CARDS = [f"{rank}_of_{suit}" for rank in RANKS for suit in ("clubs", "diamonds", "hearts", "spades")]
QUEEN = "queen_of_spades"


def play_both(match, state, names, policy):
    """Gives every move as the seat, its legal moves and the one that it made. We do not ask for a forced move."""
    moves = []
    while not state.is_terminal():
        seat, legal = state.current_player(), [names[action] for action in state.legal_actions()]
        move = policy(seat, legal, state)
        if len(legal) > 1:
            assert (match.player, sorted(match.options)) == (seat, sorted(legal))
            match.choose(match.options.index(move))
        state.apply_action(names.index(move))
        moves.append((seat, legal, move))
    assert match.over
    assert match.winners == tuple(seat for seat, won in enumerate(state.returns()) if won == max(state.returns()))
    return moves


def at_random(random):
    return lambda seat, legal, state: random.choice(legal)


def never_winning(random, names):
    """Random play hardly ever fills a large board."""

    def policy(seat, legal, state):
        harmless = [move for move in legal if not any(state.child(names.index(move)).returns())]
        return random.choice(harmless or legal)

    return policy


@pytest.mark.parametrize(
    ("ours", "theirs", "names"), [("tic-tac-toe", "tic_tac_toe", SQUARES), ("connect-four", "connect_four", COLUMNS)]
)
def test_a_game_of_lines_plays_as_in_openspiel(ours, theirs, names):
    endings = set()
    for seed in range(120):
        match, state, random = load(ours).start(seed=seed), pyspiel.load_game(theirs).new_initial_state(), Random(seed)
        moves = play_both(match, state, names, never_winning(random, names) if seed % 2 else at_random(random))
        assert [score > 0 for score in match.scores] == [won > 0 for won in state.returns()]
        places = match.view().places
        assert sum(map(len, places.values())) == len(moves)
        endings.add((match.winners, "full" if all(places.values()) else "open"))
    assert {((0,), "open"), ((1,), "open"), ((0, 1), "full")} < endings, "a win with the very last move is met too"


def suit(card):
    return card.rpartition("_")[2]


def costs(card):
    return suit(card) == "hearts" or card == QUEEN


def dealt_to(seat, match):
    """By the first decision, the forced plays have already left their hands."""
    zones, player = match.view(seat).zones, f"p{seat + 1}"
    return [card.id for zone in ("hand", "played_card") for card in zones[zone][player]]


def hearts_with(hands):
    state = pyspiel.load_game("hearts(pass_cards=false)").new_initial_state()
    state.apply_action(0)  # the direction of passing: none
    for cards in zip(*hands, strict=True):
        for card in cards:
            state.apply_action(CARDS.index(card))
    return state


def shooting(shooter):
    """One seat takes all that it can and keeps its hearts for last, while the others help."""

    def policy(seat, legal, state):
        if seat == shooter:
            return max(legal, key=lambda card: (suit(card) != "hearts", CARDS.index(card)))
        return min(legal, key=lambda card: (costs(card), CARDS.index(card)))

    return policy


def corners(hands, moves, scores):
    """The rules that one deal put to the test."""
    held, broken_by = [set(hand) for hand in hands], []
    for at, (seat, legal, move) in enumerate(moves):
        hand, leads = held[seat], at % 4 == 0
        has_hearts, offers_hearts = (any(suit(card) == "hearts" for card in cards) for cards in (hand, legal))
        if leads and at and not broken_by and has_hearts:
            yield "only hearts to lead" if offers_hearts else "hearts held back"
            if legal == [QUEEN]:
                yield "the queen must be led"
        if leads and broken_by == [QUEEN] and offers_hearts and len(set(map(suit, hand))) > 1:
            yield "the queen broke hearts"
        if 0 < at < 4 and "clubs" not in map(suit, hand) and any(map(costs, hand)):
            yield "only penalties on the first trick" if costs(move) else "penalties held back"
        hand.remove(move)
        broken_by += [move] * costs(move)
    if sum(scores) > 26:
        yield "the moon is shot"


def play_hearts(game, seed, policy):
    match = game.start(seed=seed)
    hands = [dealt_to(seat, match) for seat in range(4)]
    state = hearts_with(hands)
    moves = play_both(match, state, CARDS, policy)
    assert list(match.scores) == [26 - won for won in state.returns()]
    return set(corners(hands, moves, match.scores))


def test_hearts_plays_as_in_openspiel():
    met = Counter()
    for seed in range(120):
        met.update(play_hearts(load("hearts"), seed, shooting(seed // 2 % 4) if seed % 2 else at_random(Random(seed))))
    assert set(met) == {
        "hearts held back",
        "only hearts to lead",
        "the queen must be led",
        "the queen broke hearts",
        "penalties held back",
        "the moon is shot",
    }


@pytest.mark.parametrize("last", ["ace_of_hearts", QUEEN])
def test_a_hand_of_nothing_but_penalties_plays_as_in_openspiel(last, tmp_path):
    """About one deal in ten billion is like this, so a copy of the game deals it without shuffling."""
    folder = copytree(find_game("hearts"), tmp_path / "hearts")
    hand = [*(f"{rank}_of_hearts" for rank in RANKS[:-1]), last]
    rows = {row["id"]: row for row in yaml.safe_load((folder / "cards.yaml").read_text(encoding="utf-8"))}
    stacked = [rows[card] for card in (*(card for card in CARDS if card not in hand), *hand)]
    (folder / "cards.yaml").write_text(yaml.safe_dump(stacked), encoding="utf-8")
    rules = folder / "rules" / "game.rules"
    rules.write_text(rules.read_text(encoding="utf-8").replace("    shuffle deck\n", ""), encoding="utf-8")
    game = rulewright.load(folder)
    for seed in range(5):
        assert "only penalties on the first trick" in play_hearts(game, seed, at_random(Random(seed)))
