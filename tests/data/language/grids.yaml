# A square grid and its groups, beside the shared game's tiles.
game:
  grid:
    kind: plot
    columns: 4
    rows: 3
    groups:
      lane: {along: [columns]}
      street: {along: [rows]}
      slope: {along: [diagonals]}
      trio: {along: [rows, columns, diagonals], length: 3}
  state:
    parade: lane
words:
  ja: {plot: 区画, parade: 巡回路, bottom_plot: 落下点, lane: 路地, street: 通り, slope: 坂, trio: {name: 並び, counter: 本}}
  en: {plot: plot, parade: parade route, bottom_plot: landing plot, lane: lane, street: street, slope: slope, trio: trio}
scripts:
  every_run:
    steps: |
      gain 1 vp per trio
    example: cast; expect your vp is 14; expect count lane is 4; expect count street is 3; expect count slope is 8
    ja: 即時：並び1本につき、1VPを得る。
    en: "Instant: Gain 1 VP for each trio."

  no_corners:
    steps: |
      put your spare scout on each plot next to b2
    example: cast; expect count scout is 4; expect count scout in lane_b is 2; expect count scout in street_2 is 2
    ja: 即時：b2に隣接する区画それぞれに自分の手元の斥候1個を置く。
    en: "Instant: Put one of your spare scouts on each plot next to b2."

  pick_a_group:
    steps: |
      choose empty lane
      put your spare scout on each plot in lane
    example: "given: put your spare tower on a3; answer not lane_a, lane_c; cast; expect count scout in lane_c is 3"
    ja: 即時：コマのない路地を1つ選ぶ。その路地の区画それぞれに自分の手元の斥候1個を置く。
    en: "Instant: Choose an empty lane. Put one of your spare scouts on each plot in that lane."

  where_it_lies:
    steps: |
      choose plot
      gain (column_number of plot) vp and (row_number of plot) wood
    example: answer d2; cast; expect your vp is 4; expect your wood is 2
    ja: 即時：区画を1つ選ぶ。その区画の列番号と同じ数のVPと、その区画の行番号と同じ数の木材を得る。
    en: "Instant: Choose a plot. Gain VP equal to that plot's column number, and wood equal to that plot's row number."

  pieces_in_a_group:
    steps: |
      choose trio
      return each rival scout in trio
    example: "given: p2 put their spare scout on b2; given: p2 put their spare scout on b1; answer trio_a3_c1; cast; expect b2 is empty; expect count scout is 1"
    ja: 即時：並びを1本選ぶ。その並びにある他のプレイヤーの斥候をすべて持ち主の手元に戻す。
    en: "Instant: Choose a trio. Return each of the other players' scouts in that trio to its owner's supply."

  groups_with:
    steps: |
      gain 1 vp per trio with your scout
    example: "given: put your spare scout on a1; given: put your spare scout on b1; given: scout_on east_1; cast; expect your vp is 6"
    ja: 即時：自分の斥候がある並び1本につき、1VPを得る。
    en: "Instant: Gain 1 VP for each trio where you have a scout."

  groups_without:
    steps: |
      gain 1 vp per lane where no rival scout in lane
    example: "given: p2 put their spare scout on a1; given: put your spare scout on b1; cast; expect your vp is 3"
    ja: 即時：他のプレイヤーの斥候がない路地1つにつき、1VPを得る。
    en: "Instant: Gain 1 VP for each lane where no other player has a scout."

  through_a_place:
    steps: |
      choose plot
      gain 1 vp per trio through plot
    example: answer b2; cast; expect your vp is 5; expect count trio through east_1 is 0
    ja: 即時：区画を1つ選ぶ。その区画を通る並び1本につき、1VPを得る。
    en: "Instant: Choose a plot. Gain 1 VP for each trio through that plot."

  through_a_piece:
    steps: |
      choose your scout
      gain 1 vp per slope through scout
    example: "given: put your spare scout on a1; cast; expect your vp is 1"
    ja: 即時：自分の斥候を1個選ぶ。その斥候を通る坂1つにつき、1VPを得る。
    en: "Instant: Choose one of your scouts. Gain 1 VP for each slope through that scout."

  through_any:
    steps: |
      gain 1 vp per street through rival tower
    example: "given: p2 put 2 their spare tower on a1; given: p3 put their spare tower on d3; cast; expect your vp is 2"
    ja: 即時：他のプレイヤーの塔を通る通り1つにつき、1VPを得る。
    en: "Instant: Gain 1 VP for each street through another player's tower."

  narrowed_twice:
    steps: |
      gain 1 vp per trio with your scout through a1
    example: "given: put your spare scout on c3; cast; expect your vp is 1; expect count trio through a1 through b1 is 1"
    ja: 即時：自分の斥候がある、a1を通る並び1本につき、1VPを得る。
    en: "Instant: Gain 1 VP for each trio through a1 where you have a scout."

  overlapping_groups_count_once:
    steps: |
      choose 2 trio
      gain 1 vp per plot in trio
    example: answer trio_a1_c1, trio_b1_d1; cast; expect your vp is 4
    ja: 即時：並びを2本選ぶ。それらの並びの区画1つにつき、1VPを得る。
    en: "Instant: Choose 2 trios. Gain 1 VP for each plot in those trios."

  in_any_such_group:
    steps: |
      gain 1 vp per your scout in lane with rival tower
    example: "given: p2 put their spare tower on a1; given: put your spare scout on a3; given: put your spare scout on b1; cast; expect your vp is 1"
    ja: 即時：他のプレイヤーの塔がある路地にある自分の斥候1個につき、1VPを得る。
    en: "Instant: Gain 1 VP for each of your scouts in a lane where another player has a tower."

  is_in_a_group:
    steps: |
      choose your scout
      gain 2 vp if scout is in street_1
    example: "given: put your spare scout on c1; cast; expect your vp is 2; expect c2 is not in street_1; expect street_1 is through c1"
    ja: 即時：自分の斥候を1個選ぶ。その斥候が通り1にあるなら、2VPを得る。
    en: "Instant: Choose one of your scouts. If that scout is in street 1, gain 2 VP."

  in_no_group:
    steps: |
      gain 1 vp per plot in the lane with your scout
    example: cast; expect your vp is 0; put your spare scout on a1; cast; expect your vp is 3
    ja: 即時：自分の斥候がある路地（1つだけの場合）の区画1つにつき、1VPを得る。
    en: "Instant: Gain 1 VP for each plot in the only lane where you have a scout."

  the_lowest:
    steps: |
      choose lane
      let bottom be the empty plot in lane with lowest row_number
      put your spare scout on bottom
    example: "given: put your spare tower on b1; answer lane_b; cast; expect any scout on b2"
    ja: 即時：路地を1つ選ぶ。その路地のコマのない区画のうち、一番下の区画を確認する。その区画に自分の手元の斥候1個を置く。
    en: "Instant: Choose a lane. Note the lowest empty plot in that lane. Put one of your spare scouts on that plot."

  the_rightmost:
    steps: |
      put your spare scout on the empty plot in street_2 with highest column_number
    example: "given: put your spare tower on d2; cast; expect any scout on c2"
    ja: 即時：通り2のコマのない区画のうち、一番右の区画に自分の手元の斥候1個を置く。
    en: "Instant: Put one of your spare scouts on the rightmost empty plot in street 2."

  an_end_with_a_name:
    steps: |
      let bottom_plot be the plot in parade with lowest row_number
      put your spare scout on bottom_plot
    example: "given: set parade to lane_c; cast; expect any scout on c1"
    ja: 即時：巡回路の区画のうち、一番下の区画を「落下点」とする。落下点に自分の手元の斥候1個を置く。
    en: "Instant: Call the lowest plot in the parade route the landing plot. Put one of your spare scouts on the landing plot."

  an_end_that_may_be_tied:
    steps: |
      put your spare scout on the plot in trio_a1_c1 with lowest row_number
    example: cast; expect no scout
    ja: 即時：並びa1〜c1の、行番号が単独で最も低い区画に自分の手元の斥候1個を置く。
    en: "Instant: Put one of your spare scouts on the plot in trio a1–c1 with the lowest row number (if not tied)."

  remembered:
    steps: |
      set parade to lane with your tower
    example: "given: put your spare tower on a1; given: put your spare tower on b3; answer lane_b; cast; expect parade is lane_b"
    ja: 即時：自分の塔がある路地を1つ選び、巡回路にする。
    en: "Instant: Choose a lane where you have a tower to be the parade route."
