# English: a card's abilities, and when each happens.

phrases:
  effect:
    "{ability}": "{*ability}"
    "@abilities {effect}, {ability}":
      - "{effect}{line}{*ability.!opening}"
      - "{effect}(.|;)[{besides}]{*ability.timed/standing.!opening.!vague}"
      - "{effect:staying}(.|;|{line}){from_now_on}{*ability.timed/standing.!opening}"
      - "{effect}(.|;|{line}|/){*ability.headline}^"
      - "{effect}(.|;)^{*ability.vague.!opening}"  # it could as well put a step off
      - "{effect}(/|//|\\|){*ability.labelled/fronted.!vague}"
      - "{effect}{no_aside},^{*ability.labelled}"
      - "{effect.standing}(and|,|but){*ability.standing}^"
      - "{effect.standing}.[also]{*ability.untimed}"
    # In one sentence, the second must open with its own timing, and nothing of the first may reach over to it.
    "@abilities_abreast {effect}, {ability}":
      - "{effect.!framed}{no_aside}(and|but|plus|,)({*ability.fronted.!opening.!moment.!vague}|{*ability.fronted.last})^"
      - "{effect:staying.!framed}(and|but|,){from_now_on}{*ability.fronted.!opening}"
      - "{effect.standing.!framed}(and|but|plus|,){*ability.fronted.moment}^"
      - "{effect.timed.!fronted.!framed}(and|but|plus|,)[then|after that]{*ability.timed.!fronted.!opening.!vague}^"
      - "{effect:staying.!framed}(and|but){from_now_on}{*ability.standing}"
    "@echoed {effect}, {who}, {steps}": "{effect}(.|;|{line}|and|but)({when}|if){who}(do|does)[so|it|the same][{colon}]{steps}"
  # Where the card may leave play, "from then on" is a period that outlasts it.
  staying:
    "@lacking $untimed, {effect}": "{*effect.!fleeting}"
  besides: [but, and, plus, in addition, additionally, furthermore, moreover, however, on top of that, after that, afterwards]
  from_now_on: ["[and](from (then|now|that point|there) (on|onwards)|thereafter)"]

  ability:
    # "First" may open steps only after a break. In "when you pass first", it is a part of the event.
    "#untimed $untimed: {steps}": "[first]{steps}"
    "#timed $untimed: {steps}": ["^{at_once}[{colon}][first]{steps}", "{steps:sentence}{at_once}", "^{at_once}[{colon}]{steps:sentence}{just_once}"]
    "#timed $untimed: {rolling_step}; {passage}": "{rolling_step}{at_once}(.|;|{colon}){passage:by_result}"
    "#timed @under_keyword {moment}, {rolling_step}; {passage}": "{rolling_step}{moment:timing}(.|;|{colon}){passage:by_result}"
    "#timed $untimed: {offer}": "{offer:swap}((optional|opt) & [{at_once}])"
    "#timed #labelled #fronted @under_keyword {moment}, {steps}":
      - "{moment:label}({colon}|,|.|;)[{line}][first]{steps}"
      - "{moment:label.arriving}{colon}{steps:sentence}{just_once}"
      - "{moment:label.automatic}{colon}{steps:sentence}{each_round}"
      - "{moment:label}({colon}|,){steps:paid_for}"
      - "{moment:label.activated}{colon}{steps:signed_price}"
    "#timed #fronted @under_keyword {moment}, {steps}":
      - "{moment:label}^{steps.!bare}"
      - "{moment:label.automatic/closing}^{steps.bare}"
      - "{moment:timing}[{colon}|(,|{colon}) first]{steps}"
      - "({just_once} & {moment:timing.arriving})[{colon}]{steps}"
      - "{moment:timing.arriving}{steps:sentence}{just_once}"
      - "{moment:moment_verb.base.activated/arriving}[{itself}]([in order] to|and|{colon}){steps}"
      - "{moment:moment_verb.base.activated/arriving}{itself}{steps.!bare}^"
      - "{moment:moment_verb.base.activated/arriving}[{itself}] for {steps:gaining}"
      - "{moment:moment_verb.base.activated}[{itself}](and|+|{colon}){steps:as_cost}"
      - "[each|every|the]{moment.automatic}[phase]{gives}{steps:sentence.bare}"
      - "{moment:label.!activated} is {steps:gaining}"
      - "[{itself}]{moment:moment_verb.third}{steps:gaining}"
      - "[{itself}]{moment:moment_verb.base/third.automatic}{steps:gaining}[for you]{each_round}"
      - "{moment:moment_verb.base.automatic}{steps:gaining}"
      - "{moment:worth_moment}{steps:gaining}[{game_end}|{at_the_end}|{closing:timing.closing}]"
      - "{moment:worth_moment}{steps:closing_rate}"
      - "({moment:moment_verb.doing.arriving/activated}{itself}|{moment:arrived}){gives}{steps:gaining}"
      - "{moment:round_moment}[{colon}]^{steps:income}"
      # The "may" of "As an action, you may…" is the choice to use the card.
      - "{moment:using}[{colon}]({steps.!optional}|{steps:permitted}|{steps:paid_for})"
      - "you {can}{moment:moment_verb.base.activated}{itself}([in order] to|and){steps}"
    "#timed @under_keyword {moment}, {steps}":
      - "{steps:sentence}{moment:timing}"
      - "^{steps:income}{moment:round_moment}"
      - "({steps:sentence.!optional}|{steps:permitted}){moment:using}"
      - "{steps:sentence}{moment:timing.arriving}{just_once}"
    "#timed #fronted @under_keyword {moment}, if {condition}: {steps}":
      - "{condition}{moment:timing}[then]{steps:sentence}"
      - "{moment:worth_moment}{steps:gaining}({game_end}|{at_the_end})^{condition}"
    "#timed #fronted @under_keyword {moment}, if {fact}: {steps}": "{moment:closing_moment}({with}|holding){fact:own_holding}[{colon}]{steps:sentence}"
    "#timed #fronted @under_keyword {moment}, $who gain ({figure} {rate}) {resource}":
      - "(each|every){rate}{moment:closing_moment}((is|are) worth|{gives}){figure:one_or_more}{resource}"
    "#timed #fronted @under after end_game, $who gain ({figure} {rate}) {resource}":
      - "(each|every){rate}^{game_end}((is|are) worth|{gives}){figure:one_or_more}{resource}"
    "#timed #vague @under_keyword {moment}, {steps}":
      - "{moment:closing_at_the_end}[{colon}]{steps:sentence.gains/bare}"
      - "{steps:final_worth}{moment:closing_at_the_end}"
    "#timed #vague @under after end_game, {steps}": ["^{at_the_end}[{colon}]{steps:sentence.gains/bare}", "{steps:final_worth}^{at_the_end}"]
    "#timed @under_keyword {moment}, {cost}; {steps}":
      - "{moment:label},{cost:price}[,]{colon}{steps}"
      - "{moment:moment_verb.base}[{itself}](and|+){cost:price}(to|{colon}){steps}"
      - "{moment:moment_verb.base.activated}[{itself}] by {cost:step.doing.cost}(to|and|{colon}){steps}"
      - "to {moment:moment_verb.base.activated}[{itself}]{cost:step.base.cost}(.|;|{colon}|and)[then]{steps}"
    "#timed #fronted @under after end_game, {steps}": "^{worth}{steps:gaining}[{game_end}|{at_the_end}]"
    "#timed {reaction}": "[{always}[{colon}]|{trigger_heading}{colon}]{*reaction}"
    "#standing {standing}": ["[{always}[{colon}]]{*standing}", "{*standing}({while_in_play}|always [on]|ever|permanently|at all times)"]
    "#standing @guarded {during}, {standing}": "{during:action_label}{colon}^{standing}"
    "#standing @at_usual_time {usual_action}, {standing}": "{usual_action}{colon}{standing}"

  by_result:
    "@holding $die, {passage}": "{passage}"
  final_worth:
    "@holding $at_close, {step}": "{step.gains}"
  # "Tap (exhaust) this" says one keyword twice.
  moment_verb:
    "@same {first}, {second}": "{first:moment_verb.base}{bracket}^{*second:moment_verb.base}{bracket}"
  label:
    "{moment}":
      - "[on]{*moment}[effect|ability|trigger|power|^bonus]"
      - "as (a|an){*moment.!activated}[effect|ability]"
      - "{*moment.automatic/closing} phase"
      - "{*moment:closing_moment}"
      - "{*moment:arriving_moment}"
    "@holding {moment}, {label}": "{moment:label},({*label:timing}|{*label:moment})"
  using:
    "{moment}":
      - "(as|for|with)(a|an|your){*moment.activated}[effect|ability]"
      - "(use|spend|take)(a|an|your|1){*moment.activated} to"
      - "use {itself} as (a|an){*moment.activated}"
      - "by {*moment:moment_verb.doing.activated}{itself}"
  permitted:
    "{run}": "[you]{can}{run.base}"
    "{run}; {steps}": "[you]{can}{run.base.cost}(.|;){if_so}{steps}"
  timing:
    "{moment}":
      - "({*moment:recurring} & [{each_round}])"
      - "(when|whenever)[the]{*moment.automatic/closing}[phase](comes [around]|arrives|happens|occurs|starts|begins)"
      - "({when}|once)[{itself}(is|'s|gets|has been)]{*moment:moment_verb.done}"
      - "{when} you {*moment:moment_verb.base}{itself}"
      - "(on|upon|when|after){*moment:moment_verb.doing}{itself}"
      - "{*moment:closing_moment}"
      - "{*moment:arriving_moment}"
  recurring:
    "{moment}":
      - "((at|during|in|on|come|as part of|for)[the|your|final|each|every|each of your]|each|every){*moment.automatic/closing}[phase|phases|step|time][of (each|every|the){round}]"
      - "(when|while){*moment.closing}"
      - "(when|whenever){itself}{*moment:moment_verb.third.automatic}"
  each_round: ["(each|every|per|a|/){round}"]
  income:
    "{gaining}": "[[you]{get}|[{itself}]({gives}|{yields})]{gaining}[for you]"
  arrived:
    "@arrival {event}": "{event:done_to_this}"
  done_to_this:
    "@holding this, {bare_event}": "{bare_event.doing}"
  just_once: ["[as a](1 time|1 off)[bonus]", ",(once|once only|only once|just [the] once|1 time only|just 1 time)"]
  action_label:
    "$during[{action}]": "{action}"
  gaining:
    "$who gain {goods}": "({goods.!either}|{goods:gains})"
    "@each_of_goods $who gain {goods}": "{goods.either}"
    "{haul}": "{haul}"
    "{won}": "^{won}"
  closing_rate:
    "@scaled {per}, $who gain {goods}": "{goods.!either}({game_end}|{at_the_end}){per}"

  at_once: ["(immediate|1 time|1 shot|1 off)[effect|bonus]", "{right_now}", "^{arrival}"]
  arrival:
    - "({when}|once|as)[{itself}(is|'s|gets|has been)] (played [face up]|built|constructed|cast)"
    - "(when|[right|just|immediately] after|as|as soon as|the moment|once) you [first]((play|build|construct|cast){itself}[face up]|put {itself}(up|down|into play))"
    - "((on|upon)(construction|completion|resolution|cast)|(when|as){itself} resolves)"
    - "(on|upon|when|[right|just|immediately] after|for)((playing|building|constructing){itself}|being (played|built)|(play|build){this_card})"
    - "(on|upon) play"
    - "(on|upon)^playing"
  # Where a game has no keyword for it, this is a trigger.
  entering: [etb, "(when|as|as soon as){itself}(enters [play|the battlefield]|comes (into play|out)|hits the (table|board))", on entry]
  worth: ["[{itself}][is|'s] worth", "[{itself}]((counts|count)(as|for)|scores [you])"]
  always: ["(always|permanent|ongoing|passive|static|continuous|feature|ability|trait|lasting)[effect|ability][.]", "{while_in_play}"]
  while_in_play: ["(while|[for](as|so) long as){this_card}(is|remains|stays)(in play|face up|on the table|^in {zone.live})"]
  trigger_heading: [trigger, triggered, triggered ability, reaction, landfall]
  game_end:
    - <end_game/when>
    - "[at|on|upon|in] [the] (game end|game's end|([very] end|close|conclusion) of [the] game|endgame|end game|eog|game over)[scoring|bonus]"
    - "when (the [final] scores are|points are) (counted|tallied|added up|totalled)"
    - "(when|once|after) the game (ends|(is|'s)(over|finished|done)|has ended|finishes)"
    - "[at|during|in|for][the] (final scoring|final count|final tally)"
    - "(when|once)(the game is scored|you (count|tally|add up|total)[your|the](points|scores|final score))"
    - "(if|when) you finish the game"
    - at the very end
    - "[at|during|in] end scoring"
  # It is the end of the game only for what is gained or is worth something.
  at_the_end: ["at [the] end", "^end"]

  # What is paid comes before a colon or an arrow.
  paid_for:
    "{cost}; {steps}": "{cost}{steps}"
    "$who pay {goods}; {gaining}": "{goods.!either.!cards}((gets|get|gives|give|buys|buy|earns|earn) you|becomes|become){gaining}"
    "@paid {step}, {steps}": "{step.base.price.!cost}(:|→){steps}"
    "{as_cost}": "{as_cost}"
  as_cost:
    "@paid {step}, {steps}": "{step.base.price/cost} as (the|a|its)(cost|price)(.|;|{colon}|,|to)[then]{steps}"
  cost:
    "$who pay {goods}": ["{goods.!either.!cards}(→|:|=)", "{goods:losses}(:|→)"]
    "@each_of_goods $who pay {goods}": "{goods.either.!cards}→"
    "{run}": "{run.cost.base}(:|→|=)"
  price:
    "$who pay {goods}": "[pay|spend|cost [:]]{goods.!either.!cards}"
  swap:
    "@if_taken $who may: {cost}, {steps}": "{cost}{steps:run.terse}"
  signed_price:
    "$who pay {losses}; {run}": "{losses}{run.terse}"

  # Triggers and offers

  reaction:
    "@from_anywhere {trigger}": "{*trigger}"
    "@for_each_event {trigger}": "{*trigger}"
    "@at_close {trigger}": "{*trigger}"
    "once per {limit}, {trigger}": ["{limit}[{colon}]{*trigger}", "{*trigger}[.][{only}]{limit}[only|max]"]
    "once per {limit}, {occasion}: {steps}": "{occasion}[{colon}]{limit}[{colon}]{steps}"
    "once per {unit}, after {event}: {steps}":
      - "the first time ({event.base/third} & {in_each}{unit}[that])[{colon}]{steps}"
    "once per {unit}, after you {event}: {steps}": "[the|your] first {event:each_done}{in_each}{unit}{colon}{steps}"
    "once per {unit}, after you {event}: $who gain {figure} {resource}":
      - "[the|your] first {event:each_done}{in_each}{unit}{gives}((a|an){more}{figure}|{figure}{more}|+{figure}){resource}"
    "once per {limit}, at any time $if[active_player is you]: {offer}": "{limit}(on|during) your turn [{colon}]{offer}"
  only: ["(only|max|maximum|limit|at most|no more than)[:]", "(this triggers|this happens|use this|do this)[only]"]
  in_each: [each, every, in a, in each, of each, per]
  limit:
    "{unit}": ["(once|1 time|1 x|1)(per|each|a|every|/){unit}"]
  unit:
    turn: turn
    round: (<round.name>|round)
    game: game

  trigger:
    "#fronted {occasion}: {steps}":
      - "{*occasion}(({colon}|,)[{line}][then|first]{steps}|[then]{steps.!bare})"
      - "{*occasion.moment}^{steps.bare}"
      - "{*occasion}[{colon}]{right_now}{steps.!bare}"
      - "{*occasion.!opening}({colon}|,){steps:swap}[optional|opt]"
    "{occasion}: {steps}": "{steps:sentence}{*occasion.!opening}"
    "{occasion} $if[{condition}]: {steps}": "{condition}({*occasion.moment}|{*occasion:own_aftermath})[then]{steps:sentence}"
    "#opening #headline after {event}: {steps}": "{event:headline}{sign}{steps}[(each|every) time]"
    "#opening #headline after you {event}: {steps}":
      - "{event:own_news}{steps}"
      - "({event:briefly_done}|{event:noun_and_verb}){sign}{steps}[(each|every) time]{bracket}{by_you}"
    "#fronted @rewarded {event}, {gaining}": ["{event:bare_event.doing.defined}{gives}{gaining}[(each|every) time]", "[each|every]{event:each_done}({gives}|(is|are) worth){gaining}[each]"]
    "#fronted after you {event}: {steps}": "for (each|every){event:each_done}(,|{colon}){steps}"
    "after you {event}: {gaining}": "[[you]{get}]{gaining}(for each|for every|per){event:each_done}"
    "@rewarded {action}, {gaining}": "[each|every|your]{action.personal.!turn}[action][you (take|do|perform|use)]{gives}^{gaining}[afterwards]"
    "#fronted after you {event}: $who lose {goods}": "({event:bare_event.doing.partial}|[each|every|any]{event:each_done.partial})(costs|cost) you {goods.!either.!cards}"
    "#fronted whenever {flag}: {steps}": "{when} you {flag:flag_deed}[{colon}]{steps}"
    "#fronted {occasion} $if[{condition}]: {passage}": "{*occasion}[{colon}]{condition}[{colon}|then]{passage:unbranched}"
    "#fronted {occasion} $if[{fact}]: {steps}": "{*occasion}(and {fact}|{with}{fact:own_holding}|holding {fact:own_holding})[{colon}]{steps}"
    "#opening after you {event}: {steps}": "^{event:beside_arrival.defined}^{sign}{steps}"
    "#opening after you {action}: {steps}": "^[each|every|per]{action:actions.personal.!turn.!applying}[action]^{colon}{steps}"
    "after you {action}: {gaining}": "[your]{action.personal.!turn}[action|actions] also (gives|give|grants|grant)[you]^{gaining}"
    "whenever {fact}: {steps}": "whenever <becomes_true fact={fact}>{steps}"
    "whenever your {resource} >= {figure}: {steps}": "{when} you reach {figure}[or more]{resource}[{colon}]{steps}"
    "instead of {event}: {steps}":
      - "{event:foreseen}{steps:sentence} instead"
      - "{event:foreseen} instead {steps}"
      - "{event:foreseen}{steps:sentence}to ((prevent|avoid|cancel|stop|ignore)(it|that|this)|(keep|save) it)"
    "@within_offer instead of {event}, {steps}, require {fact}":
      - "{event:foreseen}{steps:sentence} instead. you may do all this only if as a result {fact}"
    "instead of {event} $if[{condition}]: {steps}": "{event:foreseen}{condition}{steps:sentence} instead"
    "@calling_off {event}, {offer}, {same}":
      - "{event:foreseen}{offer:sentence.optional}. if you do (you|they){not}{same:bare_event.base}[this time]"
    "instead of {event}: nothing": "{event:foreseen}(that does not happen|prevent (it|that))"
    "after you roll {die} {during}: may reroll {die}":
      - "[you]{can}(reroll|re roll)[your|the]{die}[roll][once][{during}]"
      - "{during}[{colon}][you]{can}(reroll|re roll)[your|the]{die}[roll][once]"
    "at any time {during}: {offer}": "(at any time|^any time|^anytime)[{during}][{colon}]{offer}"
    "at any time $if[active_player is you]: {offer}": "at any time (during|on) your turn [{colon}]{offer}"
    "@as_offer {during}, {run}": "{during}<offer.instead> you may {run.base}"
    "@as_offer {during} $if[{condition}], {run}": "{during}{condition}<offer.instead> you may {run.base}"
  # An event in the style of a headline. With no subject, it is your own.
  headline:
    "{event}": "{event.base/third.defined/gains}"
    "@done_by you, {event}": ["({event:briefly_done}|{event:noun_and_verb})[{by_you}]", "{event:beside_arrival.defined},{by_you}"]
  # "Lost a war?", "Labour taken:"
  own_news:
    "{event}": "[just]{event:bare_event.base/past/done.defined}?"
    "{action}":
      - "[just](finished|completed)(a|an|the|your){action.personal.!turn}[action]?"
      - "{action.personal.!turn.!applying}[action](taken|done|used|performed|resolved|completed|finished)[{by_you}]({colon}|?)"
  noun_and_verb:
    "@same_action {verb_object}, {verb}": "{verb_object}{verb.base}"
  # "Town you build", "red card you build"
  each_done:
    "@same_action {verb_object}, {verb}": "{verb_object}[that] you {*verb.base}"
    "@as_event {card_to_do}": "{card_to_do}"
  card_to_do:
    "@picking {thing}, {deed}": "{thing:unnumbered}[that] you {deed.base.defined}"
  briefly_done:
    "@as_event {deed}": "{deed:briefly_passive}"
    "@as_event {card_done}": "{card_done}"
  card_done:
    "@picking {thing}, {deed}": "{thing:unnumbered}{deed.done.defined}"
  by_you: ["(mine|yours|own|by you|you)[only]"]
  flag_deed:
    "@flag_set {deed}": "{deed.base}"
  offer:
    "@holding may, {passage}": "{passage}"
