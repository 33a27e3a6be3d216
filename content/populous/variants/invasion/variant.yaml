removes: [war_reward, fed, counted, rally]
settings:
  worker_limit: 3
  extra_worker_cost: 1
state:
  placed: number
