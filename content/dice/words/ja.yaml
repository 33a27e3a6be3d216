title: 五つの浮き
story: 振り直しとスコアシートのあるサイコロゲームです。入り江に5個のサイコロを投げ、大漁をねらって投げ直し、どのカゴに入れるかを決めましょう。カゴはそれぞれ1回しか使えないので、最後のほうは運まかせです。
advice: 1人で遊ぶ時は、水揚げの自己ベストをめざしましょう。

words:
  die: サイコロ
  basket: {name: カゴ, counter: つ}
  mackerel: サバ
  sardines: イワシ
  whales: クジラ
  shoal: 群れ
  tide: 満ち潮
  twin_nets: ふたご網
  points: {name: 点数, set: "{basket}の自分の欄に、{value}を書き込む"}
  play_round: {name: ラウンドの流れ, note: つまり、第6ラウンドでカゴがすべて埋まり、終了です。}
  take_turn: {name: 手番, do: 手番を行う, note: 一度残したサイコロも振り直せます。同じ目が4個や5個でも、ふたご網の点になります。}
  worth: 価値
  catch: 水揚げ
  a_lucky_tide: {name: 満ち潮をねらう, under: take_turn, note: P1は2から5までの連番を残して、余った1個を振り直します。}
