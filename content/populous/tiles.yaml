# Listed by area number. The ten mixed tiles, which are always in play, share the terrains evenly.
- id: t11
  name: "{low}-{high}"
  low: 1
  high: 1
  cells:
    - {ground: plains, faces: [1, 2]}
    - {ground: mountain, faces: [3, 4]}
    - {ground: mountain, faces: [5, 6]}
- id: t12
  name: "{low}-{high}"
  low: 1
  high: 2
  cells:
    - {ground: plains, faces: [1, 2]}
    - {ground: mountain, faces: [3, 4]}
    - {ground: sea, faces: [5, 6]}
- id: t13
  name: "{low}-{high}"
  low: 1
  high: 3
  cells:
    - {ground: desert, faces: [1, 2]}
    - {ground: plains, faces: [3, 4]}
    - {ground: tundra, faces: [5, 6]}
- id: t14
  name: "{low}-{high}"
  low: 1
  high: 4
  cells:
    - {ground: sea, faces: [1, 2]}
    - {ground: desert, faces: [3, 4]}
    - {ground: plains, faces: [5, 6]}
- id: t15
  name: "{low}-{high}"
  low: 1
  high: 5
  cells:
    - {ground: plains, faces: [1, 2]}
    - {ground: tundra, faces: [3, 4]}
    - {ground: mountain, faces: [5, 6]}
- id: t22
  name: "{low}-{high}"
  low: 2
  high: 2
  cells:
    - {ground: desert, faces: [1, 2]}
    - {ground: plains, faces: [3, 4]}
    - {ground: desert, faces: [5, 6]}
- id: t23
  name: "{low}-{high}"
  low: 2
  high: 3
  cells:
    - {ground: mountain, faces: [1, 2]}
    - {ground: plains, faces: [3, 4]}
    - {ground: desert, faces: [5, 6]}
- id: t24
  name: "{low}-{high}"
  low: 2
  high: 4
  cells:
    - {ground: desert, faces: [1, 2]}
    - {ground: plains, faces: [3, 4]}
    - {ground: sea, faces: [5, 6]}
- id: t25
  name: "{low}-{high}"
  low: 2
  high: 5
  cells:
    - {ground: tundra, faces: [1, 2]}
    - {ground: sea, faces: [3, 4]}
    - {ground: plains, faces: [5, 6]}
- id: t33
  name: "{low}-{high}"
  low: 3
  high: 3
  cells:
    - {ground: plains, faces: [1, 2]}
    - {ground: sea, faces: [3, 4]}
    - {ground: plains, faces: [5, 6]}
- id: t34
  name: "{low}-{high}"
  low: 3
  high: 4
  cells:
    - {ground: plains, faces: [1, 2]}
    - {ground: mountain, faces: [3, 4]}
    - {ground: tundra, faces: [5, 6]}
- id: t35
  name: "{low}-{high}"
  low: 3
  high: 5
  cells:
    - {ground: sea, faces: [1, 2]}
    - {ground: plains, faces: [3, 4]}
    - {ground: mountain, faces: [5, 6]}
- id: t44
  name: "{low}-{high}"
  low: 4
  high: 4
  cells:
    - {ground: tundra, faces: [1, 2]}
    - {ground: tundra, faces: [3, 4]}
    - {ground: plains, faces: [5, 6]}
- id: t45
  name: "{low}-{high}"
  low: 4
  high: 5
  cells:
    - {ground: tundra, faces: [1, 2]}
    - {ground: desert, faces: [3, 4]}
    - {ground: plains, faces: [5, 6]}
- id: t55
  name: "{low}-{high}"
  low: 5
  high: 5
  cells:
    - {ground: sea, faces: [1, 2]}
    - {ground: mountain, faces: [3, 4]}
    - {ground: desert, faces: [5, 6]}
