variant: Shared Picks
story: {area: On your turn you first pick shared cards to decide which area you act in.}
words:
  pick_card: pick card
  digits: stands for
  picks: shared row
  last_picks: used row
  picks_example: {name: picking 1 and Wild for 1-2, under: select_area, note: The 2 and 4 just picked lie in the used row.}
  select_area:
    text: |
      Pick 2 cards from the shared row. Their numbers, low first, name this turn's genesis area, which must be in the world.
      Wild costs {wild_cost} FP and is any number. Copy, used only with 4 or more players, repeats your other pick.
      Then return the used row to the shared row, and move the cards from 1 to 5 that you picked to the used row.
    pin: f250e051
