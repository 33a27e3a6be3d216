# Unrest

- id: discontent
  name: {ja: くすぶる不満, en: Discontent}
  nation: "-"
  art: uprising
  suit: [unrest]
  worth: -2
  copies: 16
  effect: &quell |
    played:
        choose one:
            pay 3 materials
            pay 1 population
        move this to unrest_pile

# Regions

- id: black_earth
  name: {ja: 黒土の平野, en: Black Earth}
  art: plow
  suit: [region]
  lasting: true
  icon: [grain]
  worth: 1
  copies: 2
  effect: |
    played: gain 1 population

- id: broad_delta
  name: {ja: 大きな三角州, en: Broad Delta}
  art: river
  suit: [region]
  lasting: true
  icon: [grain, river]
  worth: 1
  copies: 2
  effect: |
    played: draw 1

- id: red_hills
  name: {ja: 赤い丘陵, en: Red Hills}
  art: hills
  suit: [region]
  lasting: true
  icon: [ore]
  worth: 1
  copies: 2
  effect: |
    played: gain 2 materials

- id: gravel_ford
  name: {ja: 砂利の浅瀬, en: Gravel Ford}
  art: stone-stack
  suit: [region]
  lasting: true
  icon: [river]
  copies: 2
  effect: |
    exhausting: gain 1 materials

- id: high_meadow
  name: {ja: 高原の草地, en: High Meadow}
  art: goat
  suit: [region]
  lasting: true
  icon: [grain]
  copies: 2
  effect: |
    solstice: gain 1 population

- id: silver_gorge
  name: {ja: 銀の峡谷, en: Silver Gorge}
  art: gold-mine
  suit: [region]
  lasting: true
  icon: [river, ore]
  copies: 2
  effect: |
    scoring: gain 3 vp if this is in your play_area

- id: salt_flats
  name: {ja: 塩の原, en: Salt Flats}
  art: powder
  suit: [region]
  lasting: true
  icon: [ore]
  fewest_players: 3
  worth: 1
  effect: |
    solstice: gain 1 materials

- id: hidden_valley
  name: {ja: 隠れ谷, en: Hidden Valley}
  art: valley
  suit: [region]
  lasting: true
  icon: [grain]
  fewest_players: 4
  worth: 1
  effect: |
    played: may move card in your hand to your history

# Uncivilised

- id: pottery
  name: {ja: 土器, en: Pottery}
  art: painted-pottery
  suit: [uncivilised]
  lasting: true
  worth: 1
  copies: 2
  effect: |
    exhausting: gain 1 materials per river card in your play_area

- id: herding
  name: {ja: 牧畜, en: Herding}
  art: sheep
  suit: [uncivilised]
  worth: 1
  copies: 2
  effect: |
    played: gain 1 population per grain card in your play_area

- id: storytellers
  name: {ja: 語り部, en: Storytellers}
  art: campfire
  suit: [uncivilised]
  worth: 2
  copies: 2
  effect: |
    played: draw 2

- id: burial_rites
  name: {ja: 弔いの儀式, en: Burial Rites}
  art: dolmen
  suit: [uncivilised]
  worth: 2
  copies: 2
  effect: |
    played: move up to 2 card in your discards to your history

- id: elders_council
  name: {ja: 長老の寄り合い, en: Elders' Council}
  art: wisdom
  suit: [uncivilised]
  lasting: true
  worth: 1
  copies: 2
  effect: |
    exhausting: move unrest card in your hand to unrest_pile

- id: cattle_raid
  name: {ja: 家畜泥棒, en: Cattle Raid}
  art: bull
  suit: [uncivilised]
  era: barbarian
  worth: 2
  copies: 2
  effect: |
    played:
        gain 2 materials
        each rival take_unrest
        move this to your history

- id: dugout_canoes
  name: {ja: 丸木舟, en: Dugout Canoes}
  art: wood-canoe
  suit: [uncivilised]
  fewest_players: 3
  worth: 1
  effect: |
    played:
        pay 2 materials
        break_through region card in market

- id: bone_calendar
  name: {ja: 骨の暦, en: Bone Calendar}
  art: aztec-calendar-sun
  suit: [uncivilised]
  lasting: true
  fewest_players: 4
  worth: 1
  effect: |
    solstice: may pay 2 materials: gain 1 progress

# Civilised

- id: coinage
  name: {ja: 貨幣, en: Coinage}
  art: two-coins
  suit: [civilised]
  lasting: true
  worth: 2
  copies: 2
  effect: |
    allow progress instead of materials or population
    exhausting:
        pay 3 materials
        gain 2 progress

- id: law_code
  name: {ja: 法典, en: Law Code}
  art: gavel
  suit: [civilised]
  era: imperial
  worth: 3
  copies: 2
  effect: |
    played:
        move up to 2 unrest card in your discards to unrest_pile
        draw 1

- id: paved_roads
  name: {ja: 舗装路, en: Paved Roads}
  art: stone-path
  suit: [civilised]
  era: imperial
  lasting: true
  worth: 2
  copies: 2
  effect: |
    exhausting: gain 1 action_token

- id: canals
  name: {ja: 運河, en: Canals}
  worth: 0
  art: aqueduct
  suit: [civilised]
  era: imperial
  lasting: true
  copies: 2
  effect: |
    solstice: gain 1 materials per river card in your play_area
    scoring: gain 1 vp per your scored river card

- id: great_library
  name: {ja: 大書庫, en: Great Library}
  worth: 0
  art: book-pile
  suit: [civilised]
  era: imperial
  copies: 2
  effect: |
    played:
        pay 1 population
        gain 2 progress
    scoring: gain 1 vp per 2 card in your history

- id: bronze_casting
  name: {ja: 青銅の鋳造, en: Bronze Casting}
  art: sword-mold
  suit: [uncivilised, civilised]
  worth: 2
  effect: |
    played: gain 2 materials per ore card in your play_area

- id: tally_marks
  name: {ja: 刻み目の記録, en: Tally Marks}
  art: tally-mark-5
  suit: [uncivilised, civilised]
  lasting: true
  worth: 2
  effect: |
    after you acquire: gain 1 progress

- id: drama_festival
  name: {ja: 演劇祭, en: Drama Festival}
  art: drama-masks
  suit: [civilised]
  era: imperial
  fewest_players: 3
  worth: 3
  effect: |
    played:
        pay 3 population
        gain_fame
        move this to your history

- id: census
  name: {ja: 戸籍, en: Census}
  art: abacus
  suit: [civilised]
  era: imperial
  fewest_players: 4
  worth: 1
  effect: |
    played: gain 2 population
    scoring: gain 1 vp per 3 your population

# Tributaries

- id: forest_clans
  name: {ja: 森の氏族, en: Forest Clans}
  art: forest
  suit: [tributary]
  worth: 3
  copies: 2
  effect: |
    played:
        gain 3 materials
        move this to your history

- id: island_villages
  name: {ja: 島々の村, en: Island Villages}
  art: island
  suit: [tributary]
  worth: 3
  copies: 2
  effect: |
    played:
        gain 2 population
        move this to your history

- id: caravan_towns
  name: {ja: 隊商の町, en: Caravan Towns}
  art: camel
  suit: [tributary]
  lasting: true
  worth: 2
  copies: 2
  effect: |
    solstice: may pay 1 population: gain 1 progress

- id: hill_chiefs
  name: {ja: 丘の首長たち, en: Hill Chiefs}
  art: gauls-helm
  suit: [tributary]
  worth: 1
  copies: 2
  effect: |
    played: move this to your history
    scoring: gain 4 vp if this is in your history

- id: border_tribes
  name: {ja: 辺境の部族, en: Border Tribes}
  art: palisade
  suit: [tributary]
  copies: 2
  effect: |
    played: draw 1
    scoring: gain 1 vp per 2 your scored region card

- id: marsh_dwellers
  name: {ja: 沼地の住人, en: Marsh Dwellers}
  art: swamp
  suit: [tributary]
  lasting: true
  fewest_players: 3
  worth: 2
  effect: |
    exhausting:
        pay 1 materials
        gain 1 population

- id: horse_lords
  name: {ja: 騎馬の諸侯, en: Horse Lords}
  art: horse-head
  suit: [tributary]
  fewest_players: 4
  worth: 3
  effect: |
    played: steal 2 materials from rival

# Fame

- id: the_bountiful
  name: {ja: 豊穣の誉れ, en: The Bountiful}
  art: cornucopia
  suit: [fame]
  worth: 5
  effect: |
    played:
        gain 3 population
        move this to your history

- id: the_builder
  name: {ja: 建設の誉れ, en: The Builder}
  art: great-pyramid
  suit: [fame]
  worth: 5
  effect: |
    played:
        gain 5 materials
        move this to your history

- id: the_wise
  name: {ja: 知恵の誉れ, en: The Wise}
  art: owl
  suit: [fame]
  worth: 4
  effect: |
    played:
        gain 3 progress
        move this to your history

- id: the_just
  name: {ja: 公正の誉れ, en: The Just}
  art: scales
  suit: [fame]
  worth: 5
  effect: |
    played:
        move some unrest card in your hand to unrest_pile
        move this to your history

- id: the_dreaded
  name: {ja: 畏怖の誉れ, en: The Dreaded}
  art: crowned-skull
  suit: [fame]
  worth: 5
  effect: |
    played:
        each rival take_unrest
        move this to your history

- id: the_far_travelled
  name: {ja: 遠征の誉れ, en: The Far-Travelled}
  art: treasure-map
  suit: [fame]
  worth: 4
  effect: |
    played:
        break_through card in market
        move this to your history

- id: the_tireless
  name: {ja: 不屈の誉れ, en: The Tireless}
  art: atlas
  suit: [fame]
  lasting: true
  worth: 4
  effect: |
    exhausting: draw 1

- id: the_remembered
  name: {ja: 不朽の誉れ, en: The Remembered}
  art: stone-bust
  suit: [fame]
  worth: 3
  effect: |
    played: move this to your history
    scoring: gain 2 vp per your scored fame card

# It lies under the fame deck.

- id: eternal_throne
  name: {ja: 永遠の玉座, en: The Eternal Throne}
  nation: "-"
  suit: "-"
  art: stone-throne
  effect: |
    tribute: gain 5 progress

# The Reedfolk: farmers, who turn population into progress

- id: lean_year
  name: {ja: 不作の年, en: Lean Year}
  art: desert-skull
  nation: reedfolk
  suit: [unrest]
  worth: -2
  effect: *quell

- id: broken_dyke
  name: {ja: 堤の決壊, en: Broken Dyke}
  art: broken-wall
  nation: reedfolk
  suit: [unrest]
  mark: pooled
  worth: -2
  effect: *quell

- id: reed_marsh
  name: {ja: 葦の湿原, en: Reed Marsh}
  art: reed
  nation: reedfolk
  suit: [region]
  lasting: true
  icon: [grain, river]
  copies: 2
  effect: |
    played: gain 1 population

- id: flood_plain
  name: {ja: 氾濫原, en: Flood Plain}
  art: high-grass
  nation: reedfolk
  suit: [region]
  lasting: true
  icon: [grain]
  effect: |
    played: gain 1 materials

- id: harvest_home
  name: {ja: 刈り入れ, en: Harvest Home}
  art: grain-bundle
  nation: reedfolk
  copies: 2
  effect: |
    played: gain 2 materials and 1 population

- id: new_villages
  name: {ja: 分村, en: New Villages}
  art: huts-village
  nation: reedfolk
  era: barbarian
  effect: |
    played:
        pay 1 population
        acquire card in market where card is region or card is tributary

- id: seed_exchange
  name: {ja: 種の交換, en: Seed Exchange}
  art: plant-seed
  nation: reedfolk
  effect: |
    played:
        pay 2 materials
        break_through card in market where card is uncivilised or card is civilised

- id: flood_feast
  name: {ja: 出水の祭り, en: Flood Feast}
  art: fish-cooked
  nation: reedfolk
  effect: |
    played: may discard 3 region card in your play_area: gain_fame

- id: village_moot
  name: {ja: 村の集会, en: Village Moot}
  art: discussion
  nation: reedfolk
  era: barbarian
  effect: |
    played: draw 2

# The Reedfolk: nation cards

- id: rice_terraces
  name: {ja: 水田, en: Rice Paddies}
  art: field
  nation: reedfolk
  suit: [region]
  mark: heritage
  lasting: true
  icon: [grain]
  worth: 1
  effect: |
    solstice: gain 1 population

- id: raised_granary
  name: {ja: 高床の倉, en: Raised Granary}
  art: granary
  nation: reedfolk
  mark: heritage
  lasting: true
  worth: 1
  effect: |
    exhausting:
        pay 2 population
        gain 2 progress

- id: dyke_builders
  name: {ja: 堤の普請, en: Dyke Builders}
  art: dig-dug
  nation: reedfolk
  mark: heritage
  worth: 1
  effect: |
    played:
        pay 1 population
        break_through card in market where card is region or card is tributary

- id: mothers_counsel
  name: {ja: 母たちの助言, en: Mothers' Counsel}
  art: nest-birds
  nation: reedfolk
  mark: heritage
  worth: 1
  effect: |
    played:
        move unrest card in your discards to unrest_pile
        draw 1

- id: queen_of_waters
  name: {ja: 水の女王, en: Queen of the Waters}
  art: cleopatra
  nation: reedfolk
  mark: crowning
  worth: 2
  effect: |
    accession: set your crowned to yes
    played:
        gain 3 population
        move this to your history

# The Reedfolk: developments

- id: great_sluice
  name: {ja: 大水門, en: Great Sluice}
  art: waterfall
  nation: reedfolk
  mark: development
  era: imperial
  lasting: true
  development_cost: 3 materials, 2 population
  worth: 3
  effect: |
    solstice: gain 1 progress per 2 grain card in your play_area

- id: floating_gardens
  name: {ja: 浮き畑, en: Floating Gardens}
  art: lily-pads
  nation: reedfolk
  mark: development
  era: imperial
  development_cost: 4 materials, 2 population
  worth: 2
  effect: |
    played: gain 3 population
    scoring: gain 1 vp per your scored grain card

- id: labour_levy
  name: {ja: 賦役, en: Labour Levy}
  art: spade
  nation: reedfolk
  mark: development
  era: imperial
  development_cost: 3 population
  worth: 3
  effect: |
    played:
        pay 3 population
        break_through card in market

- id: lake_capital
  name: {ja: 湖上の都, en: Lake Capital}
  art: mayan-pyramid
  nation: reedfolk
  mark: development
  era: imperial
  lasting: true
  development_cost: 5 materials, 4 population
  worth: 6
  effect: |
    exhausting: draw 1

- id: bread_dole
  name: {ja: 施しの米, en: Rice Dole}
  art: bowl-of-rice
  nation: reedfolk
  mark: development
  era: imperial
  development_cost: 2 materials, 3 population
  worth: 4
  effect: |
    played:
        pay 1 population
        move some unrest card in your hand to unrest_pile

# The Ironholds: miners, who conquer regions and spend materials

- id: cave_in
  name: {ja: 落盤, en: Cave-In}
  art: falling-rocks
  nation: ironholds
  suit: [unrest]
  worth: -2
  effect: *quell

- id: clan_feud
  name: {ja: 氏族の確執, en: Clan Feud}
  art: crossed-axes
  nation: ironholds
  suit: [unrest]
  mark: pooled
  worth: -2
  effect: *quell

- id: iron_ridge
  name: {ja: 鉄の尾根, en: Iron Ridge}
  art: peaks
  nation: ironholds
  suit: [region]
  lasting: true
  icon: [ore]
  copies: 2
  effect: |
    played: gain 2 materials

- id: mill_race
  name: {ja: 水車の沢, en: Mill Race}
  art: water-mill
  nation: ironholds
  suit: [region]
  lasting: true
  icon: [river]
  effect: |
    played: gain 1 population

- id: smelting
  name: {ja: たたら吹き, en: Smelting}
  art: melting-metal
  nation: ironholds
  effect: |
    played:
        gain 2 materials
        gain 1 materials per ore card in your play_area

- id: hearth_kin
  name: {ja: 炉端の一族, en: Hearth Kin}
  art: fireplace
  nation: ironholds
  effect: |
    played: gain 2 population

- id: iron_host
  name: {ja: 鉄の軍勢, en: Iron Host}
  art: spears
  nation: ironholds
  era: barbarian
  copies: 2
  effect: |
    played:
        pay 2 materials
        acquire card in market where card is region or card is tributary

- id: wandering_smith
  name: {ja: 渡りの鍛冶, en: Wandering Smith}
  art: blacksmith
  nation: ironholds
  effect: |
    played:
        pay 2 materials
        break_through card in market where card is uncivilised or card is civilised

- id: hall_of_shields
  name: {ja: 盾の広間, en: Hall of Shields}
  art: viking-shield
  nation: ironholds
  effect: |
    played: may discard 3 region card in your play_area: gain_fame

# The Ironholds: nation cards

- id: deep_seam
  name: {ja: 深い鉱脈, en: Deep Seam}
  art: mining
  nation: ironholds
  suit: [region]
  mark: heritage
  lasting: true
  icon: [ore]
  worth: 1
  effect: |
    solstice: gain 1 materials

- id: hill_fort
  name: {ja: 山城, en: Hill Fort}
  art: hill-fort
  nation: ironholds
  mark: heritage
  lasting: true
  worth: 1
  effect: |
    subtract 1 from your pay materials

- id: hostage_taking
  name: {ja: 人質の要求, en: Hostage-Taking}
  art: manacles
  nation: ironholds
  mark: heritage
  worth: 1
  effect: |
    played:
        pay 1 population
        break_through tributary card in market

- id: oath_ring
  name: {ja: 誓いの腕輪, en: Oath Ring}
  art: torc
  nation: ironholds
  mark: heritage
  worth: 1
  effect: |
    played: draw 2

- id: iron_crown
  name: {ja: 鉄の王冠, en: The Iron Crown}
  art: crenel-crown
  nation: ironholds
  mark: crowning
  worth: 2
  effect: |
    accession: set your crowned to yes
    played:
        gain 4 materials
        move this to your history

# The Ironholds: developments

- id: blast_furnace
  name: {ja: 高炉, en: Blast Furnace}
  art: furnace
  nation: ironholds
  mark: development
  era: imperial
  lasting: true
  development_cost: 6 materials, 1 population
  worth: 3
  effect: |
    exhausting:
        pay 3 materials
        gain 2 progress

- id: standing_army
  name: {ja: 常備軍, en: Standing Army}
  art: guards
  nation: ironholds
  mark: development
  era: imperial
  development_cost: 4 materials, 2 population
  worth: 3
  effect: |
    played:
        pay 3 materials
        break_through card in market where card is region or card is tributary

- id: mountain_road
  name: {ja: 山越えの街道, en: Mountain Road}
  art: mountain-road
  nation: ironholds
  mark: development
  era: imperial
  development_cost: 4 materials, 1 population
  worth: 2
  effect: |
    played: draw 2
    scoring: gain 1 vp per your scored ore card

- id: colossus
  name: {ja: 鉄の巨像, en: Iron Colossus}
  art: metal-golem-head
  nation: ironholds
  mark: development
  era: imperial
  development_cost: 9 materials, 2 population
  worth: 6
  effect: |
    played:
        gain_fame
        move this to your history

- id: royal_armoury
  name: {ja: 王の武器庫, en: Royal Armoury}
  art: battle-gear
  nation: ironholds
  mark: development
  era: imperial
  development_cost: 5 materials, 1 population
  worth: 3
  effect: |
    played: gain 3 materials
    scoring: gain 1 vp per 5 your materials

# The Stargazers: scholars, who thin their deck and reach empire early

- id: ill_omen
  name: {ja: 凶兆, en: Ill Omen}
  art: comet-spark
  nation: stargazers
  suit: [unrest]
  worth: -2
  effect: *quell

- id: schism
  name: {ja: 学派の分裂, en: Schism}
  art: broken-tablet
  nation: stargazers
  suit: [unrest]
  mark: pooled
  worth: -2
  effect: *quell

- id: clear_plateau
  name: {ja: 晴れた台地, en: Clear Plateau}
  art: monument-valley
  nation: stargazers
  suit: [region]
  lasting: true
  icon: [ore]
  effect: |
    played: draw 1

- id: oasis
  name: {ja: 泉のほとり, en: Oasis}
  art: oasis
  nation: stargazers
  suit: [region]
  lasting: true
  icon: [river]
  copies: 2
  effect: |
    played: gain 1 population

- id: night_watch
  name: {ja: 夜の観測, en: Night Watch}
  art: night-sky
  nation: stargazers
  effect: |
    played: gain 1 progress and 1 population

- id: brick_making
  name: {ja: 日干しれんが, en: Brick-Making}
  art: brick-pile
  nation: stargazers
  copies: 2
  effect: |
    played: gain 3 materials

- id: wandering_scholar
  name: {ja: 旅の学者, en: Wandering Scholar}
  art: tied-scroll
  nation: stargazers
  effect: |
    played:
        pay 2 materials
        break_through card in market where card is uncivilised or card is civilised

- id: pilgrims
  name: {ja: 巡礼者, en: Pilgrims}
  art: footsteps
  nation: stargazers
  era: barbarian
  effect: |
    played:
        pay 1 population
        acquire card in market where card is region or card is tributary

- id: clay_tablets
  name: {ja: 粘土板, en: Clay Tablets}
  art: wax-tablet
  nation: stargazers
  effect: |
    played:
        gain 1 population
        may move card in your discards to your history

# The Stargazers: nation cards

- id: stepped_tower
  name: {ja: 階段の塔, en: Stepped Tower}
  art: stone-tower
  nation: stargazers
  mark: heritage
  lasting: true
  worth: 1
  effect: |
    exhausting:
        pay 1 materials
        draw 1

- id: eclipse_foretold
  name: {ja: 日食の予言, en: Eclipse Foretold}
  art: eclipse
  nation: stargazers
  mark: heritage
  worth: 1
  effect: |
    played:
        gain 2 progress
        move this to your history

- id: scribes_school
  name: {ja: 書記の学校, en: Scribes' School}
  art: scroll-quill
  nation: stargazers
  mark: heritage
  worth: 1
  effect: |
    played:
        pay 1 population
        break_through card in market

- id: star_festival
  name: {ja: 星祭り, en: Star Festival}
  art: star-formation
  nation: stargazers
  mark: heritage
  worth: 1
  effect: |
    played: may discard 3 region card in your play_area: gain_fame

- id: astronomer_king
  name: {ja: 星読みの王, en: The Astronomer King}
  art: old-king
  nation: stargazers
  mark: crowning
  worth: 2
  effect: |
    accession: set your crowned to yes
    played:
        gain 2 population and 1 progress
        move this to your history

# The Stargazers: developments

- id: great_observatory
  name: {ja: 大天文台, en: Great Observatory}
  art: astrolabe
  nation: stargazers
  mark: development
  era: imperial
  lasting: true
  development_cost: 5 materials, 1 population
  worth: 3
  effect: |
    solstice: gain 1 progress

- id: water_clock
  name: {ja: 水時計, en: Water Clock}
  art: pouring-pot
  nation: stargazers
  mark: development
  era: imperial
  lasting: true
  development_cost: 3 materials, 1 population
  worth: 3
  effect: |
    exhausting: gain 1 action_token

- id: royal_annals
  name: {ja: 王朝の年代記, en: Royal Annals}
  art: scroll-unfurled
  nation: stargazers
  mark: development
  era: imperial
  development_cost: 3 materials, 2 population
  worth: 2
  effect: |
    played: move card in your discards to your history
    scoring: gain 1 vp per 2 card in your history

- id: academy
  name: {ja: 学院, en: Academy}
  art: greek-temple
  nation: stargazers
  mark: development
  era: imperial
  development_cost: 4 materials, 2 population
  worth: 2
  effect: |
    played:
        pay 1 population
        gain 2 progress
    scoring: gain 1 vp per your scored civilised card

- id: map_of_heaven
  name: {ja: 天球図, en: Map of the Heavens}
  art: ursa-major
  nation: stargazers
  mark: development
  era: imperial
  development_cost: 4 materials, 3 progress
  worth: 7
  effect: |
    played:
        draw 2
        move this to your history

# The Seawolves: raiders, who never become an empire

- id: mutiny
  name: {ja: 船上の反抗, en: Mutiny}
  art: tattered-banner
  nation: seawolves
  suit: [unrest]
  worth: -2
  effect: *quell

- id: blood_debt
  name: {ja: 血の負債, en: Blood Debt}
  art: sword-clash
  nation: seawolves
  suit: [unrest]
  mark: pooled
  worth: -2
  effect: *quell

- id: cold_fjord
  name: {ja: 冷たい入り江, en: Cold Inlet}
  art: sea-cliff
  nation: seawolves
  suit: [region]
  lasting: true
  icon: [river]
  copies: 2
  effect: |
    played: gain 1 materials

- id: barley_strip
  name: {ja: 痩せた麦畑, en: Barley Strip}
  art: wheat
  nation: seawolves
  suit: [region]
  lasting: true
  icon: [grain]
  effect: |
    played: gain 1 population

- id: shore_raid
  name: {ja: 浜の襲撃, en: Shore Raid}
  art: viking-helmet
  nation: seawolves
  copies: 2
  effect: |
    played:
        gain 2 materials
        steal 1 materials from rival

- id: landfall
  name: {ja: 上陸, en: Landfall}
  art: anchor
  nation: seawolves
  effect: |
    played:
        pay 1 population
        acquire card in market where card is region or card is tributary

- id: foreign_wares
  name: {ja: 異国の品, en: Foreign Wares}
  art: amphora
  nation: seawolves
  effect: |
    played:
        pay 2 materials
        break_through card in market where card is uncivilised or card is civilised

- id: mead_hall
  name: {ja: 蜜酒の館, en: Mead Hall}
  art: viking-longhouse
  nation: seawolves
  effect: |
    played: gain 2 population and 1 progress

- id: boasting_song
  name: {ja: 武勲の歌, en: Boasting Song}
  art: lyre
  nation: seawolves
  effect: |
    played: may discard 3 region card in your play_area: gain_fame

# The Seawolves: nation cards

- id: swift_keels
  name: {ja: 快速の船団, en: Swift Keels}
  art: drakkar
  nation: seawolves
  mark: heritage
  lasting: true
  worth: 1
  effect: |
    exhausting: gain 1 action_token

- id: burning_coast
  name: {ja: 燃える海岸, en: Burning Coast}
  art: wildfires
  nation: seawolves
  mark: heritage
  worth: 1
  effect: |
    played:
        gain 2 progress
        each rival take_unrest
        move this to your history

- id: ransom
  name: {ja: 身代金, en: Ransom}
  art: shiny-purse
  nation: seawolves
  mark: heritage
  worth: 1
  effect: |
    played:
        pay 1 population
        gain 2 progress

- id: far_island
  name: {ja: はるかな島, en: Far Island}
  art: boat-horizon
  nation: seawolves
  suit: [region]
  mark: heritage
  lasting: true
  icon: [grain, river]
  worth: 1
  effect: |
    solstice: gain 1 population

- id: ship_burial
  name: {ja: 船葬, en: Ship Burial}
  art: drakkar-dragon
  nation: seawolves
  mark: heritage
  worth: 1
  effect: |
    played:
        pay 4 materials
        gain_fame
        move this to your history

- id: winter_camp
  name: {ja: 冬の陣, en: Winter Camp}
  art: barracks-tent
  nation: seawolves
  mark: heritage
  worth: 1
  effect: |
    played:
        pay 2 population
        break_through card in market where card is region or card is tributary

- id: law_rock
  name: {ja: 掟の岩, en: Law Rock}
  art: rune-stone
  nation: seawolves
  mark: heritage
  worth: 1
  effect: |
    played: move up to 2 unrest card in your discards to unrest_pile

- id: buried_hoard
  name: {ja: 埋めた財宝, en: Buried Hoard}
  art: open-treasure-chest
  nation: seawolves
  mark: heritage
  worth: 1
  effect: |
    played: gain 2 materials
    scoring: gain 1 vp per 3 your materials

- id: last_sea_king
  name: {ja: 最後の海王, en: The Last Sea-King}
  art: viking-head
  nation: seawolves
  mark: crowning
  worth: 4
  effect: |
    accession: set scoring_called to yes
    played:
        gain_fame
        move this to your history
