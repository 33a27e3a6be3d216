- id: reedfolk_a
  name: {ja: 葦の民（A面）, en: Reedfolk (side A)}
  art: reed
  nation: reedfolk
  effect: |
    exhausting: gain 1 population per 2 grain card in your play_area
    solstice: gain 1 materials if your materials <= 1
    scoring: gain 1 vp per 2 your population

- id: reedfolk_b
  name: {ja: 葦の民（B面）, en: Reedfolk (side B)}
  art: heron
  nation: reedfolk
  effect: |
    solstice: gain 1 population if your population <= 2
    scoring: gain 1 vp per 4 your population

- id: ironholds_a
  name: {ja: 鉄の砦（A面）, en: Ironholds (side A)}
  art: anvil-impact
  nation: ironholds
  effect: |
    after you acquire region card: gain 2 materials
    scoring: gain 1 vp per your scored region card

- id: ironholds_b
  name: {ja: 鉄の砦（B面）, en: Ironholds (side B)}
  art: dwarf-helmet
  nation: ironholds
  effect: |
    solstice: gain 1 materials
    scoring: gain 1 vp per 2 your scored region card

- id: stargazers_a
  name: {ja: 星読みの国（A面）, en: Stargazers (side A)}
  art: night-sky
  nation: stargazers
  effect: |
    after you break_through: gain 1 progress
    solstice: gain 1 materials
    scoring: gain 1 vp per 2 card in your history

- id: stargazers_b
  name: {ja: 星読みの国（B面）, en: Stargazers (side B)}
  art: astrolabe
  nation: stargazers
  effect: |
    after you grow: gain 2 progress
    after you develop: gain 2 progress
    exhausting: draw 1
    scoring: gain 1 vp per 3 card in your history

- id: seawolves_a
  name: {ja: 海の狼（A面）, en: Seawolves (side A)}
  art: drakkar
  nation: seawolves
  effect: |
    after you gain_fame: each rival take_unrest
    exhausting: steal 2 materials from rival
    scoring: gain 3 vp per your scored fame card

- id: seawolves_b
  name: {ja: 海の狼（B面）, en: Seawolves (side B)}
  art: wolf-howl
  nation: seawolves
  effect: |
    after you grow: gain 2 materials
    scoring: gain 2 vp per your scored tributary card
