"""A procedure is told without its bookkeeping, but only where a reader loses nothing by that."""

from functools import cache

import pytest
import yaml
from rulewright.compiler.prose.phrases import Defined, defining, marks_in, term
from rulewright.compiler.prose.plain_text import markdown
from support.written_games import worded_game

GAME = """
format: 1
languages: [en, ja]
players: {min: 2, max: 4}
resources: {coin: {}, fame: {}, find: {}}
zones:
  deck: {seen: nobody, role: draw}
  heap: {seen: nobody}
  hand: {per: player, seen: owner, role: hand}
  table: {per: player, seen: everyone, live: true}
decks:
  ware: {table: cards, starts: deck}
state:
  closing: flag
  watch: number
  resting: {type: flag, per: player}
  polished: {type: flag, per: card}
  sealed: {type: flag, per: card}
setup: set_up
round: play_round
turn: take_turn
score: [{highest: fame}]
"""
CARDS = """
- {id: bell, name: {en: Bell, ja: 鐘}, copies: 9, effect: "after you triumph: gain 1 find"}
- {id: drum, name: {en: Drum, ja: 太鼓}, copies: 9, effect: "after you fail: gain 1 coin"}
"""
RULES = """
action set_up:
    deal_out 6 from deck to heap

action play_round:
    for each number from 1 to 2:
        set watch to number
        each (player where not resting of player) take_turn
    each player wake
    end_game if closing or round_number >= 5

action wake:
    gain 1 coin
    set your resting to no

action take_turn:
    choose one:
        fair
        barter
        seal
        stock
        set your resting to yes
    gain 1 fame if watch is 2
    set closing to yes if your fame >= 20

action fair:
    each player announce renown
    each player may polish until all pass
    each player polish
    if count (player where coin of player > 0) is 1:
        (the player where coin of player > 0) triumph
    else:
        each player gain 2 coin
        let star be the player with highest renown
        each player except star fail
        star triumph
    for each polished card:
        set polished card to no

action polish:
    choose card in your table
    set polished card to yes
    announce renown

value renown:
    your fame + your coin

action triumph:
    gain 3 fame

action fail:
    lose 1 coin

action barter:
    swap_goods
    may swap_goods until you pass

action swap_goods:
    pay 2 coin
    gain 1 fame

action seal:
    choose card in your table
    pay 1 coin
    set sealed card to yes

action stock:
    choose card in your hand
    choose one:
        show_off card
        stow card

action show_off card:
    move card to your table
    gain 1 fame

action stow card:
    move card to heap
    gain 1 coin
    shuffle heap

rule finding:
    instead of you gain find:
        repeat amount times:
            if heap is empty:
                draw 1 from deck
            else:
                choose one:
                    draw 1 from deck
                    draw 1 from heap
"""
NAMES = {
    **{"coin": "コイン", "fame": "名声", "find": "掘り出し物", "deck": "山札", "heap": "蔵", "hand": "手札"},
    **{"table": "店先", "ware": "品物", "closing": "店じまい", "polished": "磨き", "set_up": "準備", "star": "花形"},
    **{"play_round": "ラウンド", "take_turn": "手番", "wake": "目覚め", "polish": "手入れ", "renown": "評判"},
    **{"barter": "物々交換", "swap_goods": "交換", "seal": "封印", "stock": "仕入れ", "finding": "掘り出す"},
}
PHRASES = {
    "watch": ("watch number", "当直番号"),
    "fair": ({"name": "fair", "do": "hold a fair"}, "品評会"),
    "resting": ({"name": "resting", "set": "rest"}, {"name": "休み", "set": "休む"}),
    "sealed": ({"name": "sealed", "set": "put that coin on {card}"}, {"name": "封", "set": "そのコインを{card}に置く"}),
    "triumph": ({"name": "Winning", "do": "win a fair"}, {"name": "入賞", "do": "品評会に入賞する"}),
    "fail": ({"name": "Losing", "do": "lose a fair"}, {"name": "落選", "do": "品評会に落選する"}),
    "show_off": ({"name": "Showing off", "do": "show off {card}"}, {"name": "飾る", "do": "{card}を飾る"}),
    "stow": ({"name": "The cellar", "do": "stow {card}"}, {"name": "地下室", "do": "{card}をしまう"}),
}


@cache
def book(old="", new=""):
    """Both languages, one after the other, with one change to the rules."""
    assert old in RULES
    files = {"game.yaml": GAME, "cards.yaml": CARDS, "rules/a.rules": RULES.replace(old, new)}
    for at, language in enumerate(("en", "ja")):
        words = {key: name if at else key.replace("_", " ") for key, name in NAMES.items()}
        words |= {key: both[at] for key, both in PHRASES.items()}
        files[f"words/{language}.yaml"] = yaml.safe_dump({"title": "Fair", "words": words})
    source = worded_game(files)
    assert not source.report.errors
    return markdown(source.rulebook("en")) + markdown(source.rulebook("ja"))


@pytest.mark.parametrize(
    "said",
    [
        "3. If it is round 5, end the game.",
        "名声が20個以上なら、このラウンドの終わりにゲームを終了してください。",
        "- このラウンドは休む。",
        "mark that card as polished for this fair.",
        "2. **手入れ**とは、店先からカードを1枚選び、この品評会の間だけ",
        "の状態にすることです。全員が続けてパスするまで",
        "Each player works out",
        "5. Otherwise, each player gains 2 coin.",
        "each player except the one with the highest renown loses the fair, then that one wins the fair.",
        "同点で1人に決まらなければ、プレイヤー全員が落選します。",
        "\n\nWhen you win a fair, gain 3 fame.",
        "第1〜第2当直のそれぞれで",
        "If it is watch 2,",
        "Pay 2 coin, then gain 1 fame. You may repeat all this as often as you like.",
        "手元のコイン1個をそのカードに置いて",
        "#### 飾る\n\n選んだカードを店先に置き",
        "#### 地下室\n\nカードをしまう時は、",
        "掘り出し物1個ごとに、山札か蔵からカードを1枚引いてください。ただし、蔵が空なら、山札から",
    ],
)
def test_it_is_told_as_at_the_table(said):
    assert said in book()


@pytest.mark.parametrize("word", ["closing", "店じまい", "star", "花形", "宣言", "代わりに", "交換」を行う時", "解除"])
def test_no_bookkeeping_is_told(word):
    assert word not in book().replace("start", "")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("if watch is 2", "if closing", "If closing is in effect or it is round 5"),
        ("    each player wake\n", "    first_player wake\n", "- Rest."),
        ("    gain 1 coin\n    set your resting", "    gain 1 coin if your resting\n    set your resting", "- Rest."),
        ("        barter\n", "        barter\n        polish\n", "mark that card as polished."),
        ("    each player polish\n", "    each player polish\n    end_action if your coin > 9\n", "as polished."),
        ("your fame + your coin", "your fame + count your hand", "Each player announces"),
        ("    each player announce renown\n", "", "then work out"),
        ("        star triumph\n", "        star triumph\n        star gain 1 coin\n", "that is the star"),
        ("rule finding:", "rule finding:\n    after you pay coin: gain 1 fame", "put that coin on"),
        ("    set sealed card to yes\n", "    set sealed card to yes\n    gain 1 fame\n", "Put that coin on"),
        ("gain 1 fame if watch is 2", "add 1 to watch if watch is 2", "the watch number is 2"),
    ],
)
def test_bookkeeping_that_matters_is_told(old, new, said):
    assert said in book(old, new)


def test_the_other_case_of_an_offer_states_its_own_test():
    text = book("gain 1 fame if watch is 2", "if your coin >= 3: may draw 1 from deck\n    else: gain 1 fame")
    assert "from the deck. But if you have" in text
    assert "かまいません。一方、" in text


def test_the_other_case_of_just_one_is_several_if_it_does_nothing_for_none():
    text = book("count (player where coin of player > 0) is 1", "count player is 1")
    assert "If there are more, each player gains 2 coin." in text
    assert "2人以上なら、" in text
    assert "2人以上なら、" not in book()


def test_bold_takes_in_the_ending_of_a_verb():
    text = defining(term("open", "対象にでき") + "るものとします。", "open", "対象にできる")
    assert [text[start:end] for start, end, mark in marks_in(text) if isinstance(mark, Defined)] == ["対象にできる"]


def test_a_flag_that_an_unused_action_sets_is_worded_in_full():
    assert "If closing is in effect" in book("action wake:", "action unused:\n    set closing to yes\n\naction wake:")
