not-a-folder:
  ja: "「{path}」はフォルダではありません。-o で別の出力先を指定してください。"
  en: "\"{path}\" is not a folder. Give another place with -o."
inside-game:
  ja: "「{path}」はゲームの原稿を置く場所です。-o で別の出力先を指定してください。"
  en: "\"{path}\" is where a game's own files belong. Give another place with -o."
not-ours:
  ja: "「{path}」は build が作った記録のないファイルなので、上書きしません。名前を変えるか、-o で別の出力先を指定してください。"
  en: "There is no record that build wrote \"{path}\", so it is left as it is. Rename it, or give another place with -o."
kept-aside:
  ja: "「{path}」には手が加えられていたので、「{kept}」という名前で残しました。"
  en: "\"{path}\" was changed after it was built, so it is kept as \"{kept}\"."
bad-record:
  ja: "「{path}」を build の記録として読めません。このファイルを別の場所へ移すか、-o で別の出力先を指定してください。"
  en: "\"{path}\" cannot be read as a record of a build. Move it away, or give another place with -o."
newer-record:
  ja: "「{path}」は新しい版の Rulewright が書いたものです。Rulewright を更新するか、-o で別の出力先を指定してください。"
  en: "A newer Rulewright wrote \"{path}\". Update Rulewright, or give another place with -o."
output-busy:
  ja: "別の build が「{path}」に書き込んでいます。終わってから、もう一度実行してください。"
  en: "Another build is writing to \"{path}\". Try again when it has ended."
output-open:
  ja: "「{path}」を置き換えられません。開いたままなら閉じて、もう一度実行してください。前回の PDF はそのままです。"
  en: "Cannot replace \"{path}\". If it is open, close it and try again. The last PDFs are as they were."
disk-full:
  ja: "ディスクに空きがなく、「{path}」に書き込めません。前回の PDF はそのままです。"
  en: "The disk has no room for \"{path}\". The last PDFs are as they were."
output-unwritable:
  ja: "「{path}」に書き込めません（{detail}）。前回の PDF はそのままです。"
  en: "Cannot write to \"{path}\" ({detail}). The last PDFs are as they were."
language-left:
  ja: "{language}版には間違いがあるため、作っていません。「{path}」に前回の PDF があれば、そのままです。"
  en: "The {language} edition has faults and was not built. Whatever \"{path}\" held is as it was."
language-ja: {ja: 日本語, en: Japanese}
language-en: {ja: 英語, en: English}
try-draft:
  ja: "直す前に印刷したいときは、--draft を付けてください。できていない部分に「未実装」の印を付けて印刷します。"
  en: "To print it as it stands, add --draft: what is broken is stamped UNFINISHED, and the rest prints."
no-draft:
  ja: "game.yaml やバリアントの間違いでゲームの全体が分からないため、--draft でも印刷できません。先にそちらを直してください。"
  en: "Even --draft cannot print this: a fault in game.yaml or in a variant leaves the game itself unknown. Mend that first."
stamped:
  ja: "{language}版では、次の{count}か所に「未実装」の印を付けました。"
  en: "Stamped UNFINISHED in the {language} edition ({count}):"
stamped-more: {ja: "ほか{count}件", en: "and {count} more"}
bad-offset:
  ja: "--offset の「{typed}」を読めません。1.5,-2 のように、右へと下へのずれをミリメートル（±{limit}まで）で書いてください。"
  en: "Cannot read \"{typed}\" as an --offset. Give millimetres to the right and down, up to ±{limit} each, as in 1.5,-2."
too-wide-to-fold:
  ja: "用紙の半分に入らない大きさのカードがあるため、二つ折りにできません。--backs long を使ってください。"
  en: "Some cards do not fit on half a sheet, so they cannot be folded over. Use --backs long."
since-unknown:
  ja: "「{name}」という草案もゲームもありません。草案は次のとおりです：{known}"
  en: "There is no draft or game \"{name}\". The drafts are: {known}"
since-no-drafts:
  ja: "「{name}」という草案もゲームもありません。印刷した時に draft freeze で草案を残しておくと、次から --since に使えます。"
  en: "There is no draft or game \"{name}\". Keep a draft with draft freeze whenever you print, and --since can start from it."
since-unprintable:
  ja: "「{name}」の{language}版を作れないため、比べられません。--lang で言語を選ぶか、check で「{name}」を確かめてください。"
  en: "\"{name}\" has no {language} edition that can be printed, so there is nothing to compare with. Choose a language with --lang, or check \"{name}\"."
since-nothing:
  ja: "{language}版は、「{name}」から何も変わっていません。印刷し直すものはありません。"
  en: "Nothing has changed in the {language} edition since \"{name}\", so there is nothing to print again."
since-nothing-to-cut:
  ja: "{language}版には、「{name}」から入れ替えるカードやコンポーネントはありません。ほかの変更点は changes.pdf にあります。"
  en: "The {language} edition has no card or component to swap since \"{name}\". What else changed is in changes.pdf."
only-unknown:
  ja: "--only の「{name}」というカード、デッキ、タイルはありません。"
  en: "--only: there is no card, deck or tile \"{name}\" to print."
only-near:
  ja: "--only の「{name}」というカード、デッキ、タイルはありません。「{near}」のことですか？"
  en: "--only: there is no card, deck or tile \"{name}\" to print. Did you mean \"{near}\"?"
bad-base-url:
  ja: "--base-url には、https://example.com/my-game/ のようなフォルダのアドレスを書いてください（「{typed}」は使えません）。"
  en: "--base-url must be the address of a folder, such as https://example.com/my-game/, and \"{typed}\" is not."
export-tts:
  ja: "この JSON を Tabletop Simulator の Saves フォルダにコピーしてください。画像はこのパソコンにあるので、ほかの人に見せるには、ゲーム内の Upload All か --base-url を使います。"
  en: "Copy the JSON into Tabletop Simulator's Saves folder. Its images are on this computer: for others to see them, use Upload All in the game, or --base-url."
export-udonarium: {ja: この ZIP を、展開せずにユドナリウムの画面へドロップしてください。, en: "Drop the zip on Udonarium's window, without unpacking it."}
export-png: {ja: 画像は同じフォルダにあります。counts.csv は、それぞれの枚数と大きさの一覧です。, en: "The images are in the same folder, and counts.csv gives each one's copies and size."}

# On the pages of a draft
stamp-before: {ja: 【未実装】, en: "[UNFINISHED] "}
draft-of: {ja: "これは草稿です。未実装の部分が{count}か所あります。", en: "This is a draft, with {count} unfinished parts."}
draft-of-one: {ja: "これは草稿です。未実装の部分が1か所あります。", en: "This is a draft, with 1 unfinished part."}
draft-meaning:
  ja: "「未実装」の印がある部分には、作者が書いた内容をそのまま載せています。どう扱うかを決めてから遊んでください。"
  en: "A part stamped UNFINISHED shows what the designer wrote. Agree on how to play it before you start."
chapter-doubted:
  ja: "元になる設定に間違いがあるため、この章には抜けや誤りがあるかもしれません。"
  en: "What this chapter is made from has a fault, so something may be missing from it or wrong."
part-card: {ja: "カード「{name}」", en: "the card “{name}”"}
part-rule: {ja: "ルール「{name}」", en: "the rule “{name}”"}
part-row: {ja: "コンポーネント「{name}」", en: "the component “{name}”"}
part-word: {ja: "「{name}」の呼び名", en: "the words for “{name}”"}
part-chapter: {ja: "「{name}」の章", en: "the chapter “{name}”"}
part-players: {ja: プレイ人数, en: the number of players}
since-of-list:
  ja: --since は、草案のあるゲームでだけ使えます。カードを選んで印刷するには、--only を使ってください。
  en: --since needs a game with drafts. To print some cards of a list, use --only.
