removes: [instant]
moments: [trade, culture, military]
settings:
  build_draw: 2
zones:
  chronicle: {live: no}
decks:
  genesis_card: {table: pile_cards}
state:
  frontier: terrain
  pile: {type: terrain, per: card}
