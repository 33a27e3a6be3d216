- id: keen_edge_card
  name: {ja: 鋭い刃, en: Keen Edge}
  art: saber-slash
  trait: keen_edge
  grade: 1
  copies: 6
  effect: |
    add 100 to your attack_power during heavy_blow

- id: quick_step_card
  name: {ja: 早駆け, en: Quick Step}
  art: sprint
  trait: quick_step
  grade: 1
  copies: 6
  effect: |
    add 2 to your action_value

- id: divine_veil_card
  name: {ja: 神の衣, en: Divine Veil}
  art: aura
  trait: divine_veil
  grade: 2
  copies: 2
  effect: |
    set your damage to your net_damage / 2 rounded down if your sep > your ep

- id: long_sleeves_card
  name: {ja: 長い袖, en: Long Sleeves}
  art: kimono
  trait: long_sleeves
  grade: 2
  copies: 2
  effect: |
    add 1 to your hand_limit

- id: second_wind_card
  name: {ja: めぐる息吹, en: Second Wind}
  art: whirlwind
  trait: second_wind
  grade: 3
  copies: 2
  effect: |
    after anyone cycle: gain (your ep * 10 / 100 rounded down) ep

- id: first_light_card
  name: {ja: 暁の先手, en: First Light}
  art: sunrise
  trait: first_light
  grade: 3
  copies: 2
  effect: |
    add 5 to your action_value

- id: crushing_weight_card
  name: {ja: 山の重み, en: Crushing Weight}
  art: weight-crush
  trait: crushing_weight
  grade: 4
  copies: 1
  effect: |
    multiply your attack_power by 2

- id: stolen_hours_card
  name: {ja: 盗んだ刻, en: Stolen Hours}
  art: sands-of-time
  trait: stolen_hours
  grade: 4
  copies: 1
  effect: |
    after you parry: fill_hand

- id: world_skin_card
  name: {ja: 大地の肌, en: World Skin}
  art: dorsal-scales
  trait: world_skin
  grade: 5
  copies: 1
  effect: |
    cap your damage at your ep * 20 / 100 rounded up

- id: open_book_card
  name: {ja: 開かれた書, en: Open Book}
  art: open-book
  trait: open_book
  grade: 5
  copies: 1
  effect: |
    add 2 to your hand_limit

- id: wheel_turner_card
  name: {ja: 輪を回す者, en: Wheel Turner}
  art: cartwheel
  trait: wheel_turner
  grade: 6
  copies: 1
  effect: |
    after anyone cycle: gain (your ep / 2 rounded down) ep

- id: last_word_card
  name: {ja: 最後の言葉, en: Last Word}
  art: shouting
  trait: last_word
  grade: 6
  copies: 1
  effect: |
    multiply your attack_power by 3
