"""The editor's passes, each on an action or a value of the shared small game."""

from functools import cache

import pytest
from rulewright.compiler.prose.plain_text import plain_lines
from support.generators.tables import table
from support.language_scripts import game_of, text_of

RULES = {
    "folded": "choose space\nrequire any rival scout on space\nreturn each scout on space",
    "needed": "require any card in market\nchoose card in market\ndiscard card",
    "not_needed": "choose card in market\ndiscard card",
    "needed_by_its_cost": "choose space\nrequire any rival scout on space\npay 1 coin",
    "restricted_option": "choose one:\n  option:\n    require night\n    gain 1 vp\n  discard card in market",
    "counter": "for each number from 1 to 3:\n  set alarm to number\n  gain alarm coin",
    "former_place": "choose your scout\nlet site be space of scout\nreturn scout\nput your spare tower on site",
    "named_twice": "let found be top of deck\nreveal found\ngain 1 coin\nuse dawn of found",
    "once_or_more": "pay 1 coin\nmay pay 1 coin until you pass",
    "up_to_twice": "repeat 2 times: may draw 1",
    "several_at_random": "repeat 3 times: move random card in discards to market",
    "either_zone": "choose one:\n  discard card in market\n  discard card in your hand",
    "either_kind": "if no your scout and no your tower: gain 1 vp",
    "one_object": "choose card in your hand\nmove card to your camp\nuse dawn of card",
    "one_subject": "each player gain 1 coin\neach player draw 1",
    "two_rounds": "each player discard card in market\neach player draw 1",
    "reach": "if night: gain 1 coin\ndraw 1",
    "reach_of_both": "if night:\n  gain 1 coin\n  draw 1",
    "left_early": "if night: end_action\ndraw 1",
    "by_a_sum": "deal_out (player_count + 1) from deck to market",
    "two_drafts": "draw 1\nfor each player clockwise from first_player: player pick_up card in market\n"
    "draw 1\nfor each player backwards: player pick_up card in market",
    "once_more": "draw 1\nif night: may draw 1",
    "next_step": "draw 1\nif night: gain 1 coin\nshuffle deck",
    "two_and_two": "choose card in market\nreveal card\npay 1 coin\ndiscard card",
    "if_any_is_left": "choose space\nif any your spare tower: put your spare tower on space",
    "to_its_owner": "choose card in market\ngain 1 coin\nmove card to camp of owner of card",
    "rivals_zone": "choose rival\nrival discard card in their camp",
    "others_hand": "choose rival\nswap your hand with hand of rival",
}
LADDER = "value ladder:\n  if alarm <= 2: 5\n  else if alarm <= 3: 7\n  else if alarm < 9: 8\n  else: 0"


@cache
def game():
    rules = {name: f"action {name}:\n  " + steps.replace("\n", "\n  ") for name, steps in RULES.items()}
    scripts = {name: {"rules": text} for name, text in (rules | {"ladder": LADDER}).items()}
    words = {"ja": dict.fromkeys(scripts, "見本"), "en": dict.fromkeys(scripts, "sample")}
    return game_of({"scripts": scripts, "words": words})


def entry(name, language):
    return game().wording(language).entry(game().model.definitions[name])


TEXTS = {
    "folded": (
        "他のプレイヤーの斥候があるマスを1つ選び、"
        "そのマスにある斥候をすべて持ち主の手元に戻してください。選べなければ行えません。",
        "Choose a space where another player has a scout, "
        "then return each scout on that space to its owner's supply. There must be one.",
    ),
    "needed": (
        "市場からカードを1枚選び、捨て札にしてください。選べなければ行えません。",
        "Choose a card from the market, then discard it. There must be one.",
    ),
    "not_needed": (
        "市場からカードを1枚選び、捨て札にしてください。",
        "Choose a card from the market, then discard it.",
    ),
    "needed_by_its_cost": (
        "他のプレイヤーの斥候があるマスを1つ選び、コインを1枚支払ってください。",
        "Choose a space where another player has a scout, then pay 1 coin.",
    ),
    "restricted_option": (
        "次のどれか1つを行ってください。 - 1VPを得る。「夜」の状態である場合のみ。 - 市場からカードを1枚選び、"
        "捨て札にする。",
        "Do one of the following: - Gain 1 VP. Only if night is in effect. - Discard a card from the market.",
    ),
    "counter": (
        "警戒度1〜3のそれぞれで、警戒度分のコインを得てください。",
        "For each alarm level from 1 to 3, gain coins equal to the alarm level.",
    ),
    "former_place": (
        "自分の斥候を1個選び、持ち主の手元に戻し、その斥候があったマスに塔を1個置いてください。",
        "Choose one of your scouts, return it to its owner's supply, "
        "then put one of your spare towers on the space where that scout was.",
    ),
    "named_twice": (
        "山札の一番上のカードを全員に見せ、コインを1枚得て、そのカードの夜明け効果を適用してください。",
        "Reveal the top card of the deck, gain 1 coin, then apply the Dawn effect of that card.",
    ),
    "once_or_more": (
        "1回以上、好きな回数だけコインを1枚支払ってください。",
        "Pay 1 coin one or more times.",
    ),
    "up_to_twice": (
        "2回まで、カードを1枚引いてもかまいません。",
        "You may draw 1 card up to twice.",
    ),
    "several_at_random": (
        "捨て札からカードをランダムに3枚選び、市場に置いてください。",
        "Put 3 random cards from the discard pile into the market.",
    ),
    "either_zone": (
        "市場か手札からカードを1枚選び、捨て札にしてください。",
        "Discard a card from the market or your hand.",
    ),
    "either_kind": (
        "自分の斥候も塔もないなら、1VPを得てください。",
        "If you have no scout or tower, gain 1 VP.",
    ),
    "one_object": (
        "手札からカードを1枚選び、陣地に置き、その夜明け効果を適用してください。",
        "Choose a card from your hand, put it into your camp, then apply its Dawn effect.",
    ),
    "one_subject": (
        "各プレイヤーはコインを1枚得て、カードを1枚引きます。",
        "Each player gains 1 coin, then draws 1 card.",
    ),
    "two_rounds": (
        "各プレイヤーは、市場からカードを1枚選び、捨て札にします。その後、各プレイヤーはカードを1枚引きます。",
        "Each player discards a card from the market. After that, each player draws 1 card.",
    ),
    "reach": (
        "「夜」の状態なら、コインを1枚得てください。この条件にかかわらず、カードを1枚引きます。",
        "If night is in effect, gain 1 coin. Either way, draw 1 card.",
    ),
    "reach_of_both": (
        "「夜」の状態なら、コインを1枚得て、カードを1枚引いてください。",
        "If night is in effect, gain 1 coin, then draw 1 card.",
    ),
    "left_early": (
        "1. 「夜」の状態なら、このアクションの残りを飛ばしてください。 2. カードを1枚引いてください。",
        "1. If night is in effect, skip the rest of this action. 2. Draw 1 card.",
    ),
    "by_a_sum": (
        "山札の上からカードを（プレイ人数＋1）枚取り、市場に置いてください。",
        "Deal cards equal to the number of players plus 1 from the deck into the market.",
    ),
    "two_drafts": (
        "次を2回繰り返してください。 1. カードを1枚引きます。 2. 1回目はスタートプレイヤーから時計"
        "回りに、2回目は手番と逆の順に、各プレイヤーは、市場からカードを1枚選び、手札に加えます。",
        "Do the following twice: 1. Draw 1 card. 2. First clockwise from the first player, and the second time in "
        "reverse turn order, each player takes a card from the market into their hand.",
    ),
    "once_more": (
        "カードを1枚引いてください。「夜」の状態なら、続けてもう1回、カードを1枚引いてもかまいません。",
        "Draw 1 card. If night is in effect, you may draw 1 card once more.",
    ),
    "next_step": (
        "カードを1枚引いてください。「夜」の状態なら、コインを1枚得ます。次に、山札をシャッフルします。",
        "Draw 1 card. If night is in effect, gain 1 coin. Next, shuffle the deck.",
    ),
    "two_and_two": (
        "市場からカードを1枚選び、全員に見せてください。コインを1枚支払い、そのカードを捨て札にします。",
        "Choose a card from the market, then reveal it. Pay 1 coin, then discard that card.",
    ),
    "if_any_is_left": (
        "マスを1つ選んでください。そのマスに塔を1個置きます。残っていなければ置きません。",
        "Choose a space. Put one of your spare towers on that space. Skip that if none is left.",
    ),
    "to_its_owner": (
        "市場からカードを1枚選び、コインを1枚得て、そのカードをその持ち主の陣地に置いてください。",
        "Choose a card from the market, gain 1 coin, then put that card into its owner's camp.",
    ),
    "rivals_zone": (
        "他のプレイヤーを1人選んでください。そのプレイヤーは、自身の陣地からカードを1枚選び、捨て札にします。",
        "Choose another player. That player discards a card from their camp.",
    ),
    "others_hand": (
        "他のプレイヤーを1人選び、自分の手札とそのプレイヤーの手札を入れ替えてください。",
        "Choose another player, then swap your hand with that player's hand.",
    ),
}


@pytest.mark.parametrize("name", RULES)
def test_an_action_reads_as_an_editor_would_have_it(name):
    texts = (
        " ".join(line for block in entry(name, language) for line in plain_lines(block)) for language in ("ja", "en")
    )
    assert tuple(texts) == TEXTS[name]


def test_thresholds_become_the_ranges_of_a_table():
    table = entry("ladder", "en")[-1]
    assert table.rows == (("2 or less", "5"), ("3", "7"), ("4–8", "8"), ("9 or more", "0"))


def test_steps_keep_their_numbers_when_a_note_cites_one():
    words = {"ja": {"rite": "儀式"}, "en": {"rite": {"name": "Rite", "note": "Step 2 is public."}}}
    noted = game_of({"scripts": {"rite": {"rules": "action rite:\n  gain 1 coin\n  draw 1"}}, "words": words})
    (steps,) = noted.wording("en").entry(noted.model.definitions["rite"])
    assert steps.ordered and [line.text for line in steps.lines] == ["Gain 1 coin.", "Draw 1 card."]


def text_in(rules, words=()):
    """The entry of the first definition or rule, in both languages."""
    name = rules.split()[1].rstrip(":")
    said = {
        language: {name: sample} | {key: both[at] for key, both in dict(words).items()}
        for at, (language, sample) in enumerate((("ja", "見本"), ("en", "sample")))
    }
    source = game_of({"scripts": {name: {"rules": rules}}, "words": said})
    return text_of(source, name, "ja"), text_of(source, name, "en")


@pytest.mark.parametrize(("second", "is_one"), [("draw 1", True), ("draw 2", False)])
def test_two_gains_with_one_outcome_are_one_sentence(second, is_one):
    ja, en = text_in(f"rule greed:\n  after you gain coin: draw 1\n  after you gain wood: {second}")
    assert ("コインか木材を得た後" in ja, " or wood, draw" in en) == (is_one, is_one)


@pytest.mark.parametrize("head", ["offer in harvest", "action deed"])
@pytest.mark.parametrize("lead", ["", "for each scout: "])
def test_a_requirement_after_an_offer_is_not_a_part_of_it(head, lead):
    offer = f"{head}:\n  {lead}may harvest\n  require night"
    within = f"{head}:\n  {lead.strip() or 'if alarm > 1:'}\n    may:\n      harvest\n      require night"
    after, inside = (table().worded(table().read(one)) for one in (offer, within))
    for word, one, other in zip(("いずれの場合も", "Either way"), after, inside, strict=True):
        assert word in one
        assert word not in other


def test_a_card_beside_a_named_one_is_not_that_card():
    rules = "action duel_with card:\n  choose card in market as foe\n  discard foe\n  reveal card"
    words = {"duel_with": ({"name": "決闘", "do": "{card}で戦う"}, {"name": "Duel", "do": "duel with {card}"})}
    ja, en = text_in(rules, words | {"foe": ("敵", "foe")})
    assert "戦うカードを全員に見せ" in ja and "reveal the first card" in en.lower()


@pytest.mark.parametrize(("phrase", "said"), [("bring forth", "bring it forth"), ("attack with", "attack with it")])
def test_it_stands_before_a_particle_and_after_a_preposition(phrase, said):
    rules = "action rite:\n  choose card in market\n  summon card\n  draw 1\naction summon card:\n  discard card"
    words = {"summon": ({"name": "召喚", "do": "{card}を召喚する"}, {"name": "Summoning", "do": phrase + " {card}"})}
    assert said in text_in(rules, words)[1]
