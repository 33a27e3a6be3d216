title: Breakthrough
words:
  pawn: pawn
  square: square
  set_up: Set-up
  take_turn: A turn
  advance: {name: Advancing, do: "advance {pawn} to {square}"}
  reach: {name: Moves, holds: "{pawn} can reach {square}"}
  through_the_lines: {name: Breaking through, holds: you have broken through}
