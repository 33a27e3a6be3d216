- id: lantern
  name: {ja: 化け提灯, en: Lantern Ghost}
  worth: 1
  copies: 5
  effect: |
    trick:
        choose rival
        look_at random card in hand of rival
- id: wall
  name: {ja: ぬりかべ, en: Walking Wall}
  worth: 1
  copies: 3
  effect: |
    trick: next_player of you skip_turn
- id: weasel
  name: {ja: かまいたち, en: Wind Weasel}
  worth: 1
  copies: 3
  effect: |
    trick:
        reverse_order
        next_player of you reveal card in their hand
- id: cat
  name: {ja: 猫又, en: Two-Tailed Cat}
  worth: 2
  copies: 3
  effect: |
    trick: extra_turn
- id: fox
  name: {ja: 化け狐, en: Fox}
  worth: 2
  copies: 3
  effect: |
    trick: swap your hand with rival
- id: tanuki
  name: {ja: 化け狸, en: Tanuki}
  worth: 3
  copies: 3
  effect: |
    trick: draw_up_to 2
- id: seer
  name: {ja: さとり, en: Mind Reader}
  worth: 3
  copies: 2
  effect: |
    trick:
        name a spirit except dragon
        each rival discard named card in their hand
- id: dragon
  name: {ja: 龍神, en: Dragon}
  worth: 5
  copies: 2
