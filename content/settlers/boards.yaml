- id: masons_board
  name: {ja: 石工の都, en: City of the Masons}
  art: greek-temple
  faction: masons
  effect: |
    production: gain 1 wood and 1 stone and 4 worker and 1 torch and 1 shield
    set your lose stone to 0 during clean_up

- id: traders_board
  name: {ja: 川商人の港, en: Port of the River Traders}
  art: sailboat
  faction: traders
  effect: |
    production: gain 1 gold and 1 food and 5 worker and 1 torch and 1 shield
    set your lose gold to 0 during clean_up

- id: riders_board
  name: {ja: 草原の騎馬民の宿営, en: Camp of the Steppe Riders}
  art: cavalry
  faction: riders
  effect: |
    production: gain 1 wood and 6 worker and 1 torch and 1 shield
    set your lose torch to 0 during clean_up

- id: wardens_board
  name: {ja: 山の守り手の里, en: Village of the Hill Wardens}
  art: pagoda
  faction: wardens
  effect: |
    production: gain 1 wood and 1 food and 5 worker and 1 torch and 1 shield
    set your lose food to 0 during clean_up
