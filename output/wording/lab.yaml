# The names of figures, and the fixed words of the lab's pages.
lab-aside: {ja: "{text}（{aside}）", en: "{text} ({aside})"}
lab-is: {ja: "{name}：{value}", en: "{name}: {value}"}
lab-points: {ja: "{value}点", en: "{value} points"}
lab-rotated: {ja: "{bots}（席は順に交代）", en: "{bots}, taking each seat in turn"}
lab-report: {ja: "{game}：テストプレイ報告", en: "{game}: playtest report"}
lab-run: {ja: "{players}人で{games:,}回の対戦。ボット：{bots}。シード：{seed}。", en: "Matches: {games:,}. Players: {players}. Bots: {bots}. Seed: {seed}."}
lab-edition: {ja: "バリアントと設定：{parts}", en: "Variants and settings: {parts}"}
lab-brackets: {ja: 数値の後のかっこ内は、95%区間（本当の値がありそうな範囲）です。, en: "Brackets after a figure hold its 95% interval: where the true value probably lies."}
lab-basis:
  ja: "{games:,}回の対戦から。ボット：{bots}。線、帯、小さい数字は95%区間です。◆は、偶然では説明しにくいものです。"
  en: "Matches: {games:,}. Bots: {bots}. Lines, bands and small figures are 95% intervals. ◆ marks what chance does not explain."
lab-bot-random: {ja: random は、でたらめに選ぶボットです。, en: The random bot takes any option.}
lab-bot-quick: {ja: quick は、ほぼ自分の手番の終わりまでを読むボットです。, en: The quick bot looks ahead to about the end of its turn.}
lab-bot-search: {ja: search は、数手番先まで読むボットです。, en: The search bot looks several turns ahead.}
lab-trying: {ja: "{bot} を試しています（Ctrl-C で打ち切り）", en: "Trying {bot} (Ctrl-C to stop)"}
lab-hint: {ja: --report を付けると、カードやルールまで調べた報告ができます。, en: "With --report, it also looks into the cards and the rules."}

lab-page-findings: {ja: わかったこと, en: Findings}
lab-page-alert: {ja: 注目, en: Look}
lab-page-calm: {ja: 指摘なし, en: No flag}
lab-page-plain: {ja: 参考, en: Note}
lab-page-more: {ja: 詳しく見る, en: Details}
lab-page-figures: {ja: 数値を見る, en: Show the figures}
lab-page-again: {ja: 次のコマンドで、同じ結果が得られます。, en: "This command gives the same results again:"}

lab-title-measures: {ja: 自分で決めた指標, en: Your measures}
lab-title-seats: {ja: 席ごとの勝率, en: Wins by seat}
lab-title-identities: {ja: 担当ごとの勝率, en: Wins by role}
lab-title-scores: {ja: 得点, en: Scores}
lab-title-length: {ja: 長さと終わり方, en: Length and endings}
lab-title-lead: {ja: 首位の入れ替わり, en: The lead}
lab-title-resources: {ja: 資源の推移, en: Resources by round}
lab-title-actions: {ja: アクションの内訳, en: Action mix}
lab-title-cards: {ja: カード, en: Cards}
lab-title-rules: {ja: 使われなかったルール, en: Rules never reached}
lab-title-bots: {ja: ボットの腕前, en: How good the bots are}
lab-title-method: {ja: この報告の読み方, en: How to read this}

lab-rounds: {ja: ラウンド数, en: Rounds}
lab-turns: {ja: 手番の数, en: Turns}
lab-decisions: {ja: 選択の数, en: Decisions}
lab-winning_score: {ja: 勝者の得点, en: Winning score}
lab-gap: {ja: 1位と2位の点差, en: Gap between first and second}
lab-lead_changes: {ja: 首位が替わった回数, en: Lead changes}
lab-draw: {ja: 引き分け, en: Draws}
lab-tie_break: {ja: 同点からの決着, en: Won on a tie-break}
lab-standing: {ja: 平均得点, en: Mean score}
lab-leader_wins: {ja: 首位の人が勝つ割合, en: The leader goes on to win}
lab-mean: {ja: 平均, en: Mean}
lab-matches: {ja: 対戦数, en: Matches}
lab-place: {ja: 場所, en: Place}
lab-fair: {ja: 公平な勝率, en: Fair share}
lab-average-card: {ja: 平均的なカード, en: The average card}
lab-standing-rules: {ja: 常に働くルール, en: Standing rule}
lab-verdict: {ja: 判定, en: Verdict}
lab-verdict-better: {ja: より多く勝つ, en: wins more}
lab-verdict-worse: {ja: 勝ちが少ない, en: wins less}
lab-verdict-unclear: {ja: はっきりした差なし, en: no clear difference}
lab-mark-strong: {ja: 強い, en: strong}
lab-mark-weak: {ja: 弱い, en: weak}
lab-mark-shunned: {ja: 出されない, en: hardly played}
lab-mark-idle: {ja: 働かない, en: hardly fires}

lab-unit-share: {ja: 割合, en: share}
lab-unit-total-match: {ja: 1戦あたり, en: a match}
lab-unit-total-player: {ja: 1人・1戦あたり, en: "a player, a match"}
lab-unit-different-match: {ja: 1戦あたり、重複なし, en: "different ones, a match"}
lab-unit-different-player: {ja: 1人・1戦あたり、重複なし, en: "different ones, a player, a match"}

lab-full-seat_wins: {ja: "{name}の勝率", en: "Win rate of {name}"}
lab-full-bot_wins: {ja: "{name}の勝率", en: "Win rate of {name}"}
lab-full-identity_wins: {ja: "{name}の勝率", en: "Win rate of {name}"}
lab-full-ending: {ja: "終わり方：{name}", en: "Ending: {name}"}
lab-full-action: {ja: "{name}（1戦あたりの回数）", en: "{name} (times a match)"}

lab-column-match: {ja: 1戦あたり, en: A match}
lab-column-outcome: {ja: 対戦の割合, en: Share of matches}
lab-column-seat_wins: {ja: 勝率, en: Win rate}
lab-column-bot_wins: {ja: 勝率, en: Win rate}
lab-column-identity_wins: {ja: 勝率, en: Win rate}
lab-column-seat_score: {ja: 平均得点, en: Mean score}
lab-column-bot_score: {ja: 平均得点, en: Mean score}
lab-column-identity_score: {ja: 平均得点, en: Mean score}
lab-column-ending: {ja: この終わり方の割合, en: Share that end so}
lab-column-measure: {ja: 指標, en: Measure}
lab-column-action: {ja: 行われた回数, en: Times taken}
lab-column-drawn: {ja: 引かれた回数, en: Drawn}
lab-column-played: {ja: 出された回数, en: Played}
lab-column-play_rate: {ja: 出される割合, en: Play rate}
lab-column-fired: {ja: 働いた回数, en: Fired}
lab-column-fire_rate: {ja: 1回出すごとに働いた回数, en: Firings a play}
lab-column-reached: {ja: 使われた回数, en: Times reached}
lab-column-standing: {ja: ラウンドごとの得点, en: Score by round}
lab-column-resource: {ja: ラウンドごとの資源, en: Resource by round}
lab-column-leader_wins: {ja: ラウンドごとの首位の勝率, en: "Leader's win rate by round"}
lab-column-worth_points: {ja: 価値（点）, en: Worth in points}
lab-column-worth_wins: {ja: 価値（勝率）, en: Worth in wins}
lab-column-trial: {ja: 1席だけ入れ替えた時の勝率, en: Win rate in one seat}

lab-chart-seat_wins: {ja: 席ごとの勝率, en: Win rate of each seat}
lab-chart-bot_wins: {ja: ボットごとの勝率（1席あたり）, en: "Win rate of each bot, for each seat that it took"}
lab-chart-identity_wins: {ja: 担当した時の勝率, en: Win rate when playing as each}
lab-chart-winning_score: {ja: 勝者の得点の分布, en: Spread of winning scores}
lab-chart-rounds: {ja: ラウンド数の分布, en: Spread of lengths}
lab-chart-standing: {ja: ラウンド終了時の平均得点, en: Mean score after each round}
lab-chart-standing-estimate: {ja: ラウンド終了時の平均得点（見込み）, en: Mean estimated score after each round}
lab-chart-ending: {ja: 終わった理由, en: Why matches ended}
lab-chart-leader_wins: {ja: その時点の首位が勝つ割合, en: How often the leader goes on to win}
lab-chart-action: {ja: 1戦あたりの回数（全員の合計）, en: "Times a match, by all players together"}
lab-chart-worth_points: {ja: 1枚引いた時の価値（点）, en: "Worth of being dealt one, in points"}
lab-chart-worth_wins: {ja: 1枚引いた時の価値（勝率）, en: "Worth of being dealt one, in chance of winning"}
lab-chart-trials: {ja: 1席だけ入れ替えた時の勝率, en: "Win rate in one seat, against the usual bots"}
lab-axis-round: {ja: ラウンド, en: Round}
lab-axis-rounds: {ja: ラウンド数, en: Rounds}
lab-axis-winning_score: {ja: 得点, en: Score}
lab-binned: {ja: "{name}（{width:,}刻み）", en: "{name}, in steps of {width:,}"}

lab-about-identities: {ja: "ボットは{deck}を選ばず、無作為に受け取ります。", en: "{deck} are dealt to the bots at random, so no seat gets the better ones."}
lab-about-lead:
  ja: 首位は、各ラウンドの終わりに見ます。同点の時と、最後のラウンドは数えません。線が早くから100%に近いなら、逆転しにくいゲームです。
  en: The lead is taken after each round but the last, and a tie has no leader. If the line nears 100% early, there are few comebacks.
lab-about-resources:
  ja: ラウンド終了時に1人が持っている量の平均です。後のラウンドは、そこまで続いた対戦だけの平均です。
  en: What one player holds after each round, on average. A late round counts only the matches that lasted so long.
lab-about-actions:
  ja: グラフは、プレイヤーが選べるアクションです。数値の表には、ルールにあるすべてのアクションがあります。
  en: The chart has the actions that players choose among. The figures have every action in the rules.
lab-about-all-actions: {ja: ルールにあるアクションが行われた回数です。, en: How often each action in the rules was taken.}
lab-about-cards:
  ja: >-
    回数は、1戦あたりの全員の合計です。「引かれた」は手札に入ったこと、「出された」は表向きで場に出たこと、「働いた」は効果が起きたことです。「出される割合」が同じデッキの中央値の{shunned:.0%}に届かないカードと、1回出すごとに{idle}回も働かないカードには、印が付きます。
  en: >-
    Counts are for one match, by all players together. A card is drawn when it joins a hand, played when it goes face up
    to the table, and fired when its effect does something. A card is marked if its play rate is under {shunned:.0%} of
    its deck's median, or if it fires under {idle} times a play.
lab-about-worth:
  ja: >-
    「価値」は、同じ山の平均的なカードの代わりにそのカードを1枚引いた時、ほかの人との点差と勝率がどれだけ変わるかです。配られ方の偶然だけから求めるので、「勝っている人ほど多く出す」ことには左右されません。偶然に配られたのが約{fewest}回に満たないカードには、価値を出しません。
  en: >-
    A card's worth is what being dealt one, in place of an average card of the same pile, does to a player's lead over
    the others and to their chance of winning. It comes from the luck of the deal alone, so it does not matter that
    winners play more cards. A card needs about {fewest} random deals to be given a worth.
lab-no-worth:
  ja: "カードの価値は、配られ方の偶然から求めます。この対戦には、伏せた山から約{fewest}回以上プレイヤーに配られたカードがありません。"
  en: "A card's worth comes from the luck of the deal. In these matches, no card was dealt to a player from a shuffled pile the {fewest} or so times that this needs."
lab-ends-only: {ja: "グラフは、上位と下位の{count}種類ずつです。", en: "The chart has the best {count} and the worst {count}."}
lab-rounds-cut: {ja: "第{count}ラウンドより後は、記録していません。", en: "Rounds after the first {count} are not followed."}
lab-about-unreached:
  ja: "次の箇所は、一度も使われませんでした。起きるとしても、1戦あたり{high:.2g}回以下です。要らないルールか、この人数やボットでは起きないことか、書き間違いかもしれません。"
  en: "These parts were never used, so each happens at most {high:.2g} times a match. It may be a needless rule, one for other player counts or better players, or a slip."
lab-about-trials:
  ja: "{main} の1席を、より強いボットか、ゲームに書かれた戦略に入れ替えて、別に対戦させました。席は順に交代します。線と小さい数字は95%区間です。"
  en: "In further matches, one seat of {main} went to a stronger bot or to one of the game's strategies, which took each seat in turn. Lines and small figures are 95% intervals."
lab-no-trials:
  ja: この報告では、ほかのボットや戦略とは対戦させていません。
  en: The bots of this report were not tried against a stronger one or a strategy.
lab-method-intervals:
  ja: どの数値にも、偶然による揺れがあります。95%区間は、同じボットで限りなく対戦させた時の値がありそうな範囲で、20回に1回ほど外れます。対戦数を4倍にすると、幅は半分になります。
  en: Every figure varies by chance. Its 95% interval is where it would probably settle if these bots played for ever, and misses about one time in twenty. Four times the matches halve its width.
lab-method-flags:
  ja: たくさん調べれば、どれかは偶然に目立ちます。そこで、調べた数に応じて基準を厳しくしています。席、カードといった種類ごとに、差がないのに1つでも「差がある」としてしまう確率は、約5%以下です。「はっきりした差なし」は、差がないという意味ではありません。区間の幅を見てください。
  en: Look at enough figures, and some stand out by chance. So the bar rises with their number. For each kind of finding, such as seats or cards, the chance of even one false alarm is about 5% at most. "No clear difference" does not mean none, so look at how wide the interval is.
lab-method-bots:
  ja: ボットは人ではありません。交渉もはったりもせず、何手番も後に効くカードの組み合わせは見落としがちです。この報告は、人と遊んで確かめることを選ぶために使ってください。
  en: Bots are not people. They neither bargain nor bluff, and they miss combinations that pay off many turns later. Use this report to choose what to try at a real table.

lab-csv:
  ja: 対象,種類,名前,ID,ラウンド,値,下限,上限,対戦数,ボット
  en: game,figure,name,id,round,value,low,high,matches,bots
