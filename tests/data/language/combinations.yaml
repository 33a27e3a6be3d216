# Forms inside one another, where it is easy to lose track of who or what is meant.
scripts:
  a_flag_from_a_test:
    steps: |
      set night to (your coin >= 5)
    example: cast; expect night
    ja: 即時：自分のコインが5枚以上なら、「夜」の状態にする。そうでなければ、「夜」の状態を解除する。
    en: "Instant: If you have 5 or more coins, put night into effect. Otherwise, end night."

  a_rivals_value:
    effect: |
      add 1 to rival might if coin of rival <= 2
    example: "given: set coin of p2 to 1; expect might of p2 is 1; expect might of p3 is 0"
    ja: 他のプレイヤーそれぞれについて、そのプレイヤーのコインが2枚以下なら、そのプレイヤーの兵力を+1する。
    en: Each other player's might is +1 if that player has 2 or fewer coins.

  a_price_with_a_test:
    effect: |
      subtract 1 from price on space if any your scout on space
    example: "given: scout_on east_1; expect price on east_1 is 1; expect price on east_2 is 2"
    ja: 自分の斥候があるマスの建設コストを−1する。
    en: The building cost on any space is reduced by 1 if you have a scout on that space.

  a_price_with_a_count:
    effect: |
      add 1 per scout on space to price on space
    example: "given: scout_on east_1; expect price on east_1 is 3"
    ja: 各マスの建設コストを、そのマスにある斥候1個につき+1する。
    en: The building cost on any space is +1 for each scout on that space.

  a_fixed_gain:
    effect: |
      set your gain wood to 3
    example: harvest; expect your wood is 3
    ja: 自分が木材を得る時、その数を3にする。
    en: When you gain wood, gain exactly 3 instead.

  a_gain_with_a_test:
    effect: |
      add 1 to your gain coin if amount >= 2
    example: gain 2 coin; gain 1 coin; expect your coin is 9
    ja: 自分がコインを得る時、その数が2以上なら、その数を+1する。
    en: When you gain coins, gain 1 more if the amount is 2 or more.

  each_for_their_own:
    steps: |
      each player gain 1 coin per their scout
    example: "given: p2 scout_on east_1; cast; expect coin of p2 is 6; expect your coin is 5"
    ja: 即時：各プレイヤーは、盤上にある自身の斥候1個につき、コインを1枚得る。
    en: "Instant: Each player gains 1 coin for each of their scouts in the playing area."

  each_for_yours:
    steps: |
      each rival lose 1 coin per your tower
    example: "given: tower_on east_1; cast; expect coin of p2 is 4"
    ja: 即時：他の各プレイヤーは、盤上にあるあなたの塔1個につき、コインを1枚失う。
    en: "Instant: Each other player loses 1 coin for each of your towers in the playing area."

  each_by_their_value:
    steps: |
      each rival lose (their might) coin
    example: "given: p2 scout_on east_1; cast; expect coin of p2 is 4"
    ja: 即時：他の各プレイヤーは、自身の兵力と同じ数のコインを失う。
    en: "Instant: Each other player loses coins equal to their might."

  a_rival_moves_yours:
    steps: |
      a rival move your scout to space next to scout
    example: "given: scout_on east_1; answer p2, east_2; cast; expect any scout on east_2"
    ja: 即時：あなたが選んだ他のプレイヤー1人は、あなたの斥候を1個選び、隣接するマスへ移動させる。
    en: "Instant: Another player of your choice moves one of your scouts to an adjacent space."

  a_rival_chooses:
    steps: |
      choose rival
      rival choose card in your hand
      discard card
    example: "given: deal; answer p2, hidden; cast; expect count your hand is 2"
    ja: 即時：他のプレイヤーを1人選ぶ。そのプレイヤーは、あなたの手札からカードを1枚選ぶ。そのカードを捨て札にする。
    en: "Instant: Choose another player. That player chooses a card from your hand. Discard that card."

  a_test_in_a_loop:
    steps: |
      for each rival:
          if coin of rival > your coin: steal 1 coin from rival
    example: "given: p2 gain 1 coin; cast; expect your coin is 6"
    ja: 即時：他のプレイヤーそれぞれについて、そのプレイヤーのコインの数が自分のコインの数より多いなら、そのプレイヤーからコインを1枚奪う。
    en: "Instant: For each other player, if that player has more coins than you, take 1 coin from that player."

  a_choice_in_a_test:
    steps: |
      if any your tower:
          may pay 1 coin: gain 2 vp
      else: gain 1 wood
    example: cast; expect your wood is 1
    ja: |-
      即時：自分の塔があるなら、次を行う。
      - コインを1枚支払ってもよい。支払った場合、2VPを得る。
      そうでなければ、木材を1個得る。
    en: |-
      Instant: If you have a tower, do the following:
      - You may pay 1 coin to gain 2 VP.
      Otherwise, gain 1 wood.

  a_test_in_a_choice:
    steps: |
      may pay 1 coin:
          if night: gain 2 vp
      else: gain 1 wood
    example: answer yes; cast; expect your wood is 0; expect your coin is 4
    ja: |-
      即時：コインを1枚支払ってもよい。支払った場合、次を行う。
      - 「夜」の状態なら、2VPを得る。
      支払わなかった場合、木材を1個得る。
    en: |-
      Instant: You may pay 1 coin. If you do, do the following:
      - If night is in effect, gain 2 VP.
      If you do not, gain 1 wood.

  each_refusal_pays_you:
    steps: |
      for each rival:
          rival may pay 1 coin
          else: you gain 1 vp
    example: answer no, no; cast; expect your vp is 2
    ja: 即時：他の各プレイヤーは、コインを1枚支払ってもよい。支払わなかったプレイヤーそれぞれについて、あなたは1VPを得る。
    en: "Instant: Each other player may pay 1 coin. For each of them who does not, you gain 1 VP."

  an_option_that_involves_others:
    steps: |
      may:
          draw 2
          each rival gain 1 coin
    example: answer yes; cast; expect coin of p2 is 6
    ja: |-
      即時：次をすべて順に行ってもよい。
      1. カードを2枚引く。
      2. 他の各プレイヤーは、コインを1枚得る。
    en: |-
      Instant: You may do all of the following in order:
      1. Draw 2 cards.
      2. Each other player gains 1 coin.

  a_random_piece:
    steps: |
      return random rival scout
    example: "given: p2 scout_on east_1; cast; expect no scout"
    ja: 即時：他のプレイヤーの斥候をランダムに1個選び、持ち主の手元に戻す。
    en: "Instant: Return a random scout of another player to its owner's supply."

  two_descriptions:
    steps: |
      gain 1 vp per space next to your tower with rival scout
    example: "given: tower_on east_1; given: p2 scout_on east_2; cast; expect your vp is 1"
    ja: 即時：自分の塔に隣接するマスのうち、他のプレイヤーの斥候があるマス1つにつき、1VPを得る。
    en: "Instant: Gain 1 VP for each space that is next to one of your towers and where another player has a scout."

  a_description_as_a_test:
    steps: |
      choose scout
      if scout is a rival scout on lake space: return scout
    example: "given: p2 scout_on east_2; cast; expect no scout"
    ja: 即時：斥候を1個選ぶ。その斥候が湖のマスにある他のプレイヤーの斥候なら、その斥候を持ち主の手元に戻す。
    en: "Instant: Choose a scout. If that scout is another player's scout on a lake space, return that scout to its owner's supply."

  coins_of_the_best:
    steps: |
      gain (coin of the player with highest might) vp
    example: "given: p2 scout_on east_1; cast; expect your vp is 5"
    ja: 即時：兵力が単独で最も高いプレイヤーのコインの数と同じ数のVPを得る。
    en: "Instant: Gain VP equal to the coins of the player with the highest might (if not tied)."

  the_best_of_some:
    steps: |
      let winner be the rival with highest might where any tower of rival
      winner gain 1 vp
    example: "given: p2 tower_on east_1; cast; expect vp of p2 is 1"
    ja: 即時：自身の塔がある他のプレイヤーのうち、兵力が単独で最も高いプレイヤーを確認する。そのプレイヤーは、1VPを得る。
    en: "Instant: Find the other player who has a tower and who has the highest might (if not tied) among those. That player gains 1 VP."

  total_of_everyones:
    steps: |
      gain (sum coin of player for each player) vp
    example: cast; expect your vp is 15
    ja: 即時：プレイヤーのコインの数の合計と同じ数のVPを得る。
    en: "Instant: Gain VP equal to the total number of coins held by the players."

  not_exactly:
    steps: |
      gain 1 vp if your coin is not 5
    example: cast; expect your vp is 0
    ja: 即時：自分のコインがちょうど5枚ではないなら、1VPを得る。
    en: "Instant: If you do not have exactly 5 coins, gain 1 VP."

  your_own_ending:
    effect: |
      after you end_game: gain 2 vp
    example: end_game; expect your vp is 2
    ja: 自分がゲームを終了した後、2VPを得る。
    en: After you end the game, gain 2 VP.

  a_rival_replaced:
    effect: |
      instead of rival harvest: rival gain 1 coin
    example: p2 harvest; expect wood of p2 is 0; expect coin of p2 is 6
    ja: 他のプレイヤーが「収穫」を行う場合、代わりにそのプレイヤーは、コインを1枚得る。
    en: If another player would harvest, that player gains 1 coin instead.

  a_rivals_piece_leaves:
    effect: |
      after return rival piece: gain 1 wood
    example: "given: p2 scout_on east_1; return scout; expect your wood is 1"
    ja: 他のプレイヤーのコマが戻されるたび、木材を1個得る。
    en: Whenever another player's piece is removed, gain 1 wood.
