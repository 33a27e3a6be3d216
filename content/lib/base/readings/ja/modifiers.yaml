# What holds for as long as the card is in force.
phrases:
  standing:
    "@payable {rule}": "{*rule:standing_rule}"
  standing_rule:
    "{change}": "{*change}"
    "@tested_last {change}": "{change}^^"
    "{change}; {standing}": "{change}[し|され|して|かつ|・|/|ただし]{standing:changes}"
    "#guarded @guarded $if[{condition}], {standing}": ["{condition}[{yourself}は]{standing}", "{standing.!guarded}{proviso_opens}{condition:proviso}", "{standing:change},{condition}"]
    "@guarded {during}, {standing}": ["^{during}[は][{yourself}は]{*standing}", "{standing:change},^{during}[のみ]"]
    "@guarded {whose_turn}, {standing}": "{whose_turn}{standing}"
    "@set_in {standing}, {scene}": "{scene}((での|の|で)({during}[は]|{usual_action}(なら|の場合))|では){standing}"
    "@at_usual_time {usual_time}, {standing}": "{usual_time}[の|に|は|:]{*standing}"
    "@at_usual_time {time}, {standing}": "{*standing:change},{time:usual_time}"
  changes:
    "{change}": "{change}"
    "{change}; {changes}": "{change}[し|され|して|かつ|・|/]{changes}"

  target:
    "@as_target {absent}, {value}": "{*value.changeable}"
    "@settling each (a, each (, {target}": "{target:of_every_card}"
    "@as_target rival, {value}": "(((他|ほか)[の]|{yourself}以外の){everyone}|{rival}全員|各{rival}|すべての{rival})(の|は){value.changeable}"
    "@as_target rival, {bare}": "{rival}は{bare:value.changeable}"
    "@as_target anyone, {value}": "{everyone}(の|は){value.changeable}"
    "{whose|your} {flow} {resource} {during}": ["([{whose}(が|の|は)] & [{during}]){flow.plain/can_plain}{resource}[の(数|量)]", "[{whose}の][{during}]{resource}[の]{flow:flow_noun}"]
    "your {flow} {resource} $during[{action}]": "{action}(の|での){flow:flow_noun}{resource}"
    "#price your pay {resource} {during}": ["{during:for_action}{resource}[の(数|量)|コスト]", "{during:cost_of}の{resource}", "{during:of_action}{resource}コスト"]
    "{whose|your} draw": "[{whose}が]引く(カード|[カードの]枚数)"
  of_every_card:
    "@as_target {absent}, {of_each}": "{of_each}"
  of_each:
    "@about {all}, {value}": "{all:all_cards}の{value.changeable}"
  all_cards:
    "@picked {things}, each": "[すべての|全ての]{things:pickable.card.located}[すべて|全て]"
  whose:
    your: "{yourself}"
    "{who}": "{who.!pronoun}"
  flow:
    gain: (得る|もらう|獲得する|手に入れる|受け取る)~
    pay: (支払う|払う)~
    lose: 失う~
  flow_noun:
    gain: "(獲得量|獲得数|獲得^)"
    pay: "(支払い|支払|消費)[量|数]"
  for_action:
    "@in_course_of {action}": "{action}(に必要な|にかかる|に使う|のための|に支払う|に払う)"
    "@in_course_of {event}": ["{event:bare_event.plain}(のに|ために)必要な", "{event:bare_event.noun}(に必要な|にかかる)"]
  cost_of:
    "@in_course_of {action}": "{action}[の]コスト"
  changed:
    "{target}": "{*target}[を|が|は|に|も|:][常に]"
    "{whose|your} {flow} {resource}": "[{whose}が]{resource}を{flow.plain}({when}|場合)[(その|得る|支払う|失う)(数|量)(を|が|は)][常に]"
    "{whose|your} draw": "[{whose}が]カードを引く({when}|場合)[その枚数(を|が)]"
  # A condition between the occasion and the change
  changed_if:
    "{changed}": "{*changed}"
    "{whose|your} {flow} {resource} $if[{condition}]": "[{whose}が]{resource}を{flow.plain}{when}{condition}<amount>を"
    "{whose} draw $if[{condition}]": "{whose}がカードを引く{when}{condition}<amount.cards>を"
    "{target} $if[{condition}]": "{target}は{condition}"

  change:
    "add {plus} to {changed}": "{changed:changed_if}{plus}"
    "add {plus} to {target}": "+{plus:so_many}{target}"
    "add {plus} to {whose|your} gain {resource}":
      - "[{whose}が]{resource}を(得る|もらう|獲得する)({when}|場合)(追加で|さらに|もう){plus:so_many}[多く](得る|もらう|もらえる|得られる|獲得する|得ます)"
      - "[{whose}が]{resource}を[(得る|もらう|獲得する)({when}|場合)]{plus:so_many}(多く|余分に)(得る|もらう|もらえる|得られる|獲得する|得ます)"
    "add {plus} to {whose|your} draw": "[{whose}が]カードを引く({when}|場合)(追加で|さらに|もう){plus:so_many}[多く](引く|引きます)"
    # Nothing less than nothing is ever paid.
    "subtract {minus} from {changed}": ["{changed:changed_if}{minus}", "{changed:price_changed}{minus}[。][ただし]{not_below_zero}"]
    "subtract {minus} from {whose|your} gain {resource}": "[{whose}(が|は)]{resource}を(得る|もらう|獲得する)({when}|場合){minus:so_many}少なく(得る|もらう|獲得する|なる)"
    "subtract {minus} from your pay {resource}": "{resource}を{minus:so_many}少なく(支払う|払う|支払えばよい|払えばよい)"
    # 「建設時、木材−1」 could be a discount as well as a loss.
    "subtract {minus} from your pay {resource} {during}":
      - "^{during}{resource}-{minus:so_many}"
      - "{during:cost_of}[が|は|を|から]({resource}[が|を]{minus}|{resource}{minus:so_many}[分](安くなる|減る|少なくなる|軽減))"
    "@flow_of subtract {minus} from $it, pay, {costing}, {absent}": "^{costing}[を|が|は]{minus}[{not_below_zero}]"
    "@flow_of add {plus} to $it, pay, {costing}, {absent}": "^{costing}[を|が|は]{plus}"
    "@flow_of set $it to 0, pay, {costing}, {absent}": ["^{costing}[を|が|は]({free}|0[{becomes}])", "^{costing:action}(は|が)無料[{becomes}|です]"]
    "set your lose {resource} to 0 {when_lost}": "{resource}(を|は)[すべて|全て|いくつでも]{when_lost}"
    "subtract {figure} from your lose {resource} {when_lost}": "{resource}(を|は)[最大]{figure}[{counter}]まで{when_lost}"
    "subtract {figure} from your lose {resource} {during}": "{during}[は|も]{resource}(を|は)[最大]{figure}[{counter}]まで({between_rounds}|失わない)"
    "set your lose {kept} to 0 {during}": "{during}[は|も]{kept:resource}(を|は)[すべて|全て]{between_rounds}"
    "@scaled {per}, {change}": "{per}{change}"
    "@capped {change}, {figure}, {absent}": "{change}[。][ただし](最大|上限)[で|は][+]{figure}[まで]"
    "multiply {changed} by {figure}": "{changed:changed_if}({figure}倍|×{figure})[{becomes}]"
    "multiply {changed} by 2": "{changed}倍{becomes}"
    "divide {changed} by 2 {rounded}": "{changed:changed_if}半分({rounded}[{becomes}]|{becomes}{rounded})"
    "set {changed} to {number}": ["{changed:changed_if}{number}[{counter}]{becomes}", "{changed:target}(は|が)[常に]{number:figure}[です]"]
    "cap {target} at {number}":
      - "{target}の上限[を|は|が]{number}[{becomes}]"
      - "{target}は(最大[で|でも]{number}[{counter}][まで][{becomes}]|{number}[{counter}](を超えない|を超えません|までになる|が上限[{becomes}]|より大きくならない))"
    "set {target} to 0": ["{target}[を|は|が|の]{free}", "{target.!flow}0"]
    "set your pay {resource} to 0": "{resource}(を|は|が|の){free}"
    "set your pay {resource} to 0 {during}": "{during:needless}{resource}(を|は|が){free}"
    "set your lose {resource} to 0": "{resource}(を|は)(失わない|失いません|失うことはない|失われない)"
    "set your lose {resource} to 0 {during}": "{resource}(を|は){during}[は|も](失わない|失いません|失われない)"
    "set your lose {first} to 0; set your lose {second} to 0": "{first:resource}(と|や){second:resource}(を|は)(失わない|失いません)"
    "allow {resource} instead of {resources}":
      - "({resources}の{instead} & [1[{counter}の]]{resource}[1{counter}](を|で)){may_pay}[何個でも]"
      - "{resource}[1{counter}](を|は){resources}(として|の{instead})({may_pay}|扱える|扱ってもよい|なる)"
      - "{resources}を(支払う|払う)({when}|場合){instead}{resource}(を|で){may_pay}"
      - "{resources}を{resource}で({may_pay}|代用(できる|してもよい|可))"
    "allow {allowed}": "{allowed}"
    "forbid {event}": "{event:forbidden}"
    "forbid {state}": "[{yourself}(が|にとって)]{state:ruled.not_plain/not_can_plain}ものとして扱う"
    "forbid anyone {state}": "<subject.everyone>{state:ruled_for_all.not_plain/not_can_plain}ものとして扱う"
  price_changed:
    "{changed}": "{changed.price}"
    "@holding pay, {changed}": "{changed}"
  not_below_zero: ["(最低|最小|下限)[は]0", "0(未満|より少なく|より小さく)[に]はならない"]
  # An action's cost, where that is of just one resource
  costing:
    "{action}": "{*action}[の]コスト"
    "{event}": ["{*event:bare_event.noun}[の]コスト", "{*event:bare_event.plain}(際の|時の|ときの|ための)コスト"]
  needless:
    "$during[{action}]": "{action}(に|には)"
  between_rounds: ["[次の{round}(に|へ)](残せる|残して{may}|残す{can}|持ち越せる|持ち越せます|持ち越す{can}|持ち越して{may}|持ち越し可[能])"]
  becomes: ["(に|と)(する|なる|します|なります)", として扱う]
  may_pay: ["(支払って|払って|使って|使用して){may}", "(支払える|払える|使える|支払えます|払えます|使えます|使用できる|支払い可[能]|使用可[能])", "(支払う|払う|使う){can}"]
  free:
    - "(支払う|払う)必要(が|は)(ない|ありません)"
    - "(支払わなくて|払わなくて){may}"
    - "(支払わない|払わない|かからない|かかりません|いらない|無料[{becomes}]|なし|免除|無視する|ゼロ[{becomes}])"
    - "[支払い[は|が]]不要[{becomes}|です]"
  plus:
    "$amount[{figure}]": ["(+|プラス){figure}[{counter}][する|される|します|されます|になる|を得る|の修正を受ける]", "{figure}[{counter}][だけ](多いものとして扱う|増やす|増える|上げる|上がる|増やします|増えます|上がります|増加[する]|上昇[する]|アップ[する]|多くなる|高くなる|を加える|加算[する]|増)"]
    "{as_many}": "{as_many}[だけ](増やす|増える|上がる|増えます|を加える)"
    "@scaled {per}, {plus}": "{per}{plus}"
  minus:
    "$amount[{figure}]": ["(-|マイナス){figure}[{counter}][する|される|します|されます|になる]", "{figure}[{counter}][だけ](減らす|減る|下げる|下がる|減らします|減ります|下がります|減少[する]|ダウン[する]|少なくなる|少なくなります|安くなる|低くなる|軽減[する|される]|減|少なくて(よい|済む|すむ))"]
    "{as_many}": "{as_many}[だけ](減らす|減る|下がる)"
    "@scaled {per}, {minus}": "{per}{minus}"
  resources:
    "{resource}": "[1[{counter}の]]{resource}[1{counter}]"
    "{resources} or {resource}": "{resources}(か|や|または|・|,){resource}[1{counter}]"

  allowed:
    "your {adjective} {things}":
      - "([{yourself}(にとって[は]|は)] & [すべての|全ての]{things}(は|が|を|も)[すべて])[{yourself}の]({adjective}|{adjective:quality}){counts_as}"
      - "{things}(も|は){adjective:quality}"
    "your {adjective} {both}": "[{yourself}(にとって|は)]{both:two_tags}(は|が|を|も)[{yourself}(にとって|の)]{adjective:quality}{counts_as}"
    "{state}": "[{yourself}(が|にとって)]{state:ruled.plain}ものとして扱う"
    "{adjective} you": "{yourself}が{adjective:quality}{counts_as}"
  two_tags:
    "@or_tagged {tag}, {tag_noun}": "{tag}[の{kind}|{kind}](と|・|,|も){tag_noun}[の{kind}|{kind}]"
  ruled:
    "@as_target {absent}, {state}": "{*state}"
  ruled_for_all:
    "@named_by {state}": "{*state}"
  counts_as: ["[である](ものとして|として)(扱う|扱います|扱える|扱われる|扱ってよい|みなす)", "{becomes}", "(に加える|に追加する|とみなす|と見なす|とみなします|扱い[{becomes}]|である|です)"]
  forbidden:
    "@done_by {who}, {event}":
      - "{who:banned}は({event:bare_event.not_can_plain}|{event:bare_event.plain}こと(が|は)(できない|できません)|{event:bare_event.te}は(ならない|いけない)|{event:bare_event.noun}[を](禁止|不可))"
    "@done_by you, {event}": "({event:bare_event.not_can_plain}|{event:bare_event.plain}ことが(できない|できません))"
    "@done_by anyone, {event}": ["誰も({event:bare_event.not_can_plain}|{event:bare_event.plain}ことが(できない|できません))", "{event:passive_event.passive_plain/plain}ことはない"]
    "{event}": "{event.not_passive_plain.befalls.defined}^"
    "@done_by rival, {event}": "{rival}は{event:others_event.not_can_plain}"
  banned:
    "{who}": "{*who}"
    rival: "((他|ほか)の{everyone}|{rival}全員)"
