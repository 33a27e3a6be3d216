scene-set-up: {ja: "{players}人で遊ぶときの準備の例", en: "An example of the set-up for {players} players"}
scene-set-up-alone: {ja: 1人で遊ぶときの準備の例, en: An example of the set-up for one player}
scene-before: {ja: 前, en: Before}
scene-after: {ja: 後, en: After}
scene-changed: {ja: 変わる場所, en: What changes}
scene-supply: {ja: 共通のストック, en: Supply}
scene-more: {ja: "ほか{count}件", en: "and {count} more"}
scene-pair: {ja: "{name}：{value}", en: "{name}: {value}"}
scene-aside: {ja: "{name}（{detail}）", en: "{name} ({detail})"}
