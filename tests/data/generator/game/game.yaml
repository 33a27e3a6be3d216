# The table that generated rules are tried on. Each becomes a row of cards.yaml, and in its matches the blank cards
# in the box are given its face.
format: 1
players: {min: 2, max: 3}
languages: [ja, en]
setup: prepare
turn: take_turn
score:
  - highest: vp
settings: {prize: 3, long_game: true}
resources:
  coin: {}
  wood: {}
  vp: {}
tags:
  terrain: {forest: {}, lake: {}, hill: {}}
  grade: {fine: {}, poor: {}}
pieces:
  scout: {each: 4}
  tower: {each: 2}
dice:
  die: {sides: 6}
  cube: {sides: 6, count: 3}
  gem: {cup: true, sorts: {fine: {count: 2, faces: [forest, forest, lake]}, poor: {faces: [forest, lake, hill]}}}
  bone: {sides: 4, each: 2, seen: owner}
counters: {charge: {}}
moments: [instant, dawn]
zones:
  deck: {seen: nobody, role: draw}
  discards: {seen: everyone, role: discard}
  market: {seen: everyone}
  box: {seen: everyone, starts_with: {blank: 4}}
  role_card: {per: player, seen: everyone, single: true}
  hand: {per: player, seen: owner, role: hand}
  camp: {per: player, seen: everyone, live: true}
decks:
  plan:
    table: cards
    starts: deck
    fields: {rank: number, cost: goods, lands: {type: terrain, many: true}, chore: action}
tiles:
  kind: region
  table: tiles
  rings: 1
  cells:
    kind: space
    fields: {terrain: terrain}
    shape:
      - edges: [5, 0]
      - edges: [1, 2]
      - edges: [3, 4]
state:
  alarm: number
  night: flag
  capital: region
  leader: player
  fame: {type: number, per: player}
  tired: {type: flag, per: piece}
  wanted: card_name
  bid: {type: number, per: player, seen: owner}
  omen: {type: number, seen: nobody}
