# A game with a round of its own, which is nobody's, and which the words call something else.
game: {round: play_day, setup: prepare}
words:
  ja: {round.name: 日, play_day: 1日, prepare: 準備, sunset: 日没, curfew: 門限}
  en: {round.name: day, play_day: A day, prepare: Preparing, sunset: Sunset, curfew: Curfew}
scripts:
  play_day:
    rules: |
      action play_day:
          each player harvest
          sunset
          end_round if night
          each player take_turn
      action sunset: set night to yes
      action prepare: shuffle deck
    example: play_day; expect wood of p3 is 1
    ja: |-
      1. 各プレイヤーは「収穫」を行います。
      2. 「日没」を行ってください。
      3. 「夜」の状態なら、この日を終了してください。
      4. スタートプレイヤーから時計回りに、各プレイヤーは手番を行います。
    en: |-
      1. Each player harvests.
      2. Carry out Sunset.
      3. If night is in effect, end the day.
      4. Clockwise from the first player, each player takes a turn.

  early_bird:
    effect: |
      before play_day: gain 1 vp
      after play_day: gain 2 vp
      after sunset: gain 4 vp
      after prepare: gain 8 vp
    example: prepare; play_day; expect your vp is 15 and vp of p2 is 0
    ja: |-
      各日の前に、1VPを得る。
      各日の後、2VPを得る。
      「日没」の後、4VPを得る。
      ゲームの準備の後、8VPを得る。
    en: |-
      Before each day, gain 1 VP.
      After each day, gain 2 VP.
      After Sunset, gain 4 VP.
      After set-up, gain 8 VP.

  daily_bread:
    effect: |
      once per round, after you harvest: gain 1 vp
    example: play_day; harvest; play_day; expect your vp is 2
    ja: 各日1回まで、自分が「収穫」を行った後、1VPを得る。
    en: Once per day, after you harvest, gain 1 VP.

  curfew:
    rules: |
      rule curfew:
          instead of sunset if alarm is 1: add 1 to alarm
    example: "given: set alarm to 1; sunset; expect not night and alarm is 2"
    ja: 「日没」を行う場合、警戒度が1なら、代わりに警戒度を1増やしてください。
    en: When Sunset would take place, if the alarm level is 1, increase the alarm level by 1 instead.
