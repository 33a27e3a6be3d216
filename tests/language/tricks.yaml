# What games of playing cards ask for: an order of play that moves round the table, and duties that go by cases.
scripts:
  from_the_leader:
    steps: |
      each player clockwise from leader draw 1 from market
    example: "given: set leader to p3; given: move rope to market; given: move lamp to market; cast; expect any lamp in hand of p3; expect any rope in your hand; expect hand of p2 is empty"
    ja: 即時：（リーダーから時計回りに）各プレイヤーは、市場からカードを1枚引く。
    en: "Instant: Each player (clockwise from the leader) draws 1 card from the market."

  from_nobody:
    steps: |
      for each player clockwise from leader:
          add 1 to alarm
          player gain alarm vp
    example: cast; expect your vp is 1; expect vp of p3 is 3
    ja: 即時：（リーダーから時計回りに）プレイヤーそれぞれについて、警戒度を1増やし、そのプレイヤーは、警戒度と同じ数のVPを得る。
    en: "Instant: For each player (clockwise from the leader), increase the alarm level by 1, then that player gains VP equal to the alarm level."

  rivals_from_the_leader:
    steps: |
      each rival clockwise from leader may draw 1 from market
    example: "given: set leader to p3; given: move rope to market; answer yes, no; cast; expect any rope in hand of p3"
    ja: 即時：（リーダーから時計回りに）他の各プレイヤーは、市場からカードを1枚引いてもよい。
    en: "Instant: Each other player (clockwise from the leader) may draw 1 card from the market."
