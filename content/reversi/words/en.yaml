title: Reversi
story: A board game for two, in which you trap lines of your opponent's discs and turn them to your colour. One move can change the whole board, so the early leader seldom stays ahead.

words:
  disc: disc
  square: square
  next_player: opponent
  set_up: Set-up
  take_turn: {name: A turn, quiet: true, note: "A line needs at least one opposing disc. If you have nowhere to play, you pass, and you may not pass otherwise."}
  place_disc: {name: Placing a disc, do: "place a disc on {square}", note: "A spare disc that you turn over shows your colour, so take it as your own."}
  playable: {name: Playable squares, adjective: playable}
  can_play: {name: Being able to play, holds: you can play}
  discs_shown: score
  two_lines_at_once:
    name: two lines at once
    under: place_disc
    note: P1 has discs on b5, c6 and f3. P2 has discs on c4, c5, d3, e3 and d4.
