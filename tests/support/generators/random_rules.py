"""Seeded games made of every kind of step and ability."""

import re
from random import Random

from rulewright.runtime.engines.interpreter import Interpreter
from support.engine_games import build

NUMBERS = (
    *("1", "2", "your gold", "tally", "might", "(count your hand)", "(count rival pawn)", "(rank of top of pile)"),
    *("(rank of top of deck)", "(your gold - 3)", "(tally / 2 rounded up)", "(gold of favourite)", "your die"),
    "(highest (rank of card) for each card in your hand)",
)
TESTS = ("{n} > {n}", "any your pawn", "your hand is empty", "favourite is you", "no pawn next to home", "during go")
CARDS = ("card in your hand", "rival card", "card in pile", "card in your board", "card in pile with highest rank")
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


def said_of_you(line):
    """In another player's step, `rival` must say whom it leaves out."""
    line = re.sub(r"rival (pawn|card)( as \w+)?", r"\1\2 except (your \1)", line)
    return re.sub(r"(a|each) rival\b", r"\1 player as foe except you", line).replace("a player as foe", "a player")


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
                if head.startswith("each rival"):
                    inner = [said_of_you(line) for line in inner]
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

    def parts(self):
        """The arguments of `files_of`."""
        rules = [
            *("value might:", "    your vp + count your pawn"),
            *("action inner:", *self.block(1, "roll die")),
            *("action outer:", *self.block(2, "inner")),
            "action prepare:\n    shuffle deck\n    each player draw 2\n    each player gain 4 gold",
            "    each player move top of deck to their board",
            "action go:\n    choose one:\n        outer\n        inner\n        gain 2 gold\n    may outer",
            "    if round_number >= 3: end_game\n",
        ]
        return dict(
            rules="\n".join(rules),
            effects={f"effect{number}": self.ability() for number in range(3)},
            cards=3,
            setup="prepare",
            moments=["instant"],
            state={"favourite": "player", "home": "town"},
        )

    def game(self):
        return build(**self.parts(), engine=Interpreter)
