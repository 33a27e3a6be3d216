title: 三目並べ
story: 9つのマスと、1分の時間があれば遊べます。相手より先に、自分のマークを3つ並べましょう。

words:
  mark: マーク
  square: マス
  line: {name: ライン, counter: 本}
  take_turn: 手番
  completed: {name: 完成ライン, adjective: 完成}
  lines_made: 得点
  the_third_mark: {name: 3つ目のマーク, under: take_turn, note: P1のマークがa1とb2に、P2のマークがa2とb1にあります。}
