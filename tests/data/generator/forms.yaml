# The forms that generated rules are made of, in the names of game/. Each name in braces becomes one of its forms.
# Deep down only the first three of a list are used, so those must end at once. A new form of the language belongs here.
always:
  n: |
    1; 2; your coin; prize; alarm; their wood; might; your die; round_number; player_count; your bid; omen; -{n}
    {n} + {n}; {n} - {n}; {n} * {n}; {n} / 2 rounded up; {n} / 3 rounded down; {n} * 50 / 100 rounded down; {n} / {n} rounded up
    count {pieces}; count {cards}; count {spaces}; count {players}; count {zone}; rank of {card}; rank of {card}; position of {card}
    price on {space}; fame of {player}; coin of {player}; might of {player}; price of {player} on {space}; bid of {player}
    {n} per {pieces}; {n} per {spaces}; {n} per 2 {n}; sum {n} for each {spaces}; sum rank of card for each card in {zone}
    highest {n} for each {players}; lowest fame of player for each player; difference from {n} to {n}; charge on {card}
    count hand of each player; sum rank of card for each card in hand of each rival
    sum of {dice}; highest of {dice}; count {dice}; most_alike of {dice}; longest_run of {dice}; your cube; face of the {dice}
    count gem showing lake; count fine gem; count (gem where face of gem is terrain of {space})
    different_faces of {dice}; larger of {n} and {n}; smaller of {n} and {n}; remainder of {n} by 3
    1, 3, 6 for {pieces}; -1, ({n}) for 0, 2 {n}; 6, 3 for most {pieces} with ties {ties}
    {n} for fewest {n} excluding none with ties {ties}; 4, 2 for most {n} including none with ties {ties}
    gap from {space} to {space}; worth of {pieces}; favour with {player}; favour of {player} with {player}
    count {doer} {past} {so_far}; coin paid by {player} {so_far}; wood gained {so_far}; card drawn {so_far}
    1 per your harvest {so_far}; count your card left play {so_far}
  ties: split; pooled; shared; cancelled; removed
  test: |
    your coin > 1; any your tower; not night; night; long_game; order_reversed; during harvest
    not {test}; {test} and {test}; {test} or {test}; {test} or {test}
    {n} > {n}; {n} <= {n}; {n} >= {n}; {n} < {n}; {n} is {n}; {n} is not {n}; {n} is odd; {n} is even
    any {pieces}; any {cards}; any {cards}; no {spaces}; no {cards}; any {players}; any grade with {pieces}; any {dice}
    {space} is clear; clear {space}; {space} is lake; {space} is empty; {space} is not a {spaces}; held on {space}
    {piece} is on {space}; {piece} is tired next to {piece}; {piece} is {pieces}; {piece} is poor; joined {piece} to {space}
    {zone} is empty; {zone} has {card}; {card} has instant; {card} is cheap; {card} is in {zone}; {card} is face_down
    {card} is nothing; lands of {card} has lake; cost of {card} is nothing; {player} is {player}; {players} has {player}
    near {space} to {piece}; place of {piece} is next to {space}; terrain of {space} is terrain of {space}
    any empty spot where ring of spot is 1; any spare region; {player} is eliminated; region of {piece} is empty
    name of {card} is name of {card}; name of {card} is wanted; any charge on {card}; owner of the {dice} is you
    {player} has seen {card}; {player} has not seen {card}; {card} is wanted; any 2 card in your hand with same rank
    {doer} {past} {so_far}; {doer} {past} {so_far}; your card entered play {so_far}
  doer: you; anyone; any rival; {player}
  past: harvest; build; draw; build on lake space; discard; discard cheap plan; roll die; gain coin; return; use instant
  so_far: this turn; this round; this game; in this harvest
  player: |
    you; leader; active_player; first_player; owner of {piece}; owner of {card}; the {players}
    next_player of {player}; left_player of {player}; right_player of {player}
  players: |
    player; rival; a player; player except {player}; player clockwise from {player}; rival as foe
    player with highest coin with ties removed
    player with highest fame; rival with lowest coin; player where {test}; player where fame of player > {n}; eliminated player
    player who {past} {so_far}; rival who never {past} {so_far}
  piece: the your tower; the piece on east_1; the rival tower; the {pieces}
  pieces: |
    scout; your piece; rival tower; your scout; their tired scout; a scout; your spare scout; piece of {player}; piece on {space}
    scout on {spaces}; piece in capital; {pieces} next to {piece}; {pieces} next to {pieces}; {pieces} except {piece}
    {pieces} as piece; {pieces} where {test}; scout where {test}
  space: east_1; west_2; west_3; space of {piece}; the {spaces}
  spaces: |
    space; clear space; lake space; empty space; space in capital; {spaces} with {pieces}; {spaces} next to {spaces}
    {spaces} next to {space}; {spaces} next to {pieces}; {spaces} in region of {space}; {spaces} with lowest price
    {spaces} as goal; {spaces} except {space}; {spaces} where {test}
  card: top of deck; your role_card; top of market; this; this; top of {zone}; role_card of {player}; the {cards}
  cards: |
    card in your hand; plan in market; card in their hand; card in {zone}; card in {zone}; plan; rope; rope in {zone}; your card
    rival card; cheap plan in {zone}; instant card in {zone}; forest plan in {zone}; face_down card; face_up card in your camp
    rope or lamp in {zone}; card of {player}; different card in {zone}; in_play card; card in {zone} where rank of card > {n}
    {cards} with lowest rank; {cards} except {card}; {cards} as card; {cards} where {test}
  dice: |
    cube; your bone; their bone; rival bone; kept cube; unkept cube; odd cube; spare cube; {dice} showing {n}
    {dice} with lowest face; {dice} where {test}
  zone: your hand; deck; market; discards; their camp; their hand; your camp; hand of {player}; camp of {player}
  q: "; a; each; ; random; some; 2; up to 2; {n}"
  who: "; ; ; ; ; {player}; {q} {players}; each {players}"
  goods: 1 coin; 1 vp; 2 wood; {n} coin; {n} vp; 1 coin per {pieces}; {n} wood and {n} vp; cost of {card}
  step: |
    gain 1 vp; draw 1; harvest; {who} harvest; {who} build on {q} {spaces}; {who} build on {space}; harvest twice
    {who} gain {goods}; {who} gain {goods}; {who} gain {n} vp; {who} pay {goods}; {who} pay {n} coin; {who} lose {goods}
    {who} steal {goods} from {q} {players}; {who} lose all wood; gain 1, 3, 6 vp for {pieces}
    {who} gain {n} coin only for build; gain 2 coin only for build on lake space
    {who} draw 1 as fresh; draw 1 from {zone} as fresh; pick_up top 1 of {zone} as fresh
    deal_out all from {zone} to each player; deal_out all from deck to camp of each player; nothing; move all your wood to your coin
    {who} draw {n}; {who} draw {n} from {zone}; {who} draw_up_to {n}; deal_out {n} from {zone} to {zone}; shuffle {zone}
    {who} discard {q} {cards}; {who} discard {card}; {who} pick_up {q} {cards}; {who} move {q} {cards} to {zone}; move {card} to {zone}
    conceal {q} {cards} in {zone}; conceal {card} in your camp; bury {q} {cards} in {zone}; bury {card} in middle of {zone}; bury {card} in {zone} at {n}
    turn_down {q} {cards}; turn_up {q} {cards}
    {who} look_at {q} {cards}; look_at {card}; {who} reveal {q} {cards}; discard some {cards} one at a time
    discard 2 card in your hand with same rank; discard some card in market with same name
    each {players} secretly discard {q} {cards}; each player pass their hand to the left; {who} pass {q} {cards} to {player}
    each player pass card in their hand to the right; swap {zone} with {zone}; swap your hand with {player}
    hand_over {cards} to {player}; use instant of {card}; use dawn of {q} {cards}; perform chore of {card}
    {who} look_at top {n} of {zone}; {who} reveal top 2 of {zone}; look_at top 3 of deck; discard top 2 of {zone}
    copy dawn of {q} {cards}; copy instant of {card}; use dawn of {card} twice
    put {n} charge on {q} {cards}; remove 2 charge from {q} {cards}; remove all charge from {card}
    {who} name a card; {who} name a card where rank of card > 1; name a plan except rope as guess
    {who} put {q} {pieces} on {q} {spaces}; put {piece} on {space}; {who} move {q} {pieces} to {q} {spaces}; move {q} {pieces} to {space}
    {who} return {q} {pieces}; remove {q} {pieces}
    exchange {q} {pieces} with {q} {pieces} on {space}; lay spare region on empty spot at {n}
    roll 2 random spare gem; return each gem showing forest; set a gem to hill
    {who} roll die; reroll die; announce might; commit
    {who} roll {q} {dice}; {who} reroll {q} {dice}; keep {q} {dice}; set {q} {dice} to {n}; add 1 to {q} {dice}; reveal {q} {dice}
    subtract {n} from {q} {dice}; return {q} {dice}; {who} look_at {q} {dice}; each player roll each their bone
    {who} choose {q} {spaces}; {who} choose {q} {pieces}; {who} choose {q} {cards}; {who} choose {cards}; choose some {cards} as loot
    choose {players}; choose rival; {who} choose number from {n} to 4; choose random number from 1 to 3
    set alarm to {n}; set night to {test}; add {n} to fame of {player}; subtract {n} from alarm; set tired {piece} to {test}
    set leader to {q} {players}; set first_player to {player}; set your coin to {n}; add number from 1 to {n} to alarm
    each player set their bid to number from 0 to {n}; each rival secretly set their fame to number from 0 to {n}; {who} add {n} to alarm
    set your bid to number from 0 to {n}; set omen to rank of {card}; reveal omen; reveal your bid; set wanted to name of {card}
    require {test}; require {test}; require possible; let goal be {space}; let tally be {n}; let tally be rank of {card}; let foe be {player}
    let guess be {test}; end_game; end_in_draw; end_turn; end_round; {who} skip_turn; {who} extra_turn; reverse_order; eliminate {q} {players}
    bring_back each eliminated player; {who} go_out; bring_back each gone_out player; gain (your finishing_place) vp; {who} win; {who} lose
  line: |
    {step}; {step}; {step}; {step}; {step}; {step}; {step}; {step}; {step}; {step}; {step} if {test}; {step} if {test}
    {step} during take_turn if {test}; {who} may {step}; {who} may {step}; {rare_line}; {lasting}
  rare_line: |
    each player may pay 1 coin until all pass; may pay 1 wood until you pass; each {players} may discard card in their hand until all pass
  lasting: |
    {modifier} {period}; {modifier} {period}; {period}: {modifier} {guard}; {period}: after {whose} {event} {guard}: {step}
    {period}: instead of {whose} {event}: {step}; {period}: whenever {test}: {step}; the next time you harvest: {modifier}
    {step} at the start of your next turn
  period: |
    for 2 turns
    this turn; this round; until your next turn; for the rest of the game; during your next turn; until the end of your next turn
    until the end of the next turn of {player}; until your next turn or the end of this round
  # Each opens a block of steps.
  head: |
    may; try; if {test}; if {test}; if {test}; {who} may {step}; may pay {goods}; repeat 2 times; repeat {n} times; {who} choose one
    repeat until {test} or your coin < 9; players take turns until {test} or your coin < 9
    each player secretly may {step}; each player secretly choose one
    for each {pieces}; for each {cards}; for each {players}; for each {players} by lowest {n}; for each {spaces} backwards
    for each {pieces} in any order; for each {cards} by highest {n}; for each {dice}
    the next time {whose} {event}; the next time you would {event}; the next time {whose} {event} {period}
    at the start of your next turn; at the end of this turn
  whose: you; you; anyone; ; rival
  event: |
    harvest; gain coin; build; build on {spaces}; pay coin; lose wood; draw; discard; discard {cards}; roll die; roll cube
    move {pieces} to {spaces}; move {cards} to {zone}; put on {spaces}; return; take_turn; use instant; end_game; eliminate
    pick_up; shuffle; run_out
  guard: "; ; ; ; ; if {test}; if {test}; during take_turn"
  once: "; ; ; ; once per turn,; once per round,; once per game,"
  # Each opens the block of one of a card's abilities.
  ability: |
    instant; instant; instant; instant; instant; instant; instant; instant; instant; instant; instant; instant
    {once} after {whose} {event} {guard}; {once} after {whose} {event} {guard}; {once} before {whose} {event} {guard}
    {once} instead of {whose} {event} {guard}; {once} whenever {test}; {once} offer in harvest {guard}
    once per turn, at any time {guard}; {rare_ability}; {from_hand}; {from_hand}
  rare_ability: |
    after this leaves play; after this enters play; after {cards} enters play; after rival card leaves play; after anyone discard this
    from anywhere, after you discard this; after {whose} gain coin during harvest; before {whose} draw during harvest {guard}
  from_hand: |
    from your hand, {once} after {whose} {event} {guard}; from your hand, {once} before {whose} {event} {guard}
    from your hand, instead of {whose} {event} {guard}; from your hand, offer in harvest {guard}
    from your hand, once per turn, at any time {guard}
  of: "your; your; anyone; ; rival"
  amount: price; might; gain coin; pay coin; draw; price on {spaces}; lose wood; gain vp
  modifier: |
    add 1 to your might; allow your held; forbid clear space; add {n} to {of} {amount}; subtract {n} from {of} {amount}
    multiply {of} {amount} by 2; divide {of} {amount} by 2 rounded down; divide {of} {amount} by 3 rounded up; set {of} {amount} to {n}; cap {of} {amount} at {n}; add {n} to rank of {cards}
    subtract {n} from gap from {spaces} to {spaces}; allow clear {spaces}; forbid clear {spaces}; allow wood instead of coin
    forbid {whose} {event}; forbid {whose} {event}
  standing: "{modifier} {guard}"
  meanwhile: "{modifier} {guard}; after {whose} {event} {guard}: {step}"
  formula: "{n}"
  case: if {test}

# These forms are used too, and often, where the pattern is found in the lines above. Those start with the table's
# name, and then `action deed`, `value merit` or a card's ability.
after:
  'harvest( if .*)?:$': {period: in this harvest}
  '\naction ': {line: "end_action if {test}; call_off if {test}"}
  '\n(you )?harvest$': {test: harvest succeeded}
  '\nfrom your hand.*\Z': {line: may discard this; may reveal this}
  '(as|let) foe': {player: foe}
  '(choose|after|before|instead of|for each|time) rival\b(?! as| card)': {player: rival}
  'for each player|(after|before|instead of) anyone': {player: player}
  '(as|let) goal': {space: goal}
  '(choose|each|on|to) (a |random )?(clear |lake |empty )?space|build:': {space: space}
  '(choose|each|put|move|return) (a |random )?(your |their tired )?scout': {piece: scout}
  '(choose|each|discard|pick_up|reveal|look_at|move) (a |random )?card|discard:': {card: card, test: "rank of card > {n}"}
  'as fresh': {card: fresh, test: "rank of fresh > {n}", step: discard fresh; reveal fresh}
  'let tally': {n: tally, test: "tally > {n}", step: "reveal tally; gain tally vp; add {n} to tally; set tally to {n}"}
  'let guess': {test: guess, step: reveal guess}
  'let goal': {step: "reveal goal; set goal to {space}"}
  'choose (random )?number': {n: number, test: "number is {n}"}
  'as loot': {n: count loot, cards: card in loot}
  '(after|before|instead of) \w* ?(gain|pay|lose)': {n: amount}
  'name a card': {test: "{card} is named", cards: "named card in {zone}"}
  'name a plan.*guess': {test: "name of {card} is guess", step: set wanted to guess}
  '(look_at|reveal) top \S+ of':
    n: count them
    step: |
      pick_up one of them; discard {q} of them; discard the rest; bury the rest in {zone}; move the rest to {zone} in any order
      pick_up instant card of them; discard some of the rest
  '\n(for each|repeat).*:$': {line: "stop if {test}"}
  '\Agrid':
    n: |
      count {plots}; distance from {plot} to {plot}; own_row of {plot}; row_number of {plot}; empty_piles in stall
      step_number of {milestone}; count your milestone; count cart; repetitions
      count {lanes}; sum sheet_score at basket for each basket; coin of ghost
    test: any {plots}; {plot} is dark; {plot} is {plots}; {plot} is in the {lanes}; any empty basket; any {lanes}
    player: controller of ghost; you; leader
    head: at the end of this round; for each {plots}; if {test}; may
    pieces: |
      disc; your knight; rival disc; crowned knight; disc on {plots}; disc in {lanes}; {pieces} {way} of {plot}
      disc around {plot}; disc between {plot} and {plot}; rival disc in unbroken line from {plot} to {pieces}
    step: |
      {who} put their spare disc on {q} {plots}; {who} move {q} {pieces} to {q} {plots}; turn_over {q} disc; turn_over {q} knight; choose {plots}
      choose direction; choose {lanes}; assign ghost to {player}; ghost harvest; ghost may pay 1 coin; pick_up {q} card in stall
      put spare cart on {milestone}; advance {q} cart by ({n}); move {q} {pieces} to {milestone}; set tired of each cart to yes
      set your sheet_score at pairs to {n}; choose empty basket; set owner of {q} knight to {player}; set owner of {q} disc to you
    milestone: |
      mile_1; mile_3; milestone of the cart; next_place of {milestone}; previous_place of {milestone}
      place_ahead of {milestone} by ({n})
    plot: a1; b2; c3; d4; plot of the your knight; the {plots}
    plots: |
      plot; empty plot; dark plot; plot in {lanes}; {plots} with {pieces}; {plots} next to {plot}; {plots} {way} of {plot}
      plot {way} of your knight; plot around {pieces}; plot {n} steps {way} from {plot}; plot up to 2 steps {way} from {pieces}
      plot between {plot} and {plot}; plot in line from {plot}; plot in line {way} from {plot} until {pieces}
      plot in line from {pieces} to {pieces}; empty plot in unbroken line {way} from {plot}; {plots} where {test}
    lanes: lane; empty lane; lane through b2; lane through {pieces}; lane with {pieces}
    way: |
      forward; north; diagonally; backward; left; right; sideways; diagonally forward; diagonally backward; orthogonally
      in any direction; south_west
  'choose direction': {way: in direction}
  'choose (empty |dark )?plot': {plot: plot}
