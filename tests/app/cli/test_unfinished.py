"""`build --draft`, and faults that are confined to one language."""

import json
import shutil

import pytest
import rulewright
from rulewright.compiler.lower.game import lower
from rulewright.compiler.prose.document import Aside, Heading
from rulewright.compiler.prose.plain_text import flattened, markdown
from rulewright.compiler.prose.stamps import Stamped
from rulewright.dsl.diagnostic import Consequence
from rulewright.dsl.project.edition import Edition
from rulewright.dsl.project.files import CONTENT, Directory
from rulewright.output.kit.assembly import kit_of
from rulewright.output.narration.names import Namer
from rulewright.output.pipeline.loaded_game import LoadedGame
from rulewright.output.pipeline.unfinished import UnfinishedGame
from support.broken_games import broken, untruths
from support.commands import edit, printed, run

CARDS, RULES, WORDS = "cards.yaml", "rules/game.rules", "words/en.yaml"


def draft(game, *variants, language="en", **settings):
    return UnfinishedGame(LoadedGame(Edition(Directory(game), variants, settings))).kit(language)


def stamped_cards(made):
    faces = (face for deck in made.kit.decks for face in deck.faces if face.stamped)
    return {face.name: (face.copies, flattened(face.lines, " ")) for face in faces}


def headings(made):
    return [block.text for block in made.kit.rulebook.blocks if isinstance(block, Heading)]


def under(made, heading):
    """The first block of its own. Who starts is said before any set-up."""
    blocks = [one for one in made.kit.rulebook.blocks if not getattr(one, "text", "").startswith("Choose the first")]
    return blocks[next(at for at, block in enumerate(blocks) if getattr(block, "text", "") == heading) + 1]


def add(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a", encoding="utf-8") as file:
        file.write(text)


def test_a_draft_prints_with_stamps_where_a_plain_build_fails(game, tmp_path):
    edit(game / CARDS, "gain 3 coin", "gain 3 con")
    edit(game / RULES, "action trade:", "action trade")
    plain = run("build", game, "-o", tmp_path / "out")
    assert plain.exit_code == 1 and "--draft" in plain.stderr.splitlines()[-1]
    result = run("build", game, "--draft", "-o", tmp_path / "out")
    assert result.exit_code == 0
    assert result.stderr.index("cards.yaml:9:21") < result.stderr.index("  カード「りんご」\n  ルール「商売」\n")
    for language, stamp, name, sound, notice in [
        ("ja", "未実装", "りんご", "コインを1枚得る", "未実装の部分が2か所"),
        ("en", "UNFINISHED", "Apples", "Afteryoutrade,gain1coin.", "with2unfinishedparts"),
    ]:
        cards = printed(tmp_path / "out" / language / "cards.pdf")
        assert (cards.count(stamp), cards.count(name), cards.count("instant:gain3con")) == (8, 8, 8)
        assert sound in cards
        assert notice in printed(tmp_path / "out" / language / "rulebook.pdf")[:100]


@pytest.mark.parametrize("name", ["new/starter", "connect-four", "../tests/data/games/standoff"])
def test_a_sound_game_is_the_same_in_draft(name):
    source = LoadedGame(CONTENT / name)
    made = UnfinishedGame(source).kit("ja")
    assert made.stamped == ()
    assert made.kit == kit_of(Namer(source.wording("ja")), source.rulebook("ja"))


@pytest.mark.parametrize(
    ("old", "new", "shown"),
    [
        ("gain 3 coin", "gain (3 coin", "instant: gain (3 coin"),
        ("gain 3 coin", "\n        gain 3 coin\n        gain 1 fame", "instant: • gain 3 coin • gain 1 fame"),
        ("en: Apples}", "en: Apples", "instant: gain 3 coin"),
        ("- id: apples", "- id apples", "instant: gain 3 coin"),
        ("- id: apples", "- id: [[1]]", "instant: gain 3 coin"),
        ("- id: apples", "", "instant: gain 3 coin"),
        ("effect: |\n    instant: gain 3 coin", "effect: instant: gain 3 coin", "instant: gain 3 coin"),
        ("effect: |\n    instant: gain 3 coin", "does: gain 3 coin", "does: gain 3 coin"),
        ("effect: |\n    instant: gain 3 coin", "text: Take a bite.", "Take a bite."),
        ("gain 3 coin", "gain 3 coin\n  text: Take two.\n  pin: 00000000", "Take two. instant: gain 3 coin"),
        ("gain 3 coin", "gain 3 coin\n  gain 1 vp", "instant: gain 3 coin gain 1 vp"),
    ],
)
def test_a_faulty_card_keeps_its_name_and_copies_and_shows_what_was_written(game, old, new, shown):
    edit(game / CARDS, old, new)
    made = draft(game)
    assert stamped_cards(made) == {"Apples": (8, shown)}
    assert [face.name for face in made.kit.decks[0].faces] == ["Apples", "Jewel", "Regulars", "Signboard"]
    assert made.stamped == ("the card “Apples”",)


def test_a_repeated_section_of_settings_is_not_printed_as_if_it_were_not_there(game):
    add(game / "variants/dear/variant.yaml", "settings: {last_round: 2}\nsettings:\n  hand_size: 4\n")
    assert isinstance(under(draft(game, "dear"), "Set-up"), Stamped)


def test_a_card_whose_effect_is_whole_keeps_its_generated_text(game):
    edit(game / "game.yaml", "starts: deck", "starts: deck\n    fields: {cost: number}\n    corner: cost")
    add(game / WORDS, "  cost: cost\n")
    edit(game / CARDS, "Apples}", "Apples}\n  cost: three")
    edit(game / CARDS, "宝石\n  copies: 8", "宝石\n  copies: many")
    edit(game / CARDS, ", en: Regulars", "")
    made = draft(game)
    assert stamped_cards(made) == {
        "Apples": (8, "Instant: Gain 3 coins."),
        "Jewel": (1, "Instant: You may pay 3 coins to gain 5 VP. copies: many"),
        "常連客": (6, "After you trade, gain 1 coin."),
    }
    assert made.kit.decks[0].faces[0].corner == "three"


def test_a_faulty_tile_is_listed_as_it_is_labelled(tmp_path):
    game = shutil.copytree(CONTENT / "populous", tmp_path / "game")
    edit(game / "tiles.yaml", "low: 1\n  high: 2\n", "low: 1\n  high: 2x\n")
    made = draft(game)
    assert made.stamped[0] == "the component “1-2x”" and "{low}" not in repr(made.kit.notice)


def test_a_square_tile_shows_a_bad_value_as_typed_and_its_position_as_the_board_does(tmp_path):
    game = shutil.copytree(CONTENT / "dei", tmp_path / "game")
    edit(game / "tiles.yaml", "{level: ground, tech_mark: 3}", "{level: ground, tech_mark: 3x}")
    tile = draft(game).kit.tiles[0]
    assert (tile.stamped, tile.cells[0].marks, tile.label) == (True, "Printed technology: 3x", "A, a1, 2+")


def test_a_card_that_inlines_a_faulty_definition_shows_that_too(game):
    edit(game / CARDS, "gain 3 coin", "harvest")
    add(game / RULES, "\naction harvest:\n    gain 3 coin\n    gain 1 fame\n")
    assert stamped_cards(draft(game)) == {"Apples": (8, "instant: harvest action harvest: • gain 3 coin • gain 1 fame")}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("    trade\n", "    trad\n"),
        ("    trade\n", "    trade )\n"),
        ("    draw 1\n", "draw 1\n"),
        ("action take_turn:", "action take_turn"),
        ("action take_turn:", "acton take_turn:"),
        ("action take_turn:", "  action take_turn:"),
        ("action take_turn:", "take_turn:"),
    ],
)
def test_a_faulty_rule_keeps_its_place_and_costs_no_other(game, old, new):
    edit(game / CARDS, "after you trade", "after you take_turn")  # so that only the faulty rule calls `trade`
    sound = draft(game)
    edit(game / RULES, old, new)
    made = draft(game)
    assert made.stamped == ("the rule “A turn”",)
    assert headings(made) == headings(sound)
    assert isinstance(under(made, "A turn"), Stamped) and "use instant of card" in repr(under(made, "A turn"))
    assert under(made, "A round") == under(sound, "A round")
    assert "To trade, gain 1 coin." in repr(made.kit.rulebook.blocks)
    assert made.kit.decks == sound.kit.decks


def test_what_calls_a_faulty_value_by_name_reads_as_before(game):
    add(game / RULES, "\nvalue takings:\n    1 + count card in your stall\n")
    add(game / WORDS, "  takings: takings\n")
    edit(game / RULES, "gain 1 coin", "gain takings coin")
    edit(game / CARDS, "gain 3 coin", "gain takings coin")
    sound = draft(game)
    edit(game / RULES, "card in your stall\n", "card in yor stall\n")
    made = draft(game)
    assert made.stamped == ("the rule “takings”",)
    assert made.kit.decks == sound.kit.decks


def test_an_unwritten_rule_is_stamped_with_its_text(game):
    edit(game / RULES, "    gain 1 coin", "    unwritten")
    edit(game / WORDS, "do: trade", "do: trade, text: Haggle.")
    made = draft(game)
    assert made.stamped == ("the rule “Trading”",)
    assert flattened(under(made, "Trading").lines, " ") == "Haggle."


@pytest.mark.parametrize("entry", ["", "  vp: {name: VP\n", "  vp: [VP]\n"])
def test_a_missing_word_stamps_only_what_needs_it(game, entry):
    edit(game / WORDS, "  vp: VP\n", entry)
    made = draft(game)
    assert set(stamped_cards(made)) == {"Jewel", "Signboard"}
    assert made.kit.track.resources == ("[UNFINISHED] vp",)
    assert draft(game, language="ja").stamped == ()


def test_with_no_words_file_every_card_still_prints(game):
    (game / WORDS).unlink()
    made = draft(game)
    assert set(stamped_cards(made)) == {"Apples", "Jewel", "Regulars", "Signboard"}
    assert "?" not in repr(made.kit)


def test_a_faulty_setting_is_never_printed_as_a_number(game):
    edit(game / "game.yaml", "hand_size: 3", "hand_size: three")
    edit(game / WORDS, "Stock your stall", "Draw {hand_size} cards")
    made = draft(game)
    assert isinstance(under(made, "Set-up"), Stamped)
    assert under(made, "Overview").text.startswith("[UNFINISHED] Draw {hand_size} cards")


def test_a_faulty_score_does_not_make_the_tie_break_the_goal(game):
    edit(game / "game.yaml", "  - highest: vp", "  - highest: fame\n  - highest: coin")
    made = draft(game)
    assert made.stamped == ("the chapter “Winning”",)
    assert "most coins" not in markdown(made.kit.rulebook)


@pytest.mark.parametrize(
    ("path", "old", "new", "is_left_out"),
    [
        ("examples/cards.rules", "coin is 2", "coin is 3", True),
        ("examples/cards.rules", "    trade", "    trad", True),
        (CARDS, "trade: gain 1 coin", "trade: gain 1 con", True),
        (CARDS, "gain 3 coin", "gain 3 con", False),
        ("examples/cards.rules", "answer yes", "answer (", False),
    ],
)
def test_an_example_is_told_only_if_no_fault_touches_it(game, path, old, new, is_left_out):
    add(game / WORDS, "  regulars_pay_extra: {name: regulars, under: trade}\n")
    [sound] = (block for block in draft(game).kit.rulebook.blocks if isinstance(block, Aside))
    edit(game / path, old, new)
    told = [block for block in draft(game).kit.rulebook.blocks if isinstance(block, Aside)]
    assert told == ([] if is_left_out else [sound])


def test_what_a_variant_fails_to_change_is_not_printed_as_it_was(game):
    add(game / "variants/dear/cards.yaml", "- id: jewel\n  copies: [2\n")
    add(game / "variants/dear/rules/more.rules", "acton trade:\n    gain 2 coin\n")
    add(game / "variants/dear/variant.yaml", "settings: {last_round: soon}\n")
    made = draft(game, "dear")
    assert list(stamped_cards(made)) == ["Jewel"]
    assert "gain 2 coin" in repr(under(made, "Trading"))
    assert isinstance(under(made, "A round"), Stamped)


@pytest.mark.parametrize("path", ["game.yaml", "variants/dear/variant.yaml"])
def test_a_game_that_is_itself_unknown_prints_nothing(game, tmp_path, path):
    add(game / "variants/dear/variant.yaml", "settings: {last_round: 2}\n")
    add(game / path, "tags: {\n")
    result = run("build", game, "--draft", "--variant", "dear", "-o", tmp_path / "out")
    assert (result.exit_code, result.stdout) == (1, "")
    assert f"{path}:" in result.stderr and not (tmp_path / "out").exists()


@pytest.mark.parametrize("seed", range(15))
def test_a_random_slip_is_stamped_or_changes_nothing(seed):
    edition, slip = broken("new/starter", seed)
    result = untruths("new/starter", edition)
    assert result[0] == [] if result else slip.startswith("game.yaml")


def test_a_fault_is_one_node_of_the_model_which_cannot_be_lowered(game):
    edit(game / RULES, "    trade\n", "    trad\n")
    model = LoadedGame(game).model_with_faults
    [(name, invalid)] = ((name, one.invalid) for name, one in model.definitions.items() if one.invalid)
    assert name == "take_turn" and invalid.typed.endswith("    trad\n    draw 1")
    assert [fault.code for fault in invalid.faults] == ["unknown-name"]
    assert "trade" in [one.name for one in invalid.mentions]
    with pytest.raises(Consequence):
        lower(model)


@pytest.mark.parametrize(
    "rules",
    [
        "value best:\n    the crd in your stall\n\naction sell:\n    move best to deck\n",
        "value best:\n    the crd in your stall\n\naction sell:\n    let it be best\n    move it to deck\n",
        "value best:\n    the crd in your stall\n\nvalue same: best\n\naction sell:\n    move same to deck\n",
        "action tip (size: numbr):\n    gain 1 vp\n\nrule more:\n    after you tip: gain size coin\n",
        "last one:\n    gain 1 vp\n\naction last:\n    gain 1 vp\n",
        "action one_way:\n    other_way )\n\naction other_way:\n    one_way\n",
    ],
)
def test_a_wrong_guess_at_a_faulty_definition_is_no_second_fault(game, rules):
    add(game / RULES, "\n" + rules)
    assert len(LoadedGame(game).report.diagnostics) == 1


def test_faulty_definitions_that_mention_each_other_are_each_shown_once(game):
    edit(game / CARDS, "gain 3 coin", "sow")
    add(game / RULES, "\naction sow:\n    reap )\n\naction reap:\n    sow )\n")
    assert repr(draft(game).kit.rulebook).count("action reap:") == 1


@pytest.mark.parametrize("text", ["hand_size: 4\n", "changes:\n  hand_size: 4\n"])
def test_an_unknown_key_of_a_variant_is_reported_and_its_setting_is_not_printed_as_it_was(game, text):
    add(game / "variants/dear/variant.yaml", text)
    [fault] = LoadedGame(Edition(Directory(game), ("dear",))).report.diagnostics
    assert fault.code == "unknown-key"
    assert isinstance(under(draft(game, "dear"), "Set-up"), Stamped)


ENGLISH_FAULTS = {
    "a missing word": lambda game: edit(game / WORDS, "  vp: VP\n", ""),
    "no file": lambda game: (game / WORDS).unlink(),
    "no YAML": lambda game: add(game / WORDS, "  x: {\n"),
    "no name": lambda game: edit(game / CARDS, ", en: Apples", ""),
    "a stale pin": lambda game: edit(game / WORDS, "do: trade", "do: trade, text: Haggle., pin: 00000000"),
}


@pytest.mark.parametrize("fault", ENGLISH_FAULTS)
def test_a_fault_in_english_stops_only_english(game, fault):
    ENGLISH_FAULTS[fault](game)
    others = [["test", "--games", "0"], ["play", "--seats", "random,random"]] * (fault == "no YAML")
    for command in (["text", "--lang", "ja"], *others):
        result = run(command[0], game, *command[1:])
        assert (result.exit_code, "エラー" in result.stderr) == (0, False)
    assert run("text", game, "--lang", "en").exit_code == 1


def test_a_game_with_no_words_at_all_can_be_played_by_programs(game):
    shutil.rmtree(game / "words")
    assert not rulewright.load(game).start().over
    assert run("sim", game, "--games", "1", "--seats", "random", "--engine", "interpreter").exit_code == 0
    assert run("check", game).exit_code == 1


def test_a_broken_words_file_hides_no_fault_in_the_rules(game):
    add(game / WORDS, "  fame: [fame]\n")
    edit(game / CARDS, "gain 3 coin", "gain 3 fame")
    assert "cards.yaml:9:21" in run("text", game, "--lang", "ja").stderr


def test_a_plain_build_writes_the_sound_language_and_leaves_the_other(game, tmp_path):
    out = tmp_path / "out"
    assert run("build", game, "-o", out).exit_code == 0
    before = (out / "ja/cards.pdf").read_bytes()
    edit(game / CARDS, "gain 3 coin", "gain 4 coin")
    (game / "words/ja.yaml").unlink()
    result = run("build", game, "-o", out)
    assert result.exit_code == 1 and "日本語版" in result.stderr
    assert (out / "ja/cards.pdf").read_bytes() == before and "Gain4coins" in printed(out / "en/cards.pdf")
    assert set(json.loads((out / "rulewright-build.json").read_bytes())["languages"]) == {"ja", "en"}
    assert run("build", game, "-o", out, "--lang", "en").exit_code == 0
