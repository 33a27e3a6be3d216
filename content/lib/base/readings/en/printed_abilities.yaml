# English as a card prints it: abilities, events and changes.
#
# The files of `printed` are compiler/prose/english/ run backwards. They make a grammar of their own, with the game's words
# and none of the everyday phrases. A parse counts only if it prints the very text that was typed, so a rule may be generous.
# Here `^` only says which of a phrase's meanings to try later. compiler/reading/rearranging.py has the marks.

# All the meanings of one of these go on as one. A join cannot see inside them.
packed:
  [effect, ability, standing, trigger, change, occasion, event, steps, step, body, sentence, clause, doing, offered, taken_up,
   options, cases, goods, per, quantity, number, plain, calculation, fact, statement, complement, bound, test, narrowing,
   relative, worked_out, earlier, past]

printed:
  effect:
    "{ability}": "{ability}"
    "{effect}; {ability}": "{effect}{line}{ability}"
  ability:
    "{moment}: {steps}": "<label/name name={moment}>({steps}|<do_these/do>{steps:list}|<do_this/do>{steps:list})"
    "{standing}": "{standing}"
    "from anywhere, {standing}": "<from_anywhere>{standing}"
  standing:
    "{trigger}": "{trigger}"
    "once per {unit}, {trigger}": "<once period={unit}>{trigger}"
    "{change} {during} {guard}": ["[{during}|<only when={during}>|{usual_time}]{change}[{guard}]", "{change}{during}[{guard}]"]
    "{substitute} {during} {guard}": "[{during}][{guard}]{substitute}"
  unit:
    turn: <period.turn>
    round: <period.round>
    game: <period.game>
  round: [<round.name>]

  # Triggers and offers

  trigger:
    "{occasion} {guard}: {body}": "{occasion},[{guard},]{body}"
    "whenever {fact}: {body}": ["<whenever change={fact}>,{body}", "whenever <becomes_true>,{body}"]
    "offer in {action} {guard}: {offered}": "{action:offered_in},[{guard}]<offer.instead> you may {offered}"
    "{any_time} {guard}: {offered}": "{any_time},[{guard}] you may {offered}"
    "{any_time} {guard}: {offer}": "{any_time},[{guard}]^{offer}"
    "after you roll {die} {during}: may reroll {die}": "you may <reroll_own/do when=[{during}]>"
  offered_in:
    "@action_of {during}": "{during}"
  any_time:
    "at any time {during}": [<any_time>, <any_time.during>]
    "at any time during your turn": <any_time.your_turn>
  guard:
    "$if[{fact}]": "<provided>^"
    "$from[{zone}] {guard}": "if <this_card> is in {zone:one.zone}[{guard:rest_of_guard}]"
    "$during[{action}] {guard}": "if <under_way is_or_not=is>[{guard}]"
  rest_of_guard:
    "$if[{fact}]": "(and|,){fact}"
  during:
    "$during[{action}]": <during>

  occasion:
    "after {event}": [<after>, "<when change={event}>", "<whenever change={event}>"]
    "before {event}": <before>
    "instead of {event}": "<if fact={event:foreseen}>"
    "after {own_occasion}": "{own_occasion}"
    "before {own_occasion}": "{own_occasion}<early>"
    "after {event} {during}": "[{during}]<nobodys.after event={event:nobodys}>"
    "before {event} {during}": "[{during}]<nobodys.before event={event:nobodys}>"
    "instead of {event} {during}": "[{during}]<nobodys.instead event={event:nobodys}>"
  own_occasion:
    "end_game {during}": "<end_game/when>[{during}]"
    "{who} run_out {zone} {during}": ["<run_out/when zone={zone:one.zone}>[{during}]", "when {who} must draw and it is empty [{during}]"]
    "{card} enters play {during}": "<enters.play/when card={card:any_card}>[{during}]"
    "{card} leaves play {during}": "<leaves.play/when card={card:any_card}>[{during}]"
  any_card:
    "@any_card {referent}": "{referent.card}"
  nobodys:
    "{action}": ["{action}", "{action:round_action}", "{action:setup_action}"]
  each_round: [<nobodys.round>]
  setting_up: [<nobodys.setup>]

  # Events

  who:
    your: <doer.you>
    any rival: [<doer.rival>, <rival.only>]
    anyone: [<doer.anyone>, <anyone>]
    "{earlier}": "^{earlier.anyone}"
    "{variable}": "[the]{variable}"
  event:
    "{who} {bare_event} {during}": "{who}{bare_event.base/third}[{during}]"
    "anyone {befallen} {during}": "{befallen.is}[{during}]"
    "anyone {bare_event} $during[{action}]": "{action}{bare_event.third}"
  foreseen:
    "{who} {bare_event} {during}": "<would verb={bare_event.base} during=[{during}]>"
    "anyone {befallen} {during}": "{befallen.would}[{during}]"
    "anyone {bare_event} $during[{action}]": "<would who={action} verb={bare_event.base} during=>"
  bare_event:
    "@any_at_all {bare_deed}": "{*bare_deed}"
    "@any_such {bare_deed}": "^{*bare_deed}"
    draw: "draw~ cards"
    "draw from {zone}": "draw~ cards from {zone:one.zone}"
    shuffle: "<shuffle/do zone=a {a_pile}>~"
  bare_deed:
    "{deed}": ["{*deed}", "^{*deed:happening}"]
  a_pile: [<kind.zone>]
  befallen:
    "@any_at_all {undergone}": "{*undergone}"
    "@any_such {undergone}": "^{*undergone}"
    shuffle: "a {a_pile}{*be} shuffled"
  undergone:
    "@given {absent}, {thing}, {deed}": "{thing}{*be}({deed:happening.done}|^{deed.done})"
    "$who shuffle {zone}": "{zone:one.zone}{*be} shuffled"
    "#is {passive}": "{passive}"
  be:
    "#is be": [is, are]
    "#would be": would be
    "#cannot be": cannot be
    "#has be": has been
    "#has_not be": has not been

  # Changes

  substitute:
    "allow {resource} instead of {resources}": "<substitute one=1 {resource} others={resources}>"
  resources:
    "{resource}": "1 {resource}"
    "{resources} or {resource}": "{resources}(or|,) 1 {resource}"

  change:
    "add {added} to {target}": ["<change.plus figure={added:scaled} per=>", "{target}<change.add>{added:quantity}"]
    "subtract {quantity} from {target}": "{target}<change.subtract>{quantity}"
    "multiply {target} by 2": <change.doubled>
    "multiply {target} by {quantity}": "{target}<change.multiply>{quantity}"
    "divide {target} by 2 {rounded}": <change.halved>
    "divide {target} by {quantity} {rounded}": "<change.divided value={quantity}>"
    "cap {target} at {quantity}": "{target}<change.cap>{quantity}"
    "set {target} to {quantity}": "{target} is ({quantity}|{quantity:one.!number})"
    "@bonus add {figure} to, {thing}, {value}": "<change.bonus card={thing.card} sign=+ name={value} per=>"
    "@bonus subtract {figure} from, {thing}, {value}": "<change.bonus card={thing.card} sign=- name={value} per=>"
    "@bonus add ({figure} {per}) to, {thing}, {value}": "<change.bonus card={thing.card} sign=+ name={value}>"
    "@bonus subtract ({figure} {per}) from, {thing}, {value}": "<change.bonus card={thing.card} sign=- name={value}>"
    "{flow}": "{flow}"
    "set your lose {resource} to 0": "<change.no_loss during=>"
    "allow {ruled}": "{ruled.base/whole}"
    "forbid {ruled}": "{ruled.not_base/not_whole}"
    "forbid anyone {ruled}": "<nobody>{ruled:ruled_of_anyone}"
    "forbid {who} {bare_event}": "({who:banned}|<cannot>){bare_event.base}"
    "forbid anyone {befallen}": "{befallen.cannot}"
  banned:
    any rival: <cannot.rivals>
    anyone: <cannot.anyone>
  scaled:
    "{figure}": "{figure}"
    "({figure} {per})": "{figure}{per}"
  target:
    "@changed {called}": ["{called.changeable}", "<for_you words={called.changeable}>"]
    "{event}": "<change.when change=the amount>"
  flow:
    "add {amount} to {event}": "when {event},<adjust.add verb={again} value={amount:figure} per=>"
    "add ({amount} {per}) to {event}": "when {event},<adjust.add verb={again} value={amount:figure}>"
    "subtract {amount} from {event}": "when {event},{again}{amount:signed}(less|fewer)"
    "subtract ({amount} {per}) from {event}": "when {event},{again}{amount:signed}(less|fewer){per}"
    "cap {event} at {signed}": "when {event},<adjust.cap verb={again} value={signed} per=>"
    "set {event} to {signed}": "when {event},<adjust.set verb={again} value={signed} per=>"
    "set {event} to 0": "when {event},<change.none verb={again} none=no {resource}|nothing>"
    "cap {event} at 0": "when {event},<change.none_at_all verb={again} none=no {resource}|nothing>"
  again: ["[they](gain|pay|lose|draw)"]

  ruled:
    "@changed {ruling}": "{*ruling}"
  ruling:
    "{stated}": ["{*stated}", "<for_you words={*stated}>"]
    "{counting}": "{*counting}"
    "@belonging {affected}, {counting}": "{*counting}<for_whom who={affected}>"
  counting:
    "#base {condition}": "(a|an|any){kind}<counts_as>~{condition}"
    "#not_base {condition}": "(a|an|any){kind}<counts_as.not>~{condition}"
    "#base @said_of {thing}, {condition}": "^({thing}|{thing:affected})<counts_as>~{condition}"
    "#not_base @said_of {thing}, {condition}": "^({thing}|{thing:affected})<counts_as.not>~{condition}"
  ruled_of_anyone:
    "@name_of {state}": "{state.base}"
  affected:
    "{one}": "{one.anyone}"
    each rival: <each_rival>
    each player: [<each_player>, <everyone>]
