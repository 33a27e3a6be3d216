- id: coast
  cells: [{ground: sea}, {ground: hill}]
