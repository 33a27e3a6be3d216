variant: Invasion
words:
  placed: count of workers placed this turn
  reinforce: {name: Reinforcing, do: reinforce, when: to reinforce}
  defender: defender
  settle:
    note: Placing on another player's worker starts a war in this turn's war phase. A card that says "put" or "move" is not placing, so it has no placing cost and is not counted.
  invasion_example:
    name: the defender wins a tie
    under: war
    note: P2 has a worker on plains, with a town next to it. P1 has placed no worker yet this turn.
