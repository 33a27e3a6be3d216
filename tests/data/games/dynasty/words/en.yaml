title: A Small Dynasty
words:
  grain: grain
  vp: VP
  play: Play
  commons: village
  projects: project row
  deck: deck
  hand: hand
  discards: discard pile
  folk_card: folk card
  project_card: project card
  cost: cost
  developed: developed
  set_up: Set-up
  play_round: A round
  take_turn: {name: A turn, do: take a turn}
  develop: {name: Developing, do: "develop {project_card}"}
  new_generation: A new generation
  buying_in_mid_draw: {name: developing in the middle of a draw, under: new_generation, note: "P1, with one card left in the deck, draws three."}
