# Which word a name, an `of` or an `as` belongs to, and conditions by cases.
game:
  grid: {kind: plot, columns: 3, rows: 3}
words:
  ja:
    plot: 区画
    guess: 予想
    reach: {name: 射程, holds: "{plot}が{scout}の射程内である"}
    fair: {name: 妥当な数, adjective: 妥当な}
  en:
    plot: plot
    guess: guess
    reach: {name: Reach, holds: "{plot} is within reach of {scout}"}
    fair: {name: Fair numbers, adjective: fair}
scripts:
  picked_tag:
    steps: |
      choose terrain
      gain 1 vp per terrain space
    example: "answer lake; cast; expect your vp is count lake space and your vp > 0"
    ja: "即時：地形を1種類選ぶ。その地形のマス1つにつき、1VPを得る。"
    en: "Instant: Choose any terrain. Gain 1 VP for each space of that terrain."

  last_as:
    steps: |
      choose number from 1 to count player as guess
      gain guess vp
    example: answer 3; cast; expect your vp is 3
    ja: "即時：1からプレイヤーの数までの数（以下「予想」）を1つ選ぶ。予想と同じ数のVPを得る。"
    en: "Instant: Choose a number from 1 to the number of players (the guess). Gain VP equal to the guess."

  reach:
    rules: |
      condition reach plot of scout:
          plot is around scout
    example: "given: put your spare scout on a1; expect count (plot where reach plot of (the your scout)) is 3"
    ja: "ある区画と斥候について、その区画がその斥候の射程内であるのは、その区画がその斥候から縦・横・斜めに1歩進んだ先の区画である場合です。"
    en: "A plot is within reach of a scout if that plot is 1 step in any of the eight directions from that scout."

  fair:
    rules: |
      condition fair number:
          if number is 0: no
          else if your coin > 9: number > 5
          else if number is 1: yes
          else: number is even
    example: expect not fair 0; expect fair 1; expect fair 2; expect not fair 3; gain 10 coin; expect not fair 2
    ja: |-
      数が妥当であるかどうかは、次のように決まります。
      - その数が0なら、条件を満たさない。
      - そうでなく、自分のコインが10枚以上なら、条件は「その数が6以上である」。
      - そうでなく、その数が1なら、常に条件を満たす。
      - そうでなければ、条件は「その数が偶数である」。
    en: |-
      Whether a number is fair is decided as follows:
      - If that number is 0, no.
      - Otherwise, if you have more than 9 coins, this must hold: that number is more than 5.
      - Otherwise, if that number is 1, yes.
      - Otherwise, this must hold: that number is even.
