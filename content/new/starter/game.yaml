# yaml-language-server: $schema=./.schemas/game.json
# ゲームに出てくる「もの」をここで決めます。 / The things that the game is made of.
format: 1
players: {min: 2, max: 4}
languages: [ja, en]

# rules/ に書いたアクションと値の名前です。 / Names of actions and values in rules/.
setup: set_up
round: play_round
turn: take_turn
score:
  - highest: vp

settings:
  hand_size: 3
  last_round: 4

resources:
  coin: {tokens: {1: 40}, colour: "#f2c879"}
  vp: {track: 40}

moments: [instant]
# タイミングを書かなかった効果は、これになります。 / For an effect in words that gives no timing.
default_moment: instant

zones:
  deck: {seen: nobody, role: draw}
  hand: {per: player, seen: owner, role: hand}
  stall: {per: player, seen: everyone, live: true}

decks:
  market_card:
    table: cards
    starts: deck

# 印刷するときの色と絵です。絵の名前は rulewright icons で探せます。 / Colour and pictures in print. `rulewright icons` lists them.
look:
  colour: "#8a4b1f"
  cover: 店
  icons:
    coin: コイン
    vp: 星
    instant: 稲妻
    market_card: 店
