variant: 次の草案
words:
  whole_turn_example:
    name: エリア2-4を支配する手番
    under: take_turn
    note: エリア2-4は砂漠・平地・海で、海にはP2のワーカーがいます。P1には適性がありません。
