variant: Always Place
words:
  worker_first: {name: Every action places a worker, under: genesis_phase}
