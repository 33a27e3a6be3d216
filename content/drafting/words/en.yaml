title: Over the Garden Fence
story: A drafting game in which everyone keeps one card and passes the rest on. Over {seasons} seasons, gather the flowers that earn the most victory points (VP) together, and mind what you leave for your neighbour.

words:
  round.name: season
  round_number: number of the season
  vp: VP
  bloom: Bloom
  plant: plant card
  deck: deck
  compost: discard pile
  hand: hand
  garden: garden
  set_up: {name: Set-up, note: The plant cards are the deck.}
  play_season: {name: A season, note: "Each name scores once, but its effect counts all your copies. Ferns that stay score again."}
  hand_size: Cards dealt each season
  seasons: Number of seasons
