- id: drowned_valley
  name: {ja: 沈む谷, en: The Drowned Valley}
  art: flood
  tale: flood
  effect: |
    allow counting
    after anyone cycle if cycles >= player_count: end_game

- id: last_ember
  name: {ja: 最後の残り火, en: The Last Ember}
  art: burning-embers
  tale: ember
  effect: |
    opening:
        move each (heart playing_card in deck where rank of playing_card >= 4) to box
        move each (club playing_card in deck where rank of playing_card >= 8) to box
    allow free_mode
    allow limited
    forbid anyone able_to_draw if cycles > cycle_limit + 2
