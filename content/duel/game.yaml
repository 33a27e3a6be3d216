format: 1
players: {min: 2, max: 2}
languages: [ja, en]

setup: set_up
turn: take_turn
score:
  - highest: life

settings: {first_life: 15}

resources:
  life: {track: 20}
  bubble: {tokens: {1: 20}}

counters:
  wound: {}
  growth: {tokens: 12}

tags:
  sort:
    creature: {colour: "#2f7f86"}
    trick: {colour: "#b5683a"}

moments: [splash]
default_moment: splash

zones:
  deck: {per: player, seen: nobody, role: draw}
  hand: {per: player, seen: owner, role: hand}
  pool: {per: player, seen: everyone, live: true}
  discards: {per: player, seen: everyone, role: discard}

decks:
  shore_card:
    table: cards
    starts: deck
    fields: {sort: sort, cost: number, power: number, shell: number}
    corner: cost
    colour: sort
    group: sort

look:
  colour: "#1f5f6b"
  cover: crab
  icons: {bubble: bubbles, wound: cracked-shield, growth: sprout}
