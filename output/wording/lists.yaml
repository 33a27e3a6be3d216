# What was understood of a card list
list-read: {ja: "{file}を読みました：{counts}", en: "Read {file}: {counts}"}
list-western:
  ja: 文字化けしていたら、Excel で「CSV UTF-8」として保存し直してください。
  en: If any letter comes out wrong, save the file again as "CSV UTF-8".
list-design: {ja: "{count}種類", en: "{count} design"}
list-designs: {ja: "{count}種類", en: "{count} designs"}
list-copy: {ja: "合計{count}枚", en: "{count} copy"}
list-copies: {ja: "合計{count}枚", en: "{count} copies"}
list-sheet: {ja: "シート{name}をデッキにします：{counts}", en: "Sheet {name} is a deck: {counts}"}
list-deck: {ja: "{name}をデッキにします：{counts}", en: "{name} is a deck: {counts}"}
list-sheet-out: {ja: "シート{name}は印刷しません（{why}）", en: "Sheet {name} is left out ({why})"}
list-group-out: {ja: "{name}は印刷しません（{why}）", en: "{name} is left out ({why})"}

list-comma: {ja: "、", en: ", "}
list-quoted: {ja: "「{text}」", en: '"{text}"'}
list-with: {ja: "{text}（{remark}）", en: "{text} ({remark})"}
list-more: {ja: "ほか{count}件", en: "and {count} more"}
list-range: {ja: "{first}〜{last}", en: "{first}–{last}"}
list-row: {ja: "{numbers}行目", en: "row {numbers}"}
list-rows: {ja: "{numbers}行目", en: "rows {numbers}"}
list-line: {ja: "{numbers}行目", en: "line {numbers}"}
list-lines: {ja: "{numbers}行目", en: "lines {numbers}"}
list-passage: {ja: "{place}{text}", en: "{place} {text}"}
list-column: {ja: "{letter}列", en: "column {letter}"}

list-no-headings: {ja: 見出しの行はなく、すべての行をカードとして読みました。, en: "There is no row of headings, so the cards begin at once."}
list-two-heading-rows: {ja: "{rows}を合わせて見出しとして読みました。", en: "The headings take {rows}."}
list-columns: {ja: "列の意味：{columns}", en: "Columns: {columns}"}
list-taken: {ja: "{column}→{role}", en: "{column} → {role}"}
list-guessed: {ja: 中身から推測, en: judged by its cells}
list-role-id: {ja: ID, en: id}
list-role-name: {ja: カード名, en: name}
list-role-copies: {ja: 枚数, en: copies}
list-role-text: {ja: テキスト, en: text}
list-role-flavour: {ja: フレーバー, en: flavour}
list-role-art: {ja: 絵, en: picture}
list-role-colour: {ja: カードの色, en: colour}
list-role-back: {ja: 裏面, en: back}
list-role-switch: {ja: 印刷するかどうか, en: whether to print it}
list-fields: {ja: "そのまま印刷する列：{columns}", en: "Also printed: {columns}"}
list-columns-out: {ja: "印刷しない列：{columns}", en: "Not printed: {columns}"}

list-out-given: {ja: "--column で指定", en: "as --column says"}
list-out-hidden: {ja: 非表示, en: hidden}
list-out-empty: {ja: カードなし, en: no cards in it}
list-out-notes: {ja: メモや集計のようです, en: it looks like notes}
list-out-unlike: {ja: カードの表には見えません, en: it does not look like cards}
list-out-private: {ja: 制作用のメモ, en: a working note}
list-out-address: {ja: ウェブ上の画像, en: pictures on the web}
list-out-second: {ja: 絵と色は1つずつしか使えません, en: a card has one picture and one colour}
list-out-unheaded: {ja: 見出しなし, en: no heading}
list-out-beside: {ja: 表の横にある別の表, en: another table beside the cards}

list-skipped: {ja: "読み飛ばした行（{why}）：{passages}", en: "Skipped, {why}: {passages}"}
list-skipped-title: {ja: 見出しより上, en: above the headings}
list-skipped-around: {ja: カード以外の項目, en: as no card}
list-skipped-struck: {ja: 取り消し線, en: as struck through}
list-skipped-headings: {ja: 見出しの繰り返し, en: as the headings again}
list-skipped-remark: {ja: メモ, en: as a remark}
list-skipped-total: {ja: 合計などの集計, en: as a total}
list-skipped-section: {ja: 区切りの見出し, en: as a section's title}
list-skipped-numbers: {ja: 名前もテキストもなし, en: with no name or text}
list-skipped-below: {ja: 表の下のメモ, en: as a note under the table}
list-skipped-off: {ja: 印刷するかどうかの列が × や FALSE, en: as switched off}
list-struck-words: {ja: "取り消し線のため除いた文字：{passages}", en: "Words left out, as struck through: {passages}"}
list-all-blank-copies: {ja: 枚数の指定がないので、1枚ずつ印刷します。, en: "No quantity is given, so there is one copy of each."}
list-blank-copies: {ja: "枚数が空欄のため1枚：{rows}", en: "One copy, with the quantity blank: {rows}"}
list-no-copies: {ja: "0枚のため印刷しない：{rows}", en: "No copies, and so not printed: {rows}"}
list-all-nameless: {ja: カード名がないので、名前のないカードとして印刷します。, en: "No name is given, so the cards are printed without one."}
list-nameless: {ja: "名前なしで印刷：{rows}", en: "Printed with no name: {rows}"}
list-hidden-rows: {ja: "非表示ですが印刷します：{rows}", en: "Hidden, but printed: {rows}"}
list-dittos: {ja: "「〃」「同上」は上のセルと同じ内容にしました：{rows}", en: "A ditto stands for the cell above it: {rows}"}
list-untranslated: {ja: "訳のない所は、もう一方の言語のまま印刷：{rows}", en: "Partly in the other language, for want of a translation: {rows}"}

list-markup: {ja: "書式として読んだもの：{kinds}", en: "Taken as formatting: {kinds}"}
list-markup-bold: {ja: 太字, en: bold}
list-markup-italic: {ja: 斜体, en: italic}
list-markup-break: {ja: 改行, en: line breaks}
list-markup-entity: {ja: "&amp; などの文字参照", en: "entities such as &amp;"}
list-icons: {ja: "アイコンにしたもの：{names}", en: "Taken as icons: {names}"}
list-formats: {ja: "数値はシートの表示形式どおり：{examples} など", en: "Numbers are as the sheet shows them, such as {examples}"}
list-moved: {ja: "名前で見つけた画像：{changes}", en: "Pictures found by their names: {changes}"}
list-renamed: {ja: "重複などのため変えた ID：{changes}", en: "Ids that were taken, and so changed: {changes}"}

list-rewritten:
  ja: "{file} の形はゲームからはそのまま読めないため、カードを {table} に書き写しました。今後はこちらを直してください。"
  en: "A game cannot read {file} as it is laid out, so its cards were copied into {table}. Edit them there from now on."
own-backs:
  ja: カードごとの裏面は backs.pdf にあります。cards.pdf を印刷した紙の裏に、同じ順で印刷してください。両面印刷なら、--backs long で1つのファイルになります。
  en: "The cards' own backs are in backs.pdf, to print on the other side of the same sheets. For a duplex printer, --backs long puts both sides in one file."
size-of-game:
  ja: --size は、カードの表だけを読む時のものです。ゲームでは、game.yaml の look に size を書いてください。
  en: --size is for a list of cards alone. In a game, write "size" under "look" in game.yaml.
