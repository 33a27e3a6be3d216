"""A small game gets only the rules, headings and files that it needs, and `new` lists the games to start from."""

import pytest
from rulewright.compiler.prose.plain_text import markdown
from rulewright.dsl.game_reader import shipped_games
from rulewright.output.pipeline.loaded_game import LoadedGame
from rulewright.output.pipeline.starting_points import starting_points
from support.commands import run_checked

GAME = "format: 1\nplayers: {min: 2, max: 2}\nlanguages: [en]\nturn: take_turn\n"
SCORED = "score: [{highest: vp}]\nresources: {vp: {}}\n"
WORDS = "  take_turn: A turn\n"


def game(folder, steps, declared=SCORED, words="  vp: VP\n", rules=""):
    files = {
        "game.yaml": GAME + declared,
        "rules/game.rules": f"action take_turn:\n    {steps}\n    end_game if round_number is 3\n{rules}",
        "words/en.yaml": f"title: Small\nwords:\n{WORDS}{words}",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


@pytest.mark.parametrize(
    ("steps", "said", "unsaid"),
    [
        ("gain 1 vp", [], ["- "]),
        ("each rival lose 1 vp", ["lose what you can"], ["pay", "clockwise"]),
        ("may pay 1 vp", ["pay for in full"], ["lose what"]),
        ("each player gain 1 vp", [], ["clockwise"]),
        ("each player may pay 1 vp", ["clockwise"], ["lose what"]),
    ],
)
def test_only_the_general_rules_that_apply_are_printed(tmp_path, steps, said, unsaid):
    general = markdown(LoadedGame(game(tmp_path, steps)).rulebook("en")).partition("## Appendix")[2]
    assert [text for text in said if text not in general] == [text for text in unsaid if text in general] == []


@pytest.mark.parametrize(("change", "is_said"), [("lose", True), ("gain", False)])
def test_the_rule_on_unpaid_costs_is_printed_if_a_trigger_may_take_what_is_needed(tmp_path, change, is_said):
    rules = f"action rest: nothing\nrule toll:\n    after you rest: {change} 1 vp\n"
    words = "  vp: VP\n  rest: {name: Rest, do: rest}\n  toll: Toll\n"
    folder = game(tmp_path, "may:\n        rest\n        pay 1 vp", words=words, rules=rules)
    assert ("impossible midway" in markdown(LoadedGame(folder).rulebook("en"))) == is_said


CARDS = SCORED + "zones: {deck: {seen: nobody}}\ndecks: {item: {table: cards, starts: deck, fields: {cost: number}}}\n"


def with_cards(folder, steps, row, rules=""):
    (folder / "cards.yaml").write_text(f"- {{id: hut, name: Hut, copies: 3, {row}}}\n", encoding="utf-8")
    return LoadedGame(game(folder, steps, CARDS, "  vp: VP\n  deck: deck\n  item: item\n  cost: cost\n", rules))


@pytest.mark.parametrize(("narrowing", "is_said"), [(" where cost of card > 0", True), ("", False)])
def test_the_rule_on_choosing_by_sight_is_printed_if_a_face_may_be_unseen(tmp_path, narrowing, is_said):
    steps = f"look_at top of deck\n    reveal card in deck{narrowing}"
    assert ("only by what you have seen" in markdown(with_cards(tmp_path, steps, "cost: 1").rulebook("en"))) == is_said


@pytest.mark.parametrize(("rules", "is_refused"), [("", True), ("rule dear:\n    add 1 to cost of a card\n", False)])
def test_check_refuses_a_field_that_is_sure_to_be_zero(tmp_path, rules, is_refused):
    source = with_cards(tmp_path, "gain (cost of top of deck) vp", "", rules)
    assert source.is_sound
    source.check()
    assert ("blank-column" in [one.code for one in source.report.errors]) == is_refused


def test_a_game_that_rewords_a_general_rule_gets_only_its_own_words(tmp_path):
    folder = game(tmp_path, "may pay 1 vp", words="  vp: VP\n  general.goods: No credit.\n")
    text = markdown(LoadedGame(folder).rulebook("en"))
    assert "- No credit.\n" in text and "in full" not in text


def test_with_nothing_to_say_or_cut_out_there_is_no_heading_or_file(tmp_path):
    rules = "condition awake:\n    active_player is you\n"
    folder = game(tmp_path / "game", "announce round_number", "eligible: awake\n", "  awake: awake\n", rules)
    text = markdown(LoadedGame(folder).rulebook("en"))
    assert [line for line in text.splitlines() if line.startswith("## ")] == ["## Winning", "## Playing"]
    run_checked("build", folder, "-o", tmp_path / "out", "--backs", "long")
    made = {path.name for path in (tmp_path / "out" / "en").iterdir()}
    assert made == {"rulebook.pdf", "rulebook.html", "aid.pdf", "playtest.pdf"}


@pytest.mark.parametrize(("language", "stop"), [("ja", "。"), ("en", ".")])
def test_new_lists_every_shipped_game_with_one_sentence_of_its_own(language, stop):
    points, shown = starting_points(language), run_checked("new", "--lang", language).stdout
    assert sorted(one.name for one in points) == shipped_games()
    for one in points:
        assert one.title and one.summary.endswith(stop) and len(one.summary) < 200 and "{" not in one.summary
        assert any(line.split()[:1] == [one.name] and one.summary in line for line in shown.splitlines())
    run_checked("new", "--from", "reversi", status=2)


def test_the_log_tells_of_a_turn_in_which_nothing_happens(tmp_path):
    folder = game(tmp_path, "gain 1 vp if round_number is 1")
    log = run_checked("play", folder, "--seats", "random,random", "--lang", "en").stdout
    assert log.count("P1 does nothing.") == log.count("P2 does nothing.") == 1
