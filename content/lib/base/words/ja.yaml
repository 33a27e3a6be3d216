# What every game may say. A game's own words/ja.yaml can replace any entry.
words:
  # Kinds
  kind.number: {name: 数, counter: つ}
  kind.flag: 条件
  kind.anyone: {name: プレイヤーまたはキャラクター, counter: 人}
  kind.player: {name: プレイヤー, counter: 人}
  kind.character: {name: キャラクター, counter: 人}
  kind.card: {name: カード, counter: 枚}
  kind.card_name: {name: 名前, counter: つ}
  kind.piece: {name: コマ, counter: 個}
  kind.place: 場所
  kind.tile: タイル
  kind.group: グループ
  kind.spot: {name: 位置, counter: か所}
  kind.direction: 方向
  kind.tag: {name: 種類, counter: 種類}
  kind.action: アクション
  kind.moment: キーワード
  kind.counter: カウンター
  kind.die: {name: サイコロ, counter: 個}
  kind.any_die: {name: 任意の種類のサイコロ, counter: 個}
  kind.dice: {name: サイコロ, counter: 個}
  kind.zone: 置き場
  world: 盤上
  track: スコアトラック
  track.of: "{name}トラック"
  sheet.name: スコアシート
  sheet.total: 合計
  sheet.sum: "スコアシートに書いた{whose}{name}の合計"
  sheets: "{noun}のシート"
  tile: "{noun}タイル"
  tiles: "{noun}タイル"
  seat: "P{number}"
  seat.told: Aさん/Bさん/Cさん/Dさん/Eさん/Fさん/Gさん/Hさん
  referee: マスター
  rival.only: 相手
  spot.numbered: "位置{number}"
  cell.marked: "{tile}〔{marks}〕"
  board: ボード
  group.marked: "{noun}{first}"
  group.between: "{noun}{first}〜{last}"
  round.name: ラウンド
  round.numbered: "第{number}{round}"
  die.result: "{die}の出目"
  dice.sum: "{dice}の出目の合計"
  dice.highest: "{dice}の最も大きい出目"
  dice.lowest: "{dice}の最も小さい出目"
  dice.anyones: （全員のもの）

  # Primitive actions
  gain: {do: "{goods}を得る"}
  pay: {do: "{goods}を支払う"}
  lose: {do: "{goods}を失う"}
  steal: {do: "{victim}から{goods}を奪う"}
  draw: {do: "{zone}からカードを{cards}枚引く"}
  draw_up_to: {do: "手札が{cards}枚になるまでカードを引く"}
  deal_out: {do: "{source}の上からカードを{cards}枚取り、{target}に置く"}
  deal_out.from_it: {do: "その上からカードを{cards}枚取り、{target}に置く"}
  deal_out.all: {do: "{source}のカードをすべて、{target}を最初として、時計回りに1枚ずつ配る"}
  pick_up: {do: "{card}を手札に加える"}
  run_out: {when: "{who}が{zone}から引く時にカードがない場合"}
  discard: {do: "{card}を捨て札にする", passive: "{card}が捨て札になる"}
  move.piece: {do: "{piece}を{place}へ移動させる", passive: "{piece}が{place}へ移動する"}
  move.card: {do: "{card}を{zone}に置く", passive: "{card}が{zone}に置かれる"}
  move.card.hand: {do: "{card}を{zone}に加える"}
  move.card.stack: {do: "{card}を{zone}の一番上に置く"}
  conceal: {do: "{card}を裏向きで{zone}に置く", passive: "{card}が裏向きで{zone}に置かれる"}
  bury: {do: "{card}を{zone}の一番下に入れる", passive: "{card}が{zone}の一番下に入れられる"}
  bury.depth: {do: "{card}を{zone}の上から{depth}枚目に入れる"}
  bury.middle: {do: "{card}を{zone}の真ん中に入れる"}
  turn_down: {do: "{card}を裏向きにする", passive: "{card}が裏向きになる"}
  turn_up: {do: "{card}を表向きにする", passive: "{card}が表向きになる"}
  enters.play: {when: "{card}が場に出た時", passive: "{card}が場に出る"}
  leaves.play: {when: "{card}が場を離れた時", passive: "{card}が場を離れる"}
  look_at: {do: "{card}を見る"}
  reveal: {do: "{card}を全員に見せる"}
  shuffle: {do: "{zone}をシャッフルする", passive: "{zone}がシャッフルされる"}
  shuffle.it: {do: シャッフルする}
  pass.zone: {do: "{zone}を{player}に渡す"}
  pass.zone.left: {do: "{zone}を左隣のプレイヤーに渡す"}
  pass.zone.right: {do: "{zone}を右隣のプレイヤーに渡す"}
  pass.card: {do: "{card}を{player}に渡す"}
  pass.card.left: {do: "{card}を左隣のプレイヤーに渡す"}
  pass.card.right: {do: "{card}を右隣のプレイヤーに渡す"}
  swap.zones: {do: "{zone}と{other}を入れ替える"}
  swap.player: {do: "{zone}を{player}のものと交換する"}
  put: {do: "{place}に{piece}を置く", passive: "{place}に{piece}が置かれる"}
  put.counters: {do: "{card}に{counter}を置く"}
  remove.counters: {do: "{card}から{counter}を取り除く"}
  remove.all: {do: "{card}から{counter}を取り除く"}
  return: {do: "{piece}を持ち主の手元に戻す", passive: "{piece}が戻される"}
  return.own: {do: "{piece}を手元に戻す"}
  return.shared: {do: "{piece}をボードから取り除く"}
  remove.piece: {do: "{piece}をゲームから取り除く", passive: "{piece}がゲームから取り除かれる"}
  set.owner: {do: "{piece}を{player}のものにする"}
  turn_over.piece: {do: "{piece}を裏返す", passive: "{piece}が裏返される"}
  lay.unturned: {do: "{tile}を{spot}に置く"}
  lay: {do: "{tile}を{turns}辺ぶん右に回して、{spot}に置く"}
  roll: {do: "{die}を1個振る"}
  reroll: {do: "{die}を振り直す"}
  roll.dice: {do: "{dice}を振る"}
  reroll.dice: {do: "{dice}を振り直す"}
  keep.die: {do: "{die}をキープする", passive: "{die}がキープされる"}
  return.die: {do: "{die}を場から取り除く", passive: "{die}が場から取り除かれる"}
  return.die.cup: {do: "{die}をカップに戻す", passive: "{die}がカップに戻される"}
  look_at.die: {do: "{die}を見る"}
  reveal.die: {do: "{die}を全員に見せる"}
  set.die: {do: "{die}の出目を{face}に変える"}
  add.die: {do: "{die}の出目を{amount}増やす"}
  subtract.die: {do: "{die}の出目を{amount}減らす"}
  use: {do: "{card}の{moment}効果を適用する"}
  use.its: {do: "その{moment}効果を適用する"}
  copy.effect: {do: "{card}の{moment}効果をコピーする"}
  perform: {do: "{action}を行う"}
  announce: {do: "{value}を宣言する"}
  announce.open: {do: "{value}を計算する"}
  name.card: {do: "{name}を宣言する"}
  name.card.any: {do: "{name}の名前を1つ宣言する"}
  nothing.step: {do: 何もしない}
  commit.now: {do: 残りの処理を行えるかどうかに関わらず、そのまま続ける}
  reveal.number: {do: "{value}を公開する"}
  reveal.flag: {do: "{value}を公開する"}
  reveal.thing: {do: "{value}を公開する"}
  assign: {do: "{character}を{player}の担当にする"}
  assign.own: {do: "{character}を担当する"}
  end_game: {do: ゲームを終了する, when: ゲーム終了時}
  end_in_draw.now: {do: 引き分けとしてゲームを終了する}
  win.game: {do: ゲームに勝利する}
  lose.game: {do: ゲームに敗北する}
  end_round.now: {do: "この{round}を終了する"}
  end_turn.now: {do: この手番を終了する}
  end_action.now: {do: このアクションの残りを飛ばす}
  call_off.now: {do: このアクションを不成立にする}
  stop.loop: {do: 繰り返しをやめる}
  skip_turn.next: {do: 1回休みになる}
  extra_turn.next: {do: 追加の手番を1回得る}
  reverse_order.now: {do: 手番の回る向きを逆にする}
  eliminate.player: {do: "{player}を脱落させる", passive: "{player}が脱落する"}
  eliminate.you: {do: ゲームから脱落する}
  eliminate.own: {do: 脱落する}
  go_out.now: {do: 上がる}
  bring_back.player: {do: "{player}をゲームに復帰させる", passive: "{player}がゲームに復帰する"}

  # Primitive values and conditions
  owner.piece: 持ち主
  owner.card: 持ち主
  owner.die: 持ち主
  controller: 担当プレイヤー
  place: {phrase: "{piece}がある{noun}"}
  place.former: "{piece}があった{noun}"
  value.former: "{thing}の元の{name}"
  tile.place: {phrase: "{place}を含む{noun}"}
  tile.piece: {phrase: "{piece}がある{noun}"}
  top: 一番上のカード
  position: 並び順
  rest.cards: 残りのカード
  empty_piles.zone: {phrase: "{zone}の空になった山の数"}
  name.of: 名前
  name.has: {holds: "{card}が{name}を持つ"}
  name.called: {holds: "{card}の名前が{name}である"}
  name.kept: {holds: "{card}の名前が{name}と同じである"}
  name.shared: {holds: "{card}が{name}と同名である"}
  next_player: 左隣のプレイヤー
  left_player.of: 左隣のプレイヤー
  right_player.of: 右隣のプレイヤー
  next_player.in_order: 次のプレイヤー
  active_player: 手番プレイヤー
  first_player: スタートプレイヤー
  player_count: プレイ人数
  player_count.at_start: ゲーム開始時の人数
  order_reversed.now: {holds: 手番が反時計回りである}
  succeeded.action: {holds: "{action}が成立している"}
  eliminated.player: 脱落している
  eliminated.not: 残っている
  gone_out.player: 上がった
  finishing_place.player: 上がりの順位
  lowest.place: 最も上の
  highest.place: 最も下の
  repetitions.position: この手番の開始時の局面が現れた回数
  round_number: 現在のラウンド数
  ring: 中央からの距離
  row_number: 行番号
  row_number.lowest: 一番下の
  row_number.highest: 一番上の
  position.highest: 一番上の
  position.lowest: 一番下の
  column_number: 列番号
  column_number.lowest: 一番左の
  column_number.highest: 一番右の
  distance.grid: {phrase: "{first}から{second}までの距離"}
  own_row.grid: {name: 段, phrase: "側から数えた{place}の段"}
  dark.grid: 濃い色の
  next_place.track: {name: 1つ先, phrase: "{place}の1つ先"}
  previous_place.track: {name: 1つ手前, phrase: "{place}の1つ手前"}
  place_ahead.track: {name: 進んだ先, phrase: "{place}から{steps}だけ進んだ先"}
  step_number.track: 順路上の位置
  difference: {phrase: "{first}と、{second}の差"}
  larger.number: {phrase: "{first}と{second}のうち大きいほう"}
  smaller.number: {phrase: "{first}と{second}のうち小さいほう"}
  remainder.number: {phrase: "{number}を{divisor}で割った余り"}
  odd.number: 奇数の
  even.number: 偶数の
  joined: {holds: "{piece}が同じ色のコマを途切れずたどって{place}につながっている"}
  empty.place: 空き
  empty.tile: コマのない
  empty.group: コマのない
  empty.spot: 空いている
  empty.zone: {holds: "{zone}が空である"}
  empty.row: 未記入の
  spare.piece: 手元の
  spare.tile: 未配置の
  spare.die: 取り除かれた
  spare.die.cup: カップの中の
  kept.die: キープした
  unkept.die: キープしていない
  face.die: 出目
  face.symbol: 出目
  most_alike.dice: {name: 同じ目の個数, phrase: "{dice}で最も多くそろった目の個数"}
  most_alike.dice.at_least: {holds: "{dice}に同じ目が{count}個以上ある"}
  longest_run.dice: {name: 連番の長さ, phrase: "{dice}の出目で最も長い連番の長さ"}
  longest_run.dice.at_least: {holds: "{dice}の出目に{count}個以上の連番がある"}
  different_faces.dice: {name: 出目の種類数, phrase: "{dice}の出目の種類数"}
  different_faces.dice.at_least: {holds: "{dice}の出目が{count}種類以上ある"}
  face_up: 表向きの
  face_down: 裏向きの
  in_play.card: {adjective: 場にある, holds: "{card}が場にある"}
  seen.card: {holds: "{player}が{card}を見ている"}
  different.card: 名前の異なる
  bears: {holds: "{card}が{moment}効果を持つ"}

  # Sentence frames
  "yes": あり
  "no": なし
  nothing: なし
  that: "その{noun}"
  those: "それらの{noun}"
  original: "元の{noun}"
  that.given: "対象の{noun}"
  that.previous: "1つ前の{noun}"
  that.latest: "新しいほうの{noun}"
  that.first: "1つ目の{noun}"
  that.second: "2つ目の{noun}"
  pick.anywhere: どこにあるかを問わず、
  naming: "（以下「{word}」）"
  naming.first: "{word}（{things}）"
  quoted: "「{name}」"
  label: "{name}："
  join.list: 、
  join.details: ／
  join.marks: ・
  do_this: {do: 次を行う}
  opening.several: 次の順に行います。
  opening.one: 次のようにします。
  opening.led: 次のようにします。
  do_nothing: 何もしない。
  do_nothing.polite: 何もしません。
  do_nothing.instead: それは起こらない。
  do_nothing.instead.polite: それは起こりません。
  called_off: "{event}。"
  accept: {do: これを選ぶ}
  do_these: {do: 次を順に行う}
  do_all: {do: 次をすべて順に行う}
  do_one: {do: 次のどれか1つを行う}
  do_first: {do: 次のうち、最初に当てはまるものを行う}
  repeat_twice: {do: 次を2回繰り返す}
  do_twice: 2回
  repeat_times: {do: "次を{count}回繰り返す"}
  repeat_value: {do: "{count}と同じ回数だけ、次を繰り返す"}
  repeat_amount: {do: その数だけ次を繰り返す}
  repeat_amount.each: {do: "{one}ごとに次を行う"}
  repeat_until: {do: "{fact}、次を繰り返す"}
  repeat.in_turns: {do: "{fact}、{order}{things}について1人ずつ、何周でも次を行う"}
  order.in_turn: 手番順に、
  repeat_forever: {do: やめる指示があるまで、次を繰り返す}
  repeat_all_round: {do: "この{round}が終了するまで、次を繰り返す"}
  times.twice: 2回
  times.figure: "{count}回"
  times.value: "{count}と同じ回数だけ"
  times.sum: "（{count}）回"
  times.choosing: "{times}"
  times.anew: "{times}"
  times.twice.up_to: 2回まで、
  times.figure.up_to: "{count}回まで、"
  times.value.up_to: "{count}と同じ回数まで、"
  times.once_or_more: 1回以上、好きな回数だけ
  times.any: 何回でも、
  times.any.another: 何回でも、
  times.at_most: "最大{times}、"
  times.again: 続けてもう1回、
  times.until: "{fact}繰り返し、"
  take_one_of: {do: "{actions}を行う"}
  take_either: {do: "{actions}を行う"}
  action.listed: "{action}"
  either_way: いずれの場合も、
  either_way.one_case: この条件にかかわらず、
  counts_as: "これは「{name}」に当たります。"
  by_now: これで
  however: ただし、
  each_of_amount: "{one}ごとに、"
  times.all_again: これは続けて何回でも行えます。
  token.own: "手元の{one}"
  that.chosen: "選んだ{noun}"
  end_with_round: {do: "この{round}の終わりにゲームを終了する"}
  marked.round: "この{round}は"
  marked.action: "この{name}の間だけ"
  contest.best: "{name}が{most}1人"
  contest.that: その1人
  contest.tied: 同点で1人に決まらなければ、
  contest.all: "{things}全員"
  within.any: "{name}に"
  next_step: 次に、
  after_that: その後、
  for_each.number: "{name}{low}〜{high}のそれぞれで、"
  for_each.period: "第{low}〜第{high}{name}のそれぞれで、"
  counter.ending: 番号
  for_each.as: "{things}を、{order}1つずつ{name}として、"
  reroll_own: {do: "{when}自分が振った{die}を振り直す"}
  else: そうでなければ、
  else_all: どれにも当てはまらなければ、
  else.after_offer: 一方、
  else.several: 2人以上なら、
  else_if: そうでなく、
  try: 可能なら、
  try_all: 最後まで行えるなら、
  try_else: それができない場合は、代わりに
  until_all_pass: 全員が続けてパスするまで何周でも、
  until_you_pass: 何回でも、
  sealed.choosing: ひそかに決めておき、
  sealed.together: 全員同時に
  sealed.at_once: 全員同時に
  sealed.in_turn: 全員が選び終えてから、手番順に1人ずつ
  sealed.as_listed: 全員が選び終えてから、一覧の順に1人ずつ
  for_each: "{things}それぞれについて、{order}"
  each_of: "{things}"
  order.lowest: "{key}の小さい順に、"
  order.highest: "{key}の大きい順に、"
  order.lowest.quantity: "{key}の少ない順に、"
  order.highest.quantity: "{key}の多い順に、"
  order.lowest.pips: "{key}の小さい順に、"
  order.lowest.place: "{key}が上の人から順に、"
  order.highest.place: "{key}が下の人から順に、"
  order.highest.pips: "{key}の大きい順に、"
  order.backwards: 逆の順に、
  order.turns_reversed: 手番と逆の順に、
  order.clockwise: スタートプレイヤーから時計回りに、
  order.clockwise_from: "{first}から時計回りに、"
  may_decline: "ただし、{fact}行わなくてもよい。"
  may_decline.polite: "ただし、{fact}行わなくてもかまいません。"
  may_decline.choice: "{things}を選べる限り必ず行いますが、それ以外しか選べなければ見送れます。"
  again_until: "{fact}繰り返し、"
  all_of: "{things}すべて"
  except.top: "一番上以外の"
  everyone.of: "{players}全員"
  order.chosen: 好きな順に、
  order.first_and_second: "1回目は{first}2回目は{second}"
  singly.step: "、{one}ずつ"
  singly.chosen: "（{one}ずつ選ぶ）"
  singly.each: "、{one}ずつ（{one}ごとに次の処理を終えてから）"
  let: "{value}を「{word}」とする。"
  let.polite: "{value}を「{word}」とします。"
  let.again: "{value}を新しい「{word}」とする。"
  let.again.polite: "{value}を新しい「{word}」とします。"
  let.add: "{word}に{value}を足す。"
  let.add.polite: "{word}に{value}を足します。"
  let.subtract: "{word}から{value}を引く。"
  let.subtract.polite: "{word}から{value}を引きます。"
  let_only: "{value}が{one}だけなら、それを「{word}」とする。そうでなければ、{word}はなしとする。"
  let_only.polite: "{value}を「{word}」とします（{one}に決まらなければ、{word}なし）。"
  note: "{value}を確認する。"
  note.polite: "{value}を確認してください。"
  note.card: "以下、{value}を対象とする。"
  note.card.polite: "以下、{value}を対象とします。"
  note_only: "{value}を確認する。"
  note_only.polite: "{value}を確認してください。"
  require: "これを行えるのは、{fact}場合に限る。"
  require.polite: "{fact}場合にだけ行えます。"
  require_choice: "選べるのは、{fact}場合に限る。"
  require_choice.polite: "ただし、選べるのは{fact}場合だけです。"
  require_result: "以上を行えるのは、行った結果、{fact}場合に限る。"
  require_result.polite: "以上を行えるのは、その結果、{fact}場合だけです。"
  require.needed: "{fact}必要がある。"
  require.needed.polite: "{fact}必要があります。"
  proviso.choice: 選べなければ行えない。
  proviso.choice.polite: 選べなければ行えません。
  proviso.possible: 実際に行える場合に限る。
  proviso.possible.polite: 実際に行える場合に限ります。
  proviso.all: ここまでをすべて行える場合に限る。
  proviso.all.polite: ここまでをすべて行える場合に限ります。
  proviso.enough: 足りなければ行えない。
  proviso.enough.polite: 足りなければ行えません。
  proviso.spare.polite: 残っていなければ置きません。
  proviso.only_if: "{fact}場合のみ。"
  once: "{period}1回まで、"
  once.each: "プレイヤーごとに{period}1回まで、"
  period.turn: 各手番
  period.round: "各{round}"
  period.game: ゲーム中
  nobodys.round: "各{round}"
  nobodys.setup: ゲームの準備
  nobodys.action: "「{name}」"
  nobodys.before: "{event}の前に、"
  nobodys.after: "{event}の後、"
  nobodys.instead: "{event}を行う場合、"
  lasting.lead: "{period}、"
  lasting.turn: この手番中
  lasting.round: "この{round}中"
  lasting.game: 以後ゲーム終了まで
  lasting.action: "この「{name}」の間"
  lasting.until_turn: "{whose}次の手番の開始時まで"
  lasting.through_turn: "{whose}次の手番の終了時まで"
  lasting.through_turns: "{whose}次の手番から数えて{count}回目の手番の終了時まで"
  lasting.through_turn.or_round: "{whose}次の手番かこの{round}の終了時まで"
  lasting.until_turn.or_round: "{whose}次の手番の開始時かこの{round}の終了時まで"
  lasting.in_turn: "{whose}次の手番中、"
  lasting.before_turn: "{whose}次の手番の開始時に、"
  lasting.after_turn: "{whose}次の手番の終了時に、"
  lasting.end.turn: この手番の終了時に、
  lasting.end.round: "この{round}の終了時に、"
  lasting.end.action: "この「{name}」の終了時に、"
  past.turn: この手番中に
  past.round: "この{round}中に"
  past.game: このゲーム中に
  past.action: "この「{name}」で"
  only_for: "{action}時にだけ支払える"
  lasting.instead: 代わりに、
  lasting.all: 次の効果がすべて働く。
  lasting.all.polite: 次の効果がすべて働きます。
  offer: "{during}、"
  offer.instead: 通常の選択肢の代わりに、
  any_time: いつでも、
  any_time.your_turn: 自分の手番中いつでも、
  any_time.during: "{during}いつでも、"
  from_anywhere: このカードがどこにあっても、
  this_from: "{zone}にあるこのカード"
  this_from.own: "{zone}にあるこのカード"
  substitute: "{others}の代わりに、{one}を支払ってもよい（何個でも）。"
  substitute.polite: "{others}の代わりに、{one}を支払ってもかまいません（何個でも）。"
  only_by_effect: "{fact}のは、効果による場合だけです。"
  only_by_cards: "{fact}のは、{cards}の効果がある時だけです。"
  every_rivals: 他のどのプレイヤー
  is_for: "{thing}が{value}"
  unless_by_effect: "カードやほかのルールが別に定めない限り、{fact}ものとします。"
  no_effect: それ自体では何も起こりません。これをきっかけとする効果だけを処理します。
  no_effect.of: "{lead}何も動かさず、それをきっかけとする効果だけを処理します。"
  full_stop: 。
  that_is: "{step}。具体的には、{how}"
  that_is.required: "{step}。{how}"
  that_is.after: "{lead}{how}"
  that_is.after.pinned: "{lead}{how}"
  that_is.named: "{lead}{how}（{name}）。"
  gloss.term: "（{term}）"
  gloss.value: "{meaning}（{term}）"
  gloss.sum: "{term}（{meaning}）"
  gloss.cases: "{term}（{lead}{value}、それ以外は{usual}）"
  gloss.narrowing: "{name}とは、{things}のうち、{fact}ものです。"
  gloss.only: "数えるのは、{things}{term}だけです。"
  gloss.only.narrowing: "数えるのは、{things}のうち、{fact}もの{term}だけです。"
  gloss.price: "{term}（{usual}。{lead}{value}）"
  gloss.price.none: 不要
  gloss.needs: "{things}が足りなければ、その{noun}は選べません。"
  gloss.needs.named: "必要な{things}がなければ、{name}には数えません。"
  gloss.needs.or: や
  label.selected: "{value}：{name}"
  that_is.list: "{step}。"
  book.actions: アクションの一覧
  book.other_actions: その他のアクション
  book.card_terms: カードに出てくる言葉
  meanwhile: この間、
  is: "{name}は、{value}です。"
  is_total: "{name}は、次の合計です。"
  is_two_rates: "{name}は、{first}と、{second}の合計です。"
  is_sum: "{name}は、{terms}の合計です。"
  is_unless: "{name}は、{lead}{value}、そうでなければ{usual}です。"
  is_or_default: "{name}は、{value}があればそれ、なければ{usual}です。"
  is_with_bonus: "{name}は、{usual}です（{lead}＋{more}）。"
  is_by_table: "{name}は、次の表のとおりです。"
  table.other: それ以外
  table.at_most: "{figure}以下"
  table.at_least: "{figure}以上"
  is_by_cases: "{name}は、次のように決まります。"
  is_total_by_cases: "{name}は、{things}それぞれを次のように数えた合計です。"
  is_total_by_presence: "{name}は、{things}を1つずつ、{lead}{value}、なくても{lead2}{value2}、どちらもなければ{usual}と数えた合計です。"
  holds.by_cases: "{fact}かどうかは、次のように決まります。"
  holds.part_by_cases: 次の場合分けで、条件を満たす。
  holds.when: "{lead}条件は「{fact}」。"
  holds.either_way: "{fact}（逆向きでもよい）。"
  holds.always: "{lead}常に条件を満たす。"
  holds.never: "{lead}条件を満たさない。"
  holds.depends: "{lead}次のとおり。"
  case: "{lead}{value}。"
  case.figure: "{lead}{value}。"
  highest: 最も高い
  lowest: 最も低い
  highest.quantity: 最も多い
  lowest.quantity: 最も少ない
  highest.tally: "最も多い"
  lowest.tally: "最も少ない"
  highest.pips: 最も大きい
  lowest.pips: 最も小さい
  highest.alone: "単独で{most}"
  lowest.alone: "単独で{most}"
  highest.untied: "{name}が同じ{noun}どうしを除いた中で、{name}が{most}"
  same.shared: "同じ{name}の"

  # Directions on a grid
  direction.north: 北
  direction.north_east: 北東
  direction.east: 東
  direction.south_east: 南東
  direction.south: 南
  direction.south_west: 南西
  direction.west: 西
  direction.north_west: 北西
  way.any: 縦・横・斜め
  way.orthogonally: 縦か横
  way.diagonally: 斜め
  way.forward: 前
  way.backward: 後ろ
  way.left: 左
  way.right: 右
  way.sideways: 左右どちらか
  way.diagonally_forward: 斜め前
  way.diagonally_backward: 斜め後ろ
  way.named: "{direction}"
  way.given: "{direction}"
  way.seen_by: "{player}にとっての{way}"
  grid.step: 1歩
  grid.steps: "{count}歩"
  grid.steps.worked_out: "{count}と同じ歩数"
  grid.away: "{origin}から{way}に{steps}進んだ先の"
  grid.within: "{origin}から{way}に{steps}以内の"
  grid.between: "{first}と{second}の間の直線上にある"
  grid.start: "{origin}から{way}に"
  grid.start.any: "{origin}から{way}に"
  grid.line: "{start}延びる直線上にある"
  grid.line.until: "{start}延びる直線上で、最初の{end}の手前（なければ端）までにある"
  grid.line.closed: "{start}延びる直線上で、最初の{end}との間にある"
  grid.run: "{start}途切れず並ぶ"
  grid.run.until: "{start}、最初の{end}の手前（なければ端）までに途切れず並ぶ"
  grid.run.closed: "{origin}と{end}に挟まれて{way}に途切れず並ぶ"
  grid.traps: "{way}に途切れず並ぶ{run}を{end}との間に"
  grid.traps.any: "{way}のどれかに途切れず並ぶ{run}を{end}との間に"

  # Score tables and majorities
  score.value: "{basis}{amounts}"
  score.joint: ／
  score.worked_out: "（{value}）"
  score.range: "{low}〜{high}"
  score.or_more: "{low}以上"
  score.number: "{value}が{steps}なら"
  majority.number: "{value}が{most}順で{ranks}"
  majority.most: 多い
  majority.fewest: 少ない
  majority.highest: 高い
  majority.lowest: 低い
  majority.place.later: "{number}位"
  majority.noted: "{basis}（{notes}）なら"
  majority.joint: 。
  majority.at_least_one: 1以上の人だけで比べる
  majority.ties.split: 同順位はその順位の分だけを山分けし、端数は切り捨て
  majority.ties.pooled: 同順位は、人数ぶんの順位の値を合計して山分けし、端数は切り捨て
  majority.ties.shared: 同順位でも全員に満額
  majority.ties.cancelled: 同順位は無効
  majority.ties.removed: 同数の人は除外し、下の順位を繰り上げる

  # The log
  log.gathered: "{cards}が{zone}に置かれた。"
  log.nobody: "ゲーム"

  # The rulebook
  book.players: "{low}〜{high}人用"
  book.players_exactly: "{low}人用"
  book.variants: "{players}／バリアント：{variants}"
  book.overview: 概要
  book.components: コンポーネント
  book.component: 内容物
  book.count: 数
  book.name: 名前
  book.next_to: 隣接
  book.also_next_to: 順路のほかの隣接
  book.track: "{places}は、この表の順に並んで順路になっています。"
  book.track.several: "{field}が同じ{places}は、この表の順に並んで1本の順路になっています。"
  book.track.ring: 最後の次は、最初に戻ります。
  book.track.line: 両端より先へは進めません。
  book.track.numbers: 順路上の位置は、1から数えます。
  book.owned_places: "{place}は、「{field}」の欄にあるプレイヤーのものです。"
  book.seats: "スタートプレイヤーが{first}で、そこから時計回りに{second}、……と続きます。"
  book.seats.two: "スタートプレイヤーが{first}、もう1人が{second}です。"
  book.groups: "{groups}は、{listed}です。"
  book.first_player: 最初のスタートプレイヤーは、好きな方法で決めます。
  book.run_of_rows: "{first}〜{last}"
  book.copies: 枚数
  book.details: カードの情報
  book.effect: 効果
  book.tiles: "タイル1枚が1つの{tile}で、{count}つの{cell}に分かれています。辺で接する{tile}どうし、{cell}どうし（タイルをまたいでも）が「隣接」です。"
  book.tiles.square: "タイル1枚が1つの{tile}で、{count}つの{cell}に分かれています。辺で接する{tile}どうし、境界線で接する{cell}どうし（タイルをまたいでも）が「隣接」です。"
  book.layout.square: "{tiles}を置ける位置"
  book.unranked: "終了時に{fact}なら、あなたの勝ちです。"
  book.turn_is: "このルールでいう「手番」は、{name}のことです。"
  book.referee: "プレイヤーのうち1人が{referee}になります。{referee}をスタートプレイヤーとして扱います。"
  book.shows: "各カードには、ルールから計算した{name}が印刷されています。"
  book.requires: "どのカードも、{name}の決まりを満たしていなければなりません。"
  book.advises: "どのカードも、なるべく{name}の条件に合わせてください。"
  book.grid: "ボードには、{place}が横に{columns}、縦に{rows}並んでいます。左下が{first}、右上が{last}です。"
  book.grid_neighbours: "辺で接している{place}どうしが「隣接」しています。"
  book.grid_lines: 「直線」は縦・横・斜めのいずれかで、起点そのものは含みません。
  book.grid_steps: 歩数は1つの方向にまっすぐ数え、途中にコマがあってもかまいません。
  book.grid_compass: "数字の{row}の側が北、aの側が西です。"
  book.grid_seats.two: "先手の{first}が数字の1の側に、{second}がその向かいに座ります。"
  book.grid_seats.more: "最初に手番を行う{first}が数字の1の側に座ります。2人なら向かい合い、3人以上なら{second}がaの側になるよう、時計回りに1辺に1人ずつ座ります。"
  book.grid_forward: 自分の席から遠ざかる向きが「前」です。コマの前後左右は、その持ち主から見た向きです。
  book.grid_distance: 「距離」は、縦と横に進む最短の歩数です。途中にコマがあってもかまいません。
  book.grid_dark: "{place}は濃い色と薄い色の市松模様で、{first}は濃い色です。"
  book.sides.owners: "{piece}は、両面がそれぞれのプレイヤーの色です。上を向いている色のプレイヤーが、その持ち主です。"
  book.exchanged.start: "{piece}は、各自が{count}ずつ持って始め、残りは脇に置きます。"
  book.exchanged: コマの持ち主が変わる時は、脇に置いた新しい持ち主の色のコマと取り替えます。
  book.position: 手番の開始時に、盤上と手元のコマの配置と、誰の手番かが同じなら、同じ局面です。
  book.position.marked: "手番の開始時に、盤上と手元のコマの配置、{states}、誰の手番かがすべて同じなら、同じ局面です。"
  book.sides.named: "{piece}には表と裏があり、初めは表向きです。裏向きの{piece}が「{back}」です。"
  book.sides.returned: "手元に戻す時は、表向きに戻します。"
  book.sides.adjective: "ルールでは「{adjective}{piece}」とも書きます。"
  book.run: "{ways}にまっすぐ続く{length}の{place}を「{group}」と呼びます。"
  book.whole_run: "{ways}に端から端まで続く{place}の並びを「{group}」と呼びます。"
  along.rows: 横
  along.columns: 縦
  along.diagonals: 斜め
  book.purposes: "{uses}使います。"
  book.purposes.and: 、
  book.purpose: "{things}は{places}で"
  book.tags: "{kind}には、{tags}があります。"
  book.lookup: "カードの{field}は、その{source}で決まります。"
  book.lookup.same: "カードの{field}は、次のもの以外は{source}と同じです。"
  book.overridden: "{token}を置いた{holder}の{name}は、{printed}ではなく、そのトークンのものになります。"
  book.overridden.within: "{token}を置いた{holder}では、すべての{thing}の{name}が、{printed}ではなく、そのトークンのものになります。"
  book.token: "{token}は1つの{holder}に1個までで、新しく置く時は取り替えます。"
  book.until_moved: "カードが別の置き場へ移ると、そのカードの{states}はなくなります。"
  book.returned: "ボードから離れた{piece}の{state}は、なくなります。"
  book.returned.flag: "ボードから離れた{piece}は、「{state}」ではなくなります。"
  book.returned.die: "場から取り除いた{piece}の{state}は、なくなります。"
  book.returned.die.flag: "場から取り除いた{piece}は、「{state}」ではなくなります。"
  book.everywhere: "ゲームを通して、{rule}"
  book.setup: ゲームの準備
  book.layout: "{tiles}を置ける位置（数字は中央からの距離）"
  book.play: ゲームの進行
  book.rounds: ゲームが終了するまで、{round}を繰り返します。
  book.turns: スタートプレイヤーから時計回りに手番を行います。全員が1回ずつ行うと1ラウンドです。
  book.turns.reversing: スタートプレイヤーから時計回りに手番を行います。
  book.turns.reversing_round: 手番がスタートプレイヤーに戻るたびに、新しいラウンドが始まります。
  book.turns.alone: ゲームが終了するまで、手番を繰り返します。1回の手番が1ラウンドです。
  book.alternate: "スタートプレイヤーから、交互に手番を行います。"
  book.characters: キャラクターの選択は、担当プレイヤーが行います。キャラクターが行う処理とそのカードでは、「自分」「あなた」はそのキャラクターを指します。
  book.winning: 勝敗
  ending.fixed: "ゲームは{round}で終了します。"
  ending.fixed.whole: "{round}を終えたら、ゲーム終了です。"
  ending.fixed.after: "{round}の{part}を終えたら、ゲーム終了です。"
  ending.latest: "ゲームは最長で{round}までです。"
  ending.latest.whole: "ゲームは最長で{round}の終わりまでです。"
  ending.latest.after: "ゲームは最長で{round}の{part}までです。"
  ending.when: "{time}、{if}ゲーム終了です。"
  ending.win: "{time}、{if}あなたの勝ちです。"
  ending.lose: "{time}、{if}あなたの負けです。"
  ending.played_out: "{time}、{if}その{round}が最後です。"
  ending.one_more: "{time}、{if}次の{round}が最後です。"
  ending.run_out: "誰かの{resource}が0になったら、ただちにゲーム終了です。"
  ending.chosen: "選んだ{noun}"
  ending.time.round: "{round}の終わりに"
  ending.time.turn: 手番の終わりに
  ending.time.entry: "{entry}で"
  ending.time.part: "{entry}の中の{part}で"
  ending.see: "ゲームが終わる条件は、{places}にあります。"
  ending.also: "ほかの終わり方は、{places}にあります。"
  ending.leading: "終了につながるルールは、{places}にあります。"
  book.reference: "「{name}」"
  book.final_score: "終了時の効果を適用した後、{score}が{most}プレイヤーの勝ちです。"
  book.final_score.plain: "{score}が{most}プレイヤーの勝ちです。"
  book.eligible: "ただし、この比較に加われるのは、{fact}場合だけです。"
  book.survivors: 終了時に脱落していないプレイヤーの勝ちです。
  book.declared_draw: ただし、引き分けとして終了した場合は、誰も勝利しません。
  book.outright.win: 誰かが勝利したら、ただちにゲームは終わり、そのプレイヤーの勝ちです。
  book.outright.win.team: 誰かが勝利したら、ただちにゲームは終わり、その陣営の勝ちです。
  book.outright.lose: 誰かが敗北したら、ただちにゲームは終わり、そのプレイヤーの負けです。
  book.outright.lose.team: 誰かが敗北したら、ただちにゲームは終わり、その陣営の負けです。
  book.outright.others: この場合、ほかの全員の勝ちです。
  book.outright.otherwise: 誰も勝利しないまま終わった場合は、次のように決めます。
  book.outright.draw: それ以外の終わり方は、引き分けです。
  book.not_eliminated: 終了時に脱落しているプレイヤーは、勝利できません。
  book.not_eliminated.team: 終了時に脱落しているプレイヤーは、仲間が勝利した場合にだけ勝利できます。
  book.ties: "同点なら、{scores}ほうの勝ちです。"
  book.ties.one: "{score}が{most}"
  book.ties.total: "{goods}の合計"
  book.ties.highest: 最も多い
  book.ties.lowest: 最も少ない
  book.ties.then: ほう、次に
  book.draw: それも同じなら引き分けです。
  book.draw_outright: 同点なら引き分けです。
  book.team: "勝者と「{team}」が同じプレイヤーも、ともに勝利します。"
  book.general: 全般のルール
  book.chosen_order: 同じ出来事の後に働く自分のカードが複数あれば、好きな順に適用します。
  book.scoring: 終了時の判定
  book.appendix: 付録：迷った時は
  book.cards: カード一覧
  book.advice: 遊び方のヒント
  book.example: "例：{name}"
  book.card_guide: "カードの見方"
  guide.line: "{name}：{text}"
  guide.pay: "{times}に支払います。"
  guide.gain: "{times}に得ます。"
  guide.applied: "{times}に働きます。"
  guide.and: と、
  guide.it: このカード
  guide.when: "{deed}時"
  guide.when.taking: "{place}を行う時"
  guide.when.round: "毎{round}の{place}"
  guide.when.in: "{place}の処理中"
  guide.when.end: ゲーム終了時
  guide.moment: "「{name}」の効果"
  guide.no_moment: "見出しのない効果"
  guide.of_sort: "{sort}（{name}）"
  guide.standing: 書かれた条件を満たすたびに働きます。
  guide.sample: "『{name}』（{details}）　{text}"
  guide.sample.plain: "『{name}』　{text}"
  pack.one: "{keys}のすべての組み合わせが、1枚ずつあります。"
  pack.many: "{keys}のすべての組み合わせが、{copies}枚ずつあります。"
  pack.blank: "このほかに、{name}が{copies}枚あります。"
  pack.key: "{field}（{values}）"
  pack.range: "{low}〜{high}"
  pack.tagged: "{value}の各カード"
  pack.valued: "{field}が{value}の各カード"
  pack.rest: そのほかのカード
  pack.all: すべてのカード
  count.cards: "{count}枚"
  count.with_each: "{count}枚（各プレイヤー用の{each}枚ずつを含む）"
  count.markers: "{count}個"
  count.apiece: "各{count}"
  count.each: "各色{count}"
  count.shared: "{count}（全員で共用）"
  count.dice: "{sides}面を{count}個（別に用意してください）"
  count.dice.each: "{sides}面を1人{count}個（別に用意してください）"
  count.dice.hidden: "{sides}面を1人{count}個と、それを隠すカップ（別に用意してください）"
  count.dice.faces: "{dice}。各面は、{faces}"
  count.dice.sort: "{dice}（{sort}）"
  count.unlimited: 上限なし（代用可）
  count.tokens: "{count}個（代用可）"
  count.substitutes: "トークンが足りなければ、ほかの物で代用します。"
  count.with_marker: 1枚とマーカー1個
  count.track: "トラックに記録（0から）"
  count.written: "紙に記録（0から）"
  count.track.given: "トラックに記録"
  count.written.given: "紙に記録"
  count.sheet: 1ゲームに1枚と、筆記用具
  zone.someones: "{zone}"
  zones.usual.draw: 山札/デッキ
  zones.usual.hand: 手札
  zones.usual.discard: 捨て札/捨て札置き場/捨て札置場/捨て山
  zones.usual.box: "箱"
  zones.name.shared: "{zone}"
  zones.name.own: "自分の{zone}"
  zones.name.any: "{zone}"
  zones.each: "{names}は{noun}ごとにあります。"
  zones.common: "{zones}は全員で共有します。"
  zones.draws: "単に「引く」とあれば、{zones}から引きます。"
  zones.drawn: "引いたカードは{zones}に加えます。"
  zones.discards: "捨てた{noun}は{zones}に置きます。"
  zones.seen.everyone: "{names}は全員に公開します。"
  zones.seen.owner: "{names}は持ち主だけが見られます。"
  zones.seen.nobody: "{names}は伏せておき、誰も見られません。"
  zones.seen.rest: "ほかのカードは、指示がなければ表向きです。"
  zones.seen.all: "カードは、指示がなければ表向きです。"
  zones.live: "{names}のカードの効果は、置いた瞬間から、表向きの間ずっと有効です。"
  zones.always: "{zones}の効果は常に有効です。"
  zones.single: "{names}は1枚だけです。"
  zones.single.each: "{names}は、それぞれ1枚だけです。"
  zones.piles: "{names}の山は、尽きても「空になった山」として数えます。"
  start.each: "各{holder}の{zone}には、初めに{cards}を用意します。"
  start.shared: "{zone}には、初めに{cards}を用意します。"
  start.copies: "『{name}』{count}枚"
  start.set: "同じ内訳の{cards}{count}枚"
  start.fewer: "{players}人より少ない場合、余った人数分は使いません。"
  start.piles: "{cards}を名前ごとに表向きの山に分け、{zone}にします。"
  start.other_piles: "それ以外の{cards}は、名前ごとに表向きの山に分け、{zone}にします。"
  start.home.deck: "{cards}を重ねて{zone}とします。"
  start.home.open: "{cards}を表向きに並べ、{zone}とします。"
  start.home.others: "それ以外の{cards}は{zone}に置きます。"
  start.home.all: "カードはすべて{zone}に置きます。"
  start.home.rest: "ほかのカードはすべて{zone}に置きます。"
  copies.each: "1人{each}枚"
  copies.both: "{others}枚と、1人{each}枚"
  general.compulsory: 「〜してもよい」とない効果は、必ず行います。
  general.compulsory.skipping: 選べる対象がない指示は飛ばします。
  general.you: "カードの「自分」は、そのカードを持つ人や使う人です。手札などは、断りがなければ自分のものを指します。"
  general.players: 複数人が行う処理は、手番プレイヤー（手番の外ではスタートプレイヤー）から時計回りです。
  general.players.no_turns: 複数人が行う処理は、「同時に」となければ、スタートプレイヤーから時計回りです。
  general.singly: 「1つずつ」「1枚ずつ」などと書かれていれば、1つの処理を終え、その結果を見てから次を選びます。
  general.anew: 複数のものについて、それぞれ何かを選ぶ時は、1つの処理を終えてから次を選びます。
  general.unpaid.no_payment: 処理の途中で条件を満たせないと分かった場合は、そのアクションや効果の残りは行いません。すでに行った処理は元に戻しません。
  general.unpaid: 途中で支払いや条件を満たせないと分かったら、何も支払わず、そのアクションや効果の残りを飛ばします。行った処理は戻しません。
  general.unseen: 自分に見えないものについて「確認する」「〜とする」とある時は、まだ見ません。どれのことかだけを覚えておき、ルールで使うか公開する時に調べます。
  general.judging: 選べるのは、条件に合うことが自分の見たものから分かるものだけです。隠されているものを見ないと分からないものは、選べません。
  general.by_name: 名前で指定されたカードは、自分が見たものの中にあればそれを使います。なければ、誰かに1枚探してもらいます。
  general.blind: ほかのプレイヤーの手札から見ないで選ぶ時は、先に持ち主がその手札を混ぜます。
  general.unsaid: 選ぶだけの指示では、選んだものを控えておき、ルールで使うか公開するまで、ほかのプレイヤーには知らせません。
  general.undrawn: ランダムに選ぶだけの指示では、選ばれたものを、ルールで使うか公開するまで誰も見ません。
  general.secret.owner: "{state}は紙に書いて伏せておきます。ルールで公開するまで、本人だけが見られます。"
  general.secret.nobody: "{state}は伏せておきます。ルールで公開するまで、誰も見られません。"
  general.secret.resource: "持っている{resource}は、ゲームの終了まで隠しておきます。得たり手放したりする分は、全員に見せます。"
  general.per: 「〜につき」の端数は切り捨てます。
  convention.rounding: 割り算の端数は、断りがなければ切り捨てます。
  general.places: 同順位の人がいれば、その人数ぶんだけ順位が埋まります。1位が2人なら2位はなく、次の人は3位です。
  general.refilling: 引く途中で山が尽きたら、そのルールに従ってから、引けるだけ続きを引きます。
  general.dealing: 山が尽きた時のルールは、山の上からカードを取る時にも使います。
  general.top_cards: 「上から〜枚」に足りない時は、残りをよけて山が尽きた時のルールに従い、山の上に戻します。
  general.first_drawn: "効果で引く枚数が増えた時、「引いたカード」として扱うのは最初の1枚です。"
  general.applier: カードの効果を適用するよう指示された場合、その効果の「自分」「あなた」は、適用するプレイヤーです。
  general.copying: コピーした効果は、コピーした側のカードに書かれているものとして適用します。適用している途中の効果はコピーできません。
  general.secret_piles: ひそかに選んだ山が、自分の番までに空になっていた場合、その選択は無効になります。
  general.ending: ゲームは、効果の途中でもただちに終了します。
  general.stopping: 「繰り返しをやめる」は、いちばん内側の繰り返し（「それぞれについて」を含む）を抜けて、その続きに進むことです。
  general.outcomes: 不成立になったアクションはそこで終わり、行わなかったものとして、元の手順の続きに戻ります。アクションが「成立している」とは、直前にそのアクションを行い、不成立にならなかったことです。
  general.extreme_of_none: 当てはまるものがない時、最大値や最小値は0とします。
  general.trying: "手順を最後まで行える選び方があるなら、必ずそのように選びます。"
  general.ending_turn: 手番を途中で終了したら、その手番の残りはすべて飛ばします。それまでに行ったことで起きる効果と、手番の後の効果は適用します。
  general.ending_round: "{round}を途中で終了したら、残りの手番も含めて、その{round}の残りはすべて飛ばします。それまでに行ったことで起きる効果と、終了時の効果は適用します。"
  general.missed_turns: 「1回休み」は、重なった回数だけ休みます。
  general.extra_turns: 追加の手番は手番の直後に行い、その後は元の順番に戻ります。
  general.turns_owed: "{round}を途中で終了すると、残っている「1回休み」と追加の手番はなくなります。"
  general.reversing: 手番の向きは、もう一度逆にするまで戻らず、その間は「時計回り」を「反時計回り」と読みます。各プレイヤーの手番は、最初の人に順番が戻るまで続けます。
  general.eliminated: 脱落したプレイヤーは手番を行わず、そのカードも働きません。指示がなければ、選ぶことも数えることもしません。
  general.eliminated.no_cards: 脱落したプレイヤーは手番を行いません。指示がなければ、選ぶことも数えることもしません。
  general.gone_out: 上がったプレイヤーには、以後の手番が回りません。「上がった」や「上がりの順位」と書かれていない限り、ゲームの終了までは、選ぶ時も、数える時も、順に行う時も除きます。
  general.finishing: 上がりの順位は、上がった順に1位、2位、…と付けます。まだ残っているプレイヤーは、全員がその次の順位です。
  general.finishing.eliminated: 脱落したプレイヤーの順位は、空いている中で最も下の順位です。
  general.ties: "順番を決める値が同じなら、{active}から時計回りか、並びの順です。"
  general.goods.paying: 全額を支払えないものは選べません。
  general.goods.losing: 「失う」時は、失えるだけ失います。
  general.goods: 資源は0から始まり、0未満にはなりません。
  general.floor.no_payment: "{resource}は{floor}未満になりません。"
  general.floor: "{resource}は{floor}未満にならず、そうなる支払いもできません。"
  general.dice.aside: 個数を決めてサイコロを振る時は、同じ組の残りを脇によけます。よけたサイコロは、次に振るまで数えません。
  general.dice.total: プレイヤーの「出目」とは、その人が最後に振るか目を変えた時の、サイコロの出目の合計のことです。
  general.dice.triggers: 「サイコロを1個振った後」などの効果は、何個かをまとめて振った時にも、1回だけ起こります。振り直しでは起こりません。
  general.dice.kept: キープしたサイコロは振り直しません。振り直しではなく、あらためて「振る」と指示されたら、キープは解けます。
  general.dice.again: 何個かを振った直後に、個数を言わずに「振り直す」とあれば、そのすべてを振り直します。
  general.dice.turned: サイコロを、そのサイコロにない目に変えることはできません。
  general.dice.spare: 場から取り除かれたサイコロは、特に指示がなければ、振ることも、数えることも、選ぶこともしません。
  general.dice.cup: "{dice}は、最初はすべてカップ（別に用意してください）に入れておきます。カップの中のものは、特に指示がなければ、振ることも数えることもしません。ランダムに選ぶ時は、中を見ずに取り出します。"
  general.dice.cup.out: "{dice}は、最初はすべて場から取り除かれています。取り除かれたものはカップ（別に用意してください）に入れ、ランダムに選ぶ時は、中を見ずに取り出します。"
  general.dice.hidden: "自分の{dice}はカップの中で振り、自分だけが見ます。全員に見せたものは、次に振るまで見えるようにしておきます。"
  general.conceal: 各自の置き場に裏向きで置いたカードは、その持ち主だけが見られます。
  general.turn_down: 表から裏返したカードは、誰でも見られます。
  general.triggers: "同時に起きる効果は、ルール、カードの順です。カードは{active}から時計回りに、指示がなければ置いた順に適用します。"
  general.triggers.rules: 効果がそれ自身を引き起こすことはありません。
  general.instead: "同じ出来事に「代わりに」や取り消しの効果が重なったら、働くのは1つだけです。"
  general.newcomers: ある処理の途中で有効になったカードも、その処理の「後」の効果は働きます。
  general.in_play: "「場にある」とは、{zones}に表向きであることです。"
  general.parting: "場を離れるカードの、自身についての効果は、離れる直前の状態で、他のカードより先に働きます。"
  general.origins: "場所が書かれた効果はその場所で働き、見えないカードなら見せて使います。"
  general.hidden_ban: 持ち主に何かを禁止するだけの効果のために、カードを見せる必要はありません。
  general.reactions: "手札などからの対応は、他の効果の後に、手番プレイヤーから時計回りに全員へ1回ずつ確認します（1枚につき1回）。"
  general.cancelling: "その対応を止められたら、元の出来事が起きます。"
  general.any_time: "「いつでも」は、自分が何かを選ぶ直前と、各手番の終わりです（何回でも）。効果や行動の途中では使えません。"
  general.modifiers: "同じ数値への修正は、{changes}の順に適用します。"
  change.add: 足し引き
  change.multiply: 倍
  change.divide_down: 割り算（切り捨て）
  change.divide_up: 割り算（切り上げ）
  change.set: 「〜にする」
  change.cap: 上限
  general.no_change.no_payment: 得る数が元々0なら、効果で増えることはありません。
  general.no_change: 得る数や支払う数が元々0なら、効果で増えることはありません。
  general.forbidding: 認める効果と禁じる効果が重なった時は、禁じる効果が優先です。
  general.lasting: 期間つきの効果は、カードが場を離れても続き、重複します。カードの効果の後に、始めた順に適用します。
  general.lasting.order: すでに始まっているアクションは、そのきっかけになりません。
  general.lasting.things: "特定のものへの修正は、それが場を離れた時に終わります。"
  general.lasting.out: プレイヤーが脱落したら、その人の次の手番まで続く効果と、きっかけを待っているその人の効果は終わります。
  general.lasting.action: 今行われていないアクションの間だけの効果は、働きません。
  general.past: 「〜した回数」「〜している」では、最後まで行い終えたものだけを数えます。
  general.past.unseen: 全員に見えていないカードは、どの種類のカードとしても数えません。
  general.earmarks: 使い道の決まった資源は、分けて置いてください。持っている数には含めます。支払える時はそれから先に支払い、失う時はそれを最後に失います。
  general.bans: 「できない」ことを行う指示は飛ばします。
  general.limits: 回数の制限は、カード1枚ごとに数えます。
  general.limits.declining: 使わなかった効果は、制限の回数に数えません。
  general.limits.turn: 「各手番1回まで」は、誰かの手番が始まる時にだけ戻ります。
