start: {ja: "{title}（シード {seed}）", en: "{title} (seed {seed})"}
help:
  ja: "番号を入力して Enter。t：盤面と手札　c：場のカードの効果　u：戻る　q：やめる"
  en: "Type a number and press Enter. t: table and hand, c: cards in play, u: undo, q: quit"
hand-over: {ja: "{player} に交代します。ほかの人は画面を見ずに、Enter を押してください。", en: "{player} is next. Everyone else look away, then press Enter."}
stopped: {ja: "対戦を中断しました。", en: "The match was stopped."}
turn: {ja: "{player}の手番", en: "{player}'s turn"}
choose: {ja: "{thing}を選んでください。", en: "Choose {thing}."}
standing-in: {ja: "{replaced}の代わりに、{resource}をいくつ使いますか？", en: "Choose the amount of {resource} to use in place of {replaced}."}
no-winner: {ja: 勝者はいません。, en: Nobody wins.}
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
why-step: {ja: "これを選ぶと、次の手順ができません：{step}", en: "With this, the following could not be done: {step}"}
why-step-in: {ja: "これを選ぶと、{home}の次の手順ができません：{step}", en: "With this, a step of {home} could not be done: {step}"}
why-unfinishable: {ja: これを選ぶと、最後まで行えません。, en: This could not be carried through.}
why-other-question: {ja: 今は、並んでいる選択肢から選びます。, en: "Just now, the choice is among the listed options."}
why-other-kind: {ja: "今選ぶのは、{thing}です。", en: "Just now, you are choosing {thing}."}
why-not-fitting: {ja: "選べるのは「{which}」だけで、{name}は当てはまりません。", en: "The choice is of any {which}, and {name} is not one."}
