# Whether an action succeeded, a card's name as an argument, and a name that changes.
words:
  ja: {boast: {name: 自慢, do: "{boasted}を自慢する"}, boasted: 品物, total: 合計}
  en: {boast: {name: Boasting, do: "boast of {boasted}"}, boasted: item, total: total}
scripts:
  boast:
    rules: |
      action boast (boasted: card_name):
          call_off if no boasted card in market
          gain 1 wood
    example: "given: set your wood to 0; boast lamp; expect not boast succeeded and not you boast this turn; given: move lamp to market; boast lamp; expect boast succeeded and your wood is 1"
    ja: |-
      品物を自慢する時は、次の順に行います。
      1. 市場に名前が品物であるカードがないなら、このアクションを不成立にします。
      2. 木材を1個得ます。
    en: |-
      To boast of an item:
      1. If there is no card in the market that is called the item, call off this action.
      2. Gain 1 wood.

  bragging:
    steps: |
      may boast lamp
      gain 2 vp if boast succeeded
    example: "answer yes; cast; expect your vp is 0; given: move lamp to market; answer yes; cast; expect your vp is 2; answer no; cast; expect your vp is 2"
    ja: "即時：次を順に行う。\n1. ランプを自慢してもよい。\n2. 「自慢」が成立しているなら、2VPを得る。"
    en: "Instant: Do the following in order:\n1. You may boast of Lamp.\n2. If Boasting has succeeded, gain 2 VP."

  lamp_light:
    steps: |
      gain 1 vp if name of top of market is lamp
    example: "given: move rope to market; cast; given: move lamp to market; cast; expect your vp is 1"
    ja: "即時：市場の一番上のカードの名前がランプなら、1VPを得る。"
    en: "Instant: If the top card of the market is called Lamp, gain 1 VP."

  totting_up:
    steps: |
      let total be 0
      repeat 2 times:
          roll die
          add your die to total
          may subtract 1 from total
      gain total vp
    example: dice 3, 4; answer yes, no; cast; expect your vp is 6
    ja: "即時：次を順に行う。\n1. 0を「合計」とする。\n2. 次を2回繰り返す。\n   1. サイコロを1個振る。\n   2. 合計に自分の出目を足す。\n   3. 次を行ってもよい。\n      - 合計から1を引く。\n3. 合計と同じ数のVPを得る。"
    en: "Instant: Do the following in order:\n1. Call 0 the total.\n2. Do the following twice:\n   1. Roll a die.\n   2. Add your die roll to the total.\n   3. You may do the following:\n      - Subtract 1 from the total.\n3. Gain VP equal to the total."

  hard_bargain:
    steps: |
      may pay 1 coin if your vp < 2: gain 2 vp
      else: gain 1 wood
    example: "given: set your wood to 0; answer yes; cast; expect your vp is 2 and your wood is 0; cast; expect your vp is 2 and your wood is 1"
    ja: "即時：自分のVPが2未満なら、次を行う。\n- コインを1枚支払ってもよい。支払った場合、2VPを得る。支払わなかった場合、木材を1個得る。\nそうでなければ、木材を1個得る。"
    en: "Instant: If you have less than 2 VP, do the following:\n- You may pay 1 coin. If you do, gain 2 VP. If you do not, gain 1 wood.\nOtherwise, gain 1 wood."

  clean_out:
    steps: |
      choose rival
      steal all coin from rival
    example: "given: set coin of p2 to 7; given: set your coin to 1; answer p2; cast; expect your coin is 8 and coin of p2 is 0"
    ja: "即時：他のプレイヤーを1人選ぶ。そのプレイヤーからそのプレイヤーのコインの数と同じ数のコインを奪う。"
    en: "Instant: Choose another player. Take coins equal to that player's coins from that player."
