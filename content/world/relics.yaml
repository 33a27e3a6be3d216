- id: thunder_drum
  name: {ja: 雷の太鼓, en: Thunder Drum}
  art: drum
  cost: 600
  effect: |
    add 100 to your attack_power
    miracle: hurt active enemy by 1500

- id: swift_sandals
  name: {ja: 風の草履, en: Wind Sandals}
  art: wingfoot
  cost: 300
  effect: |
    add 2 to your action_value
    miracle: hurt active enemy by 700

- id: jade_mirror
  name: {ja: 翡翠の鏡, en: Jade Mirror}
  art: shinto-shrine-mirror
  cost: 600
  effect: |
    subtract 50 from your net_damage
    miracle: heal active god by 1500

- id: seers_bowl
  name: {ja: 占いの水盤, en: Seer's Bowl}
  art: bubbling-bowl
  cost: 400
  effect: |
    add 3 to your check_value
    miracle: each active god fill_hand

- id: bottomless_gourd
  name: {ja: 底なしのひょうたん, en: Bottomless Gourd}
  art: waterskin
  cost: 900
  effect: |
    add 1 to your hand_limit
    miracle: heal each active god by 800

- id: sky_spear
  name: {ja: 天の矛, en: Sky Spear}
  art: sun-spear
  cost: 3000
  effect: |
    add 400 to your attack_power
    miracle: hurt each active enemy by 4000
