# The wording of each diagnostic in Japanese. A name in braces is one of its facts.

faults:
  # Files
  newer-format:
    message: このゲームの形式は {found} ですが、この Rulewright が読めるのは形式 {known} までです
    hint: Rulewright を新しい版に更新してください。
  outside-folder:
    message: このファイルは、ゲームのフォルダーの外を指すリンクです
    hint: ファイルそのものを、ゲームのフォルダーにコピーしてください。
  file-too-large:
    message: ファイルが大きすぎます（上限は {limit} バイトです）
    hint: ファイルを分けるか、ゲームに関係のない部分を消してください。
  not-text:
    message: このファイルは文字として読めません
    hint: メモ帳などで開き、文字コードを UTF-8 にして保存し直してください。Excel では「CSV UTF-8」を選びます。
  unreadable-file:
    message: このファイルを開けません
    hint: ファイルがあるか、同じ名前のフォルダーになっていないか、他のアプリで開いたままになっていないかを確かめてください。
  missing-file:
    message: ファイル {name} が見つかりません
    hint: ゲームのフォルダーにこのファイルを作るか、ここの名前を直してください。
  shared-table:
    message: 表「{name}」は、すでに上で使われています
    hint: ものの種類ごとに、別のファイルを用意してください。
  misnamed-file:
    message: このファイルは、この名前では読み込まれません
    hint: ファイル名を {name} に変えてください。
  control-character:
    message: ここに目に見えない文字が入っています
    hint: その文字を消すか、この行を入力し直してください。

  # Variants
  misplaced-file:
    message: このファイルは、この場所では読み込まれません
    hint: フォルダ {folder} の中へ移してください。
  unknown-table:
    message: このファイルが変更する表「{name}」が、ゲームにありません
    hint: ゲームにある表は {known} です。
  includes-itself:
    message: このバリアントは、自分自身を含んでいます（{path}）
    hint: どれかの includes から外してください。
  too-many-variants:
    message: 含まれるバリアントが{limit}個を超えています
    hint: 採用が決まったものは、ゲーム本体へ取り込んでください。
  nothing-to-remove:
    message: 取り除く「{name}」が、ゲームにありません
    hint: 定義、表の行、または game.yaml にあるものの名前を書いてください。
  removed-name:
    message: 「{name}」は、バリアント {variant} で取り除かれています
    hint: そのバリアントの中で、ここも書き換えるか取り除いてください。
  variant-conflict:
    message: バリアント {first} と {second} が、どちらも「{name}」を変更しています（前者は {file}:{line}）
    hint: どちらか一方を使うか、両方を includes に入れたバリアントを作って「{name}」をそこで決めてください。

  # YAML
  yaml-colon:
    message: コロン（:）を含む内容は、項目名と同じ行には書けません
    hint: 'この行を「{key}: |」にして、次の行に字下げして「{value}」と書いてください。'
  yaml-tab:
    message: YAML ファイルでは、字下げにタブを使えません
    hint: タブを半角スペースに置き換えてください。
  yaml-wide-space:
    message: YAML ファイルでは、字下げに全角スペースを使えません
    hint: 全角スペース1つを、半角スペース2つに置き換えてください。
  yaml-separator:
    message: 項目名の後には、半角のコロンと半角スペースが必要です
    hint: '半角で「{key}: 」と書き、その後に内容を続けてください。'
  yaml-colour:
    message: 色をそのまま書くと、「#」から後がメモとして読み飛ばされます
    hint: '"{value}" のように、" " で囲んでください。'
  yaml-unclosed:
    message: ここで始まるかっこや引用符が、正しく閉じられていません
    hint: 半角の記号で閉じてください。かっこの中の項目は、半角の「,」で区切ります。
  yaml-syntax:
    message: ここから先の書き方が読み取れません
    hint: '各項目を「項目名: 内容」の形にして、字下げを前後の行とそろえてください。記号で始まる内容は " " で囲みます。'
  yaml-documents:
    message: 「---」の行で、ファイルが2つに区切られています
    hint: 「---」の行を消してください。
  yaml-alias:
    message: 「&{name}」という目印が、これより前にありません
    hint: 「*」を文字として書きたいときは、内容全体を " " で囲んでください。
  yaml-too-large:
    message: このファイルの項目が多すぎます（上限は {limit} 個です）
    hint: ファイルを分けるか、「*」と「&」による繰り返しを減らしてください。
  yaml-key:
    message: 項目名が読み取れません
    hint: '「項目名: 内容」の形で書いてください。「{」や「[」で始まる文は " " で囲みます。'
  duplicate-key:
    message: 「{name}」は、すでに {line} 行目に書かれています
    hint: どちらかを消してください。ここから別のカードなどが始まるなら、行の先頭に「- 」を付けます。
  unknown-key:
    message: 「{name}」という項目はありません
    hint: ここに書ける項目は次のとおりです：{known}
  misplaced-key:
    message: 「{name}」は、ここに書く項目ではありません
    hint: 次の場所に移してください：{place}
  colour-of-deck:
    message: デッキの「colour」には、色（{value}）ではなく、色分けに使う欄の名前を書きます
    hint: 'デッキ全体を1色にするには、look: {back_colour: "{value}"} と書いてください。'
  missing-key:
    message: 必要な項目「{name}」がありません
    hint: 「{name}:」と、その内容を書き足してください。
  unknown-choice:
    message: ここに「{name}」とは書けません
    hint: 次の中から選んでください：{known}
  out-of-range:
    message: '{value} は、ここに書ける数の範囲を外れています'
    hint: '{low} から {high} までの数を書いてください。'
  wrong-length:
    message: 並べた数が合いません
    hint: '{low} 個以上、{high} 個以下にしてください。'
  wrong-count:
    message: 並べた数が合いません
    hint: ちょうど {count} 個にしてください。
  bad-size:
    message: 「{value}」はカードの大きさとして読めません
    hint: 63x88 のように幅と高さをミリメートルで書くか、次の名前から選んでください：{known}
  size-out-of-range:
    message: 「{value}」の大きさのカードは印刷できません
    hint: 短い辺は{low}〜{short}mm、長い辺は{long}mm までにしてください。
  placed-twice:
    message: 「{name}」は、すでに {slot} に置かれています
    hint: 1つの項目を置けるのは、kind、stats、above、below のどれか1か所です。
  not-on-boards:
    message: "print: board のデッキでは、{name} は使われません"
    hint: "この指定を消してください。カードとして印刷するなら、print: board のほうを消します。"
  icon-of-card:
    message: カード「{name}」の絵は、ここには書けません
    hint: "カードの表の、そのカードのところに art: りんご のように書いてください。"
  few-colours:
    message: プレイヤーは最大{seats}人ですが、色が{count}色しかありません
    hint: 残りの席は標準の色になり、似た色が重なることがあります。人数分の色を並べてください。
  bad-colour:
    message: 「{value}」は色として読めません
    hint: '"#3f8f4f" のように、# と6桁の英数字（0〜9、a〜f）を " " で囲んで書いてください。'
  wrong-form:
    message: ここの書き方が、この項目に合いません
    hint: '{expected}を書いてください。'

  # Lines and blocks
  uneven-indent:
    message: この行の字下げが、上のどの行ともそろっていません
    hint: 同じまとまりの行と、行頭の空白の数をそろえてください。
  stray-indent:
    message: この行は、余分に字下げされています
    hint: 字下げを上の行とそろえるか、上の行の終わりに「:」を付けてください。
  empty-block:
    message: 「:」の後に何も書かれていません
    hint: 「:」に続けて、または次の行に字下げして、内容を書いてください。
  missing-colon:
    message: この行には「:」が必要です
    hint: 名前・タイミング・条件を書いたすぐ後に、「:」を付けてください。
  stray-colon:
    message: この行に「:」は付けられません
    hint: 「:」を消して、手順を1行に1つずつ書いてください。
  stray-else:
    message: この else に対応する行がありません
    hint: else は if・may・try のまとまりのすぐ後に、字下げをそろえて書いてください。
  unbalanced:
    message: かっこの「(」と「)」が対になっていません
    hint: 足りないかっこを書き足すか、このかっこを消してください。
  too-deep:
    message: 入れ子が深すぎます（上限は {limit} 段です）
    hint: 字下げやかっこの段数を減らしてください。
  too-many-cases:
    message: else if でつないだ場合分けが多すぎます（中にある場合分けも合わせて、上限は {limit} 通りです）
    hint: 後半を別の action・value・condition に分け、最後の else でそれを使ってください。
  too-many-definitions:
    message: 定義が別の定義を使う連なりが長すぎます（上限は {limit} 段です）
    hint: どれかの定義の中身を、それを使う定義の中に直接書いてください。
  line-too-long:
    message: 1行が長すぎます（かっこの中と記号も数えて、上限は {limit} 語です）
    hint: 一部に value や condition で名前を付けてください。value は各行の合計、condition は全行の「かつ」、either の下は「または」になります。
  unexpected-sign:
    message: 記号「{sign}」はここでは使えません
    hint: この記号を消してください。「等しい」は is と書き、メモは「#」の後に書きます。
  unexpected-word:
    message: ここに「{word}」は書けません
    hint: 語の順番と、この前に語や「:」が抜けていないかを確かめてください。
  unfinished-line:
    message: この行は途中で終わっています
    hint: この後に続く語を書いてください。
  missing-word:
    message: 「{word}」が足りません
    hint: この部分に「{word}」を書き足してください。
  extra-word:
    message: 「{word}」から後が余っています
    hint: つづりを確かめてください。不要なら消し、別の手順なら行を分けます。
  misplaced-guard:
    message: この行の後ろには、if や during を付けられません
    hint: 上の行に「if 条件:」と書き、その下にこの行を字下げしてください。
  misplaced-line:
    message: この行は、{where}には書けません
    hint: value と condition には式・if・else を書きます（either は condition だけです）。手順は action に書いてください。
  misplaced-ability:
    message: ずっと働く効果は、手順の途中には書けません
    hint: カードの effect の直下か、「rule 名前:」の下に移してください。
  misplaced-definition:
    message: 定義を、他のまとまりの中に書くことはできません
    hint: .rules ファイルに、字下げせずに書いてください。
  needs-definition:
    message: この行は、どの定義にも入っていません
    hint: 「action 名前:」などの行の下に、字下げして書いてください。
  needs-timing:
    message: いつ起こる効果なのかが書かれていません
    hint: 「{example}」のように、先にタイミングを書いてください。
  rule-in-examples:
    message: examples フォルダーには rule を書けません
    hint: rules フォルダーのファイルに移してください。
  only-in-examples:
    message: この行は、例（example）の中でしか使えません
    hint: 「example 名前:」の下に移すか、消してください。

  # Names and declarations
  unknown-name:
    message: 「{name}」という{what}はありません
    hint: つづりを確かめてください。新しいものなら、game.yaml か .rules ファイルに書き足します。
  bad-name:
    message: 「{name}」は名前として使えません
    hint: 名前に使えるのは文字・数字・「_」だけです。空白や記号を入れず、数字以外で始めてください。
  duplicate-name:
    message: 「{name}」という名前は、すでに {file} の {line} 行目で使われています
    hint: どちらかの名前を変えてください。
  reserved-name:
    message: 「{name}」は、すでに決まった意味のある語です
    hint: 別の名前を付けてください。
  bad-parameter:
    message: 定義の名前の後の書き方が正しくありません
    hint: 「action carry worker to cell:」のように、受け取るものの前に in・on・to などを、重ならないように付けてください。rule の名前の後には何も書きません。
  cycle:
    message: 定義が堂々巡りになっています：{path}
    hint: このうちのどれかを、他を使わない書き方に直してください。
  too-many-things:
    message: 扱うものの数が多すぎます（上限は {limit} 個です）
    hint: カード・コマ・場所の数を減らしてください。
  bad-shape:
    message: このマスの分け方では、1枚のタイルになりません
    hint: 0 から 5 の辺をそれぞれ1つのマスに割り当て、各マスの辺は時計回りに続けて並べてください。
  run-too-long:
    message: このボードでは、{direction}に {length} マスは並びません（{room} マスまでです）
    hint: length を {room} 以下にするか、ボードを大きくするか、along からその向きを消してください。
  no-run:
    message: このボードには、{direction}に並ぶマスがありません
    hint: along からその向きを消すか、ボードを大きくしてください。
  bad-holder:
    message: これを「{name}」ごとに持たせることはできません
    hint: player など、ものの種類を書いてください。資源を持てるのはプレイヤーとキャラクターだけです。
  not-a-deck:
    message: 「{name}」はカードの種類ではありません
    hint: decks にある名前を書いてください。どのカードでもよいなら card と書きます。
  zone-needs-owner:
    message: この設定は、持ち主のいる置き場でしか使えません
    hint: 'この置き場に「per: player」を書き足してください。'
  bad-field-type:
    message: この欄に「{name}」は使えません
    hint: 欄に入れられるのは、数（number）、はい・いいえ（flag）、タグ、場所、アクションです。from は、値が1つだけの欄どうしで使ってください。
  bad-score:
    message: score には、1行に1つずつ値を書きます
    hint: '「- highest: 名前」か「- lowest: 名前」と書いてください。同点のときに比べる値は、次の行に書きます。'
  action-has-parameters:
    message: 「{name}」は対象の指定が必要なので、ここには書けません
    hint: 名前の後に何も取らない定義を書いてください。
  nobody-acts:
    message: 「{name}」は誰の手番でもないので、これを誰が行うのかが決まりません
    hint: 「each player …」のように、行う人を書いてください。
  does-nothing:
    message: 「{name}」は印刷されますが、試遊では何も起こりません
    hint: 試遊でも働かせたいときは、手順や effect（表計算なら「動作」の列）を書いてください。
  unused-definition:
    message: 「{name}」は、どこからも使われていません
    hint: ルールかカードで使うか、不要なら消してください。

  # Values
  wrong-type:
    message: 「{text}」は{found}なので、ここには書けません
    hint: ここには{expected}を書いてください。
  needs-count:
    message: ここには数が必要ですが、ものの集まりが書かれています
    hint: 個数のことなら「count {text}」と書いてください。
  needs-any:
    message: ここには条件が必要ですが、ものの集まりが書かれています
    hint: 「1つでもあれば」という意味なら「any {text}」と書いてください。
  needs-one:
    message: ここには1つだけ書けますが、当てはまるものが複数あるかもしれません
    hint: 前の行で「choose {text}」と選んでください。必ず1つだけなら「the {text}」と書きます。
  value-is-flag:
    message: value の答えは、数かものでなければなりません
    hint: 「はい・いいえ」で答えるものは、value ではなく condition と書いてください。
  needs-else:
    message: 条件に当てはまらないときの答えがありません
    hint: '「else: …」の行を書き足してください。'
  needs-rounding:
    message: 割り算の端数の扱いが書かれていません
    hint: 切り捨てなら「rounded down」、切り上げなら「rounded up」を後ろに付けてください。
  needs-parentheses:
    message: 手順の中の計算には、かっこが必要です
    hint: 「draw (2 + 1)」のように、計算の部分をかっこで囲んでください。
  needs-range:
    message: 数の範囲が書かれていません
    hint: 「number from 1 to 6」のように範囲を書いてください。
  divide-by-zero:
    message: 0 で割ることはできません
    hint: 1 以上の数を書いてください。
  action-as-value:
    message: 「{name}」はアクションなので、値としては使えません
    hint: ここには値を書いてください。アクションを行うなら、別の行に書きます。
  not-a-number:
    message: 「{name}」は数ではないので、計算できません
    hint: 変えたいときは「set … to …」と書いてください。
  not-personal:
    message: 「{name}」は、誰にとっても同じものです
    hint: 前に付いている your などの語を消してください。
  this-outside-card:
    message: this（このカード）は、カードの効果の中でしか使えません
    hint: カードの名前を書くか、前の行で choose を使って選んでください。
  cannot-narrow:
    message: '{kind}を「{word}」で絞り込むことはできません'
    hint: この語を消すか、この種類のものに使える語に変えてください。
  cannot-hold:
    message: '{kind}が、{container}の中や上にあることはありません'
    hint: カードなら置き場を、コマなら場所やタイルを、マスならタイルやグループを書いてください。
  cannot-touch:
    message: '{kind}と{other}が隣り合うことはありません'
    hint: タイルはタイルと、場所やコマは場所やコマと比べてください。
  wrong-preposition:
    message: ここに「{word}」は合いません
    hint: 「{usage}」の形で書いてください。
  missing-argument:
    message: 「{name}」の後に書くものが足りません
    hint: 「{usage}」の形で書いてください。

  # Steps and abilities
  not-a-step:
    message: この行には、何をするのかが書かれていません
    hint: アクションの名前で始めてください。条件なら、前に if か require を付けます。
  needs-amount:
    message: 「{name}」の個数が書かれていません
    hint: 「1 {name}」のように、前に数を書いてください。
  needs-resource:
    message: どの資源なのかが書かれていません
    hint: 数の後に、game.yaml にある資源の名前を書いてください：{known}
  not-on-a-card:
    message: 「{name}」はカードごとの状態ではないので、カードの移動では消せません
    hint: '「per: card」を書き足すか、until_moved を消してください。'
  bad-tiles:
    message: このタイルは、六角形としても正方形としても読めません
    hint: 六角形なら rings と cells.shape を、正方形なら columns と rows を書いてください。正方形のタイルは grid と一緒には使えません。
  bad-drawing:
    message: このタイルの drawing を読めません
    hint: 最初のタイルと同じく、1〜{count}の数字を{side}個ずつ{side}行並べ、cells を{count}個書いてください。同じ数字は、ひとつながりにします。
  not-fixed:
    message: これは、カードの内容だけからは計算できません
    hint: shows・requires・advises に書く定義は、カード1枚を対象とし、項目、設定、同様の定義だけを使います。shows の値は、修正されたり、人数で変わったりしてはいけません。
  substandard:
    message: このカードは、ゲームの条件「{name}」を満たしていません
    hint: カードか条件を見直してください。
  substandard-with:
    message: このカードは、{players}人で遊ぶ時、ゲームの条件「{name}」を満たしていません
    hint: カードか条件を見直してください。
  bad-goods:
    message: 「{text}」を、資源とその個数として読めません
    hint: 資源の名前と整数を1回ずつ書き、資源の間を「,」か「、」で区切ってください。使える資源：{known}
  misplaced-goods:
    message: 「{text}」は資源の組なので、ここには書けません
    hint: 資源の組は、gain・pay・lose・steal の後に書くか、is nothing で有無を調べます。
  bad-substitute:
    message: どの資源を、どの資源の代わりに支払えるのかが読み取れません
    hint: 「allow 金貨 instead of 木材 or 石材」のように書いてください。持ち主の種類が同じで、互いに別の資源に限ります。
  too-many-substitutes:
    message: 代用に関わる資源が{limit}種類を超えています
    hint: 代用に関わる資源を減らしてください。
  repeated-resource:
    message: 1つの手順に「{name}」が2回出てきます
    hint: 個数をまとめるか、2行に分けてください。
  needs-zone:
    message: 「{name}」に必要な置き場（{role}）が決まっていません
    hint: 'game.yaml の zones で、使う置き場に「role: {role}」を書き足してください。'
  needs-name:
    message: 「{name}」の後には、名前をそのまま書く必要があります
    hint: サイコロ・キーワード・値の名前を直接書いてください。
  only-hooked:
    message: 「{name}」は自動的に起こることなので、手順には書けません
    hint: これが起きたときの効果なら「after anyone {name} …:」と書いてください。
  bad-sealed:
    message: secretly は、全員が同時に1つずつ選ぶ手順にだけ使えます
    hint: 「each player secretly discard card in their hand」のように書いてください。
  bad-passing:
    message: パスするまで繰り返す may は、全員か、決まった1人の手順にだけ使え、else は付けられません
    hint: 「each player may … until all pass」か「may … until you pass」の形で書いてください。
  nothing-to-choose:
    message: 何の中から選ぶのかが書かれていません
    hint: 「choose card in your hand」のように、選ぶものの種類を書いてください。
  cannot-change:
    message: 「{name}」は書き換えられません
    hint: 書き換えられるのは、game.yaml の state と resources にあるものだけです。
  use-gain:
    message: 資源「{name}」の増減には、add や subtract を使いません
    hint: 「gain 1 {name}」「pay 1 {name}」「lose 1 {name}」のように書いてください。
  cannot-hook:
    message: 「{name}」に、この形の効果は付けられません
    hint: after・before・instead of はアクションに、add・set は値に、allow・forbid は条件に使います。最初からある語には、効果を付けられないものもあります。
  nothing-to-offer-in:
    message: 「{name}」には、選択肢を加える先がありません
    hint: 手順に「choose one:」があるアクションを書いてください。
  too-complex:
    message: このルールは複雑すぎて動かせません
    hint: 一部を、別の action・value・condition に分けてください。

  # Advice to bots
  shared-estimate:
    message: 「{name}」は全員で同じ値なので、誰が優勢かをボットが判断できません
    hint: 得点と同じように、「you」か「your」を使った値を指定してください。
  needs-strategy-name:
    message: 戦略には1語の名前が必要です
    hint: 「strategy 内政重視:」のように書いてください。
  seat-name:
    message: 「{name}」は席に着く人やボットの呼び名としてすでに使われているので、戦略の名前にはできません
    hint: 別の名前にしてください。
  strategy-in-examples:
    message: 戦略は examples フォルダーには書けません
    hint: rules フォルダーのファイルに移してください。
  not-a-preference:
    message: 戦略の各行には、優先するものか避けるものを1つだけ書きます
    hint: 「prefer …」（優先する）か「avoid …」（避ける）と書いてください。条件は同じ行の最後に「if …」と書きます。
  not-an-option:
    message: 「{text}」はプレイヤーが選ぶものではありません
    hint: アクションの名前か、「card in your hand」のような選ぶ対象を書いてください。条件はその後ろに「if …」と書きます。
  action-alone:
    message: 戦略では、「{name}」の後ろに対象や数を続けられません
    hint: 「{name}」だけを書いてください。どれを対象に選ぶかは、別の行に書きます。
  never-fits:
    message: この行に当てはまる選択肢が出てくることはないので、この行には効果がありません
    hint: 「may」や「choose one」の選択肢の最初にあるアクションか、プレイヤーが選ぶものの種類を書いてください。「during」があれば、それも確かめてください。

  # Measures
  needs-measure-name:
    message: 指標には1語の名前が必要です
    hint: 「measure 戦争の回数:」のように書いてください。
  measure-in-examples:
    message: 指標は examples フォルダーには書けません
    hint: rules フォルダーのファイルに移してください。
  not-a-reading:
    message: この指標の各行には、いつ測るかを after か before で書きます
    hint: '「after anyone war: 1」のように書いてください。ゲーム終了時に1回だけ測るものは、別の指標にします。'
  not-measurable:
    message: 指標で測れるのは、数、条件、1つのもののどれかです
    hint: 個数を測るなら、前に count を付けてください。
  mixed-measure:
    message: この行は、上の行と違う種類のものを測っています
    hint: 1つの指標の中では、数・条件・もののどれかにそろえ、you か anyone かもそろえてください。
  whose-measure:
    message: 誰についての指標なのかが分かりません
    hint: 1人あたりの値なら「after you …」、対戦全体の値なら「after anyone …」と書きます。anyone の行では you と your は使えません。

  # Words and print
  missing-words:
    message: 「{name}」の呼び方が words/{language}.yaml にありません
    hint: 「words:」の下に、次のような行を書き足してください：{example}
  missing-card-name:
    message: 「{name}」には、言語 {language} での名前がありません
    hint: '「name:」の中に「{language}: 名前」を書き足してください。'
  unknown-word-key:
    message: 「{name}」というものは、このゲームにありません
    hint: 名前を直すか、この項目を消してください。
  unknown-slot:
    message: ここに「{name}」は差し込めません
    hint: '{ } の中に書けるのは次のとおりです：{known}'
  missing-slot:
    message: 「{name}」の言い回しに「{slot}」が入っていません
    hint: 言い回しの中の合う位置に {{slot}} を書き足してください。
  number-in-phrase:
    message: 「{name}」の言い回しに数が入っています
    hint: 言い回しには呼び方だけを書いてください。数はルールから自動で入るか、{ } で差し込まれます。
  bad-verb:
    message: 「{text}」が、動詞の言い切りの形で終わっていません
    hint: 「置く」「得る」「建設する」のような形で終えてください。
  bad-braces:
    message: 「{text}」の「{」と「}」が対になっていません
    hint: 差し込む名前を1つずつ、{ と } で囲んでください。
  stale-pin:
    message: 「{name}」のルールが、手書きの文章を書いた後に変わっています
    hint: '文章を読み直し、今のルールと合っていれば「pin: {pin}」に書き換えてください。'
  missing-pin:
    message: 「{name}」の手書きの文章に、ルールと照らし合わせた印がありません
    hint: '文章がルールと合っていることを確かめて、「pin: {pin}」を書き足してください。'
  ambiguous-variable:
    message: ここには「{name}」が複数出てくるため、文章でどれを指すのか区別できません
    hint: 1つに「as 名前」で名前を付け、その呼び方を words フォルダーのファイルに書いてください。
  text-overflow:
    message: 「{name}」の文章は、文字を 6.5 ポイントまで小さくしても収まりません
    hint: 効果かフレーバーテキストを短くしてください。
  unknown-icon:
    message: 「{name}」というアイコンはありません。絵を入れずに印刷します
    hint: rulewright icons で一覧を見られます。自分の絵を使う時は、art/farm.png のようにファイル名を拡張子まで書いてください。
  missing-image:
    message: 画像「{name}」が見つかりません。絵を入れずに印刷します
    hint: art/farm.png のように、ゲームや表のあるフォルダから見た場所を書いてください。
  image-outside:
    message: 画像「{name}」はゲームや表のあるフォルダの外にあるので使えません。絵を入れずに印刷します
    hint: 画像をそのフォルダの中へコピーして、art/farm.png のように、そこから見た場所を書いてください。
  bad-image:
    message: 「{name}」を画像として読めません。絵を入れずに印刷します
    hint: PNG、JPEG、WebP、GIF、BMP、TIFF、SVG のどれかで保存し直してください。
  bad-svg:
    message: SVG「{name}」を描けません。絵を入れずに印刷します
    hint: ほかの画像を「リンク」で置いているなら「埋め込み」にして保存し直すか、PNG で書き出してください。
  image-too-large:
    message: 画像「{name}」は大きすぎます。絵を入れずに印刷します
    hint: "{megabytes}MB、{megapixels}メガピクセルまでです。カードには、長い辺が1500ピクセルあれば足ります。"
  missing-template:
    message: テンプレート「{name}」がゲームのフォルダにありません
    hint: game.yaml のあるフォルダから見た場所を書いてください。
  bad-template:
    message: "テンプレートからカードを作れません：{detail}"
    hint: 使える変数は docs/looks.ja.md にあります。
  template-variable:
    message: テンプレートに「{name}」という変数はありません
    hint: 使える変数は docs/looks.ja.md にあります。項目は、game.yaml の fields にある名前で書きます。
  template-arguments:
    message: かっこの中が {usage} の形になっていません
    hint: 幅（width）、高さ（height）、大きさ（size）は、単位を付けずに数だけを書いてください。
  template-image:
    message: テンプレートからは、image でファイルを開けません
    hint: << picture("絵/枠.png", 55, 38) >> のように、picture に場所と幅と高さを書いてください。
  template-font:
    message: フォント「{name}」は使えません。Noto Sans JP で印刷します
    hint: どのパソコンでも同じ仕上がりになるよう、同梱のフォントだけを使います。
  template-braces:
    message: 二重の波かっこでは、値が入りません
    hint: << card.name >> のように、<< と >> で囲んでください。
  template-package:
    message: テンプレートでは Typst のパッケージを使えません
    hint: パッケージはインターネットから取ってくるものです。必要な部分をテンプレートの中に書いてください。
  aid-overflow:
    message: 「{name}」は、早見表の1ページに入りきりません
    hint: look の aid に挙げる項目を減らしてください。
  aid-entry:
    message: 「{name}」はルールブックに項目がないため、早見表に載せられません
    hint: words に名前を書くと、項目になります。
  missing-glyph:
    message: 次の文字は、フォントにないため印刷できません：{characters}
    hint: 別の文字に置き換えてください。

  # Examples and trial matches
  expectation:
    message: 「{expected}」となるはずが、そうなりませんでした
    hint: 例とルールのどちらが正しいかを確かめて、直してください。
  expectation-found:
    message: 「{expected}」となるはずが、実際は {found} でした
    hint: 例とルールのどちらが正しいかを確かめて、直してください。
  expectation-compared:
    message: 「{expected}」となるはずが、実際は左が {found}、右が {wanted} でした
    hint: 例とルールのどちらが正しいかを確かめて、直してください。
  expectation-counted:
    message: 「{expected}」となるはずが、当てはまるものの数は {found} でした
    hint: 例とルールのどちらが正しいかを確かめて、直してください。
  example-stopped:
    message: この手順を行えなかったため、例が途中で止まりました
    hint: '{file} の {line} 行目で止まりました。必要なものを「given:」の下で用意してください。'
  answer-unused:
    message: 答え「{name}」は使われませんでした
    hint: この答えを消してください。選択肢が1つだけのときは、自動で選ばれます。
  dice-unused:
    message: この例には、使われなかったサイコロの目があります
    hint: dice の後の余分な数を消してください。
  answer-offered:
    message: 選べないはずの「{name}」が、選択肢に入っていました
    hint: このときの選択肢は次のとおりです：{known}
  answer-not-offered:
    message: 「{name}」は選択肢にありませんでした
    hint: このときの選択肢は次のとおりです：{known}
  answer-missing:
    message: この選択への答えが、例に書かれていません
    hint: 例の answer の行に、次のどれかを書き足してください：{known}

# Faults that a running match meets. Their codes may also stand above, for the same fault found by reading.
in-play:
  endless:
    message: ルールの処理がいつまでも終わりません（シード {seed}、{players} 人）
    hint: repeat until の条件がいつか成り立つか、効果どうしが互いを起こし続けていないかを確かめてください。
  overflow:
    message: ここで数が大きくなりすぎました（シード {seed}、{players} 人）
    hint: 掛け算が何度も繰り返されていないかを確かめてください。
  divide-by-zero:
    message: ここで 0 による割り算が起きました（シード {seed}、{players} 人）
    hint: 割る数が 0 になる場合を、先に if で分けてください。
  too-deep:
    message: 効果の連鎖が長くなりすぎました（シード {seed}、{players} 人）
    hint: どれかの効果に「once per turn」などの回数制限を付けてください。
  too-many-options:
    message: 選択肢が多すぎます（シード {seed}、{players} 人）
    hint: 選ぶ範囲を狭めるか、2回の選択に分けてください。
  wrong-holder:
    message: これを持っていない相手が指定されました（シード {seed}、{players} 人）
    hint: ここで指している相手が、game.yaml の per に書いた種類と合っているかを確かめてください。
  forced-die:
    message: このサイコロにない目が、例で指定されています（シード {seed}、{players} 人）
    hint: dice の後の数を直してください。
  unfinished:
    message: ゲームが終わりませんでした（シード {seed}、{players} 人）
    hint: ラウンド数の上限を設けるなどして、必ず end_game にたどり着くようにしてください。
  lost-component:
    message: ゲームの途中で、カードかコマの数が合わなくなりました（シード {seed}、{players} 人）
    hint: ゲームではなく Rulewright の不具合です。ゲームのフォルダーとシードを添えて、開発者にお知らせください。

terms:
  action: アクション
  condition: 条件
  value: 値
  resource: 資源
  keyword: キーワード
  name: 名前
  kind: 種類
  field: 欄
  shared-zone: 共有の置き場
  in-formula: この値や条件の定義の中
  among-steps: 手順の中
  form-object: '「項目名: 内容」の形の項目'
  form-array: '[a, b] の形か、「- 」で始まる行を並べた一覧'
  form-string: 1つの語か文（「{」や「[」で始まるなら " " で囲んだもの）
  form-integer: 3 のような整数
  form-boolean: 「はい」か「いいえ」（yes か no）
  type-number: 数
  type-flag: 条件（はい・いいえ）
  type-nothing: 「なし」
  type-anyone: プレイヤーかキャラクター
  along-rows: 横
  along-columns: 縦
  along-diagonals: 斜め
  type-zone: カードの置き場
  type-collection: ものの集まり
  type-kind: 「{name}」
  type-one: 1つの「{name}」
  type-many: 「{name}」の集まり

subjects:
  thinking: 実際の手ではなく、ボットが先を読んだり途中の得点を数えたりしている間に起きました。ボットはそこで考えるのをやめました
  row: '{name} の中'
  card: カード {name} の中
  action: アクション {name} の中
  value: 値 {name} の中
  condition: 条件 {name} の中
  rule: ルール {name} の中
  example: 例 {name} の中
  strategy: 戦略 {name} の中
  measure: 指標 {name} の中

frame:
  error: エラー
  warning: 注意
  example-fails: 例「{name}」が成り立たなくなっています。
  example-fails-in-print: 例「{name}」が成り立たなくなったため、ルールブックには載せません。
  examples-fail: 例「{name}」ほか {count} 件が成り立たなくなっています。
  examples-fail-in-print: 例「{name}」ほか {count} 件が成り立たなくなったため、ルールブックには載せません。
  did-you-mean: 「{name}」の間違いではありませんか？
