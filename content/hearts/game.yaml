format: 1
players: {min: 4, max: 4}
languages: [ja, en]

setup: deal
round: play_trick
turn: take_turn
score:
  - lowest: final_penalty

tags:
  suit: {club: {}, diamond: {}, heart: {}, spade: {}}
  rank: {two: {}, three: {}, four: {}, five: {}, six: {}, seven: {}, eight: {}, nine: {}, ten: {},
         jack: {}, queen: {}, king: {}, ace: {}}
  symbol:
    club_symbol: {colour: "#17663a"}
    diamond_symbol: {colour: "#1f5fb5"}
    heart_symbol: {colour: "#c8102e"}
    spade_symbol: {colour: "#1a1a1a"}

zones:
  deck: {seen: nobody, role: draw}
  hand: {per: player, seen: owner, role: hand}
  played_card: {per: player, seen: everyone, single: true}
  won_pile: {per: player, seen: everyone}

decks:
  playing_card:
    table: cards
    starts: deck
    fields:
      suit: suit
      rank: rank
      penalty: number
      symbol:
        type: symbol
        from: suit
        values: {club: club_symbol, diamond: diamond_symbol, heart: heart_symbol, spade: spade_symbol}
      power:
        type: number
        from: rank
        values: {two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
                 jack: 11, queen: 12, king: 13, ace: 14}
    corner: rank
    colour: symbol

state:
  leader: player
  hearts_broken: flag
