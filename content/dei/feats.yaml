- id: overwatch
  name: {ja: 頭上の見張り, en: Overwatch}
  art: binoculars
  market: red
  effect: |
    add 2 per your bridge on region to your strength in region

- id: stockade
  name: {ja: 防柵, en: Stockade}
  art: barricade
  market: red
  effect: |
    add 2 per your refuge on region to your strength in region

- id: home_ground
  name: {ja: 地の利, en: Home Ground}
  art: tower-flag
  market: red
  effect: |
    allow your controlled region if your strength in region >= 1 and your strength in region is your best_rival in region

- id: air_cover
  name: {ja: 空の援護, en: Air Cover}
  art: delivery-drone
  market: red
  effect: |
    add 1 to your strength in region if region is occupied and region is patrolled

- id: hard_bargain
  name: {ja: 力ずく, en: By Force}
  art: fist
  market: red
  effect: |
    instead of you collect:
        may:
            choose occupied region where region is not controlled
            strike rival scrapper on region

- id: sledges
  name: {ja: そりの家, en: Sledge Homes}
  art: igloo
  market: red
  effect: |
    add 1 per your refuge on region to your strength in region
    allow nomadic you

- id: road_crew
  name: {ja: 道普請, en: Road Crew}
  art: traffic-cone
  market: blue
  effect: |
    once per turn, after you connect: add 2 to extra_moves

- id: light_feet
  name: {ja: 軽い足, en: Light Feet}
  art: sprint
  market: blue
  effect: |
    once per turn, after you play moving card: add 1 to extra_moves

- id: airdrop
  name: {ja: 空中投下, en: Airdrop}
  art: parachute
  market: blue
  effect: |
    allow your settleable region

- id: service_tunnels
  name: {ja: 地下の連絡路, en: Service Tunnels}
  art: hole-ladder
  market: blue
  effect: |
    allow your linked from shafted region as origin to shafted region as goal

- id: full_strength
  name: {ja: 総動員, en: Full Strength}
  art: dark-squad
  market: blue
  effect: |
    instead of you enlist if no your spare scrapper:
        may:
            choose one:
                march
                collect

- id: long_aerial
  name: {ja: 長いアンテナ, en: Long Aerial}
  art: radio-tower
  market: blue
  effect: |
    add 1 to your drone_range

- id: smelter
  name: {ja: 精錬所, en: Smelter}
  art: foundry-bucket
  market: green
  effect: |
    after you take_tech in ground region with your elevator: may swap_tech

- id: converter
  name: {ja: 変換器, en: Converter}
  art: power-generator
  market: green
  effect: |
    once per turn, offer in pay_price:
        choose one:
            option:
                pay 1 tech
                pay_less_energy
            option:
                pay 1 energy
                pay_less_tech

- id: courier
  name: {ja: 使い走り, en: Courier}
  art: backpack
  market: green
  effect: |
    once per turn, offer in side_action:
        pay 1 energy
        purchase

- id: prospecting
  name: {ja: 試掘, en: Prospecting}
  art: metal-detector
  market: green
  effect: |
    instead of you collect: may seed occupied region

- id: salvaged_chips
  name: {ja: 再生部品, en: Salvaged Chips}
  art: processor
  market: green
  effect: |
    offer in pay_price if ware is drone_card:
        choose one:
            pay_less_tech
            pay_less_energy

- id: ledger
  name: {ja: 帳場, en: Counting House}
  art: abacus
  market: green
  effect: |
    after you purchase: gain 1 supplies
