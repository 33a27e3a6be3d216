title: 試しの卓
words:
  long_game: 長期戦
  coin: {name: コイン, counter: 枚}
  wood: 木材
  vp: {name: VP, unit: VP}
  terrain: 地形
  forest: 森
  lake: 湖
  hill: 丘
  scout: 斥候
  tower: 塔
  die: サイコロ
  cube: キューブ
  gem: 宝石ダイス
  bone: 骨
  instant: 即時
  dawn: 夜明け
  deck: 山札
  discards: 捨て札
  market: 市場
  hand: 手札
  camp: 陣地
  plan: 計画カード
  rank: ランク
  region: 地域
  space: マス
  alarm: 警戒度
  night: 夜
  capital: 首都
  leader: リーダー
  fame: 名声
  tired: {name: 疲労, adjective: 疲労している}
  take_turn: {name: 手番, do: 手番を行う}
  harvest: 収穫
  build: {name: 建設, do: "{space}に塔を建てる"}
  price: 建設コスト
  might: 兵力
  clear: {name: 更地, adjective: 更地の}
  prepare: 準備
  box: 箱
  role_card: 役割カード
  chore: 仕事
  charge: 充填カウンター
  wanted: 手配カード
  bid: 入札額
  omen: 予兆
  guess: 予想
  loot: 戦利品
  deed: 功業
  merit: 功績
  prepare_more: 残りの準備
  cost: コスト
  lands: 土地
  grade: 等級
  fine: 上等
  poor: 下等
  goal: 目的地
  foe: 敵
  other: 相手のコマ
  first: 始点
  second: 終点
  exchange: {name: 交換, do: "{space}で{piece}を{other}と交換する"}
  hand_over: {name: 譲渡, do: "{cards}を{player}に譲る"}
  gap: {name: 間隔, phrase: "{first}から{second}までの間隔"}
  worth: 価値
  favour: 好感度
  near: {name: 近さ, holds: "{space}が{piece}に近い"}
  held: {name: 確保, adjective: 確保している}
  cheap: {name: 安価, adjective: 安価な}
  tally: 集計
  raid: 襲撃
