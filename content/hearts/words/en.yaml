title: Hearts
story: A trick-taking game for four, with playing cards. Here the prizes are all ones that nobody wants. Duck the hearts, and above all the Queen of Spades. Or, if your hand is bold enough, take every one of them and leave the bill to the others.

words:
  round.name: trick
  highest.alone: "{most}"  # no two cards of a suit have the same power
  suit: {name: suit, quiet: true}
  club: club
  diamond: diamond
  heart: heart
  spade: spade
  symbol: symbol
  club_symbol: ♣
  diamond_symbol: ♦
  heart_symbol: ♥
  spade_symbol: ♠
  rank: rank
  two: "2"
  three: "3"
  four: "4"
  five: "5"
  six: "6"
  seven: "7"
  eight: "8"
  nine: "9"
  ten: "10"
  jack: J
  queen: Q
  king: K
  ace: A
  power: {name: power, quiet: true}
  penalty: penalty
  deck: deck
  hand: hand
  played_card: {name: played card, set: "lay {value} face up"}
  won_pile: won pile
  playing_card: {name: playing card, note: "Any standard pack will do, without its jokers."}
  leader: leader
  hearts_broken: {name: hearts broken, holds: hearts are broken, set: declare that hearts are broken}
  deal: {name: The deal, note: "A game is a single deal, and no cards are passed. The leader is the player who starts a trick."}
  play_trick: {name: A trick, note: "In short, everyone plays one card. Whoever played the highest card of the suit that was led takes them all, and leads next."}
  take_turn: {name: A turn, do: take a turn, quiet: true}
  lead: {name: Leading, do: lead, quiet: true}
  follow: {name: Following, do: follow, quiet: true}
  play: {name: Playing a card, do: "play {card}", quiet: true, note: The card stays in front of you until the trick ends. It is your "played card".}
  matching: {name: Matching cards, adjective: matching}
  safe: {name: Safe cards, adjective: safe}
  strength: strength
  penalty_taken: haul
  final_penalty: {name: score, note: Taking every heart and the Queen of Spades is called "shooting the moon".}
  the_queen_falls: {name: the Queen falls, under: play_trick, note: "P2 is the leader. P4 has no clubs, and no safe card either."}
