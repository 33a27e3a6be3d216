# Lines that well-known card games need: dealing, bluffing and banking.
game:
  state: {claim: card_name}
  zones:
    stake: {seen: nobody, single: true}
words:
  ja: {claim: 宣言, stake: 場札}
  en: {claim: claim, stake: stake}
scripts:
  whole_deal:
    steps: |
      deal_out all from market to each player
    example: "given: move each rope to market; given: move each bell to market; given: eliminate p2; set first_player to p2; given: move lamp to market; cast; expect market is empty; expect hand of p2 is empty; expect count hand of p3 > count your hand"
    ja: "即時：市場のカードをすべて、スタートプレイヤーの手札を最初として、時計回りに1枚ずつ配る。"
    en: "Instant: Deal all of the market clockwise, one card at a time, starting with the first player's hand."

  kept_claim:
    steps: |
      name a card where rank of card > 1 as claim
      gain 1 vp if stake is claim
      gain 1 coin if stake is empty
    example: "answer not rope, lamp; cast; expect claim is lamp; expect your coin is 6; given: move bell to stake; answer bell; cast; expect your vp is 1 and your coin is 6"
    ja: |-
      即時：次を順に行う。
      1. ランクが2以上であるカードの名前を1つ宣言する。
      2. その名前を宣言にする。
      3. 場札の名前が宣言と同じなら、1VPを得る。
      4. 場札が空なら、コインを1枚得る。
    en: |-
      Instant: Do the following in order:
      1. Name a card whose rank is more than 1.
      2. Make that name the claim.
      3. If the stake matches the claim, gain 1 VP.
      4. If the stake is empty, gain 1 coin.

  passed_on:
    steps: |
      set leader to rival who has not seen stake
      leader look_at stake
      gain 1 vp if leader has seen stake
    example: "given: move bell to stake; p2 look_at stake; cast; expect leader is p3 and p3 has seen stake; expect you has not seen stake; expect your vp is 1"
    ja: "即時：場札を見ていない他のプレイヤーを1人選び、リーダーにする。リーダーは、場札を見る。リーダーが場札を見ているなら、あなたは1VPを得る。"
    en: "Instant: Choose another player who has not seen the stake to be the leader. The leader looks at the stake. If the leader has seen the stake, you gain 1 VP."

  banking:
    steps: |
      each player move all their wood to their coin
    example: "gain 2 wood and 1 coin; p2 gain 5 wood; cast; expect your coin is 8 and your wood is 0; expect coin of p2 is 10 and wood of p2 is 0"
    ja: "即時：各プレイヤーは、自身の木材の数と同じ数のコインを得て、木材をすべて失う。"
    en: "Instant: Each player gains coins equal to their wood, then loses all their wood."

  idle_branch:
    steps: |
      if your coin is 5: nothing
      else if your coin is 6: gain 1 vp
      else:
          choose one:
              gain 5 vp
              nothing
    example: "cast; gain 1 coin; cast; gain 1 coin; answer 2; cast; expect your vp is 1"
    ja: |-
      即時：自分のコインがちょうど5枚なら、何もしない。そうでなく、自分のコインがちょうど6枚なら、1VPを得る。そうでなければ、次のどれか1つを行う。
      - 5VPを得る。
      - 何もしない。
    en: |-
      Instant: If you have exactly 5 coins, do nothing. Otherwise, if you have exactly 6 coins, gain 1 VP. Otherwise, do one of the following:
      - Gain 5 VP.
      - Do nothing.

  name_after_where:
    steps: |
      choose number from 2 to 6 where number is even as bet
      gain bet vp
    example: "answer not 3, 4; cast; expect your vp is 4"
    ja: "即時：偶数である、2から6までの数を1つ選ぶ。その数のVPを得る。"
    en: "Instant: Choose a number from 2 to 6 that is even. Gain VP equal to that number."

  noun_after_its_name:
    steps: |
      choose number from 2 to 6 as bet where number is even
      gain bet vp
    example: "answer not 3, 4; cast; expect your vp is 4"
    ja: "即時：偶数である、2から6までの数を1つ選ぶ。その数のVPを得る。"
    en: "Instant: Choose a number from 2 to 6 that is even. Gain VP equal to that number."

  two_turns:
    steps: |
      add 2 to your might for 2 turns
    example: "cast; answer harvest, harvest, harvest, harvest, harvest; p2 take_turn; take_turn; p2 take_turn; expect your might is 2; p3 take_turn; expect your might is 2; take_turn; expect your might is 0"
    ja: "即時：自分の次の手番から数えて2回目の手番の終了時まで、自分の兵力を+2する。"
    en: "Instant: Until the end of your next 2 turns, your might is +2."

  two_turns_of_another:
    steps: |
      choose rival
      for 2 turns of rival: add 1 to your might
    example: "answer p2, harvest, harvest, harvest, harvest; cast; take_turn; take_turn; p2 take_turn; expect your might is 1; p2 take_turn; expect your might is 0"
    ja: "即時：他のプレイヤーを1人選ぶ。そのプレイヤーの次の手番から数えて2回目の手番の終了時まで、自分の兵力を+1する。"
    en: "Instant: Choose another player. Until the end of that player's next 2 turns, your might is +1."
