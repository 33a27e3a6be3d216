format: 1
players: {min: 2, max: 2}
languages: [ja, en]

turn: take_turn
score:
  - highest: lines_made

pieces:
  mark: {each: 5}

grid:
  kind: square
  columns: 3
  rows: 3
  groups:
    line: {along: [rows, columns, diagonals], length: 3}
