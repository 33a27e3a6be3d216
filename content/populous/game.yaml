format: 1
players: {min: 3, max: 5}
languages: [ja, en]
use: [reshuffle]

setup: set_up
round: play_round
turn: take_turn
score:
  - highest: points
  - highest: population

settings:
  start_fp: 10
  start_food: 4
  hand_size: 6
  cards_a_turn: 3
  war_reward: 2
  goal: 60
  last_round: 14

resources:
  vp: {track: 99}
  fp: {track: 99, floor: 1}
  food: {tokens: {1: 50, 5: 22}, colour: "#f2c879"}

tags:
  terrain:
    plains: {colour: "#a9d18e"}
    mountain: {colour: "#b4b4b4"}
    desert: {colour: "#f7e08a"}
    tundra: {colour: "#ffffff"}
    sea: {colour: "#9cc7ec"}

pieces:
  worker: {each: 10, shape: circle}
  town: {each: 6, shape: house}

dice:
  die: {sides: 6, count: 2}

moments: [instant]
default_moment: instant

zones:
  deck: {holds: genesis_card, seen: nobody, role: draw}
  discards: {holds: genesis_card, seen: everyone, role: discard}
  hand: {per: player, holds: genesis_card, seen: owner, role: hand}
  chronicle: {per: player, holds: genesis_card, seen: everyone, live: true}
  race_pool: {holds: race_board, seen: everyone}
  race: {per: player, holds: race_board, seen: everyone, live: true, single: true}

decks:
  genesis_card:
    table: cards
    starts: deck
    fields:
      number: number
      deed:
        type: action
        from: number
        values: {1: blessing, 2: revelation, 3: prosperity, 4: calamity, 5: labour}
    corner: number
    colour: number
    colours: {1: "#3f8f4f", 2: "#7b58b0", 3: "#c58a1b", 4: "#c0453b", 5: "#2f76b5"}
  race_board:
    table: races
    starts: race_pool
    fields:
      affinity: terrain
    print: board
    colour: affinity

tiles:
  kind: area
  table: tiles
  rings: 2
  fields:
    low: number
    high: number
  cells:
    kind: cell
    fields:
      ground: terrain
      faces: {type: number, many: true}
    colour: ground
    marks: faces
    shape:
      - edges: [5, 0]
      - edges: [1, 2]
      - edges: [3, 4]

state:
  genesis_area: area
  terrain_token: {type: terrain, per: area, tokens: 7, except: [plains]}
  battlefield: cell
  fed: {type: flag, per: piece}
  final_round: flag

look:
  colour: "#23506e"
  cover: hand-of-god
  aid: [play_face_up, play_face_down, blessing, revelation, prosperity, calamity, labour, active_areas, placing_cost,
        war, points]
  icons:
    vp: round-star
    fp: flame
    food: meat
    worker: meeple
    town: house
    instant: power-lightning
    plains: high-grass
    mountain: peaks
    desert: cactus
    tundra: snowflake-2
    sea: waves
    terrain_token: hexes
    blessing: sprout
    revelation: semi-closed-eye
    prosperity: chess-rook
    calamity: tornado
    labour: sickle
    genesis_card: sun
    race_board: meeple-king
