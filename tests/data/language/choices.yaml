# Options, conditions and loops.
words:
  ja: {stake: 元の枚数}
  en: {stake: old hand size}
scripts:
  may_do:
    steps: |
      may draw 1
    example: answer no; cast; expect your hand is empty
    ja: 即時：カードを1枚引いてもよい。
    en: "Instant: You may draw 1 card."

  may_pay:
    steps: |
      may pay 2 coin: draw 1
    example: answer yes; cast; expect your coin is 3; expect count your hand is 1
    ja: 即時：コインを2枚支払ってもよい。支払った場合、カードを1枚引く。
    en: "Instant: You may pay 2 coins to draw 1 card."

  may_else:
    steps: |
      may pay 9 coin
      else: lose 1 coin
    example: cast; expect your coin is 4
    ja: 即時：コインを9枚支払ってもよい。支払わなかった場合、コインを1枚失う。
    en: "Instant: You may pay 9 coins. If you do not, lose 1 coin."

  may_then_else:
    steps: |
      may discard card in your hand: gain 2 vp
      else: lose 1 coin
    example: "given: move rope to your hand; answer yes; cast; expect your vp is 2"
    ja: 即時：自分の手札からカードを1枚選び、捨て札にしてもよい。そうした場合、2VPを得る。そうしなかった場合、コインを1枚失う。
    en: "Instant: You may discard a card from your hand. If you do, gain 2 VP. If you do not, lose 1 coin."

  may_several:
    steps: |
      may:
          pay 1 coin
          draw 1
          gain 1 wood
    example: answer yes; cast; expect your wood is 1
    ja: |-
      即時：次をすべて順に行ってもよい。
      1. コインを1枚支払う。
      2. カードを1枚引く。
      3. 木材を1個得る。
    en: |-
      Instant: You may do all of the following in order:
      1. Pay 1 coin.
      2. Draw 1 card.
      3. Gain 1 wood.

  each_may:
    steps: |
      each rival may pay 1 coin: gain 1 vp
    example: answer yes, no; cast; expect vp of p2 is 1; expect vp of p3 is 0
    ja: 即時：他の各プレイヤーは、コインを1枚支払ってもよい。支払った場合、そのプレイヤーは、1VPを得る。
    en: "Instant: Each other player may pay 1 coin to gain 1 VP."

  each_may_else:
    steps: |
      each rival may pay 1 coin
      else: lose 1 wood
    example: answer yes, no; cast; expect coin of p2 is 4
    ja: 即時：他の各プレイヤーは、コインを1枚支払ってもよい。支払わなかったプレイヤーは、木材を1個失う。
    en: "Instant: Each other player may pay 1 coin. Each of them who does not loses 1 wood."

  until_all_pass:
    steps: |
      each player may pay 3 coin until all pass
    example: answer yes, no, no; cast; expect your coin is 2
    ja: 即時：全員が続けてパスするまで何周でも、各プレイヤーは、コインを3枚支払ってもよい。
    en: "Instant: Going round until all pass in a row, each player may pay 3 coins."

  until_you_pass:
    steps: |
      may pay 2 coin until you pass
    example: answer yes, yes; cast; expect your coin is 1
    ja: 即時：何回でも、コインを2枚支払ってもよい。
    en: "Instant: Any number of times, you may pay 2 coins."

  until_you_pass_declined:
    steps: |
      may pay 1 coin until you pass
    example: answer yes, no; cast; expect your coin is 4
    ja: 即時：何回でも、コインを1枚支払ってもよい。
    en: "Instant: Any number of times, you may pay 1 coin."

  one_of_two:
    steps: |
      choose one:
          gain 1 vp
          option:
              pay 1 coin
              draw 2
    example: answer 2; cast; expect count your hand is 2
    ja: |-
      即時：次のどれか1つを行う。
      - 1VPを得る。
      - コインを1枚支払い、カードを2枚引く。
    en: |-
      Instant: Do one of the following:
      - Gain 1 VP.
      - Pay 1 coin, then draw 2 cards.

  rivals_choose:
    steps: |
      each rival choose one:
          lose 2 coin
          you gain 1 vp
    example: answer 1, 2; cast; expect coin of p2 is 3; expect your vp is 1
    ja: |-
      即時：他の各プレイヤーは、次のどれか1つを行う。
      - そのプレイヤーは、コインを2枚失う。
      - あなたは1VPを得る。
    en: |-
      Instant: Each other player does one of the following:
      - That player loses 2 coins.
      - You gain 1 VP.

  a_chosen_rival:
    steps: |
      a rival gain 1 wood
    example: answer p3; cast; expect wood of p3 is 1
    ja: 即時：あなたが選んだ他のプレイヤー1人は、木材を1個得る。
    en: "Instant: Another player of your choice gains 1 wood."

  a_number:
    steps: |
      choose number from 1 to 3
      pay number coin
      draw number
    example: answer 2; cast; expect count your hand is 2
    ja: 即時：1から3までの数を1つ選ぶ。その数のコインを支払う。カードをその数だけ引く。
    en: "Instant: Choose a number from 1 to 3. Pay coins equal to that number. Draw cards equal to that number."

  at_random:
    steps: |
      choose random rival
      rival lose 5 coin
    example: cast; expect any rival where coin of rival is 0
    ja: 即時：他のプレイヤーをランダムに1人選ぶ。そのプレイヤーは、コインを5枚失う。
    en: "Instant: Pick another player at random. That player loses 5 coins."

  try_else:
    steps: |
      try: pay 9 coin
      else: lose 1 coin
    example: cast; expect your coin is 4
    ja: 即時：可能なら、コインを9枚支払う。それができない場合は、代わりにコインを1枚失う。
    en: "Instant: If you can, pay 9 coins. If you cannot, lose 1 coin."

  require_possible:
    steps: |
      discard card in your hand
      require possible
      gain 2 vp
    example: "given: draw 1; cast; expect your vp is 2"
    ja: "即時：自分の手札からカードを1枚選び、捨て札にする。実際に行える場合に限る。2VPを得る。"
    en: "Instant: Discard a card from your hand. That must be possible. Gain 2 VP."

  require_all_possible:
    steps: |
      choose your scout
      move scout to empty space next to scout
      require possible
    example: "given: scout_on east_1; answer east_2; cast; expect no scout on east_1"
    ja: "即時：自分の斥候を1個選ぶ。その斥候に隣接する空きマスを1つ選び、その斥候をそこへ移動させる。ここまでをすべて行える場合に限る。"
    en: "Instant: Choose one of your scouts. Move that scout to an empty space next to that scout. Every step so far must be possible."

  not_before_an_adjective:
    steps: |
      gain (count not lake space) vp
    example: cast; expect your vp is count space - count lake space
    ja: "即時：湖ではないマスの数と同じ数のVPを得る。"
    en: "Instant: Gain VP equal to the number of spaces that are not lake."

  try_with_require:
    steps: |
      try:
          move your scout to space next to scout
          require scout is on lake space
    example: "given: scout_on east_1; cast; expect any scout on east_2"
    ja: |-
      即時：最後まで行えるなら、次を行う。
      - 自分の斥候を1個選び、隣接するマスへ移動させる。以上を行えるのは、行った結果、その斥候が湖のマスにある場合に限る。
    en: |-
      Instant: If you can do all of it, do the following:
      - Move one of your scouts to an adjacent space. You may do all this only if, as a result, that scout is on a lake space.

  if_else:
    steps: |
      if your coin < 3: gain 3 coin
      else: gain 1 vp
    example: cast; expect your vp is 1
    ja: 即時：自分のコインが3枚未満なら、コインを3枚得る。そうでなければ、1VPを得る。
    en: "Instant: If you have fewer than 3 coins, gain 3 coins. Otherwise, gain 1 VP."

  else_if:
    steps: |
      if your coin > 6: gain 3 vp
      else if your coin is 5: gain 2 vp
      else: gain 1 vp
    example: cast; expect your vp is 2
    ja: |-
      即時：次のうち、最初に当てはまるものを行う。
      - 自分のコインが7枚以上なら、3VPを得る。
      - 自分のコインがちょうど5枚なら、2VPを得る。
      - どれにも当てはまらなければ、1VPを得る。
    en: |-
      Instant: Do the first of these that applies:
      - If you have more than 6 coins, gain 3 VP.
      - If you have exactly 5 coins, gain 2 VP.
      - Otherwise, gain 1 VP.

  if_then_more:
    steps: |
      if night: gain 1 wood
      gain 1 vp
    example: cast; expect your wood is 0; expect your vp is 1
    ja: |-
      即時：次を順に行う。
      1. 「夜」の状態なら、木材を1個得る。
      2. 1VPを得る。
    en: |-
      Instant: Do the following in order:
      1. If night is in effect, gain 1 wood.
      2. Gain 1 VP.

  both:
    steps: |
      gain 1 vp if your coin >= 5 and no your tower
    example: cast; expect your vp is 1
    ja: 即時：自分のコインが5枚以上で、かつ自分の塔がないなら、1VPを得る。
    en: "Instant: If you have 5 or more coins and you have no tower, gain 1 VP."

  one_or_other:
    steps: |
      gain 1 vp if your coin <= 1 or count your hand is 0
    example: cast; expect your vp is 1
    ja: 即時：自分のコインが1枚以下であるか、または自分の手札にカードがないなら、1VPを得る。
    en: "Instant: If you have at most 1 coin or there is no card in your hand, gain 1 VP."

  nested_logic:
    steps: |
      gain 1 vp if night and (any your scout or any your tower)
    example: "given: scout_on east_1; cast; expect your vp is 0"
    ja: 即時：「夜」の状態で、かつ自分の斥候か塔があるなら、1VPを得る。
    en: "Instant: If night is in effect and you have a scout or tower, gain 1 VP."

  neither:
    steps: |
      gain 1 vp if not (night or your might >= 2)
    example: cast; expect your vp is 1
    ja: 即時：「夜」の状態ではなく、かつ自分の兵力が2未満なら、1VPを得る。
    en: "Instant: If night is not in effect and your might is less than 2, gain 1 VP."

  more_than_a_rival:
    steps: |
      gain 1 vp if count your scout > count rival scout
    example: "given: scout_on east_1; cast; expect your vp is 1"
    ja: 即時：盤上にある自分の斥候の数が、盤上にある他のプレイヤーの斥候の数より多いなら、1VPを得る。
    en: "Instant: If the number of your scouts in the playing area is greater than the number of other players' scouts in the playing area, gain 1 VP."

  a_switch:
    steps: |
      gain 1 vp if long_game
    example: cast; expect your vp is 1
    ja: 即時：「長期戦」（標準はあり）を採用しているなら、1VPを得る。
    en: "Instant: If the long game (normally on) is switched on, gain 1 VP."

  while_in_an_action:
    effect: |
      after you gain wood: gain 1 vp if not during harvest
    example: harvest; gain 1 wood; expect your vp is 1
    ja: 自分が木材を得た後、「収穫」の最中ではないなら、1VPを得る。
    en: After you gain wood, if Harvest is not under way, gain 1 VP.

  each_in_turn:
    steps: |
      for each your scout: gain 1 coin
    example: "given: scout_on east_1; cast; expect your coin is 6"
    ja: 即時：自分の斥候それぞれについて、コインを1枚得る。
    en: "Instant: For each of your scouts, gain 1 coin."

  each_backwards:
    steps: |
      for each player backwards: player draw 1 from market
    example: "given: move rope to market; cast; expect count hand of p3 is 1"
    ja: 即時：手番と逆の順に、各プレイヤーは、市場からカードを1枚引く。
    en: "Instant: In reverse turn order, each player draws 1 card from the market."

  each_by_lowest:
    steps: |
      for each player by lowest coin of player: player draw 1 from market
    example: "given: move rope to market; given: p2 lose 1 coin; cast; expect count hand of p2 is 1"
    ja: 即時：コインの数の少ない順に、各プレイヤーは、市場からカードを1枚引く。
    en: "Instant: In ascending order of their coins, each player draws 1 card from the market."

  each_by_highest:
    steps: |
      for each card in market by highest rank of card: move card to deck
    example: "given: move rope to market; given: move bell to market; cast; expect rank of top of deck is 1"
    ja: 即時：市場のカードそれぞれについて、ランクの大きい順に、そのカードを山札の一番上に置く。
    en: "Instant: For each card in the market, in descending order of its rank, put that card on top of the deck."

  each_in_any_order:
    steps: |
      for each card in your hand in any order: move card to deck
    example: "given: deal; answer bell, rope; cast; expect rank of top of deck is 2"
    ja: 即時：自分の手札のカードそれぞれについて、好きな順に、そのカードを山札の一番上に置く。
    en: "Instant: For each card in your hand, in any order, put that card on top of the deck."

  each_with_steps:
    steps: |
      for each rival:
          rival draw 1
          you gain 1 coin
    example: cast; expect your coin is 7
    ja: 即時：他のプレイヤーそれぞれについて、そのプレイヤーは、カードを1枚引き、あなたはコインを1枚得る。
    en: "Instant: For each other player, that player draws 1 card, then you gain 1 coin."

  repeat_twice:
    steps: |
      repeat 2 times: harvest
    example: cast; expect your wood is 2
    ja: 即時：「収穫」を2回行う。
    en: "Instant: Harvest twice."

  repeat_by_value:
    steps: |
      repeat your coin times:
          draw 1
          gain 1 wood
          lose 1 vp
    example: cast; expect your wood is 5
    ja: |-
      即時：自分のコインの数と同じ回数だけ、次を繰り返す。
      1. カードを1枚引く。
      2. 木材を1個得る。
      3. 1VPを失う。
    en: |-
      Instant: Do the following a number of times equal to your coins:
      1. Draw 1 card.
      2. Gain 1 wood.
      3. Lose 1 VP.

  repeat_until:
    steps: |
      repeat until count your hand >= 2: draw 1
    example: cast; expect count your hand is 2
    ja: 即時：自分の手札が2枚以上になるまで繰り返し、カードを1枚引く。
    en: "Instant: Repeat this until there are 2 or more cards in your hand: draw 1 card."

  must_or_else_may:
    steps: |
      if your coin >= 3: put your spare scout on empty forest space
      else: may put your spare scout on empty forest space
    example: "given: set your coin to 0; answer no; cast; expect no scout"
    ja: 即時：森の空きマスを1つ選び、そこに自分の手元の斥候1個を置く。ただし、自分のコインが3枚未満なら、行わなくてもよい。
    en: "Instant: Put one of your spare scouts on an empty forest space. If you have fewer than 3 coins, you may decline to."

  remember:
    steps: |
      let stake be count your hand
      discard each card in your hand
      draw stake
    example: "given: deal; cast; expect count your hand is 3; expect count discards is 3"
    ja: 即時：自分の手札の枚数を「元の枚数」とする。自分の手札をすべて捨て札にする。カードを元の枚数と同じ数だけ引く。
    en: "Instant: Call the number of cards in your hand the old hand size. Discard each card in your hand. Draw cards equal to the old hand size."

  remember_unnamed:
    steps: |
      let size be count your hand
      discard each card in your hand
      gain size coin
    example: "given: deal; cast; expect your coin is 8"
    ja: 即時：自分の手札の枚数を確認する。自分の手札をすべて捨て札にする。その数のコインを得る。
    en: "Instant: Note the number of cards in your hand. Discard each card in your hand. Gain coins equal to that number."

  roll_for_coins:
    steps: |
      roll die
      gain (your die) coin
    example: dice 4; cast; expect your coin is 9
    ja: 即時：サイコロを1個振る。自分の出目と同じ数のコインを得る。
    en: "Instant: Roll a die. Gain coins equal to your die roll."

  roll_again:
    steps: |
      roll die
      if your die <= 2: reroll die
    example: dice 1, 6; cast; expect your die is 6
    ja: 即時：サイコロを1個振る。自分の出目が2以下なら、サイコロを振り直す。
    en: "Instant: Roll a die. If your die roll is 2 or less, reroll your die."

  take_an_action:
    steps: |
      perform harvest
    example: cast; expect your wood is 1
    ja: 即時：「収穫」を行う。
    en: "Instant: Harvest."

  finish:
    steps: |
      gain 1 vp
      end_game
      gain 1 vp
    example: cast; expect your vp is 1
    ja: 即時：1VPを得る。ゲームを終了する。1VPを得る。
    en: "Instant: Gain 1 VP. End the game. Gain 1 VP."
