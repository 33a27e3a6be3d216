variant: ワーカー2個配置
words:
  second_worker: {name: もう1個のワーカー, under: genesis_phase}
