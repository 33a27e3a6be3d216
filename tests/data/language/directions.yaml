# Directions on a grid, and pieces with two sides. The three players sit at row 1, column a and row 5.
game:
  grid: {kind: plot, columns: 5, rows: 5}
  pieces:
    scout: {each: 8, back: veteran}
    tower: {each: 2, changes_owner: true}
  state:
    wind: direction
words:
  ja: {plot: 区画, wind: 風向き, veteran: {name: 古参, adjective: 古参の}}
  en: {plot: plot, wind: wind direction, veteran: veteran}
scripts:
  forward_is_the_owners:
    steps: |
      for each scout: move scout to plot forward of scout
    example: "given: each player put their spare scout on c3; cast; expect any your scout on c4; expect any scout of p2 on d3; expect any scout of p3 on c2; expect c3 is behind (the your scout) and c5 is in front of (the your scout)"
    ja: 即時：斥候それぞれについて、その斥候から前に1歩進んだ先の区画を1つ選び、その斥候をそこへ移動させる。
    en: "Instant: For each scout, move that scout to a plot 1 step straight forward from that scout."

  from_a_place:
    steps: |
      each player put their spare scout on each plot 2 steps diagonally forward from c3
    example: cast; expect count scout is 6; expect count your scout on a5 is 1; expect count scout on e5 is 2; expect count scout of p2 on e1 is 1
    ja: 即時：各プレイヤーは、c3からそのプレイヤーにとっての斜め前に2歩進んだ先の区画それぞれに自身の手元の斥候1個を置く。
    en: "Instant: Each player puts one of their spare scouts on each plot 2 steps diagonally forward (as seen by that player) from c3."

  sideways_and_back:
    steps: |
      choose your scout
      gain 1 vp per tower sideways from scout
      gain 1 wood per tower diagonally backward of scout
      gain 1 coin per tower left of scout
    example: "given: put your spare scout on b2; given: put your spare tower on c2; given: put your spare tower on a1; given: p2 put their spare tower on a2; cast; expect your vp is 2 and your wood is 1 and your coin is 6"
    ja: 即時：自分の斥候を1個選ぶ。その斥候から左右どちらかに1歩進んだ先の塔1個につき、1VPを得る。その斥候から斜め後ろに1歩進んだ先の塔1個につき、木材を1個得る。その斥候から左に1歩進んだ先の塔1個につき、コインを1枚得る。
    en: "Instant: Choose one of your scouts. Gain 1 VP for each tower 1 step sideways from that scout. Gain 1 wood for each tower 1 step diagonally back from that scout. Gain 1 coin for each tower 1 step left from that scout."

  all_around:
    steps: |
      gain 1 vp per plot around your scout
    example: "given: put your spare scout on a1; given: put your spare scout on b2; given: scout_on east_1; cast; expect your vp is 9"
    ja: 即時：自分の斥候から縦・横・斜めに1歩進んだ先の区画1つにつき、1VPを得る。
    en: "Instant: Gain 1 VP for each plot 1 step in any of the eight directions from one of your scouts."

  within_reach:
    steps: |
      move your scout to empty plot up to 2 steps orthogonally from scout
    example: "given: put your spare scout on a1; given: put your spare tower on a2; answer not a4, not b2, not a2, a3; cast; expect any scout on a3"
    ja: 即時：自分の斥候を1個選び、その斥候から縦か横に2歩以内のコマのない区画へ移動させる。
    en: "Instant: Move one of your scouts to an empty plot up to 2 steps horizontally or vertically from that scout."

  a_chosen_direction:
    steps: |
      choose direction
      set wind to direction
      move your scout to plot (your wood) steps in direction from scout
    example: "given: put your spare scout on a1; gain 3 wood; answer north_east; cast; expect any scout on d4; expect wind is north_east; expect e5 is in wind from d4"
    ja: 即時：方向を1つ選ぶ。その方向を風向きにする。自分の斥候を1個選び、その斥候からその方向に自分の木材の数と同じ歩数進んだ先の区画へ移動させる。
    en: "Instant: Choose a direction. Make that direction the wind direction. Move one of your scouts to a plot as many steps as your wood in that direction from that scout."

  by_the_compass:
    steps: |
      return each scout in line south from your tower
    example: "given: put your spare tower on b3; given: put your spare scout on b1; given: put your spare scout on b4; cast; expect b1 is empty; expect b4 is north of b3"
    ja: 即時：自分の塔から南に延びる直線上にある斥候をすべて持ち主の手元に戻す。
    en: "Instant: Return each scout on a straight line south from one of your towers to its owner's supply."

  along_a_line_until:
    steps: |
      gain 1 vp per plot in line diagonally from b2 until tower
    example: "given: p2 put their spare tower on d4; cast; expect your vp is 4"
    ja: 即時：b2から斜めに延びる直線上で、最初の塔の手前（なければ端）までにある区画1つにつき、1VPを得る。
    en: "Instant: Gain 1 VP for each plot on a straight line diagonally from b2, before it meets a tower or the edge."

  along_a_line_to:
    steps: |
      gain 1 vp per plot in line from a1 to tower
    example: "given: put your spare tower on a4; given: put your spare tower on a5; cast; expect your vp is 2; set alarm to count plot along a line from a1 to tower; add count plot in line north from a1 until tower to alarm; expect alarm is 4"
    ja: 即時：a1から縦・横・斜めに延びる直線上で、最初の塔との間にある区画1つにつき、1VPを得る。
    en: "Instant: Gain 1 VP for each plot on a straight line from a1 to a tower, before the first of those."

  a_clear_run:
    steps: |
      move your tower to empty plot in unbroken line orthogonally from tower
    example: "given: put your spare tower on a1; given: put your spare scout on a3; answer not a3, not a4, not b2, e1; cast; expect any tower on e1"
    ja: 即時：自分の塔を1個選び、その塔から縦か横に途切れず並ぶコマのない区画へ移動させる。
    en: "Instant: Move one of your towers to an empty plot in an unbroken straight line of empty plots horizontally or vertically from that tower."

  a_closed_run:
    steps: |
      return each rival scout in unbroken line from a1 to your tower
    example: "given: p2 put their spare scout on b1; given: put your spare tower on c1; given: p2 put their spare scout on a2; given: put your spare tower on a4; given: p3 put their spare scout on b2; cast; expect b1 is empty; expect count scout is 2"
    ja: 即時：a1と自分の塔に挟まれて縦・横・斜めに途切れず並ぶ他のプレイヤーの斥候をすべて持ち主の手元に戻す。
    en: "Instant: Return each of the other players' scouts in an unbroken straight line of other players' scouts from a1 to one of your towers to its owner's supply."

  a_plot_that_closes_a_run:
    steps: |
      gain 1 vp per plot where any rival scout in unbroken line from plot to your tower
    example: "given: p2 put their spare scout on b1; given: put your spare tower on c1; cast; expect your vp is 1"
    ja: 即時：縦・横・斜めのどれかに途切れず並ぶ他のプレイヤーの斥候を自分の塔との間に挟める区画1つにつき、1VPを得る。
    en: "Instant: Gain 1 VP for each plot from which an unbroken straight line of other players' scouts runs to one of your towers."

  in_between:
    steps: |
      choose plot
      gain 1 vp if 1 + count scout between a1 and plot * 2 is 3 and no tower between your tower and plot
    example: "given: put your spare scout on b2; answer c3, c2; cast; cast; expect your vp is 1 and count plot between e1 and a5 is 3 and b2 is not between a1 and b2"
    ja: 即時：区画を1つ選ぶ。1とa1とその区画の間の直線上にある斥候の数の2倍の合計が3で、かつ自分の塔とその区画の間の直線上にある塔がないなら、1VPを得る。
    en: "Instant: Choose a plot. If 1 plus (twice the number of scouts on a straight line between a1 and that plot) is 3 and there is no tower on a straight line between one of your towers and that plot, gain 1 VP."

  how_far:
    steps: |
      gain (distance from the your scout to e2) vp
    example: "given: put your spare scout on b4; cast; expect your vp is 5"
    ja: 即時：自分の斥候（1個だけの場合）がある場所からe2までの距離と同じ数のVPを得る。
    en: "Instant: Gain VP equal to the distance from the place of your only scout to e2."

  home_rows:
    steps: |
      each player put their spare scout on each dark plot where own_row of plot is 2
    example: cast; expect count scout is 6; expect count scout on b2 is 2; expect any scout of p2 on b4; expect any scout of p3 on d4
    ja: 即時：各プレイヤーは、自身の側から数えた段が2である濃い色の区画それぞれに自身の手元の斥候1個を置く。
    en: "Instant: Each player puts one of their spare scouts on each dark plot whose row (counting from their side) is 2."

  the_other_side:
    steps: |
      turn_over each your scout
      gain 1 vp per veteran scout
    example: "given: put your spare scout on a1; cast; expect your vp is 1; given: put your spare scout on a2; cast; expect your vp is 2; expect the scout on a2 is veteran"
    ja: 即時：自分の斥候をすべて裏返す。古参の斥候1個につき、1VPを得る。
    en: "Instant: Turn over each of your scouts. Gain 1 VP for each veteran scout."

  changing_hands:
    steps: |
      set owner of each rival tower to you
    example: "given: p3 put their spare tower on a1; cast; expect any your tower on a1; return your tower; expect count your spare tower is 3 and count spare tower of p3 is 1"
    ja: 即時：他のプレイヤーの塔をすべて自分のものにする。
    en: "Instant: Change the owner of each of the other players' towers to you."

  a_position_that_comes_again:
    steps: |
      gain repetitions vp
    example: "answer harvest, harvest; take_turn; take_turn; cast; expect your vp is 2"
    ja: 即時：この手番の開始時の局面が現れた回数と同じ数のVPを得る。
    en: "Instant: Gain VP equal to the number of times that this turn's starting position has occurred."

  a_back_that_only_one_kind_has:
    steps: |
      turn_over each your piece except tower
      gain 1 vp per veteran piece
    example: "given: put your spare scout on a1; given: put your spare tower on a2; cast; expect your vp is 1"
    ja: 即時：塔以外の自分のコマをすべて裏返す。古参の斥候1個につき、1VPを得る。
    en: "Instant: Turn over each of your pieces except towers. Gain 1 VP for each veteran scout."
