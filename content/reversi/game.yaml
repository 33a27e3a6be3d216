format: 1
players: {min: 2, max: 2}
languages: [ja, en]

setup: set_up
turn: take_turn
score:
  - highest: discs_shown

pieces:
  disc: {each: 32, back: rival}

grid: {kind: square, columns: 8, rows: 8}
