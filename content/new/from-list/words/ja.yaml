# yaml-language-server: $schema=../.schemas/words.json
title: 新しいゲーム

words:
  vp: {name: VP, unit: VP}
  instant: インスタント
  hand: 手札
  play_area: 場
  set_up: 準備
  play_round: ラウンド
  take_turn: {name: 手番, do: 手番を行う}
