# The table that every script is tried on. A script's card joins the deck.
format: 1
players: {min: 2, max: 4}
languages: [ja, en]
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
pieces:
  scout: {each: 4}
  tower: {each: 2}
dice:
  die: {sides: 6}
moments: [instant, dawn]
zones:
  deck: {seen: nobody, role: draw}
  discards: {seen: everyone, role: discard}
  market: {seen: everyone}
  hand: {per: player, seen: owner, role: hand}
  camp: {per: player, seen: everyone, live: true}
decks:
  plan:
    table: cards
    starts: deck
    fields: {rank: number}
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
