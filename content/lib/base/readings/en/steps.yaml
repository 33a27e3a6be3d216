# English: sentences, and what is done in them.
# A step is `base` if it is an order, `third` if its verb ends in -s, and `terse` if it has no verb.

phrases:
  steps:
    "{passage}": "{*passage}"
    "{steps}; {passage}": "{*steps}(.|;|{line})[{next}]{passage}"
  next: [then, and then, and, also, next, after that, afterwards, either way, in addition, additionally, finally]

  # Sentences that belong together.
  passage:
    "{unbranched}": "{*unbranched}"
    "if {condition}: {yes}; else: {no}":
      - "{condition}[{colon}|then]{yes:sentence}[.|;]{otherwise}[{colon}]{no:passage}"
      - "{yes:run.base}{condition}[.|;]{otherwise}{no:sentence}"
    "@in_place_of {step}, {condition}, {other}": "{step.base}{other:other_case}{condition}[instead]"
    "@in_place_of {step}, {condition}, {instead}": "[you]{step.base}(.|;)[but]{condition}{instead}"
    "try: {run}; else: {sentence}": "[if you can]{run:attempt}(.|;|,) if you {cannot}{sentence}[instead]"
    "@if_taken try: {run}, {sentence}": "{run:attempt.!cost}(.|;){if_so}{sentence}"
    "{run}; {sentence}": "{run.base.cost}(.|;){if_so}{sentence}"
  attempt:
    "@in_full {run}": "{*run.base}"
  otherwise: [otherwise, else, if not]
  other_case:
    "{amount}": ["(, [or]|or){amount}", "(, [or]|or){amount:again_gained}"]
  again_gained:
    "$who gain {goods}": "{goods}"
  instead:
    "{step}": ["([you]{step.base} & instead)"]
    "{amount}": "([you](gain|get|draw){amount} & instead)"
  unbranched:
    "{sentence}": "{*sentence}"
    "#optional @if_taken {offer}, {sentence}": "{offer:sentence}(.|;|,){if_so}{sentence}"
    "#optional @if_declined {offer}, {sentence}": "{offer:unbranched}(.|;){if_not}{sentence}"
    "@if_declined {offer}, #theirs {loser}": "{offer:sentence}. (each [player|opponent]|anyone|those) who {not}{loser:run}"
  if_so: ["(if|when)(you|they)(do|did)[so][{colon}]", "if so", "for each (of them|player|opponent) who (does|did)"]
  if_not: ["if (you|they){not}[{colon}]", "if they (refuse|decline)", "for each (of them|player|opponent) who {not}"]

  sentence:
    "{clauses}": ["{*clauses.base/led}"]
    "if {condition}: {run}": "[you]{*run.base}^[only]{condition}"
    "if {condition}: {led}": "{led.!you}^{condition.!their}"
    "@holding each (, {led}": "{led}[.]{all_tied}"
    "@lacking each (, {led}": "{led}[.]{one_tied}"
    "if {condition}: {optional}": "[you]{*optional}[only]{condition}"
    "{lasting}": "{lasting}"
    "@with_x {sentence}, {number}": "{sentence}(where|,) x (is|=|equals){number}"

  # A condition, a subject and a "may" each reach to the end of their sentence.
  clauses:
    "{run}": "{*run.base/third}"
    "{optional}": "{*optional}"
    "if {condition}: {clauses}": "^{condition}[then|{colon}][also]{*clauses}"
    "#base if {condition}: {lasting}": "^{condition}[then]{lasting}"
    "if {condition}: {run}": "{*run}{condition.their}"
    "try: {run}": ["if (you can|possible|able){*run.base}", "{*run} if (you can|they can|possible|able)"]
    "@if_declined $who may: {price}{mark}, #theirs {run}": "{*run} unless {mark:doer}{price:run.base}"
    "#led {led}": "{*led}"
    "#led {first}; {rest}":
      - "[you]{first:run.base}({and}|,|but){rest:led}"
      - "{first:subject_run}({and}|,|but){rest:led}"
      - "{first:subject_run.third}({and}|,){rest:run.base}"
    "{first}; {rest}": "{*first:run.base}({and}|,){rest:optional}"
    # "Draw a card and gain 1 VP if…" has this meaning too.
    "{first}; if {condition}: {rest}":
      - "{*first:run.base}^({and}|,){rest:step.base}^{condition}"
      - "{*first:run.base}({and}|,){condition}[also]{rest:run.base}"
    "@scaled {per}, {run}": "{per}[{colon}][you]{*run}"
    "for each {things}: {clauses}": "for each {things:counted}^{*clauses}"
  doer:
    "$maybe[your]": you
    "$theirs": they
  led:
    "@taken_by {subject}, {clauses}": "{*subject}[each|all|also|then|immediately|must|{colon}]{*clauses.!led}"
    "@taken_by_both {first}, {second}, {run}": "{first:subject} and {second:subject}(each|both){run.base}"
    "@secretly {led}": "{led}(<sealed.at_once>|<sealed.in_turn>|<sealed.together>)"
    "$who steal {goods} from {subject}": "{subject}[must](gives|give|pays|pay)(you {goods}|{goods} to you)"
  subject_run:
    "@taken_by {subject}, {run}": "{subject}[must]{*run.base/third}"

  may: [may, can, optionally, "optional [:]", may choose to]
  optional:
    "#base #third #optional $who may: {run}": "^{run:optional_run}"
    "#base #third @holding from 0 to, {step}": "^{may}^{step.base}"
    "#base #third @holding up to, {step}": "^{may}^{step.base}"
    "#base #third @holding some (, {step}": "^{may}^{step.base}"
    "#base #third #optional @bargain {run}": "{run:optional_run}"
    "#base #third #optional @if_taken $who may: {price}, {run}":
      - "{may}[also]{price:run.base}(to|→|:){run.base}"
      - "{may}{run.base} by {price:step.doing}"
    "#base #third #optional $who may: $who {action}": "{may}^{action.personal}[again]"
    "#base #optional repeat {figure} times: {optional}": "{optional}(up to|max){figure:times}"
    "#base #optional @repeatedly {optional}": ["{optional}{any_times}", "{any_times}[you]{optional}"]
  optional_run:
    "{run}": ["{may}[also|then|immediately]{run.base}", "{run.base}, optional"]
  any_times: [any number of times, "as (many times|often) as you (like|want|wish)"]
  times:
    "2": twice
    "{figure}": "{figure} times"

  and: [and, then, and then]
  run:
    "{step}": "{*step}"
    "#bare {first}; {rest}": "{first:step.bare}^(,|{and}){*rest:run.base.!bare}"
    "{first}; {rest}":
      - "{first:step.base.!choosing.!bare}^(,|{and}){*rest:run.base.!bare}"
      - "{first:step.third.!choosing}^(,|{and}){*rest:run.third}"
      - "{first:step.choosing}^{and}^{*rest:run.!bare}"
      - "{first:step.terse}^[+]{*rest:run.terse.!bare}"
      - "{first:step.base.cost}^ to {*rest:run.base.!bare}"
      - "{*first:step.base.cost}^ for {rest:gaining}"
      - "{first:step.base.!choosing}^{and}(the|a|an){*rest:taken_action}"
      - "{first:rolling_step}(:|→){*rest:run.base}"
      - "{first:stated_cost}[.|;][then]{*rest:run.base}"
      - "{*rest:step.base} by {first:step.doing.cost}"
    "#base @if_taken try: {first}, {rest}": "{first:attempt.!cost}^ to {rest:run.base.!bare}"
    "$who pay {paid}; {gaining}": "{*exchange}{paid:goods.!either.!cards}(for|into|to|→){gaining}"
  rolling_step:
    "@holding $who roll, {step}": "{step.base}"
  stated_cost:
    "$who pay {goods}": "(cost [:][pay]|as (a|an additional) cost pay){goods.!either.!cards}"
  taken_action:
    "#base $who {action}": "{action.personal} action"
  exchange: ["(exchange|trade|convert|swap|turn|sell)~"]

  step:
    "@usual_step {deed}": "{*deed}"
    "{deed}": "^^{*deed}"
    "@each_of_goods {deed}": "{*deed}[of your choice|your choice|of their choice]"
    "@scaled_alike {per}, {step}": "{*step}{per}"
    "@capped {step}, {most}, {resource}": "{*step}{most}[{resource}]"
    "repeat {times} times: {step}": "{*step}{times}"
    "$who choose one: {options}": "{*options}[your choice]"
    "#base #third $who choose one: {options}":
      - "{one_of_these}{open}{options:listed_options}{close}"
      - "{one_of_these}({options:inline_options}|{item}{options:listed_options})"
    "#base @each_of_goods $who gain {goods}": "(choose|pick)[1 {colon}|{colon}]{goods.either}"
    "#base {list}": "do [all of] the following [in order]:{open}{list}{close}"
  most:
    "{figure}": ["(max|maximum|at most|capped at|up to|limit)[.|:]{figure}", "[up] to a (max|maximum) of {figure}", "{figure} max"]
  one_of_these: ["(do|does|choose|chooses|pick)(1 [of the following|of these][{colon}]|{colon})"]
  options:
    "@either {first}, {second}":
      - "[either]{first:run.base}^ or {*second:run.base.!bare}"
      - "[either]{first:run.third}^ or {*second:run.third}"
      - "{first:run.terse}^ or {*second:run.terse}"
  inline_options:
    "@either {first}, {second}":
      - "({first:run.base}|{first:inline_options})(;|/|; or|^ or){second:run.base}"
      - "({first:step.base}|{first:stepwise})^ or {second:step.base}"
  stepwise:
    "@either {first}, {second}": "({first:step.base}|{first:stepwise}),{second:step.base}"
  listed_options:
    "@either {first}, {second}": "({first:steps}|{first:listed_options}){item}{second:steps}"
  list:
    "{steps}": "{steps}"
    "{list}; {steps}": "{list}{item}{steps}"

  subject:
    "#you you": you
    "{one}": "{one.anyone.!pronoun}"
    "$that:player": they
    "#pick each (a player)": "(everyone|everybody|all players|each player)[you too|including you|including yourself|you included]"
    "#pick each (a rival)": "(everyone else|everybody else|your opponents|opponents|[the] other players|all others)"
    "@picked {things}, each": ["(each|every|all|any|each of your|all of your){things.anyone}", "[the]{things.anyone.plural.complex}", "{things:everyone}"]
    "@picked {things}, 1": ["(a|an|1){things.anyone}[of your choice]", "{things.article.complex}"]
    "#apart @picked {things}, 1": "target {things.anyone}"
    "@picked {things}, random": "a random {things.anyone}"
    # Of players who may tie, "the" could mean all, one or none.
    "@picked {leaders}, each": "{leaders}[{all_tied}]"
    "@picked {leaders}, 1": "{leaders}[{one_tied}]"
  everyone:
    "@described @noun #player #anyone player, {words}": "(everyone|anyone|everybody){words:after_noun.complex}"
    "@described @noun #player #anyone rival, {words}": "(everyone|anyone) else {words:after_noun.complex}"
  tied: ["if tied", "(on|in) a tie", "on ties", "in case of a tie", "if there is a tie", ties, tie]
  all_tied: ["({tied}[:] & (all|each)[of them|tied players][do])", "including ties"]
  one_tied: ["({tied}[:] & (you (choose|pick)|your choice))", "you break ties"]
  leaders:
    "{things}": ["the {*things.anyone.complex.!plural}", "{*things:whoever}"]
  whoever:
    "@described @noun #player #anyone player, {words}": "whoever {words:ranking}"

  # What is done

  deed:
    "@picking {thing}, {deed}":
      - "(choose|pick|select|take){thing.pick}{and}{*deed}"
      - "search {thing:searched}({and}|,){*deed}"
    "#choosing $who choose {thing}": "(choose|pick|select)~{thing.pick}"
    "@naming {things}": "name~(a|an){things.card}"
    "$who {action}": "(take|perform|do|carry out|use|resolve|get|cause|trigger|^choose)~[a|an|the|1|another|your][free|extra|additional|bonus]{action:actions}[action][again]"
    "#cost $who pay {goods}": "^(discard|return|sacrifice|use|give up)~{goods.!cards}"
    "$who lose {goods}": "^discard~{goods:all_goods}"
    "$who steal {goods} from (a rival)": "^steal~{goods.!cards}"
    "$who pay {goods}; {thing} gain {goods}": "^give~({goods.!either} to {thing.anyone.single}|{thing.anyone.single}{goods.!either})"
    "$who set $own[{resource}] to {number}": "set~ your {resource} to {number}"
    "#base $who gain {goods}$at_close": "[{this_card}|it] is worth {goods.!either}"
    "#base @scaled per {counted}, $who gain {goods}$at_close": "each [of]({counted}|{counted:held}) is worth {goods.!either}"
    "#base #terse #bare $who draw $amount[{figure}] from {zone}": "[+]{figure}(card|cards) from {zone.!hand}"
    "#base $who move {thing} to {zone}": "{thing:one.card}[then] goes (to|into){zone.!hand}"
    "$who set {token} of {thing} to {tag}": "(turn|change)~{thing:one}{token}[a|an]{tag}"
    "$who gain {goods}$maybe[for_now]": "(gain|get)~{goods.reset} this turn"
    # Where cards are goods too, a draw that names no pile may be a gain of those.
    "$who gain {amount} {resource}": "draw~{amount}{resource.cards}"
    "$who draw {amount} from {zone}": "draw~{amount}{zone:pile_of}"
    "#base $who move this to {zone}": "^{zone.!hand.!discard.!plural}{this_card}"
    "$who gain (your {resource}) {resource}": "double~ your {resource}"
    "$who choose number from 0 to {limit}; $who pay number {resource}": "(pay|spend)~{limit:up_to}{resource}"
    "$who choose number from 0 to $own[{resource}]; $who pay number {resource}":
      - "(pay|spend)~(any (amount|number) of|as (much|many)){resource}[as you (like|want|wish)]"
    "#price $who discard {thing}": ["discard~{thing:to_discard}", "sacrifice~{thing:to_sacrifice}"]
    "#price $who return {pieces}": "sacrifice~{pieces:to_give_up}"
    "$who pick_up {thing}": ["(keep|^take)~{thing:of_them}", "^(take|steal)~{thing:from_rival}"]
    "$who move {thing} to {zone}; $who shuffle {zone}": "shuffle~{thing.card}[back] into {zone}"
    "$who reshuffle {first} into {second}": "shuffle~{first:zone}[back] into {second:zone}"
    "$who swap $own[{zone}] with {thing}": "(swap|trade|exchange)~{zone:zone_name} with {thing.anyone}"
    "$who put {pieces} on {place}": "(put|^place|^add)~{pieces:to_put}(on|in|onto|into){place:thing.place}"
    "$who move {thing} to {place}": ["move~{thing.piece}, each to {place:thing.place}", "move~{thing.piece} to {place:pickable.place.plural}"]
    "$who put {figure} {counter_name} on {thing}": "(put|place)~{figure:one_or_more}{counter_name} on {thing.card}"
    "$who remove {figure} {counter_name} from {thing}": "remove~{figure:one_or_more}{counter_name} from {thing.card}"
    "$who remove all {counter_name} from {thing}": "remove~ all {counter_name} from {thing.card}"
    "$who set {value} to {thing}": "(set|change)~{value.state} to {thing}"
    "$who set {value} to {number}": "set~{value.state.number} to {number}"
    "$who add {number} to {value}": "increase~{value.state.number} by {number}"
    "$who subtract {number} from {value}": "reduce~{value.state.number} by {number}"
    "$who draw {number}": ["draw~[a number of] cards equal to {number}", "draw~{number:as_many}[cards]"]
    "$who draw (count {counted})": "draw~ as many cards as {counted:had_things}"
    "$who reroll $die": "(reroll|re roll)~[it][once]"
    "$who gain {goods}": "(gain|get|receive|score)~{goods:gains}"
    "$who gain {amount} $same": "(gain|get|score)~({amount:extra}|{amount:extra_per})"
    "#base #terse #bare $who gain {goods}": "{goods}"
    "#base #terse $who gain {goods}": ["{goods:gains}", "{goods:gains.reset} this turn"]
    "#base #terse $who lose {goods}": "{goods:losses}"
    "#base #terse $who draw $amount[{figure}]": "^+{figure}(card|cards)"
  from_rival:
    "random (a card in (hand of $chosen[player (a rival)]))":
      - "(a|1)(random card|card at random) from (an opponent|another player)['s hand]"
  # "Turn the area into desert" puts the token that says so.
  any_token: [into, to]
  up_to:
    "{figure}": "up to {figure}"
  zone_name:
    "@named_by {zone}": "{zone}"
  searched:
    "@picked {things}, 1": "{things:searched_for}"
  searched_for:
    "@described {things}, #located in {zone}": "{zone} for (a|an|1|any){things.card}"
  to_discard:
    "@picked {things}, {quantity}": "{quantity}{things:own_in_play}"
    "{figure} (a card in $own[hand])": "^{figure}"
  to_sacrifice:
    "@picked {things}, {quantity}": "{quantity}[of your]{things:own_in_play}"
    this: "{this_card}"
  own_in_play:
    "@kept {things}, of rival": "{things.in_play.!owned.!located}"
  to_give_up:
    "@picked {things}, {quantity}": "{quantity}{things:own_pieces}"
  to_put:
    "@picked {things}, {quantity}": "{quantity}{things:own_spare}[from your (supply|board|reserve)]"
  own_spare:
    "@described {things}, #adjective spare": "{things:own_pieces}"
  own_pieces:
    "@described {things}, #owner $own": "[of (your|their)][spare]{things:noun.piece}"
