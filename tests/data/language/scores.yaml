# Score tables and majorities.
words:
  ja: {scout_score: 斥候点, fame_bonus: 名声ボーナス, scoring: 得点計算}
  en: {scout_score: scout score, fame_bonus: fame bonus, scoring: Scoring}
scripts:
  table_of_things:
    steps: |
      gain 1, 3, 6 vp for your scout
    example: "cast; expect your vp is 0; repeat 2 times: scout_on east_1; cast; expect your vp is 3; repeat 2 times: scout_on east_1; cast; expect your vp is 9"

  table_with_thresholds:
    steps: |
      gain 1, 2, 5 wood for 2, 6, 7 your coin
    example: cast; expect your wood is 1; gain 1 coin; cast; expect your wood is 3; pay 5 coin; cast; expect your wood is 3

  scout_score:
    rules: |
      value scout_score:
          -1, (prize), -4 for 0, 1, 3 might
      rule scoring:
          after end_game: gain (scout_score + fame_bonus) vp
    example: "expect scout_score is -1; scout_on east_1; expect scout_score is 3; repeat 2 times: scout_on east_1; expect scout_score is -4"

  ties_split:
    steps: |
      each player gain 7, 3 vp for most wood with ties split
    example: gain 2 wood; p2 gain 1 wood; cast; expect your vp is 7 and vp of p2 is 3 and vp of p3 is 0; p2 gain 1 wood; p3 gain 1 wood; cast; expect your vp is 10 and vp of p2 is 6 and vp of p3 is 0

  ties_pooled:
    steps: |
      gain 8, 3, 1 vp for most scout in capital with ties pooled
    example: cast; expect your vp is 0; scout_on east_1; p2 scout_on east_2; p3 scout_on west_1; cast; expect your vp is 5

  ties_shared:
    steps: |
      gain 4 vp for most card in your hand including none with ties shared
    example: cast; expect your vp is 4; p2 draw 1; cast; expect your vp is 4

  ties_cancelled:
    steps: |
      each player lose 3, 1 coin for fewest wood with ties cancelled
    example: gain 1 wood; cast; expect sum coin of player for each player is 15; p2 gain 2 wood; cast; expect your coin is 4 and coin of p3 is 2

  ties_removed:
    steps: |
      gain (5, 2 for most fame with ties removed) vp
    example: set your fame to 1; set fame of p2 to 4; set fame of p3 to 4; cast; expect your vp is 5; set fame of p3 to 1; cast; expect your vp is 5

  fame_bonus:
    rules: |
      value fame_bonus:
          prize for most fame with ties shared
          -7 for fewest wood excluding none with ties split
    example: expect fame_bonus is 0; gain 1 wood; p2 gain 1 wood; expect fame_bonus is -3; set fame of p3 to 1; expect fame_bonus of p3 is 3
