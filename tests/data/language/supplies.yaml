# Top cards, supply piles, starting cards and copied effects.
game:
  zones:
    shop: {seen: everyone, piles: true}
    satchel: {per: player, seen: nobody, starts_with: {crumb: 2, loaf: 1}}
  decks:
    ware: {table: wares, starts: shop, fields: {rank: number}}
tables:
  wares:
    - {id: crumb, name: {ja: パンくず, en: Crumb}, rank: 0}
    - {id: loaf, name: {ja: パン, en: Loaf}, rank: 1, copies: 2, effect: "dawn: gain 2 wood"}
    - {id: fuse, name: {ja: 導火線, en: Fuse}, rank: 2, effect: "dawn: discard this"}
words:
  ja: {shop: 店, satchel: かばん, ware: 商品, sifted: めくったカード}
  en: {shop: shop, satchel: satchel, ware: ware, sifted: sifted cards}
scripts:
  keep_one_of_three:
    steps: |
      look_at top 3 of market
      pick_up one of them
      bury the rest in deck
    example: "given: move fuse to market; given: deal; given: move each card in your hand to market; answer not fuse, lamp; cast; expect any lamp in your hand; expect count market is 1; expect any fuse in market"
    ja: 即時：市場の上から3枚を見る。それらのカードを1枚選び、手札に加える。残りのカードをすべて山札の一番下に入れる。
    en: "Instant: Look at the top 3 cards of the market. Take one of those cards into your hand. Put the rest at the bottom of the deck."

  one_back_on_top:
    steps: |
      reveal top 3 card in your satchel as sifted
      may move loaf of them to your satchel
      discard the rest
    example: answer yes; cast; expect count your satchel is 1; expect count crumb in discards is 2; expect count satchel of p3 is 3
    ja: |-
      即時：次を順に行う。
      1. 自分のかばんの上から3枚（以下「めくったカード」）を全員に見せる。
      2. めくったカードのうち、『パン』を1枚選び、自分のかばんの一番上に置いてもよい。
      3. 残りのカードをすべて捨て札にする。
    en: |-
      Instant: Do the following in order:
      1. Reveal the top 3 cards of your satchel (the sifted cards).
      2. You may put a Loaf card among the sifted cards on top of your satchel.
      3. Discard the rest.

  sort_the_top:
    steps: |
      look_at top (your coin) of your satchel
      gain 1 vp per them
      discard up to 2 of them
      move the rest to deck in any order
    example: answer crumb, done, loaf; cast; expect your vp is 3; expect rank of top of deck is 0; expect your satchel is empty
    ja: 即時：自分のかばんの上から自分のコインの数と同じ数のカードを見る。それらのカード1枚につき、1VPを得る。それらのカードを2枚まで選び、捨て札にする。残りのカードそれぞれについて、好きな順に、そのカードを山札の一番上に置く。
    en: "Instant: Look at a number of cards from the top of your satchel equal to your coins. Gain 1 VP for each of those cards. Discard up to 2 of those cards. For each of the rest, in any order, put that card on top of the deck."

  mill:
    steps: |
      discard top 2 of deck
    example: cast; expect count discards is 2
    ja: 即時：山札の上から2枚を捨て札にする。
    en: "Instant: Discard the top 2 cards of the deck."

  bare_shelves:
    steps: |
      pick_up card in shop
      gain 1 vp if count empty pile in shop >= 1
      gain (empty_piles in shop) wood
    example: answer fuse; cast; expect your vp is 1; expect your wood is 1; expect count crumb is 6
    ja: |-
      即時：次を順に行う。
      1. 店からカードを1枚選び、手札に加える。
      2. 店の空になった山の数が1以上なら、1VPを得る。
      3. 店の空になった山の数と同じ数の木材を得る。
    en: |-
      Instant: Do the following in order:
      1. Take a card from the shop into your hand.
      2. If the number of empty piles in the shop is 1 or more, gain 1 VP.
      3. Gain wood equal to the number of empty piles in the shop.

  mimic:
    steps: |
      copy dawn of card in shop
    example: answer fuse; cast; expect your camp is empty; expect any fuse in shop
    ja: 即時：店からカードを1枚選び、そのカードの夜明け効果をコピーする。
    en: "Instant: Copy the Dawn effect of a card in the shop."

  encore:
    steps: |
      choose dawn card in shop
      use dawn of card twice
    example: answer loaf; cast; expect your wood is 4
    ja: 即時：店から夜明け効果を持つカードを1枚選ぶ。そのカードの夜明け効果を2回適用する。
    en: "Instant: Choose a Dawn card from the shop. Apply the Dawn effect of that card twice."

  variety:
    steps: |
      gain 1 vp per different your card
      discard 2 different card in your hand, one at a time
    example: "given: deal; given: deal; answer rope, not rope, bell; cast; expect your vp is 6; expect count rope in your hand is 1"
    ja: 即時：ゲーム中のどこかにある自分のカードの名前1種類につき、1VPを得る。自分の手札から名前の異なるカードを2枚、1枚ずつ選び、そのたびに捨て札にする。
    en: "Instant: Gain 1 VP for each different name among your cards anywhere in the game. Discard 2 differently named cards from your hand, one at a time."
