title: The Trial Table
words:
  long_game: the long game
  coin: {name: coin, plural: coins}
  wood: wood
  vp: VP
  terrain: terrain
  forest: forest
  lake: lake
  hill: hill
  scout: scout
  tower: tower
  die: die
  instant: Instant
  dawn: Dawn
  deck: deck
  discards: discard pile
  market: market
  hand: hand
  camp: camp
  plan: plan card
  rank: rank
  region: region
  space: space
  alarm: alarm level
  night: night
  capital: capital
  leader: leader
  fame: fame
  tired: tired
  take_turn: {name: your turn, do: take a turn}
  harvest: {name: Harvest, do: harvest}
  build: {name: Building, do: "build a tower on {space}"}
  price: building cost
  might: might
  clear: {name: Clear spaces, adjective: clear}
