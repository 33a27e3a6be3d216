# yaml-language-server: $schema=../.schemas/words.json
title: A new game

words:
  vp: VP
  instant: Instant
  hand: hand
  play_area: play area
  set_up: Set-up
  play_round: A round
  take_turn: {name: A turn, do: take a turn}
