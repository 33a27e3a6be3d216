variant: The Next Draft
words:
  whole_turn_example:
    name: a turn that dominates area 2-4
    under: take_turn
    note: Area 2-4 is desert, plains and sea, and P2 has a worker on the sea. P1 has no affinity for desert or sea, and 2 workers far away. Reinforcing costs 1 food for the sea and 1 for a worker after the first.
