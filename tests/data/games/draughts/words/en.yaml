title: Draughts
words:
  man: {name: man, plural: men}
  crowned: {name: king, adjective: crowned}
  square: square
  set_up: Set-up
  take_turn: A turn
  crown: {name: Crowning, do: "see whether {man} is crowned"}
  stride: {name: Moves, holds: "{man} can step to {square}"}
  leap: {name: Jumps, holds: "{man} can jump to {square}"}
  attacking: {name: Attacking men, adjective: attacking}
  mobile: {name: Mobile men, adjective: mobile}
  stuck: stuck
  unbeaten: unbeaten
