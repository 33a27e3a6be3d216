words:
  source: 使い終わったカードの置き場
  pile: 引く山
