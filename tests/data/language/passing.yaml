# Passing and swapping cards, and choosing in secret.
words:
  ja: {sow: {name: 種まき, do: "種をまく"}, outbid: {name: 競り, do: "競りを行う"}, claim: {name: 宣言, do: "{number}を宣言する"}}
  en: {sow: {name: Sowing, do: sow}, outbid: {name: Bidding, do: hold a bid}, claim: {name: Claiming, do: "claim {number}"}}
scripts:
  hands_left:
    steps: |
      each player pass their hand to the left
    example: "given: deal; given: move rope to hand of p3; cast; expect count hand of p2 is 3; expect count your hand is 1; expect hand of p3 is empty"
    ja: 即時：各プレイヤーは、全員同時に自身の手札を左隣のプレイヤーに渡す。
    en: "Instant: Each player passes their hand to the player on their left (all at once)."

  cards_right:
    steps: |
      each player pass 2 card in their hand to the right
    example: "given: each player deal; answer rope, lamp, bell, lamp, rope, bell; cast; expect count bell in your hand is 2; expect count rope in hand of p3 is 1; expect count hand of p2 is 3"
    ja: 即時：各プレイヤーは、自身の手札からカードを2枚ひそかに選び、全員同時に右隣のプレイヤーに渡す。
    en: "Instant: Each player passes 2 cards from their hand to the player on their right (all choose in secret, then act at once)."

  camps_across:
    steps: |
      each player pass their camp to left_player of left_player of player
    example: cast; expect count camp of p3 is 1; expect your camp is empty
    ja: 即時：各プレイヤーは、全員同時に自身の陣地をそのプレイヤーの左隣のプレイヤーの左隣のプレイヤーに渡す。
    en: "Instant: Each player passes their camp to the left-hand neighbour of their left-hand neighbour (all at once)."

  one_card_to_anybody:
    steps: |
      pass card in your hand to rival
    example: "given: deal; answer lamp, p3; cast; expect any lamp in hand of p3"
    ja: 即時：自分の手札からカードを1枚選び、他のプレイヤーに渡す。
    en: "Instant: Pass a card from your hand to another player."

  toll_from_the_right:
    steps: |
      steal 1 coin from right_player of you
    example: cast; expect coin of p3 is 4
    ja: 即時：自分の右隣のプレイヤーからコインを1枚奪う。
    en: "Instant: Take 1 coin from your right-hand neighbour."

  swap_hands:
    steps: |
      swap your hand with rival
    example: "given: deal; given: move rope to hand of p2; answer p2; cast; expect count your hand is 1; expect count hand of p2 is 3"
    ja: 即時：他のプレイヤーを1人選び、自分の手札をそのプレイヤーのものと交換する。
    en: "Instant: Swap your hand with that of another player."

  swap_zones:
    steps: |
      swap your hand with market
    example: "given: deal; given: move rope to market; cast; expect count your hand is 1; expect rank of top of market is 3"
    ja: 即時：自分の手札と市場を入れ替える。
    en: "Instant: Swap your hand with the market."

  several_in_secret:
    steps: |
      each player secretly discard up to 2 card in their hand
    example: "given: each player deal; answer rope, lamp, done, bell, done; cast; expect count discards is 3; expect count hand of p2 is 3"
    ja: 即時：各プレイヤーは、自身の手札からカードを2枚までひそかに選び、全員が選び終えてから、手番順に1人ずつ捨て札にする。
    en: "Instant: Each player discards up to 2 cards from their hand (all choose in secret, then act one at a time in turn order)."

  option_in_secret:
    steps: |
      each player secretly choose one:
          option:
              discard card in their hand
              gain (rank of card) coin
          pay 9 coin
          gain 1 wood
    example: "given: deal; given: p2 deal; answer not pay, discard, bell, gain; cast; expect your coin is 8; expect wood of p2 is 1; expect wood of p3 is 1"
    ja: |-
      即時：各プレイヤーは、ひそかに決めておき、全員が選び終えてから、手番順に1人ずつ次のどれか1つを行う。
      - そのプレイヤーは、自身の手札からカードを1枚選び、捨て札にし、そのカードのランクと同じ数のコインを得る。
      - そのプレイヤーは、コインを9枚支払う。
      - そのプレイヤーは、木材を1個得る。
    en: |-
      Instant: Each player does one of the following (all choose in secret, then act one at a time in turn order):
      - That player discards a card from their hand, then gains coins equal to that card's rank.
      - That player pays 9 coins.
      - That player gains 1 wood.

  another_picks_in_a_secret_option:
    steps: |
      each player secretly choose one:
          first_player choose number from 1 to 2
          each player choose number from 3 to 4
      gain 1 vp
    example: "answer 1, 1, 2, 2, 1, 3, 4, 3; cast; expect your vp is 1"
    ja: |-
      即時：次を順に行う。
      1. 各プレイヤーは、ひそかに決めておき、全員が選び終えてから、手番順に1人ずつ次のどれか1つを行う。
         - スタートプレイヤーは、1から2までの数を1つ選ぶ。
         - 各プレイヤーは、3から4までの数を1つ選ぶ。
      2. あなたは1VPを得る。
    en: |-
      Instant: Do the following in order:
      1. Each player does one of the following (all choose in secret, then act one at a time in turn order):
         - The first player chooses a number from 1 to 2.
         - Each player chooses a number from 3 to 4.
      2. You gain 1 VP.

  may_in_secret:
    steps: |
      each player secretly may pay 2 coin: gain 1 vp
      else: gain 1 wood
    example: answer yes, no, yes; cast; expect your vp is 1; expect wood of p2 is 1; expect coin of p3 is 3
    ja: |-
      即時：各プレイヤーは、ひそかに決めておき、全員が選び終えてから、手番順に1人ずつ次を行ってもよい。
      - そのプレイヤーは、コインを2枚支払う。
      支払ったプレイヤーは、1VPを得る。支払わなかったプレイヤーは、木材を1個得る。
    en: |-
      Instant: Each player may do the following (all choose in secret, then act one at a time in turn order):
      - That player pays 2 coins.
      Each of them who does gains 1 VP. Each of them who does not gains 1 wood.

  sow:
    rules: |
      action sow:
          each player secretly move card in their hand to their camp
    example: "given: each player deal; answer rope, lamp, bell; sow; expect count camp of p3 is 1"
    ja: 各プレイヤーは、手札からカードを1枚ひそかに選び、全員同時に陣地に置きます。
    en: Each player puts a card from their hand into their camp (all choose in secret, then act at once).

  outbid:
    rules: |
      action outbid:
          each player secretly claim number from 1 to 3

      action claim number:
          gain number wood if no rival where wood of rival > 0
    example: answer 2, 2, 3; outbid; expect your wood is 2; expect wood of p2 is 0
    ja: 各プレイヤーは、1から3までの数を1つひそかに選び、全員が選び終えてから、手番順に1人ずつ宣言します。
    en: Each player claims a number from 1 to 3 (all choose in secret, then act one at a time in turn order).
