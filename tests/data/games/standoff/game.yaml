# Every hero bids a card in secret, and they strike from the highest bid down.
format: 1
players: {min: 2, max: 2}
languages: [ja, en]
setup: set_up
round: play_round
turn: strike
score:
  - highest: survival
settings: {start_health: 4, last_round: 3}
characters:
  hero:
    table: heroes
resources:
  health: {per: hero}
zones:
  deck: {seen: nobody, role: draw}
  discards: {seen: everyone, role: discard}
  hand: {per: hero, seen: owner, role: hand}
  bid: {per: hero, seen: everyone, live: true, single: true}
decks:
  move_card:
    table: cards
    starts: deck
    fields: {speed: number}
    corner: speed
state:
  hired: {type: flag, per: hero}
