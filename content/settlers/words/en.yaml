title: "Settlers: an unofficial study"
story:
  study: This is an unofficial study of the mechanics of Imperial Settlers. Its cards, names and text are its own, and it has no connection with that game's designer or publisher.
  theme: Four peoples have come to an empty land. Lead one of them for {last_round} rounds, turning a few goods into locations that make more goods, and those into victory points (VP).
  cards: Most cards have several uses. Build one, and it works for you from then on. Make a deal with a faction card, and it pays a little every round. Or raze a card for what it holds.
advice:
  first: For a first game of two, play the Masons against the River Traders.
  spend: Spend your goods each round. Build production early, and turn to VP in the last two rounds.
  sites: Cheap common locations make good sites for faction locations, and a ruin is the cheapest site of all.

words:
  wood: {name: wood, note: "Goods are wood, stone, food, gold, workers, raze and defence tokens, cards and VP."}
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
  sort: {name: location, caption: "{value}", note: "a card that you have built."}
  producing: production
  feature: feature
  operated: action
  hue: {name: colour, caption: "{value}"}
  red: red
  yellow: yellow
  green: green
  blue: blue
  grey: grey
  cost: {name: cost, note: "With none, the card is free."}
  spoils: {name: raze reward, note: "Most faction cards have none."}
  deal_goods: {name: deal reward, note: "Only faction cards have one."}
  needs_site: {name: needs a site, holds: "{card} needs a site", note: "building it also costs a location or a ruin."}
  use_limit: {name: use limit, caption: "use limit {value}", note: "how often it can be used in a round."}
  bonus: {name: Building bonus, also: [bonus, build bonus, on build]}
  production: Production
  activation: Action

  kind.card: {also: location}
  faction_board: faction board
  common_card: {name: common card, also: common location}
  faction_card: {name: faction card, also: faction location}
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
    note: "Your empire is your locations: faction ones left of your board, common ones right. Copies may be built, and each works."
  deals: deals
  ruins: ruins

  passed: {name: passed, holds: you have passed, set: pass, clear: rejoin play}
  defended: {name: defence token, adjective: defended, holds: "{card} has a defence token on it", set: "put that defence token on {card}", clear: "remove any defence token from {card}"}
  guarded: {name: guard, adjective: guarded, set: "put that worker on {card} as a guard", clear: "remove any guard from {card}"}
  uses: {name: use token, phrase: "the number of use tokens on {card}", add: "put {value} use token(s) on {card}", clear: "remove any use tokens from {card}"}

  run_out: {when: "when a card is needed and {zone} is empty"}

  set_up: Set-up
  choose_faction: {name: Choosing a faction, do: choose a faction}
  take_deck:
    name: Your faction deck
    do: make your faction deck
    text: "Shuffle your faction's cards from the box as your faction deck."
    pin: 41eb669f
  play_round: {name: A round, do: start a round}
  lookout: {name: The lookout phase, intro: "Everyone gets three new cards."}
  production_phase: {name: The production phase, intro: "Take goods from the supply."}
  produce: {name: Producing, do: produce}
  action_phase:
    name: The action phase
    text: Take turns clockwise from the first player, skipping anyone who has passed, until everyone has passed.
    pin: be6c8e38
  clean_up: {name: The clean-up phase, when: at clean-up, intro: "Only your board and cards can save goods."}
  tidy_up:
    name: Tidying up
    do: tidy up
    note: You keep your VP, your guards and any number of cards in hand.
    pin: d30896ae
  take_turn: {name: A turn, do: take a turn}
  build: {name: Building, do: "build {card}", when: when building, intro: "A feature works even for its own building."}
  clear_site: {name: Clearing a site, do: clear a site, under: build}
  make_deal: {name: Making a deal, do: make a deal, also: deal, note: "A deal is not a location, and has no text or colour.", intro: "Turn a faction card into an income."}
  raze_from_hand: {name: Razing from your hand, do: raze from your hand, intro: "Cash in a card. This too is razing."}
  raze_rival: {name: Razing another player's location, do: raze another player's location, intro: "Wreck it for its goods.", note: "The face-down card is a ruin: not a location, and with no text or colour, but still good as a site."}
  raze: {name: Razing a card, do: "raze {card}"}
  razable: {name: Razable cards, adjective: razable}
  raze_cost: raze cost
  activate:
    name: Activating a location
    do: activate a location
    pin: 3a1a9de3
    note: "Pay for each use. The goods paid may lie on the card as its use token."
    intro: "Put a location to work."
  ready: {name: Ready cards, adjective: ready}
  operate: {name: Using a card, do: "use {card}"}
  convert: {name: Converting workers, do: convert workers, intro: "Trade workers for goods."}
  exchange: {name: An exchange, do: make an exchange}
  free_action: {name: Free actions, do: take a free action, intro: "Make a location dearer to raze."}
  defend: {name: Defending, do: defend a location}
  post_guard: {name: Posting a guard, do: post a guard, note: "A guard is no longer one of your workers, even in a tie."}
  paying_in_gold: Paying in gold
  gaining_cards: {name: Gaining cards, note: See each card before you choose the next deck.}
  empty_deck: {name: An empty common deck, note: A faction deck is never remade.}
  one_shield:
    name: Defence limit
    text: The defence limit is 1 token at a time, held or placed. You do not gain a second.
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
    under: raze_rival
    note: P2's Standing Stones has a defence token on it. P1 has 3 raze tokens.
