title: Over the Garden Fence
story: A drafting game in which everyone keeps one card and passes the rest on. Over {seasons} seasons, gather the flowers that earn the most victory points (VP) together, and mind what you leave for your neighbour.

words:
  round.name: season
  round_number: number of the season
  vp: VP
  bloom: Bloom
  plant: plant card
  deck: deck
  compost: compost heap
  hand: hand
  garden: garden
  set_up: Set-up
  play_season: A season
  hand_size: Cards dealt each season
  seasons: Number of seasons
