format: 1
players: {min: 2, max: 4}
languages: [en]
turn: take_turn
score:
- {highest: vp}
settings: {prize: 3, long_game: true, debt: -2, short_game: false}
resources:
  coin: {floor: -3}
  wood: {}
  vp: {}
  health: {per: hero}
  gem: {floor: -1}
  fp: {}
tags:
  terrain:
    forest: {}
    lake: {}
    hill: {}
  hue:
    red: {}
    blue: {}
    white: {}
pieces:
  scout: {each: 4}
  tower: {each: 2}
  chief: {each: 1}
dice:
  die: {sides: 6}
moments: [instant, dawn]
zones:
  deck: {seen: nobody, role: draw}
  discards: {seen: everyone, role: discard}
  market: {seen: everyone}
  hand: {per: player, seen: owner, role: hand}
  camp: {per: player, seen: everyone, live: true}
  pack: {per: hero, seen: everyone, live: true, holds: relic}
  vault: {seen: nobody, holds: relic}
  throne: {per: player, seen: everyone, single: true}
decks:
  plan:
    table: cards
    starts: deck
    fields:
      rank: number
      hue: {type: hue, many: true}
      bill: goods
      holy: flag
      deed: action
      deeds: {type: action, many: true}
  relic: {table: relics, starts: vault}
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
  oath: {type: flag, per: player}
  dust: {type: number, per: card, until_moved: true}
  parade: lane
  battlefield: space
  token: {type: terrain, per: region, tokens: 2}
  site: spot
  champion: character
  habit: action
  visits:
    type: number
    per: [player, port]
  bridge:
    type: flag
    per: [port, port]
characters:
  hero:
    table: heroes
    fields: {speed: number}
grid:
  kind: plot
  columns: 4
  rows: 3
  groups:
    lane:
      along: [columns]
    street:
      along: [rows]
    slope:
      along: [diagonals]
    trio:
      along: [rows, columns, diagonals]
      length: 3
use: [reshuffle, draft]
places:
  port:
    table: ports
    fields: {fee: number}
