# Dice that lie on the table: shared ones, and a set for each player.
game:
  dice:
    die: {sides: 6, count: 5}
    bone: {sides: 6, each: 2, seen: owner}
    lucky_die: {sides: 8, each: 1}
  tags:
    trick: {pair: {}, run: {}}
  state:
    marks: {type: number, per: [player, trick], sheet: true}
words:
  ja: {trick: 役, pair: ペア, run: 連番, marks: 得点, bone: 骨ダイス, lucky_die: 幸運ダイス, gamble: 賭けダイス, first: 基準ダイス}
  en: {trick: trick, pair: Pair, run: Run, marks: marks, bone: bone die, lucky_die: lucky die, gamble: gambled dice, first: chosen die}
scripts:
  roll_two:
    steps: |
      roll 2 die
      gain (sum of die) vp
    example: dice 3, 4; cast; expect your vp is 7 and your die is 7 and count die is 2
    ja: 即時：サイコロを2個振る。サイコロの出目の合計と同じ数のVPを得る。
    en: "Instant: Roll 2 dice. Gain VP equal to the total of the dice."

  roll_one:
    steps: |
      roll a die
      gain (your die) vp
    example: dice 5; cast; expect your vp is 5 and count die is 1
    ja: 即時：サイコロを1個振る。自分のサイコロの出目と同じ数のVPを得る。
    en: "Instant: Roll a die. Gain VP equal to your die roll."

  roll_so_many:
    steps: |
      roll (your coin - 2) die
      gain (highest of die - lowest of die) vp
    example: dice 2, 6, 3; cast; expect your vp is 4
    ja: 即時：サイコロを自分のコインの数から2を引いた値と同じ数だけ振る。（サイコロの最も大きい出目）から（サイコロの最も小さい出目）を引いた値と同じ数のVPを得る。
    en: "Instant: Roll a number of dice equal to your coins minus 2. Gain VP equal to the highest number on the dice minus the lowest number on the dice."

  roll_all:
    steps: |
      roll each die
      gain 2 vp per die showing 4
    example: dice 1; roll a die; dice 4, 1, 4, 6, 4; cast; expect your vp is 6 and count die is 5
    ja: 即時：サイコロをすべて振る。出目が4のサイコロ1個につき、2VPを得る。
    en: "Instant: Roll all the dice. Gain 2 VP for each die showing 4."

  reroll_some:
    steps: |
      reroll some die
      gain (sum of die) vp
    example: dice 1, 1, 2, 6, 6; roll each die; answer 1, 1, not 1, done; dice 5, 4; cast; expect your vp is 23
    ja: 即時：サイコロを好きな数だけ選び、振り直す。サイコロの出目の合計と同じ数のVPを得る。
    en: "Instant: Reroll any number of dice. Gain VP equal to the total of the dice."

  sum_in_parentheses:
    steps: gain (sum of (die)) vp
    example: dice 1, 1, 2, 6, 6; roll each die; cast; expect your vp is 16
    ja: 即時：サイコロの出目の合計と同じ数のVPを得る。
    en: "Instant: Gain VP equal to the total of the dice."

  reroll_named:
    steps: |
      reroll up to 2 die as gamble
      gain (sum of gamble) vp
    example: dice 1, 2, 3; roll 3 die; answer 1, 2; dice 5, 4; cast; expect your vp is 9
    ja: 即時：サイコロ（以下「賭けダイス」）を2個まで選び、振り直す。賭けダイスの出目の合計と同じ数のVPを得る。
    en: "Instant: Reroll up to 2 dice (the gambled dice). Gain VP equal to the total of the gambled dice."

  reroll_singly:
    steps: |
      reroll some die with lowest face one at a time
    example: dice 1, 3; roll 2 die; answer 1, 3; dice 6, 2; cast; expect sum of die is 8
    ja: 即時：出目が最も小さいサイコロを好きな数だけ、1個ずつ選び、そのたびに振り直す。
    en: "Instant: Reroll any number of dice with the lowest number, one at a time."

  reroll_low:
    steps: |
      reroll each die where die <= 2
    example: dice 1, 2, 3; roll 3 die; dice 5, 4; cast; expect sum of die is 12
    ja: 即時：出目が2以下のサイコロをすべて振り直す。
    en: "Instant: Reroll all the dice showing 2 or less."

  keep_and_reroll:
    steps: |
      keep some die
      reroll each die
    example: dice 1, 5, 3; roll 3 die; answer 5, done; dice 2, 2; cast; expect sum of kept die is 5 and count unkept die showing 2 is 2
    ja: 即時：サイコロを好きな数だけ選び、キープする。サイコロをすべて振り直す。
    en: "Instant: Keep any number of dice. Reroll all the dice."

  count_kept:
    steps: |
      gain (sum of kept die) vp if no unkept die
    example: dice 1, 5; roll 2 die; keep each die; cast; expect your vp is 6; dice 2, 2; roll 2 die; expect no kept die
    ja: 即時：キープしていないサイコロがないなら、キープしたサイコロの出目の合計と同じ数のVPを得る。
    en: "Instant: If there is no unkept die, gain VP equal to the total of the kept dice."

  turn_to_six:
    steps: |
      set a die to 6
    example: dice 1, 2; roll 2 die; answer 1; cast; expect your die is 8
    ja: 即時：サイコロを1個選び、そのサイコロの出目を6に変える。
    en: "Instant: Turn a die to show 6."

  turn_over:
    steps: |
      choose die
      set die to 7 - die
    example: dice 1, 2; roll 2 die; answer 2; cast; expect sum of die is 6
    ja: 即時：サイコロを1個選ぶ。そのサイコロの出目を7からそのサイコロの出目を引いた値に変える。
    en: "Instant: Choose a die. Turn that die to show 7 minus the number on that die."

  turn_all:
    steps: |
      set each die showing 1 to 2
    example: dice 1, 1, 4; roll 3 die; cast; expect sum of die is 8
    ja: 即時：出目が1のサイコロそれぞれの出目を2に変える。
    en: "Instant: Turn all the dice showing 1 to show 2."

  raise_one:
    steps: |
      add 1 to a die
    example: dice 6, 2, 3; roll 3 die; answer not 6, 2; cast; expect most_alike of die is 2
    ja: 即時：サイコロを1個選び、そのサイコロの出目を1増やす。
    en: "Instant: Raise a die by 1."

  lower_one:
    steps: |
      subtract 2 from a die
    example: dice 1, 2, 5; roll 3 die; cast; expect longest_run of die is 3
    ja: 即時：サイコロを1個選び、そのサイコロの出目を2減らす。
    en: "Instant: Lower a die by 2."

  of_a_kind:
    steps: |
      gain 5 vp if most_alike of die >= 3
    example: dice 2, 5, 2, 2, 5; roll each die; cast; expect your vp is 5
    ja: 即時：サイコロに同じ目が3個以上あるなら、5VPを得る。
    en: "Instant: If at least 3 of the dice show the same number, gain 5 VP."

  full_house:
    steps: |
      gain 5 vp if most_alike of die is 3 and different_faces of die is 2
    example: dice 2, 5, 2, 2, 5; roll each die; cast; expect your vp is 5
    ja: 即時：サイコロで最も多くそろった目の個数が3で、かつサイコロの出目の種類数が2なら、5VPを得る。
    en: "Instant: If the size of the largest matching set among the dice is 3 and the count of different numbers on the dice is 2, gain 5 VP."

  straight:
    steps: |
      gain 5 vp if longest_run of die >= 4
      gain (longest_run of die) coin
    example: dice 3, 5, 4, 4, 6; roll each die; cast; expect your vp is 5 and your coin is 9
    ja: |-
      即時：次を順に行う。
      1. サイコロの出目に4個以上の連番があるなら、5VPを得る。
      2. サイコロの出目で最も長い連番の長さと同じ数のコインを得る。
    en: |-
      Instant: Do the following in order:
      1. If the dice show a run of at least 4 consecutive numbers, gain 5 VP.
      2. Gain coins equal to the length of the longest run of consecutive numbers on the dice.

  doubles:
    steps: |
      for each die as first: gain 1 vp if any die except first where die is first
    example: dice 3, 5, 3; roll 3 die; cast; expect your vp is 2
    ja: 即時：サイコロ（以下「基準ダイス」）それぞれについて、出目が基準ダイスの出目と同じ、基準ダイス以外のサイコロがあるなら、1VPを得る。
    en: "Instant: For each die (the chosen die), if there is a die other than the chosen die showing the same as the chosen die, gain 1 VP."

  many_sixes:
    steps: |
      gain 1 vp if count die showing 6 >= 2
      gain 1 coin if no die showing 1
    example: dice 6, 6, 3; roll 3 die; cast; expect your vp is 1 and your coin is 6
    ja: |-
      即時：次を順に行う。
      1. 出目が6のサイコロが2個以上あるなら、1VPを得る。
      2. 出目が1のサイコロがないなら、コインを1枚得る。
    en: |-
      Instant: Do the following in order:
      1. If there are 2 or more dice showing 6, gain 1 VP.
      2. If there is no die showing 1, gain 1 coin.

  cups:
    steps: |
      each player roll each their bone
      gain (count bone showing 4) vp
    example: dice 4, 1, 4, 2, 3, 4; cast; expect your vp is 3 and sum of your bone is 5
    ja: 即時：各プレイヤーは、自身の骨ダイスをすべて振る。あなたは出目が4の骨ダイス（全員のもの）の数と同じ数のVPを得る。
    en: "Instant: Each player rolls all their bone dice. You gain VP equal to the number of bone dice (of all players) showing 4."

  show_down:
    steps: |
      reveal each bone
      return your bone with lowest face
    example: dice 4, 1; roll each your bone; cast; expect count your bone is 1 and sum of your bone is 4
    ja: 即時：骨ダイス（全員のもの）をすべて全員に見せる。出目が最も小さい自分の骨ダイスを1個選び、場から取り除く。
    en: "Instant: Reveal all the bone dice (of all players). Put one of your bone dice with the lowest number out of play."

  peek:
    steps: |
      look_at rival bone
      owner of bone gain 1 vp
    example: dice 4, 1; p2 roll each their bone; answer p2; cast; expect vp of p2 is 1
    ja: 即時：他のプレイヤーの骨ダイスを1個選び、見る。その骨ダイスの持ち主は、1VPを得る。
    en: "Instant: Look at another player's bone die. That bone die's owner gains 1 VP."

  win_back:
    steps: |
      roll your spare bone
    example: "given: return a your bone; dice 3; cast; expect count your bone is 2 and sum of your bone is 3"
    ja: 即時：取り除かれた自分の骨ダイスを1個選び、振る。
    en: "Instant: Roll one of your out-of-play bone dice."

  own_die:
    steps: |
      roll your lucky_die
      may reroll your lucky_die
      gain (your lucky_die) vp
    example: dice 1, 8; answer yes; cast; expect your vp is 8 and your lucky_die is 8
    ja: |-
      即時：次を順に行う。
      1. 自分の幸運ダイスを振る。
      2. 自分の幸運ダイスを振り直してもよい。
      3. 自分の幸運ダイスの出目と同じ数のVPを得る。
    en: |-
      Instant: Do the following in order:
      1. Roll your lucky die.
      2. You may reroll your lucky die.
      3. Gain VP equal to your lucky die roll.

  empty_cup:
    steps: |
      gain 1 vp if no your bone
    example: return each your bone; cast; expect your vp is 1
    ja: 即時：自分の骨ダイスがないなら、1VPを得る。
    en: "Instant: If you have no bone die, gain 1 VP."

  one_of_yours:
    steps: |
      roll a bone
    example: dice 2; cast; expect count your bone is 1 and count bone of p2 is 2
    ja: 即時：自分の骨ダイスを1個振る。
    en: "Instant: Roll one of your bone dice."

  odd_faces:
    steps: |
      gain (sum of odd die) vp
    example: dice 1, 4, 5; roll 3 die; cast; expect your vp is 6
    ja: 即時：奇数のサイコロの出目の合計と同じ数のVPを得る。
    en: "Instant: Gain VP equal to the total of the odd dice."

  write_it_down:
    steps: |
      choose empty trick
      set your marks at trick to count die showing 6
      gain (sum your marks at trick for each trick) vp
    example: answer pair; cast; dice 6; roll a die; cast; expect your vp is 1 and your marks at run is 1 and no empty trick
    ja: 即時：未記入の役を1種類選ぶ。その役での自分の得点を出目が6のサイコロの数にする。スコアシートに書いた自分の得点の合計と同じ数のVPを得る。
    en: "Instant: Choose any empty trick. Set your marks at that trick to the number of dice showing 6. Gain VP equal to the total of your marks on the score sheet."

  on_a_roll:
    effect: |
      after you roll a die if any die showing 1: gain 1 coin
    example: dice 1, 1, 3; roll 3 die; dice 1; reroll each die showing 3; expect your coin is 6
    ja: 自分がサイコロを1個振った後、出目が1のサイコロがあるなら、コインを1枚得る。
    en: After you roll a die, if there is a die showing 1, gain 1 coin.
