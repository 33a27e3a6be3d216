# A card's abilities, and what opens each of them.
phrases:
  effect:
    "{ability}": "[効果:|能力:]{*ability}[。以上]"
    "@abilities {effect}, {ability}":
      - "{effect}{line}[{besides}]{*ability.timed/standing}"
      - "{effect}{line}{*ability.untimed}"
      - "{effect}(。|/|;)[{besides}]{*ability.timed/standing}"
      - "{effect}(。|,)(以後|以降|それ以降|今後)[は|も含め[て]]{*ability.keyword}"
      # What follows a card that then leaves play is made to last, as a step of that card.
      - "{effect.keyword.!fleeting}(。|,)(以後|以降|それ以降|今後)[は]{*ability.timed/standing}"
      - "{effect}(。|,)その後は{*ability.timed}"
      - "{effect.standing.!guarded}^{*ability.timed}"
      - "{effect}(◉|●|■|◆|★){*ability.timed/standing}"
      - "{effect.standing}。[また|さらに]{*ability.untimed}"
      - "{effect.!standing}(,|が|けど)^[{besides}]{*ability.timed}"
      - "{effect.timed}_^{*ability.keyword}"
    "@abilities {effect}, {listed}": "{effect.bulleted}{open}{listed:listed_abilities}{close}"
    "@abilities {change}, {ability}": "[{always}(:|^)]{change.!guarded}(,[{besides}]|が[,][{besides}]|[の|になる]代わりに){*ability.timed}"

  listed_abilities:
    "{ability}": "{ability.timed/standing}"
    "@abilities {earlier}, {ability}": "{earlier:listed_abilities}{item}{ability.timed/standing}"
  besides: [ただし, また, さらに, "[その]代わり[に]", 加えて, そして, "あと[は]", それと, なお, 1方, 逆に]

  ability:
    "#bulleted {ability}": ["(■|□|◆|◇|★|☆|▼|▶|●|・){*ability}", "◉{*ability.timed/standing}"]
    "{ability}": ["(誘発|自動|トリガー|リアクション)[効果|能力][:]{*ability.timed.!keyword}"]
    "#untimed #arriving $untimed: {steps}": "{steps:steps_at_once}"
    "#timed #arriving $untimed: {steps}":
      - "(表向きに|表向きで|表で)出した({when}|ら)[:]{steps}"
      - "^{at_once}[{lead_in}][{once}|1(回|度),]({steps:steps_at_once.!stated_exchange}|{steps:paid_for.stated/by_doing})"
      - "{steps:sentence},{at_once}"
    "#timed #keyword {moment}: {steps}":
      - "{*moment:keyword.!activated.!sole}[{lead_in}][{line}]({steps:steps_at_once.!stated_exchange}|{steps:one_after_another})"
      - "{*moment:keyword.activated.!inflicted}[{lead_in}][{line}]({steps:activated_steps}|{steps:one_after_another}|{steps:paid_for})"
      - "{*moment:keyword.inflicted}[{lead_in}]{steps:suffered_steps}"
      - "{*moment:keyword.sole}[{lead_in}][{line}]({steps:steps_at_once.!exchange}|{steps:one_after_another}|{steps:paid_for})"
      - "{*moment:keyword.!activated.!automatic.!closing}[{lead_in}]{steps:paid_for.stated/by_doing}"
      - "{*moment:keyword.arriving.!automatic}[{lead_in}]{once}{steps:steps_at_once}"
      - "{*moment:keyword.automatic}[{lead_in}]{steps:steps_at_once.stated_exchange}"
      - "{steps:sentence},^{*moment:keyword}[です]"
    "#timed #keyword @priced {moment}, {price}, {steps}": "{price.te}{moment:keyword.activated/sole}(。|,){steps:bought}"
    "#timed #keyword {moment}: $who gain {object}": "[{one:this_one}は][毎{round}|毎回]{object.goods}{moment.automatic}(する|します)"
    "#timed {moment}: if {condition}: {sentence}": "{condition}{*moment:keyword.automatic}[{lead_in}]{sentence.!conditional}"
    "#timed after this enters play: {steps}": "^{arrival}[{lead_in}]{steps:triggered_steps}"
    # Remarks at the end
    "@left_to_choice {ability}": "{*ability}[。]^{freely}"
    "@lacking pay, {ability}": "{*ability.activated}(。|,)((コスト|支払い)(なし|不要|は(ない|ありません))|無料)"
    "@holding their hand, {ability}": "{*ability}(。|,){own_pick}"
    "@holding {resource}, {ability}": "{*ability}{bracket}{resource}{bracket}"
    "@holding after you, {ability}": "{*ability}{bracket}{only_yours}{bracket}"
    "@holding $own[, {ability}": "{*ability}{bracket}({yourself}の[{kind}|もの](のみ|だけ)[数える|数えます]|数えるのは{yourself}の({kind}|もの)[のみ|だけ]){bracket}"
    "@as_it_is {it}": "{*it:ability.automatic.arriving}{bracket}{own_action}[の][{moment.automatic}]も(含む|含みます|含める|あり){bracket}"
    "@compulsory {ability}": "{*ability}[。]{no_choice}"
    "@retimed {keyword}, {ability}": "{*ability.timed},{keyword}[です]"
    "@holding each (a player), {ability}": "{*ability}[。],{you_too}"
    "@holding end_game, {ability}": "{*ability},{game_end}[ね]"
    "@as_it_is {ability}": ["{*ability.arriving.!automatic}(。|,)[{at_once}]{once}", "{*ability}(やつ|エンジン|置物|効果|能力|[の]お邪魔カード|カード)^"]
    # Where the rules have a keyword for the end of the game, 「ゲーム終了時」 is that keyword.
    "#timed #keyword @under after end_game, {steps}": "^{game_end}[{lead_in}]{steps:triggered_steps}"
    # Cards of which no place is said are then those that the rules count at the end.
    "#timed #keyword @under {moment}, {steps}":
      - "({moment:closing_moment}|{moment:closing_keyword})[{lead_in}][{line}]{steps}"
      - "{steps:sentence},^({moment:closing_moment}|{moment:closing_keyword})"
    "#timed {triggers}": ["[{always}(:|^)][{yourself}は]{triggers}", "^毎({turn}|{round}|回){triggers:recurring}"]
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
    "#standing {standing}": "[{always}(:|^)][{yourself}は]{standing}[{always}][よ|ね|です]"

  lead_in: [":", →, /, "-,", 。, "=", は^, +^, ・^]
  once: ["(1(回|度)|1回きり|1度きり)(だけ|のみ|限り|きり)", 使い切り]
  freely: ["任意[です|効果]", "(しなくて|やらなくて|払わなくて|支払わなくて|捨てなくて|使わなくて|行わなくて){may}", 強制ではない]
  only_yours: ["{yourself}[の(時|場合)](のみ|だけ)"]
  own_pick: ["[捨てる(カード|札)は](各自|本人|各プレイヤー|そのプレイヤー)[が|で](選ぶ|選びます|選択|選んで捨てる)"]
  no_choice: ["強制[です|効果]", 必須, "必ず{doing.plain}", "必ず(引く|引きます)"]
  # A card's coming into play. It is the game's own keyword for that, if it has one.
  arrival: ["[このカードが|これが][場に]出た({when}|ら)", "[このカードの]登場{when}", "[このカードが]登場した({when}|ら)", "(cip|etb)[で]", "着地{when}"]
  own_action:
    "@arrival {event}":
      - "{event:bare_event.about_this.past}({when}|{after})"
      - "({event:bare_event.about_this.then}|{event:bare_event.about_this.plain}と)"
      - "^({event:bare_event.objectless.past/noun}[の]{when}|{event:bare_event.objectless.then})"
  keyword:
    "#arriving {own_action}": "{own_action}[だけ|のみ|に限り]"
    "@same {first}, {second}": "{*first:keyword}[の]{second:keyword}"
    "{moment}":
      - "[{at_once}]{*moment:arriving_moment}"
      - "{at_once}{*moment:keyword.arriving.!automatic}"
      - "{*moment.!closing}[効果|アクション|能力][{when}|で[は]|に[は]|として|の{when}|[の]{every_time}]"
      - "(毎|各|毎回[の]|毎{round}[の]|各{round}の){*moment.automatic}[{when}|に|で|の{when}]"
      - "[毎{round}[の]|各{round}の]{*moment.automatic}(フェイズ|フェーズ)[に|で|ごとに|{when}|の{when}|[の]{every_time}]"
      - "{*moment.automatic}(が来る|を迎える|になる|する)({every_time}|と)"
      - "{*moment.automatic}(が来た|を迎えた|になった)({when}|ら)"
      - "{*moment.activated}(フェイズ|フェーズ)[に|で]"
      - "{*moment.activated}(として|で)[{one:this_one}を]((使う|使用する|起動する)[と]|使用|起動)"
      - "{one:this_one}(を|が){*moment}(した({when}|ら|{after})|すると|させると|させた({when}|ら)|された{when}|して|させて|し|させ|することで|させることで)"
      - "{*moment.!automatic}(した({when}|ら)|すると|すれば|させると|させた({when}|ら))"
      - "{*moment.activated}(する|させる|して|させて|することで|させることで)"
  this_one:
    "@holding this, {one}": "{one.card}"
  closing_keyword:
    "{moment}": "[ゲーム[の]終了時の|最後の|最終]{*moment.closing}[効果][{when}|で[は]|に|の{when}]"
  # After what a card does at once, 「手番終了時」 may be the end of that turn alone.
  steps_at_once:
    "{steps}": ["{*steps}", "{steps:arrow_chain}"]
    "{steps}; at the end of this turn: {sentence}": "{steps}。[ただし]{turn}[の]{at_the_end}{sentence}"

  # A discard that opens a card which one activates is its price.
  activated_steps:
    "@opening_paid {steps}": "{steps:steps_at_once.!exchange}"
  # Where the rivals take a keyword's steps, 「他のプレイヤーは」 only says so again.
  suffered_steps:
    "@lacking rival, {steps}": "[({all_rivals}|{rival})[は|が][それぞれ]]{steps}"
  one_after_another:
    "{first}; {steps}": "{first:step.past.primitive}{after}{steps}"

  at_once:
    - "(即時|即座|即|即効|即発|速攻|瞬間|ただちに|直ちに|すぐに)[効果|に|発動]"
    - "[このカードを|これを][場に|表向きに|表向きで|表で](出した|プレイした|使った|使用した|唱えた|撃った|打った)({when}|ら|{after}|その場で)"
    - "[このカードを|これを][場に|表向きに|表向きで|表で](出すと|使うと|プレイすると|使用すると|撃つと|打つと|出せば|使えば)"
    - "(プレイ|使用)時[に]"
    - "(1(回|度)(限り|きり|だけ)[の効果]|使い切り|使い捨て|単発)[効果][です]"
  always: ["(常時|永続|常在|常駐|継続|恒久|パッシブ|特別|特殊)[効果|能力|的に|で]", 常に, ずっと, "いつ(も|でも)", "ゲーム中[は][ずっと]", "^[{one:this_one}が](場にある|場にいる|出ている|表向きの|表向きである)(間|限り|かぎり)[は]"]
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
      - "[各|毎|1]{unit}[に|につき|ごとに|中|中に|で|あたり]1(回|度)[まで|だけ|のみ|限り|かぎり|きり|制限|限定]"
      - "1(回|度)/{unit}"
      - "{unit}1(制限|:)"

  # Straight after a keyword, a price is what it costs to use the card. Anywhere else it is an offer.
  # Where a card does more than its keyword says, 「払うと」 could be either, and 「払えば」 is an offer.
  paid_for:
    "#stated @paid {price}, {steps}":
      - "{price:paying}(→|で|を(コストに|コストとして|対価に)[して]){steps:bought}"
      - ",{price:paying}(:|,){steps:bought}"
      - "コスト[:|は]({price:paying}|{price:price.plain/noun/joining})[。|:|→|/][効果[:|は]]{steps:bought}"
      - "{price:paying}:{steps:bought}"
      - "{price:price.plain/noun/joining}(:|→){steps:bought}"
      - "{price:price.joining}で{steps:bought}"
      - "{price:as_cost}{steps:bought}"
      - "{price:price.plain}(ことで|ことにより|代わりに){steps:bought}"
      - "{price:price.te}発動(する|できる)。{steps}"
    "{run}": "{run.can_plain.opens_with_price}"
    "$who pay {losses}; {steps}": "{losses}[/]{steps.!price}"
    "#by_doing @paid {price}, {steps}": "{price:price.plain}と{steps:bought}"
    "@paid {price}, {steps}":
      - "{price:price.then}{steps:bought}"
      - "({price:price.plain}(と|ことで|ことにより)|{price:price.then}|{price:price.te/joining}^){steps:can_have}"
      - "{price:price.te/joining}{steps:traded_for.plain/noun}"
  as_cost:
    "$who pay {object}": "({object.goods} & コストとして)(支払い|支払って|払い|払って|消費し[て])"
    "$who discard {object}": "({object.card} & コストとして)(捨て[て]|捨て札にし[て])"
  bought:
    "{steps}": ["{steps.!optional}", "{steps:arrow_chain}", "^{steps:links}", "{steps:traded_for.plain/noun}"]
  can_have:
    "{run}": ["{run.can_plain}", "{run.plain}{can}", "{run:traded_for.can_plain}"]
  # Where a step that is no price has an arrow after it, each arrow only says "and then".
  arrow_chain:
    "{first}; {rest}": ["{first:run.plain/noun/joining.primitive/draws.!price.!bare}^→({rest:link}|{rest:links})", "{first:run.defined}^→{rest:run.!gains.!bare.!signed.!draws.plain/noun}"]
  links:
    "{first}; {rest}": "{first:link}→({rest:link}|{rest:links})"
  link:
    "{run}": "{run.plain/noun/joining}"

  triggers:
    "{trigger}": "{trigger:single_trigger}"
    "@for_each_event {trigger}": "{trigger}"
  recurring:
    "@lacking end_game, {triggers}": "{triggers}"
  single_trigger:
    "@lacking $any[, {trigger}": "{trigger}"
  single_occasion:
    "@lacking $any[, {occasion}": "{occasion}"
  # After an event, 「相手」 alone could be whoever was on the other side of it.
  triggered_steps:
    "@lacking $maybe[someone], {steps}": "{steps.!one_condition}"

  trigger:
    "{occasion}: {steps}":
      - "{occasion}[:|→|/|誘発|発動|毎回|必ず][{line}]{steps:triggered_steps}"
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
  called_off: ["[その{action}は]行われない", "それを(無効にする|打ち消す)"]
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
    "{steps}": "{steps:run.te}{may}"
    "choose one: {options}": "<do_one/do>~{may}{open}{options:listed_options}{close}"
