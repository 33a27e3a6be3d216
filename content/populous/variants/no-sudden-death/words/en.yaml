variant: No Sudden Death
story:
  ending: The game always lasts {last_round} rounds.
