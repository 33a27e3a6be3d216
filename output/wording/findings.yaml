# What the lab finds, in plain words.
lab-and-more: {ja: "ほか{count:,}件", en: "and {count:,} more"}
lab-highest: {ja: "最高は、{line}", en: "Highest: {line}"}
lab-lowest: {ja: "最低は、{line}", en: "Lowest: {line}"}
lab-failures:
  ja: "{count:,}回の対戦が正常に終わりませんでした。この報告には含めていません。"
  en: "Some matches did not end properly, and are left out of this report: {count:,}."
lab-failure: {ja: "{place} で{count:,}回", en: "{place}: {count:,}"}
lab-few-matches:
  ja: "対戦が{count:,}回では、大きな差しか見つかりません。--games で増やせます。"
  en: "So few matches ({count:,}) show only large differences. Ask for more with --games."
lab-random-bots:
  ja: でたらめに選ぶボット（random）の対戦なので、バランスの参考にはなりません。
  en: These bots choose at random, so the figures say little about balance.

lab-times-fair: {ja: "{name}：勝率 {rate}、公平な勝率の{times:.2f}倍", en: "{name} wins {rate}, {times:.2f} times its fair share"}
lab-fair-is: {ja: "公平なら、勝率は {fair:.1%} です。", en: "A fair share is {fair:.1%}."}
lab-seats-uneven: {ja: 席によって、有利・不利があります。, en: The seat matters.}
lab-seats-even: {ja: 席による有利・不利は、はっきりとは出ていません。, en: No seat is clearly better than another.}
lab-bots-uneven: {ja: ボットによって、勝率が違います。, en: The bots are not evenly matched.}
lab-bots-even: {ja: ボットの間に、はっきりした差はありません。, en: No bot is clearly better than another.}
lab-identities-uneven: {ja: "{deck}によって、有利・不利があります。", en: "{deck} are not evenly matched."}
lab-identities-even: {ja: "{deck}による有利・不利は、はっきりとは出ていません。", en: "{deck} show no clear imbalance."}
lab-wins-head: {ja: 席ごとの勝率は、次のとおりです。, en: This is how often each seat wins.}
lab-try-rotate:
  ja: 席の差とボットの差を分けるには、--rotate を付けてください。
  en: To tell the seats' part from the bots', add --rotate.

lab-strong: {ja: "引くとはっきり得をするカードが、{count:,}種類あります。", en: "Cards that are clearly better to be dealt than the average: {count:,}."}
lab-weak: {ja: "引くとはっきり損をするカードが、{count:,}種類あります。", en: "Cards that are clearly worse to be dealt than the average: {count:,}."}
lab-worth-line: {ja: "{name}：1枚で、点差 {points}、勝率 {wins}", en: "{name}: {points} points, and {wins} chance of winning"}
lab-worth-line-wins: {ja: "{name}：1枚で、勝率 {wins}", en: "{name}: {wins} chance of winning"}
lab-cards-even: {ja: はっきり強いカードも、弱いカードも、見つかりませんでした。, en: No card is clearly better or worse to be dealt than the average.}
lab-least-seen:
  ja: "この対戦数では、1枚で約{least}より小さい差は、たいてい見逃します。"
  en: "This many matches would usually miss a card that is less than about {least} from the average."
lab-shunned: {ja: "ほとんど出されないカードが、{count:,}種類あります。", en: "Cards that the bots hardly ever find worth playing: {count:,}."}
lab-none-shunned: {ja: ほとんど出されないカードは、見つかりませんでした。, en: No card is clearly never worth playing.}
lab-shunned-line:
  ja: "{name}：出される割合 {rate}。同じデッキでは、ふつう {usual:.0%}"
  en: "{name} has a play rate of {rate}, where {usual:.0%} is usual in its deck"
lab-idle: {ja: "出しても、効果がほとんど働かないカードが、{count:,}種類あります。", en: "Cards whose effect hardly ever fires once they are played: {count:,}."}
lab-idle-line: {ja: "{name}：1回出すごとに働く回数 {rate}", en: "{name} fires {rate} times a play"}
lab-unreached: {ja: "一度も使われなかったルールが、{count:,}か所あります。", en: "Parts of the rules that no match reached: {count:,}."}
lab-all-reached: {ja: ルールとカードの効果は、どの箇所も一度は使われました。, en: Every part of the rules and of the cards' effects was reached.}

lab-trial-line:
  ja: "1席で{games:,}回対戦して、勝率 {rate}。{main} は {usual}。"
  en: "In one seat of {games:,} matches it won {rate}, where {main} wins {usual}."
lab-stronger-better: {ja: "より深く読む {bot} は、{main} より多く勝ちます。", en: "The stronger bot, {bot}, wins more than {main} does."}
lab-stronger-worse: {ja: "より深く読む {bot} のほうが、{main} より勝ちが少なくなりました。", en: "The stronger bot, {bot}, wins less than {main} does."}
lab-stronger-unclear: {ja: "より深く読む {bot} と {main} の間に、はっきりした差は出ませんでした。", en: "The stronger bot, {bot}, does not clearly win more than {main}."}
lab-stronger-advice:
  ja: 腕の差が出るゲームです。上手な人どうしでは、この報告と違う結果になるかもしれません。
  en: Skill counts here, so good players may not bear this report out.
lab-strategy-better: {ja: "戦略「{bot}」は、{main} より多く勝ちます。", en: "The strategy {bot} wins more than {main} does."}
lab-strategy-worse: {ja: "戦略「{bot}」は、{main} に通用しません。", en: "The strategy {bot} wins less than {main} does."}
lab-strategy-unclear: {ja: "戦略「{bot}」と {main} の間に、はっきりした差はありません。", en: "The strategy {bot} does not clearly win more or less than {main}."}
lab-strategy-advice:
  ja: 強すぎる戦略かもしれません。また、この報告のボットは、その打ち方を見落としています。
  en: It may be too strong a way to play, and the bots of this report overlook it.

lab-lasts: {ja: "1戦の長さは、平均{rounds}ラウンド（{interval}）です。", en: "A match lasts {rounds} rounds on average ({interval})."}
lab-ends-line: {ja: "「{name}」で終わる対戦：{rate}", en: "Ended by “{name}”: {rate}"}
lab-lead-head: {ja: "首位は、1戦に平均{changes}回（{interval}）替わります。", en: "The lead changes {changes} times a match ({interval})."}
lab-leader-line: {ja: "第{round}ラウンドの後に首位の人が、そのまま勝つ割合：{rate}", en: "Whoever leads after round {round} wins {rate} of the time."}

lab-comparison: {ja: "{game}：比較", en: "{game}: comparison"}
lab-runs: {ja: "{players}人で、それぞれ{games:,}回の対戦。ボット：{bots}。シード：{seed}。", en: "Matches of each: {games:,}. Players: {players}. Bots: {bots}. Seed: {seed}."}
lab-as-it-is: {ja: 変更なし, en: as it is}
lab-on-seed: {ja: "シード {seed}", en: "seed {seed}"}
lab-differs: {ja: "「{base}」と「{side}」では、{count:,}項目にはっきりした差があります。", en: "Clear differences between “{base}” and “{side}”: {count:,}."}
lab-alike: {ja: "「{base}」と「{side}」に、はっきりした差はありません。", en: "No clear difference between “{base}” and “{side}”."}
lab-not-compared: {ja: "「{side}」と「{base}」は、比べられる対戦がありません。", en: "“{side}” and “{base}” have no matches to compare."}
lab-clear-ones: {ja: 差がはっきりしている項目：, en: "These differ:"}
lab-unclear-ones: {ja: はっきりした差のない項目：, en: "These show no clear difference:"}
lab-side-failures: {ja: "「{side}」では、{count:,}回の対戦が正常に終わりませんでした。比較には含めていません。", en: "Matches of “{side}” that did not end properly, and are left out: {count:,}."}
lab-change: {ja: "{name}：{before} → {after}、差 {difference}", en: "{name}: {before} → {after}, a difference of {difference}"}
lab-against: {ja: "「{base}」から「{side}」へ", en: "From “{base}” to “{side}”"}
lab-difference: {ja: 差, en: Difference}
lab-difference-in: {ja: "{side} − {base}", en: "{side} − {base}"}
lab-higher: {ja: 増える, en: higher}
lab-lower: {ja: 減る, en: lower}
lab-others-alike: {ja: "ほかの{count:,}項目には、はっきりした差はありません。", en: "No clear difference in the other figures: {count:,}."}
lab-others-differ: {ja: "細かい手順の回数も、{count:,}項目で変わります（--report のページに一覧があります）。", en: "Smaller steps whose counts also differ, listed in the page of --report: {count:,}."}
lab-title-overview: {ja: 並べて見る, en: Side by side}
lab-method-seeds:
  ja: どれも同じシードで対戦させ、同じシードの対戦どうしで差を取ります。割合の差は、引き算です（20%から25%なら +5%）。
  en: All play on the same seeds, and each match is set against the one on its seed. A difference of shares is a subtraction, so 20% to 25% is +5%.
lab-method-other-seeds:
  ja: それぞれ別のシードで対戦させています。割合の差は、引き算です（20%から25%なら +5%）。
  en: Each plays on seeds of its own. A difference of shares is a subtraction, so 20% to 25% is +5%.
lab-nothing-to-compare:
  ja: 比べるものがありません。もう1つのゲームか、--with バリアント名、--set 名前=1,2,3 を指定してください。
  en: There is nothing to compare. Name a second game, or give --with VARIANT or --set NAME=1,2,3.
lab-too-many-sides:
  ja: "組み合わせが{count:,}通りあります。一度に比べられるのは、{most}通りまでです。"
  en: "That makes {count:,} combinations, and at most {most} can be compared at once."
lab-bad-sweep:
  ja: "--set の「{typed}」が読めません。値はコンマで区切ります。桁区切りのコンマは書けません（例：goal=500,1000）。"
  en: "--set cannot read \"{typed}\". Commas divide the values, so a number cannot have one, as in goal=500,1000."
