# Values that not everyone knows, and showing them.
game:
  state:
    bid: {type: number, per: player, seen: owner}
    code: {type: number, seen: nobody}
words:
  ja: {bid: 入札額, code: 暗証番号}
  en: {bid: bid, code: code}
scripts:
  guess_the_top_card:
    steps: |
      let target be rank of top of deck
      choose number from 0 to 3 as guess
      reveal target
      gain 3 vp if guess is target
    example: answer 0; cast; expect your vp is 3
    ja: |-
      即時：山札の一番上のカードのランクを確認する。0から3までの数を1つ選ぶ。元の数を公開する。その数が元の数なら、3VPを得る。
    en: |-
      Instant: Note the rank of the top card of the deck. Choose a number from 0 to 3. Reveal the original number. If that number is the original number, gain 3 VP.

  reveal_a_test:
    steps: |
      let lucky be rank of top of deck > 99
      may gain 1 coin
      reveal lucky
    example: answer yes; cast; expect your coin is 6
    ja: |-
      即時：次を順に行う。
      1. 山札の一番上のカードのランクが100以上であるかどうかを確認する。
      2. コインを1枚得てもよい。
      3. その条件を公開する。
    en: |-
      Instant: Do the following in order:
      1. Note whether the rank of the top card of the deck is more than 99.
      2. You may gain 1 coin.
      3. Reveal that condition.

  reveal_a_choice:
    steps: |
      choose terrain as wanted
      next_player of you choose terrain as guess
      reveal wanted
      gain 2 vp if guess is not wanted
    example: answer lake, hill; cast; expect your vp is 2
    ja: |-
      即時：地形を1種類選ぶ。自分の左隣のプレイヤーは、地形を1種類選ぶ。元の地形を公開する。その地形が元の地形ではないなら、あなたは2VPを得る。
    en: |-
      Instant: Choose any terrain. Your left-hand neighbour chooses any terrain. Reveal the original terrain. If that terrain is not the original terrain, you gain 2 VP.

  a_sealed_bid:
    steps: |
      set your bid to number from 0 to 3
      set code to random number from 5 to 5
      each rival may gain 1 wood
      reveal your bid
      reveal code
      gain (your bid + code) vp
    example: answer 2, no, no; cast; expect your vp is 7
    ja: |-
      即時：次を順に行う。
      1. 0から3までの数を1つ選び、自分の入札額をその数にする。
      2. 5から5までの数をランダムに1つ選び、暗証番号をその数にする。
      3. 他の各プレイヤーは、木材を1個得てもよい。
      4. 自分の入札額を公開する。
      5. 暗証番号を公開する。
      6. あなたは自分の入札額と暗証番号の合計と同じ数のVPを得る。
    en: |-
      Instant: Do the following in order:
      1. Set your bid to a number from 0 to 3.
      2. Set the code to a random number from 5 to 5.
      3. Each other player may gain 1 wood.
      4. Reveal your bid.
      5. Reveal the code.
      6. You gain VP equal to your bid plus the code.

  a_test_that_asking_gives_away:
    steps: |
      if rank of top of deck < 99: may gain 1 vp
      for each card in deck where rank of card > 99: may gain 1 vp
    example: answer yes; cast; expect your vp is 1
    ja: |-
      即時：次を順に行う。
      1. 山札の一番上のカードのランクが99未満なら、1VPを得てもよい。
      2. 山札の、ランクが100以上であるカードそれぞれについて、1VPを得てもよい。
    en: |-
      Instant: Do the following in order:
      1. If the rank of the top card of the deck is less than 99, you may gain 1 VP.
      2. For each card in the deck whose rank is more than 99, you may gain 1 VP.

  everyone_bids:
    steps: |
      each player set their bid to number from 0 to 3
      each player reveal their bid
    example: answer 1, 3, 2; cast; expect your bid is 1 and bid of p2 is 3 and bid of p3 is 2
    ja: |-
      即時：各プレイヤーは、0から3までの数を1つ選び、自身の入札額をその数にする。各プレイヤーは、自身の入札額を公開する。
    en: |-
      Instant: Each player sets their bid to a number from 0 to 3. Each player reveals their bid.

  open_numbers_chosen_at_once:
    steps: each player secretly set their fame to number from 0 to (2 + your fame)
    example: answer 2, not 3, 1, not 3, 2; cast; expect your fame is 2 and fame of p2 is 1 and fame of p3 is 2
    ja: |-
      即時：各プレイヤーは、0から（2とあなたの名声の合計）までの数を1つひそかに選び、全員が選び終えてから、手番順に1人ずつ自身の名声をその数にする。
    en: |-
      Instant: Each player sets their fame to a number from 0 to (2 plus your fame) (all choose in secret, then act one at a time in turn order).

  a_secret_set_for_another:
    steps: |
      choose rival
      you set bid of rival to number from 1 to 2
      rival add 1 to their fame
    example: answer p3, 2; cast; expect bid of p3 is 2 and fame of p3 is 1 and your fame is 0
    ja: |-
      即時：他のプレイヤーを1人選ぶ。1から2までの数を1つ選び、そのプレイヤーの入札額をその数にする。そのプレイヤーは、自身の名声を1増やす。
    en: |-
      Instant: Choose another player. Set that player's bid to a number from 1 to 2. That player increases their fame by 1.
