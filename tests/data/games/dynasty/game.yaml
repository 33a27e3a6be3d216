# When a deck runs out in the middle of a draw, its owner may buy a card into it before the draw goes on.
format: 1
players: {min: 2, max: 3}
languages: [ja, en]
use: [reshuffle]
setup: set_up
round: play_round
turn: take_turn
score:
  - highest: vp
  - highest: grain
settings: {hand_size: 3, last_round: 5}
resources:
  grain: {}
  vp: {}
moments: [play]
zones:
  commons: {seen: everyone}
  projects: {seen: everyone}
  deck: {per: player, seen: nobody, role: draw}
  hand: {per: player, seen: owner, role: hand}
  discards: {per: player, seen: everyone, role: discard}
decks:
  folk_card: {table: folk, starts: commons}
  project_card:
    table: projects
    starts: projects
    fields: {cost: number}
state:
  developed: {type: flag, per: player}
