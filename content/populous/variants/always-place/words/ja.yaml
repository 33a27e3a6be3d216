variant: 毎手番配置
words:
  worker_first: {name: どのアクションでもワーカーを配置する, under: genesis_phase}
