# English that only a printed card says. These rules join the others in a second grammar, which counts only where the
# whole effect is typed just as it prints. So they may be generous: whatever would print otherwise is thrown out.

printed:
  # Where they join the others

  reaction: {"{printed_reaction}": "{*printed_reaction}"}
  trigger: {"{printed_trigger}": "{*printed_trigger}"}
  occasion: {"{printed_occasion}": "{*printed_occasion}"}
  bare_event: {"{printed_event}": "{*printed_event}"}
  change: {"{printed_change}": "{*printed_change}"}
  period: {"{printed_period}": "{*printed_period}"}
  lasting: {"{printed_lasting}": "{*printed_lasting}"}
  passage: {"{printed_passage}": "{*printed_passage}"}
  clauses: {"#base #third {printed_clauses}": "{*printed_clauses}"}
  step: {"#base #third {printed_step}": "{*printed_step}"}
  subject: {"{printed_subject}": "{*printed_subject}"}
  deed: {"{printed_deed}": "{*printed_deed}"}
  thing: {"{printed_thing}": "{*printed_thing}"}
  one: {"{printed_one}": "{*printed_one}"}
  before_noun: {"{printed_before}": "{*printed_before}"}
  after_noun: {"#complex {printed_after}": "{*printed_after}"}
  zone: {"{printed_zone}": "{*printed_zone}"}
  per: {"{printed_per}": "{*printed_per}"}
  value: {"{printed_value}": "{*printed_value}"}
  number: {"{printed_number}": "{*printed_number}"}
  statement: {"{printed_fact}": "{*printed_fact}"}
  description: {"{printed_description}": "{*printed_description}"}
  property: {"{printed_property}": "{*printed_property}"}
  holding: {"{printed_holding}": "{*printed_holding}"}

  # Abilities

  printed_reaction:
    "from anywhere, {trigger}": "<from_anywhere>{trigger}"
    "from anywhere, once per {limit}, {trigger}": "<from_anywhere>{limit}{trigger}"
  printed_trigger:
    "instead of {event} {guard}: {steps}": "{event:foreseen}[{guard}]{steps:replacement}"
    "instead of anyone shuffle {guard}: {steps}": "if a <kind.zone> would be shuffled [{guard}]{steps:replacement}"
    "at any time {during} {guard}: {steps}": "at any time [{during}][{guard}]{steps:on_offer}"
    "@as_offer {during} {guard}, {steps}": "{during}[{guard}]<offer.instead>{steps:on_offer}"
  guard:
    "$if[{fact}]": "if {fact}"
    "$during[{action}]": "if <under_way is_or_not=is>"
    "$during[{action}] $if[{fact}]": "if <under_way is_or_not=is> and {fact}"
  on_offer:
    "{run}": "you may {run.base}"
  replacement:
    "{sentence}": "{sentence} instead"
    "{list}": "<do_these/do> instead:{open}{list}{close}"
    "$who may: {list}": "you may do [all of] the following [in order] instead:{open}{list}{close}"
    "{sentence}; {steps}": "{sentence} instead. {steps}"
    "{steps}": ["<lasting.instead>{steps}", "{steps:replaced_cases}"]
    "@holding if, {passage}": "{passage} instead"
    nothing: "(you|they){not}{bare_event.base}[this time]"
  replaced_cases:
    "if {condition}: {yes}; else: {no}": "{condition}{yes:sentence} instead. otherwise {no:passage}[instead]"
  printed_occasion:
    "after anyone shuffle {during}": "whenever a <kind.zone> is shuffled [{during}]"
    "before anyone shuffle {during}": "before a <kind.zone> is shuffled [{during}]"
    "whenever {fact}": "whenever {fact:coming_true}"
    "before end_game": "<end_game/when><early>"
    "after end_game {during}": "<end_game/when>{during}"
    "after {who} run_out {during}": "when {who} must draw and it is empty [{during}]"
    "before {who} run_out {during}": "when {who} must draw and it is empty [{during}]<early>"
    "@as_event $who before {thing} enters play": "when {thing.card.single} enters play <early>"
  printed_event:
    draw: "draw~ cards"
    shuffle: "shuffle~ a <kind.zone>"
    "roll {die}": "roll~(a|an){die}"
  coming_true:
    "@about {thing}, {becoming}": "{thing.single}{becoming}"
    "({number} {bound})": "{number}(becomes|become){bound}"
    "({zone} is empty)": "{zone} becomes empty"
    "@yours {holding}": "you come to have {holding}"
    "({value} is you)": "you become {value.anyone}"
    "@held_by {one}, {holding}": "{one.anyone} comes to have {holding}"
    "(any (a rival {kind}))": "another player comes to have (a|an){kind}"
    "(round_number is {figure})": "{round}{figure} begins"
  becoming:
    "($gap:thing is {description})": "(becomes|become){description}"

  printed_change:
    "@changing_things {adjustment}, {things}, {value}": "{value.changeable}(of|on) each {things:any_things}{adjustment}"
    "{adjustment} {flowing}": "{flowing}(the amount {adjustment}|{again}{adjustment:so_much})"
    "multiply {flowing} by {number}": "{flowing} the amount <change.multiply>{number}"
    "divide {flowing} by 2 {rounded}": "{flowing} the amount is halved {rounded}"
    "divide {flowing} by {number} {rounded}": "{flowing} the amount is divided by {number}{rounded}"
    "cap {flowing} at {number}": ["{flowing} the amount <change.cap>{number}", "{flowing}{again} no more than {number}"]
    "cap {flowing} at 0": "{flowing}{again}(no {resource}|nothing) at all"
    "set {flowing} to {number}": ["{flowing} the amount is {number}", "{flowing}{again} exactly {number} instead"]
    "set {flowing} to 0": "{flowing}{again} no {resource} instead"
    "allow {whose} {adjective} {things}": "[a|an|any|each]{things}(counts|count) as {adjective}[for {whose:holder}]"
    "allow {whose} {adjective}": "any {kind} counts as {adjective}[for {whose:holder}]"
    "forbid {whose} {adjective} {things}": "[a|an|any|each]{things} does not count as {adjective}[for {whose:holder}]"
    "forbid {who} {event} {during}": "{who:unable}{event:bare_event.base}[{during}]"
  unable:
    anyone: <cannot.anyone>
    rival: <cannot.rivals>
    you: you cannot
  adjustment:
    "add {number} to": "<change.add>{number}"
    "subtract {number} from": "<change.subtract>{number}"
  so_much:
    "add ({figure} {per}) to": "{figure} more {per}"
    "subtract ({figure} {per}) from": "{figure}{less}{per}"
  printed_lasting:
    "{period}: {trigger}": "{period}{trigger}"
    "the next time {event} {period}: {standing}": "([{period}] & the next time {event.base/third}){standing}"
    "the next time {event} {period}: {steps}": "([{period}] & the next time {event.base/third}){steps:sentence}"
    "the next time {who} would {event} {period}: {steps}":
      - "([{period}] & the next time {who} would {event:bare_event.base}){steps:replacement}"
    "the next time anyone would {event} {period}: {steps}":
      - "([{period}] & the next time {event:passive_event.would}){steps:replacement}"
    "the next time end_game {period}: {sentence}": "([{period}] & once only <end_game/when>){sentence}"
  printed_period:
    "until the end of the next turn of {one}": "until the end of {one.anyone}'s next turn"

  # Sentences

  # The two halves of a choice may be items of a list.
  gap: [".", "{item}", "{line}"]
  printed_passage:
    "if {condition}: {yes}; else: {no}": "{condition}{yes:unbranched}[{gap}] otherwise {no:passage}"
    "@if_declined {offer}, {sentence}": "{offer:answered}[{gap}]({if_not}|if you cannot){sentence:reply}"
    "{answered}": "{answered.taken}"
    "@if_taken {offer}, #theirs {run}": "{offer:sentence}[{gap}] each of them who does {run.third}"
    "@if_declined {offer}, #theirs {run}": "{offer:answered}[{gap}] each of them who does not {run.third}"
    "require {fact}": "you may do this only if {fact}"
    "{passage}; require {fact}": "{passage:sentence}{gap}[either way](you may do all this only if as a result|that choice is allowed only if){fact}"
    "let {variable} be {value}": "call {value:anything} the {variable}"
    "let {variable} be {things}": "if there is just 1 {things:the_only} that is the {variable}; otherwise there is no {variable}"
    "let noted be {value}": "(note|single out|find){value:anything}"
    "set {variable} to {value}": "{value:anything} becomes the {variable}"
    "add {number} to {variable}": "add {number} to the {variable}"
    "subtract {number} from {variable}": "subtract {number} from the {variable}"
    "set {flag} to {fact}": "if {fact} put {flag} into effect. otherwise end {flag}"
    "@as_subject {sentence}": "{sentence}"
  answered:
    "{sentence}": "{sentence}"
    "#taken @if_taken {offer}, {sentence}": "{offer:sentence}[{gap}]{if_so}{sentence:reply}"
  reply:
    "{sentence}": "{sentence}"
    "#theirs @as_subject {sentence}": "{sentence}"
    "#theirs {run}": "{subject}{run.third}"
  anything:
    "{number}": "{number}"
    "{one}": "{one}"
    "{fact}": "whether {fact}"
  printed_clauses:
    "try: {run}": "(<try>|<try_all>)[you]{run:sentence}"
    "for each {things} {order}: {sentence}": "for each {things:gone_through}[{order}]{sentence}"
    "{guarded}": "{guarded:lasting}"
    "if {fact}: {sentence}": "if {fact}{sentence}"
    "$who secretly may: {list}": "may do [all of] the following [in order]{sealed}:{open}{list}{close}"
    "@sealed_first {optional}": "{optional}{sealed}"
    "@until_passed {sentence}": "<until_you_pass>{sentence}"
    "@going_round {sentence}": "<until_all_pass>{sentence}"
    "@going_round {sentence}, {one}": "clockwise from {one.anyone}<until_all_pass>{sentence}"
    "players take turns until {fact}: {list}":
      - "<order.in_turn> take turns until {fact}. for each player in turn do the following [in order]:{open}{list}{close}"
    "{first}; {rest}": "{first:sentence}, then {rest:sentence}"
  gone_through:
    "{things}": ["[of [the]]{things}[{board}|<anywhere>|<pick.anywhere>]"]
  order:
    "by lowest {number}": "in ascending order of {number:key}"
    "by highest {number}": "in descending order of {number:key}"
    backwards: (<order.backwards>|<order.turns_reversed>)
    in any order: <order.chosen>
  key:
    "{number}": "{number}"
  listed:
    "{list}": "[in order]:{open}{list}{close}"
  printed_step:
    "{listed}": "do~[all of] the following {listed}"
    "repeat {times} times: {listed}": "do~ the following {times:how_often}{listed}"
    "repeat until {fact}: {listed}": "repeat~ the following until {fact}{listed}"
    "repeat {times} times: {step}": "{*step}{times:how_often}[choosing each time]"
    "repeat {times} times: $who may: {step}": "may {step} up to {times:how_often}[choosing afresh each time]"
    "repeat (1 {per}) times: {step}": "{*step}{per}"
    "{step} one at a time": "{*step}<singly.step>"
    "{step} in any order": "{*step} in any order"
    "@sealed {options}": "(does|do) 1 of the following {sealed}:{open}{options:listed_options}{close}"
    "@sealed_first {step}": "{*step}{sealed}"
    "{step}": "{*step}<sealed.together>"
    "@earmarked {step}, {event}": "{*step}(that|all of which) may be spent only to {event:bare_event.base}"
  sealed: [<sealed.at_once>, <sealed.in_turn>, <sealed.as_listed>, <sealed.together>]
  how_often:
    "2": twice
    "{figure}": "{figure} (time|times)"
    "{number}": "(a number of times equal to|as many times as){number}"

  printed_subject:
    "#pick {quantity} {things}": "[each of]{quantity}[of]{things:actors}"
    "#pick {things}": "[a|an|1]{things:actors}"
    "#pick random {things}": "(a|an|1){things:actors} picked at random"
    "#pick each {things}": "each {things:actors}"
    "#pick ({number}) {things}": "[each of] a number of {things:actors} equal to {number}[{chosen}]"
    "#pick up to ({number}) {things}": "each of a number of {things:actors} up to {number}[{chosen}]"
    "$that:player": "that player or character"
    "$that:anyone": "that player [or character]"
  actors:
    "{things}": "{things.anyone}[{chosen}]"
  chosen: ["(of your choice|<actor.chosen.apart>)[<singly.chosen>]", <singly.chosen>]

  # What is done

  printed_deed:
    "$who nothing": "<nothing.step/do>~"
    "$who stop": "<stop.loop/do>~"
    "$who end_round": "end~ the {round}"
    "$who end_in_draw": "<end_in_draw.now/do>~"
    "$who announce {name}": "(announce~|work~ out){name:announced}"
    "$who reveal {value}": "reveal~({value:one}|{value:number}|whether {value:fact})"
    "$who {verb} {goods}": "{*verb:flow}{goods:field_of_goods}"
    "$who steal {goods} from {thing}": "take~{goods:field_of_goods} from {thing.anyone}"
    "$who choose random {things}": "pick~ a random {things}"
    "$who move all your {first} to your {second}": "(move|convert|turn)~ all your {first:resource}(to|into)[your]{second:resource}"
    "$who draw {number} from {zone}": "draw~ cards equal to {number} from {zone}"
    "$who draw 1 from {zone} as {variable}": "draw~ 1 card from {zone}, the {variable}"
    "$who draw_up_to {number}": "draw~ until (your|their) hand holds cards equal to {number}"
    "$who deal_out {number} from {source} to {target}": "deal~ cards equal to {number} from {source:zone} into {target:zone}"
    "$who deal_out all from {zone} to each player": "deal~ all of {zone} clockwise 1 card at a time starting with the first player's hand"
    "$who deal_out all from {zone} to {name} of each player":
      - "deal~ all of {zone} clockwise 1 card at a time starting with the first player's {name:zone_name}"
    "$who bury {thing} in middle of {zone}": "<bury.middle/do card={thing.card}>~"
    "$who bury {thing} in {zone} at {number}": "<bury.depth/do card={thing.card} depth={number}>~"
    "$who pass {thing} to the left": "pass~{thing} to the player on (your|their) left"
    "$who pass {thing} to the right": "pass~{thing} to the player on (your|their) right"
    "$who put {number} {counter_name} on {thing}": "put~{counter_name} equal to {number} on {thing.card}"
    "$who put {thing} on {place}": "put~{thing.piece}, each on {place:thing.place}"
    "$who reroll {die}": "reroll~ their {die}"
    "$who set owner of {thing} to {one}": "<set.owner/do piece={thing.piece} player={one.anyone}>~"
    "$who set {thing} to {face}": "<set.die/do die={thing} face=({face:number}|{face:tag})>~"
    "$who add {number} to {thing}": "<add.die/do die={thing} amount={number}>~"
    "$who subtract {number} from {thing}": "<subtract.die/do die={thing} amount={number}>~"
    "$who return {thing}": ["<return.die/do die={thing}>~", "<return.die.cup/do die={thing}>~", "<return.shared/do piece={thing}>~"]
    "$who {verb} {thing}": "{*verb:dice_verb}{thing}"
    "$who lay {tile} on {spot}": "<lay.unturned/do tile={tile:thing} spot={spot:thing}>~"
    "$who lay {tile} on {spot} at {number}":
      - "lay~{tile:thing} on {spot:thing} turned clockwise by ({number.figure}(edge|edges)|edges equal to {number})"
    "$who assign {thing} to you": "<assign.own/do character={thing}>~"
    "$who eliminate you": "<eliminate.you/do>~"
    "$who advance {thing} by ({number})": "(move|advance)~{thing.piece}[forward] by {number}"
    "$who set {value} to {new}": "set~{value} to ({new:number}|{new:thing})"
    "$who add {new} to {value}": "increase~{value} by ({new:number}|{new:thing})"
    "$who subtract {new} from {value}": "reduce~{value} by ({new:number}|{new:thing})"
    "$who set {value} to {thing}": ["make~{thing}{value}", "(choose|pick)~{thing} to be {value}"]
    "$who set {value} to you": "become~{value}"
    "$who set {flag} to yes": "put~{flag} into effect"
    "$who set {flag} to no": "end~{flag}"
    "$who set {adjective} of {thing} to yes": "mark~{thing} as {adjective}"
    "$who set {adjective} of {thing} to no": "mark~{thing} as no longer {adjective}"
    "@naming {things}": "name~(a|an){things}"
  dice_verb:
    roll: "roll~"
    reroll: "reroll~"
    keep: "keep~"
    reveal: "reveal~"
    look_at: "look~ at"
  announced:
    "@named_by {value}": "(your|their|the){value}"
  field_of_goods:
    "{goods_field} of {one}": ["the {goods_field} of {one}", "{one}'s {goods_field}"]
    "{goods_field} of $that:card": "its {goods_field}"

  # Things

  printed_thing:
    "#pick ({number}) {things}": "a number of {*things:any_things} equal to {number}"
    "#pick up to ({number}) {things}": "a number of {*things:any_things} up to {number}"
    "#card top {number} of {zone}": "a number of cards from the top of {zone} equal to {number}"
    "#card top 1 of {zone} as {variable}": "the top card of {zone}, the {variable}"
    "#card {quantity} of them": "{quantity}[of] those cards"
    "#card {quantity} of the rest": "{quantity}[of] the rest"
    "{things}": "all [the]{*things:any_things}"
    "#pick each {things}": "all the {*things:any_things}"
    "#card (a card in {zone})": "{zone}"
    "#pick random {things}": "(a|an|1){*things:any_things} at random"
    "@picked {things}, 1": "(another|any 1){things:any_things}"
  any_things:
    "{things}": "[of]{*things}[<anywhere>|<pick.anywhere>]"
  the_only:
    "@the_only {things}": "{*things}[<anywhere>]"
  printed_one:
    "{the_only}": ["the [only]{*the_only}", "{*the_only.owned}"]
    "#player #anyone #thing (the rival)": "(the other player|your opponent)"
    "#card #piece #place #tile #anyone #untyped #some_piece #some_place #some_tile {variable}": "the {variable}"
    "#card #piece #place #tile #anyone #untyped #some_piece #some_place #some_tile $gap:thing": (it|they|them)
    "#player #anyone #thing (next_player of {one})": "<next_player.in_order/phrase player={one.anyone}>"
    "#place #untyped #some_place (next_place of {one})": "the {kind} after {one}"
    "#place #untyped #some_place (previous_place of {one})": "the {kind} before {one}"
    "#place #untyped #some_place (place_ahead of {one} by ({number}))": "the {kind} that is ahead of {one} by {number}"
    "#place #tile #untyped #some_place #some_tile ({kind} of {one})": ["the {kind} of {one}", "{one}'s {kind}"]
    "{printed_name}": "{*printed_name}"
  printed_before:
    "#adjective {adjective}": "{adjective:printed_adjective}"
    "#adjective odd": <odd.number>
    "#adjective even": <even.number>
    "#adjective different": <different.card>
    "#test (not ($gap:thing is {tag}))": "non {tag}"
  printed_adjective:
    spare: (<spare.die>|<spare.die.cup>|<spare.tile>)
  printed_after:
    "#owner #owned rival": <of_rival>
    "#owner #owned of {one}": "(of|belonging to){one.anyone}"
    "as {variable}": ", the {variable}"
    "#test #bare_test {fact}": "(for which|for whom|where|and for which){fact}"
    "#test {property}": "(and (that|who)|that|who){property}"
    "#test ({first} or {second})": "that {first:property} or that {second:property}"
    "{narrowing}": "([and] that (is|are)|and){narrowing:after_noun.complex.!test}"
    "{ranking}": "and (that|who){*ranking} [among those]"
    "{ranking} with ties removed": "with {ranking} leaving out all that tie"
    "with same {name}": "of the same ({name:measure}|{name:same_name})"
    "#located in {thing}": "(in|from|among){thing.single}"
    "#located in {variable}": "(in|from|among) the {variable}"
    "in {things}": "(in|on)(a|an|any){things}"
    "through {thing}": "[that runs] through {thing.single}"
    "clockwise from {one}": "clockwise from {one.anyone}"
    "except (a your card)": that is not yours
    "except you": other than (you|yourself)
    "showing {face}": "showing ({face:number}|{face:one})"
    "who {event} {so_far}": "who (has|have){event:bare_event.done}{so_far}"
    "who never {event} {so_far}": "who (has|have) not {event:bare_event.done}{so_far}"
    "#for_number from {low} to {high}": "from {low:number} to {high:number}"
    "{on_grid}": "{on_grid}"
  same_name:
    name: <name.of>
  on_grid:
    "{way} of {origin}": "<grid.step>{way} from {origin}"
    "around {origin}": "<grid.step><way.any> from {origin}"
    "{steps} steps {way} from {origin}": "{steps:grid_steps}{way} from {origin}"
    "up to {steps} steps {way} from {origin}": "up to {steps:grid_steps}{way} from {origin}"
    "between {first} and {second}": "<grid.between first={first:origin} second={second:origin}>"
    "in line {way} from {origin} {end}": "on a straight line [{way}] from {origin}[{end:line_end}]"
    "in unbroken line {way} from {origin} {end}": "in an unbroken straight line of {things}[{way}] from {origin}[{end:line_end}]"
  grid_steps:
    "{figure}": "{figure}(step|steps)"
    "({number})": "as many steps as {number}"
  origin:
    "{thing}": "{thing.single}"
  line_end:
    "until {origin}": "before it meets {origin} or the edge"
    "to {origin}": "to {origin}[before the first of those]"
  way:
    "{way}": "{way} as seen by {one.anyone}"
    in any direction: <way.any>
    orthogonally: <way.orthogonally>
    diagonally: <way.diagonally>
    forward: <way.forward>
    backward: <way.backward>
    left: <way.left>
    right: <way.right>
    sideways: <way.sideways>
    diagonally forward: <way.diagonally_forward>
    diagonally backward: <way.diagonally_backward>
    north: <direction.north>
    north_east: <direction.north_east>
    east: <direction.east>
    south_east: <direction.south_east>
    south: <direction.south>
    south_west: <direction.south_west>
    west: <direction.west>
    north_west: <direction.north_west>
    in direction: in that direction

  # Numbers and facts

  printed_value:
    "@about {one}, {value}": "{*value}(at|with|to|from){one}"
    "@owned of {one}, {value}": "{*value} of {one.anyone}"
    "@about {things}, {value}": "{*value}(at|with|to|from|on) any {things}"
  printed_zone:
    "@owned of {one}, {zone}": "{*zone} of {one.anyone}"
  printed_number:
    "{variable}": "the {variable}"
    "{setting_name}": "{setting_name}"
    "{value}": "the (number|amount) of {value.resource}"
    "(-{figure})": "-{figure}"
    "(-{number})": "0 minus {number}"
    "player_count": "the <player_count.at_start>"
    "(count {things})": "the number of {things:remaining}"
    "(count {zone})": "the number of cards in {zone}"
    "(count {name} of each player)": "the number of cards in each player's {name:zone_name} all added together"
    "({left} / {right} {rounded})": "{left:number} divided by {right:number}{rounded}"
    "({number} {per})": "{number}{per}"
    "(own_row of {one})": "the row of {one} counting from (your|their) side"
    "(sum of {things})": "the total of [the]{things}"
    "(highest of {things})": "the highest number on [the]{things}"
    "(lowest of {things})": "the lowest number on [the]{things}"
    "(most_alike of {things})": "the size of the largest matching set among [the]{things}"
    "(longest_run of {things})": "the length of the longest run of consecutive numbers on [the]{things}"
    "(different_faces of {things})": "the count of different numbers on [the]{things}"
    "(face of {one})": "the number on {one}"
    "@summed {summary}, {value}, {things}": "the {summary}{value.number}(of|among|held by|on|on any 1 of)[the]{things:any_things}"
    "(sum {name} of card for each card in {zone} of each rival)":
      - "the total {name:measure} of [the] cards in (each other player's|every other player's|[the] other players'){zone:zone_name}[all added together]"
    "({summary} {number} for each {things})": "the {summary} of these taken for each {things:gone_through}:{number}"
    "(count {doer} {event} {so_far})": "the number of times {doer:has_done}{event:bare_event.done}{so_far}"
    "({resource} {flowed} by {doer} {so_far})": "the (number|amount) of {resource}{doer:has_done}{flowed}{so_far}"
    "(count {thing} {passage} {so_far})": "the number of times {thing:unwrapped} has {passage:passed}{so_far}"
    "({amounts} for {steps} {number})": "{amounts:amounts_listed} if {number} is {steps:thresholds}"
    "({amounts} for {steps} {held})": "{amounts:amounts_listed}(if you have|for){steps:thresholds}[of]{held:ranked_by}"
    "({amounts} for {end} {held} {none} {ties})":
      - "{amounts:amounts_listed} if (you have|they have) the {end:rank_end}{held:ranked_by}[{none}]{ties}"
      - "{amounts:amounts_listed} if {held:number} is the {end:rank_end} of any player's [{none}]{ties}"
  remaining:
    "{things}": "[remaining]{things}[{board}|<anywhere>]"
  summary:
    sum: total
    highest: (highest|most)
    lowest: (lowest|fewest|least)
  has_done:
    you: you have
    "{one}": "{one.anyone.!pronoun}(has|have)"
    any rival: (another player has|other players have)
    anyone: (anyone has|any player has|all players have|players have)
  passed:
    entered play: entered play
    left play: left play
  amounts_listed:
    "({number})": "{number}"
    "{amounts_listed}, ({number})": "{amounts_listed}/{number}"
  thresholds:
    "{figure}": "{figure}+"
    "{figure}, {thresholds}": "{figure}[-{last:figure}]/{thresholds}"
  ranked_by:
    "{things}": "{things}[{board}]"
    "{value}": "{value.resource}"
  rank_end:
    most: "(most|highest)[/ 2 nd (most|highest)]"
    fewest: "(fewest|least|lowest)[/ 2 nd (fewest|least|lowest)]"
  none:
    excluding none: "<majority.at_least_one>;"
  printed_per:
    "per {number}": "for each point of {number}"
    "per {figure} {number}": "for every {figure} points of {number}"
    "per {things}": "for each [of]{things:remaining}"

  printed_fact:
    "(during {action})": "<under_way is_or_not=is>"
    "(not (during {action}))": "{action} is not under way"
    "{flag}": "<in_effect name={flag}>"
    "(not {flag})": "<in_effect.not name={flag}>"
    "{setting_name}": "[the]{setting_name} normally (on|off) is switched on"
    "(not {setting_name})": "[the]{setting_name} normally (on|off) is switched off"
    "{variable}": "the {variable} holds"
    "(not {variable})": "the {variable} does not hold"
    "({left} {bound})": "{left:number}(is|are){bound}"
    "(not ({left} {bound}))": "{left:number}(is|are) not {bound}"
    "({number} is {adjective})": "{number} is {adjective}"
    "({left} is {right})": "{left:one}(is|are)[the same as]{right:one}"
    "({left} is not {right})": "{left:one}(is|are) not [the same as]{right:one}"
    "({adjective} of {who} on {one})": "{one} is {adjective} for {who:one.anyone}"
    "({adjective} on {one})": "{one} is {adjective}"
    "({one} is not nothing)": "{one} exists"
    "({one} is nothing)": "{one} does not exist"
    "((top of {zone}) is nothing)": "{zone} has no top card"
    "((top of {zone}) is not nothing)": "{zone} has a top card"
    "({first} or {second} or {third})": "{first:statement},{second:statement} or {third:statement}"
    "({first} and {second} and {third})": "{first:statement},{second:statement} and {third:statement}"
    "({zone} is not empty)": "{zone} is not empty"
    "@held_by {one}, {holding}": "{one.anyone.!pronoun} has {holding}"
    "@held_by {one}, (not {holding})": "{one.anyone.!pronoun} does not have {holding}"
    "(any {things})": "there is [a|an|any]{things:remaining}"
    "(no {things})": "there is no {things:remaining}"
    "(count {things} {bound})": "there (is|are){bound}{things:remaining}"
    "@rivals_have any, {things}": "another player has (a|an){things:remaining}"
    "@rivals_have no, {things}": "no other player has (a|an){things:remaining}"
    "({doer} {event} {so_far})": "{doer:has_done}{event:bare_event.done}{so_far}"
    "(not ({doer} {event} {so_far}))": "{doer:has_not_done}{event:bare_event.done}{so_far}"
    "(anyone {event} {so_far})": "{event:has_befallen}{so_far}"
    "({thing} {passed} {so_far})": "{thing:unwrapped} has {passed}{so_far}"
    "({one} has seen {card})": "{one.anyone}(has|have) seen {card:one.card}"
    "({one} has not seen {card})": "{one.anyone}(has|have) not seen {card:one.card}"
    "({zone} has {one})": "{zone}(includes|include|has){one.card}"
    "{both}": "(either|both){both:fact}"
    "(not {fact})": "it is not true that {fact}"
  unwrapped:
    "@unwrapped {things}": "(a|an|1 of){things.card}"
    this: "{this_card}"
  has_not_done:
    you: you have not
    "{one}": "{one.anyone.!pronoun} has not"
    any rival: no other player has
    anyone: (no player has|nobody has)
  has_befallen:
    "@as_event {done}": "{done:been_done}"
  been_done:
    "@picking {thing}, {deed}": "{thing.single} has been {deed:undergone}"
  printed_property:
    "($gap:card has {moment})": "has the {moment} keyword"
    "(not ($gap:card has {moment}))": "does not have the {moment} keyword"
    "({name} of $gap:thing is nothing)": "has no ({name:goods_field}|{name:any_field})"
    "({name} of $gap:thing is not nothing)": "has (a|an)({name:goods_field}|{name:any_field})"
    "(name of $gap:card is name of {one})": "has the same name as {one}"
    "(name of $gap:card is not name of {one})": "does not have the same name as {one}"
    "($gap:card is {name})": "(matches|has)({name:value}|the {name:variable})"
    "(not ($gap:card is {name}))": "(does not match|does not have)({name:value}|the {name:variable})"
    "($gap:card is named)": has that name
    "({counter_name} on $gap:card {bound})": "has {bound}{counter_name} on it"
    "(any {counter_name} on $gap:card)": "has (a|an|any){counter_name} on it"
    "(face of $gap:thing is {number})": "shows {number}"
    "(face of $gap:thing is not {number})": "does not show {number}"
  any_field:
    "@named_by {value}": "{value}"
  printed_description:
    "{things}": "[a|an|1 of]{things:any_things}"
    "{narrowing}": "{narrowing:after_noun.!test.!owner}"
  printed_holding:
    "({stock} {sign} {number})": "{sign:comparison}{stock}(than|as){number}"
    "@compared {stock}, {sign}, {one}": "{sign:comparison}{stock}(than|as){one.anyone}"
    "(any {things})": "(a|an){things:anywhere_owned}"
    "({value} is nothing)": "no {value.card}"
    "({value} is not nothing)": "(a|an){value.card}"
  anywhere_owned:
    "@described {things}, #owner $own": "{things}"
  comparison:
    ">": more
    "<": (less|fewer)
    ">=": at least as (many|much)
    "<=": no more
    is: (exactly as (many|much)|the same (number|amount) of)
