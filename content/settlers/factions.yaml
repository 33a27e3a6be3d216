# The Masons hoard stone, and score for building.

- id: marble_face
  name: {ja: 大理石の崖, en: Marble Face}
  art: stone-block
  faction: masons
  sort: producing
  hue: grey
  needs_site: true
  cost: 1 wood
  deal_goods: 1 stone
  copies: 2
  effect: |
    production: gain 2 stone

- id: apprentice_quarter
  name: {ja: 徒弟の町, en: Apprentice Quarter}
  art: trowel
  faction: masons
  sort: producing
  hue: yellow
  cost: 1 wood, 1 stone
  deal_goods: 1 worker
  copies: 2
  effect: |
    production: gain 2 worker

- id: colonnade
  name: {ja: 列柱の大通り, en: Colonnade}
  art: ancient-columns
  faction: masons
  sort: producing
  hue: grey
  needs_site: true
  cost: 3 stone
  deal_goods: 1 vp
  copies: 2
  effect: |
    production: gain 1 vp per 2 grey card in your empire

- id: architects_office
  name: {ja: 設計所, en: Architects' Office}
  art: pencil-ruler
  faction: masons
  sort: feature
  hue: blue
  needs_site: true
  cost: 1 wood, 1 stone
  deal_goods: 1 new_card
  copies: 2
  effect: |
    after you build faction_card: gain 1 vp and 1 new_card

- id: lime_works
  name: {ja: 漆喰の工場, en: Lime Works}
  art: furnace
  faction: masons
  sort: feature
  hue: red
  cost: 1 stone
  deal_goods: 1 wood
  copies: 2
  effect: |
    allow stone instead of wood during build

- id: great_dome
  name: {ja: 大円蓋, en: Great Dome}
  art: byzantin-temple
  faction: masons
  sort: feature
  hue: grey
  needs_site: true
  cost: 1 wood, 3 stone
  deal_goods: 1 stone
  copies: 2
  effect: |
    after end_game: gain 1 vp per faction_card in your empire

- id: treadwheel_crane
  name: {ja: 踏み車の起重機, en: Treadwheel Crane}
  art: pulley-hook
  faction: masons
  sort: operated
  hue: green
  use_limit: 2
  cost: 2 wood
  deal_goods: 1 wood
  copies: 2
  effect: |
    activation:
        pay 1 worker
        gain 1 stone

- id: mosaic_studio
  name: {ja: モザイク工房, en: Mosaic Studio}
  art: divided-square
  faction: masons
  sort: operated
  hue: blue
  use_limit: 1
  needs_site: true
  cost: 2 stone
  deal_goods: 1 vp
  copies: 2
  effect: |
    activation:
        pay 2 stone
        gain 4 vp

- id: salvage_gang
  name: {ja: 解体組, en: Salvage Gang}
  art: wheelbarrow
  faction: masons
  sort: operated
  hue: red
  use_limit: 1
  needs_site: true
  cost: 1 wood
  deal_goods: 1 torch
  copies: 2
  effect: |
    activation:
        pay 1 torch
        gain 1 wood and 1 stone

- id: open_air_theatre
  name: {ja: 野外劇場, en: Open-Air Theatre}
  art: drama-masks
  faction: masons
  sort: operated
  hue: yellow
  use_limit: 1
  needs_site: true
  cost: 1 wood, 2 stone
  deal_goods: 1 food
  copies: 2
  effect: |
    activation:
        pay 2 worker
        gain 3 vp

# The River Traders live on deals and gold.

- id: fish_weir
  name: {ja: やな場, en: Fish Weir}
  art: fishing-net
  faction: traders
  sort: producing
  hue: red
  cost: 1 wood
  deal_goods: 1 food
  copies: 2
  effect: |
    production: gain 1 food

- id: money_changer
  name: {ja: 両替商, en: Money Changer}
  art: scales
  faction: traders
  sort: producing
  hue: yellow
  needs_site: true
  cost: 1 wood, 1 stone
  deal_goods: 1 gold
  copies: 2
  effect: |
    production: gain 1 gold and 1 vp

- id: long_wharf
  name: {ja: 長い波止場, en: Long Wharf}
  art: wooden-pier
  faction: traders
  sort: producing
  hue: blue
  needs_site: true
  cost: 2 wood, 1 stone
  deal_goods: 1 wood
  copies: 2
  effect: |
    production: gain 1 food and 1 vp per 2 card in your deals

- id: brokers_house
  name: {ja: 仲買人の館, en: Brokers' House}
  art: shaking-hands
  faction: traders
  sort: feature
  hue: yellow
  needs_site: true
  cost: 1 wood
  deal_goods: 1 new_card
  copies: 2
  effect: |
    after you make_deal: gain 1 gold

- id: river_customs
  name: {ja: 川の税関, en: River Customs}
  art: wax-seal
  faction: traders
  sort: feature
  hue: blue
  cost: 1 wood, 1 stone
  deal_goods: 1 stone
  copies: 2
  effect: |
    after rival make_deal: gain 1 vp

- id: guild_treasury
  name: {ja: 商会の金蔵, en: Guild Treasury}
  art: locked-chest
  faction: traders
  sort: feature
  hue: grey
  needs_site: true
  cost: 2 stone
  deal_goods: 1 gold
  copies: 2
  effect: |
    after end_game: gain 1 vp per card in your deals

- id: ferry_stage
  name: {ja: 渡し場, en: Ferry Stage}
  art: raft
  faction: traders
  sort: operated
  hue: green
  use_limit: 1
  cost: 1 wood
  deal_goods: 1 worker
  copies: 2
  effect: |
    activation:
        pay 1 worker
        gain 1 food

- id: floating_market
  name: {ja: 水上市場, en: Floating Market}
  art: fruit-bowl
  faction: traders
  sort: operated
  hue: red
  use_limit: 2
  needs_site: true
  cost: 2 wood
  deal_goods: 1 food
  copies: 2
  effect: |
    activation:
        pay 1 gold
        gain 2 vp

- id: barge_yard
  name: {ja: 荷船の造船所, en: Barge Yard}
  art: wood-canoe
  faction: traders
  sort: operated
  hue: green
  use_limit: 1
  needs_site: true
  cost: 1 wood, 1 stone
  deal_goods: 1 wood
  copies: 2
  effect: |
    activation:
        pay 1 wood
        gain 2 new_card

- id: auction_steps
  name: {ja: 競り市の石段, en: Auction Steps}
  art: banging-gavel
  faction: traders
  sort: operated
  hue: yellow
  use_limit: 1
  needs_site: true
  cost: 1 wood, 2 stone
  deal_goods: 1 vp
  copies: 2
  effect: |
    activation:
        pay 1 gold and 2 worker
        gain 5 vp

# The Steppe Riders save their raze tokens, and live on what they take.

- id: horse_pasture
  name: {ja: 馬の放牧地, en: Horse Pasture}
  art: horse-head
  faction: riders
  sort: producing
  hue: green
  cost: 1 wood
  deal_goods: 1 food
  copies: 2
  effect: |
    production: gain 2 worker

- id: bowyers_tent
  name: {ja: 弓師の天幕, en: Bowyer's Tent}
  art: bow-arrow
  faction: riders
  sort: producing
  hue: red
  needs_site: true
  cost: 1 wood
  deal_goods: 1 torch
  copies: 2
  effect: |
    production: gain 1 torch and 1 wood

- id: tribute_camp
  name: {ja: 貢ぎ物の野営地, en: Tribute Camp}
  art: barracks-tent
  faction: riders
  sort: producing
  hue: yellow
  needs_site: true
  cost: 1 wood, 1 stone
  deal_goods: 1 gold
  copies: 2
  effect: |
    production: gain 1 vp per red card in your empire

- id: trophy_pole
  name: {ja: 戦利品の柱, en: Trophy Pole}
  art: tusks-flag
  faction: riders
  sort: feature
  hue: red
  needs_site: true
  cost: 1 wood
  deal_goods: 1 vp
  copies: 2
  effect: |
    after you raze: gain 1 vp and 1 worker

- id: outriders
  name: {ja: 先駆けの隊, en: Outriders}
  art: cloaked-figure-on-horseback
  faction: riders
  sort: feature
  hue: blue
  cost: 1 wood, 1 food
  deal_goods: 1 new_card
  copies: 2
  effect: |
    after you raze_rival: gain 1 new_card and 1 vp

- id: burial_mound
  name: {ja: 族長の塚, en: Burial Mound}
  art: tumulus
  faction: riders
  sort: feature
  hue: grey
  needs_site: true
  cost: 2 stone
  deal_goods: 1 stone
  copies: 2
  effect: |
    after end_game: gain 2 vp per red card in your empire

- id: muster_ground
  name: {ja: 集結の丘, en: Muster Ground}
  art: rally-the-troops
  faction: riders
  sort: operated
  hue: red
  use_limit: 1
  cost: 1 wood, 1 stone
  deal_goods: 1 worker
  copies: 2
  effect: |
    activation:
        pay 1 worker
        gain 1 torch

- id: night_raid_camp
  name: {ja: 夜討ちの陣, en: Night Raid Camp}
  art: campfire
  faction: riders
  sort: operated
  hue: blue
  use_limit: 1
  needs_site: true
  cost: 1 wood
  deal_goods: 1 torch
  copies: 2
  effect: |
    activation:
        pay 1 worker
        steal 1 vp from rival where not passed of rival

- id: victory_feast
  name: {ja: 凱旋の宴, en: Victory Feast}
  art: beer-horn
  faction: riders
  sort: operated
  hue: yellow
  use_limit: 2
  needs_site: true
  cost: 2 wood
  deal_goods: 1 food
  copies: 2
  effect: |
    activation:
        pay 1 torch
        gain 3 vp

- id: wagon_circle
  name: {ja: 荷車の円陣, en: Wagon Circle}
  art: old-wagon
  faction: riders
  sort: operated
  hue: green
  use_limit: 1
  needs_site: true
  cost: 1 wood
  deal_goods: 1 wood
  copies: 2
  effect: |
    activation: gain 1 wood

# The Hill Wardens build cheaply, but most of what they build can be razed.

- id: terraced_fields
  name: {ja: 棚田, en: Terraced Fields}
  art: field
  faction: wardens
  sort: producing
  hue: green
  cost: 1 wood
  spoils: 2 food
  deal_goods: 1 food
  copies: 2
  effect: |
    production: gain 1 food and 1 worker

- id: cedar_grove
  name: {ja: 杉の美林, en: Cedar Grove}
  cost: "-"
  art: forest
  faction: wardens
  sort: producing
  hue: green
  needs_site: true
  spoils: 2 wood, 1 vp
  deal_goods: 1 wood
  copies: 2
  effect: |
    production: gain 2 wood

- id: summit_shrine
  name: {ja: 山頂の祠, en: Summit Shrine}
  art: shinto-shrine
  faction: wardens
  sort: producing
  hue: grey
  needs_site: true
  cost: 1 stone
  spoils: 1 stone, 2 vp
  deal_goods: 1 vp
  copies: 2
  effect: |
    production: gain 1 vp per 2 guarded card in your empire

- id: guard_school
  name: {ja: 守り手の道場, en: Guard School}
  art: guards
  faction: wardens
  sort: feature
  hue: red
  needs_site: true
  cost: 1 wood
  spoils: 2 worker, 1 vp
  deal_goods: 1 worker
  copies: 2
  effect: |
    after you post_guard: gain 1 vp

- id: rope_bridge
  name: {ja: かずら橋, en: Rope Bridge}
  spoils: "-"
  art: rope-bridge
  faction: wardens
  sort: feature
  hue: blue
  cost: 1 wood
  deal_goods: 1 new_card
  copies: 2
  effect: |
    add 1 to raze_cost of card in your empire

- id: mountain_gate
  name: {ja: 峠の大門, en: Mountain Gate}
  spoils: "-"
  art: medieval-gate
  faction: wardens
  sort: feature
  hue: grey
  needs_site: true
  cost: 1 wood, 2 stone
  deal_goods: 1 stone
  copies: 2
  effect: |
    after end_game: gain 1 vp per guarded card in your empire

- id: hot_spring
  name: {ja: 山の湯, en: Hot Spring}
  art: hot-surface
  faction: wardens
  sort: operated
  hue: blue
  use_limit: 1
  needs_site: true
  cost: 1 stone
  spoils: 1 gold, 1 worker
  deal_goods: 1 worker
  copies: 2
  effect: |
    activation:
        pay 1 food
        gain 3 worker

- id: paper_mill
  name: {ja: 紙すき小屋, en: Paper Mill}
  art: water-mill
  faction: wardens
  sort: operated
  hue: yellow
  use_limit: 1
  cost: 1 wood, 1 stone
  spoils: 1 wood, 1 new_card
  deal_goods: 1 new_card
  copies: 2
  effect: |
    activation:
        pay 1 wood
        gain 1 new_card and 1 vp

- id: harvest_dance
  name: {ja: 豊年踊りの広場, en: Harvest Dance}
  art: handheld-fan
  faction: wardens
  sort: operated
  hue: red
  use_limit: 2
  needs_site: true
  cost: 1 wood
  spoils: 1 food, 2 vp
  deal_goods: 1 food
  copies: 2
  effect: |
    activation:
        pay 1 food
        gain 2 vp

- id: lacquer_workshop
  name: {ja: 漆の工房, en: Lacquer Workshop}
  art: large-paint-brush
  faction: wardens
  sort: operated
  hue: yellow
  use_limit: 1
  needs_site: true
  cost: 1 wood, 1 stone
  spoils: 1 gold, 2 vp
  deal_goods: 1 gold
  copies: 2
  effect: |
    activation:
        pay 1 wood and 1 worker
        gain 3 vp
