# Reinforcing gives everyone the placements that the first two gave, so they put a worker outside the limit.
- id: baby_boom
  effect: |
    after you blessing: may pay 1 food: put your spare worker on empty cell in genesis_area
- id: rebirth
  effect: |
    after you calamity: put your spare worker on empty cell in genesis_area
- id: supply_lines
  effect: |
    subtract 1 from your placing_cost during reinforce
