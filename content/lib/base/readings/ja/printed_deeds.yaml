# Printed text: one step, with its picks and its goods, as compiler/prose/japanese/clauses.py words it.
printed:
  step:
    "@settled {step}": "{*step:whole_step}"
    "@each_of_goods {step}": "{*step:whole_step}"
    "#choice $who choose {pick}": "{*pick:choosing}"
    "repeat {times} times: {step}": <so_many_times plain={step.plain}>~
    "$who choose one: {options}": "{*options:either_deed}"
  either_deed:
    "@either {first}, {second}": "<or.short plain={first:deed.plain}>{*second:deed}"
  times:
    "{count}": ["<times.figure/name count={count:figure}>", "<times.value count={count:number}>"]
  twice:
    "2": <do_twice>
  # What must be said before the verb's own phrase: a pick, a rate, the basis of a score, and that all act in secret
  whole_step:
    "{deed}": "{*deed:rated}"
    "@picked_first {pick}, {deed}": ["{pick:first_pick}{*deed:rated}", "{pick:spread}{*deed:rated}"]
    "@at_a_rate {per}, {step}": "<per.lead>{*step:with_a_pick}"
  with_a_pick:
    "@picked_first {pick}, {deed}": "{pick:first_pick}{*deed:sealed}"
  rated:
    "{deed}": "{*deed:sealed}"
    "@at_a_rate {per}, {deed}": "<per.lead>{*deed:sealed}"
    "@settling $scale, {scale}, {deed}": "{scale}、{*deed:sealed}"
  sealed:
    "{deed}": "[[<sealed.choosing>]<sealed.together>]{*deed}"
    "@settling $who, $who secretly, {deed}": "[<sealed.choosing>]{manner}{*deed}"
  first_pick:
    "{pick}": "{*pick:choosing.continuing.!singly}、[^<respectively>]"
    "#at_will {pick}": "{*pick:one_by_one}"
    # A step that has a cost or a further choice goes that way in any case.
    "#by_itself {pick}": "{*pick:one_by_one}^"
  one_by_one:
    "{pick}": "{*pick:choosing.continuing.singly}、<each_time>"
  spread:
    "@so_many each, {different}": <one_of_each_name cards={different}>を<every_one>、<respectively>
    "@so_many {quantity}, {things}": ["<spread>", "{things}{quantity}[{singly}]を、<respectively>"]

  choosing:
    "{pick}": "{*pick:chosen}[<secretly>]{*choose}"
    "#echo $echo": <choose.among quantity={just_one} naming=>~
  choose: [選ぶ~]
  chosen:
    "@so_many {quantity}, {things}": "{things:chosen_from}を{quantity}"
    "#singly @so_many {quantity}, {things}": "{things:chosen_from}を{quantity}(<singly.step one={just_one}>|<singly.each one={just_one}>)"
    "@so_many random, {things}": "{things:chosen_from}を<randomly>{just_one}"
    "@at_random {several}, {things}": "{things:chosen_from}を<randomly>{several}{counter}"
    "{top_cards}": "{*top_cards}を"
  several:
    "@more_than_one {figure}": "{figure}"
  just_one: ["1{counter}"]
  chosen_from:
    "{things}": "[<pick.anywhere>]{*things:named_things}"
    "@narrowed {things}, in {zone}": "<source zone={zone:thing.zone}>{things:named_things.card}"
  quantity:
    "{figure}": "{figure}{counter}"
    "up to {count}": "({count:figure}{counter}|{count:as_many})<up_to>"
    "{as_many}": "{as_many}<just>"
    some: <any_number>
    "#each each": <every_one>
  singly: ["<singly.chosen one={just_one}>"]
  top_cards:
    "#card #pick top {count} of {zone} {naming}":
      - "<top pile={zone:thing.zone} count={count:figure}{counter} naming=[{naming}]>"
      - "<top.as_many pile={zone:thing.zone} count={count:as_many} noun={kind.card} naming=[{naming}]>"

  # With its を
  object:
    "{thing}": ["{*thing}を", "{*thing:top_cards}を"]
    "#tag {token}": "{token}を"
    "#collection {things}": ["{things.whole}を", "{things.card.clause}を"]
    "@so_many {quantity}, {things}":
      - "{things:named_things}を{quantity}[{singly}]"
      - "{things}{quantity.!each}[{singly}]を"
      - "[<pick.any>]^{things:named_things}を"
    "@so_many random, {things}": "<pick.random>{things:named_things}を"
    "@so_many #each each, {different}": <one_of_each_name cards={different}>を<every_one>
    "#goods {goods}": "{goods}を"
    "#goods ({signed}$per) {resource} {purpose}": "[{purpose}]{resource}を{signed}{counter}"
    "#goods (($own[{resource}])$per) {resource} {purpose}": "[{purpose}]{resource}を<every_one>"
    "#goods ({amounts} for $scale) {resource} {purpose}": ["[{purpose}]{resource}を{amounts}{counter}", "{amounts}{resource:unit}を"]
    "#goods {all}": "{all:all_resources}を<every_one>"
    "#card #thing #zone #place #tag $any[{listed}]$": "{listed:alternatives}を"
  argument:
    "{thing}": ["{*thing.!reference}", "{*thing:top_cards}"]
    "$arg<{thing}>": "{*thing.reference}"
    "#place $arg<>": <there>
    "#card #piece #place #anyone #dice #tile #thing $arg<>": <respectively>
    "#collection {things}": ["{things.whole}", "{things}<every_one>"]
    "@so_many {quantity}, {things}": ["{things:named_things}{quantity.!each}[{singly}]", "[<pick.any>]^{things:named_things}"]
    "@so_many each, {things}": "{things}<respectively>"
    "@so_many each, {different}": <one_of_each_name cards={different}><respectively>
    "@so_many random, {things}": "<pick.random>{things:named_things}"
    "#card #thing #zone #place #tag $any[{listed}]$": "{listed:alternatives}"
  alternatives:
    "{first} $or {second}": "({first:listed_thing}|{first:alternatives})(か|・){second:listed_thing}[のいずれか]"
  listed_thing:
    "{thing}": ["{thing:name}", "{thing:value.zone}"]
  actions:
    "{first} $or {second}": "(<quoted words={first:action}>|{first:actions})(か|・)<quoted words={second:action}>[のいずれか]"

  goods:
    "{goods} {purpose}": ["{goods:items}", "{purpose}<quoted words={goods:items}>"]
    "{listed_goods}": "{listed_goods}"
    "$any[{listed}]$": "{listed:either_goods}"
  listed_goods:
    "@unbracketed {value}": "{value.goods}"
  purpose:
    "only for {act}": <only_for action={act.plain}>
  items:
    "{item_of_goods}": "{item_of_goods}"
    "{items} and {item_of_goods}": "{items}(<join.and>|<join.comma>|<join.and_apart>){item_of_goods}"
  item_of_goods:
    "({amount}$per) {resource}": ["{resource}{amount:signed}{counter}", "{amount:signed}{resource:unit}", "<goods.as_many as_many={amount:as_many}>"]
    "(($own[{resource}])$per) {resource}": <goods.all>
    "@at_a_rate {per}, {goods}": ["{per}{goods:item_of_goods}", "<bracketed words={per}{goods:item_of_goods}>"]
  either_goods:
    "{first} $or {second}": "({first:item_of_goods}|{first:either_goods})(か|・){second:item_of_goods}[のいずれか]"
  all_resources:
    "{first} and {second}": "({first:all_of_one}|{first:all_resources})(と|、){second:all_of_one}"
  all_of_one:
    "($own[{resource}]) {resource}": "{resource}"

  deed:
    "$who deal_out all from {source} to {target}": <deal_out.all/do source={source:thing.zone} target={target:zone_of_each}>~
    "$who bury {card|$left} in middle of {zone}": "[{card:object.card}]{zone:thing.zone}の真ん中に入れる~"
    "$who pass {cards|$left} to the left": "[{cards:object.card/zone}]左隣のプレイヤーに渡す~"
    "$who pass {cards|$left} to the right": "[{cards:object.card/zone}]右隣のプレイヤーに渡す~"
    "$who put ({count}$per) {counter_name} on {card}": "{card:argument.card}に({counter_name}を{count:signed}{counter}|{count:as_many}の{counter_name}を)置く~"
    "$who remove ({count}$per) {counter_name} from {card}": "{card:argument.card}から({counter_name}を{count:signed}{counter}|{count:as_many}の{counter_name}を)取り除く~"
    "$who remove all {counter_name} from {card}": "{card:argument.card}から{counter_name}を<every_one>取り除く~"
    "$who set {die} to {face}": <set.die/do die={die:argument.dice} face={face:thing.tag}>~
    "$who name {cards}": <name.card.any/do name={cards:to_be_named}>~
    "$who assign {character|$left} to $self": "[{character:object.anyone}]担当する~"
    "$who eliminate $self": [<eliminate.you/do>~, <eliminate.own/do>~]
    "$who draw 1 {zone} {naming}": "[{zone:drawn_from}]{kind.card}{naming}を1{counter}引く~"
    "$who {actions}": <take_one_of/do actions={actions:any_action}>~
    "let noted be {value}; $who reveal noted": <reveal.number/do value={value:unnamed}>~

    # Changes of state that have no phrase of their own
    "$who set {target} to {value}":
      - "<set.value target={target:stored} value={value:given}>~"
      - "<set.appoint target={target:stored.!number} value={value:given}>~"
    "$who set {target} to $left": "{target:stored.!number}にする~"
    "$who set {target} to $self": <set.become target={target:stored.anyone}>~
    "$who set {target} to nothing": <set.nothing target={target:stored}>~
    "$who add ({value}$per) to {target}": <set.add target={target:stored.number} value={value:added}>~
    "$who subtract ({value}$per) from {target}": <set.subtract target={target:stored.number} value={value:added}>~
    "@for_all_of $who set {marked} {of} to yes": "[<mark.object owner={of:marked_thing}>]<mark.on who= described={marked}>~"
    "@for_all_of $who set {marked} {of} to no": "[<of owner={of:marked_thing}>]<mark.off who= described={marked}>~"
    "$who set {state} to yes": <mark.fact plain={state.plain}>~
    "$who set {state} to no": <mark.fact plain={state.not_plain}>~
  unnamed:
    "{value}": ["{value:number.!state.!reference}", "{value:thing.!state.!reference}", "<whether plain={value:required}>"]
  zone_of_each:
    "@settling (first_player), each player, {zone}": "{zone:bare_zone}"
  bare_zone:
    "@unbracketed {value}": "{value.zone}"
  drawn_from:
    "from {zone}": <source zone={zone:thing.zone}>
  to_be_named:
    "@unbracketed {things}": "{things:named_things.card}"
  any_action:
    "$any[{actions}]$": "{actions}"
  stored:
    "@lacking $gap, {value}": "{*value.state/resource/primitive}"
  given:
    "{value}": ["{value:term.!reference}", "{value:thing.!reference}", "{value:token}"]
    "$arg<{value}>": ["{value:term.reference}", "{value:thing.reference}"]
  token:
    "{name}": <token value={name.tag} name={measure}>
  added:
    "{value}": ["{value:signed}", "{value:term.!reference}<just>"]
    "$arg<{value}>": "{value:term.reference}[<just>]"
  marked:
    "{flag}": <mark.named name={flag}>
  marked_thing:
    "of {thing}": "{thing}"
    of $self: <oneself>
    "$all<{things}>": <all_of>
