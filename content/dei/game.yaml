format: 1
players: {min: 2, max: 4}
languages: [ja, en]

setup: set_up
round: play_round
turn: take_turn
estimate: outlook
score:
  - highest: supplies
  - highest: stock

settings:
  last_round: 4
  storage: 10
  cube_limit: 4
  row_size: 3

resources:
  tech: {tokens: {1: 60}, colour: "#9cc7ec"}
  energy: {tokens: {1: 40}, colour: "#f5d45e"}
  supplies: {track: 99}

tags:
  level:
    ground: {colour: "#e9edf0"}
    roof: {colour: "#b9a58f"}
  market:
    red: {colour: "#c0453b"}
    blue: {colour: "#2f76b5"}
    green: {colour: "#3f8f4f"}
    black: {colour: "#333333"}
  faction:
    pilgrims: {colour: "#b0568a"}
    gleaners: {colour: "#c58a1b"}
    climbers: {colour: "#1f7a8c"}
    foundry: {colour: "#6b7280"}
  drone: {magpie: {}, stork: {}, swift: {}, shrike: {}}
  column: {first_column: {}, second_column: {}, third_column: {}, fourth_column: {}}

pieces:
  scrapper: {each: 15, shape: circle}
  leader: {each: 1, shape: triangle}
  refuge: {each: 3, shape: house}
  bridge: {each: 3, shape: square}
  elevator: {each: 3, shape: square}

markers:
  magpie: {count: 1}
  stork: {count: 1}
  swift: {count: 1}
  shrike: {count: 1}
  red_cube: {count: 5, colour: "#c0453b"}
  blue_cube: {count: 5, colour: "#2f76b5"}
  green_cube: {count: 5, colour: "#3f8f4f"}
  magpie_signal: {count: 1, colour: "#f3c9a0"}
  stork_signal: {count: 1, colour: "#f3c9a0"}
  swift_signal: {count: 1, colour: "#f3c9a0"}
  shrike_signal: {count: 1, colour: "#f3c9a0"}
  pilgrims_marker: {count: 5, colour: "#b0568a"}
  gleaners_marker: {count: 5, colour: "#c58a1b"}
  climbers_marker: {count: 5, colour: "#1f7a8c"}
  foundry_marker: {count: 5, colour: "#6b7280"}

mats:
  red_board: {colour: "#c0453b", spaces: [[two_cubes, one_cube, no_cubes]]}
  blue_board: {colour: "#2f76b5", spaces: [[two_cubes, one_cube, no_cubes]]}
  green_board: {colour: "#3f8f4f", spaces: [[two_cubes, one_cube, no_cubes]]}
  black_board: {colour: "#333333", spaces: [[two_more, one_more, no_more]]}
  mission_board:
    colour: "#6a4c93"
    spaces:
      - [first_priority, second_priority, third_priority, fourth_priority]
      - [first_column, second_column, third_column, fourth_column]
  faction_board:
    count: 4
    spaces:
      - [tech, energy, cube_space]
      - [first_phase, second_phase, third_phase]

moments: [bonus, on_time, late]

zones:
  box: {seen: everyone}
  unused: {seen: nobody}
  market_deck: {per: market, seen: nobody}
  row: {per: market, seen: everyone}
  missions: {per: column, holds: mission, seen: everyone}
  candy_pool: {holds: candy, seen: nobody}
  feat_pile: {holds: feat, seen: nobody}
  banner: {per: player, holds: leader_card, seen: everyone, live: true, single: true}
  hand: {per: player, seen: everyone, role: hand}
  slots: {per: player, seen: everyone}
  candies: {per: player, holds: candy, seen: everyone}
  hidden_feats: {per: player, holds: feat, seen: owner}
  feats: {per: player, holds: feat, seen: everyone, live: true}

decks:
  leader_card:
    table: leaders
    starts: box
    fields: {faction: faction}
    print: board
    colour: faction
  action_card:
    table: cards
    starts: box
    fields:
      faction: faction
      market: market
      drone_card: flag
      tech_price: number
      energy_price: number
      range_bonus: number
      icons: {type: action, many: true}
    colour: market
    group: faction
    look: {edge: [tech_price, energy_price], art: icons}
  feat:
    table: feats
    starts: feat_pile
    fields: {market: market}
    colour: market
    look: {back_colour: "#4d5560"}
  mission:
    table: missions
    starts: box
    look: {back_colour: "#6a4c93"}
  candy:
    table: candies
    starts: candy_pool
    fields:
      icons: {type: action, many: true}
    look: {art: icons, size: mini_euro, back_colour: "#b5651d"}

tiles:
  kind: district
  table: tiles
  columns: 4
  rows: 4
  fields:
    home: spot
    fewest_players: number
  cells:
    kind: region
    fields:
      level: level
      outpost: market
      tech_mark: {type: number, optional: true}
      energy_mark: number
      signal: flag
      span: flag
      fixed_refuge: flag
      fixed_bridge: flag
      fixed_elevator: flag
    colour: level
    links: [fixed_bridge, fixed_elevator]

state:
  priority: {type: number, per: player}
  phase: number
  tech_here: {type: number, per: region}
  energy_here: {type: number, per: region}
  held: {type: flag, per: [player, region]}
  perch: {type: region, per: drone}
  landing: {type: region, per: elevator}
  marked: {type: flag, per: [player, column]}
  extra_moves: number
  range_gained: {type: number, per: player}
  ware: card
  leading: flag

look:
  tracks: {round_number: 4}
  colour: "#27465a"
  cover: modern-city
  aid: [use_card, shopping, resolve, side_action, score_mission, strength, controlled, enlist, march, collect,
        build_refuge, build_bridge, build_elevator, kill, buy]
  icons:
    tech: cog
    energy: power-lightning
    supplies: cardboard-box-closed
    scrapper: meeple
    leader: chess-king
    refuge: house
    bridge: stone-bridge
    elevator: lift
    ground: road
    roof: stairs
    red: hearts
    blue: water-drop
    green: clubs
    black: plain-square
    pilgrims: candle-flame
    gleaners: backpack
    climbers: carabiner
    foundry: anvil
    magpie: raven
    stork: heron
    swift: sparrow
    shrike: eagle-head
    red_cube: hearts
    blue_cube: water-drop
    green_cube: clubs
    pilgrims_marker: candle-flame
    gleaners_marker: backpack
    climbers_marker: carabiner
    foundry_marker: anvil
    red_board: hearts
    blue_board: water-drop
    green_board: clubs
    black_board: plain-square
    mission_board: bullseye
    bonus: present
    on_time: check-mark
    late: hourglass
    march: walk
    enlist: health-normal
    collect: hand
    build_refuge: house
    build_bridge: stone-bridge
    build_elevator: lift
    kill: plain-dagger
    storm: run
    rally: flying-flag
    climb: ladder
    refine: cycle
    colonise: factory
    dredge: magnet
    gain_tech: cog
    gain_energy: power-lightning
    run_magpie: raven
    run_stork: heron
    run_swift: sparrow
    run_shrike: eagle-head
    run_any: delivery-drone
    tech_price: cog
    energy_price: power-lightning
    range_bonus: network-bars
    drone_card: delivery-drone
    outpost: tower-flag
    tech_mark: cog
    energy_mark: power-lightning
    signal: aerial-signal
    span: rope-bridge
    fixed_refuge: house
    fixed_bridge: stone-bridge
    fixed_elevator: lift
    leader_card: chess-king
    action_card: snowflake-2
    feat: medal
    mission: bullseye
    candy: wrapped-sweet
