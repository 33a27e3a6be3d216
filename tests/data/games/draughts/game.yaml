format: 1
players: {min: 2, max: 2}
languages: [en]
setup: set_up
turn: take_turn
eligible: unbeaten
pieces:
  man: {each: 12, back: crowned}
grid: {kind: square, columns: 8, rows: 8}
state:
  stuck: {type: flag, per: player}
