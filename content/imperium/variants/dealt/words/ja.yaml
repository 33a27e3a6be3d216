variant: 国家をランダムに配る
words:
  choose_nation: {name: 国家の決定, do: 国家を決める}
