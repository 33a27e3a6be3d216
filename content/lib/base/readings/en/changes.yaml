# English: what holds for as long as a card is in force, or for a period.

phrases:
  standing:
    "{change}": "{change}[(min|minimum|to a minimum of) 0]"
    "@guarded $if[{condition}], {standing}":
      - "{condition}[{colon}|then]{standing}"
      - "{standing}[only]{condition}"
      - "when {condition:fact}{standing}"
      - "{standing} when {condition:fact}"
    "@guarded {during}, {standing}": ["^{during}[{colon}]{standing}", "{standing}^{during}"]
    "@at_usual_time {usual_time}, {standing}": ["{usual_time}[{colon}]{standing}", "{standing}{usual_time}"]
    "@used_in {deed}, {change}": ["{when} you {deed.base.defined}{change}", "{change}{when} you {deed.base.defined}"]
    "@set_in {standing}, {scene}": ["{standing}{scene}", "{scene}{standing}"]
    "@scaled {per}, {change}": ["{change}{per}", "{per}{change}"]
    "@scaled {per}, {standing}": "{standing:usual_change}{per}"
    "@capped {standing}, {most}, {absent}": "{standing}{most}"
  usual_change:
    "@at_usual_time {usual_time}, {change}": "{change}{usual_time}"
  usual_time:
    "{usual_action}": "(during|in)[a|an|the|your|each|every|all|any]{usual_action}"

  target:
    "@as_target {absent}, {value}": "[for you]{value.changeable}"
    "@as_target rival, {value}": "((each|every)(opponent's|other player's)|[all](opponents'|other players')){value.changeable}"
    "@as_target anyone, {value}": "((each|every) player's|everyone's){value.changeable}"
    "@as_target {absent}, {of_things}": "{of_things}"
  of_things:
    "@about {things}, {value}": "{value.changeable}(of|in|on)[each [of]|all [of]|any]{things:affected}"
  affected:
    "{things}": ["{*things.!card}", "{*things.card.located}", "^^{*things.card.owned}"]
    "@kept {things}, of rival": "{*things.owned.!located}"
  # "Opponents get -1 strength" and "each card gets +1 power" come in two halves.
  holder:
    "your": you
    "#rivals rival": "([all|your](opponents|other players|rivals)|each (opponent|other player))"
    "anyone": (everyone|each player|all players)
  plus:
    "$amount[{figure}]": "+{figure}"
  minus:
    "$amount[{figure}]": "-{figure}"
  by:
    "$amount[{figure}]": "{figure}"
    "{number}": "{number.!figure}"

  flow:
    gain: "(gain|get|receive)~"
    pay: "(pay|spend)~"
    lose: "lose~"
  flowing:
    "{who} {flow} {resource} {during}": "({when}|if){who:flow_owner}[would]{flow}[any]{resource}[{during}|{during:purpose}]"
    "{who} draw {during}": "({when}|if){who:flow_owner}[would](draw|draws)(cards|a card)[{during}]"
  purpose:
    "@during_event {event}": "to {event:bare_event.base}"
  flow_owner:
    your: you
    "{who}": "{who.!pronoun}"
  # The player, the verb and the goods may be said again, but must be the same.
  again:
    "#yours {flow}": "[you]{flow}"
    "#yours draw": "[you] draw"
    "{flow}": "they {flow}"
    "draw": "they draw"
  adjusted:
    "@adjusting {flowing}, {again}, add $amount[{figure}] to $it, {resource}":
      - "{flowing}{again}({figure:one_or_more}{more}|+{figure})[{resource}|^card|^cards][instead]"
      - "{flowing}{again} that (much|many)[{resource}](plus|+){figure}[instead]"
    "@adjusting {flowing}, {again}, subtract $amount[{figure}] from $it, {resource}":
      - "{flowing}{again}{figure}({less}[{resource}]|{resource}{less})[instead]"

  # An action that is meant in general, and which must itself give or cost those goods.
  activity:
    "{action}": "[a|an|the|your|each]{*action}[action|actions]"
    "{deed}": "^{*deed.defined.doing}"
    "@always_during {activity}, {during}": "{*activity}{during}"
  occasion_of:
    "{activity}": "(during|from|for|in|on|when|while){*activity}"
    "{deed}": "(to|{when} you){*deed.defined.base}"

  change:
    "add {amount} to {target}":
      - "{target}[is|gets|:]{amount:plus}"
      - "{amount:plus}[to]{target}"
      - "{target}(is increased|increases|goes up) by {amount:by}"
      - "(increase|raise){target} by {amount:by}"
      - "add {amount:by} to {target}"
      - "{target}(is|counts as){amount:by}(higher|more|greater)"
    "subtract {amount} from {target}":
      - "{target}[is|gets|:]{amount:minus}"
      - "{amount:minus}[to]{target}"
      - "{target}(is reduced|is decreased|is lowered|goes down) by {amount:by}"
      - "(reduce|decrease|lower){target} by {amount:by}"
      - "subtract {amount:by} from {target}"
      - "{target} is {amount:by}(lower|less)"
    "@changing add {amount} to, {holder}, {value}":
      - "({holder}(have|has|get|gets|gain|gains)|get|gain){amount:plus}[to]{value.changeable}"
      - "{holder}(have|has|get|gets){amount:by}{more}{value.changeable}"
    "@changing subtract {amount} from, {holder}, {value}":
      - "{holder}(have|has|get|gets)({amount:minus}[to]|{amount:by}{less}){value.changeable}"
    "@changing_things add {amount} to, {things}, {value}":
      - "([each|all]{things:affected}|{things:one.card})(gets|get|has|have){amount:plus}{value.changeable}"
      - "({value.changeable} & {amount:plus})(for|on){things:affected}"
    "@changing_things subtract {amount} from, {things}, {value}":
      - "([each|all]{things:affected}|{things:one.card})(gets|get|has|have){amount:minus}{value.changeable}"
    "multiply {target} by 2": ["{target}(is doubled|counts double|counts twice)", "double {target}"]
    "multiply {target} by 3": ["{target} is tripled", "triple {target}"]
    "multiply {target} by {number}": ["{target}<change.multiply>{number}", "{target} x {number.figure}"]
    "divide {target} by 2 {rounded}": "<change.halved>"
    "divide {target} by {value} {rounded}": "<change.divided value={value:number}>"
    "set {target} to {number}": "{target}(is|becomes)[always]{number}"
    "cap {target} at {number}": "{target}({cannot}(exceed|be more than|go above)|is capped at){number}"

    "{adjusted}": "{adjusted}"
    "multiply {flowing} by 2": "{flowing}(the amount is doubled|double (it|the amount))[instead]"
    "@adjusting {flowing}, {again}, multiply $it by 2, {absent}": "{flowing}{again} twice (as|that)(much|many)[instead]"
    "@adjusting {flowing}, {again}, set $it to 0, {absent}": "{flowing}{again} nothing instead"
    "subtract $amount[{figure}] from your pay {resource}": "you pay {figure}({less}{resource}|{resource}{less})"
    "set your {flow} {resource} to 0": "you ({flow} no|({not}|never){flow}[any]){resource}"
    "set your lose {resource} to 0 {during}":
      - "[your]{resource}(is|are)(not (lost|discarded)|kept)({during}|{during:when_lost})"
      - "you {not}(lose|discard)[your|any]{resource}({during}|{during:when_lost})"
      - "[you][may|can](keep|store)[all [of]][your|any amount of]{resource}({during}|{during:when_lost})"
    "subtract {figure} from your lose {resource} {during}": "[you][may|can](keep|store) up to {figure}{resource}({during}|{during:when_lost})"
    "set {target} to 0": "(you ({not}|never) pay [any]|[you pay] no|[you] ignore){target}"

    "@flow_of add $amount[{figure}] to $it, gain, {activity}, {resource}":
      - "{activity}{gives}({figure:one_or_more}{more}|+{figure}){resource}"
      - "([you](gain|get)({figure:one_or_more}{more}|+{figure}){resource} & {activity:source})"
    "@flow_of multiply $it by 2, gain, {activity}, {resource}":
      - "{activity}{gives}{double}{resource}"
      - "([you](gain|get){double}{resource} & {activity:occasion_of})"
      - "double [the|all]{resource}[you (gain|get)|gained]{activity:source}"
      - "{resource}[you (gain|get)|gained]{activity:source}(is|are) doubled"
    "@flow_of subtract $amount[{figure}] from $it, pay, {activity}, {resource}":
      - "{activity}{costs}({figure}({less}[{resource}]|{resource}{less})|-{figure}[{resource}])"
      - "([you] pay {figure}({less}{resource}|{resource}{less}) & {activity:occasion_of})"
      - "{kind.card}{costs}{figure}({less}{resource}|{resource}{less}) to {activity:deed.defined.base}"
      - "{kind.card} you {activity:deed.defined.base}{costs}{figure}({less}{resource}|{resource}{less})"
    "@flow_of add $amount[{figure}] to $it, pay, {activity}, {resource}":
      - "{activity}{costs}{figure}({more}{resource}|{resource} more)"
    "@for_rivals {dearer}": "{dearer}"
    "@flow_of set $it to 0, pay, {activity}, {resource}":
      - "{activity}((is|are) free [for you]|{costs}(nothing|(no|0){resource}))"
      - "it costs [you](nothing|no {resource}) to {activity:deed.defined.base}"
      - "(you (pay no|({not}|never)[need to|have to] pay [any]){resource} & {activity:occasion_of})"

    "allow {resource} instead of {resources}":
      - "[you](may|can)(pay|spend|use|treat)[1|your]{resource}{in_place_of}{resources}[any number of times]"
      - "[your]{resource}((may|can) be (used|spent|paid){in_place_of}|(counts|count) as|(may|can) replace){resources}[for you]"
    "allow {first} instead of {second}; allow {second} instead of {first}":
      - "you (may|can)(pay|spend|use){first:resource}{in_place_of}{second:resource} and vice versa"
      - "{first:resource}(may|can) be (used|spent|paid){in_place_of}{second:resource} and vice versa"
    "allow your {adjective} {things}":
      - "[a|an|any|all]{things}((counts|count) as [being]|(is|are)[always]){adjective}[{kind}][(for|to) you]"
      - "[you] treat [all]{things} as {adjective}"
    "allow your {adjective} {first}; allow your {adjective} {second}":
      - "{first:things} and {second:things}(count as|are){adjective}[(for|to) you]"
    "allow {adjective} you": "you count as {adjective}"
    "@ruling {state}": ["^^{state.whole}", "^^for you {state:state_of_things}"]
    "forbid {event}": "{event:forbidden}"
    "forbid anyone {state}": "nobody {state:own_state}"
  dearer:
    "@flow_of add $amount[{figure}] to $it, pay, {activity}, {resource}":
      - "{holder.rivals}[must](pay|pays){figure}({more}{resource}|{resource} more){activity:occasion_of}"
      - "{activity}(costs|cost){holder.rivals}{figure}({more}{resource}|{resource} more)"
  between_rounds: ["between rounds", "(at the end of the|for the next|until the next|into the next) round"]
  source:
    "{activity}": "(during|from){*activity}"
  gives: ["[also](gives|give|yields|yield|grants|produces|earns|pays)[you]"]
  costs: ["(costs|cost)[you]"]
  double: ["double [the]", "twice (as many|as much|the)", "2 x"]
  in_place_of: [in place of, instead of, as, "as (though|if)(it|they)(were|was)"]
  resources:
    "{resource}": "[1|a|an]{resource}"
    "{resources} or {resource}": "{resources}(or|,|/)[1]{resource}"
  state_of_things:
    "@about {thing}, {state}": "{thing.single}{state.base}"
  own_state:
    "@named_by {state}": "^^{state.base}"
  forbidden:
    "@done_by {who}, {event}": "{who:banned}{cannot}{event:bare_event.base}"
    "@done_by anyone, {event}": ["{event:passive_event.cannot}", "(nobody|no 1|no player)(can|may){event:bare_event.base}"]
    "@done_by rival, {event}": "{event:passive_event.cannot} by (opponents|other players)"
  banned:
    you: you
    rival: "[your](other players|opponents|opponent|rivals)"

  # How long a step's change lasts

  period:
    this turn: ["[for|during|for the rest of] this turn", "(until [the] end of|for the rest of)[the|this|your] turn", until eot]
    this round: ["[for|during|for the rest of] this {round}", "(until [the] end of|for the rest of)[the|this]{round}"]
    for the rest of the game: ["for the rest of the game", "until [the] end of [the] game"]
    "this {action}": "(for the rest of|in|for) this {action.!turn.!nobodys}"
    until your next turn: "until [the (start|beginning) of] your next turn"
    until the end of your next turn: until the end of your next turn
    until your next turn or the end of this round: "until your next turn or the end of this {round}"
    during your next turn: "(during|on) your next turn"
    "for {figure} turns": "until the end of your next {figure} turns"
  later:
    at the start of your next turn: "{start} your next turn"
    at the end of your next turn: "{end} your next turn"
    at the end of this turn: ["{end} this turn", "^{end}[the] turn"]
    at the end of this round: ["{end} this {round}", "^{end}[the]{round}"]
    "at the end of this {action}": "{end} this {action.!turn.!nobodys}"
  round: [<round.name>, round]
  lasting:
    "{period}: {standing}": ["{period}[{colon}]{standing}", "{standing}{period}"]
    "{period}: {trigger}": "{period}[{colon}]{trigger:lasting_trigger}"
    "{period}: {occasion}: {sentence}": "{occasion.!opening}{period}{sentence}"
    "{later}: {clauses}": ["{later}[{colon}]{clauses:sentence}", "{clauses:run.base}{later}"]
    "the next time {event} {period}: {sentence}": "[the] next time {event.base/third}[{period}][{colon}]{sentence}"
  lasting_trigger:
    "{occasion}: {sentence}": "{occasion.!opening}{sentence}"
