# `rulewright new` puts these words in place of the starter's effects, in the new game's first language.

"instant: gain 3 coin":
  ja: コインを3枚もらう。
  en: Gain 3 coins.
"instant: may pay 3 coin: gain 5 vp":
  ja: コインを3枚払ってもよい。そうしたら5VPを得る。
  en: You may pay 3 coins to gain 5 VP.
"after you trade: gain 1 coin":
  ja: 商売したら、コインを1枚もらう。
  en: When you trade, gain 1 coin.
"after end_game: gain 1 vp per 2 your coin":
  ja: ゲーム終了時、コイン2枚につき1VP。
  en: At the end of the game, gain 1 VP for every 2 coins you have.
