"""One random game of reversi, played beside OpenSpiel's Othello."""

from collections import Counter
from random import Random

import pyspiel
from rulewright.runtime.match.machine import Machine
from rulewright.runtime.match.match import Match

SQUARES = [f"{column}{row}" for row in range(1, 9) for column in "abcdefgh"]  # by OpenSpiel's action
PASS = len(SQUARES)


def compared(model, engine, seed):
    """Fails at the first difference, and counts what was met. A pass or a forced move shows in all that follows it."""
    random, state = Random(seed), pyspiel.load_game("othello").new_initial_state()
    machine, seen = Machine(model, engine, 2, seed), Counter()
    machine.run()
    match, placed = Match(machine), Counter()
    while not state.is_terminal():
        legal, seat = state.legal_actions(), state.current_player()
        action = random.choice(legal)
        if len(legal) > 1:
            options = [model.nouns.things[number].id for number in machine.numbers()]
            assert (match.player, sorted(options)) == (seat, sorted(SQUARES[one] for one in legal)), (seed, str(state))
            match.choose(options.index(SQUARES[action]))
        seen["passes" if action == PASS else "choices" if legal[1:] else "forced moves"] += 1
        placed[seat] += action != PASS
        state.apply_action(action)
    assert match.over, seed
    assert match.winners == tuple(seat for seat, won in enumerate(state.returns()) if won >= 0), seed
    _, *planes = zip(*[iter(state.observation_tensor(0))] * len(SQUARES), strict=True)
    theirs = [{square for square, has in zip(SQUARES, plane, strict=True) if has} for plane in planes]
    places = match.view().places
    assert [{square for square in SQUARES if places[square] == ((owner, "disc"),)} for owner in ("p1", "p2")] == theirs
    assert match.scores == tuple(map(len, theirs)), seed
    seen["draws" if match.winners[1:] else f"wins of P{match.winners[0] + 1}"] += 1
    seen["games with a borrowed disc"] += max(placed.values()) > 30
    seen["games that end early"] += sum(match.scores) < len(SQUARES)
    return seen
