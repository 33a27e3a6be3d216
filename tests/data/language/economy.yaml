# Goods in tables, stand-ins, rows of cards and the first player.
game:
  resources: {gem: {}}
  decks:
    plan: {table: cards, starts: deck, fields: {rank: number, bill: goods, hue: {type: hue, many: true}}}
  tags: {hue: {red: {}, blue: {}, white: {}}}
  state:
    dust: {type: number, per: card, until_moved: true}
words:
  ja:
    gem: 宝石
    bill: 代金
    hue: 色
    red: 赤
    blue: {name: 青, adjective: 青い}
    white: 白
    dust: {name: ちり, add: "{card}にちりを{value}個置く", subtract: "{card}からちりを{value}個除く", clear: "{card}のちりを払う"}
  en:
    gem: {name: gem, plural: gems}
    bill: bill
    hue: colour
    red: red
    blue: blue
    white: white
    dust: {name: dust, add: "put {value} dust token(s) on {card}", subtract: "take {value} dust token(s) off {card}", clear: "dust {card}"}
scripts:
  pay_a_field:
    card: {bill: "2 coin, 1 wood"}
    steps: |
      pay bill of this
      gain 1 vp
    example: "given: gain 1 wood; cast; expect your coin is 3 and your wood is 0 and your vp is 1"
    ja: 即時：このカードの代金を支払い、1VPを得る。
    en: "Instant: Pay this card's bill to gain 1 VP."

  without_goods:
    steps: |
      discard card in your hand where bill of card is nothing
    example: "given: move rope to your hand; given: move pay_a_field to your hand; cast; expect any rope in discards"
    ja: 即時：自分の手札から代金がないカードを1枚選び、捨て札にする。
    en: "Instant: Discard a card with no bill from your hand."

  all_of_it:
    steps: |
      lose all coin and all wood
    example: "given: gain 2 wood; cast; expect your coin + your wood is 0"
    ja: 即時：コインと木材をすべて失う。
    en: "Instant: Lose all your coins and wood."

  all_of_one:
    steps: |
      each rival lose all coin and 1 wood
    example: "cast; expect your coin is 5 and coin of p2 is 0"
    ja: 即時：他の各プレイヤーは、コインすべてと、木材1個を失う。
    en: "Instant: Each other player loses all their coins, and 1 wood."

  stand_in:
    effect: |
      allow gem instead of coin or wood
    example: "given: gain 2 gem; answer 1; pay 1 coin and 1 wood; expect your gem is 0 and your coin is 5"
    ja: コイン1枚か木材1個の代わりに、宝石1個を支払ってもよい（何個でも）。
    en: "You may pay 1 gem in place of 1 coin or 1 wood, any number of times."

  stand_in_sometimes:
    effect: |
      allow gem instead of coin during build if any your scout
    example: "given: gain 2 gem; given: scout_on east_1; pay 1 coin; answer 2; build on east_1; expect your coin is 4"
    ja: 「建設」で、自分の斥候があるなら、コイン1枚の代わりに、宝石1個を支払ってもよい（何個でも）。
    en: "During Building, if you have a scout, you may pay 1 gem in place of 1 coin, any number of times."

  either_price:
    steps: |
      choose one:
          pay 9 coin
          pay 1 wood
      gain 2 vp
    example: "try: cast; expect your vp is 0; gain 1 wood; cast; expect your vp is 2"
    ja: 即時：コイン9枚か木材1個を支払い、2VPを得る。
    en: "Instant: Pay 9 coins or 1 wood to gain 2 VP."

  optional_menu:
    steps: |
      may:
          choose one:
              draw 1
              gain 1 vp
    example: "answer yes, gain; cast; expect your vp is 1"
    ja: |-
      即時：次のどれか1つを行ってもよい。
      - カードを1枚引く。
      - 1VPを得る。
    en: |-
      Instant: You may do one of the following:
      - Draw 1 card.
      - Gain 1 VP.

  deal_a_row:
    steps: |
      deal_out 3 from deck to market
      pick_up rope in market
    example: "given: repeat 2 times: move lamp to deck; given: move rope to deck; cast; expect count market is 2 and count your hand is 1"
    ja: 即時：山札の上からカードを3枚取り、市場に置く。市場から『ロープ』を1枚選び、手札に加える。
    en: "Instant: Deal 3 cards from the deck into the market. Take a Rope card from the market into your hand."

  to_the_bottom:
    steps: |
      bury top of market in market
    example: "given: move rope to market; given: move lamp to market; given: move bell to market; cast; expect top of market is a lamp; cast; cast; expect top of market is a bell"
    ja: 即時：市場の一番上のカードを市場の一番下に入れる。
    en: "Instant: Put the top card of the market at the bottom of the market."

  either_colour:
    card: {hue: [red, white]}
    steps: |
      gain 1 vp per card in your camp where card is red or card is blue
      gain 1 wood if this is not blue
    example: "cast; expect your vp is 1 and your wood is 1"
    ja: 即時：自分の陣地の赤のカードか青いカード1枚につき、1VPを得る。このカードが青いカードではないなら、木材を1個得る。
    en: "Instant: Gain 1 VP for each red or blue card in your camp. If this card is not a blue card, gain 1 wood."

  tokens_on_a_card:
    steps: |
      add 3 to dust of this
      subtract 1 from dust of this
    example: "cast; expect dust of the instant card in your camp is 2; discard card in your camp; expect dust of top of discards is 0"
    ja: 即時：このカードにちりを3個置く。このカードからちりを1個除く。
    en: "Instant: Put 3 dust tokens on this card. Take 1 dust token off this card."

  no_more_tokens:
    steps: |
      set dust of this to 0
    example: "given: add 1 to dust of the instant card in your camp; cast; expect dust of the instant card in your camp is 0"
    ja: 即時：このカードのちりを払う。
    en: "Instant: Dust this card."

  pass_the_lead:
    steps: |
      set first_player to next_player of first_player
    example: "cast; expect first_player is p2 and active_player is p2"
    ja: 即時：スタートプレイヤーの左隣のプレイヤーをスタートプレイヤーにする。
    en: "Instant: Make the left-hand neighbour of the first player the first player."

  once_for_each:
    effect: |
      instead of you gain gem:
          repeat amount times: draw 1
    example: "gain 2 gem; expect count your hand is 2 and your gem is 0"
    ja: |-
      自分が宝石を得る場合、代わりにその数だけ次を繰り返す。
      - カードを1枚引く。
    en: |-
      If you would gain gems, do the following once for each of them instead:
      - Draw 1 card.

  keep_it_all:
    effect: |
      set your lose coin to 0
    example: "lose 3 coin; expect your coin is 5"
    ja: 自分はコインを失わない。
    en: You lose no coins.

  whose_otherwise:
    steps: |
      if night:
          if any your scout: gain 1 vp
          else: gain 1 wood
    example: "cast; expect your wood is 0"
    ja: |-
      即時：「夜」の状態なら、次を行う。
      - 自分の斥候があるなら、1VPを得る。そうでなければ、木材を1個得る。
    en: |-
      Instant: If night is in effect, do the following:
      - If you have a scout, gain 1 VP. Otherwise, gain 1 wood.
