no-game:
  ja: "ゲーム「{game}」が見つかりません。game.yaml のあるフォルダか、同梱のゲーム（{shipped}）を指定してください。"
  en: "There is no game \"{game}\". Give a folder that holds a game.yaml, or a shipped game ({shipped})."
no-variant:
  ja: "バリアント「{name}」がありません。このゲームにあるのは {known} です。"
  en: "There is no variant \"{name}\". This game has {known}."
no-variants:
  ja: "バリアント「{name}」がありません。ゲームのフォルダに variants/{name} を作り、違う部分だけを書いてください。"
  en: "There is no variant \"{name}\". Make the folder variants/{name} in the game, and write there only what differs."
bad-set:
  ja: "--set には「名前=値」の形で書いてください（「{typed}」と書かれています）。"
  en: "--set takes NAME=VALUE, not \"{typed}\"."
set-twice:
  ja: "--set で「{name}」に2つの値が指定されています。"
  en: "--set gives \"{name}\" two values."
no-setting:
  ja: "設定「{name}」がありません。このゲームの設定は {known} です。"
  en: "There is no setting \"{name}\". This game has {known}."
no-settings:
  ja: "設定「{name}」がありません。このゲームの game.yaml には settings がありません。"
  en: "There is no setting \"{name}\". This game's game.yaml has no settings."
setting-is-number:
  ja: "設定「{name}」は整数です。「{value}」は使えません。"
  en: "The setting \"{name}\" is a whole number, and cannot be \"{value}\"."
setting-is-switch:
  ja: "設定「{name}」は「はい」か「いいえ」です。「{value}」は使えません。"
  en: "The setting \"{name}\" is yes or no, and cannot be \"{value}\"."
no-language:
  ja: "このゲームには言語「{language}」がありません。game.yaml の languages にあるのは {known} です。"
  en: "This game has no language \"{language}\". Its game.yaml lists {known}."
checked: {ja: "問題は見つかりませんでした。", en: "No faults found."}
counted: {ja: "エラー {errors} 件、注意 {warnings} 件", en: "Errors: {errors}. Warnings: {warnings}."}
not-empty: {ja: "「{path}」はすでにあり、空のフォルダではありません。別の名前を指定してください。", en: "\"{path}\" exists and is not an empty folder. Give another name."}
created:
  ja: "「{path}」を作りました。{file} を開いて書き換え、次のコマンドを試してください。"
  en: "Created \"{path}\". Edit its {file}, then try:"
examples: {ja: "例：{total} 件中 {passed} 件が成功", en: "Worked examples: {passed} of {total} hold"}
example-changed: {ja: "{name}（{place}）：{message}", en: "{name} ({place}): {message}"}
examples-changed:
  ja: "次の {count} 件は、バリアントや設定によって結果が変わる例です。失敗には数えません。"
  en: "The variants or settings change these, which is no failure ({count}):"
matches: {ja: "{players}人のランダムな対戦：{total} 回中 {passed} 回が正常に終了", en: "Random matches of {players}: {passed} of {total} ended properly"}
bad-seat:
  ja: "席「{name}」は使えません。{known} の中から、カンマで区切って並べてください。"
  en: "A seat cannot be \"{name}\". List some of {known}, with commas between."
bad-seats: {ja: "このゲームは{low}〜{high}人用ですが、{count}人分の席が指定されました。", en: "This game takes {low} to {high} players, but {count} seats were given."}
bad-seats-exactly: {ja: "このゲームは{low}人用ですが、{count}人分の席が指定されました。", en: "This game is for {low}, but {count} seats were given."}
seats-and-players:
  ja: "--players は{players}人ですが、--seats には{count}人分あります。人数分を並べるか、全員に使うボットを1つだけ書いてください。"
  en: "--players is {players}, but --seats lists {count}. List one bot for each player, or a single one for all."
only-a-list:
  ja: "「{file}」はカードの表で、ルールがありません。表だけで使えるのは build、export、text、check です。この表からゲームを始めるコマンドです。"
  en: "\"{file}\" is a list of cards, with no rules. A list alone works with build, export, text and check. This starts a game from it:"
not-a-list:
  ja: "「{file}」は使えません。ゲームならそのフォルダを、カードの表なら .xlsx、.csv、.tsv、.yaml のどれかで保存したものを指定してください。"
  en: "\"{file}\" cannot be used. For a game, give its folder. For a list of cards, save it as .xlsx, .csv, .tsv or .yaml."
no-list:
  ja: "「{file}」というファイルが見つかりません。名前と、置いてあるフォルダを確かめてください。"
  en: "There is no file \"{file}\". Check its name and its folder."
list-in-game:
  ja: "{file} を、ルールのないカードの表として読みます。ゲーム全体なら、フォルダ（{path}）を指定してください。"
  en: "Reading {file} as a list of cards with no rules. For the whole game, give its folder ({path})."
bad-column:
  ja: "--column には「見出し=意味」の形で書いてください（「{typed}」と書かれています）。意味は、名前、枚数、テキスト、フレーバー、ID、絵、色、裏面、項目、デッキ、- のどれかです。「項目」は見出しと一緒に印刷する列、「デッキ」は印刷するシート、- は印刷しない列やシートです。"
  en: "--column takes HEADING=KEY, not \"{typed}\". The keys are name, copies, text, flavour, id, art, colour, back, field, deck and -, where field prints a column under its heading, deck prints a sheet, and - leaves either out."
no-column:
  ja: "{file} に「{name}」という見出しやシートはありません。"
  en: "{file} has no heading \"{name}\", and no such sheet."
column-of-game:
  ja: --column は、カードの表だけを読む時のものです。ゲームでは、game.yaml の headings に書いてください。
  en: --column is for a list of cards alone. In a game, write "headings" in game.yaml.
