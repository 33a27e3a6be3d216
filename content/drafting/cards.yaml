- id: daisy
  name: {ja: ヒナギク, en: Daisy}
  art: daisy
  copies: 20
  effect: |
    bloom: gain 1, 3, 6, 10, 15 vp for daisy in your garden

- id: lotus
  name: {ja: ハス, en: Lotus}
  art: lotus-flower
  copies: 15
  effect: |
    bloom: gain 5 vp per 2 lotus in your garden

- id: sunflower
  name: {ja: ヒマワリ, en: Sunflower}
  art: sunflower
  copies: 15
  effect: |
    bloom: gain 9 vp per 3 sunflower in your garden

- id: rose
  name: {ja: バラ, en: Rose}
  art: rose
  copies: 17
  effect: |
    bloom: gain 7, 3 vp for most rose in your garden with ties split

- id: mint
  name: {ja: ミント, en: Mint}
  art: herbs-bundle
  copies: 14
  effect: |
    bloom: gain 3, 6, 2 vp for mint in your garden

- id: fern
  name: {ja: シダ, en: Fern}
  art: fern
  copies: 12
  effect: |
    bloom: gain 1 vp per fern in your garden

- id: butterfly
  name: {ja: チョウ, en: Butterfly}
  art: butterfly
  copies: 7
  effect: |
    bloom: gain 1 vp per different card in your garden except butterfly

- id: bee
  name: {ja: ミツバチ, en: Bee}
  art: bee
  copies: 8
  effect: |
    bloom: gain 2 vp per rose in garden of left_player of you
