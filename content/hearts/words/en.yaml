title: Hearts
story: Here the prizes are all ones that nobody wants. Duck the hearts, and above all the Queen of Spades. Or, if your hand is bold enough, take every one of them and leave the bill to the others.

words:
  suit: suit
  clubs: clubs
  diamonds: diamonds
  hearts: hearts
  spades: spades
  rank: rank
  penalty: penalty
  deck: deck
  hand: hand
  played_card: played card
  won_pile: won pile
  playing_card: playing card
  leader: leader
  hearts_broken: {name: hearts broken, holds: hearts are broken}
  deal: The deal
  play_trick: A trick
  take_turn: {name: A turn, do: take a turn}
  lead: {name: Leading, do: lead}
  follow: {name: Following, do: follow}
  play: {name: Playing a card, do: "play {card}"}
  matching: {name: Matching cards, adjective: matching}
  safe: {name: Safe cards, adjective: safe}
  strength: strength
  penalty_taken: penalty taken
  shot_the_moon: {name: Shooting the moon, holds: you have shot the moon}
  final_penalty: final penalty
  the_queen_falls: {name: the Queen falls, under: play_trick, note: P2 is the leader. P4 has no clubs and nothing safe to play.}
