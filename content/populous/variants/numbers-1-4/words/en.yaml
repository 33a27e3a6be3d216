variant: Numbers 1 to 4
words:
  area_digit: area digit
  genesis_card: {note: "Apart from the number in its corner, each card has an area digit, used only to select an area."}
  digits_example: {name: area digits 2 and 4 shifted to 3-3, under: select_area}
  make_world:
    text: |
      Shuffle all the tiles. Lay one face up in the centre and six around it, then the last three wherever you like, each touching those seven. Tiles may face any way. This is the world, however many play.
    pin: 0a4dfc36
  select_area:
    text: |
      Discard 2 cards. Their area digits, low first, name this turn's genesis area.
      Shifting: each 1 FP that you pay raises or lowers one of the digits by 1, within 1 to 4. You must keep at least 1 FP.
    pin: 175c0d7d
