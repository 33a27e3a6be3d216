# Definitions that only one card uses, which are spelt out on that card.
scripts:
  an_action:
    rules: |
      action feast (size: number):
          pay size coin
          gain size vp
    steps: |
      feast 2
    example: cast; expect your vp is 2; expect your coin is 3
    ja: 即時：コインを2枚支払い、2VPを得る。
    en: "Instant: Pay 2 coins to gain 2 VP."

  an_action_on_a_pick:
    rules: |
      action raze tower:
          owner of tower gain 1 wood
          return tower
    steps: |
      raze rival tower
    example: "given: p2 tower_on east_1; cast; expect no tower; expect wood of p2 is 1"
    ja: 即時：他のプレイヤーの塔を1個選ぶ。その塔の持ち主は、木材を1個得る。その塔を持ち主の手元に戻す。
    en: "Instant: Choose another player's tower. That tower's owner gains 1 wood. Return that tower to its owner's supply."

  an_action_on_each:
    rules: |
      action recall scout:
          return scout
          gain 1 coin
    steps: |
      recall each your scout
    example: "given: scout_on east_1; cast; expect no scout; expect your coin is 6"
    ja: 即時：自分の斥候それぞれについて、その斥候を持ち主の手元に戻し、コインを1枚得る。
    en: "Instant: For each of your scouts, return that scout to its owner's supply, then gain 1 coin."

  an_action_on_several:
    rules: |
      action sell card:
          gain (rank of card) coin
          discard card
    steps: |
      sell up to 2 card in your hand
    example: "given: deal; answer lamp, bell; cast; expect your coin is 10"
    ja: 即時：自分の手札からカードを2枚まで選ぶ。それらのカードそれぞれについて、そのカードのランクと同じ数のコインを得て、そのカードを捨て札にする。
    en: "Instant: Choose up to 2 cards from your hand. For each of those cards, gain coins equal to that card's rank, then discard that card."

  an_action_by_others:
    rules: |
      action beg:
          lose 1 coin
          gain 1 wood
    steps: |
      each rival beg
    example: cast; expect coin of p2 is 4; expect wood of p2 is 1
    ja: 即時：他の各プレイヤーは、コインを1枚失い、木材を1個得る。
    en: "Instant: Each other player loses 1 coin, then gains 1 wood."

  a_value:
    rules: |
      value garrison:
          count your tower * 2
    steps: |
      gain (your garrison) vp
    example: "given: tower_on east_1; cast; expect your vp is 2"
    ja: 即時：盤上にある自分の塔の数の2倍と同じ数のVPを得る。
    en: "Instant: Gain VP equal to twice the number of your towers in the playing area."

  a_value_by_cases:
    rules: |
      value relief:
          if your coin is 0: 3
          else: 1
    steps: |
      gain (your relief) coin
    example: cast; expect your coin is 6
    ja: 即時：自分のコインが0枚なら、コインを3枚得る。そうでなければ、コインを1枚得る。
    en: "Instant: If you have no coins, gain 3 coins. Otherwise, gain 1 coin."

  a_modifier_by_cases:
    rules: |
      value morale:
          if night: 2
          else: 1
    effect: |
      add morale to your might
    example: expect your might is 1
    ja: |-
      「夜」の状態なら、自分の兵力を+2する。
      「夜」の状態ではないなら、自分の兵力を+1する。
    en: |-
      Your might is +2 if night is in effect.
      Your might is +1 if night is not in effect.

  an_adjective:
    rules: |
      condition lonely scout:
          no piece next to scout
    steps: |
      gain 1 vp per lonely scout
    example: "given: scout_on east_1; cast; expect your vp is 1"
    ja: 即時：隣接するコマがない斥候1個につき、1VPを得る。
    en: "Instant: Gain 1 VP for each scout with no piece next to it."

  a_condition:
    rules: |
      condition besieged:
          any rival tower in capital
          no your scout in capital
    steps: |
      gain 1 vp if besieged
    example: cast; expect your vp is 0
    ja: 即時：首都に他のプレイヤーの塔があり、かつ首都に自分の斥候がないなら、1VPを得る。
    en: "Instant: If another player has a tower in the capital and you have no scout in the capital, gain 1 VP."
