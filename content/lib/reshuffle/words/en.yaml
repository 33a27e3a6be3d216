words:
  source: used pile
  pile: draw pile
