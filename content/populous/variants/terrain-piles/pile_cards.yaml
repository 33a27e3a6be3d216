# One design for each major action and icon. Five players leave 70 cards in their piles, so there are 7 of each.

- id: ferry
  name: {ja: 渡し舟, en: Ferry}
  art: raft
  number: 1
  copies: 7
  effect: |
    trade: may move your worker to empty cell next to worker

- id: lullaby
  name: {ja: 子守唄, en: Lullaby}
  art: night-sleep
  number: 1
  copies: 7
  effect: |
    culture: gain 1 fp per 4 your worker

- id: militia
  name: {ja: 民兵, en: Militia}
  art: pitchfork
  number: 1
  copies: 7
  effect: |
    military: may pay 1 food: put your spare worker on empty cell next to your town

- id: relic_trade
  name: {ja: 聖遺物の取引, en: Relic Trade}
  art: jeweled-chalice
  number: 2
  copies: 7
  effect: |
    trade: may pay 1 fp: gain 3 food

- id: hymn
  name: {ja: 聖歌, en: Hymn}
  art: lyre
  number: 2
  copies: 7
  effect: |
    culture: gain 1 fp

- id: crusade
  name: {ja: 聖戦, en: Holy War}
  art: winged-sword
  number: 2
  copies: 7
  effect: |
    military: gain 1 fp per rival piece in genesis_area

- id: bazaar
  name: {ja: 市, en: Bazaar}
  art: medieval-pavilion
  number: 3
  copies: 7
  effect: |
    trade: gain 1 food per your town

- id: temple
  name: {ja: 神殿, en: Temple}
  art: greek-temple
  number: 3
  copies: 7
  effect: |
    culture: may pay 2 food: gain 2 vp

- id: fortress
  name: {ja: 砦, en: Fortress}
  art: locked-fortress
  number: 3
  copies: 7
  effect: |
    military: gain 2 vp if any your town next to rival piece

- id: salvage
  name: {ja: 復興, en: Salvage}
  art: ship-wreck
  number: 4
  copies: 7
  effect: |
    trade:
      draw 1
      discard card in your hand

- id: epic
  name: {ja: 叙事詩, en: Epic}
  art: scroll-quill
  number: 4
  copies: 7
  effect: |
    culture: gain 1 vp per area next to genesis_area with your town

- id: raid
  name: {ja: 襲撃, en: Raid}
  art: crossed-axes
  number: 4
  copies: 7
  effect: |
    military: may pay 2 fp: return rival worker in genesis_area

- id: barn
  name: {ja: 納屋, en: Barn}
  art: barn
  number: 5
  copies: 7
  effect: |
    trade: gain 1 food

- id: thanksgiving
  name: {ja: 感謝祭, en: Thanksgiving}
  art: cornucopia
  number: 5
  copies: 7
  effect: |
    culture: may pay 1 food: gain 1 vp and 1 fp

- id: levy
  name: {ja: 徴発, en: Levy}
  art: swap-bag
  number: 5
  copies: 7
  effect: |
    military: steal 1 food from a rival
