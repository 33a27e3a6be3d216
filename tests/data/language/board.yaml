# Pieces, places and tiles, and the words that narrow them.
scripts:
  put_one:
    steps: |
      put your spare scout on empty forest space
    example: answer west_1; cast; expect any your scout on west_1
    ja: 即時：森の空きマスを1つ選び、そこに自分の手元の斥候1個を置く。
    en: "Instant: Put one of your spare scouts on an empty forest space."

  put_two:
    steps: |
      put 2 your spare scout on lake space
    example: cast; expect count scout on east_2 is 2
    ja: 即時：自分の手元の斥候2個を、それぞれ湖のマスに置く。
    en: "Instant: Put 2 of your spare scouts, each on a lake space."

  put_on_each:
    steps: |
      for each hill space: put your spare scout on space
    example: cast; expect count your scout is 2
    ja: 即時：丘のマスそれぞれについて、そのマスに自分の手元の斥候1個を置く。
    en: "Instant: For each hill space, put one of your spare scouts on that space."

  put_a_new_one_on_each:
    steps: |
      put your spare scout on each hill space
    example: cast; expect count your scout is 2
    ja: 即時：丘のマスそれぞれに自分の手元の斥候1個を置く。
    en: "Instant: Put one of your spare scouts on each hill space."

  move_one:
    steps: |
      move your scout to space next to scout
    example: "given: scout_on east_1; answer east_2; cast; expect east_1 is empty"
    ja: 即時：自分の斥候を1個選び、隣接するマスへ移動させる。
    en: "Instant: Move one of your scouts to an adjacent space."

  move_all:
    steps: |
      move each your scout to lake space
    example: "given: scout_on east_1; cast; expect any scout on east_2"
    ja: 即時：自分の斥候をすべて、それぞれ湖のマスへ移動させる。
    en: "Instant: Move each of your scouts to a lake space."

  return_a_rival:
    steps: |
      return rival scout next to your tower
    example: "given: tower_on east_1; given: p2 scout_on east_2; cast; expect no scout"
    ja: 即時：自分の塔に隣接する他のプレイヤーの斥候を1個選び、持ち主の手元に戻す。
    en: "Instant: Return another player's scout next to one of your towers to its owner's supply."

  return_some:
    steps: |
      return some your scout
    example: "given: scout_on east_1; answer done; cast; expect any scout"
    ja: 即時：自分の斥候を好きな数だけ選び、手元に戻す。
    en: "Instant: Return any number of your scouts to your supply."

  return_of_a_player:
    steps: |
      choose rival
      return each scout of rival
    example: "given: p2 scout_on east_2; answer p2; cast; expect no scout"
    ja: 即時：他のプレイヤーを1人選ぶ。そのプレイヤーの斥候をすべて持ち主の手元に戻す。
    en: "Instant: Choose another player. Return each of that player's scouts to its owner's supply."

  without_pieces:
    steps: |
      gain 1 vp per region where no rival piece in region
    example: "given: p2 scout_on east_2; cast; expect your vp is 1"
    ja: 即時：他のプレイヤーのコマがない地域1つにつき、1VPを得る。
    en: "Instant: Gain 1 VP for each region where no other player has a piece."

  except_one:
    steps: |
      put your spare scout on hill space in region except capital
    example: cast; expect any scout on west_3
    ja: 即時：首都以外の地域内の丘のマスを1つ選び、そこに自分の手元の斥候1個を置く。
    en: "Instant: Put one of your spare scouts on a hill space in a region other than the capital."

  except_several:
    steps: |
      gain 1 vp per space in capital except forest space
    example: cast; expect your vp is 2
    ja: 即時：首都内の、森以外のマス1つにつき、1VPを得る。
    en: "Instant: Gain 1 VP for each non-forest space in the capital."

  where_a_count:
    steps: |
      gain 1 vp per space where count scout on space >= 2
    example: "given: scout_on east_1; given: p2 scout_on east_1; cast; expect your vp is 1"
    ja: 即時：斥候が2個以上あるマス1つにつき、1VPを得る。
    en: "Instant: Gain 1 VP for each space with 2 or more scouts."

  where_two_tests:
    steps: |
      gain 1 vp per rival where coin of rival > your coin and any tower of rival
    example: "given: p2 tower_on east_1; given: p2 gain 1 coin; cast; expect your vp is 1"
    ja: 即時：コインの数が自分のコインの数より多く、かつ自身の塔がある他のプレイヤー1人につき、1VPを得る。
    en: "Instant: Gain 1 VP for each other player who has more coins than you and who has a tower."

  the_only_one:
    steps: |
      the player with highest might gain 2 vp
    example: "given: p2 scout_on east_1; cast; expect vp of p2 is 2"
    ja: 即時：兵力が単独で最も高いプレイヤーは、2VPを得る。
    en: "Instant: The player with the highest might (if not tied) gains 2 VP."

  all_the_lowest:
    steps: |
      each player with lowest coin gain 2 coin
    example: "given: p2 gain 1 coin; cast; expect your coin is 7; expect coin of p2 is 6"
    ja: 即時：コインが最も少ない各プレイヤーは、コインを2枚得る。
    en: "Instant: Each player with the fewest coins gains 2 coins."

  owner_of_a_piece:
    steps: |
      choose rival tower
      owner of tower lose 1 coin
      put your spare scout on space of tower
    example: "given: p2 tower_on east_1; cast; expect coin of p2 is 4; expect any your scout on east_1"
    ja: 即時：他のプレイヤーの塔を1個選ぶ。その塔の持ち主は、コインを1枚失う。あなたはその塔があるマスに自分の手元の斥候1個を置く。
    en: "Instant: Choose another player's tower. That tower's owner loses 1 coin. You put one of your spare scouts on that tower's space."

  tile_of_a_piece:
    steps: |
      choose your scout
      set capital to region of scout
    example: "given: scout_on west_1; cast; expect capital is west"
    ja: 即時：自分の斥候を1個選ぶ。その斥候がある地域を首都にする。
    en: "Instant: Choose one of your scouts. Make that scout's region the capital."

  tile_of_a_place:
    effect: |
      after you build on space: gain 1 vp if region of space is capital
    example: build on east_1; expect your vp is 1
    ja: 自分がマスに塔を建てた後、そのマスを含む地域が首都と同じなら、1VPを得る。
    en: After you build a tower on a space, if that space's region is the same as the capital, gain 1 VP.

  lay_a_tile:
    steps: |
      lay spare region on (empty spot where ring of spot is 1)
    example: answer ring1_2; cast; expect no spare region
    ja: 即時：未配置の地域を1つ選び、中央からの距離が1である、空いている位置に置く。
    en: "Instant: Lay an unused region on an empty position whose distance from the centre is 1."

  lay_turned:
    steps: |
      lay random spare region on random empty spot at 2
    example: cast; expect no spare region
    ja: 即時：未配置の地域をランダムに1つ選び、2辺ぶん右に回して、ランダムな空いている位置に置く。
    en: "Instant: Lay a random unused region on a random empty position, turned clockwise by 2 edges."

  empty_tiles:
    steps: |
      gain 1 wood per empty region
    example: "given: scout_on east_1; cast; expect your wood is 1"
    ja: 即時：コマのない地域1つにつき、木材を1個得る。
    en: "Instant: Gain 1 wood for each empty region."

  spare_pieces:
    steps: |
      gain 1 wood per your spare tower
    example: cast; expect your wood is 2
    ja: 即時：自分の手元の塔1個につき、木材を1個得る。
    en: "Instant: Gain 1 wood for each of your spare towers."

  by_terrain:
    steps: |
      choose terrain except hill
      gain 1 coin per space where terrain of space is terrain
    example: answer forest; cast; expect your coin is 8
    ja: 即時：丘以外の地形を1種類選ぶ。その地形のマス1つにつき、コインを1枚得る。
    en: "Instant: Choose any terrain except hill. Gain 1 coin for each space of that terrain."

  a_second_place:
    steps: |
      choose space with your scout
      choose a space as goal next to space
      move your scout on space to goal
    example: "given: scout_on east_1; answer east_2; cast; expect any scout on east_2"
    ja: 即時：自分の斥候があるマスを1つ選ぶ。そのマスに隣接するマスを1つ選ぶ。元のマスにある自分の斥候1個をそのマスへ移動させる。
    en: "Instant: Choose a space where you have a scout. Choose a space next to that space. Move one of your scouts on the original space to that space."

  chained:
    steps: |
      gain 1 vp per (scout where joined scout to east_2)
    example: "given: scout_on east_1; given: scout_on west_3; given: scout_on west_1; given: p2 scout_on west_2; cast; expect your vp is 3"
    ja: 即時：同じ色のコマを途切れずたどって東部〔2〕につながっている斥候1個につき、1VPを得る。
    en: "Instant: Gain 1 VP for each scout that is joined to East [2] by an unbroken chain of its owner's pieces."

  chain_with_a_gap:
    steps: |
      gain 1 vp if no (your scout where joined scout to east_2)
    example: "given: p2 scout_on east_1; given: scout_on west_3; cast; expect your vp is 1"
    ja: 即時：同じ色のコマを途切れずたどって東部〔2〕につながっている自分の斥候がないなら、1VPを得る。
    en: "Instant: If you have no scout that is joined to East [2] by an unbroken chain of its owner's pieces, gain 1 VP."

  remove_for_good:
    steps: |
      remove your scout from the game
    example: "given: scout_on east_1; cast; expect no your scout and count your spare scout is 3"
    ja: "即時：自分の斥候を1個選び、ゲームから取り除く。"
    en: "Instant: Remove one of your scouts from the game."

  either_tag:
    steps: |
      gain 1 vp per forest or lake space with your scout
    example: "given: scout_on east_1; cast; expect your vp is count (space with your scout where space is not hill)"
    ja: "即時：自分の斥候がある森のマスか湖のマス1つにつき、1VPを得る。"
    en: "Instant: Gain 1 VP for each forest or lake space where you have a scout."
