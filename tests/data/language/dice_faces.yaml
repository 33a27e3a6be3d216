# Dice with their own faces: symbols, other numbers, and several sorts in one cup.
game:
  tags:
    emblem: {fish: {}, weed: {}, shark: {}}
    water: {shallow: {}, deep: {}}
  dice:
    die: {faces: [-1, 0, 0, 1, 2, 5], count: 3}
    omen_die: {faces: [fish, weed, shark]}
    own_die: {faces: [fish, shark], each: 1}
    net_die:
      cup: true
      sorts:
        shallow: {count: 2, faces: [fish, fish, weed]}
        deep: {count: 1, faces: [fish, weed, shark]}
words:
  ja: {emblem: 絵柄, fish: 魚, weed: 海藻, shark: サメ, water: 深さ, shallow: 浅瀬, deep: 深海, omen_die: 予兆ダイス, own_die: 個人ダイス, net_die: 網ダイス}
  en: {emblem: emblem, fish: fish, weed: weed, shark: shark, water: water, shallow: shallow, deep: deep, omen_die: omen die, own_die: own die, net_die: net die}
scripts:
  listed_numbers:
    steps: |
      roll each die
      gain (sum of die + longest_run of die) vp
    example: dice -1, 0, 5; cast; expect your vp is 6 and your die is 4 and count die showing 0 is 1 and lowest of die is -1
    ja: "即時：サイコロをすべて振る。（サイコロの出目の合計）とサイコロの出目で最も長い連番の長さの合計と同じ数のVPを得る。"
    en: "Instant: Roll all the dice. Gain VP equal to the total of the dice plus the length of the longest run of consecutive numbers on the dice."

  one_listed_number:
    steps: |
      roll a die
      add 1 to a die
    example: dice -1; cast; expect your die is 0; dice 2; cast; expect sum of die is 2
    ja: "即時：サイコロを1個振る。サイコロを1個選び、そのサイコロの出目を1増やす。"
    en: "Instant: Roll a die. Raise a die by 1."

  last_symbol:
    steps: |
      roll omen_die
      gain 1 vp if your omen_die is shark
    example: dice shark, fish; cast; cast; expect your vp is 1
    ja: "即時：予兆ダイスを1個振る。自分の予兆ダイスの出目がサメなら、1VPを得る。"
    en: "Instant: Roll an omen die. If your omen die roll is shark, gain 1 VP."

  own_symbol:
    steps: |
      roll own_die
      gain 1 vp if your own_die is shark
    example: dice shark, fish; cast; cast; expect your vp is 1
    ja: "即時：自分の個人ダイスを振る。自分の個人ダイスの出目がサメなら、1VPを得る。"
    en: "Instant: Roll your own die. If your own die shows shark, gain 1 VP."

  from_the_cup:
    steps: |
      roll 2 random spare net_die
      gain 1 vp per net_die showing fish
    example: expect no net_die; dice fish, weed; cast; expect your vp is 1 and count spare net_die is 1
    ja: "即時：次を順に行う。\n1. カップの中の網ダイスをランダムに2個選び、振る。\n2. 出目が魚の網ダイス1個につき、1VPを得る。"
    en: "Instant: Do the following in order:\n1. Roll 2 random undrawn net dice.\n2. Gain 1 VP for each net die showing fish."

  drawn_by_a_rival:
    steps: |
      rival roll 2 random spare net_die
      rival gain 1 vp per net_die showing fish
    example: dice fish, fish; answer p3; cast; expect vp of p3 is 2 and count spare net_die is 1
    ja: "即時：次を順に行う。\n1. 他のプレイヤーを1人選ぶ。\n2. 次を2回繰り返す。\n   - そのプレイヤーは、カップの中の網ダイスをランダムに1個選び、振る。\n3. そのプレイヤーは、出目が魚の網ダイス1個につき、1VPを得る。"
    en: "Instant: Do the following in order:\n1. Choose another player.\n2. Do the following twice:\n   - That player rolls a random undrawn net die.\n3. That player gains 1 VP for each net die showing fish."

  drawn_by_each:
    steps: |
      each player roll (their vp) random spare net_die
    example: dice fish, fish; p2 gain 2 vp; cast; expect count spare net_die is 1
    ja: "即時：プレイヤーそれぞれについて、そのプレイヤーのVPと同じ回数だけ、次を繰り返す。\n- そのプレイヤーは、カップの中の網ダイスをランダムに1個選び、振る。"
    en: "Instant: For each player, do the following a number of times equal to that player's VP:\n- That player rolls a random undrawn net die."

  of_a_sort:
    steps: |
      roll a spare deep net_die
      gain 2 vp per shark net_die
      return each net_die where water of net_die is deep
    example: dice shark; cast; expect your vp is 2 and count spare net_die is 3
    ja: "即時：カップの中の深海の網ダイスを1個選び、振る。出目がサメの網ダイス1個につき、2VPを得る。深海である網ダイスをすべてカップに戻す。"
    en: "Instant: Roll an undrawn deep net die. Gain 2 VP for each net die showing shark. Put all the net dice that are deep back in the cup."

  turned_to_a_symbol:
    steps: |
      set each net_die to shark
    example: dice fish, fish, fish; roll 3 random spare net_die; cast; expect count net_die showing shark is 1 and any deep shark net_die
    ja: "即時：網ダイスそれぞれの出目をサメに変える。"
    en: "Instant: Turn all the net dice to show shark."

  symbol_of_one:
    steps: |
      choose net_die
      if net_die is fish: gain 1 vp
      gain 2 vp if face of net_die is your omen_die
    example: dice fish, fish, fish, fish; roll omen_die; roll 3 random spare net_die; answer deep; cast; expect your vp is 3
    ja: "即時：次を順に行う。\n1. 網ダイスを1個選ぶ。\n2. その網ダイスの出目が魚なら、1VPを得る。\n3. その網ダイスの出目が自分の予兆ダイスの出目と同じなら、2VPを得る。"
    en: "Instant: Do the following in order:\n1. Choose a net die.\n2. If that net die shows fish, gain 1 VP.\n3. If that net die shows your omen die roll, gain 2 VP."
