# English: goods, numbers and facts.

phrases:
  # Goods

  resource:
    "{resource}": "{resource}^(token|tokens|cube|cubes)"
  one_or_more:
    "{figure}": "{figure}"
    "1": (a|an)
  item_of_goods:
    "$amount[{figure}] {resource}":
      - "{figure:one_or_more}[x|^{more}]{*resource}"
      - "{*resource} x {figure}"
      - "(an additional|an extra|another)^{figure}{resource}"
    "$amount[1] {resource}": "another ^{*resource}"
    "{number} {resource}":
      - "[an amount of|a number of]{resource} equal to {number.!count}"
      - "{resource} equal to ^{number.count}^"
      - "{number:as_many}{resource}"
      - "as (much|many){resource} as {number.!figure}"
    "(1 per {counted}) {resource}":
      - "[an amount of|a number of]{resource}(equal to|=)^[the|your](number of|#[of]){counted}"
      - "as (much|many){resource} as {counted:had_things}"
    "(your {resource} / 2 {rounded}) {resource}": "half [of] your {resource}{rounded}"
    "($their[{resource}] / 2 {rounded}) {resource}": "half [of] their {resource}{rounded}"
    "$x {resource}": "x {resource}"
    "@scaled {per}, {item_of_goods}": "{*item_of_goods}{per}"
    "({amounts} for {steps} {counted}) {resource}": "{amounts:series}{resource} for {steps:series}+[of]{counted}"
    "({amounts} for {steps} {value}) {resource}": "{amounts:series}{resource} if you have {steps:series}+{value.resource}"
    "({amounts} for most {counted} {ties}) {resource}":
      - "({amounts:series}|^^{amounts:figure}){resource} if you have the most [/ 2 nd most][/ 3 rd most]{counted}<majority.at_least_one>;{ties}"
  series:
    "{first}, {second}": "({first:figure}|{first:series})/{second:figure}"
  ties:
    with ties split: <majority.ties.split>
    with ties pooled: <majority.ties.pooled>
    with ties shared: <majority.ties.shared>
    with ties cancelled: <majority.ties.cancelled>
    with ties removed: <majority.ties.removed>
  # A "for each" at the end counts only for the last of them, if a comma or a "plus" sets that apart.
  goods:
    "{item_of_goods}": "{*item_of_goods}"
    "{goods} and {item_of_goods}": "{*goods.!either}(_ and|,|_){*item_of_goods}"
    "{goods} and {item_of_goods}$maybe[apart]": "{*goods.!either}(, and|+|plus){*item_of_goods}"
    "@topped_up {goods}, {amount}": "{goods.!either}(+|plus|and){amount:extra_per}"
    "#either $any[{alternatives}]$": "[either|your choice of]{alternatives}"
  extra:
    "$amount[{figure}]": "({figure}{more}|an (extra|additional){figure})"
  extra_per:
    "@scaled {per}, $amount[{figure}]": "{figure}[{more}]{per}"
  alternatives:
    "{first} $or {second}": "({first:item_of_goods}|{first:some_goods}) or {second:item_of_goods}"
    "@apiece $amount[{figure}], {first} $or {second}": "{figure}{first:resource} or {second:resource}"
  some_goods:
    "{first} $or {second}": "({first:item_of_goods}|{first:some_goods})(,| or ){second:item_of_goods}"
  all_goods:
    "all {resource}": "all [of][your|their]{resource}"
  gains:
    "$amount[{figure}] {resource}": ["+{figure}{*resource}", "{resource}+{figure}"]
    "{first} and {second}": "{first:gains}[and]{second:gains}"
    "{first} and {second}$maybe[apart]": "{first:gains}[and]{second:scaled_gain}"
  scaled_gain:
    "@scaled {per}, $amount[{figure}] {resource}": "+{figure}{resource}{per}"
  losses:
    "$amount[{figure}] {resource}": ["-_{figure}{resource.!cards}", "{resource.!cards}-_{figure}"]
    "{first} and {second}": "{first:losses}[and]{second:losses}"

  amount:
    "$amount[{figure}]": ["{figure:one_or_more}[{more}]", "+{figure}"]
    "$amount[1]": another
    "$x": x
  as_many:
    "(count them)": that many
    "$that:number": that (many|much)
    "($own[$die])": ^that (many|much)

  per:
    "per {counted}": ["{each}[of|1 of]{counted}", "/{counted}"]
    "per {counted}$with_this": "{each}[of]{counted}(including|counting|incl [.])({this_card}|itself)"
    "per {figure} {counted}": "{each}{figure:several}{counted}[rounded down|round down]"
    "per {value}": "{each}[1|point of]{value:held}"
    "per {figure} {value}": "{each}{figure:several}[points of]{value:held}[rounded down|round down]"
    "per {figure} {value}$at_close": "/[{figure:several}]{value:held}"
    "per ({counts})": "{each} of your {counts:count_list}[{board}]"
    "per {counter_name} on {thing}": "{each}{counter_name} on {thing.card.single}"
    "per {tally}": "{each}{tally}"
    "per $that:number$since[pay number]": "[for] each"
    "per (count them)$since[discard|return|move]": "for each"
    "per {figure} {tally}": "{each}{figure:several}{tally}"
    "per {things}": "{each} different name among {things:different}"
  count_list:
    "{first} + count (a your {noun})": "({first:one_count}|{first:count_list})(,|and){noun:kind.piece}"
  one_count:
    "count (a your {kind})": "{kind.piece}"
  different:
    "@described {things}, #adjective different": "{things.card.located}"
  several:
    "@more_than_one {figure}": "[full|set of|group of]{figure}[full][of]"
    "2": pair of
  each: [for each, for every, per, per each, per every]
  held:
    "{value}": "[leftover|remaining|unspent|unused|of your]{value.number}[left [over]|remaining]"
    "@yours {value}": "[leftover|remaining|unspent|unused]{value.resource}(you [still]{have}[left [over]]|in your (supply|stock))"
    "@theirs {value}": "{value.resource} they {have}"

  # What an earlier step has done, or what has happened in some period.
  tally:
    "$that:number$since[pay {resource}]": "{resource}[you](paid|spent)[this way]"
    "$that:number$since[lose {resource}]": "{resource}[you] lost [this way]"
    "(count them)$since[discard]": "[card|cards|1][you] discarded [this way]"
    "(count them)$since[reveal]": "[card|cards|1][you] revealed [this way]"
    "(count them)$since[return|move]": "[card|cards|1|{kind.piece}][you](returned|removed|moved)[this way]"
    "{resource} {flowed} {so_far}": "{resource}[you [have]]{flowed}{so_far}"
    "card drawn {so_far}": "(card|cards)(you drew|[you have] drawn){so_far}"
    "your {event} {so_far}": "(time|times) you [have|'ve]{event:bare_event.past/done}{so_far}"
  flowed:
    gained: gained
    paid: (paid|spent)
    lost: lost
  so_far:
    this turn: "[so far] this turn"
    this round: "[so far] this {round}"
    this game: ["[so far] this game", "during the game"]
    "this {action}": "in this {action.!turn.!nobodys}"

  # Numbers

  value:
    "{value}": "the [current]{*value}"
    "@owned {owner}, {value}": "{owner}[current]{*value}"
    "@about {thing}, {value}": ["{thing.single}'s{*value}", "{*value}(of|in|on){thing.single}"]
    "@about #card $that:card, {value}": "its {*value}"
    "@about #player #anyone #thing you, {value}": "your {*value.thing}"
    "#number ($own[{die}])": "{die}(roll|result)"
    "#number ($own[$die])": "(the|your)(result|roll|number rolled)"
  number:
    "#figure {figure}": "{figure}"
    "{value}": "{value.number}"
    "@yours {value}": "the (amount|number) of {value.resource} you {have}"
    "#count (count {counted})": "[the] number of {counted}"
    "(count them)": the number of those cards
    "{tally}": "the (number|amount) of {tally}"
    "{counter_name} on {thing}": "the [number of]{counter_name} on {thing.card.single}"
    "$that:number": (that number|the amount|that amount)
    "round_number": "the current {round}"
    "({left} + {right})": "{left:number}(plus|+){right:number}"
    "({left} - {right})": "{left:number} minus {right:number}"
    "(2 * {number})": "(twice|double){number}"
    "({left} * {right})": "{left:number} times {right:number}"
    "({number} / 2 {rounded})": "half [of]{number}{rounded}"
    "({number} / {figure} {rounded})": "{number} divided by {figure}{rounded}"
    "({number} * {figure} / 100 {rounded})": "{figure}% of {number}{rounded}"
  rounded:
    rounded down: (rounded|round|rounding) down
    rounded up: (rounded|round|rounding) up

  # Facts

  condition:
    "{fact}": "(if|while|as long as|so long as|provided [that]){*fact}"
    "(not {fact})": "unless {fact}"
    "(round_number >= {figure})":
      - "(from|starting (in|from|with)){round}{figure}[on|onwards|onward]"
      - "in {round}{figure}(or later|+)"
    "(player_count is {figure})": "in a {figure}[-] player game"
    "(round_number > {figure})": "after {round}{figure}"
    "(round_number < {figure})": "before {round}{figure}"
    "(round_number <= {figure})": "(in|during)(the first {figure} rounds|rounds 1 (-|to){figure})"
    "{face}": ["(on|if you (roll|rolled)|if (it is|it's))[a|an|a roll of]{face}", "{face}(:|→|=)", "if {face.parity}"]
  face:
    "($own[$die] is {figure})": "{figure}"
    "($own[$die] {bound})": "{bound.!exact}"
    "@faces {low}, {high}, {top_face}": "{low:figure}(-|to)(^{high:figure}|{top_face})"
    "@faces {low}, {high}, {top_face}, listed": "{low:figure} or [a](^{high:figure}|{top_face})"
    "#parity ($own[$die] is {adjective})": "{adjective}[number|result|roll]"
  fact:
    "@as_fact {statement}": "{*statement}"
    "({first} and {second})": "{first:fact} and {second:fact}"
    "({first} or {second})": "{first:fact} or {second:fact}"

  bound:
    ">= {number}": ["{number} or (more|higher|greater|above)", "(at least|≥|\\>=){number}", "{number.figure}_+"]
    "<= {number}": ["{number} or (less|fewer|lower|below)", "(at most|no more than|≤|\\<=){number}"]
    "< {number}": "((less|fewer|lower) than|under|below|\\<){number}"
    "> {number}": "((more|greater|higher) than|over|above|\\>){number}"
    "#exact is {number}": "(exactly|the same as|equal to|=){number}"
    "#exact #plain is {number}": "{number}"
    "#exact is 0": "no"
  # "If you have 3 towns" may mean at least 3, or just 3.
  how_many:
    "{bound}": "{bound}"
    ">= {figure}": "{figure:positive}"
  positive:
    "@more_than_one {figure}": "{figure}"
    "1": "1"

  you_are: [you are, you're]
  statement:
    "{state}": ["{*state.whole/not_whole}"]
    "@yours {state}": ["you {*state.base/not_base}"]
    "@about {thing}, {property}": "{thing.single}{property}"
    "({number} {bound})": ["{number.!figure}(is|are){bound}", "{number.!figure}{bound.!plain}"]
    "@yours {holding}": ["you [still]{have}{holding}", "^{holding}"]
    "(not {lack})": "you {not}{have}{lack:own_holding}"
    "#their @theirs {holding}": "(they|that player|that opponent){have}{holding}"
    "(any {players})": "{players:some_player}"
    "(no {players})": "{players:no_player}"
    "(any {counted})": "there (is|are)(a|an|any){counted:present}"
    "(count {counted} {bound})": "there (is|are){bound:how_many}{counted:present}"
    "(round_number {bound})": "(it is|it's|this is){round}{bound}"
    "(round_number >= {figure})": "(it is|it's|this is){round}{figure} or later"
    "(round_number <= {figure})": "(it is|it's|this is){round}{figure} or earlier"
    "({zone} is empty)": "{zone} is empty"
    "(this is in {zone})": "^in {zone}"
    "(active_player is you)": "(it is|it's) your turn"
    "(you is {value})": "{you_are}{value.anyone}"
    "(you {event} {so_far})": "you [have|'ve][already]{event:bare_event.past/done}{so_far}"
    "(not (you {event} {so_far}))": "you ((have not|haven't){event:bare_event.done}|(did not|didn't){event:bare_event.base}){so_far}"
    "@ranked {stock}, highest": "you {have} the (most|highest){stock}[or are tied [for (it|most)]|or tied|ties count|including ties]"
    "@ranked {stock}, lowest": "you {have} the (fewest|least|lowest){stock}[or are tied|or tied|ties count|including ties]"
    "@against_rivals {stock}, no, >=": "you {have}(more|a higher){stock} than {all_rivals}"
    "@against_rivals {stock}, no, <=": "you {have}({less}|a lower){stock} than {all_rivals}"
    "@against_rivals {stock}, any, <": "you {have}(more|a higher){stock} than {some_rival}"
    "@against_rivals {stock}, any, >": "you {have}({less}|a lower){stock} than {some_rival}"
  all_rivals: ["(any|each|every|all)(other (player|players)|opponent|opponents)", "(anyone|everyone) else"]
  some_rival: ["(an|at least 1) opponent", "(another|at least 1 other) player"]
  own_holding:
    "@yours {holding}": "{holding}"
  some_player:
    "@described {things}, #test {property}": "(a|an|any|at least 1){things.anyone}{property}"
    "@described @noun #player #anyone rival, #test {property}": "another player {property}"
  no_player:
    "@described {things}, #test {property}": "no {things.anyone}{property}"
  description:
    "{tag}": "[a|an]{tag:tags}[{kind}]"
    "{adjective}": "{adjective}"
    "in {zone}": "[still] in {zone}"
    "on {landmark}": "on {landmark.place}"
    "{things}": "(a|an){things:noun.card.!in_play}"
    "next to {landmark}": "{next_to}{landmark}"
  property:
    "@as_fact {state}": "{state.base/not_base}"
    "($gap:thing is {description})": "(is|are|'s){description}"
    "(not ($gap:thing is {description}))": "(is not|isn't|are not){description}"
    "{holding}": "{have}{holding}"
    "(not {holding})": "{not}{have}{holding}"

  # Something of which each player has a number.
  stock:
    "{value}": "{value.number}"
    "(count {things})": "{things:own_things}"
  holding:
    "({value} {bound})": ["{bound:how_many}{value.number}[left]", "a {value.number} of {bound}"]
    "({value} >= 1)": "(any|a|an){value.resource}[left]"
    "(count {things} {bound})": "^{bound:how_many}{things:own_things}"
    "(any {things})": "(a|an|any|at least 1){things:own_things}"
    "(no {things})": "no {things:own_things}"
    "@compared {stock}, >, {one}": "(more|a higher){stock} than {one.anyone}[do|does|have]"
    "@compared {stock}, <, {one}": "({less}|a lower){stock} than {one.anyone}[do|does|have]"
    "@compared {stock}, >=, {one}": "at least as (many|much){stock} as {one.anyone}"
    "({first} > {second})": "more {first:stock} than {second:stock}"
    "({first} and {second})": "{first:holding} and {second:holding}"
  own_things:
    "@described {things}, #owner $own": ["{things.piece}", "{things.card}<anywhere>"]
    "{things}": ["{things.card.located}", "{things:zone_cards}"]
    "@kept {things}, of rival": "^{things.!located.!owned}"
  had_things:
    "@yours {things}": "you {have}{things:own_things}"
