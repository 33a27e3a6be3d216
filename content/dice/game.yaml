format: 1
players: {min: 1, max: 4}
languages: [ja, en]

round: play_round
turn: take_turn
score:
  - highest: catch

settings: {rerolls: 2}

dice:
  die: {sides: 6, count: 5}

tags:
  basket: {mackerel: {}, sardines: {}, whales: {}, shoal: {}, tide: {}, twin_nets: {}}

state:
  points: {type: number, per: [player, basket], sheet: true}
