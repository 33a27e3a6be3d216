# A card's abilities, and what opens each of them.
phrases:
  effect:
    "{ability}": "[効果:|能力:]{*ability}"
    "@abilities {effect}, {ability}":
      - "{effect}{line}[ただし|また|さらに]{*ability.timed/standing}"
      - "{effect}{line}{*ability.untimed}"
      - "{effect}(。|/|;)[ただし|また|さらに|その代わり|そのかわり]{*ability.timed/standing}"
      - "{effect.standing}。[また|さらに]{*ability.untimed}"
      - "{effect.!standing},^{*ability.timed}"
      - "{effect.timed}_^{*ability.keyword}"
    "@abilities {change}, {ability}": "[{always}(:|^)]{change.!guarded}(,[ただし]|が[,]ただし){*ability.timed}"

  ability:
    "{ability}": "(■|□|◆|◇|★|☆|▼|▶|●|・){*ability}"
    "#untimed $untimed: {steps}": "{steps:steps_at_once}"
    "#timed $untimed: {steps}": ["(表向きに|表向きで|表で)出した({when}|ら)[:]{steps}", "^{at_once}[:|→]{steps:steps_at_once}", "^{at_once}[:]{steps:paid_for}", "{steps:sentence},{at_once}"]
    "#timed {arrival}: {steps}": "{arrival}[:|→]{steps:steps_at_once}"
    "#timed #keyword {moment}: {steps}":
      - "{moment:keyword}[:|→|/|-][{line}]({steps:steps_at_once}|{steps:one_after_another})"
      - "{moment:keyword.activated}[:]{steps:paid_for}"
      - "{moment:keyword.!activated.!automatic.!closing}[:]{steps:paid_for.stated}"
      - "{steps:sentence},^{moment:keyword}"
    # Where the rules have a keyword for the end of the game, 「ゲーム終了時」 is that keyword.
    "#timed #keyword after end_game: {steps}": "^{game_end}[:]{steps:triggered_steps}"
    # Cards of which no place is said are then those that the rules count at the end.
    "#timed #keyword @under {moment}, {steps}":
      - "({moment:closing_moment}|{moment:closing_keyword})[:|→][{line}]{steps}"
      - "{steps:sentence},^({moment:closing_moment}|{moment:closing_keyword})"
    "#timed {triggers}": "[{always}(:|^)][{yourself}は]{triggers}"
    "#timed once per {limit}, {trigger}":
      - "[{always}(:|^)]{limit}[:]{trigger:single_trigger}"
      - "{trigger:single_trigger}[。|{line}][ただし|なお|※][この効果は|これは]{limit}[使える|使用できる|使えます|発動する|です|とする]"
      - "{trigger:single_trigger}[。|{line}][ただし]この効果は{limit}しか(使えない|使用できない|発動しない|誘発しない|使えません)"
    "#timed once per {limit}, {occasion}: {steps}": "{occasion:single_occasion}[:]{limit}[:]{steps:triggered_steps}"
    "#timed once per {unit}, {occasion}: {steps}": "[各|毎|その]{unit}[で|に|中|の|ごとに]{occasion:first_occasion}[だけ|のみ][:]{steps:triggered_steps}"
    "#timed once per {limit}, after you roll {die} {during}: may reroll {die}":
      - "[{during}[は]|{during:of_action}][自分が振った|振った|自分の]({die}[の目]を & {limit}){may_reroll}"
    # To have the most already takes in a tie.
    "@holding (no (a player as other, {ability}": "{*ability}[。]{ties_too}"
    "@holding with highest, {ability}": "{*ability}[。]{ties_too}"
    "#standing {standing}": "[{always}(:|^)][{yourself}は]{standing}[{always}]"

  arrival:
    "@arrival {event}":
      - "{event:bare_event.about_this.past}({when}|{after})"
      - "({event:bare_event.about_this.then}|{event:bare_event.about_this.plain}と)"
      - "^({event:bare_event.objectless.past/noun}{when}|{event:bare_event.objectless.then})"
  keyword:
    "{moment}":
      - "{*moment.!closing}[効果|アクション][{when}|で|に|では|として|の{when}|[の]{every_time}]"
      - "(毎|各|毎{round}[の]){*moment.automatic}[{when}|に|で]"
      - "[毎ラウンド[の]|各ラウンドの]{*moment.automatic}(フェイズ|フェーズ)[に|で|ごとに|{when}]"
      - "{*moment.activated}(フェイズ|フェーズ)[に|で]"
      - "このカード(を|が){*moment}(した({when}|ら|{after})|すると|させると|させた({when}|ら)|された{when}|して|させて)"
      - "{*moment.!automatic}(した({when}|ら)|すると|させると)"
      - "{*moment.activated}(する|させる|して|させて)"
  closing_keyword:
    "{moment}": "{*moment.closing}[効果][{when}|で|に|では|の{when}]"
  # After what a card does at once, 「手番終了時」 may be the end of that turn alone.
  steps_at_once:
    "{steps}": "{steps}"
    "{steps}; at the end of this turn: {sentence}": "{steps}。[ただし]{turn}[の]{at_the_end}{sentence}"

  one_after_another:
    "{first}; {steps}": "{first:step.past.primitive}{after}{steps}"

  at_once:
    - "(即時|即座|ただちに|直ちに|すぐに)[効果|に]"
    - "[このカードを|これを][場に|表向きに|表向きで|表で](出した|プレイした|使った)({when}|ら|{after})"
    - "[このカードを|これを][場に|表向きに|表向きで]出すと"
    - "(プレイ|使用|登場)時[に]"
    - "(場に出た({when}|ら)|使うと|1(回|度)(限り|きり):)"
  always: ["(常時|永続|常在|パッシブ|特別|特殊)[効果|能力]", 常に, ずっと, ゲーム中ずっと, "^このカードが(場にある|表向きの|表向きである)(間|限り|かぎり)[は]"]
  ties_too: ["(同数|同点|同率|タイ)(でも(可|よい|ok)|[を|も]含む|の場合も[含む]|可)"]
  yourself: [自分, あなた]
  turn: [手番, ターン]
  round: [<round.name>, ラウンド, r]
  unit:
    turn: "{turn}"
    round: "{round}"
    game: ゲーム
  limit:
    "{unit}":
      - "[各|毎|1]{unit}[に|につき|ごとに|中|中に|で|あたり]1(回|度)[まで|だけ|のみ|限り|かぎり|制限]"
      - "1(回|度)/{unit}"

  # Straight after a keyword, a price is what it costs to use the card. Anywhere else it is an offer.
  paid_for:
    "#stated {paying}; {steps}": ["{paying}(→|で){steps}", ",{paying}(:|,){steps}", "コスト[:]{paying}[。|:|→]{steps}"]
    "$who pay {losses}; {steps}": "{losses}[/]{steps.!price}"
    "#stated {price}; {steps}": ["{price:price.plain/noun/joining}(:|→){steps}", "{price:price.plain}ことで{steps}", "{price:price.te}発動(する|できる)。{steps}"]
    "{price}; {steps}": ["{price:price.plain}と{steps}", "{price:price.then}{steps}"]
    "{price}; {yield}": ["{price:price.plain}(と|ことで){yield:run.can_plain}", "{price:price.then}{yield:run.can_plain}"]

  triggers:
    "{trigger}": "{trigger:single_trigger}"
    "@for_each_event {trigger}": "{trigger}"
  single_trigger:
    "@lacking $any[, {trigger}": "{trigger}"
  single_occasion:
    "@lacking $any[, {occasion}": "{occasion}"
  # After an event, 「相手」 alone could be whoever was on the other side of it.
  triggered_steps:
    "@lacking $maybe[someone], {steps}": "{steps.!one_condition}"

  trigger:
    "{occasion}: {steps}":
      - "{occasion}[:|→][{line}]{steps:triggered_steps}"
      - "{steps:brief_sentence},^{occasion}"
    "after {event}: {steps}": "^{event.noun.defined}_[:]{steps:triggered_steps}"
    "{occasion} $if[{condition}]: {passage}": "{occasion}[:]{condition}{passage:guarded_passage}"
    "@guarded $if[{condition}], {trigger}": ["{condition}{trigger:single_trigger}", "{trigger:single_trigger.brief}{proviso_opens}{condition:proviso}"]
    "{occasion}: {activation}": "{occasion}{activation}"
    "after {who|you} {flow} {resource}: {step}": "[{who}が]{resource}を1[{counter}]{flow.plain}(たび|度)[に]{step:for_each_one}"
    "@guarded {whose_turn}, {trigger}": "{whose_turn}[に]{trigger:single_trigger}"
    "#brief {occasion}: {sentence}": "{occasion}[:]{sentence:brief_sentence}"
    # 「他のプレイヤーは、…するたび」 makes that player the subject of both.
    "after {who} {event}: {steps}": "{who.!pronoun}は{event:bare_occasion}{steps:their_sentence}"
    "whenever {fact}: {steps}": "{fact:change_of_fact}{steps}"
    "at any time {during} {guard}: {sentence}": "[{during}]{at_any_time}[:][{guard}]{sentence:unbranched.optional}"
    "at any time $if[active_player is you]: {sentence}": "{yourself}の{turn}(中|中に|中なら|なら|に){at_any_time}{sentence:unbranched.optional}"
    "offer in {offered} {guard}: {steps}": "{offered}[{guard}]<offer.instead>{steps:offered_steps}"
    "instead of {event} {guard}: {steps}":
      - "{event.plain/passive_plain/past/passive_past}({case}|{when})[{guard}]{instead}{steps}"
      - "{event.plain/passive_plain}[{guard}]{instead}{steps}"
      - "{event.noun.defined}の{instead}{steps}"
    "instead of {event}: $who may: {price}":
      - "{event.plain/passive_plain}({case}|{when})({price:price.then/te}|{price:price.plain}(と|ことで))[それを](防げる|防ぐことができる|防いでもよい|無効にできる|免れる|回避できる)"
    "instead of {event}: {offer}": "{event.plain}{case}[{yourself}は]{offer:sentence.optional}。そうした場合{called_off}"
    "instead of {event}: nothing": ["{event.not_passive_plain/not_plain.befalls.!defined}", "{event:own_event.not_plain.defined}"]
    "instead of {event}: $who may {price}": "{price:price.then}{event.not_passive_plain.befalls}"
    "after you roll {die} {during}: may reroll {die}":
      - "[{yourself}は][{during}[は]|{during:of_action}][自分が振った|自分が振る|あなたが振った|振った|自分の]{die}[の目](を|は)[1(回|度)[だけ|まで]]{may_reroll}"
      - "[{during}]{die}を振った({when}|{after}|ら)[1(回|度)[だけ|まで]]{may_reroll}"
  called_off: ["^^[{one}は][今回は]{bare_event.not_plain}", "その{action}は行われない^^", "それを(無効にする|打ち消す)"]
  of_action:
    "$during[{action}]": "{action}の"
  # As trading card games have it: what comes before 「発動できる」 is the price.
  activation:
    "{steps}": "[に]発動(する|します)。{steps:triggered_steps}"
    "$who may: {steps}": "[に]発動(できる|できます)。{steps:triggered_steps}"
    "@if_taken $who may: {price}, {steps}": "{price:price.te}発動(できる|できます)。{steps:triggered_steps}"
  for_each_one:
    "@scaled per $that:number, {step}": "{step.plain/noun}"
  whose_turn:
    "$if[active_player is you]": "{yourself}の{turn}(中|の間|では)[は]"
    "$if[active_player is not you]": ["{rival}の{turn}(中|の間|では)[は]", "{yourself}の{turn}(以外|外)[で|では|の]"]
  guard:
    "$if[{condition}]": "{condition}"
  brief_sentence:
    "@lacking $maybe[someone], {sentence}": "{sentence.!conditional}"
  guarded_passage:
    "@lacking $maybe[someone], {unbranched}": ["{unbranched.!later_condition}", "{unbranched:two_sentences}"]
  their_sentence:
    "@taken_by $that:player, {sentence}": "{sentence.!led}"
  instead: ["[その](代わり|かわり)に"]
  at_any_time: [<any_time>, "好きな(時|とき|タイミング)[に|で]"]
  may_reroll: ["(振り直して|振りなおして|ふり直して){may}", "(振り直せる|振りなおせる|振り直せます|振り直し可[能])", "(振り直す|振りなおす){can}"]
  offered:
    "{action}": ["<during action={action}>", "{action}として"]
    "{event}": "{event:bare_event.plain}時"
  offered_steps:
    "{steps}": ["{steps:run.te}{may}", "^^{steps:list_of_steps.te}", "^^{steps:clauses.te}{may}"]
    "choose one: {options}": "<do_one/do>~{may}{open}{options:listed_options}{close}"
