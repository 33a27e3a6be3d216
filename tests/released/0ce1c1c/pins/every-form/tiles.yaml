- id: east
  name: East
  cells:
  - {terrain: forest}
  - {terrain: lake}
  - {terrain: hill}
- id: west
  name: West
  cells:
  - {terrain: forest}
  - {terrain: forest}
  - {terrain: hill}
- id: isle
  name: Isle
  cells:
  - {terrain: lake}
  - {terrain: lake}
  - {terrain: hill}
