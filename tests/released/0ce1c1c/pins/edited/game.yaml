format: 1
players: {min: 2, max: 2}
languages: [en]
turn: take_turn
score:
  - highest: vp
use: [reshuffle]
settings: {prize: 3, fee: 1, long_game: true}
resources:
  coin: {floor: 0}
  wood: {floor: 0}
  vp: {track: 20}
moments: [instant]
zones:
  deck: {seen: nobody, role: draw}
  discards: {seen: everyone, role: discard}
  hand: {per: player, seen: owner, role: hand}
  camp: {per: player, seen: everyone, live: true}
decks:
  plan: {table: cards, starts: deck, fields: {rank: number}}
state:
  alarm: number
