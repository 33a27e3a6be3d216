"""Words that cannot be read are underlined whole, with what would be understood. A sentence can be completed."""

import pytest
from rulewright.compiler.reading.advice import nearest
from rulewright.compiler.reading.advice.next_words import MOST_WORDS
from rulewright.compiler.reading.whole_game import MAX_ADVISED
from rulewright.dsl.source import SourceFile, Span
from rulewright.dsl.yaml.tree import Node
from rulewright.output.diagnostics import worded
from support.commands import as_json, edit, run_checked
from support.shipped_games import source


def advised(typed, game="populous"):
    reader = source(game).row_reader
    language, outcome = reader.best(typed)
    cell = Node(typed, Span(SourceFile("", typed + "\n"), 0, len(typed)))
    return reader.adviser(language).fault_with_offers(cell, outcome)


def add(game, rows):
    with (game / "cards.yaml").open("a", encoding="utf-8") as file:
        file.write(rows)


@pytest.mark.parametrize(
    ("typed", "code", "underlined", "offered"),
    [
        ("労働したら、コインを３個もらう", "unknown-name", ["コイン"], "労働したら、フードを３個もらう"),
        ("木材2獲得", "unknown-name", ["木材"], "フード2獲得"),
        ("収穫したら、コインを1個得る", "unknown-name", ["収穫", "コイン"], "戦争したら、フードを1個得る"),
        ("フードを2個せしめる。", "not-understood", ["せしめる"], "フードを2個得る。"),
        ("FPを2点とお金を3枚もらう", "not-understood", ["お金"], "FPを2点とフードを3枚もらう"),
        ("Gain 2 wood", "unknown-name", ["wood"], "Gain 2 food"),
        ("Gain 2 chips", "unknown-name", ["chips"], "Gain 2 food"),
        ("Gain 1 fish for each town you have.", "unknown-name", ["fish"], "Gain 1 food for each town you have."),
        ("Gain 1 pointz", "unknown-name", ["pointz"], "Gain 1 VP"),
        ("Aftr you labour, gain 2 food.", "not-understood", ["Aftr"], "After you labour, gain 2 food."),
        ("Gain 1 VP for each dragon you have", "unknown-name", ["dragon"], "Gain 1 VP for each town you have"),
    ],
)
def test_whole_words_are_underlined_and_all_that_is_offered_is_read(typed, code, underlined, offered):
    found = advised(typed)
    assert (found.code, [one.text for one in (found.span, *found.more_spans)]) == (f"words-{code}", underlined)
    assert offered in [one.typed for one in found.offers]
    assert not any(source("populous").row_reader.outcome(one.typed).trouble for one in found.offers)


@pytest.mark.parametrize(
    ("typed", "underlined"),
    [
        ("フードを2個得る。その後、みんなで踊る。", "踊る"),
        ("Gain 2 food stealthily.", "stealthily"),
        ("Seldom gain 2 fod.", "Seldom"),
        ("Gain 2.5 food", "2.5"),
    ],
)
def test_no_offer_drops_words_or_changes_a_number(typed, underlined):
    found = advised(typed)
    assert not found.offers and any(underlined in one.text for one in (found.span, *found.more_spans))


def test_an_offer_is_shown_so_that_yaml_can_hold_it(game):
    edit(game / "game.yaml", "default_moment: instant", "")
    add(game, "- name: Well\n  effect: Gain 2 coins.\n")
    offer = run_checked("check", game, "--lang", "en", status=1).output.split("you mean:\n")[1].split("\n")[0]
    edit(game / "cards.yaml", "Gain 2 coins.", offer.strip())
    assert as_json("text", game)["cards"][-1]["effect"] == "instant: gain 2 coin"


def test_each_reading_of_ambiguous_words_can_be_typed_as_it_is_listed():
    reader, offers = source("populous").row_reader, advised("盤上のタウン1つにつき2VP").offers
    outcomes = [reader.outcome(one.typed) for one in offers]
    assert len(offers) > 1 and not any(one.trouble for one in outcomes)
    assert [one.readings[0].wording for one in outcomes] == [one.typed for one in offers]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("Discard that card", "nothing earlier in the effect says which card is meant"),
        ("Gain food", "these words do not say how much food"),
        ("Move a worker", "these words do not say which place"),
    ],
)
def test_words_that_make_no_sense_get_the_reason(typed, message):
    assert worded(advised(typed), "en")[0] == message


def test_the_search_for_sentences_is_bounded(monkeypatch):
    reader, charts = source("populous").row_reader.reader("ja"), []
    chart = reader.chart
    monkeypatch.setattr(reader, "chart", lambda *given: charts.append(chart(*given)) or charts[-1])
    monkeypatch.setattr(nearest, "MAX_EFFORT", 5_000)
    found = advised("コインを1個得て、" * 60)
    assert len(found.more_spans) == 59 and len(charts) > 2 and sum(one.new_work for one in charts) < 15_000


@pytest.mark.parametrize(
    ("typed", "first", "absent"),
    [
        ("労働したら、フ", ("フード", "resource", 6), "VP"),
        ("自分のタウン1つに", ("につき", "", 8), "フード"),
        ("Gain 2 fo", ("food", "resource", 7), "VP"),
        ("労働したら、フードを", ("1", "number", 10), "ゲーム終了時"),
        ("労働し", ("したら", "", 2), "フード"),
        ("After you labour, g", ("gain", "", 18), "group of"),
        ("Gain ", ("1", "number", 5), "is"),
    ],
)
def test_only_what_can_follow_is_offered(typed, first, absent):
    words = source("populous").row_reader.next_words(typed, "en")
    assert words[0][:3] == first and absent not in [one.text for one in words] and len(words) <= MOST_WORDS


def test_nothing_can_follow_words_that_were_not_understood():
    assert source("populous").row_reader.next_words("労働したら、コインを", "ja") == []


def test_check_underlines_every_stretch_and_gives_its_offers_to_programs(game):
    add(game, "- name: 井戸\n  effect: 釣りをしたら、魚を2枚もらう\n")
    shown = run_checked("check", game, "--lang", "ja", status=1).output
    (found,) = as_json("check", game, status=1)["diagnostics"]
    assert found["words"] == ["釣り", "魚"] and " ^^^^          ^^ " in shown
    assert f"    {found['offers'][0]['text']}\n" in shown
    edit(game / "cards.yaml", "釣りをしたら、魚を2枚もらう", found["offers"][0]["effect"])
    run_checked("check", game)


def test_only_the_first_few_faults_get_offers(game):
    add(game, "- {name: Well, effect: Gain 2 fish}\n" * (MAX_ADVISED + 1))
    found = as_json("check", game, status=1)["diagnostics"]
    assert ["offers" in one for one in found] == [True] * MAX_ADVISED + [False]
    assert found[-1]["words"] == ["fish"]


def test_a_row_needs_only_a_name_and_an_effect(game):
    add(game, "- name: 収穫祭\n  effect: 商売したら、コインを1枚もらう。\n" * 2)
    cards = {one["id"]: one for one in as_json("text", game, "--lang", "en")["cards"]}
    assert cards["収穫祭"]["effect"] == cards["収穫祭_2"]["effect"] == "after you trade: gain 1 coin"


def test_words_in_a_language_that_the_game_lacks_are_told_so(game):
    edit(game / "game.yaml", "languages: [ja, en]", "languages: [en]")
    add(game, "- name: 井戸\n  effect: コインを1枚もらう。\n")
    assert [one["code"] for one in as_json("check", game, status=1)["diagnostics"]] == ["words-other-language"]
