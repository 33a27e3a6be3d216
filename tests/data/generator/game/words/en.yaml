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
  cube: cube
  gem: gem die
  bone: bone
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
  prepare: Set-up
  box: box
  role_card: role card
  chore: chore
  charge: charge counter
  wanted: wanted card
  bid: bid
  omen: omen
  guess: guess
  loot: loot
  deed: Deed
  merit: merit
  prepare_more: The rest of set-up
  cost: cost
  lands: lands
  grade: grade
  fine: fine
  poor: poor
  goal: goal
  foe: foe
  other: other piece
  first: first space
  second: second space
  exchange: {name: Exchanging, do: "exchange {piece} with {other} on {space}"}
  hand_over: {name: Handing over, do: "hand {cards} over to {player}"}
  gap: {name: gap, phrase: "the gap from {first} to {second}"}
  worth: worth
  favour: favour
  near: {name: Nearness, holds: "{space} is near {piece}"}
  held: {name: Held spaces, adjective: held}
  cheap: {name: Cheap cards, adjective: cheap}
  tally: tally
  raid: Raid
