- id: quoting
  name: Quoting
  effect: |
    instant: gain prize vp
  text: Win {prize} VP.
  pin: f993930b
- id: silent
  name: Silent
  effect: |
    instant: gain prize vp if long_game
  text: Win the prize.
  pin: cbccebef
- id: buyer
  name: Buyer
  rank: 2
  effect: |
    instant: may pay 2 coin: gain 1 wood
  text: Buy some wood.
  pin: 921df2b0
- id: sorter
  name: Sorter
  effect: |
    instant:
        discard up to 2 card in your hand as spent
        let bonus be count spent
        draw bonus
  text: Swap some cards.
  pin: 9e6a0687
- id: watcher
  name: Watcher
  effect: |
    once per turn, after rival harvest if alarm >= 2: gain 1 vp
  text: Watch the harvest.
  pin: 3ae9f8aa
- id: private
  name: Private
  effect: |
    instant: celebrate
  text: Celebrate.
  pin: 2d67214a
- id: strong
  name: Strong
  effect: |
    add 2 to your might
  text: Be strong.
  pin: c4886a21
- id: chooser
  name: Chooser
  effect: |
    instant:
        choose one:
            harvest
            draw 2
  text: Work or study.
  pin: d89e33dd
