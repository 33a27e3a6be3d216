format: 1
players: {min: 2, max: 2}
languages: [ja, en]

turn: take_turn
score:
  - highest: lines_made

pieces:
  disc: {each: 21}

grid:
  kind: slot
  columns: 7
  rows: 6
  groups:
    column: {along: [columns]}
    line: {along: [rows, columns, diagonals], length: 4}
