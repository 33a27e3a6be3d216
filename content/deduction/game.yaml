format: 1
players: {min: 2, max: 5}
languages: [ja, en]
round: play_round
turn: take_turn
score:
  - highest: charm
settings: {goal: 10}
resources:
  charm: {track: 20}
moments: [trick]
default_moment: trick
zones:
  deck: {seen: nobody, role: draw}
  discards: {seen: everyone, role: discard}
  hand: {per: player, seen: owner, role: hand}
decks:
  spirit:
    table: cards
    starts: deck
    corner: worth
    fields: {worth: number}
