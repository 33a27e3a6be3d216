# Effects that a step starts and that last for a while, and forbidden actions.
words:
  ja:
    raid: {name: 襲撃, do: "{player}を襲う"}
    rest: {name: 休息}
    play: {name: プレイ, do: "{card}を出す"}
    speed: 速さ
  en:
    raid: {name: raid, do: "raid {player}"}
    rest: {name: Rest, do: rest}
    play: {name: Playing, do: "play {card}"}
    speed: speed
scripts:
  raid:
    rules: |
      action raid player:
          steal might coin from player
      action play card:
          move card to your camp
          use dawn of card
      action rest:
          choose one:
              harvest
              raid a rival
              gain 1 vp
      value speed of scout:
          1
    example: scout_on east_1; raid p2; expect coin of p2 is 4
    ja: プレイヤーを襲う時は、そのプレイヤーから自分の兵力分のコインを奪ってください。
    en: To raid a player, take coins equal to your might from that player.

  for_this_turn:
    effect: |
      instant: add 2 to your might this turn
      before you take_turn if your vp is 0: use instant of this
      after you harvest: gain might vp
    example: answer harvest; take_turn; expect your vp is 2; expect might is 0
    ja: |-
      即時：この手番中、自分の兵力を+2する。
      自分が手番を行う前に、自分のVPが0なら、このカードの即時効果を適用する。
      自分が「収穫」を行った後、自分の兵力と同じ数のVPを得る。
    en: |-
      Instant: This turn, your might is +2.
      Before you take a turn, if you have no VP, apply the Instant effect of this card.
      After you harvest, gain VP equal to your might.

  stacks_and_outlives_its_card:
    steps: |
      add 2 to your might this round
      draw 1
    example: cast; cast; discard each card in your camp; answer harvest; p2 take_turn; expect might is 4; expect might of p2 is 0
    ja: 即時：このラウンド中、自分の兵力を+2する。カードを1枚引く。
    en: "Instant: This round, your might is +2. Draw 1 card."

  for_the_rest_of_the_game:
    steps: |
      for the rest of the game:
          subtract 1 from price
          after you build: gain 1 vp
    example: cast; cast; build on east_1; expect your vp is 2; expect your coin is 5
    ja: |-
      即時：以後ゲーム終了まで、次の効果がすべて働く。
      - 建設コストを−1する。
      - 自分が塔を建てた後、1VPを得る。
    en: |-
      Instant: For the rest of the game, all of the following apply:
      - The building cost is reduced by 1.
      - After you build a tower, gain 1 VP.

  for_an_action:
    effect: |
      before you raid: may pay 1 coin: add 3 to your might in this raid
    example: answer yes; raid p2; expect coin of p2 is 2; expect might is 0
    ja: 自分がプレイヤーを襲う前に、コインを1枚支払ってもよい。支払った場合、この「襲撃」の間、自分の兵力を+3する。
    en: Before you raid a player, you may pay 1 coin. If you do, for the rest of this raid, your might is +3.

  until_your_next_turn:
    steps: "until your next turn: forbid rival raid you"
    example: cast; answer raid, not p1; p2 rest; answer harvest; p2 take_turn; answer raid, not p1; p2 rest; answer harvest; take_turn; answer raid, p1; p2 rest; expect your wood is 1
    ja: 即時：自分の次の手番の開始時まで、他のプレイヤーはあなたを襲うことができない。
    en: "Instant: Until your next turn, other players cannot raid you."

  until_the_end_of_a_turn:
    effect: |
      instant: add 2 to your might until the end of your next turn
      after you harvest: gain might vp
    example: cast; answer harvest, harvest; take_turn; take_turn; expect your vp is 2
    ja: |-
      即時：自分の次の手番の終了時まで、自分の兵力を+2する。
      自分が「収穫」を行った後、自分の兵力と同じ数のVPを得る。
    en: |-
      Instant: Until the end of your next turn, your might is +2.
      After you harvest, gain VP equal to your might.

  for_a_picked_player:
    steps: |
      choose rival
      forbid rival harvest until your next turn
    example: answer p2; cast; answer not harvest, gain; p2 rest; answer harvest; p3 rest; expect wood of p3 is 1
    ja: 即時：他のプレイヤーを1人選ぶ。自分の次の手番の開始時まで、そのプレイヤーは「収穫」を行うことができない。
    en: "Instant: Choose another player. Until your next turn, that player cannot harvest."

  for_a_picked_players_value:
    steps: |
      choose rival
      subtract 1 from might of rival this round
      add 1 to each rival might this round
    example: answer p2; cast; expect might of p2 is 0; expect might of p3 is 1
    ja: 即時：他のプレイヤーを1人選ぶ。このラウンド中、そのプレイヤーの兵力を−1する。このラウンド中、他のプレイヤーの兵力を+1する。
    en: "Instant: Choose another player. This round, that player's might is reduced by 1. This round, each other player's might is +1."

  during_their_next_turn:
    steps: |
      choose rival
      forbid rival harvest during their next turn
    example: answer p2; cast; p2 harvest; answer east_1; p2 take_turn; answer harvest; p2 take_turn; expect wood of p2 is 2
    ja: 即時：他のプレイヤーを1人選ぶ。そのプレイヤーの次の手番中、そのプレイヤーは「収穫」を行うことができない。
    en: "Instant: Choose another player. During that player's next turn, that player cannot harvest."

  for_a_picked_piece:
    steps: |
      choose your scout
      add 2 to speed of scout this turn
    example: scout_on east_1; scout_on east_2; answer east_2; cast; expect speed of the scout on east_2 is 3; expect speed of the scout on east_1 is 1; return scout on east_2; expect no spare scout where speed of scout > 1
    ja: 即時：自分の斥候を1個選ぶ。この手番中、その斥候の速さを+2する。
    en: "Instant: Choose one of your scouts. This turn, that scout's speed is +2."

  for_a_field_of_a_picked_card:
    steps: |
      choose card in your camp except this
      add 2 to rank of card this turn
    example: "given: move rope to your camp; given: move lamp to your camp; answer lamp; cast; expect rank of the lamp in your camp is 4; expect rank of the rope in your camp is 1; discard lamp in your camp; expect rank of top of discards is 2"
    ja: 即時：自分の陣地からこのカード以外のカードを1枚選ぶ。この手番中、そのカードのランクを+2する。
    en: "Instant: Choose a card other than this card from your camp. This turn, that card gets +2 rank."

  when_a_picked_card_leaves_play:
    steps: |
      choose card in your camp except this
      after card leaves play this turn: gain 2 vp
    example: "given: move rope to your camp; given: move lamp to your camp; answer lamp; cast; discard rope in your camp; discard lamp in your camp; expect your vp is 2"
    ja: 即時：自分の陣地からこのカード以外のカードを1枚選ぶ。この手番中、そのカードが場を離れた時、2VPを得る。
    en: "Instant: Choose a card other than this card from your camp. This turn, when that card leaves play, gain 2 VP."

  for_this_card:
    effect: |
      after you harvest: add 1 to rank of this this round
    example: harvest; harvest; expect rank of the card in your camp is 2
    ja: 自分が「収穫」を行った後、このラウンド中、このカードのランクを+1する。
    en: After you harvest, this round, this card gets +1 rank.

  look_alikes_are_told_apart:
    steps: |
      choose card in your hand
      set rank of card to 0 this turn
    example: "given: move rope to your hand; given: move rope to your hand; cast; answer rope; discard a card in your hand; expect rank of top of discards is 0"
    ja: 即時：自分の手札からカードを1枚選ぶ。この手番中、そのカードのランクを0にする。
    en: "Instant: Choose a card from your hand. This turn, that card's rank is 0."

  with_a_number_kept:
    steps: |
      let stock be your coin
      lose all coin
      add stock to your might this round
    example: cast; expect might is 5
    ja: 即時：自分のコインの数を確認する。コインをすべて失う。このラウンド中、自分の兵力をその数だけ増やす。
    en: "Instant: Note your coins. Lose all your coins. This round, your might is increased by that number."

  a_test_each_time:
    steps: "this round: add 2 to your might if night"
    example: cast; expect might is 0; set night to yes; expect might is 2
    ja: 即時：このラウンド中、「夜」の状態なら、自分の兵力を+2する。
    en: "Instant: This round, your might is +2 if night is in effect."

  a_trigger_for_a_turn:
    effect: |
      dawn:
          this turn: after you play: gain 1 vp
    example: "given: deal; play a_trigger_for_a_turn; expect your vp is 0; play rope in your hand; play lamp in your hand; expect your vp is 2"
    ja: 夜明け：この手番中、自分がカードを出した後、1VPを得る。
    en: "Dawn: This turn, after you play a card, gain 1 VP."

  a_trigger_with_a_limit:
    steps: "this round: once per turn, after you harvest: gain 1 vp"
    example: cast; cast; harvest; harvest; expect your vp is 2
    ja: 即時：このラウンド中、各手番1回まで、自分が「収穫」を行った後、1VPを得る。
    en: "Instant: This round, once per turn, after you harvest, gain 1 VP."

  a_test_that_turns_true:
    steps: "this round: whenever your wood >= 1: gain 1 vp"
    example: cast; harvest; harvest; expect your vp is 1
    ja: 即時：このラウンド中、自分の木材が1個以上になるたび、1VPを得る。
    en: "Instant: This round, whenever you come to have 1 or more wood, gain 1 VP."

  a_substitute:
    steps: allow wood instead of coin this turn
    example: "given: gain 2 wood; cast; answer 2; build on east_1; expect your coin is 5"
    ja: 即時：この手番中、コイン1枚の代わりに、木材1個を支払ってもよい（何個でも）。
    en: "Instant: This turn, you may pay 1 wood in place of 1 coin, any number of times."

  the_next_time:
    effect: |
      after you harvest if your vp is 0:
          the next time you harvest: gain 1 vp
    example: harvest; expect your vp is 0; harvest; expect your vp is 1; harvest; expect your vp is 2; harvest; expect your vp is 2
    ja: 自分が「収穫」を行った後、自分のVPが0なら、次に自分が「収穫」を行った時、1VPを得る。
    en: After you harvest, if you have no VP, the next time you harvest, gain 1 VP.

  the_next_time_instead:
    steps: "the next time you would lose coin this round: nothing"
    example: cast; lose 2 coin; lose 1 coin; expect your coin is 4
    ja: 即時：このラウンド中、次に自分がコインを失う場合、それは起こらない。
    en: "Instant: This round, the next time you would lose coins, that does not happen."

  the_next_time_that_fits:
    steps: "the next time rival harvest if wood of rival >= 2: steal 1 wood from rival"
    example: cast; p2 harvest; p2 harvest; p2 harvest; expect your wood is 1
    ja: 即時：他のプレイヤーが「収穫」を行った時、そのプレイヤーの木材が2個以上なら、最初の1回に限り、あなたはそのプレイヤーから木材を1個奪う。
    en: "Instant: The next time another player harvests while that player has 2 or more wood, you take 1 wood from that player."

  during_the_next_time:
    steps: "the next time you build on lake space this turn: subtract 2 from price"
    example: cast; build on east_1; build on east_2; expect your coin is 3; expect price on east_2 is 2
    ja: 即時：この手番中、次に自分が湖のマスに塔を建てる時、建設コストを−2する。
    en: "Instant: This turn, the next time you build a tower on a lake space, the building cost is reduced by 2."

  at_the_start_of_your_next_turn:
    steps: |
      at the start of your next turn:
          gain 2 coin
          discard this
    example: cast; answer harvest, harvest, harvest; p2 take_turn; expect your coin is 5; take_turn; take_turn; expect your coin is 7; expect your camp is empty
    ja: 即時：自分の次の手番の開始時に、コインを2枚得て、このカードを捨て札にする。
    en: "Instant: At the start of your next turn, gain 2 coins, then discard this card."

  at_the_end_of_this_turn:
    effect: |
      after you harvest:
          draw 1
          at the end of this turn: discard each card in your hand
    example: answer harvest; take_turn; expect count discards is 1; draw 1; answer build, east_1; take_turn; expect count discards is 1
    ja: |-
      自分が「収穫」を行った後、次を順に行う。
      1. カードを1枚引く。
      2. この手番の終了時に、自分の手札をすべて捨て札にする。
    en: |-
      After you harvest, do the following in order:
      1. Draw 1 card.
      2. At the end of this turn, discard each card in your hand.

  a_step_that_is_put_off:
    effect: |
      after you harvest if your wood is 1: gain your wood vp at the end of your next turn
    example: answer harvest, harvest; take_turn; expect your vp is 0; take_turn; expect your vp is 2
    ja: 自分が「収穫」を行った後、自分の木材がちょうど1個なら、自分の次の手番の終了時に、自分の木材の数と同じ数のVPを得る。
    en: After you harvest, if you have exactly 1 wood, at the end of your next turn, gain VP equal to your wood.

  in_the_place_of_an_event:
    effect: |
      instead of you harvest: add 1 to your might this round
    example: harvest; expect might is 1; expect your wood is 0
    ja: 自分が「収穫」を行う場合、代わりに、このラウンド中、自分の兵力を+1する。
    en: If you would harvest, instead, this round, your might is +1.

  a_ban:
    effect: forbid rival harvest
    example: answer not harvest, gain; p2 rest; answer harvest; rest; expect your wood is 1
    ja: 他のプレイヤーは「収穫」を行うことができない。
    en: Other players cannot harvest.

  a_ban_with_an_argument:
    effect: forbid anyone build on lake space if not night
    example: answer build, not east_2, east_1; take_turn; set night to yes; build on east_2; expect count your tower is 2
    ja: 「夜」の状態ではないなら、誰も湖のマスに塔を建てることができない。
    en: Nobody can build a tower on a lake space if night is not in effect.

  a_ban_on_some_players:
    effect: forbid rival raid if coin of rival > your coin
    example: p2 gain 1 coin; answer not raid, gain; p2 rest; answer raid, p1; p3 rest; expect vp of p2 is 1
    ja: 他のプレイヤーそれぞれについて、そのプレイヤーのコインの数が自分のコインの数より多いなら、そのプレイヤーはプレイヤーを襲うことができない。
    en: Another player cannot raid a player if the original player has more coins than you.

  a_ban_skips_a_step:
    effect: |
      forbid you gain wood
      forbid you draw
      instant:
          gain 1 wood and 1 vp
          draw 1
          may draw 1
          gain 1 coin
    example: cast; expect your wood is 0; expect your vp is 1; expect your hand is empty; expect your coin is 6
    ja: |-
      自分は木材を得ることができない。
      自分はカードを引くことができない。
      即時：次を順に行う。
      1. 木材1個と1VPを得る。
      2. カードを1枚引く。
      3. カードを1枚引いてもよい。
      4. コインを1枚得る。
    en: |-
      You cannot gain wood.
      You cannot draw cards.
      Instant: Do the following in order:
      1. Gain 1 wood and 1 VP.
      2. Draw 1 card.
      3. You may draw 1 card.
      4. Gain 1 coin.

  a_ban_whoever_does_it:
    effect: |
      forbid return your scout
      instant: return a scout
    example: scout_on east_1; p2 scout_on east_2; cast; expect count scout is 1; expect any your scout
    ja: |-
      自分の斥候が戻されることはない。
      即時：斥候を1個選び、持ち主の手元に戻す。
    en: |-
      Your scouts cannot be removed.
      Instant: Return a scout to its owner's supply.

  short_truce:
    steps: |
      add 1 to your gain wood until your next turn or the end of this round
    example: cast; gain 1 wood; expect your wood is 2
    ja: 即時：自分の次の手番の開始時かこのラウンドの終了時まで、自分が木材を得る時、その数を+1する。
    en: "Instant: Until your next turn or the end of this round, when you gain wood, gain 1 more."
