"""What a rulebook says of the end of the game and of its zones, and what it leaves to common sense."""

import pytest
from rulewright.compiler.prose.plain_text import markdown
from rulewright.output.pipeline.loaded_game import LoadedGame

GAME = """format: 1
players: {min: 2, max: 3}
languages: [en]
round: play_round
turn: take_turn
score: [{highest: vp}, {highest: gold}, {lowest: debt}]
resources: {vp: {}, gold: {}, debt: {}}
state: {closing: flag}
"""
WORDS = """title: Small
words:
  play_round: A round
  take_turn: A turn
  vp: VP
  gold: gold
  debt: debt
  closing: {name: closing, holds: the game is closing, set: make the game close}
"""
ZONES = {
    "deck": "seen: nobody, role: draw",
    "hand": "per: player, seen: owner, role: hand",
    "discards": "seen: everyone, role: discard",
}


def loaded(folder, turn="gain 1 vp", round="end_game if round_number is 4", zones=None, words="", deck="deck"):
    steps = {"take_turn": turn, "play_round": f"each player take_turn; {round}"}
    files = {
        "game.yaml": GAME,
        "rules/game.rules": "".join(
            f"action {name}:\n    " + one.replace("; ", "\n    ") + "\n" for name, one in steps.items()
        ),
        "words/en.yaml": WORDS + words,
    }
    if zones:
        files["game.yaml"] += "decks: {item: {table: items, starts: deck}}\nzones:\n"
        files["game.yaml"] += "".join(f"  {name}: {{{declared}}}\n" for name, declared in zones.items())
        files["words/en.yaml"] += f"  item: item\n  deck: {deck}\n  hand: hand\n"
        files["items.yaml"] = "- {id: stone, name: Stone, copies: 9}\n"
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return LoadedGame(folder)


def section(game, heading):
    return markdown(game.rulebook("en")).partition(f"# {heading}\n\n")[2].partition("\n#")[0].strip().split("\n\n")


@pytest.mark.parametrize(
    ("turn", "round", "said"),
    [
        ("gain 1 vp", "end_game if round_number is 4", "The game ends after round 4."),
        ("gain 1 vp", "end_game if round_number is 4; each player gain 1 gold", "The game ends in round 4."),
        (
            "gain 1 vp; end_game if your vp >= 9",
            "each player gain 1 gold",
            "After a turn, the game ends if you have 9 or more VP.",
        ),
        (
            "gain 1 vp; set closing to yes if your vp >= 9",
            "end_game if closing or round_number >= 7",
            "The game ends after round 7 at the latest. If you have 9 or more VP after a turn, that round is the last.",
        ),
        (
            "gain 1 vp; set closing to yes if your vp >= 9",
            "each player gain 1 gold; end_game if closing",
            "If you have 9 or more VP after a turn, that round is the last.",
        ),
        (
            "gain 1 vp",
            "end_game if closing; set closing to yes if round_number is 4",
            "After a round, if it is round 4, the next round is the last.",
        ),
        # The fourth round may be cut short before its test.
        ("may end_round", "end_game if round_number is 4", "For when the game ends, see “A round”."),
        (
            "gain 1 vp",
            "first_player pay 1 gold; end_game if round_number >= 4",
            "For when the game ends, see “A round”.",
        ),
        (
            "may end_game",
            "end_game if round_number is 4",
            "The game ends after round 4 at the latest. For other endings, see “A turn”.",
        ),
    ],
)
def test_the_opening_says_how_the_game_ends_where_a_sentence_can(tmp_path, turn, round, said):
    ending, verdict = section(loaded(tmp_path, turn, round), "Winning")
    assert ending == said
    assert "the most VP wins. Ties go to whoever has the most gold, then the least debt. Failing that," in verdict


@pytest.mark.parametrize(
    ("changes", "pile", "said"),
    [
        ({}, "discard pile", ""),
        ({}, "heap", "Discarded cards go to the heap."),
    ],
)
def test_only_what_is_unusual_is_said_of_a_zone_and_where_it_is_first_used(tmp_path, changes, pile, said):
    game = loaded(tmp_path, "draw 1; discard card in your hand", zones=ZONES | changes, words=f"  discards: {pile}\n")
    assert section(game, "A turn")[1:] == ([said] if said else [])


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        (
            {},
            "their own hand. Only you may look at your hand. Keep the deck face down, unseen. Other cards normally",
        ),
        ({"hand": "per: player, seen: everyone, role: hand"}, "Keep your hand face up for all to see."),
        ({"deck": "seen: everyone, role: draw"}, "Keep the deck face up for all to see."),
        ({"discards": "seen: nobody, role: discard"}, "Keep the deck and discard pile face down, unseen."),
        ({"discards": "per: player, seen: everyone, role: discard"}, "has their own hand and discard pile."),
    ],
)
def test_the_components_say_whose_each_zone_is_and_who_may_see_it(tmp_path, changes, said):
    game = loaded(tmp_path, "draw 1", zones=ZONES | changes, words="  discards: discard pile\n")
    assert said in section(game, "Components")[-1]


def test_an_ending_within_a_part_of_the_turn_names_that_part(tmp_path):
    turn = "gain 1 vp; dawn if your vp >= 3\naction dawn:; gain 1 gold; end_game if your gold >= 9; lose 1 vp"
    game = loaded(tmp_path, turn, "each player gain 1 gold", words="  dawn: {name: Dawn, do: greet the dawn}\n")
    assert section(game, "Winning")[0].startswith("During “Dawn” (see “A turn”), the game ends if")


def test_the_last_round_is_said_to_stop_after_its_last_part(tmp_path):
    round = "dusk; end_game if round_number is 4; each player gain 1 gold\naction dusk:; each player lose 1 vp"
    game = loaded(tmp_path, round=round, words="  dusk: Dusk\n")
    assert section(game, "Winning")[0] == "The game ends in round 4, after “Dusk”."


def test_a_rule_about_goods_is_not_taken_for_part_of_the_turn_and_someone_starts(tmp_path):
    rule = "end_game if round_number is 4\nrule barter:; allow gold instead of vp"
    book = markdown(loaded(tmp_path, "may pay 1 vp", rule, words="  barter: Barter\n").rulebook("en"))
    assert book.index("## Components") < book.index("You may pay 1 gold in place of 1 VP") < book.index("## Playing")
    assert book.index("Choose the first player") < book.index("from the first player")


@pytest.mark.parametrize(("turn", "is_plain"), [("lose 1 vp", True), ("lose 1 vp; may pay 1 vp", False)])
def test_running_out_ends_the_game_only_if_nothing_else_can_use_it_up(tmp_path, turn, is_plain):
    rule = "each player gain 1 gold\nrule defeat:; after you lose vp if your vp is 0: end_game"
    ending = section(loaded(tmp_path, turn, rule, words="  defeat: Defeat\n"), "Winning")[0]
    assert (ending == "The game ends as soon as anyone has no VP left.") == is_plain


@pytest.mark.parametrize(("turn", "is_said"), [("draw 1", True), ("draw 1 from deck", False)])
def test_where_cards_are_drawn_from_is_said_only_if_a_rule_leaves_it_out(tmp_path, turn, is_said):
    game = loaded(tmp_path, turn, zones=ZONES, words="  discards: discards\n", deck="well")
    assert ("is to draw from the well" in markdown(game.rulebook("en"))) == is_said


def test_words_for_a_phrase_that_is_gone_are_no_error(tmp_path):
    game = loaded(tmp_path, words="  general.cards: A card speaks to its owner.\n  zone.shared: Common.\n")
    assert section(game, "Appendix: finer points") == ["- A card speaks to its owner."]
    assert [(one.severity, one.facts["name"]) for one in game.report.diagnostics] == [("warning", "zone.shared")]


def test_what_set_up_gives_is_not_said_to_start_from_nothing(tmp_path):
    loaded(
        tmp_path,
        round="end_game if round_number is 4\naction begin:; each player gain 3 gold",
        words="  begin: Set-up\n",
    )
    (tmp_path / "game.yaml").write_text(GAME + "setup: begin\n", encoding="utf-8")
    book = markdown(LoadedGame(tmp_path).rulebook("en"))
    assert "| Gold | On paper |" in book
    assert "| VP, debt | On paper, from 0 |" in book
    assert book.index("Choose the first player") < book.index("gains 3 gold")


@pytest.mark.parametrize(("holds", "is_said"), [("item", False), ("card", True)])
def test_a_discard_pile_says_what_it_takes_unless_that_is_what_the_deck_holds(tmp_path, holds, is_said):
    zones = ZONES | {"deck": ZONES["deck"] + ", holds: item", "discards": ZONES["discards"] + f", holds: {holds}"}
    loaded(tmp_path, "draw 1; discard card in your hand", zones=zones, words="  discards: discard pile\n  omen: omen\n")
    game = tmp_path / "game.yaml"
    text = game.read_text(encoding="utf-8").replace(", holds: card", "")
    game.write_text(
        text.replace("decks: {", "decks: {omen: {table: omens, starts: box}, ") + "  box: {seen: everyone}\n", "utf-8"
    )
    (tmp_path / "omens.yaml").write_text("- {id: comet, name: Comet}\n", encoding="utf-8")
    with (tmp_path / "words/en.yaml").open("a", encoding="utf-8") as words:
        words.write("  box: box\n")
    assert ("Discarded cards go to the discard pile." in markdown(LoadedGame(tmp_path).rulebook("en"))) == is_said
