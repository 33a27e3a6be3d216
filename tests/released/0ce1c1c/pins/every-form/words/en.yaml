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
  take_turn: {name: your turn, do: take a turn, text: Own words., pin: 6469690f}
  harvest: {name: Harvest, do: harvest, text: Own words., pin: ca175f28}
  build: {name: Building, do: 'build a tower on {space}', text: Own words., pin: a4413119}
  price: {name: building cost, text: Own words., pin: c4d065a1}
  might: {name: might, text: Own words., pin: cd50baf7}
  clear: {name: Clear spaces, adjective: clear, text: Own words., pin: 0b05b02c}
  chief: chief
  hue: colour
  red: red
  blue: blue
  oath: {name: sworn, set: swear an oath}
  feast: {name: Feasting, do: feast, text: Own words., pin: ac041529}
  rally: {name: Rallying, do: 'rally {band}', chapter: War, text: Own words., pin: 34e83e49}
  band: band
  tribute: {name: Tribute, do: 'offer {size} tribute', text: Own words., pin: ffe5f25d}
  size: X
  prestige: {name: prestige, text: Own words., pin: f9edc5a4}
  spent: discarded cards
  hero: {name: hero, plural: heroes}
  speed: speed
  health: health
  stake: old hand size
  gem: {name: gem, plural: gems}
  bill: bill
  white: white
  dust: {name: dust, add: 'put {value} dust token(s) on {card}', subtract: 'take {value} dust token(s) off {card}', clear: 'dust
      {card}'}
  plot: plot
  parade: parade route
  bottom_plot: landing plot
  lane: lane
  street: street
  slope: slope
  trio: trio
  upkeep: {name: upkeep, text: Own words., pin: 54004f6b}
  income: {name: income, text: Own words., pin: 5123c9b7}
  toll: {name: toll, text: Own words., pin: 4cddc334}
  wealthy: {name: Wealthy players, adjective: wealthy, text: Own words., pin: b0cb8923}
  guarded: {name: Guarded spaces, adjective: guarded, text: Own words., pin: bbc8d0cc}
  reaches: {name: Reach, holds: '{scout} can reach {space}', text: Own words., pin: 6ab0eb57}
  crisis: {name: the crisis, text: Own words., pin: cf6162e0}
  rest: {name: Rest, text: Own words., pin: faa9faf3}
  idle: {name: Waiting, do: wait, text: Own words., pin: c9dc0057}
  raid: {name: Raiding, do: 'raid {space}', text: Own words., pin: 1fe42f03}
  tithe: {name: The tithe, text: Own words., pin: 0b1dec14}
  everything_used: {name: The reckoning, text: Own words., pin: 890bf2e2}
  world: world
  fp: FP
  battlefield: contested cell
  token: {name: terrain token, set: 'put {value} in {region}''s centre'}
  war: {name: war, do: fight a war, when: in a war, text: Own words., pin: 2615b8c7}
  win_war: {name: Winning, do: win a war, text: Own words., pin: 54ffe39c}
  calamity: {name: Calamity, text: Own words., pin: aaaf1366}
  in_the_rulebook: {name: Changing the land, text: Own words., pin: efc279f5}
  ahead: {name: Being ahead, holds: you have the lead, text: Own words., pin: 9568133f}
  fine: {name: fine, text: Own words., pin: d332b18c}
  reckoned: {name: The reckoning, text: Own words., pin: fac993b8}
  pack: pack
  vault: vault
  throne: throne
  holy: holy
  deed: deed
  deeds: deeds
  reward: Rewarding
  relic: relic
  port: port
  fee: fee
  site: site
  champion: champion
  habit: habit
  visits: visits
  bridge: {name: bridge, holds: 'a bridge runs from {first} to {second}', set: 'build a bridge from {first} to {second}'}
  short_game: the short game
  祭り: {name: Festival, do: hold a festival, text: Own words., pin: ed66e4c7}
  ladder: {name: ladder, text: Own words., pin: a10a1aef}
  climb: {name: Climbing, text: Own words., pin: b9d905b8}
  bounty: {name: bounty, text: 'It is {prize}.', pin: aaff5dbe}
  echo: {name: echo, text: Own words., pin: db230e5a}
  peak: {name: peak, text: Own words., pin: 9c7ca900}
  at_home: {name: At home, holds: '{scout} is at home', text: Own words., pin: 37372a87}
  mood: {name: mood, text: Own words., pin: 265553a4}
  custom: {name: custom, text: Own words., pin: '43442205'}
  shift: {name: Shifting, do: 'shift {pile} by {really}', text: Own words., pin: 3351162c}
  really: choice
  pile: pile
  hero_turn: {name: Questing, text: Own words., pin: 6d279ad3}
  the_rest: {name: The rest, text: Own words., pin: d5529169}
  reshuffle: {name: Reshuffling, do: 'shuffle {source} into {pile}', text: Own words., pin: 00f97df6}
  snake_draft: {name: Drafting, do: 'draft from {stock} to {display}', text: Own words., pin: f7be4f63}
