title: 峠の旗
words:
  vp: {name: VP, unit: VP}
  rider: {name: 騎兵, counter: 体}
  valley: 谷
  worth: 価値
  armoury: 武器庫
  banners: 本陣
  banner: 旗カード
  set_up: ゲームの準備
  play_round: ラウンド
  take_turn: {name: 手番, do: 手番を行う}
  march: 行軍
  origin: 出発地
  goal: 目的地
  strength: 戦力
  opposition: 敵戦力
  majority: {name: 優勢, holds: "{valley}で優勢である"}
  the_boar_counts_on_arrival: {name: 猪の旗で押し入る, under: march, note: P1は猪の旗を持ち、水車にはP2の騎兵が2体います。}
