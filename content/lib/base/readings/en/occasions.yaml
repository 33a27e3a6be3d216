# English: occasions and events.

phrases:
  when:
    - (when|whenever|anytime|everytime|as soon as|the moment|the instant|at the time)
    - "[right|just|immediately|directly] after"
    - "[on](each|every|any|each and every)[single](time|occasion)[that|when]"
  before: ["[just|right|immediately|directly](before|prior to)"]
  start: ["[at|on|in][the][very](start|beginning) of"]
  end: ["[at|on|in|upon][the](end|close|conclusion|completion) of"]
  each_of_your: [your, each of your, "[your] own", every 1 of your]
  occasion:
    "after {event}": ["{when}{*event.base/third/past}", "({when}|^once){event:completed}"]
    "after this enters play": "^{entering}"
    # "If" starts a trigger only at the start of a card. Later on, it asks about the step before.
    "#opening after {event}": "^(if [ever]|should|in the event [that]|in case){event.base/third}"
    "before {event}": "{before}{event.base/third}"
    "after you {event}":
      - "([right|just|immediately] after|when|on|upon){event:bare_event.doing}"
      - "(after|{end}){each_of_your}^{event:bare_event.base.defined}[phase|step|action]"
      - "(on|after)({event:beside_arrival}|[a|each]{event:noun_and_verb})"
      - "after (a|an|each|every)^{event:beside_arrival.defined}[action]^"
    "before you {event}": "{before}{event:bare_event.doing}"
    "after you {action}":
      - "^(on|after|upon|following)[a|an|each|every|the]{action:actions.personal.!turn.!applying}[action]^"
      - "after [the]{action.taken.!turn}{own_turn}"
      - "(after|{end}){each_of_your}{action:actions.taken.!turn}[action]"
      - "on {each_of_your}{action.personal.!turn}[action]"
      - "after (each|every|any){action.personal}[action] you (take|do|perform)"
      - "(after|when|whenever|once) your {action.personal.!turn}[action](resolves|has resolved|ends|finishes|is (resolved|done|over|finished|complete))"
      - "^(during|in)[{each_of_your}]{action.personal.!turn}"
      - "{end}[the|a|an|each]{action.personal.!turn}[action]"
    "before you {action}":
      - "({before}|{start})[a|an|each|every|the]{action.personal.!turn}[action]"
      - "({before}|{start}){each_of_your}{action.taken.!turn}"
      - "({before}|{start})[the]{action.taken.!turn}{own_turn}"
    # A turn is your own, unless it is said to be another's.
    "#vague #moment after you {action}": ["{end}[the]{action.turn}", "[at|on]{action.turn} end"]
    "#vague #moment before you {action}": ["{start}[the]{action.turn}", "[at|on]{action.turn} start"]
    "#moment after you {action}": ["(after|{end}){each_of_your}{action.turn}", "(when|whenever)(your {action.turn} ends|you (end|finish) your {action.turn})"]
    "#moment before you {action}":
      - "({before}|{start}){each_of_your}{action.turn}"
      - "(when|whenever)(your {action.turn}(starts|begins)|you (start|begin) your {action.turn})"
    "after {who} {action}": ["^(on|after){action.personal.!turn}^,{who.!pronoun}", "(on|after){action.personal.!turn} by {who.!pronoun}"]
    "after you run_out {zone}": "{when}{zone:own_zone}(runs out|is used up|runs dry|runs out of cards)"
    "after {whose} {action}": "{end}{whose}{action.taken}"
    "before {who} {action}": "{start}{who:whose}{action.taken}"
    "#moment after {action}": ["({end}(each|every)|after [each|every|the]){action.nobodys}", "(when|whenever)(a|each){action.nobodys} ends"]
    "#vague #moment after {action}": ["{end}[the]{action.nobodys}", "[at]{action.nobodys} end"]
    "#moment before {action}":
      - "({start}[each|every|the]|before [each|every|the]){action.nobodys}"
      - "[at|on]{action.nobodys} start"
      - "(when|whenever)(a|each)[new]{action.nobodys}(starts|begins)"
    "#moment #last after end_game": "^{game_end}^"
    "@as_event $who after {thing} enters play": "{when}{thing.card.single}(enters|comes into) play"
    "@as_event $who after {thing} leaves play": "{when}{thing.card.single} leaves play"
    "after {who} gain {resource} {during} $if[amount {bound}]":
      - "{when}{who}{get}{bound.!exact}{resource}[at once|at a time|in 1 go][{during}]"
    "after {who} pay {resource} {during} $if[amount {bound}]":
      - "{when}{who}(pay|pays|spend|spends){bound.!exact}{resource}[at once|at a time|in 1 go][{during}]"
    "after you roll {die} {during} $if[{face}]": "{when} you ({die:only_die}[a|an]{face}|roll a {face} on (a|the){die})[{during}]"
  own_aftermath:
    "after you {action}": "(after|{end}){each_of_your}{action.taken.!turn}[action]"
  own_zone:
    "@holding your, {zone}": "{zone}"
  own_turn: ["[on|in|during|of]{each_of_your}{action.turn}"]
  completed:
    "@done_by {who}, {bare_event}": "{who}(have|has|'ve)[just]{bare_event.done.defined}"
    "@done_by {who}, {event}": "{who}{finishes}{event:bare_event.doing.defined}"
    "@done_by {who}, {action}": "{who}{finishes}(a|an|the|your){action.personal.!turn}[action]"
  finishes: [finish, finishes, have finished, "'ve finished"]
  # "On build" is about this card, where building applies one of its keywords.
  beside_arrival:
    "@other_than_arrival {bare_event}": "{*bare_event.base}"
  rolling: ["(roll|rolled)"]
  actions:
    "{action}": "{*action}"
    "$any[{first} $or {second}]$": "{first:action.personal}(or|/){*second:action.personal}"
  whose:
    rival: "(each|an|any|every)(opponent's|other player's)"
    anyone: "(each|any|every) player's"

  who:
    "#pronoun you": you
    rival:
      - "[a|an|any|your|1 of your|any of your](opponent|rival|enemy|fellow player|opposing player)"
      - "(another [player]|[any|some] other player|(1|any) of (the other players|your (opponents|rivals|fellow players)))"
      - "(opponents|rivals|other players|others|(someone|anyone) else)"
    anyone: ["(anyone|any player|a player|someone)[including (you|yourself)|you included|you too|incl [.] you]", "you or (an opponent|another player|anyone else)"]

  bare_event:
    "@as_event {deed}": "{*deed:event_deed}"
    "{verb}": "^{*verb.partial}[1]"
    "#several @either_event {first}, {second}": "{first:bare_event.!several} or ^{*second:bare_event.!several}"
    "#several @sharing_object {verb}, {bare_event}": "{verb} or {*bare_event}"
    "#base #defined {action}": "^{action.personal.!applying.!turn}"
    "draw": "draw~(cards|1 or more cards|any cards)"
  # An action of the game's that is called just so comes before one that is narrowed to the same.
  event_deed:
    "@lacking in (, {deed}": "{*deed.!terse}"
    "@holding in (, {deed}": "{*deed.!terse}^"
    "@staged {verb}, {thing}": "{*verb:staging}{thing.card.pick}"
  event:
    "@done_by {who}, {bare_event}": "{who}[successfully|ever|(have|has) to|must|(manage|manages|choose|chooses|decide|decides) to]{*bare_event}"
    "#third @done_by anyone, {passive_event}": "{passive_event.third}"
    "#within {event} {during}": "{*event.!within}{during}"
    "#within @set_in {event}, {scene}": "{*event.!within}{scene}"
  foreseen:
    "@done_by {who}, {event} {during}": "(if|when|whenever){who}{would}{event:bare_event.base}[{during}]"
    "@done_by anyone, {event} {during}": "(if|when|whenever|should){event:passive_event.would}[{during}]"
    "anyone {event} $during[{action}]": "if {action} would {event:own_doing}"
  own_doing:
    "@as_event {happening}": "{happening.base}"
  passive_event:
    "@as_event {befallen}": "{*befallen}"
    "{passive_event} $during[{action}]": "{*passive_event} by [a|an]{action}"
  befallen:
    "#third @picking {thing}, {deed}": "{thing.single}(is|are|gets|get){deed:undergone}"
    "#would @picking {thing}, {deed}": "{thing.single}({would}|be about to) be {deed:undergone}"
    "#cannot @picking {thing}, {deed}": "{thing.single}{cannot} be {deed:undergone}"
    "#unable @picking {thing}, {instrument}": "{thing.single}{cannot}{instrument}"
    "#third {deed}": "{deed:passive}"
  # "This cannot attack", where one attacks with a card.
  instrument:
    "@holding with $gap, {deed}": "{deed.base.defined}"
  undergone:
    "{deed}": ["{deed.done}", "{deed:happening.done}"]

  during:
    "$during[{action}]": "(during|in|at|from|for|through)[a|an|the|your|each|every]{action}[action|actions]"
    "@during_event {event}": "(when|while)[{you_are}]{event:bare_event.doing}"

  # Where something such as a war takes place.
  setting:
    "{tags}": ["[{fought}](on|in|at|over)[a|an|the]{tags}[{kind}|terrain]", "(in|during|for|,){tags}{action.joint}[only]", "^{tags}{action.joint}{colon}"]
    "next to {landmark}": "{next_to}{landmark}"
  fought:
    - "[that (is|are)](fought|waged)"
    - "(when|while|if|whenever)(fighting|you fight|{you_are} fighting)"
    - "(when|if|whenever|while|(as|so) long as)(the|a){action.joint}(is [fought]|takes place|happens)"
