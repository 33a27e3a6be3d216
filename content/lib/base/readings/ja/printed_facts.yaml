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
  quoted_all:
    "{first} and {rest}": "{first:quoted}({rest:quoted}|{rest:quoted_all})"
  quoted_any:
    "{first} or {rest}": "{first:quoted}({rest:quoted}|{rest:quoted_any})"

  state:
    "({facts})":
      - <group.met facts={facts:quoted_all} which=(両方|すべて)>~
      - <group.met facts={facts:quoted_any} which=(どちらか|どれか)>~
    # Without this, "and" inside "and" would be one list.
    "(not (not ({facts})))": ^<group.met facts={facts:quoted_all} which=(両方|すべて)>~
    "(during {action})": <under_way>~
    "({action} succeeded)": <succeeded.action/holds action=「{action}」>~
    "{setting}": <setting name={setting} state=(あり|なし)>~
    "yes": <constant>~
    "{variable}": <holds value={variable}>~

    "@for_each_kind or, (any {present})": "{present}{*exists}"
    "@for_each_kind or, (any {things})": "[<place.anywhere>]{things:absent_kinds}{*exists}"
    "(count {present} {bound})": "{present}{bound:counted_bound}{*exists}"
    "(count {counted} {bound})": "[<overall>]{counted}が{bound:counted_bound}である~"
    "(not ({value} is nothing))": ["{value:thing}が{*exists}", "{value:listed_goods}が{*exists}"]
    "(any {counters})": <has.counters counters={counters:bare_counters}>~
    "({counters} {bound})": <is.counters amount={bound:counted_bound}>~
    "({value} {bound})": "{value.resource}が{bound:counted_bound}である~"
    "(round_number is {figure})": "<round.numbered number={figure}>である~"
    "({left} {bound})": "{left:term}が[、]{bound}である~"
    "($gap:number {bound})": "{bound}である~"
    "({left|$gap:number} < {right})": "[{left:term}が[、]]{right:term}より(少ない|小さい)~"
    "({left|$gap:number} > {right})": "[{left:term}が[、]]{right:term}より(多い|大きい)~"
    "((most_alike of {dice}) >= {count})": <most_alike.dice.at_least/holds dice={dice:things.dice} count={count:figure}>~
    "((longest_run of {dice}) >= {count})": <longest_run.dice.at_least/holds dice={dice:things.dice} count={count:figure}>~
    "((different_faces of {dice}) >= {count})": <different_faces.dice.at_least/holds dice={dice:things.dice} count={count:figure}>~

    "({left|$gap:thing} is {right})": "[{left:thing}が]({right:thing}[<bound.same>]|{right:description})である~"
    "({left|$gap:thing} is {tag})": "[{left:thing.card}が]{tag:adjective.tagging}{kind.card}である~"
    "({left|$gap:thing} is in {place})": "[{left:thing}が]{place:landmark.place/tile/group/zone}にある~"
    "({left|$gap:thing} is next to {place})": "[{left:thing}が]{place:landmark.place/tile/piece}に隣接している~"
    "({list} has {thing|$gap:thing})": "{list:value.collection}に[({thing}|{thing:term})が]含まれる~"
    "({card|$gap:card} has {moment})": "[{card:thing.card}が]{moment}効果を持つ~"
    "(name of {card|$gap:card} is name of {other})": "[{card:thing.card}が]{other:thing.card}と同名である~"
    "(name of {card|$gap:card} is {name})":
      - "[{card:thing.card}が]{name:thing.card_name}を持つ~"
  description:
    "{things}": "{things.!whole}"
    "@holding between, {words}": "{words:on_grid}{kind}"
  exists:
    "": (ある|いる)~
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
    "@narrowed {things}, #owner {whose|$gap:anyone}": "[{whose}](<store>|{store})に{things:spare}が"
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
