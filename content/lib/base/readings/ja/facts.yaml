# Conditions, and the facts that they ask about.
phrases:
  condition:
    "{fact}":
      - "[もし|もしも][まだ|すでに|既に|もう|その時点で|その時|この時|今|現在]{*fact.plain/past/noun/perfect_plain/can_plain}なら[ば]"
      - "[もし][まだ|すでに|既に|もう|その時点で|その時|この時|今|現在]{*fact.plain/past/before_noun/perfect_plain/perfect_past}(場合[は|には|に|のみ|に限り]|限り|かぎり|(間|あいだ)[は|だけ])"
      # 「この手番中、購入した時」 waits for a purchase, and does not look back at one.
      - "[もし][まだ|すでに|既に|もう|その時点で|その時|この時|今|現在]({*fact.plain/before_noun/perfect_plain/perfect_past}|{*fact.past.!happening})(時|とき)[は|に|だけ|のみ|に限り|に限って]"
      - "[もし][まだ|すでに|既に|もう|その時点で|その時|この時|今|現在]{*fact.then/perfect_then}"
      - "{*fact.plain/before_noun/perfect_plain}状態(で|なら|の{case})"
      - "{*fact.figures.joining}^"
      - "{*fact.figures.noun}(→|:)"
    "(round_number >= {figure})": "{figure:nth_round}(以降|以後|から)[は|なら|では|であれば]"
    "(round_number <= {figure})": "{figure:nth_round}(まで|以前)[は|なら|の間]"
    "(round_number is {figure})": "{figure:nth_round}(なら|であれば|では|の場合)"
    "(round_number is even)": "偶数{round}(なら|では|は|の場合|には|の間)"
    "(round_number is odd)": "奇数{round}(なら|では|は|の場合|には|の間)"
    "(player_count {bound})": "{bound}[で](プレイ|戦|ゲーム)(なら|では|の場合|時|の{when})"
    "(active_player is you)": "{yourself}の{turn}[中](なら|であれば|の場合)"
    "#roll ($own[$die] {bound})": "[[その](出目|出た目|目)が]{bound}(であれば|なら[ば]|で|の場合|の{when}|だったら|[の目]が出(たら|れば|た{case}|た{when})|:)"
    "#roll (($own[$die] >= {low}) and ($own[$die] <= {high}))": "[出目が]{low:figure}(\\~|-|から){high:figure}(なら[ば]|で|の場合|が出たら|:)"
    "#roll (($own[$die] is {first}) or ($own[$die] is {second}))": "[出目が]{first:figure}(か|・|,|または){second:figure}(なら[ば]|で|の場合|が出たら|:)"
  nth_round:
    "{figure}": ["[現在が|今が][第]{figure}{round}[目]", "{round}{figure}"]
  fact:
    "@as_fact {state}": "{state}"
    "@both_facts {first}, and, {second}": ["{first:fact.joining/te/perfect_joining/perfect_te}[かつ|しかも|さらに]{*second:fact}", "{first:fact.noun/plain}(かつ|且つ){*second:fact}"]
    "@both_facts {first}, or, {second}": ["{first:fact.plain/perfect_plain}か[または]{*second:fact}", "{first:fact.noun/plain}(または|もしくは|あるいは){*second:fact}", "{first:fact.noun}か{*second:fact}"]

  bound:
    "#one_sided >= {figure}": ["{figure}[{counter}]以上", "(≥|\\>=){figure}"]
    "#one_sided <= {figure}": ["{figure}[{counter}](以下|以内)", "(≤|\\<=){figure}"]
    "#one_sided < {figure}": "{figure}[{counter}]未満"
    "#bare is {figure}": "{figure}[{counter}]"
    "#bare is 0": ゼロ
    "is {figure}": ["ちょうど{figure}[{counter}]", "{figure}[{counter}](ちょうど|だけ)"]
    ">= {number}": "{number.!figure}以上"
    "<= {number}": "{number.!figure}以下"
    "< {number}": "{number.!figure}未満"
    "is {number}": "{number.!figure}と同じ[数]"
    is even: 偶数
    is odd: 奇数
  # 「3個あれば」 is three or more.
  enough:
    "{bound}": "{bound.!bare}"
    ">= {figure}": "({figure:several}|{figure:just_one})[{counter}]"
  just_one:
    "1": "1"

  state:
    "({number} {bound})": ["({number.!figure.!signed}[が|は]|{number.signed}(が|は)){bound}_である~", "{number.!figure}[が|は]{bound:enough}ある~"]
    "#figures ({number} {bound})": "({number.!figure.!signed}[が]|{number.signed}が){bound.one_sided}である~"
    "#then ({number} {bound})": "{number.!figure}が{bound.!bare}しか(なければ|なかったら|ないなら)"
    "({left} > {right})": ["{left:number.!figure}が{right:number}[{counter}]より[も]{*more}", "{left:number.!figure}が{right:number}[{counter}]を(超える|上回る)~"]
    "({left} < {right})": ["{left:number.!figure}が{right:number}[{counter}]より[も]{*less}", "{left:number.!figure}が{right:number}[{counter}]を下回る~"]
    "({value} {bound})": ["{value.resource}[を]{bound:enough}{*having}", "{bound:enough}の{value.resource}(を{*having}|がある~)", "{value.resource}が{bound:enough}残る~"]
    "({value} >= {figure})": "{figure}{value.resource}以上(である|ある|持っている)~"
    "({value} >= 1)": ["{value.resource}[が|は][1{counter}(も|でも)|全く|まったく](ある|残る)~", "{value.resource}を[1{counter}(も|でも)]{*having}"]
    "(any {present})": "{present}[1{counter}も|1{counter}でも|ひとつも|ひとつでも]{*being}"
    "(count {present} {bound})": ["{present}{bound:enough}[{world}に]{*being}", "{present}{bound}である~"]
    "(count (a card in {zone}) {bound})": "{zone}に^{bound:enough}{*being}"
    "(count {counted} {bound})": ["{counted}[が|は]{bound}_である~", "{counted}{bound:enough}{*being}"]
    "#figures (count {counted} {bound})": ["{counted}[が]{bound.one_sided}である~", "{counted:present}{bound.one_sided}である~"]
    "(count {owned} {bound})": "{owned:own_things}[を]{bound:enough}{*having}"
    "(any {owned})": "{owned:own_things}を[1{counter}(も|でも)]{*having}"
    "{whereabouts}": "{whereabouts}が{*being}^"
    "{in_store}": "{*in_store}"
    "({zone} is empty)": "{zone}が(空|空っぽ)である~"
    "(count {zone} {bound})": "{zone.draw}[の(枚数|残り)]が[残り]{bound}である~"
    "({value} is {tag})": "{value.thing}が{tag:tags}[の{kind}|{kind}]である~"
    "({one} is {tag})": "{one.!tag}(が|の{kind.tag}が){tag:tags}[の{kind}|{kind}]である~"
    "({value} is not nothing)": "{value.thing}(が|の)(ある|置いてある|置かれている|乗っている)~"
    "($that:card is {tag})$since[look_at|reveal|draw]": "^{tag:tags}[の][カード]である~"
    "({one} is {adjective})": ["{one}が{adjective:quality}である~", "{one}が{adjective}{kind}である~"]
    "@said_of_gap {quality}": "^{quality}である~"
    "@about {one}, {state}": "{one}が{*state}"
    "({one} is in {zone})": "^{one.card}が{zone}に(ある|入っている|置かれている|いる|出ている)~"
    "({one} is next to {thing})": "{one}が{thing.single}(に|と)隣接する~"
    "({one} has {moment})": "{one.card}が{moment}[効果|カード](である|を持つ)~"
    "(you is {player})": "[{yourself}が]{player:known_player}である~"
    "(any {rivals})": "{*rivals:some_rival}"
    "{flag}": "{flag}である~"
    "#happening ({happened})": "{*happened.perfect_plain/perfect_then/perfect_past/past/not_perfect_plain/not_perfect_then/not_perfect_past/not_past/not_then}"
    "@owned {owner}, {state}": "{owner:holder}{*state}"
    "@owned your, {state}": "あなたの{*state.ranking/comparing}"

    # Against other players. To have the most takes in a tie, unless it is 「単独」.
    "#comparing @compared {score}, >, {one}": "({score}(が|の) & {one.anyone}より[も]){*more}"
    "#comparing @compared {score}, <, {one}": "({score}(が|の) & {one.anyone}より[も]){*less}"
    "#ranking @unbeaten {score}, >": ["({score}(が|の) & [全員の中で|全プレイヤー中]{most}){*more}", "{score}[が|で](最多|最大|最高|トップ|1位)[タイ]である~"]
    "#ranking @unbeaten {score}, <": ["({score}(が|の) & [全員の中で|全プレイヤー中]{most}){*less}", "{score}[が|で](最少|最小|最低|最下位|ビリ)[タイ]である~"]
    "#ranking @unbeaten {score}, >=": ["({score}が & ({than_anyone}|単独で{most})){*more}", "({score}[が|で] & 単独[で])(最多|最大|最高|トップ|1位)である~"]
    "#ranking @unbeaten {score}, <=": ["({score}が & ({than_anyone}|単独で{most})){*less}", "({score}[が|で] & 単独[で])(最少|最小|最低|最下位|ビリ)である~"]
  # 「他のプレイヤーが…なら」 asks whether any of them does.
  some_rival:
    "@described @noun #player #anyone rival, #test {state}": "({rival}[の誰か|のいずれか]が|(他|ほか)の誰かが){*state.!ranking}"
    "@described @noun #player #anyone rival, #test {comparison}": "{rival}の{*comparison:state.comparing}"
  known_player:
    "@lacking $gap, {value}": "{value.anyone}"
  more: ["(多い|大きい|高い)~"]
  less: ["(少ない|小さい|低い)~"]
  being: ["(ある|いる|建っている|存在する|残る|並んでいる|出ている|そろっている|揃っている)~"]
  having: ["(持つ|もつ|所持する|保有する|所有する|コントロールする|抱える|貯める|蓄える|残している|余らせている|建てている|並べている|出している)~"]
  than_anyone: ["[(他|ほか)の](どのプレイヤー|誰|だれ)より[も]", "((他|ほか)の{everyone}|{rival}(全員|の誰))より[も]"]
  # A number that each player has
  score:
    "@holding $own[, {number}": "{number.!worked_out.!roll}"
    "(count {things})": "{things:own_things}"
  own_things:
    "@holding $own[, {counted}": "{counted}"
    "@holding your, {things}": "{things:counted}"
  holder:
    "$own": 自分(が|は)
    your: あなた(が|は)
    "of {one}": "{one.anyone.!pronoun}が"
  present:
    "{counted}": "{counted}(が|は)[{world}に]"
    "{things}": "{world}[上]に{things:counted}[が|は]"
    "@described {things}, {words}": ["{words:where}{things:here}[が|は]", "{things:here}(が|は){words:where}"]
  here:
    "{things}": "{*things}"
    "@described {things}, #owner $own": "{things.piece.!owned.!anyones}"
  where:
    "#for_card #located in {zone}": "{zone}(に|の中に)"
    "#for_piece #for_place in {thing}": "{thing.single.tile/place/group}(に|内に)"
    "#for_piece next to {thing}": "{thing.single.place/piece}(の(隣|となり)に|に隣接して)"
    "{store}": "{*store}に"
    "#adjective #spare #for_piece spare": <store>に
  in_store:
    "(any {things})": "{things:stored}が{*being}"
  stored:
    "@described {things}, #adjective spare": "{things:own_in_store}"
  own_in_store:
    "@described {things}, {owner}": "{owner}({store}|<store>)に{things:noun.piece}"
