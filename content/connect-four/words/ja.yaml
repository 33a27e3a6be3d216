title: 四目並べ
story: 列にディスクを落としていく、2人用のゲームです。ディスクは下まで落ちるので、自分の1枚が相手の足場にもなります。相手より先に、自分のディスクを4枚並べましょう。

words:
  disc: {name: ディスク, counter: 枚}
  slot: {name: マス, note: ボードは机に平らに置きます。どちら側に座っていても、数字の1の側が「下」です。}
  column: {name: 列, counter: 本}
  line: {name: ライン, counter: 本}
  take_turn: {name: 手番, quiet: true}
  drop_disc: {name: ディスクの落とし方, do: "{column}にディスクを落とす"}
  landing: 着地点
  open: {name: 空きのある列, adjective: 空きのある}
  completed: {name: 完成ライン, adjective: 完成}
  lines_made: {name: 得点, note: 数えるのは自分のラインだけです。つまり、先にラインを完成させた人の勝ちで、完成しないままマスが埋まれば引き分けです。}
  four_on_a_slant:
    name: 斜めに4枚
    under: drop_disc
    note: P1のディスクがa1、b2、c3にあります。列dには、ディスクが3枚入っています。
