# Picks of several: all of them first, or one at a time.
words:
  ja: {gamble: {name: 賭け, do: "{card}を賭ける"}, hire: {name: 雇用, do: "{card}を雇う"}}
  en: {gamble: {name: Gambling, do: "stake {card}"}, hire: {name: Hiring, do: "hire {card}"}}
scripts:
  gamble:
    rules: |
      action gamble card:
          discard card
          roll die
          gain (your die) vp
    example: "given: deal; dice 4; gamble rope in your hand; expect your vp is 4"
    ja: カードを賭ける時は、そのカードを捨て札にし、サイコロを1個振り、自分の出目分のVPを得てください。
    en: To stake a card, discard it, roll a die, then gain VP equal to your die roll.

  pair:
    steps: |
      gain 1 vp if no 2 card in your hand with same rank
      discard 2 card in your hand with same rank
    example: "given: move rope to your hand; cast; expect your vp is 1 and any rope in your hand"
    ja: |-
      即時：次を順に行う。
      1. 自分の手札の、同じランクのカードが2枚未満なら、1VPを得る。
      2. 自分の手札から同じランクのカードを2枚選び、捨て札にする。
    en: |-
      Instant: Do the following in order:
      1. If there are fewer than 2 cards of the same rank in your hand, gain 1 VP.
      2. Discard 2 cards of the same rank from your hand.

  hire:
    rules: |
      action hire card:
          pay 2 coin
          discard card
          draw 1
    example: "given: deal; hire rope in your hand; expect your coin is 3"
    ja: カードを雇う時は、コインを2枚支払い、そのカードを捨て札にし、カードを1枚引いてください。
    en: To hire a card, pay 2 coins, discard that card, then draw 1 card.

  all_first:
    steps: |
      gamble some card in your hand with lowest rank
    example: "given: deal; dice 4; answer rope; cast; expect your vp is 4 and count your hand is 2"
    ja: 即時：自分の手札からランクが最も低いカードを好きな数だけ選び、賭ける。
    en: "Instant: Stake any number of cards with the lowest rank from your hand."

  one_at_a_time:
    steps: |
      gamble some card in your hand with lowest rank, one at a time
    example: "given: deal; dice 4, 1; answer rope, lamp, done; cast; expect your vp is 5"
    ja: 即時：自分の手札からランクが最も低いカードを好きな数だけ、1枚ずつ選び、そのたびに賭ける。
    en: "Instant: Stake any number of cards with the lowest rank from your hand, one at a time."

  the_two_lowest:
    steps: |
      discard 2 card in your hand with lowest rank one at a time
    example: "given: deal; cast; expect count your hand is 1 and any bell in your hand"
    ja: 即時：自分の手札からランクが最も低いカードを2枚、1枚ずつ選び、そのたびに捨て札にする。
    en: "Instant: Discard 2 cards with the lowest rank from your hand, one at a time."

  with_a_cost:
    steps: |
      hire up to 3 card in market
    example: "given: move rope to market; given: move lamp to market; given: move bell to market; answer rope, lamp; cast; expect your coin is 1"
    ja: 即時：市場からカードを3枚まで、1枚ずつ選び、そのたびに雇う。
    en: "Instant: Hire up to 3 cards from the market, one at a time."

  also_by_name:
    steps: |
      hire card in your hand
      gamble card in market
    example: "given: move rope to your hand; cast; expect your coin is 3"
    ja: 即時：自分の手札からカードを1枚選び、雇う。市場からカードを1枚選び、賭ける。
    en: "Instant: Hire a card from your hand. Stake a card from the market."

  spelt_out:
    steps: |
      sell up to 2 card in your hand
    rules: |
      action sell card:
          discard card
          may pay 1 coin: draw 1
    example: "given: deal; answer rope, no, lamp, no; cast; expect count your hand is 1"
    ja: |-
      即時：自分の手札からカードを2枚まで、1枚ずつ（1枚ごとに次の処理を終えてから）選ぶ。それらのカードそれぞれについて、次を順に行う。
      1. そのカードを捨て札にする。
      2. コインを1枚支払ってもよい。支払った場合、カードを1枚引く。
    en: |-
      Instant: Choose up to 2 cards from your hand one at a time (do the next step for each before you choose another). For each of those cards, do the following in order:
      1. Discard that card.
      2. You may pay 1 coin to draw 1 card.

  rivals_in_turn:
    steps: |
      up to 2 rival discard card in their hand
    example: "given: p2 draw 1; answer p2, done; cast; expect hand of p2 is empty"
    ja: 即時：あなたが選んだ他のプレイヤー2人まで（1人ずつ選ぶ）は、自身の手札からカードを1枚選び、捨て札にする。
    en: "Instant: Each of up to 2 other players of your choice (chosen one at a time) discards a card from their hand."

  a_sum_over_different_cards:
    steps: |
      gain (sum rank of card for each different card in your hand) vp
    example: cast; expect your vp is 0
    ja: 即時：自分の手札のランクの合計（同じ名前のカードは1枚だけ数える）と同じ数のVPを得る。
    en: "Instant: Gain VP equal to the total rank of the cards in your hand (counting only one card of each name)."
