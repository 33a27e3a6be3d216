faults:
  not-a-workbook:
    message: "このファイルは、Excel のブックとして読めません"
    hint: "パスワードを外し、「Excel ブック（.xlsx）」として保存し直してください。"
  unread-format:
    message: "{name} の形式は読めません"
    hint: "表計算ソフトで、.xlsx か CSV として保存してください。"
  sheet-too-large:
    message: "表が大きすぎます（上限は {rows} 行、{columns} 列です）"
    hint: "表の外の遠いセルに、何か入っていないか確かめてください。"
  cell-too-long:
    message: "セルの文字数が多すぎます（上限は {limit} 文字です）"
    hint: "短くしてください。"
  too-much-text:
    message: "このブックは、セルの文字数の合計が多すぎます（上限は {limit} 文字です）"
    hint: "カードのシートだけを、別のブックとして保存してください。"
  struck-row:
    message: "この行には取り消し線があるため、読みません（{text}）"
    hint: "使うなら、取り消し線を外してください。行を削除すると、この注意は消えます。"
  struck-words:
    message: "「{text}」には取り消し線があるため、読みません"
    hint: "使うなら、取り消し線を外してください。文字を削除すると、この注意は消えます。"
  pasted-picture:
    message: "シートに貼り付けた画像は、印刷されません"
    hint: "画像を1つずつファイルにしてブックと同じフォルダに置き、「絵」の列にファイル名を書いてください。"
  bad-quotes:
    message: 'この行の「"」が正しく閉じていません'
    hint: '「"」で始まるセルは、全体を「"」で囲み、中の「"」は2つ重ねます。表計算ソフトで保存すれば、そうなります。'
  no-headings:
    message: "見出しの行が見つかりません"
    hint: "カード名の列の上に「カード名」と書いてください。今の見出しを使うなら、game.yaml の headings で指定します。"
  stray-cell:
    message: "この行は、表の列の数よりセルが多くなっています"
    hint: '文章の中に区切りの記号（コンマなど）があるなら、そのセル全体を「"」で囲んでください。'
  unheaded-cell:
    message: "見出しのない列は読みません"
    hint: "印刷するなら、この列に見出しを付けてください。"
  maybe-a-note:
    message: この行もカードなどの1件として読みますが、メモのように見えます
    hint: メモなら、先頭に「※」を付けてください。
  nameless-row:
    message: "この行には名前がありません"
    hint: "名前を書くか、行を消してください。メモの行は「※」で始めると、読み飛ばします。"
  two-columns:
    message: "「{name}」の列と「{other}」の列が、同じものを指しています"
    hint: "どちらかの見出しを変えてください。"
  unknown-column:
    message: "「{name}」の列が何なのか、分かりません"
    hint: "見出しを直してください。"
  unused-column:
    message: "「{name}」の列は使われません"
    hint: '印刷するなら game.yaml の fields に「{name}: text」を、メモなら headings に「{name}: "-"」を書いてください。'
  date-cell:
    message: "このセルは日付か時刻になっていて、{value} と読まれます"
    hint: "「1-2」などが変換されたのなら、セルの書式を「文字列」にして入力し直してください。"
  formula-error:
    message: "このセルの式が {value} になっています"
    hint: "表計算ソフトで、式を直してください。"
  formula-unsaved:
    message: "このセルの式には、計算した値が保存されていません"
    hint: "表計算ソフトで開いて、上書き保存してください。"
  two-tables:
    message: "このファイルと {other} の両方に、同じ表があります"
    hint: "使わないほうを、名前を変えるか、別のフォルダーに移してください。"
  which-sheet:
    message: "このブックには、表のあるシートがいくつもあります（{known}）"
    hint: "game.yaml の table に、使うシートの名前を書いてください。"
  missing-table:
    message: "表「{name}」が見つかりません"
    hint: "ゲームのフォルダーに {name}.yaml、{name}.csv、{name}.xlsx のどれかを作るか、ここの名前を直してください。"
  not-whole:
    message: "「{value}」は整数として読めません"
    hint: "「3」のように、18桁までの数字だけで書いてください。"
  text-in-rule:
    message: "「{name}」は文章の項目なので、ルールでは使えません"
    hint: "ルールで使うなら、game.yaml でこの項目を number、flag、タグのどれかにしてください。"
  deck-size:
    message: "{name} は {size} 枚のはずですが、表の合計は {count} 枚です"
    hint: "表の枚数か、ここの数を直してください。"
  cards-do-nothing:
    message: このカードなど {count} 種類は、文章が印刷されますが、試遊では何も起こりません
    hint: 試遊でも働かせたいときは、effect（表計算なら「動作」の列）を書いてください。
  never-fires:
    message: "「{name}」はどこからも行われないので、この能力は働きません"
    hint: "名前が正しいか、それを行うルールがあるかを確かめてください。"
  never-in-play:
    message: "{name} のカードは場に出る所がないので、この能力は働きません"
    hint: "このカードを置く置き場に、game.yaml で「live: true」を付けてください。"
  missing-translation:
    message: "「{name}」には、言語 {language} の文章がありません（同じものが {count} 件）"
    hint: "訳を書き足してください。その言語が要らないなら、game.yaml の languages から外します。"

frame:
  in-sheet: "{file} の {row} 行目、{column} 列"
  in-workbook: "{file} のシート「{sheet}」の {row} 行目、{column} 列"
  headed: "{place}（{name}）"
