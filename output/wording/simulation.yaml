learning: {ja: "ボットがこのルールを学習中（初回のみ）", en: "The bots are learning these rules (once)"}
simulating: {ja: "対戦中（Ctrl-C でここまでの結果）", en: "Playing (Ctrl-C for the results so far)"}
interrupted: {ja: "{planned:,}回の予定を、途中で止めました。", en: "Stopped before the {planned:,} that were planned."}
simulated: {ja: "{players}人で{games:,}回の対戦（シード {seed}）", en: "Matches: {games:,}. Players: {players}. Seed: {seed}."}
seats: {ja: 席, en: Seat}
seat: {ja: "P{number}", en: "P{number}"}
seat-of: {ja: "P{number} {bot}", en: "P{number} {bot}"}
bots: {ja: ボット（1席あたり）, en: Bot (for each seat it took)}
identities: {ja: 担当したカード, en: Playing as}
wins: {ja: 勝利, en: Wins}
win-rate: {ja: 勝率, en: Win rate}
interval: {ja: 95%区間, en: 95% interval}
between: {ja: "{low}〜{high}", en: "{low} to {high}"}
mean-score: {ja: 平均得点, en: Mean score}
draws: {ja: "引き分け：{count:,}回（{share:.1%}）", en: "Draws: {count:,} ({share:.1%})"}
means: {ja: "平均 {rounds:.1f} ラウンド、勝者の平均得点 {score:,.1f}", en: "Mean rounds: {rounds:.1f}. Winners' mean score: {score:,.1f}."}
mean-rounds: {ja: "平均 {rounds:.1f} ラウンド", en: "Mean rounds: {rounds:.1f}."}
left-out: {ja: "正常に終わらなかった{count:,}回は、勝敗に含めていません。", en: "Matches left out of these figures for not ending properly: {count:,}."}
effort: {ja: "選択 {decisions:,}回、{seconds:.1f}秒", en: "{decisions:,} decisions in {seconds:.1f} s"}
replay: {ja: "{count:,}回の対戦で起きました。最初の対戦は、次のコマンドで再現できます。", en: "Matches that met it: {count:,}. This replays the first:"}
cluster-missing:
  ja: '--scheduler には Dask が必要です。pip install "rulewright[cluster]" で入れてください。'
  en: '--scheduler needs Dask. Install it with pip install "rulewright[cluster]".'
cluster-interpreter:
  ja: --scheduler と --engine interpreter は、一緒には使えません。
  en: --scheduler cannot be used with --engine interpreter.
cluster-unreachable:
  ja: "スケジューラ「{address}」につながりません。dask scheduler が表示したアドレスを、そのまま指定してください。（{detail}）"
  en: "The scheduler \"{address}\" cannot be reached. Give the address that dask scheduler printed. ({detail})"
cluster-empty:
  ja: "ワーカーがまだありません。dask worker {address} で加わるのを待ちます（Ctrl-C で中止）。"
  en: "There is no worker yet. Waiting for one to join with dask worker {address} (Ctrl-C to stop)."
cluster-differs:
  ja: ワーカーの Rulewright が、このマシンのものと違います。すべてのマシンに同じ版を入れてください。
  en: A worker's Rulewright is not the same as this machine's. Install one version on every machine.
cluster-failed:
  ja: "クラスタで対戦を続けられませんでした。どのワーカーにも rulewright[cluster] が入っているか、確かめてください。（{detail}）"
  en: "The cluster could not go on. See that every worker has rulewright[cluster] installed. ({detail})"
