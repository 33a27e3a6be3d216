# Definitions and rules, as the rulebook gives them.
words:
  ja:
    upkeep: 維持費
    income: 収入
    toll: 通行料
    wealthy: {name: 裕福なプレイヤー, adjective: 裕福な}
    guarded: {name: 守られたマス, adjective: 守られている}
    reaches: {name: 到達, holds: "{scout}が{space}に届く"}
    crisis: 危機
    rest: 休息
    idle: 待機
    raid: {name: 襲撃, do: "{space}を襲撃する"}
    tithe: 年貢
    everything_used: 総仕上げ
  en:
    upkeep: upkeep
    income: income
    toll: toll
    wealthy: {name: Wealthy players, adjective: wealthy}
    guarded: {name: Guarded spaces, adjective: guarded}
    reaches: {name: Reach, holds: "{scout} can reach {space}"}
    crisis: the crisis
    rest: Rest
    idle: {name: Waiting, do: wait}
    raid: {name: Raiding, do: "raid {space}"}
    tithe: The tithe
    everything_used: The reckoning
scripts:
  upkeep:
    rules: |
      value upkeep:
          count your piece / 2 rounded up
    example: "given: scout_on east_1; expect your upkeep is 1"
    ja: 維持費は、盤上にある自分のコマの数の半分（切り上げ）です。
    en: Your upkeep is half the number of your pieces in the playing area (rounded up).

  income:
    rules: |
      value income:
          2
          1 per your scout
          3 per your tower
    example: "given: tower_on east_1; expect your income is 5"
    ja: |-
      収入は、次の合計です。
      - 2
      - 盤上にある自分の斥候1個につき1
      - 盤上にある自分の塔1個につき3
    en: |-
      Your income is the total of:
      - 2
      - 1 for each of your scouts in the playing area
      - 3 for each of your towers in the playing area

  toll:
    rules: |
      value toll on space:
          if space is lake: 3
          else if any rival piece on space: 2
          else: 0
    example: expect toll on east_2 is 3; expect toll on east_1 is 0
    ja: |-
      マスの通行料は、次のように決まります。
      - そのマスが湖なら、3。
      - そうでなく、そのマスに他のプレイヤーのコマがあるなら、2。
      - そうでなければ、0。
    en: |-
      Your toll on a space is as follows:
      - 3 if that space is lake.
      - Otherwise, 2 if another player has a piece on that space.
      - Otherwise, 0.

  wealthy:
    rules: |
      condition wealthy player:
          coin of player >= 5
    example: "given: p2 lose 1 coin; expect count wealthy player is 2"
    ja: 裕福なプレイヤーとは、コインが5枚以上であるプレイヤーです。
    en: A player is wealthy if they have 5 or more coins.

  guarded:
    rules: |
      condition guarded space:
          either:
              space is hill
              any tower next to space
    example: expect east_3 is guarded; expect east_1 is not guarded
    ja: 守られたマスとは、丘であるか、隣接する塔があるマスです。
    en: A space is guarded if it is hill or there is a tower next to it.

  reaches:
    rules: |
      condition reaches scout to space:
          space is next to scout
          scout is not tired
    example: "given: scout_on east_1; expect reaches (the scout) to east_2"
    ja: |-
      斥候がマスに届くのは、次をすべて満たす場合です。
      - 互いに隣接している。
      - その斥候が疲労していない。
    en: |-
      A scout can reach a space if all of these hold:
      - They are adjacent.
      - That scout is not tired.

  crisis:
    rules: |
      condition crisis:
          if night: alarm >= 2
          else: alarm >= 4
    example: "given: set alarm to 3; expect not crisis"
    ja: |-
      「危機」の状態であるのは、次のどれかを満たす場合です。
      - 「夜」の状態で、警戒度が2以上である。
      - 「夜」の状態ではなく、警戒度が4以上である。
    en: |-
      The crisis is in effect if any of these holds:
      - Night is in effect and the alarm level is 2 or more.
      - Night is not in effect and the alarm level is 4 or more.

  rest:
    rules: |
      action rest:
          require no your tired piece
          harvest
          draw 1
          multiply your gain wood by 3
    example: rest; expect your wood is 3
    ja: 疲労している自分のコマがない場合にだけ行えます。「収穫」を行い、カードを1枚引きます。この間、自分が木材を得る時、その数を3倍にします。
    en: You may do this only if you have no tired piece. Harvest, then draw 1 card. While you do, when you gain wood, the amount is multiplied by 3.

  raid:
    rules: |
      action raid space:
          return each rival scout on space
          may pay 1 coin: gain 1 vp
    example: "given: p2 scout_on east_1; answer no; raid east_1; expect no scout"
    ja: マスを襲撃する時は、そのマスにある他のプレイヤーの斥候をすべて持ち主の手元に戻してください。コインを1枚支払ってもかまいません。支払った場合、1VPを得ます。
    en: To raid a space, return each of the other players' scouts on that space to its owner's supply. You may pay 1 coin to gain 1 VP.

  tithe:
    rules: |
      rule tithe:
          after you build: lose 1 coin
          add 1 to your might if leader is you
    example: p2 build on east_1; expect coin of p2 is 2
    ja: |-
      - 自分が塔を建てた後、コインを1枚失ってください。
      - 自分がリーダーなら、自分の兵力を+1します。
    en: |-
      - After you build a tower, lose 1 coin.
      - Your might is +1 if you are the leader.

  everything_used:
    rules: |
      rule everything_used:
          after end_game:
              gain (your income - your upkeep) vp
              if crisis: each wealthy player rest
              for each guarded space where any (your scout where reaches scout to space):
                  pay (toll on space) coin
                  raid space
    example: end_game; expect your vp is 2
    ja: |-
      ゲーム終了時、次のようにします。
      1. 自分の収入から自分の維持費を引いた値と同じ数のVPを得ます。
      2. 「危機」の状態なら、裕福な各プレイヤーは「休息」を行います。
      3. そのマスに届く自分の斥候がある、守られているマスそれぞれについて、あなたはそのマスの通行料分のコインを支払い、そのマスを襲撃します。
    en: |-
      At game end:
      1. Gain VP equal to your income minus your upkeep.
      2. If the crisis is in effect, each wealthy player carries out Rest.
      3. For each guarded space for which you have a scout that can reach that space, you pay coins equal to your toll on that space, then raid that space.

  emptied:
    rules: |
      action idle:
          nothing
    effect: |
      after idle: gain 1 vp
    example: p2 idle; expect your vp is 0; idle; expect your vp is 1
    ja: 自分が「待機」を行った後、1VPを得る。
    en: After you wait, gain 1 VP.

  after_someone_else:
    steps: |
      if your coin >= 1:
          next_player of you lose 1 coin
          shuffle deck
    example: cast; expect coin of p2 is 4
    ja: 即時：自分のコインが1枚以上なら、自分の左隣のプレイヤーは、コインを1枚失い、あなたは山札をシャッフルする。
    en: "Instant: If you have 1 or more coins, your left-hand neighbour loses 1 coin, then you shuffle the deck."
