title: Edited
words:
  long_game: the long game
  coin: coin
  wood: wood
  vp: VP
  instant: Instant
  deck: deck
  discards: discard pile
  hand: hand
  camp: camp
  plan: plan
  rank: rank
  alarm: alarm
  take_turn: {name: A turn, text: Play and harvest., pin: a9f8b9fc}
  harvest: {name: Harvest, do: harvest, note: The strong reap more., pin: f56bdee5}
  might: {name: might, text: It grows with the alarm., pin: 0715aa6f}
  ready: {name: Ready, holds: you are ready, text: "Have VP and {fee} wood.", pin: 85201445}
  tithe: {name: The tithe, text: Harvests cost coin., pin: 9b8595fb}
  refill: {name: Refilling, note: The deck never ends., pin: e29bdf7a}
