"""A game that is quick to check in both languages. It lacks only its cards."""

GAME = {
    "game.yaml": """\
format: 1
players: {min: 2, max: 2}
languages: [en, ja]
setup: set_up
turn: take_turn
score: [highest: vp]
resources: {coin: {}, wood: {}, vp: {}}
moments: [instant]
default_moment: instant
zones:
  deck: {seen: nobody, role: draw}
  hand: {per: player, seen: owner, role: hand}
  stall: {per: player, seen: everyone, live: true}
decks:
  ware: {table: cards, starts: deck}
""",
    "rules/game.rules": """\
action set_up:
  shuffle deck
  each player draw 2

action take_turn:
  move card in your hand to your stall
  use instant of card
  if round_number >= 2: end_game
""",
    "words/en.yaml": """\
title: Fair
words:
  coin: coin
  wood: wood
  vp: VP
  instant: Instant
  deck: deck
  hand: hand
  stall: stall
  ware: ware
  take_turn: Turn
  set_up: Set-up
""",
    "words/ja.yaml": """\
title: 市
words:
  coin: コイン
  wood: 木材
  vp: 勝利点
  instant: 即時
  deck: 山札
  hand: 手札
  stall: 屋台
  ware: 品物
  take_turn: 手番
  set_up: 準備
""",
}
