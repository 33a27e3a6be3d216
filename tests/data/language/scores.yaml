# Score tables and majorities.
words:
  ja: {scout_score: 斥候点, fame_bonus: 名声ボーナス, scoring: 得点計算}
  en: {scout_score: scout score, fame_bonus: fame bonus, scoring: Scoring}
scripts:
  table_of_things:
    steps: |
      gain 1, 3, 6 vp for your scout
    example: "cast; expect your vp is 0; repeat 2 times: scout_on east_1; cast; expect your vp is 3; repeat 2 times: scout_on east_1; cast; expect your vp is 9"
    ja: 即時：盤上にある自分の斥候の数が1／2／3以上なら、1／3／6VPを得る。
    en: "Instant: Gain 1 / 3 / 6 VP for 1 / 2 / 3+ of your scouts in the playing area."

  table_with_thresholds:
    steps: |
      gain 1, 2, 5 wood for 2, 6, 7 your coin
    example: cast; expect your wood is 1; gain 1 coin; cast; expect your wood is 3; pay 5 coin; cast; expect your wood is 3
    ja: 即時：自分のコインの数が2〜5／6／7以上なら、木材を1／2／5個得る。
    en: "Instant: Gain 1 / 2 / 5 wood if you have 2–5 / 6 / 7+ coins."

  scout_score:
    rules: |
      value scout_score:
          -1, (prize), -4 for 0, 1, 3 might
      rule scoring:
          after end_game: gain (scout_score + fame_bonus) vp
    example: "expect scout_score is -1; scout_on east_1; expect scout_score is 3; repeat 2 times: scout_on east_1; expect scout_score is -4"
    ja: 斥候点は、兵力が0／1〜2／3以上なら−1／3／−4です。
    en: "Your scout score is −1 / 3 / −4 if your might is 0 / 1–2 / 3+."

  ties_split:
    steps: |
      each player gain 7, 3 vp for most wood with ties split
    example: gain 2 wood; p2 gain 1 wood; cast; expect your vp is 7 and vp of p2 is 3 and vp of p3 is 0; p2 gain 1 wood; p3 gain 1 wood; cast; expect your vp is 10 and vp of p2 is 6 and vp of p3 is 0
    ja: 即時：各プレイヤーは、自身の木材の数が多い順で1位／2位（1以上の人だけで比べる。同順位はその順位の分だけを山分けし、端数は切り捨て）なら、7／3VPを得る。
    en: "Instant: Each player gains 7 / 3 VP if they have the most / 2nd most wood (it takes at least 1 to count; tied players split only that place's amount, dropping fractions)."

  ties_pooled:
    steps: |
      gain 8, 3, 1 vp for most scout in capital with ties pooled
    example: cast; expect your vp is 0; scout_on east_1; p2 scout_on east_2; p3 scout_on west_1; cast; expect your vp is 5
    ja: 即時：首都にある自分の斥候の数が多い順で1位／2位／3位（1以上の人だけで比べる。同順位は、人数ぶんの順位の値を合計して山分けし、端数は切り捨て）なら、8／3／1VPを得る。
    en: "Instant: Gain 8 / 3 / 1 VP if you have the most / 2nd most / 3rd most scouts in the capital (it takes at least 1 to count; tied players add up the places that they fill and split that, dropping fractions)."

  ties_shared:
    steps: |
      gain 4 vp for most card in your hand including none with ties shared
    example: cast; expect your vp is 4; p2 draw 1; cast; expect your vp is 4
    ja: 即時：自分の手札の枚数が多い順で1位（同順位でも全員に満額）なら、4VPを得る。
    en: "Instant: Gain 4 VP if you have the most cards in your hand (a tie counts in full for each)."

  ties_cancelled:
    steps: |
      each player lose 3, 1 coin for fewest wood with ties cancelled
    example: gain 1 wood; cast; expect sum coin of player for each player is 15; p2 gain 2 wood; cast; expect your coin is 4 and coin of p3 is 2
    ja: 即時：各プレイヤーは、自身の木材の数が少ない順で1位／2位（同順位は無効）なら、コインを3／1枚失う。
    en: "Instant: Each player loses 3 / 1 coins if they have the least / 2nd least wood (a tie counts for nobody)."

  ties_removed:
    steps: |
      gain (5, 2 for most fame with ties removed) vp
    example: set your fame to 1; set fame of p2 to 4; set fame of p3 to 4; cast; expect your vp is 5; set fame of p3 to 1; cast; expect your vp is 5
    ja: 即時：自分の名声が高い順で1位／2位（1以上の人だけで比べる。同数の人は除外し、下の順位を繰り上げる）なら、5／2VPを得る。
    en: "Instant: Gain 5 / 2 VP if your fame is the highest / 2nd highest of any player's (it takes at least 1 to count; tied players drop out, and the rest move up)."

  fame_bonus:
    rules: |
      value fame_bonus:
          prize for most fame with ties shared
          -7 for fewest wood excluding none with ties split
    example: expect fame_bonus is 0; gain 1 wood; p2 gain 1 wood; expect fame_bonus is -3; set fame of p3 to 1; expect fame_bonus of p3 is 3
    ja: |-
      名声ボーナスは、次の合計です。
      - 名声が高い順で1位（1以上の人だけで比べる。同順位でも全員に満額）なら3
      - 木材の数が少ない順で1位（1以上の人だけで比べる。同順位はその順位の分だけを山分けし、端数は切り捨て）なら−7
    en: |-
      Your fame bonus is the total of:
      - 3 if your fame is the highest of any player's (it takes at least 1 to count; a tie counts in full for each)
      - −7 if you have the least wood (it takes at least 1 to count; tied players split only that place's amount, dropping fractions)
