# One card that is drawn or taken from the top, everyone's cards at once, and the highest that nobody ties.
words:
  ja: {prize_card: 当たり札, cry: {do: 「待った」と言う}, feast: {name: 宴, do: 宴を開く}}
  en: {勝者: winner, prize_card: prize card, cry: {do: call a halt}, feast: {name: Feast, do: hold a feast}}
scripts:
  draw_and_name:
    steps: |
      draw 1 as prize_card
      gain (rank of prize_card) vp
      discard prize_card
    example: "given: move bell to your hand; given: move lamp to deck; cast; expect your vp is 2; expect top of discards is lamp; expect count your hand is 1"
    ja: 即時：カード（以下「当たり札」）を1枚引く。当たり札のランクと同じ数のVPを得る。当たり札を捨て札にする。
    en: "Instant: Draw 1 card (the prize card). Gain VP equal to the prize card's rank. Discard the prize card."

  the_drawn_card:
    steps: |
      may draw 1 from market:
          if rank of the drawn card is 3: discard the drawn card
    example: "given: move rope to market; given: move bell to market; answer yes, yes; cast; cast; expect count discards is 1; expect any rope in your hand"
    ja: 即時：市場からカードを1枚引いてもよい。そうした場合、そのカードのランクが3なら、そのカードを捨て札にする。
    en: "Instant: You may draw 1 card from the market. If you do, if that card's rank is 3, discard that card."

  nothing_to_draw:
    steps: |
      draw 1 from market as prize_card
      if rank of prize_card > 0: discard prize_card
      else: gain 1 vp
    example: "given: deal; cast; expect your vp is 1; expect count your hand is 3"
    ja: 即時：市場からカード（以下「当たり札」）を1枚引く。当たり札のランクが1以上なら、当たり札を捨て札にする。そうでなければ、1VPを得る。
    en: "Instant: Draw 1 card from the market (the prize card). If the prize card's rank is more than 0, discard the prize card. Otherwise, gain 1 VP."

  another_draws:
    steps: |
      next_player of you draw 1 as prize_card
      reveal prize_card
      gain (rank of prize_card) vp
    example: "given: move bell to deck; cast; expect your vp is 3; expect any bell in hand of p2"
    ja: 即時：自分の左隣のプレイヤーは、カード（以下「当たり札」）を1枚引く。当たり札を全員に見せる。あなたは当たり札のランクと同じ数のVPを得る。
    en: "Instant: Your left-hand neighbour draws 1 card (the prize card). Reveal the prize card. You gain VP equal to the prize card's rank."

  one_top_card:
    steps: |
      pick_up top 1 of market as prize_card
      if rank of prize_card is 2: discard prize_card
    example: "given: move rope to market; given: move lamp to market; cast; cast; cast; expect top of discards is lamp; expect count your hand is 1"
    ja: 即時：市場の上から1枚（以下「当たり札」）を手札に加える。当たり札のランクが2なら、当たり札を捨て札にする。
    en: "Instant: Take 1 card from the top of the market (the prize card) into your hand. If the rank of the prize card is 2, discard the prize card."

  one_top_card_unnamed:
    steps: |
      reveal top 1 of market
      gain (rank of card) vp
      may pick_up lamp of them
    example: "given: move lamp to market; answer yes; cast; expect your vp is 2; expect any lamp in your hand"
    ja: 即時：市場の上から1枚を全員に見せる。そのカードのランクと同じ数のVPを得る。そのカードのうち、『ランプ』を1枚選び、手札に加えてもよい。
    en: "Instant: Reveal 1 card from the top of the market. Gain VP equal to the rank of that card. You may take a Lamp card among that card into your hand."

  singled_out:
    steps: |
      let first be top of deck
      discard first
    example: "given: move bell to deck; cast; expect top of discards is bell"
    ja: 即時：山札の一番上のカードを捨て札にする。
    en: "Instant: Discard the top card of the deck."

  all_rivals_hands:
    steps: gain (sum rank of card for each card in hand of rival) vp
    example: "given: deal; given: move bell to hand of p2; given: move lamp to hand of p3; cast; expect your vp is 5"
    ja: 即時：他のプレイヤー全員の手札のランクの合計と同じ数のVPを得る。
    en: "Instant: Gain VP equal to the total rank of the cards in each other player's hand (all added together)."

  everyones_hands:
    steps: gain (count hand of each player) vp
    example: "given: deal; given: move bell to hand of p2; cast; expect your vp is 4"
    ja: 即時：プレイヤー全員の手札の枚数の合計と同じ数のVPを得る。
    en: "Instant: Gain VP equal to the number of cards in each player's hand (all added together)."

  in_any_rivals_hand:
    steps: gain 1 vp if any bell in hand of rival
    example: "given: deal; cast; expect your vp is 0; given: move bell to hand of p3; cast; expect your vp is 1"
    ja: 即時：手札に『鐘』がある他のプレイヤーがいるなら、1VPを得る。
    en: "Instant: If there is another player for whom there is a Bell card in their hand, gain 1 VP."

  highest_untied:
    steps: the player with highest coin with ties removed gain 1 vp
    example: "cast; expect no player where vp of player > 0; given: p3 pay 2 coin; cast; expect vp of p3 is 1; expect your vp is 0"
    ja: 即時：コインが同じプレイヤーどうしを除いた中で、コインが最も多いプレイヤーは、1VPを得る。
    en: "Instant: The player with the most coins (leaving out all that tie) gains 1 VP."

  all_tie_at_none:
    steps: gain 1 vp per player with lowest wood with ties removed
    example: "cast; expect your vp is 0; given: p2 gain 2 wood; cast; expect your vp is 1"
    ja: 即時：木材が同じプレイヤーどうしを除いた中で、木材が最も少ないプレイヤー1人につき、1VPを得る。
    en: "Instant: Gain 1 VP for each player with the least wood (leaving out all that tie)."

  named_in_japanese:
    steps: |
      let 勝者 be the player with highest coin
      勝者 gain 1 vp
    example: "cast; expect your vp is 0; gain 1 coin; cast; expect your vp is 1"
    ja: 即時：コインが最も多いプレイヤーが1人だけなら、それを「勝者」とする。そうでなければ、勝者はなしとする。勝者は、1VPを得る。
    en: "Instant: If there is just one player with the most coins, that is the winner; otherwise there is no winner. The winner gains 1 VP."

  one_name_for_one_player:
    steps: |
      choose rival
      gain 1 vp if no player except rival where coin of player is coin of rival
    example: "given: p2 gain 1 coin; answer p2, p3; cast; cast; expect your vp is 1"
    ja: 即時：他のプレイヤーを1人選ぶ。コインの数が元のプレイヤーのコインの数と同じである、元のプレイヤー以外のプレイヤーがいないなら、1VPを得る。
    en: "Instant: Choose another player. If there is no player except the original player who has exactly as many coins as the original player, gain 1 VP."

  a_call:
    steps: |
      next_player of you may cry:
          if your hand is empty: you draw 1
    example: "answer yes; cast; expect count your hand is 1"
    ja: 即時：あなたの左隣のプレイヤーは、「待った」と言ってもよい。そうした場合、あなたの手札が空なら、あなたはカードを1枚引く。
    en: "Instant: Your left-hand neighbour may call a halt. If they do, if your hand is empty, you draw 1 card."

  cry:
    rules: |
      action cry:
          nothing
    example: cry; expect your vp is 0
    ja: それ自体では何も起こりません。これをきっかけとする効果だけを処理します。
    en: Nothing happens, apart from any effects that this sets off.

  named_on_one_card:
    steps: feast
    example: "cast; expect your vp is 2"
    ja: 即時：宴を開く。
    en: "Instant: Hold a feast."

  feast:
    rules: |
      action feast:
          gain 2 vp
    example: feast; expect your vp is 2
    ja: 2VPを得てください。
    en: Gain 2 VP.

  all_but_the_top:
    steps: move each card in discards except top of discards to deck
    example: "given: move rope to discards; given: move bell to discards; cast; expect count discards is 1; expect top of discards is bell"
    ja: 即時：捨て札の一番上以外のカードをすべて山札に置く。
    en: "Instant: Put each card in the discard pile other than the top one into the deck."
