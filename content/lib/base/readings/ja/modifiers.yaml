# What holds for as long as the card is in force.
phrases:
  standing:
    "@payable {rule}": "{*rule:standing_rule}"
  standing_rule:
    "{change}": "[{always}]{*change}"
    "{change}; {standing}": "{change}[し|され|して|かつ|・|/|ただし]{standing:changes}"
    "#guarded @guarded $if[{condition}], {standing}": ["{condition}[{yourself}は]{standing}", "{standing.!guarded}{proviso_opens}{condition:proviso}", "{standing:change},{condition}"]
    "@guarded {during}, {standing}": ["^{during}[は][{yourself}は]{*standing}", "{standing:change},^{during}[のみ]"]
    "@guarded {whose_turn}, {standing}": "{whose_turn}{standing}"
    "@set_in {standing}, {scene}":
      - "{scene}((での|の|で)({during}[は]|{usual_action}(なら|の場合|は|:|→|の{when}|に限り|に限って|[で]のみ|[で]だけ|^))|では){standing}"
      - "{scene}で{usual_action}(になったら|になると|になった{case}|が起きたら|をする{case}|する{case}){standing}"
      - "{scene}で戦う({when}|場合[は]|なら|と)[だけ|のみ]{standing}"
      - "({scene}が(戦場|{value.place})|(戦場|戦う場所)が{scene})(なら|であれば|の{case}|の時)[だけ|のみ]{standing}"
      - "{value.place}が{scene}(である|の){usual_action}(では|なら|は|の場合[は]){standing}"
    "@at_usual_time {usual_time}, {standing}":
      - "{usual_time}[の|に|は|には|:|のみ|だけ][{yourself}は]{*standing}"
      - "{usual_time:usual_action}(中|の間|で|の{when}|において|での|の)[は|の]{*standing}"
    "@at_usual_time {time}, {standing}": "{*standing:change},{time:usual_time}"
  changes:
    "{change}": "{change}"
    "{change}; {changes}": "{change}[し|され|して|かつ|・|/]{changes}"

  target:
    "@as_target {absent}, {value}": "{*value.changeable}"
    "@as_target {absent}, {of_this}": "{of_this}"
    "@settling each (a, each (, {target}": "{target:of_every_card}"
    "@as_target rival, {value}": "(((他|ほか)[の]|{yourself}以外の){everyone}|{rival}全員|各{rival}|すべての{rival})(の|は){value.changeable}"
    "@as_target rival, {bare}": "{rival}は{bare:value.changeable}"
    "@as_target anyone, {value}": "{everyone}(の|は){value.changeable}"
    "@as_target {absent}, {price}": "{noun.piece}[の]{*price:value.changeable.price}^"
    "{whose|your} {flow} {resource} {during}": ["([{whose}(が|の|は)] & [{during}]){flow.plain/can_plain}{resource}[の(数|量)]", "[{whose}の][{during}|{during:of_action}]{resource}[の]{flow:flow_noun}"]
    "your {flow} {resource} $during[{action}]": "{action}(の|での){flow:flow_noun}{resource}"
    "#price your pay {resource} {during}": ["{during:for_action}{resource}[の(数|量)|コスト]", "{during:cost_of}の{resource}", "{during:of_action}{resource}[の]コスト"]
    "{whose|your} draw": "[{whose}が]引く(カード|[カードの]枚数)"
  of_this:
    "@about #card this, {value}": ["{one:this_one}は{value.changeable}"]
  of_every_card:
    "@as_target {absent}, {of_each}": "{of_each}"
  of_each:
    "@about {all}, {value}": "{all:all_cards}(の|は)[すべて|全員]{value.changeable}"
  all_cards:
    "@picked {things}, each": "[すべての|全ての]({things:things.card.located}|{things:owned_in_play}|{things:own_in_play})[すべて|全て|全員]"
  own_in_play:
    "@in_play {things}, of each rival": "{things.in_play.owned.!located}"
  whose:
    your: "{yourself}"
    "{who}": "{who.!pronoun}"
  flow:
    gain: (得る|もらう|獲得する|手に入れる|受け取る|^入る|^手に入る)~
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
    "{target}": "{*target}[を|が|は|に|も|:][{ever}]"
    "{whose|your} {flow} {resource}": "[{whose}が]{resource}を{flow.plain}({when}|場合)[(その|得る|支払う|失う)(数|量)(を|が|は)][{ever}]"
    "your {flow} {resource}": "{resource}[の]{flow:flow_noun}[の]{when}(その(数|量)|獲得(量|数)|支払い(量|数))[を|が|は]"
    "{whose|your} draw": "[{whose}が]カードを引く({when}|場合)[その枚数(を|が)]"
  ever: ["{always}", 毎回, 必ず, "(通常|普段|いつも|本来)より", "{always}(通常|普段)より"]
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
      - "[{whose}が]{resource}を{getting.plain}({when}|場合[は]|なら)[{ever}](追加で|さらに|もう){plus:so_many}[多く]{getting.plain/can_plain/noun}"
      - "[{whose}が]{resource}(を|が)[{getting.plain}({when}|場合[は]|なら)][{ever}]{plus:so_many}(多く|余分に|余計に){getting.plain/can_plain/noun}"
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
    "@flow_of set $it to 0, pay, {costing}, {absent}": ["^{costing}[を|が|は][{always}]({free}|0[{becomes}])", "^{costing:action}(は|が)無料[{becomes}|です]"]
    "set your lose {resource} to 0 {when_lost}": "[{round_is_over}][{yourself}は]{resource:kept}[{round_is_over}][すべて|全て|いくつでも]{when_lost}[{bracket}({during}[は|も]{not_lost}|{between_rounds}){bracket}]"
    "set your lose {kept} to 0 {during}":
      - "({during}[は|も][{yourself}は] & {kept})[すべて|全て]({between_rounds}|{not_lost})"
      - "({during}[は|も] & {kept}){not_lost}{bracket}[すべて]{between_rounds}{bracket}"
      - "({during:even_during}[{yourself}は] & {kept})[すべて|全て]({between_rounds}|{not_lost})"
    "set your lose {first} to 0 {when_lost}; set your lose {second} to 0 {when_lost}":
      - "[{round_is_over}]{first:resource}(と|や|・){second:kept}[{round_is_over}][すべて|全て]{when_lost}"
    "subtract {figure} from your lose {resource} {when_lost}": "[{round_is_over}]{resource:kept}[{round_is_over}][最大]{figure}[{counter}](まで[は]|だけ){when_lost}"
    "subtract {figure} from your lose {resource} {during}": "({during}[は|も] & {resource:kept})[最大]{figure}[{counter}](まで[は]|だけ)({between_rounds}|{not_lost})"
    "@scaled {per}, {change}": "{per}{change}"
    "@capped {change}, {figure}, {absent}": "{change}[。][ただし](最大|上限)[で|は][+]{figure}[まで]"
    "multiply {changed} by {figure}": "{changed:changed_if}({figure}倍|×{figure})[{becomes}]"
    "multiply {changed} by 2": "{changed}倍{becomes}"
    "divide {changed} by 2 {rounded}": "{changed:changed_if}半分({rounded}[{becomes}]|{becomes}{rounded})"
    "set {changed} to {number}": ["{changed:changed_if}{number}[{counter}]{becomes}", "{changed:target}(は|が|→|=)[{always}]{number:figure}[です]"]
    "cap {target} at {number}":
      - "{target}の上限[を|は|が]{number}[{becomes}]"
      - "{target}は(最大[で|でも]{number}[{counter}][まで][{becomes}]|{number}[{counter}](を超えない|を超えません|までになる|が上限[{becomes}]|より大きくならない))"
    "set {target} to 0": ["{target}[を|は|が|の][{always}]{free}", "{target.!flow}[{always}]0"]
    "set your pay {resource} to 0": "{resource}(を|は|が|の){free}"
    "set your pay {resource} to 0 {during}": "({during:needless}|{during:of_action}){resource}(を|は|が){free}"
    "set your lose {resource} to 0": "{resource}(を|は)(失わない|失いません|失うことはない|失われない)"
    "set your lose {first} to 0; set your lose {second} to 0": "{first:resource}(と|や){second:resource}(を|は)(失わない|失いません)"
    "allow {resource} instead of {resources}":
      - "({resources}の{instead} & [1[{counter}の]]{resource}[1{counter}](を|で)){may_pay}[1(対|:)1[で]][何個でも]"
      - "{resource}[1{counter}](を|は){resources}(として|の{instead})({may_pay}|扱える|扱ってもよい|なる)"
      - "{resources}を(支払う|払う)({when}|場合){instead}{resource}(を|で){may_pay}"
      - "{resources}を{resource}で({may_pay}|代用(できる|してもよい|可))"
    "@holding instead of {paid}, {change}": "[{yourself}が]{paid:resource}を(支払う|払う)({when}|場合){change}"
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
    "{action}": "{*action}[の|時の|にかかる]コスト"
    "{event}": ["{*event:bare_event.noun}[の]コスト", "{*event:bare_event.plain}(際の|時の|ときの|ための)コスト"]
  needless:
    "$during[{action}]": "{action}(に|には)"
  kept:
    "{resource}": "[{held}|{yourself}の]{resource}[を|は|が|だけは]"
  even_during:
    "$during[{action}]": "[{round}[の](終わり|終了[時]|最後)の]{action}[{bracket}{other:action.nobodys}{bracket}](になっても|が来ても|でも|で|に)"
  round_is_over: ["{round}[の](終了{when}|終了後|終わり[に|で]|最後に|末[に])[も]", "{round}が(終わっても|変わっても|終了しても)", "{round}をまたいで[も]"]
  between_rounds:
    - "[{losing.not_te/not_joining/not_passive_joining}[に]]([すべて] & [次の{round}(に|へ|まで)|次[{round}](に|へ)]){carrying}"
    - "{not_lost},[すべて]{carrying}"
  carrying: ["{keeping.can_plain/plain/noun/passive_plain}", "{keeping.te}{may}", "{keeping.plain}{can}", "{keeping.joining}(可[能]|ok)", 持ち越し]
  keeping: ["(残す|残る|持ち越す|持越す|繰り越す|保管する|保持する|キープする|貯めておく|残しておく|取っておく|引き継ぐ)~"]
  not_lost: ["{losing.not_plain/not_passive_plain}", "{losing.not_te}{may}", "{losing.plain}(ことは|必要は|必要が)(ない|ありません)"]
  losing: ["(失う|捨てる|なくなる|消える|減る)~"]
  becomes: ["(に|と)(する|なる|します|なります)", として扱う]
  may_pay: ["(支払って|払って|使って|使用して|充てて|あてて){may}", "(支払える|払える|使える|支払えます|払えます|使えます|使用できる|支払い可[能]|使用可[能])", "(支払う|払う|使う){can}"]
  free:
    - "(支払う|払う)必要(が|は)(ない|ありません)"
    - "(支払わなくて|払わなくて){may}"
    - "(支払わない|払わない|かからない|かかりません|いらない|(無料|タダ|ただ)[{becomes}|です]|なし|免除|無視する|ゼロ[{becomes}])"
    - "[支払い[は|が]]不要[{becomes}|です]"
  plus:
    "$amount[{figure}]":
      - "(+|プラス){figure}[{counter}][する|される|します|されます|になる|になります|です|を得る|[の][{always}](修正|修整|補正|ボーナス|バフ)[を(受ける|得る|受けます|得ます)]]"
      - "{figure}[{counter}][だけ|を|分](多いものとして(扱う|扱います)|の(ボーナス|修正|補正)[が(つく|つきます|付く|付きます|入る|入ります)|を(得る|得ます)]|増|増し[{becomes}]|おまけ[が(つく|付く|つきます|付きます)]|{rising.plain/noun/passive_plain}|{rising.te}ください)"
    "{as_many}": "{as_many}[だけ|を]{rising.plain/noun/passive_plain}"
    "@scaled {per}, {plus}": "{per}{plus}"
  minus:
    "$amount[{figure}]":
      - "(-|マイナス){figure}[{counter}][する|される|します|されます|になる|になります|です|[の](修正|修整|補正)[を(受ける|受けます)]]"
      - "{figure}[{counter}][だけ|を|分](減|引き|安い|少なくて{may}|{falling.plain/noun/passive_plain}|{falling.te}ください)"
    "{as_many}": "{as_many}[だけ|を]{falling.plain/noun/passive_plain}"
    "@scaled {per}, {minus}": "{per}{minus}"
  rising: ["(増える|増やす|上がる|上げる|多くなる|高くなる|大きくなる|強くなる|伸びる|増加する|上昇する|アップする|加算する|加える|足す|プラスする|上乗せする|強化する|盛る|多く数える|多く扱う)~"]
  falling: ["(減る|減らす|下がる|下げる|少なくなる|安くなる|低くなる|小さくなる|弱くなる|減少する|低下する|ダウンする|軽減する|割引する|マイナスする|少なくて済む|少なくてすむ|安く済む|軽くなる)~"]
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
    "@done_by anyone, {on_this}": "{one:this_one}は{on_this.noun}の対象に(ならない|なりません|できない|できません|されない)"
    "@done_by rival, {event}": "{rival}は{event:others_event.not_can_plain}"
  banned:
    "{who}": "{*who}"
    rival: "((他|ほか)の{everyone}|{rival}全員)"
