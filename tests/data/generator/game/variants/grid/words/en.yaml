variant: a grid
words:
  basket: basket
  pairs: pairs
  runs: runs
  disc: disc
  knight: knight
  crowned: {name: crowned, adjective: crowned}
  plot: plot
  lane: lane
  spirit: spirit
  stall: stall
  sheet_score: score
  play_round: The round
  milestone: milestone
  keeper: keeper
  cart: cart
