# The forms that generated rules are made of, in the names of game/. Each name in braces becomes one of its forms.
# Deep down only the first three of a list are used, so those must end at once. A new form of the language belongs here.
n: |
  1; 2; your coin; prize; alarm; their wood; might; your die; round_number; player_count; amount; number; tally; -{n}
  {n} + {n}; {n} - {n}; {n} * {n}; {n} / 2 rounded up; {n} / 3 rounded down; {n} * 50 / 100 rounded down
  count {pieces}; count {cards}; count {spaces}; count {players}; count {zone}; rank of {card}; position of {card}
  price on {space}; fame of {player}; coin of {player}; might of {player}; price of {player} on {space}
  {n} per {pieces}; {n} per {spaces}; {n} per 2 {n}; sum {n} for each {spaces}; sum rank of card for each card in {zone}
  highest {n} for each {players}; lowest fame of player for each player; difference from {n} to {n}
  sum of {dice}; highest of {dice}; count {dice}; most_alike of {dice}; longest_run of {dice}; your cube; face of the {dice}
  larger of {n} and {n}; smaller of {n} and {n}; remainder of {n} by 3
  1, 3, 6 for {pieces}; -1, ({n}) for 0, 2 {n}; 6, 3 for most {pieces} with ties {ties}
  {n} for fewest {n} excluding none with ties {ties}
  gap from {space} to {space}; worth of {pieces}; favour with {player}; favour of {player} with {player}
ties: split; pooled; shared; cancelled; removed
test: |
  night; your coin > 3; any your tower; long_game; order_reversed; during harvest; not {test}; {test} and {test}; {test} or {test}
  {n} > {n}; {n} <= {n}; {n} is {n}; {n} is not {n}; {n} is odd; {n} is even
  any {pieces}; any {cards}; no {spaces}; no {cards}; any {players}; any grade with {pieces}
  {space} is clear; clear {space}; {space} is lake; {space} is empty; {space} is not a {spaces}; held on {space}
  {piece} is on {space}; {piece} is tired next to {piece}; {piece} is {pieces}; {piece} is poor; joined {piece} to {space}
  {zone} is empty; {zone} has {card}; {card} has instant; {card} is cheap; {card} is in {zone}; {card} is face_down
  {card} is nothing; lands of {card} has lake; cost of {card} is nothing; {player} is {player}; {players} has {player}
  near {space} to {piece}; place of {piece} is next to {space}; terrain of {space} is terrain of {space}
  any empty spot where ring of spot is 1; any spare region; {player} is eliminated
player: |
  you; leader; active_player; player; rival; foe; first_player; owner of {piece}; owner of {card}; the {players}
  next_player of {player}; left_player of {player}; right_player of {player}
players: |
  player; rival; a player; player except {player}; player clockwise from {player}; rival as foe
  player with highest fame; rival with lowest coin; player where {test}; eliminated player
piece: the your tower; scout; piece; tower; the {pieces}
pieces: |
  scout; your piece; rival tower; your scout; their tired scout; a scout; your spare scout; piece of {player}; piece on {space}
  scout on {spaces}; piece in capital; {pieces} next to {piece}; {pieces} next to {pieces}; {pieces} except {piece}
  {pieces} as piece; {pieces} where {test}
space: east_1; space; west_3; goal; space of {piece}; the {spaces}
spaces: |
  space; clear space; lake space; empty space; space in capital; {spaces} with {pieces}; {spaces} next to {spaces}
  {spaces} next to {space}; {spaces} next to {pieces}; {spaces} in region of {space}; {spaces} with lowest price
  {spaces} as goal; {spaces} except {space}; {spaces} where {test}
card: this; card; your role_card; plan; top of {zone}; role_card of {player}; the {cards}
cards: |
  card in your hand; plan in market; card in their hand; card in {zone}; card in {zone}; plan; rope; rope in {zone}; your card; rival card
  cheap plan in {zone}; instant card in {zone}; forest plan in {zone}; face_down card; face_up card in {zone}; card of {player}
  different card in {zone}; card in them; {cards} with lowest rank; {cards} except {card}; {cards} as card; {cards} where {test}
dice: |
  cube; your bone; their bone; rival bone; kept cube; odd cube; {dice} showing {n}; {dice} with lowest face; {dice} where {test}
zone: your hand; deck; market; discards; their camp; their hand; your camp; hand of {player}; camp of {player}
q: "; a; each; ; random; some; 2; up to 2; {n}"
who: "; ; ; ; ; {player}; {q} {players}; each {players}"
goods: 1 coin; 1 vp; 2 wood; {n} coin; {n} vp; all wood; 1 coin per {pieces}; {n} wood and {n} vp; cost of {card}
step: |
  gain 1 vp; draw 1; harvest; {who} harvest; {who} build on {q} {spaces}; {who} build on {space}
  {who} gain {goods}; {who} gain {goods}; {who} pay {goods}; {who} lose {goods}; {who} steal {goods} from {q} {players}
  {who} draw {n} from {zone}; {who} draw_up_to {n}; deal_out {n} from {zone} to {zone}; shuffle {zone}
  {who} discard {q} {cards}; {who} discard {card}; {who} pick_up {q} {cards}; {who} move {q} {cards} to {zone}; move {card} to {zone}
  conceal {q} {cards} in {zone}; bury {q} {cards} in {zone}; turn_down {q} {cards}; turn_up {q} {cards}
  {who} look_at {q} {cards}; look_at {card}; {who} reveal {q} {cards}; discard some {cards} one at a time
  each {players} secretly discard {q} {cards}; each player pass {zone} to the left; {who} pass {q} {cards} to {player}
  swap {zone} with {zone}; swap your hand with {player}; hand_over {cards} to {player}; use instant of {card}; use dawn of {q} {cards}
  {who} look_at top {n} of {zone}; {who} reveal top 2 of {zone}; discard top 2 of {zone}; pick_up one of them; discard {q} of them
  discard the rest; bury the rest in {zone}; move the rest to {zone} in any order; copy dawn of {q} {cards}; use dawn of {card} twice
  {who} put {q} {pieces} on {q} {spaces}; put {piece} on {space}; {who} move {q} {pieces} to {q} {spaces}; move {q} {pieces} to {space}
  {who} return {q} {pieces}; exchange {q} {pieces} with {q} {pieces} on {space}; lay spare region on empty spot
  {who} roll die; reroll die; announce might; commit
  {who} roll {q} {dice}; {who} reroll {q} {dice}; keep {q} {dice}; set {q} {dice} to {n}; add 1 to {q} {dice}; reveal {q} {dice}
  return {q} {dice}; {who} look_at {q} {dice}; each player roll each their bone
  {who} choose {q} {spaces}; {who} choose {q} {pieces}; {who} choose {q} {cards}; choose {players}; {who} choose number from {n} to 4
  set alarm to {n}; set night to {test}; add {n} to fame of {player}; subtract {n} from alarm; set tired {piece} to {test}
  set leader to {q} {players}; set first_player to {player}; set your coin to {n}; add number from 1 to {n} to alarm
  require {test}; let goal be {space}; let tally be {n}; let foe be {player}; reveal tally
  end_game; stop; end_turn; end_round; {who} skip_turn; {who} extra_turn; reverse_order; eliminate {players}
  bring_back each eliminated player
line: |
  {step}; {step}; {step}; {step}; {step}; {step}; {step} if {test}; {step} during harvest if {test}; {who} may {step}
  each player may pay 1 coin until all pass; may pay 1 wood until you pass
# Each opens a block of steps.
head: |
  may; try; if {test}; if {test}; {who} may {step}; may pay {goods}; repeat 2 times; repeat {n} times; {who} choose one
  each player secretly may {step}; each player secretly choose one; for each {pieces}; for each {cards}; for each {players}; for each {players} by lowest {n}
  for each {spaces} backwards; for each {pieces} in any order
whose: "; you; rival; anyone"
event: |
  harvest; gain coin; build; build on {spaces}; pay coin; lose wood; draw; discard; discard this; discard {cards}; roll die; roll cube
  move {pieces} to {spaces}; move {cards} to {zone}; put on {spaces}; return; take_turn; use instant; end_game; eliminate
guard: "; ; ; if {test}; during harvest"
once: "; ; ; once per turn,; once per round,; once per game,"
origin: "; ; ; ; ; from your hand,; from anywhere,"
trigger: |
  instant; instant; instant; instant; instant; instant; {origin} {once} after {whose} {event} {guard}; {once} after {whose} {event} {guard}
  {origin} {once} before {whose} {event} {guard}; {origin} {once} instead of {whose} {event} {guard}; {once} whenever {test}
  {origin} {once} offer in harvest {guard}; once per turn, at any time {guard}
of: "; your; rival; anyone"
amount: price; might; gain coin; pay coin; draw; price on {spaces}; gap from {spaces} to {spaces}; lose wood
modifier: |
  add 1 to your might; allow your held; forbid clear space; add {n} to {of} {amount} {guard}; subtract {n} from {of} {amount} {guard}
  multiply {of} {amount} by 2 {guard}; set {of} {amount} to {n} {guard}; cap {of} {amount} at {n} {guard}
  allow {of} clear {spaces} {guard}; forbid {of} clear {spaces} {guard}; allow wood instead of coin {guard}
