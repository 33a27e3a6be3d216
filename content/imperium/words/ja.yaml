title: インペリウム（非公式の研究版）
story:
  study: これは『インペリウム：クラシックス』の仕組みを研究するための非公式な作例です。カード・名前・文章はすべて独自のもので、原作の作者や出版社とは関係ありません。
  theme: あなたは小さな蛮族の国を率います。山札は、その国の歩みそのものです。カードをプレイして物資と人口を集め、それを使って市場からより良いカードを手に入れましょう。
  growth: 山札が尽きるたびに、国は固有のカードを1枚加えて成長します。やがて帝国となれば、大事業に手が届きます。ただし成長は不穏を生み、不穏の山が尽きると、すべての国が崩壊して、不穏の最も少ない国が勝ちます。
advice:
  first: 初めて遊ぶ時は、パワーカードのB面がおすすめです。
  cycle: 山札が薄いほど早く尽き、国は早く成長します。場や歴史に置いたカードは山札に戻りませんが、得点にはなります。
  unrest: 不穏の山の残りに注意しましょう。残りが少ない時、不穏のいちばん少ないプレイヤーは崩壊を狙ってくるかもしれません。

words:
  materials: 物資
  population: 人口
  progress: 進歩
  action_token: アクショントークン
  exhaust_token: 消耗トークン
  vp: {name: VP, unit: VP}

  nation: {name: 国家, caption: "{value}"}
  reedfolk: 葦の民
  ironholds: 鉄の砦
  stargazers: 星読みの国
  seawolves: 海の狼
  suit: {name: 分類, caption: "{value}"}
  region: {name: 領地, adjective: 領地}
  uncivilised: {name: 未開, adjective: 未開}
  civilised: {name: 文明, adjective: 文明}
  tributary: {name: 民衆, adjective: 民衆}
  fame: {name: 名声, adjective: 名声}
  unrest: {name: 不穏, adjective: 不穏}
  mark: {name: 準備用の印, caption: "{value}"}
  heritage: {name: 伝統, adjective: 伝統}
  crowning: {name: 即位, adjective: 即位}
  development: {name: 発展, adjective: 発展}
  pooled: {name: 供出, adjective: 供出}
  era: {name: 制限, caption: "{value}"}
  barbarian: 蛮族専用
  imperial: 帝国専用
  lasting: {name: 永続, adjective: 永続}
  icon: {name: アイコン, caption: "{value}"}
  grain: {name: 穀物, adjective: 穀物アイコンの}
  river: {name: 川, adjective: 川アイコンの}
  ore: {name: 鉱石, adjective: 鉱石アイコンの}
  fewest_players: {name: 必要人数, caption: "{value}人以上"}
  development_cost: 発展コスト
  worth: {name: 基本点, caption: "基本点{value}", note: カードの隅の数字で、終了時に得点になります。}
  slot: 枠
  region_slot: 領地の枠
  uncivilised_slot: 未開の枠
  civilised_slot: 文明の枠
  open_slot: 自由枠

  played: プレイ
  exhausting: 消耗
  solstice: {name: 至点, note: 全員の手番が終わった後です。}
  scoring: 得点計算
  accession: 即位
  tribute: 貢納

  power_card: パワーカード
  game_card: ゲームカード
  box: 箱
  set_aside: 除外置き場
  market:
    name: 市場
    note: 市場には、カードを1枚ずつ置く枠が5つあります。領地・未開・文明の枠が1つずつと、自由枠が2つです。
  under: {name: 市場のカードの下, phrase: "{card}の下"}
  region_deck: 領地デッキ
  uncivilised_deck: 未開デッキ
  civilised_deck: 文明デッキ
  main_deck: メインデッキ
  unrest_pile: 不穏の山
  fame_deck: 名声デッキ
  throne: {name: 玉座のカード, set: "{value}を玉座のカードとしてテーブルの中央に置く"}
  power: {name: パワーカード, set: "{value}を受け取る"}
  hand: 手札
  draw_deck: 山札
  discards: 捨て札
  stage: {name: 手前, note: 「手前」は、プレイ中のカードを一時的に置いておく場所です。}
  play_area: 場
  history: {name: 歴史, note: 歴史に置いたカードはもう使えませんが、ゲーム終了時には数えます。}
  nation_deck: 国家デッキ
  development_area: 発展エリア

  crowned:
    name: 帝国トークン
    holds: 帝国である
    set: 帝国になる
    note: 全員が蛮族から始めます。即位カードの効果で帝国になったら、帝国トークンを受け取ってください。帝国にならない国家もあります。
  cycled:
    name: 成長・発展済み
    holds: 国家デッキに消耗トークンを置いている
    set: そのトークンを国家デッキに置く
    clear: 自分の国家デッキの消耗トークンを取り除く
  exhausted: {name: 消耗トークン, adjective: 消耗済みの, set: "そのトークンを{card}に置いて消耗済みにする", clear: "{card}の消耗トークンを取り除く"}
  bounty: {name: 進歩, phrase: "{card}に載っている個数", add: "サプライから進歩を{value}個取って{card}に置く"}
  stall: {name: 市場での位置, phrase: "{card}の枠", set: "{card}を{value}に入れる", quiet: true}
  scoring_called: {name: 終了の合図, holds: 終了の合図が出ている, set: 終了の合図を出す}
  final_round: {name: 最終ラウンド, holds: 最終ラウンドである, set: 次のラウンドを最終ラウンドにする}
  collapsed: {name: 崩壊, holds: 崩壊が起きている, set: 崩壊を宣言する}

  ending.leading: 終了の合図が出るのは、メインデッキが空になった時、誰かの発展エリアが空になった時、玉座が裏返った時と、海の狼が即位した時です。不穏の山が尽きたら崩壊が起き、合図を待たずにゲームが終わります。
  book.draw_outright: 同点なら、勝利を分かち合います。

  set_up: ゲームの準備
  choose_nation: {name: 国家の選択, do: 国家を選ぶ, note: パワーカードは国家ごとにA面とB面（2枚のカード）があり、一方だけを使います。誰も選ばなかった国家は使いません。}
  native: {name: 自国のカード, adjective: 自国の}
  set_up_fame: {name: 名声デッキの準備, do: 名声デッキを準備する}
  set_up_decks: {name: 市場用デッキの準備, do: 市場用デッキを準備する, note: 「未開」と「文明」の両方を持つカードは、文明デッキに入ります。, pin: ca0481e7}
  cut_down:
    name: 枚数の調整
    do: "{small_deck}の枚数を調整する"
    text: 枚数の調整では、デッキを混ぜ、2／3／4人なら6／7／8枚を残し、余りをメインデッキに加えます。
    pin: 7a7b0bc6
  set_up_market: {name: 市場の準備, do: 市場を準備する}
  play_round: {name: ラウンドの流れ, do: ラウンドを始める}
  keep_solstice: {name: 至点の処理, note: 至点は、スタートプレイヤーから時計回りに処理します。}
  working: {name: 稼働中のカード, adjective: 稼働中の}
  take_turn: {name: 手番の流れ, do: 手番を行う}
  activate: 発動
  play_card: {name: カードのプレイ, do: カードをプレイする}
  playable: {name: プレイできるカード, adjective: プレイできる}
  exhaust_card: {name: カードの消耗, do: カードを消耗させる}
  innovate: 革新
  revolt:
    name: 反乱
    text: 手札の不穏カードを1枚以上、好きなだけ不穏の山に置いてください。1枚もなければ行えません。
    pin: 051d56a2
  clean_up: 整理
  acquire: {name: 獲得, do: "{card}を獲得する"}
  break_through: {name: 無血獲得, do: "{card}を無血獲得する", under: acquire, note: 無血獲得は、「獲得」には含めません。}
  claim: {name: 市場のカードの引き取り, do: "{card}を引き取る", quiet: true, section: false}
  vacancy: 空いた枠
  restock: {name: 枠の補充, do: "{slot}を補充する", quiet: true, under: claim, note: メインデッキも空なら、枠は空いたままです。}
  display: {name: 市場に並べる, do: "{card}を{slot}に並べる", quiet: true, under: restock}
  take_unrest: {name: 不穏の受け取り, do: 不穏カードを受け取る}
  gain_fame: {name: 名声を得る, do: 名声を得る}
  reshuffling: {name: 山札が尽きたら, under: clean_up}
  grow: 成長
  heir: 新しいカード
  develop: 発展
  mark_cycle: {name: 国家デッキの目印, do: 国家デッキに目印を置く, quiet: true, note: 国家デッキが空でも、その場所に置きます。この目印がある間は、成長も発展もできません。, pin: 52dc4864}
  collapse: {name: 崩壊, do: 崩壊の処理を行う, under: in_contention}
  in_contention: {name: 勝利の資格, holds: 勝利の資格を持っている}
  unrest_held: 不穏度
  final_scoring: {name: 得点計算効果, under: points}
  scored:
    name: 得点対象のカード
    adjective: 得点対象の
    text: 得点対象のカードは、自分のパワーカードと、手札・山札・捨て札・手前・場・歴史のカードです。
    pin: 7e6aade2
  points: 得点

  innovating:
    name: 革新
    under: innovate
    note: P1の手札は1枚です。文明の枠の『舗装路』には、上に進歩が2個、下に不穏カードが1枚あります。文明デッキは空です。
  a_barbarian_reshuffles:
    name: 蛮族の山札が尽きた時
    under: reshuffling
    note: P1は、手札1枚、山札2枚、捨て札7枚で整理を行います。
