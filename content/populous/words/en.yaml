title: Populous
story:
  theme: A game of gods, with cards and a map of hexagons. You are one of the gods looking down on a newborn world. Send out your people, have them build towns, push your rivals' peoples aside with calamity and war, and gather honour (VP) and faith (FP).
  area: On your turn you first discard cards to decide which area you act in.
  card: Then you play a card to take an action there. Cards played face up stay in effect, so your people grow more distinctive with every turn.
advice:
  spread: An action pays according to your people around the chosen area, so spread into neighbouring areas instead of scattering.
  faith: FP counts towards your score, but it is also how you reach the area you want. Spend it with care.

words:
  world: world
  area:
    name: area
    note: "The label in a tile's centre, such as 2-4, gives its low number and then its high number. Each cell shows a terrain and some die faces. A cell is empty if nobody has a piece on it."
  cell: cell
  join.marks: ", "
  low: low number
  high: high number
  ground: printed terrain
  faces: die faces
  terrain: terrain
  plains: plains
  mountain: mountain
  desert: desert
  tundra: tundra
  sea: sea
  worker: {name: worker, note: "Workers are your people, and towns are what they build."}
  town: town
  return: {do: "return {piece} to its owner's board"}
  return.own: {do: "return {piece} to your board"}
  die: die
  vp: {name: VP, also: honour}
  fp: {name: FP, also: [faith, faith point]}
  food: food
  genesis_card: genesis card
  number: number
  deed: action
  instant: Instant
  race_board:
    name: race board
    note: "A race board shows the race's ability and the terrain that it has affinity for. Your spare pieces wait on it."
  affinity: affinity
  deck: deck
  discards: discard pile
  hand: hand
  chronicle:
    name: chronicle
    note: "Your chronicle is the row of cards that you have played. Its size tells you the round."
  race_pool: race pool
  race: {name: race, set: "take {value} as your race"}
  genesis_area: genesis area
  terrain_token: {name: terrain token, set: "put {value} in the centre of {area}"}
  battlefield: contested cell
  fed: {name: fed, set: "treat {piece} as fed", clear: "stop treating {piece} as fed"}
  final_round: {name: final round, holds: this is the final round, set: make this the final round}

  set_up:
    name: Set-up
    note: "First choose colours, for pieces and markers."
  make_world:
    name: Making the world
    do: make the world
    text: |
      Set aside the five doubles, such as 1-1, and shuffle the other ten tiles. Lay one face up in the centre and six around it. These seven are the base.
      Lay the last three anywhere, each touching the base. With 4 players add 2 random doubles, and with 5 players add 4, also touching the base. Tiles may face any way.
      The tiles that you have laid are the world. The others are not used.
    pin: 340654a6
  play_round: {name: A round, do: start a round}
  take_turn: {name: A turn, do: take a turn}
  select_area:
    name: area selection
    do: select an area
    also: [shift, shifting]
    text: |
      Discard 2 cards. Their numbers, low first, name this turn's genesis area, which must be in the world.
      Shifting: each 1 FP that you pay raises or lowers one of the numbers by 1, within 1 to 5. You must keep at least 1 FP. Only if no two cards can name an area, even by paying, shift one step for free.
    pin: 3023fec0
  genesis_phase: {name: the genesis phase, do: carry out the genesis phase}
  play_face_up: {name: Playing face up, do: "play {card} face up", quiet: true}
  play_face_down: {name: Playing face down, do: "play {card} face down", quiet: true}
  blessing: {name: Blessing, do: take Blessing, intro: "Settle even harsh land."}
  revelation: {name: Revelation, do: take Revelation, intro: "Gather faith."}
  prosperity: {name: Prosperity, do: take Prosperity, intro: "Grow a town, for honour."}
  calamity: {name: Calamity, do: take Calamity, intro: "Strike friend or foe, and remake the land.", note: "Put the token even if the die hits nothing. A piece stays if a card lets you pay instead."}
  labour: {name: Labour, do: take Labour, intro: "Store food for settling and war."}
  place_worker: {name: Placing a worker, do: "place a worker in {area}", quiet: true}
  settle:
    name: Placing a worker on a cell
    do: "place a worker on {cell}"
    also: place a worker
    quiet: true
    note: A card that says "put" or "move" is not placing, so there is no placing cost.
    pin: a6fc1420
  open: {name: Open cells, adjective: open}
  placing_cost: placing cost
  friendly: {name: Friendly cells, adjective: friendly}
  active_areas:
    name: active area count
    also: active area
    note: The genesis area itself never counts. You gain the FP, VP or food even if you could not place or build. A card adds to this count even when it is 0.
    pin: 28f824f4
  build_town: {name: Building a town, do: "build a town on {cell}"}
  ruin: {name: Ruining a town, do: "ruin {town}", passive: "ruin {town}"}
  site: site
  war_phase:
    name: the war phase
    do: carry out the war phase
    intro: "Placing a worker on a rival's worker starts a war, which is fought now."
  area_number:
    name: area number
    text: An area number sorts by low number, then high. In one area, lower faces go first.
    pin: 9f709c1b
  war: {name: war, do: fight a war, when: in a war}
  warring: {name: Warring players, adjective: warring}
  strength: {name: strength, when: in a war}
  counted: {name: Fighting pieces, adjective: fighting}
  engaged: {name: Engaged pieces, adjective: engaged}
  rally: {name: Mustering, do: muster, quiet: true}
  reinforce:
    also: [feeding, feed your pieces]
    name: Feeding a piece
    do: feed a piece
    when: to feed a piece
    note: "Leave the food beside the piece, to show that it is fed."
  war_total: war total
  winner: winner
  win_war: {name: Winning a war, do: win a war, note: "Any VP from cards come on top."}
  lose_war: {name: Losing a war, do: lose a war, note: "With that worker gone, you are no longer warring."}
  end_phase: {name: the end phase, do: carry out the end phase}
  power_bonus: power bonus
  empty_deck: When the deck runs out
  points: score
  population: population

  shift_example: {name: discarding 4 and 2 to choose 1-5, under: select_area, note: "These cards name 2-4, but P1 shifts each number by one."}
  labour_example:
    name: Labour in the desert
    under: active_areas
    note: Next to the genesis area, P1 has one area with just a worker, one with a worker and a town, and one with two towns. P1 picks a desert cell, without affinity.
  war_example:
    name: a tied war
    under: war
    note: P1, without affinity, has entered a desert cell held by P2, whose race has affinity for desert. P1 has a town on the plains next to it, and chooses not to feed the worker.

  # Measures and strategies, which only playtest reports show.
  areas_reached: Areas chosen
  wars: Wars
  shifts_paid: Turns with a paid shift
  shift_fp: FP paid for shifts
  cards_seen: Cards used
  face_up_share: Cards played face up
  cut_short: Matches that ended before the last round
  wins_unsupported: Wars won with no piece beside
  wins_with_one: Wars won with one piece beside
  wins_with_more: Wars won with two or more beside
  quiet_growth: Quiet growth
  face_down: Always face down
  start_fp: starting FP
  start_food: starting food
  hand_size: hand size
  cards_a_turn: cards used in a turn
  war_reward: reward for a war
  goal: target score
  last_round: last round
