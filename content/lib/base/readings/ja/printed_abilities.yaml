# Printed text has a grammar of its own, which shares no category with `phrases`. It follows compiler/prose/ shape by
# shape, down to each comma, and a parse counts only if it prints the very text. In compiler/reading/exact/japanese/,
# words.py lists the categories that come from the game's words, and joins.py the marks. Where two effects may print
# alike, `^` marks the one to try later.
#
# This file has the abilities, their events, and what lasts.
printed:
  effect:
    "{ability}": "{ability}"
    "{effect}; {ability}": "{effect}{line}{ability}"
  ability:
    "{moment}: {steps}": "<label name={moment}>{steps}"
    "@shown_by_use {limited}": "{limited}"
    "from anywhere, {limited}": "<from_anywhere>{limited}"
  limited:
    "{standing}": "{standing}"
    "once per {limit}, {standing}": <once period={limit}>{standing}
  limit:
    turn: <period.turn>
    round: <period.round>
    game: <period.game>
  round: [<round.name>]

  standing:
    "{trigger}": "{trigger}"
    "{modifier}": "{modifier}"
    "whenever {fact}: {statement}": "<whenever plain={fact:closed_fact.reached}>{statement}"
    "offer in {during} {guard}: {steps}": "<offer>[{guard}]<offer.instead>{steps:offered_steps}"
    "at any time {when} {guard}: {steps}": "(<any_time>|<any_time.during during={when}>)[{guard}]{steps:at_will}"
    "at any time during $turn $if[active_player is you] {guard}: {steps}": "<any_time.your_turn>[{guard}]{steps:at_will}"
  at_will:
    "{steps}": ["{steps:offered_steps}", "{steps:offering}^"]
  offered_steps:
    "@not_optional {offer}": "{offer}"
  guard:
    "$if[{condition}]": "{condition}"
  when:
    "$during[{during}]": "{during}"

  trigger:
    "{occasion} {guard}: {statement}":
      - "{occasion}{guard}{statement}"
      - "{occasion}({statement.!conditional}|^{statement.conditional})"
    "{occasion} {guard}: {offer}": "{occasion}[{guard}]{offer}[{next}]<in_case verb=そうした>{called_off}"
    "{rerolling}": "[<topic who=あなた>]<may lead= te={rerolling.te}>"
  rerolling:
    "after you roll {die} {when}: may reroll {die}": <reroll_own/do when=[{when}]>~
  called_off:
    - "[<topic who={thing.anyone}>](<called_off who= verb={act.not_plain}>|{act.not_plain})。"
    - <called_off.noun deed={act.stem}>。
    - <do_nothing.instead>
  occasion:
    "after {event}": ["<after past={event.past}>", "<when verb={event.past}>", "<whenever plain={event.plain}>"]
    "before {event}": <before plain={event.plain}>
    "instead of {event}": <in_case verb={event.plain}>
    "after {timed}": "{timed}"
    "before {timed}": "{timed:timed_early}"
    "after {nobodys} {when}": "[{when}、]<nobodys.after event={nobodys}>"
    "before {nobodys} {when}": "[{when}、]<nobodys.before event={nobodys}>"
    "instead of {nobodys} {when}": "[{when}、]<nobodys.instead event={nobodys}>"
  timed:
    "{timing} {when}": <occasion during=[{when}] event={timing} early=>
  timed_early:
    "{timing} {when}": <occasion during=[{when}] event={timing}>
  early: [<early>]
  nobodys:
    "{action}": <nobodys.action name={action}>
    "{round_action}": <nobodys.round round={round_action}>
  event:
    "{who} {act} {when}": "[{when}]<subject who={who}>{*act}"
    "you {act} {when}": "[{when}]{*act:own_move}"
    "anyone {befalling} {when}": "[{when}]{*befalling.!whole}"
  own_move:
    "@holding (a your, {act}": "{*act}"
  who:
    you: <you.self>
    rival: [<rival>, <rival.only>]
    anyone: [<anyone>, <any_player>]
    "{one}": "{one.anyone.!you}"

  # What is true of whoever, or whatever, a modifier is about
  hooked:
    your: <you.self>
    rival: [<rival>, <rival.only>]
    anyone: [<everyone>, <each_player>]
    $hooked: <that noun={kind.anyone}>
    "{one}": "^{one.anyone.!you}"

  modifier:
    "{change} {when} {guard}": "[<ban.during during={when}>|{usual_time}、][{guard}]{change:change_of_value}。"
    "@of_those {things}, {change} {when} {guard}":
      - "[<ban.during during={when}>|{usual_time}、]<for_each>[{guard}]({change:change_of_value}。|{change:ban})"
    "@settling $hooked, {who}, {change} {when} {guard}":
      - "[<ban.during during={when}>|{usual_time}、]{who:each_hooked}[{guard}]({change:change_of_value}。|{change:ban})"
    "@settling $it, {flow}, {change} {guard}": "<when verb={flow}>[{guard}]{change}。"
    "set {flow} to 0 {guard}": "<when verb={flow}>[{guard}]<none_instead>{flowed.not_plain}。"
    "set your {act} to 0 {when}": <change.no_loss during=[{when}] verb={act.not_plain}>
    "{ban} {when} {guard}": "[<ban.during during={when}>][{guard}]{ban}"
    "allow {one} instead of {others} {when} {guard}": "[{when}、][{guard}]<substitute one={one:one_resource} others={others:resources}>"
    # A ruling on things that are described at length names them first.
    "{ruled} {when}": "[<ban.during during={when}>|{usual_time}、]{ruled}"
  ruled:
    "@tested_last allow {ruling} {things}": "<topic.apart who={things}><counts_as plain={ruling.plain}>。"
  flow:
    "{who} {act} {when}": "[{when}]<subject who={who:whose_flow}>{act.plain}"
  whose_flow:
    your: <you.self>
    "@lacking you, {who}": "{who}"
  each_hooked:
    rival: <for_each things=(他のプレイヤー|相手)>
    anyone: [<for_all who=(全員|各プレイヤー)>, "<for_each things={kind.anyone}>"]
  ban:
    "forbid {who} {act}": <cannot lead= who={who:banned} plain={act.plain}>
    "forbid anyone {befalling}": <never lead= plain={befalling.plain}>
  banned:
    "{who}": <topic who={who}>
    anyone: <nobody>
    $hooked: <topic who=その{kind.anyone}>
  one_resource:
    "{resource}": ["{resource}1{counter}", "1{resource:unit}"]
  resources:
    "{one}": "{one:one_resource}"
    "{others} or {one}": "{others:resources}(か|・){one:one_resource}[のいずれか]"

  change_of_value:
    "@lacking $it, {change}": "{change}"
    "allow {ruling}": <counts_as plain={ruling.plain}>
    "forbid {ruling}": <counts_as plain={ruling.not_plain}>
  target:
    $it: [<amount>, <amount.cards>]
  change:
    "add ({number} {per}) to {target}":
      - <change.plus per=[{per}、] figure={number:figure}>
      - <change.plus.each figure={number:figure}>
      - <change.add per=[{per}、] value={number:term}>
    "subtract ({number} {per}) from {target}":
      - <change.minus per=[{per}、] figure={number:figure}>
      - <change.subtract per=[{per}、] value={number:term}>
    "subtract {figure} from $it": <change.less>
    "multiply {target} by {number}": ["<change.times.figure figure={number:signed}>", "<change.times value={number:term}>"]
    "divide {target} by 2 {rounded}": <change.set value={rounded:halved}>
    "divide {target} by {term} {rounded}": "{target}を<change.share value={term}>{rounded}にする"
    "set {target} to {value}": ["<change.set value={value:term}>", "<change.set value={value:thing}>"]
    "cap {target} at {term}": <change.cap value={term}>
  halved:
    "{rounded}": <change.half>{rounded}

  # Steps that put an ability in force
  lasting:
    "{period}: {standing}": "<lasting.lead>{standing:limited}"
    "{period}: {abilities}": "<lasting.lead><lasting.all>{open}{abilities}{close}"
    "for the rest of the game: {trigger}": "{trigger:at_the_end}"
    "{ending}: {statement}": "{ending}{statement}"
    "{next_time}: {statement}": "{next_time}{statement}"
    "{throughout}: {standing}": "{throughout}({standing:limited}|<lasting.all>{open}{standing:abilities}{close})"
  abilities:
    "{limited}": "{limited}"
    "{abilities}; {limited}": "{abilities}{item}{limited}"
  at_the_end:
    "@holding end_game, {trigger}": "{trigger}"
  period:
    this turn: <lasting.turn>
    this round: <lasting.round>
    for the rest of the game: <lasting.game>
    "this {action}": <lasting.action name={action}>
    "until {next_turn}": <lasting.until_turn whose={next_turn}>
    "until the end of {next_turn}": <lasting.through_turn whose={next_turn}>
    "until {next_turn} or the end of this round": <lasting.until_turn.or_round whose={next_turn}>
    "until the end of {next_turn} or the end of this round": <lasting.through_turn.or_round whose={next_turn}>
    "for {figure} turns": <lasting.through_turns whose={you}の count={figure}>
    "for {figure} turns of {thing}": <lasting.through_turns whose={thing.anyone.!you}の count={figure}>
  next_turn:
    your next turn: <of owner={you}>
    "the next turn of {thing}": <of owner={thing.anyone.!you}>
  ending:
    at the end of this turn: <lasting.end.turn>
    at the end of this round: <lasting.end.round>
    "at the end of this {action}": <lasting.end.action name={action}>
  next_time:
    "{once} {period} {guard}": "[<lasting.lead>](<next_time occasion={once}>|<first_time.if occasion={once} condition=[{guard}]>)"
    "before the next time {thing} $turn {period}": "[<lasting.lead>]<lasting.before_turn whose={thing.anyone}の>"
    "the next time {thing} $turn {period}": "[<lasting.lead>]<lasting.after_turn whose={thing.anyone}の>"
  once:
    "the next time {event}": <when verb={event.past}>
    "before the next time {event}": <before plain={event.plain}>
    "instead of the next time {event}": <in_case verb={event.plain}>
    "the next time {timed}": "{timed}"
    "before the next time {timed}": "{timed:timed_early}"
  throughout:
    "during {next_turn}": <lasting.in_turn whose={next_turn}>
    "the next time {event} {period}": "[<lasting.lead>]次に<when verb={event.plain}>"
