# yaml-language-server: $schema=./.schemas/table.json
# カードを1種類ずつ書きます。効果（effect）は、ふだんの言葉で書けます。 / One entry a design. Its effect can be in your own words.

- id: apples
  name: {ja: りんご, en: Apples}
  art: りんご
  copies: 8
  effect: |
    instant: gain 3 coin

- id: jewel
  name: {ja: 宝石, en: Jewel}
  art: 宝石
  copies: 8
  effect: |
    instant: may pay 3 coin: gain 5 vp

- id: regulars
  name: {ja: 常連客, en: Regulars}
  art: 仲間
  copies: 6
  effect: |
    after you trade: gain 1 coin

- id: signboard
  name: {ja: 看板, en: Signboard}
  art: 看板
  copies: 6
  effect: |
    after end_game: gain 1 vp per 2 your coin
