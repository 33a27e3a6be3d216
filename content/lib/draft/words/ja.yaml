words:
  stock: ドラフトする山
  display: 並べる場所
