- id: archive
  name: {ja: 書庫, en: Archive}
  cost: 2
  copies: 3
  effect: |
    play: draw 2

- id: palace
  name: {ja: 宮殿, en: Palace}
  cost: 4
  copies: 3
  effect: |
    play: gain 3 vp
