# Cards and zones.
words:
  ja: {spent: 捨てたカード}
  en: {spent: discarded cards}
scripts:
  draw_two:
    steps: |
      draw 2
    example: cast; expect count your hand is 2
    ja: 即時：カードを2枚引く。
    en: "Instant: Draw 2 cards."

  draw_elsewhere:
    steps: |
      draw 1 from market
    example: "given: move rope to market; cast; expect market is empty"
    ja: 即時：市場からカードを1枚引く。
    en: "Instant: Draw 1 card from the market."

  draw_per:
    steps: |
      draw 1 per your scout
    example: "given: scout_on east_1; cast; expect count your hand is 1"
    ja: 即時：盤上にある自分の斥候1個につき、カードを1枚引く。
    en: "Instant: Draw 1 card for each of your scouts in the playing area."

  draw_a_value:
    steps: |
      draw your might
    example: "given: scout_on east_1; cast; expect count your hand is 1"
    ja: 即時：カードを自分の兵力と同じ数だけ引く。
    en: "Instant: Draw cards equal to your might."

  refill:
    steps: |
      draw_up_to 4
    example: "given: deal; cast; expect count your hand is 4"
    ja: 即時：手札が4枚になるまでカードを引く。
    en: "Instant: Draw until your hand holds 4 cards."

  discard_one:
    steps: |
      discard card in your hand
    example: "given: deal; answer lamp; cast; expect any lamp in discards"
    ja: 即時：自分の手札からカードを1枚選び、捨て札にする。
    en: "Instant: Discard a card from your hand."

  discard_two:
    steps: |
      discard 2 card in your hand
    example: "given: deal; answer lamp, rope; cast; expect count your hand is 1"
    ja: 即時：自分の手札からカードを2枚選び、捨て札にする。
    en: "Instant: Discard 2 cards from your hand."

  discard_some:
    steps: |
      discard some card in your hand as spent
      gain 1 coin per spent
    example: "given: deal; answer lamp, done; cast; expect your coin is 6"
    ja: 即時：自分の手札からカード（以下「捨てたカード」）を好きな数だけ選び、捨て札にする。捨てたカード1枚につき、コインを1枚得る。
    en: "Instant: Discard any number of cards from your hand (the discarded cards). Gain 1 coin for each of the discarded cards."

  discard_up_to_a_value:
    steps: |
      discard up to (your might) card in your hand
    example: "given: deal; given: scout_on east_1; answer lamp; cast; expect count your hand is 2"
    ja: 即時：自分の手札からカードを自分の兵力と同じ数まで選び、捨て札にする。
    en: "Instant: Discard a number of cards from your hand up to your might."

  discard_all:
    steps: |
      discard each card in your hand
    example: "given: deal; cast; expect your hand is empty"
    ja: 即時：自分の手札をすべて捨て札にする。
    en: "Instant: Discard each card in your hand."

  discard_at_random:
    steps: |
      each rival discard random card in their hand
    example: "given: p2 deal; cast; expect count hand of p2 is 2"
    ja: 即時：他の各プレイヤーは、自身の手札からカードをランダムに1枚選び、捨て札にする。
    en: "Instant: Each other player discards a random card from their hand."

  discard_itself:
    steps: |
      discard this card
    example: cast; expect your camp is empty
    ja: 即時：このカードを捨て札にする。
    en: "Instant: Discard this card."

  discard_the_top:
    steps: |
      discard top of deck
    example: cast; expect count discards is 1
    ja: 即時：山札の一番上のカードを捨て札にする。
    en: "Instant: Discard the top card of the deck."

  take_by_name:
    steps: |
      move lamp in discards to your hand
    example: "given: move lamp to discards; cast; expect count your hand is 1"
    ja: 即時：捨て札から『ランプ』を1枚選び、自分の手札に加える。
    en: "Instant: Put a Lamp card from the discard pile into your hand."

  take_by_rank:
    steps: |
      move (card in market where rank of card <= 2) to your hand
    example: "given: move lamp to market; given: move bell to market; cast; expect any lamp in your hand"
    ja: 即時：市場からランクが2以下であるカードを1枚選び、自分の手札に加える。
    en: "Instant: Put a card whose rank is 2 or less from the market into your hand."

  take_the_best:
    steps: |
      move card in market with highest rank to your hand
    example: "given: move lamp to market; given: move bell to market; cast; expect any bell in your hand"
    ja: 即時：市場からランクが最も高いカードを1枚選び、自分の手札に加える。
    en: "Instant: Put a card with the highest rank from the market into your hand."

  put_face_down:
    steps: |
      conceal card in your hand in your camp
    example: "given: move rope to your hand; cast; expect count face_down card in your camp is 1"
    ja: 即時：自分の手札からカードを1枚選び、裏向きで自分の陣地に置く。
    en: "Instant: Put a card from your hand face down into your camp."

  flip_down:
    steps: |
      turn_down this card
    example: cast; expect no face_up card in your camp
    ja: 即時：このカードを裏向きにする。
    en: "Instant: Turn this card face down."

  flip_up:
    steps: |
      turn_up each face_down card in your camp
    example: "given: conceal rope in deck in your camp; cast; expect count face_up card in your camp is 2"
    ja: 即時：自分の陣地の裏向きのカードをすべて表向きにする。
    en: "Instant: Turn each face-down card in your camp face up."

  count_face_up:
    steps: |
      gain 1 coin per face_up card in your camp
    example: "given: conceal rope in deck in your camp; cast; expect your coin is 6"
    ja: 即時：自分の陣地の表向きのカード1枚につき、コインを1枚得る。
    en: "Instant: Gain 1 coin for each face-up card in your camp."

  peek:
    steps: |
      look_at top of deck
    example: cast; expect your hand is empty
    ja: 即時：山札の一番上のカードを見る。
    en: "Instant: Look at the top card of the deck."

  show_hands:
    steps: |
      each rival reveal each card in their hand
    example: "given: p2 deal; cast; expect count hand of p2 is 3"
    ja: 即時：他の各プレイヤーは、自身の手札をすべて全員に見せる。
    en: "Instant: Each other player reveals each card in their hand."

  shuffle_back:
    steps: |
      move each card in discards to deck
      shuffle deck
    example: "given: move rope to discards; cast; expect discards is empty"
    ja: 即時：捨て札をすべて山札に置く。山札をシャッフルする。
    en: "Instant: Put each card in the discard pile into the deck. Shuffle the deck."

  use_another:
    steps: |
      use dawn of dawn card in your hand
    example: "given: deal; cast; expect your vp is 1"
    ja: 即時：自分の手札から夜明け効果を持つカードを1枚選び、そのカードの夜明け効果を適用する。
    en: "Instant: Apply the Dawn effect of a Dawn card in your hand."

  test_a_keyword:
    steps: |
      choose card in your hand
      if card has dawn: gain 2 vp
    example: "given: deal; answer bell; cast; expect your vp is 2"
    ja: 即時：自分の手札からカードを1枚選ぶ。そのカードが夜明け効果を持つなら、2VPを得る。
    en: "Instant: Choose a card from your hand. If that card has the Dawn keyword, gain 2 VP."

  test_a_zone:
    steps: |
      if your hand is empty: draw 1
    example: cast; expect count your hand is 1
    ja: 即時：自分の手札が空なら、カードを1枚引く。
    en: "Instant: If your hand is empty, draw 1 card."

  test_a_full_zone:
    steps: |
      if not market is empty: gain 1 vp
    example: cast; expect your vp is 0
    ja: 即時：市場が空ではないなら、1VPを得る。
    en: "Instant: If the market is not empty, gain 1 VP."

  reward_the_owner:
    effect: |
      after anyone turn_down card: owner of card gain 1 wood
    example: "given: move rope to camp of p2; turn_down card in camp of p2; expect wood of p2 is 1"
    ja: カードが裏向きになるたび、そのカードの持ち主は、木材を1個得る。
    en: Whenever a card is turned face down, that card's owner gains 1 wood.

  all_at_once:
    steps: |
      each player secretly discard card in their hand
    example: "given: each player deal; answer rope, lamp, bell; cast; expect count discards is 3"
    ja: 即時：各プレイヤーは、自身の手札からカードを1枚ひそかに選び、全員が選び終えてから、手番順に1人ずつ捨て札にする。
    en: "Instant: Each player discards a card from their hand (all choose in secret, then act one at a time in turn order)."

  pass_left:
    steps: |
      move card in your hand to hand of next_player of you
    example: "given: move rope to your hand; cast; expect count hand of p2 is 1"
    ja: 即時：自分の手札からカードを1枚選び、自分の左隣のプレイヤーの手札に加える。
    en: "Instant: Put a card from your hand into your left-hand neighbour's hand."

  bury_midway:
    steps: |
      bury top of deck in middle of market
    example: "given: deal_out 2 from deck to market; let sunk be top of deck; cast; expect position of sunk is 2"
    ja: "即時：山札の一番上のカードを市場の真ん中に入れる。"
    en: "Instant: Put the top card of the deck into the middle of the market."

  bury_at_a_depth:
    steps: |
      bury top of deck in market at 3
    example: "given: deal_out 3 from deck to market; let sunk be top of deck; cast; expect position of sunk is 2"
    ja: "即時：山札の一番上のカードを市場の上から3枚目に入れる。"
    en: "Instant: Put the top card of the deck into the market as card number 3 from the top."

  top_of_those_that_fit:
    steps: |
      turn_up top face_down card in your camp
    example: "given: conceal rope in deck in your camp; cast; expect any face_up rope"
    ja: "即時：自分の陣地の裏向きのカードのうち、一番上のカードを表向きにする。"
    en: "Instant: Turn the topmost face-down card in your camp face up."
