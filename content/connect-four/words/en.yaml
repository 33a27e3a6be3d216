title: Four in a Row
story: A game for two, of dropping discs into columns. Discs fall as far as they can, so each one that you drop is a step for your opponent to stand on. Be the first to line up four.

words:
  disc: disc
  slot: {name: slot, phrase: "in {slot}", note: "The board lies flat on the table. Discs fall towards row 1, wherever you sit."}
  put: {do: "put {piece} in {place}"}
  column: column
  line: line
  take_turn: {name: A turn, quiet: true}
  drop_disc: {name: Dropping a disc, do: "drop a disc into {column}"}
  landing: landing slot
  open: {name: Open columns, adjective: open}
  completed: {name: Completed lines, adjective: completed}
  lines_made: {name: score, note: "Only your own lines count. So whoever completes a line wins, and a full board with none is a draw."}
  four_on_a_slant:
    name: four on a slant
    under: drop_disc
    note: P1 has discs in a1, b2 and c3. Column d holds three discs.
