variant: Invasion
words:
  placed: {name: count of workers placed this turn, quiet: true}
  crowding: {name: Workers after the first, under: placing_cost, note: This is paid even on a friendly cell.}
  reinforce:
    name: Reinforcing
    do: reinforce
    when: when you reinforce
    note: You may place {worker_limit} workers a turn in all, counting any that your action placed.
  war: {note: "The active player is the attacker, and the other is the defender. The winner's workers all stay on the cell."}
  settle:
    note: Placing on another player's worker starts a war in this turn's war phase. A card that says "put" or "move" is not placing, so it has no placing cost and is not counted.
  invasion_example:
    name: the defender wins a tie
    under: war
    note: P2 has a worker on plains, with a town next to it. P1 has placed no worker yet this turn.
