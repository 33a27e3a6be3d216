title: Spelt Out
words:
  vp: VP
  deck: deck
  discards: discard pile
  hand: hand
  plan: plan
  rank: rank
  instant: Instant
  prepare: Set-up
  go: {name: Turn, text: Use a card and end the game., pin: 231173ba}
  feast: Feast
  spread: {phrase: the spread}
  cheer: {note: Everyone cheers.}
  rest: {name: Rest, text: Draw a card.}
