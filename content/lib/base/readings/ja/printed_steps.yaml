# Printed text: how steps are put together, as compiler/prose/plan/planner.py plans them.
printed:
  steps:
    "{statement}": "{statement}"
    "{steps}; {statement}": "{steps}[{item}]{statement}"
    "{steps}; require possible": "{steps}[{item}](<proviso.all>|<proviso.possible>)"
  list:
    "{steps}": "{open}{steps}{close}"
  # What goes on with a statement starts a line of its own after a list.
  next: ["{item}", "{line}"]

  statement:
    "{clauses}": <sentence lead= verb={clauses.plain}>
    "{statement}": ["<instead lead=>{*statement}", "<lasting.instead>{*statement}"]
    nothing: [<do_nothing>, <do_nothing.instead>]
    "{list}": "(<do_this/do>|<do_these/do>)。{list}"
    "{offering}": "{offering}"
    "@needing_a_pick {step}": "{step.plain}。<proviso.choice>"
    "@needing_enough {step}": "{step.plain}。<proviso.enough>"
    "{step}; you may {step} until you pass": "<times.once_or_more>{step.plain}。"
    "repeat {times} times: {step}": "[<topic who=あなた>]<times.at_most><may lead= te={step.te}>"
    "{lasting}": "{lasting}"
    "@in_that_order clockwise from {thing}, {statement}": "<order.clockwise_from first={thing.anyone}>{statement}"
    "@holding $order, {statement}": "<order.clockwise>{statement}"

    "#conditional @echoing {condition}, {statement}": "{condition}{statement}"
    "#conditional {first}; else: {no}": "{first:branch}[{next}](<else>|<else_if>){no:statement}"
    "#conditional @flag_follows {condition}, {yes}, {no}": "{condition}{yes:clauses.plain}。<else>{no:clauses.plain}。"
    "if (not {condition}): {clauses}; else: you may: {clauses}": "{clauses.plain}。<may_decline fact={condition}>"
    "{cases}": "<do_first/do>。{open}{cases}{close}"
    "try: {statement}": "(<try>|<try_all>){statement}"
    "try: {yes}; else: {no}": "(<try>|<try_all>){yes:statement}[{next}]<try_else>{no:statement}"

    "{topic} {manner} choose one: {options}": "{topic}[<sealed.choosing>][{manner}]{one_of.plain}。{options}"
    "you choose one: {options}": "{one_of.plain}。{options}"

    "{loop}: {statement}": "{loop}{statement}"
    # A state may stand for each thing in turn.
    "@looping for each (a number from {low} to {high}) {order}, set {state} to gap__; {statement}":
      - "<for_each.number name={state:stored} low={low:number} high={high:number}>[{order}]{statement}"
    "@looping for each {things} {order}, set {state} to gap__; {statement}":
      - "<for_each.as order=[{order}] name={state:stored}>{statement}"
    "{repeat}: {list}": "{repeat}。{list}"

    "{requirement}": "[<either_way>]{requirement}"
    "let {variable} be {value}": <let value={value:any_value} word={variable}>
    "let {variable} be {only}": <let_only value={only:the_things} one=1{counter} word={variable}>
    "let noted be {value}": ["<note value={value:any_value}>", "<note.card value={value:thing.card}>"]
    "set {variable} to {value}": <let.again value={value:any_value} word={variable}>
    "add {number} to {variable}": <let.add value={number} word={variable}>
    "subtract {number} from {variable}": <let.subtract value={number} word={variable}>
  requirement:
    "require {fact}": "(<require fact={fact:required}>|<require_choice fact={fact:required}>|<require_result fact={fact:required}>)"
  required:
    "{fact}": "{fact:closed_fact.plain}"
  the_things:
    "@the_one {things}": "{things}"
  any_value:
    "{value}": ["{value:number}", "{value:thing}", "<whether plain={value:required}>"]
    "yes": <yes>
    "no": <no>
  branch:
    "@echoing {condition}, {statement}": "{condition}^{statement}"
  cases:
    "{first}; else: {no}": "{first:branch}{item}({no:cases}|<else_all>{no:statement})"

  loop:
    "@asked_of {things}, for each $things {order}": "<for_each things={things:looped}>[{order}]"
    "repeat until {fact}": <again_until fact={fact:until}>
  looped:
    "{things}": ["{*things:named_things.!card}", "{*things:named_things.card.clause/whole}", "{*things:named_things.card.!clause.!whole}^?"]
  order:
    backwards: [<order.backwards>, <order.turns_reversed>]
    in any order: <order.chosen>
    "clockwise from {thing}": <order.clockwise_from first={thing.anyone}>
    "by lowest {key}": "(<order.lowest key={key:number}>|<order.lowest.quantity key={key:number}>|<order.lowest.place key={key:number}>)"
    "by highest {key}": "(<order.highest key={key:number}>|<order.highest.quantity key={key:number}>|<order.highest.place key={key:number}>)"
  until:
    "{fact}": <until reached={fact:closed_fact.reached}>
  repeat:
    repeat: <repeat_forever/do>
    "repeat until {until}": <repeat_until/do fact={until}>
    "repeat {number} times": ["<repeat_times/do count={number:signed}>", "<repeat_value/do count={number}>"]
    repeat amount times: <repeat_amount/do>
    "each {things} take turns until {until}": <repeat.in_turns/do fact={until} order={in_turn}>
    "each {things} take turns from {thing} until {until}": <repeat.in_turns/do fact={until} order={thing.anyone}から時計回りに、>
  in_turn: [<order.in_turn>]

  # A "may", and what follows from it
  offering:
    "{offer}": "{offer}"
    "{offer}; else: {declined}": "{offer}[{next}]{declined}"
    "{offer}: {taken}": "{offer:brief_offer}[{next}]{taken}"
    "{offer}: {taken}; else: {declined}": "{offer:brief_offer}[{next}]{taken}[{next}]{declined}"
    "{offer} until all pass": "<until_all_pass>[<instead lead=>]{offer:brief_offer}"
    "{offer} until you pass": "<until_you_pass>[<instead lead=>]{offer:brief_offer}"
    "repeat {times} times: {offer}": "{times:up_to_times}{offer}"
  offer:
    "@offered_to {topic}, {absent}, {steps}": "[{topic}]<may lead= te={steps:offered_run}>"
    "@offered_to {topic}, {absent}, #run {steps}; {requirement}": "[{topic}]<may lead= te={steps:offered_run}>{requirement}"
    "@offered_to {topic}, {manner}, {list}":
      - "[{topic}][<sealed.choosing>][{manner}]<may lead= te={following.te}>{list}"
    "@offered_to {topic}, {manner}, nothing": "[{topic}][<sealed.choosing>][{manner}]<may lead= te={accepting.te}>"
    "@offered_to {topic}, {manner}, choose one: {options}": "[{topic}][<sealed.choosing>][{manner}]<may lead= te={one_of.te}>{options}"
  offered_run:
    "#run {run}": "{run.te}"
    "#run {run}; {clauses}": "{run.te}{comma}{clauses:led.te}"
  following: [<do_this/do>~, <do_all/do>~]
  accepting: [<accept/do>~]
  one_of: [<do_one/do>~]
  brief_offer:
    "@in_one_line {offer}": "{offer}"
  up_to_times:
    "{count}": ["<times.figure.up_to count={count:figure}>", "<times.value.up_to count={count:number}>"]
  taken:
    "{statement}": "(<in_case verb={did.past}>|<for_each things={did.past}{kind.anyone}>){statement}"
    "@done_in_turn latest__anyone, {run}": "{did.past}<topic.apart who={kind.anyone}>{run.plain}。"
  declined:
    "{statement}": "(<in_case verb={did_not}>|<for_each things={did_not}{kind.anyone}>){statement}"
    "@done_in_turn latest__anyone, {run}": "{did_not}<topic.apart who={kind.anyone}>{run.plain}。"
  did: [<do_so>~, "{*flowed}"]
  did_not: ["{did.not_past}"]
  options:
    "{listed}": "{open}{listed:listed_options}{close}"
  listed_options:
    "option: {statement}": "{statement}"
    "{earlier}; option: {statement}": "{earlier:listed_options}{item}{statement}"

  # The clauses of one sentence. A subject reaches as far as the next one.
  clauses:
    "{clauses}": ["{*clauses:run}", "{*clauses:led}"]
    "{run}; {led}": "{run.continuing}{comma}{*led}"
  led:
    "@done_in_turn {topic}, {run}": "{topic}{*run}"
    "{first}; {led}": "{first:led.continuing}{comma}{*led}"
  run:
    "{step}": "{*step}"
    "{step}; {run}": "({step.continuing/te.!choice}|{step.continuing/te.choice}^){comma}{*run}"
  comma: [<then words=>, <joint.apart words=>]
  topic:
    "#you you": <topic who=あなた>
    "{subject}": <topic.apart who={*subject}>
  subject:
    "{thing}": "{thing.anyone.!you}"
    "#pick (a rival {naming})": <rival.only>[{naming}]
    "#each @so_many each, {things}": "{things:in_order}"
    "@so_many {quantity}, {things}": "<actor.chosen>{things:named_things.anyone}{quantity}[{singly}]"
    "@so_many random, {things}": "<actor.random>{things:named_things.anyone}1{counter}"
  in_order:
    "@narrowed {things}, {naming} $order": "{things:described.anyone.each}{naming}"
    "@narrowed {things}, $order": ["{things:described.anyone.each}", "{things.anyone.whole}<respectively>"]
  manner:
    secretly: [<sealed.in_turn>, <sealed.as_listed>]
