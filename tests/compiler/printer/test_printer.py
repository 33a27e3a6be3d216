"""What the printer writes: the forms that a designer would choose, and nodes that nobody typed."""

from dataclasses import replace

import pytest
from rulewright.compiler.model import kinds as k
from rulewright.compiler.model import nodes as m
from rulewright.compiler.model import primitives as p
from rulewright.compiler.printer.printer import Printer
from rulewright.compiler.printer.scope import Unprintable
from rulewright.dsl.source import NOWHERE
from support.generators.tables import table
from support.language_scripts import game_of
from support.round_trip import structure

YOU, ONE = m.You(k.PLAYER), m.Constant(k.NUMBER, 1)


def read(text):
    return table().read(text)


def printed(part, **layout):
    return Printer(table().model, **layout).text(part)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("draw ((1 + (2 * alarm)) - (3))", "draw (1 + 2 * alarm - 3)"),
        ("set alarm to (1 - (2 - alarm)) * 3", "set alarm to (1 - (2 - alarm)) * 3"),
        ("set alarm to (0 - might)", "set alarm to (-your might)"),
        ("you gain (coin of you) vp", "gain (your coin) vp"),
        ("rival lose (their coin) coin", "a rival lose all coin"),
        ("require not (any (tower)) and not (leader is you)", "require no tower and leader is not you"),
        (
            "require clear the space and terrain of the space is lake",
            "require the space is clear and the space is lake",
        ),
        ("put (your scout) on (space with (tower))", "put your scout on space with tower"),
        ("return scout on (clear space) next to tower", "return scout on (clear space) next to tower"),
        ("conceal (card in (your hand)) in deck", "conceal card in your hand in deck"),
        ("move (card where night) to deck", "move (card where night) to deck"),
        ("draw (count card in your hand)", "draw count your hand"),
        ("discard top of your role_card", "discard your role_card"),
        ("if night:\n        draw 1", "draw 1 if night"),
        ("set night to (leader is not you)", "set night to (leader is not you)"),
        ("add (alarm / 2 rounded up) to alarm", "add (alarm / 2 rounded up) to alarm"),
        ("require fine is (grade of the scout)", "require fine is (grade of the scout)"),
        ("reroll 1 kept cube", "reroll a kept cube"),
        ("draw 1 if any rival roll die this round", "draw 1 if any rival roll die this round"),
        (
            "this round: whenever (you draw this turn): harvest",
            "this round:\n    whenever (you draw this turn): harvest",
        ),
        ("may:\n        choose scout as guide", "may choose scout as guide"),
    ],
)
def test_a_step_is_written_plainly(typed, expected):
    (moment,) = read(f"instant:\n    {typed}")
    assert printed(moment.body) == expected


def test_a_chain_of_cases_is_flat_and_a_short_block_shares_its_line():
    effect = read(
        "instant:\n  if night:\n    draw 1\n  else:\n    if alarm > 1:\n      draw 2\n    else:\n      harvest"
    )
    assert printed(effect) == "instant:\n    if night: draw 1\n    else if alarm > 1: draw 2\n    else: harvest"
    spread = "instant:\n  if night:\n    draw 1\n  else if alarm > 1:\n    draw 2\n  else:\n    harvest"
    assert printed(effect, indent=2, compact=False) == spread


def test_an_action_stays_somebodys_own():
    rules = "action stir:\n    you shuffle deck"
    model = game_of({"scripts": {"stir": {"rules": rules}}}).model
    assert Printer(model).text(model.definitions["stir"]) == rules


@pytest.mark.parametrize(
    "step",
    [
        "lay spare region on empty spot at (price on west_2)",
        "gain (4, 2 for most (your die) with ties shared) vp",
        "exchange rival tower with a scout on (space of the piece on east_1)",
        "draw (5 / (smaller of alarm and 2) rounded up)",
        "each player may harvest: for each eliminated player by lowest (card drawn this game): draw 1",
        "set your bid to number from 0 to count scout as piece",
        "may discard some rope one at a time: this turn: add might to rank of card in your hand",
        "may discard plan as card: may look_at top 3 of deck: pick_up instant card of them",
        "leader draw (wood gained this game)",
        "may roll 2 random spare gem: draw 1",
        "roll (alarm + 1) random spare gem during take_turn",
        "may roll 3 random spare gem if night: draw 1",
        "rival roll (their wood) random spare gem during take_turn",
        "may each player roll 3 random spare gem: draw 1",
        "may random rival roll 2 random spare gem: draw 1",
        "leader roll 3 random spare gem during take_turn",
        "rival roll 2 random spare gem",
        "may harvest twice if night: draw 1",
        "leader draw (count harvest this game)",
        "harvest twice during take_turn if (night and long_game)",
        "for each player: at the end of this turn: player draw 1",
        "each player may eliminate a player: the next time build this turn: harvest",
    ],
)
def test_a_step_that_is_easily_misprinted_reads_back(step):
    effect = read(f"instant: {step}")
    assert effect and structure(read(printed(effect))) == structure(effect)


def test_a_piece_that_advances_needs_no_name():
    grid, typed = table("grid"), "instant:\n    for each cart: advance a cart by (2)"
    assert grid.printer.text(grid.read(typed)) == typed


def test_goods_are_not_moved_for_a_player_whom_the_gain_could_change():
    assert read("instant: the player with highest fame move all wood to coin")
    assert not read("instant: the player with lowest coin move all wood to coin")
    assert read("instant: each (player where player is (the player with lowest coin)) move all wood to coin")


def test_a_step_that_leaves_is_nobodys():
    rules = "action deed:\n    subtract 2 from your gain coin\n    end_action if night"
    assert printed(read(rules)) == rules


def do(signature, *arguments):
    return m.Do(NOWHERE, m.Call(k.NOTHING, signature, YOU, arguments, NOWHERE))


def cards(*filters):
    return m.Selection(m.Variable("", k.CARD), filters)


def test_a_variable_that_would_hide_another_is_renamed():
    first, second = cards(), cards()
    choices = tuple(m.Choose(NOWHERE, YOU, m.Pick("one", one)) for one in (first, second))
    assert printed((*choices, do(p.REVEAL, m.Ref(second.variable)))) == "choose card\nchoose a card\nreveal card"
    both = (*choices, do(p.REVEAL, m.Ref(first.variable)), do(p.DISCARD, m.Ref(second.variable)))
    assert printed(both) == "choose card\nchoose card as card2\nreveal card\ndiscard card2"


@pytest.mark.parametrize(("name", "expected"), [("prize", "prize2"), ("each", "it"), ("two words", "it"), ("n", "n")])
def test_a_variable_gets_a_name_that_can_be_read(name, expected):
    variable = m.Variable(name, k.NUMBER, named=True)
    total = m.Arithmetic("+", m.Ref(variable), m.Setting(k.NUMBER, "prize", 3), NOWHERE)
    steps = (m.Let(NOWHERE, variable, ONE), do(p.DRAW, total, None))
    assert printed(steps) == f"let {expected} be 1\ndraw ({expected} + prize)"


def test_filters_go_where_the_language_wants_them():
    things = cards()
    shown = m.Call(k.FLAG, p.FACE_UP, YOU, (m.Ref(things.variable),), NOWHERE)
    filters = (m.Where(m.During("harvest")), m.Except(m.ThisCard()), m.Adjective(shown), m.Adjective(m.Not(shown)))
    text = printed(do(p.DISCARD, m.Pick("each", replace(things, filters=filters))))
    assert text == "discard each face_up card except this where during harvest and card is not face_up"
    assert read(f"instant: {text}")


def test_a_strategy_that_nobody_typed():
    lines = (
        m.Preference(NOWHERE, True, "harvest", m.Guard(m.During("take_turn"))),
        m.Preference(NOWHERE, False, cards(m.Owned(YOU)), m.Guard()),
    )
    expected = "strategy farmer:\n    prefer harvest during take_turn\n    avoid your card"
    assert printed(m.Strategy(NOWHERE, "farmer", lines)) == expected


def test_a_faulty_part_is_printed_as_it_was_typed():
    effect, rules = "instant:\n  gain  1 con", "action dig (n: number):\n  gain  n con"
    model = game_of({"scripts": {"sample": {"effect": effect}, "dig": {"rules": rules}}}).model_with_faults
    card = next(design for design in model.nouns.designs if design.id == "sample")
    assert Printer(model).text(model.abilities[card]) == effect
    assert Printer(model).text(model.definitions["dig"]) == rules


@pytest.mark.parametrize(
    "step",
    [
        do(p.DRAW, m.Cases(k.NUMBER, ((m.During("harvest"), ONE),), ONE), None),
        m.May(NOWHERE, YOU, (do(p.END_GAME), do(p.END_GAME)), (do(p.END_GAME),)),
        do(p.DISCARD, m.Pick("one", cards(m.Rival(m.ThisCard())))),
    ],
)
def test_what_the_language_cannot_say_is_refused(step):
    with pytest.raises(Unprintable):
        printed(step)


@pytest.mark.parametrize(
    "typed",
    [
        "after rival card leaves play:\n  a player harvest\n  rival harvest",
        "after rival card leaves play: a rival harvest",
        "instant:\n  may move all your wood to your coin:\n    harvest",
        "instant:\n  may name a card as wanted:\n    harvest",
        "instant: move all your wood to your coin during take_turn if night and alarm > 1",
        "instant:\n  for each (your piece where (any (rival as foe))): harvest",
        "instant: subtract 1 from some your bone showing (card drawn this round)",
        "instant:\n  for each kept cube: roll a cube",
        "instant: draw (2 per space as goal)",
        "instant: draw 1 if highest of your bone <= sum count hand of player for each player",
        "after you discard card in your hand:\n  look_at top 3 of deck\n  gain (count them) vp",
        "instant:\n  may set tired of each scout to yes:\n    harvest",
        "instant:\n  may add 1 to fame of each rival:\n    harvest",
        "instant:\n  may move each card in market to deck in any order:\n    harvest",
        "instant:\n  look_at top 2 of deck\n  may move the rest to deck in any order:\n    harvest",
        "instant: set tired of each scout to yes during take_turn if night and alarm > 1",
        "instant: draw 1 from camp of (the player where night) as fresh",
        "after you discard: bury 2 ((card in your hand) with lowest rank) except this in market",
        "instant:\n  let tally be 1\n  set tally to 2 during take_turn if night and alarm > 1",
        "instant: bury this in middle of hand of owner of the card in market",
        "instant: draw 1 if market has rope or lamp",
        "instant: the rival draw (card drawn this turn)",
        "instant: each player name a card as wanted",
        "action deed:\n  nothing if night\n  let foe be you",
        "instant: draw 1 if your hand has card with highest rank",
        "instant: the next time you would discard rope or lamp for 2 turns: draw 1",
        "instant: the next time you harvest until your next turn or the end of this round: draw 1",
    ],
)
def test_what_is_easily_misread_reads_back(typed):
    assert (rule := read(typed))
    assert structure(read(printed(rule))) == structure(rule), printed(rule)
