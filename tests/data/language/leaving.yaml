# Triggers on a card's entering and leaving play.
words:
  ja: {wreck: {name: 破壊, do: "{card}を破壊する", passive: "{card}が破壊される"}}
  en: {wreck: {name: Wrecking, do: "wreck {card}", passive: "wreck {card}"}}
scripts:
  wreck:
    rules: |
      action wreck card:
          discard card
          gain 1 wood
    example: wreck top of deck; expect your wood is 1
    ja: カードを破壊する時は、そのカードを捨て札にし、木材を1個得てください。
    en: To wreck a card, discard it, then gain 1 wood.

  parting_gift:
    effect: |
      after you discard this: gain 3 vp
    example: discard parting_gift in your camp; expect your vp is 3
    ja: 自分がこのカードを捨て札にした後、3VPを得る。
    en: After you discard this card, gain 3 VP.

  last_breath:
    effect: |
      after anyone wreck this: player lose 2 coin
    example: p2 wreck last_breath in your camp; expect coin of p2 is 3
    ja: いずれかのプレイヤーがこのカードを破壊した時、そのプレイヤーは、コインを2枚失う。
    en: When any player wrecks this card, that player loses 2 coins.

  revenge:
    effect: |
      after rival wreck this: steal 1 coin from rival
    example: p2 wreck revenge in your camp; expect your coin is 6
    ja: 他のプレイヤーがこのカードを破壊した時、あなたはそのプレイヤーからコインを1枚奪う。
    en: When another player wrecks this card, you take 1 coin from that player.

  fanfare:
    effect: |
      after this enters play: draw 1
    example: turn_down fanfare in your camp; turn_up fanfare in your camp; expect count your hand is 1
    ja: このカードが場に出た時、カードを1枚引く。
    en: When this card enters play, draw 1 card.

  farewell:
    effect: |
      after this leaves play: gain 1 vp
    example: p2 bury farewell in your camp in deck; expect your vp is 1
    ja: このカードが場を離れた時、1VPを得る。
    en: When this card leaves play, gain 1 VP.

  host:
    effect: |
      after your plan except this enters play: gain (rank of plan) coin
    example: "given: pick_up bell; given: pick_up rope; move rope in your hand to camp of p2; move bell in your hand to your camp; expect your coin is 8"
    ja: このカード以外の自分の計画カードが場に出た時、その計画カードのランクと同じ数のコインを得る。
    en: When your plan card other than this card enters play, gain coins equal to that plan card's rank.

  vulture:
    effect: |
      after rival card leaves play: gain 1 wood
    example: "given: move rope to camp of p2; discard rope in camp of p2; discard vulture in your camp; expect your wood is 1"
    ja: 他のプレイヤーのカードが場を離れた時、木材を1個得る。
    en: When another player's card leaves play, gain 1 wood.

  mourning:
    effect: |
      after rival card leaves play: rival gain 1 wood
    example: "given: move rope to camp of p3; discard rope in camp of p3; expect wood of p3 is 1 and wood of p2 is 0"
    ja: 他のプレイヤーのカードが場を離れた時、そのプレイヤーは、木材を1個得る。
    en: When another player's card leaves play, that player gains 1 wood.

  thrift:
    effect: |
      after you discard card in your hand: gain 1 coin
    example: "given: pick_up rope; discard rope in your hand; discard top of deck; expect your coin is 6"
    ja: 自分が自分の手札を捨て札にした後、コインを1枚得る。
    en: After you discard a card in your hand, gain 1 coin.

  roll_call:
    steps: |
      gain 1 vp per in_play card
      gain 1 wood if this is not in_play
    example: cast; expect your vp is 1 and your wood is 0
    ja: 即時：場にあるカード1枚につき、1VPを得る。このカードが場にないなら、木材を1個得る。
    en: "Instant: Gain 1 VP for each in-play card. If this card is not in play, gain 1 wood."
