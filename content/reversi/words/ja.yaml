title: リバーシ
story: 相手の石をはさんで自分の色に裏返していく、2人用のボードゲームです。1手で盤面が大きく変わるので、序盤に多く取った側が勝つとは限りません。

words:
  disc: {name: 石, counter: 個}
  square: マス
  next_player: 相手
  set_up: 準備
  take_turn: {name: 手番, quiet: true, note: 相手の石を1個以上はさむ必要があります。打てるマスがなければパスになります。打てるマスがある時はパスできません。}
  place_disc: {name: 石の打ち方, do: "{square}に石を打つ", note: 相手の手元で裏返した石は自分の色になるので、もらって使います。}
  playable: {name: 打てるマス, adjective: 打てる}
  can_play: {name: 打つ手, holds: 石を打てる}
  discs_shown: 得点
  two_lines_at_once:
    name: 2方向を同時に返す
    under: place_disc
    note: P1の石がb5、c6、f3に、P2の石がc4、c5、d3、e3、d4にあります。
