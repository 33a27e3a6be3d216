"""The promise that text follows the rules, and what guards it: pins, missing words and the checks on phrases."""

from functools import cache
from itertools import combinations

import pytest
from rulewright.compiler.model.fingerprint import fingerprint
from rulewright.compiler.prose.document import Aside, Heading, Line, Listing, Paragraph, Rulebook, Table
from rulewright.compiler.prose.english.morphology import in_passive, negated, with_article, with_s
from rulewright.compiler.prose.japanese.morphology import predicate_of
from rulewright.compiler.prose.plain_text import markdown
from support.language_scripts import LANGUAGES, blemished, errors, game_of, text_of

# Each [a|b] makes effects that differ in that one way. No two of a family may read alike.
FAMILIES = [
    "instant: gain [1|2|prize|(your coin)|(your might)|(coin of leader)] vp",
    "instant: [gain|pay|lose] 2 coin",
    "instant: gain 2 [coin|wood|vp|coin and 1 vp]",
    "instant: [|each player |each rival |a rival |a player |random rival |leader |active_player ]gain 1 coin",
    "instant: [|may |try: ]pay 1 coin",
    "instant: gain (your coin [+ 2|- 2|* 2|/ 2 rounded up|/ 2 rounded down|/ 3 rounded up|* 3]) vp",
    "instant: gain ([your coin - 2|2 - your coin|(your coin + 1) * 2|your coin + 1 * 2]) vp",
    "instant: gain ([your coin - (your wood - 1)|your coin - your wood - 1]) vp",
    "instant: gain ([sum|highest|lowest] rank of card for each card in your hand) vp",
    "instant: gain ([sum|highest|lowest] coin of player for each player) vp",
    "instant: gain ([sum|highest|lowest] (count scout in region) for each region) vp",
    "instant: gain 1 vp per [|2 |3 ]your scout",
    "instant: gain 1 vp per [|your |rival |your spare |your tired ]scout",
    "instant: gain 1 vp per your [scout|tower|piece]",
    "instant: return [rival scout|a scout of the rival]",
    "instant: gain 1 vp if [the scout is tired|any scout where scout is tired|the scout is not tired]",
    "instant: leader discard [rival card|card except your card]",
    "instant: leader steal 1 coin from (a player where [their hand|hand of player] is empty)",
    "once per turn, after you draw[ if night: gain 1 vp|: gain 1 vp if night]",
    "after rival eliminate: [rival|player] gain 1 vp",
    "instant: return [your|the your|a|the] scout",
    "instant: may pick_up top [of|1 of] market",
    "instant: gain 1 vp per [region|space|player|rival|terrain|card]",
    "instant: gain 1 vp per [region|space|terrain] with your scout",
    "instant: gain 1 vp per space [with your|with rival|with|next to your] scout",
    "instant: gain 1 vp per space next to [(space with your tower)|(space) with your tower]",
    "instant: gain 1 vp per space next to [(space with highest price)|(space) with highest price]",
    "instant: gain 1 vp per space next to [(space next to space) with tower|(space next to (space) with tower)]",
    "instant: gain 1 vp per scout on [(space next to your tower)|(space) next to your tower]",
    "instant: gain 1 vp per [(player with highest coin)|player with highest coin] except you",
    "instant: gain 1 vp if [(any scout where alarm > 1) and|any scout where alarm > 1 and] night",
    "instant: gain 1 vp if [night and any scout where|any scout where night and] scout is tired",
    "instant: gain ([(count scout where alarm > fame) + 1|count scout where alarm > fame + 1]) vp",
    "instant: gain ([larger of alarm and (fame + 1)|(larger of alarm and fame) + 1|smaller of alarm and fame]) vp",
    "instant: draw (larger of 1 and [(2 for most coin with ties split)|2 for most coin with ties split])",
    "instant: each player steal 1 coin from a player except [player|you]",
    "instant: discard [a card|card in your hand]",
    "before you put [(your scout) on lake space|(your scout on lake space)]: gain 1 vp",
    "after rival move card to [camp of rival|your camp]: gain 1 vp",
    "instant: gain 1 vp per card in [your hand|your camp|market|discards|hand of leader]",
    "instant: each rival lose 1 coin per [their|your] scout",
    "instant: each rival discard card in [their|your] camp",
    "instant: each rival lose ([their|your] might) coin",
    "instant: gain [1 vp and 1 wood per your scout|1 vp per your scout and 1 wood]",
    "instant: gain 1 vp if your coin [<|<=|>|>=|is|is not] 3",
    "instant: gain 1 vp if your might [<|<=|>|>=|is|is not] 3",
    "instant: gain 1 vp if your coin [<|<=|>|>=|is|is not] coin of leader",
    "instant: gain 1 vp if your wood [<|<=|>|>=|is|is not] alarm",
    "instant: gain 1 vp if count your scout [<|<=|>|>=|is|is not] 2",
    "instant: gain 1 vp[| if night| if not night| if long_game| if not long_game| during harvest]",
    "instant: gain 1 vp if [any|no] rival scout",
    "instant: gain 1 vp if [night and|night or|not night and] any tower",
    "instant: gain 1 vp if [(night or any scout) and any tower|night or (any scout and any tower)]",
    "instant: gain 1 vp if leader [is|is not] [you|nothing]",
    "instant: discard [|2 |up to 2 |up to 1 |some |each |random ]card in your hand",
    "instant: return [|2 |up to 2 |some |each |random ]your scout",
    "instant: each player [|clockwise from leader |clockwise from next_player of you ]draw 1",
    "instant: gain 1 vp per space [|except lake space|except hill space|except empty space]",
    "instant: gain 1 vp if round_number [is|is not|<|>=] [1|2]",
    "instant: if any card in market: discard [|2 |each ]card in [market|your hand]",
    "instant: move your scout to [|empty |lake |clear |random ]space",
    "instant: [discard|reveal|look_at|turn_down|turn_up] card in your camp",
    "instant: [move card in your hand to|conceal card in your hand in] your camp",
    "instant: discard card in your hand with [highest|lowest] rank",
    "instant: [each|the|a] player with highest might gain 1 vp",
    "instant: each player [|secretly ]discard card in their hand",
    "instant: each player may pay 1 coin[| until all pass]",
    "instant: [draw|draw_up_to] [1|2]",
    "instant: [add 1 to|subtract 1 from] [alarm|your fame]",
    "instant: set night to [yes|no]",
    "instant: repeat [2|3] times: harvest",
    "instant: for each player[| backwards| in any order| by highest coin of player]: player draw 1",
    "instant: for each player by [lowest|highest] [coin|might] of player: player draw 1",
    "instant:\n  [draw 1\n  discard card in your hand|discard card in your hand\n  draw 1]",
    "instant:\n  may pay 1 coin[:|\n  else:|\n ] gain 1 vp",
    "instant:\n  if night:\n    draw 1\n[    |  |  else: ]gain 1 vp",
    "instant:\n  each rival may pay 1 coin[: gain|: you gain|\n  else: gain|\n  else: you gain] 1 vp",
    "instant:\n  [|leader ]choose card in your camp\n  discard card",
    "[instant|dawn]: gain 1 vp",
    "[after|before|instead of] [you|rival|anyone] harvest: gain 1 vp",
    "[after|before] [you|rival|anyone] end_game: gain 1 vp",
    "[after|before] [you|rival|anyone] run_out deck: gain 1 vp",
    "after [you|rival|anyone] move [your |rival |]scout: gain 1 vp",
    "after [you|rival|anyone] return [your |rival |]scout: gain 1 vp",
    "instead of you harvest[ if night: gain 1 vp|: gain 1 vp if night]",
    "instant: the next time you would harvest[ if night: draw 1|: draw 1 if night]",
    "instant:\n  if night:\n    the next time you harvest:\n      if alarm > 1: draw 1\n[  |      ]else: gain 1 vp",
    "instant:\n  may draw 1:\n    may harvest\n[  |    ]else: gain 1 vp",
    "instant:\n  each player may draw 1[:|\n ] end_round",
    "instant: gain ([1 per 12 2|1 per 2 21]) vp",
    "instant: return [(piece on east_1) of owner of the tower|piece of owner of (the tower on east_1)]",
    "after rival harvest: [|rival ]gain 1 vp",
    "after you [gain|pay|lose] [coin|wood]: gain 1 vp",
    "after you build[| on lake space| on hill space]: gain 1 vp",
    "after you gain wood[| during harvest| during build| if night]: gain 1 vp",
    "[|once per turn, ]after you draw: gain 1 vp",
    "once per [turn|round|game], after you draw: gain 1 vp",
    "[|once per turn, ]after you roll die[| during harvest| if night]: [|may ]reroll die",
    "[|once per turn, ]whenever your coin >= [2|3]: gain 1 vp",
    "[|once per turn, ]offer in take_turn[| if night| during harvest]: draw 1",
    "[add 2 to your might|subtract 2 from your might|multiply your might by 2|set your might to 2|cap your might at 2]",
    "[subtract 1 from your might|set your might to (-1)]",
    "add 1 to [your|rival|anyone] might[| during harvest| if night]",
    "add 1 to [your|rival|anyone] [gain coin|pay coin|lose coin|draw]",
    "[set your pay coin to|cap your pay coin at|multiply your pay coin by] [0|2]",
    "add 1 to price[| on lake space| on space with your scout]",
    "[allow|forbid] clear[| lake space][| if night]",
]


def variations(family):
    before, opened, rest = family.partition("[")
    if not opened:
        return [family]
    choices, _, after = rest.partition("]")
    return [before + choice + ending for choice in choices.split("|") for ending in variations(after)]


@cache
def all_variations():
    effects = dict.fromkeys(effect for family in FAMILIES for effect in variations(family))
    names = {effect: f"sample{at}" for at, effect in enumerate(effects)}
    source = game_of({"scripts": {name: {"effect": effect} for effect, name in names.items()}})
    return source, names


@pytest.mark.parametrize("family", FAMILIES)
def test_changing_an_effect_changes_its_text_and_its_fingerprint(family):
    source, names = all_variations()
    assert not errors(source.report)
    abilities = {design.id: found for design, found in source.model.abilities.items()}
    said = {
        effect: [*(text_of(source, names[effect], one) for one in LANGUAGES), fingerprint(abilities[names[effect]])]
        for effect in variations(family)
    }
    pairs = combinations(said, 2)
    assert [(a, b, x) for a, b in pairs for x, y in zip(said[a], said[b], strict=True) if x == y] == []
    assert not blemished(line for texts in said.values() for text in texts[:-1] for line in text.splitlines())
    assert not errors(source.report)


def checked(rules="", *, ja=None, en=None, settings=None, **cards):
    scripts = {name: card if isinstance(card, dict) else {"effect": card} for name, card in cards.items()}
    game = {"settings": settings or {}}
    source = game_of(
        {"scripts": {"rules": {"rules": rules}} | scripts, "words": {"ja": ja or {}, "en": en or {}}, "game": game}
    )
    source.check_words(LANGUAGES)
    return source


def faults(source):
    return [one for one in source.report.diagnostics if one.severity == "error"]


def codes(source):
    return sorted(one.code for one in faults(source))


def book(source, language):
    return markdown(source.rulebook(language))


TITHE = "rule tithe:\n    after you harvest: gain prize vp\n"
TITHE_WORDS = {"ja": {"tithe": "年貢"}, "en": {"tithe": "The tithe"}}


def test_changing_a_rule_or_a_setting_changes_the_rulebook():
    games = [
        checked(TITHE, **TITHE_WORDS),
        checked(TITHE.replace("after", "before"), **TITHE_WORDS),
        checked(TITHE, settings={"prize": 4}, **TITHE_WORDS),
    ]
    for language in LANGUAGES:
        assert len({book(source, language) for source in games}) == len(games)


def reworded(rules=TITHE, text="A harvest is worth three.", pin="", **more):
    entry = {"name": "The tithe", "text": text} | ({"pin": pin} if pin else {})
    return checked(rules, ja=TITHE_WORDS["ja"], en={"tithe": entry}, **more)


def test_a_reworded_rule_needs_its_pin_and_goes_stale_when_the_rule_changes():
    (missing,) = faults(reworded())
    assert missing.code == "missing-pin"
    pin = missing.facts["pin"]
    source = reworded(pin=pin)
    assert not codes(source)
    assert "A harvest is worth three." in book(source, "en")
    assert "3VPを得て" in book(source, "ja")
    assert not codes(reworded(TITHE.replace(": gain", ":\n        # Moved.\n        gain"), pin=pin))
    assert codes(reworded(TITHE.replace("vp", "coin"), pin=pin)) == ["stale-pin"]
    assert codes(reworded(pin=pin, settings={"prize": 4})) == ["stale-pin"]


def test_a_quoted_setting_follows_without_a_new_pin():
    text = "A harvest is worth {prize}."
    pin = faults(reworded(text=text))[0].facts["pin"]
    source = reworded(text=text, pin=pin, settings={"prize": 4})
    assert not codes(source)
    assert "A harvest is worth 4." in book(source, "en")
    assert "unknown-slot" in codes(reworded(text="Worth {prise}.", pin=pin))


def test_a_cards_pin_covers_what_it_inlines():
    def card(rules, pin=""):
        row = {"text": {"en": "Count your towers."}} | ({"pin": {"en": pin}} if pin else {})
        return checked(rules, sample={"effect": "instant: gain (your bonus) vp", "card": row})

    rules = "value bonus:\n    count your tower\n"
    pin = faults(card(rules))[0].facts["pin"]
    source = card(rules, pin)
    assert not codes(source)
    assert text_of(source, "sample", "en") == "Count your towers."
    assert codes(card(rules.replace("tower", "scout"), pin)) == ["stale-pin"]


def test_a_definition_is_inlined_on_its_one_card_until_it_has_a_name_or_two_use_it():
    rules, effect = "action feast:\n    gain 7 wood\n", "instant: feast"
    words = {"ja": {"feast": "宴"}, "en": {"feast": "Feast"}}
    assert text_of(checked(rules, first=effect), "first", "en") == "Instant: Gain 7 wood."
    one = checked(rules, first=effect, **words)
    assert text_of(one, "first", "en") == "Instant: Carry out Feast."
    assert "### Feast\n\nGain 7 wood." in book(one, "en")
    two = checked(rules, first=effect, second=effect, **words)
    assert text_of(two, "first", "ja") == "即時：「宴」を行う。"
    assert "### Feast\n\nGain 7 wood." in book(two, "en")
    assert set(codes(checked(rules, first=effect, second=effect))) == {"missing-words"}


@pytest.mark.parametrize(("language", "key"), [("ja", "scout"), ("en", "wood"), ("en", "coin"), ("ja", "lake")])
def test_a_missing_word_is_an_error_and_the_other_language_is_no_fallback(language, key):
    found = {(one.code, one.facts["name"], one.facts["language"]) for one in faults(checked(**{language: {key: None}}))}
    assert found == {("missing-words", key, language)}


def test_a_card_needs_a_name_in_each_language():
    assert codes(checked(sample={"card": {"name": {"ja": "見本"}}})) == ["missing-card-name"]


def test_a_third_thing_of_one_kind_needs_a_word():
    effect = "instant:\n  choose space as first\n  choose a space\n  choose a space\n  build on first"
    assert set(codes(checked(sample=effect))) == {"ambiguous-variable"}
    assert not codes(checked(sample=effect, ja={"first": "起点"}, en={"first": "start"}))


@pytest.mark.parametrize(
    ("language", "phrase", "code"),
    [
        ("en", "build a tower", "missing-slot"),
        ("en", "build a tower on {spce}", "unknown-slot"),
        ("en", "build 2 towers on {space}", "number-in-phrase"),
        ("ja", "{space}に塔を２つ建てる", "number-in-phrase"),
        ("en", "build {space} with {care", "bad-braces"),
        ("ja", "{space}に塔を建設", "bad-verb"),
    ],
)
def test_a_faulty_phrase_is_an_error(language, phrase, code):
    assert set(codes(checked(**{language: {"build": {"name": "B", "do": phrase}}}))) == {code}


def test_braces_where_there_is_nothing_to_fill_in():
    assert set(codes(checked(en={"night": {"name": "Night", "holds": "{player} is asleep"}}))) == {"no-slots"}


def test_a_word_for_nothing_is_an_error_with_a_suggestion():
    (fault,) = faults(checked(en={"harvst": "Harvest"}))
    assert (fault.code, fault.suggestion) == ("unknown-word-key", "harvest")


def test_an_unwritten_rule_prints_its_text_and_must_have_one():
    rules = "rule tithe:\n    unwritten\n"
    ja = {"tithe": {"name": "年貢", "text": "いずれ{prize}点を納めます。"}}
    source = checked(rules, ja=ja, en={"tithe": {"name": "The tithe", "text": "To be settled."}})
    assert not codes(source)
    assert "### 年貢\n\nいずれ3点を納めます。" in book(source, "ja")
    assert codes(checked(rules, ja=ja, en=TITHE_WORDS["en"])) == ["missing-words"]


def test_a_card_of_text_alone_needs_no_pin_but_needs_each_language():
    source = checked(sample={"card": {"text": {"ja": "歌を歌う。", "en": "Sing.\nThen bow."}}})
    assert not codes(source)
    assert text_of(source, "sample", "en") == "Sing.\nThen bow."
    assert codes(checked(sample={"card": {"text": {"ja": "歌を歌う。"}}})) == ["missing-words"]


@pytest.mark.parametrize(
    "forms",
    [
        "買う 買い 買って 買った 買います 買わない",
        "置く 置き 置いて 置いた 置きます 置かない",
        "行く 行き 行って 行った 行きます 行かない",
        "防ぐ 防ぎ 防いで 防いだ 防ぎます 防がない",
        "戻す 戻し 戻して 戻した 戻します 戻さない",
        "勝つ 勝ち 勝って 勝った 勝ちます 勝たない",
        "死ぬ 死に 死んで 死んだ 死にます 死なない",
        "選ぶ 選び 選んで 選んだ 選びます 選ばない",
        "進む 進み 進んで 進んだ 進みます 進まない",
        "振る 振り 振って 振った 振ります 振らない",
        "切る 切り 切って 切った 切ります 切らない",
        "捨てる 捨て 捨てて 捨てた 捨てます 捨てない",
        "得る 得て 得て 得た 得ます 得ない",
        "建設する 建設し 建設して 建設した 建設します 建設しない",
        "塔がある 塔があり 塔があって 塔があった 塔があります 塔がない",
        "海である 海で 海であって 海であった 海です 海ではない",
        "塔がない 塔がなく 塔がなくて 塔がなかった 塔がないです 塔がある",
    ],
)
def test_japanese_conjugation(forms):
    verb = predicate_of(forms.split()[0])
    assert [verb.plain, verb.continuing, verb.te, verb.past, verb.polite, verb.negated().plain] == forms.split()


def test_the_words_can_say_how_a_verb_conjugates():
    assert predicate_of("ねじる").te == "ねじて"
    assert predicate_of("ねじる", "godan").te == "ねじって"
    assert predicate_of("建設") is None


def test_english_inflection():
    assert [with_s(word) for word in ("city", "day", "march", "cell")] == ["cities", "days", "marches", "cells"]
    assert [str(with_article(word)) for word in ("area", "unit", "hour")] == ["an area", "a unit", "an hour"]
    assert in_passive("sell {card} to {player}", "is") == "{card} is sold to {player}"
    assert negated("{scout} can swim") == "{scout} cannot swim"
    assert negated("you hold {space}") == "you do not hold {space}"


def test_a_designers_text_stays_text_in_markdown():
    blocks = (
        Heading(1, "A *b*"),
        Paragraph("# not a heading"),
        Paragraph("1. not a list"),
        Paragraph("<b>[x](y)</b> `z` a_b &amp; ~c~"),
        Listing((Line("- once", (Line("> twice"),), ordered=True),)),
        Table(("a|b",), (("one\ntwo",),)),
        Aside("**", (Line("\\"),)),
    )
    assert markdown(Rulebook("T_", "", blocks)).split("\n\n") == [
        r"# T\_",
        r"## A \*b\*",
        r"\# not a heading",
        r"1\. not a list",
        r"\<b\>\[x\](y)\</b\> \`z\` a\_b \&amp; \~c\~",
        "- \\- once\n  1. \\> twice",
        "| a\\|b |\n| --- |\n| one two |",
        "> **\\*\\***\n>\n> - \\\\\n",
    ]


def card_list_of(rows):
    """The English rulebook's account of a second deck, whose cards have a terrain, a size and a bonus."""
    deck = {"table": "lots", "starts": "market", "fields": {"terrain": "terrain", "size": "number", "bonus": "number"}}
    cards = [{"id": f"lot{at}", "name": f"Lot {at}"} | row for at, row in enumerate(rows)]
    words = {language: {name: name for name in ("lot", "size", "bonus")} for language in LANGUAGES}
    source = game_of({"game": {"decks": {"lot": deck}}, "tables": {"lots": cards}, "words": words})
    section = markdown(source.rulebook("en")).partition("### Lots")[2].partition("\n#")[0]
    return [line for line in section.splitlines() if line]


PACK = [{"terrain": terrain, "size": size} for terrain in ("lake", "hill") for size in (1, 2, 5)]


def test_a_regular_deck_without_effects_is_told_by_its_pattern():
    rows = [row | {"copies": 2, "bonus": 4 * (row["size"] == 5)} for row in PACK]
    rows[0]["bonus"] = 7
    assert card_list_of(rows) == [
        "There are 2 cards for each combination of terrain (lake, hill) and size (1, 2, 5).",
        "| Cards | Bonus |",
        "| --- | --- |",
        "| Lot 0 | 7 |",
        "| Each card with size 5 | 4 |",
        "| Every other card | 0 |",
    ]


@pytest.mark.parametrize(
    ("last", "header"),
    [
        ({"size": 6}, "| Name | Terrain | Size |"),
        ({"size": 2}, "| Name | Terrain | Size |"),
        ({"copies": 2}, "| Name | Terrain | Size | Copies |"),
        ({"effect": "instant: gain 1 vp"}, "| Name | Terrain | Size | Effect |"),
    ],
)
def test_one_card_out_of_pattern_has_the_deck_listed_in_full(last, header):
    lines = card_list_of([*PACK[:-1], PACK[-1] | last])
    assert (lines[0], len(lines)) == (header, 2 + len(PACK))
