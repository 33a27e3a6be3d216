"""What can never happen is refused if that can be proved, and otherwise found by playing."""

from textwrap import dedent

import pytest
from rulewright.dsl.diagnostic import Report
from rulewright.dsl.project.edition import Edition
from rulewright.dsl.project.files import Kept
from rulewright.output.pipeline.loaded_game import LoadedGame
from rulewright.runtime.engines.wasm import Wasm
from rulewright.runtime.examples.idle_parts import report_idle_parts
from support.engine_games import files_of

RULES = """
action prepare:
    shuffle deck
    each player draw 2
action go:
    gain 1 gold
    may move card in your hand to your board
    may use instant of card in your hand
    if round_number >= 3: end_game
"""
VAULT = {"zones": {"vault": {"seen": "everyone"}}}


def game(effect="", rules=RULES, *, version=2, variants=(), **parts):
    files = files_of(dedent(rules), effects={"odd": effect}, setup="prepare", moments=["instant"], **parts)
    files["variants/other/variant.yaml"] = "\n"
    return LoadedGame(Edition(Kept(files, version), variants))


def found(report):
    return [(one.severity, one.code, one.span.file.line(one.span.line).strip()) for one in report.diagnostics]


def proved(*arguments, **parts):
    source = game(*arguments, **parts)
    if source.is_sound:
        source.tried_out()
    return [(severity, code) for severity, code, _ in found(source.report)]


def idle(*arguments, **parts):
    source, report = game(*arguments, **parts), Report()
    report_idle_parts(source.model, Wasm(source.lowered(told=False, traced=True)), 1, report)
    return [(code, line) for _, code, line in found(report)]


def test_going_round_the_table_is_seen_to_be_reached():
    rules = RULES + "    players take turns until your gold > 4: gain 1 gold\n"
    assert idle("instant: gain 1 vp", rules) == []


@pytest.mark.parametrize(
    ("effect", "code"),
    [
        ("after you roll die: gain 1 vp", "never-fires"),
        ("add 1 to your gain vp", "never-fires"),
        ("instant: gain 1 vp if tally > 0", "never-set"),
        ("whenever tally is 2 and any your pawn: gain 1 vp", "never-set"),
        ("instant: pick_up card in vault", "never-filled"),
        ("after you gain gold if any card in vault: gain 1 vp", "never-filled"),
        ("instant: gain 1 vp if rank of this > 0", "never-with-field"),
    ],
)
def test_what_can_be_proved_is_refused(effect, code):
    assert proved(effect, **VAULT) == [("error", code)]
    assert proved(effect, version=1, **VAULT) == proved(effect, variants=("other",), **VAULT) == [("warning", code)]


@pytest.mark.parametrize(
    "effect",
    [
        "after you lose gold: gain 1 vp\ninstant: steal 1 gold from rival",
        "instant:\n    gain 1 vp if tally < 0\n    subtract 1 from tally",
        "instant: gain 1 vp if tally > 0 or your gold > 0",
        "instant: gain 1 vp if no card in vault",
        "instant:\n    pick_up card in vault\n    move this to vault",
        "instant: discard (card in your hand where rank of card > 99)",
    ],
)
def test_what_may_happen_is_not_refused(effect):
    assert proved(effect, **VAULT) == []


def test_a_moment_that_its_cards_field_shuts_out():
    rules = RULES.replace("may use instant of card in your hand", "may fire ready card in your hand")
    rules += (
        "condition ready card: tally < rank of card\naction fire card:\n    add 1 to tally\n    use instant of card\n"
    )
    assert proved("instant: gain 1 vp", rules) == [("error", "never-with-field")]
    assert proved("instant: gain 1 vp", rules.replace("<", "<=")) == []
    assert proved("instant: gain 1 vp", rules + "rule free: before you go: use instant of top of pile\n") == []


@pytest.mark.parametrize(
    ("effect", "expected"),
    [
        ("instant: gain 1 vp\nadd 1 to your gain gold\nafter you gain gold: draw 1", None),
        ("after you gain gold if your gold > 9: gain 1 vp", "idle-ability"),
        ("cap your gain gold at 5", "idle-modifier"),
        ("instant: gain 1 vp if round_number > 3", "idle-branch"),
        ("instant: may pay 9 gold", "idle-branch"),
        ("instant: return your pawn", "idle-step"),
        ("instant: gain 1 vp per your pawn", "idle-step"),
        ("instant: steal 1 vp from rival", "idle-step"),
    ],
)
def test_the_rest_is_found_by_playing(effect, expected):
    assert idle(effect) == ([(expected, effect)] if expected else [])


def test_a_card_that_is_never_dealt_is_given_to_a_player():
    rules = RULES.replace("shuffle deck", "move each odd to pile")
    assert idle("instant: gain 1 vp", rules) == []


def test_an_example_or_a_switch_accounts_for_what_matches_do_not_show():
    effect, example = (
        "instant: return your pawn",
        "example rare:\n    put your spare pawn on north\n"
        "    given: move odd to pile\n    use instant of top of pile\n",
    )
    assert idle(effect, examples=example) == []
    assert idle("instant: gain 1 vp if generous", settings={"generous": False}) == []


TABLE = {"counters": {"wound": {}}, "dice": {"die": {"sides": 6, "count": 2}}}
SHOPPING = RULES + "    may buy\n    rest\naction buy: pay 1 gold\naction rest: gain 1 vp\n"


@pytest.mark.parametrize(
    ("working", "dead", "code"),
    [
        ("forbid rival buy until your next turn", "forbid rival buy this turn", "idle-lasting"),
        ("this turn: after you rest: gain 1 vp", "this turn: after rival rest: gain 1 vp", "idle-lasting"),
        ("add 1 to your gain vp this turn", "add 1 to your gain vp in this buy", "idle-lasting"),
        ("cap your gain vp at 0 this turn", "cap your gain vp at 7 this turn", "idle-modifier"),
        ("the next time you rest: gain 1 vp", "the next time you rest: return your pawn", "idle-step"),
        (
            "gain 1 vp at the start of your next turn",
            "eliminate you; gain 1 vp at the start of your next turn",
            "idle-lasting",
        ),
        ("gain 1 gold only for buy", "gain 1 gold only for rest", "idle-purpose"),
        ("roll 2 die; keep a die; reroll some die", "roll 2 die; keep each die; reroll some die", "idle-step"),
        ("roll 2 die; add 1 to each die", "roll 2 die; add 6 to each die", "idle-step"),
        ("put 1 wound on this; remove 1 wound from this", "remove 1 wound from this; put 0 wound on this", "idle-step"),
        ("pass your hand to the left", "discard each card in your hand; pass your hand to the left", "idle-step"),
        ("swap your hand with rival", "swap your hand with you", "idle-step"),
        ("extra_turn if round_number is 1 and your gold < 2", "eliminate you; extra_turn", "idle-step"),
        ("eliminate you; bring_back you", "bring_back you", "idle-step"),
    ],
)
def test_a_step_is_reported_only_if_nothing_ever_comes_of_it(working, dead, code):
    def codes(steps):
        return [found for found, _ in idle("instant:\n  " + steps.replace("; ", "\n  "), SHOPPING, **TABLE)]

    assert (codes(working), codes(dead)) == ([], [code])
