# Noun phrases.
phrases:
  object:
    "#gratis {object}$maybe[gratis]": "{*object.card.!gratis}{for_nothing}"
    "@lacking $anywhere, {object}": "{*object:any_object}"
    "@holding $anywhere, {object}": "{*object:any_object}^"
  any_object:
    "{thing}": ["{*thing.!unquantified.!goods.!zone}(を|も)", "{*thing.goods/zone/quantified}[を]", "{*thing.goods}(も|が|ずつ|ずつを|をも)", "{*thing.quantified}ずつ[を]", "{*thing:this_card}は"]
    "@in_general {things}": "{things:pickable}^"
    "@picked {things}, {quantity}": ["{things:pickable}(を|から|のうち|は^){quantity}", "{things:pickable}のうち{quantity}を", "^{quantity}{things:pickable}を"]
    "@picked {cards}, {quantity}": ["{cards:then_from}{quantity}", "{cards:pickable.piece}を{world}[上]から{quantity}"]
    "@picked {cards}, random": ["(ランダムに|無作為に){cards:pickable}(を1{counter}|1{counter}を)", "{cards:from_zone}(ランダムに|無作為に)[カードを]1{counter}[を]"]
    # With no number it is one thing. Of pieces in a place, or of one's own cards, it could also be all of them.
    "@picked {things}, 1": "{things:more_than_a_card}(を|の^)"
    "@picked {cards}, 1": "{cards:any_card}(を|の^)"
    "@picked {all}, each": ["{all:things.piece.complex}を", "{all:own_cards}を"]
    "@picked {pieces}, each": ["{pieces:things.piece}((を|は)[{whoever}]{all}|{all}を)", "{pieces:things.every.piece/located}を"]
    "@picked {from_zone}, {quantity}": "{from_zone}{quantity}[を]"
    "#card #pick {quantity} of them$since[look_at|reveal]": "[その(うち|中)[の|から]|そこから|うち]{quantity}[を]"
    "#card #pick {quantity} of them": "<those noun=カード>(を|から|のうち){quantity}[を]"
    "#card #pick #single (top of {zone})": "{zone}の(1番上|いちばん上|トップ|上)[の][カード]を1枚"
    "#card top {figure} of {zone}": "{zone}の(上|1番上|トップ)[から][カードを]{figure:several}枚"
    "#card top {figure} of {zone}$maybe[blind]": "{zone.hidden}[から|を][カードを]{figure:several}枚[を]"
    "#card #single (top of {zone})$maybe[blind]": "{zone.hidden}[から|を][カードを]1枚[を]"
    "#card top {number} of {zone}": "{zone}を上から{number:figure}枚"
    "#card the rest": "(残り|<rest.cards>)(は|を)[すべて|全て]"
    "#goods {amount} {resource}": ["{resource}[を|が|も][{from_stock}]{amount}", "{amount:so_many},{resource}を"]
    "#goods @apiece {amount}, {all}": "{all:all_resources}(が|も){amount:each_so_many}"
    "#goods {first} {resource} and {rest}": "{resource}(を|が){first:amount}(,|と){rest:any_object.goods.!either}"
    "#goods {goods} and {amount} {resource}": "{goods.!either}(と|および){resource}を{amount:so_many}"
    "#goods @apiece {amount}, {resources}": "{resources:one_resource}を{amount:so_many}"
    "#goods {as_many} {resource}": "{as_many}[だけ][の]{resource}[を|が]"
    "#goods #everything all {resource}": ["[{yourself}の|{held}]{resource}([を]{all}|{all}を)", "[{yourself}の]{all}の{resource}を"]
    "#goods ($own[{resource}] / 2 {rounded}) {resource}": "[自分の|{held}]{resource}(の半分{rounded}を|を半分{rounded})"
    "#goods ($own[{resource}] / 2 $rounding) {resource}": "[自分の|{held}]{resource}(の半分を|を半分)"
    "#goods {by_scale}": "{by_scale}"
    "#goods $bare[{resource}]": "{resource}[を]"
    "#goods $any[$bare[{first}] $or $bare[{second}]]$": "{first:resource}(か|または|や){second:resource}を"
  then_from:
    "@described {things}, #located in {zone}": "{things.card.!located}を{zone:source_of_cards}から"
  more_than_a_card:
    "@lacking (a card $anywhere), {things}": "{*things:pickable}"
  any_card:
    "@described {things}, $in_event": "{things.card.alone}"
  this_card:
    "#card #thing #single this": [<this_card>, これ, こいつ, 自身^, "この{noun.in_play.alone}"]
  own_cards:
    "@holding $own[, {things}": "{*things.card.located.!taken_from}"
  from_zone:
    "@described @noun #card card, #located in {zone}": ["{zone:source_of_cards}から", "{zone.!hidden}の^"]
  source_of_cards:
    "{zone}": "{zone.!hidden}"
    "{zone}$maybe[blind]": "{zone.hidden}"

  thing:
    "#single {one}": "{*one}"
    "#unquantified @picked {things}, 1": ["{things:pickable.!vague}", "{things:pickable.vague.!alone}"]
    "#quantified @picked {things}, {quantity}": "{things:pickable}{quantity}"
    "@picked {things}, {quantity}": "{quantity}の{things:pickable}"
    "@picked {things}, each": ["{things:pickable}それぞれ", "各{things:pickable}"]
    "@picked {things}, 1": ["(好きな|任意の|いずれかの){things:pickable}[1{counter}]", "(指定した|選んだ){things.anyone}1{counter}"]
    "#pick #each #player #anyone #thing each (a rival)": "{all_rivals}"
    "#pick #single #player #anyone #thing (a rival)$maybe[someone]": "^相手"
    "#pick #single #quantified #someone #player #anyone #thing (a player)": "誰か[1人]"
    "#pick #single #quantified #player #anyone #thing (a rival)": "({rival}の誰か|(他の|{yourself}以外の)誰か|誰か{rival})[1人]"
    # Cards in play are counted in bodies, and then need no noun.
    "#card #thing #pick #single #quantified (a {side} in_play card)": "^{side:camp}1体"
    "#card #thing #pick #quantified each (a {side} in_play card)": "^{side:camp}全体"
    "#card #thing #pick #quantified each (a your in_play card)": "^味方(全員|すべて)"
    "#goods {goods}": ["{goods}", "{goods:of_a_card}"]
    "#goods {goods}$maybe[more]": "(追加の|追加で|さらに){goods}"
    "{zone}": "{*zone}"
    "#card #quantified top {figure} of {zone}": "{zone}(の(上|1番上)|[の]トップ)[から|の][カード]{figure:several}枚[のカード]"
    "#card them": "(それら|<those noun=カード>)[すべて]"
    "#card the rest": "(残り|<rest.cards>)[すべて]"

  # A card of which no place is said comes from where its action usually takes it. Otherwise it is refused, since nobody
  # means any card in the game. A piece of which no owner is said could be one's own or anyone's.
  pickable:
    "{things}": ["{*things.!card.!piece.!every}", "{*things.card.located.!every}", "{*things.piece.owned/anyones.!every}", "{*things.piece.!spare.!every}^"]
    "@described {things}, $anywhere": "{things.card.!located.!owned.!every.!in_play}^"
    "@described {things}, $in_event": "{things.in_play.!located.!owned.!every}"
    "@in_play {things}, of $chosen[player (a rival)]": "{things.in_play.owned.!located.!every}"
    "@described {things}, $unless_sourced": "{things:owned_in_play}"
    "@holding (a rival, {things}": "{things:in_an_event}"
    "@described {things}, #owner $own": "{things.piece.spare.!owned.!every}"
    "@described {pieces}, $maybe[own]": "{pieces:own_unless_said}^"
  # Somebody's cards of some sort are those in play, unless the action usually takes its card from elsewhere.
  owned_in_play:
    "@described {things}, #adjective #located in_play": "{things:of_some_sort}"
  of_some_sort:
    "@more_than_cards {things}": "{things.card.owned.!located.!in_play}"
  in_an_event:
    "@described {things}, $in_event": "{things.card.owned.!located}"
  own_unless_said:
    "@described {things}, #owner $own": "{things.piece.!owned.!spare.!anyones}"
  # Cards that are counted, with no place said, are those in play, and one's own unless the words say whose.
  counted:
    "{things}": ["{*things.!card.!spare.!tag.!piece}", "{*things.piece.!spare.!alone}", "{*things.piece.alone.on_board/anyones}", "{*things.tag.!alone}", "{*things.spare.owned}", "{*things.card.located.owned}"]
    "@holding in (, {things}": "{*things.card.located.!owned}"
    "@holding in them, {things}": "{*things.card.located.!owned}"
    "@described {cards}, #owner $own": "{cards:in_no_zone}"
    "@described {things}, #owner $own": "{things.piece.!owned.!anyones}"
    "@in_play {things}, of each rival": ["{things.card.!located.!alone}", "{things.in_play.alone}"]
  in_no_zone:
    "@lacking in (, {things}": "{things.card.located.!owned.!complex}"
  pieces_there:
    "{things}": "{things.piece}"
    "@described {things}, #owner $own": "{things.piece.!owned.!anyones}"

  of_a_card:
    "@about {thing}, {listed_goods}": "{thing.card.single}の{listed_goods}"
    "@about #card $that:card, {listed_goods}": "その{listed_goods}"

  quantity:
    "{figure}": "[ちょうど|もう|好きな|任意の|どれか|いずれか|どれでも]{figure}[{counter}][だけ|ずつ]"
    "1": (ひとつ|ひとり)
    "2": (ふたつ|ふたり)
    "up to {figure}": ["[最大]{figure}[{counter}]まで", "最大[で]{figure}[{counter}]"]
    each: "{all}"
    some: "{any_number}"
    random: ["(ランダムに|無作為に|ランダムで|見ないで|見ずに)1[{counter}]", "1{counter}(ランダムに|無作為に|ランダムで)"]

  one:
    "#player #anyone #thing #pronoun you": "{yourself}"
    # 「これ」 is the card itself, unless it could be one that was just spoken of.
    "#card #thing this": [<this_card>, "この{noun.in_play.alone}", これ, こいつ, この子, 自身^]
    "#card #thing this$from[{zone}]": "{zone.!live}(にある|の|から)このカード"
    "$that:{kind}": "(その|選んだ|選ばれた|指定した|指定された|指名した|指名された|選択した|対象の){*kind}"
    "#card #thing $that:card": "(それ|これ|その{noun.card.alone})"
    "#card #thing $that:card$after[discard]": "[{thus}](捨てた|捨て札にした)カード"
    "#card #thing $that:card$after[draw]": "[{thus}]引いたカード"
    "#card #thing $that:card$after[reveal]": "[{thus}](公開した|めくった|見せた)カード"
    "#player #anyone #thing $that:player": その人
    "#player #anyone #thing $that:rival": "[その|選んだ](相手|対戦相手)"
    "#piece #some_piece #thing $that:piece": それ
    "#place #some_place #thing $that:place": (そこ|それ)
    "#tile #some_tile #thing $that:tile": (そこ|それ)
    "#player #anyone #thing (left_player of you)": "^<left_player.of>"
    "#player #anyone #thing (right_player of you)": "^<right_player.of>"
    "#player #anyone #thing (next_player of you)": "[{yourself}の](<next_player.in_order>|次の手番のプレイヤー)"
    "{named}": "{*named}"
    "{tag}": ["{*tag}", "{*tag}[の]{token}"]
    "#action {action}": "{action}"
    "{value}": "{*value.thing}"
    "#card #thing (top of {zone})": ["{zone}(の(1番上|いちばん上)|[の]トップ)[の][カード][1枚]", "{zone}の上(から|の)[カード]1枚"]

  camp:
    rival: 敵
    your: 味方
  other_players: ["(他|ほか|別)[の](プレイヤー|人|pl|方|連中|国|陣営|勢力|^{kind.player})", 対戦相手, 相手プレイヤー, 敵プレイヤー, "{yourself}以外の(プレイヤー|人)", 他人, 他者, ライバル]
  rival: ["{other_players}", 相手, 敵]
  noun:
    "@noun #player #anyone #thing #alone rival": "{other_players}"
    "@noun #player #anyone #thing #alone #vague rival": (相手|敵^)
  tag_noun:
    "{tag_noun}": "{*tag_noun}{kind.tag}"
    "@or_tagged {tag}, {tag_noun}": "{tag}(か|または|や){tag_noun}"

  # A word that describes goes with the nearest noun that can take it, unless a comma follows it.
  things:
    "{noun}": ["{*noun}", "{*noun:tag_noun.in_play}", "{*noun:tag_noun}^"]
    "@described @noun #card #thing card, #located in {zone}": "[残った|残りの|残っている|残り|余った]{zone.!draw}[の残り]^"
    "@described {things}, {words}":
      - "{words:modifier}_{things.!complex}"
      - "{words:modifier},{things.complex}"
      - "{words:modifier}^{things}"
      - "{things.alone},{words:owner_after}"
      - "{things.card.!located},{words:place_after}"
      - "<within.cards cards={things.card.complex}>{words:modifier}カード"
    "#on_board {things}": "{world}[上](にある|にいる|の|に出ている|に残っている|に建っている|に置いてある|に置かれている|に存在する){*things.piece}"
    "#on_board {piece}": "{*piece:things.piece}{bracket}{world}[上]{bracket}"
    "{things}": ["(好きな|任意の){*things.card.!located}", "(今|いま|現在|その時点で)[の]{*things.complex/located/owned}"]
    "@noun #card #thing #alone card": "(好きな(の|もの|やつ)|何か|なにか)^"
    "@described @noun #card #thing card, #adjective {moment}": "^{moment}カード"
    "@described @noun #card #thing card, #adjective {arriving}": "^{arriving:moment.arriving}"
    "#every #anyones {things}": "(すべて|全て)の{*things.piece/card.!every}"
    "@described @noun #player #anyone #thing rival, #complex where (rival is left_player of you or rival is right_player of you)": "(両隣|両どなり)[のプレイヤー|の人]"
    "#anyones {things}": ["({whoever}|全プレイヤーの|全員の){*things.piece}", "{*things.piece},{whoever}"]
    "@described @noun #player #anyone #thing player, #test #complex {fact}": "^{fact.ranking.plain}(プレイヤー|人)"
    "@described @noun #card #thing card, #located #complex in them": <those noun=カード>^
  whoever: ["誰の(もの|コマ)でも[よい|可]", "(持ち主|所有者|敵味方|色)[を|は]問わ(ず|ない)", "敵味方(関係なく|とも|両方)"]
  world: [<world>, 盤上, 盤面, ボード上, マップ上, ボード, マップ]

  modifier:
    "{owner}": "{*owner}"
    "{adjective}": ["{*adjective.!located}[の|な]", "{*adjective:quality}(つきの|のいる|のある|中の)^", "^{*adjective.located}", "^{*adjective:quality}[の]"]
    "@lacking in_play, {adjective}": "{*adjective.located}"
    "#test (not {tagged})": "{tagged}[の{kind}|{kind}](以外の|ではない|でない)"
    "#adjective {tag}": ["{*tag:tags}[の|色の]", "{*tag:tags}[の]{kind.tag}(の|を持つ|のある|付きの|つきの|がある)"]
    "#adjective $that:{kind}": "(その|選んだ|指定した|宣言した|それと同じ){kind.tag}の"
    "#adjective {moment}": ["<bearing moment={moment}>", "{moment}[効果](を持つ|のある|の|付きの)"]
    "#adjective #for_card named": "その名前(を持つ|の)"
    "#test #for_card {bearing}": "({bearing}|{bearing:any_bearing}のいずれか)の"
    "#adjective different": <different.card>
    "{store}": "{*store}(の|にある|から)"
    "#for_card #located #complex in {zone}": "{zone}(の|にある|にいる|内の|内にある|の中の|の中にある|に置かれた|に置かれている|に出ている|に置いてある|に残っている|に残った|に並んでいる|に建っている|に入っている|に置いた|に送った|に埋めた|に入れた|に回した|に眠っている|に眠る|にたまった|にしまった)"
    "#for_card #located #complex #taken_from in {zone}": "({zone:source_of_cards}から|{zone}の中から)"
    "#for_card #located #complex in them": ["<within.cards cards=それらのカード>", "その(中|うち)(の|から)"]
    "#for_piece #for_place #complex in {thing}": "{thing.single.tile/group}(の|内の|にある|にいる|の中の|から|内にある|内にいる)"
    "#for_piece #complex on {thing}": "{thing.single.place}(の|上の|にある|にいる|から|に建っている|の上の)"
    "#for_piece #for_place #for_tile #complex next to {thing}": "{thing.single.piece/place/tile}{adjacent}"
    "#for_piece #for_place next to $that:piece": "{next_door}"
    "#for_piece #for_place next to $that:place": "{next_door}"
    "#for_tile next to $that:tile": "{next_door}"
    "#for_place #for_tile #for_group #for_tag #complex with {pieces}": "{pieces:pieces_there}(が|の)[1{counter}以上|1{counter}でも](ある|いる|建っている|置かれている|存在する)"
    "#for_card #complex except this": "^(他|ほか)の"
    "#complex except {thing}": "{thing.single}(以外の|を除く)^"
    "#test #complex {fact}": "[まだ|すでに]{fact.plain/before_noun/perfect_plain.!ranking}"
    "#test #complex ({value} {sign} {figure})": "{figure}{value.number}{sign}の"
    "#for_anyone #complex who {event} {so_far}": "{so_far}{event:bare_event.past/perfect_plain}"
    "#for_anyone #complex @just_now {event}": "{event:bare_event.past}"
    "#for_anyone #complex who never {event} {so_far}": "{so_far}[まだ]{event:bare_event.not_past/not_perfect_plain}"
    "#complex with highest {measure}": ["({measure}(が|の) & {most})(高い|多い|大きい)", "{measure}[が|の](最大|最多|最高|トップ|1位)の", "{most}多く[の]{measure}を持(つ|っている)"]
    "#complex with lowest {measure}": ["({measure}(が|の) & {most})(低い|少ない|小さい)", "{measure}[が|の](最小|最少|最低|最下位)の"]
    "#for_number from {low} to {high}": ["<between low={low:number} high={high:number}>", "{low:figure}\\~{high:figure}の"]
  sign:
    "<=": 以下
    ">=": 以上
  tagged:
    "@said_of_gap {tag}": "{tag}"
  any_bearing:
    "{first} or {second}": "({first:bearing}|{first:any_bearing})・{second:bearing}"
  owner_after:
    "#owner #owned $own": "{yourself}の[もの|み],"
  place_after:
    "#for_card #located #complex in {zone}": "{zone}[の|にある|内],"
  adjacent: ["(に|と)(隣接する|隣接している|隣接した|接する|接している|隣り合う|隣り合った)", "の(隣|となり)(の|にある|にいる)", "の隣接"]
  next_door: [<adjacent>, 隣の, となりの, 隣接, 隣接した, 隣接している]
  most: [最も, もっとも, 1番, いちばん]
  measure:
    "@named_by {value}": "{value.number}"
  tags:
    "{tag}": "{*tag}"
    "@either_tag {first}, {second}":
      - "{first:tags}[の][{kind}](か|または|や|もしくは|or){second:tag}"
      - "{first:dotted_tags}・{second:tag}のいずれか"
    "{either}$union": "{*either:both_tags}"
  both_tags:
    "@either_tag {first}, {second}": "{first:tag}(と|・){second:tag}"
  dotted_tags:
    "{tag}": "{*tag}"
    "@either_tag {first}, {second}": "{first:dotted_tags}・{second:tag}"

  owner:
    "#owner #owned $own": ["(自分|自身)の", "自分(が|の)(持つ|持っている|所有する|所有している|コントロールする|コントロールしている)", 手持ちの, 自国の^, 持っている^, 所持している^]
    "#owner #owned your": [あなたの, "あなた(が|の)(持つ|持っている|所有する|所有している|コントロールする|コントロールしている)"]
    "#owner #owned rival": ["{rival}の", "(相手|敵)^", "(よそ|他国|敵国|他家)の^"]
    "#owner #owned of {one}": "{one.anyone.!pronoun}の^"
    "#owner #owned of $chosen[player (a rival)]": "[任意の|好きな]{rival}(1人|ひとり)の"

  zone:
    "@same {first}, {second}": "{*first:zone}{bracket}{second:zone}{bracket}"
    "@owned {owner}, {zone}": "{owner}{*zone}"
    "@owned of each rival, {zone}": ["{rival}(全員|すべて)の{*zone}", "{rival}の^{*zone}"]
    "#zone $any[{first} $or {second}]$": "{first:one_zone}(か|または){second:one_zone}"
    "@owned of each player, {zone}": "{everyone}の{*zone}"
    "@owned of $chosen[player (a rival)], {zone}": "{rival}の^{*zone}"
  play_area: ["{yourself}の(場|プレイエリア|場札)"]
  one_zone:
    "@lacking $any[, {zone}": "{zone}"
