title: となりの花壇
story: 手札から1枚を取り、残りを隣へ回していくドラフトゲームです。{seasons}つの季節を通して、相性のよい草花を集めましょう。隣の人に何を残すかも大切です。

words:
  round.name: 季節
  round_number: 今の季節の番号
  vp: {name: 得点, unit: 点}
  bloom: 開花
  plant: 草花カード
  deck: 山札
  compost: 捨て札
  hand: 手札
  garden: 花壇
  set_up: {name: 準備, note: 草花カードをすべて山札にします。}
  play_season: {name: 季節の流れ, note: 開花効果は名前ごとに1回ですが、枚数は同名のカードをすべて数えます。花壇に残したカードは、次の季節にも数えます。}
  hand_size: 季節ごとに配る枚数
  seasons: 季節の数
