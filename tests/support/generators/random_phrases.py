"""Seeded effects with deeply nested phrases and stray parentheses. Most do not check, and are for throwing away."""

import re
from functools import cache
from random import Random

from rulewright.compiler.check.game import Checker
from rulewright.compiler.check.rules.abilities import abilities
from rulewright.dsl.diagnostic import Report
from rulewright.dsl.source import SourceFile
from rulewright.dsl.syntax.parser import parse_file
from support.language_scripts import game_of

RULES = """
value gap from (first: space) to (second: space):
    2
value worth of (things: many piece):
    count things
value favour with player:
    your fame
condition near space to piece:
    piece is next to space
value grade of piece:
    fine
condition held on space:
    any your scout on space
condition crowded (things: many piece):
    count things > your fame
condition cheap plan:
    rank of plan < your coin
action swap piece with (other: piece) on space:
    move piece to space
action hand_over (cards: many card) to player:
    nothing
"""
FIELDS = {"rank": "number", "cost": "goods", "lands": {"type": "terrain", "many": True}}
GAME = {
    "grid": {"kind": "plot", "columns": 3, "rows": 3},
    "counters": {"charge": {}},
    "tags": {"grade": {"fine": {}, "poor": {}}},
    "zones": {"role_card": {"per": "player", "seen": "everyone", "single": True}},
    "decks": {"plan": {"table": "cards", "starts": "deck", "fields": FIELDS}},
}
# Each name in braces becomes one of its forms. Deep down only the first three are used, which must end at once.
FORMS = {
    "n": "1; prize; your coin; alarm; their wood; might; -{n}; {n} + {n}; {n} - {n}; {n} * {n}; {n} / {n} rounded up; "
    "count {pieces}; count {cards}; count {zone}; rank of {card}; "
    "charge on {card}; price on {space}; fame of {player}; "
    "{n} per {pieces}; {n} per 2 {n}; sum {n} for each {spaces}; highest {n} for each {players}; "
    "1, 3, 6 for {pieces}; -1, ({n}) for 0, 2 {n}; 6, 3 for most {pieces} with ties split; "
    "{n} for fewest {n} excluding none with ties removed; "
    "gap from {space} to {space}; count {player} build on {space} this turn; coin paid by {player} this round; "
    "worth of {pieces}; favour with {player}; favour of {player} with {player}; price of {player} on {space}",
    "test": "night; yes; no; {n} > {n}; {n} is {n}; not {test}; {test} and {test}; {test} or {test}; any {pieces}; "
    "no {spaces}; {space} is clear; clear {space}; {space} is lake; {space} is not a {spaces}; during harvest; "
    "{piece} is on {space}; {piece} is tired next to {piece}; {piece} is {pieces}; {zone} is empty; empty {zone}; "
    "{zone} has {card}; {card} has instant; {card} is cheap; {card} is in {zone}; {player} is {player}; "
    "near {space} to {piece}; crowded {pieces}; {players} has {player}; lands of {card} has lake; {card} is hill; "
    "{player} harvest this game; any rival build on lake space in this harvest; "
    "held on {space}; {piece} is poor; grade of {piece} is (grade of {piece}); any grade with {pieces}; "
    "name of {card} is name of {card}; {player} is eliminated; "
    "cost of {card} is nothing; place of {piece} is next to {space}; terrain of {space} is terrain of {space}",
    "player": "you; leader; player; rival; owner of {piece}; the {players}; next_player of {player}",
    "players": "player; rival; a player; player except {player}; player clockwise from {player}; rival as foe; "
    "player who harvest this turn; player with highest fame; player where {test}",
    "piece": "scout; piece; tower; the {pieces}",
    "pieces": "scout; your piece; rival tower; their tired scout; a scout; piece of {player}; piece on {space}; "
    "scout on {spaces}; {pieces} next to {piece}; {pieces} except {piece}; {pieces} as piece; {pieces} where {test}; "
    "{pieces} forward of {piece}; {pieces} up to ({n}) steps north from {pieces}; {pieces} between a1 and {piece}; "
    "{pieces} in line diagonally from {piece} until {pieces}; {pieces} in unbroken line from b2 to {pieces}",
    "space": "space; space; goal; space of {piece}; the {spaces}",
    "spaces": "space; clear space; lake space; space in capital; {spaces} with {pieces}; {spaces} next to {spaces}; "
    "{spaces} next to {space}; {spaces} in region of {space}; {spaces} as goal; {spaces} where {test}",
    "card": "this; card; your role_card; top of {zone}; role_card of {player}; the {cards}",
    "cards": "card; plan; rope; cheap plan; instant card; forest plan; your card; card in {zone}; {cards} of {player}; "
    "{cards} with lowest rank; {cards} except {card}; {cards} as card; {cards} where {test}",
    "dice": "die; kept die; die showing {n}; {dice} with lowest face; {dice} where {test}",
    "zone": "deck; your hand; their camp; your role_card; hand of {player}",
    "q": "; a; each; random; some; 2; up to 2; {n}",
    "who": "; ; ; {player}; {q} {players}",
    "step": "draw 1; harvest; end_game; {who} gain {n} coin; {who} pay {n} coin per {pieces} and all wood; "
    "put ({n}) charge on {q} {cards}; remove 2 charge from {card}; remove all charge from {card}; "
    "steal {n} vp from {q} {players}; {who} pay cost of {card}; draw {n} from {zone}; {who} discard {q} {cards}; "
    "conceal {q} {cards} in {zone}; conceal {card} in {zone}; put {q} {pieces} on {q} {spaces}; "
    "{who} gain {n} coin only for build on lake space; "
    "put {piece} on {space}; discard some {cards} one at a time; "
    "reroll {q} {dice}; keep {q} {dice}; roll each {dice}; set {q} {dice} to {n}; gain (sum of {dice}) coin; "
    "move {q} {pieces} to {space}; swap {q} {pieces} with {q} {pieces} on {space}; hand_over {cards} to {player}; "
    "look_at top {n} of {zone}; discard {q} of them; discard the rest; copy instant of {card}; harvest twice; "
    "each player pass {zone} to the left; each player pass {q} {cards} to {player}; "
    "use instant of {card}; {who} choose {q} {spaces}; choose {q} {pieces}; choose {q} {cards}; choose {players}; "
    "{who} name a {cards}; name a card except rope as guess; eliminate {q} {players}; {who} skip_turn; end_turn; "
    "choose number from {n} to {n}; set alarm to {n}; set night to {test}; add {n} to fame of {player}; "
    "subtract {n} from alarm; set tired {piece} to {test}; set leader to {q} {players}; require {test}; "
    "add number from 1 to {n} to alarm; let goal be {space}; let alarm be {n}; let deck be {n}",
    "line": "{step}; {step}; {step}; {step} if {test}; {step} during harvest if {test}; {who} may {step}; "
    "repeat: stop if {test}; "
    "may {step}: {line}; for each {pieces}: {line}; for each {players} by lowest {n}: {line}; "
    "{period}: {ability}; {modifier} {period}; the next time rival build on {spaces} {period}: {line}; "
    "for each {spaces} backwards where {test}: {line}; repeat {n} times: {line}; repeat until {test}: {line}",
    "period": "this turn; this round; until your next turn; in this harvest; until the end of the next turn of rival",
    "modifier": "add {n} to your might; forbid rival harvest; set rank of card to {n}; forbid build on {space}",
    "ability": "instant: {line}; instant: {line}; after rival build on {spaces} if {test}: {line}; "
    "instead of anyone move {pieces} to {space}: {line}; after you put on {spaces}: {line}; whenever {test}: {line}; "
    "add {n} to your price on {spaces}; set rival price on {space} to {n}; cap anyone gain coin at {n} if {test}; "
    "from your hand, instead of rival build on {spaces}: may discard this: {line}; at any time if {test}: {line}; "
    "from anywhere, after you discard this: {line}; after this leaves play: {line}; "
    "after ({cards}) enters play: {line}; "
    "forbid clear {spaces}; subtract {n} from gap from {spaces} to {spaces}",
}  # fmt: skip
_OPERANDS = ("n", "test", "player", "players", "piece", "pieces", "space", "spaces", "card", "cards", "zone")


@cache
def game():
    return game_of({"scripts": {"phrases": {"rules": RULES}}, "game": GAME})


@cache
def _checker():
    checker = Checker(game().sources, Report())
    checker.model()
    return checker


def read(text):
    """The abilities of a card of that game with this effect, if it checks."""
    checker, report = _checker(), Report()
    checker.names.report = report
    found = abilities(parse_file(SourceFile("", text + "\n"), report), checker.definitions.scope(on_card=True))
    return None if report.failed else found


def effect(random: Random, form="{ability}", depth=5):
    def filled(slot):
        forms = FORMS[slot[1]].split("; ")
        text = effect(random, random.choice(forms if depth > 0 and random.random() < 0.8 else forms[:3]), depth - 1)
        return f"({text})" if slot[1] in _OPERANDS and " " in text and random.random() < 0.5 else text

    return re.sub(r"\{(\w+)\}", filled, form)
