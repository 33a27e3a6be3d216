# What is done, beyond the phrases of the game's own words and the everyday ones for primitives.
phrases:
  deed:
    "@picking {object}, {deed}": "{object.pick}{picking.te/joining}[それぞれ|それを|それらを]{*deed}"
    "#choosing $who choose {object}": "{object.pick}{*picking}"
    "#defined #by_name $who {actions}": "[自分の]{*actions.!turn.!nobodys}[アクション|のアクション][を|も|の^][追加で|もう][1(回|度)][だけ|追加で]{*doing}"
    "#defined #noun #only_a_name $who {actions}": "{*actions.!nobodys}[アクション]"
    "#defined #noun #only_a_step $who {action}": "{action.!nobodys.!turn}[アクション][を][もう]1回"
    "#defined #only_a_step $who {action}": "[もう]1(回|度){action.!nobodys.!turn}[アクション][を]{*doing}"
    "repeat {figure} times: $who {action}": "{action}[アクション][を]{figure:several}回{*doing}"
    "#only_a_step #puts $who put {pieces} on {place}": "({pieces:to_put} & {place:thing.place}(に|へ))(置く|おく)~"
    # A piece that is moved is your own, unless the words say whose.
    "#only_a_step $who move {pieces} to {place}": "({pieces:to_move} & {place:thing.place}(に|へ))(移動させる|移動する|動かす|移す|ワープさせる|飛ばす|進める|移住させる)~"
    "#only_a_step #puts $who put {pieces} on $gap:place": "{pieces:to_put}(置く|おく)~"
    "$who put {figure} {counter_name} on {thing}": "({thing:card_meant}に & {counter_name}[を]{figure}[{counter}][ずつ|を])(置く|乗せる|載せる|追加する)~"
    "#noun $who put {figure} {counter_name} on {thing}": "{thing:card_meant}に{counter_name}[を][+]{figure}[{counter}][ずつ]"
    "$who remove {figure} {counter_name} from {thing}": "({thing:card_meant}から & {counter_name}を{figure}[{counter}])取り除く~"
    "$who remove all {counter_name} from {thing}": "({thing:card_meant}から & {counter_name}を{all})取り除く~"
    "$who use {moment} of {thing}": "{thing:card_meant}の{moment}[効果|の効果]を[もう][1(回|度)](発動する|適用する|使う|解決する|使用する|得る|行う)~"
    "$who use {moment} of $arg:card": "その{moment}[効果|の効果]を[もう][1(回|度)](発動する|適用する|使う|解決する|使用する|得る|行う)~"
    "$who use {moment} of {thing} twice": "{thing:card_meant.single}の{moment}[効果]を2回(発動する|適用する|使う|解決する)~"
    "$who move {object} to {zone} in any order": "({object.card} & (好きな|任意の)(順|順番|順序)(で|に) & {zone}[の(上|1番上)](に|へ))(戻す|置く)~"
    "$who move them to {zone} in any order$since[look_at|reveal]": "((好きな|任意の)(順|順番|順序)(で|に) & {zone}[の(上|1番上)](に|へ))(戻す|置く)~"
    "$who pass {object} to the {side}": "({object.card/zone} & {side}[のプレイヤー|の人](に|へ) & [同時に|全員同時に])(渡す|回す)~"
    "$who pass $gap:card to the {side}": "({side}[のプレイヤー|の人](に|へ) & [同時に|全員同時に])(渡す|回す)~"
    "$who look_at each (a card in {zone})": "{zone.!draw}を(見る|確認する)~"
    "$who reveal each (a card in {zone})": "{zone.!draw}を(公開する|見せる|全員に見せる)~"
    "#price #primitive #only_a_step $who discard {quantity} (a card in ($own[hand]))$since[draw]": "^{quantity}[を](捨てる|捨て札にする)~"
    "$who name {things}": "<name.card.any/do name={things:named_cards}>~"
    "$who set {value} to {thing}": "{value.state}を{thing}に(する|変える|変更する)~"
    "$who set {value} to {number}": "{value.state/resource.number}を{number}[{counter}]にする~"
    "$who set ({token} of {thing}) to {tag}": "({tag}[の]{token}[を][1{counter}] & {thing:holder_of_token}[の中央|の上]に)(置く|おく)~"
    "$who set ({token} of $that:thing) to {tag}": "^{tag}[の]{token}[を][1{counter}][を](置く|おく)~"
    "$who set ({token} of {thing}) to nothing": "{thing:holder_of_token}(の|から){token}を[1{counter}]取り除く~"
    "$who move {object} to {zone}; $who shuffle {zone}": "({object.card} & {zone}に)(戻し|戻して|加え|加えて|入れて|混ぜて)[よく](シャッフルする|混ぜる|切り直す)~"
    "#noun @moved {object}, {zone}": ["{object.card}[選んで]{zone}(へ|に|行き|いき|送り)", "{object.card}{zone}(へ|に)^(回収|サルベージ)", "{object:thing.card.single/quantified}→{zone}[へ]"]
    "@moved {object}, {zone}": "{object.card}{zone}(行き|いき|送り)に(する|なる)~"
    "#noun @moved $that:card$since[look_at|reveal], {zone}": "^{zone}へ"
    "#noun #primitive #draws $who draw {amount} from {zone}": "{zone.hidden}[の上]から[カードを]{amount:so_many}(めくって|引いて|取って)手札(へ|に)"
    "#noun @moved this, {zone}": "{once_used}{zone}(へ|行き|いき|送り)"
    "#noun $who bury {object} in {zone}": "{object.card}{zone}の(下|1番下|底)(へ|に)"
    "#noun $who move {object} to {zone}": "{object.card}{zone}の(上|1番上)(へ|に)"
    "$who pick_up {object}": "{object.card}(回収して|拾って|取って)手札(に|へ)(加える|入れる|戻す)~"
    "#noun $who pick_up {object}": "{object.card}(回収[して]|サルベージ[して]|拾って)手札(に|へ)"
    "#noun $who return {object}": "{object.piece}[選んで]{home}へ"
    "#price #primitive $who return {pieces}": "{pieces:to_move}({*sacrificing}|(生け贄|生贄|犠牲|コスト)として{home}(に|へ){*giving_back})"
    "#price #primitive $who discard {object}": "{object:card_in_play}{*sacrificing}"
    "#primitive #noun $who discard each (a card in ($own[hand]))": "手札[を]全(捨て|捨)"
    "$who gain ({figure} - $own[{resource}]) {resource}": "{resource}(を|が){figure}[{counter}]になるまで(得る|もらう|補充する)~"
    "$who set ({token} of {thing}) to {tag}$maybe[made]": "{thing:holder_of_token}[の{kind.tag}]を{tag}{*token:by_token}"
    "#only_a_step $who move {pieces} to (a {kind} next to $that:piece)": "({pieces:to_move} & 1{kind.place})(移動させる|移動する|動かす|進める)~"
    "$who move this to {zone}": "{once_used}{zone}(へ|に)(送る|置く|移す|入れる)~"
    "$who set first_player to you": "<first_player>になる~"
    "$who add {amount} to {value}": "{value.state.number}を{amount}増やす~"
    "$who subtract {amount} from {value}": "{value.state.number}を{amount}減らす~"

    # A number that is picked for state, as a bid is, stays as secret as that state.
    "$who set {value} to $arg:number": "{value.state}をその数にする~"

    # Goods. An amount with no verb is gained.
    "#noun #bare $who gain {goods}": "{goods}"
    "#noun #bare $who gain {amount} {resource}": "{resource}{amount:so_many_more}"
    # With 「を」 and no verb, it must end its sentence, or a later verb could be its own.
    "#dangling $who gain {amount} {resource}": "{resource}(を|も){amount}"
    "#dangling $who gain {goods}": "{goods}(を|も^)"
    "#gains #primitive $who gain {object}": "{object.goods}({*coming_in}|選んで{*getting})"
    "#gains #primitive #only_a_step $who gain {object}": "{object.goods}^生産する~"
    "#gains #primitive #plain $who gain {object}": "{object.goods}{arriving_goods}"
    "#primitive $who draw {amount}": "{amount:so_many}ドロー[が|も]{*coming_in}"
    "#primitive $who discard {quantity} (a card in ($own[hand]))$theirs": "[手札[を]]{quantity}[選んで]ハンデスする~"
    "#gains $who gain {goods}": "{goods.either}[を]{*picking}"
    "#gains $who gain $amount[{figure}] $tested": "{figure}[個|こ|つ|枚|人|体]({*getting}|{*coming_in})^"
    "#primitive @settling $gap:anyone, $victim, {deed}": "^{*deed.primitive}"
    "#primitive $who steal {object} from {pick}": "{pick:object.pick.anyone}{picking.te/joining}{object.goods}(もらう|取る|いただく|受け取る)~"
    "#primitive $who steal {amount} {resource} from {victim}": "{victim:thing.anyone}の({resource}を{amount:so_many}|{resource}{amount:so_many}を)(もらう|取る|いただく)~"
    "#gains $who gain $amount[{figure}] $same$maybe[more]": "(さらに|追加で|もう){figure}[{counter}](得る|もらう|獲得する)~^"
    "{change_of_goods}": "[{yourself}の]{*change_of_goods}"
    "#noun #signed $who draw $amount[{figure}]": ["^(カード|手札|ドロー)+{figure}[枚]", "^+{figure}(カード|ドロー)", "ドロー{figure}[枚]", "^カード{figure}枚", "^カード[を]{figure}枚追加"]
    "$who gain (1 per ($own[{resource}])) {resource}": "[自分の]{resource}を2倍にする~"
    # To throw goods away is to pay them where something follows from it, and otherwise to lose them.
    "#price #cost $who pay {object}": ["{object.goods.!everything}{*verb:giving_up.te/joining/then}", "{object.goods}^(切る|投げる|突っ込む)~"]
    "#price #cost #primitive #noun $who pay {object}": "{object.goods}(払|支払)"
    "#price #primitive $who lose {object}":
      - "({object.goods}{*verb:giving_up.plain}|{object.goods.everything}{*verb:giving_up})"
      - "{object.goods}(減る|なくなる|減らされる|削られる)~"
      - "{object.goods}没収{as_noun}"
    "#opens_with_price $who pay {given}; $who gain {taken}":
      - "{given:object.goods}[→]{taken:goods}(に|と|へ)(交換する|変換する|換える|替える|変える|かえる|両替する|引き換える)~"
      - "{given:goods}を{taken:goods}にする~"
      - "{given:goods}と(引き換え|引きかえ|引換|交換)(に|で){taken:object.goods}(得る|もらう|獲得する)~"
    "#price $who choose {pick}; $who pay {goods}; $that:player gain {goods}":
      - "{pick:object.pick.anyone}{picking.te/joining}{goods:plain_goods}(渡す|あげる|譲る)~"
    "#price $who pay {goods}; {one} gain {goods}": "({one:recipient}に & {goods:plain_goods})(渡す|あげる|譲る|支払う|払う)~"
    "#price #cost $who choose number from 0 to {most}; $who pay $that:number {resource}":
      - "{resource}を{most:at_most}(支払う|払う|消費する)~"
    "#price #cost $who choose number from 0 to ($own[{resource}]); $who pay $that:number {resource}":
      - "({resource}を{any_number}|{any_number}の{resource}を|{any_number}{resource}を)(支払う|払う|消費する)~"
  picking: ["(選ぶ|えらぶ|選択する|指定する|指名する|宣言する|対象とする|対象にする|対象に取る|決める)~"]
  getting: ["(得る|もらう|獲得する|手に入れる|手にする|受け取る|産出する|生み出す|生む|もたらす|補充する|回復する|回収する|加える|加算する|追加する|増やす|取る|ゲットする|ゲインする|入手する|いただく|キャッシュバックする|バックする|還元する|稼ぐ|調達する|チャージする|拾う|頂戴する|得点する|確保する|受領する)~"]
  coming_in: ["(入る|手に入る|増える|出る|湧く|付く|戻る|返る|加わる|発生する|加算される|貯まる|たまる|アップする|上がる|増加する|つく|届く|転がり込む|支給される|産出される|生まれる|生じる|供給される|生える)~"]
  arriving_goods: ["[やって](来る|来ます|くる|きます)", くれる, くれます, "持って(くる|来る|きます|来ます)"]
  drawing: ["(引く|ひく|ドローする|引き直す)~", "(引いて|引き|めくって)手札(に|へ)(加える|入れる)~"]
  robbing: ["(奪う|盗む|奪い取る|横取りする|奪取する|強奪する|巻き上げる|パクる|ドレインする|ぶんどる|くすねる|引き抜く|かっさらう|ふんだくる|かすめ取る|取り立てる)~"]
  taking: ["{*robbing}", "(取る|もらう|受け取る|徴収する|取り上げる|いただく|頂戴する|獲得する|得る)~"]
  sacrificing: ["((生け贄|いけにえ|生贄|生けにえ|犠牲)(にする|に捧げる)|サクる)~"]
  card_in_play:
    "@lacking hand, {object}": "{object.card}"
  giving_back: ["(戻す|返す|返却する)~"]
  once_used: ["(使ったら|使った後[は]|使用後[は]|使い終わったら|プレイ後[は]|解決後[は])[このカードは]", "(使い終わった|使った){one:this_one}は"]
  side:
    left: (左隣|左どなり|左)
    right: (右隣|右どなり|右)
  named_cards:
    "@unbracketed {things}": "{things.card.!located}"
  card_meant:
    "@as_argument {thing}": "{thing.card}"
  holder_of_token:
    "@chosen_first {thing}": "{thing.single}"
  giving_up: ["(捨てる|すてる|手放す)~"]
  recipient:
    "{thing}": "{thing.anyone.single.!pronoun}"
  at_most:
    "{figure}": ["[最大]{figure}[{counter}]まで[好きなだけ]", "最大{figure}[{counter}]"]
  doing: ["(行う|行なう|おこなう|実行する|起こす|発動する|起動する|使う|打つ|撃つ|やる|決める|結ぶ|仕掛ける|成立させる|済ませる|^する)~"]
  making: ["に(する|変える|変更する)~"]
  any_token: トークン
  actions:
    "{action}": "{*action}"
    "$any[{listed}]$": "{listed:listed_actions}[のどちらか|のいずれか]"
  listed_actions:
    "{first} $or {second}": "({first:action}|{first:listed_actions})(か|または|や|or|もしくは|/){second:action}"

  change_of_goods:
    "#noun #signed $who gain {gains}": "{gains}[する|します]"
    "#noun #signed $who lose {losses}": "{losses}[する|します]"
    "#noun #signed $who lose {amount} {resource}": "{resource}{amount:so_many}(減|ダウン)"
    "#noun #signed $who gain {amount} {resource}": "{resource}{amount:so_many}(増|アップ)"
    "#te #signed $who gain {gains}": "{gains}(し|して)"
    "#te #signed $who lose {losses}": "{losses}(し|して)"
    "$who gain {amount} {resource}": ["{resource}(が|は){amount}増える~", "{resource}を{amount}増やす~"]
    "$who lose {amount} {resource}": ["{resource}(が|は){amount}(減る|下がる)~", "{resource}[を]{amount}(減らす|削る|下げる)~"]

  to_put:
    "@picked {things}, {quantity}": ["{things:own_spare}[を][{quantity}]", "{things:own_spare}{quantity}を", "{quantity}の{things:own_spare}を"]
  own_spare:
    "@described {things}, #adjective spare": "[手元の|手元から|手持ちの|ストックの|ストックから|予備の|未配置の|{store}(の|から)|新しい|新たな]{things:own_pieces}"
  own_pieces:
    "@described {things}, #owner $own": "[自分の|あなたの]{things:noun.piece}"
  to_move:
    "@picked {things}, {quantity}": ["{things:own_pieces}を[{quantity}]", "{things:own_pieces}{quantity}[を]"]
  from_a_hand:
    "@holding hand of, {object}": "{object.card}"
