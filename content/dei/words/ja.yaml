title: D.E.I.（非公式の研究版）
story:
  study: 『D.E.I.：Divide et Impera』の仕組みを研究する非公式な作例です。カード・タイル・名前・文章は独自のもので、原作の作者や出版社とは無関係です。
  theme: 凍りついた街で、生き残った4つの一団が物資をあさっています。仲間を通りや屋上へ送り出してテクノロジーとエネルギーを集め、{last_round}ラウンドでいちばん多くの供給を持ち帰りましょう。
  flow: 1ラウンドに手番は3回あり、手番ごとにカードを2枚プレイします。カードのアイコンで、移動・徴募・建設・収集を行います。3回目の手番の最後にはミッションで得点します。供給の多くは、ここで手に入ります。
  cards: 手札は公開で、毎ラウンド戻ってきます。前哨基地を押さえると、市場でより良いカードを買えるようになり、一団の特技も解放されます。
advice:
  city: 慣れたら、タイルを混ぜ、位置も向きもランダムに並べて遊べます（バリアント「ランダムな街」）。
  early: カードは早めに買いましょう。第1ラウンドに買ったカードは、毎ラウンド使えます。
  missions: 最初の移動の前にミッションを読み、どのラウンドにどの列で得点するかを決めておきましょう。

words:
  world: 街
  tech: テクノロジー
  energy: エネルギー
  supplies: {name: 供給, counter: 点}
  district:
    name: 街区
    counter: 枚
    note: 地区の「高さ」は、地上（白っぽい色）か屋上（茶色）です。地区には、資源、前哨基地、中立の避難所（街に2か所）の印があります。タイルの隅には、記号、基本配置での位置、必要人数があります。はしごの絵は、中立の橋か昇降機です。ドローンの出発点になる「信号」と、2つの屋上に挟まれた地上である「橋の用地」にも印があります。
  region: {name: 地区, counter: か所}
  home: {name: 基本配置の位置, caption: "{value}"}
  fewest_players: {name: 必要人数, caption: "{value}人〜"}
  level: 高さ
  ground: 地上
  roof: 屋上
  outpost: {name: 前哨基地, caption: "{value}の基地"}
  tech_mark: {name: テクノロジーの印, caption: "テクノロジー{value}"}
  energy_mark: {name: エネルギーの印, caption: "エネルギー{value}"}
  signal: {name: 信号, adjective: 信号のある}
  span: {name: 橋の用地, adjective: 橋の用地の}
  fixed_refuge: {name: 中立の避難所, adjective: 中立の避難所がある, holds: "{region}に中立の避難所がある"}
  fixed_bridge: {name: 中立の橋, holds: "{region}に中立の橋がかかっている"}
  fixed_elevator: {name: 中立の昇降機, holds: "{region}に中立の昇降機がある"}
  market: {name: 色, caption: "{value}", counter: つ}
  red: 赤
  blue: 青
  green: 緑
  black: 黒
  faction: {name: 派閥, caption: "{value}"}
  pilgrims: 巡礼団
  gleaners: 落穂拾い
  climbers: 登攀隊
  foundry: 鋳造所
  drone: {name: ドローン, counter: 機}
  magpie: カササギ
  stork: コウノトリ
  swift: アマツバメ
  shrike: モズ
  column: {name: ミッションの列, counter: 列}
  first_column: 第1列
  second_column: 第2列
  third_column: 第3列
  fourth_column: 第4列
  scrapper: {name: スクラッパー, note: スクラッパーとリーダーを「ユニット」、避難所・橋・昇降機を「建造物」と呼びます。建造物は、1つの地区にいくつでも置けます。各自、1色のコマをすべて手元に置きます。}
  leader: リーダー
  refuge: 避難所
  bridge: 橋
  elevator: 昇降機
  red_cube: 赤のキューブ
  blue_cube: 青のキューブ
  green_cube: 緑のキューブ
  magpie_signal: カササギの信号
  stork_signal: コウノトリの信号
  swift_signal: アマツバメの信号
  shrike_signal: モズの信号
  pilgrims_marker: 巡礼団のマーカー
  gleaners_marker: 落穂拾いのマーカー
  climbers_marker: 登攀隊のマーカー
  foundry_marker: 鋳造所のマーカー
  red_board: {name: 赤の市場ボード, note: カードは枠の下に並べ、山札は左に置きます。購入するには、枠に書かれた数の赤のキューブを持っている必要があります。}
  blue_board: {name: 青の市場ボード, note: カードは枠の下に並べ、山札は左に置きます。購入するには、枠に書かれた数の青のキューブを持っている必要があります。}
  green_board: {name: 緑の市場ボード, note: カードは枠の下に並べ、山札は左に置きます。購入するには、枠に書かれた数の緑のキューブを持っている必要があります。}
  black_board: {name: 黒の市場ボード, note: カードは枠の下に並べ、山札は左に置きます。価格に加えて、枠に書かれた数のテクノロジーかエネルギーを支払います。}
  two_cubes: キューブ2個
  one_cube: キューブ1個
  no_cubes: キューブ不要
  two_more: 追加で2個
  one_more: 追加で1個
  no_more: 追加なし
  mission_board: {name: ミッションボード, note: ミッションは列の下に並べ、得点した列には自分の派閥のマーカーを置きます。列と同じ番号のラウンドまでが期限内です。}
  first_priority: 手番順1
  second_priority: 手番順2
  third_priority: 手番順3
  fourth_priority: 手番順4
  faction_board: {name: 派閥ボード, note: "カードは、そのフェイズの枠の下にプレイします。テクノロジーとエネルギーは合わせて{storage}個まで、キューブは各色{cube_limit}個まで持てます。"}
  cube_space: キューブ
  first_phase: 第1フェイズ
  second_phase: 第2フェイズ
  third_phase: 第3フェイズ
  bonus: 特殊
  on_time: 期限内
  late: 期限後

  leader_card: リーダーボード
  action_card:
    name: アクションカード
    note: アイコン1つがアクション1回です。市場のカードには色と価格（「テクノロジー2」など）があります。ドローンカードには色がなく、配られた先の市場で売られます。「自分のドローンカード」には、最初の手札の1枚やプレイ済みのもの（裏向きも）を含めます。「移動のカード」は、そのアイコンがあるカードです。
  feat: 特技カード
  mission: ミッション
  candy: キャンディ
  drone_card: {name: ドローンカード, adjective: ドローン, holds: "{card}がドローンカードである"}
  tech_price: {name: テクノロジー価格, caption: "テクノロジー{value}"}
  energy_price: {name: エネルギー価格, caption: "エネルギー{value}"}
  range_bonus: {name: 距離ボーナス, caption: "距離+{value}"}
  icons: アイコン
  box: 箱
  unused: 廃棄置き場
  market_deck: {name: 市場の山札, phrase: "{market}の山札"}
  row:
    name: 市場の列
    note: 新しいカードは列の左から入れ、右に詰めます。並び順は右端が1です。
  missions: {name: ミッション置き場, phrase: "{column}"}
  candy_pool: キャンディ置き場
  feat_pile: 特技の山
  banner: {name: リーダーボード, set: "{value}を受け取る"}
  hand: 手札
  slots: プレイ済みの列
  candies: 手持ちのキャンディ
  hidden_feats: 未解放の特技
  feats: 解放済みの特技

  priority: 手番順の番号
  phase: フェイズ番号
  tech_here: {name: テクノロジー, phrase: "{region}にあるテクノロジーの数", add: "{region}にテクノロジーを{value}個置く", subtract: "{region}からテクノロジーを{value}個取り除く"}
  energy_here: {name: エネルギー, phrase: "{region}にあるエネルギーの数", add: "{region}にエネルギーを{value}個置く", subtract: "{region}からエネルギーを{value}個取り除く"}
  held: {name: キューブ, holds: "{region}のキューブを持っている", set: "{region}のキューブを受け取る", clear: "{region}のキューブを前哨基地に戻す"}
  range_gained: {name: 距離ボーナス, phrase: 解決中のカードの距離ボーナス, set: "{value}を確認する", quiet: true}
  perch: {name: ドローンの位置, phrase: "{drone}がいる地区", set: "{drone}を{value}へ移動させる"}
  landing: {name: 行き先, set: "{elevator}を{value}に向ける"}
  marked: {name: 使用済み, holds: "{column}を使用済みにしている", set: "{column}を使用済みにする"}
  extra_moves: {name: 追加移動の回数, add: "追加移動を{value}回得る", subtract: "追加移動を{value}回使う", clear: 残った追加移動を失う}
  ware: {name: 購入するカード, quiet: true}
  leading: {name: リーダーの同行, holds: 移動する集団に自分のリーダーがいる, set: リーダーを集団に数える, clear: 集団を組み始める, quiet: true}

  book.first_player: スタートプレイヤーを好きな方法で決めます。手番順の指定がない処理は、この人から行います。

  set_up: ゲームの準備
  lay_map:
    name: 街の配置
    do: 街を配置する
    text: 人数に合うタイルを、隅に書かれた位置へ、向きをそろえて置いてください（3×3、4×3、4×4）。
    pin: 331cb331
  stock_map:
    name: 資源の配置
    do: 街に資源を置く
    text: 各地区に印のとおりテクノロジーとエネルギーを、前哨基地にその色のキューブを置いてください。信号のある地区ごとに信号を1つ引き、そのドローンを置きます。
    pin: bd47c5df
  set_up_markets: {name: 市場の準備, do: 市場を準備する}
  draw_priority:
    name: 手番順の決定
    do: 手番順を決める
    text: 1から順に、手番順の番号をランダムに決めてください。
    pin: 1cd3cedb
  choose_faction: {name: 派閥の選択, do: 派閥を選ぶ, note: 派閥ボードとマーカーも受け取り、1個をミッションボードの自分の手番順に置きます。}
  deploy:
    name: 初期配置
    text: 中立の避難所がある地区に、リーダーを置いてください。続けて、手番順の番号より1個多いスクラッパーを、中立の避難所のうち自分のユニットが少ないほうへ（同数なら好きなほうへ）1個ずつ置きます。相手のユニットがいてもかまいません。
    pin: 8d7e9a01
  play_round:
    name: ラウンドの流れ
    do: ラウンドを始める
    note: 街の資源は補充されません。
    pin: c86aae1c
  take_turn: {name: 手番の流れ, do: 手番を行う, intro: 「補助アクション」では、キャンディや、特技で得た追加移動を使えます。}
  shopping: {name: 買い物, under: use_card, note: 買い物では手札を1枚裏向きに出し、手番の2枚のうちの1枚に数えます。このカードは効果がなく、片付けで廃棄されます。買ったカードは、同じ手番にも使えます（「市場」の章）。}
  spend_candy: {name: キャンディの使用, do: キャンディを使う}
  extra_move: 追加移動
  unlock_feats: {name: 特技の解放, quiet: true}
  score_mission: {name: ミッションの得点, note: 使用済みの列には、自分の派閥のマーカーを置きます。ミッションは残り、ほかの人も得点できます。, pin: 7bb5a869}
  deadline: 期限
  clean_up: 片付け
  reorder:
    name: 手番順の更新
    text: 供給の少ないプレイヤーから順に、手番順の番号を1から付け直してください。同点なら、今までの順を保ちます。
    pin: cc1387db
  end_bonus: {name: 終了時のボーナス}
  stock: 資源の合計
  make_room: {name: 上限の処理, quiet: true}
  best_rival: 最大の敵勢力
  three_against_two: {name: 3対2で前哨基地を奪う, under: controlled, note: 赤の前哨基地にP2のスクラッパーが2個あり、キューブもP2が持っています。P1は隣の地区に3個います。全員で移動すれば3対2で支配できますが、2個では同数なので入れません。}
  one_cube_reaches_the_middle_card: {name: キューブ1個での購入, under: purchase, note: 赤の列は、左から「増援」「先鋒」「待ち伏せ」です。P1の赤のキューブは1個なので、「増援」は買えません。}
  the_end_bonus_adds_up: {name: 終了時のボーナス, under: end_bonus, note: P1は、供給31点、テクノロジー5個、エネルギー2個、キューブ3個、キャンディ1個を持っています。}
  yield_cubes: {name: キューブの返却, quiet: true}
  claim_cubes: {name: キューブの獲得, quiet: true, note: 上限を超える分は前哨基地に残します。「赤の地区」は、赤の前哨基地がある地区です。}
  lifted: {name: 昇降機でのつながり, holds: "{foot}から{head}へ昇降機が通じている"}
  bridged: {name: 橋でのつながり, holds: "{origin}から{goal}へ橋が通じている", note: 橋は地上の用地に置き、そのタイルの2つの屋上をつなぎます。}
  origin: 出発地
  goal: 目的地
  foot: 下の地区
  head: 上の地区
  shelters: 避難所の数
  before_moving: 元の個数
  end: 屋上
  sheltered: {name: 徴募できる地区, adjective: 徴募できる, holds: "{region}で徴募できる"}
  recruit: {name: スクラッパーの補充, do: "{region}にスクラッパーを補充する", quiet: true}
  nomadic: {name: 遊牧, adjective: 遊牧中の}
  welcoming:
    name: 進入できる地区
    adjective: 進入できる
    holds: "{region}に進入できる"
    note: つまり、相手のいる地区へは、移動後の勢力が単独で最大になる時だけ入れます（徴募、ドローン、戦術移動などは例外）。
    pin: f64aea14
  gather: {name: 収集の手順, do: "{region}で収集する"}
  take_token: {name: 資源の回収, do: "{region}から資源を回収する", quiet: true}
  take_tech: {name: テクノロジーの回収, do: "{region}からテクノロジーを回収する", quiet: true}
  take_energy: {name: エネルギーの回収, do: "{region}からエネルギーを回収する", quiet: true}
  settleable: {name: 避難所を建てられる地区, adjective: 避難所を建てられる}
  connect: {name: 開通, do: 橋か昇降機を開通させる, quiet: true}
  strike: {name: 排除の手順, do: "{scrapper}を排除する"}
  swap_tech: {name: 資源の交換, do: テクノロジーをエネルギーに交換する}
  seed: {name: 資源の発掘, do: "{region}で資源を発掘する"}
  premium: {name: 位置コスト, note: 右のカードは0、中央は1、左は2です。}
  pay_price: {name: 価格の支払い, do: 価格を支払う, when: 価格を支払う時, quiet: true}
  drone_range: 飛行距離

  # The rulebook's chapters, in order
  use_card: {chapter: &cards カード, name: カードのプレイ, do: カードをプレイする, when: カードをプレイする時, quiet: true}
  play: {name: 表向きのプレイ, do: "{card}をプレイする", note: 「解決」で行うのはアイコンだけで、特殊効果は含みません。}
  resolve: {chapter: *cards, name: カードの解決, do: "{card}を解決する", quiet: true}

  units: ユニット数
  occupied: {chapter: &map 街と勢力, name: 駐留中の地区, adjective: 駐留中の}
  strength: {chapter: *map, name: 勢力, note: 特技による勢力は、ユニットのいない地区でも数えます。}
  controlled: {chapter: *map, name: 支配中の地区, adjective: 支配中の, note: 「支配中」「駐留中」などは、行動する人やカードの持ち主から見た状態です。}
  recount: {chapter: *map, name: 基地の確認, quiet: true}
  cubes: {chapter: *map, name: キューブの数, phrase: "{market}のキューブの所持数"}
  linked: {chapter: *map, name: 地区のつながり, holds: "{origin}から{goal}へ道が通じている", note: 1回の移動で進めるのは、1区間だけです。, pin: 4635f587}
  shafted: {name: 昇降機の乗り場, adjective: 乗り場の}

  enlist: {chapter: &actions アクション, name: 徴募}
  march:
    chapter: *actions
    name: 移動
    text: |
      1つの地区にいる自分のスクラッパーとリーダーを好きなだけ選び、道が通じている地区へまとめて移動させてください。遊牧中なら、自分の避難所も同じように動かせます。
      移動を終えた時、目的地は進入できる地区でなければなりません。
    pin: 6f3b8dc9
  collect: {chapter: *actions, name: 収集}
  build_refuge: {chapter: *actions, name: 避難所の建設}
  build_bridge: {chapter: *actions, name: 橋の建設}
  build_elevator: {chapter: *actions, name: 昇降機の建設}
  kill: {chapter: *actions, name: 排除}
  gain_tech: {chapter: *actions, name: テクノロジー獲得}
  gain_energy: {chapter: *actions, name: エネルギー獲得}
  storm: {chapter: *actions, name: 戦術移動}
  rally: {chapter: *actions, name: 戦術徴募}
  climb:
    chapter: *actions
    name: 兵站移動
    note: つまり、昇降機がなくても地上と屋上を行き来できます。
    pin: 43bdefb8
  refine: {chapter: *actions, name: 兵站収集}
  colonise: {chapter: *actions, name: 機械徴募}
  dredge: {chapter: *actions, name: 機械収集}
  storage_limit: {chapter: *actions, name: 保管の上限}

  side_action: {chapter: &candy キャンディ, name: 補助アクション, when: 補助アクションとして, quiet: true}
  take_candy: {chapter: *candy, name: キャンディの入手, do: キャンディを受け取る}

  fly: {chapter: &drones ドローン, name: ドローンの飛行, do: "{drone}を飛ばす", note: ドローンは全員の共用で、高さやほかのコマに関係なく飛べます。, pin: 37690a5d}
  run_magpie: {chapter: *drones, name: カササギ起動}
  run_stork: {chapter: *drones, name: コウノトリ起動}
  run_swift: {chapter: *drones, name: アマツバメ起動}
  run_shrike: {chapter: *drones, name: モズ起動}
  run_any: {chapter: *drones, name: 任意のドローン起動}

  buy: {chapter: &markets 市場, name: 裏向きでの買い物, do: 買い物をする}
  purchase: {chapter: *markets, name: 購入, note: キューブは消費しません。価格は、割り引いても0未満にはなりません。山札が空なら、列は補充しません。}
  pay_less_tech: {name: テクノロジーの割引, do: テクノロジーを割り引いた価格を支払う}
  pay_less_energy: {name: エネルギーの割引, do: エネルギーを割り引いた価格を支払う}
