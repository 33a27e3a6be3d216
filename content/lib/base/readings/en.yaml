# The ways in which an effect may be typed in English.
# compiler/reading/ explains the notation: patterns.py, meanings.py and tables.py. game_words.py lists the categories that
# come from the game's own words.

# Each is taken for the other wherever it stands, in a game's own words too.
spellings:
  {one: "1", two: "2", three: "3", four: "4", five: "5", six: "6", seven: "7", eight: "8", nine: "9", ten: "10",
   eleven: "11", twelve: "12", fifteen: "15", twenty: "20", zero: "0",
   labor: labour, color: colour, colors: colours, honor: honour, favor: favour, armor: armour, harbor: harbour,
   neighbor: neighbour, neighboring: neighbouring, rumor: rumour, gray: grey, defense: defence, center: centre}

# Any word of a line may be typed for another. The game's own word for something is taken first.
alike:
  - [VP, victory point, victory points, point, points, pt, pts]
  - [discard pile, discards, discard]
  - [deck, draw pile]
  - [action, activate]
  - [gain, get, receive, earn, collect, score, take]
  - [pay, spend]
  - [put, place]
  - [ruin, destroy]
  - [build, construct]
  - [buy, purchase]
  - [reroll, re-roll]
  - [apply, use, trigger, resolve, activate]

# Other ways to say a primitive than its `do`. A key of the words stands for that entry's `do`.
actions:
  draw: ["draw~ {cards} [from {zone}]", "^(gain|get|take)~ {cards} (card|cards)"]
  steal: "steal~ {goods} [from {victim}]"
  pick_up: "(put|add|return)~ [{card}] (into|to|in) [your|their] hand"
  move.card: [move.card.stack, "(move|return)~ [{card}] (to|into) {zone}"]
  look_at: "peek~ at {card}"
  return: [return.own, "(return|^remove)~ [{piece}]", "(send|return)~ [{piece}] [back] to (its|their) (owner|owners)"]
  roll: "roll~ (a|the|1|your) {die}"
  reroll: ["reroll~ (a|the|that|your) {die}", "roll~ (the|that|your) {die} again"]
  skip_turn.next: "skip~ (your|their|a) [next] turn"
  extra_turn.next: "take~ (an extra|another) turn"

phrases:
  # A card's abilities

  effect:
    "{ability}": "{*ability}"
    "@abilities {effect}, {ability}":
      - "{effect}{line}{*ability}"
      - "{effect}(.|;)[also|but]{*ability.timed/standing}"
      - "{effect.standing}.[also]{*ability.untimed}"

  ability:
    "#untimed $untimed: {steps}": "{steps}"
    "#timed $untimed: {steps}": ["^{at_once}[{colon}]{steps}", "{steps:sentence}{at_once}"]
    "#timed {moment}: {steps}": ["[on]{moment}({colon}|,)[{line}]{steps}", "{moment}{colon}{steps:paid_for}"]
    "#timed {trigger}": "{trigger}"
    "#timed once per {limit}, {trigger}": ["{limit}[{colon}]{trigger}", "{trigger}[.][only|max]{limit}"]
    "#timed once per {unit}, after {event}: {steps}":
      - "the first time ({event.base} & (each|every|in a|per){unit}){steps}"
    "#standing {standing}": "[{always}[{colon}]]{standing}"

  colon: [":", "-", "→"]
  at_once: [immediately, right away, now, when played, on play, when you play this card, when you play this]
  always: [always, permanent, ongoing, passive]
  limit:
    "{unit}": "(once|1 time)(per|each|a|every|/){unit}"
  unit:
    turn: turn
    round: (<round.name>|round)
    game: game

  paid_for:
    "{cost}; {steps}": "{cost}{steps}"
  cost:
    "$who pay {goods}": "{goods}→"
    "{run}": "{run.cost.base}(:|→)"

  trigger:
    "{occasion}: {steps}": ["{occasion}[{colon}][{line}]{steps}", "{steps:sentence}{occasion}"]
    "after you {event}: {steps}": "{event:bare_event.base}→{steps}"
    "{occasion} $if[{condition}]: {passage}": "{occasion}{condition}{passage:unbranched}"
    "instead of {event}: {steps}": ["{event:foreseen}{steps:sentence} instead", "{event:foreseen} instead {steps}"]
    "instead of {event} $if[{condition}]: {steps}": "{event:foreseen}{condition}{steps:sentence} instead"
    "after you roll {die} {during}: may reroll {die}": "you may reroll your {die}[{during}]"

  # Occasions and events

  when: [when, whenever, after, each time, every time]
  occasion:
    "after {event}": "{when}{event.base/past}"
    "before {event}": "before {event.base}"
    "after you {event}": "(after|when|on|upon){event:bare_event.doing}"
    "after you {action}": ["(on|after|after each){action.taken}", "at [the] end of (your|each of your){action.taken}"]
    "before you {action}": ["before {action.taken}", "at [the] (start|beginning) of (your|each of your){action.taken}"]
    "after {action}": "at [the] end of (each|every|the){action.nobodys}"
    "before {action}": "at [the] (start|beginning) of (each|every|the){action.nobodys}"
    "after end_game": [<end_game/when>, "[at] [the] (game end|end of [the] game|endgame|end game)"]
    "after {thing} enters play": "{when}{thing.card.single} enters play"
    "after {thing} leaves play": "{when}{thing.card.single} leaves play"
    "after you roll {die} {during} $if[your {die} is {figure}]": "{when} you roll a {figure} on (a|the){die}[{during}]"

  who:
    "#pronoun you": you
    rival: (another player|an opponent|any opponent|your opponent|any other player|a rival)
    anyone: (anyone|any player|a player|someone)

  bare_event:
    "@as_event {deed}": "{*deed}"
  event:
    "@done_by {who}, {bare_event}": "{who}{*bare_event}"
    "#base @done_by anyone, {passive_event}": "{passive_event.base}"
    "#within {event} {during}": "{*event.!within}{during}"
  foreseen:
    "@done_by {who}, {event} {during}": "(if|when|whenever){who} would {event:bare_event.base}[{during}]"
    "@done_by anyone, {event} {during}": "(if|when|whenever){event:passive_event.would}[{during}]"
    "anyone {event} $during[{action}]": "if {action} would {event:own_doing}"
  own_doing:
    "@as_event {happening}": "{happening.base}"
  passive_event:
    "@as_event {befallen}": "{*befallen}"
  befallen:
    "#base @picking {thing}, {deed}": "{thing.single}(is|are|gets)({deed.done}|{deed:happening.done})"
    "#would @picking {thing}, {deed}": "{thing.single} would be ({deed.done}|{deed:happening.done})"

  during:
    "$during[{action}]": "(during|in|at|from)[a|an|the|your]{action}"

  # Sentences

  steps:
    "{passage}": "{passage}"
    "{steps}; {passage}": "{steps}(.|;|{line})[{next}]{passage}"
  next: [then, also, next, after that, afterwards, either way]

  passage:
    "{unbranched}": "{unbranched}"
    "if {condition}: {yes}; else: {no}": "{condition}{yes:sentence}[.|;](otherwise|else|if not){no:passage}"
    "try: {run}; else: {sentence}": "[if you can]{run.base}. if you (cannot|can't|can not){sentence}[instead]"
  unbranched:
    "{sentence}": "{sentence}"
    "@if_taken {offer}, {sentence}": "{offer:sentence}. if (you|they) do [so]{sentence}"
    "{offer}; else: {sentence}": "{offer:sentence.optional}. if (you|they)(do not|don't){sentence}"

  sentence:
    "{clauses}": "{*clauses}"
    "if {condition}: {run}": "{run.base}{condition}"

  # A condition, a subject and a "may" each reach to the end of their sentence.
  clauses:
    "{run}": "{*run.base}"
    "{optional}": "{*optional}"
    "if {condition}: {clauses}": "^{condition}[then]{*clauses}"
    "try: {run}": ["if (you can|possible|able){run.base}", "{run.base} if (you can|possible|able)"]
    "{led}": "{*led}"
    "{first}; {rest}": ["{first:run.base}{and}{rest:led}", "{first:subject_run}{and}{rest:led}"]
    "for each {things}: {clauses}": "for each {things:counted}^{*clauses}"
  led:
    "@taken_by {subject}, {clauses}": "{subject}{*clauses.!you}"
  subject_run:
    "@taken_by {subject}, {run}": "{subject}{run.base}"

  optional:
    "#optional $who may: {run}": "(may|can|optionally){run.base}"
    "@if_taken $who may: {price}, {run}": "(may|can){price:step.base} to {run.base}"

  and: [and, then, and then]
  run:
    "{step}": "{*step}"
    "{first}; {rest}":
      - "{first:step.base.!choosing}^(,|{and}){*rest:run}"
      - "{first:step.base.choosing}^^{and}{*rest:run}"
      - "{first:step.base.cost}^ to {*rest:run}"

  step:
    "{deed}": "{*deed}"
    "@each_of_goods {deed}": "{*deed}"
    "@scaled {per}, {step}": ["{*step}{per}^", "{per}{*step}"]
    "repeat 2 times: {step}": "{*step} twice"
    "repeat {figure} times: {step}": "{*step}{figure} times"
    "#base $who choose one: {options}":
      - "{options}"
      - "{one_of_these}{open}{options:listed_options}{close}"
      - "{one_of_these}{options:inline_options}"
    "#base {list}": "do [all of] the following [in order]:{open}{list}{close}"
  one_of_these: ["(do|choose) 1 [of the following][{colon}]"]
  options:
    "@either {first}, {second}": "[either]{first:run.base} or ^{second:run.base}"
  inline_options:
    "@either {first}, {second}": "({first:run.base}|{first:inline_options})(;|[;] or){second:run.base}"
  listed_options:
    "@either {first}, {second}": "({first:steps}|{first:listed_options}){item}{second:steps}"
  list:
    "{steps}": "{steps}"
    "{list}; {steps}": "{list}{item}{steps}"

  subject:
    you: you
    "{one}": "{one.anyone.!pronoun}"
    "$that:player": they
    "#pick each (a player)": "(everyone|everybody|all players)[you too|including you]"
    "#pick each (a rival)": (everyone else|your opponents|opponents|other players)
    "@picked {things}, each": "(each|every|all){things.anyone}"
    "@picked {things}, 1": "(target|a|an|1){things.anyone}[of your choice]"

  # What is done

  deed:
    "@picking {thing}, {deed}": "(choose|pick|select){thing.pick}(and|then|and then){*deed}"
    "#choosing $who choose {thing}": "(choose|pick|select)~{thing.pick}"
    "$who {action}": "(take|perform|do|carry out|use)~[a|an|the]{action}[action]"
    "$who steal {goods} from (a rival)": "^steal~{goods}"
    "$who discard {thing}": "discard~{thing:from_hand}"
    "$who put {pieces} on {place}": "(put|^place)~{pieces:to_put}(on|in|onto){place:thing.place}"
    "$who put {figure} {counter_name} on {thing}": "(put|place)~{figure:one_or_more}{counter_name} on {thing.card}"
    "$who remove {figure} {counter_name} from {thing}": "remove~{figure:one_or_more}{counter_name} from {thing.card}"
    "$who remove all {counter_name} from {thing}": "remove~ all {counter_name} from {thing.card}"
    "$who set {value} to {thing}": "set~{value.state} to {thing}"
    "$who set {value} to {number}": "set~{value.state.number} to {number}"
    "$who add {number} to {value}": "increase~{value.state.number} by {number}"
    "$who subtract {number} from {value}": "reduce~{value.state.number} by {number}"
    "#base $who gain {goods}": ["{goods.!either}", "{goods:gains}"]
    "#base $who lose $amount[{figure}] {resource}": "-{figure}{resource}"
    "#base $who draw $amount[{figure}]": "^+{figure}(card|cards)"
    "$who draw {number}": "draw~ cards equal to {number}"

  from_hand:
    "@picked {things}, {quantity}": "{quantity}{things:in_hand}"
    "@picked {things}, random": "(a|1){things:in_hand} at random"
  in_hand:
    "@described {things}, #located in ($own[hand])": "{things.card.!located.!owned}"
  to_put:
    "@picked {things}, {quantity}": "{quantity}{things:own_spare}"
  own_spare:
    "@described {things}, #adjective spare": "{things:own_pieces}"
  own_pieces:
    "@described {things}, #owner $own": "[of your]{things:noun.piece}"

  # Goods and amounts

  one_or_more:
    "{figure}": "{figure}"
    "1": (a|an)
  item_of_goods:
    "$amount[{figure}] {resource}": "{figure:one_or_more}[extra|more|additional]{resource}"
    "{number} {resource}": "{resource} equal to {number}"
    "@scaled {per}, {item_of_goods}": "{item_of_goods}{per}"
  goods:
    "{item_of_goods}": "{item_of_goods}"
    "{goods} and {item_of_goods}": "{goods.!either}(and|+|,|plus){item_of_goods}"
    "#either $any[{alternatives}]$": "[either]{alternatives}"
  alternatives:
    "{first} $or {second}": "({first:item_of_goods}|{first:some_goods}) or {second:item_of_goods}"
  some_goods:
    "{first} $or {second}": "({first:item_of_goods}|{first:some_goods})(,| or ){second:item_of_goods}"
  gains:
    "$amount[{figure}] {resource}": ["+{figure}{resource}", "{resource}+{figure}"]
    "{first} and {second}": "{first:gains}[and]{second:gains}"

  amount:
    "$amount[{figure}]": "{figure:one_or_more}[extra|more|additional]"

  per:
    "per {counted}": "{each}[of]{counted}"
    "per {figure} {counted}": "{each}{figure:several}[of]{counted}"
    "per {value}": "{each}[1]{value:held}"
    "per {figure} {value}": "{each}{figure:several}{value:held}"
  several:
    "@more_than_one {figure}": "{figure}"
  each: [for each, for every, per]
  held:
    "{value}": "[leftover|remaining|unspent|of your]{value.resource}[you have [left]]"

  # Things

  object:
    "{thing}": "{*thing}"
  thing:
    "#single {one}": "{*one}"
    "@picked {things}, {quantity}": "{quantity}[of [the]]{things:pickable}[of your choice]"
    "@picked {things}, 1": "{things:pickable.owned}"
    "@picked {things}, random": "(a|an|1){things:pickable} at random"
    "#goods {goods}": "{goods}"
    "#goods all {resource}": "all [of][your|their]{resource}"
    "#goods $bare[{resource}]": "{resource}"
    "{zone}": "{*zone}"
    "#card top {figure} of {zone}": "the top {figure} cards of {zone}"
    "#card them": (them|those cards)
    "#card one of them": 1 of (them|those cards)
    "#card the rest": the rest
    "@picked {things}, each": "[all of]{things:whole_zone}"
  whole_zone:
    "@described @noun #card card, #located in {zone}": "{zone.hand}"
  # A card that is nowhere in particular could be any card in the game, which nobody means.
  pickable:
    "{things}": ["{*things.!card}", "{*things.card.located/owned}", "{*things.card}^"]
    "@described {things}, #owner $own": "{things.piece.alone}"
  counted:
    "{things}": ["{*things.!card}", "{*things.card.located/owned}"]
    "@described {things}, #owner $own": "{things.piece.alone}"
    "@described {things}, #adjective #located in_play": "{things.card.owned.!located}"

  quantity:
    "{figure}": "[exactly]{figure}"
    "1": (a|an|any|target|any 1)
    "up to {figure}": "up to {figure}"
    each: (each|every|all)
    some: any number
    random: (a|1) random

  one:
    "#player #anyone #thing #pronoun you": (you|yourself)
    "#card #thing this": (this card|this)
    "$that:{kind}": "(that|the chosen){*kind}"
    "#player #anyone $that:rival": that opponent
    "#card $that:card": it
    "#piece $that:piece": it
    "#place $that:place": it
    "#tile $that:tile": it
    "#player #anyone #pick (a rival)": "(another player|your opponent)[of your choice]"
    "{named}": "[the]{*named}"
    "{tag}": "{*tag}"
    "#action {action}": "{action}"
    "{value}": "{*value.thing}"
    "#card (top of {zone})": "the top [card] of {zone}"

  noun:
    "@noun #player #anyone #thing rival": (other player|other players|opponent|opponents|rival|rivals)

  # A phrase that describes goes with the nearest noun that can take it.
  things:
    "{noun}": ["{*noun}", "{*noun:tag_noun}^", "{*noun.design}(card|cards)", "{*noun.tag}(type|types)"]
    "@described {things}, {words}":
      - "{words:before_noun}{things.!complex}"
      - "{things.!complex}{words:after_noun}"
      - "{things.complex}^{words:after_noun}"
    "{things}": "{*things.piece}(in the <world>|on the board|on the map|in play)"

  before_noun:
    "{owner}": "{*owner}"
    "{adjective}": "{*adjective}"
    "#adjective {tag}": "{*tag}"
    "#adjective {moment}": "{moment}"
    "#for_piece #for_place next to $that:piece": (adjacent|neighbouring)
    "#for_piece #for_place next to $that:place": (adjacent|neighbouring)
    "#for_tile next to $that:tile": (adjacent|neighbouring)
  after_noun:
    "#owner #owned your": you (have|own|control)
    "#owner #owned rival": (your opponents|other players) (have|own|control)
    "#for_card #located #complex in {zone}": "(in|from){zone}"
    "#for_piece #for_place #complex in {thing}": "(in|from){thing.single.tile/group}"
    "#for_piece #complex on {thing}": "(on|in|from){thing.single.place}"
    "#for_piece #for_place in $that:tile": there
    "#for_piece on $that:place": there
    "#for_piece #for_place #for_tile #complex next to {thing}": "(next to|adjacent to|beside){thing.single.piece/place/tile}"
    "#for_place #for_tile #for_group #for_tag #complex with {thing}": "(with|containing){thing.single.piece}"
    "#for_place #for_tile #for_group #for_tag #complex with {things}": "where {things:had}"
    "#complex except {thing}": "(except|other than){thing.single}"
    "#test #complex {fact}": "(where|whose|for which){fact}"
    "#test #complex {property}": "(that|who|which){property}"
    "#test #complex {holding}": "with {holding}"
    "#complex with highest {measure}": "with the (highest|most){measure}"
    "#complex with lowest {measure}": "with the (lowest|fewest|least){measure}"
    "#for_number from {low} to {high}": "from {low:number} to {high:number}"
  had:
    "@described {things}, #owner your": "you have (a|an|any){things.piece}"
    "@described {things}, #owner rival": "(another player|an opponent) has (a|an|any){things.piece}"
  measure:
    "@named_by {value}": "{value.number}"

  owner:
    "#owner #owned $own": (their|their own)
    "#owner #owned your": (your|your own)
    "#owner #owned rival": (another player's|an opponent's|your opponent's|other players'|opponents'|your opponents'|^enemy)
    "#owner #owned of {one}": "{one.anyone.!pronoun}'s^"

  zone:
    "@owned {owner}, {zone}": "{owner}{*zone}"
    "{zone}": "the {*zone}"

  # Numbers

  value:
    "{value}": "the {*value}"
    "@owned {owner}, {value}": "{owner}{*value}"
    "@about {thing}, {value}": ["{thing.single}'s{*value}", "{*value}(of|in|on){thing.single}"]
    "#number ($own[{die}])": "{die} roll"
  number:
    "#figure {figure}": "{figure}"
    "{value}": "{value.number}"
    "#count (count {counted})": "the number of {counted}"
    "#count (count them)": the number of those cards
    "$that:number": (that number|the amount|that amount)
    "({left} + {right})": "{left:number} plus {right:number}"
    "({left} - {right})": "{left:number} minus {right:number}"
    "(2 * {number})": "twice {number}"
    "({number} / 2 {rounded})": "half [of]{number}{rounded}"
    "({number} * {figure} / 100 {rounded})": "{figure}% of {number}{rounded}"
  rounded:
    rounded down: (rounded|round) down
    rounded up: (rounded|round) up

  # Facts

  condition:
    "{fact}": "(if|while|as long as){fact}"
    "(round_number >= {figure})": "from <round.name>{figure}[on|onwards]"
  fact:
    "@as_fact {statement}": "{statement}"
    "({first} and {second})": "{first:fact} and {second:fact}"
    "({first} or {second})": "{first:fact} or {second:fact}"

  bound:
    ">= {number}": ["{number} or (more|higher)", "at least {number}", "{number.figure}+"]
    "<= {number}": ["{number} or (less|fewer|lower)", "(at most|no more than){number}"]
    "< {number}": "(less|fewer|lower) than {number}"
    "> {number}": "(more|greater|higher) than {number}"
    "is {number}": "[exactly|the same as|equal to]{number}"
    "is 0": "no"

  statement:
    "{state}": ["{*state.whole/not_whole}", "you {*state.base/not_base}"]
    "@about {thing}, {property}": "{thing.single}{property}"
    "({number} {bound})": "{number.!figure}(is|are){bound}"
    "{holding}": "you have {holding}"
    "({one} is {tag})": "{one} is [a|an]{tag}[{kind}]"
    "({one} is in {zone})": "{one.card} is in {zone}"
    "(any {counted})": "there (is|are)(a|an|any){counted}"
    "(count {counted} {bound})": "there (is|are){bound}{counted}"
  property:
    "@as_fact {state}": "{state.base/not_base}"
    "{holding}": "(has|have){holding}"
  holding:
    "({value} {bound})": "{bound}{value.resource}[left]"
    "(count {things} {bound})": "{bound}{things:own_things}"
    "(any {things})": "(a|an|any){things:own_things}"
  own_things:
    "@described {things}, #owner $own": "{things.piece}"
    "{things}": "{things.card.located}"
    "@described @noun #card card, #located in {zone}": "{zone.!draw}"

  # What holds for as long as the card is in force

  standing:
    "{change}": "{change}"
    "@guarded $if[{condition}], {standing}": ["{condition}{standing}", "{standing}{condition}"]
    "@guarded {during}, {standing}": ["^{during}{standing}", "{standing}^{during}"]
    "@at_usual_time {usual_time}, {standing}": ["{usual_time}{standing}", "{standing}{usual_time}"]
    "@scaled {per}, {change}": "{change}{per}"

  target:
    "@as_target {absent}, {value}": "{value.changeable}"
  flow:
    gain: (gain|get|receive)
    pay: (pay|spend)
    lose: lose
  flowing:
    "{who|your} {flow} {resource} {during}": "{when}(you|{who.!pronoun}){flow}{resource}[{during}]"

  change:
    "add $amount[{figure}] to {target}":
      - "{target}[is]+{figure}"
      - "[you (have|get)]+{figure}[to]{target}"
      - "{target} is increased by {figure}"
      - "increase {target} by {figure}"
      - "{target:flowing}{flow}{figure}(more|extra)"
    "subtract $amount[{figure}] from {target}":
      - "{target}[is]-{figure}"
      - "[you (have|get)]-{figure}[to]{target}"
      - "{target} is reduced by {figure}"
      - "reduce {target} by {figure}"
      - "{target:flowing}{flow}{figure}(less|fewer)"
    "multiply {target} by 2": ["{target} is doubled", "double {target}"]
    "multiply your gain {resource} by 2 $during[{action}]": "{action} gives [you] (twice as (many|much)|double){resource}"
    "set {target} to {number}": "{target}(is|becomes){number}"
    "cap {target} at {number}": "{target} cannot exceed {number}"
    "set your {flow} {resource} to 0": "you {flow} no {resource}"
    "allow {resource} instead of {resources}":
      - "you may (pay|spend|use)[1]{resource}(in place of|instead of|as|as though it were|as if it were){resources}[any number of times]"
    "allow your {adjective} {things}": "[a|an|any]{things}(counts|count) as {adjective}[for you]"
    "forbid {event}": "{event:forbidden}"
  resources:
    "{resource}": "[1]{resource}"
    "{resources} or {resource}": "{resources} or [1]{resource}"
  forbidden:
    "@done_by {who}, {event}": "{who:banned}(cannot|can't|may not){event:bare_event.base}"
  banned:
    you: you
    rival: (other players|opponents|your opponents|your opponent)
