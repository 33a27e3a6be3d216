# What has happened so far, and goods that are for one purpose only.
words:
  ja:
    raid: {name: 襲撃, do: "{player}を襲う"}
    duel: {name: 決闘, do: "{player}と決闘する"}
    lose_duel: {name: 敗北, do: 決闘に敗れる}
    win_duel: {name: 勝利, do: 決闘に勝つ}
    feast: {name: 宴会}
  en:
    raid: {name: raid, do: "raid {player}"}
    duel: {name: duel, do: "duel {player}"}
    lose_duel: {name: Losing, do: lose a duel}
    win_duel: {name: Winning, do: win a duel}
    feast: {name: Feast, do: feast}
scripts:
  raid:
    rules: |
      action raid player:
          pay (count you raid this turn) coin
          steal 1 coin from player
      action duel player:
          player lose_duel
          win_duel
      action lose_duel: nothing
      action win_duel: nothing
      action feast:
          pay 3 coin
    example: raid p2; raid p2; raid p3; expect your coin is 5; expect count you raid p2 this turn is 2
    ja: プレイヤーを襲う時は、この手番中に自分がプレイヤーを襲った回数分のコインを支払い、そのプレイヤーからコインを1枚奪ってください。
    en: To raid a player, pay coins equal to the number of times you have raided a player this turn, then take 1 coin from that player.

  whether_you_did:
    steps: gain 1 vp if you harvest this turn
    example: p2 harvest; cast; expect your vp is 0; harvest; cast; expect your vp is 1
    ja: 即時：この手番中に自分が「収穫」を行ったなら、1VPを得る。
    en: "Instant: If you have harvested this turn, gain 1 VP."

  whether_you_did_not:
    effect: |
      after you take_turn if not you did build this turn: gain 1 vp
    example: answer build, east_1, harvest; take_turn; expect your vp is 0; take_turn; expect your vp is 1
    ja: 自分が手番を行った後、この手番中に自分が塔を建てていないなら、1VPを得る。
    en: After you take a turn, if you have not built a tower this turn, gain 1 VP.

  whether_a_rival_did:
    steps: gain 1 vp if any rival raid you this round
    example: p2 raid p3; raid p2; cast; expect your vp is 0; p3 raid p1; cast; expect your vp is 1
    ja: 即時：このラウンド中に他のプレイヤーがあなたを襲ったなら、1VPを得る。
    en: "Instant: If another player has raided you this round, gain 1 VP."

  whether_nobody_did:
    steps: gain 1 vp if not anyone harvest this game
    example: cast; p2 harvest; cast; expect your vp is 1
    ja: 即時：このゲーム中に誰も「収穫」を行っていないなら、1VPを得る。
    en: "Instant: If no player has harvested so far this game, gain 1 VP."

  whether_it_was_done:
    steps: gain 1 vp if anyone discarded this turn
    example: cast; p2 discard top of deck; cast; expect your vp is 1
    ja: 即時：この手番中にカードが捨て札になったなら、1VPを得る。
    en: "Instant: If a card has been discarded this turn, gain 1 VP."

  for_each_time:
    steps: gain 1 vp per your build on lake space this round
    example: build on east_1; build on east_2; p2 build on west_2; cast; expect your vp is 1
    ja: 即時：このラウンド中に自分が湖のマスに塔を建てた回数1回につき、1VPを得る。
    en: "Instant: Gain 1 VP for each time you have built a tower on a lake space this round."

  the_second_time:
    effect: |
      after you harvest if count you harvest this turn is 2: gain 1 vp
    example: harvest; expect your vp is 0; harvest; harvest; expect your vp is 1
    ja: 自分が「収穫」を行った後、この手番中に自分が「収穫」を行った回数が2なら、1VPを得る。
    en: After you harvest, if the number of times you have harvested this turn is 2, gain 1 VP.

  how_much_was_paid:
    steps: gain 1 vp per 2 coin paid this turn
    example: pay 3 coin; pay 1 coin; lose 1 coin; p2 pay 2 coin; cast; expect your vp is 2
    ja: 即時：この手番中に自分が支払ったコイン2枚につき、1VPを得る。
    en: "Instant: Gain 1 VP for every 2 coins you have paid this turn."

  how_much_others_gained:
    steps: set alarm to wood gained by any rival this round
    example: harvest; p2 gain 2 wood; p3 harvest; cast; expect alarm is 3
    ja: 即時：警戒度をこのラウンド中に他のプレイヤーが得た木材の数にする。
    en: "Instant: Set the alarm level to the amount of wood other players have gained this round."

  how_many_were_drawn:
    effect: add (card drawn this turn) to your might
    example: "given: move rope to discards; draw 2; draw 3 from discards; expect might is 3"
    ja: 自分の兵力をこの手番中に自分が引いたカードの枚数だけ増やす。
    en: Your might is increased by the number of cards you have drawn this turn.

  cards_of_a_sort:
    steps: gain 1 vp per your move (card where rank of card >= 2) to market this turn
    example: "given: deal; move each card in your hand to market; cast; expect your vp is 2"
    ja: 即時：この手番中に自分がランクが2以上であるカードを市場に置いた回数1回につき、1VPを得る。
    en: "Instant: Gain 1 VP for each time you have put a card whose rank is 2 or more into the market this turn."

  where_a_card_came_from:
    steps: gain 1 vp per your discard card in your hand this turn
    example: "given: deal; discard rope in your hand; discard top of deck; cast; expect your vp is 1"
    ja: 即時：この手番中に自分が自分の手札を捨て札にした回数1回につき、1VPを得る。
    en: "Instant: Gain 1 VP for each time you have discarded a card in your hand this turn."

  what_rivals_did_to_yours:
    steps: gain 1 vp per any rival return your scout this round
    example: scout_on east_1; scout_on east_2; p2 scout_on east_3; return scout on east_1; p2 return scout on east_2; p3 return scout on east_3; cast; expect your vp is 1
    ja: 即時：このラウンド中に他のプレイヤーがあなたの斥候を持ち主の手元に戻した回数1回につき、1VPを得る。
    en: "Instant: Gain 1 VP for each time other players have returned one of your scouts to its owner's supply this round."

  whether_a_card_left_play:
    steps: gain 1 vp if your card left play this turn
    example: "given: move rope to your camp; given: move lamp to camp of p2; discard lamp in camp of p2; cast; expect your vp is 0; p2 discard rope in your camp; cast; expect your vp is 1"
    ja: 即時：この手番中に自分のカードが場を離れたなら、1VPを得る。
    en: "Instant: If one of your cards has left play this turn, gain 1 VP."

  whether_none_entered_play:
    steps: gain 1 vp if no card entered play this turn
    example: cast; move top of deck to camp of p2; cast; expect your vp is 1
    ja: 即時：この手番中にカードが場に出ていないなら、1VPを得る。
    en: "Instant: If no card has entered play this turn, gain 1 VP."

  who_lost:
    effect: |
      after you win_duel: steal 1 coin from rival who lose_duel this duel
    example: duel p2; duel p3; expect coin of p2 is 4; expect coin of p3 is 4
    ja: 自分が決闘に勝った後、この決闘に敗れた他のプレイヤーを1人選び、そのプレイヤーからコインを1枚奪う。
    en: After you win a duel, take 1 coin from another player who has lost this duel.

  each_who_did_not:
    steps: each rival who never harvest this round lose 1 coin
    example: p2 harvest; cast; expect coin of p2 is 5; expect coin of p3 is 4
    ja: 即時：このラウンド中に「収穫」を行っていない他の各プレイヤーは、コインを1枚失う。
    en: "Instant: Each other player who has not harvested this round loses 1 coin."

  as_a_ban:
    effect: forbid you harvest if you harvest this turn
    example: "harvest; try: harvest; expect your wood is 1"
    ja: この手番中に自分が「収穫」を行ったなら、自分は「収穫」を行うことができない。
    en: You cannot harvest if you have harvested this turn.

  only_for_an_action:
    steps: gain 2 coin only for build
    example: "given: set your coin to 1; cast; try: feast; expect your coin is 3; build on east_1; expect your coin is 1; pay 1 coin; expect your coin is 0"
    ja: 即時：塔を建てる時にだけ支払えるコインを2枚得る。
    en: "Instant: Gain 2 coins that may be spent only to build a tower."

  only_for_some_arguments:
    steps: gain 2 coin only to build on lake space
    example: "given: set your coin to 0; cast; try: build on east_1; expect no tower; build on east_2; expect your coin is 0"
    ja: 即時：湖のマスに塔を建てる時にだけ支払えるコインを2枚得る。
    en: "Instant: Gain 2 coins that may be spent only to build a tower on a lake space."

  earmarks_are_lost_last:
    steps: gain 2 coin and 1 wood only for feast
    example: "given: set your coin to 1; cast; lose 2 coin; try: pay 1 coin; expect your coin is 1; set your coin to 0; gain 1 coin; pay 1 coin; expect your coin is 0"
    ja: 即時：「宴会」を行う時にだけ支払える「コイン2枚と木材1個」を得る。
    en: "Instant: Gain 2 coins and 1 wood, all of which may be spent only to feast."
