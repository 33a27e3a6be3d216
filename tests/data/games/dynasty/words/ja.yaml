title: 小さな王朝
words:
  grain: 穀物
  vp: {name: VP, unit: VP}
  play: プレイ
  commons: 村
  projects: 計画置き場
  deck: 山札
  hand: 手札
  discards: 捨て札
  folk_card: 民カード
  project_card: 事業カード
  cost: コスト
  developed: 発展済み
  set_up: ゲームの準備
  play_round: ラウンド
  take_turn: {name: 手番, do: 手番を行う}
  develop: {name: 発展, do: "{project_card}を発展させる"}
  new_generation: 世代交代
  buying_in_mid_draw: {name: 引いている途中の発展, under: new_generation, note: 山札が残り1枚のP1が、3枚引きます。}
