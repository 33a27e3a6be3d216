- id: harvest_festival
  name: {ja: 収穫祭, en: Harvest Festival}
  cost: 1
  copies: 2
  effect: |
    after you labour: gain 1 food per your worker
