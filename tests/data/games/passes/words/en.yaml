title: Banners in the Pass
words:
  vp: VP
  rider: rider
  valley: {name: valley, phrase: "in {valley}"}
  put: {do: "put {piece} in {place}"}
  worth: worth
  armoury: armoury
  banners: headquarters
  banner: banner card
  set_up: Set-up
  play_round: A round
  take_turn: {name: A turn, do: take a turn}
  march: {name: Marching, do: march}
  origin: origin
  goal: destination
  strength: strength
  opposition: opposition
  majority: {name: Majority, holds: "you have the majority in {valley}"}
  the_boar_counts_on_arrival: {name: forcing a way in, under: march, note: P1 holds the Boar Banner. P2 has two riders in the Mill.}
