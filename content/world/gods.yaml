- id: hearth_god
  name: {ja: かまどの神, en: Hearth God}
  birth_suit: heart
- id: grove_god
  name: {ja: 森の神, en: Grove God}
  birth_suit: club
- id: star_god
  name: {ja: 星の神, en: Star God}
  birth_suit: diamond
- id: night_god
  name: {ja: 夜の神, en: Night God}
  birth_suit: spade
