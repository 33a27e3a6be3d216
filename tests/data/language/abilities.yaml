# Triggers, modifiers and offers.
scripts:
  after_yours:
    effect: |
      after you harvest: gain 1 coin
    example: harvest; p2 harvest; expect your coin is 6
    ja: 自分が「収穫」を行った後、コインを1枚得る。
    en: After you harvest, gain 1 coin.

  after_a_rivals:
    effect: |
      after rival harvest: steal 1 coin from rival
    example: harvest; p2 harvest; expect coin of p2 is 4
    ja: 他のプレイヤーが「収穫」を行うたび、あなたはそのプレイヤーからコインを1枚奪う。
    en: Whenever another player harvests, you take 1 coin from that player.

  after_anyones:
    effect: |
      after anyone build on lake space: player gain 1 vp
    example: p2 build on east_2; expect vp of p2 is 1
    ja: いずれかのプレイヤーが湖のマスに塔を建てるたび、そのプレイヤーは、1VPを得る。
    en: Whenever any player builds a tower on a lake space, that player gains 1 VP.

  before_yours:
    effect: |
      before you build: gain 1 coin
    example: "given: set your coin to 1; build on east_1; expect your coin is 0"
    ja: 自分が塔を建てる前に、コインを1枚得る。
    en: Before you build a tower, gain 1 coin.

  before_a_rivals:
    effect: |
      before rival harvest: gain 1 wood
    example: p2 harvest; expect your wood is 1
    ja: 他のプレイヤーが「収穫」を行う前に、あなたは木材を1個得る。
    en: Before another player harvests, you gain 1 wood.

  instead_of_yours:
    effect: |
      instead of you harvest: gain 2 coin
    example: harvest; expect your wood is 0; expect your coin is 7
    ja: 自分が「収穫」を行う場合、代わりにコインを2枚得る。
    en: If you would harvest, gain 2 coins instead.

  instead_of_a_gain:
    effect: |
      instead of you gain wood: gain amount vp
    example: harvest; expect your wood is 0; expect your vp is 1
    ja: 自分が木材を得る場合、代わりにその数のVPを得る。
    en: If you would gain wood, gain VP equal to the amount instead.

  instead_with_steps:
    effect: |
      instead of you draw:
          gain 1 coin
          gain 1 wood
          lose 1 vp
    example: draw 1; expect your hand is empty
    ja: |-
      自分がカードを引く場合、代わりに次を順に行う。
      1. コインを1枚得る。
      2. 木材を1個得る。
      3. 1VPを失う。
    en: |-
      If you would draw cards, do the following in order instead:
      1. Gain 1 coin.
      2. Gain 1 wood.
      3. Lose 1 VP.

  instead_if_paid:
    effect: |
      instead of return your scout: may pay 1 coin: gain 1 wood
    example: "given: scout_on east_1; answer yes; return your scout; expect any scout"
    ja: 自分の斥候が戻される場合、代わりにコインを1枚支払ってもよい。支払った場合、木材を1個得る。
    en: If your scout would be removed, you may pay 1 coin instead. If you do, gain 1 wood.

  after_a_draw:
    effect: |
      after you draw during harvest: gain 1 vp
    example: draw 1; expect your vp is 0
    ja: 「収穫」で自分がカードを引いた後、1VPを得る。
    en: After you draw cards during Harvest, gain 1 VP.

  after_a_move:
    effect: |
      after you move your scout to lake space: gain 1 coin
    example: "given: scout_on east_1; move your scout to east_2; expect your coin is 6"
    ja: 自分の斥候を湖のマスへ移動させた後、コインを1枚得る。
    en: After you move your scout to a lake space, gain 1 coin.

  after_a_discard:
    effect: |
      after you discard card if rank of card >= 2: gain 1 coin
    example: "given: deal; discard each card in your hand; expect your coin is 7"
    ja: 自分がカードを捨て札にした後、そのカードのランクが2以上なら、コインを1枚得る。
    en: After you discard a card, if that card's rank is 2 or more, gain 1 coin.

  after_its_discard:
    effect: |
      before discard this card: gain 2 vp
    example: discard card in your camp; expect your vp is 2
    ja: このカードが捨て札になる前に、2VPを得る。
    en: Before this card is discarded, gain 2 VP.

  after_a_payment:
    effect: |
      after rival pay coin if amount >= 2: gain 1 coin
    example: p2 build on east_1; expect your coin is 6
    ja: 他のプレイヤーがコインを支払うたび、その数が2以上なら、あなたはコインを1枚得る。
    en: Whenever another player pays coins, if the amount is 2 or more, you gain 1 coin.

  after_a_roll:
    effect: |
      after you roll die if your die is 6: gain 1 vp
    example: dice 6; roll die; expect your vp is 1
    ja: 自分がサイコロを1個振った後、自分の出目が6なら、1VPを得る。
    en: After you roll a die, if your die roll is 6, gain 1 VP.

  running_out:
    effect: |
      after you run_out market: gain 1 coin
    example: draw 1 from market; expect your coin is 6
    ja: 自分が市場から引く時にカードがない場合、コインを1枚得る。
    en: When you must draw from the market and it is empty, gain 1 coin.

  before_the_end:
    effect: |
      before end_game: gain 1 vp
    example: end_game; expect your vp is 1
    ja: ゲーム終了時（他の効果より先に）、1VPを得る。
    en: At game end (before other effects), gain 1 VP.

  once_a_turn:
    effect: |
      once per turn, after you harvest: gain 1 vp
    example: harvest; harvest; expect your vp is 1
    ja: 各手番1回まで、自分が「収穫」を行った後、1VPを得る。
    en: Once per turn, after you harvest, gain 1 VP.

  once_a_game:
    effect: |
      once per game, after you harvest: gain 1 vp
    example: "repeat 3 times: harvest; expect your vp is 1"
    ja: ゲーム中1回まで、自分が「収穫」を行った後、1VPを得る。
    en: Once per game, after you harvest, gain 1 VP.

  becoming_true:
    effect: |
      whenever your wood >= 2: gain 1 vp
    example: "repeat 3 times: harvest; expect your vp is 1"
    ja: 自分の木材が2個以上になるたび、1VPを得る。
    en: Whenever you come to have 2 or more wood, gain 1 VP.

  becoming_present:
    effect: |
      once per round, whenever any rival tower in capital: draw 1
    example: p2 build on east_1; expect count your hand is 1
    ja: 各ラウンド1回まで、首都に他のプレイヤーの塔がある状態になるたび、カードを1枚引く。
    en: Once per round, whenever another player comes to have a tower in the capital, draw 1 card.

  one_more_option:
    effect: |
      offer in take_turn: draw 2
    example: answer one_more_option; take_turn; expect count your hand is 2
    ja: 「手番」で、通常の選択肢の代わりに、カードを2枚引いてもよい。
    en: During your turn, in place of the usual choices, you may draw 2 cards.

  a_guarded_option:
    effect: |
      once per game, offer in take_turn if your coin >= 5:
          pay 5 coin
          gain 4 vp
    example: answer a_guarded_option; take_turn; expect your vp is 4
    ja: ゲーム中1回まで、「手番」で、自分のコインが5枚以上なら、通常の選択肢の代わりに、コインを5枚支払って、4VPを得てもよい。
    en: Once per game, during your turn, if you have 5 or more coins, in place of the usual choices, you may pay 5 coins and then gain 4 VP.

  add_to_a_value:
    effect: |
      add 2 to your might
    example: expect your might is 2; expect might of p2 is 0
    ja: 自分の兵力を+2する。
    en: Your might is +2.

  add_per_thing:
    effect: |
      add 1 per your tower to your might
    example: "given: tower_on east_1; expect your might is 1"
    ja: 盤上にある自分の塔1個につき、自分の兵力を+1する。
    en: Your might is +1 for each of your towers in the playing area.

  add_another_value:
    effect: |
      add your coin to your might
    example: expect your might is 5
    ja: 自分の兵力を自分のコインの数だけ増やす。
    en: Your might is increased by your coins.

  subtract_from_rivals:
    effect: |
      subtract 1 from rival might if night
    example: "given: set night to yes; expect might of p2 is -1; expect your might is 0"
    ja: 「夜」の状態なら、他のプレイヤーの兵力を−1する。
    en: Each other player's might is reduced by 1 if night is in effect.

  multiply_a_value:
    effect: |
      multiply your might by 2 during harvest
    example: "given: scout_on east_1; expect your might is 1"
    ja: 「収穫」では、自分の兵力を2倍にする。
    en: During Harvest, your might is doubled.

  halve_a_value:
    effect: |
      divide your might by 2 rounded down
      multiply your might by 3
      add 2 to your might
    example: "given: scout_on east_1; expect your might is 4"
    ja: |-
      自分の兵力を半分（切り捨て）にする。
      自分の兵力を3倍にする。
      自分の兵力を+2する。
    en: |-
      Your might is halved (rounded down).
      Your might is multiplied by 3.
      Your might is +2.

  divide_a_gain:
    effect: |
      divide your gain wood by 3 rounded up
    example: "let had be your wood; gain 4 wood; expect your wood is had + 2"
    ja: 自分が木材を得る時、その数を3で割った数（切り上げ）にする。
    en: When you gain wood, the amount is divided by 3 (rounded up).

  set_for_some:
    effect: |
      set price on hill space to 0
    example: expect price on east_3 is 0; expect price on east_1 is 2
    ja: 丘のマスの建設コストを0にする。
    en: The building cost on any hill space is 0.

  cap_everyones:
    effect: |
      cap anyone might at 1
    example: "given: repeat 2 times: p2 scout_on east_1; expect might of p2 is 1"
    ja: 各プレイヤーの兵力の上限を1にする。
    en: Each player's might cannot exceed 1.

  a_discount:
    effect: |
      subtract 1 from your pay coin during build
    example: build on east_1; expect your coin is 4
    ja: 「建設」で自分がコインを支払う時、その数を1減らす。
    en: When you pay coins during Building, pay 1 less.

  a_surcharge:
    effect: |
      add 1 to rival pay coin
    example: p2 build on east_1; expect coin of p2 is 2
    ja: 他のプレイヤーがコインを支払う時、その数を+1する。
    en: When another player pays coins, they pay 1 more.

  double_gains:
    effect: |
      multiply your gain wood by 2
    example: harvest; expect your wood is 2
    ja: 自分が木材を得る時、その数を2倍にする。
    en: When you gain wood, the amount is doubled.

  cap_losses:
    effect: |
      cap your lose coin at 1
    example: lose 3 coin; expect your coin is 4
    ja: 自分がコインを失う時、その数の上限を1にする。
    en: When you lose coins, lose no more than 1.

  draw_more:
    effect: |
      add 1 to your draw
    example: draw 1; expect count your hand is 2
    ja: 自分がカードを引く時、その枚数を+1する。
    en: When you draw cards, draw 1 more.

  allow_some:
    effect: |
      allow clear hill space
    example: "given: tower_on east_3; expect east_3 is clear"
    ja: 丘のマスが更地であるものとして扱う。
    en: Any hill space counts as clear.

  forbid_some:
    effect: |
      forbid clear space if any your scout on space
    example: "given: scout_on east_1; expect east_1 is not clear; expect east_2 is clear"
    ja: 自分の斥候があるマスが更地ではないものとして扱う。
    en: A space does not count as clear if you have a scout on that space.

  two_keywords:
    effect: |
      instant: gain 1 coin
      dawn: gain 1 wood
    example: cast; expect your coin is 6; expect your wood is 0
    ja: |-
      即時：コインを1枚得る。
      夜明け：木材を1個得る。
    en: |-
      Instant: Gain 1 coin.
      Dawn: Gain 1 wood.
