"""A match is recorded by name, and comes back from those names alone: under the same rules, or edited ones."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest
from rulewright.compiler.lower.game import lower
from rulewright.compiler.lower.state import arithmetic
from rulewright.dsl.project.edition import Edition
from rulewright.dsl.project.files import Directory
from rulewright.output.pipeline.loaded_game import LoadedGame
from rulewright.runtime.bots.seats import QUICK, RANDOM, BotPlayers, Judgement
from rulewright.runtime.engines.interpreter import Interpreter
from rulewright.runtime.engines.wasm import Wasm
from rulewright.runtime.match.machine import Machine
from rulewright.runtime.saves.record import RecordedMatch
from rulewright.runtime.saves.replay import replay, resume
from rulewright.runtime.saves.save_format import SaveWriter, Setup, read_save, result_of
from support.engine_games import FOLDERS, build, state_of

# Each name is shared: by copies that differ in state or in who has seen them, unseen cards, pieces and offers.
LOOK_ALIKES = """
action set_up:
    shuffle deck
    each player draw 3
    each player put their spare pawn on north
    each player put their spare pawn on north

action go:
    add 1 to tally
    set charge of top of deck to tally
    choose your pawn
    add tally to load of pawn
    move your pawn to random town
    roll die
    choose one:
        move card in hand of next_player of you to your hand
        reveal card in your hand
        reveal random card in your hand
        move card in your hand to your board
    discard up to 2 card in your hand
    draw 2
    if tally is 12: end_game

rule refill:
    after anyone run_out deck:
        move each card in pile to deck
        shuffle deck
"""


@cache
def game_called(name):
    if name == "look-alikes":
        state = {"charge": {"type": "number", "per": "card"}, "load": {"type": "number", "per": "pawn"}}
        effects = {"stall": "offer in go: gain 1 vp\nonce per game, offer in go: gain 2 vp"}
        return small(LOOK_ALIKES, cards=2, copies=5, effects=effects, state=state, setup="set_up")
    return LoadedGame(Edition(Directory(FOLDERS[name]), settings={"last_round": "1"} if name == "populous" else {}))


def small(rules, **changes):
    return build(rules, engine=Interpreter, **changes)


def started(game, seed=1):
    record = RecordedMatch(game.model, game.engine, game.model.nouns.min_players, seed)
    record.settle()
    return record


def played(game, *answers, seed=1):
    record = started(game, seed)
    for name in answers:
        record.choose(record.outcomes().index(name))
    return record


def stored(record):
    """Its steps, after a trip through the file."""
    writer = SaveWriter(Setup("", {"game.yaml": "\n"}, (), {}, ("human",), record.machine.seed))
    return read_save(writer.written(record.steps, result_of(record.machine))).steps


def reopened(game, record, steps=None):
    return resume(game.model, game.engine, record.machine.players, record.machine.seed, steps or stored(record))


def position(machine):
    streams = [name for name in machine.program.arrays if name.startswith("stream")]
    return state_of(machine, but=streams), machine.raw_events


@pytest.mark.parametrize("name", [*sorted(FOLDERS), "look-alikes"])
def test_a_match_resumes_and_rewinds_to_the_same_state_at_every_choice(name):
    game, choices = game_called(name), Random(1)
    record, states = started(game), {}
    plain = Machine(game.model, game.engine, record.machine.players, 1)
    plain.run()
    while True:
        # Each resumption replays all that came before, so a long match is only sampled.
        if len(states) < 50 or len(states) % 60 == 0 or not record.machine.waiting:
            again = reopened(game, record)
            assert again.faithful and not again.differences and again.record.steps == record.steps
            assert state_of(again.record.machine) == state_of(record.machine)
            assert again.record.machine.raw_events == record.machine.raw_events == plain.raw_events
        if not record.machine.waiting:
            break
        states[len(record.steps)] = state_of(record.machine)
        index = choices.randrange(record.machine.option_count)
        record.choose(index)
        plain.choose(index)
    assert result_of(record.machine).winners
    for step in choices.sample(sorted(states), 3):
        assert state_of(record.before(step).machine) == states[step]


def test_no_two_options_share_a_name():
    game, seen = game_called("look-alikes"), set()
    for seed in range(8):
        record, choices = started(game, seed), Random(seed)
        while record.machine.waiting:
            outcomes = record.outcomes()
            assert len(set(outcomes)) == len(outcomes)
            seen.update(outcomes)
            record.choose(choices.randrange(len(outcomes)))
    expected = {"c1#2 in hand of p2", "pawn#2 of p1 on north", "option 3", "offer 2 of stall in board of p1", "no more"}
    assert expected <= seen
    assert any(step.kind == "shuffle" and step.turn for step in record.steps), "no reshuffle in a draw"


def test_cards_that_lie_on_cards_are_told_apart_by_what_they_lie_on():
    rules = """
    action go:
        draw 2
        for each card in your hand: move top of deck to under of card
        repeat 2 times: move top of deck to under of top of deck
        choose card
        end_game
    """
    outcomes = started(small(rules, cards=1, copies=6, zones={"under": {"per": "card", "seen": "everyone"}})).outcomes()
    assert len(set(outcomes)) == 6 and "c1 in under of c1#2 in hand of p1" in outcomes


@cache
def with_another_generator(name):
    game = game_called(name)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(arithmetic, "_STRIDE", 0x1234567)
        patch.setattr(arithmetic, "crc32", lambda name: sum(name))
        return Interpreter(lower(replace(game.model, examples=())))


@pytest.mark.parametrize("name", ["populous", "standoff", "look-alikes"])
def test_a_save_opens_at_the_same_position_after_the_generator_has_changed(name):
    game, engine, choices = game_called(name), with_another_generator(name), Random(2)
    record = started(game)
    while record.machine.waiting:
        record.choose(choices.randrange(record.machine.option_count))
    again = resume(game.model, engine, record.machine.players, 1, stored(record))
    fed = {answer.kind for answer in again.record.answers if answer.fed}
    assert fed >= ({"shuffle"} if name == "standoff" else {"shuffle", "random"}) and (
        "roll" in fed or name != "look-alikes"
    )
    assert again.faithful and position(again.record.machine) == position(record.machine)


def test_a_twin_stands_in_for_the_copy_named_but_one_that_differs_does_not():
    rules = "action go:\n    draw 4\n    {}\n    discard card in your hand where marked of card is 0\n    end_game"
    changes = {"cards": 2, "copies": 2, "state": {"marked": {"type": "number", "per": "card"}}}
    for first, holds in (("gain 1 vp", True), ("set marked of top of your hand to 1", False)):
        game = small(rules.format(first), **changes)
        record = played(game, "c1 in hand of p1")
        assert reopened(game, record, [replace(record.steps[0], outcome="c1#2 in hand of p1")]).faithful is holds


# Bots


@cache
def native(fed):
    return Wasm(lower(game_called("look-alikes").model, told=False, fed=fed))


def played_out(record, engine=native):
    adviser = BotPlayers(engine, [replace(QUICK, iterations=8), RANDOM], Judgement())
    while record.machine.waiting:
        record.choose(adviser.advise(record))
    return record


def test_bots_go_on_after_a_resume_or_an_undo_as_they_would_have():
    game = game_called("look-alikes")
    whole = played_out(started(game))
    for step in [at for at, one in enumerate(whole.steps) if one.kind == "choice"][1::17]:
        assert played_out(whole.before(step)).steps == whole.steps
        assert played_out(reopened(game, whole, whole.steps[:step]).record).steps == whole.steps


def test_bots_follow_chance_that_was_fed_and_think_as_they_otherwise_would():
    game = game_called("look-alikes")
    whole = played_out(started(game, seed=2))
    half = next(at for at, one in enumerate(whole.steps) if one.turn == 7 and one.kind == "choice")
    record = resume(game.model, game.engine, 2, 99, whole.steps[:half]).record
    adviser = BotPlayers(native, [QUICK, QUICK], Judgement())
    adviser.advise(record)
    followed, real = state_of(adviser._caught_up(record)), state_of(record.machine)
    assert any(answer.fed for answer in record.answers)
    assert all(followed[name] == real[name] for name in ("next", "face", "seen", "pool", "stored die", "stored load"))
    assert result_of(played_out(record).machine)
    # The same match in the program that can be fed gets the same answers.
    record = started(game, seed=2)
    record.answers[0] = replace(record.answers[0], fed=True)
    assert played_out(record).steps == whole.steps


def test_a_bot_learns_no_secret_from_chance_that_was_fed():
    rules = """
    action go:
        shuffle deck
        choose number from 1 to 4
        if number is rank of top of deck: gain 1 vp
        end_game
    """
    game, guesses = small(rules, cards=4), set()
    engine = Wasm(lower(game.model, told=False, fed=True))
    (shuffle,) = started(game).steps
    for top in range(1, 4):
        order = shuffle.outcome[top:] + shuffle.outcome[:top]
        record = resume(game.model, game.engine, 2, 1, [replace(shuffle, outcome=order)]).record
        guesses.add(BotPlayers(lambda fed: fed and engine, [QUICK, QUICK], Judgement()).advise(record))
    assert len(guesses) == 1


def test_the_program_that_simulates_cannot_be_fed():
    program = lower(game_called("look-alikes").model, told=False)
    assert not program.arrays["attended"].count
    assert not {"roll", "random", "shuffle"} & {site.kind for site in program.sites}


# Under edited rules


def turn(*steps, others=""):
    return small("action go:\n" + "".join(f"    {step}\n" for step in (*steps, "end_game")) + others)


def under(game, record):
    found = replay(game.model, game.engine, record)
    return found.stop and found.stop.reason, dict(found.differences), [step.outcome for step in found.record.steps]


ONE_TO = "choose number from 1 to {}".format


def test_a_silent_choice_that_has_become_real_is_taken_as_before_and_the_reverse():
    narrow, wide = turn(ONE_TO(1), "choose town"), turn(ONE_TO(3), "choose town")
    assert under(wide, played(narrow, "south")) == (None, {"now-asked": 1}, ["1", "south"])
    assert under(narrow, played(wide, "1", "south")) == (None, {"now-silent": 1}, ["1", "south"])
    assert under(narrow, played(wide, "2", "south")) == ("not-offered", {}, ["1"])


def test_a_roll_may_come_or_go_and_the_others_keep_their_outcomes():
    early = "action omen:\n    roll die\n"
    one, two = turn("roll die", "choose town"), turn("omen", "roll die", "choose town", others=early)
    record = played(one, "north")
    stop, differences, outcomes = under(two, record)
    assert (stop, differences, outcomes[1:]) == (None, {"extra-chance": 1}, [record.steps[0].outcome, "north"])
    record = played(two, "north")
    assert record.steps[0].outcome != record.steps[1].outcome
    assert under(one, record) == (None, {"missing-chance": 1}, [record.steps[1].outcome, "north"])


def test_an_outcome_that_can_no_longer_come_up_stops_it():
    record = played(turn("choose random number from 7 to 9", "choose town"), "north")
    assert under(turn("choose random number from 1 to 3", "choose town"), record)[0] == "impossible"


def test_an_option_is_followed_when_it_moves_and_never_mistaken_for_another():
    def options(*steps):
        return turn("choose one:", *(f"    {step}" for step in steps))

    record = played(options("gain 1 gold", "gain 1 vp", "draw 1"), "option 2")
    assert under(options("gain 1 vp", "draw 2", "roll die", "gain 1 gold"), record)[2] == ["option 1"]
    assert under(options("gain 1 gold", "draw 1", "gain 5 vp"), record)[2] == ["option 3"]
    assert under(options("gain 1 gold", "draw 1"), record)[0] == "not-offered"
    assert under(options("gain 1 gold", "roll die", "draw 1"), record)[0] == "not-offered"


def test_a_choice_may_move_to_another_action_but_answers_no_other_question():
    record = played(turn("may gain 1 vp", "choose town"), "yes", "south")
    moved = turn("bonus", "choose town", others="action bonus:\n    may gain 2 vp\n")
    assert under(moved, record) == (None, {}, ["yes", "south"])
    added = turn("bonus", "may gain 1 vp", "choose town", others="action bonus:\n    may gain 1 gold\n")
    assert under(added, record) == ("new-choice", {}, [])
    assert under(turn("choose town"), record)[0] == "not-asked"
    declined = played(turn("may gain 1 vp", "choose town"), "no", "south")
    assert under(turn("choose town"), declined) == (None, {"not-declined": 1}, ["south"])
    assert under(turn("may gain 1 vp"), record)[0] == "ended"
    assert under(turn("gain (1 / 0 rounded down) vp", "may gain 1 vp"), record)[0] == "error"


@pytest.mark.parametrize(("most", "reason"), [(2, "not-offered"), (1, "not-offered"), (0, "not-asked")])
def test_it_knows_the_rule_that_refuses_an_option(most, reason):
    toll = "rule toll:\n    after you gain vp:\n        choose number from 1 to 3\n        require number <= {}\n"
    first, edited = (turn("gain 1 vp", "choose town", others=toll.format(limit)) for limit in (3, most))
    stop = replay(edited.model, edited.engine, played(first, "3", "north")).stop
    assert (stop.reason, stop.step, stop.rule.text.strip()) == (reason, 0, f"require number <= {most}")


def test_it_knows_the_rule_for_which_a_whole_attempt_is_passed_over():
    first, edited = (turn("try:", f"    {ONE_TO(3)}", f"    require number <= {n}", "choose town") for n in (3, 0))
    stop = replay(edited.model, edited.engine, played(first, "3", "north")).stop
    assert (stop.reason, stop.rule.text.strip()) == ("not-asked", "require number <= 0")


@pytest.mark.parametrize("change", ["added", "removed", "replaced", "renamed"])
def test_the_cards_that_are_still_in_a_deck_keep_their_places(change):
    rules = "action go:\n    shuffle deck\n    draw 3\n    discard card in your hand\n    end_game"
    record = started(small(rules, cards=8))
    record.choose(2)
    order = list(record.steps[0].outcome)
    rows = [{"id": id, "rank": int(id[1:])} for id in sorted(order)]
    target = order[2 if change == "renamed" else 0]
    new = {"id": "fresh", "rank": int(target[1:]) if change == "renamed" else 99}
    rows = [new] * (change != "removed") + [row for row in rows if change == "added" or row["id"] != target]
    expected = {"added": [*order, "fresh"], "removed": [order[-1], *order[1:-1]]}
    expected = expected.get(change, ["fresh" if id == target else id for id in order])
    stop, differences, (shuffled, chosen) = under(small(rules, tables={"cards": rows}), record)
    assert (stop, list(shuffled), chosen) == (None, expected, f"{expected[2]} in hand of p1")
    assert differences == ({} if change == "renamed" else {"other-cards": 1})
