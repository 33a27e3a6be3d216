# Production

- id: lumber_camp
  name: {ja: 伐採場, en: Lumber Camp}
  art: axe-in-stump
  sort: producing
  hue: green
  cost: 1 wood, 1 stone
  spoils: 2 wood
  copies: 3
  effect: |
    production: gain 1 wood per green card in your empire

- id: chalk_pit
  name: {ja: 石切り場, en: Chalk Pit}
  art: stone-pile
  sort: producing
  hue: grey
  cost: 1 wood
  spoils: 2 stone
  copies: 3
  effect: |
    production: gain 1 stone

- id: barley_field
  name: {ja: 麦畑, en: Barley Field}
  art: wheat
  sort: producing
  hue: red
  cost: 1 wood
  spoils: 2 food
  copies: 3
  effect: |
    production: gain 1 food

- id: hamlet
  name: {ja: 小さな集落, en: Hamlet}
  art: huts-village
  sort: producing
  hue: yellow
  cost: 1 wood, 1 stone
  spoils: 1 food, 2 worker
  copies: 3
  effect: |
    production: gain 2 worker

- id: glinting_stream
  name: {ja: 砂金の川, en: Glinting Stream}
  art: river
  sort: producing
  hue: yellow
  cost: 1 wood, 1 stone
  spoils: 1 gold, 1 vp
  copies: 3
  effect: |
    production: gain 1 gold

- id: pitch_kiln
  name: {ja: 松やに窯, en: Pitch Kiln}
  art: cauldron
  sort: producing
  hue: red
  cost: 1 stone
  spoils: 1 wood, 1 stone
  copies: 3
  effect: |
    production: gain 1 torch

- id: post_house
  name: {ja: 宿駅, en: Post House}
  art: stable
  sort: producing
  hue: blue
  cost: 2 wood
  spoils: 1 food, 1 new_card
  copies: 3
  effect: |
    production: gain 1 new_card

- id: standing_stones
  name: {ja: 環状列石, en: Standing Stones}
  art: dolmen
  sort: producing
  hue: grey
  cost: 2 stone
  spoils: 1 stone, 1 vp
  copies: 3
  effect: |
    bonus: gain 1 vp
    production: gain 1 vp

# Features

- id: carpenters_lodge
  name: {ja: 大工の詰所, en: Carpenters' Lodge}
  art: hand-saw
  sort: feature
  hue: green
  cost: 2 wood
  spoils: 1 wood, 1 vp
  copies: 3
  effect: |
    after you build green card: gain 1 worker and 1 vp

- id: toll_bridge
  name: {ja: 関所の橋, en: Toll Bridge}
  art: stone-bridge
  sort: feature
  hue: blue
  cost: 1 wood, 1 stone
  spoils: 1 gold, 1 worker
  copies: 3
  effect: |
    after you make_deal: gain 1 vp and 1 new_card

- id: beacon_hill
  name: {ja: のろし台, en: Beacon Hill}
  art: watchtower
  sort: feature
  hue: red
  cost: 1 stone
  spoils: 1 stone, 1 vp
  copies: 3
  effect: |
    after you raze: gain 1 vp

- id: storehouse
  name: {ja: 共同の蔵, en: Storehouse}
  art: barn
  sort: feature
  hue: yellow
  cost: 1 wood
  spoils: 1 wood, 1 food
  copies: 3
  effect: |
    bonus: gain 1 food
    subtract 2 from your lose wood during clean_up
    subtract 2 from your lose food during clean_up

- id: hall_of_records
  name: {ja: 記録の館, en: Hall of Records}
  art: bookshelf
  sort: feature
  hue: blue
  cost: 1 wood, 2 stone
  spoils: 1 new_card, 1 vp
  copies: 3
  effect: |
    after end_game: gain 2 vp per blue card in your empire

# Actions

- id: village_well
  name: {ja: 村の井戸, en: Village Well}
  cost: "-"
  art: well
  sort: operated
  hue: blue
  use_limit: 1
  spoils: 1 food
  copies: 3
  effect: |
    activation: gain 1 worker

- id: bread_oven
  name: {ja: パン焼き窯, en: Bread Oven}
  art: bread
  sort: operated
  hue: red
  use_limit: 2
  cost: 1 wood, 1 stone
  spoils: 1 food, 1 vp
  copies: 3
  effect: |
    activation:
        pay 1 food
        gain 2 vp

- id: carving_shed
  name: {ja: 木彫り小屋, en: Carving Shed}
  art: chisel
  sort: operated
  hue: green
  use_limit: 1
  cost: 1 wood
  spoils: 1 wood, 1 vp
  copies: 3
  effect: |
    activation:
        pay 1 wood
        gain 2 vp

- id: sculptors_yard
  name: {ja: 石像の工房, en: Sculptors' Yard}
  art: stone-bust
  sort: operated
  hue: grey
  use_limit: 1
  cost: 1 wood, 1 stone
  spoils: 1 stone, 1 vp
  copies: 3
  effect: |
    activation:
        pay 1 stone and 1 worker
        gain 3 vp

- id: outlaws_hollow
  name: {ja: 山賊の隠れ家, en: Outlaws' Hollow}
  art: robin-hood-hat
  sort: operated
  hue: green
  use_limit: 1
  cost: 1 wood
  spoils: 1 wood, 1 gold
  copies: 3
  effect: |
    activation:
        pay 1 worker
        choose one:
            steal 1 wood from rival where not passed of rival
            steal 1 stone from rival where not passed of rival
            steal 1 food from rival where not passed of rival

- id: travellers_inn
  name: {ja: 旅人の宿, en: Travellers' Inn}
  art: tavern-sign
  sort: operated
  hue: yellow
  use_limit: 1
  cost: 1 wood
  spoils: 1 food, 1 new_card
  copies: 3
  effect: |
    activation:
        pay 1 worker
        gain 1 new_card

- id: drill_ground
  name: {ja: 練兵場, en: Drill Ground}
  art: archery-target
  sort: operated
  hue: grey
  use_limit: 1
  cost: 1 stone
  spoils: 1 stone, 1 worker
  copies: 3
  effect: |
    activation:
        pay 2 worker
        gain 1 torch and 1 vp
