variant: Domination
story: {domination: Honour comes from the areas that your people alone fill.}
advice: {spread: "Fill all three cells of your areas, and break into your rivals'."}
words:
  power_bonus: domination bonus
  dominated: {name: Dominated areas, adjective: dominated}
  active_areas: {note: The genesis area itself never counts. You gain the FP or food even if you could not place.}
