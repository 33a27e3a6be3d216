variant: Chain Support
words:
  engaged: {note: "That includes the pieces on the contested cell. A piece that is not fighting still links the chain."}
  chain_example:
    name: a town two cells away
    under: engaged
    note: P1 has a worker on the contested desert, a worker on the sea next to it, and a town on the plains next to that. With nothing fed, only the town fights.
