# More phrases for the same categories, which count only where a whole effect is typed just as it prints.
printed:
  trigger:
    "{occasion}: {steps}": "{occasion:regular_occasion}{steps}"
    "{occasion} $if[{condition}]: {steps}": "{occasion:regular_occasion}{condition}{steps}"
    "{occasion} $if[{condition}]: {list}": "{occasion}{condition}{list:steps}"
    "instead of {event} {guard}: {steps}": "{event.plain/passive_plain}場合[{guard}]{steps:in_its_place}"
    "whenever {fact}: {steps}": "{fact:reached}たび{steps}"
    "at any time {during} {guard}: {steps}": "[{during}]<any_time>[{guard}]{steps:offered_steps}"
  regular_occasion:
    "after {who} run_out": "{who}が引く時にカードがない場合"
    "before {who} run_out": "{who}が引く時にカードがない場合<early>"
    "after {who} run_out {zone}": <run_out/when>
    "before {who} run_out {zone}": "<run_out/when><early>"
    "before end_game": "<end_game/when><early>"
    "before {thing} enters play": "<enters.play/when card={thing}><early>"
    "before {thing} leaves play": "<leaves.play/when card={thing}><early>"
    "after {who} shuffle": "{who}が<shuffle/do zone=置き場>~(後|たび)"
    "before {who} shuffle": "{who}が<shuffle/do zone=置き場>前に"
    "after shuffle": "<shuffle/passive zone=置き場>たび"
    "before shuffle": "<shuffle/passive zone=置き場>前に"
    "from anywhere, after {happens}": "<from_anywhere>{happens}"
  in_its_place:
    "{steps}": "代わりに{steps}"
    "{head}: {clauses}": "{head:loop}代わりに{clauses:unbranched}"
    "@repeatedly {optional}": "<until_you_pass>代わりに{optional}"
  reached:
    "{fact}": ["{fact.noun}になる", "{fact.plain/perfect_plain}状態になる"]
    "({first} or {second})": "{first:fact.plain}かまたは{second:reached}"
    "({first} and {second})": "{first:fact.joining/te}かつ{second:reached}"

  # A card that works from a hidden zone is shown first.
  list:
    "{list}$from[{zone}]": "{zone}にあるこのカードを全員に見せる{item}{list}"
  shown_from:
    "{zone}": "{zone}にあるこのカードを全員に(見せ|見せて)"

  passage:
    "{head}: {list}": "({head:loop}|{head:loop_of_lists}){list:listed_steps}"
    "if {condition}: {list}": "{condition}{list:listed_steps}"
    "if {condition}: {yes}; else: {no}": "{condition}({yes:listed_steps}|{yes:unbranched})[。|{item}|{line}]<else>({no:listed_steps}|{no:passage})"
    "if {condition}: {yes}; else {no}": "{condition}({yes:listed_steps}|{yes:unbranched})[。|{item}|{line}]<else_if>{no:passage}"
    "try: {list}": "<try_all>({list:listed_steps}|{list:sentence})"
    "try: {yes}; else: {no}": "(<try>|<try_all>)({yes:unbranched}|{yes:listed_steps})[。|{item}|{line}]<try_else>{no:passage}"
    "try: {unbranched}": "<try>{unbranched}"
    "@if_taken {offer}, {then}": "{offer:sentence}[。|{line}|{item}]そうした場合{then:passage}"
    "{head}: {branches}": "{head:loop}{branches}"
    "let {variable} be {what}": "{what:named_value}を{variable}とする"
    "set {variable} to {what}": "{what:named_value}を新しい{variable}とする"
    "add {number} to {variable}": "{variable}に{number}を足す"
  listed_steps:
    "{list}": "(<do_this/do>|<do_these/do>|次を繰り返す){open}{list}{close}"
  named_value:
    "{value}": ["{value:number}", "{value:thing.single}", "{value:fact.plain}かどうか"]
  loop:
    "for each {things} {order}": "{things:counted}それぞれについて[{order}]"
    "repeat until {fact}": "{fact:reached}まで繰り返し"
  loop_of_lists:
    "repeat until {fact}": "{fact:reached}まで"
    "repeat {number} times": "{number}と同じ回数だけ"
    "players take turns until {fact}": "{fact:reached}まで<order.in_turn>プレイヤーについて1人ずつ何周でも"
  order:
    backwards: [<order.backwards>, <order.turns_reversed>]
    in any order: <order.chosen>
    "by lowest {number}": "{number}の(小さい|少ない)順に"
    "by highest {number}": "{number}の(大きい|多い)順に"

  clauses:
    "{head}: {clauses}": "{head:loop}{*clauses}"
    "#plain repeat {figure} times: {list}": "次を{figure}回繰り返す{open}{list}{close}"
    "#plain repeat {number} times: {run}": "{run.plain}ことを{number}と同じ回数だけ繰り返す"
    "#plain @taken_by {subject}, $who may {step} until all pass": "<until_all_pass>{subject}は{step:bare_step.te}{may}"
    "#plain @secretly {led}": "{led:in_secret}"
    "#plain for the rest of the game: {standing}": "<lasting.game>{standing}"
    "#plain {period}: {standing}": "{period:regular_period}({standing}|{standing:triggers})"
    "#plain the next time you would {event}: {steps}": "次に自分が{event:bare_event.plain}場合代わりに{steps:unbranched}"
    "#plain the next time {event}: {standing}": "次に{event.plain}時{standing}"
    "{steps}$from[{zone}]": "{zone:shown_from}{*steps:clauses}"
  regular_period:
    "for {figure} turns": <lasting.through_turns whose=自分の count={figure}>
    "until the end of the next turn of {one}": <lasting.through_turn whose={one}の>
    until your next turn or the end of this round: <lasting.until_turn.or_round whose=自分の round={round}>
  bare_step:
    "@settling $who, $maybe[bare], {step}": "{*step}"
  in_secret:
    "@taken_by {subject}, {clauses}": "{subject}は[<sealed.choosing>][<sealed.in_turn>|<sealed.together>]{clauses.plain}"

  deed:
    "#plain nothing": <nothing.step/do>
    "#te nothing": 何もせず
    "$who set {flag} to yes": "{flag}の状態にする~"
    "$who set {flag} to no": "{flag}の状態を解除する~"
    "$who set {adjective} {thing} to yes": "{thing:card_or_piece}を{adjective:quality}の状態にする~"
    "$who set {adjective} {thing} to no": "{thing:card_or_piece}の{adjective:quality}の状態を解除する~"
    "$who set {value} to {thing}": ["{thing:object}{value.state/primitive}にする~", "{thing:value}を{value.state}にする~"]
    "$who set {value} to $gap:thing": "{value.state/primitive}にする~"
    "$who set {value} to {number}": "{value.resource}の数を{number}にする~"
    "$who add $arg:number to {value}": "{value.state}をその数[だけ]増やす~"
    "$who set owner of {piece} to {one}": "{piece:object.piece}{one.anyone}のものにする~"
    "$who set owner of $gap:piece to {one}": "{one.anyone}のものにする~"
    "$who set $arg:thing to {face}": "その{noun.dice}の出目を({face:number}|{face:tag})に変える~"
    "$who add {number} to $arg:thing": "その{noun.dice}の出目を{number}増やす~"
    "$who subtract {number} from $arg:thing": "その{noun.dice}の出目を{number}減らす~"
    "$who return {dice}": "{dice:object.dice}カップに戻す~"
    "$who return $gap:thing": "カップに戻す~"
    "$who lay $gap:tile on {spot} at {number}": "{number}辺ぶん右に回して{spot:thing.spot}に置く~"
    "$who bury {card} in {zone} at {number}": "{card:object.card}{zone}の上から({number:figure}枚|{number:as_many}だけ)目に入れる~"
    "$who announce {value}": "{value.number}を(宣言する|計算する)~"
    "$who reveal {value}": ["{value}を公開する~", "{value:variable}を公開する~"]
    "$who put {amount} {counter_name} on {thing}": "{thing:card_meant}に({counter_name}を{amount}|{amount:as_many}の{counter_name}を)置く~"
    "$who remove {figure} {counter_name} from $gap:card": "から{counter_name}を{figure}{counter}取り除く~"
    "$who gain {goods} only for {event}": "{event:bare_event.plain}時にだけ支払える{goods:object.goods}得る~"
    "$who bury {card} in middle of {zone}": "{card:object.card}{zone}の真ん中に入れる~"
    "$who bury $gap:card in middle of {zone}": "{zone}の真ん中に入れる~"
    "$who pass {zone} to the {side}": "全員同時に{zone}を{side}のプレイヤーに渡す~"
    "{picking} one at a time": "{*picking:one_by_one}"
  one_by_one:
    "@picking {object}, {deed}": "{object.pick}1{counter}ずつ選びそのたびに{*deed}"
  card_or_piece:
    "@as_argument {thing}": "{thing}"

  state:
    "({figure} {bound})": "{figure}が{bound}である~"
    "{setting_name}": "{setting_name}標準は(あり|なし)を採用する~"
    "(during {action})": <under_way>~
    "{flag}": "{flag}の状態である~"
    "({one} is {adjective})": "{one}が{adjective:quality}の状態である~"
    "({player} has seen {card})": "{player:thing.anyone}が{card:thing.card}を見る~"
    "(name of {first} is name of {second})": "{first:thing.card}が{second:thing.card}と同名である~"
    "(name of {thing} is {value})": "{thing.card}の名前が{value}と同じである~"
    "({first} is {second})": "{first:thing.single}が{second:thing.single}(である|と同じである)~"
    "({thing} is {things})": "{thing.single}が{things}である~"
    "({thing} is {adjective})": "{thing.single}が({adjective:quality}|{adjective:tag}|{adjective}{kind})である~"
    "({thing} is on {place})": "{thing.piece.single}が{place:thing.place}にある~"
    "(not ({thing} is nothing))": "{thing.single}がある~"
    "(not ({goods} is nothing))": "{goods:of_a_card}がある~"
    "({thing} is next to {other})": "{thing.single}が{other:thing.single}に隣接する~"
    "({thing} is in {group})": "{thing.single}が{group:thing.group/tile}にある~"
    "(any {counter_name} on {thing})": "{thing.card}の{counter_name}がある~"
    "({action} succeeded)": <succeeded.action/holds>~
    "({things} entered play {so_far})": "{so_far}{things.card}が場に出る~"
    "({things} left play {so_far})": "{so_far}{things.card}が場を離れる~"

  number:
    "#worked_out #sum #signed {regular_number}": "{regular_number}"
  regular_number:
    "{variable}": "{variable}"
    "({left} * {right})": <times left={left:number} right={right:number}>
    "({left} + {right})": <plus.sign left={left:number} right={right:number}>
    "({left} - {right})": <minus.sign left={left:number} right={right:number}>
    "({left} / {right} {rounded})": "<divided left={left:number} right={right:number}>{rounded}"
    "({number} {per})": "{per}{number.figure}"
    "({figures} for {scale})": "{scale}{figures}"
    "(sum of {dice})": <dice.sum dice={dice:things.dice}>
    "(highest of {dice})": <dice.highest dice={dice:things.dice}>
    "(lowest of {dice})": <dice.lowest dice={dice:things.dice}>
    "({total} {number} for each {counted})": "{counted}ごとに求めた{number}の{total}"
    player_count: <player_count.at_start>
  total:
    sum: <total.sum>
    highest: <total.highest>
    lowest: <total.lowest>

  thing:
    "#single #thing #place #piece #card #anyone #player #some_place {variable}": "{variable}"
    "#single @the_only {things}": "<only_one thing={*things} one=1{counter}>"
    "#card top {number} of {zone}": "{zone}の上から{number:as_many}のカード"
  one:
    "{place}": ["{*place:printed_name}", "{*place:printed_place}"]
  things:
    "@described {things}, as {variable}": "{things}以下{variable}"
  modifier:
    "#complex showing {face}": "出目が({face:number}[と同じ]|{face:tag})[の]"
    "#adjective #spare spare": カップの中の
    "#complex with same name": 同じ名前の
    "#complex with same {measure}": "同じ{measure}の"
    "#complex through {thing}": <through landmark={thing}>
    "#complex {way} of {thing}": "{thing.single}から{way}に1歩進んだ先の"
    "#complex {number} steps {way} from {thing}": "{thing.single}から{way}に{number}(歩|と同じ歩数)進んだ先の"
    "#complex up to {figure} steps {way} from {thing}": "{thing.single}から{way}に{figure}歩以内の"
    "#complex between {first} and {second}": <grid.between first={first:thing.single} second={second:thing.single}>
    "#complex in line {way} from {thing}": "{thing.single}から{way}に延びる直線上にある"
    "#complex with highest {measure} with ties removed": "{measure}が同じ{kind}どうしを除いた中で{measure}が最も(多い|高い)"
    "#complex clockwise from {one}": <clockwise first={one}>
  way:
    in any direction: <way.any>
    orthogonally: <way.orthogonally>
    diagonally: <way.diagonally>
    forward: "[{yourself}にとっての]<way.forward>"
    backward: "[{yourself}にとっての]<way.backward>"
    left: "[{yourself}にとっての]<way.left>"
    right: "[{yourself}にとっての]<way.right>"
    sideways: "[{yourself}にとっての]<way.sideways>"
    diagonally forward: "[{yourself}にとっての]<way.diagonally_forward>"
    diagonally backward: "[{yourself}にとっての]<way.diagonally_backward>"
    north: <direction.north>
    north_east: <direction.north_east>
    east: <direction.east>
    south_east: <direction.south_east>
    south: <direction.south>
    south_west: <direction.south_west>
    west: <direction.west>
    north_west: <direction.north_west>

  change:
    "add {number} to {changed}": "{changed:changed_if}{number}だけ増やす"
    "subtract {number} from {changed}": "{changed:changed_if}{number}だけ減らす"
    "divide {changed} by {figure} {rounded}": "{changed:changed_if}{figure}で割った数{rounded}にする"
    "cap {whose} {flow} {resource} at {number} {guard}": "{whose}が{resource}を{flow.plain}時[{guard}]その数の上限を{number}にする"
    "cap {whose} draw at {number} {guard}": "{whose}がカードを引く時[{guard}]その枚数の上限を{number}にする"
    "set {whose} {flow} {resource} to 0 {guard}": "{whose}が{resource}を{flow.plain}時[{guard}]代わりに{resource}はまったく{again:flow.not_plain}"
    "allow {ruling}": "{ruling.plain}ものとして扱う"
    "forbid {ruling}": "{ruling.not_plain}ものとして扱う"
  ruling:
    "{whose} {adjective}": "[{whose}にとって]すべての{kind}が{adjective:quality}である~"
    "{whose} {adjective} {things}": "[{whose}にとって]{things}が{adjective:quality}である~"
    "#plain {whose} {adjective}": "[{whose}にとって]すべての{kind}が{adjective}"
    "#plain {whose} {adjective} {things}": "[{whose}にとって]{things}が{adjective}"
