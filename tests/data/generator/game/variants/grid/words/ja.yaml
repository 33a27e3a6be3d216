variant: 盤
words:
  basket: 欄
  pairs: ペア
  runs: 連番
  disc: 石
  knight: 騎士
  crowned: {name: 戴冠, adjective: 戴冠した}
  plot: 区画
  lane: 列
  spirit: 精霊
  stall: 屋台
  sheet_score: 得点
  play_round: ラウンドの流れ
  milestone: 道標
  keeper: 番人
  cart: 荷車
