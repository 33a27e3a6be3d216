title: 夜明けの決闘
words:
  hero: 英雄
  health: {name: 体力, counter: 点}
  deck: 山札
  discards: 捨て札
  hand: 手札
  bid: 構え
  move_card: 技カード
  speed: 速さ
  set_up: ゲームの準備
  play_round: ラウンド
  strike: 攻撃
  damage: ダメージ
  standing: {name: 健在な英雄, adjective: 健在な}
  survival: 残り体力
  the_fastest_strikes_first: {name: 速い者が先に打つ, under: play_round}
  hired: 雇用済み
