- id: north
  name: North
  fee: 1
  next_to: [south]
- {id: south, name: South, fee: 2}
