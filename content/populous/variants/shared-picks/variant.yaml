removes: [shifts, cards_a_turn]
settings: {wild_cost: 1}
zones:
  picks: {holds: pick_card, seen: everyone}
  last_picks: {holds: pick_card, seen: everyone}
decks:
  pick_card: {table: picks, starts: picks, fields: {digits: {type: number, many: true, optional: true}}}
