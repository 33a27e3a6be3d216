"""Random games made of every kind of step and ability run cleanly, and the same on every evaluator."""

from random import Random

import pytest
from rulewright.compiler.lower.game import lower
from rulewright.runtime.bots.seats import Bot, Judgement, seat_bots
from rulewright.runtime.engines.interpreter import Interpreter
from rulewright.runtime.engines.wasm import Wasm
from rulewright.runtime.examples.runner import all_accounted_for
from rulewright.runtime.match.match import Match
from support.engine_games import Game, build, state_of
from support.strict_engine import Strict

NUMBERS = (
    *("1", "2", "your gold", "tally", "might", "(count your hand)", "(count rival pawn)", "(rank of top of pile)"),
    *("(rank of top of deck)", "(your gold - 3)", "(tally / 2 rounded up)", "(gold of favourite)", "your die"),
    "(highest (rank of card) for each card in your hand)",
)
TESTS = ("{n} > {n}", "any your pawn", "your hand is empty", "favourite is you", "no pawn next to home", "during go")
CARDS = ("card in your hand", "rival card", "card in pile", "card in your board", "card with highest rank")
PAWNS = ("your pawn", "pawn on home", "rival pawn next to your pawn")
TOWNS = ("town", "empty town", "town next to home", "town with rival pawn")
AMOUNTS = ("", "", "2 ", "up to 2 ", "each ", "random ")
STEPS = (
    *("gain {n} gold", "pay {n} gold", "pay 1 gold and 1 vp", "lose {n} vp", "steal {n} gold from a rival", "draw {n}"),
    *("discard {q}{card}", "move {q}{card} to your board", "conceal {q}{card} in your board", "turn_up {q}{card}"),
    *("look_at {q}{card}", "move {q}{card} to deck", "shuffle deck", "roll die", "use instant of {q}{card}"),
    *("put your spare pawn on {q}{town}", "move {q}{pawn} to {town}", "return {q}{pawn}", "choose up to 2 {town}"),
    *("set home to {town}", "set favourite to the player with highest vp", "set tally to {n}", "require {test}"),
    *("each rival pay 1 gold", "favourite gain 1 vp", "each player secretly discard card in their hand", "{call}"),
    *("each player may pay 1 gold until all pass", "each player {call}", "may {call}", "announce might", "{call}"),
)
HEADS = (
    *("may:", "try:", "if {test}:", "repeat 2 times:", "choose one:", "may pay 1 gold:", "each rival may pay 1 vp:"),
    *("for each {town} in any order:", "for each player by lowest vp of player:", "for each {pawn} backwards:"),
)
EVENTS = (
    "you gain gold",
    "rival pay gold",
    "anyone draw",
    "you discard playing_card",
    "anyone return",
    "you inner",
    "rival outer",
)
MODIFIERS = (
    "add 1 to your might",
    "subtract 1 from your pay gold",
    "cap rival draw at 1",
    "multiply your gain vp by 2",
)


class Writer:
    def __init__(self, seed):
        self.random, self.count = Random(seed), 0

    def filled(self, text, call):
        for slot, options in (("test", TESTS), ("n", NUMBERS), ("q", AMOUNTS), ("call", [call])):
            while f"{{{slot}}}" in text:
                text = text.replace(f"{{{slot}}}", self.random.choice(options), 1)
        for slot, options in (("card", CARDS), ("pawn", PAWNS), ("town", TOWNS)):
            # Each pick has a name of its own, so that the next mention of its kind is a new pick.
            self.count += 1
            noun = self.random.choice(options).replace(slot, f"{slot} as pick{self.count}", 1)
            text = text.replace(f"{{{slot}}}", noun)
        return text

    def block(self, depth, call):
        lines = []
        for _ in range(self.random.randint(2, 3)):
            if depth and self.random.random() < 0.4:
                head = self.filled(self.random.choice(HEADS), call)
                inner = self.block(depth - 1, call)
                if head == "choose one:":
                    inner = [f"    {line}" for line in ("option:", *inner, "option:", *self.block(0, call))]
                lines += [head, *inner]
                if head.startswith(("may", "try", "if")) and self.random.random() < 0.5:
                    lines += ["else:", *self.block(0, call)]
            else:
                lines.append(self.filled(self.random.choice(STEPS), call))
        return [f"    {line}" for line in lines]

    def ability(self):
        timing = self.random.choice(("before", "after", "instead of"))
        heads = (f"{timing} {self.random.choice(EVENTS)}", f"whenever {self.random.choice(TESTS)}", "offer in go")
        head = self.random.choice(("instant", *(f"once per turn, {head}" for head in heads)))
        return "\n".join([self.random.choice(MODIFIERS), self.filled(f"{head}:", ""), *self.block(1, "inner")])

    def game(self):
        rules = [
            *("value might:", "    your vp + count your pawn"),
            *("action inner:", *self.block(1, "roll die")),
            *("action outer:", *self.block(2, "inner")),
            "action prepare:\n    shuffle deck\n    each player draw 2\n    each player gain 4 gold",
            "    each player move top of deck to their board",
            "action go:\n    choose one:\n        outer\n        inner\n        gain 2 gold\n    may outer",
            "    if round_number >= 3: end_game\n",
        ]
        return build(
            "\n".join(rules),
            effects={f"effect{number}": self.ability() for number in range(3)},
            cards=3,
            setup="prepare",
            moments=["instant"],
            state={"favourite": "player", "home": "town"},
            engine=Interpreter,
        )


@pytest.mark.parametrize("seed", range(12))
def test_random_games_run_cleanly(seed):
    game, stream, players = Writer(seed).game(), Random(seed), 2 + seed % 2
    strict = Game(game.model, Strict(game.engine.program)).machine(players, seed)
    machine = game.machine(players, seed)
    native = Game(game.model, Wasm(game.engine.program)).machine(players, seed)
    while machine.waiting:
        assert len(Match(machine).options) > 1
        machine.refusals()
        index, machine = stream.randrange(machine.option_count), machine.copy()
        machine.choose(index)
        strict.choose(index)
        native.choose(index)
        assert machine.memory == strict.memory == list(native.memory)
    assert machine.raw_events == strict.raw_events == native.raw_events
    assert machine.events(0)
    assert Match(machine).view(0)
    assert all_accounted_for(machine)


@pytest.mark.parametrize("seed", range(8))
def test_bots_think_cleanly_about_random_games(seed):
    told, players = Writer(seed).game(), 2 + seed % 2
    program = lower(told.model, told=False)
    machine, strict, native = (
        Game(told.model, engine).machine(players, seed) for engine in (told.engine, Strict(program), Wasm(program))
    )
    for one in (strict, native):
        seat_bots(program, one.memory, [Bot("brief", 3, 2)] * players, Judgement(decisions_a_turn=100))
    while machine.waiting:
        before = state_of(native, but=["thoughts"])
        index = native.call("think")
        assert state_of(native, but=["thoughts"]) == before
        if machine.read("decisions") < 5:  # the strict evaluator is slow
            assert strict.call("think") == index
            strict.choose(index)
        machine.choose(index)
        native.choose(index)
        assert Match(native).view(0) == Match(machine).view(0)
    assert Match(native).winners == Match(machine).winners != ()
