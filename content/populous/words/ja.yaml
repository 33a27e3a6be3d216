title: ポピュラス
story:
  theme: カードと六角形のマップで遊ぶ、神々のゲームです。あなたは、生まれたばかりの世界を見下ろす神のひと柱です。民を送り出し、タウンを築かせ、時には天災や戦争で他の神の民を押しのけながら、栄誉（VP）と信仰（FP）を集めましょう。
  area: 手番では、まずカードを捨てて、舞台となるエリアを決めます。
  card: 次にカードを出し、そのエリアでアクションを行います。表向きに出したカードの効果は残り続けるので、民は手番ごとに個性を増していきます。
advice:
  spread: アクションの実りは、選んだエリアの「まわり」にいる自分の民で決まります。民は散らさず、隣り合うエリアへ広げていきましょう。
  faith: FPは得点であると同時に、狙ったエリアへ届くための資源です。使いどころを見極めてください。

words:
  world: 【世界】
  area:
    name: エリア
    note: タイル中央の「2-4」などがエリア番号で、左が「小さい数字」、右が「大きい数字」です。各マスには、地形とサイコロの目が描かれています。誰のコマもないマスが「空きマス」です。
  cell: マス
  low: 小さい数字
  high: 大きい数字
  ground: 描かれた地形
  faces: 描かれた目
  terrain: {name: 地形, counter: 種類}
  plains: 平地
  mountain: {name: 山岳, also: 山}
  desert: 砂漠
  tundra: 凍土
  sea: 海
  worker: {name: ワーカー, also: 民, spare: 【ワーカー置き場】, note: ワーカーはあなたの民、タウンは民が築いた町です。}
  town: {name: タウン, also: [町, 街], spare: 【タウン置き場】}
  return: {do: "{piece}を持ち主の種族ボードへ戻す"}
  return.own: {do: "{piece}を種族ボードへ戻す"}
  die: サイコロ
  kind.player: {also: [神, 神さま, 神様]}
  vp: {name: VP, unit: VP, also: 栄誉}
  fp: {name: FP, unit: FP, also: [信仰, 信仰点]}
  food: {name: フード, also: 食料}
  genesis_card: 創世カード
  number: 数字
  deed: アクション
  instant: インスタント
  race_board:
    name: 種族ボード
    note: 適性のある地形と、種族の能力が書かれています。【世界】に出ていない自分のコマは、その【ワーカー置き場】と【タウン置き場】に置きます。
  affinity: 適性
  deck: 山札
  discards: 捨て札
  hand: 手札
  chronicle:
    name: 【創世記】
    note: 【創世記】は、出したカードを自分の前に並べた列です。枚数で、何ラウンド目か分かります。
  race_pool: 種族の候補
  race: {name: 種族, set: "{value}を手元に置いて種族とする"}
  genesis_area: 【創世エリア】
  terrain_token: {name: 地形トークン, counter: 個, set: "{value}を{area}の中央に置く"}
  battlefield: 【係争マス】
  fed: {name: 補給済み, adjective: 補給済みの, set: "{piece}を補給済みにする", clear: "{piece}を未補給に戻す"}
  final_round: {name: 最終ラウンド, holds: このラウンドが最終ラウンドである, set: このラウンドを最終ラウンドにする}

  set_up:
    name: ゲームの準備
    note: 先に、各自の色（コマとマーカー）を決めておきます。
  make_world:
    name: 天地開闢
    text: |
      「1-1」のように同じ数字が並ぶ5枚を取り分け、残りの10枚を混ぜます。1枚を中央に、6枚をそのまわりに、表向きで置いてください。この7枚がベースです。
      残った3枚を、ベースに接する好きな位置に置いてください。4人ならさらに2枚、5人なら4枚を、取り分けた中からランダムに選び、同じくベースに接するように置きます。タイルの向きは自由です。
      こうして並んだタイルが【世界】です。残りは使いません。
    pin: 340654a6
  play_round: ラウンド
  take_turn: {name: 手番, do: 手番を行う}
  select_area:
    name: エリア選択
    text: |
      手札を2枚捨ててください。その数字を小さい順に並べた番号のエリアが、この手番の【創世エリア】です。【世界】にないエリアは指定できません。
      創世変異：1FPを支払うごとに、片方の数字を1だけ増減できます（1〜5の範囲）。FPは最低1残してください。どの2枚でも、FPを払っても指定できない時だけは、無料で1だけ増減します。
    pin: 3023fec0
  genesis_phase: 創世フェイズ
  play_face_up: {name: 表向きに出す, do: "{card}を表向きに出す", quiet: true}
  play_face_down: {name: 裏向きに出す, do: "{card}を裏向きに出す", quiet: true}
  blessing: {name: 祝福, intro: 神の加護で、厳しい土地にも民を住まわせます。}
  revelation: {name: 啓示, intro: 民に神の声を届け、信仰を集めます。}
  prosperity: {name: 繁栄, intro: 民の集落を町に育て、栄誉を得ます。}
  calamity: {name: 天災, intro: 敵味方の別なく民を追い払い、大地を作り変えます。, note: 地形トークンは、出た目のマスが空でも置きます。カードの効果で「代わりに」支払ったら、そのコマは残ります。}
  labour: {name: 労働, intro: 民を働かせ、入植と戦争に使うフードを蓄えます。}
  place_worker: {name: ワーカーの配置, do: "{area}にワーカーを配置する", quiet: true}
  settle:
    name: マスへの配置
    do: "{cell}にワーカーを配置する"
    quiet: true
    note: カードがワーカーを「置く」「移動させる」と指示する時は配置ではないので、配置コストはかかりません。
    pin: a6fc1420
  open: {name: 配置できるマス, adjective: 配置できる}
  placing_cost: 配置コスト
  friendly: {name: 適地, adjective: 適地の}
  active_areas:
    name: 活性化エリア数
    note: 【創世エリア】自身は数えません。配置や建設ができなかった時も、この数のFP・VP・フードは得られます。活性化エリア数そのものを増やす効果は、0の時にも働きます。
    pin: 28f824f4
  build_town: {name: タウンの建設, do: "{cell}にタウンを建設する"}
  ruin: {name: タウンの破壊, do: "{town}を破壊する", passive: "{town}が破壊される"}
  site: 跡地
  war_phase: {name: 戦争フェイズ, intro: 相手のワーカーがいるマスに配置すると、その手番のうちに戦争になります。}
  area_number:
    name: エリア番号
    text: エリア番号は左、右の順に比べます。同じエリアでは目の小さいマスが先です。
    pin: 9f709c1b
  war: {name: 戦争, do: 戦争を行う, when: 戦争で}
  warring: {name: 参戦プレイヤー, adjective: 参戦}
  strength: {name: 戦力, when: 戦争時}
  counted: {name: 戦力になるコマ, adjective: 戦力になる}
  engaged: {name: 前線にあるコマ, adjective: 前線にある}
  rally: {name: 最低限の補給, quiet: true}
  reinforce:
    name: 補給
    note: 支払ったフードをコマに添えると、補給済みの目印になります。
  war_total: 戦力値
  winner: 勝者
  win_war: {name: 戦争の勝利, do: 戦争に勝利する, note: カードの効果によるVPは、これとは別に得ます。}
  lose_war: {name: 戦争の敗北, do: 戦争に敗北する, note: ワーカーを戻した人は、もう参戦プレイヤーではありません。}
  end_phase: 終了フェイズ
  power_bonus: 勢力ボーナス
  empty_deck: 山札が尽きた時
  points: 得点
  population: 人口

  shift_example: {name: 4と2を捨てて、1-5を選ぶ, under: select_area, note: そのままなら2-4ですが、P1は2を1に、4を5に変えます。}
  labour_example:
    name: 砂漠での労働
    under: active_areas
    note: 【創世エリア】の隣に、P1のワーカーだけのエリア、ワーカーとタウンのエリア、タウン2個のエリアがあります。P1は適性のない砂漠を選びました。
  war_example:
    name: 引き分けに終わる戦争
    under: war
    note: 砂漠に適性のないP1が、適性のあるP2のいる砂漠へ攻め込みました。隣の平地にはP1のタウンがあります。P1は補給をしませんでした。

  # 指標と戦略。テストプレイ報告にだけ出ます。
  areas_reached: 選んだエリア
  wars: 戦争の回数
  shifts_paid: 創世変異をした手番
  shift_fp: 創世変異に払ったFP
  cards_seen: 使われたカード
  face_up_share: 表向きに出したカード
  cut_short: 最終ラウンドより前に終わった対戦
  wins_unsupported: 隣に味方がいない戦争での勝利
  wins_with_one: 隣に味方が1個いる戦争での勝利
  wins_with_more: 隣に味方が2個以上いる戦争での勝利
  quiet_growth: 裏向きで啓示と繁栄
  face_down: いつも裏向き
  start_fp: 最初のFP
  start_food: 最初のフード
  hand_size: 手札の枚数
  cards_a_turn: 手番に使うカードの枚数
  war_reward: 戦争の報酬
  goal: 目標の得点
  last_round: 最後のラウンド
