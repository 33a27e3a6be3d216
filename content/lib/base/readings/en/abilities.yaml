# English: a card's abilities, and when each happens.

phrases:
  effect:
    "{ability}": "{*ability}"
    "@abilities {effect}, {ability}":
      - "{effect}{line}{*ability.!opening}"
      - "{effect}(.|;)[also|but|in addition|additionally]{*ability.timed/standing.!opening.!vague}"
      - "{effect}(.|;)^{*ability.vague.!opening}"  # it could as well put a step off
      - "{effect}(/|//|\\||,){*ability.labelled}"
      - "{effect.standing}(and|,){*ability.standing}^"
      - "{effect.standing}.[also]{*ability.untimed}"

  ability:
    "#untimed $untimed: {steps}": "{steps}"
    "#timed $untimed: {steps}": ["^{at_once}[{colon}]{steps}", "{steps:sentence}{at_once}"]
    "#timed #labelled @under {moment}, {steps}":
      - "{moment:label}({colon}|,|.|;)[{line}]{steps}"
      - "{moment:label}({colon}|,){steps:paid_for}"
      - "{moment:label.activated}{colon}{steps:signed_price}"
    "#timed @under {moment}, {steps}":
      - "{moment:label}^{steps.!terse}"
      - "{moment:timing}[{colon}]{steps}"
      - "{steps:sentence}{moment:timing}"
      - "{moment:moment_verb.base}[{this_card}](to|{colon}){steps}"
      - "[{this_card}]{moment:moment_verb.third}{steps:gaining}"
      - "{moment:worth_moment}{steps:gaining}[{game_end}]"
    "#timed @under {moment}, {cost}; {steps}":
      - "{moment:label},{cost:price}[,]{colon}{steps}"
      - "{moment:moment_verb.base}[{this_card}](and|+){cost:price}(to|{colon}){steps}"
    "#timed @under after end_game, {steps}": "^{worth}{steps:gaining}[{game_end}]"
    "#timed {reaction}": "[{always}[{colon}]]{*reaction}"
    "#standing {standing}": "[{always}[{colon}]]{standing}"
    "#standing @guarded {during}, {standing}": "{during:action_label}{colon}^{standing}"
    "#standing @at_usual_time {usual_action}, {standing}": "{usual_action}{colon}{standing}"

  label:
    "{moment}": ["[on|as a|as an]{*moment}[effect|ability]", "{*moment:closing_moment}", "{*moment:arriving_moment}"]
  timing:
    "{moment}":
      - "(at|during|in|on|each|every|at each|during each|in each|at every)[the|your|final]{*moment.automatic/closing}[phase|step]"
      - "(when {*moment:moment_verb.done}|when you {*moment:moment_verb.base}{this_card})"
      - "{*moment:closing_moment}"
      - "{*moment:arriving_moment}"
  action_label:
    "$during[{action}]": "{action}"
  gaining:
    "$who gain {goods}": "({goods.!either}|{goods:gains})"
    "@each_of_goods $who gain {goods}": "{goods.either}"

  at_once: ["(immediately|immediate|instantly|right away|right now|now|1 time|1 shot|1 off)[effect]", "{arrival}"]
  arrival:
    - "(when|once)[{this_card} is] (played [face up]|built)"
    - "(when|after|as) you (play|build){this_card}[face up]"
    - "(on play|etb)"
  worth: ["[{this_card}][is] worth"]
  always: ["(always|permanent|ongoing|passive|static|continuous|feature|ability|trait|lasting)[effect|ability][.]", "(while|as long as){this_card} is in play"]
  game_end:
    - <end_game/when>
    - "[at|on] [the] (game end|game's end|end of [the] game|endgame|end game|eog)[scoring|bonus]"
    - "when the game (ends|is over)"
    - "[at|during|in] final scoring"

  # What is paid comes before a colon or an arrow.
  paid_for:
    "{cost}; {steps}": "{cost}{steps}"
    "@if_taken try: {step}, {steps}": "{step.base.price.!cost}(:|→){steps}"
  cost:
    "$who pay {goods}": ["{goods.!either.!cards}(→|:|=)", "{goods:losses}(:|→)"]
    "@each_of_goods $who pay {goods}": "{goods.either.!cards}→"
    "{run}": "{run.cost.base}(:|→|=)"
  price:
    "$who pay {goods}": "[pay|spend|cost [:]]{goods.!either.!cards}"
  signed_price:
    "$who pay {losses}; {run}": "{losses}{run.terse}"

  # Triggers and offers

  reaction:
    "@from_anywhere {trigger}": "{*trigger}"
    "{trigger}": "^^{*trigger}"
    "@for_each_event {trigger}": "{*trigger}"
    "@at_close {trigger}": "{*trigger}"
    "once per {limit}, {trigger}": ["{limit}[{colon}]{*trigger}", "{*trigger}[.][{only}]{limit}[only|max]"]
    "once per {limit}, {occasion}: {steps}": "{occasion}[{colon}]{limit}[{colon}]{steps}"
    "once per {unit}, after {event}: {steps}":
      - "the first time ({event.base/third} & (each|every|in a|in each|per){unit})[{colon}]{steps}"
    "once per {limit}, at any time $if[active_player is you]: {offer}": "{limit}(on|during) your turn [{colon}]{offer}"
  only: ["(only|max|maximum|limit|at most|no more than)[:]", "(this triggers|this happens|use this|do this)[only]"]
  limit:
    "{unit}": ["(once|1 time|1 x|1)(per|each|a|every|/){unit}"]
  unit:
    turn: turn
    round: (<round.name>|round)
    game: game

  trigger:
    "{occasion}: {steps}": ["{*occasion}(({colon}|,)[{line}]{steps}|{steps.!bare})", "{steps:sentence}{*occasion.!opening}"]
    "{occasion} $if[{condition}]: {passage}": "{*occasion}[{colon}]{condition}[{colon}|then]{passage:unbranched}"
    "{occasion} $if[{fact}]: {steps}": "{*occasion} and {fact}[{colon}]{steps}"
    "#opening after you {event}: {steps}": "{event:bare_event.base.defined}(→|:|=){steps}"
    "#opening after you {action}: {steps}": "^{action.personal.!turn}[action]{colon}{steps}"
    "after you {action}: {gaining}": "[your]{action.personal.!turn}[action|actions] also (gives|give|grants|grant)[you]^{gaining}"
    "whenever {fact}: {steps}": "whenever <becomes_true fact={fact}>{steps}"
    "whenever your {resource} >= {figure}: {steps}": "{when} you reach {figure}[or more]{resource}[{colon}]{steps}"
    "instead of {event}: {steps}":
      - "{event:foreseen}{steps:sentence} instead"
      - "{event:foreseen} instead {steps}"
      - "{event:foreseen}{steps:sentence}(to prevent|to avoid|to cancel)(it|that|this)"
    "@within_offer instead of {event}, {steps}, require {fact}":
      - "{event:foreseen}{steps:sentence} instead. you may do all this only if as a result {fact}"
    "instead of {event} $if[{condition}]: {steps}": "{event:foreseen}{condition}{steps:sentence} instead"
    "@calling_off {event}, {offer}, {same}":
      - "{event:foreseen}{offer:sentence.optional}. if you do (you|they){not}{same:bare_event.base}[this time]"
    "instead of {event}: nothing": "{event:foreseen}(that does not happen|prevent (it|that))"
    "after you roll {die} {during}: may reroll {die}":
      - "[you](may|can) reroll (your|the){die}[roll][once][{during}]"
      - "{during}[you](may|can) reroll (your|the){die}[roll][once]"
    "at any time {during}: {offer}": "(at any time|any time|anytime)[{during}][{colon}]{offer}"
    "at any time $if[active_player is you]: {offer}": "at any time (during|on) your turn [{colon}]{offer}"
    "@as_offer {during}, {run}": "{during}<offer.instead> you may {run.base}"
    "@as_offer {during} $if[{condition}], {run}": "{during}{condition}<offer.instead> you may {run.base}"
  offer:
    "@holding may, {passage}": "{passage}"

  # Occasions and events

  when: [when, whenever, after, each time, every time, any time]
  start: ["[at][the] (start|beginning) of"]
  end: ["[at][the] end of"]
  each_of_your: [your, each of your, your own]
  occasion:
    "after {event}": "{when}{*event.base/third/past}"
    # "If" starts a trigger only at the start of a card. Later on, it asks about the step before.
    "#opening after {event}": "^if {event.base/third}"
    "before {event}": "[just|right] before {event.base/third}"
    "after you {event}":
      - "(after|when|on|upon){event:bare_event.doing}"
      - "on {event:bare_event.base}"
    "before you {event}": "before {event:bare_event.doing}"
    "after you {action}":
      - "^(on|after|upon)[a|an|each|every|the]{action:actions.personal.!turn}[action]"
      - "(after|{end}){each_of_your}{action:actions.taken}[action]"
      - "on {each_of_your}{action.personal.!turn}[action]"
      - "after (each|every|any){action.personal}[action] you (take|do|perform)"
      - "^(during|in)[{each_of_your}]{action.personal.!turn}"
      - "{end}[the|a|each]{action.personal.!turn}"
    "before you {action}":
      - "(before|{start})[a|an|each|every|the]{action.personal.!turn}[action]"
      - "(before|{start}){each_of_your}{action.taken}"
    # A turn is your own, unless it is said to be another's.
    "#vague after you {action}": ["{end}[the]{action.turn}", "[at]{action.turn} end"]
    "#vague before you {action}": ["{start}[the]{action.turn}", "[at]{action.turn} start"]
    "after {who} {action}": "{end}{who:whose}{action.taken}"
    "before {who} {action}": "{start}{who:whose}{action.taken}"
    "after {action}": "{end}(each|every){action.nobodys}"
    "#vague after {action}": ["{end}[the]{action.nobodys}", "[at]{action.nobodys} end"]
    "before {action}": ["{start}[each|every|the]{action.nobodys}", "[at]{action.nobodys} start"]
    "after end_game": "^{game_end}"
    "@as_event $who after {thing} enters play": "{when}{thing.card.single}(enters|comes into) play"
    "@as_event $who after {thing} leaves play": "{when}{thing.card.single} leaves play"
    "after {who} gain {resource} {during} $if[amount {bound}]":
      - "{when}{who}(gain|gains|get|gets){bound.!exact}{resource}[at once|at a time|in 1 go][{during}]"
    "after {who} pay {resource} {during} $if[amount {bound}]":
      - "{when}{who}(pay|pays|spend|spends){bound.!exact}{resource}[at once|at a time|in 1 go][{during}]"
    "after you roll {die} {during} $if[{face}]": "{when} you ({die:only_die}[a|an]{face}|roll a {face} on (a|the){die})[{during}]"
  rolling: ["(roll|rolled)"]
  actions:
    "{action}": "{*action}"
    "$any[{first} $or {second}]$": "{first:action.personal}(or|/){*second:action.personal}"
  whose:
    rival: "(each|an|any|every)(opponent's|other player's)"
    anyone: "(each|any|every) player's"

  who:
    "#pronoun you": you
    rival: ["(another player|an opponent|any opponent|your opponent|opponent|any other player|a rival|an enemy)", "(someone|anyone) else"]
    anyone: ["(anyone|anybody|any player|a player|someone)[including you|you included]"]

  bare_event:
    "@as_event {deed}": "{*deed.!terse}"
    "#several @either_event {first}, {second}": "{first:bare_event.!several} or ^{*second:bare_event.!several}"
    "#several @sharing_object {verb}, {bare_event}": "{verb} or {*bare_event}"
    "#base {action}": "^{action.personal}"
  event:
    "@done_by {who}, {bare_event}": "{who}[successfully]{*bare_event}"
    "#third @done_by anyone, {passive_event}": "{passive_event.third}"
    "#within {event} {during}": "{*event.!within}{during}"
    "#within @set_in {event}, {scene}": "{*event.!within}{scene}"
  foreseen:
    "@done_by {who}, {event} {during}": "(if|when|whenever){who} would {event:bare_event.base}[{during}]"
    "@done_by anyone, {event} {during}": "(if|when|whenever){event:passive_event.would}[{during}]"
    "anyone {event} $during[{action}]": "if {action} would {event:own_doing}"
  own_doing:
    "@as_event {happening}": "{happening.base}"
  passive_event:
    "@as_event {befallen}": "{*befallen}"
    "{passive_event} $during[{action}]": "{*passive_event} by [a|an]{action}"
  befallen:
    "#third @picking {thing}, {deed}": "{thing.single}(is|are|gets|get){deed:undergone}"
    "#would @picking {thing}, {deed}": "{thing.single} would be {deed:undergone}"
    "#cannot @picking {thing}, {deed}": "{thing.single}{cannot} be {deed:undergone}"
    "#third {deed}": "{deed:passive}"
  undergone:
    "{deed}": ["{deed.done}", "{deed:happening.done}"]

  during:
    "$during[{action}]": "(during|in|at|from|for)[a|an|the|your|each|every]{action}[action|actions]"
    "@during_event {event}": "(when|while|when you are){event:bare_event.doing}"

  # Where something such as a war takes place.
  setting:
    "{tags}": "[fought|(when|while) fighting](on|in|at|over)[a|an|the]{tags}[{kind}]"
    "next to {landmark}": "{next_to}{landmark}"
