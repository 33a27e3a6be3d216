format: 1
players: {min: 4, max: 4}
languages: [ja, en]

setup: deal
round: play_trick
turn: take_turn
score:
  - lowest: final_penalty

tags:
  suit:
    club: {colour: "#b9d8b0"}
    diamond: {colour: "#f6d49b"}
    heart: {colour: "#f2b1b1"}
    spade: {colour: "#b8c4dc"}

zones:
  deck: {seen: nobody, role: draw}
  hand: {per: player, seen: owner, role: hand}
  played_card: {per: player, seen: everyone, single: true}
  won_pile: {per: player, seen: everyone}

decks:
  playing_card:
    table: cards
    starts: deck
    fields: {suit: suit, rank: number, penalty: number}
    colour: suit

state:
  leader: player
  hearts_broken: flag
