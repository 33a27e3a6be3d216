# yaml-language-server: $schema=../.schemas/words.json
title: 市場の一日
story: 屋台に品物を並べて、市場いちばんの評判を目指しましょう。

words:
  coin: {name: コイン, counter: 枚}
  vp: {name: VP, unit: VP}
  instant: インスタント
  deck: 山札
  hand: 手札
  stall: 屋台
  market_card: 市場カード
  set_up: ゲームの準備
  play_round: ラウンド
  take_turn: {name: 手番, do: 手番を行う}
  trade: 商売
  hand_size: 手札の枚数
  last_round: 最後のラウンド
