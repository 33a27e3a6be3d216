format: 1
players: {min: 2, max: 2}
languages: [en]
moments: [instant]
setup: prepare
turn: go
score: [{highest: vp}]
resources: {vp: {}}
zones:
  deck: {seen: nobody, role: draw}
  discards: {seen: everyone, role: discard}
  hand: {per: player, seen: owner, role: hand}
decks:
  plan: {table: cards, starts: deck, fields: {rank: number}}
