# The manual's forms in combination, and the arithmetic that is written in words.
game:
  state:
    hidden: {type: flag, per: player}
words:
  ja: {hidden: {name: 潜伏, adjective: 隠れている}, barter: {name: 交換, do: "{bought}を{spent}で買う"}}
  en: {hidden: {name: hiding, adjective: out of sight}, barter: {name: Barter, do: "buy {bought} for {spent}"}}
scripts:
  add_with_clockwise:
    effect: |
      add count rival clockwise from you to your might
    example: expect your might is 2
    ja: 自分の兵力を（自分から時計回りに）他のプレイヤーの数だけ増やす。
    en: Your might is increased by the number of other players (clockwise from you).

  subtract_with_a_range:
    effect: |
      subtract difference from 1 to 4 from your might
    example: expect your might is -3
    ja: 自分の兵力を1と、4の差だけ減らす。
    en: Your might is reduced by the difference between 1 and 4.

  add_a_division:
    effect: |
      add 1 + your coin / 2 rounded up to your might
    example: expect your might is 4
    ja: 自分の兵力を1と（自分のコインの数の半分（切り上げ））の合計だけ増やす。
    en: Your might is increased by 1 plus (half your coins (rounded up)).

  set_to_a_negative:
    steps: |
      set alarm to -7 / 2 rounded down + 1
    example: cast; expect alarm is -3
    ja: 即時：警戒度を（−7の半分（切り捨て））に1を足した値にする。
    en: "Instant: Set the alarm level to (half of −7 (rounded down)) plus 1."

  set_to_a_denial:
    steps: |
      set night to not your coin > 7 and your wood > 0
    example: cast; expect not night; gain 1 wood; cast; expect night
    ja: 即時：自分のコインが7枚以下で、かつ自分の木材が1個以上なら、「夜」の状態にする。そうでなければ、「夜」の状態を解除する。
    en: "Instant: If you have 7 or fewer coins and you have more than 0 wood, put night into effect. Otherwise, end night."

  comment_in_parentheses:
    steps: |
      gain (2 +  # all that you need, per turn
          1) wood
    example: cast; expect your wood is 3
    ja: 即時：2に1を足した値と同じ数の木材を得る。
    en: "Instant: Gain wood equal to 2 plus 1."

  narrowed_after_parentheses:
    steps: |
      gain 1 vp per (space in capital) with your scout
    example: scout_on east_1; scout_on west_1; cast; expect your vp is 1
    ja: 即時：首都内の、自分の斥候があるマス1つにつき、1VPを得る。
    en: "Instant: Gain 1 VP for each space in the capital where you have a scout."

  narrowed_after_the_highest:
    steps: |
      gain 1 vp per (player with highest coin) except you
    example: gain 1 coin; cast; expect your vp is 0; p2 gain 1 coin; cast; expect your vp is 1
    ja: 即時：コインが最も多いプレイヤーのうちの、自分以外のプレイヤー1人につき、1VPを得る。
    en: "Instant: Gain 1 VP for each player who is among players with the most coins and who is other than you."

  zone_with_where:
    steps: |
      gain 1 vp per your hand where rank of card > 1
    example: "given: deal; cast; expect your vp is 2"
    ja: 即時：自分の手札の、ランクが2以上であるカード1枚につき、1VPを得る。
    en: "Instant: Gain 1 VP for each card in your hand whose rank is more than 1."

  picks_in_parentheses:
    steps: |
      (each rival) lose (1 coin)
      discard 2 (lamp in your hand)
      discard (each card in your hand)
    example: "given: deal; cast; expect coin of p3 is 4; expect count discards is 3"
    ja: 即時：他の各プレイヤーは、コインを1枚失う。あなたは自分の手札から『ランプ』を2枚選び、捨て札にする。自分の手札をすべて捨て札にする。
    en: "Instant: Each other player loses 1 coin. You discard 2 Lamp cards from your hand. Discard each card in your hand."

  event_in_parentheses:
    effect: |
      after you build on (lake space): gain 1 vp
    example: build on east_1; expect your vp is 0; build on east_2; expect your vp is 1
    ja: 自分が湖のマスに塔を建てた後、1VPを得る。
    en: After you build a tower on a lake space, gain 1 VP.

  zone_has_such_a_card:
    steps: |
      gain 1 vp if your hand has lamp
    example: "cast; expect your vp is 0; given: deal; cast; expect your vp is 1"
    ja: 即時：自分の手札に『ランプ』があるなら、1VPを得る。
    en: "Instant: If there is a Lamp card in your hand, gain 1 VP."

  zone_has_the_highest_of_all:
    steps: |
      gain 1 vp if your hand has card with highest rank
    example: "given: pick_up rope; cast; expect your vp is 0; given: pick_up bell; cast; expect your vp is 1"
    ja: 即時：ランクが最も高いカードに自分の手札のカードがあるなら、1VPを得る。
    en: "Instant: If there is a card that is among cards with the highest rank and that is in your hand, gain 1 VP."

  flag_of_a_player_as_adjective:
    steps: |
      set your hidden to yes
      each (rival where rival is not hidden) lose 1 coin
      gain 1 vp per hidden player
    example: set hidden of p2 to yes; cast; expect coin of p2 is 5; expect coin of p3 is 4; expect your vp is 2
    ja: 即時：自分を隠れている状態にする。隠れていない他の各プレイヤーは、コインを1枚失う。あなたは隠れているプレイヤー1人につき、1VPを得る。
    en: "Instant: Mark yourself as out of sight. Each other player who is not out of sight loses 1 coin. You gain 1 VP for each player who is out of sight."

  larger_and_smaller:
    steps: |
      gain (smaller of your coin and 3) vp
      gain 1 wood if night or 1 + larger of your vp and 2 * 2 > 6 and not night
    example: cast; expect your vp is 3; expect your wood is 1; expect larger of (-1) and smaller of 4 and (-2) is -1
    ja: 即時：自分のコインの数と3のうち小さいほうと同じ数のVPを得る。「夜」の状態であるか、または「1と（自分のVPと2のうち大きいほう）の2倍の合計が7以上である」「「夜」の状態ではない」の両方を満たすなら、木材を1個得る。
    en: "Instant: Gain VP equal to the smaller of your coins and 3. If night is in effect, or both 1 plus (twice (the larger of your VP and 2)) is more than 6 and night is not in effect, gain 1 wood."

  remainder_of_a_division:
    steps: |
      gain (remainder of (your coin + 2) by 4) vp
    example: >-
      cast; expect your vp is 3; expect remainder of (-7) by 3 is 2; expect remainder of 7 by (-3) is -2;
      expect remainder of (-7) by (-3) is -1; expect remainder of (-6) by 3 is 0
    ja: 即時：（自分のコインの数に2を足した値）を4で割った余りと同じ数のVPを得る。
    en: "Instant: Gain VP equal to the remainder of (your coins plus 2) divided by 4."

  odd_and_even:
    steps: |
      gain 1 vp if your coin is odd
      gain 1 wood per even number from 1 to your coin
    example: cast; expect your vp is 1; expect your wood is 2; expect -3 is odd and 0 is even and -4 is not odd
    ja: |-
      即時：次を順に行う。
      1. 自分のコインの数が奇数なら、1VPを得る。
      2. 1から自分のコインの数までの偶数の数1つにつき、木材を1個得る。
    en: |-
      Instant: Do the following in order:
      1. If the number of your coins is odd, gain 1 VP.
      2. Gain 1 wood for each even number from 1 to your coins.

  narrowing_of_the_first_noun:
    steps: |
      gain 1 vp per space next to (space in capital) with your tower
    example: tower_on west_3; tower_on west_1; cast; expect your vp is 1
    ja: 即時：首都内のマスに隣接するマスのうち、自分の塔があるマス1つにつき、1VPを得る。
    en: "Instant: Gain 1 VP for each space that is next to a space in the capital and where you have a tower."

  narrowing_that_only_the_first_noun_takes:
    steps: |
      gain 1 vp per space with your scout where space is lake
    example: scout_on east_1; scout_on east_2; cast; expect your vp is 1
    ja: 即時：湖である、自分の斥候があるマス1つにつき、1VPを得る。
    en: "Instant: Gain 1 VP for each space where you have a scout and that is lake."

  barter:
    rules: |
      action barter (spent: number) into (bought: number):
          pay spent coin
          gain bought wood
    example: barter 2 into 3; expect your coin is 3; expect your wood is 3
    ja: 数を数で買う時は、2つ目の数のコインを支払い、1つ目の数の木材を得てください。
    en: To buy a number for a number, pay coins equal to the second number, then gain wood equal to the first number.

  card_from_before_a_draw:
    steps: |
      choose card in your hand
      draw 1
      discard card
    example: "given: move bell to your hand; cast; expect top of discards is bell"
    ja: 即時：自分の手札からカードを1枚選ぶ。カードを1枚引く。元のカードを捨て札にする。
    en: "Instant: Choose a card from your hand. Draw 1 card. Discard the original card."

  player_of_an_event:
    effect: |
      after rival move card to camp of rival: gain 1 vp
    example: p2 move top of deck to your camp; expect your vp is 0; p2 move top of deck to their camp; expect your vp is 1
    ja: 他のプレイヤーがカードを自身の陣地に置くたび、あなたは1VPを得る。
    en: Whenever another player puts a card into their camp, you gain 1 VP.

  place_of_an_event:
    effect: |
      before you put (your scout) on lake space: gain 1 vp
    example: scout_on east_1; expect your vp is 0; scout_on east_2; expect your vp is 1
    ja: 自分が湖のマスに自分の斥候を置く前に、1VPを得る。
    en: Before you put your scout on a lake space, gain 1 VP.

  per_and_another_step:
    effect: |
      after you harvest:
          gain 1 vp per your tower and 1 coin
          draw 1 per your scout
    example: tower_on east_1; tower_on east_2; harvest; expect your vp is 2; expect your coin is 6
    ja: 自分が「収穫」を行った後、（盤上にある自分の塔1個につき1VP）と、コイン1枚を得て、盤上にある自分の斥候1個につき、カードを1枚引く。
    en: After you harvest, gain 1 VP for each of your towers in the playing area, and 1 coin, then draw 1 card for each of your scouts in the playing area.

  per_a_setting:
    steps: |
      gain 1 vp per prize your coin if your coin is from 4 to 6
    example: cast; expect your vp is 1; gain 2 coin; cast; expect your vp is 1
    ja: 即時：自分のコインの数が4から6までの数なら、自分のコイン3枚につき、1VPを得る。
    en: "Instant: If the number of your coins is a number from 4 to 6, gain 1 VP for every 3 coins you have."

  field_as_an_amount:
    steps: |
      for each card in your hand: gain rank of card vp
    example: "given: deal; cast; expect your vp is 6"
    ja: 即時：自分の手札のカードそれぞれについて、そのカードのランクと同じ数のVPを得る。
    en: "Instant: For each card in your hand, gain VP equal to that card's rank."

  card_from_before_a_may:
    steps: |
      choose card in your hand as kept
      may discard card in your camp
      discard kept
    example: "given: move bell to your hand; answer yes; cast; expect top of discards is bell"
    ja: |-
      即時：次を順に行う。
      1. 自分の手札からカードを1枚選ぶ。
      2. 自分の陣地からカードを1枚選び、捨て札にしてもよい。
      3. 元のカードを捨て札にする。
    en: |-
      Instant: Do the following in order:
      1. Choose a card from your hand.
      2. You may discard a card from your camp.
      3. Discard the original card.

  noun_again_in_parentheses:
    steps: |
      for each your scout: gain 1 vp if any (scout as other next to scout where other is not scout)
    example: scout_on east_1; cast; expect your vp is 0; scout_on east_2; cast; expect your vp is 2
    ja: 即時：自分の斥候それぞれについて、元の斥候ではない、その斥候に隣接する斥候があるなら、1VPを得る。
    en: "Instant: For each of your scouts, if there is a scout next to that scout that is not the original scout, gain 1 VP."

  being_the_only_one:
    steps: |
      gain 1 vp if you is the player
      gain 2 vp if you is player
    example: cast; expect your vp is 2
    ja: |-
      即時：次を順に行う。
      1. 自分がプレイヤー（1人だけの場合）なら、1VPを得る。
      2. 自分がプレイヤーなら、2VPを得る。
    en: |-
      Instant: Do the following in order:
      1. If you are the only player, gain 1 VP.
      2. If you are a player, gain 2 VP.
