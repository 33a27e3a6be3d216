title: Duel at Dawn
words:
  hero: {name: hero, plural: heroes}
  health: health
  deck: deck
  discards: discard pile
  hand: hand
  bid: bid
  move_card: move card
  speed: speed
  set_up: Set-up
  play_round: A round
  strike: {name: Striking, do: strike}
  damage: damage
  standing: {name: Standing heroes, adjective: standing}
  survival: remaining health
  the_fastest_strikes_first: {name: the fastest strikes first, under: play_round}
  hired: hired
