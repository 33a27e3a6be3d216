"""What gets a section in the rulebook, where the rest is told, and what the designer can wish otherwise."""

import re
from functools import cache

import pytest
import yaml
from rulewright.compiler.prose.document import Heading
from rulewright.compiler.prose.plain_text import markdown
from support.written_games import worded_game

GAME = """
format: 1
languages: [en]
players: {min: 2, max: 2}
resources: {coin: {}, fame: {}, salt: {}}
zones:
  deck: {seen: nobody, role: draw}
  hand: {per: player, seen: owner, role: hand}
  table: {per: player, seen: everyone, live: true}
decks:
  ware: {table: cards, starts: deck}
setup: set_up
round: play_round
turn: take_turn
score: [{highest: fame}]
"""
CARDS = """
- {id: bell, name: Bell, copies: 9, effect: "after you toast: gain 1 coin"}
"""
RULES = """
action set_up:
    each player gain 3 salt

action play_round:
    each player take_turn
    end_game if round_number >= 5

action take_turn:
    choose one:
        trade
        feast

action trade:
    haggle

action haggle:
    pay 1 salt
    gain bounty coin
    draw 1

value bounty:
    count your hand

action feast:
    tip
    toast if you is wealthy
    move card in your hand to your table

action tip:
    pay 1 coin

action toast:
    gain 2 fame

condition wealthy player:
    if coin of player > 9: yes
    else: salt of player > 4

rule hunger:
    after anyone run_out deck: each player lose 1 fame
"""
WORDS = {
    **{name: name for name in ("coin", "fame", "salt", "deck", "hand", "table", "ware", "bounty")},
    **{"set_up": "Set-up", "play_round": "A round", "take_turn": {"name": "A turn", "do": "take a turn"}},
    **{name: {"name": name.title(), "do": name} for name in ("trade", "haggle", "feast", "tip", "toast")},
    "wealthy": {"name": "Wealth", "adjective": "wealthy"},
    "hunger": "Hunger",
}


def game(rules=RULES, order=None, **parts):
    """`parts` are added to the entries of the words."""
    entries = dict(WORDS)
    for key, more in parts.items():
        entries[key] = (old if isinstance(old := entries.get(key, {}), dict) else {"name": old}) | more
    words = yaml.safe_dump({"title": "Fair", "words": entries} | ({"order": order} if order else {}), sort_keys=False)
    return worded_game({"game.yaml": GAME, "cards.yaml": CARDS, "rules/a.rules": rules, "words/en.yaml": words})


def sections(source):
    assert not source.report.errors
    parts = re.split(r"(?m)^#+ (.*)\n", markdown(source.rulebook("en")))
    return dict(zip(parts[1::2], parts[2::2], strict=True))


@cache
def usual():
    return sections(game())


def test_only_what_a_player_would_look_up_has_a_heading():
    assert {"A round", "A turn", "Trade", "Feast"} <= usual().keys()
    assert not {"Haggle", "Tip", "Toast", "Wealth", "Bounty", "Hunger"} & usual().keys()


def test_what_is_used_once_is_spelt_out_and_a_section_does_not_just_forward():
    assert "ay 1 salt" in usual()["Trade"] and "ay 1 coin" in usual()["Feast"]
    assert not re.search("haggle|bounty|tip", "".join(usual().values()), re.IGNORECASE)


def test_what_a_card_hooks_keeps_its_name_and_terms_are_explained_at_their_first_use():
    feast = usual()["Feast"]
    assert feast.index("toast: gain 2 fame.") < feast.index("into your table")
    assert "**wealthy**" in feast


def test_a_standing_rule_goes_with_the_first_step_that_it_bears_on():
    assert [title for title, text in usual().items() if "loses 1 fame" in text] == ["Trade"]


def test_notes_and_pinned_text_go_with_what_is_folded():
    (fault,) = game(tip={"text": "Tip the waiter a coin."}).report.errors
    told = sections(
        game(haggle={"note": "Be quick."}, tip={"text": "Tip the waiter a coin.", "pin": fault.facts["pin"]})
    )
    assert "Be quick." in told["Trade"] and "Tip the waiter a coin." in told["Feast"]


def test_the_note_of_what_is_spelt_out_can_still_be_stale():
    found = game(haggle={"note": "Be quick.", "pin": "0a0a0a0a"}).report.diagnostics
    assert [one.facts["name"] for one in found if one.code == "stale-note"] == ["haggle"]


def test_nothing_is_spelt_out_where_that_would_leave_two_cards_to_tell_apart():
    rules = RULES.replace("    tip\n", "    choose card in your table\n    tip\n    move card to deck\n")
    told = sections(game(rules.replace("    pay 1 coin\n", "    move card in your hand to deck\n")))
    assert "To tip" in told["Feast"] and "original" not in told["Feast"]


def test_a_designer_can_keep_a_section_or_fold_one_away():
    told = sections(game(tip={"section": True}, trade={"section": False}))
    assert "ay 1 coin" in told["Tip"] and "Trade" not in told and "ay 1 salt" in told["A turn"]


def test_under_and_chapter_place_an_entry():
    told = sections(game(hunger={"under": "tip"}, bounty={"chapter": "Prices"}))
    assert "loses 1 fame" in told["Feast"] and "**bounty**" in told["Prices"]


def test_a_designer_can_order_the_chapters():
    wishes = {"trade": {"chapter": "Day"}, "feast": {"chapter": "Night"}}
    titles = list(sections(game(order=["setup", "play", "Night", "Day", "winning"], **wishes)))
    wanted = ["Set-up", "Components", "Playing", "Night", "Day", "Winning"]
    assert [title for title in titles if title in wanted] == wanted


@pytest.mark.parametrize(
    ("wishes", "code"),
    [
        ({"order": ["set-up"]}, "unknown-choice"),
        ({"order": ["play", "play"]}, "duplicate-key"),
        ({"take_turn": {"section": False}}, "section-needed"),
    ],
)
def test_a_wish_that_cannot_be_met_is_an_error(wishes, code):
    assert [one.code for one in game(**wishes).report.errors] == [code]


@pytest.mark.parametrize(
    "turns",
    ["each player clockwise from next_player of first_player take_turn", "for each player backwards: player take_turn"],
)
def test_a_round_gives_one_order_of_turns(turns):
    assert "from the first player" in usual()["A round"]
    assert "from the first player," not in sections(game(RULES.replace("each player take_turn", turns)))["A round"]


def test_each_heading_knows_what_is_told_under_it():
    headings = (block for block in game().rulebook("en").blocks if isinstance(block, Heading))
    assert next(set(one.tells) for one in headings if one.key == "trade") == {"trade", "haggle", "bounty", "hunger"}


def test_a_short_term_is_said_in_place_and_named_only_if_something_else_needs_the_name():
    rules = RULES.replace("    draw 1\n", "    draw 1\n    announce bounty\n")
    assert "the number of cards in your hand (**bounty**)" in sections(game(rules))["Trade"]
    assert "(**" not in usual()["Trade"]


def test_a_value_with_two_cases_has_them_in_brackets():
    rules = RULES.replace("    count your hand\n", "    if your salt > 2: 3\n    else: 1\n")
    assert re.search(r"\*\*bounty\*\* \(3 if .*salt.*, otherwise 1\)", sections(game(rules))["Trade"])


def test_an_event_is_run_together_with_its_step_unless_something_can_replace_it():
    rules = RULES.replace("toast if you is wealthy", "each wealthy player toast")
    assert "toasts (gains 2 fame)" in sections(game(rules))["Feast"]
    rules += "\nrule temperance:\n    instead of you toast: gain 1 salt\n"
    assert "gains 2 fame" not in sections(game(rules, temperance={"name": "Temperance"}))["Feast"]


def test_a_rule_that_only_ends_the_game_is_told_once():
    rules = RULES + "\nrule glory:\n    after you gain fame: end_game\n"
    told = sections(game(rules, glory={"name": "Glory"}))
    assert [title for title, text in told.items() if "After you gain fame" in text] == ["Winning"]


def test_what_most_actions_share_comes_before_them_and_a_free_action_after():
    own = "".join(f"\naction {name}:\n    travel\n    gain 1 {name[1:]}\n" for name in ("acoin", "afame", "asalt"))
    travel = "\naction travel:\n    pay 1 salt\n    draw 1\n    lose 1 coin\n    shuffle deck\n"
    turn = "    may tip\n    choose one:\n        acoin\n        afame\n        asalt\n        trade\n        feast\n"
    rules = RULES.replace("    choose one:\n        trade\n        feast\n", turn) + own + travel
    names = {name: {"name": name.title(), "do": name} for name in ("acoin", "afame", "asalt", "travel")}
    titles = list(sections(game(rules, **names)))
    assert titles.index("Travel") < titles.index("Acoin") < titles.index("Feast") < titles.index("Tip")


@pytest.mark.parametrize(("first", "said"), [("nothing", "it is round 5"), ("first_player may end_round", "5 or more")])
def test_the_last_round_is_named_only_if_its_end_is_sure_to_come(first, said):
    rules = RULES.replace("each player take_turn", f"{first}\n    each player take_turn")
    assert said in sections(game(rules))["A round"]


def test_a_term_is_not_explained_by_a_use_that_is_about_fewer_things():
    rules = RULES.replace("move card in your hand", "move stocked card in your hand")
    rules = rules.replace("draw 1", "move stocked card in deck to your hand")
    rules += "condition stocked card:\n    card is in deck or card is in your hand\n"
    book = "".join(sections(game(rules, stocked={"name": "Stock", "adjective": "stocked"})).values())
    assert "**stocked" in book and "(**stocked" not in book


def test_a_count_of_what_the_step_before_dealt_with_is_said_to_be_made_after_it():
    rules = RULES.replace("draw 1", "move top of deck to your hand\n    gain 1 fame if deck is empty")
    assert "Now, if the deck is empty" in sections(game(rules))["Trade"]


def test_the_turn_and_its_actions_stand_inside_the_phase_that_has_them():
    rules = RULES.replace("    each player take_turn\n", "    dawn\n    day\n    dusk\n")
    rules += "action dawn:\n    each player draw 1\naction day:\n    each player take_turn\n"
    rules += "action dusk:\n    each player lose 1 salt\n"
    book = game(rules, **{name: {"name": name.title()} for name in ("dawn", "day", "dusk")}).rulebook("en")
    headings = [(one.text, one.level) for one in book.blocks if isinstance(one, Heading)]
    start = headings.index(("Dawn", 2))
    assert headings[start + 1 : start + 6] == [("Day", 2), ("A turn", 3), ("Trade", 3), ("Feast", 3), ("Dusk", 2)]


def test_a_tie_break_is_about_whoever_wins_it(monkeypatch):
    monkeypatch.setitem(globals(), "GAME", GAME.replace("{highest: fame}", "{highest: fame}, {lowest: stock}"))
    told = sections(game(RULES + "value stock:\n    count your hand\n", stock={"name": "stock"}))
    assert "Ties go to whoever has the fewest cards in their hand." in told["Winning"]
    told = sections(game(RULES + "value stock:\n    count deck\n", stock={"name": "stock"}))
    assert "whoever has the fewest cards" not in told["Winning"] and "cards in the deck" in " ".join(told.values())


def test_a_long_book_says_what_tokens_are_for(monkeypatch):
    monkeypatch.setitem(globals(), "GAME", GAME.replace("salt: {}", "salt: {tokens: {1: 20}}"))
    assert "You use" not in sections(game())["Components"]
    monkeypatch.setattr("rulewright.compiler.prose.rulebook.purposes.MIN_SECTIONS", 4)
    assert "You use salt in “Trade”." in sections(game())["Components"]


@pytest.mark.parametrize(("printed", "is_told"), [("hue of ware", True), ("red", False)])
def test_what_a_token_overrides_is_told_where_it_is_put(monkeypatch, printed, is_told):
    declared = "tags: {tint: {red: {}, blue: {}}}\nstate: {paint: {type: tint, per: ware, tokens: 4}}\nsetup:"
    monkeypatch.setitem(
        globals(), "GAME", GAME.replace("setup:", declared).replace("starts: deck", "starts: deck, fields: {hue: tint}")
    )
    monkeypatch.setitem(globals(), "CARDS", CARDS.replace("copies:", "hue: red, copies:"))
    rules = RULES.replace("count your hand", "count (ware in your hand where look of ware is red)")
    rules = rules.replace("    tip\n", "    tip\n    choose ware in your table\n    set paint of ware to blue\n")
    rules += f"value look of ware:\n    if paint of ware is nothing: {printed}\n    else: paint of ware\n"
    told = sections(game(rules, **{name: {"name": name} for name in ("tint", "red", "blue", "paint", "hue", "look")}))
    assert ("The **look** of any ware that has a paint is what that shows" in told["Feast"]) == is_told


def test_what_follows_the_turns_is_told_after_them():
    rules = RULES.replace("each player take_turn\n", "each player take_turn\n    dusk\n")
    rules += "action dusk:\n    each player lose 1 salt\n"
    titles = list(sections(game(rules, dusk={"name": "Dusk", "section": True})))
    assert titles.index("A turn") < titles.index("Feast") < titles.index("Dusk")
