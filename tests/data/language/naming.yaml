# Naming a card, and comparing names.
game:
  state: {ban: card_name}
words:
  ja: {ban: 禁じられた名前}
  en: {ban: banned name}
scripts:
  search_party:
    steps: |
      choose rival
      name a card except rope
      gain 2 vp if any named card in hand of rival
    example: "given: p3 deal; answer p3, not rope, lamp; cast; expect your vp is 2; answer p2, lamp; cast; expect your vp is 2"
    ja: 即時：他のプレイヤーを1人選ぶ。『ロープ』以外のカードの名前を1つ宣言する。そのプレイヤーの手札にその名前を持つカードがあるなら、2VPを得る。
    en: "Instant: Choose another player. Name a card other than Rope. If there is a card in that player's hand that has that name, gain 2 VP."

  wishing:
    steps: |
      name a plan where rank of plan >= 2
      reveal top of deck
      if top of deck is named: draw 1
    example: "given: move bell to market; given: move bell in market to deck; answer not rope, lamp; cast; expect your hand is empty; answer bell; cast; expect any bell in your hand"
    ja: 即時：ランクが2以上である計画カードの名前を1つ宣言する。山札の一番上のカードを全員に見せる。山札の一番上のカードがその名前を持つなら、カードを1枚引く。
    en: "Instant: Name a plan card whose rank is 2 or more. Reveal the top card of the deck. If the top card of the deck has that name, draw 1 card."

  embargo:
    effect: |
      instant:
          rival name a dawn card as guess
          set ban to guess
      after rival discard card where name of card is ban: gain 1 vp
    example: "given: p2 deal; answer p2; cast; p2 discard each card in their hand; expect your vp is 1"
    ja: |-
      即時：あなたが選んだ他のプレイヤー1人は、夜明け効果を持つカードの名前を1つ宣言する。その名前を禁じられた名前にする。
      他のプレイヤーが名前が禁じられた名前と同じであるカードを捨て札にするたび、あなたは1VPを得る。
    en: |-
      Instant: Another player of your choice names a Dawn card. Make that name the banned name.
      Whenever another player discards a card that matches the banned name, you gain 1 VP.

  matching_pair:
    steps: |
      discard card in your hand where name of card is name of top of discards
    example: "given: deal; given: move lamp to discards; cast; expect count lamp in discards is 2"
    ja: 即時：自分の手札から捨て札の一番上のカードと同名であるカードを1枚選び、捨て札にする。
    en: "Instant: Discard a card that has the same name as the top card of the discard pile from your hand."

  no_match:
    steps: |
      gain 1 vp if name of top of market is not name of top of discards
    example: "given: move lamp to discards; given: move lamp to market; cast; given: move rope to market; cast; expect your vp is 1"
    ja: 即時：市場の一番上のカードが捨て札の一番上のカードと同名ではないなら、1VPを得る。
    en: "Instant: If the top card of the market does not have the same name as the top card of the discard pile, gain 1 VP."
