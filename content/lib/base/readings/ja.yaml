# The ways in which an effect may be typed in Japanese.
# compiler/reading/ explains the notation: patterns.py, meanings.py and tables.py. game_words.py lists the categories that
# come from the game's own words.

# Any word of a line may be typed for another. The game's own word for something is taken first.
alike:
  - [VP, 勝利点, 点, 得点, 勝利ポイント, ポイント]
  - [手番, ターン]
  - [手番の流れ, 手番, ターン]
  - [ラウンドの流れ, ラウンド]
  - [山札, デッキ, 山]
  - [捨て札, 捨札, 捨て山, 捨て札置き場]
  - [サイコロ, ダイス, さいころ]
  - [コマ, 駒]
  - [フェイズ, フェーズ]
  - [アクション, 起動]
  - [インスタント, 即時]
  - [得る, える, もらう, 貰う, 獲得する, 手に入れる, 受け取る, ゲットする, 入手する]
  - [支払う, 払う, はらう, しはらう, 消費する]
  - [失う, うしなう, 失なう]
  - [奪う, うばう, 奪い取る, 盗む]
  - [引く, ひく, ドローする]
  - [行う, 行なう, おこなう, する, 実行する]
  - [勝利する, 勝つ]
  - [敗北する, 負ける, 敗れる]
  - [建設する, 建てる, 建築する]
  - [置く, おく]
  - [移動させる, 移動する, 動かす, 移す]
  - [破壊する, 壊す]
  - [購入する, 買う]
  - [戻す, もどす, 返す]
  - [加える, 入れる]
  - [見る, みる, 確認する]
  - [振る, ふる]
  - [振り直す, 振りなおす, ふりなおす, リロールする]
  - [シャッフルする, 混ぜる, 切り直す]
  - [適用する, 発動する, 使う, 解決する]
  - [出す, プレイする]

# Other ways to say a primitive than its `do`. A key of the words stands for that entry's `do`.
actions:
  draw:
    - "([{zone}から] & [(カード|手札)[を]] & {cards})[の(カード|手札)を](引く|ひく|ドローする)~"
    - "{cards}[の]カード[を](引く|ひく|ドローする)~"
    - "^(カード[を]{cards}|{cards}のカードを)(得る|もらう|獲得する)~"
  steal: "([{victim}から] & {goods!})取る~"
  discard: "[{card!}](捨てる|すてる)~"
  pick_up: "[{card!}]手札に(戻す|回収する)~"
  move.card: [move.card.hand, move.card.stack, "([{card!}] & {zone}(に|へ))(移す|送る|戻す)~"]
  look_at: "[{card!}](自分だけ|こっそり)(見る|確認する)~"
  reveal: "[{card!}](公開する|見せる)~"
  return: [return.own, "[{piece!}][{world}から](戻す|^取り除く|^除去する)~"]
  roll: "{die}[を](振る|ふる)~"
  reroll: "[その|自分の|自分が振った]{die}[を][1(回|度)](振り直す|振りなおす)~"
  skip_turn.next: ["1回休みである~", "次の(手番|ターン)を(飛ばす|スキップする)~"]
  extra_turn.next: "(追加|もう1回|もう1度)[の|で](手番|ターン)を(行う|得る)~"

phrases:
  # A card's abilities

  effect:
    "{ability}": "{*ability}"
    "@abilities {effect}, {ability}":
      - "{effect}{line}{*ability}"
      - "{effect}。[ただし|また|さらに]{*ability.timed/standing}"
      - "{effect.standing}。[また|さらに]{*ability.untimed}"

  ability:
    "#untimed $untimed: {steps}": "{steps}"
    "#timed $untimed: {steps}": "^{at_once}[:]{steps}"
    "#timed {moment}: {steps}": ["{moment}[効果][:][{line}]{steps}", "{moment}[効果][:]{steps:paid_for}"]
    "#timed {trigger}": "{trigger}"
    "#timed once per {limit}, {trigger}":
      - "{limit}[:]{trigger}"
      - "{trigger}[。][ただし|この効果は]{limit}[使える|使用できる]"
    "#timed once per {unit}, {occasion}: {steps}": "(各|毎){unit}{occasion:first_occasion}{steps}"
    "#standing {standing}": "[{always}[:]]{standing}[{always}]"

  at_once: [即時, ただちに, 直ちに, すぐに, "[このカードを](出した|プレイした){when}"]
  always: [常時, 永続, "(常時|永続)効果", 常に, ずっと]
  limit:
    "{unit}": ["[各|毎|1]{unit}[に|につき|ごとに|中|中に]1(回|度)[まで|だけ|のみ]"]
  unit:
    turn: (手番|ターン)
    round: (<round.name>|ラウンド)
    game: ゲーム

  paid_for:
    "{cost}; {steps}": "{cost}{steps}"
  cost:
    "$who pay {goods}": "{goods}→"
    "{run}": ["{run.cost.plain}(:|と)", "{run.cost.noun}:"]

  trigger:
    "{occasion}: {steps}": "{occasion}[:|→][{line}]{steps}"
    "{occasion} $if[{condition}]: {passage}": "{occasion}{condition}{passage:unbranched}"
    "instead of {event}: {steps}": "{event.plain/passive_plain}{case}(代わり|かわり)に{steps}"
    "instead of {event} $if[{condition}]: {steps}": "{event.plain/passive_plain}{case}{condition}(代わり|かわり)に{steps}"
    "instead of {event}: nothing": "{event.not_passive_plain/not_plain.befalls}"
    "after you roll {die} {during}: may reroll {die}": "[{during}][自分が]振った{die}を振り直して{may}"

  # Occasions and events

  when: [時, とき, 際, 時に, ときに, 際に, 時には]
  after: ["(後|あと|直後)[に|で]"]
  every_time: ["(たび|度|ごと|毎)[に]"]
  case: ["場合[は|には]", "(時|とき)[は]", "なら[ば]"]

  occasion:
    "after {event}":
      - "{event.past/passive_past}({after}|{when}|{every_time})"
      - "{event.plain/passive_plain}({every_time}|{when}|と)"
      - "{event.then/passive_then}"
      - "^{event.noun}[の]({when}|{after}|{every_time}|で|→)"
    "after {who|you} {action}": "[{who}(の|が)]{action.taken}[の]({when}|{after}|{every_time}|終了{when}|終了{after}|終わりに|最後に)"
    "before {who|you} {action}": "[{who}の|毎|各]{action.taken}[の](開始{when}|(直前|前|初め|始め|はじめ|最初)に)"
    "after {action}": "[各|毎]{action.nobodys}[の](終了{when}|終わりに|最後に)"
    "before {action}": "[各|毎]{action.nobodys}[の](開始{when}|(初め|始め|はじめ|最初)に)"
    "before {event}": "{event.plain}(直前|前)に"
    "after end_game": [<end_game/when>, "ゲーム[の](終了{when}|終わりに|最後に)"]
    "after {thing} enters play": "{thing.card.single}が場に出た({when}|{after})"
    "after {thing} leaves play": "{thing.card.single}が場を離れた({when}|{after})"
    "after {who|you} gain {resource} $if[amount {bound}]":
      - "[{who}が][1(度|回)に]{resource}を{bound}得(たら|た({when}|{after}))"
    "after {who|you} gain {resource} $if[amount >= {figure}]":
      - "[{who}が][1(度|回)に]{figure}{resource}以上[を]得(たら|た({when}|{after}))"
    "after you roll {die} {during} $if[your {die} {bound}]":
      - "[{during}]{die}(を振って|で){bound}[の目]が出た(ら|{when})"
  first_occasion:
    "after {who|you} {event}": "([{who}が] & (最初に|初めて)){event:bare_event.past}({when}|{after})"

  who:
    "#pronoun you": (自分|あなた|自身)
    rival: ({rival}|{rival}の誰か|他の誰か)
    anyone: (誰か|だれか|いずれかのプレイヤー|プレイヤー|^全員|^全プレイヤー)

  bare_event:
    "@as_event {deed}": "{*deed}"
  event:
    "@done_by you, {bare_event}": "{*bare_event.plain/past/then/noun}"
    "@done_by {who}, {bare_event}": "{who}(が|は){*bare_event.plain/past/then/noun}"
    "#befalls @done_by anyone, {passive_event}": "{*passive_event}"
    "#within {event} {during}": "{during}[は]{*event.!within}"
  passive_event:
    "@as_event {befallen}": "{*befallen}"
    "@as_event {happening}": "{*happening}"
  befallen:
    "@picking {thing}, {deed}": "{thing.single}(が|は){*deed.passive_plain/passive_past/passive_then/not_passive_plain}"
    "{deed}": "{*deed.passive_plain/passive_past/passive_then}"

  during:
    "$during[{action}]": "{action}(で|での|では|中|中に|中の|の間|の{when}|{when}|において|によって|による)"

  # Sentences

  steps:
    "{passage}": "{passage}"
    "{steps}; {passage}": "{steps}(。|{line})[{next}]{passage}"
  next: ["その後[に]", "そのあと", さらに, 更に, そして, "次に", また, いずれの場合も, どちらの場合も]

  passage:
    "{unbranched}": "{unbranched}"
    "if {condition}: {yes}; else: {no}": "{condition}{yes:sentence}[。]{otherwise}{no:passage}"
    "try: {run}; else: {sentence}":
      - "[可能なら]{run.plain/noun}。[それが](できなければ|できない{case})[代わりに]{sentence}"
      - "{run.cost.plain/noun}。(払えなければ|支払えなければ|(払えない|支払えない){case})[代わりに]{sentence}"
  unbranched:
    "{sentence}": "{sentence}"
    "@if_taken {offer}, {sentence}": "{offer:sentence}。{if_so}{sentence}"
    "{offer}; else: {sentence}": "{offer:sentence.optional}。{if_not}{sentence}"
  otherwise: [そうでなければ, "そうでない{case}", "それ以外(なら|は|の{case})", さもなくば]
  if_so: ["(そうした|した|支払った|払った|捨てた|戻した)({case}|ら)"]
  if_not: ["(そうしなかった|しなかった|支払わなかった|払わなかった|そうしない|しない)({case}|ら)"]

  sentence:
    "{clauses}": ["{*clauses.plain/noun}", "{clauses.te}(ください|下さい)"]

  # A condition, a subject and a "may" each reach to the end of their sentence.
  clauses:
    "{run}": "{*run}"
    "{optional}": "{*optional}"
    "if {condition}: {clauses}": "^{condition}{*clauses}"
    "try: {run}": "(可能なら|可能であれば|できれば){*run}"
    "{led}": "{*led}"
    "{first}; {rest}":
      - "{first:run.joining.!cost}[{next}]{*rest:optional}"
      - "{first:run.joining/te}[{next}]{*rest:led}"
      - "{first:subject_run.joining/te}{*rest:led}"
    "{run}; if {condition}: {clauses}": "{run.joining/te}[{next}]{condition}{*clauses}"
    "for each {things}: {clauses}": "{things:counted}(それぞれについて|ごとに^){*clauses}"
    "repeat {figure} times: {clauses}": "{figure}回{*clauses:run}"
    "#plain repeat {figure} times: {run}": "{run.plain}[こと]を{figure}回(行う|繰り返す|行います|繰り返します)"
    "#plain repeat {figure} times: $who may: {run}": "{run.plain}[こと]を{figure}回まで(行って|繰り返して){may}"
  led:
    "@taken_by {subject}, {clauses}": ["{subject}(は|が|も)[それぞれ|各自]{*clauses}", "{subject.each}は全員{*clauses}"]
  subject_run:
    "@taken_by {subject}, {run}": "{subject}(は|が)[それぞれ]{*run}"

  may: ["[も](よい|良い|いい|よいです|いいです|かまわない|かまいません|構わない|構いません)"]
  optional:
    "#plain #optional $who may: {run}":
      - "{run.te}{may}"
      - "{run.plain}こと(が|も)(できる|できます|出来る)"
      - "{run.can_plain}"
      - "{run.plain/noun}[。]任意"
      - "任意で{run.plain/noun}"
    "#plain @if_taken $who may: {price}, {run}": "{price:run.cost.then}{run.plain/noun/can_plain}[任意]"

  run:
    "{step}": "{*step}"
    "{first}; {rest}":
      - "{first:step.joining/te.!choosing}[{next}]{*rest:run}"
      - "{first:step.joining/te.choosing}^{*rest:run}"
      - "{first:step.noun}^[{next}]{*rest:run}"
      - "{first:step.cost.plain}ことで{*rest:run}"

  step:
    "{deed}": "[追加で|新しく|新たに]{*deed}"
    "@each_of_goods {deed}": "{*deed}"
    "@scaled {per}, {step}": "{per}{*step}"
    "$who choose one: {options}": ["{*options}", "{one_of_these}{open}{options:listed_options}{close}"]
    "{list}": "次を[すべて][順に]行う~{open}{list}{close}"
  one_of_these: ["(次|以下)(の|から|のうち)[どれか|いずれか|どちらか][1つ][を](行う|選ぶ|選んで行う|行います|選びます)"]
  options:
    "@either {first}, {second}": "{first:run.plain}か[または]{*second:run}"
  listed_options:
    "@either {first}, {second}": ["{first:steps}{item}{second:steps}", "{first:listed_options}{item}{second:steps}"]
  list:
    "{steps}": "{steps}"
    "{list}; {steps}": "{list}{item}{steps}"

  subject:
    you: (あなた|自分)
    "{one}": "{one.anyone}"
    "#pick #each each (a player)": ["[あなたを含む|自分を含む](各プレイヤー|全プレイヤー|全員|プレイヤー全員|すべてのプレイヤー|全てのプレイヤー)"]
    "#pick #each each (a rival)": ["(他|ほか)の(各プレイヤー|全プレイヤー|全員|すべてのプレイヤー)", "^{rival}"]
    "@picked {things}, each": ["{things.anyone}(全員|すべて)", "各{things.anyone}", "{things:each_described}"]
    "@picked {things}, 1": "{things.anyone}1{counter}"
    "#pick (a rival)": ^相手
  each_described:
    "@described {things}, {modifier}": "{modifier}各{things.anyone}"

  # What is done

  deed:
    "@picking {object}, {deed}": "{object.pick}(選び|選んで|選択し|選択して|指定し)[それぞれ]{*deed}"
    "#choosing $who choose {object}": "{object.pick}(選ぶ|選択する|指定する)~"
    "$who {action}": "[自分の]{action}[アクション][を][1(回|度)](行う|行なう|実行する|する)~"
    "$who steal {object} from (a rival)": "^{object.goods}(奪う|盗む)~"
    "$who discard {object}": "{object:from_hand}(捨てる|捨て札にする)~"
    "$who put {pieces} on {place}": "({pieces:to_put} & {place:thing.place}(に|へ))(置く|おく)~"
    "$who put {figure} {counter_name} on {thing}": "({thing.card}に & {counter_name}を{figure}[{counter}])(置く|乗せる|載せる)~"
    "$who remove {figure} {counter_name} from {thing}": "({thing.card}から & {counter_name}を{figure}[{counter}])取り除く~"
    "$who remove all {counter_name} from {thing}": "({thing.card}から & {counter_name}を{all})取り除く~"
    "$who use {moment} of {thing}": "{thing.card}の{moment}[効果]を[1(回|度)](発動する|適用する|使う)~"
    "$who set {value} to {thing}": "{value.state}を{thing}にする~"
    "$who set {value} to {number}": "{value.state.number}を{number}にする~"
    "$who add {amount} to {value}": "{value.state.number}を{amount}増やす~"
    "$who subtract {amount} from {value}": "{value.state.number}を{amount}減らす~"
    "#noun $who gain {goods}": ["{goods.!either}", "{goods:gains}"]
    "#noun $who lose {goods}": "{goods:losses}"
    "#noun $who draw $amount[{figure}]": ["^(カード|手札)+{figure}[枚]", "^+{figure}カード"]
    "$who gain $amount[{figure}] {resource}": "{resource}[を]+{figure}する~"

  from_hand:
    "@picked {things}, {quantity}": ["{things:in_hand}を{quantity}", "{things:in_hand}{quantity}を", "{quantity}の{things:in_hand}を"]
  in_hand:
    "@described {things}, #located in ($own[hand])": "{things.card.!located.!owned}"
  to_put:
    "@picked {things}, {quantity}": ["{things:own_spare}を[{quantity}]", "{things:own_spare}{quantity}を"]
  own_spare:
    "@described {things}, #adjective spare": "{things:own_pieces}"
  own_pieces:
    "@described {things}, #owner $own": "[自分の|あなたの]{things:noun.piece}"

  # Goods and amounts

  counter: [個, コ, こ, つ, 枚, 人, 点, 回, 回分, 体, 柱, 本, 匹, 種類, か所, ヶ所, 箇所, 金, 台, 隻, 軒]
  all: [すべて, 全て, 全部, 全員]

  item_of_goods:
    "$amount[{figure}] {resource}": ["{resource}[×]{figure}[{counter}]", "{figure}[{counter}][の]{resource}"]
    "{as_many} {resource}": "{as_many}の{resource}"
  goods:
    "{item_of_goods}": "{item_of_goods}"
    "{goods} and {item_of_goods}": "{goods.!either}(と|および|+|・|,){item_of_goods}"
    "{goods} and {scaled_item}": "{goods.!either}と{scaled_item}"
    "#either $any[{alternatives}]$": "{alternatives}[のいずれか|のどちらか]"
  scaled_item:
    "@scaled {per}, {item_of_goods}": "{per}{item_of_goods}"
  alternatives:
    "{first} $or {second}":
      - "{first:item_of_goods}(か|または|・^){second:item_of_goods}"
      - "{first:alternatives}(か|または|・){second:item_of_goods}"
  gains:
    "$amount[{figure}] {resource}": ["+{figure}{resource}", "{resource}+{figure}[{counter}]"]
    "{first} and {second}": "{first:gains}[と|・]{second:gains}"
  losses:
    "$amount[{figure}] {resource}": ["-{figure}{resource}", "{resource}-{figure}[{counter}]"]

  amount:
    "$amount[{figure}]": "[追加で|さらに]{figure}[{counter}][だけ|ずつ]"
    "{as_many}": "{as_many}[だけ]"
  as_many:
    "{number}": ["{number.!figure}(と同じ数|と同じ枚数|と同数|に等しい数|分|と同じ)", "{number.count}"]
    "$that:number": その数

  per:
    "per {counted}": "{counted}[1{counter}]{each}"
    "per {figure} {counted}": "{counted}{figure:several}{counter}{each}"
    "per {value}": "{value.number}1[{counter}]{each}"
    "per {figure} {value}": "{value.number}{figure:several}[{counter}]{each}"
  several:
    "@more_than_one {figure}": "{figure}"
  each: [につき, に付き, ごとに, 毎に, あたり]

  # Things

  object:
    "{thing}": ["{*thing.!unquantified.!goods.!zone}を", "{*thing.goods/zone}[を]"]
    "@picked {things}, {quantity}": "{things:pickable}を{quantity}"
    "@picked {things}, 1": "{things:pickable}を"
    "@picked {things}, each": "{things:pickable}を"
    "@picked {from_zone}, {quantity}": "{from_zone}{quantity}[を]"
    "#goods {amount} {resource}": "{resource}[を]{amount}"
    "#goods {as_many} {resource}": "{as_many}だけ{resource}を"
    "#goods all {resource}": ["[自分の|あなたの]{resource}(を{all}|{all}を)", "{all}の{resource}を"]
    "#goods $bare[{resource}]": "{resource}[を]"
  from_zone:
    "@described @noun #card card, #located in {zone}": "{zone}から"

  thing:
    "#single {one}": "{*one}"
    "#unquantified @picked {things}, 1": "{things:pickable}"
    "@picked {things}, {quantity}": ["{things:pickable}{quantity}", "{quantity}の{things:pickable}"]
    "@picked {things}, each": ["{things:pickable}それぞれ", "各{things:pickable}"]
    "@picked {things}, 1": "(好きな|任意の){things:pickable}"
    "#goods {goods}": "[追加で]{goods}"
    "{zone}": "{*zone}"
    "#card top {figure} of {zone}": "{zone}の(上|1番上)から[カード[を]]{figure}枚"
    "#card them": "(それら|それらのカード)[すべて]"
    "#card the rest": "(残り|残りのカード)[すべて]"
  # A card that is nowhere in particular could be any card in the game, which nobody means.
  pickable:
    "{things}": ["{*things.!card}", "{*things.card.located/owned}", "{*things.card}^"]
    "@described {things}, #owner $own": "{things.piece.alone}"
  counted:
    "{things}": ["{*things.!card}", "{*things.card.located/owned}"]
    "@described {things}, #owner $own": "{things.piece.alone}"
    "@described {things}, #adjective #located in_play": "{things.card.owned.!located}"

  quantity:
    "{figure}": "[ちょうど]{figure}[{counter}][だけ|ずつ]"
    "1": (ひとつ|ひとり)
    "2": (ふたつ|ふたり)
    "up to {figure}": ["[最大]{figure}[{counter}]まで", "最大{figure}[{counter}]"]
    each: "{all}"
    some: "(好きな|望む|任意の)(数|枚数|個数)[だけ]"
    random: ["(ランダムに|無作為に)1[{counter}]", "1{counter}(ランダムに|無作為に)"]

  one:
    "#player #anyone #thing #pronoun you": (自分|あなた)
    "#card #thing this": このカード
    "$that:{kind}": "(その|選んだ){*kind}"
    "#player #anyone $that:player": その人
    "#player #anyone $that:rival": "[その]相手"
    "#card $that:card": それ
    "#piece $that:piece": それ
    "#place $that:place": (そこ|それ)
    "#tile $that:tile": (そこ|それ)
    "{named}": "{*named}"
    "{tag}": "{*tag}"
    "#action {action}": "{action}"
    "{value}": "{*value.thing}"
    "#card (top of {zone})": "{zone}の(1番上|いちばん上|トップ)[の][カード][1枚]"

  rival: ["(他|ほか)[の]プレイヤー", 対戦相手, 相手, 相手プレイヤー, 敵プレイヤー]
  noun:
    "@noun #player #anyone #thing rival": "{rival}"

  # A word that describes goes with the nearest noun that can take it, unless a comma follows it.
  things:
    "{noun}": ["{*noun}", "{*noun:tag_noun}^"]
    "@described @noun #card #thing card, #located in {zone}": "{zone.!draw}^"
    "@described {things}, {words}":
      - "{words:modifier}_{things.!complex}"
      - "{words:modifier},{things.complex}"
      - "{words:modifier}^{things}"
    "{things}": "{world}(にある|にいる|の|上の){*things.piece}"
  world: [<world>, 盤上, 盤面, ボード上, マップ上]

  modifier:
    "{owner}": "{*owner}"
    "{adjective}": ["{*adjective}", "{*adjective}(の|な)"]
    "#adjective {tag}": ["{*tag}[の|色の]"]
    "#adjective $that:{kind}": "その{kind.tag}の"
    "#adjective {moment}": "{moment}[効果](を持つ|のある|の)"
    "{store}": "{*store}(の|にある|から)"
    "#for_card #located #complex in {zone}": "{zone}(の|から|にある|内の|の中の|の中から)"
    "#for_piece #for_place #complex in {thing}": "{thing.single.tile/group}(の|内の|にある|にいる|の中の|から|内にある)"
    "#for_piece #complex on {thing}": "{thing.single.place}(の|上の|にある|にいる|から)"
    "#for_piece #for_place #for_tile #complex next to {thing}":
      - "{thing.single.piece/place/tile}((に|と)(隣接する|隣接している|隣接した|接する)|の(隣|となり)(の|にある))"
    "#for_piece #for_place next to $that:piece": (隣接する|隣の|となりの)
    "#for_piece #for_place next to $that:place": (隣接する|隣の|となりの)
    "#for_tile next to $that:tile": (隣接する|隣の|となりの)
    "#for_place #for_tile #for_group #for_tag #complex with {things}": "{things.piece}(が|の)(ある|いる|建っている|置かれている)"
    "#complex except {thing}": "{thing.single}以外の"
    "#test #complex {fact}": "[まだ]{fact.plain/before_noun/perfect_plain}"
    "#complex with highest {measure}": "{measure}が(最も|もっとも|1番)(高い|多い|大きい)"
    "#complex with lowest {measure}": "{measure}が(最も|もっとも|1番)(低い|少ない|小さい)"
    "#for_number from {low} to {high}": "{low:number}から{high:number}までの"
  measure:
    "@named_by {value}": "{value.number}"

  owner:
    "#owner #owned $own": (自分|自身)の
    "#owner #owned your": あなたの
    "#owner #owned rival": "{rival}の"
    "#owner #owned of {one}": "{one.anyone.!pronoun}の^"

  zone:
    "@owned {owner}, {zone}": "{owner}{*zone}"

  # Numbers

  value:
    "@owned {owner}, {value}": "{owner}{*value}"
    "@about {thing}, {value}": "{thing.single}(の|での){*value}"
    "#number ($own[{die}])": ["{die}の(出目|目)"]
    "#number {counter_name} on {thing}": "{thing.card.single}の{counter_name}[の数]"
  number:
    "#figure {figure}": "{figure}"
    "{value}": ["{value.number}", "{value.number.resource}の数"]
    "#count (count {counted})": "{counted}の(数|枚数|個数|人数|種類数)"
    "#count (count them)": "それらのカードの枚数"
    "$that:number": その数
    "({left} + {right})": "{left:number}に{right:number}を足した(値|数)"
    "({left} - {right})": "{left:number}から{right:number}を引いた(値|数)"
    "({figure} * {number})": "{number}の{figure}倍"
    "({number} / 2 {rounded})": "{number}の半分{rounded}"
    "({number} * {figure} / 100 {rounded})": "{number}の{figure}%{rounded}"
  rounded:
    rounded down: "[端数]切り捨て"
    rounded up: "[端数]切り上げ"

  # Facts

  condition:
    "{fact}":
      - "[もし]{fact.plain/past/noun/perfect_plain/can_plain}なら[ば]"
      - "[もし]{fact.plain/before_noun/perfect_plain}(場合[は|には|に]|(時|とき)[は|に]|限り|かぎり|間[は])"
      - "[もし]{fact.then/perfect_then}"
    "(round_number >= {figure})": "[第]{figure}(<round.name>)[目]以降[は]"
    "(round_number <= {figure})": "[第]{figure}(<round.name>)[目]まで[は]"
  fact:
    "@as_fact {state}": "{state}"
    "({first} and {second})": "{first:fact.joining/te}[かつ]{*second:fact}"
    "({first} or {second})": "{first:fact.plain}か[または]{*second:fact}"

  bound:
    ">= {figure}": "{figure}[{counter}]以上"
    "<= {figure}": "{figure}[{counter}]以下"
    "< {figure}": "{figure}[{counter}]未満"
    "is {figure}": "[ちょうど]{figure}[{counter}]"
    ">= {number}": "{number.!figure}以上"
    "<= {number}": "{number.!figure}以下"
    "< {number}": "{number.!figure}未満"
    "is {number}": "{number.!figure}と同じ"

  state:
    "({number} {bound})": "{number.!figure}(が|は){bound}(である|ある)~"
    "({left} > {right})": "{left:number.!figure}が{right:number}より(多い|大きい|高い)~"
    "({left} < {right})": "{left:number.!figure}が{right:number}より(少ない|小さい|低い)~"
    "({value} {bound})": "{value.resource}を{bound}持っている~"
    "({value} >= 1)": "{value.resource}(が|を)(ある|持っている)~"
    "(any {present})": "{present}[1{counter}も|1{counter}でも](ある|いる|建っている)~"
    "(count {present} {bound})": "{present}{bound}(ある|いる|である|建っている)~"
    "({value} is {tag})": "{value.thing}が{tag}[の{kind}]である~"
    "({value} is not nothing)": "{value.thing}がある~"
    "({one} is {adjective})": "{one}が{adjective}である~"
    "({one} is in {zone})": "{one.card}が{zone}にある~"
    "@owned {owner}, {state}": "{owner:holder}{*state}"
  holder:
    your: (自分|あなた)(が|は)
  present:
    "{counted}": "{counted}(が|は)[{world}に]"
    "@described {things}, {words}": ["{words:where}{things}(が|は)", "{things}(が|は){words:where}"]
  where:
    "#for_card #located in {zone}": "{zone}に"
    "#for_piece in {thing}": "{thing.single.tile/place/group}に"
    "{store}": "{*store}に"

  # What holds for as long as the card is in force

  standing:
    "{change}": "{change}"
    "@guarded $if[{condition}], {standing}": "{condition}{standing}"
    "@guarded {during}, {standing}": "^{during}[は]{standing}"
    "@at_usual_time {usual_time}, {standing}": "{usual_time}{standing}"
    "@scaled {per}, {change}": "{per}{change}"

  target:
    "@as_target {absent}, {value}": "{value.changeable}"
    "@as_target rival, {value}": "((他|ほか)の(各プレイヤー|全員)|{rival}全員)の{value.changeable}"
    "@as_target anyone, {value}": "(全員|各プレイヤー|全プレイヤー)の{value.changeable}"
    "{whose|your} {flow} {resource}": "[{whose}が]{flow.plain}{resource}[の(数|量)]"
    "your draw": "[自分が|あなたが]引く[カードの]枚数"
  whose:
    your: (自分|あなた)
    "{who}": "{who.!pronoun}"
  flow:
    gain: (得る|もらう|獲得する|もらえる|得られる)~
    pay: (支払う|払う)~
    lose: 失う~
  changed:
    "{target}": "{target}[を|が|は|に]"
    "{whose|your} {flow} {resource}": "[{whose}が]{resource}を{flow.plain}{when}[その数を]"

  change:
    "add {plus} to {changed}": "{changed}{plus}"
    "subtract {minus} from {changed}": "{changed}{minus}"
    "multiply {changed} by {figure}": "{changed}{figure}倍[にする|になる|にします|になります]"
    "set {changed} to {number}": "{changed}{number}(にする|になる|にします|になります|とする)"
    "cap {target} at {number}": "{target}の上限[を|は]{number}[にする|になる]"
    "set {target} to 0": "[{holder}]{target}を{free}"
    "set your pay {resource} to 0": "[{holder}]{resource}を{free}"
    "set your lose {resource} to 0": "[{holder}]{resource}を(失わない|失いません)"
    "allow {resource} instead of {resources}": "{resources}の(代わり|かわり)に{resource}[1{counter}](を|で)(支払って|払って){may}[何個でも]"
    "allow {allowed}": "{allowed}"
    "forbid {event}": "{event:forbidden}"
  free: ["(支払う|払う)必要(が|は)(ない|ありません)", "(支払わなくて|払わなくて){may}", "(支払わない|払わない)"]
  plus:
    "$amount[{figure}]": ["+{figure}[する|される|します|されます]", "{figure}[{counter}](増やす|増える|上げる|上がる|増やします|増えます)"]
    "{as_many}": "{as_many}[だけ](増やす|増える)"
    "@scaled {per}, {plus}": "{per}{plus}"
  minus:
    "$amount[{figure}]": ["-{figure}[する|される|します|されます]", "{figure}[{counter}](減らす|減る|下げる|下がる|減らします|減ります)"]
    "@scaled {per}, {minus}": "{per}{minus}"
  resources:
    "{resource}": "{resource}[1{counter}]"
    "{resources} or {resource}": "{resources}(か|や|または){resource}[1{counter}]"
  allowed:
    "your {adjective} {things}":
      - "([(自分|あなた)にとって] & [すべての]{things}(は|が|を|も)){adjective}{counts_as}"
  counts_as: ["[である](ものとして|として)(扱う|扱います)", "(になる|になります|とする|とみなす)"]
  forbidden:
    "@done_by {who}, {event}": "{who}は({event:bare_event.not_can_plain}|{event:bare_event.plain}ことが(できない|できません))"
