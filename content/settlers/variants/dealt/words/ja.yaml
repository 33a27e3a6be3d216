variant: 文明をランダムに配る
words:
  choose_faction: {name: 文明の決定, do: 文明を決める}
