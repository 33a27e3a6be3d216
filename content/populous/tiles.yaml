# Listed by area number. The ten mixed tiles, which are always in play, share the terrains evenly.
- id: t11
  name: 1-1
  low: 1
  high: 1
  cells:
    - {ground: plains, faces: [1, 2]}
    - {ground: mountain, faces: [3, 4]}
    - {ground: mountain, faces: [5, 6]}
- id: t12
  name: 1-2
  low: 1
  high: 2
  cells:
    - {ground: plains, faces: [1, 2]}
    - {ground: mountain, faces: [3, 4]}
    - {ground: sea, faces: [5, 6]}
- id: t13
  name: 1-3
  low: 1
  high: 3
  cells:
    - {ground: desert, faces: [1, 2]}
    - {ground: plains, faces: [3, 4]}
    - {ground: tundra, faces: [5, 6]}
- id: t14
  name: 1-4
  low: 1
  high: 4
  cells:
    - {ground: sea, faces: [1, 2]}
    - {ground: desert, faces: [3, 4]}
    - {ground: plains, faces: [5, 6]}
- id: t15
  name: 1-5
  low: 1
  high: 5
  cells:
    - {ground: plains, faces: [1, 2]}
    - {ground: tundra, faces: [3, 4]}
    - {ground: mountain, faces: [5, 6]}
- id: t22
  name: 2-2
  low: 2
  high: 2
  cells:
    - {ground: desert, faces: [1, 2]}
    - {ground: plains, faces: [3, 4]}
    - {ground: desert, faces: [5, 6]}
- id: t23
  name: 2-3
  low: 2
  high: 3
  cells:
    - {ground: mountain, faces: [1, 2]}
    - {ground: plains, faces: [3, 4]}
    - {ground: desert, faces: [5, 6]}
- id: t24
  name: 2-4
  low: 2
  high: 4
  cells:
    - {ground: desert, faces: [1, 2]}
    - {ground: plains, faces: [3, 4]}
    - {ground: sea, faces: [5, 6]}
- id: t25
  name: 2-5
  low: 2
  high: 5
  cells:
    - {ground: tundra, faces: [1, 2]}
    - {ground: sea, faces: [3, 4]}
    - {ground: plains, faces: [5, 6]}
- id: t33
  name: 3-3
  low: 3
  high: 3
  cells:
    - {ground: plains, faces: [1, 2]}
    - {ground: sea, faces: [3, 4]}
    - {ground: plains, faces: [5, 6]}
- id: t34
  name: 3-4
  low: 3
  high: 4
  cells:
    - {ground: plains, faces: [1, 2]}
    - {ground: mountain, faces: [3, 4]}
    - {ground: tundra, faces: [5, 6]}
- id: t35
  name: 3-5
  low: 3
  high: 5
  cells:
    - {ground: sea, faces: [1, 2]}
    - {ground: plains, faces: [3, 4]}
    - {ground: mountain, faces: [5, 6]}
- id: t44
  name: 4-4
  low: 4
  high: 4
  cells:
    - {ground: tundra, faces: [1, 2]}
    - {ground: tundra, faces: [3, 4]}
    - {ground: plains, faces: [5, 6]}
- id: t45
  name: 4-5
  low: 4
  high: 5
  cells:
    - {ground: tundra, faces: [1, 2]}
    - {ground: desert, faces: [3, 4]}
    - {ground: plains, faces: [5, 6]}
- id: t55
  name: 5-5
  low: 5
  high: 5
  cells:
    - {ground: sea, faces: [1, 2]}
    - {ground: mountain, faces: [3, 4]}
    - {ground: desert, faces: [5, 6]}
