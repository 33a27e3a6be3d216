title: "Imperium: an unofficial study"
story:
  study: An unofficial study of the mechanics of Imperium Classics. Its cards, names and text are its own, and it has no connection with that game's designers or publisher.
  theme: You lead a small barbarian nation, and your deck is its story. Play cards to gather materials and population, and spend those on better cards from the market.
  growth: Each time your deck runs out, your nation grows by a card of its own, until it is crowned an empire and can pay for great works. Growth breeds unrest, and if the unrest pile runs out, the world collapses and the least unrest wins.
advice:
  first: Side B of each power card is the easier one for a first game.
  cycle: A thin deck runs out sooner, and so grows faster. Cards in your play area and your history are out of your deck, but still score.
  unrest: When the unrest pile is low, the player with the least unrest may want to empty it.

words:
  materials: {name: material, plural: materials}
  population: population
  progress: progress
  action_token: {name: action token, plural: action tokens}
  exhaust_token: {name: exhaust token, plural: exhaust tokens}
  vp: VP

  nation: {name: nation, caption: "{value}"}
  reedfolk: Reedfolk
  ironholds: Ironholds
  stargazers: Stargazers
  seawolves: Seawolves
  suit: {name: suit, caption: "{value}"}
  region: region
  uncivilised: uncivilised
  civilised: civilised
  tributary: tributary
  fame: fame
  unrest: unrest
  mark: {name: set-up mark, caption: "{value}"}
  heritage: heritage
  crowning: accession
  development: development
  pooled: pooled
  era: {name: restriction, caption: "{value}"}
  barbarian: barbarian-only
  imperial: empire-only
  lasting: {name: lasting}
  icon: {name: icon, caption: "{value}"}
  grain: grain
  river: river
  ore: ore
  fewest_players: {name: minimum number of players, caption: "{value}+ players"}
  development_cost: development cost
  worth: {name: printed VP, caption: "{value} VP", note: "scored at game end."}
  slot: market slot
  region_slot: the region slot
  uncivilised_slot: the uncivilised slot
  civilised_slot: the civilised slot
  open_slot: an open slot
  join.marks: ", "

  played: Play
  exhausting: Exhaust
  solstice: {name: Solstice, note: "That is after all the turns."}
  scoring: Scoring
  accession: Accession
  tribute: Tribute

  power_card: power card
  game_card: game card
  box: box
  set_aside: unused pile
  market:
    name: market
    note: The market is a row of five slots, each for one card. Three are for the region, uncivilised and civilised decks, and two are open.
  under: {name: pile under a market card, phrase: "the pile under {card}"}
  region_deck: region deck
  uncivilised_deck: uncivilised deck
  civilised_deck: civilised deck
  main_deck: main deck
  unrest_pile: unrest pile
  fame_deck: fame deck
  throne: {name: throne card, set: "lay out {value} as the throne card"}
  power: {name: power card, set: "take {value}"}
  hand: hand
  draw_deck: draw deck
  discards: discard pile
  stage: {name: stage, note: "Your stage is where a card lies while it is being played."}
  play_area: play area
  history: {name: history, note: "Cards in your history only count at the end."}
  nation_deck: nation deck
  development_area: development area

  crowned:
    name: empire token
    holds: you are an empire
    set: become an empire
    note: Everyone starts as a barbarian. Take an empire token if your accession card makes you an empire. Not every nation becomes one.
  cycled:
    name: grown or developed
    holds: you have an exhaust token on your nation deck
    set: put that token on your nation deck
    clear: remove any exhaust token from your nation deck
  exhausted: {name: exhaust token, adjective: exhausted, set: "put that token on {card}, which is now exhausted", clear: "remove the exhaust token from {card}"}
  bounty: {name: progress token, phrase: "the progress on {card}", add: "put {value} progress from the supply on {card}"}
  stall: {name: slot, phrase: "the slot of {card}", set: "lay {card} in {value}", quiet: true}
  scoring_called: {name: scoring triggered, holds: scoring has been triggered, set: trigger scoring}
  final_round: {name: final round, holds: this is the final round, set: make the next round the final round}
  collapsed: {name: collapse, holds: the world has collapsed, set: note that the world has collapsed}

  ending.leading: Scoring is triggered when the main deck runs out, someone develops their last card, the throne is turned over, or the Seawolves reach their accession. If the unrest pile runs out, the world collapses and the game ends.
  book.draw_outright: Tied players share the win.

  set_up: Set-up
  choose_nation: {name: Choosing a nation, do: choose a nation, note: "Use side A or B of your nation. Unchosen nations are not used."}
  native: {name: Native cards, adjective: native}
  set_up_fame: {name: Preparing the fame deck, do: prepare the fame deck}
  set_up_decks: {name: Preparing the market's decks, do: prepare the market's decks, note: "A card that is both uncivilised and civilised goes into the civilised deck.", pin: ca0481e7}
  cut_down:
    name: Trimming a deck
    do: "trim {small_deck}"
    text: When trimming a deck, shuffle it and keep 6, 7 or 8 cards for 2, 3 or 4 players. The rest join the main deck.
    pin: 7a7b0bc6
  set_up_market: {name: Preparing the market, do: prepare the market}
  play_round: {name: A round, do: start a round}
  keep_solstice: {name: The solstice, do: resolve the solstice, note: "Go clockwise from the first player."}
  working: {name: Working cards, adjective: working}
  take_turn: {name: A turn, do: take a turn}
  activate: {name: Activating, do: activate}
  play_card: {name: Playing a card, do: play a card}
  playable: {name: Playable cards, adjective: playable}
  exhaust_card: {name: Exhausting a card, do: exhaust a card}
  innovate: {name: Innovating, do: innovate}
  revolt:
    name: Revolting
    do: revolt
    text: Put 1 or more unrest cards from your hand into the unrest pile. You must have one.
    pin: 051d56a2
  clean_up: {name: Cleaning up, do: clean up}
  acquire: {name: Acquiring, do: "acquire {card}"}
  break_through: {name: Breaking through, do: "break through for {card}", under: acquire, note: Breaking through is not acquiring.}
  claim: {name: Claiming a market card, do: "claim {card}", quiet: true, section: false}
  vacancy: vacant slot
  restock: {name: Filling a slot, do: "fill {slot}", quiet: true, under: claim, note: "If the main deck is empty too, the slot stays empty."}
  display: {name: Displaying a card, do: "display {card} in {slot}", quiet: true, under: restock}
  take_unrest: {name: Taking unrest, do: take an unrest card}
  gain_fame: {name: Gaining fame, do: gain fame}
  reshuffling: {name: When your draw deck runs out, under: clean_up}
  grow: {name: Growing, do: grow}
  heir: new card
  develop: {name: Developing, do: develop}
  mark_cycle: {name: Marking your nation deck, do: mark your nation deck, quiet: true, note: "If the nation deck is empty, mark its place. While the mark is there, you neither grow nor develop.", pin: 52dc4864}
  collapse: {name: Collapse, do: end the game in collapse, under: in_contention}
  in_contention: {name: Who can win, holds: you are eligible to win}
  unrest_held: unrest count
  final_scoring: {name: Scoring effects, under: points}
  scored:
    name: Cards that count
    adjective: counted
    text: Your counted cards are your power card and those in your hand, draw deck, discard pile, stage, play area and history.
    pin: 7e6aade2
  points: score

  innovating:
    name: innovating
    under: innovate
    note: P1 holds one card. Paved Roads lies in the civilised slot, with 2 progress on it and an unrest card under it. The civilised deck is empty.
  a_barbarian_reshuffles:
    name: a barbarian's deck runs out
    under: reshuffling
    note: P1 cleans up with 1 card in hand, 2 in the draw deck and 7 in the discard pile.
