format: 1
players: {min: 2, max: 4}
languages: [ja, en]
turn: take_turn
score:
  - highest: points
settings:
  goal: 10
resources:
  food: {colour: "#f2c879"}
  vp: {track: 20}
tags:
  terrain:
    sea: {}
    hill: {}
pieces:
  worker: {each: 3}
dice:
  die: {sides: 6}
moments: [instant]
zones:
  deck: {seen: nobody, role: draw}
  hand: {per: player, seen: owner, role: hand, live: true}
decks:
  event:
    table: cards
    starts: deck
    fields:
      cost: number
tiles:
  kind: area
  table: tiles
  rings: 1
  cells:
    kind: cell
    fields:
      ground: terrain
    shape:
      - edges: [0, 1, 2]
      - edges: [3, 4, 5]
state:
  luck: number
