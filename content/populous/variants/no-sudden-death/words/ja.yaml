variant: サドンデスなし
story:
  ending: ゲームは必ず第{last_round}ラウンドまで続きます。
