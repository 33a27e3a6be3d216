format: 1
players: {min: 2, max: 2}
languages: [en]
setup: set_up
turn: take_turn
eligible: through_the_lines
pieces:
  pawn: {each: 16}
grid: {kind: square, columns: 8, rows: 8}
