# Abilities of cards that are not in play, and abilities that can be used at any time.
game:
  zones:
    tomb: {per: player, seen: everyone}
words:
  ja: {tomb: 墓地, suffer: {name: 略奪, do: 略奪を受ける}, plunder: {name: 襲撃, do: 襲撃する}, barter: 物々交換}
  en: {tomb: tomb, suffer: {name: Being plundered, do: suffer a raid}, plunder: {name: Raiding, do: raid}, barter: Barter}
scripts:
  plunder:
    rules: |
      action plunder:
          each rival suffer
      action suffer:
          lose 2 coin
    example: plunder; expect coin of p2 is 3
    ja: 他の各プレイヤーは略奪を受けます。
    en: Each other player suffers a raid.

  shield:
    effect: |
      from your hand, instead of you suffer: may reveal this
    example: "given: pick_up shield in your camp; answer shield, no; p2 plunder; expect your coin is 5; p3 plunder; expect your coin is 3"
    ja: 自分が略奪を受ける場合、手札にあるこのカードを全員に見せてもよい。そうした場合、今回は略奪を受けない。
    en: If you would suffer a raid, you may reveal this card from your hand. If you do, you do not suffer a raid this time.

  spent_for_more:
    effect: |
      from your hand, after rival harvest: may discard this: gain 2 wood
    example: "given: pick_up spent_for_more in your camp; answer yes; p2 harvest; p2 harvest; expect your wood is 2"
    ja: 他のプレイヤーが「収穫」を行うたび、あなたは手札にあるこのカードを捨て札にしてもよい。そうした場合、木材を2個得る。
    en: Whenever another player harvests, you may discard this card from your hand. If you do, gain 2 wood.

  shown_and_paid_for:
    effect: |
      from your hand, once per round, before you build: may pay 1 coin: gain 1 vp
    example: "given: pick_up shown_and_paid_for in your camp; answer yes; build on east_1; build on east_2; expect your vp is 1"
    ja: 各ラウンド1回まで、自分が塔を建てる前に、手札にあるこのカードを全員に見せて、コインを1枚支払ってもよい。そうした場合、1VPを得る。
    en: Once per round, before you build a tower, you may reveal this card from your hand and then pay 1 coin. If you do, gain 1 VP.

  burden:
    effect: |
      from your hand, after you harvest: lose 1 coin
    example: "harvest; given: pick_up burden in your camp; harvest; expect your coin is 4"
    ja: 自分が「収穫」を行った後、手札にあるこのカードを全員に見せ、コインを1枚失う。
    en: After you harvest, reveal this card from your hand, then lose 1 coin.

  revenant:
    effect: |
      from your tomb, after you harvest: may move this to your camp
    example: "given: move revenant in your camp to your tomb; answer yes; harvest; expect any revenant in your camp"
    ja: 自分が「収穫」を行った後、墓地にあるこのカードを自分の陣地に置いてもよい。
    en: After you harvest, you may put this card from your tomb into your camp.

  ancestor:
    effect: |
      from your tomb:
          add 1 to your might
          after rival harvest if night: gain 1 vp
    example: "let usual be might; given: move ancestor in your camp to your tomb; given: set night to yes; p2 harvest; expect might is usual + 1; expect your vp is 1"
    ja: |-
      このカードが自分の墓地にあるなら、自分の兵力を+1する。
      他のプレイヤーが「収穫」を行うたび、このカードが自分の墓地にあり、かつ「夜」の状態なら、あなたは1VPを得る。
    en: |-
      Your might is +1 if this card is in your tomb.
      Whenever another player harvests, if this card is in your tomb and night is in effect, you gain 1 VP.

  cycled:
    effect: |
      from your hand, offer in take_turn:
          discard this
          draw 1
    example: "given: pick_up cycled in your camp; answer cycled; take_turn; expect any cycled in discards"
    ja: 「手番」で、通常の選択肢の代わりに、手札にあるこのカードを捨て札にして、カードを1枚引いてもよい。
    en: During your turn, in place of the usual choices, you may discard this card from your hand and then draw 1 card.

  thrown_away:
    effect: |
      from your hand, after you discard this: gain 3 vp
    example: "discard thrown_away in your camp; expect your vp is 0; pick_up thrown_away in discards; discard thrown_away in your hand; expect your vp is 3"
    ja: 自分が手札にあるこのカードを捨て札にした後、3VPを得る。
    en: After you discard this card from your hand, gain 3 VP.

  welcome_gift:
    effect: |
      from anywhere, after you pick_up this: gain 1 vp
    example: "given: move welcome_gift in your camp to market; p2 pick_up welcome_gift in market; expect vp of p2 is 1"
    ja: このカードがどこにあっても、自分がこのカードを手札に加えた後、1VPを得る。
    en: Wherever this card is, after you take this card into your hand, gain 1 VP.

  sawmill:
    effect: |
      once per turn, at any time: may pay 1 coin: gain 1 wood
    example: answer no, harvest, sawmill; p1 take_turn; expect your wood is 2; expect your coin is 4
    ja: 各手番1回まで、いつでも、コインを1枚支払ってもよい。支払った場合、木材を1個得る。
    en: Once per turn, at any time, you may pay 1 coin to gain 1 wood.

  windfall:
    effect: |
      from your hand, at any time during your turn if night:
          discard this
          gain 2 coin
    example: "given: pick_up windfall in your camp; given: set night to yes; answer windfall, harvest; take_turn; expect your coin is 7"
    ja: 自分の手番中いつでも、「夜」の状態なら、手札にあるこのカードを捨て札にして、コインを2枚得てもよい。
    en: At any time during your turn, if night is in effect, you may discard this card from your hand and then gain 2 coins.

  barter:
    rules: |
      rule barter:
          at any time if alarm > 0:
              pay 2 coin
              gain 1 vp
    example: "given: set alarm to 1; answer barter, barter, no, no; take_turn; expect your vp is 2"
    ja: いつでも、警戒度が1以上なら、コインを2枚支払って、1VPを得てもかまいません。
    en: At any time, if the alarm level is more than 0, you may pay 2 coins and then gain 1 VP.

  toll:
    effect: |
      from your hand, instead of rival gain wood: may discard this: gain amount wood
    example: "given: pick_up toll in your camp; answer yes; p2 harvest; expect your wood is 1 and wood of p2 is 0"
    ja: 他のプレイヤーが木材を得る場合、あなたは手札にあるこのカードを捨て札にしてもよい。そうした場合、代わりにその数の木材を得る。
    en: If another player would gain wood, you may discard this card from your hand. If you do, gain wood equal to the amount instead.

  last_word:
    effect: |
      from your hand, after end_game: may reveal this: gain 2 vp
    example: "given: pick_up last_word in your camp; answer yes; end_game; expect your vp is 2"
    ja: ゲーム終了時、手札にあるこのカードを全員に見せてもよい。そうした場合、2VPを得る。
    en: At game end, you may reveal this card from your hand. If you do, gain 2 VP.

  mourner:
    effect: |
      from your hand, after your card leaves play: may move this to your camp
    example: "given: pick_up mourner in your camp; given: move rope to your camp; answer yes; p2 discard rope in your camp; expect any mourner in your camp"
    ja: 自分のカードが場を離れた時、手札にあるこのカードを自分の陣地に置いてもよい。
    en: When your card leaves play, you may put this card from your hand into your camp.
