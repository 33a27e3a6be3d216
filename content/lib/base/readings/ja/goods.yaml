# Goods, amounts and numbers.
phrases:
  counter: [個, コ, こ, ケ, つ, 枚, 人, 名, 点, 回分, 体, 柱, 本, 匹, 種類, 種, か所, ヶ所, カ所, 箇所, 金, 台, 隻, 軒, 件, 基, 棟, 口, ポイント^, pt^, マス^]
  all: [すべて, 全て, 全部, 全員]
  # Where goods come from and go back to
  stock: ["[共通の](ストック|サプライ)", 銀行, 場^]
  from_stock: ["{stock}から"]
  home: ["[持ち主の|自分の|それぞれの|各自の|手元の](手元|ストック|[個人|プレイヤー]ボード|{store})", "持ち主[の(元|もと|ところ)]"]
  any_number: ["(好きな|望む|任意の)(数|枚数|個数)[だけ]", "(好きな|望む)だけ", "何(枚|個|体)でも", いくつでも]

  resource:
    "{resource}": ["{*resource.!cards}^(トークン|コマ|チップ|マーカー|権|ポイント|[の]ボーナス)", "^(ボーナス|追加)[の]{*resource.!cards}"]
    "@same {first}, {second}": "{*first:resource}{bracket}{second:resource}{bracket}"

  item_of_goods:
    "$amount[{figure}] {resource}": ["{resource}[×|x|*]{figure}[{counter}|回^]", "{figure}[{counter}][の|分の]{resource}"]
    "{as_many} {resource}": "{as_many}[の|だけ|だけの]{resource}"
    "({figure} per {number}) {resource}":
      - "{number.!figure.!of_things}{times}{figure}[{counter}][の|だけ[の]|分[の]]{resource}"
      - "{figure}{resource}{times}{number.!figure.!of_things}"
    "({figure} per {counted}) {resource}":
      - "{counted}{how_many}{times}{figure}[{counter}][の|だけ[の]|分[の]]{resource}"
      - "{counted}{times}{figure}[{counter}][の]{resource}"
      - "({figure}{resource}|{resource}[+]{figure}){times}{counted}[{how_many}]"
    "$x {resource}": "(x[{counter}][の]{resource}|{resource}[+]x[{counter}])"
    "{number} {resource}": "{number.worked_out.!sum}[の]{resource}"
  times: [×, x, "*", かける, 掛ける]
  how_many: ["[の][残り|合計](数|枚数|個数|人数|件数)", の種類数, の種類の数]
  # A score table, and a majority
  by_scale:
    "({figures} for {scale}) {resource}": "{scale}({figures}{resource}を|{resource}を{figures}[{counter}])"
  figures:
    "{figure}": "{figure}"
    "{figures}, {figure}": "{figures}/{figure}"
  ranks: "1位[/2位[/3位[/4位[/5位]]]]"
  ties:
    split: <majority.ties.split>
    pooled: <majority.ties.pooled>
    shared: <majority.ties.shared>
    cancelled: <majority.ties.cancelled>
    removed: <majority.ties.removed>
  ranked_by:
    "{counted}": "{counted}(の数|の枚数)"
    "{value}": "{value.number}[の数]"
  scale:
    "{steps} {basis}": "{basis:ranked_by}が{steps:figures}以上なら"
    "most {basis} with ties {ties}": "{basis:ranked_by}が(多い|高い)順で{ranks}<majority.at_least_one>。{ties}なら"
    "most {basis} including none with ties {ties}": "{basis:ranked_by}が(多い|高い)順で{ranks}{ties}なら"
    "fewest {basis} with ties {ties}": "{basis:ranked_by}が(少ない|低い)順で{ranks}{ties}なら"
    "fewest {basis} excluding none with ties {ties}": "{basis:ranked_by}が(少ない|低い)順で{ranks}<majority.at_least_one>。{ties}なら"
  goods:
    "{item_of_goods}": "{item_of_goods}"
    "{goods} and {item_of_goods}": ["{goods.!either}{no_aside}(と|および|及び|+|・^|and|そして|に加え[て]){item_of_goods}", "{goods.!either}_^{item_of_goods}"]
    "{goods} and {item_of_goods}$maybe[apart]": "{goods.!either},{no_aside}{item_of_goods}"
    "{goods} and {scaled_item}": "{goods.!either}(と|+|,){scaled_item}"
    "#either $any[{alternatives}]$": "{alternatives}[{which}]"
    "#either $any[{first} $or {second}]$": "{first:goods.!either}{or}{second:goods.!either}^{which}"
    "#either $any[{listed}]$": "{listed:in_a_row}{which}"
    "@apiece {amount}, {resources}": ["{resources:all_resources}[を]{amount:each_so_many}"]
    "#either @apiece {amount}, {resources}": "{resources:one_resource}[を]{amount:so_many}"
  scaled_item:
    "@scaled {per}, {item_of_goods}": "{per}{item_of_goods}"
  or: [か, または, もしくは, あるいは, or, "か(または|あるいは|もしくは)"]
  either_one: ["(どちらか|いずれか|どれか)[好きな(方|もの)]", "好きな(方|もの|の)", 好きな^]
  which: ["[か][の|のうち[の|から]|から|の中から]({either_one}[[を]1つ|1方]|好きな1つ)", "(から|のうち[の|から]|の中から)1つ"]
  alternatives:
    "{first} $or {second}": "({first:item_of_goods}|{first:alternatives}|{first:dotted}){or}{second:item_of_goods}"
  dotted:
    "{first} $or {second}": "({first:item_of_goods}|{first:dotted})(・|,|/){second:item_of_goods}"
  in_a_row:
    "{first} $or {second}": "({first:item_of_goods}|{first:in_a_row})[・|/|と]{second:item_of_goods}"
  all_resources:
    "{first} and {second}": "({first:resource}|{first:all_resources})(と|・|,){second:resource}"
  one_resource:
    "{listed}": ["{listed:either_resource}", "{listed:any_resource}([の|のうち|から]{either_one}|のうち|から|の中から)"]
  either_resource:
    "{first} $or {second}": "({first:resource}|{first:either_resource})(か|または|or){second:resource}"
  any_resource:
    "{first} $or {second}": "({first:resource}|{first:any_resource})(・|,|/|と|か){second:resource}"
  so_many:
    "$amount[{figure}]": "{figure}[{counter}]"
  so_many_more:
    "$amount[{figure}]$maybe[more]": "(もう|さらに|追加で){figure}[{counter}]"
  each_so_many:
    "$amount[{figure}]": ["[それぞれ|各]{figure}[{counter}]ずつ", "(それぞれ|各){figure}[{counter}]"]
  gains:
    "$amount[{figure}] {resource}": ["(+|プラス){figure}[{counter}]{resource}", "{figure}{resource}プラス", "{resource}[を|が|に|も](+|プラス){figure}[{counter}][ずつ]"]
    "{first} and {second}": "{first:gains}[と|・^|/^]{no_aside}{second:gains}"
  losses:
    "$amount[{figure}] {resource}": ["(-|マイナス){figure}[{counter}]{resource}", "{figure}{resource}(マイナス|減点)", "{resource}[を|が|も](-|マイナス){figure}[{counter}][ずつ]"]
    "{first} and {second}": "{first:losses}[と|・|/]{no_aside}{second:losses}"

  amount:
    "$amount[{figure}]": "{figure}[{counter}|回][分][だけ|ずつ]"
    "$amount[{figure}]$maybe[more]": ["(追加で|さらに|もう){figure}[{counter}|回]", "{figure}[{counter}|回]追加で"]
    "{as_many}": "{as_many}[だけ]"
    "$x": "x[{counter}]"
    "@scaled {per}, {so_many}": "{per}{so_many}"
  the_same: ["と同じ[数|枚数|個数|だけ|値|量|点数|分]", と同数, と同量, "に等しい[数|枚数|値|量]", "[の数]分"]
  as_many:
    "{number}":
      - "({number.!figure.!of_things}|{number.of_things}^){the_same}"
      - "{number.count/worked_out.!of_things.!sum}"
      - "{number.!figure.!count}[の数]だけ"
    "(1 per {counted})": ["{counted}{how_many}[{the_same}]", "{counted}(と同じ(数|枚数)|と同数)"]
    "$that:number": [<amount>, 同じ数, 同数, 同じだけ, その分, 同量]
    "{just_done}": "{just_done}(分|ぶん|だけ)"
    "(count them)": ["(同じ|その)(枚数|数)", 同数, 同じだけ, その分]

  per:
    "per {counted}": ["{counted}[1{counter}|ひとつ|1]{each}", "{counted}[{how_many}]{times}"]
    # 「手札1枚＝1VP」 is a rate at the end of a game. Elsewhere it could be an exchange.
    "per {counted}$at_close": "{counted}1{counter}[{at_the_rate}]"
    "per {figure} {counted}$at_close": "{counted}{figure:several}{counter}(=|→|を)"
    "per {number}$at_close": "{number:quantity_of}1[{counter}](=|で)"
    "per {figure} {number}$at_close": "{number:quantity_of}{figure:several}[{counter}](=|で)"
    "per {figure} {counted}": ["{counted}{figure:several}[{counter}]{each}", "{figure:several}{counter}の{counted}{each}"]
    "@holding of each, {per}": "{per:per_of_all}"
    "per {number}": "{number:quantity_of}(1[{counter}]|ひとつ){each}"
    "per {figure} {number}": ["{number:quantity_of}{figure:several}[{counter}]{each}", "[{yourself}の|持っている]{figure:several}[{counter}の]{number:value.resource}{each}"]
    "per ({counts})": "{counts}1{counter}{each}"
    "per $that:number$since[pay]": "1{counter}{each}^"
    # 「赤と青の施設」 are all of either colour only where they are counted.
    "@settling $union, $maybe[both], {per}": "{per}"
    "per {times_done}": "{times_done}(回数[1回]|1回){each}"
    "per {figure} {times_done}": "{times_done}回数{figure:several}回{each}"
    "per {sorts}": ["{sorts}[1(種類|色)]{each}", "{sorts}(の種類|の種類数|の数|数)({times}|[1[つ]]{each})"]
    "per {names}": "{names}1種類{each}"
    "per {figure} {names}": "{names}{figure:several}種類{each}"
  at_the_rate: ["=", で, は, が, を, →]
  per_of_all:
    "per {figure} (count {counted})": "{counted}(1|{figure:several}){counter}{each}"
  # Several kinds of one's own pieces, counted together
  counts:
    "count {first} + count {second}": "[{world}にある]{yourself}の{first:own_kind}(,|と|・|か|や|または){second:own_kind}"
    "{counts} + count {last}": "{counts}(,|と|・|か|や|または){last:own_kind}"
  own_kind:
    "@described {noun}, #owner $own": "{noun.piece}"
  # 「領地にある色」
  sorts:
    "(a {kind} where (any (a card in {zone} where ({kind} of card is {kind}))))":
      - "{zone}(にある|の)[{noun.card.alone}の][異なる|違う]{kind.tag}"
  names:
    "@described {counted}, #adjective different": "{counted.card}の名前"
  quantity_of:
    "{value}": ["{value.number}", "{held}{value.resource}"]
    "{number}": ["{number.sum.!signed}", "{number:flowed_so_far}", "{number:just_done}"]
  held:
    - "[{yourself}(が|の)][今|現在|その時点で](持っている|持つ|所持している|所持する|保有する|保有している|[手元に](残っている|余っている|残った|余った)|手元にある|余らせた|使わなかった|使い残した)"
    - "[{yourself}の](手持ち[の]|手元の|残り[の]|余り[の]|未使用の|所持)"
  several:
    "@more_than_one {figure}": "{figure}"
  each: ["(につき|に付き|ごとに|毎に|あたり|当たり|ごと|毎|に対して|に対し)[:|→]"]

  # What an earlier step, or the event, dealt with
  just_done:
    "(count them)$after[discard]": "[{thus}](捨てた|捨て札にした)[カード|手札]"
    "(count them)$after[move|bury]": "[{thus}](置いた|戻した|送った)[カード]"
    "(count them)$since[return]": "[{thus}](戻した|取り除いた|返した)[{kind.piece}]"
    "(count them)": <those noun={kind}>
    "$that:number$since[pay]": "[{thus}](支払った|払った)"
    "$that:number$since[pay {resource}]": "[{thus}](支払った|払った){resource}"
    "$that:number$since[gain {resource}]": "[{thus}](得た|獲得した){resource}"
    "$that:number$since[lose {resource}]": "[{thus}]失った{resource}"
  thus: [これにより, これによって, こうして, この効果で, この方法で, これで]

  value:
    "@owned {owner}, {value}": "{owner}{*value}"
    "@about {thing}, {value}": ["{thing.single}(の|での|への|に書かれた|に書かれている){*value}", "{thing:each_in_turn}での{*value}"]
    "@about #card $that:card, {value}": "その{*value}"
    "#number ($own[{die}])": ["<die.result die={die}>", "{die}の目"]
    "#number {counter_name} on {thing}": "{thing.card.single}の[上の]{counter_name}[の数]"
  each_in_turn:
    "@picked {things}, 1": "各{things}"
  number:
    "#figure {figure}": "{figure}"
    "{value}": ["[現在の|今の]{value.number}[の値]", "[{held}]{value.number.resource}の(数|量|個数|枚数)", "{held}{value.resource}"]
    "#count #of_things (count {counted})": "{counted}{how_many}"
    "#count (count {zone})": "{zone.draw}の[残り](枚数|数)"
    "#count {just_done}": "{just_done}[の](枚数|数|個数)"
    "#count {flowed_so_far}": "{flowed_so_far}の(数|枚数|量)"
    "#count {times_done}": "{times_done}回数"
    "$that:number": <amount>
    "#roll ($own[$die])": "[その](出目|出た目|目)"
    "(sum {measure} of card for each {counted})": "{counted.card}の{measure}の合計"
    "(sum {measure} of card for each card in them)": "(その|それらの[カードの]|公開したカードの|捨てたカードの){measure}の合計"
    "#worked_out #sum ({left} + {right})": ["<plus left={left:number} right={right:number}>", "{left:number.!figure}と{right:number.!figure}の合計"]
    "#worked_out #sum #signed ({left} + {figure})": "{left:number.!figure}+{figure}"
    "#worked_out ({left} - {right})": "<minus left={left:number} right={right:number}>"
    "#worked_out ({figure} * {number})": "<times.figure value={number.!worked_out}>"
    "#worked_out ({number} / 2 {rounded})": "<half value={number.!worked_out}>{rounded}"
    "#worked_out ({number} / 2 $rounding)": "<half value={number.!worked_out}>"
    "#worked_out ({number} / {figure} {rounded})": "{number.!worked_out}(を{figure}で割った(値|数)|÷{figure}){rounded}"
    "#worked_out ({number} * {figure} / 100 {rounded})": "<percentage value={number}>{rounded}"
  rounded:
    rounded down: "[端数[は]](切り捨て|切捨て|切捨)"
    rounded up: "[端数[は]](切り上げ|切上げ|切上)"
