# What maps with leaders and games with large numbers need.
game:
  pieces: {chief: {each: 1}}
  decks:
    plan: {table: cards, starts: deck, fields: {rank: number, hue: hue}}
  tags: {hue: {red: {}, blue: {}}}
  state:
    oath: {type: flag, per: player}
words:
  ja:
    chief: 族長
    hue: 色
    red: 赤
    blue: 青
    oath: {name: 誓い, set: 誓いを立てる}
    feast: 宴
    rally: {name: 招集, do: "{band}を招集する", chapter: 戦争}
    band: 一団
    tribute: {name: 貢ぎ物, do: "{size}の貢ぎ物をする"}
    size: X
    prestige: 威信
  en:
    chief: chief
    hue: colour
    red: red
    blue: blue
    oath: {name: sworn, set: swear an oath}
    feast: {name: Feasting, do: feast}
    rally: {name: Rallying, do: "rally {band}", chapter: War}
    band: band
    tribute: {name: Tribute, do: "offer {size} tribute"}
    size: X
    prestige: prestige
scripts:
  place_in_a_row:
    steps: |
      choose card in market
      gain (position of card) vp
    example: "given: move rope to market; given: move lamp to market; answer lamp; cast; expect your vp is 2"
    ja: 即時：市場からカードを1枚選ぶ。そのカードの並び順と同じ数のVPを得る。
    en: "Instant: Choose a card from the market. Gain VP equal to that card's place in its row."

  percentage:
    steps: |
      gain (your coin * 30 / 100 rounded up) vp
    example: cast; expect your vp is 2
    ja: 即時：自分のコインの数の30％（切り上げ）と同じ数のVPを得る。
    en: "Instant: Gain VP equal to 30% of your coins (rounded up)."

  large_figures:
    steps: |
      gain 25000 vp if your coin < 10000
    example: cast; expect your vp is 25000
    ja: 即時：自分のコインが10,000枚未満なら、25,000VPを得る。
    en: "Instant: If you have fewer than 10,000 coins, gain 25,000 VP."

  long_sum:
    steps: |
      gain (your coin + alarm + your fame) vp
    example: "given: set alarm to 2; cast; expect your vp is 7"
    ja: 即時：自分のコインの数と警戒度と自分の名声の合計と同じ数のVPを得る。
    en: "Instant: Gain VP equal to your coins plus the alarm level plus your fame."

  set_as_increase:
    steps: |
      set alarm to alarm + 2
    example: "given: set alarm to 1; cast; expect alarm is 3"
    ja: 即時：警戒度を2増やす。
    en: "Instant: Increase the alarm level by 2."

  only_piece:
    steps: |
      move your chief to hill space
    example: "given: put your spare chief on east_1; answer west_3; cast; expect any chief on west_3"
    ja: 即時：自分の族長を丘のマスへ移動させる。
    en: "Instant: Move your chief to a hill space."

  same_tag:
    card: {hue: red}
    steps: |
      gain 1 vp per (card in your hand where hue of card is hue of this)
    example: "given: move chosen_tag to your hand; given: move rope to your hand; cast; expect your vp is 1"
    ja: 即時：自分の手札の、このカードと同じ色のカード1枚につき、1VPを得る。
    en: "Instant: Gain 1 VP for each card of the same colour as this card in your hand."

  chosen_tag:
    card: {hue: red}
    steps: |
      choose hue
      discard each (card in your hand where hue of card is hue)
    example: "given: move same_tag to your hand; answer blue; cast; expect count your hand is 1"
    ja: 即時：色を1種類選ぶ。自分の手札の、その色のカードをすべて捨て札にする。
    en: "Instant: Choose any colour. Discard each card of that colour in your hand."

  own_and_anothers_state:
    steps: |
      set your oath to yes
      set oath of next_player of you to yes
    example: cast; expect your oath and oath of p2 and not oath of p3
    ja: 即時：誓いを立てる。自分の左隣のプレイヤーを「誓い」の状態にする。
    en: "Instant: Swear an oath. Mark your left-hand neighbour as sworn."

  narrowed_choice:
    steps: |
      choose card in your hand
      require rank of card >= 2
      discard card
    example: "given: deal; answer not rope, bell; cast; expect any bell in discards"
    ja: 即時：自分の手札からランクが2以上であるカードを1枚選ぶ。選べなければ行えない。そのカードを捨て札にする。
    en: "Instant: Choose a card whose rank is 2 or more from your hand. There must be one to choose. Discard that card."

  cancelled:
    effect: |
      instead of you lose coin if amount < 2: nothing
    example: lose 1 coin; expect your coin is 5; lose 2 coin; expect your coin is 3
    ja: 自分がコインを失う場合、その数が2未満なら、それは起こらない。
    en: "If you would lose coins, if the amount is less than 2, that does not happen."

  feast:
    rules: |
      action feast:
          harvest
          after you gain wood: gain 1 vp
    example: feast; harvest; p2 feast; expect your vp is 1 and vp of p2 is 1
    ja: 「収穫」を行ってください。この間、自分が木材を得た後、1VPを得ます。
    en: Harvest. While you do, after you gain wood, gain 1 VP.

  rally:
    rules: |
      action rally (band: many scout):
          gain 1 vp per scout in band
    example: "given: scout_on east_1; rally scout; expect your vp is 1"
    ja: 一団を招集する時は、一団1個につき、1VPを得てください。
    en: "To rally the band, gain 1 VP for each of the band."

  all_of_them:
    steps: |
      rally your scout on hill space
    example: "given: scout_on west_3; given: scout_on west_3; cast; expect your vp is 2"
    ja: 即時：丘のマスにある自分の斥候をすべて招集する。
    en: "Instant: Rally all your scouts on a hill space."

  a_group_is_spelt_out_for_one_card:
    rules: |
      action review (troop: many scout):
          gain 1 vp per scout in troop
    steps: |
      review your scout on hill space
    example: "given: scout_on west_3; given: scout_on west_3; cast; expect your vp is 2"
    ja: 即時：丘のマスにある自分の斥候1個につき、1VPを得る。
    en: "Instant: Gain 1 VP for each of your scouts on a hill space."

  those_of_a_rival:
    steps: |
      rally rival scout
    example: "cast; expect your vp is 0"
    ja: 即時：他のプレイヤーの斥候をすべて招集する。
    en: "Instant: Rally all the other players' scouts."

  tribute:
    rules: |
      action tribute (size: number):
          pay size coin
    example: tribute 2; expect your coin is 3
    ja: Xの貢ぎ物をする時は、X枚のコインを支払ってください。
    en: "To offer X tribute, pay coins equal to X."

  prestige:
    rules: |
      value prestige of card:
          if rank of card >= 3: 10
          else: 2 * rank of card
    example: "given: move lamp to discards; expect prestige of top of discards is 4"
    ja: カードの威信は、ランクが3以上なら10、そうでなければランクの2倍です。
    en: The prestige of a card is 10 if its rank is 3 or more, or else twice its rank.
