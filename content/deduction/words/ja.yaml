title: 百鬼夜行の化かし合い
story: 相手の手札を推理して脱落させる、正体当てのカードゲームです。百鬼夜行にまぎれた妖怪の正体を見破り、自分の妖怪は夜明けまで隠し通しましょう。当てれば相手の手札が、外せば自分の手札が減ります。
advice: 捨て札とカード一覧を見れば、まだ手札にありそうな妖怪が分かります。妖力の高い妖怪ほど、手元に残されがちです。
words:
  charm: {name: 護符, counter: 枚}
  trick: 妖術
  deck: 山札
  discards: 捨て札
  hand: 手札
  spirit: {name: 妖怪, counter: 枚}
  worth: 妖力
  play_round: {name: ラウンド, note: 逆になった手番の向きは、次のラウンドにも続きます。}
  take_turn: {name: 手番, do: 手番を行う, note: 正体当てや妖術で捨てたカードの妖術は働きません。捨てるカードや公開するカードは、持ち主が選びます。}
  accuse: {name: 正体当て, do: "{target}に正体当てを挑む"}
  daybreak: {name: 夜明け, do: 「夜明け」を行う, note: 脱落している人の護符では、ゲームは終わりません。}
  target: 相手
  a_right_guess: {name: 正体を当てる, under: accuse, note: P2の手札は『化け狐』と『龍神』です。}
