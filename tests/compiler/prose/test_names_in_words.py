"""The game's own names and the built-in entries leave each other alone, and no part of an entry is lost unnoticed."""

from functools import cache

import pytest
from support.language_scripts import LANGUAGES, errors, game_of, text_of

SCRIPTS = {
    "advice": {"rules": "strategy face_up:\n    prefer harvest"},
    "upright": {"steps": "gain 1 vp per face_up card in your camp"},
    "peek": {"steps": "choose card in your hand as top\ngain (rank of top + rank of top of deck) vp"},
    "banker": {"steps": "let held be your coin\ngain held note"},
    "spread": {"steps": "gain 1 vp per your scout\nmove this to world"},
}
WORDS = {
    "en": {"face_up": "Open play", "top": "favourite", "note": "banknote", "world": "atlas"},
    "ja": {"face_up": "公開主義", "top": "本命", "note": "紙幣", "world": "地図帳"},
}


@cache
def clashing():
    game = {"resources": {"note": {}}, "zones": {"world": {"seen": "everyone"}}}
    return game_of({"scripts": SCRIPTS, "words": WORDS, "game": game})


@pytest.mark.parametrize(
    ("name", "language", "said"),
    [
        ("upright", "en", "each face-up card"),
        ("upright", "ja", "表向きのカード"),
        ("peek", "en", "the favourite's rank plus the rank of the top card of the deck"),
        ("peek", "ja", "本命のランクと山札の一番上のカードのランク"),
        ("banker", "en", "Note your coins. Gain banknote equal to that number."),
        ("banker", "ja", "自分のコインの数を確認する。その数の紙幣を得る。"),
        ("spread", "en", "your scouts in the playing area. Put this card into the atlas."),
        ("spread", "ja", "盤上にある自分の斥候"),
    ],
)
def test_each_keeps_its_own_words(name, language, said):
    assert said in text_of(clashing(), name, language)
    assert not errors(clashing().report)


def test_the_strategy_keeps_its_title():
    assert clashing().wording("en").words.title("face_up") == "Open play"


def test_a_thing_with_no_entry_does_not_borrow_a_built_in_sentence():
    source = game_of({"scripts": {"tag": {"steps": "gain 1 label"}}, "game": {"resources": {"label": {}}}})
    source.check_words(LANGUAGES)
    assert {(one.code, one.facts["name"]) for one in source.report.errors} == {("missing-words", "label")}


def test_parts_that_would_never_be_used_are_reported():
    english = {
        "wood": {"name": "wood", "counter": "log", "adjective": "wooden"},
        "night": {"name": "night", "adjective": "dark", "holds": "it is night"},
        "might": {"name": "might", "do": "be mighty"},
        "build": {"name": "Building", "do": "build on {space}", "roles": {"spot": "site"}},
    }
    source = game_of({"words": {"en": english, "ja": {"scout": {"name": "斥候", "plural": "斥候たち"}}}})
    source.check_words(LANGUAGES)
    unused = [one.span.text for one in source.report.diagnostics if one.code in ("unused-part", "unused-role")]
    assert sorted(unused) == ["adjective", "adjective", "counter", "do", "plural", "spot"]


def test_a_card_that_a_rule_names_should_not_share_its_name():
    twin = {"card": {"name": {"ja": "縄", "en": "Rope"}}}

    def twins(scripts):
        found = game_of({"scripts": scripts}).report.diagnostics
        return [one.facts["other"] for one in found if one.code == "same-words"]

    assert twins({"cord": twin}) == []
    assert twins({"cord": twin, "haul": {"steps": "discard rope in your hand"}}) == ["cord"]
