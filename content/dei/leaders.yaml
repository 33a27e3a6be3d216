- id: mother_ash
  name: {ja: 灰の母 イルゼ, en: Ilse the Ash Mother}
  art: cowled
  faction: pilgrims
  effect: |
    allow your welcoming region if leading

- id: old_tally
  name: {ja: 目利きのゴロー, en: Goro the Appraiser}
  art: steampunk-goggles
  faction: gleaners
  effect: |
    once per turn, after you gather in region with your leader: may take_token in region

- id: wren
  name: {ja: 壁走りのミソ, en: Miso the Wall-Runner}
  art: jump-across
  faction: climbers
  effect: |
    instead of you march:
        may:
            move your leader to region next to leader
            require region is welcoming

- id: kiln
  name: {ja: 炉の巨人 カマド, en: Kamado the Furnace Giant}
  art: blacksmith
  faction: foundry
  effect: |
    add 2 to your strength in region with your leader
