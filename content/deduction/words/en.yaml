title: Night Parade
story: A game of deduction and hidden hands, in which players are knocked out. Spirits walk in the night parade in disguise. Work out which ones your rivals are hiding, and keep your own unseen until daybreak. A right guess costs them a card, and a wrong one costs you.
advice: The discard pile and the card list tell you which spirits can still be in a hand. The ones worth the most are the ones that people keep.
words:
  charm: {name: charm, plural: charms}
  trick: Trick
  deck: deck
  discards: discard pile
  hand: hand
  spirit: spirit
  worth: worth
  play_round: {name: A round, note: A reversed turn order lasts into the next round.}
  take_turn: {name: A turn, do: take a turn, note: "Cards lost to an unmasking or a Trick apply no Trick. Whoever must discard or reveal a card chooses it."}
  accuse: {name: Unmasking, do: "try to unmask {target}"}
  daybreak: {name: Daybreak, do: go to Daybreak, note: "An eliminated player's charms do not end the game."}
  target: opponent
  a_right_guess: {name: a right guess, under: accuse, note: P2 holds a Fox and a Dragon.}
