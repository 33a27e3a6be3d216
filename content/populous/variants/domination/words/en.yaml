variant: Domination
advice: {spread: "VP comes from whole areas, so fill all three cells of yours and break into your rivals'."}
words:
  power_bonus: domination bonus
  dominated: {name: Dominated areas, adjective: dominated}
  active_areas: {note: The genesis area itself never counts. You gain the FP or food even if you could not place.}
