title: 宿場町
story: 全員が同じ数枚のカードから始め、よりよいカードを買い足していくデッキ構築ゲームです。働き手を雇って元手を増やし、街道一の宿場を作りましょう。

words:
  coin: {name: お金, unit: 金}
  errand: {name: 手配権, counter: 回分}
  order: {name: 購入権, counter: 回分}
  trade: 分類
  money: 財産
  lodging: 宿
  helper: 働き手
  trouble: 災難
  work: 仕事
  attack: 妨害
  supply: サプライ
  scrap_heap: 廃棄置き場
  deck: 山札
  hand: 手札
  street: 通り
  discards: 捨て札
  town_card: 町カード
  cost: コスト
  worth: 価値
  renown: 評判
  hand_size: 引き直す手札の枚数
  last_round: 最終ラウンド
  set_up: {name: 準備, note: サプライの山はすべて使います。最初の山札にしかないカードは、山に数えません。}
  play_round: ラウンドの流れ
  take_turn: {name: 手番の流れ, note: 手配権1回分で1枚を雇え、購入権1回分で1枚を購入できます。どちらもカードで増やせます。ゲームは、ラウンドの途中でも終わります。}
  hire: {name: 雇う, do: "{card}を雇う"}
  employ: {name: 働かせる, do: "{card}を働かせる", note: 妨害効果を適用するのは、妨害を受ける側です。}
  buy: {name: 購入, do: "{card}を購入する"}
  receive: {name: 獲得, do: "{card}を獲得する"}
  scrap: {name: 廃棄, do: "{card}を廃棄する"}
  tidy_up: {name: 片付け, do: 片付けを行う}
  reshuffling: {name: 山札が尽きた時, under: tidy_up}
  fame: {name: 名声, note: 山札・手札・通り・捨て札をすべて数えます。}
