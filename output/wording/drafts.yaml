draft-comma: {ja: 、, en: ", "}
draft-and-more: {ja: "{names} ほか{count}件", en: "{names} and {count} more"}
draft-unknown: {ja: "草案「{name}」がありません。このゲームの草案は {known} です。", en: "There is no draft \"{name}\". This game has {known}."}
draft-unknown-none:
  ja: "草案「{name}」がありません。このゲームには、まだ草案がありません。"
  en: "There is no draft \"{name}\". This game has no drafts yet."
draft-none:
  ja: 草案はまだありません。「rulewright draft freeze ゲーム 名前」で、今の状態を残せます。
  en: There are no drafts yet. "rulewright draft freeze GAME NAME" keeps the game as it is now.
draft-bad-name:
  ja: "「{name}」は草案の名前にできません。「草案8」のように、フォルダの名前にできる{limit}文字以内の名前にしてください。/ \\ : * ? \" < > | @ を含む名前、. や - で始まる名前、. で終わる名前、Windows が予約している名前（CON、NUL など）は使えません。"
  en: "A draft cannot be called \"{name}\". Give a name of up to {limit} characters that any folder could have, such as draft-8: without / \\ : * ? \" < > | or @, not starting with . or -, not ending with a dot, and not one that Windows reserves (CON, NUL and so on)."
draft-exists:
  ja: "「{name}」はすでに drafts フォルダにあります。草案は上書きしないので、別の名前を付けてください。"
  en: "The drafts folder already has \"{name}\". A draft is never overwritten, so give another name."
draft-shipped:
  ja: "「{game}」は同梱のゲームなので、書き換えられません。まず自分用の写しを作ってください。"
  en: "\"{game}\" is a shipped game, which is never written to. Make a copy of your own first:"
draft-frozen:
  ja: "「{name}」は保存済みの草案なので、書き換えられません。続きを作るには、draft restore でゲームをこの草案に戻すか、写しを作ってください。"
  en: "\"{name}\" is a frozen draft, which is never written to. To work on from it, use draft restore on its game, or make a copy:"
draft-not-here:
  ja: "「{path}」には書き込めません。草案や同梱のゲームのフォルダの外を指定してください。"
  en: "Nothing is written to \"{path}\". Give a place outside the folders of drafts and shipped games."
draft-newer:
  ja: "「{path}」は新しい Rulewright で作られたものです（形式 {found}。この版で読めるのは {known} まで）。Rulewright を更新してください。"
  en: "\"{path}\" was made by a newer Rulewright (format {found}; this one reads up to {known}). Update Rulewright."
draft-too-many-files:
  ja: "「{path}」には{limit}個を超えるファイルがあります。ゲームに関係のないものを、フォルダの外へ移してください。"
  en: "\"{path}\" has more than {limit} files. Move what is not part of the game out of the folder."
draft-too-large:
  ja: "ゲームのフォルダが{limit}GBを超えています。いちばん大きいのは {file}（{size}MB）です。大きなファイルを、フォルダの外へ移してください。"
  en: "The game's folder holds more than {limit} GB. The largest file is {file} ({size} MB). Move large files out of the folder."
draft-busy:
  ja: "別の rulewright が「{path}」の草案を扱っています。それが終わってから、もう一度実行してください。"
  en: "Another rulewright is working on the drafts of \"{path}\". Try again when it has finished."
draft-edited-meanwhile:
  ja: 作業の途中でファイルが書き換えられたため、ゲームは変更していません。もう一度実行してください。
  en: A file was edited while this was running, so the game has been left as it is. Try again.
draft-in-the-way:
  ja: "「{path}」は草案に残せないもの（リンク、セーブ、出力など）なので、上書きしません。別の場所へ移してから、もう一度実行してください。"
  en: "\"{path}\" is in the way, and is of a kind that no draft keeps, such as a link, a save or built output. Move it, and try again."
draft-cannot:
  ja: "「{path}」を読み書きできません（{detail}）。失われたものはありません。ほかのアプリで開いていれば閉じ、ディスクの空きを確かめて、もう一度実行してください。"
  en: "Cannot read or write \"{path}\" ({detail}). Nothing is lost. Close it if another program has it open, see that the disk has room, and try again."
draft-unfinished:
  ja: "復元か取り込みが途中で止まったため、このゲームには新旧のファイルが混ざっています。失われたものはありません。始める前の状態は草案「{name}」にあり、次のコマンドで戻せます。"
  en: "A restore or a promotion was cut short, so this game is a mix of old and new files. Nothing is lost. The draft \"{name}\" has the game as it was before, and this brings it back:"
draft-unfinished-damaged:
  ja: "復元か取り込みが途中で止まり、その記録（{path}）も壊れているため、始める前の状態がどの草案にあるか分かりません。このゲームには新旧のファイルが混ざっているかもしれません。草案の一覧から1つ選んで draft restore で戻すか、今のままでよければ、その記録のファイルを削除してください。"
  en: "A restore or a promotion was cut short, and its record ({path}) is damaged, so it is not known which draft has the game as it was. This game may be a mix of old and new files. Choose one from the list of drafts and bring it back with draft restore, or delete that record to go on with the game as it is."
draft-unfinished-gone:
  ja: "復元か取り込みが途中で止まりましたが、始める前の状態を残した草案「{name}」が見つかりません。このゲームには新旧のファイルが混ざっているかもしれません。草案の一覧から1つ選んで draft restore で戻すか、今のままでよければ {path} を削除してください。"
  en: "A restore or a promotion was cut short, and the draft \"{name}\", which had the game as it was, is gone. This game may be a mix of old and new files. Choose one from the list of drafts and bring it back with draft restore, or delete {path} to go on with the game as it is."
draft-edited:
  ja: "注意：草案「{name}」は、保存した後に書き換えられています（{files}）。"
  en: "Note: the draft \"{name}\" has been edited since it was frozen ({files})."
draft-made:
  ja: "今の状態を、草案「{name}」として {path} に保存しました（ファイル{count}個）。"
  en: "Froze the game as the draft \"{name}\", in {path} (files: {count})."
draft-links: {ja: "リンクは草案に含めていません：{files}", en: "Links are left out of a draft: {files}"}
draft-use: {ja: この後の変更点を見るコマンドと、この草案に戻すコマンドです。, en: "To see what you have changed since, and to go back to it:"}
draft-is-present: {ja: ← 今のゲームと同じ, en: ← the game as it is now}
draft-undated: {ja: （日時の記録なし）, en: (no date known)}
draft-already: {ja: "ゲームは草案「{name}」と同じです。何も変更していません。", en: "The game is the same as the draft \"{name}\". Nothing was changed."}
draft-restored: {ja: "ゲームを草案「{name}」に戻しました。", en: "Restored the draft \"{name}\"."}
draft-taken-out:
  ja: "その草案になかったファイルは、フォルダから外しました（草案「{name}」に残っています）：{files}"
  en: "Files that it did not have are out of the folder, and kept in \"{name}\": {files}"
draft-way-back:
  ja: "直前の状態は、草案「{name}」にあります。次のコマンドで戻せます。"
  en: "The draft \"{name}\" has the game as it was just before. To get that back:"
draft-before-restore: {ja: 復元前, en: before-restore}
draft-before-promote: {ja: 取り込み前, en: before-promote}
draft-restore-note: {ja: "「{name}」に戻す前に、自動で保存", en: "Frozen automatically, before restoring \"{name}\""}
draft-promote-note: {ja: "{what} を取り込む前に、自動で保存", en: "Frozen automatically, before promoting {what}"}

promote-what:
  ja: 取り込むものを、--variant 名前 か --set 名前=値 で指定してください。
  en: Say what to promote, with --variant NAME or --set NAME=VALUE.
promote-checking: {ja: 取り込んだ結果を確かめています…, en: Checking what the promoted game would be…}
promote-nothing: {ja: ゲームはすでにその設定です。何も変更していません。, en: The game has those settings already. Nothing was changed.}
promote-differs:
  ja: 取り込んだ結果がバリアントを重ねたゲームと同じにならないため、何も変更していません。--variant を付けて使い続けるか、手で書き写してください。
  en: The promoted files would not make the same game as the variants do, so nothing was changed. Go on using --variant, or copy the changes by hand.
promote-library:
  ja: "バリアントが共通ルールの「{name}」を変更しているため、取り込めません。バリアントの中で別の名前の定義にして、そちらを使ってください。"
  en: "A variant changes \"{name}\" from the library, which a game's own files cannot do. In the variant, define it under another name and use that."
promote-link:
  ja: "{file} はリンクなので、取り込めません。本物のファイルに置き換えてください。"
  en: "{file} is a link, so nothing can be promoted. Put the file itself in its place."
promote-former: {ja: "以前の {name} に付いていたコメント：", en: "Comments on the former {name}:"}
promoted: {ja: "{what} をゲーム本体に取り込みました。", en: "Promoted into the game: {what}."}
promote-written: {ja: "・書き換えたファイル（例を除く）：{names}", en: "- Files written, apart from examples: {names}"}
promote-folders: {ja: "・取り込んだバリアントのフォルダは外しました：{names}", en: "- The variants' folders are taken out: {names}"}
promote-tables: {ja: "・使わなくなった表は、コメントごと外しました：{names}", en: "- Tables that are no longer used are taken out, with their comments: {names}"}
promote-encoding:
  ja: "・元の文字コードでは書けない文字があるため、UTF-8 で保存しました：{names}"
  en: "- Now in UTF-8, since their old encoding lacks some of the new characters: {names}"
promote-handwritten:
  ja: "・変わったルールやなくなったものの手書きの文章（text、note）は、外しました：{names}"
  en: "- Your own wording (text, note) of what has changed or gone is taken out: {names}"
promote-unmeasured:
  ja: "・測る対象がなくなった指標（measure）{count}件を消しました：{names}"
  en: "- Measures of things that are gone are removed ({count}): {names}"
promote-set-aside:
  ja: "・新しいルールでは成り立たない例{count}件を、{folder} へ移しました。直して examples/ に戻せば、また使えます：{names}"
  en: "- Examples that no longer hold are moved to {folder} ({count}). Mend one and move it back to use it again: {names}"
promote-broken:
  ja: "・次のバリアントは、新しい本体には重ねられなくなりました。check に --variant を付けると、直す場所が分かります：{names}"
  en: "- These variants no longer check. Run check with --variant to see where to mend each: {names}"
promote-sheet:
  ja: "表計算のファイル（{file}）は書き換えないので、その表を変えるバリアントは取り込めません。変更を表に手で移してから、バリアントの表を消してください。"
  en: "A spreadsheet ({file}) is never rewritten, so a variant that changes its table cannot be promoted. Make those changes in it yourself, and delete the variant's table."
