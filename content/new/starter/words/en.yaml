# yaml-language-server: $schema=../.schemas/words.json
title: Market Day
story: Stock your stall and become the talk of the market.

words:
  coin: {name: coin, plural: coins}
  vp: VP
  instant: Instant
  deck: deck
  hand: hand
  stall: stall
  market_card: market card
  set_up: Set-up
  play_round: A round
  take_turn: {name: A turn, do: take a turn}
  trade: {name: Trading, do: trade}
  hand_size: hand size
  last_round: last round
