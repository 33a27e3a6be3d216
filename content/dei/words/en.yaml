title: "D.E.I.: an unofficial study"
story:
  study: "An unofficial study of the mechanics of D.E.I.: Divide et Impera. Its cards, tiles, names and text are its own, and it has no connection with that game's designers or publisher."
  theme: The city has frozen over, and four bands of survivors are picking it clean. Spread through its streets and roofs, gather technology and energy, and bring home the most supplies in {last_round} rounds.
  flow: Each round you take three turns of two cards each. Their icons let you move, enlist, build and collect. The third turn ends with a mission, the main source of supplies.
  cards: Your hand is open, and comes back to you every round. Hold outposts to buy better cards and to unlock your band's feats.
advice:
  city: For variety, shuffle the tiles and lay them at random, turned any way (the variant A Random City).
  early: Buy early. A card bought in the first round can be played in every round.
  missions: Read the missions before your first move, and plan which column to score in which round.

words:
  world: city
  tech: technology
  energy: energy
  supplies: {name: supply, plural: supplies}
  district:
    name: district
    note: "A region's level is ground (pale) or roof (brown). Two regions have a neutral refuge. A tile's label gives its letter, its position and the fewest players for it. A ladder shows a neutral bridge or elevator. Signal regions, where the drones start, and bridge sites (ground between two roofs) are marked."
  region: region
  home: {name: home position, caption: "{value}"}
  fewest_players: {name: minimum number of players, caption: "{value}+"}
  level: level
  ground: {name: ground, adjective: ground}
  roof: {name: roof, adjective: roof}
  outpost: {name: outpost, caption: "{value} outpost"}
  tech_mark: {name: printed technology, caption: "{value} technology"}
  energy_mark: {name: printed energy, caption: "{value} energy"}
  signal: signal
  span: {name: bridge site, adjective: bridge-site}
  fixed_refuge: {name: neutral refuge, adjective: neutral-refuge, holds: "{region} has a neutral refuge"}
  fixed_bridge: {name: neutral bridge, holds: "{region} is an end of a neutral bridge"}
  fixed_elevator: {name: neutral elevator, holds: "{region} shows the neutral elevator"}
  market: {name: colour, caption: "{value}"}
  red: red
  blue: blue
  green: green
  black: black
  faction: {name: faction, caption: "{value}"}
  pilgrims: Pilgrims
  gleaners: Gleaners
  climbers: Climbers
  foundry: Foundry
  drone: drone
  magpie: Magpie
  stork: Stork
  swift: Swift
  shrike: Shrike
  column: mission column
  first_column: column I
  second_column: column II
  third_column: column III
  fourth_column: column IV
  scrapper: {name: scrapper, note: "Scrappers and leaders are units; refuges, bridges and elevators are structures, and a region holds any number. Take all the pieces of one colour as your reserve."}
  leader: leader
  refuge: refuge
  bridge: bridge
  elevator: elevator
  red_cube: red cube
  blue_cube: blue cube
  green_cube: green cube
  magpie_signal: Magpie signal
  stork_signal: Stork signal
  swift_signal: Swift signal
  shrike_signal: Shrike signal
  pilgrims_marker: Pilgrims marker
  gleaners_marker: Gleaners marker
  climbers_marker: Climbers marker
  foundry_marker: Foundry marker
  red_board: {name: red market board, note: "Lay the row's cards below the spaces, and the deck to the left. To buy a card you must hold the red cubes that its space shows."}
  blue_board: {name: blue market board, note: "Lay the row's cards below the spaces, and the deck to the left. To buy a card you must hold the blue cubes that its space shows."}
  green_board: {name: green market board, note: "Lay the row's cards below the spaces, and the deck to the left. To buy a card you must hold the green cubes that its space shows."}
  black_board: {name: black market board, note: "Lay the row's cards below the spaces, and the deck to the left. On top of a card's price, pay what its space shows in technology or energy."}
  two_cubes: 2 cubes
  one_cube: 1 cube
  no_cubes: no cubes
  two_more: pay 2 more
  one_more: pay 1 more
  no_more: pay no more
  mission_board: {name: mission board, note: "Lay the missions below their columns, and put a faction marker on each column that you score. A column is on time up to the round of its number."}
  first_priority: priority 1
  second_priority: priority 2
  third_priority: priority 3
  fourth_priority: priority 4
  faction_board: {name: faction board, note: "Play each phase's cards below its space. You can hold {storage} technology and energy together, and {cube_limit} cubes of each colour."}
  cube_space: cubes
  first_phase: phase 1
  second_phase: phase 2
  third_phase: phase 3
  # Supplies are the score, so spare pieces are a reserve.
  return: {do: "return {piece} to its owner's reserve", passive: "remove {piece}"}
  return.own: {do: "return {piece} to your reserve"}
  join.marks: ", "
  bonus: Special
  on_time: On time
  late: Late

  leader_card: leader board
  action_card:
    name: action card
    note: "Each icon is one action. Cards for sale show a price and a market colour; a drone card has no colour, and is sold wherever it is dealt. Your drone cards include your starting one and those played, even face down. A Move card is one with that icon."
  feat: feat
  mission: mission
  candy: {name: candy, plural: candies}
  drone_card: {name: drone card, adjective: drone, holds: "{card} is a drone card"}
  tech_price: {name: technology price, caption: "{value} technology"}
  energy_price: {name: energy price, caption: "{value} energy"}
  range_bonus: {name: range bonus, caption: "range +{value}"}
  icons: icons
  box: box
  unused: trash
  market_deck: {name: market deck, phrase: "the market deck of {market}"}
  row:
    name: market row
    phrase: "the market row of {market}"
    note: "New cards join a row on the left, and the others slide right. Places count from 1 at the right."
  missions: {name: missions, phrase: "{column}"}
  candy_pool: candy pool
  feat_pile: feat pile
  banner: {name: leader board, set: "take {value}"}
  hand: hand
  slots: played cards
  candies: candies
  hidden_feats: hidden feats
  feats: unlocked feats

  priority: priority
  phase: phase number
  tech_here: {name: technology, phrase: "the technology on {region}", add: "put {value} technology on {region}", subtract: "take {value} technology off {region}"}
  energy_here: {name: energy, phrase: "the energy on {region}", add: "put {value} energy on {region}", subtract: "take {value} energy off {region}"}
  held: {name: cube, holds: "you hold the cube at {region}", set: "take the cube at {region}", clear: "put back the cube at {region}"}
  perch: {name: location, set: "move {drone} to {value}"}
  landing: {name: roof, set: "point {elevator} at {value}"}
  range_gained: {name: range bonus, phrase: "the range bonus of the card being resolved", set: "note {value}", quiet: true}
  marked: {name: marked, holds: "you have marked {column}", set: "mark {column}"}
  extra_moves: {name: number of extra Moves, add: "gain {value} extra Move(s)", subtract: "use up {value} extra Move(s)", clear: lose any extra Moves}
  ware: {name: card being bought, quiet: true}
  leading: {name: leader moving, holds: your leader is in the moving group, set: count it in the moving group, clear: start a moving group, quiet: true}

  book.first_player: Choose any first player. That only orders steps for which no priority is given.

  set_up: Set-up
  lay_map:
    name: The city
    do: lay out the city
    text: "Lay each tile for your number of players upright where its label says, to make 3 × 3, 4 × 3 or 4 × 4."
    pin: 331cb331
  stock_map:
    name: Stocking the city
    do: stock the city
    text: "Put technology and energy on each region as printed, and a cube of its colour on each outpost. Draw a random signal token for each signal region, and put its drone there."
    pin: bd47c5df
  set_up_markets: {name: The markets, do: set up the markets}
  draw_priority:
    name: Priority
    do: draw for priority
    text: Give the players the priorities 1, 2 and so on, at random.
    pin: 1cd3cedb
  choose_faction: {name: Choosing a faction, do: choose a faction, note: "Priority 1 chooses last, and plays first. Take a faction board and your markers too. Put one on your priority on the mission board."}
  deploy:
    name: Deploying
    do: deploy
    text: Put your leader on a region with a neutral refuge. Then add scrappers, one more than your priority, each to whichever such region has fewer of your units, or to either on a tie. Rival units do not stop you.
    pin: 8d7e9a01
  play_round:
    name: A round
    do: start a round
    note: The city is never restocked.
    pin: c86aae1c
  take_turn: {name: A turn, do: take a turn, intro: "A side action spends a candy, or an extra Move that a feat gave you."}
  shopping: {name: Playing a card face down, under: use_card, note: "The face-down card is one of your two, does nothing, and will be trashed. You may play the new card this turn (see Markets)."}
  spend_candy: {name: Spending a candy, do: spend a candy}
  extra_move: {name: Extra Moves, do: take an extra Move}
  unlock_feats: {name: Unlocking feats, do: unlock your feats, quiet: true}
  score_mission: {name: Scoring a mission, do: score a mission, note: "Mark it with a faction marker. The mission stays, for others to score too.", pin: 7bb5a869}
  deadline: deadline
  clean_up: {name: Cleaning up, do: clean up}
  reorder:
    name: New priorities
    do: work out the new priorities
    text: The player with the fewest supplies takes priority 1, the next fewest priority 2, and so on. Tied players keep their order.
    pin: cc1387db
  end_bonus: {name: The end bonus}
  stock: {name: total of technology and energy}
  make_room: {name: Making room, do: make room, quiet: true}
  best_rival: strongest opposition
  three_against_two: {name: three against two, under: controlled, note: "P2 has 2 scrappers at a red outpost, and holds its cube. P1 has 3 next to it. All three can move in and take control, but two would only tie, and could not enter."}
  one_cube_reaches_the_middle_card: {name: buying with one cube, under: purchase, note: "The red row is Reinforcements, Vanguard and Ambush, from the left. P1 holds one red cube, and so cannot buy Reinforcements."}
  the_end_bonus_adds_up: {name: the end bonus, under: end_bonus, note: "P1 has 31 supplies, 5 technology, 2 energy, 3 cubes and a candy."}
  yield_cubes: {name: Losing cubes, do: give up lost cubes, quiet: true}
  claim_cubes: {name: Claiming cubes, do: claim new cubes, quiet: true, note: "A cube beyond the limit stays put. A red region is one with a red outpost."}
  lifted: {name: Elevators, holds: "an elevator leads from {foot} to {head}"}
  bridged: {name: Bridges, holds: "a bridge leads from {origin} to {goal}", note: "A bridge stands on the ground, and joins its tile's two roofs."}
  origin: starting region
  goal: destination
  foot: lower region
  head: upper region
  shelters: number of refuges
  before_moving: old count
  end: roof
  sheltered: {name: Sheltered regions, adjective: sheltered}
  recruit: {name: Recruiting, do: "recruit a scrapper to {region}", quiet: true}
  nomadic: {name: Nomadic players, adjective: nomadic}
  welcoming:
    name: Open regions
    adjective: open
    note: "So you move in on rivals only if you are then stronger than each. Enlisting, drones and some effects are exempt."
    pin: f64aea14
  gather: {name: Collecting in a region, do: "collect in {region}"}
  take_token: {name: Taking a token, do: "take a token from {region}", quiet: true}
  take_tech: {name: Taking technology, do: "take technology from {region}", quiet: true}
  take_energy: {name: Taking energy, do: "take energy from {region}", quiet: true}
  settleable: {name: Settleable regions, adjective: settleable}
  connect: {name: Completing a bridge or an elevator, do: complete a bridge or an elevator, quiet: true}
  strike: {name: Killing a scrapper, do: "kill {scrapper}"}
  swap_tech: {name: Swapping, do: swap technology for energy}
  seed: {name: Seeding, do: "seed {region}"}
  premium: {name: premium, note: "That is 0 on the right, 1 in the middle and 2 on the left."}
  pay_price: {name: Paying a price, do: pay its price, when: when you pay a price, quiet: true}
  drone_range: drone range

  # The rulebook's chapters, in order
  use_card: {chapter: &cards Cards, name: Playing a card, do: play a card, when: when you play a card, quiet: true}
  play: {name: Playing face up, do: "play {card}", note: "Resolving a card covers only its icons, not its Special effect."}
  resolve: {chapter: *cards, name: Resolving a card, do: "resolve {card}", quiet: true}

  units: {name: number of your units, phrase: "the number of your units in {region}"}
  occupied: {chapter: &map The city, name: Your regions, adjective: occupied}
  strength: {chapter: *map, name: strength, note: Strength from a feat counts even where you have no units.}
  controlled: {chapter: *map, name: Majority, adjective: controlled, note: "“Controlled” and “occupied” mean by you: whoever is acting or owns the card."}
  recount: {chapter: *map, name: Checking the outposts, do: check the outposts, quiet: true}
  cubes: {chapter: *map, name: cubes, phrase: "the number of your cubes for {market}"}
  linked: {chapter: *map, name: Linked regions, holds: "{origin} is linked to {goal}", note: "One Move crosses one link.", pin: 4635f587}
  shafted: {name: Elevator regions, adjective: elevator, holds: "{region} is an elevator region"}

  enlist: {chapter: &actions Actions, name: Enlist, do: enlist}
  march:
    chapter: *actions
    name: Move
    do: take a Move action
    text: |
      Move any group of your scrappers and your leader from one region to a region that is linked to it. If you are nomadic, your refuges may join the group or be the group.
      The destination must be open once the group has arrived.
    pin: 6f3b8dc9
  collect: {chapter: *actions, name: Collect, do: take a Collect action}
  build_refuge: {chapter: *actions, name: Build Refuge}
  build_bridge: {chapter: *actions, name: Build Bridge}
  build_elevator: {chapter: *actions, name: Build Elevator}
  kill: {chapter: *actions, name: Kill}
  gain_tech: {chapter: *actions, name: Gain Technology}
  gain_energy: {chapter: *actions, name: Gain Energy}
  storm: {chapter: *actions, name: Tactic Move}
  rally: {chapter: *actions, name: Tactic Enlist}
  climb:
    chapter: *actions
    name: Logistic Move
    note: So it can change level without an elevator.
    pin: 43bdefb8
  refine: {chapter: *actions, name: Logistic Collect}
  colonise: {chapter: *actions, name: Machinery Enlist}
  dredge: {chapter: *actions, name: Machinery Collect}
  storage_limit: {chapter: *actions, name: Storage}

  side_action: {chapter: &candy Candy, name: Side actions, do: take a side action, when: as a side action, quiet: true}
  take_candy: {chapter: *candy, name: Taking a candy, do: take a candy}

  fly: {chapter: &drones Drones, name: Flying a drone, do: "fly {drone}", note: "Drones are shared, and ignore levels and other pieces.", pin: 37690a5d}
  run_magpie: {chapter: *drones, name: Magpie Drone, do: activate Magpie}
  run_stork: {chapter: *drones, name: Stork Drone, do: activate Stork}
  run_swift: {chapter: *drones, name: Swift Drone, do: activate Swift}
  run_shrike: {chapter: *drones, name: Shrike Drone, do: activate Shrike}
  run_any: {chapter: *drones, name: Any Drone}

  buy: {chapter: &markets Markets, name: Buying, do: buy with a face-down card}
  purchase: {chapter: *markets, name: A purchase, do: make a purchase, note: "You keep your cubes. No part of a price goes below 0. An empty deck leaves a gap."}
  pay_less_tech: {name: A lower price in technology, do: pay the price with a technology discount}
  pay_less_energy: {name: A lower price in energy, do: pay the price with an energy discount}
