# Tracks, places that belong to a player, and pieces that belong to nobody.
game:
  places:
    stall: {table: stalls, track: ring, fields: {owner: player, toll: number}}
    rung: {table: rungs, track: line, track_per: ladder, layout: columns, fields: {ladder: number}}
  pieces: {cart: {count: 2}, mule: {each: 1}}
  state: {stock: {type: number, per: stall}}
tables:
  stalls:
    - {id: fish, name: {ja: 魚屋, en: Fish}, owner: p1, toll: 1}
    - {id: salt, name: {ja: 塩屋, en: Salt}, owner: p2, toll: 2}
    - {id: silk, name: {ja: 絹屋, en: Silk}, owner: p1, toll: 3}
  rungs:
    - {id: short, name: A, ladder: 1, copies: 2}
    - {id: tall, name: B, ladder: 2, copies: 4}
    - {id: tall_4, name: {ja: 頂上, en: Top}}
words:
  ja: {stall: 屋台, rung: 段, owner: 持ち主, toll: 通行料, ladder: はしご, cart: 荷車, mule: ラバ, stock: 在庫, here: 現在の屋台}
  en: {stall: stall, rung: rung, owner: owner, toll: toll, ladder: ladder, cart: cart, mule: mule, stock: stock, here: current stall}
scripts:
  round_trip:
    steps: |
      advance cart by 4
      gain (toll of cart) coin
    example: "given: put spare cart on silk; given: set your coin to 0; cast; expect any cart on fish and your coin is 1; expect count spare cart is 1"
    ja: "即時：荷車を1個選び、その荷車がある場所から4だけ進んだ先へ移動させる。その荷車がある屋台の通行料と同じ数のコインを得る。"
    en: "Instant: Move a cart to the place that is ahead of that cart's place by 4. Gain coins equal to the toll of that cart's stall."

  step_back:
    steps: |
      advance each cart by (-1)
    example: "given: put spare cart on fish; cast; expect any cart on silk"
    ja: "即時：荷車をすべてその荷車がある場所の1つ手前へ移動させる。"
    en: "Instant: Move each cart to the place before that cart's place."

  climbing:
    steps: |
      advance your tower on rung by 2
      gain (step_number of tower) vp
    example: "given: return each your tower; given: put your spare tower on short_1; given: put your spare tower on tall_2; cast; expect any tower on tall_4 and any tower on short_1 and your vp is 4"
    ja: "即時：段にある自分の塔を1個選び、その塔がある場所から2だけ進んだ先へ移動させる。その塔がある場所の順路上の位置と同じ数のVPを得る。"
    en: "Instant: Move one of your towers on a rung to the place that is ahead of that tower's place by 2. Gain VP equal to the position on its track of that tower's place."

  restocking:
    steps: |
      set stock of each your stall to 2
      add 1 to stock of each rival stall
    example: cast; expect stock of silk is 2 and stock of salt is 1 and owner of salt is p2
    ja: "即時：次を順に行う。\n1. 自分の屋台それぞれについて、その屋台の在庫を2にする。\n2. 他のプレイヤーの屋台それぞれについて、その屋台の在庫を1増やす。"
    en: "Instant: Do the following in order:\n1. For each of your stalls, set that stall's stock to 2.\n2. For each of the other players' stalls, increase that stall's stock by 1."

  sowing:
    steps: |
      let here be fish
      repeat 4 times:
          set here to next_place of here
          add 1 to stock of here
    example: cast; expect stock of salt is 2 and stock of fish is 1
    ja: "即時：魚屋を「現在の屋台」とする。次を4回繰り返す。\n1. 現在の屋台の1つ先を新しい「現在の屋台」とする。\n2. 現在の屋台の在庫を1増やす。"
    en: "Instant: Call Fish the current stall. Do the following 4 times:\n1. The stall after the current stall becomes the current stall.\n2. Increase the current stall's stock by 1."

  clearing:
    steps: |
      return each cart where toll of place of cart > 1
    example: "given: put spare cart on fish; given: put spare cart on salt; cast; expect count cart is 1"
    ja: "即時：その荷車がある屋台の通行料が2以上である荷車をすべてボードから取り除く。"
    en: "Instant: Take each cart for which the toll of its stall is more than 1 off the board."

  homecoming:
    steps: |
      gain (toll of your mule) vp if your mule is on silk
    example: "given: put your spare mule on fish; cast; given: move your mule to silk; cast; expect your vp is 3"
    ja: "即時：自分のラバが絹屋にあるなら、自分のラバがある屋台の通行料と同じ数のVPを得る。"
    en: "Instant: If your mule is on Silk, gain VP equal to the toll of the stall of your mule."
