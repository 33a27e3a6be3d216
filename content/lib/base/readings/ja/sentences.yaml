# How steps are joined: sentences, conditions, subjects, offers and choices.
phrases:
  idle: ["すぐ[に|さま]", ただちに, 直ちに, 即座に, その場で, "おまけ(で|に|として)", ついでに, なんと, ちゃんと, "自動(的に|で)", まず]

  steps:
    "{passage}": "{*passage}"
    "{steps}; {passage}": "{steps}(。|{line})[{next}]{passage}"
  next: ["その(後|あと)[に|で]", さらに, 更に, そして, 次に, また, 加えて, その上で, そのうえで, 続けて, それから, <either_way>, どちらの場合も]
  further: ["その(後|あと)[に|で]", さらに, 更に, そして, 加えて]

  passage:
    "{unbranched}": "{*unbranched}"
    "#either_way if {condition}: {yes}; else: {no}": "{condition}({yes:sentence.!dangling}[/]|{yes:sentence}(。|{line})){otherwise}{no:passage}"
    "if {condition}: {other}; else: {step}":
      - "{step.plain/noun}(。|,)[ただし]{condition}{instead}{other:sentence}"
    "@in_place_of {step}, {condition}, {other}":
      - "{step.plain/noun}(。|,)[ただし]{condition}[{instead}]{other:new_amount}"
      # Without 「さらに」 or 「代わりに」, a second amount of the same thing could be added or could replace the first.
      - "{step.plain/noun}(。|,)[ただし]{condition}{other:step.plain/noun}"
    "if {condition}: {sentence}": "{sentence.!conditional}{proviso_opens}{condition:proviso}"
    "{run}; {passage}": "{run.joining/te}{passage.either_way}"
    "require {fact}": "^^{fact:required}"
    # What follows a condition's sentence with 「さらに」 could be within the condition or not.
    "#one_condition if {condition}: {more}": ["{condition}{more:two_sentences}", "{condition}[{yourself}は]{more:branches}"]
    "if {condition}: {list}": "{condition}<do_this/do>{open}{list}{close}"
  two_sentences:
    "{first}; {second}": "{first:sentence}。{further}{second:sentence.!conditional}"
  new_amount:
    "$amount[{figure}]": "{figure}[{counter}][にする|になる|得る]"
  otherwise: [<else>, "そうでない{case}", "それ以外(なら|は|の{case})", さもなくば, さもなければ, でなければ, 違えば, なければ, "ない{case}", "足りなければ^"]
  proviso_opens: ["(。|,)[ただし|※][これは|この効果は]"]
  proviso:
    "{fact}": ["{fact.plain/before_noun/perfect_plain}(場合|時|とき|間)(のみ|だけ|に限る|に限ります|限定)[有効]", "{fact.noun}(限定|のみ)"]

  unbranched:
    "{sentence}": "{*sentence}"
    "{branches}": ["{*branches}", "{yourself}は{*branches}"]
    "@taken_by {subject}, {branches}": "{subject.!pronoun}(は|が)[それぞれ|各自|全員]{branches}"
  # The steps after 「そうした場合」 are taken by whoever had the choice.
  branches:
    "#optional {taken}": "{taken}"
    "#optional {offer}; else: {sentence}": ["{offer:sentence.optional.!others}[。]{if_not}{sentence}", "{offer:taken}。{if_not}{sentence}"]
    "@if_declined {offer}, {passage}": "{offer:unbranched}[。]({item}|{line}|^^)そうしなかった場合^^{passage}"
    "try: {run}; else: {sentence}":
      - "[<try>]{run.plain/noun}(。|,)[それが](できなければ|できない{case}|できなかった(ら|{case}))[{instead}]{sentence}"
      - "{run.price.plain/noun/joining}(。|,){cannot_pay}[{instead}]{sentence}"
    "try: {both}": "{both:price_and_consequence}"
  price_and_consequence:
    "{price}; {consequence}": "{price:price.plain}。{if_so}{consequence}"
  taken:
    "@if_taken {offer}, {steps}":
      - "{offer:sentence.optional.!others}(。|,){if_so}{steps:consequence}"
      - "{offer:sentence.optional.!others}。{steps:about_the_price}"
      # What comes straight after an offer to pay could be its reward, or not.
      - "{offer:bare_offer}。{steps:sentence.!led.!conditional}"
  bare_offer:
    "$who may: {price}": "{price:step.te.price}{may}"
  about_the_price:
    "@holding $after[discard, {sentence}": "{sentence}"
    "@holding $since[pay, {sentence}": "{sentence}"
    "@holding $since[return, {sentence}": "{sentence}"
  consequence:
    "{sentence}": "{sentence}"
    "{two_sentences}": "{two_sentences}"
  if_so: ["(そうした|した|そうしていた|支払った|払った|捨てた|戻した|行った|置いた)({case}|ら)", そうすれば, その場合, "(支払った|払った|そうした)(プレイヤー|人)は"]
  if_not:
    - "(そうしなかった|しなかった|支払わなかった|払わなかった|捨てなかった|そうしない|しない|払わない|支払わない|捨てない)({case}|ら|(プレイヤー|人)は)"
    - "(払わ|支払わ|捨て|そうし)なければ"
    - "(支払わなかった|払わなかった|そうしなかった)(プレイヤー|人)(それぞれについて|1人(につき|ごとに))"
  cannot_pay: ["(払え|支払え|捨てられ|戻せ|足り)(なければ|ない({case}|(プレイヤー|人)は)|なかった(ら|{case}))"]

  sentence:
    "{clauses}": ["{*clauses.plain/noun/dangling}", "{*clauses.te}(ください|下さい)", "{*clauses.plain}(こと|ものとする)", "{*clauses.price.joining}"]

  # A condition, a subject and a "may" each reach to the end of their sentence.
  clauses:
    "{run}": "{*run}"
    "{optional}": "{*optional}"
    # 「もらえる」 is only a way to say that one gains.
    "#plain $who may: {price}; else: {clauses}": "{price:price.not_plain}(限り|かぎり){clauses.plain/noun}"
    "#plain {run}": "{run.can_plain.gains.!opens_with_price}"
    "#conditional #one_condition if {condition}: {clauses}": "{condition.!roll}[:|→]{*clauses.!later_condition}"
    "#conditional if {condition}: {first}; else: {second}":
      - "{condition}{first:run.joining/te/noun/plain}{otherwise}{*second:clauses}"
      - "{condition}{first:step.dangling}{otherwise}{*second:step.gains/dangling}"
    "#conditional #later_condition if {condition}: {run}; {rest}": "{condition.roll}{run}[/]{*rest:clauses.by_roll}"
    "#conditional #by_roll if {condition}: {clauses}": "{condition.roll}[:|→]{*clauses.!later_condition}"
    "try: {run}": "(<try>|可能であれば|可能ならば|できれば){*run}"
    "{led}": "{*led}"
    "@scaled {per}, {led}": "{per}{*led.others}"
    "repeat (1 {per}) times: {step}": "{per}{*step:uncounted}"
    "#plain {change} in this {action}": "(この|その){action.joint}[の間|中|だけ|では|が終わるまで][は]{change}"
    # 「Aし、Bしてもよい」 could offer both or only B, unless A is a price or a pick.
    "{first}; {rest}":
      - "{first:run.joining/te.!price.!opens_with_price.!choosing}[{next}]{*rest:optional}"
      - "{first:run.joining/te/plain/noun}{further}{*rest:optional}"
    "#with_led {first}; {rest}":
      - "{first:run.joining/te}[{next}]{*rest:led}"
      - "{first:run.noun},[{next}]{*rest:led}"
      - "{first:subject_run.joining/te/noun}[{next}]{*rest:led}"
    "#later_condition {run}; {rest}":
      - "{run.joining/te}[{next}]{*rest:clauses.conditional}"
      - "{run.noun},[{next}]{*rest:clauses.conditional}"
    "for each {things}: {clauses}": "{things:counted}(それぞれについて|ごとに^){*clauses}"
    "repeat {figure} times: {clauses}": "{figure:several}回{*clauses:run}"
    "#plain repeat {figure} times: {run}": "{run.plain}[こと|の]を{figure}回(行う|繰り返す|行います|繰り返します)"
    "#plain #optional repeat {figure} times: {offer}":
      - "[最大]{figure:several}回まで{offer:optional}"
      - "{offer:optional}[。][これは|これを|この効果は|この交換は](最大{figure:several}回[まで]|{figure:several}回まで)[{repeatable}]"
      - "{offer:as_offer}[こと|の]を[最大]{figure}回まで{repeatable}"
      - "{offer:as_offer}[。][これを|これは](最大{figure:several}回[まで]|{figure:several}回まで){repeatable}"
    "#plain #optional @repeatedly {optional}":
      - "{any_times}{optional}"
      - "{optional}[。][これは|これを|この効果は|この交換は]{any_times}[{repeatable}]"
    # What lasts, and what is put off
    "#plain {period}: {standing}": ["{period}[{yourself}は]{standing}", "{standing},{period}"]
    "#plain {period}: {trigger}": "{period}^{trigger:triggers}"
    "#plain {period}: {both}": "{period}{both:standing_and_more}"
    "{later}: {clauses}": "{later}{*clauses}"
    "{next_time}: {clauses}": "{next_time}{*clauses}"
    "#plain {next_time}: {change}": "{next_time}{change}"
  # After what lasts, a second sentence could last too, or be permanent.
  standing_and_more:
    "{standing}; {more}": "{standing}。[また|さらに|ただし]({more:standing}|{more:triggers})"
  as_offer:
    "@offered {run}": "{run.plain/noun}"
  uncounted:
    "@lacking $amount, {step}": "{*step.defined/puts.!scaled}"
  any_times: ["何(回|度)でも", "好きな(回数|だけ)[だけ]", 回数無制限]
  repeatable: ["(行って|繰り返して|して){may}", "(行える|行えます|繰り返せる|できる|できます|可|可能)", "(行う|繰り返す){can}"]

  led:
    "#led @taken_by {subject}, {clauses}": ["{subject.pronoun}(は|も){*clauses.!with_led}", "{subject.pronoun}が{*clauses.!with_led.!conditional}"]
    "#led #others @taken_by {subject}, {clauses}":
      - "{subject.!pronoun}(は|も)[それぞれ|各自|全員]{*clauses.!with_led}"
      - "{subject.!pronoun}が[それぞれ|各自|全員]{*clauses.!with_led.!conditional}"
      - "{subject.each}[:|に]{*clauses:run.noun}"
      - "{subject.each}(,|:){*clauses.!with_led}"
      - "{subject.!pronoun}の{*clauses:change_of_goods}"
    "#led #others #plain @taken_by {subject}, {run}": "{subject.!pronoun}(に|の)[それぞれ]{run.causative_plain}"
    "#led #others you steal {goods} from {subject}": "{subject.!pronoun}は[それぞれ|全員]({yourself}に & {goods:plain_goods})(渡す|支払う|払う)~"
    # A subject may reach into the next sentence, if that has none.
    "#led #others #plain @taken_by {subject}, {both}": "{subject.!pronoun}は[それぞれ|各自|全員]{both:carried_on}"
    "#led @taken_by_both you, {subject}, {run}": "{yourself}と{subject.!pronoun}(は|が)[それぞれ|ともに|共に|どちらも|2人とも]{*run}"
  plain_goods:
    "@lacking $own, {object}": "{object.goods}"
  carried_on:
    "@lacking this, {two}": "{two:two_of_a_subject}"
  two_of_a_subject:
    "{first}; {second}": "{first:sentence.!with_led}。[{next}]{second:sentence.!led}"
  subject_run:
    "@taken_by {subject}, {run}": ["{subject}(は|が)[それぞれ|全員]{*run}", "{subject.each}[の|:]{*run:change_of_goods.noun}"]

  may: ["[も](よい|良い|いい|よいです|良いです|いいです|かまわない|かまいません|構わない|構いません|ok|可)"]
  can: ["こと(が|も)(できる|できます|出来る|出来ます|可能)"]
  optional:
    "#plain #optional $who may: {run}": "{run.te.opens_with_price}{may}^^"
    "#plain #optional @offered {run}":
      - "{run.te}{may}"
      - "{run.plain}{can}"
      - "({run.can_plain.!gains}|{run.can_plain.opens_with_price})"
      - "{run.plain/noun}[。]任意"
      - "(任意で|望むなら|望めば){run.plain/noun/can_plain}"
      - "(任意で|望むなら|望めば){run.te}{may}"
    "#plain #optional $who may: {steps}": "{steps:with_requirement}"
    # An exchange is an offer.
    "#plain #optional @if_taken $who may: {price}, {run}":
      - "[任意で]({price:price.then}|{price:price.plain}(と|ことで|なら|ことにより)|{price:price.plain/noun}(→|:)|{price:paying}(→|で))^{run:yield}"
  with_requirement:
    "{run}; require {fact}": "{run.te}{may}。{fact:required}"
  required:
    "{fact}": ["(これを行えるのは|選べるのは|以上を行えるのは行った結果){fact.plain/perfect_plain}場合に限る"]
  paying:
    "$who pay {goods}": ["{goods.!either}", "{goods:losses}"]
    "@each_of_goods $who pay {goods}": "{goods.either}"
  yield:
    "{run}": ["{run.plain/noun/can_plain}[任意]", "{run.te}{may}", "{run.plain}{can}"]
  price:
    "{run}": "{*run.price}"

  run:
    "{step}": "{*step}"
    "{first}; {rest}":
      - "{first:step.joining/te.!choosing.!price}[{next}]{*rest:run}"
      - "{first:step.te}から{*rest:run}"
      - "{first:step.noun.primitive/signed.!price}^[{next}]{*rest:run}"
      - "{first:step.noun.bare}(,|と|+|・|and)^{*rest:run.!bare.!price.!defined}"
      - "{first:step.noun.bare}({next}^{*rest:run.!bare}|,^{*rest:run.defined.!noun})"
      - "{first:step.noun.bare}[と]^{*rest:run.scaled}"
      - "{first:step.noun.bare},{next}{*rest:run.bare}"
      - "{first:step.noun.primitive/signed}(と|+|・|and|/)^{*rest:run.!defined}"
    "#opens_with_price {first}; {rest}":
      - "{first:step.joining/te.price}[{next}|{instead}]{*rest:run}"
      - "{first:step.noun.price}^[で|{next}]{*rest:run}"
      - "{first:step.price.plain}{instead}^{*rest:run}"
    "#choosing {first}; {rest}": "{first:step.joining/te.choosing}^{*rest:run}"
    # 「…につき」 before two clauses could count for both.
    "@scaled {per}, {run}": "{per}{*run:two_amounts}"
  two_amounts:
    "{first}; {second}": "{first:step.joining/te}{*second:step}"

  step:
    "@sourced {deed}": "[新しく|新たに|すぐに|ただちに|直ちに]{*deed.!only_a_name.!puts.!partial}"
    "@holding per, {step}": "{*step.plain/noun}[。]端数[は](切り捨て|切捨て)"
    "{deed}": "^^{*deed.!only_a_name}"
    "@settling $rounding, {rounded}, {step}": "{*step.plain/noun}[。]{rounded}"
    # What is put on the board is a spare piece.
    "@holding spare, {deed}": "{*deed:putting}"
    "{step}$maybe[more]": "(追加で|さらに|更に|もう1(度|回)){*step}"
    # A verb with no object goes on with the card that was just seen.
    "@settling $gap:card, $that:card$since[look_at|reveal], {deed}": "^{*deed.primitive}"
    "@each_of_goods {deed}": "{*deed.!only_a_name}"
    "#scaled @scaled_alike {per}, {step}": ["{per}[さらに]{*step}", "{*step.noun/plain},{per}"]
    "@capped {step}, {figure}, {resource}":
      - "{*step.plain/noun/dangling}[。][ただし]((最大|上限|最高)[で|は|:]({figure}[{counter}][{resource}]|{resource}{figure}[{counter}])[まで]|{figure}[{counter}][{resource}]まで)"
    "$who choose one: {options}": "{*options}"
    "#plain $who choose one: {options}": "{one_of_these.plain/noun}{options:offered_options}"
    "#plain $who may: $who choose one: {options}": "{one_of_these.te}{may}{options:offered_options}"
    "#plain {list}": "{list:list_of_steps.plain}"
    "#plain $who may: {list}": "{list:list_of_steps.te}"
  putting:
    "@lacking $that:piece, {deed}": "{*deed.puts}"
  list_of_steps:
    "#plain {list}": "(次|以下)を[すべて][順に|順番に](行う|行います){open}{list}{close}"
    "#te {list}": "(次|以下)を[すべて][順に]行って{may}{open}{list}{close}"
  list:
    "{steps}": "{steps}"
    "{list}; {steps}": "{list}{item}{steps}"

  one_of_these:
    - "[(次|以下|下記)(の|から|のうち|のうちから|の中から|の効果から|の2つから|の3つから)](どれか|いずれか|どちらか|1つ|どれか1つ|いずれか1つ|どちらか1つ|どちらか1方)[を](行う|選ぶ|選んで行う|選択する|実行する|選んで実行する|得る|選んで得る)~"
  options:
    "@either {first}, {second}":
      - "{first:run.plain}か[または|あるいは|もしくは]{*second:run}"
      - "{first:run.plain/noun}[。](または|あるいは|もしくは|or)^{*second:run}"
      - "{first:run.noun}か^{*second:run}"
      - "{first:run.plain}か{*second:options}"
    "#plain @either {first}, {second}":
      - "{first:run.plain/noun}(か|または|or){second:run.plain/noun}[か][の](どちらか|いずれか)[1つ|1方][を(選ぶ|選びます|行う|行います|選択|選んで行う)]"
      - "{first:run.plain/noun}か{second:run.plain/noun}[か]を(選ぶ|選びます|選択)"
  offered_options:
    "{options}": ["[:]{open}{options:listed_options}{close}", "[:|。]{options:options_in_line}"]
  listed_options:
    "@either {first}, {second}": ["{first:steps}{item}{second:steps}", "{first:listed_options}{item}{second:steps}"]
  options_in_line:
    "@either {one}, {other}": "{one:run.plain}{other:run.plain}"
    "@either {first}, {second}": "[・]({first:sentence}|{first:options_in_line})[。](/|または|or|もしくは|あるいは){second:sentence}"

  subject:
    "#pronoun you": "{yourself}"
    "{one}": "{one.anyone.!pronoun}"
    "#pick #each each (a player)": "[{yourself}[を|も]含む|{yourself}[を|も]含め[て|た]]{everyone}[{yourself}[を|も]含む]"
    "#pick #each each (a rival)": ["((他|ほか)[の]|{yourself}以外[の]|{yourself}を除く){everyone}", "^{rival}"]
    "#each @picked {things}, each": ["{things.anyone}[の](全員|すべて|全て)", "(各|すべての|全ての|全){things.anyone.alone}", "{things:each_described}"]
    # A subject that is described, with no number, is everyone who fits.
    "@picked {described}, each": "{described:things.anyone.complex}[(複数|同数|同点|同率)(なら|の場合[は]|いれば|いる場合[は])[その]全員]"
    "@picked {things}, 1": ["[任意の|好きな|選んだ|{yourself}が選んだ|指定した]{things.anyone}(1{counter}|ひとり)", "(任意の|好きな|1{counter}の){things.anyone}"]
    "#pick {thing}": "^^<actor.chosen>{thing.anyone.pick}[<singly.chosen one=1人>]"
    "#pick @picked {things}, random": "^^<actor.random>{things.anyone}1人"
    "@the_only {things}": "{things.anyone}^?"
    "#pick (a rival)": "^相手"
  everyone: [<each_player>, 全プレイヤー, <everyone>, プレイヤー全員, すべてのプレイヤー, 全てのプレイヤー, みんな]
  each_described:
    "@described {things}, {modifier}": ["{modifier}(各|すべての|全ての){things.anyone}", "{modifier}{things:each_described}"]
    "@described @noun #player #anyone #thing rival, {modifier}": "{modifier}(他|ほか)の(各|すべての|全ての)プレイヤー"
