title: ワールド
story:
  theme: マスターと一緒に遊ぶ、ロールプレイングゲームです。若い神々が、1組のトランプでできた世界に降り立ちます。アバターをまとい、神器を鍛え、空に惑星をかけ、立ちはだかるものと戦いましょう。誰かがカードを引くたびに、世界は次の還暦へ近づきます。
  table: マスターはシナリオと敵を、ほかの人は神を1柱ずつ担当します（プレイ人数はマスターを含みます）。シナリオの最後のシーンを終えれば、神々全員の勝ちです。
  flow: 戦闘ラウンドは、全員がカードを1枚伏せて出すところから始まります。大きいカードを出した者から行動し、得意スートを2枚そろえればスペシャルアタックです。攻撃力はEPの1割なので、傷つくほど弱くなります。
  marks: もとの戦闘ルールは一部しか参照できなかったため、この版で補った点（補作）を†の注で示します。
advice:
  avatars: アバターを作るとEPの半分がSEPとして残るので、一度倒れても立ち上がれます。そのかわり、育つまでは攻撃力が下がります。
  master: マスターは、敵をカードの行動どおりに動かしても、自分で考えて動かしてもかまいません。

words:
  world: 卓上
  round.name: シーン
  first_player: マスター
  book.turn_is: "{name}は、マスターの手番として扱います。"
  lowest.alone: "{most}"
  ep:
    name: EP
    unit: EP
    note: EPは命であり、力でもあります。SEPは、アバターでいる間の蓄えです。
  sep: {name: SEP, unit: SEP}
  free_breaks: フリーブレイク
  count_cycles: 選択ルール：ワールド周回数
  limit_cycles: 選択ルール：周回上限
  may_go_on: 上限後の続行

  suit: {name: スート, quiet: true}
  heart: ハート
  club: クラブ
  diamond: ダイヤ
  spade: スペード
  symbol: {name: マーク, quiet: true}
  heart_symbol: ♥
  club_symbol: ♣
  diamond_symbol: ♦
  spade_symbol: ♠
  index: {name: 表示, caption: "{value}"}
  ace: A
  star: ★
  two: "2"
  three: "3"
  four: "4"
  five: "5"
  six: "6"
  seven: "7"
  eight: "8"
  nine: "9"
  ten: "10"
  jack: "J"
  queen: "Q"
  king: "K"
  trait: 特性
  keen_edge: 鋭い刃
  quick_step: 早駆け
  divine_veil: 神の衣
  long_sleeves: 長い袖
  second_wind: めぐる息吹
  first_light: 暁の先手
  crushing_weight: 山の重み
  stolen_hours: 盗んだ刻
  world_skin: 大地の肌
  open_book: 開かれた書
  wheel_turner: 輪を回す者
  last_word: 最後の言葉
  breed: 種族
  river_imp: 川の小鬼
  lantern_wisp: ちょうちん火
  bog_hound: 沼の犬
  ash_moth: 灰の蛾
  void_mite: 虚空のダニ
  glass_wasp: 玻璃の蜂
  iron_ogre: 鉄の鬼
  mirror_knight: 鏡の騎士
  storm_serpent: 嵐の大蛇
  comet_queen: ほうき星の女王
  hollow_sun: うつろな太陽
  tale: 物語
  flood: 洪水
  ember: 残り火
  aim: 惑星への狙い
  at_planet: 惑星の表面
  at_core: 惑星の核
  opening: 準備
  events: イベント
  success: 成功
  failure: 失敗
  miracle: 奇跡
  behaviour: 行動

  deck:
    name: ワールド
    note: ワールドとほかのキャラクターの手札は、マスターでも見られません。マスターは、ワールドの枚数やスートの配分を変えてもかまいません。
  discards: 捨て札置場
  box: 箱
  current_scene: {name: 現在のシーン, set: "{value}を現在のシーンにする", note: 箱から出したシーンカードは、終わっても箱へ戻しません。}
  sky: {name: 天空, note: 天空は、戦場の惑星を置く場所です。ここにある惑星は誰のものでもなく、効果は働きません。}
  script: {name: シナリオ, set: "{value}を今回のシナリオにする"}
  hand: 手札
  field: {name: 場, note: 「場」は、出したカードを捨てるまで、各キャラクターの前に置いておく場所です。}
  form: {name: アバター, set: "{value}をアバターにする"}
  gifts: 持ち物

  god: {name: 神, counter: 柱, note: アバターのない神は、生来のスートを1つ持ち、特性は持ちません。}
  birth_suit: 生来のスート
  enemy: {name: 敵, counter: 体, note: 1体ごとにシートを1枚使い、敵カードをそのアバターとして扱います。自作する敵には名前・EP・行動を決めます。雑魚のスートは、あってもなくてもかまいません。より強い精鋭とボスには手札枚数・スート・特性（自作も可）を、ボスにはSEPも加えます。}
  seat_number: シート番号
  playing_card: {name: トランプ, note: ジョーカー（★）の数字は0です。使う枚数は、準備で決まります。}
  rank: {name: 数字, quiet: true}
  template: {name: アバターカード, note: アバターは自作できます。ただし、別のステージ表で作ったものと混ぜてはいけません。}
  cost: コスト
  hand_size: 手札枚数
  suits: 所持スート
  trait_card: 特性カード
  grade: ランク
  relic: {name: 神器, counter: つ}
  planet: {name: 惑星, counter: つ}
  enemy_card: 敵カード
  full_ep: {name: 初期EP, caption: "初期EP{value}"}
  full_sep: {name: 初期SEP, caption: "初期SEP{value}"}
  marked: {name: ブレイク可, holds: "{card}に「ブレイク可」と書かれている"}
  scenario_card: シナリオカード
  scene_card: シーンカード
  scene_number: シーン番号
  difficulty: 目標値
  chief: {name: 頭目, caption: "頭目：{value}"}
  follower: {name: 手下, caption: "手下：{value}"}
  showdown: {name: 決戦, holds: "{card}に「決戦」と書かれている"}
  open_core: {name: 核の露出, holds: "{card}に「核の露出」と書かれている"}

  present: {name: 登場中, holds: 登場している, set: シートを卓に出す, clear: 退場する, quiet: true}
  own_stage: ステージ
  plan: {name: 宣言した行動, set: "{value}を宣言する", clear: 宣言を取り消す}
  target: {name: 対象, set: "{value}を対象にする"}
  planet_aim: {name: 惑星への狙い, set: "{value}を対象にする", clear: 惑星への狙いを解く, quiet: true}
  lead_suit: {name: 初手のスート, note: 初手のスートとは、そのラウンドや判定で自分が最初に出したカードのスートです。, quiet: true}
  harm: {name: 未処理のダメージ, quiet: true}
  boon: {name: 未処理の回復, quiet: true}
  named_suit: 指定スート
  named_rank: 指定数字
  maker: {name: 創造主, quiet: true}
  stage: ゲームのステージ
  cycles: ワールド周回数
  cycle_limit: 周回上限
  battleground: {name: 戦場の惑星, set: "{value}を戦場の惑星とする", clear: 戦場の惑星をなしにする}
  in_showdown: {name: 決戦中, holds: この戦闘が決戦である, set: 決戦を宣言する, clear: 決戦を終える}
  broken: {name: ブレイク済み, holds: このゲームでステージブレイクが起きている, set: ステージブレイクが起きたことを記録する, quiet: true}
  cleared: {name: クリア, holds: シナリオがクリアされている, set: シナリオのクリアを宣言する}

  set_up: ゲームの準備
  choose_scenario: {name: シナリオの選択, do: シナリオを選ぶ}
  build_world:
    name: ワールドの用意
    do: ワールドを用意する
    text: |
      Aから、ハートは{top_heart}まで、クラブは{top_club}まで、ダイヤは{top_diamond}まで、スペードは{top_spade}まで用意し、ジョーカーを{jokers}枚加えます。
      マスターは、シナリオに準備効果があれば適用し、シャッフルしてワールドにします。
    pin: c9f82423
  choose_god: {name: 神の選択, do: 神を選ぶ}
  enter: {name: 登場, do: 登場する}
  active: {name: 登場中のキャラクター, adjective: 登場中の}
  play_scene:
    name: シーンの流れ
    do: シーンを進める
    note: マスターの応答や宣言を「イベント」、カードを引くなどの機械的な手順を「処理」と呼びます。マスターだけは「巻き戻し」で、すべてを結果が確定する直前に戻せます。
  upcoming: {name: 今回のシーンカード, adjective: 今回の}
  on_winning_side: {name: 勝った側, holds: 勝った側にいる}

  # The rulebook's chapters, in order
  hand_limit: {chapter: &cards カードと還暦, name: 手札上限, note: 手札枚数のない敵は0です。†アバターのない神の上限は補作です。}
  own: {chapter: *cards, name: 得意スート, adjective: 得意, holds: "{suit}が得意スートである"}
  draw_card: {chapter: *cards, name: ドロー, do: カードを引く, quiet: true}
  able_to_draw: {name: カードを引ける場合, holds: カードを引ける}
  fill_hand: {chapter: *cards, name: 手札の補充, do: 手札を補充する, quiet: true}
  cycle: {chapter: *cards, name: 還暦, passive: 還暦が起きる, conjugation: ichidan, note: 還暦は判定の途中でも割り込み、終わるまでほかのことはできません。場のカードは残します。カードを引けない時でも配られ、途中で尽きたらそこでやめます（新たな還暦は起きません）。周回数は0から、マスターが記録します。}
  play_card: {chapter: *cards, name: 手札から出す, do: 手札からカードを出す, quiet: true}
  play_top: {chapter: *cards, name: ワールドから出す, do: ワールドの一番上のカードを出す}
  pips: {chapter: *cards, name: 値}
  clear_field: {chapter: *cards, name: 場の片付け, do: 場を片付ける, quiet: true}

  prepare: {chapter: &create 創造, name: 創造, quiet: true}
  create_avatar:
    chapter: *create
    name: アバターの創造
    do: アバターを創造する
    note: コストは支払わず、元手が足りていればかまいません。アバターは、マスターが認めない限り1柱に1つです。
    pin: b12f6ad4
  create_relic: {chapter: *create, name: 神器の創造, do: 神器を創造する}
  create_planet: {chapter: *create, name: 惑星の創造, do: 惑星を創造する}

  make_check: {chapter: 判定, name: 判定, note: &ours †この項は補作です。}

  combat: {chapter: &combat 戦闘, name: 戦闘}
  ambush: {chapter: *combat, name: 敵の奇襲}
  surprise_attack: {chapter: *combat, name: 神々の奇襲}
  fight_on: {chapter: *combat, name: 惑星での戦闘, do: "{planet}を戦場にする", note: 神の持ち物の惑星でも天空へ移します。選べる惑星がなければ、惑星なしで戦います。†この項は補作です。}
  fight_round:
    chapter: *combat
    name: 戦闘ラウンド
    note: 順番は各手順を始める時の行動値で決め、同じ値なら神、敵の順、その中では「コンポーネント」の表の順です。†この順番の決め方と、実行から後の手順は補作です。
    pin: 8f30271c
  bid: {chapter: *combat, name: 初手, do: 初手を出す, intro: 全員が1枚を伏せて出し、そろってから公開します。, note: 敵の初手はマスターが選びます。嵐の大蛇は、スペシャルアタックより先手を優先します。†手札がない時の出し方は補作です。}
  action_value: {chapter: *combat, name: 行動値, note: Aの数字は1です。†J・Q・Kを11・12・13とするのは補作です。}
  declare: {chapter: *combat, name: 宣言, do: 行動を宣言する, quiet: true}
  execute: {chapter: *combat, name: 実行, do: 行動を実行する, quiet: true, note: 本人や対象がロストした行動は不発になります。†不発は補作です。}
  clear_up: {chapter: *combat, name: 後始末, quiet: true, note: 対象は、次の宣言で選び直すまで変わりません。}

  attack_power: {chapter: &actions 戦闘中の行動, name: 攻撃力, note: 実行する時のEPを使います。†EPを見る時点と切り捨ては補作です。}
  attack: {chapter: *actions, name: 通常攻撃}
  heavy_blow: {chapter: *actions, name: 強打, when: 強打で, note: 攻撃力への修正は、倍率を掛ける前に加えます。†この項は補作です。, pin: 74c5fc7b}
  heart_special: {chapter: *actions, name: ハートスペシャル}
  club_special: {chapter: *actions, name: クラブスペシャル, note: この攻撃は受け流されません。}
  diamond_special: {chapter: *actions, name: ダイヤスペシャル, note: †味方と惑星にも当たる点は補作です。}
  spade_special: {chapter: *actions, name: スペードスペシャル}
  strike: {chapter: *actions, name: 単体への攻撃, do: "{power}の威力で対象を攻撃する", quiet: true}
  sweep: {chapter: *actions, name: 全体への攻撃, do: "{power}の威力で全体を攻撃する", quiet: true}
  burst: {chapter: *actions, name: プラネットバースト, note: 惑星へのダメージは蓄積しません。†蓄積しない点と、攻撃と同時に巻き込む点は補作です。}
  parry: {chapter: *actions, name: 受け流し, note: 止められるのは、未実行の攻撃だけです。†この項は補作です。}
  gather: {chapter: *actions, name: 精神集中, note: *ours}
  release: {chapter: *actions, name: 力の解放, note: *ours}
  work_miracle: {chapter: *actions, name: 奇跡}

  hurt: {chapter: &ep EPの増減, name: ダメージを与える, do: "{character}に{points}のダメージを与える"}
  heal: {chapter: *ep, name: 回復を与える, do: "{character}に{points}の回復を与える"}
  settle: {chapter: *ep, name: EPの精算, quiet: true, note: 「あなた」は、いま行動や判定をしたキャラクターです。EPを超えたダメージは消えます。†ダメージが消える点と、EP0での力の解放は補作です。}
  trifles: {chapter: *ep, name: わずかな増減, note: コスト、ステージブレイク、EP上限による切り捨ては、わずかでも無視しません。}

  cap_at: {chapter: &stages ステージ, name: EP上限, phrase: "{level}のEP上限", note: 最後の行はステージ5で、ステージ6に上限はありません。これを「ステージ表」と呼びます。卓で独自の表を作ってもかまいません。}
  over_cap: {chapter: *stages, name: 上限超えのキャラクター, adjective: 上限超えの}
  apply_cap: {chapter: *stages, name: EP上限の適用, quiet: true}
  rising: {chapter: *stages, name: ブレイクの発生}

  keep_target: {chapter: &enemies 敵の動かし方, name: 対象を変えない, do: 同じ相手を狙い続ける, quiet: true}
  pick_on_weakest: {chapter: *enemies, name: 弱い相手を狙う, do: 最も弱い相手を狙う, quiet: true}
  pick_on_strongest: {chapter: *enemies, name: 強い相手を狙う, do: 最も強い相手を狙う, quiet: true}
  hit_hard: {chapter: *enemies, name: 力押し, quiet: true}
  go_special: {chapter: *enemies, name: 大技狙い, quiet: true}

  template_ep: {chapter: &design アバターとシナリオの自作, name: アバターEP}
  legal: {chapter: *design, name: 正しいアバターカード, adjective: 正しい}
  balanced: {chapter: *design, name: 適正なシナリオカード, adjective: 適正な}

  # Each of the rest is explained after its first use.
  take_top: {name: ワールドからカードを取る, do: "ワールドの一番上のカードを{pile}に加える", quiet: true}
  pile: 手札や場
  counting: {name: 周回数を数える場合, holds: 周回数を数えている, note: シナリオが指定した場合も数えます。}
  limited: {name: 周回上限を使う場合, holds: 周回上限を使っている, note: シナリオが指定した場合も使います。マスターは、周回上限と、上限を超えて続行できるかどうかを、始める前に伝えてください。}
  run_out_of_time: {name: 時間切れ, intro: 続行を許可するかどうかはマスターが、続行するかどうかは神々の代表が決めます。}
  consent: {name: 続行の許可, do: 続行を許可する}
  answer_offer: {name: 続行の返答, do: 続行するかどうかを答える, note: 答えるのはマスターの左隣のプレイヤーで、神々全員を代表します。, quiet: true}
  go_on: {name: 続行, do: 続行する}
  show: {name: カードの公開, do: "{playing_card}を公開する"}
  played_suit: 場でのスート
  played_rank: 場での数字
  king_on_field:
    name: 場のK
    holds: 場にKがある
    text: 場のKは、誰の場にあるKでもかまいません。Kと指定されたジョーカーも含めます。
    pin: e0f7d969
  check_value: 達成値

  means: 元手
  take_form: {name: 姿を得る, do: "{card}の姿を得る", quiet: true}
  shed_form: {name: アバターの解除, do: アバターを解除する, quiet: true}
  trim_hand: {name: 手札の調整, do: 手札を上限まで減らす, quiet: true}
  bring_forth: {name: 生み出す手順, do: "{card}を生み出す"}

  muster: {name: 戦闘の開始, do: 戦闘を開始する, note: *ours}
  summon: {name: 敵の登場, do: "{breed}を登場させる"}
  idle: {name: 未使用の敵, adjective: 未使用の}
  free_round: {name: 奇襲ラウンド, do: "{ambushers}に奇襲ラウンドを与える", quiet: true, note: 初手は出しません。宣言の時に手札からカードを出すことはできます。最初に出したカードが、初手のスートを決めます。}
  ambushers: 奇襲側
  fight: {name: 決着まで戦う, do: 決着まで戦う}
  settled: {name: 決着, holds: 決着がついている, note: *ours}
  tempo: スペシャルアタックの修正
  follow_behaviour: {name: カードどおりの行動, do: カードどおりに行動を決める}
  decide: {name: 行動の選択, do: 行動を選ぶ, quiet: true, note: †行動の種類と条件は補作です。}
  declare_attack: {name: 通常攻撃の宣言, do: 通常攻撃を宣言する, quiet: true}
  declare_heavy_blow: {name: 強打の宣言, do: 強打を宣言する, quiet: true}
  declare_special: {name: スペシャルアタックの宣言, do: スペシャルアタックを宣言する, quiet: true}
  declare_parry: {name: 受け流しの宣言, do: 受け流しを宣言する, quiet: true}
  declare_release: {name: 力の解放の宣言, do: 力の解放を宣言する, quiet: true}
  declare_miracle: {name: 奇跡の宣言, do: 奇跡を宣言する, quiet: true}
  special: スペシャルアタック
  played: {name: 出した枚数, phrase: "{suit}のカードを出した枚数"}
  take_aim: {name: 対象の選択, do: 対象を選ぶ, quiet: true}
  aim_at_planet: {name: 惑星を狙う, do: 惑星を狙う, quiet: true}
  aim_at_core: {name: 核を狙う, do: 核を狙う, quiet: true}
  hostile: {name: 相手側のキャラクター, adjective: 相手側の}

  wounded: {name: 傷を負ったキャラクター, adjective: 傷を負った, holds: "{character}が傷を負っている"}
  power: X
  parriable: {name: 受け流せる行動, adjective: 受け流せる}

  points: X
  absorb: {name: 競合の処理, quiet: true}
  damage: {name: 被ダメージ, note: 被ダメージと正味のダメージが違う値になるのは、カードの効果がある時だけです。}
  net_damage: 正味のダメージ
  defeat: {name: 撃破, do: "{character}を撃破する", quiet: true, note: 撃破報酬は、バーストの場合も、行動していた神だけが得ます。†撃破報酬は補作です。, pin: 9f88d37c}
  bounty: 撃破報酬
  be_lost: {name: ロスト, do: ロストする, note: ロストしたキャラクターは、二度と戻りません。}
  level: ステージ
  break_due: {name: ブレイクの条件, holds: ブレイクの条件がそろっている}
  break_allowed: {name: ブレイクできる場面, holds: ブレイクできる場面である}
  free_mode: {name: フリーブレイク, holds: フリーブレイクで遊んでいる, note: シナリオが指定した場合もフリーブレイクです。フリーブレイクで遊んだキャラクターは、通常のルールに戻さないでください。}
  breaking: {name: ブレイクを起こせるキャラクター, adjective: ブレイクを起こせる}
  stage_break: {name: ステージブレイク, note: †敵もEPを得る点は補作です。}

  intended_stage: 想定ステージ
  base_ep: 基本EP
  adjustment: 倍率（％）
  hand_adjustment: 手札の修正
  suit_adjustment: スートの修正
  forgone_suits: あきらめたスートの数
  trait_adjustment: 特性の修正
  trait_grade: 特性ランク

  vigour: 総力
  threat: 脅威度
  scene_threat: シーン脅威度
  opposition: 総脅威度
  party_ep: 神々の初期EPの合計
  oversized: {name: 強すぎるシーンカード, adjective: 強すぎる}
  overgrown: {name: 強大すぎる種族, adjective: 強大すぎる}
  drawing_the_last_card: {name: 最後の1枚を引く, under: cycle, note: 手札1枚のかまどの神が、ワールドの最後の1枚を引きます。星の神に手札はありません。捨て札は49枚、場には2枚あります。還暦の後、手札は2枚と1枚、ワールドは48枚になります。}
  taking_an_avatar: {name: 最初のアバター, under: create_avatar, note: "夜の神のEPは10,000です。"}
  a_combat_round: {name: 戦闘ラウンド, under: fight_round, note: "夜の神はEP10,000で、手札は2枚です。敵Aは沼の犬で、EP2000、手札はありません。"}
  a_spades_special: {name: スペードスペシャル, under: spade_special, note: EP4000の夜の神が、スペードの9とQを出しています。行動値は14、威力は2000です。敵Aは嵐の大蛇で、特性によってダメージを半分にします。}
  a_chain_of_breaks: {name: ブレイクの連鎖, under: stage_break, note: "フリーブレイクのステージ1で、かまどの神はEP10,000、星の神はEP6000です。"}
