variant: Two Workers
words:
  second_worker: {name: A second worker, under: genesis_phase}
