# Counters on cards, and modifiers of a card's printed numbers.
game:
  counters: {charge: {}, wound: {tokens: 12}}
words:
  ja: {charge: チャージ, wound: {name: 傷, counter: つ}, overcharge: 過充電}
  en: {charge: charge counter, wound: wound, overcharge: Overcharge}
scripts:
  charging:
    steps: |
      put 3 charge on this
      remove 1 charge from this
    example: cast; expect charge on top of your camp is 2; discard charging in your camp; expect charge on top of discards is 0
    ja: 即時：このカードにチャージを3個置く。このカードからチャージを1個取り除く。
    en: "Instant: Put 3 charge counters on this card. Remove 1 charge counter from this card."

  on_a_pick:
    steps: |
      put a wound on rival card
      put (your coin) charge on each card in your camp
    example: "given: move rope to camp of p2; cast; expect wound on top of camp of p2 is 1; expect charge on top of your camp is 5"
    ja: 即時：他のプレイヤーのカードを1枚選び、そのカードに傷を1つ置く。自分の陣地のカードそれぞれに自分のコインの数と同じ数のチャージを置く。
    en: "Instant: Put 1 wound on another player's card anywhere in the game. Put charge counters equal to your coins on each card in your camp."

  as_a_cost:
    steps: |
      may remove 2 charge from this: draw 1
    example: "given: put 3 charge on top of your camp; answer yes; cast; cast; expect count your hand is 1"
    ja: 即時：このカードからチャージを2個取り除いてもよい。そうした場合、カードを1枚引く。
    en: "Instant: You may remove 2 charge counters from this card. If you do, draw 1 card."

  what_there_is:
    steps: |
      remove 2 wound from each card in your camp
      gain 1 vp if no wound on this
    example: "given: put 1 wound on top of your camp; cast; expect wound on top of your camp is 0 and your vp is 1"
    ja: 即時：自分の陣地のカードそれぞれから傷を2つ取り除く。このカードの傷がないなら、1VPを得る。
    en: "Instant: Remove 2 wounds from each card in your camp. If this card has no wounds on it, gain 1 VP."

  discharge:
    steps: |
      gain 1 vp per charge on this
      gain 1 wood per 2 charge on this
      remove all charge from this
    example: "given: put 3 charge on top of your camp; cast; cast; expect your vp is 3 and your wood is 1"
    ja: 即時：このカードのチャージ1個につき、1VPを得る。このカードのチャージ2個につき、木材を1個得る。このカードからチャージをすべて取り除く。
    en: "Instant: Gain 1 VP for each charge counter on this card. Gain 1 wood for every 2 charge counters on this card. Remove all charge counters from this card."

  counting:
    steps: |
      gain (count charge on this) coin
      draw 1 if charge on this >= 2
      gain (sum wound on card for each card in your camp) wood
    example: "given: put 2 charge on top of your camp; cast; expect your coin is 7 and count your hand is 1"
    ja: |-
      即時：次を順に行う。
      1. このカードのチャージの数と同じ数のコインを得る。
      2. このカードのチャージが2個以上なら、カードを1枚引く。
      3. 自分の陣地のカードの傷の数の合計と同じ数の木材を得る。
    en: |-
      Instant: Do the following in order:
      1. Gain coins equal to the number of charge counters on this card.
      2. If this card has 2 or more charge counters on it, draw 1 card.
      3. Gain wood equal to the total number of wounds on the cards in your camp.

  culling:
    steps: |
      discard each card in your camp where wound on card >= rank of card
      discard each rival card where any wound on card
      put 1 charge on rival card with highest charge
    example: "given: move rope to camp of p2; given: put 1 wound on top of camp of p2; cast; expect count discards is 2"
    ja: 即時：自分の陣地の、傷の数がランク以上であるカードをすべて捨て札にする。傷がある他のプレイヤーのカードをすべて捨て札にする。チャージが最も多い他のプレイヤーのカードを1枚選び、そのカードにチャージを1個置く。
    en: "Instant: Discard each card in your camp whose number of wounds is at least its rank. Discard each of the other players' cards with 1 or more wounds on it. Put 1 charge counter on another player's card with the most charge counters anywhere in the game."

  overcharge:
    rules: |
      rule overcharge:
          add 1 per charge on plan to rank of plan
    example: "given: move rope to market; put 2 charge on top of market; expect rank of top of market is 3"
    ja: 各計画カードのランクを、その計画カードのチャージ1個につき+1します。
    en: Each plan card gets +1 rank for each charge counter on that plan card.

  banner:
    effect: |
      add 1 to rank of your plan except this
      add 1 per rival card to rank of this
    example: "given: move rope to your camp; expect rank of top of your camp is 2"
    ja: |-
      このカード以外の自分の計画カードのランクを+1する。
      ゲーム中のどこかにある他のプレイヤーのカード1枚につき、このカードのランクを+1する。
    en: |-
      Each of your plan cards other than this card gets +1 rank.
      This card gets +1 rank for each of the other players' cards anywhere in the game.
