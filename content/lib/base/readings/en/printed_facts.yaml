# English as a card prints it: goods, numbers and facts. printed_abilities.yaml says how these files work.

printed:
  # Goods

  goods:
    "{items}": "{items}"
    "{items} only for {bare_event}": "{items}(that|all of which)<only_for action={bare_event.base}>"
    "@given {absent}, {one}, {listed_goods}": ["the {listed_goods} of {one}", "{one:whose_thing}{listed_goods}"]
  items:
    "{item}": "{item:item_of_goods}"
    "{items} and {item}": "{items}(and|,){item:item_of_goods}"
    "{all_of}": "all {own}{all_of}"
  all_of:
    "(their {resource}) {resource}": "{resource}"
    "{all_of} and (their {resource}) {resource}": "{all_of}(and|,){resource}"
  item_of_goods:
    "{signed} {resource}": "{signed}{resource}"
    "({signed} {per}) {resource}": "{signed}{resource}{per}"
    "(({signed} {first}) {per}) {resource}": "{signed}{resource}^{first:per}{per}"
    "({amounts} {basis}) {resource}": "{amounts}{resource}{basis}"
    "({quantity}) {resource}": "<equal_to things={resource} value={quantity}>"
    "((their {resource}) {per}) {resource}": "all {own}{resource}{per}"
  signed:
    "{figure}": "{figure}"
    "(-{figure})": "-{figure}"

  per:
    "per {counted}": "<per things=each [of [the]]{counted}>"
    "per {figure} {counted}": "<per things=every {figure}[of [the]]{counted}>"
    "per {different}": "<per.name cards={different}>"
    "per {figure} {different}": "<per.names cards={different}>"
    "per {size} {amount}":
      - "for {size}({amount:held_goods}|{amount:tally}|{amount:counters_on})"
      - "(<per.point every={size} value={amount:quantity}>|<per.points every={size} value={amount:quantity}>)"
  size:
    "": each
    "{figure}": <every>
  counted:
    "@of_each_kind count, +, {many}": "{many}"
  held_goods:
    "@belonging {holder}, {value}": "{value.resource}{holder:possessor}{has}"
  counters_on:
    "({counter_name} on {one})": "{counter_name} on {one}"

  # Numbers. A `number` is one that can stand beside another, and so has brackets if it is a calculation.

  amount:
    "({quantity} $per)": "{quantity}"
  quantity:
    "{plain}": ["{plain}"]
    "{calculation}": "{calculation}"
  number:
    "{plain}": "{plain}"
    "{calculation}": ",{calculation}"
  calculation:
    "({left} + {right})": ["<plus left={left:side} right={right:number}>", "<plus left=^{left:calculation} right={right:number}>"]
    "({left} - {right})": ["<minus left={left:side} right={right:number}>", "<minus left=^{left:calculation} right={right:number}>"]
    "(2 * {number})": "<twice value={number}>"
    "({number} * 2)": "^<twice value={number}>"
    "({left} * {right})": "<times left={left:side} right={right:number}>"
    "({right} * {left})": "<times left={left:signed} right=^{right:number}>"
    "({number} / 2 {rounded})": ["<half value={number}>", "<half_of value={number}>"]
    "({left} / {right} {rounded})": "<divided left={left:side} right={right:number}>"
    "({number} * {figure} / 100 {rounded})": "<percentage value={number}>"
    "({quantity} {per})": "{quantity}^{per}"
    "({amounts} {basis})": <score.value>
    "({quantity} {majority})": "{quantity}^{majority}"
  side:
    "{plain}": "{plain}"
    "{calculation}": ",{calculation},"
  rounded:
    rounded down: <rounded way=down>
    rounded up: <rounded way=up>
  plain:
    "{signed}": "{signed}"
    "{thing}": ["{thing.number.!each}", "<count things={thing:worked_out.resource}>"]
    "{counted}": "^<count things={counted}>"
    "{counters_on}": "<count things={counters_on}>"
    "{tally}": ["<tally.number noun={tally} done=>", "<tally.amount noun={tally} done=>"]
    "@belonging {whose}, ($own[{die}])": <roll>
    "(sum of {dice})": ["<dice.sum dice={dice:all_dice}>", "<die.result die={dice:all_dice}>"]
    "(highest of {dice})": "<dice.highest dice={dice:all_dice}>"
    "(lowest of {dice})": "<dice.lowest dice={dice:all_dice}>"
    "({total} {amount} for each {many})":
      - "<total.of name={amount:of_each} rest= joint=of|among|held by things=[the]{many}>"
      - "<total.counters name=number of {amount:on_each} on=on|on any one of things=[the]{many}>"
      - "<total.each each=each [of [the]]{many} amount={amount:number}>"
    "(sum {amount} for each {different})": "<total.names total=the total {amount:of_each} of [the]{different}>"
    "({total} {counted} for each (a $each))": "<total.count total={total} count=number of {counted}>"
    "{plain}": "<everyone.of value={plain}>"
    "@in_every_row {column}": "{column}"
  all_dice:
    "@unwrapped {many}": "[the]{many.dice.!gathered}"
    "{many}": "{many.dice.gathered}"
  column:
    "@belonging {whose}, {value}": "<sheet.sum name={value}>"
  total:
    sum: <total.sum>
    highest: <highest>
    lowest: <lowest>
  of_each:
    "@lacking $gap, {its}": "{its}"
  its:
    "@belonging it__, {with_arguments}": "[number of|amount of]{*with_arguments}"
    "@given {absent}, it__, {value}": "^{*value}"
  with_arguments:
    "{value}": "{*value}"
    "@given {preposition}, {referent}, {with_arguments}": "{*with_arguments}{preposition}{referent}"
  on_each:
    "({counter_name} on it__)": "{counter_name}"

  # Score tables and majorities

  amounts:
    "{amount}": "{amount:listed_amount}"
    "{amounts}, {amount}": "{amounts}<score.joint>{amount:listed_amount}"
  listed_amount:
    "({signed})": "{signed}"
    "({quantity})": ",^{quantity},"
  basis:
    "for {thresholds} {counted}": "<score.things things={thresholds}[of [the]]{counted}>"
    "for {thresholds} {quantity}": "<score.number value={quantity} steps={thresholds}>"
    "@belonging {holder}, for {thresholds} {value}": "<score.held has={holder:possessor}{has} steps={thresholds} things={value.resource}>"
    "{majority}": "{majority}"
  thresholds:
    "{figure}": "<score.or_more low={figure}>"
    "{figure}, {thresholds}": "({figure}|<score.range low={figure} high={high:figure}>)<score.joint>{thresholds}"
  majority:
    "for {ranked} including none with ties {ties}": "<majority.noted basis={ranked} notes={ties}>"
    "for {ranked} excluding none with ties {ties}": "{ranked}<majority.at_least_one><majority.joint>{ties}"
  ranked:
    "{end} {things}": "<majority.held has={possessor}{has} ranks={end} things={things:many}|{things:value.resource}>"
    "{end} {quantity}": "<majority.number value={quantity} ranks={end}>"
  end:
    most: "(<majority.most>|<majority.highest>)"
    fewest: "(<majority.fewest>|<majority.least>|<majority.lowest>)"
    "{end}": "{end}<score.joint>{figure}(nd|rd|th){again:end}"
  ties:
    split: <majority.ties.split>
    pooled: <majority.ties.pooled>
    shared: <majority.ties.shared>
    cancelled: <majority.ties.cancelled>
    removed: <majority.ties.removed>

  # What has happened

  past:
    "{bare_event} {so_far}": "{bare_event.done}{so_far}"
    "{verb} this {action}": "{verb.done}<this_very name={action}>"
  so_far:
    this turn: <past.turn>
    this round: <past.round>
    this game: <past.game>
    "this {action}": "<past.action name={action}>"
  doer:
    "{possessor}": "{possessor}"
    any rival: [<a_rival>, other players]
    anyone: [<doer.anyone>, <anyone>, all players]
  no_doer:
    any rival: <no_player other=other>
    anyone: <no_player other=>
  befell:
    "anyone {befallen} {so_far}": "{*befallen.has/has_not}{so_far}"
    "#has {card} entered play {so_far}": "<enters.play/holds card={card:any_card}>{so_far}"
    "#has {card} left play {so_far}": "<leaves.play/holds card={card:any_card}>{so_far}"
    "#has_not {card} entered play {so_far}": "{card:any_card} has not entered play {so_far}"
    "#has_not {card} left play {so_far}": "{card:any_card} has not left play {so_far}"
  tally:
    "(count {doer} {past})": "(<time>|<times.plural>){doer}{has}{past}"
    "(count {befell})": "(<time>|<times.plural>){befell.has}"
    "({resource} {flowed} by {doer} {so_far})": "{resource}{doer}{has}{flowed}{so_far}"
    "(card drawn by {doer} {so_far})": "{cards}{doer}{has} drawn {so_far}"
  flowed: {gained: gained, paid: paid, lost: lost}

  # Facts

  fact:
    "{statement}": "{statement}"
    "({all})": "{all}"
    "({any})": "{any}"
  all:
    "{first} and {rest}": "{first:part}(and {rest:part}|(and|,){rest:all})"
  any:
    "{first} or {rest}": "{first:part}(or {rest:part}|(or|,){rest:any})"
  part:
    "{statement}": "{statement}"
    "({facts})": ["<either facts={facts:any}>", "<both facts={facts:all}>", ",^({facts:any}|{facts:all})"]
    # Parts of one sort are printed as one list, unless something stands between them.
    "(not (not ({facts})))": ",^({facts:any}|{facts:all})"

  # The same words say that it comes true.
  being: ["{is}", become, becomes]
  having: ["{has}", "(come|comes) to have"]
  possessor:
    "{one}": "{one.anyone/card/zone/untyped/piece/place}"
    their: ^they
  spoken_of:
    "{one}": "{one.!number}"
    "{quantity}": "{quantity}"

  statement:
    "({spoken_of} {complement})": "{spoken_of}{being}{complement}"
    "(not ({spoken_of} {complement}))": "{spoken_of}{is} not {complement}"
    "@belonging {one}, {asked_of}": "{asked_of.base}<for_whom who={one.anyone}>"
    "(not {asked})": "{asked:asked_for}"
    "@as_fact {asked_of}": "^{asked_of}"
    "@belonging {possessor}, {holding}": "{possessor}{having}{holding}"
    "@belonging {possessor}, (not {holding})": "{possessor}(do|does) not have {holding}"
    "@belonging rival, {presence}": "(<a_rival>|<rival.only>){having}{presence}"
    "@belonging rival, (not {presence})": "<no_rival> has {presence}"
    "@of_each_kind any, or, {selection}": "<there_is what={selection}>"
    "(not {some})": "<there_is what=no {some}>"
    "({counted} {bound})": "there {is}{bound}[of [the]]{counted}"
    "({value} is not nothing)": "<there_is what=(a|an){value.thing}>"
    "({value} is nothing)": "<there_is what=no {value.thing}>"
    "({one} is not nothing)": "<exists thing={one}>"
    "({one} is nothing)": "<exists.not thing={one}>"

    "@as_fact {stated}": "{stated}"
    "{flag}": "<in_effect name=[the]{flag}>"
    "(not {flag})": "<in_effect.not name=[the]{flag}>"
    "{setting_name}": "<setting name=[the]{setting_name} usual=on|off state=on>"
    "(not {setting_name})": "<setting name=[the]{setting_name} usual=on|off state=off>"
    "{one}": "<holds value={one}>"
    "(not {one})": "<holds.not value={one}>"
    "yes": <constant how_often=always>
    "no": <constant how_often=never>
    "(during {action})": <under_way is_or_not=is>
    "(not (during {action}))": <under_way is_or_not=is not>
    "({action} succeeded)": <succeeded.action/holds>
    "(not ({action} succeeded))": "{action} has not succeeded"
    "(round_number is {figure})": ["<is.round is_or_not=is round={figure:numbered}>", "<begins round={figure:numbered}>"]
    "(round_number is not {figure})": "<is.round is_or_not=is not round={figure:numbered}>"

    "({one} {predicate})": "{one}{predicate}"
    "(not ({one} {predicate}))": "{one}{predicate:denied}"
    "(name of {one} {name})": "{one}{name:name_is}"
    "(not (name of {one} {name}))": "{one}{name:name_is_not}"
    "(not {statement})": "it is not true that {statement}"
    "(face of {one} {bound})": "<shows die={one} number={bound:face}>"
    "(not (face of {one} {bound}))": "<shows.not die={one} number={bound:face}>"
    "(most_alike of {dice} >= {figure})": "<most_alike.dice.at_least/holds count={figure} dice={dice:referent.dice}>"
    "(longest_run of {dice} >= {figure})": "<longest_run.dice.at_least/holds count={figure} dice={dice:referent.dice}>"
    "(different_faces of {dice} >= {figure})": "<different_faces.dice.at_least/holds count={figure} dice={dice:referent.dice}>"
    "{trapped}": "<from_it fact={trapped}>"

    "(any {doer} {past})": "{doer}{has}{past}"
    "(no {doer} {past})": ["{doer}{has} not {past}", "{doer:no_doer} has {past}"]
    "(any {befell})": "{befell.has}"
    "(no {befell})": "{befell.has_not}"
    "(no {card} {moved} play {so_far})": "{card:no_card} has {moved} play {so_far}"
    "(no anyone {befallen} {so_far})": "{befallen:none_befallen}{so_far}"
  numbered:
    "{figure}": "<round.numbered number={figure}>"
  some:
    "@of_each_kind any, or, {many}": "{many}"
  moved: {entered: entered, left: left}
  none:
    "{many}": ["no {*many}", "none of {*many}"]
  no_card:
    "@any_card {none}": "{none.card}"
  none_befallen:
    "@any_such {undergone}": "{undergone:none_undergone}"
  none_undergone:
    "@given {absent}, {none}, {deed}": "{none} has been ({deed:happening.done}|^{deed.done})"
  trapped:
    "(any (a {run} in unbroken line {way} from it__ to {end}))":
      - "<grid.traps run={run:bare_things} end={end:referent}>"
      - "<grid.traps.any run={run:bare_things} end={end:referent}>"
  bare_things:
    "@unwrapped {many}": "{many}"

  # A condition in the game's own words.
  stated:
    "{state}": "{*state.whole/not_whole}"
    "@said_of {thing}, {state}": "^({thing}|{thing:affected}){*state.base/not_base}"
    "@belonging {possessor}, {state}": "{possessor}{*state.base/not_base}"
    "@belonging {affected}, {stated}": "{*stated}<for_whom who={affected}>"
  asked_of:
    "#base @said_of {one}, {condition}": "{one}{being}{condition}"
    "#not_base @said_of {one}, {condition}": "{one}{is} not {condition}"
  asked_for:
    "@belonging {one}, {asked_of}": "{asked_of.not_base}<for_whom who={one.anyone}>"

  complement:
    "{bound}": "{bound}"
    "is {one}": ["{one.!number}", "<the_same_as other={one.!number}>"]
    "is {adjective}": ["{adjective}", "{adjective:tag}"]
    "is spare": <spare.die.cup>
    "is {selection}": "{selection}"
    "is {narrowing}": "{narrowing}"
  bound:
    ">= {quantity}": ["<limit.count.at_least value={quantity:signed}>", "<limit.bound.at_least value={quantity}>"]
    "<= {quantity}":
      - "(<limit.count.at_most value={quantity:signed}>|<limit.figure.at_most value={quantity:signed}>)"
      - "<limit.bound.at_most value={quantity}>"
    "< {quantity}": ["<limit.count.under value={quantity:signed}>", "<limit.bound.under value={quantity}>"]
    "> {quantity}": ["<limit.count.over value={quantity:signed}>", "<limit.bound.over value={quantity}>"]
    "is ({quantity})": ["{quantity}", "<limit.count.equal value={quantity:signed}>", "<the_same_as other={quantity}>"]
  face:
    "{bound}": "{bound}"
    "is {one}": "[the same as]{one.tag}"
    "is (face of {one})": "<the_same_as other={one.dice}>"

  predicate:
    "has {moment}": "<bears/holds card=>"
    "has seen {one}": "{has} seen {one}"
    "has {one}": "<include thing={one}>"
    is named: "<name.has/holds card= name=that name>"
  denied:
    "has {moment}": "does not have the {moment} keyword"
    "has seen {one}": "{has} not seen {one}"
    "has {one}": "<include.not thing={one}>"
    is named: does not have that name
  name_is:
    "is {name}": ["<name.kept/holds card= name={name:one}>", "<name.called/holds card= name={name:card_name}>"]
    "is (name of {one})": "<name.shared/holds card= name={one}>"
  name_is_not:
    "is {name}": ["is not called {name:card_name}"]
    "is (name of {one})": "does not have the same name as {one}"
  card_name:
    noted: <that/name noun=name>
    "{variable}": "[the]{variable}"
    "@unwrapped {noun}": "{noun.design}"

  # What somebody or something has. `$here` is where "where you have a town" says its place.
  holding:
    "{presence}": "{presence}"
    "({value} {bound})": "{bound}{value.resource}"
    "({value} is 0)": "<no noun={value.resource}>"
    "@compared {value}, {sign}, {one}": "{sign}{value.resource}(than|as){one.anyone}"
    "({value} {sign} ({quantity}))": "{sign}{value.resource}(than|as){quantity}"
    "({value} is nothing)": ["<no noun={value.!number}|{value:listed_goods}>"]
    "({value} is not nothing)": "(a|an)({value.!number}|{value:listed_goods})"
    "({counter_name} on $gap:card {bound})": "<counters_on_it amount={bound} counters={counter_name}>"
    "({counter_name} on $gap:card is 0)": "<counters_on_it amount=no counters={counter_name}>"
  presence:
    "{some_held}": "(a|an|any){some_held}"
    "(not {some_held})": "<no noun={some_held}>"
    "({count_held} {bound})": "{bound}{count_held}"
  held_here:
    "@described {held}, $here": "{held}"
  some_held:
    "@of_each_kind any, or, {held_here}": "{held_here}"
  count_held:
    "@of_each_kind count, +, {held_here}": "{held_here}"
  sign:
    ">": more
    "<": (less|fewer)
    ">=": at least as (many|much)
    "<=": no more
    is: [exactly as (many|much), the same number of]

  # A fact as it follows the noun that it is about.

  test:
    "{fact}": ["<for_which>", "<for_which.person>"]
    "{relative}": "{relative.!with}"
    "({relative} {rest})": "{relative}{rest:more_relatives}"
    "{trapped}": "<from_which fact={trapped}>"
  more_relatives:
    "or {relative}": "or {relative}"
    "or {relative} {rest}": "(or|,){relative}{rest:more_relatives}"
  relative:
    "(it__ {complement})": "{that}{is}{complement}"
    "(not (it__ {complement}))": "{that}{is} not {complement}"
    "({own} {complement})": "whose {own:of_each} is {complement}"
    "(not ({own} {complement}))": "whose {own:of_each} is not {complement}"
    "({own} is you)": "<is.yours name={own:of_each} are=are>"
    "({own} is not you)": "<is.yours name={own:of_each} are=are not>"
    "({own} {predicate})": "<whose.verb name={own:of_each} verb={predicate}>"
    "(not ({own} {predicate}))": "<whose.verb name={own:of_each} verb={predicate:denied}>"
    "@belonging {whose}, (($own[own_row] of it__) {bound})": "whose <own_row.grid><own_row.side> is {bound}"
    "(it__ {predicate})": "{that}{predicate}"
    "(not (it__ {predicate}))": "{that}{predicate:denied}"
    "(name of it__ {name})": "{that}{name:name_is}"
    "(not (name of it__ {name}))": "{that}{name:name_is_not}"
    "@belonging it__, {holding}": "{that}{has}{holding}"
    "#with @belonging it__, {holding}": "<with words={holding}>"
    "@belonging {absent}, {here}": "{that}{has}{here}"
    "#with @belonging {absent}, {here}": "<with words={here}>"
    "@belonging {holder}, {here}": "where ({holder:possessor}{has}|{holder:has_any}){here}"
    "@belonging rival, (not {here})": "where <no_rival> has {here}"
    "(any it__ {past})": "who {has}{past}"
    "(no it__ {past})": "who {has} not {past}"
    "#with (face of it__ {face})": "<showing number={face}>"
    "#with (not (face of it__ {face}))": "<showing.not number={face}>"
    "(face of it__ {face})": "{that}{is}<showing number={face}>"
    "(not (face of it__ {face}))": "{that}{is}<showing.not number={face}>"
    "@of_gap {state}": "{that}{state.base/not_base}"
    "@of_gap {stated}": "(where|that){stated}"
    "#with ({name} of it__ is ({name} of {one}))": "<same_as name={name:measure} other={one}>"
    "({name} of it__ is ({name} of {one}))": "{that}{is}<same_as name={name:measure} other={one}>"
    "#with (it__ is {earlier})": "<of words={earlier.tag}>"
    "(it__ is {earlier})": "{that}{is}<of words={earlier.tag}>"
    "{asked}": "{that}{is}{asked:asked_of_it}"
    "(not {asked})": "{that}{is} not {asked:asked_of_it}"
  here:
    "@settling $here, in it__, {presence}": "{presence}"
    "{presence}": "^{presence}"
  asked_of_it:
    "{of_it}": "^{of_it}"
    "@belonging {one}, {of_it}": "{of_it}<for_whom who={one.anyone}>"
