title: ハーツ
story: トランプで遊ぶ、4人用のトリックテイキングです。取ってうれしいカードは1枚もありません。ハートと、何よりスペードのQを避けましょう。手札に自信があれば、あえて全部集めて、失点をほかの全員に押し付けることもできます。

words:
  round.name: トリック
  highest.alone: "{most}"  # 同じスートに、同じ強さのカードはありません
  suit: {name: スート, quiet: true}
  club: クラブ
  diamond: ダイヤ
  heart: ハート
  spade: スペード
  symbol: マーク
  club_symbol: ♣
  diamond_symbol: ♦
  heart_symbol: ♥
  spade_symbol: ♠
  rank: ランク
  two: "2"
  three: "3"
  four: "4"
  five: "5"
  six: "6"
  seven: "7"
  eight: "8"
  nine: "9"
  ten: "10"
  jack: J
  queen: Q
  king: K
  ace: A
  power: {name: 数値, quiet: true}
  penalty: 失点
  deck: 山札
  hand: 手札
  played_card: {name: 場札, set: "{value}を場に置く"}
  won_pile: 獲得札
  playing_card: {name: トランプ, note: 市販のトランプでも遊べます（ジョーカーは使いません）。}
  leader: 親
  hearts_broken: {name: ハートブレイク, holds: ハートブレイクが宣言されている, set: ハートブレイクを宣言する}
  deal: {name: カードを配る, note: 1回配って遊び切ると1ゲームです。カードの交換はしません。トリックで最初にカードを出す人を「親」と呼びます。}
  play_trick: {name: トリック, note: つまり、全員が1枚ずつ出し、親と同じスートで一番強いカードを出した人が、全部を引き取って次の親になります。}
  take_turn: {name: 手番, do: 手番を行う, quiet: true}
  lead: {name: リード, quiet: true}
  follow: {name: フォロー, quiet: true}
  play: {name: カードの出し方, do: "{card}を出す", quiet: true, note: 出したカードは、トリックが終わるまで自分の前に表向きで置いておきます。これが自分の「場札」です。}
  matching: {name: リードスートのカード, adjective: リードスートの}
  safe: {name: 安全なカード, adjective: 安全な}
  strength: 強さ
  penalty_taken: 合計失点
  final_penalty: {name: 最終失点, note: すべてのハートとスペードのQを1人で取ることを「シュート・ザ・ムーン」と呼びます。}
  the_queen_falls: {name: スペードのQを取らされる, under: play_trick, note: 親はP2です。P4の手札には、クラブも安全なカードもありません。}
