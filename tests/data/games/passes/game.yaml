# A group may enter a rival's valley only if it has the majority there once it has arrived.
format: 1
players: {min: 2, max: 3}
languages: [ja, en]
setup: set_up
round: play_round
turn: take_turn
score:
  - highest: vp
settings: {start_riders: 3, last_round: 4}
resources:
  vp: {track: 40}
pieces:
  rider: {each: 5}
places:
  valley:
    table: valleys
    fields: {worth: number}
zones:
  armoury: {seen: everyone}
  banners: {per: player, seen: everyone, live: true}
decks:
  banner: {table: cards, starts: armoury}
