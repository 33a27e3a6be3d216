icons-title: {ja: "Rulewright のアイコン", en: "Rulewright's icons"}
icons-how:
  ja: "使いたい絵の名前をクリックしてコピーし、カードの art や、game.yaml の look に書きます（例 art: 小麦）。日本語の名前でも英語の名前でも使えます。"
  en: "Click a name and copy it into a card's art, or under look in game.yaml, as in art: wheat. Any of an icon's names will do."
icons-only:
  ja: "名前に「{word}」を含むものだけを載せています。すべて見るには rulewright icons を実行してください。"
  en: "These are the icons with \"{word}\" in a name. Run rulewright icons to see them all."
icons-search: {ja: "名前で探す（例：剣、山、カード）", en: "Search by name"}
icons-none-here:
  ja: "見つかりません。漢字とかなを変えるか、短い言葉で探してみてください。"
  en: "Nothing matches. Try a shorter word."
icons-credit:
  ja: "アイコンは game-icons.net のもので、ライセンスは CC BY 3.0 です。ゲームを配布・販売するときは、作者名、game-icons.net、ライセンスを表示してください。"
  en: "The icons are from game-icons.net, under CC BY 3.0. When you share or sell a game, credit their authors and the site, and name the licence."
icons-no-match:
  ja: "名前に「{word}」を含むアイコンはありません。漢字とかなを変えてみるか、rulewright icons で一覧を作って絵から探してください。"
  en: "No icon has \"{word}\" in a name. Try a shorter word, or run rulewright icons and look through them all."
icons-is-folder:
  ja: "「{path}」はフォルダです。-o には、{example} のようにファイルの名前まで書いてください。"
  en: "\"{path}\" is a folder. Give -o a file's name, such as {example}."
icons-not-ours:
  ja: "「{path}」はアイコンの一覧ではないので、上書きしません。-o で別の名前を指定してください。"
  en: "\"{path}\" is not a page of icons, so it is left as it is. Give another name with -o."
icons-not-html:
  ja: "「{path}」という名前ではブラウザで開けません。-o には .html で終わる名前を指定してください。"
  en: "A browser would not open \"{path}\". Give -o a name that ends in .html."
icons-unwritable:
  ja: "「{path}」に書き込めません（{detail}）。-o で別の出力先を指定してください。"
  en: "Cannot write \"{path}\" ({detail}). Give another place with -o."
