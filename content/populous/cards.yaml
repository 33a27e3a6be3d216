# 1: 祝福 Blessing

- id: fertile_soil
  name: {ja: 肥沃な大地, en: Fertile Soil}
  art: ground-sprout
  number: 1
  copies: 2
  effect: |
    after you blessing: gain 2 food

- id: baby_boom
  name: {ja: 子宝, en: Baby Boom}
  art: baby-face
  number: 1
  copies: 2
  effect: |
    after you blessing: may pay 1 food: place_worker in genesis_area

- id: pioneers
  name: {ja: 開拓者, en: Pioneers}
  art: axe-in-stump
  number: 1
  copies: 2
  effect: |
    set your placing_cost to 0 if count your worker <= 3

- id: harbours
  name: {ja: 港, en: Harbours}
  art: anchor
  number: 1
  copies: 2
  effect: |
    after you settle sea cell: gain 1 food and 1 vp

- id: caravans
  name: {ja: 隊商, en: Caravans}
  art: camel
  number: 1
  copies: 2
  effect: |
    after you settle desert cell: gain 1 fp and 1 food

- id: neighbourliness
  name: {ja: 隣人愛, en: Good Neighbours}
  art: shaking-hands
  number: 1
  copies: 2
  effect: |
    after you settle cell next to rival town: gain 2 vp

- id: wide_realm
  name: {ja: 四方の民, en: Far-flung People}
  art: world
  number: 1
  copies: 2
  effect: |
    after end_game: gain 1 vp per area with your worker

- id: nursery
  name: {ja: 揺りかご, en: Cradle}
  art: nest-birds
  number: 1
  copies: 2
  effect: |
    once per round, after you lose_war: may put your spare worker on empty cell next to battlefield

- id: migration
  name: {ja: 大移動, en: Great Migration}
  art: footsteps
  number: 1
  copies: 2
  effect: |
    instant: move up to 2 your worker to empty cell next to worker

- id: seedlings
  name: {ja: 入植, en: Settlers}
  art: old-wagon
  number: 1
  copies: 2
  effect: |
    instant: put your spare worker on empty cell next to your town

- id: manna
  name: {ja: 天の恵み, en: Manna}
  art: bread
  number: 1
  copies: 2
  effect: |
    instant: gain 1 food per 2 your worker

- id: new_land
  name: {ja: 新天地, en: New Land}
  art: island
  number: 1
  copies: 2
  effect: |
    instant:
      may:
        pay 1 fp
        put your spare worker on empty plains cell

# 2: 啓示 Revelation

- id: prophet
  name: {ja: 預言者, en: Prophet}
  art: wizard-face
  number: 2
  copies: 2
  effect: |
    after you revelation: gain 1 fp

- id: pilgrimage
  name: {ja: 巡礼, en: Pilgrimage}
  art: cloaked-figure-on-horseback
  number: 2
  copies: 2
  effect: |
    add 1 to your active_areas if any your town in genesis_area

- id: guiding_star
  name: {ja: 導きの星, en: Guiding Star}
  art: polar-star
  number: 2
  copies: 2
  effect: |
    subtract 1 from your pay fp during select_area

- id: envy_of_gods
  name: {ja: 神々の嫉妬, en: Envy of the Gods}
  art: angry-eyes
  number: 2
  copies: 2
  effect: |
    after rival build_town: gain 1 fp

- id: mountain_shrine
  name: {ja: 山の祠, en: Mountain Shrine}
  art: mountain-cave
  number: 2
  copies: 2
  effect: |
    after you revelation: gain 1 fp per your piece on mountain cell

- id: offering
  name: {ja: 供物, en: Offering}
  art: fire-bowl
  number: 2
  copies: 2
  effect: |
    after you end_phase: may pay 3 food: gain 2 fp

- id: martyr
  name: {ja: 殉教者, en: Martyr}
  art: crown-of-thorns
  number: 2
  copies: 2
  effect: |
    after you lose_war: gain 3 fp

- id: silent_prayer
  name: {ja: 沈黙の祈り, en: Silent Prayer}
  art: prayer
  number: 2
  copies: 2
  effect: |
    after you play_face_down: gain 1 fp

- id: vision
  name: {ja: 幻視, en: Vision}
  art: third-eye
  number: 2
  copies: 2
  effect: |
    instant:
      draw 3
      discard card in your hand
      gain 1 fp

- id: conversion
  name: {ja: 改宗, en: Conversion}
  art: kneeling
  number: 2
  copies: 2
  effect: |
    instant:
      choose cell in genesis_area with rival worker
      may pay 2 fp:
        return each worker on cell
        put your spare worker on cell

- id: miracle
  name: {ja: 奇跡, en: Miracle}
  art: glowing-hands
  number: 2
  copies: 2
  effect: |
    instant:
      choose one:
        gain 3 fp
        gain 4 food

- id: tithe
  name: {ja: 十分の一税, en: Tithe}
  art: receive-money
  number: 2
  copies: 2
  effect: |
    instant:
      for each rival:
        rival may pay 1 food
        else: you gain 1 fp

# 3: 繁栄 Prosperity

- id: monument
  name: {ja: 記念碑, en: Monument}
  art: obelisk
  number: 3
  copies: 2
  effect: |
    after you build_town: gain 2 vp

- id: granary
  name: {ja: 穀物倉, en: Granary}
  art: granary
  number: 3
  copies: 2
  effect: |
    after you build_town: gain 1 food per your town

- id: city_walls
  name: {ja: 城壁, en: City Walls}
  art: defensive-wall
  number: 3
  copies: 2
  effect: |
    add 2 to your strength if any your town next to battlefield

- id: trade_roads
  name: {ja: 交易路, en: Trade Roads}
  art: stone-path
  number: 3
  copies: 2
  effect: |
    after end_game: gain 2 vp per terrain with your town

- id: suburbs
  name: {ja: 城下町, en: Castle Town}
  art: village
  number: 3
  copies: 2
  effect: |
    after you build_town on cell: put your spare worker on empty cell next to cell

- id: capital
  name: {ja: 都, en: Capital}
  art: castle
  number: 3
  copies: 2
  effect: |
    add 1 to your power_bonus if count your town >= 3

- id: market
  name: {ja: 市場, en: Market}
  art: medieval-pavilion
  number: 3
  copies: 2
  effect: |
    once per round, after you gain food if amount >= 3: gain 1 vp

- id: stone_houses
  name: {ja: 石造りの家, en: Stone Houses}
  art: stone-tower
  number: 3
  copies: 2
  effect: |
    instead of ruin your town: may pay 1 food
    after you prosperity: gain 1 vp

- id: golden_age
  name: {ja: 黄金時代, en: Golden Age}
  art: heraldic-sun
  number: 3
  copies: 2
  effect: |
    instant: gain 2 vp per your town

- id: founding
  name: {ja: 建国, en: Founding}
  art: tower-flag
  number: 3
  copies: 2
  effect: |
    instant:
      if any your spare town:
        may:
          pay 3 food
          build_town on cell with your worker

- id: feast
  name: {ja: 祝宴, en: Feast}
  art: ham-shank
  number: 3
  copies: 2
  effect: |
    instant:
      may:
        choose number from 1 to 4
        pay number food
        gain number vp

- id: charity
  name: {ja: 施し, en: Charity}
  art: cherish
  number: 3
  copies: 2
  effect: |
    instant:
      each rival gain 1 food
      gain 4 vp

# 4: 天災 Calamity

- id: awe
  name: {ja: 畏怖, en: Awe}
  art: hand-of-god
  number: 4
  copies: 2
  effect: |
    after you calamity: gain 2 fp

- id: ark
  name: {ja: 方舟, en: Ark}
  art: galley
  number: 4
  copies: 2
  effect: |
    instead of return your worker during calamity: may pay 1 food

- id: aimed_thunder
  name: {ja: 狙い澄ます雷, en: Aimed Thunderbolt}
  art: focused-lightning
  number: 4
  copies: 2
  effect: |
    after you roll die during calamity: may reroll die

- id: rebirth
  name: {ja: 再生, en: Rebirth}
  art: stump-regrowth
  number: 4
  copies: 2
  effect: |
    after you calamity: place_worker in genesis_area

- id: war_god
  name: {ja: 軍神, en: God of War}
  art: spartan
  number: 4
  copies: 2
  effect: |
    add 1 to your strength

- id: triumph
  name: {ja: 凱旋, en: Triumph}
  art: laurels
  number: 4
  copies: 2
  effect: |
    after you win_war: may pay 2 food: gain 3 vp

- id: omen
  name: {ja: 吉兆, en: Good Omen}
  art: peace-dove
  number: 4
  copies: 2
  effect: |
    once per round, after you roll die during war: may reroll die

- id: doomsayer
  name: {ja: 終末論, en: Doomsaying}
  art: raven
  number: 4
  copies: 2
  effect: |
    after rival calamity: gain 1 fp and 1 vp

- id: plague
  name: {ja: 疫病, en: Plague}
  art: rat
  number: 4
  copies: 2
  effect: |
    instant: each rival return their worker in genesis_area

- id: famine
  name: {ja: 飢饉, en: Famine}
  art: desert-skull
  number: 4
  copies: 2
  effect: |
    instant: each rival lose 2 food

- id: great_flood
  name: {ja: 大洪水, en: Great Flood}
  art: big-wave
  number: 4
  copies: 2
  effect: |
    instant:
      choose area next to genesis_area
      set terrain_token of area to sea
      gain 1 fp per rival piece in area

- id: meteor
  name: {ja: 隕石, en: Meteor}
  art: burning-meteor
  number: 4
  copies: 2
  effect: |
    instant:
      may:
        pay 2 fp
        ruin rival town in area next to genesis_area

# 5: 労働 Labour

- id: harvest_festival
  name: {ja: 収穫祭, en: Harvest Festival}
  art: cornucopia
  number: 5
  copies: 2
  effect: |
    after you labour: gain 1 food per your town

- id: irrigation
  name: {ja: 灌漑, en: Irrigation}
  art: aqueduct
  number: 5
  copies: 2
  effect: |
    add 1 to your gain food

- id: warships
  name: {ja: 軍船, en: Warships}
  art: trireme
  number: 5
  copies: 2
  effect: |
    add 1 to your strength if battlefield is sea
    after you win_war if battlefield is sea: gain 2 food

- id: supply_lines
  name: {ja: 兵站, en: Supply Lines}
  art: knapsack
  number: 5
  copies: 2
  effect: |
    subtract 1 from your pay food during reinforce

- id: hunters
  name: {ja: 狩人, en: Hunters}
  art: bowman
  number: 5
  copies: 2
  effect: |
    after you settle tundra cell: gain 3 food

- id: stockpile
  name: {ja: 備蓄, en: Stockpile}
  art: cellar-barrels
  number: 5
  copies: 2
  effect: |
    after end_game: gain 1 vp per 2 your food

- id: plunder
  name: {ja: 略奪, en: Plunder}
  art: swap-bag
  number: 5
  copies: 2
  effect: |
    after you win_war: steal 2 food from a rival

- id: toll
  name: {ja: 関所, en: Toll Gate}
  art: medieval-gate
  number: 5
  copies: 2
  effect: |
    after rival settle cell next to your town: gain 1 food

- id: bumper_crop
  name: {ja: 豊作, en: Bumper Crop}
  art: grain-bundle
  number: 5
  copies: 2
  effect: |
    instant: gain 1 food per your piece on plains cell

- id: great_works
  name: {ja: 大事業, en: Great Works}
  art: great-pyramid
  number: 5
  copies: 2
  effect: |
    instant: may return your worker: gain 4 vp

- id: barter
  name: {ja: 物々交換, en: Barter}
  art: trade
  number: 5
  copies: 2
  effect: |
    instant:
      may:
        choose one:
          option:
            pay 2 food
            gain 4 fp
          option:
            pay 1 fp
            gain 5 food

- id: expedition
  name: {ja: 遠征, en: Expedition}
  art: treasure-map
  number: 5
  copies: 2
  effect: |
    instant: move your worker to cell in genesis_area with rival worker
