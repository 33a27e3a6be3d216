title: ハーツ
story: 取ってうれしいカードは1枚もありません。ハートと、何よりスペードのQを避けましょう。手札に自信があれば、あえて全部集めて、失点をほかの全員に押し付けることもできます。

words:
  suit: スート
  club: クラブ
  diamond: ダイヤ
  heart: ハート
  spade: スペード
  rank: ランク
  penalty: 失点
  deck: 山札
  hand: 手札
  played_card: {name: 場札, set: "{value}を場札として表向きに置く"}
  won_pile: 獲得札
  playing_card: {name: トランプ, note: 市販のトランプでも遊べます（ジョーカーは使いません）。Jのランクは11、Qは12、Kは13、Aは14です。}
  leader: 親
  hearts_broken: {name: ハートブレイク, holds: ハートブレイクが宣言されている, set: ハートブレイクを宣言する}
  deal: カードを配る
  play_trick: ラウンド（トリック）
  take_turn: {name: 手番, do: 手番を行う}
  lead: {name: リード, quiet: true}
  follow: {name: フォロー, quiet: true}
  play: {name: カードの出し方, do: "{card}を出す", quiet: true}
  matching: {name: リードスートのカード, adjective: リードスートの}
  safe: {name: 安全なカード, adjective: 安全な}
  strength: 強さ
  penalty_taken: 合計失点
  final_penalty: {name: 最終失点, note: すべてのハートとスペードのQを1人で取ることを「シュート・ザ・ムーン」と呼びます。}
  the_queen_falls: {name: スペードのQを取らされる, under: play_trick, note: 親はP2です。P4の手札には、クラブも安全なカードもありません。}
