# yaml-language-server: $schema=./.schemas/game.json
# ゲームに出てくる「もの」をここで決めます。 / The things that the game is made of.
format: 1
players: {min: 2, max: 4}
languages: [ja, en]

# rules/ に書いた、仮のルールです。 / Rules to start from, in rules/.
setup: set_up
round: play_round
turn: take_turn
score:
  - highest: vp

settings:
  hand_size: 3
  last_round: 4

resources:
  vp: {track: 40}

moments: [instant]
# タイミングを書かなかった効果は、これになります。 / For an effect in words that gives no timing.
default_moment: instant

zones:
  deck: {seen: nobody, role: draw}
  hand: {per: player, seen: owner, role: hand}
  play_area: {per: player, seen: everyone, live: true}

# カードは、表計算のファイルをそのまま読みます。表に「動作」の列を足して「instant: gain 2 vp」のように書くと、試遊でも働きます。
# The cards are read from your own file. Add a column "effect", with the likes of "instant: gain 2 vp", and they work in play.
decks:
  cards: {table: cards, starts: deck}
