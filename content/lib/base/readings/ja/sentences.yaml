# How steps are joined: sentences, conditions, subjects, offers and choices.
phrases:
  steps:
    "{passage}": "{*passage}"
    "{steps}; {passage}": ["{steps.!exchange}(。|{line})[{next}]{passage}", "{steps}(。|{line}){in_return}{passage:drawback}", "{steps:drawback}(。|{line}){in_return}{passage:benefit}"]
    "#exchange {steps}; {passage}": "{*steps.exchange}(。|{line})[{next}]{passage}"
    "{numbered}": "{numbered}"
    "@with_x {passage}, {x_is}": ["{passage}(。|,)[ただし]{x_is}", "{x_is}。{passage}"]
  next: ["{further}", 次に, また, 続けて, 続いて, それから, 最後に, あと, それと, 同時に, あわせて, その時^, この時^, 合わせて, <either_way>, どちらの場合も, "(いずれ|どちら)に(せよ|しても)"]
  # 「代わりに」 before something that nobody would take instead means "in return".
  in_return: [ただし, しかし, でも, "[その](代わり[に]|かわり[に])"]
  drawback:
    "@no_benefit {sentence}": "{*sentence.!conditional.!optional}"
  benefit:
    "@holding gain, {sentence}": "{sentence.!conditional.!optional}"
  # With no word of a choice, steps that have numbers in circles are taken in turn.
  numbered:
    "{first}; {last}": "(◉{first:sentence}|{first:numbered})[。|→]◉{last:sentence}"
  x_is:
    "{number}": "x(は|=){number}[に等しい|と同じ|とする|です|である]"
  further: ["その(後|あと)[に|で]", さらに, 更に, そして, 加えて, その上で, そのうえで]

  passage:
    "{unbranched}": "{*unbranched}"
    "#either_way if {condition}: {yes}; else: {no}": "{condition}({yes:sentence.!dangling}[/]|{yes:sentence}(。|{line})){otherwise}[{instead}]{no:passage}"
    "#either_way if {condition}: {yes}; else: {none}": "{condition:if_any}{yes:sentence}(。|,)1{counter}も{lacking_any}[{instead}]{none:passage}"
    "if {condition}: {other}; else: {step}":
      - "{step.plain/noun}(。|,)[ただし]{condition}{instead}{other:sentence}"
    "@in_place_of {step}, {condition}, {other}":
      - "{step.plain/noun}(。|,)[ただし]{condition}[{instead}]{other:new_amount}"
      # Without 「さらに」 or 「代わりに」, a second amount of the same thing could be added or could replace the first.
      - "{step.plain/noun}(。|,)[ただし]{condition}{other:step.plain/noun}"
    "if {condition}: {sentence}": "{sentence.!conditional}{proviso_opens}{condition:proviso}"
    "{run}; {passage}": "{run.joining/te}{passage.either_way}"
    # What follows a condition's sentence with 「さらに」 could be within the condition or not.
    "#one_condition if {condition}: {more}": ["{condition}{more:two_sentences}", "{condition}[{yourself}は]{more:branches}"]
    "if {condition}: {list}": "{condition}<do_this/do>{open}{list}{close}"
  two_sentences:
    "{first}; {second}": "{first:sentence}。{further}{second:sentence.!conditional}"
  new_amount:
    "$amount[{figure}]": "{figure}[{counter}][だけ|のみ][にする|になる|になります|です|{getting.plain/can_plain/noun}]"
  otherwise:
    - <else>
    - "そう(でない|じゃない|ではない){case}"
    - "(それ以外|それ未満|それより(前|少ない|下))(なら|は|の{case}|{case}|なら[ば])"
    - (さもなくば|さもなければ|でなければ|そうじゃなければ|違えば|違ったら|違うなら|足りなければ^|届かなければ|届いていなければ|満たなければ|満たしていなければ|それより少なければ)
    - "{lacking_any}"
  lacking_any: ["[持ってい|持って|い](なければ|なかったら|ない{case})"]
  if_any:
    "@holding (any, {condition}": "{condition}"
  proviso_opens: ["(。|,)[ただし|※][これは|この効果は]"]
  proviso:
    "{fact}": ["{fact.plain/before_noun/perfect_plain}(場合|時|とき|間)(のみ|だけ|に限る|に限ります|限定)[有効]", "{fact.noun}(限定|のみ)"]

  unbranched:
    "{sentence}": "{*sentence}"
    "{branches}": ["{*branches}", "{yourself}は{*branches}"]
    "@taken_by {subject}, {branches}": "({subject.!pronoun}(は|が)[それぞれ|各自]|{subject.each}){branches}"
  # The steps after 「そうした場合」 are taken by whoever had the choice.
  branches:
    "#optional {taken}": "{taken}"
    "#optional {offer}; else: {sentence}": ["{offer:sentence.optional.!others}[。]{if_not}{sentence}", "{offer:taken}(。|,){if_not}[{instead}]{sentence}"]
    "try: {run}; else: {sentence}":
      - "[<try>]{run.plain/noun}(。|,)[それが](できなければ|できない{case}|できなかった(ら|{case}))[{instead}]{sentence}"
      - "{run.price.plain/noun/joining}(。|,){cannot_pay}[{instead}]{sentence}"
    "try: {both}": "{both:price_and_consequence}"
  price_and_consequence:
    "{price}; {consequence}":
      - "({price:needed}(。|→){if_so}|{price:step_named_again}){consequence}"
      - "{price:run.noun/plain.!gains.!draws.!bare}[。]{if_managed}{consequence}"
  needed:
    "@in_full {sentence}": "{sentence.price/primitive/defined.!gains.!draws.!optional.!conditional.!led}"
  taken:
    "@if_taken {offer}, {steps}":
      - "{offer:whole_offer}(。|,|→)({if_so}|{if_managed}){steps:consequence}"
      - "{offer:offer_going_on}{if_so}{steps:consequence}"
      - "{offer:offer_named_again}{steps:consequence}"
      - "{offer:sentence.optional.!others}。{steps:about_the_price}"
      # What comes straight after an offer to pay could be its reward, or not.
      - "{offer:bare_offer}。{steps:sentence.!led.!conditional}"
  offer_going_on:
    "$who may: {price}": "{price.te}[も](よく|良く|いいし|いいので)"
  offer_named_again:
    "@doing_so {offer}, {deed}": "{offer:whole_offer}(。|,|→)({deed.then/can_then}|{deed.past/can_past}({case}|{when}))"
  step_named_again:
    "@doing_so {steps}, {deed}": "{steps:needed}。({deed.then/can_then}|{deed.past/can_past}{case})"
  whole_offer:
    "@in_full {sentence}": "{sentence.optional.!others}"
  bare_offer:
    "$who may: {price}": "{price:fixed_price}{may}"
  fixed_price:
    "@lacking up to, {step}": "{step.te.price}"
  about_the_price:
    "@holding $after[discard, {sentence}": "{sentence}"
    "@holding $since[pay, {sentence}": "{sentence}"
    "@holding $since[return, {sentence}": "{sentence}"
  consequence:
    "{sentence}": "{sentence}"
    "{two_sentences}": "{two_sentences}"
  if_so:
    - "(そうした|した|そうしていた|支払った|払った|捨てた|戻した|帰した|返した|送った|埋めた|行った|置いた|使った|やった)({case}|ら|{when})"
    - (そうすれば|そうすると|その場合[は]|そしたら|払えば|支払えば)
    - "(支払った|払った|そうした)(プレイヤー|人)は"
  if_managed: ["(戻せた|返せた|捨てられた|置けた|送れた|払えた|できた)({case}|ら)"]
  if_not:
    - "(そうしなかった|しなかった|支払わなかった|払わなかった|捨てなかった|そうしない|しない|払わない|支払わない|捨てない)({case}|ら|(プレイヤー|人)は)"
    - "(払わ|支払わ|捨て|そうし)なければ"
    - "(支払わなかった|払わなかった|そうしなかった)(プレイヤー|人)(それぞれについて|1人(につき|ごとに))"
  cannot_pay: ["(払え|支払え|捨てられ|戻せ|足り)(なければ|ない({case}|{when}|(プレイヤー|人)は)|なかった(ら|{case}))"]

  sentence:
    "{clauses}": ["{*clauses.plain/noun/dangling}", "{*clauses.te}(ください|下さい|ね)", "{*clauses.plain}(こと|ものとする|必要がある|必要があります|ことになる|ことになります|よ|ね|な^|で^|わ|ぞ)", "{*clauses.price/primitive/defined.joining}^", "{*clauses.noun.bare}(だけ|のみ)[です]", "({*clauses.noun}|{*clauses.later_condition}^)(です|だ|ね|な^|や^)", "{*clauses.dangling}(どうぞ|差し上げます|あげます|プレゼント)", "{*clauses.bare/signed/draws/gains/dangling.noun/dangling}[の](おまけ|ボーナス)[付き|つき]", "{*clauses.te}(終わり|おしまい)"]
    # 「1枚につき2点になる」. With no 「につき」, it could set the amount.
    "@is_worth {clauses}": "{*clauses.noun.bare}(になる|になります|となる|となります|[分]の価値(がある|があります|を持つ|を持ちます)|と(して|し)(数える|数えます|扱う|扱います|計算する|計算します|加算する|加算します))"

  # A condition, a subject and a "may" each reach to the end of their sentence.
  clauses:
    "{run}": "{*run}"
    "{optional}": "{*optional}"
    # 「もらえる」 and 「引ける」 are only ways to say that one does.
    "#plain $who may: {price}; else: {clauses}": "{price:price.not_plain}(限り|かぎり){clauses.plain/noun}"
    "{first}; {rest}$maybe[and]": "{first:run.can_te/can_joining.gains/draws}[{next}]{*rest:clauses.gains/draws/bare.!optional}"
    "#plain {run}": "{run.can_plain.gains/draws.!opens_with_price}"
    "#plain {run}; {drawback}":
      - "{run.plain/can_plain.gains/draws}(が|けど|けれど[も]|代わりに)[{in_return}]{drawback}"
      - "{run.noun/joining/te.!price},{in_return}{drawback}"
    "#conditional #one_condition if {condition}: {clauses}": "{condition.!roll}[:|→]{*clauses.!later_condition}"
    "#conditional if {condition}: {first}; else: {second}":
      - "{condition}{first:run.joining/te/noun/plain}{otherwise}{*second:clauses}"
      - "{condition}{first:step.dangling}{otherwise}[{instead}]{*second:step.gains/dangling}"
    "#conditional #plain @else_amended {condition}, {step}, {other}": "{condition}{step.noun/joining/plain/dangling}[。]{otherwise}{other:new_amount}"
    # 「3枚以下ならA、4枚以上ならB」
    "#conditional @or_else {condition}, {first}, {bound}, {second}":
      - "{condition.!roll}{first:run.joining/te/noun/plain/dangling}[。|/]{bound}(なら[ば]|の{case}|であれば|だったら){*second:run}"
    "#conditional #later_condition if {condition}: {run}; {rest}": "{condition.roll}{run}[/]{*rest:clauses.by_roll}"
    "#conditional #by_roll if {condition}: {clauses}": "{condition.roll}[:|→]{*clauses.!later_condition}"
    "try: {run}": "(<try>|可能であれば|可能ならば|できれば){*run}"
    "{led}": "{*led}"
    # A card that gives or is worth something
    "@holding gain, {run}": "{one:this_one}(は|が|から)^{*run.gains/bare}"
    "@scaled {per}, {led}": "{per}{*led.others}"
    "repeat (1 {per}) times: {step}": "{per}{*step:uncounted}"
    "#plain {change} in this {action}": "(この|その){action.joint}[の間|中|だけ|では|が終わるまで][は]{change}"
    # 「Aし、Bしてもよい」 could offer both or only B, unless A is a price or a pick.
    "{first}; {rest}":
      - "{first:run.joining/te.!price.!opens_with_price.!choosing}[{next}]{*rest:optional}"
      - "{first:run.joining/te/plain/noun}{further}{*rest:optional}"
    "#with_led {first}; {rest}":
      - "{first:run.joining/te}[{next}]{*rest:led}"
      - "{first:run.noun}(,[{next}]|{next}|and|/){*rest:led}"
      - "{first:subject_run.joining/te/noun}[{next}|and|/]{*rest:led}"
      - "{first:caused.causative_te/causative_joining/te/joining}[{next}]{*rest:led}"
    "#plain #conditional #later_condition {run}; {rest}":
      - "({run.joining/te}[{next}]|{run.noun/plain},[{next}]|{run.noun}{further}){rest:clauses.conditional.plain/noun/dangling}"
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
    "#led @taken_by {subject}, {clauses}":
      - "{subject.pronoun}(は|も|だけ[は]|のみ){*clauses.!with_led}"
      - "{subject.pronoun}[だけ]が{*clauses.!with_led.!conditional}"
      - "{subject.pronoun}[に[も|は]|:]{*clauses:run.bare/signed/gains/draws/dangling}"
    "#led #others @taken_by {subject}, {clauses}":
      - "{subject.!pronoun}(は|も)[それぞれ|各自]{*clauses.!with_led}"
      - "{subject.!pronoun}が[それぞれ|各自]{*clauses.!with_led.!conditional}"
      - "{subject.!pronoun}(に|へ|→|:)[それぞれ]{*clauses:run.bare/signed/dangling/gains}"
      - "{subject.each}に{*clauses:run.noun.primitive}"
      - "{subject.each}[:|それぞれ]{*clauses.!with_led}"
      - "{subject.!pronoun.!each}{*clauses:run.signed}"
      - "{subject.!pronoun}の{*clauses:change_of_goods}"
    "#led #others #plain {caused}": "{caused.causative_plain/plain/noun}"
    "#led #others you steal {goods} from {subject}": "{subject.!pronoun}は[それぞれ|全員]({yourself}に & {goods:plain_goods})(渡す|支払う|払う)~"
    # A subject may reach into the next sentence, if that has none.
    "#led #others #plain @taken_by {subject}, {both}": "({subject.!pronoun}は[それぞれ|各自]|{subject.each}){both:carried_on}"
    "#led @taken_by_both you, {subject}, {run}": "{yourself}と{subject.!pronoun}(は|が)[それぞれ|ともに|共に|どちらも|2人とも]{*run}"
  caused:
    "@taken_by {subject}, {run}":
      - "{subject.!pronoun}(に|の)[それぞれ]{*run.causative_plain/causative_te/causative_joining}"
      - "{subject.!pronoun}に[それぞれ]{*run:handing}"
    "@taken_by {subject}, $who gain {object}": "({subject.each}に[それぞれ] & {object.goods})(配る|与える|支給する|プレゼントする)~"
  plain_goods:
    "@lacking $own, {object}": "{object.goods}"
  carried_on:
    "@lacking this, {two}": "{two:two_of_a_subject}"
  two_of_a_subject:
    "{first}; {second}": "{first:sentence.!with_led}。[{next}]{second:sentence.!led}"
  subject_run:
    "@taken_by {subject}, {run}": ["{subject}(は|が)[それぞれ]{*run}", "{subject.each}の{*run:change_of_goods}", "{subject.each}[:]{*run}"]

  if_you_like: ["任意(で|:)", "[お]望み(なら|であれば)", 望むなら, 望めば, よければ, お好みで, 好きなら, 希望すれば]
  may: ["[も](大丈夫[です]|よい|良い|いい|よいです|良いです|いいです|かまわない|かまいません|構わない|構いません|ok[です]|可|ええ)"]
  can: ["こと(が|も)(できる|できます|出来る|出来ます|可能)"]
  optional:
    "#plain #optional @offered {run}":
      - "{run.te}{may}"
      - "{run.plain}{can}"
      - "({run.can_plain.!gains.!draws.!opens_with_price}|{run.noun.draws}(できる|できます|可[能]))"
      - "{run.plain/noun/can_plain}[。]{freely}"
      - "{if_you_like}{run.plain/noun/can_plain}"
      - "{if_you_like}{run.te}{may}"
    "#plain #optional $who may: {steps}": "{steps:with_requirement}"
    # An exchange is an offer.
    "#plain #optional #exchange @offered {run}": "{run.can_plain.opens_with_price}"
    "#plain #optional #exchange @if_taken $who may: {price}, {run}":
      - "({price:price.then}|{price:price.plain}(と|なら))^{run:yield}"
      - "{price:price.plain}(ことで|ことにより)^{run:can_have}"
    "#plain #optional #exchange #stated_exchange @if_taken $who may: {price}, {run}": "{price:stated_price}^{run:yield.!can}"
    "#plain #optional @if_taken $who may: {price}, {run}":
      - "{if_you_like}({price:price.then}|{price:price.plain}(と|なら)|{price:stated_price})^{run:yield}"
      - "({price:price.then}|{price:price.plain}(と|なら)|{price:stated_price})^({run:yield}[。]{freely}|{run.te}{may})"
      - "({price:price.plain/noun/joining}(→|:)|{price:paying}(→|で))^{run:yield.can}"
      - "{price:price.plain/noun/joining}({bracket}{freely}{bracket}|可[能])(→|:){run:yield}"
      - "{price:price.te/joining}({run:traded_for.te}{may}|{run:traded_for.can_plain})"
  stated_price:
    "{price}": ["{price:price.plain}(ことで|ことにより)", "{price:price.plain/noun/joining}(→|:)", "{price:paying}(→|で)"]
  with_requirement:
    "{run}; require {fact}": "{run.te}{may}。{fact:required}"
  required:
    "{fact}": ["(これを行えるのは|選べるのは|以上を行えるのは行った結果){fact.plain/perfect_plain}場合に限る"]
  paying:
    "$who pay {goods}": ["{goods.!either}", "{goods:losses}"]
    "@each_of_goods $who pay {goods}": "{goods.either}"
  yield:
    "{run}": ["{run.plain/noun}", "{run:traded_for.plain/noun}"]
    "#can {can_have}": "{can_have}"
  # A loss that buys something must be met in full.
  price:
    "@in_full {run}": "{*run.price}"
    "#price $who pay {object}": "{object.goods}(渡す|出す)~"
  traded_for:
    "$who gain {goods}": "{goods}(に|と)(交換する|変換する|換える|替える|変える|換えてもらう|引き換える|^する|^なる)~"

  run:
    "{step}": "{*step}"
    "{first}; {rest}":
      - "{first:step.joining/te.!choosing.!price}[{next}]{*rest:run}"
      - "{first:step.plain.!price.!choosing.!to_the_end}{no_aside}((,|→){next}|(,|+|and)^){*rest:run}"
      - "({first:step.te}から|{first:step.past.primitive.!price.!gains}(上で|うえで)){*rest:run}"
      - "{first:step.noun.primitive/signed.!price}^[{next}]{*rest:run}"
      - "{first:step.noun.bare}{no_aside}(,|と|および|+|・|and|/)^{*rest:run.!opens_with_price.!bare.!price.!defined}"
      - "{first:step.noun.bare}と,^{*rest:run.gains.!opens_with_price}"
      - "{first:step.noun.bare}({next}^{*rest:run.!opens_with_price.!bare}|,^{*rest:run.defined.!noun})"
      - "{first:step.noun.bare}[と]^{*rest:run.scaled}"
      - "{first:step.noun.bare},{next}{*rest:run.bare}"
      - "{first:step.noun.primitive/signed}{no_aside}(と|+|・|and|/)^{*rest:run.!defined}"
      - "{first:step.noun.primitive/signed/bare}{no_aside}(+|and)^{*rest:run.defined}"
    "#opens_with_price {first}; {rest}":
      - "{first:step.joining/te.price}[{next}|{instead}]{*rest:run}"
      - "{first:step.noun.price}^[で|{next}]{*rest:run}"
      - "{first:step.past.price}(上で|うえで){*rest:run}"
      - "{first:step.price.plain}{instead}^{*rest:run}"
    "$who draw {amount} from {zone}; {rest}": "{zone}から[カードを]{amount:so_many}(,|と){*rest:run.draws}"
    "#choosing {first}; {rest}": "{first:step.joining/te.choosing}^{*rest:run}"
    # 「…につき」 before two clauses could count for both.
    "@scaled {per}, {run}": "{per}{*run:two_amounts}"
  two_amounts:
    "{first}; {second}": "{first:step.joining/te}{*second:step}"

  step:
    "@sourced {deed}": "{no_aside}[新しく|新たに|すぐに|ただちに|直ちに]{*deed.!only_a_name.!puts.!partial}"
    "@as_it_is {step}": "{for_nothing}{*step.gains/draws/bare/signed/defined.!paid_for}"
    "@same {step}, {again}": "{*step.plain/noun/te/joining}[。]{bracket}{again:restated.plain/noun/te}{bracket}"
    "{step}$maybe[thinning]": "{step:moving_away}[(デッキ|山札)[を]]{*verb:thinning}"
    "@holding steal, {step}": "{*step.plain/noun}{bracket}{robbing.plain/noun}{bracket}"
    "@holding gain, {step}": "{*step.plain/noun/joining}{bracket}{from_stock}{bracket}"
    "@holding per, {step}": "{*step.plain/noun}[。]端数[は](切り捨て|切捨て)"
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
    "#plain #to_the_end $who choose one: {options}": "({one_of_these.plain/noun/can_plain}|{one_of_these.te}[ください|ね]){options:offered_options}"
    "#plain $who may: $who choose one: {options}": "{one_of_these.te}{may}{options:offered_options}"
    "#plain {list}": "{list:list_of_steps.plain}"
    "#plain $who may: {list}": "{list:list_of_steps.te}"
  for_nothing: ["(タダ|ただ|無料|無償|ノーコスト|コストなし|コスト不要)で"]
  # A step never begins in brackets, unless it only says the one before again.
  restated:
    "@sourced {deed}": "{*deed}"
  moving_away:
    "@holding move, {step}": "{step.te}"
  thinning: ["圧縮する~"]
  putting:
    "@lacking $that:piece, {deed}": "{*deed.puts}"
  list_of_steps:
    "#plain {list}": "(次|以下)を[すべて][順に|順番に](行う|行います){open}{list}{close}"
    "#te {list}": "(次|以下)を[すべて][順に]行って{may}{open}{list}{close}"
  list:
    "{steps}": "{steps}"
    "{list}; {steps}": "{list}{item}{steps}"

  these: ["(次|以下|下記)[の({figure}つ[の効果]|効果)](の|から|のうち[から]|の中から)", "(効果|モード)[を]"]
  one_option: ["(どれか|いずれか|どちらか)[1つ|1方|片方]", 1つ, 片方, "好きな(方|もの|1つ)"]
  one_of_these:
    "": "[{these}]{one_option}[だけ][を]{*opting}"
    "#noun": ["{these}{one_option}", "(2|3|4)択", "(どちらか|いずれか)[1つ|1方]^", "[モード]選択"]
  opting: ["{*picking}", "[選んで|選び](行う|実行する|得る|もらう|適用する|解決する)~"]
  options:
    "@either {first}, {second}":
      - "{quote}{first:run.plain/noun}{quote}{or}{quote}{*second:run}{quote}"
      - "{first:run.plain}か[または|あるいは|もしくは]^{*second:run}"
      - "{first:run.plain/noun}[。](または|あるいは|もしくは|or)^{*second:run}"
      - "({first:run.noun.!bare}か^{*second:run}|{first:run.bare}か^{*second:run.!price.!opens_with_price})"
      - "{first:run.plain}か^{*second:options}"
    "#plain #options {quoted}": "{quoted:quoted_options}({which}[を][{opting.plain/noun/can_plain}]|[か][を]{opting.plain/noun/can_plain})"
    "#plain @either {first}, {second}":
      - "{first:run.plain/noun}{or}^{second:run.plain/noun}({which}|[か])[を]{opting.plain/noun/can_plain}"
      - "{first:run.plain/noun}{or}^{second:run.plain/noun}{which}"
  quoted_options:
    "@either {first}, {second}": "({quote}{first:sentence}|{first:quoted_options}){quote}[{or}|と|・|/]{quote}{second:sentence}{quote}"
  offered_options:
    "{options}": ["[:]{open}{options:listed_options}{close}", "[:|。|→|-|--]{options:options_in_line}", "[:|。|→]({options:marked_options}|{options:quoted_options}[か])"]
  listed_options:
    "@either {first}, {second}": ["{first:steps}{item}{second:steps}", "{first:listed_options}{item}{second:steps}"]
  options_in_line:
    "@either {one}, {other}": "{one:run.plain}{other:run.plain}"
    "@either {first}, {second}": "[・]({first:sentence}|{first:options_in_line})[。](/|{or}){second:sentence}[か]"
  marked_options:
    "@either {first}, {second}": "({marker}{first:sentence}|{first:marked_options})[。][{or}|/]{marker}{second:sentence}"
  marker: [●, ・, ◉, "(a|b|c|d)(,|:|。)", "{bracket}{figure}{bracket}"]

  subject:
    "#pronoun you": ["{yourself}", うち^]
    "{one}": "{one.anyone.!pronoun}"
    "#pick #each each (a player)": "[{yourself}[を|も]含む|{yourself}[を|も]含め[て|た]]{everyone}[{you_too}]"
    "#pick #each each (a rival)": ["{all_rivals}", "^{rival}"]
    "#each @picked {things}, each": ["{things.anyone}[の](全員|すべて|全て)", "(各|すべての|全ての|全){things.anyone.alone}", "{things:each_described}"]
    # A subject that is described, with no number, is everyone who fits.
    "#each @picked {all}, each": "{all:things.anyone.complex}(は|が|も)全員"
    "@picked {described}, each": "{described:things.anyone.complex}[(複数|同数|同点|同率)(なら|の場合[は]|いれば|いる場合[は])[その]全員]"
    "@picked {things}, 1": ["[任意の|好きな|選んだ|{yourself}が選んだ|指定した]{things.anyone}(1{counter}|ひとり)", "(任意の|好きな|1{counter}の){things.anyone}"]
    "#pick (a rival)": "^相手"
  everyone: [<each_player>, 全プレイヤー, <everyone>, プレイヤー全員, すべてのプレイヤー, 全てのプレイヤー, みんな, 各自, "お互い[に]", "両(者|プレイヤー)", "プレイヤーは全員"]
  all_rivals:
    - "((他|ほか)[の]|{yourself}以外[の|は]|{yourself}を除く){everyone}"
    - "{rival}([の|は|が|も](全員|すべて)|[は|が|も](それぞれ|各自))"
    - "(各|すべての|全){rival}"
  each_described:
    "@described {things}, {modifier}": ["{modifier}(各|すべての|全ての){things.anyone}", "{modifier}{things:each_described}"]
    "@described @noun #player #anyone #thing rival, {modifier}": "{modifier}(他|ほか)の(各|すべての|全ての)プレイヤー"
