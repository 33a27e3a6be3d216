# Events, the moments around them, and stretches of time.
phrases:
  when: ["(時|とき|際)[に|には|は]", "(時点|タイミング)(で|に)", "瞬間[に]"]
  after: ["(後|あと|直後|のち)[に|で|は|には]"]
  every_time: ["(たび|度|ごと|毎)[に]"]
  case: ["場合[は|には|に]", "(時|とき)[は]", "なら[ば]"]
  at_the_start: ["開始{when}", "(初め|始め|はじめ|最初|始まり|頭)[に]", 開始]
  at_the_end: ["終了({when}|{after})", "(終わり|おわり|最後)[に|で|にも|には]", 終了, "末[に]"]
  is_over: ["(が終わった|が終了した|を終えた|が済んだ)({when}|ら|{after})", "(が終わる|を終える|が終了する)({every_time}|と|{when})"]
  has_begun: ["が始まる({when}|前に|{every_time}|と)", "(が始まった|に入った)({when}|ら)", "に入る(前|直前)[に]"]
  game_end:
    - <end_game/when>
    - "ゲーム[の]{at_the_end}"
    - "ゲームが(終わった|終了した)({when}|ら)"
    - "ゲームが(終わる|終了する)と"
    - "^[ゲーム[の]終了時の|最終|最後の](得点計算|得点集計|集計|精算|決算|採点|計算)[{when}|で[は]|の{when}]"
    - "^終了{when}"
    - "^最終(得点|計算)[{when}|で[は]]"
    - "^最後^に"
    - "終了{when}{bracket}ゲーム{bracket}"
    - "[ゲーム]終了時[の](得点|ボーナス|効果)"
    - "^((得点|終了)(:|{quote})|得点時[に])"

  # An effect that is 「…する時」 or 「…時」 comes after the action.
  occasion:
    "after {happens}": "{happens.!about_this}"
    # What waits for something to befall this very card works wherever the card is.
    "from anywhere, after {happens}": "^{happens.about_this.!applying}"
    # With no object, it could be about this card or any.
    "from anywhere, after you {event}": "^({event:on_this.sourced.past/noun}{when}|{event:on_this.sourced.then}|{event:on_this.sourced.plain}と)"
    "after you {event}": "^({event:on_this.!sourced.past/noun}{when}|{event:on_this.!sourced.then}|{event:on_this.!sourced.plain}と)"
    "after {who|you} {action}":
      - "[{who}(の|が)][毎|各]{action.taken}[の]({after}|{at_the_end})"
      - "[{who}(の|が)|毎|各]{action.taken.!turn.!keyword}[の]{every_time}"
      - "[{who}(の|が)|毎|各]{action.taken.!turn.!keyword.!applying}[の]^{when}"
      - "^[{who}の|毎|各]{action.taken.!turn.!keyword}[アクション](に|で|ごとに|のついでに)"
      - "{who.!pronoun}(の|が){action.taken.keyword/applying}[の](^{when}|{every_time})"
      - "[{who}(の|が)]{action.taken}{is_over}"
    "before {who|you} {action}":
      - "([{who}の] & [毎|各]){action.taken}[の]({at_the_start}|(直前|前|開始前)[に])"
      - "[{who}の]{action.taken}{has_begun}"
      - "[{who}の]{action.turn}(が|に)((来た|回ってきた|なった)({when}|ら)|(来る|回ってくる|なる){every_time})"
    # An action in which several take part could be one's own, or anyone's.
    "after anyone {action}": "{action.joint}[の](^{when}|{after}|{every_time}|{at_the_end}|^(に|で|ごとに))"
    "before anyone {action}": "{action.joint}[の]({at_the_start}|(直前|前|開始前)[に])"
    "after {action}": "[各|毎|毎{round}[の]]{action.nobodys}([の]({at_the_end}|{after})|{is_over})"
    "before {action}": "[各|毎|毎{round}[の]]{action.nobodys}([の]({at_the_start}|(直前|前)に)|{has_begun})"
    "@holding anyone, {occasion}": "{occasion},{you_too}"
    "before {event}": "{event.plain/passive_plain}(直前|前)[に]"
    "after end_game": "^{game_end}"
    "after {thing} enters play": ["<enters.play/when card={thing.card.single}>", "{thing.card.single}が場に出た({when}|{after}|ら)"]
    "after {thing} leaves play": ["<leaves.play/when card={thing.card.single}>", "{thing.card.single}が{leaving}"]
    "after this leaves play": "^{leaving}"
    "after {who|you} {flow} {resource} $if[amount {bound}]":
      - "[{who}が]([1(度|回)に] & {resource}を & {bound:one_sided}){flow:flowed}"
    "after {who|you} {flow} {resource} $if[amount >= {figure}]":
      - "[{who}が][1(度|回)に]({figure}[{counter}]{resource}以上|{figure}[{counter}]以上の{resource}|{resource}{figure}[{counter}]以上)[を]{flow:flowed}"
    "after you roll {die} {during} $if[your {die} {bound}]":
      - "[{during}][自分の]{die}(を振って|を振り|で|の(目|出目)で){bound}[の目](が出た|を出した)(ら|{when}|場合)"
      - "{during}[自分の]{die}の(目|出目)が{bound}(なら|だったら|だった場合|の場合|の{when})"
  leaving: ["場(を|から)離れた({when}|{after}|ら)", "退場{when}"]
  on_this:
    "@as_event {deed}": "{*deed:deed_on_this}"
  deed_on_this:
    "@settling $gap:card, this, {deed}": "{*deed.defined.!applying}"
  happens:
    "{event}":
      - "({*event.past/passive_past}{every_time}|{*event.past/passive_past.!objectless}(場合[は|に]|なら[ば]))"
      - "({*event.past/passive_past.!objectless}|{*event.past/passive_past.objectless.!applying}^)({after}|{when})"
      - "({*event.past.objectless.applying}{after}|{*event.past.objectless.applying.with_subject}{when})"
      - "({*event.past/passive_past}({when}|場合[は])|{*event.then/passive_then}|{*event.te}も)(その{every_time}|その都度|毎回)"
      - "{*event.plain/past.!price}→"
      - "{*event.can_then.defined.!objectless}^"
      - "{*event.te.defined}も,^"
      - "{*event.joining.defined}終え(たら|た({when}|{after})|る{every_time})"
      - "{*event.plain/passive_plain}({every_time}|^{when})"
      - "({*event.then/passive_then.!price.!objectless}|{*event.plain/passive_plain.!price.!objectless}と)"
      # 「手札を1枚捨てれば」 could be an offer as well, and 「獲得したら」 could be about this card alone.
      - "({*event.then/passive_then.price/objectless.!applying}|{*event.then.applying.with_subject}|{*event.plain/passive_plain.price/objectless}と)^"
      - "^{*event.noun.!turn.!keyword}([の]({after}|{every_time})|で|→|:)"
      - "^({*event.noun.!turn.!keyword.!objectless.!only_a_name}|{*event.noun.!turn.!keyword.!applying}|{*event.noun.with_subject})[の]{when}"
  flowed:
    "{flow}": ["{flow.then}", "{flow.past}({when}|{after}|場合)", "{flow.plain}({every_time}|と)"]
  one_sided:
    "{bound}": "{bound.one_sided}"
  bare_occasion:
    "{event}": ["{event:bare_event.plain}({every_time}|と|{when})", "{event:bare_event.past}({when}|{after})", "{event:bare_event.then}"]
  first_occasion:
    "after {who|you} {event}":
      - "([{who}が] & (最初に|初めて|はじめて))({event:bare_event.past}({when}|{after})|{event:bare_event.then})"
      - "最初の{event:bare_event.noun}[の]({when}|{after}|で)"
  change_of_fact:
    "({number} {bound})": "{number.!figure}が{bound}に(なる{every_time}|なった({when}|ら))"
    "(count {counted} {bound})": "{counted}が{bound}に(なる{every_time}|なった({when}|ら))"
    "@flag_set {deed}": "[{yourself}が]({deed.past}({when}|{after})|{deed.then}|{deed.plain}{every_time})"
    "(no {counted})": "{counted}が(なくなる{every_time}|なくなった({when}|ら))"

  who:
    "#pronoun you": ({yourself}|自身)
    rival: ["{rival}[の誰か|のいずれか]", "(他|ほか)の(誰か|だれか)", 自分以外の誰か, "(いずれかの|誰か){other_players}"]
    anyone:
      - "[{yourself}を含む|{yourself}を含めて](誰か|だれか|いずれかのプレイヤー|任意のプレイヤー|プレイヤー|^全員|^全プレイヤー|^各プレイヤー)[{yourself}を含む|{yourself}も含む|{yourself}含む]"
      - "{yourself}か{rival}"

  bare_event:
    "@lacking end_game, {event}": "{*event:deed_as_event}"
    "{action}": "{action.taken}[アクション]を(選ぶ|選択する)~"
    draw: "[山札から]カードを(引く|ひく)~"
    "$any[{first} $or {second}]$": "{first:bare_event.plain/noun.!several}(か|または){*second:one_more_event}"
  deed_as_event:
    "@as_event {deed}": "{*deed:deed_sorted.!choosing.!only_a_step}"
  deed_sorted:
    "#objectless @holding $gap:card, {deed}": "{*deed}"
    "#objectless @holding return $gap:piece, {deed}": "{*deed}"
    "#about_this @holding this, {deed}": "{*deed}"
    "#objectless @as_it_is {deed}": "{*deed.by_name.applying}"
    "@lacking $gap:card, {deed}": ["{*deed:about_others.!by_name}", "{*deed:about_others.!applying}"]
  about_others:
    "@lacking this, {deed}": "{*deed:with_its_piece}"
  with_its_piece:
    "@lacking return $gap:piece, {deed}": "{*deed}"
  one_more_event:
    "#several {event}": "{*event:bare_event.!several}"
  # With no subject, an event is the owner's own. 「自分の」 pieces and cards in play are the owner's, whoever acts.
  event:
    "@done_by you, {bare_event}": "{*bare_event.plain/past/then/noun/te/joining/can_then}"
    "#with_subject @done_by {who}, {event}": ["{who.pronoun}(が|は|の){*event:bare_event.plain/past/then/noun}", "{who.!pronoun}が{*event:others_event.plain/past/then/noun}", "{who.!pronoun}の{*event:others_event.noun}"]
    "#befalls @done_by anyone, {event}": "{*event:passive_event.!by_rival}"
    "#befalls @done_by rival, {event}": ["{rival}(に|によって){*event:passive_event}", "{*event:passive_event.by_rival}"]
    "anyone {action}": "{action.taken}が(起こる|起きる|発生する|行われる)~"
    "#within @set_in {event}, {scene}": "{scene}(での|の|で){*event.!within}"
    "#within @within {event}, {during}": "{during}[は|も]{*event.!within}"
  others_event:
    "@of_yours {bare_event}": "{*bare_event}"
  passive_event:
    "@yours {event}": "{*event:bare_passive}"
  bare_passive:
    "@as_event {befallen}": "{*befallen:befallen_sorted}"
  befallen_sorted:
    "#about_this @holding this, {befallen}": "{*befallen:befallen_whole}"
    "@lacking this, {befallen}": "{*befallen:befallen_whole}"
  # 「略奪された時」 is about this card.
  befallen_whole:
    "@lacking $gap:card, {befallen}": ["{*befallen}", "{*befallen:happening}"]
    "@settling $gap:card, this, {befallen}": ["{*befallen}", "{*befallen:happening}"]
  befallen:
    "@picking {thing}, {deed}": "{thing.single}(が|は|を){*deed:suffered}"
    "{deed}": "{*deed.passive_plain/passive_past/passive_then}"
  suffered:
    "{deed} {during}": "[{during}[は]]{*deed.passive_plain/passive_past/passive_then/not_passive_plain}"
    "#by_rival {deed}": "{rival}(に|によって|から){*deed:suffered}"

  you_too: ["{yourself}[を|も](含む|含みます|含め[て|る])", "{yourself}(も[です]|でも[可|よい|いい|ok]|[も]込み)"]

  during:
    "@in_course_of {action}": "{action}[アクション](で|での|では|なら|中|中に|中の|中は|の間|の{when}|{when}|時の|において|によって|による|により|の効果で|の際の)"
    "$during[{phase}]": "{phase:action.nobodys}(に|には)"
    "@in_course_of {event}": "[{yourself}が]({event:bare_event.plain/past}{when}|{event:bare_event.plain}ために|{event:bare_event.te}(も|^)|{event:bare_event.noun}({when}|で|の{when}))"

  # Where something such as a war takes place
  setting:
    "{tag}": "{tag}[の{kind}|{kind}]"

  # How long something lasts
  period:
    this turn: [<lasting.turn>, "(この|今|その){turn}[中|の間|のあいだ|に限り|だけ|のみ][は|だけ]", "[この]{turn}([の](終了[時]|終わり)|が終わる)まで", "この{turn}(に|で)^"]
    this round: ["(この|今|その){round}[中|の間|のあいだ|に限り|だけ|のみ|の残り[の間]][は|だけ]", "[この]{round}([の](終了[時]|終わり)|が終わる)まで", "この{round}(に|で)^"]
    for the rest of the game: [<lasting.game>, "ゲーム[の](終了[時]|終わり)まで", "^(以後|以降|これ以降|それ以降|今後|これから|この先)[は][ずっと]"]
    until your next turn: "{next_turn}[の][開始[時]|始め|初め]まで[の間]"
    until the end of your next turn: "{next_turn}[の](終了[時]|終わり)まで"
    during your next turn: "{next_turn}(中|の間|では|で|だけ|に限り|,)[は|だけ]"
  next_turn: ["{yourself}の次の{turn}", "次の[{yourself}の]{turn}"]
  later:
    at the start of your next turn: "{next_turn}[の]{at_the_start}"
    at the end of your next turn: "{next_turn}[の]{at_the_end}"
    at the end of this turn: "この{turn}[の]{at_the_end}"
    at the end of this round: "この{round}[の]{at_the_end}"
  next_time:
    "the next time {event} {period}":
      - "[{period}]([{yourself}が] & 次に)({event:own_event.past}({when}|{after})|{event:own_event.then})"
      - "[{period}]([{yourself}が] & 次に){event:own_event.plain}^{when}"
      - "[{period}]次に{event.past/passive_past}{when}"
    "the next time you {action} {period}": "[{period}](次の|次回の)[{yourself}の]{action.personal.!turn}(で|では|{when}|の{when}|の{after})"
  own_event:
    "@done_by you, {bare_event}": "{*bare_event}"

  # What has happened
  so_far:
    this turn: [<past.turn>, "(この|その|今|同じ){turn}[中][に|で]"]
    this round: "(この|その|今|同じ){round}[中][に|で]"
    this game: [<past.game>, "[この]ゲーム[中](に|で)", "(これまで|それまで|今まで)[に]"]
    "this {action}": "(この|その){action.taken.!turn}で"
  happened:
    "{who|you} {event} {so_far}": "({so_far} & [{who:doer}(が|も)] & [すでに|既に|まだ|1(度|回)(も|でも)]){*event:bare_event}"
    "you {event} this game": "[{yourself}が][まだ]1(度|回)(も|でも){*event:bare_event}"
  doer:
    you: "{yourself}"
    anyone: (誰か|だれか|誰|全員)
    any rival: "{rival}"
  times_done:
    "(count {happened})": "{happened.past}"
    "(count you {event} this game)": "[{yourself}が]{event:bare_event.past}"
  flowed_so_far:
    "({resource} gained {so_far})": "({so_far} & [{yourself}が])(得た|獲得した|もらった){resource}"
    "({resource} paid {so_far})": "({so_far} & [{yourself}が])(支払った|払った){resource}"
    "({resource} lost {so_far})": "({so_far} & [{yourself}が])失った{resource}"
    "(card drawn {so_far})": "({so_far} & [{yourself}が])引いたカード"
