faults:
  no-cards:
    message: "このファイルには、カードが見つかりません"
    hint: "「カード名」「枚数」「効果」などの見出しの下に、1行に1種類ずつカードを書いてください。"
  too-many-copies:
    message: "この行で、カードの合計が上限の {limit} 枚を超えます"
    hint: "枚数の列が正しいか確かめるか、表を2つのファイルに分けてください。"
  too-many-decks:
    message: "この表で、デッキの数が上限の {limit} を超えます"
    hint: "同じデッキの表を1つの見出しの下にまとめるか、ファイルを2つに分けてください。"
  maybe-headings:
    message: "この行はカードとして印刷しますが、見出しかもしれません"
    hint: "見出しなら、コマンドに --column {target}=名前{quote} を付けてください。"
  maybe-a-card:
    message: "この行は区切りやメモとして読み飛ばしますが、カードかもしれません"
    hint: "カードなら、枚数かテキストを書いてください。"
  maybe-a-title:
    message: "この行には名前しかありません。カードとして印刷しますが、区切りやメモかもしれません"
    hint: "カードでないなら、先頭に「※」を付けてください。"
  maybe-copies-column:
    message: "「{name}」の列はカードに印刷しますが、枚数かもしれません"
    hint: "枚数なら、コマンドに --column {target}=枚数{quote} を付けてください。違うなら、--column {target}=項目{quote} でこの注意が消えます。"
  maybe-notes-column:
    message: "「{name}」の列はカードに印刷しますが、制作用のメモかもしれません"
    hint: "印刷しないなら、コマンドに --column {target}=-{quote} を付けてください。このままでよければ、--column {target}=項目{quote} でこの注意が消えます。"
  maybe-back-column:
    message: "「{name}」の列は表面に印刷しますが、裏面に載せるものかもしれません"
    hint: "裏面に載せるなら、コマンドに --column {target}=裏面{quote} を付けてください。このままでよければ、--column {target}=項目{quote} でこの注意が消えます。"
  unheaded-column:
    message: "この列は見出しがないため、印刷しません"
    hint: "印刷するなら、見出しを書くか、コマンドに --column {target}=項目{quote} を付けてください。このままでよければ、--column {target}=-{quote} でこの注意が消えます。"
  beside-column:
    message: "この列はカードの表から離れているため、印刷しません"
    hint: "印刷するなら、コマンドに --column {target}=項目{quote} を付けてください。このままでよければ、--column {target}=-{quote} でこの注意が消えます。"
  picture-addresses:
    message: "「{name}」の列にあるウェブ上の画像は、読み込みません"
    hint: "画像を表と同じフォルダに保存して、ファイル名を書いてください。"
  maybe-a-deck:
    message: "シート「{name}」は印刷しませんが、カードの表かもしれません"
    hint: "印刷するなら、コマンドに --column {target}=デッキ{quote} を付けてください。このままでよければ、--column {target}=-{quote} でこの注意が消えます。"
  maybe-a-group:
    message: "「{name}」は印刷しませんが、カードの表かもしれません"
    hint: "印刷するなら、コマンドに --column {target}=デッキ{quote} を付けてください。このままでよければ、--column {target}=-{quote} でこの注意が消えます。"
  maybe-notes-sheet:
    message: "シート「{name}」はカードとして印刷しますが、メモかもしれません"
    hint: "印刷しないなら、コマンドに --column {target}=-{quote} を付けてください。このままでよければ、--column {target}=デッキ{quote} でこの注意が消えます。"
  maybe-twice:
    message: "シート「{name}」のカードの多くは別のシートにもあり、両方とも印刷します"
    hint: "このシートを印刷しないなら、コマンドに --column {target}=-{quote} を付けてください。このままでよければ、--column {target}=デッキ{quote} でこの注意が消えます。"
  maybe-copies-columns:
    message: "次の列はカードに印刷しますが、どれかが枚数かもしれません：{names}"
    hint: "枚数の列があれば、コマンドに --column {target}=枚数{quote} のように付けてください。なければ、--column {target}=項目{quote} でこの注意が消えます。"
  maybe-a-total:
    message: "この行はカードとして印刷しますが、枚数が上の行の合計と同じです"
    hint: "合計の行なら、先頭に「※」を付けてください。"
  maybe-sideways:
    message: "1行を1種類のカードとして印刷しますが、この表は1列が1種類のカードのようです"
    hint: "表をコピーして、新しいシートに「行/列の入れ替え」で貼り付けてください。"
  cut-at-hash:
    message: "YAML では # から後ろがコメントになるため、ここは印刷されません"
    hint: '印刷するなら、文章全体を「"」で囲んでください。コメントなら、# の後ろに空白を入れてください。'
