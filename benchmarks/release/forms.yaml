# A form of tests/data/generator/forms.yaml in which one of these patterns is found is newer than the release.
newer: |
  \{(dice|ties|doer|past|so_far|lasting|period|from_hand)\}; charge; omen; bid; wanted; cube; bone; reroll
  larger; smaller; odd; even; remainder; \d, \d; \), ; _reversed; eliminat; name ; (left|right)_player
  different; in_play; at a time; pass (their|\{q|card); swap; top (\d|\{); copy; twice; only for
  (end|skip|extra)_(turn|round); reverse_; bring_; next t; end of; per game; any time; s play; anywhere
  forbid \{whose; secretly (may|choose one); reveal (tally|guess|goal); end_action; stop if; \w during harvest

# More forms, about the meanings that have changed.
always:
  step: |
    {who} reveal 2 {cards}; {who} look_at 2 {cards}; {who} discard 2 {cards}; {who} pick_up up to 2 {cards}
    {who} reveal {n} card in {zone}; {who} discard some card in {zone}; {who} move 2 card in {zone} to {zone}
    {who} turn_up 2 {cards}; pay 2 coin; pay 1 wood; pay 3 coin; {who} draw 1; draw 2; roll die; shuffle deck
    pay (your die) coin; discard card in your hand; discard top of deck; move top of deck to your camp
    discard this; pick_up rope in deck; pick_up this; discard random card in your hand
    let tally be rank of top of deck; each player secretly discard card in their hand
    each player secretly pick_up card in market; each player secretly build on {spaces}
    each player secretly move card in their hand to their camp; rival discard card in their hand
    each rival pay 1 coin; require rank of top of deck > 2; gain 1 coin
  event: |
    discard this; pick_up this; move this to {zone}; discard card in {zone}; pick_up card in {zone}
    discard your card; move card in {zone} to {zone}; discard rival card; reveal {cards}; draw; gain coin
    bury {cards} in {zone}; lap; discard; discard; move {cards} to {zone}; use instant of {cards}
    use instant of this; conceal {cards} in {zone}
  ability: |
    after {whose} {event} {guard}; {once} after {whose} {event}; before {whose} {event}
  modifier: |
    add 2 to rank of {cards}
  n: |
    wear of {card}; rank of {card}
  line: |
    let tally be rank of {card}; {player} choose number from 1 to 4; choose random number from 1 to 4
    add 1 to wear of this; rival choose card in their hand; let guess be {test}; let goal be {space}
    rival choose space; add 1 to wear of {card}
  head: |
    may; may; try; choose one; may draw 1; may {step}

# More lines, for where the pattern is found in the lines above.
after:
  'let tally': |
    may pay tally coin; rival may pay tally coin; may require tally > 2; may discard tally card in hand
  'choose (random )?number': |
    may pay number coin; rival may pay number coin; may require number > 2; pay number coin
  'choose card': |
    may pay (rank of card) coin; may discard card; may require card is in deck; require card is cheap
  'choose space': |
    may build on space; rival may build on space; require space is lake
  'let guess': |
    may require guess; rival may require guess; require guess
  '(after|before).*(card|plan|rope)': |
    gain (rank of card) vp; gain (wear of card) vp; gain 1 vp if card is in hand

# Steps that need no player.
nobodys: |
  discard top of deck; discard top of market; discard each card in market; move top of deck to market
  shuffle deck; discard random card in market; deal_out 1 from deck to market; reveal top of deck
  return random scout; add 1 to alarm; bury top of market in deck; move random scout to random space
  discard random card in camp of leader; roll die; for each player: discard top of camp of player
  move top of discards to camp of leader; deal_out 9 from deck to discards

# The game's own names, and what they may become besides the words of the newer forms.
names: |
  coin wood scout tower market camp discards role_card alarm night capital leader fame tired harvest build
  price might clear lake forest cheap held near gap worth favour dawn rank cost chore rope goal foe tally loot
  plan space region prize
words: |
  time rest them drawn named forward left right north direction diagonally sideways backward counter face split
  shared none fewest card_name anywhere end_action stop guess start round turn game play

# Generated steps go into the places in braces.
rules: |
  action prepare:
      lay east on centre
      lay west on ring1_1
      set capital to east
      set leader to first_player
      shuffle deck
      for each player:
          deal_out 1 from deck to role_card of player
          deal_out 3 from deck to camp of player
          player gain (rank of role_card of player) coin and 2 wood
          player put their spare scout on random space
      first_player put their spare tower on west_2
      deal_out 2 from deck to market
      deal_out 1 from deck to discards
      for each card in camp of first_player: add 1 to wear of card
      each player draw 2
  {prepare}
  action lap:
  {lap}    each player take_turn
      end_game if round_number >= 3
  action take_turn:
      repeat 3 times:
          choose one:
  {turn}            use instant of instant card in your camp
              use instant of instant card in your hand
              harvest
              build on clear space
              move your scout to space next to scout
              move card in your hand to your camp
              discard card in your camp
              pick_up card in market
              draw 1
              roll die
