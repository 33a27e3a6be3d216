format: 1
players: {min: 2, max: 5}
languages: [ja, en]

setup: set_up
round: play_season
score:
  - highest: vp

settings: {hand_size: 7, seasons: 3}

resources:
  vp: {track: 99}

moments: [bloom]

zones:
  deck: {seen: nobody, role: draw}
  compost: {seen: everyone, role: discard}
  hand: {per: player, seen: owner, role: hand}
  garden: {per: player, seen: everyone}

decks:
  plant: {table: cards, starts: deck}

look:
  colour: "#3f7d4e"
  cover: watering-can
