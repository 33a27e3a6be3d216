title: Hearts
story: Here the prizes are all ones that nobody wants. Duck the hearts, and above all the Queen of Spades. Or, if your hand is bold enough, take every one of them and leave the bill to the others.

words:
  suit: suit
  club: club
  diamond: diamond
  heart: heart
  spade: spade
  rank: rank
  penalty: penalty
  deck: deck
  hand: hand
  played_card: {name: played card, set: "lay {value} face up as your played card"}
  won_pile: won pile
  playing_card: {name: playing card, note: "Any standard pack will do, without its jokers. A Jack has rank 11, a Queen 12, a King 13 and an Ace 14."}
  leader: leader
  hearts_broken: {name: hearts broken, holds: hearts are broken, set: declare that hearts are broken}
  deal: The deal
  play_trick: A round (one trick)
  take_turn: {name: A turn, do: take a turn}
  lead: {name: Leading, do: lead, quiet: true}
  follow: {name: Following, do: follow, quiet: true}
  play: {name: Playing a card, do: "play {card}", quiet: true}
  matching: {name: Matching cards, adjective: matching}
  safe: {name: Safe cards, adjective: safe}
  strength: strength
  penalty_taken: haul
  final_penalty: {name: score, note: Taking every heart and the Queen of Spades is called "shooting the moon".}
  the_queen_falls: {name: the Queen falls, under: play_trick, note: "P2 is the leader. P4 has no clubs, and no safe card either."}
