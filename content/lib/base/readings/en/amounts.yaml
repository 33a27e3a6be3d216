# English: goods, numbers and facts.

phrases:
  # Goods

  resource:
    "{resource}":
      - "{resource}^(token|tokens|cube|cubes|point|points|marker|markers|counter|counters)"
      - "^(point|points|unit|units|piece|pieces) of {resource}"
    "@same {first}, {resource}": "{first:resource},^{*resource}"
  one_or_more:
    "{figure}": "{figure}"
    "@same {first}, {figure}": "{first:figure},^{figure},"
    "1": "(a|an)[single]"
    "2": ["a (pair|couple) of", a couple]
    "12": a dozen
  item_of_goods:
    "$amount[{figure}] {resource}":
      - "{figure:one_or_more}[x|^{more}|^free]{*resource}"
      - "[a] flat {figure}{*resource}"
      - "{*resource} x {figure}"
      - "((a|an){more}|another)^{figure}{resource}"
      - "{figure}{resource}^(more|extra)"
    "$amount[1] {resource}": "another ^{*resource}"
    "$amount[2] {resource}": "a (pair|couple)[of]{*resource}{bracket}[exactly] 2 {bracket}"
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
    "(2 per {counted}) {resource}": "twice as (much|many){resource} as {counted:had_things}"
    "$x {resource}": "x {resource}"
    "@scaled {per}, {item_of_goods}": "{*item_of_goods}{per}"
    "({amounts} for {steps} {counted}) {resource}": "{amounts:series}{resource} for {steps:series}+[of]{counted}"
    "({amounts} for {steps} {value}) {resource}": "{amounts:series}{resource} if you have {steps:series}+{value.resource}"
    "({amounts} for most {counted} {ties}) {resource}":
      - "{amounts:series}{resource} if you have the most [/ 2 nd most][/ 3 rd most]{counted}<majority.at_least_one>;{ties}"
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
    "{goods} and {item_of_goods}": "{*goods.!either}{no_aside}(_ and|,|_){*item_of_goods}"
    "{goods} and {item_of_goods}$maybe[apart]": "{*goods.!either}{no_aside}(, and|+|plus|as well as|along with|together with){*item_of_goods}"
    "@topped_up {goods}, {amount}": "{goods.!either}(+|plus|and){amount:extra_per}"
    "@apiece $amount[{figure}], {kinds}": "{figure}(each of|of each [of]){kinds:several_resources}"
    "#either $any[{alternatives}]$": "[either|(your|their|a) choice of]{alternatives}"
  several_resources:
    "{first} and {second}": "({first:resource}|{first:several_resources})(and|,){second:resource}"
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
    "all {resource}": "all [of][your|their][remaining|leftover]{resource}"
  gains:
    "$amount[{figure}] {resource}": ["+{figure}[^{more}]{*resource}", "{resource}+{figure}", "+^{resource}{figure}"]
    "$amount[{figure}] {allowance}": "+^{figure}{allowance}"
    "{first} and {second}": "{first:gains}{no_aside}[and]{second:gains}"
    "{first} and {second}$maybe[apart]": "{first:gains}{no_aside}[and]{second:scaled_gain}"
  scaled_gain:
    "@scaled {per}, $amount[{figure}] {resource}": "+{figure}{resource}{per}"
  losses:
    "$amount[{figure}] {resource}": ["(-_|minus){figure}{resource.!cards}", "{resource.!cards}-_{figure}"]
    "{first} and {second}": "{first:losses}{no_aside}[and]{second:losses}"

  amount:
    "$amount[{figure}]": ["{figure:one_or_more}[{more}]", "+{figure}"]
    "$amount[1]": another
    "$x": x
  as_many:
    "(count them)": (that many|just as many|as many|(the same|an equal) number of)
    "$that:number": (that (many|much)|(the same|an equal)(number|amount) of)
    "($own[$die])": ^that (many|much)
    "(2 * {as_many})": "(twice|double){as_many}"

  per:
    "{rate}": "{each}{rate}"
    "per {counted}": "(/|x [the] [number of|#[of]]){counted}"
    "per {figure} {counted}": "/{figure:several}{counted}"
    "per {figure} {value}$at_close": "/[{figure:several}]{value:held}"
    "per ({counts})": "{each} of your {counts:count_list}[{board}]"
    "per $that:number$since[pay number]": "[for] each"
    "per (count them)$since[discard|return|move]": "for each"
    "per {things}": "{each} different name among {things:different}"
  # What follows "for each".
  rate:
    "per {counted}": "[of|1 of|single]{*counted}"
    "per {counted}$with_this": "[of]{counted}((including|counting|incl [.])({this_card}|itself)|({this_card}|itself)(included|counts))"
    "per {figure} {counted}": "{figure:several}{counted}[rounded down|round down]"
    "per {value}": "[1]{value:held}"
    "per {figure} {value}": "{figure:several}{value:held}[rounded down|round down]"
    "per {counter_name} on {thing}": "{counter_name} on {thing.card.single}"
    "per {tally}": "{tally}"
    "per {figure} {tally}": "{figure:several}{tally}"
  count_list:
    "{first} + count (a your {noun})": "({first:one_count}|{first:count_list})(,|and){noun:kind.piece}"
  one_count:
    "count (a your {kind})": "{kind.piece}"
  different:
    "@described {things}, #adjective different": "{things.card.located}"
  several:
    "@more_than_one {figure}": "[full|[full|complete](set|group) of]{figure}[full][of]"
    "2": pair of
  each: [for each, for every, per, per each, per every, apiece for]
  held:
    "{value}": "[leftover|remaining|unspent|unused|of your|own][^(point|points) of]{value.number}[^(token|tokens|point|points)][{left_over}]"
    "@yours {value}": "[leftover|remaining|unspent|unused][^(point|points) of]{value.resource}[^(token|tokens|point|points)]{in_possession}"
    "@theirs {value}": "{value.resource} they {have}"
  left_over: ["left [over]", leftover, remaining, held, owned, unspent]
  in_possession: ["[that] you {have}[{left_over}][{at_present}]", "[left] in your (supply|stock|possession|stockpile)", "[that] you (end|finish)[the game] with"]
  at_present: ["(right now|now|currently|at (that|this|the) (time|point|moment)|on hand|in stock|in your (supply|stock|possession)|stored|saved [up])"]

  # What an earlier step has done, or what has happened in some period.
  tally:
    "$that:number$since[pay {resource}]": "{resource}[you](paid|spent)[this way]"
    "$that:number$since[lose {resource}]": "{resource}[you] lost [this way]"
    "(count them)$since[discard]": "[card|cards|1][you] discarded [this way]"
    "(count them)$since[reveal]": "[card|cards|1][you] revealed [this way]"
    "(count them)$since[return|move]": "[card|cards|1|{kind.piece}][you](returned|removed|moved)[this way]"
    "{resource} {flowed} {so_far}": "{resource}[you [have]]{flowed}{so_far}"
    "card drawn {so_far}": "(card|cards)(you drew|[you have] drawn){so_far}"
    "your {event} {so_far}": "((time|times) you [have|'ve]{event:bare_event.past/done}|{event:done_before}){so_far}"
    "your {event} this game$at_close": "((time|times) you [have|'ve]{event:bare_event.past/done.defined}|{event:done_before.partial})"
  done_before:
    "@same_action {verb_object}, {verb}": "{verb_object}[[that] you [have|'ve]]{*verb.past/done}"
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
    "{fact}": "(if|while|as long as|so long as|(provided|providing|on condition|assuming|in the event)[that]|should|in case){*fact}"
    "@yours {holding}": ["([do you] have|[you] got){holding}?", "^with {holding},"]
    "(not {own_holding})": "^without {own_holding},"
    # Before an arrow, a bound is a test, where a plain number is a price.
    "@yours {bounded}": "^{bounded}({sign}|?)"
    "(not {fact})": "unless {fact}"
    "(round_number >= {figure})":
      - "(from|starting (in|from|with)){round}{figure}[on|onwards|onward]"
      - "in {round}{figure}(or later|+)"
    "(player_count is {figure})": "in a {figure}[-] player game"
    "(round_number > {figure})": "after {round}{figure}"
    "(round_number < {figure})": "before {round}{figure}"
    "(round_number <= {figure})": "(in|during)(the first {figure} rounds|rounds 1 (-|to){figure})"
    "#face {face}":
      - "(on|with|if you (roll|rolled|get)|if (it is|it's|it shows|it comes up))[a|an|a (roll|result) of]{face}"
      - "{face}{sign}"
      - "{face.range},"
      - "if {face.parity}"
  bounded:
    "({value} {bound})": ["{bound.!exact}{value.number}", "{value.number}{bound.!exact}"]
    "(count {things} {bound})": ["{bound.!exact}{things:own_things}", "{things:own_things}{bound.!exact}"]
    "(count {zone} {bound})": "{zone}[size]{bound.!exact}[cards]"
    "(no {things})": "(no|0){things:own_things}"
    "(round_number {bound})": "{round}{bound.!exact}"
  face:
    "($own[$die] is {figure})": "{figure}"
    "#range ($own[$die] {bound})": "{bound.!exact}"
    "#range @faces {low}, {high}, {top_face}": "{low:figure}(-|to)(^{high:figure}|{top_face})"
    "@faces {low}, {high}, {top_face}, listed": "{low:figure} or [a](^{high:figure}|{top_face})"
    "#parity ($own[$die] is {adjective})": "{adjective}[number|result|roll]"
  fact:
    "@as_fact {statement}": "{*statement}"
    "({first} and {second})": "{first:fact} and {second:fact}"
    "({first} or {second})": "{first:fact} or {second:fact}"

  bound:
    ">= {number}": ["{number}(or (more|higher|greater|above|better|over)|and (up|above))", "(at least|no (less|fewer) than|a minimum of|≥|\\>=){number}", "{number.figure}_+"]
    "<= {number}": ["{number} or (less|fewer|lower|below|under|worse)", "(at most|no more than|≤|\\<=){number}"]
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

  you_are: [you are, you're, you'm, youre, im]
  statement:
    "{state}": ["{*state.whole/not_whole}"]
    "@yours {state}": ["you {*state.base/not_base}[by (now|then)|at (that|this)(point|time)]"]
    "@about {thing}, {property}": "{thing.single}{property}"
    "({number} {bound})": ["{number.!figure}(is|are)[at]{bound}", "{number.!figure}{bound.!plain}"]
    "@yours {holding}": ["you {have}{holding}[{at_present}]", "^{holding}"]
    "@yours {some_goods_held}": "you {have}{some_goods_held}"
    "@yours {in_hand}": "{you_are}[still|currently] holding {in_hand}"
    "@yours {at_most}": "{you_are} down to {at_most}"
    "@yours ({value} is 0)": "({you_are}[now|all|completely|totally|entirely|fresh|clean]|you (have|'ve) run) out of {value.resource}"
    "(no {things})": "{things:not_in_zone}"
    "(not {lack})": "you {not}{have}{lack:own_holding}"
    "@yours (not {some_goods_held})": "you {not}{have}{some_goods_held}"
    "#their @theirs {holding}": "(they|that player|that opponent){have}({holding}|{holding:some_goods_held})"
    "(any {players})": "{players:some_player}"
    "(no {players})": "{players:no_player}"
    "(any {counted})": "there (is|are|'s)(a|an|any){counted:present}"
    "(any {situated})": "(any|at least 1|1) of {situated}"
    "(no {situated})": "none of {situated}"
    "(no {counted})": "there (is|are|'s) no {counted:present}"
    "(count {zone} {bound})": ["{zone}(has|holds|contains){bound:how_many}(card|cards)[left][in it]", "{zone}[size][is]{bound.!exact}[cards]"]
    "(count {counted} {bound})": "there (is|are){bound:how_many}{counted:present}"
    "(round_number {bound})": ["(it is|it's|this is|{you_are} in|we (are|'re) in){round}{bound}", "[the]{round}[number][is]{bound.!plain}"]
    "(round_number >= {figure})": "(it is|it's|this is){round}{figure} or later"
    "(round_number <= {figure})": "(it is|it's|this is){round}{figure} or earlier"
    "({zone} is empty)": ["{zone}[is|'s] empty", "^empty {zone}"]
    "({zone} is not empty)": "{zone}(is not|isn't) empty"
    "(this is in {zone})": "^in {zone}"
    "(active_player is you)": "(it is|it's) your turn"
    "(you is {value})": "{you_are}{value.anyone}"
    "(you {event} {so_far})": "you [have|'ve][already]{event:bare_event.past/done}{so_far}"
    "(not (you {event} {so_far}))": "you ((have not|haven't){event:bare_event.done}|(did not|didn't){event:bare_event.base}){so_far}"
    "@ranked {stock}, highest":
      - "[you {have}][the](most|highest){stock}[{or_tied}]"
      - "(no 1|nobody)[else] has more {stock} than you [do]"
      - "(you lead|{you_are}(leading|in the lead|first|in first place)) (in|on){stock}[{or_tied}]"
    "@ranked {stock}, lowest":
      - "[you {have}][the](fewest|least|lowest){stock}[{or_tied}]"
      - "(no 1|nobody)[else] has {less}{stock} than you [do]"
      - "{you_are}(last|in last place)(in|on){stock}[{or_tied}]"
    "@against_rivals {stock}, no, >=": "you {have}(more|a higher){stock} than {all_rivals}"
    "@against_rivals {stock}, no, <=": "you {have}({less}|a lower){stock} than {all_rivals}"
    "@against_rivals {stock}, any, <": "you {have}(more|a higher){stock} than {some_rival}"
    "@against_rivals {stock}, any, >": "you {have}({less}|a lower){stock} than {some_rival}"
  or_tied: ["or [are] tied [for (it|most|fewest|least)]", "ties (count|ok|included)", including ties, even if tied]
  all_rivals: ["(any|each|every|all)(other (player|players)|opponent|opponents)", "(anyone|everyone) else"]
  some_rival: ["(an|at least 1|your) (opponent|rival)", "(another|at least 1 other) player"]
  own_holding:
    "@yours {holding}": "{holding}"
  at_most:
    "@holding <=, {holding}": "{holding}"
  # Cards that you "are holding" are in your hand.
  in_hand:
    "(no {hand_cards})": "no {hand_cards}"
    "(any {hand_cards})": "(a|an|any){hand_cards}"
    "(count {hand_cards} {bound})": "{bound:how_many}{hand_cards}"
    "(count {hand_cards} >= {figure})": "{figure}{hand_cards} or more"
    "(count {hand_cards} <= {figure})": "{figure}{hand_cards} or {less}"
  hand_cards:
    "@described {things}, #located in ($own[hand])": "{things.card.!located.!owned}"
  not_in_zone:
    "@described {things}, #located in {zone}": "{zone}(has|holds|contains) no ^{things.card.!located}[in it]"
  situated:
    "@described {things}, {words}": "{things.piece.owned}(is|are){words:after_noun.complex}"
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
    "@as_fact {state}": ["{state.base/not_base}", "{state.not_base} yet"]
    "($gap:thing is {description})": "(is|are|'s|=|(ends|[has] ended|winds|wound) up){description}"
    "(not ($gap:thing is {description}))": "(is not|isn't|are not){description}"
    "{holding}": "{have}({holding}|{holding:some_goods_held})"
    "(not {holding})": "{not}{have}({holding}|{holding:some_goods_held})"

  # Something of which each player has a number.
  stock:
    "{value}": "{value.number}"
    "(count {things})": "{things:own_things}"
  holding:
    "({value} {bound})": ["{bound:how_many}{value.number}[{left_over}]", "a {value.number} of {bound}"]
    "({value} >= {figure})": "{figure}{value.number} or more"
    "({value} <= {figure})": "{figure}{value.number} or {less}"
    "(count {things} >= {figure})": "{figure}{things:own_things} or more"
    "(count {things} <= {figure})": "{figure}{things:own_things} or {less}"
    "(count {zone} >= {figure})": "{figure}(card|cards) or more in {zone}"
    "(count {zone} <= {figure})": "{figure}(card|cards) or {less} in {zone}"
    "({value} >= 1)": "(any|a|an){value.resource}[left]"
    "(count {things} {bound})": "^{bound:how_many}{things:own_things}"
    "(any {things})": "(a|an|any|at least 1){things:own_things}"
    "(no {things})": "no {things:own_things}[at all|whatsoever]"
    "({value} is 0)": "no {value.resource}[left](at all|whatsoever)"
    "@compared {stock}, >, {one}": "(more|a higher){stock} than {one.anyone}[do|does|have]"
    "@compared {stock}, <, {one}": "({less}|a lower){stock} than {one.anyone}[do|does|have]"
    "@compared {stock}, >=, {one}": "at least as (many|much){stock} as {one.anyone}"
    "({first} > {second})": "more {first:stock} than {second:stock}"
    "({first} and {second})": "{first:holding} and {second:holding}"
  # "If you have wood". It joins no list, since a number before that could be for all of it.
  some_goods_held:
    "({value} >= 1)": "^{value.resource.!cards}[{left_over}]"
  own_things:
    "@described {things}, #owner $own": ["{things.piece}", "{things.card}<anywhere>"]
    "{things}": ["{things.card.located}", "{things:zone_cards}[going|running|active]"]
    "@kept {things}, of rival": "^{things.!located.!owned}"
  had_things:
    "@yours {things}": "you {have}{things:own_things}"
