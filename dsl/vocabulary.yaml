# Words that a designer may type anywhere in a game. Saved games are read by them too, so none may change its meaning.

"yes": ["true", "yes", はい]
"no": ["false", "no", いいえ]

# What a card's effect may say if it has none.
no-effect: ["-", "−", "–", "—", "―", ー, －, なし, 無し, 効果なし, 効果無し, none, no effect]

# What a key is suggested for, when it is typed in Japanese.
keys: {名前: name, カード名: name, 枚数: copies, 効果: effect, 能力: effect, 動作: effect, テキスト: text, 文章: text,
  フレーバー: flavour, 絵: art, メモ: note}

# Other names for the sizes of cards.
sizes:
  名刺: business
  ポーカー: poker
  ブリッジ: bridge
  タロット: tarot
  スタンダード: standard
  スモール: small
  ユーロ: euro
  ミニユーロ: mini_euro
  ミニアメリカン: mini_us

# Tones that print well, where the web's own "red" and "blue" glare. Names are in small letters and without blanks.
colours:
  "#c0392b": [red, 赤, あか, レッド, 紅, rot, rouge, rojo, vermelho, 빨강]
  "#2463a8": [blue, 青, あお, ブルー, blau, bleu, azul, 파랑]
  "#2e8b4f": [green, 緑, みどり, グリーン, grün, vert, verde, 초록]
  "#e3b505": [yellow, 黄, き, きいろ, イエロー, gelb, jaune, amarillo, amarelo, 노랑]
  "#e67e22": [orange, 橙, だいだい, オレンジ, naranja, laranja, 주황]
  "#7d3c98": [purple, violet, 紫, むらさき, パープル, lila, morado, roxo, 보라]
  "#e377a8": [pink, 桃, もも, ピンク, rosa, rose, 분홍]
  "#7b5230": [brown, 茶, ちゃ, ブラウン, braun, marron, 갈색]
  "#222222": [black, 黒, くろ, ブラック, schwarz, noir, negro, preto, 검정]
  "#f4f4f0": [white, 白, しろ, ホワイト, weiß, weiss, blanc, blanco, branco, 하양, 흰색]
  "#7f8489": [grey, gray, 灰, はい, グレー, grau, gris, cinza, 회색, colourless, colorless, 無]
  "#c9a227": [gold, 金, ゴールド]
  "#a8adb3": [silver, 銀, シルバー]
  "#4aa8d8": [lightblue, skyblue, 水, 空, みず]
  "#8bbf3f": [lightgreen, 黄緑, きみどり]
  "#1f3368": [navy, darkblue, 紺, 藍, ネイビー]
  "#d9482b": [vermilion, 朱]
# What may follow the name of a colour.
colour-endings: [色, いろ]

# Numbers that a game's own words spell out. Each entry is a regular expression.
spelt-numbers:
  english:
    - zero|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen
    - (?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|dozen|twice|thrice
  kana: [ひとつ, ふたつ, みっつ, よっつ, いつつ]
  # A kanji numeral is a number only before a counter: not in 三角, 十分 or 一緒.
  counters: [枚, 個, つ, 点]
  # Before these, 一 is no amount, as in 一度 or 一人.
  counters-from-two: [回, 度, 人, 本, 体, 倍, 歩, 段, 目, マス, 種類, ラウンド, 手番, 以上, 以下]
  # These say which one, and not how many.
  ordinals: ['もう[1１一]', '第\d+', '\d+(?:.目|st|nd|rd|th)', one more]
