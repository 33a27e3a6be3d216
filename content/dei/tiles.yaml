- id: t1
  name: "A"
  home: a1
  fewest_players: 2
  drawing: |
    11122
    14422
    14422
    33322
    33333
  cells:
    - {level: ground, tech_mark: 3}
    - {level: ground, outpost: red}
    - {level: ground, tech_mark: 2}
    - {level: roof, energy_mark: 2}

- id: t2
  name: "B"
  home: b1
  fewest_players: 2
  drawing: |
    11111
    33144
    33144
    22222
    22222
  cells:
    - {level: ground, span: true, tech_mark: 1}
    - {level: ground, fixed_refuge: true, tech_mark: 1}
    - {level: roof, fixed_bridge: true, energy_mark: 1}
    - {level: roof, fixed_bridge: true, outpost: blue, energy_mark: 1}

- id: t3
  name: "C"
  home: c1
  fewest_players: 2
  drawing: |
    22211
    22211
    33311
    33344
    33344
  cells:
    - {level: ground, signal: true, tech_mark: 1}
    - {level: ground, outpost: green}
    - {level: ground, tech_mark: 3}
    - {level: roof, energy_mark: 2}

- id: t4
  name: "D"
  home: a2
  fewest_players: 2
  drawing: |
    22133
    22133
    22111
    22441
    22441
  cells:
    - {level: ground, span: true, signal: true, tech_mark: 1}
    - {level: ground, tech_mark: 2}
    - {level: roof, outpost: green, energy_mark: 1}
    - {level: roof, energy_mark: 2}

- id: t5
  name: "E"
  home: b2
  fewest_players: 2
  drawing: |
    33333
    22333
    22441
    22441
    22111
  cells:
    - {level: ground, outpost: red, tech_mark: 1}
    - {level: ground, tech_mark: 2}
    - {level: ground, fixed_elevator: true, tech_mark: 1}
    - {level: roof, fixed_elevator: true, outpost: blue, energy_mark: 2}

- id: t6
  name: "F"
  home: c2
  fewest_players: 2
  drawing: |
    14422
    14422
    11122
    33122
    33122
  cells:
    - {level: ground, span: true, signal: true, tech_mark: 1}
    - {level: ground, tech_mark: 2}
    - {level: roof, outpost: red, energy_mark: 1}
    - {level: roof, energy_mark: 2}

- id: t7
  name: "G"
  home: a3
  fewest_players: 2
  drawing: |
    44333
    44333
    11333
    11222
    11222
  cells:
    - {level: ground, signal: true, tech_mark: 1}
    - {level: ground, outpost: blue}
    - {level: ground, tech_mark: 3}
    - {level: roof, energy_mark: 2}

- id: t8
  name: "H"
  home: b3
  fewest_players: 2
  drawing: |
    22222
    22222
    44133
    44133
    11111
  cells:
    - {level: ground, span: true, tech_mark: 1}
    - {level: ground, fixed_refuge: true, tech_mark: 1}
    - {level: roof, fixed_bridge: true, energy_mark: 1}
    - {level: roof, fixed_bridge: true, energy_mark: 2}

- id: t9
  name: "I"
  home: c3
  fewest_players: 2
  drawing: |
    33111
    33441
    33441
    32222
    32222
  cells:
    - {level: ground, tech_mark: 3}
    - {level: ground, outpost: green}
    - {level: ground, tech_mark: 2}
    - {level: roof, energy_mark: 2}

- id: t10
  name: "J"
  home: d1
  fewest_players: 3
  drawing: |
    22331
    22331
    22111
    22441
    22441
  cells:
    - {level: ground, span: true, tech_mark: 2}
    - {level: ground, outpost: blue, tech_mark: 1}
    - {level: roof, energy_mark: 1}
    - {level: roof, energy_mark: 2}

- id: t11
  name: "K"
  home: d2
  fewest_players: 3
  drawing: |
    33322
    33322
    33322
    44111
    44111
  cells:
    - {level: ground, tech_mark: 2}
    - {level: ground, tech_mark: 1}
    - {level: ground, tech_mark: 1}
    - {level: roof, outpost: green, energy_mark: 2}

- id: t12
  name: "L"
  home: d3
  fewest_players: 3
  drawing: |
    22222
    22222
    44111
    44133
    11133
  cells:
    - {level: ground, span: true, tech_mark: 2}
    - {level: ground, outpost: red, tech_mark: 1}
    - {level: roof, energy_mark: 1}
    - {level: roof, energy_mark: 2}

- id: t13
  name: "M"
  home: a4
  fewest_players: 4
  drawing: |
    33111
    33144
    11144
    22222
    22222
  cells:
    - {level: ground, span: true, tech_mark: 2}
    - {level: ground, outpost: red, tech_mark: 2}
    - {level: roof, energy_mark: 2}
    - {level: roof, energy_mark: 1}

- id: t14
  name: "N"
  home: b4
  fewest_players: 4
  drawing: |
    22223
    22223
    14433
    14433
    11133
  cells:
    - {level: ground, tech_mark: 2}
    - {level: ground, tech_mark: 1}
    - {level: ground, tech_mark: 2}
    - {level: roof, outpost: green, energy_mark: 2}

- id: t15
  name: "O"
  home: c4
  fewest_players: 4
  drawing: |
    14422
    14422
    11122
    13322
    13322
  cells:
    - {level: ground, span: true, tech_mark: 2}
    - {level: ground, outpost: blue, tech_mark: 1}
    - {level: roof, energy_mark: 2}
    - {level: roof, energy_mark: 1}

- id: t16
  name: "P"
  home: d4
  fewest_players: 4
  drawing: |
    11144
    11144
    22333
    22333
    22333
  cells:
    - {level: ground, tech_mark: 2}
    - {level: ground, tech_mark: 2}
    - {level: ground, tech_mark: 2}
    - {level: roof, energy_mark: 3}
