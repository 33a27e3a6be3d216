title: Tic-Tac-Toe
story: The smallest game of lines, for two. Nine squares, and a minute to spare. Get three of your marks in a row before your opponent does.

words:
  mark: mark
  square: square
  line: line
  take_turn: {name: A turn, quiet: true}
  completed: {name: Completed lines, adjective: completed}
  lines_made: {name: score, note: "Only your own lines count. So whoever completes a line wins, and a full board with none is a draw."}
  the_third_mark: {name: the third mark, under: take_turn, note: "P1 has marks on a1 and b2, and P2 on a2 and b1."}
