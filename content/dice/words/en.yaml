title: Five Floats
story: A dice game with rerolls and a score sheet. Cast five dice into the bay, cast again for a better haul, and decide which basket it goes into. Each basket holds one haul, so the last ones may have to take whatever comes up.
advice: If you play alone, try to beat your own best catch.

words:
  die: die
  basket: basket
  mackerel: Mackerel
  sardines: Sardines
  whales: Whales
  shoal: Shoal
  tide: Tide
  twin_nets: Twin Nets
  points: {name: points, set: "write {value} in your column for {basket}"}
  play_round: {name: A round, note: "So the game ends after round 6, with every basket filled."}
  take_turn: {name: A turn, do: take a turn, note: "You may reroll a die that you kept before. Four or five alike also score Twin Nets."}
  worth: worth
  catch: catch
  a_lucky_tide: {name: a lucky tide, under: take_turn, note: P1 has 2 to 5 in a row and throws the spare die again.}
