# Sentences as designers usually type them. Completion lists what these or the game's own cards have in the same place.
# They never decide what words mean. A slot is any name of that sort.

usual:
  - Gain 2 {resource}.
  - Gain 2 {resource} and 1 {resource}.
  - Gain 1 {resource} for each {thing} you have.
  - Gain 1 {resource} per {thing}.
  - "{moment}: gain 2 {resource}."
  - When you {action}, gain 2 {resource}.
  - After you {action}, draw 1 card.
  - After you {action}, you may pay 2 {resource} to gain 2 {resource}.
  - You may pay 2 {resource}. If you do, gain 2 {resource}.
  - If you have at least 2 {resource}, gain 2 {resource}.
  - At the end of the game, gain 1 {resource} per {resource}.
  - Draw 2 cards, then discard 1 card.
  - Each other player loses 1 {resource}.
  - Steal 1 {resource} from another player.
