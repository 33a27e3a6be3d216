variant: Dealt Factions
words:
  choose_faction: {name: Getting a faction, do: get a faction}
