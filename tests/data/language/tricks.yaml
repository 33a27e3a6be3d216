# What games of playing cards ask for: an order of play that moves round the table, and duties that go by cases.
words:
  ja: {ahead: {name: 先行, holds: 先行している}, fine: 罰金, reckoned: 精算}
  en: {ahead: {name: Being ahead, holds: you have the lead}, fine: fine, reckoned: The reckoning}
scripts:
  from_the_leader:
    steps: |
      each player clockwise from leader draw 1 from market
    example: "given: set leader to p3; given: move rope to market; given: move lamp to market; cast; expect any lamp in hand of p3; expect any rope in your hand; expect hand of p2 is empty"
    ja: 即時：リーダーから時計回りに、各プレイヤーは、市場からカードを1枚引く。
    en: "Instant: Clockwise from the leader, each player draws 1 card from the market."

  from_nobody:
    steps: |
      for each player clockwise from leader:
          add 1 to alarm
          player gain alarm vp
    example: cast; expect your vp is 1; expect vp of p3 is 3
    ja: 即時：プレイヤーそれぞれについて、リーダーから時計回りに、警戒度を1増やし、そのプレイヤーは、警戒度と同じ数のVPを得る。
    en: "Instant: For each player, clockwise from the leader, increase the alarm level by 1, then that player gains VP equal to the alarm level."

  rivals_from_the_leader:
    steps: |
      each rival clockwise from leader may draw 1 from market
    example: "given: set leader to p3; given: move rope to market; answer yes, no; cast; expect any rope in hand of p3"
    ja: 即時：リーダーから時計回りに、他の各プレイヤーは、市場からカードを1枚引いてもよい。
    en: "Instant: Clockwise from the leader, each other player may draw 1 card from the market."

  one_of_those:
    steps: |
      if any card in your hand where rank of card >= 2: discard card in your hand where rank of card >= 2
    example: "given: deal; answer not rope, bell; cast; expect any bell in discards"
    ja: 即時：自分の手札にランクが2以上であるカードがあるなら、そのうち1枚を選び、捨て札にする。
    en: "Instant: If there is a card in your hand whose rank is 2 or more, discard one."

  not_one_of_those:
    steps: |
      if any card in your hand where rank of card >= 2: discard card in your hand
    example: "given: deal; answer rope; cast; expect any rope in discards"
    ja: 即時：自分の手札にランクが2以上であるカードがあるなら、自分の手札からカードを1枚選び、捨て札にする。
    en: "Instant: If there is a card in your hand whose rank is 2 or more, discard a card from your hand."

  the_only_copy:
    card: {copies: 1, name: {ja: 王冠, en: Crown}}
    steps: |
      discard the_only_copy in your camp
    example: cast; expect count discards is 1
    ja: 即時：自分の陣地の『王冠』を捨て札にする。
    en: "Instant: Discard the Crown from your camp."

  in_one_round:
    steps: |
      gain 1 vp if round_number is not 1
    example: cast; expect your vp is 1
    ja: 即時：第1ラウンドではないなら、1VPを得る。
    en: "Instant: If it is not round 1, gain 1 VP."

  ahead:
    rules: |
      condition ahead: your coin > 5
    example: expect not your ahead; gain 1 coin; expect your ahead
    ja: 自分が先行しているのは、自分のコインが6枚以上である場合です。
    en: You have the lead if you have more than 5 coins.

  someone_who:
    steps: |
      gain 1 vp if not your ahead and any rival where ahead of rival
    example: cast; expect your vp is 0; p2 gain 1 coin; cast; expect your vp is 1
    ja: 即時：自分が先行しておらず、かつ先行している他のプレイヤーがいるなら、1VPを得る。
    en: "Instant: If you do not have the lead and there is another player who has the lead, gain 1 VP."

  fine:
    rules: |
      value fine:
          if your ahead: 3
          else if alarm is 2: 1
          else: alarm
      rule reckoned:
          after end_game: lose (your fine) vp
    example: "given: set alarm to 2; expect your fine is 1"
    ja: |-
      罰金は、次のように決まります。
      - 自分が先行しているなら、3。
      - そうでなく、警戒度が2なら、1。
      - そうでなければ、警戒度。
    en: |-
      Your fine is as follows:
      - 3 if you have the lead.
      - Otherwise, 1 if the alarm level is 2.
      - Otherwise, the alarm level.
