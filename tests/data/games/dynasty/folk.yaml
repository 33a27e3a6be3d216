- id: farmer
  name: {ja: 農民, en: Farmer}
  copies: 12
  effect: |
    play: gain 1 grain
