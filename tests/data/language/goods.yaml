# Gaining, paying and counting resources.
scripts:
  gain_two_kinds:
    steps: |
      gain 2 coin and 1 vp
    example: cast; expect your coin is 7; expect your vp is 1
    ja: 即時：コイン2枚と1VPを得る。
    en: "Instant: Gain 2 coins and 1 VP."

  pay_then_gain:
    steps: |
      pay 1 coin
      gain 2 wood
    example: cast; expect your coin is 4; expect your wood is 2
    ja: 即時：コインを1枚支払い、木材を2個得る。
    en: "Instant: Pay 1 coin to gain 2 wood."

  lose_what_you_can:
    steps: |
      lose 9 coin
    example: cast; expect your coin is 0
    ja: 即時：コインを9枚失う。
    en: "Instant: Lose 9 coins."

  steal_from_one:
    steps: |
      steal 2 coin from a rival
    example: answer p3; cast; expect coin of p3 is 3; expect your coin is 7
    ja: 即時：他のプレイヤーを1人選び、そのプレイヤーからコインを2枚奪う。
    en: "Instant: Take 2 coins from another player."

  steal_from_all:
    steps: |
      steal 1 coin from each rival
    example: cast; expect your coin is 7
    ja: 即時：他のプレイヤーそれぞれからコインを1枚奪う。
    en: "Instant: Take 1 coin from each other player."

  gain_a_setting:
    steps: |
      gain prize vp
    example: cast; expect your vp is 3
    ja: 即時：3VPを得る。
    en: "Instant: Gain 3 VP."

  per_piece:
    steps: |
      gain 2 vp per your scout
    example: "given: scout_on east_1; cast; expect your vp is 2"
    ja: 即時：盤上にある自分の斥候1個につき、2VPを得る。
    en: "Instant: Gain 2 VP for each of your scouts in the playing area."

  per_several:
    steps: |
      gain 1 vp per 2 your coin
    example: cast; expect your vp is 2
    ja: 即時：自分のコイン2枚につき、1VPを得る。
    en: "Instant: Gain 1 VP for every 2 coins you have."

  per_value:
    steps: |
      gain 2 wood per your might
    example: "given: scout_on east_1; cast; expect your wood is 2"
    ja: 即時：自分の兵力1につき、木材を2個得る。
    en: "Instant: Gain 2 wood for each point of your might."

  per_card:
    steps: |
      gain 1 coin per card in your hand
    example: "given: deal; cast; expect your coin is 8"
    ja: 即時：自分の手札1枚につき、コインを1枚得る。
    en: "Instant: Gain 1 coin for each card in your hand."

  per_one_of_two:
    steps: |
      gain 1 vp and 1 wood per your scout
    example: cast; expect your vp is 1; expect your wood is 0
    ja: 即時：1VPと、盤上にある自分の斥候1個につき木材1個を得る。
    en: "Instant: Gain 1 VP, and 1 wood for each of your scouts in the playing area."

  per_first_of_two:
    steps: |
      gain 1 wood per your scout and 1 vp
    example: cast; expect your vp is 1; expect your wood is 0
    ja: 即時：（盤上にある自分の斥候1個につき木材1個）と、1VPを得る。
    en: "Instant: Gain 1 wood for each of your scouts in the playing area, and 1 VP."

  plus:
    steps: |
      gain (your might + 1) wood
    example: cast; expect your wood is 1
    ja: 即時：自分の兵力に1を足した値と同じ数の木材を得る。
    en: "Instant: Gain wood equal to your might plus 1."

  minus:
    steps: |
      gain (7 - your coin) wood
    example: cast; expect your wood is 2
    ja: 即時：7から自分のコインの数を引いた値と同じ数の木材を得る。
    en: "Instant: Gain wood equal to 7 minus your coins."

  multiplied:
    steps: |
      gain (your coin * 2) vp
    example: cast; expect your vp is 10
    ja: 即時：自分のコインの数の2倍と同じ数のVPを得る。
    en: "Instant: Gain VP equal to twice your coins."

  halved_down:
    steps: |
      lose (your coin / 2 rounded down) coin
    example: cast; expect your coin is 3
    ja: 即時：自分のコインの数の半分（切り捨て）と同じ数のコインを失う。
    en: "Instant: Lose coins equal to half your coins (rounded down)."

  divided_up:
    steps: |
      gain (your coin / 3 rounded up) vp
    example: cast; expect your vp is 2
    ja: 即時：自分のコインの数を3で割った値（切り上げ）と同じ数のVPを得る。
    en: "Instant: Gain VP equal to your coins divided by 3 (rounded up)."

  nested_sums:
    steps: |
      gain ((your coin + player_count) * 2) vp
    example: cast; expect your vp is 16
    ja: 即時：（自分のコインの数とプレイ人数の合計）の2倍と同じ数のVPを得る。
    en: "Instant: Gain VP equal to twice (your coins plus the number of players)."

  sum_of_ranks:
    steps: |
      gain (sum rank of card for each card in your hand) vp
    example: "given: deal; cast; expect your vp is 6"
    ja: 即時：自分の手札のランクの合計と同じ数のVPを得る。
    en: "Instant: Gain VP equal to the total rank of the cards in your hand."

  highest_of_rivals:
    steps: |
      gain (highest coin of rival for each rival) vp
    example: "given: set coin of p2 to 8; cast; expect your vp is 8"
    ja: 即時：他のプレイヤーのコインの数の最大値と同じ数のVPを得る。
    en: "Instant: Gain VP equal to the highest number of coins among the other players."

  lowest_count:
    steps: |
      gain (lowest (count scout in region) for each region) vp
    example: "given: scout_on east_1; given: scout_on west_1; cast; expect your vp is 1"
    ja: 即時：地域ごとに求めた「その地域にある斥候の数」の最小値と同じ数のVPを得る。
    en: "Instant: Gain VP equal to the lowest number of scouts in any one region."

  gap_between:
    steps: |
      gain (difference from your coin to round_number) vp
    example: cast; expect your vp >= 4
    ja: 即時：自分のコインの数と、現在のラウンド数の差と同じ数のVPを得る。
    en: "Instant: Gain VP equal to the difference between your coins and the round number."

  to_the_neighbour:
    steps: |
      next_player of you gain 1 wood
    example: cast; expect wood of p2 is 1
    ja: 即時：自分の左隣のプレイヤーは、木材を1個得る。
    en: "Instant: Your left-hand neighbour gains 1 wood."

  to_the_active_player:
    steps: |
      active_player gain 1 wood
    example: cast; expect your wood is 1
    ja: 即時：手番プレイヤーは、木材を1個得る。
    en: "Instant: The active player gains 1 wood."

  set_a_resource:
    steps: |
      set your coin to 3
    example: cast; expect your coin is 3
    ja: 即時：自分のコインの数を3にする。
    en: "Instant: Set your coins to 3."

  a_gamble_whatever_it_costs:
    steps: |
      may:
          draw 1
          commit
          pay 99 coin
          gain 3 vp
    example: let held be count your hand; answer yes; cast; expect count your hand is held + 1 and your vp is 0
    ja: |-
      即時：次をすべて順に行ってもよい。
      1. カードを1枚引く。
      2. 残りの処理を行えるかどうかに関わらず、そのまま続ける。
      3. コインを99枚支払う。
      4. 3VPを得る。
    en: |-
      Instant: You may do all of the following in order:
      1. Draw 1 card.
      2. Carry on, whether or not the rest can be done.
      3. Pay 99 coins.
      4. Gain 3 VP.

  announce_a_value:
    steps: |
      announce your might
    example: cast; expect your might is 0
    ja: 即時：自分の兵力を宣言する。
    en: "Instant: Announce your might."
