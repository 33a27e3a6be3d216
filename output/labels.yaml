# Commands
no-game:
  ja: "ゲーム「{game}」が見つかりません。game.yaml のあるフォルダか、同梱のゲーム（{shipped}）を指定してください。"
  en: "There is no game \"{game}\". Give a folder that holds a game.yaml, or a shipped game ({shipped})."
no-variants:
  ja: "バリアント「{name}」は使えません。この版の Rulewright は、まだバリアントを読みません。"
  en: "The variant \"{name}\" cannot be used: this version of Rulewright does not read variants."
no-language:
  ja: "このゲームには言語「{language}」がありません。game.yaml の languages にあるのは {known} です。"
  en: "This game has no language \"{language}\". Its game.yaml lists {known}."
checked: {ja: "問題は見つかりませんでした。", en: "No faults found."}
counted: {ja: "エラー {errors} 件、警告 {warnings} 件", en: "Errors: {errors}. Warnings: {warnings}."}
cannot-write: {ja: "「{path}」に書き込めません（{detail}）。PDF を開いたままなら閉じてください。", en: "Cannot write \"{path}\" ({detail}). If the PDF is open, close it."}
not-empty: {ja: "「{path}」はすでにあり、空のフォルダではありません。別の名前を指定してください。", en: "\"{path}\" exists and is not an empty folder. Give another name."}
created:
  ja: "「{path}」を作りました。{file} を開いて書き換え、次のコマンドを試してください。"
  en: "Created \"{path}\". Edit its {file}, then try:"
examples: {ja: "例：{total} 件中 {passed} 件が成功", en: "Worked examples: {passed} of {total} hold"}
matches: {ja: "{players}人のランダムな対戦：{total} 回中 {passed} 回が正常に終了", en: "Random matches of {players}: {passed} of {total} ended properly"}
bad-seat:
  ja: "席「{name}」は使えません。{known} の中から、カンマで区切って並べてください。"
  en: "A seat cannot be \"{name}\". List some of {known}, with commas between."
bad-seats: {ja: "このゲームは{low}〜{high}人用ですが、{count}人分の席が指定されました。", en: "This game takes {low} to {high} players, but {count} seats were given."}
bad-seats-exactly: {ja: "このゲームは{low}人用ですが、{count}人分の席が指定されました。", en: "This game is for {low}, but {count} seats were given."}
seats-and-players:
  ja: "--players は{players}人ですが、--seats には{count}人分あります。人数分を並べるか、全員に使うボットを1つだけ書いてください。"
  en: "--players is {players}, but --seats lists {count}. List one bot for each player, or a single one for all."

# Many matches
learning: {ja: "ボットがこのルールを学習中（初回のみ）", en: "The bots are learning these rules (once)"}
simulating: {ja: "対戦中（Ctrl-C でここまでの結果）", en: "Playing (Ctrl-C for the results so far)"}
interrupted: {ja: "{planned:,}回の予定を、途中で止めました。", en: "Stopped before the {planned:,} that were planned."}
simulated: {ja: "{players}人で{games:,}回の対戦（シード {seed}）", en: "Matches: {games:,}. Players: {players}. Seed: {seed}."}
seats: {ja: 席, en: Seat}
seat: {ja: "P{number}", en: "P{number}"}
seat-of: {ja: "P{number} {bot}", en: "P{number} {bot}"}
bots: {ja: ボット（1席あたり）, en: Bot (for each seat it took)}
wins: {ja: 勝利, en: Wins}
win-rate: {ja: 勝率, en: Win rate}
mean-score: {ja: 平均得点, en: Mean score}
draws: {ja: "引き分け：{count:,}回（{share:.1%}）", en: "Draws: {count:,} ({share:.1%})"}
means: {ja: "平均 {rounds:.1f} ラウンド、勝者の平均得点 {score:,.1f}", en: "Mean rounds: {rounds:.1f}. Winners' mean score: {score:,.1f}."}
left-out: {ja: "正常に終わらなかった{count:,}回は、勝敗に含めていません。", en: "Matches left out of these figures for not ending properly: {count:,}."}
effort: {ja: "選択 {decisions:,}回、{seconds:.1f}秒", en: "{decisions:,} decisions in {seconds:.1f} s"}
replay: {ja: "{count:,}回の対戦で起きました。最初の対戦は、次のコマンドで再現できます。", en: "Matches that met it: {count:,}. This replays the first:"}

# A match
start: {ja: "{title}（シード {seed}）", en: "{title} (seed {seed})"}
help:
  ja: "番号を入力して Enter。t：盤面と手札　c：場のカードの効果　q：やめる"
  en: "Type a number and press Enter. t: table and hand, c: cards in play, q: quit"
hand-over: {ja: "{player} に交代します。ほかの人は画面を見ずに、Enter を押してください。", en: "{player} is next. Everyone else look away, then press Enter."}
stopped: {ja: "対戦を中断しました。", en: "The match was stopped."}
turn: {ja: "{player}の手番", en: "{player}'s turn"}
choose: {ja: "{thing}を選んでください。", en: "Choose {thing}."}
choose-next: {ja: "次に処理する{thing}を選んでください。", en: "Choose {thing} to deal with next."}
whether: {ja: "行いますか？", en: "Do it?"}
which: {ja: "どれを行いますか？", en: "Which will you do?"}
do-it: {ja: 行う, en: "Yes"}
decline: {ja: 行わない, en: "No"}
finish: {ja: 選び終える, en: "Stop choosing"}
costs: {ja: "（支払い：{goods}）", en: " (pay {goods})"}
card: {ja: "『{name}』", en: "{name}"}
unseen: {ja: "伏せられたカード", en: "an unseen card"}
a-card: {ja: "カード1枚", en: "a card"}
cards: {ja: "カード{count}枚", en: "{count} cards"}
owned: {ja: "{owner}の{thing}", en: "{owner}'s {thing}"}
own: {ja: "自身の{thing}", en: "their {thing}"}
shared: {ja: "{thing}", en: "the {thing}"}
located: {ja: "{place}の{thing}", en: "{thing} on {place}"}
detail: {ja: "{text}（{detail}）", en: "{text} ({detail})"}
caused: {ja: "{text} ← {cause}の効果", en: "{text} ← {cause}"}
now: {ja: "計{total}", en: "now {total}"}
left: {ja: "残り{total}", en: "{total} left"}
rolled: {ja: "{actor}の出目は{number}。", en: "{actor} rolls {number}."}
announced: {ja: "{actor}の{name}は{number}。", en: "{actor}'s {name} is {number}."}
modified: {ja: "{name}：{before}→{after}", en: "{name}: {before} → {after}"}
ending: {ja: "ゲーム終了。", en: "The game ends."}
winner: {ja: "勝者：{players}", en: "Winner: {players}"}
winners: {ja: "勝者（同点または同じチーム）：{players}", en: "Winners (tied or on one team): {players}"}
unfinished: {ja: "ゲームが終わらないため、打ち切りました。", en: "The game showed no sign of ending, and was stopped."}
spare: {ja: "手元の{thing}", en: "spare {thing}"}
next-to: {ja: 隣接, en: Next to}
face-down: {ja: 裏, en: face down}

# The kit
pieces: {ja: コマ, en: Pieces}
markers: {ja: マーカー, en: Markers}
field: {ja: "{name}：{value}", en: "{name}: {value}"}
