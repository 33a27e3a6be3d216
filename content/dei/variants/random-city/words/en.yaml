variant: A Random City
words:
  lay_map:
    text: Shuffle the tiles for your number of players, and lay them at random, turned any way, as a city of 3 × 3, 4 × 3 or 4 × 4 tiles.
    pin: 9ba88ae5
