- id: highlanders
  name: {ja: 山の民, en: Highlanders}
  art: mountains
  affinity: mountain
  effect: |
    add 1 to your strength if battlefield is mountain
    after you build_town on mountain cell: gain 1 vp
  flavour:
    ja: 頂に近いほど、神の声はよく届く。
    en: The nearer the summit, the clearer the voice.

- id: smiths
  name: {ja: 鍛冶の民, en: Smiths}
  art: blacksmith
  affinity: mountain
  effect: |
    after you prosperity: may pay 2 food: gain 3 vp
  flavour:
    ja: 炉の火は、祭壇の火から分けられた。
    en: Every forge was lit from the altar.

- id: nomads
  name: {ja: 遊牧の民, en: Nomads}
  art: desert-camp
  affinity: desert
  effect: |
    before you war_phase: may move your worker to empty cell next to worker
    after end_game: gain 1 fp per terrain with your worker
  flavour:
    ja: 家とは、今夜の焚き火のことだ。
    en: Home is wherever tonight's fire is.

- id: stargazers
  name: {ja: 星見の民, en: Stargazers}
  art: night-sky
  affinity: desert
  effect: |
    add 1 to your gain fp during revelation
  flavour:
    ja: 雲のない夜が、彼らの経典である。
    en: A cloudless night is all the scripture they need.

- id: raiders
  name: {ja: 北の戦士, en: Northern Raiders}
  art: viking-head
  affinity: tundra
  effect: |
    after you win_war: gain 2 vp and 1 food
  flavour:
    ja: 実らぬ土地は、強い腕を育てる。
    en: Barren ground grows strong arms.

- id: mystics
  name: {ja: 雪の巫女, en: Snow Mystics}
  art: meditation
  affinity: tundra
  effect: |
    after anyone calamity: gain 3 fp
    after you settle tundra cell: gain 1 fp
  flavour:
    ja: 吹雪の中にこそ、神の足跡がある。
    en: They look for footprints in the blizzard.

- id: seafarers
  name: {ja: 海の民, en: Seafarers}
  art: sailboat
  affinity: sea
  effect: |
    add 1 to your active_areas if any your piece on sea cell in genesis_area
  flavour:
    ja: 海は壁ではなく、道である。
    en: To them the sea is a road.

- id: farmers
  name: {ja: 農耕の民, en: Farmers}
  affinity: "-"
  art: farmer
  effect: |
    after you end_phase: gain 1 food
  flavour:
    ja: どこであれ、まず畑を作る。
    en: Wherever they stop, they dig a field first.
