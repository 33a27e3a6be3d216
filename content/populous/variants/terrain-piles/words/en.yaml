variant: Terrain Piles
story:
  card: "Then you place a worker there, and play a card onto your pile for that cell's terrain. The card's number gives a major action, and the pile gives one minor effect of each kind that it holds: Trade, Culture and Military."
words:
  genesis_card: {note: "Every card also has one minor effect, which is Trade, Culture or Military."}
  deed: major action
  prosperity: {name: Build, do: take Build}
  trade: Trade
  culture: Culture
  military: Military
  chronicle:
    note: Keep your chronicle as one pile for each terrain, fanned so that every card can be read. It grows with every turn, so its size tells you which round it is.
  frontier: {name: frontier terrain, set: "make {value} the frontier terrain", quiet: true}
  pile: {name: pile, set: "add {card} to the pile for {value}"}
  advance: {name: Advancing, do: advance}
  break_ground: {name: The first worker, do: place your first worker, quiet: true}
  minor_effects:
    name: Minor effects
    do: apply minor effects
    note: Where the pile has several of a kind, choose one. The card that you just played counts, and a Calamity does not change this turn's pile.
  piled: {name: Ready cards, adjective: ready}
  building_draws: {name: Drawing for a town, under: prosperity}
  pile_example:
    name: Hymn onto the plains pile
    under: minor_effects
    note: P1's plains pile holds Barn and Bazaar, both Trade. The sea pile holds Levy, which is Military.
  heap_up: Heap one pile
  spread_out: Spread the piles
