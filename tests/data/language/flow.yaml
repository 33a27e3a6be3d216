# Leaving early, the order of turns, and elimination.
words:
  ja: {peek: {name: 偵察, do: 偵察する}, last_word: 置き土産, sweep: 片づけ, toll: 物音}
  en: {peek: {name: Scouting, do: scout}, last_word: A parting gift, sweep: Clearing up, toll: Noise}
scripts:
  push_your_luck:
    steps: |
      repeat:
          roll die
          stop if your die is 1
          gain 1 vp
    example: dice 4, 5, 1; cast; expect your vp is 2
    ja: |-
      即時：やめる指示があるまで、次を繰り返す。
      1. サイコロを1個振る。
      2. 自分の出目が1なら、繰り返しをやめる。
      3. 1VPを得る。
    en: |-
      Instant: Repeat the following until told to stop:
      1. Roll a die.
      2. If your die roll is 1, stop repeating.
      3. Gain 1 VP.

  truce:
    steps: |
      gain 1 vp
      end_in_draw
    example: cast; expect your vp is 1; expect no victorious player
    ja: 即時：1VPを得る。引き分けとしてゲームを終了する。
    en: "Instant: Gain 1 VP. End the game in a draw."

  triumph:
    steps: |
      each rival gain 5 vp
      you win if your coin >= 1
    example: cast; expect p1 is victorious and count victorious player is 1
    ja: 即時：他の各プレイヤーは、5VPを得る。あなたのコインが1枚以上なら、あなたはゲームに勝利する。
    en: "Instant: Each other player gains 5 VP. If you have 1 or more coins, you win the game."

  downfall:
    steps: |
      gain 5 vp
      lose the game
    example: cast; expect p1 is not victorious and p2 is victorious
    ja: 即時：5VPを得る。ゲームに敗北する。
    en: "Instant: Gain 5 VP. Lose the game."

  first_to_accept:
    steps: |
      for each rival:
          rival may pay 1 coin: stop
    example: answer yes; cast; expect coin of p2 is 4 and coin of p3 is 5
    ja: 即時：他のプレイヤーそれぞれについて、そのプレイヤーは、コインを1枚支払ってもよい。支払った場合、繰り返しをやめる。
    en: "Instant: For each other player, that player may pay 1 coin to stop repeating."

  peek:
    rules: |
      action peek:
          gain 1 wood
          end_action if your wood >= 2
          gain 1 vp
    example: peek; peek; expect your wood is 2 and your vp is 1
    ja: |-
      1. 木材を1個得てください。
      2. 自分の木材が2個以上なら、このアクションの残りを飛ばしてください。
      3. 1VPを得てください。
    en: |-
      1. Gain 1 wood.
      2. If you have 2 or more wood, skip the rest of this action.
      3. Gain 1 VP.

  curfew:
    effect: |
      after you harvest: end_turn
      after you take_turn: gain 1 vp
    example: answer harvest; take_turn; expect your vp is 1
    ja: |-
      自分が「収穫」を行った後、この手番を終了する。
      自分が手番を行った後、1VPを得る。
    en: |-
      After you harvest, end the turn.
      After you take a turn, gain 1 VP.

  nightfall:
    steps: |
      end_round if night
      gain 1 vp
    example: "cast; given: set night to yes; cast; expect your vp is 1"
    ja: |-
      即時：次を順に行う。
      1. 「夜」の状態なら、このラウンドを終了する。
      2. 1VPを得る。
    en: |-
      Instant: Do the following in order:
      1. If night is in effect, end the round.
      2. Gain 1 VP.

  roadblock:
    steps: |
      next_player of you skip_turn
    example: cast; p2 take_turn; answer harvest; p2 take_turn; expect wood of p2 is 1
    ja: 即時：自分の次のプレイヤーは、1回休みになる。
    en: "Instant: The player after you misses their next turn."

  second_wind:
    steps: |
      extra_turn
    example: cast; answer harvest, harvest; take_turn; expect your wood is 2
    ja: 即時：追加の手番を1回得る。
    en: "Instant: Get an extra turn."

  about_face:
    steps: |
      reverse_order
      next_player of you gain 1 vp if order_reversed
    example: cast; expect vp of p3 is 1; cast; expect next_player of you is p2
    ja: 即時：手番の回る向きを逆にする。手番が反時計回りなら、自分の次のプレイヤーは、1VPを得る。
    en: "Instant: Reverse the turn order. If play is going anticlockwise, the player after you gains 1 VP."

  banish:
    steps: |
      eliminate rival
      gain 1 vp if count player is 2
    example: answer p2; cast; expect p2 is eliminated and next_player of you is p3 and your vp is 1
    ja: 即時：他のプレイヤーを1人選び、脱落させる。残っているプレイヤーがちょうど2人なら、1VPを得る。
    en: "Instant: Eliminate another player. If there are exactly 2 remaining players, gain 1 VP."

  give_up:
    steps: |
      eliminate you
      gain player_count vp
    example: cast; expect count player is 2 and your vp is 3
    ja: 即時：ゲームから脱落する。ゲーム開始時の人数と同じ数のVPを得る。
    en: "Instant: Eliminate yourself. Gain VP equal to the number of players who began the game."

  ultimatum:
    steps: |
      each rival choose one:
          pay 5 coin
          eliminate rival
    example: answer pay, eliminate; cast; expect count eliminated player is 1 and coin of p2 is 0
    ja: |-
      即時：他の各プレイヤーは、次のどれか1つを行う。
      - そのプレイヤーは、コインを5枚支払う。
      - そのプレイヤーは、脱落する。
    en: |-
      Instant: Each other player does one of the following:
      - That player pays 5 coins.
      - That player is eliminated.

  amnesty:
    steps: |
      gain 1 vp per eliminated player
      bring_back each eliminated player
    example: eliminate p2; eliminate p3; cast; expect your vp is 2 and count player is 3
    ja: 即時：脱落しているプレイヤー1人につき、1VPを得る。脱落しているプレイヤーをすべてゲームに復帰させる。
    en: "Instant: Gain 1 VP for each eliminated player. Bring each eliminated player back into the game."

  last_word:
    effect: |
      after eliminate you: gain 2 vp
      after eliminate rival: gain 1 vp
    example: eliminate p2; eliminate p1; eliminate p3; expect your vp is 3
    ja: |-
      自分が脱落するたび、2VPを得る。
      他のプレイヤーが脱落するたび、1VPを得る。
    en: |-
      Whenever you are eliminated, gain 2 VP.
      Whenever another player is eliminated, gain 1 VP.

  toll:
    rules: |
      rule toll:
          once per round, after anyone harvest: add 1 to alarm
    example: harvest; harvest; p2 harvest; expect alarm is 2
    ja: プレイヤーごとに各ラウンド1回まで、いずれかのプレイヤーが「収穫」を行うたび、警戒度を1増やしてください。
    en: Once per round for each player, whenever any player harvests, increase the alarm level by 1.

  sweep:
    rules: |
      rule sweep:
          after eliminate: player lose all coin
    example: eliminate p2; expect coin of p2 is 0 and your coin is 5
    ja: プレイヤーが脱落するたび、そのプレイヤーはコインをすべて失います。
    en: Whenever a player is eliminated, that player loses all their coins.

  first_home:
    steps: |
      go_out
      each gone_out player gain (their finishing_place) vp
    example: cast; expect your vp is 1 and count player is 2
    ja: 即時：上がる。上がった各プレイヤーは、自身の上がりの順位と同じ数のVPを得る。
    en: "Instant: Go out. Each finished player gains VP equal to their finishing place."

  round_the_table:
    steps: |
      players take turns from next_player of you until alarm >= 3:
          gain 1 vp
          add 1 to alarm
    example: "cast; expect your vp is 1 and alarm is 3"
    ja: "即時：警戒度が3以上になるまで、自分の次のプレイヤーから時計回りに、プレイヤーについて1人ずつ、何周でも次を行う。\n1. そのプレイヤーは、1VPを得る。\n2. そのプレイヤーは、警戒度を1増やす。"
    en: "Instant: Clockwise from the player after you, take turns until the alarm level is 3 or more. For each player in turn, do the following:\n1. That player gains 1 VP.\n2. That player increases the alarm level by 1."
