- id: mint_drop
  name: {ja: ハッカ飴, en: Mint Drop}
  icons: [march]
  copies: 4

- id: toffee
  name: {ja: キャラメル, en: Toffee}
  icons: [enlist]
  copies: 4

- id: barley_sugar
  name: {ja: べっこう飴, en: Barley Sugar}
  icons: [collect]
  copies: 4

- id: aniseed_ball
  name: {ja: ニッキ飴, en: Aniseed Ball}
  icons: [gain_tech]
  copies: 4
