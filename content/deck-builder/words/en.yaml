title: Post Town
story: A deck-building game in which everyone starts with the same few cards and buys better ones. Hire helpers, fill your purse, and build the most famous inns on the highway.

words:
  coin: {name: coin, plural: coins}
  errand: {name: errand, plural: errands}
  order: {name: order, plural: orders}
  trade: category
  money: Money
  lodging: Lodging
  helper: Helper
  trouble: Trouble
  work: Work
  attack: Attack
  supply: supply
  scrap_heap: scrap heap
  deck: deck
  hand: hand
  street: street
  discards: discard pile
  town_card: town card
  cost: cost
  worth: worth
  renown: renown
  hand_size: Cards in a new hand
  last_round: Last round
  set_up: {name: Set-up, note: "Use every pile. Small Change has none."}
  play_round: A round
  take_turn: {name: A turn, note: "An errand lets you hire one card, and an order lets you buy one. Cards give more. The game can end in mid-round."}
  hire: {name: Hiring, do: "hire {card}"}
  employ: {name: Employing, do: "employ {card}", note: An Attack effect is applied by those who suffer it.}
  buy: {name: Buying, do: "buy {card}"}
  receive: {name: Receiving, do: "receive {card}"}
  scrap: {name: Scrapping, do: "scrap {card}"}
  tidy_up: {name: Tidying up, do: tidy up}
  reshuffling: {name: When your deck runs out, under: tidy_up}
  fame: {name: fame, note: "Count your deck, hand, street and discard pile."}
