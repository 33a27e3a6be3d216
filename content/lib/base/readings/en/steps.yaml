# English: sentences, and who takes their steps.
# A step is `base` if it is an order, `third` if its verb ends in -s, and `terse` if it has no verb.

phrases:
  steps:
    "{passage}": "{*passage}"
    "@in_sequence {steps}, {passage}": "{*steps}(.|;|{line}){no_aside}[{next}]{passage}"
  next: [then, and then, and, next, "[and] finally", lastly, plus, "{after_all}", either way, "in (either|any) case", regardless, whatever happens]

  # Sentences that belong together.
  passage:
    "{unbranched}": "{*unbranched}"
    "if {condition}: {yes}; else: {no}":
      - "{condition}[{colon}|then]{yes:sentence.!forked}[.|;|/]{otherwise}[{colon}]{no:passage}[instead]"
      - "{condition}[{colon}|then]{yes:sentence.!optional.!forked}(.|;|,){if_not_so}{no:passage}[instead]"
      - "[you]{yes:run.base}{condition}[.|;]({otherwise}|{if_not_so}){no:sentence}[instead]"
      - "[you]{yes:run.base}{condition}(or|and){no:run.base}(otherwise|if not)"
      - "{condition:high_roll}[{colon}]{yes:sentence}(.|;|,)[on](anything (lower|less)|a lower (roll|number))[and|{colon}][just|only]{no:sentence}"
    "{first}; if {condition}: {yes}; else: {no}":
      - "[you]{first:run.base}{no_aside}({and}|,){condition}[then|{colon}][you]{yes:run.base}[.|;]{otherwise}[{colon}]{no:passage}[instead]"
    "@else_amended {condition}, {step}, {amount}":
      - "({condition}[{colon}|then][you]{step.base}|[you]{step.base}{condition})[.|;]{otherwise}{amount}[instead]"
    "@if_declined {own_offer}, {sentence}": "{own_offer}(.|;|,)^{otherwise}[{colon}]{sentence}[instead]"
    "@scaled per {counted}, {step}": "{count_up}{counted}(.|;|:|,|and)[then][you]{step.base}(for each [1|of them]|for every 1|apiece)"
    "@scaled per {figure} {counted}, {step}": "{count_up}{counted}(.|;|:|,|and)[then][you]{step.base}{each}{figure:several}[of them]"
    "#by_roll @by_roll {condition}, {yes}, {other}, {no}":
      - "{condition:case}{yes:outcome}(,|/|and|;|.){other:case}{no:outcome}"
    "#by_roll {table}; if {case}: {outcome}": "{table:open_table}(,|/|and){case}{outcome}"
    "$who roll {die}; {passage}": "[roll [a|the]]{die}{colon}{passage.by_roll}"
    "{rolling_step}; {passage}": "{rolling_step}({colon}|,|and){passage.by_roll}"
    "{upgraded}": "{upgraded}"
    "{price}; {graded}": "[you]{price:step.base.cost}([in order] to|for){graded}"
    "@if_taken try: {price}, {graded}": "[you]{price:attempt.!cost.!terse}[in order] to {graded}"
    "#optional @if_taken $who may: {price}, {graded}": "[you]{may}{price:run.base}([in order] to|for){graded}"
    "@in_place_of {step}, {condition}, {instead}": "[you]{step.base}(.|;)[but]{condition}{instead}"
    "try: {run}; else: {sentence}": "[if you can|try to][you [must]]{run:attempt}(.|;|,)[or] if (you {cannot}|unable){sentence}[instead]"
    "@if_taken try: {run}, {sentence}": "[you]{run:attempt.!cost}(.|;|,|:|and){if_so}{sentence}"
    "{run}; {sentence}": "[you]{run.base.cost}(.|;|,|:|and){if_so}{sentence}"
  count_up: ["(count [up]|tally [up]|add up)[all [of]|the number of]"]
  own_offer:
    "{optional}": "[you]{optional}"
    "@if_taken {optional}, {sentence}": "[you]{optional}(.|;|,|:|and){if_so}{sentence.!forked}"
  attempt:
    "@in_full {run}": "{*run.base.!listed}"
  otherwise: ["[and|but](otherwise|else|if not|failing that)[[you](only|just)]", or else, "[on](anything else|any other (result|roll|number))[and]"]
  if_not_so: ["[and|but] if (it (isn't|is not|'s not|doesn't)|you ({not}|haven't|aren't|have not|are not)|there (isn't|aren't))"]
  case:
    "{condition}": "{condition.face}[{colon}]"
    "{face}": "{face.range}"
  outcome:
    "{sentence}": "{sentence.!forked}"
    nothing: ["nothing [happens]", no effect]
  open_table:
    "@lacking else, {passage}": "{passage.by_roll}"
  high_roll:
    "@holding >=, {condition}": "{condition.face}"
  upgraded:
    "@in_place_of {step}, {condition}, {other}": "{step.base}{other:other_case}{condition}[instead]"
  # What a price buys, where a condition is only for a part of it.
  graded:
    "{upgraded}": "{upgraded}"
    "{first}; if {condition}: {rest}": "{first:step.base.gains/bare}{no_aside} plus {rest:step.bare}[on top|in addition]{condition}"
  other_case:
    "{amount}": ["(, [or]|or){amount}", "(, [or]|or){amount:goods_again}", "(,|{colon}|;|.)[but|or] make (that|it)({amount}|{amount:goods_again})[instead]"]
  goods_again:
    "$who gain {goods}": "{goods}"
    "$who lose {goods}": "{goods}"
    "$who steal {goods} from $victim": "{goods}"
  instead:
    "{step}": ["([you]{step.base} & instead)"]
    "{amount}": ["([you](gain|get|draw){amount} & instead)", "make (that|it)({amount}|{amount:goods_again})[instead]"]
  unbranched:
    "{sentence}": "{*sentence}"
    "#optional @if_taken {offer}, {sentence}": "{offer:sentence}(.|;|,|:|and){if_so}{sentence}"
    "#optional @if_declined {offer}, {sentence}": "{offer:unbranched}(.|;){if_not}{sentence}"
    "@if_declined {offer}, #theirs {loser}": "{offer:sentence}(.|;|,|and){who_declines}[{auxiliary}]{loser:run}"
    "@if_declined {offer}, {yours}": "{offer:sentence}(.|;|and){yours:own_steps} for {who_declines}"
    "@if_taken {offer}, #theirs {taker}": "{offer:sentence}(.|;|,|and){who_accepts}[{auxiliary}]{taker:run}"
    "@if_taken {offer}, {yours}": "{offer:sentence}(.|;|and){yours:own_steps} for {who_accepts}"
  own_steps:
    "{run}": "[you]{run.base}"
  whoever_does: ["((each|every|any)[1|of them|player|opponent|rival]|anyone|everyone|those|players|opponents)(who|that)", whoever]
  who_declines: ["{whoever_does}({not}[do so|pay]|declines|decline|refuses|refuse|did not|didn't|won't)"]
  who_accepts: ["{whoever_does}(do|does|did|accepts|accept)[so]"]
  if_so:
    - "(if|when|once)(you|they)(do|did|(have|'ve) done)[so|this|that][{colon}|then]"
    - "(if (so|paid|done)|having done so|in that case|should you do so)[{colon}]"
    - do (so|that|this|it) and
    - "if (you|they)(choose|chose|decide|opt) to do (so|this|that)[{colon}|then]"
    - "for {who_accepts}"
  if_not: ["if (you|they){not}[{colon}]", "if they (refuse|decline)", "for {who_declines}"]

  sentence:
    "{clauses}": ["{*clauses.base/led}"]
    "#gains {gaining}": "((gives|grants|provides|earns)[you [with]]|[{itself}] comes with){gaining}"
    "#gains {gaining}$with_this": "[{itself}]{yields}{gaining}[for you]"
    "if {condition}: {run}": ["[you]{*run.base.!topping}^[{only_if}]{condition}", "[you]{*run:step.base.topping}^{condition}"]
    "if {condition}: {led}": "{led.!you}^{condition.!their}"
    "@holding each (, {led}": "{led}[.]{all_tied}"
    "@lacking each (, {led}": "{led}[.]{one_tied}"
    "if {condition}: {optional}": "[you]{*optional}[{only_if}]{condition}"
    "{lasting}": "{lasting}"
    "@with_x {sentence}, {number}": "{sentence}(where|,) x (is|=|equals){number}"

  only_if: ["[but|though] only"]

  # A condition, a subject and a "may" each reach to the end of their sentence.
  clauses:
    "{run}": ["{*run.base/third}", "{*run:hand_step} if (you|they){have}(1|any)"]
    "{optional}": "{*optional}"
    "if {condition}: {clauses}": "^{condition}[then|{colon}]{*clauses.!forked}"
    "#base if {condition}: {lasting}": "^{condition}[then]{lasting}"
    "if {condition}: {run}": "{*run}{condition.their}"
    "try: {run}": ["if (you can|possible|able){*run.base}", "{*run} if ((you|they)(can|are able [to])|possible|able)"]
    "@if_declined $who may: {price}{mark}, #theirs {run}": "{*run} unless {mark:doer}{price:run.base}"
    "#led {led}": "{*led}"
    "#led #bare {first}; {rest}": "{first:run.bare}{no_aside}({and}|,|while){rest:led_on}"
    "#led {first}; {rest}":
      - "[you]{first:run.base.!bare}{no_aside}({and}|,|while){rest:led_on}"
      - "{first:run.base.choosing}({colon}{rest:led_on}|,{rest:relative})"
      - "{first:subject_run}{no_aside}({and}|,|while){rest:led_on}"
      - "{first:subject_run.third}{no_aside}({and}|,){rest:run.base}"
    "{first}; {rest}": "{*first:run.base}{no_aside}({and}|,){rest:optional}"
    "{first}; {lasting}": "{*first:run.base}{no_aside}^({and}|,){lasting}"
    "{first}; {moved}": "{*first:clauses.led}{no_aside}({and}|,){moved:step.moves_itself}"
    # "Draw a card and gain 1 VP if…" has this meaning too.
    "#forked {first}; if {condition}: {rest}":
      - "{*first:run.base}{no_aside}^({and}|,){rest:step.base}^{condition}"
      - "{*first:run.base}{no_aside}({and}|,){condition}[then|{colon}][you]{rest:run.base}"
      - "{*first:step.base.gains/bare}{no_aside} plus {rest:step.bare}[on top|in addition]{condition}"
    "@holding {jargon}, {clauses}": "{jargon}({colon}|,){*clauses}"
    "@scaled {per}, {run}": "{per}[{colon}][you]{*run}"
    "for each {things}: {clauses}": "for each {things:counted}^(,|{colon}){*clauses}"
  hand_step:
    "@holding hand, {step}": "{*step.base/third.!gains}"
  relative:
    "@taken_by $that:player, {run}": "who [{auxiliary}]{run.base/third}"
  led_on:
    "{led}": "{led}"
    "{first}; {rest}": "{first:subject_run}{no_aside}({and}|,|while){rest:led_on}"
  # A word of other games may head an effect that spells out just that.
  jargon:
    draw: [cantrip, card draw]
    discard: ["(loot|rummage|cycle|mill)[twice [over]]"]
    lose: drain
    "lose $amount[{figure}]": "drain {figure}"
    each: [board wipe, wipe the board, wrath, sweeper]
    choose one: modal
    gain: [ramp, ritual, windfall]
    return: [bounce, removal]
  doer:
    "$maybe[your]": you
    "$theirs": they
  led:
    "@taken_by {subject}, {clauses}":
      - "{*subject}[{auxiliary}]{*clauses.!led}"
      - "{*subject.!any}{colon}{*clauses.!led}"
      - "(make|force|have|cause){subject.!you}[to]{clauses:run.base.!terse}"
      - "{clauses:run.terse}(for|to){subject}"
    "@holding each (, {led}": "{*led}(each|apiece|respectively)"
    "@holding each (a player), {led}": "{*led},((you|yourself) included|including (you|yourself))"
    "@taken_by {subject}, {won}": "(give|hand)({subject.!you}{won}|{won} to {subject.!you})"
    "@taken_by {subject}, {change}":
      - "{subject:whose_goods}{change:goods_change}"
      - "{change:docked}(from|off){subject}"
    "@taken_by {subject}, $who gain $amount[{figure}] {resource}":
      - "(increase|raise|boost|bump [up]|up){subject:whose_goods}{resource} by {figure}"
      - "(bump|push|move|put){subject:whose_goods}{resource} up [by]{figure}"
      - "add {figure} to {subject:whose_goods}{resource}"
    "@taken_by {subject}, $who lose $amount[{figure}] {resource}":
      - "(reduce|decrease|lower|cut|drop){subject:whose_goods}{resource} by {figure}"
      - "(knock|push|move|bring){subject:whose_goods}{resource} down [by]{figure}"
      - "(subtract|deduct){figure} from {subject:whose_goods}{resource}"
    "@taken_by_both {first}, {second}, {run}": "{first:subject} and {second:subject}(each|both){run.base}"
    "@secretly {led}": "{led}(<sealed.at_once>|<sealed.in_turn>|<sealed.together>)"
    "$who steal {goods} from {subject}": "{subject}[{auxiliary}](give|pay|hand|hand over)~(you {goods}|{goods} to you)"
  whose_goods:
    "#you you": your
    "{subject}": "{subject.!you}('s|')"
  goods_change:
    "$who gain $amount[{figure}] {resource}": "{resource.!cards}(goes up|go up|increases|increase|rises|(is|are) increased)[by]{figure}"
    "$who lose $amount[{figure}] {resource}": "{resource.!cards}(goes down|go down|decreases|decrease|drops|falls|(is|are) reduced) by {figure}"
  docked:
    "$who lose {goods}": "(knock|deduct|subtract|dock){goods.!cards.!either}"
  subject_run:
    "@taken_by {subject}, {run}": "{subject}[{auxiliary}|{colon}]{*run.base/third}"
    "@holding each (, {subject_run}": "{*subject_run}(each|apiece)"
  auxiliary: ["{adverb}", "[{adverb}]{bound_to}[{adverb}]"]
  adverb: [each, all, both, then, first, now, immediately, instantly, additionally, still, just]
  bound_to: [must, will, "'ll", shall, "(have|has|need|needs|get|gets) to", "(is|are|'re)[forced|required|obliged] to"]

  may:
    - "{can}"
    - "[may](optionally|choose to|opt to|elect to|decide to)"
    - "(optional|opt [.]|optionally)[:]"
    - "(feel free to|can choose to|(have|has|get|gets) the (option|choice|chance|opportunity) to)"
    - "{if_wished}[you][may|can]"
  if_wished: ["(if|should)(you|they)[so|'d](like|want [to]|wish [to]|choose [to]|prefer|please|fancy [it]|feel like it)", if desired, "at (your|their)(option|discretion)"]
  optional:
    "#base #third #optional $who may: {run}": "^{run:optional_run}"
    "#base #third @holding from 0 to, {step}": "^{may}^{step.base}"
    "#base #third @holding up to, {step}": "^{may}^{step.base}"
    "#base #third @holding some (, {step}": "^{may}^{step.base}"
    "#base #third #optional @bargain {run}": "{run:optional_run}"
    "#base #third #optional @if_taken $who may: {price}, {run}":
      - "{may}[{adverb}]{price:run.base}([in order] to|→|:|=){run.base}[{if_wished}]"
      - "{may}[{adverb}]{price:run.base.price.!cost}[in (exchange|return)] for {run:gaining}"
      - "(have|has) the (option|choice) of {price:step.doing} to {run.base}"
      - "{may}{run.base} by {price:step.doing}"
      - "{may}({run.base}{price:at_a_cost}|{run:step.base.gains} for {price:goods_paid})"
      - "({price:at_a_cost}|for {price:goods_paid})[you]{may}{run.base}"
    "#base #third #optional $who may: $who {action}": "{may}^{action.personal}[again]"
    "#base #optional repeat {figure} times: {optional}": "{optional}(up to|max){figure:times}"
    "#base #optional @repeatedly {optional}": ["{optional}{any_times}", "{any_times}[you]{optional}"]
  optional_run:
    "{run}": ["{may}[{adverb}]{run.base}[{if_wished}]", "{run.base}(, optional|{if_wished})"]
  any_times: [any number of times, "as (many times|often) as you (like|want|wish)"]
  times:
    "2": twice
    "3": thrice
    "{figure}": "{figure} times"

  and: ["(and|but)[then|next|finally|{after_all}|{bound_to}]", then, after which, plus, "then {bound_to}"]
  # What is in brackets is never a further step.
  run:
    "{step}": "{*step}"
    "#bare {first}; {rest}": ["{first:step.bare}{no_aside}^(,|{and}|+){*rest:run.base.!bare}", "{first:step.bare}{no_aside}^{*rest:run.terse.!bare}"]
    "{first}; {rest}":
      - "{first:step.base.!choosing.!bare.!listed}{no_aside}^(,|{and}){*rest:run.base.!bare}"
      # After "choose one", a plain "and" goes on with the last option.
      - "{first:step.listed}{no_aside}^(,[{and}]|[and] then){*rest:run.base.!bare}"
      - "{first:step.third.!choosing}{no_aside}^(,|{and}){*rest:run.third}"
      - "{first:step.choosing}{no_aside}^({and}|:|,)^{*rest:run.!bare}"
      - "{first:step.terse.!bare}{no_aside}^[+]{*rest:run.terse.!bare}"
      - "{first:step.base.!terse.!either.!listed}{no_aside}^({*rest:run.terse.!bare}|+{*rest:run.base.!terse})"
      - "{first:step.terse.!bare}{no_aside}^+{*rest:run.base.!terse}"
      - "{first:step.base.gains}{no_aside}^{and}{rest:step.bare.either}"
      - "{first:step.base.cost}^[in order] to {*rest:run.base.!bare}"
      - "{*first:step.base.cost}^[in (exchange|return)] for {rest:gaining}"
      - "{first:step.base.!choosing}^{and}(the|a|an){*rest:taken_action}"
      - "{first:rolling_step}(:|→){*rest:run.base}"
      - "{first:looking_step}{colon}{*rest:run.base}"
      - "{first:stated_cost}[.|;][then|effect:]{*rest:run.base}"
      - "{*rest:step.base} by {first:step.doing.cost}"
      - "({*rest:step.base.gains} & {first:at_a_cost})"
      - "{first:step.base.gains}{no_aside}^(and|plus|,){rest:won}"
    "#base @if_taken try: {first}, {rest}":
      - "{first:attempt.!cost.!terse}^[in order] to {rest:run.base.!bare}"
      - "{first:attempt.price.!cost}^[in (exchange|return)] for {rest:gaining}"
    "$who choose number from 0 to {limit}; $who pay number {paid}; $who gain number {resource}":
      - "{*exchange}{limit:up_to}{paid:resource}{resource:at_par}"
    "$who choose number from 0 to $own[{paid}]; $who pay number {paid}; $who gain number {resource}":
      - "{*exchange} any (amount|number) of {paid:resource}{resource:at_par}"
    "$who pay {paid}; {gaining}": "{*exchange}{paid:goods.!either.!cards}([in] for|into|to|→){gaining}"
  at_a_cost:
    "$who pay {goods}": "(at|for)(a|the)(cost|price) of {goods.!either.!cards}"
  goods_paid:
    "$who pay {goods}": "{goods.!either.!cards}"
  won:
    "{prize}": "(a|an|1|the top){prize}"
  rolling_step:
    "@holding $who roll, {step}": "{step.base}"
  looking_step:
    "@holding top, {step}": "{step.base.!price}"
  stated_cost:
    "$who pay {goods}": "(cost [:][pay]|as (a|an additional) cost pay){goods.!either.!cards}"
  taken_action:
    "#base $who {action}": "{action.personal} action"
  at_par:
    "{resource}": "(for|into|to)({resource}{one_for_one}|((the same|an equal)(amount|number) of|that (much|many)|as (much|many)){resource})"
  exchange: ["(exchange|trade|convert|swap|turn|sell|change|transform|redeem|cash)~"]

  step:
    "@usual_step {deed}": "{*deed}"
    "#either @each_of_goods {deed}": "[either]{*deed}[{as_chosen}]"
    "{step}":
      - "{*step.!terse}^({right_now}|{after_all})"
      - "{*step.terse.!bare}^({right_now}|afterwards|on top)"
      - "{*step.gains}(for free|free of charge|[at] no (cost|charge)|, free|gratis|on the house)"
    "@scaled_alike {per}, {step}": "{*step}{per}"
    "@capped {step}, {most}, {resource}": "{*step}{most}[{resource}]"
    "repeat {times} times: {step}": "{*step}{times}"
    "$who choose one: {options}": "{*options}[{as_chosen}]"
    "#base #third #listed $who choose one: {options}":
      - "{one_of_these}({open}{options:listed_options}{close}|{item}{options:listed_options})"
      - "{one_of_these}[either]{options:inline_options}"
      - "(choose|chooses|pick|picks){options:terse_options}"
      - "({options:terse_options}|{options}),((choose|pick) 1|{as_chosen})"
      - "(choose|chooses|pick|picks) between {options:weighed_options}"
      - "(choose|chooses)([either] to|^either){options}"
      - "either {options:led_options}"
      - "{one_of_these}{options:lettered_options}"
    "#base #either @each_of_goods $who gain {goods}": "(choose|pick)[1 {colon}|{colon}]{goods.either}"
    "#base {list}": "do [all of] the following [in order]:{open}{list}{close}"
  most:
    "{figure}": ["(max|maximum|at most|capped at|up to|limit)[.|:]{figure}", "[up] to a (max|maximum) of {figure}", "{figure} max"]
  as_chosen: ["[of](your|their)(choice|choosing|pick|call)", "(as|whichever)(you|they)(prefer|like|wish|want|choose)", "you (choose|pick|decide)"]
  one_of_these:
    - "(do|does|choose|chooses|pick|picks|select|selects)(1 [of the following|of these|option|effect][options|effects][{right_now}][{colon}|.]|{colon})"
    - "([take] your (choice|pick)|[make a] choice|either|1 of [the following|these]){colon}"
  led_options:
    "@either {first}, {second}": ["{first:option} or {second:led}", "{first:led.you} or {second:run.base}"]
  terse_options:
    "@either {first}, {second}": "({first:step.terse}|{first:terse_options})/{second:step.terse}"
  weighed_options:
    "@either {first}, {second}": "({first:weighed}|{first:weighed_options})(and|or|,){second:weighed}"
  weighed:
    "{step}": ["{step.doing}", "{step:single_gain}"]
  single_gain:
    "$who gain {item_of_goods}": "{item_of_goods}"
  lettered_options:
    "@either {first}, {second}":
      - "a (,|:){first:run.base}[;|/][or] b (,|:){second:run.base}"
      - "{first:lettered_options}[;|/][or](c|d)(,|:){second:run.base}"
  options:
    "@either {first}, {second}":
      - "[either]{first:run.base}^ or [else]{*second:run.base.!bare}"
      - "[either]{first:run.third}^ or {*second:run.third}"
      - "{first:run.terse}^ or {*second:run.terse}"
  inline_options:
    "@either {first}, {second}":
      - "({first:option}|{first:inline_options})(;|/|; or|^ or){second:option}"
      - "({first:step.base}|{first:stepwise})^ or ({second:step.base}|{second:led})"
      - "{first:listed_gains}, or {second:option}"
  listed_gains:
    "@either {first}, {second}": "({first:single_gain}|{first:listed_gains}),{second:single_gain}"
  option:
    "{run}": ["{run.base}", "{run:led}"]
  stepwise:
    "@either {first}, {second}": "({first:step.base}|{first:stepwise}),{second:step.base}"
  listed_options:
    "@either {first}, {second}": "({first:steps}|{first:listed_options}){item}{second:steps}"
  list:
    "{steps}": "{steps}"
    "{list}; {steps}": "{list}{item}{steps}"

  subject:
    "#you you": [you, "the (player|person|1) who (plays|played|owns){this_card}", "(its|this card's) controller"]
    "{one}": "{one.anyone.!pronoun}"
    "$that:player": they
    "#pick (a rival)": ^(opponent|rival)
    "#pick each (a player)":
      - "(everyone [at the table]|the whole table|^all|all [the] players|(each|every) player|both players)[you too|(including|incl [.])(you|yourself)|(you|yourself) included]"
    "#pick each (a rival)":
      - "(everyone else [at the table]|the rest of the (table|players)|[your](opponents|rivals|fellow players)|[the|all [the]] others|[the] other players)"
      - "(everyone|all players|each player|every player)(but|except [for]|other than|besides|apart from)(you|yourself)"
    "@picked {things}, each": ["(each|every|all|(each|all)[of](your|the)){things.anyone}", "[the]{things.anyone.plural.complex}", "{things:everyone}"]
    "@picked {things}, 1": ["(a|an|1|1 of (your|the)|[a|1] chosen){things.anyone}[{as_chosen}]", "{things.article.complex}"]
    "#apart @picked {things}, 1": "target {things.anyone}"
    "#any @picked {things}, each": "any {things.anyone}"
    "@picked {things}, random": "a random {things.anyone}"
    # Of players who may tie, "the" could mean all, one or none.
    "@picked {leaders}, each": "{leaders}[{all_tied}]"
    "@picked {leaders}, 1": "{leaders}[{one_tied}]"
  everyone:
    "@described @noun #player #anyone player, {words}": "(everyone|anyone){words:after_noun.complex}"
    "@described @noun #player #anyone rival, {words}": "(everyone|anyone) else {words:after_noun.complex}"
  tied: ["if tied", "(on|in) a tie", "on ties", "in case of a tie", "if there is a tie", ties, tie]
  all_tied: ["({tied}[:] & (all|each)[of them|tied players][do])", "including ties"]
  one_tied: ["({tied}[:] & (you (choose|pick)|your choice))", "you break ties"]
  leaders:
    "{things}": ["the {*things.anyone.complex.!plural}", "{*things:whoever}"]
  whoever:
    "@described @noun #player #anyone player, {words}": "whoever {words:ranking}"
