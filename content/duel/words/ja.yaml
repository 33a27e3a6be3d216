title: 潮だまりの決闘
story: 生き物を呼び出して戦わせる、2人用の対戦カードゲームです。自分の潮だまりにカニや魚を集め、相手に攻めかかりましょう。相手の手番に使える技もあるので、泡は少し残しておくと安心です。

words:
  life: {name: ライフ, counter: 点}
  bubble: 泡
  wound: ダメージカウンター
  growth: 成長カウンター
  sort: {name: 分類, caption: "{value}"}
  creature: 生き物
  trick: 技
  splash: 発動
  deck: 山札
  hand: 手札
  pool: 潮だまり
  discards: 捨て札
  shore_card: 磯カード
  cost: コスト
  power: {name: パワー, caption: "パワー{value}"}
  shell: {name: かたさ, caption: "かたさ{value}"}
  x: X
  blocker: 守り手
  blow: 反撃力
  first_life: 最初のライフ
  set_up: 準備
  take_turn: {name: 手番の流れ, do: 手番を行う, note: 残した泡は、相手の手番にも使えます。}
  play: {name: カードのプレイ, do: "{card}をプレイする"}
  resolve: {name: 技の解決, do: "{card}を解決する"}
  attack: {name: 攻撃, do: "{card}で攻撃する", note: 同じカードを何度でも守り手にできます。止められた攻撃は、やり直せません。}
  fight: {name: 戦闘, do: "{card}を{blocker}と戦わせる", note: つまり、守り手は撃破されても反撃します。}
  hurt: {name: ダメージ, do: "{card}にダメージを{x}点与える", note: ダメージカウンターは、手番が終わっても残ります。}
  destroy: {name: 撃破, do: "{card}を撃破する", passive: "{card}が撃破される"}
  growing: {name: 成長, under: hurt}
  ebb: {name: 山札が尽きた時, under: take_turn}
  defeat: {name: 決着, under: attack}
  a_fight: {name: 相討ち, under: fight, note: ライフが10点のP1がイソガニで攻撃し、P2はクサフグを守り手に選びます。}
