title: "Settlers: an unofficial study"
story:
  study: This is an unofficial study of the mechanics of Imperial Settlers. Its cards, names and text are its own, and it has no connection with that game's designer or publisher.
  theme: Four peoples have come to an empty land. Lead one of them for {last_round} rounds, turning a handful of goods into locations that make more goods, and those into victory points (VP).
  cards: Most cards can be used in several ways. Build one, and it works for you from then on. Make a deal with a faction card, and it pays a little every round. Or raze a card for what it holds.
advice:
  first: For a first game of two, play the Masons against the River Traders.
  spend: Few goods survive the end of a round, so spend them. Build production early, and turn to VP in the last two rounds.
  sites: Cheap common locations make good sites for faction locations, and a ruin is the cheapest site of all.

words:
  wood: wood
  stone: stone
  food: food
  gold: gold
  worker: {name: worker, plural: workers}
  torch: {name: raze token, plural: raze tokens}
  shield: {name: defence token, plural: defence tokens}
  new_card: {name: card, plural: cards}
  vp: VP

  faction: {name: faction, caption: "{value}"}
  masons: Masons
  traders: River Traders
  riders: Steppe Riders
  wardens: Hill Wardens
  sort: {name: location, caption: "{value}"}
  producing: production
  feature: feature
  operated: action
  hue: {name: colour, caption: "{value}"}
  red: red
  yellow: yellow
  green: green
  blue: blue
  grey: grey
  cost: cost
  spoils: raze reward
  deal_goods: deal reward
  needs_site: {name: needs a site, holds: "{card} needs a site"}
  use_limit: {name: use limit, caption: "use limit {value}"}
  bonus: Building bonus
  production: Production
  activation: Action

  faction_board: faction board
  common_card:
    name: common card
    note: A card shows its type and colour, its cost and its effect. With no cost it is free. A card that you have built is a location, and lies in your empire.
  faction_card:
    name: faction card
    note: Each faction has a deck of its own. These cards also show a deal reward, and most need a site as well as their cost.
  common_deck: common deck
  common_discards: common discard pile
  draft_row: draft row
  box: box
  homeland: {name: faction board, set: "take {value}"}
  faction_deck: faction deck
  faction_discards: faction discard pile
  hand: hand
  empire:
    name: empire
    note: Lay your faction locations to the left of your board, and your common ones to the right.
  deals:
    name: deals
    note: A ruin is a common location that has been razed. Deals and ruins are not locations, and their text and colour count for nothing.
  ruins: ruins

  passed: {name: passed, holds: you have passed, set: pass for the rest of the round, clear: take back your pass}
  defended: {name: defence token, adjective: defended, holds: "{card} has a defence token on it", set: "put that token on {card}", clear: "remove any defence token from {card}"}
  guarded: {name: guard, adjective: guarded, set: "put that worker on {card} as a guard", clear: "remove any guard from {card}"}
  uses: {name: use token, phrase: "the number of use tokens on {card}", add: "put {value} use token(s) on {card}", clear: "remove any use tokens from {card}"}

  run_out: {when: "when a card is needed and {zone} is empty"}

  set_up: Set-up
  choose_faction: {name: Choosing a faction, do: choose a faction}
  take_deck:
    name: Your faction deck
    do: make your faction deck
    text: Take all of your faction's cards from the box and shuffle them.
    pin: 41eb669f
  play_round: {name: A round, do: start a round}
  lookout: The lookout phase
  production_phase: The production phase
  produce: {name: Producing, do: produce}
  action_phase:
    name: The action phase
    text: Take turns clockwise from the first player, skipping anyone who has passed, until everyone has passed.
    pin: be6c8e38
  clean_up: {name: The clean-up phase, when: at clean-up}
  tidy_up:
    name: Tidying up
    do: tidy up
    note: You keep your hand, your VP and your guards.
    pin: d30896ae
  take_turn: {name: A turn, do: take a turn}
  build: {name: Building, do: "build {card}", when: when building}
  clear_site: {name: Clearing a site, do: clear a site, under: build}
  make_deal: {name: Making a deal, do: make a deal}
  raze_from_hand: {name: Razing from your hand, do: raze from your hand}
  raze_rival: {name: Razing another player's location, do: raze another player's location}
  raze: {name: Razing a card, do: "raze {card}"}
  razable: {name: Razable cards, adjective: razable, note: "Most faction cards have no spoils, and so cannot be razed.", pin: cec691e8}
  raze_cost: raze cost
  activate:
    name: Activating a location
    do: activate a location
    pin: 3a1a9de3
    note: "A card's use limit is how often it can be used in a round. Each use is paid for. A card with a limit of 2 can be used twice in a row, in one turn."
  ready: {name: Ready cards, adjective: ready}
  operate: {name: Using a card, do: "use {card}"}
  convert: {name: Converting workers, do: convert workers}
  exchange: {name: An exchange, do: make an exchange}
  free_action: {name: Free actions, do: take a free action}
  defend: {name: Defending, do: defend a location}
  post_guard: {name: Posting a guard, do: post a guard, note: "Only the Wardens post guards.", pin: 8a31643f}
  paying_in_gold: Paying in gold
  gaining_cards: Gaining cards
  empty_deck: {name: An empty common deck, note: A faction deck is never remade.}
  one_shield:
    name: The limit on defence tokens
    text: You can have only 1 defence token at a time, held or placed. You do not gain a second.
    pin: d92322ec
  points: score
  leftovers: stock
  cards_held: hand size

  building_with_gold_and_a_ruin:
    name: paying with gold and a ruin
    under: build
    note: P1 has 1 wood, 1 stone, 1 gold and a ruin, which was Hamlet. Long Wharf costs 2 wood and 1 stone, and needs a site.
  razing_a_defended_location:
    name: razing a defended location
    under: raze
    note: P2's Standing Stones has a defence token on it. P1 has 3 raze tokens.
