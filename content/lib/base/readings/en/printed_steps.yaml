# English as a card prints it: sentences, lists and what is done in them. printed_abilities.yaml says how these files work.

printed:
  steps:
    "{step}": "{step}"
    "{steps}; {step}": "{steps}(.|{item})[<either_way>]{step}"
    "{steps}; {proviso}": "{steps}{gap}{proviso}"
  # What follows a lead such as "if…,"
  body:
    "{step}": "{step}"
    "{sentence}": "{sentence}[<instead>]"
    "{list}": "(<do_this/do>|<do_these/do>){list}"
    nothing: (<do_nothing>|<do_nothing.instead>)
  list:
    "{steps}": "[<instead>]:{open}{steps}{close}"
  # After a list, the next sentence has a line of its own.
  gap: [".", "{item}", "{line}"]
  proviso:
    require possible: [<proviso.possible>, <proviso.all>]
    $needed: [<proviso.choice>, <proviso.enough>]

  step:
    "{clause}": "{clause}[<instead>]"
    "{step}": "<lasting.instead>{step}"
    "{price}; {deeds}": "<purchase cost={price} reward={deeds}>"
    "for {subject}: {both}": "{subject.each}{both}[<instead>]"
    "{offer}": "{offer}"
    "{requirement}": "{requirement}"
    "{naming_step}": "{naming_step}"
    "{lasting}": "{lasting}"

    "if {fact}: {body}": "^<if>,^{body}"
    "if {fact}: {yes}; else: {no}": "^<if>,{yes:body}{gap}(<else>|<else_if>),{no:body}"
    "{cases}": "<do_first/do>[<instead>]:{open}{cases}{close}"
    "if (not {fact}): {must}; else: you may: {must}": "({must:clause}|{must:sentence}).<may_decline fact=if {fact}>"
    "{subject|you} set {flag} to {fact}": "<if>,[{subject}]{flag:marked_on}[<instead>].<else>[{again:subject}]{marked_off}"
    "try: {body}": "(<try>|<try_all>),{body}"
    "try: {yes}; else: {no}": "(<try>|<try_all>),{yes:body}{gap}<try_else>,{no:body}"

    "{subject} choose one: {options}": "{subject}{options:one_of_these.third}"
    "{subject} secretly choose one: {options}": "{subject}<do_one/do>~{sealed}[<instead>]:{open}{options}{close}"
    "you choose one: {options}": "[you]{options:one_of_these.base}"

    "for each {every}: {body}": "<for_each things={every} order=>,{body}"
    "$order {order}; for each {every}: {body}": "<for_each things={every}>,{body}"
    "$order {order}; {step}": "{order},({step}|{step:sentence}[<instead>])"
    "for each {every}: {through}": "<for_each things={every} order=>^{through}"
    "{every} take turns {first} until {fact}: {list}":
      - "<repeat.in_turns/do order={first:going_round} fact=until {fact} things={every}>{list}"
    "repeat {times} times: {list}": "{times:so_often}{list}"
    "repeat until {fact}: {list}": "<repeat_until/do fact=until {fact}>{list}"
    "repeat until {fact}: {body}": "<again_until fact=until {fact}>{body}"
    "repeat: {list}": "<repeat_forever/do>{list}"
  cases:
    "if {fact}: {body}; else: {cases}": "<if>,{body}{item}{cases}"
    "{body}": "<else_all>{body}"
  one_of_these:
    "{options}": "<do_one/do>~[<instead>]:{open}{options}{close}"
  options:
    "option: {body}": "{body}"
    "{options}; option: {body}": "{options}{item}{body}"
  every:
    "{many}": "[of [the]]{many}"
  # A loop in which a state of the table stands for each thing in turn.
  through:
    "set {state} to it__; {body}": "<naming word={state:value.state}>,{body}"
  order:
    "by lowest {quantity}": ["<order.lowest key={quantity}>", "<order.lowest.place key={quantity}>"]
    "by highest {quantity}": ["<order.highest key={quantity}>", "<order.highest.place key={quantity}>"]
    backwards: [<order.backwards>, <order.turns_reversed>]
    in any order: <order.chosen>
    "clockwise from {one}": "<order.clockwise_from first={one.anyone}>"
  going_round:
    "": <order.in_turn>
    "from {one}": "<order.clockwise_from first={one.anyone}>"
  so_often:
    "2": <repeat_twice/do>
    "{figure}": "<do_this/do>{figure}(time|times)"
    "{quantity}": ["<repeat_value/do count={quantity}>", "<do_this/do><equal_to things=times value={quantity:signed}>"]
    amount: <repeat_amount/do>
  requirement:
    "require {fact}": [<require>, <require_choice>, <require_result>]
  naming_step:
    "let {variable} be {anything}": "<let value={anything} word={variable}>"
    "let {variable} be (the {every})": "<let_only value={every} word={variable}>"
    "let noted be {anything}": ["<note value={anything}>", "<note.card value={anything}>", "<note_only value={anything}>"]
    "set {variable} to {anything}": "<let.again value={anything} word={variable}>"
    "add {quantity} to {variable}": "<let.add value={quantity} word={variable}>"
    "subtract {quantity} from {variable}": "<let.subtract value={quantity} word={variable}>"
  anything:
    "{quantity}": "{quantity}"
    "{one}": "{one.!number}"

  # Offers. A step with no subject in one is that of whoever is asked.

  offer:
    "{asked}": "{asked}"
    "{asked}; else: {declined}": "{asked}{gap}{declined}"
  asked:
    "{subject} may: {taken_up}": "{subject} may {taken_up.!sealed}"
    "{subject} secretly may: {taken_up}": "{subject} may {taken_up.sealed}"
    "{subject} may: again__: {taken_up}": "(<until_you_pass>|<until_all_pass>){subject} may {taken_up}"
  offered:
    "{deeds}": "{deeds}[<instead>]"
    "{deeds}; {requirement}": "{deeds}[<instead>].{requirement}"
    "{list}": "(<do_this/do>|<do_all/do>){list}"
    "#sealed {list}": "(<do_this/do>|<do_all/do>){sealed}{list}"
    "choose one: {options}": "{options:one_of_these.base}"
  taken_up:
    "{offered}": ["{*offered}", "{offered}{gap}<outcome.you>{called_off}"]
    "{offered}; then__: {body}":
      - "{*offered}{gap}(<outcome.you>|<outcome.they>|for each <whoever>),{body}"
      - "{*offered}{gap} each <whoever>{body:theirs}"
    "{price}; then__: {deeds}": "<bargain lead= cost={price} reward={deeds}>"
  declined:
    "{body}": ["(<outcome.you_not>|<outcome.they_not>|for each <whoever.not>),{body}", "each <whoever.not>{body:theirs}"]
  called_off:
    - "(<called_off.yours event={bare_event.base}>|<called_off.theirs event={bare_event.base}>)[<called_off.once words=>]"
    - <do_nothing.instead>
  theirs:
    "{doing}": "{doing.third}[<instead>]"
    "{first}; {second}": "{first:doing.third}<join.then>({second:doing.third}|{second:clause})[<instead>]"
  deeds:
    "{doing}": "{doing.base}"
    "{first}; {second}": "{first:doing.base}<join.and_then>{second:doing.base}"
  price:
    "$who pay {goods}": "<pay/do goods={goods:thing.goods}>"

  # What lasts

  lasting:
    "{period}: {holding_all}": "<lasting.lead>,{holding_all}"
    "for the rest of the game: after {own_occasion} {guard}: {body}": "{own_occasion},[{guard},]{body}"
    "for the rest of the game: before {own_occasion} {guard}: {body}": "{own_occasion}<early>[{guard},]{body}"
    "at the end of {this}: {body}": "{this:at_the_end},{body}"
    "{next_time} {period} {while}: {body}": "[{period},]{next_time}[{while}],({body}|^{body:holding_all})"
    "before the next time {player} {turn_action} {period}: this turn: {holding_all}":
      - "[{period},] during {player:whose_next}{turn_action},{holding_all}"
  holding_all:
    "{standing}": "{standing}"
    "{standings}": "<lasting.all>{open}{standings}{close}"
  standings:
    "{standing}": "{standing}"
    "{standings}; {standing}": "{standings}{item}{standing}"
  at_the_end:
    this turn: <lasting.end.turn>
    this round: <lasting.end.round>
    "this {action}": "<lasting.end.action name={action}>"
  next_time:
    "after the next time {event}": ["<next_time before=>", "<once_only occasion={event:own_occasion}>"]
    "before the next time {event}": ["<just_before><next_time before=>", "<once_only occasion={event:own_occasion}><early>"]
    "instead of the next time {event}": "<next_time before= event={event:foreseen}>"
    "before the next time {player} {turn_action}": "at the start of {player:whose_next}{turn_action}"
    "after the next time {player} {turn_action}": "at the end of {player:whose_next}{turn_action}"
  while:
    "$if[{fact}]": <while>
  next_turn: [next turn]
  whose_next:
    you: <your>
    "{player}": "{player:another}"
  another:
    "{earlier}": "<whose owner={earlier.anyone}>"
    "{variable}": "<whose owner=[the]{variable}>"
    said1__anyone: <their>
  period:
    this turn: <lasting.turn>
    this round: <lasting.round>
    for the rest of the game: <lasting.game>
    "this {action}": "<lasting.action name={action}>"
    "until {turn}": "<lasting.until_turn whose={turn:whose_turn}>"
    "until the end of {turn}": "<lasting.through_turn whose={turn:whose_turn}>"
    "until {turn} or the end of this round": "<lasting.until_turn.or_round whose={turn:whose_turn}>"
    "until the end of {turn} or the end of this round": "<lasting.through_turn.or_round whose={turn:whose_turn}>"
    "for {figure} turns": "<lasting.through_turns whose=your count={figure}>"
    "for {figure} turns of {another}": "<lasting.through_turns whose={another} count={figure}>"
  whose_turn:
    your next turn: <your>
    "the next turn of {another}": "{another}"

  # Who does it

  sentence:
    "{first}; {second}": "{first:clause}<join.then>{second:clause}"
    "{subject} {first}; {subject} {second}": "{subject.!pick}{first:doing.third}<join.then>{second:doing.third}"
    "{subject} {first}; said1__anyone {second}": "{subject.pick.!each}{first:doing.third}<join.then>{second:doing.third}"
  both:
    "it__ {first}; it__ {second}": "{first:doing.third}<join.then>{second:doing.third}"
  clause:
    "you {doing}": ["[you]{doing.base}"]
    "{subject} {doing}": ["{subject}{doing.third}", "<order.clockwise>{subject.each}{doing.third}"]
    "{subject} secretly {doing}": "{subject}{doing.third}{sealed}[<singly.step>]"
    "repeat {times} times: you {doing}": "[you]{doing.base}({times}|<times.choosing>|<times.anew>)"
    "repeat {times} times: you may: {doing}": "you may {doing.base}{times:at_most}"
    "repeat {times} times: {doing}": "you may {doing.base}<times.at_most>"
    "you {doing}; you may: again__: {doing}": "[you]{doing.base}<times.once_or_more>"
    "let noted be {anything}; you reveal noted": "^[you]<reveal.thing/do value={anything}>"
    "for each {every}: {subject|you} set {flag} to yes": "[{subject}]<mark.on who=each {every} adjective={flag:of_it}>~"
    "for each {every}: {subject|you} set {flag} to no": "[{subject}]<mark.off who=each {every} adjective={flag:of_it}>~"
  times:
    "2": <times.twice>
    "{figure}": "<times.figure count={figure}>"
    "{quantity}": "<times.value count={quantity}>"
  at_most:
    "2": <times.twice.up_to>
    "{figure}": "<times.figure.up_to count={figure}>"
    "{quantity}": "<times.value.up_to count={quantity}>"
  sealed: [<sealed.at_once>, <sealed.in_turn>, <sealed.as_listed>, <sealed.together>]
  subject:
    "{thing}":
      - "[each of]{*thing.anyone}[<actor.chosen>|<actor.chosen.apart>][<singly.chosen>]"
    "#pick random {selection}": "<actor.random one={selection.anyone}>"
  doing:
    "#base @lacking $gap, {plain_deed}": "{plain_deed.base}"
    "#third @lacking $gap, {plain_deed}": "{plain_deed.third}"
  plain_deed:
    "{deed}": "{*deed}[<singly.step>]"
    "{deed} one at a time": "{*deed}^<singly.step>"
    "@settling $per, {per}, {deed}": "{*deed}{per}[<singly.step>]"
    "@settling $per, {per}, {deed} one at a time": "{*deed}{per}^<singly.step>"
    "@belonging their, {deed}": "{*deed.third}"

  # What is done. The game's words give the rest.

  deed:
    "$who choose {thing}": ["<choose things={thing.pick} singly=[{singly}]>~", "<pick things={thing.pick} singly=>~"]
    "$who choose ({selection} as noted)": "^<choose things={selection} singly=>~"  # so that a later pick leaves it its name
    "#base $who choose one: {either}": "{either}"
    "$who choose one: {actions}": ["<take_either/do>~", "<take_one_of/do>~"]
    "{named_deed}": "<perform action={named_deed}>~"
    "$who nothing": <nothing.step/do>~
    "$who end_round": <end_round.now/do>~
    "#base $who $unsaid$from[{zone}]": "<reveal/do card={zone:own_card}>"

    "$who draw {amount}": "draw~<equal_to things=cards value={amount}>"
    "$who draw {amount} from {zone}": "draw~<equal_to things=cards value={amount}> from {zone:one.zone}"
    "$who draw 1 as {variable}": "draw~ 1 card <naming word={variable}>"
    "$who draw 1 from {zone} as {variable}": "draw~ 1 card from {zone:one.zone}<naming word={variable}>"
    "$who draw_up_to {amount}": "draw~ until {own} hand holds <equal_to things=cards value={amount}>"
    "$who deal_out {amount} from {source} to {target}":
      - "deal~<equal_to things=cards value={amount}> from {source:one.zone} into {target:one.zone}"
    "$who deal_out all from {source} to {target} of each player":
      - "<deal_out.all/do source={source:one.zone} target=the first player's {target:zone_name}>~"
    "$who move {card} to {zone}": "<move.card.stack/do card={card:thing.card} zone={zone:thing.zone}>~"
    "$who bury {card} in middle of {zone}": "<bury.middle/do card={card:thing.card} zone={zone:thing.zone}>~"
    "$who pass {cards} to the left": "pass~{cards:thing.card/zone} to the player on {own} left"
    "$who pass {cards} to the right": "pass~{cards:thing.card/zone} to the player on {own} right"
    "$who put {counters} on {card}": "<put.counters/do counter={counters} card={card:thing.card}>~"
    "$who remove {counters} from {card}": "<remove.counters/do counter={counters} card={card:thing.card}>~"
    "$who name {cards}": "<name.card/do name={cards:to_name}>~"
    "$who name {cards} as noted": "^<name.card/do name={cards:to_name}>~"
    "$who name {cards} as {variable}": "<name.card/do name={cards:to_name}>~<naming word={variable}>"

    "$who return {piece}":
      - "return~{piece:thing.piece} to {own} supply"
      - "<return.shared/do piece={piece:thing.piece}>~"
      - "<return.die.cup/do die={piece:thing.dice}>~"
    "$who set owner of {piece} to {player}": "<set.owner/do piece={piece:thing.piece} player={player:thing.anyone}>~"
    "$who lay {tile} on {spot}": "<lay.unturned/do tile={tile:thing.tile} spot={spot:thing.spot}>~"
    "$who lay {tile} on {spot} at {amount}":
      - "<lay.unturned/do tile={tile:thing.tile} spot={spot:thing.spot}>~ turned clockwise by <equal_to things=edges value={amount}>"
    "$who set {dice} to {face}": "<set.die/do die={dice} face={face:amount}|{face:referent.tag}>~"
    "$who add {amount} to {dice}": "<add.die/do die={dice}>~"
    "$who subtract {amount} from {dice}": "<subtract.die/do die={dice}>~"

    "$who assign {character} to you": "<assign.own/do character={character:thing.character}>~"
    "$who eliminate you": <eliminate.you/do>~
    "$who eliminate said1__anyone": <eliminate.own/do>~

    "$who set {kept} to {new}":
      - "<set target={kept} value={new}>~"
      - "(<appoint target={kept} value={new}>|<appoint.chosen target={kept} value={new}>|<appoint.random target={kept} value={new}>)~"
    "$who set {kept} to {become}": "{*become}{kept}"
    "$who set {kept} to nothing": "<clear target={kept}>~"
    "$who add {quantity} to {kept}": "<increase target={kept} value={quantity}>~"
    "$who subtract {quantity} from {kept}": "<reduce target={kept} value={quantity}>~"
    "$who set {marked_on} to yes": "{*marked_on}"
    "$who set {marked_off} to no": "{*marked_off}"
  own: [<your>, <their>]
  singly: [<singly.each>]
  either:
    "{first}; {second}": "<either_step first={first:doing.base} second={second:doing.base}>"
  actions:
    "{first}; {second}": "({first:action}|{first:actions})(or|,){second:action}"
  # An action whose words have no phrase for taking it.
  named_deed:
    "{called_action}": "{called_action}"
    "@given {preposition}, {argument}, {named_deed}": "{named_deed}({preposition}|on)({argument:thing}|{argument:quantity})"
  zone_name:
    "@name_of {zone}": "{zone}"
  counters:
    "{amount} {counter_name}": ["{amount}{counter_name}", "<equal_to things={counter_name} value={amount}>"]
    "all {counter_name}": "<all things={counter_name}>"
  to_name:
    "@unbracketed {selection}": "{selection.card}"
  dice:
    "@as_dice {thing}": "{thing.dice}"
  die:
    "{die}": "(a|an|{own}){die}"
  kept:
    "{worked_out}": "{worked_out}"
  new:
    "{quantity}": "{quantity}"
    "{thing}": "{thing.!number.!goods}"
  become:
    you: "<appoint.oneself target=>~"
    said1__anyone: "^<appoint.oneself target=>~"
  marked_on:
    "{flag}": ["<mark.in_effect name=[the]{flag}>~", "<mark.fact fact={flag:stated.base/whole}>~"]
    "@said_of {marked}, {condition}": "<mark.on who={marked} adjective={condition}>~"
  marked_off:
    "{flag}": ["<mark.ended name=[the]{flag}>~", "<mark.fact fact={flag:stated.not_base/not_whole}>~"]
    "@said_of {marked}, {condition}": "<mark.off who={marked} adjective={condition}>~"
  marked:
    "{one}": "{one}"
    their: <themselves>
  of_it:
    "@said_of it__, {condition}": "{condition}"
