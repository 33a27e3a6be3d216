format: 1
players: {min: 2, max: 4}
languages: [ja, en]
use: [reshuffle]

setup: set_up
round: play_round
turn: take_turn
score:
  - highest: fame
estimate: prospects

settings: {hand_size: 5, last_round: 20}

resources:
  coin: {}
  errand: {}
  order: {}

tags:
  trade:
    money: {colour: "#d9a521"}
    lodging: {colour: "#4f8f5b"}
    helper: {colour: "#4a74a8"}
    trouble: {colour: "#7a5c8e"}

moments: [work, attack]
default_moment: work

zones:
  supply: {seen: everyone, piles: true}
  scrap_heap: {seen: everyone}
  deck: {per: player, seen: nobody, role: draw, starts_with: {small_change: 7, teahouse: 3}}
  hand: {per: player, seen: owner, role: hand}
  street: {per: player, seen: everyone}
  discards: {per: player, seen: everyone, role: discard}

decks:
  town_card:
    table: cards
    starts: supply
    fields: {trade: trade, cost: number, worth: number, renown: number}
    corner: cost
    colour: trade
    group: trade

look:
  colour: "#8a3b2e"
  cover: japanese-bridge
  icons: {coin: two-coins}
