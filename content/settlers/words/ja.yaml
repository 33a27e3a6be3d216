title: セトラーズ（非公式の研究版）
story:
  study: これは『インペリアル・セトラーズ』の仕組みを研究するための非公式な作例です。カード・名前・文章はすべて独自のもので、原作の作者や出版社とは関係ありません。
  theme: まだ誰もいない土地に、4つの民がやって来ました。その1つを{last_round}ラウンドのあいだ率いて、木材や金貨などのわずかな産物から施設を建て、施設が生む産物を勝利点（VP）に変えていきます。
  cards: カードには使い道がいくつもあります。建設すれば、それからずっと働きます。専用カードを貿易に回せば、毎ラウンド少しずつ収入になります。略奪して、すぐ産物に換えることもできます。
advice:
  first: 初めて2人で遊ぶなら、石工と川商人がおすすめです。
  spend: 産物はほとんど次のラウンドへ持ち越せないので、使い切りましょう。序盤は生産施設を建て、終盤の2ラウンドでVPに換えるのが基本です。
  sites: 安い共通施設は、専用施設の用地に向いています。残骸なら、何も失わずに用地にできます。

words:
  wood: {name: 木材, note: 木材・石材・食料・金貨・ワーカー・略奪トークン・防御トークン・カード・VPを「産物」と呼びます。}
  stone: 石材
  food: 食料
  gold: 金貨
  worker: {name: ワーカー, also: 労働者}
  torch: 略奪トークン
  shield: 防御トークン
  new_card: {name: カード, counter: 枚}
  vp: {name: VP, unit: VP}

  faction: {name: 文明, caption: "{value}"}
  masons: 石工
  traders: 川商人
  riders: 騎馬民
  wardens: {name: 山の守り手, adjective: 「山の守り手」の}
  sort: {name: 施設, caption: "{value}", note: 建設して自分の領地に置いたカードです。生産・アクション・特別の3種類があります。}
  producing: 生産施設
  feature: 特別施設
  operated: アクション施設
  hue: {name: 色, caption: "{value}"}
  red: 赤
  yellow: 黄
  green: 緑
  blue: 青
  grey: 灰色
  cost: {name: コスト, note: 書かれていなければ無料です。}
  spoils: {name: 略奪物資, note: 専用カードのほとんどにはありません。}
  deal_goods: {name: 貿易収入, note: 専用カードにだけあります。}
  needs_site: {name: 用地が必要, holds: "{card}に用地が必要である", note: 建設の時に、自分の施設か残骸を1枚捨てます。}
  use_limit: {name: 使用上限, caption: "使用上限{value}", note: 1ラウンドに使える回数です。}
  bonus: {name: 建設ボーナス, also: [ボーナス, 建設時ボーナス]}
  production: 生産
  activation: アクション

  kind.card: {also: [施設, 建物]}
  faction_board: {name: 文明ボード, counter: 枚}
  common_card: {name: 共通カード, also: 共通施設}
  faction_card: {name: 専用カード, also: 専用施設}
  common_deck: {name: 共通の山札, also: [共通山札, 共通デッキ]}
  common_discards: 共通の捨て札
  draft_row: ドラフトの列
  box: 箱
  homeland: {name: 文明ボード, set: "{value}を受け取る"}
  faction_deck: {name: 専用の山札, also: [専用山札, 専用デッキ]}
  faction_discards: 専用の捨て札
  hand: 手札
  empire:
    name: 領地
    also: 帝国
    note: 領地は、自分の施設を並べる場所です（専用は文明ボードの左、共通は右）。同じ施設を何枚建ててもよく、それぞれ働きます。
  deals: {name: 貿易置き場, also: [貿易カード, 貿易]}
  ruins: {name: 残骸置き場, also: 残骸}

  passed: {name: パス, holds: パスしている, set: パスする, clear: パスを解除する}
  defended: {name: 防御トークン, holds: "{card}に防御トークンがある", adjective: 防御トークンのある, set: "その防御トークンを{card}に置く", clear: "{card}の防御トークンを取り除く"}
  guarded: {name: 番人, adjective: 番人のいる, holds: "{card}に番人がいる", set: "そのワーカーを番人として{card}に置く", clear: "{card}の番人を取り除く"}
  uses: {name: 使用トークン, phrase: "{card}の使用トークンの数", add: "{card}に使用トークンを{value}個置く", clear: "{card}の使用トークンを取り除く"}

  run_out: {when: "カードが必要な時に{zone}が空の場合"}

  set_up: ゲームの準備
  choose_faction: {name: 文明の選択, do: 文明を選ぶ}
  take_deck:
    name: 専用の山札の準備
    do: 専用の山札を作る
    text: 箱にある自分の文明の専用カードを混ぜ、専用の山札にします。
    pin: 41eb669f
  play_round: {name: ラウンドの流れ, do: ラウンドを始める}
  lookout: {name: 発見フェイズ, intro: 新しいカードを3枚手に入れます。}
  production_phase: {name: 生産フェイズ, intro: このラウンドに使う産物を、共通のサプライから受け取ります。}
  produce: {name: 生産, do: 生産を行う}
  action_phase:
    name: アクションフェイズ
    text: スタートプレイヤーから時計回りに、全員がパスするまで手番を続けます。パスした人は飛ばします。
    pin: be6c8e38
  clean_up: {name: 終了フェイズ, intro: 使い残したトークンは、文明ボードやカードの効果で残せる分しか持ち越せません。}
  tidy_up:
    name: 片付け
    do: 片付けを行う
    note: 手札（上限なし）、VP、番人はそのまま残ります。
    pin: d30896ae
  take_turn: {name: 手番の流れ, do: 手番を行う}
  build: {name: 建設, do: "{card}を建設する", when: 建設時, intro: 手札のカードを施設にします。産物を増やし、終了時には得点にもなります。特別施設は、それ自身の建設にも働きます。}
  clear_site: {name: 用地の確保, do: 用地を確保する, under: build}
  make_deal: {name: 貿易, note: 貿易置き場のカードは施設ではなく、効果も色もありません。, intro: 専用カードを建てる代わりに、毎ラウンドの収入に変えます。}
  raze_from_hand: {name: 手札の略奪, intro: 要らない手札を、すぐ産物に換えます。これも、カードの「略奪」に数えます。}
  raze_rival: {name: 他国の略奪, intro: 相手の施設を壊して、産物を奪います。パスした人は襲えません。, note: 裏向きになったカードが「残骸」です。もう施設ではなく、効果も色もありませんが、用地には使えます。}
  raze: {name: 略奪の手順, do: "{card}を略奪する"}
  razable: {name: 略奪できるカード, adjective: 略奪できる}
  raze_cost: 略奪コスト
  activate:
    name: 施設の使用
    pin: 3a1a9de3
    note: 支払いは、使うたびに必要です。支払った産物をカードに載せて、使用トークンの代わりにしてもかまいません。
    intro: アクション施設を働かせます。
  ready: {name: 使用できるカード, adjective: 使用できる}
  operate: {name: 使用の手順, do: "{card}を使用する"}
  convert: {name: ワーカー変換, intro: 余ったワーカーを、足りない産物に換えます。}
  exchange: 交換
  free_action: {name: フリーアクション, intro: 施設に守りを置いて、略奪されにくくします。}
  defend: 防御
  post_guard: {name: 番人の配置, note: 番人を置けるのは山の守り手だけです。番人は、同点の時もワーカーに数えません。}
  paying_in_gold: 金貨での支払い
  gaining_cards: {name: カードを得る時, note: 引いたカードを見てから、次の山札を選べます。}
  empty_deck: {name: 共通の山札がなくなったら, note: 専用の山札は、なくなっても作り直しません。}
  one_shield:
    name: 防御トークンの上限
    text: 防御トークンの上限は、手元とカードの上を合わせて1個です。2個目は得られません。
    pin: d92322ec
  points: 得点
  leftovers: 残り資材数
  cards_held: 残り手札数

  building_with_gold_and_a_ruin:
    name: 金貨と残骸を使った建設
    under: build
    note: P1は木材1個、石材1個、金貨1個と残骸1枚（元は『小さな集落』）を持っています。『長い波止場』のコストは木材2個と石材1個で、用地が必要です。
  razing_a_defended_location:
    name: 防御された施設の略奪
    under: raze_rival
    note: P2の『環状列石』には防御トークンが置かれています。P1は略奪トークンを3個持っています。
