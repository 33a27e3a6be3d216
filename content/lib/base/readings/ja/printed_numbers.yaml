# Printed text: numbers, as compiler/prose/japanese/values.py words them.
# One that is `compound` has brackets inside other arithmetic, and a `rate` has them nearly everywhere.
printed:
  signed:
    "{figure}": "{figure}"
    "(-{figure})": "−{figure}"
  term:
    "{number}": ["{*number.!rate}", "<bracketed words={number.rate}>"]
  operand:
    "{number}": ["{number.!compound.!rate}", "<bracketed words={number.compound/rate}>", "<bracketed words={number:value.number}>"]
    "({figure} * {operand})": （<times.figure value={operand} figure={figure:signed}>）
  as_many:
    "{number}": ["<as_many value={number:term.!reference}>", "{number.reference}", "<as_many value={number:variable}>"]

  number:
    "#figure {signed}": "{signed}"
    "{value}": "{*value.number}"
    "#reference {reference}": ["{reference.number}", "{reference:variable}"]
    "#reference amount": ["^<amount>", <amount.cards>]
    "{count}": "{count}(<count.things>|<count.cards>|<count.sorts>)"
    "(count {different})": <count.names cards={different}>
    "{counters}": <count.counters>
    "{roll}": "{roll}"
    "{tally}": "{tally}"
    "#compound ({left} + {right})": <plus left={left:operand} right={right:signed}>
    "#compound ({terms})": <sum>
    "#compound ({left} - {right})": <minus left={left:operand} right={right:operand}>
    "({operand} * {signed})": <times.figure value={operand} figure={signed}>
    "#compound ({left} * {right})": <times left={left:operand} right={right:operand}>
    "#compound ({operand} / 2 {rounded})": <half value={operand}>{rounded}
    "#compound ({left} / {right} {rounded})": <divided left={left:operand} right={right:operand}>{rounded}
    "#compound ({operand} * {figure} / 100 {rounded})": <percentage value={operand}>{rounded}
    "#compound {total}": "{total}"
    "#rate ({number} {per})": "{per}{number}"
    "#rate ({amounts} for {scale})": <score.value basis={scale}>
  terms:
    "{first} + {second}": "({first:operand}|{first:terms})<join.and>{second:operand}"
    "{first} + ({second} + {last})": "({first:operand}|{first:terms})<join.and>{second:operand}<join.and>{last:signed}^"
  rounded:
    rounded down: <rounded.down value=>
    rounded up: <rounded.up value=>
  # In a clause about a place or a player, things that are counted may be those that it has.
  counted:
    "{things}": ["{*things.!card}", "{*things.card.clause/whole}", "{*things.card.!clause.!whole}^?"]
    "@narrowed {things}, in $gap:site": "^{things.piece/place}"
    "@narrowed {things}, #owner $gap:anyone": "^{things.piece/card/dice.!whole}"
  count:
    "@for_each_kind +, (count {counted})": "{counted}"
  different:
    "@narrowed {things}, #adjective different": "{things.card}"
  counters:
    "({counter_name} on {thing|$gap:card})": "[<of owner={thing.card}>]{counter_name}"
  roll:
    "({die} of {whose})": "{whose:roller}(<die.result>|{die:only_die})"
    "($own[{die}])": "<whose.own>(<die.result>|{die:only_die})"
  roller:
    "{thing}": <of owner={thing.anyone}>

  total:
    "@asked_of {things}, ({summary} {amount} for each $things)":
      - "<total.of comma=[、] amount={amount:asked} total={summary}>"
      - "<total.each amount={amount:number} total={summary}>"
    "@asked_of {things}, (sum {amount} for each $things)":
      - "<everyone.of players={things.anyone}>の{amount:asked}[の<total.sum>]"
    "@settling for each (a, for each (a different, {total}": <total.names total={total}>
    "(sum of {dice})": <dice.sum>
    "(highest of {dice})": <dice.highest>
    "(lowest of {dice})": <dice.lowest>
    "(sum {column})": <sheet.sum whose= name={column}>
  dice:
    "@unwrapped {things}": "{things.dice}"
    "@unbracketed {things}": "{things.dice.bare}^"
  asked:
    "@holding $gap:, {number}": "{number}"
  summary:
    sum: <total.sum>
    highest: <total.highest>
    lowest: <total.lowest>

  per:
    "per {size} {count}": <per.things things={count} count={size}{counter}>
    "per {size} (count {different})": <per.names cards={different} figure={size}>
    "per {size} {number}":
      - <per.number value={number} figure={size}>
      - <per.number value=（{number}） figure={size}>
      - <per.counters counters={number:counters} figure={size}>
      - <per.goods whose= goods={number:value.resource}{size}{counter}>
      - <per.times past={number:times_done} figure={size}>
    "per {size} ({unit} of {whose|$gap:anyone})": "<per.goods whose=[{whose:roller}] goods={size}{unit}>"
    "per {size} ($own[{unit}])": "<per.goods whose=自身の goods={size}{unit}>"
    "per {size} ({goods} {flow})": "<per.tally past={flow:flow_so_far} goods=({goods:flowing}{size}{counter}|{size}{goods:unit})>"
  size:
    "{figure}": "{figure}"

  tally:
    "{times_done}": <tally.times past={times_done}>
    "({flowing} {flow})": "(<tally.goods past={flow:flow_so_far} noun={flowing}>|<tally.cards past={flow:flow_so_far} noun={flowing}>)"
  times_done:
    "(count {past})": "{past.past}"
  flowing:
    "{resource}": "{resource}"
    card: "{kind.card}"
  flow_so_far:
    "{flowed} by {doer|$gap:anyone} {so_far}": "{so_far}[{doer}]{flowed.past}"
    "{flowed} {so_far}": "{so_far}<subject.oneself>{flowed.past}"

  amounts:
    "{amount}": "{amount:listed_amount}"
    "{amounts}, {amount}": "{amounts}<score.joint>{amount:listed_amount}"
  listed_amount:
    "{amount}": "{amount:signed}"
    "({number})": ["<score.worked_out value={number}>", "^{number.!figure}"]
  scale:
    "{steps} {basis}": <score.number value={basis:operand} steps={steps:thresholds}>
    "{most} {basis} including none with ties {ties}": "{basis:operand}が{most:ranking}<majority.noted basis= notes={ties}>"
    "{most} {basis} excluding none with ties {ties}": "{basis:operand}が{most:ranking}<majority.noted basis= notes={leaving_out}{ties}>"
  thresholds:
    "{low}": <score.or_more low={low:signed}>
    "{low}, {thresholds}": "({low:signed}|<score.range low={low:signed} high={signed}>)<score.joint>{thresholds}"
  ranking:
    most: "(<majority.most>|<majority.highest>)順で{ranks}"
    fewest: "(<majority.fewest>|<majority.lowest>)順で{ranks}"
  ranks: ["[{ranks}<score.joint>]<majority.place.later number={figure}>"]
  leaving_out: [<majority.at_least_one><majority.joint>]
  ties:
    split: <majority.ties.split>
    pooled: <majority.ties.pooled>
    shared: <majority.ties.shared>
    cancelled: <majority.ties.cancelled>
    removed: <majority.ties.removed>
