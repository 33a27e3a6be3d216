variant: Dealt Nations
words:
  choose_nation: {name: Getting a nation, do: get a nation}
