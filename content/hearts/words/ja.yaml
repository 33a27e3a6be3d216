title: ハーツ
story: 取ってうれしいカードは1枚もありません。ハートと、何よりスペードのQを避けましょう。手札に自信があれば、あえて全部集めて、失点をほかの全員に押し付けることもできます。

words:
  suit: スート
  clubs: クラブ
  diamonds: ダイヤ
  hearts: ハート
  spades: スペード
  rank: ランク
  penalty: 失点
  deck: 山札
  hand: 手札
  played_card: 場札
  won_pile: 獲得札
  playing_card: トランプ
  leader: 親
  hearts_broken: ハートブレイク
  deal: カードを配る
  play_trick: トリック
  take_turn: {name: 手番, do: 手番を行う}
  lead: リード
  follow: フォロー
  play: {name: カードの出し方, do: "{card}を出す"}
  matching: {name: 同スートのカード, adjective: 同スートの}
  safe: {name: 安全なカード, adjective: 安全な}
  strength: 強さ
  penalty_taken: 獲得失点
  shot_the_moon: {name: シュート・ザ・ムーン, holds: シュート・ザ・ムーンを達成している}
  final_penalty: 最終失点
  the_queen_falls: {name: スペードのQを取らされる, under: play_trick, note: 親はP2です。P4の手札には、クラブも安全なカードもありません。}
