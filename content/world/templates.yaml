- id: wandering_blade
  name: {ja: さすらいの剣士, en: Wandering Blade}
  art: katana
  cost: 8000
  hand_size: 2
  suits: [spade]
  trait: keen_edge
- id: lone_giant
  name: {ja: 孤独な巨人, en: Lone Giant}
  suits: "-"
  art: giant
  cost: 10000
  hand_size: 1
  trait: quick_step
- id: shrine_dancer
  name: {ja: 社の舞い手, en: Shrine Dancer}
  art: handheld-fan
  cost: 10000
  hand_size: 3
  suits: [heart]
  trait: quick_step
- id: veiled_fox
  name: {ja: 白面の狐, en: Veiled Fox}
  art: fox-head
  cost: 9000
  hand_size: 2
  suits: [club]
  trait: divine_veil
- id: tide_dragon
  name: {ja: 潮の竜, en: Tide Dragon}
  art: sea-dragon
  cost: 30000
  hand_size: 1
  suits: [diamond]
  trait: second_wind
- id: court_magician
  name: {ja: 宮廷の術師, en: Court Magician}
  art: wizard-face
  cost: 20000
  hand_size: 2
  suits: [heart, club]
  trait: keen_edge
- id: thousand_hands
  name: {ja: 千の手, en: Thousand Hands}
  art: magic-palm
  cost: 24000
  hand_size: 2
  suits: [diamond, spade]
  trait: long_sleeves
- id: walking_mountain
  name: {ja: 歩く山, en: Walking Mountain}
  art: rock-golem
  cost: 60000
  hand_size: 2
  suits: [club]
  trait: crushing_weight
