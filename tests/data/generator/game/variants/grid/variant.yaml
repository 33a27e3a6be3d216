# The second table. It also has what changes the whole of a game, such as characters.
players: {min: 2, max: 2}
round: play_round
trigger_order: chosen
resources:
  coin: {per: anyone}
  wood: {per: anyone}
  vp: {per: anyone}
tags:
  basket: {pairs: {}, runs: {}}
pieces:
  disc: {each: 4, back: rival}
  knight: {each: 2, back: crowned, changes_owner: true}
  cart: {count: 2}
places:
  milestone: {table: miles, track: line, fields: {keeper: player}}
grid:
  kind: plot
  columns: 4
  rows: 4
  groups:
    lane: {along: [rows, columns]}
characters:
  spirit: {table: spirits}
zones:
  stall: {seen: everyone, piles: true, starts_with: {rope: 1, lamp: 2}}
state:
  sheet_score: {type: number, per: [player, basket], sheet: true}
