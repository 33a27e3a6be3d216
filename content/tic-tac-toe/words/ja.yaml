title: 三目並べ
story: マークを並べる、いちばん小さな2人用のゲームです。9つのマスと、1分の時間があれば遊べます。相手より先に、自分のマークを3つ並べましょう。

words:
  mark: マーク
  square: マス
  line: {name: ライン, counter: 本}
  take_turn: {name: 手番, quiet: true}
  completed: {name: 完成ライン, adjective: 完成}
  lines_made: {name: 得点, note: 数えるのは自分のラインだけです。つまり、先にラインを完成させた人の勝ちで、完成しないままマスが埋まれば引き分けです。}
  the_third_mark: {name: 3つ目のマーク, under: take_turn, note: P1のマークがa1とb2に、P2のマークがa2とb1にあります。}
