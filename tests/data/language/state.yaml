# What a game keeps track of.
scripts:
  raise_a_number:
    steps: |
      add 2 to alarm
    example: cast; expect alarm is 2
    ja: 即時：警戒度を2増やす。
    en: "Instant: Increase the alarm level by 2."

  lower_a_number:
    steps: |
      subtract 1 from your fame
    example: "given: set your fame to 3; cast; expect your fame is 2"
    ja: 即時：自分の名声を1減らす。
    en: "Instant: Reduce your fame by 1."

  add_a_value:
    steps: |
      add your coin to your fame
    example: cast; expect your fame is 5
    ja: 即時：自分の名声を自分のコインの数だけ増やす。
    en: "Instant: Increase your fame by your coins."

  add_per:
    steps: |
      add 2 per your scout to alarm
    example: "given: scout_on east_1; cast; expect alarm is 2"
    ja: 即時：盤上にある自分の斥候1個につき、警戒度を2増やす。
    en: "Instant: Increase the alarm level by 2 for each of your scouts in the playing area."

  set_a_number:
    steps: |
      set alarm to 0
    example: "given: set alarm to 3; cast; expect alarm is 0"
    ja: 即時：警戒度を0にする。
    en: "Instant: Set the alarm level to 0."

  raise_a_flag:
    steps: |
      set night to yes
    example: cast; expect night
    ja: 即時：「夜」の状態にする。
    en: "Instant: Put night into effect."

  lower_a_flag:
    steps: |
      set night to no
    example: "given: set night to yes; cast; expect not night"
    ja: 即時：「夜」の状態を解除する。
    en: "Instant: End night."

  flag_a_piece:
    steps: |
      choose rival scout
      set tired scout to yes
    example: "given: p2 scout_on east_1; cast; expect any tired scout"
    ja: 即時：他のプレイヤーの斥候を1個選ぶ。その斥候を「疲労」の状態にする。
    en: "Instant: Choose another player's scout. Mark that scout as tired."

  unflag_pieces:
    steps: |
      for each your tired piece: set tired piece to no
    example: "given: scout_on east_1; cast; expect no tired scout"
    ja: 即時：疲労している自分のコマすべての「疲労」の状態を解除する。
    en: "Instant: Mark each of your tired pieces as no longer tired."

  appoint_you:
    steps: |
      set leader to you
    example: cast; expect leader is you
    ja: 即時：自分をリーダーにする。
    en: "Instant: Become the leader."

  appoint_a_choice:
    steps: |
      set capital to region except capital
    example: cast; expect capital is west
    ja: 即時：首都以外の地域を1つ選び、首都にする。
    en: "Instant: Choose a region other than the capital to be the capital."

  clear_it:
    steps: |
      set capital to nothing
    example: cast; expect capital is nothing
    ja: 即時：首都をなしにする。
    en: "Instant: Clear the capital."

  test_for_nothing:
    steps: |
      if leader is nothing: gain 1 vp
    example: cast; expect your vp is 1
    ja: 即時：リーダーがいないなら、1VPを得る。
    en: "Instant: If there is no leader, gain 1 VP."

  test_who:
    steps: |
      if leader is you: gain 1 vp
      else: leader lose 1 coin
    example: "given: set leader to p2; cast; expect coin of p2 is 4"
    ja: 即時：自分がリーダーなら、1VPを得る。そうでなければ、リーダーは、コインを1枚失う。
    en: "Instant: If you are the leader, gain 1 VP. Otherwise, the leader loses 1 coin."
