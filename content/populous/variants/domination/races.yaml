# Only cards give any other VP, so these races gain FP in its place.
- id: highlanders
  effect: |
    add 1 to your strength if battlefield is mountain
    after you build_town on mountain cell: gain 1 fp
- {id: smiths, effect: "after you prosperity: may pay 2 food: gain 3 fp"}
- {id: raiders, effect: "after you win_war: gain 2 fp and 1 food"}
