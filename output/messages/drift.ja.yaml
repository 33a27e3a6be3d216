faults:
  drift-card:
    message: '{change}動きは変わるのに、カード「{name}」の{language}の文章が変わりません'
    hint: words/ を見て、ここで使う言い回しに {…} の抜けがないか、別のものに同じ呼び名を付けていないかを確かめてください。
  drift-book:
    message: '{change}動きは変わるのに、{language}のルールブックが変わりません'
    hint: words/ を見て、ここで使う言い回しに {…} の抜けがないか、別のものに同じ呼び名を付けていないかを確かめてください。
  drift-own-definition:
    message: '{change}カード「{name}」の動きは変わるのに、そのカードの{language}の文章が変わりません'
    hint: これを使うのはそのカードだけです。カードの effect に直接書くか、words/ の言い回しに {…} の抜けがないかを確かめてください。
  drift-field:
    message: '{change}動きは変わるのに、{language}のカード「{name}」に印刷される内容が変わりません'
    hint: words/ でこの欄の quiet を外し、欄の値には1つずつ違う呼び名を付けてください。
  drift-tile:
    message: '{change}動きは変わるのに、{language}のタイル「{name}」に印刷される内容が変わりません'
    hint: タイルの欄は name の中に {欄の名前} と書き、マスの欄は colour か marks に指定すると印刷されます。値には1つずつ違う呼び名を付けてください。
  drift-declaration:
    message: '{change}動きは変わるのに、{language}のルールブックが変わりません'
    hint: words/ を見て、別のものに同じ呼び名を付けていないか、書き換えた組み込みの言い回しに {…} の抜けがないかを確かめてください。
  number-in-name:
    message: 「{name}」の呼び方に、数量「{text}」が入っています
    hint: 呼び方だけを書いてください。数量はルールから自動で入るので、ルールを変えても食い違いません。
  stale-note:
    message: 「{name}」のルールが、補足（note）を書いた後に変わっています
    hint: '補足を読み直し、今のルールと合っていれば「pin: {pin}」に書き換えてください。'

terms:
  change-made: 「{name}」と変えると
  change-dropped: 「{name}」を消すと
  change-added: 「{name}」を書き足すと
  in-ja: 日本語
  in-en: 英語
  in-en-ja: 日本語と英語
