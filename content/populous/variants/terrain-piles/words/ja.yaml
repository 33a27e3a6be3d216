variant: 地形パイル
story:
  card: 次にそのエリアへワーカーを配置し、そのマスの地形のパイルにカードを出します。カードの数字がメジャーアクションを決め、そのパイルにある交易・文化・軍事のマイナー効果が、1つずつ起きます。
words:
  genesis_card: {note: どのカードにも、交易・文化・軍事のどれか1種類のマイナー効果があります。}
  deed: メジャーアクション
  prosperity: 建築
  trade: 交易
  culture: 文化
  military: 軍事
  chronicle:
    note: 【創世記】は、地形ごとのパイルに分けて、どのカードも読めるようにずらして重ねます。毎手番カードが増えていくので、合計の枚数を見れば今が何ラウンド目かが分かります。
  frontier: {name: 【進出地形】, set: "{value}を【進出地形】とする", quiet: true}
  pile: {name: パイル, set: "{card}を{value}のパイルに重ねる"}
  advance: 進出
  break_ground: {name: 最初のワーカー, do: 最初のワーカーを配置する, quiet: true}
  minor_effects: {name: マイナー効果, do: マイナー効果を適用する, note: いま出したカードも選べます。「天災」で地形が変わっても、この手番のパイルは変わりません。}
  piled: {name: 起動中のカード, adjective: 起動中の}
  building_draws: {name: 建築で引くカード, under: prosperity}
  pile_example:
    name: 平地のパイルに『聖歌』を出す
    under: minor_effects
    note: P1の平地のパイルには交易の『納屋』と『市』が、海のパイルには軍事の『徴発』があります。
  heap_up: 1つの山に積む
  spread_out: 山を分ける
