# Pilgrim cards

- id: pilgrims_trek
  name: {ja: 巡礼団の行軍, en: Pilgrim Trek}
  faction: pilgrims
  icons: [march, march]

- id: pilgrims_forage
  name: {ja: 巡礼団の物色, en: Pilgrim Forage}
  faction: pilgrims
  icons: [march, collect]
  copies: 2

- id: pilgrims_muster
  name: {ja: 巡礼団の招集, en: Pilgrim Muster}
  faction: pilgrims
  icons: [enlist, enlist]

- id: pilgrims_camp
  name: {ja: 巡礼団の野営, en: Pilgrim Camp}
  faction: pilgrims
  icons: [build_refuge, enlist]

- id: pilgrims_plank
  name: {ja: 巡礼団の架橋, en: Pilgrim Planking}
  faction: pilgrims
  icons: [build_bridge, march]

- id: pilgrims_winch
  name: {ja: 巡礼団の巻き上げ, en: Pilgrim Winching}
  faction: pilgrims
  icons: [build_elevator, collect]

- id: pilgrims_remote
  name: {ja: 巡礼団の操縦器, en: Pilgrim Remote}
  faction: pilgrims
  drone_card: true
  icons: [run_stork]

# Gleaner cards

- id: gleaners_trek
  name: {ja: 落穂拾いの行軍, en: Gleaner Trek}
  faction: gleaners
  icons: [march, march]

- id: gleaners_forage
  name: {ja: 落穂拾いの物色, en: Gleaner Forage}
  faction: gleaners
  icons: [march, collect]
  copies: 2

- id: gleaners_muster
  name: {ja: 落穂拾いの招集, en: Gleaner Muster}
  faction: gleaners
  icons: [enlist, enlist]

- id: gleaners_camp
  name: {ja: 落穂拾いの野営, en: Gleaner Camp}
  faction: gleaners
  icons: [build_refuge, enlist]

- id: gleaners_plank
  name: {ja: 落穂拾いの架橋, en: Gleaner Planking}
  faction: gleaners
  icons: [build_bridge, march]

- id: gleaners_winch
  name: {ja: 落穂拾いの巻き上げ, en: Gleaner Winching}
  faction: gleaners
  icons: [build_elevator, collect]

- id: gleaners_remote
  name: {ja: 落穂拾いの操縦器, en: Gleaner Remote}
  faction: gleaners
  drone_card: true
  icons: [run_magpie]

# Climber cards

- id: climbers_trek
  name: {ja: 登攀隊の行軍, en: Climber Trek}
  faction: climbers
  icons: [march, march]

- id: climbers_forage
  name: {ja: 登攀隊の物色, en: Climber Forage}
  faction: climbers
  icons: [march, collect]
  copies: 2

- id: climbers_muster
  name: {ja: 登攀隊の招集, en: Climber Muster}
  faction: climbers
  icons: [enlist, enlist]

- id: climbers_camp
  name: {ja: 登攀隊の野営, en: Climber Camp}
  faction: climbers
  icons: [build_refuge, enlist]

- id: climbers_plank
  name: {ja: 登攀隊の架橋, en: Climber Planking}
  faction: climbers
  icons: [build_bridge, march]

- id: climbers_winch
  name: {ja: 登攀隊の巻き上げ, en: Climber Winching}
  faction: climbers
  icons: [build_elevator, collect]

- id: climbers_remote
  name: {ja: 登攀隊の操縦器, en: Climber Remote}
  faction: climbers
  drone_card: true
  icons: [run_swift]

# Foundry cards

- id: foundry_trek
  name: {ja: 鋳造所の行軍, en: Foundry Trek}
  faction: foundry
  icons: [march, march]

- id: foundry_forage
  name: {ja: 鋳造所の物色, en: Foundry Forage}
  faction: foundry
  icons: [march, collect]
  copies: 2

- id: foundry_muster
  name: {ja: 鋳造所の招集, en: Foundry Muster}
  faction: foundry
  icons: [enlist, enlist]

- id: foundry_camp
  name: {ja: 鋳造所の野営, en: Foundry Camp}
  faction: foundry
  icons: [build_refuge, enlist]

- id: foundry_plank
  name: {ja: 鋳造所の架橋, en: Foundry Planking}
  faction: foundry
  icons: [build_bridge, march]

- id: foundry_winch
  name: {ja: 鋳造所の巻き上げ, en: Foundry Winching}
  faction: foundry
  icons: [build_elevator, collect]

- id: foundry_remote
  name: {ja: 鋳造所の操縦器, en: Foundry Remote}
  faction: foundry
  drone_card: true
  icons: [run_shrike]

# Tactics

- id: ambush
  name: {ja: 待ち伏せ, en: Ambush}
  market: red
  tech_price: 1
  icons: [storm, collect]
  copies: 2

- id: vanguard
  name: {ja: 先鋒, en: Vanguard}
  market: red
  tech_price: 2
  icons: [storm, rally]
  copies: 2

- id: reinforcements
  name: {ja: 増援, en: Reinforcements}
  market: red
  tech_price: 1
  energy_price: 1
  icons: [rally, rally, march]
  copies: 2

- id: breakthrough
  name: {ja: 突破口, en: Breach}
  market: red
  tech_price: 2
  energy_price: 2
  icons: [storm, storm, rally, collect]
  copies: 2

# Logistics

- id: rope_ladder
  name: {ja: 縄ばしご, en: Rope Ladder}
  market: blue
  tech_price: 1
  icons: [climb, collect]
  copies: 2

- id: sorting_line
  name: {ja: 選別ライン, en: Sorting Line}
  market: blue
  tech_price: 2
  icons: [refine, refine]
  copies: 2

- id: supply_run
  name: {ja: 補給行, en: Supply Run}
  market: blue
  tech_price: 1
  energy_price: 1
  icons: [climb, refine, enlist]
  copies: 2

- id: convoy
  name: {ja: 輸送隊, en: Convoy}
  market: blue
  tech_price: 3
  energy_price: 1
  icons: [climb, climb, refine, refine]
  copies: 2

# Machinery

- id: test_bore
  name: {ja: 試し掘り, en: Test Bore}
  tech_price: 0
  market: green
  energy_price: 1
  icons: [colonise, collect]
  copies: 2

- id: magnet_crane
  name: {ja: 磁石クレーン, en: Magnet Crane}
  market: green
  tech_price: 2
  icons: [dredge, march]
  copies: 2

- id: workshop
  name: {ja: 作業場, en: Workshop}
  market: green
  tech_price: 2
  energy_price: 1
  icons: [colonise, colonise, build_refuge]
  copies: 2

- id: strip_mine
  name: {ja: 露天掘り, en: Strip Mine}
  market: green
  tech_price: 2
  energy_price: 2
  icons: [dredge, dredge, colonise]
  copies: 2

# The black market

- id: forged_orders
  name: {ja: 偽の指令書, en: Forged Orders}
  icons: "-"
  art: stamper
  market: black
  tech_price: 2
  copies: 2
  effect: |
    bonus: may resolve face_up card in your slots except this

- id: hired_knife
  name: {ja: 雇われの刃, en: Hired Knife}
  market: black
  tech_price: 1
  energy_price: 1
  icons: [kill, march]
  copies: 2

- id: purge
  name: {ja: 掃討, en: Purge}
  market: black
  tech_price: 2
  energy_price: 1
  icons: [kill, kill]
  copies: 2

- id: stolen_parts
  name: {ja: 横流しの部品, en: Stolen Parts}
  tech_price: 0
  market: black
  energy_price: 1
  icons: [gain_tech, gain_tech]
  copies: 2

- id: spare_cells
  name: {ja: 闇の電池, en: Bootleg Cells}
  market: black
  tech_price: 2
  icons: [gain_energy, gain_energy]
  copies: 2

- id: ration_fraud
  name: {ja: 配給のごまかし, en: Ration Fraud}
  art: opened-food-can
  market: black
  tech_price: 2
  energy_price: 1
  icons: [march]
  copies: 2
  effect: |
    bonus: gain 2 supplies

# Drone cards, which are shared out among the three coloured markets

- id: magpie_key
  name: {ja: カササギの起動鍵, en: Magpie Key}
  drone_card: true
  tech_price: 1
  icons: [run_magpie]

- id: magpie_mast
  name: {ja: カササギの中継塔, en: Magpie Mast}
  drone_card: true
  range_bonus: 2
  tech_price: 1
  energy_price: 1
  icons: [run_magpie]

- id: stork_key
  name: {ja: コウノトリの起動鍵, en: Stork Key}
  drone_card: true
  tech_price: 1
  icons: [run_stork]

- id: stork_mast
  name: {ja: コウノトリの中継塔, en: Stork Mast}
  drone_card: true
  range_bonus: 2
  tech_price: 1
  energy_price: 1
  icons: [run_stork]

- id: swift_key
  name: {ja: アマツバメの起動鍵, en: Swift Key}
  drone_card: true
  tech_price: 1
  icons: [run_swift]

- id: swift_mast
  name: {ja: アマツバメの中継塔, en: Swift Mast}
  drone_card: true
  range_bonus: 2
  tech_price: 1
  energy_price: 1
  icons: [run_swift]

- id: shrike_key
  name: {ja: モズの起動鍵, en: Shrike Key}
  drone_card: true
  tech_price: 1
  icons: [run_shrike]

- id: shrike_mast
  name: {ja: モズの中継塔, en: Shrike Mast}
  drone_card: true
  range_bonus: 2
  tech_price: 1
  energy_price: 1
  icons: [run_shrike]

- id: master_key
  name: {ja: 万能の起動鍵, en: Master Key}
  drone_card: true
  tech_price: 2
  icons: [run_any]
  copies: 2

- id: master_mast
  name: {ja: 万能の中継塔, en: Master Mast}
  drone_card: true
  range_bonus: 1
  tech_price: 2
  energy_price: 1
  icons: [run_any]
  copies: 2
