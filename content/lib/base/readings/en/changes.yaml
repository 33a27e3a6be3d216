# English: what holds for as long as a card is in force, or for a period.

phrases:
  standing:
    "{change}": "{change}[(min [.]|minimum [of]|to a minimum of|but not below) 0|, (yours|mine|you) only]"
    "#framed @guarded $if[{condition}], {standing}": ["{condition}[{colon}|then]{standing}", "(when|whenever){condition:fact}{standing}"]
    "@guarded $if[{condition}], {standing}": ["{*standing}[{only_if}]{condition}", "{*standing}(when|whenever){condition:fact}"]
    "#framed @guarded {during}, {standing}": "^{during}[{colon}]{standing}"
    "@guarded {during}, {standing}": "{*standing}^{during}"
    "@at_usual_time {usual_time}, {standing}": ["({usual_time}[{colon}]|{usual_time:usual_action}){*standing}", "{*standing}{usual_time}"]
    "@holding allow, {standing}": "{*standing}{one_for_one}"
    "@used_in {deed}, {change}": ["{when} you {deed.base.defined}{change}", "{change}{when} you {deed.base.defined}"]
    "@set_in {standing}, {scene}": "{*standing}{scene}"
    "#framed @set_in {standing}, {scene}": "{scene}[{colon}]{standing}"
    "@scaled {per}, {change}": ["{change}{per}", "{per}{change}"]
    "@scaled {per}, {standing}": "{standing:usual_change}{per}"
    "@capped {standing}, {most}, {absent}": "{standing}{most}"
  usual_change:
    "@at_usual_time {usual_time}, {change}": "{change}{usual_time}"
  usual_time:
    "{usual_action}": "(during|in|for|for the duration of)[a|an|the|your|each|every|all|any|all [of] your|each of your]{usual_action}"
  for_good: [always, permanently]
  than_usual: ["than (usual|normal|(it|you) (normally|usually|otherwise) would)"]
  has: ["[always|permanently](have|has|get|gets|enjoy|enjoys|receive|receives|(fight|fights)(at|with)|(count|counts)[as having])"]

  target:
    "@as_target {absent}, {value}": "[for you]{value.changeable}"
    "@as_target rival, {value}": "((each|every)(opponent's|other player's)|[all](opponents'|other players')){value.changeable}"
    "@as_target anyone, {value}": "((each|every) player's|everyone's){value.changeable}"
    "@as_target {absent}, {of_things}": "{of_things}"
  of_things:
    "@about {things}, {value}": "{value.changeable}(of|in|on)[each [of]|all [of]|any]{things:affected}"
  affected:
    "{things}": ["{*things.!card}", "{*things.card.located}"]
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
    gain: "(gain|get|receive|earn|collect|score|take)~"
    pay: "(pay|spend)~"
    lose: "lose~"
  flowing:
    "your gain {resource} $during[{action}]": "({when}|if){action}[{would}]{gives}{resource}"
    "{who} {flow} {resource} {during}": "({when}|if){who:flow_owner}[{would}]{flow}[any]{resource}[{during}|{during:purpose}]"
    "{who} draw {during}": "({when}|if){who:flow_owner}[{would}](draw|draws)(cards|a card)[{during}]"
  purpose:
    "@during_event {event}": "to {event:bare_event.base}"
  flow_owner:
    your: you
    "{who}": "{who.!pronoun}"
  # The player, the verb and the goods may be said again, but must be the same.
  again:
    "#yours {flow}": "[you]{flow}"
    "#yours gain": "it {gives}"
    "#yours draw": "[you] draw"
    "{flow}": "they {flow}"
    "draw": "they draw"
  adjusted:
    "@adjusting {flowing}, {again}, add $amount[{figure}] to $it, {resource}":
      - "{flowing}{again}({figure:one_or_more}{more}|+{figure}|((a|an){more}|another){figure})[{resource}|^card|^cards][instead|of it|{than_usual}]"
      - "{flowing}{again}{figure}{resource}(more|extra)"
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
      - "{target}[{for_good}][is [{for_good}]|gets|becomes|is at|:]{amount:plus}"
      - "{amount:plus}[to|on]{target}"
      - "{target}[{for_good}](is [{for_good}](increased|raised|boosted|up)|increases|rises|goes up|up)[by]{amount:by}[for you]"
      - "(increase|raise|boost|increases|raises|boosts){target} by {amount:by}"
      - "(add|adds|you add)({amount:by}|{amount:plus}) to {target}"
      - "{target}[{for_good}](is [{for_good}][treated as|considered]|counts as){amount:by}(higher|more|greater|bigger|larger)[{than_usual}][for you]"
    "subtract {amount} from {target}":
      - "{target}[{for_good}][is [{for_good}]|gets|is at|:]{amount:minus}"
      - "{amount:minus}[to]{target}"
      - "{target}[{for_good}](is [{for_good}](reduced|decreased|lowered|cut|down)|decreases|drops|goes down|down) by {amount:by}[for you]"
      - "(reduce|decrease|lower|cut|reduces|decreases|lowers){target} by {amount:by}"
      - "subtract {amount:by} from {target}"
      - "{target}[{for_good}](is [{for_good}][treated as|considered]|counts as){amount:by}(lower|less|smaller)[{than_usual}][for you]"
    "@changing add {amount} to, {holder}, {value}":
      - "({holder}[{has}|gain|gains|:]|get|gain)[a]{amount:plus}[bonus][to [your|their]]{value.changeable}[bonus]"
      - "[{holder}{has}]({amount:by}{more}|(a|an){more}{amount:by}){value.changeable}"
    "@changing subtract {amount} from, {holder}, {value}":
      - "{holder}[{has}|suffer|suffers|:]([a]{amount:minus}[penalty][to [their|your]]|{amount:by}{less}){value.changeable}"
    "@changing_things add {amount} to, {things}, {value}":
      - "([each|all]{things:affected}|{things:one.card})(gets|get|has|have){amount:plus}{value.changeable}"
      - "({value.changeable} & {amount:plus})(for|on){things:affected}"
    "@changing_things add {amount} to, #card #thing this, {value}": "^(gets|has){amount:plus}{value.changeable}"
    "@changing_things subtract {amount} from, {things}, {value}":
      - "([each|all]{things:affected}|{things:one.card})(gets|get|has|have){amount:minus}{value.changeable}"
    "add {amount} to your {usual_time}": "[you {has}][a]{amount:plus}[bonus]{usual_time}"
    "multiply {target} by 2": ["{target}(is doubled|counts double|counts twice)", "double {target}"]
    "multiply {target} by 3": ["{target} is tripled", "triple {target}"]
    "multiply {target} by {number}": ["{target}<change.multiply>{number}", "{target} x {number.figure}"]
    "divide {target} by 2 {rounded}": "<change.halved>"
    "divide {target} by {value} {rounded}": "<change.divided value={value:number}>"
    "set {target} to {number}": "{target}((is|becomes|drops to|is reduced to)[always|now]|=){number}"
    "cap {target} at {number}": "{target}({cannot}(exceed|be more than|go above)|is capped at){number}"

    "{adjusted}": "{adjusted}"
    "multiply {flowing} by 2": "{flowing}(the amount is doubled|double (it|the amount))[instead]"
    "@adjusting {flowing}, {again}, multiply $it by 2, {absent}": "{flowing}{again} twice (as|that)(much|many)[instead]"
    "@adjusting {flowing}, {again}, set $it to 0, {absent}": "{flowing}{again} nothing instead"
    "subtract $amount[{figure}] from your pay {resource}":
      - "you [always](pay|spend){figure}({less}{resource}|{resource}{less})"
      - "[all][your]{resource}(cost|costs|payments)(-{figure}|[are] reduced by {figure}|are {figure}(less|lower))"
      - "everything {costs}{figure}({less}{resource}|{resource}{less})"
    "multiply your gain {resource} by 2": ["[all][your]{resource}(gain|gains)(x 2|[is|are] doubled)", "double all [your]{resource}(gains|you {get})"]
    "add $amount[{figure}] to your gain {resource}": "[all][your]{resource}(gain|gains)(+{figure}|[are] increased by {figure})"
    "add $amount[{figure}] to your gain {resource} $during[{action}]": "{action}[:]{resource}(gain|gains)+{figure}"
    "set your {flow} {resource} to 0": "you ({flow} no|({not}|never){flow}[any]){resource}"
    "{saving}": "{saving.!several}"
    "@for_each_event {saving}": "{saving.several}"
    "subtract {figure} from your lose {resource} {during}":
      - "[you][{can}]{keep} up to {figure}{resource}({during}|{during:when_lost})"
      - "[you][{can}]{during:when_lost.storing} up to {figure}{resource}"
    "set {target} to 0": ["(you ({not}|never)[have to] pay [any]|[you (pay|have)] no|[you] ignore){target}", "{target}([:] 0|(is|are) waived)", "{you_are}(exempt|free) from [paying]{target}"]

    "@flow_of add $amount[{figure}] to $it, gain, {activity}, {resource}":
      - "{activity.!unsure}{gives}({figure:one_or_more}{more}|+{figure}){resource}[for you][{than_usual}]"
      - "([you]{get}({figure:one_or_more}{more}|+{figure}|(a|an){more}{figure}){resource} & {activity:source})"
      - "{activity.!unsure}{gives}((a|an){more}{figure}{resource}|{figure}{resource}(more|extra))[{than_usual}]"
      - "+{figure}{resource} from {activity.!unsure}"
      - "({activity.!unsure}{resource}|{resource} from {activity.!unsure})+{figure}"
      - "[the [(amount|number) of]]{resource}[[that] you {get}|gained]{activity:source}(is increased|are increased|increases|goes up) by {figure}"
    "@flow_of multiply $it by 2, gain, {activity}, {resource}":
      - "{activity}{gives}{double}{resource}"
      - "([you](gain|get){double}{resource} & {activity:occasion_of})"
      - "double [the|all]{resource}[you (gain|get)|gained]{activity:source}"
      - "[the [(amount|number) of]|all]{resource}[[that] you {get}|gained]{activity:source}((is|are) doubled|x 2)"
      - "(2 x|x 2){resource}{activity:source}"
      - "{activity}{resource}(x 2|doubled)"
    "@price_of {price_change}, {activity}":
      - "{activity}({costs}|cost:|costs:){price_change}"
      - "{activity}[is|are]{price_change.cheaper}"
      - "{activity:deed.defined.base}(cost|costs)[:]{price_change}"
      - "([you](pay|spend){price_change} & {activity:occasion_of})"
      - "[your|all [your]]{kind.card}({costs}{price_change}|are {price_change.cheaper}) to {activity:deed.defined.base}"
      - "[each|every]{kind.card} you {activity:deed.defined.base}{costs}{price_change}"
      - "it ({costs}{price_change}|(is|'s){price_change.cheaper}) to {activity:deed.defined.base}"
      - "[the] cost (of {activity}|to {activity:deed.defined.base})[is]{price_change}"
      - "{activity}(does not|doesn't|do not|don't|never|no longer){costs}{price_change:any_price}"
      - "(you ({not}|never|no longer|need not)[need to|have to](pay|spend){price_change:any_price} & {activity:occasion_of})"
      - "[you (get|have|receive)]{price_change:discount}{activity:occasion_of}"
      - "{price_change.signed} to {activity:deed.defined.base}"
    "@price_of {price_change}, {activity}, {object}":
      - "[your|each]{object:verb_object}({costs}{price_change}|(is|are){price_change.cheaper}) to {activity:verb.base}"
    "@for_rivals {dearer}": "{dearer}"

    "allow {resource} instead of {resources}":
      - "[you]{can}(pay [with]|spend|use|treat)[1|your]{resource}{in_place_of}{resources}[any number of times]"
      - "[you]{can}(replace|pay [for]){resources}[costs] with [1]{resource}"
      - "[you]{can} substitute {resource} for {resources}"
      - "[your]{resource}(((may|can) be (used|spent|paid)|[is|are](usable|spendable)){in_place_of}|(counts|count) as|(may|can) replace){resources}[for you]"
    "allow {first} instead of {second}; allow {second} instead of {first}":
      - "{first:resource} and {second:resource} are interchangeable [for you]"
      - "you (may|can)(pay|spend|use){first:resource}{in_place_of}{second:resource} and vice versa"
      - "{first:resource}(may|can) be (used|spent|paid){in_place_of}{second:resource} and vice versa"
    "allow your {adjective} {things}":
      - "[a|an|any|all]{things}((counts|count) as [being]|(is|are)[always]){adjective}[{kind}][(for|to) you]"
      - "[you] treat [all]{things} as {adjective}"
    "allow your {adjective} {first}; allow your {adjective} {second}":
      - "{first:things} and {second:things}(count as|are){adjective}[(for|to) you]"
    "allow {adjective} you": "you count as {adjective}"
    "forbid {event}": ["{event:forbidden}", "{event:passive_event.unable}"]
  dearer:
    "@flow_of add $amount[{figure}] to $it, pay, {activity}, {resource}":
      - "{holder.rivals}[must](pay|pays){figure}({more}{resource}|{resource} more){activity:occasion_of}"
      - "{activity}(costs|cost){holder.rivals}{figure}({more}{resource}|{resource} more)"
  saving:
    "set your lose {resource} to 0 {during}":
      - "[your]{*resource:saved}([is|are](not|never){taken_away}|(isn't|aren't|({not}|never) (get|gets)){taken_away}|[is|are] kept|{not}(spoil|expire|vanish|disappear|go away))({during}|{during:when_lost})"
      - "you {not}(lose|discard)[your|any]{*resource:saved}({during}|{during:when_lost})"
      - "[you][{can}|get to|always]{keep}[all [of]][your|any [amount of|number of]][leftover|unspent|unused|remaining]{*resource:saved}({during}|{during:when_lost})"
      - "[you][{can}] carry (over [your]{*resource:saved}|[your]{*resource:saved} over){during:when_lost}"
      - "[your][leftover|unspent|unused]{*resource:saved}((carry|carries) over|stay|stays|remain|remains|(can|may) be (kept|stored|saved))({during}|{during:when_lost})"
      - "[you][{can}]{during:when_lost.storing}[all [of]][your|any [amount of|number of]][leftover|unspent|unused]{*resource:saved}"
  saved:
    "{resource}": "{resource}"
    "#several $any[{saved_ones}]$": "{saved_ones}"
  saved_ones:
    "{first} $or {second}": "({first:resource}|{first:saved_ones})(and|or|,|/)[your]{second:resource}"
  price_change:
    "subtract $amount[{figure}] from $it[{resource}]": "{figure}({less}[{resource}]|{resource}{less})[{than_usual}]"
    "#signed subtract $amount[{figure}] from $it[{resource}]": "-{figure}[{resource}]"
    "#cheaper subtract $amount[{figure}] from $it[{resource}]": ["{figure}[{resource}] cheaper [for you]", "(reduced|discounted|cheaper) by {figure}[{resource}]"]
    "add $amount[{figure}] to $it[{resource}]": "{figure}({more}{resource}|{resource} more)"
    "set $it[{resource}] to 0": ["nothing", "(no|0){resource}"]
    "#cheaper set $it[{resource}] to 0": "[always] free [of charge|for you]"
  discount:
    "subtract $amount[{figure}] from $it[{resource}]": ["[a] discount of {figure}{resource}", "[a]{figure}{resource}(discount|off)"]
  any_price:
    "set $it[{resource}] to 0": ["[any]{resource}", anything]
  taken_away: [lost, discarded, removed, "thrown (away|out)", "(cleared|wiped)[away]", tossed]
  keep: [keep, store, save, retain, hold on to, hang on to]
  between_rounds:
    "#storing": ^store
    "#timing":
      - "(between rounds|from round to round|from 1 round to the next|at round end)"
      - "(at [the] end of [the|each]|(for|until|into|to)[the] next) round"
  source:
    "{activity}": "(during|from|through|via){*activity}"
  gives: ["(gives|give|yields|yield|grants|grant|produces|earns|pays [out]|provides|scores)[you]", "(earn|gets|nets|brings|wins|refunds) you", provides you with]
  costs: ["(costs|cost)[you]"]
  double: ["double [the]", "twice (as many|as much|the)", "2 x"]
  one_for_one: ["[at [a [rate of]]](1 for 1|1:1|1 to 1)[rate|ratio]"]
  in_place_of: [in place of, instead of, as, "as (though|if)(it|they)(were|was)"]
  resources:
    "{resource}": "[1|a|an]{resource}"
    "{resources} or {resource}": "{resources}(or|,|/)[1]{resource}"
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
    for the rest of the game: ["for the rest of the game", "until [the] end of [the] game", "^{from_now_on}^"]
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
    "{occasion}: {sentence}": "{occasion.!opening}(,{sentence}|{sentence.!bare})"
    "@rewarded {action}, {gaining}": "(each|every){action.personal.!turn}[action][you (take|do|perform|use)]{gives}^{gaining}"
