# Printed text: conditions, as compiler/prose/japanese/facts.py words them.
# In a clause before a noun, the subject may go unsaid, which leaves a gap.
printed:
  condition:
    "{fact}": ["<then words={fact:closed_fact.conditional}>", "<if.past past={fact:closed_event.past}>、"]
  closed_fact:
    "@lacking $gap:, {fact}": "{*fact}"
  closed_event:
    "@lacking $gap:, {happened}": "{*happened}"
  fact:
    "{fact}": "{*fact:one_fact}"
    "({facts})": ["{*facts:all_facts}", "{*facts:any_facts}"]
  all_facts:
    "{first} and {rest}": "<and continuing={first:one_fact.continuing}>({*rest:one_fact}|{*rest:all_facts})"
  any_facts:
    "{first} or {rest}": "<or plain={first:one_fact.plain}>({*rest:one_fact}|{*rest:any_facts})"
  one_fact:
    "@stated {state}": "{state}"
    "@as_fact {completed}": "{completed}"
  completed:
    "@completed {happened}": "{happened}"
  quoted:
    "{fact}": <quoted words={fact:one_fact.plain}>
  all_met: [<group.both>, <every_one>]
  any_met: [<group.either>, <group.any>]
  quoted_all:
    "{first} and {rest}": "{first:quoted}({rest:quoted}|{rest:quoted_all})"
  quoted_any:
    "{first} or {rest}": "{first:quoted}({rest:quoted}|{rest:quoted_any})"

  state:
    "({facts})":
      - <group.met facts={facts:quoted_all} which={all_met}>~
      - <group.met facts={facts:quoted_any} which={any_met}>~
    # Without this, "and" inside "and" would be one list.
    "(not (not ({facts})))": ^<group.met facts={facts:quoted_all} which={all_met}>~
    "(during {action})": <under_way>~
    "({action} succeeded)": <succeeded.action/holds action=「{action}」>~
    "{setting}": <setting name={setting} state=(あり|なし)>~
    "yes": <constant>~
    "{variable}": <holds value={variable}>~

    "@for_each_kind or, (any {present})": "{present}{*exists}"
    "@for_each_kind or, (any {things})": "[<place.anywhere>]{things:absent_kinds}{*exists}"
    "(count {present} {bound})": "{present}{bound:counted_bound}{*exists}"
    "(count {counted} {bound})": <is.count overall=[{overall}] things={counted} exactly= quantity={bound:counted_bound}>~
    "(not ({value} is nothing))": ["<subject who={value:thing}>{*exists}", "<subject who={value:listed_goods}>{*exists}"]
    "(any {counters})": <has.counters counters={counters:bare_counters}>~
    "(any {trapped})": <traps things={trapped}>~

    "({counters} {bound})": <is.counters amount={bound:counted_bound}>~
    "({value} {bound})": <is.held goods={value.resource} exactly= figure= counter= bound={bound:counted_bound}>~
    "(round_number is {figure})": <is.round round={figure:numbered_round}>~
    "({left|$gap:number} {bound})": <is.figure subject=[{left:of_number}] figure=>~
    "({left|$gap:number} < {right})":
      - <compare.quantity.under subject=[{left:of_number}] other={right:term}>~
      - <compare.value.under subject=[{left:of_number}] other={right:term}>~
    "({left|$gap:number} > {right})":
      - <compare.quantity.over subject=[{left:of_number}] other={right:term}>~
      - <compare.value.over subject=[{left:of_number}] other={right:term}>~
    "((most_alike of {dice}) >= {count})": <most_alike.dice.at_least/holds dice={dice:things.dice} count={count:figure}>~
    "((longest_run of {dice}) >= {count})": <longest_run.dice.at_least/holds dice={dice:things.dice} count={count:figure}>~
    "((different_faces of {dice}) >= {count})": <different_faces.dice.at_least/holds dice={dice:things.dice} count={count:figure}>~

    "({left|$gap:thing} is {right})":
      - <is.value subject=[{left:of_thing}] other={right:thing} bound=[{same}]>~
      - <is.thing subject=[{left:of_thing}] thing={right:description}>~
    "({left|$gap:thing} is {tag})": <is.tagged subject=[{left:of_thing.card}] tag={tag:adjective.tagging} noun={kind.card}>~
    "({left|$gap:thing} is in {place})": <is.at subject=[{left:of_thing}] place={place:landmark.place/tile/group/zone}>~
    "({left|$gap:thing} is next to {landmark})": <is.next_to subject=[{left:of_thing}] landmark={landmark.place/tile/piece}>~
    "({list} has {one|$gap:thing})": <is.included list={list:value.collection} subject=[{one:of_thing}|{one:of_number}]>~
    "({card|$gap:card} has {moment})": ["<bears/holds card={card:thing.card}>~", <bearing>~]
    "(name of {card|$gap:card} is name of {other})": "[{card:of_thing.card}]{other:thing.card}と同名である~"
    "(name of {card|$gap:card} is {name})": "[{card:of_thing.card}]{name:thing.card_name}を持つ~"
  of_thing:
    "{thing}": <subject who={*thing}>
  of_number:
    "{term}": <subject who={term}>[<join.comma>]
  overall: [<overall>]
  same: [<bound.same>]
  numbered_round:
    "{figure}": <round.numbered number={figure}>
  trapped:
    "@narrowed {things}, in unbroken line {way} from $gap:site to {end}":
      - <grid.traps run={things} end={end:site}>
      - <grid.traps.any run={things} end={end:site}>
  description:
    "{things}": "{things.!whole}"
    "@holding between, {words}": "{words:on_grid}{kind}"
  exists:
    "": (<exists words=>|<exists.someone words=>)~
    "#continuing": いて
  bare_counters:
    "@unbracketed {counters}": "{counters}"
  bound:
    "is {right}": "{right:term}[<bound.same>]"
    ">= {right}": "{right:term}<bound.at_least>"
    "<= {right}": "{right:term}<bound.at_most>"
    "< {right}": "{right:signed}<bound.under>"
  counted_bound:
    "is {signed}": "[<exactly>]{signed}{counter}"
    ">= {signed}": "{signed}{counter}<bound.at_least>"
    "<= {signed}": "{signed}{counter}<bound.at_most>"
    "< {signed}": "{signed}{counter}<bound.under>"
  present:
    "{things}": ["{things:counted}が", "<place.anywhere>{things}が", "{things:named_first}が"]
    "@narrowed {things}, in {place}": "<place.at place={place:landmark.place/tile/group/zone}>{things}が"
    "@narrowed {things}, #owner $gap:anyone": "<whose.own>{things}が"
    "@narrowed {things}, #owner {whose|$gap:anyone}": "[{whose}](<store>|{store})に{things:spare}が" # `in_store`, up to its quantity
  spare:
    "@narrowed {noun}, #adjective spare": "{noun.piece}"
  absent_kinds:
    "{things}": "{things:counted.kinds}も"
    "@narrowed {things}, in {place}": "<place.at place={place:landmark.place/tile/group}>{things.kinds}も"
  named_first:
    "@narrowed {things}, as {variable}": <naming.first word={variable}>

  happened:
    "({past})": "{*past}"
  past:
    "{doer|$gap:anyone} {act} {so_far}": "{so_far}[{doer}]{*act}"
    "anyone {befalling} {so_far}": "{so_far}{*befalling.!whole}"
    "{befalling} {so_far}": "{so_far}{*befalling.whole}"
    "{doer|$gap:anyone} {this_very}": "<this_very subject=[{doer}]>{*this_very}"
  doer:
    anyone: [<subject.anyone>, <subject.everyone>, <nobody>]
    $self: <subject.oneself>
    "{thing}": <subject who={thing.anyone}>
    "any {players}": ["<subject who={players}>", "<subject.none_of who={players}>"]
  players:
    "@unwrapped {things}": "{things.anyone}"
  so_far:
    this turn: <past.turn>
    this round: <past.round>
    this game: <past.game>
    "this {action}": <past.action name={action}>
