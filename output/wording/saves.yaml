# A wrong call
game-needed:
  ja: "ゲームを指定してください。保存した対戦の続きなら --resume を使います。"
  en: "Name a game, or go on with a saved match by --resume."
resume-or-replay: {ja: "--resume と --replay は、どちらか一方だけ指定してください。", en: "Give --resume or --replay, but not both."}
seed-is-saved:
  ja: "保存した対戦のシード（{seed}）は変えられません。--seed を外してください。"
  en: "A saved match keeps its seed ({seed}). Leave out --seed."
rules-are-saved:
  ja: "--resume は保存したときのルールで再開します。--variant と --set を外すか、別のルールで試すなら --replay を使ってください。"
  en: "--resume goes on under the saved rules. Leave out --variant and --set, or try other rules with --replay."
seats-are-saved:
  ja: "この対戦は{players}人ですが、--seats には{count}人分あります。"
  en: "This match has {players} players, but --seats lists {count}."
players-changed:
  ja: "この対戦は{players}人ですが、今のルールでは{players}人で遊べません。--resume なら、保存したときのルールで開けます。"
  en: "This match has {players} players, which the rules no longer allow. --resume opens it under the saved rules."
another-game:
  ja: "「{path}」は『{title}』の対戦で、「{game}」のものではありません。ゲームの指定を省けば再開できます。"
  en: "\"{path}\" is a match of {title}, not of \"{game}\". Leave out the game to resume it."
replay-needs-game:
  ja: "この対戦のゲームのフォルダが見つかりません。play の後に、今のフォルダを指定してください。"
  en: "This match's game is no longer where it was. Name its folder after play."
save-exists:
  ja: "「{path}」はすでにあるので、上書きしません。--save には新しい名前を指定してください。保存した対戦の続きなら --resume を使います。"
  en: "\"{path}\" exists, and will not be overwritten. Give --save a new name, or go on with a saved match by --resume."
save-suffix:
  ja: "「{path}」はゲームのファイルと紛らわしい名前です。「{better}」のような名前にしてください。"
  en: "\"{path}\" could be taken for a file of the game. Use a name such as \"{better}\"."
save-unwritable: {ja: "「{path}」に保存できません（{detail}）。", en: "Cannot save to \"{path}\" ({detail})."}

# A file that cannot be opened
save-missing: {ja: "「{path}」というファイルがありません。", en: "There is no file \"{path}\"."}
save-unreadable: {ja: "「{path}」を読めません（{detail}）。", en: "Cannot read \"{path}\" ({detail})."}
not-a-save: {ja: "「{path}」は Rulewright のセーブファイルではありません。", en: "\"{path}\" is not a Rulewright save."}
save-too-large: {ja: "「{path}」は大きすぎます。セーブファイルは {limit} MB までです。", en: "\"{path}\" is too large. A save is at most {limit} MB."}
save-cut-short:
  ja: "セーブファイル「{path}」は、途中で切れているか壊れています（{line}行目）。"
  en: "The save \"{path}\" is cut short or damaged, at line {line}."
save-newer:
  ja: "「{path}」は新しい Rulewright で保存されています（形式 {found}。この版で読めるのは {known} まで）。Rulewright を更新してください。"
  en: "\"{path}\" was saved by a newer Rulewright (format {found}; this one reads up to {known}). Update Rulewright."
save-arranged:
  ja: "「{path}」は途中の局面から始めた対戦で、この版では開けません。Rulewright を更新してください。"
  en: "\"{path}\" starts from an arranged table, which this version cannot open. Update Rulewright."
save-damaged: {ja: "セーブファイル「{path}」の {part} が壊れています。", en: "In the save \"{path}\", {part} is damaged."}
save-bad-step: {ja: "セーブファイル「{path}」の、steps の{number}番目が壊れています。", en: "In the save \"{path}\", step {number} is damaged."}
save-bad-rules:
  ja: "セーブファイル「{path}」の中のルールに、上の誤りがあります。ファイルが書き換えられたようです。"
  en: "The rules inside the save \"{path}\" have the faults above. It seems to have been edited."
save-does-not-fit:
  ja: "セーブファイル「{path}」の steps は、{number}番目あたりから中のルールと合いません。ファイルが書き換えられたようです。--replay なら、合うところまで開けます。"
  en: "In the save \"{path}\", the steps stop fitting its rules at about step {number}. It seems to have been edited. --replay opens it as far as they fit."

# Why a file could not be written
because-missing: {ja: "フォルダがありません", en: "there is no such folder"}
because-replaced: {ja: "ほかで書き換えられています", en: "something else has changed it"}

# While playing
saving-to: {ja: "選択のたびに「{path}」へ保存します。", en: "Saving to \"{path}\" after every choice."}
not-saved:
  ja: "「{path}」に保存できませんでした（{detail}）。対戦はこのまま続けられます。次の選択でもう一度試します。"
  en: "Could not save to \"{path}\" ({detail}). The match goes on, and the next choice will try again."
saved-again: {ja: "「{path}」に保存できました。", en: "Saved to \"{path}\" again."}
rescued: {ja: "「{path}」に保存できないため、代わりに「{other}」へ保存しました。", en: "Could not save to \"{path}\", so the match is in \"{other}\"."}
not-rescued: {ja: "最後の状態は、どこにも保存できませんでした。", en: "The latest state could not be saved anywhere."}
how-to-resume: {ja: "続きから遊ぶには：rulewright play --resume \"{path}\"", en: "To go on: rulewright play --resume \"{path}\""}
how-to-replay:
  ja: "ルールを直したら、同じ対戦で確かめられます：rulewright play --replay \"{path}\""
  en: "Once the rules are mended, try the same match: rulewright play --replay \"{path}\""
undone: {ja: "ひとつ前の選択に戻りました。", en: "Went back to the previous choice."}
nothing-to-undo: {ja: "これより前には戻れません。", en: "There is no earlier choice to go back to."}
referee-undoes: {ja: "巻き戻せるのは、マスターだけです。", en: "Only the game master can rewind the game."}
undo-or-leave: {ja: "u：ひとつ前の選択に戻る　Enter：終わる", en: "u: undo, Enter: finish"}

# Resuming
resumed: {ja: "「{path}」を開きました（選択{count}回）。", en: "Opened \"{path}\". Choices so far: {count}."}
rules-differ:
  ja: "保存した後に {files} が変わっています。この対戦は、保存したときのルールのままです。今のルールで試すには --replay を使います。"
  en: "Changed since it was saved: {files}. This match keeps the saved rules; --replay tries it under the new ones."
folder-gone:
  ja: "ゲームのフォルダは見つかりませんが、保存したときのルールで続けられます。"
  en: "The game's folder was not found, but the save has its rules."

# Replaying
replay-damaged:
  ja: "セーブファイルの steps は{number}番目あたりから壊れているため、その手前までを使います。"
  en: "The save is damaged from about step {number}, so only the steps before that are used."
replay-of: {ja: "この記録は『{title}』の対戦です。", en: "This is a match of {title}."}
replay-without: {ja: "「{name}」は今のゲームにないため、外しました。", en: "\"{name}\" is no longer in the game, and is left out."}
replay-holds: {ja: "記録した{total}回の選択は、今のルールでもすべて成り立ちます。", en: "Every recorded choice ({total}) holds under the present rules."}
replay-stops:
  ja: "記録した{total}回の選択のうち、{held}回まで再現できました。止まったところ：{when}"
  en: "Recorded choices that hold: {held} of {total}. It stops at {when}."
when-set-up: {ja: "ゲームの準備", en: "set-up"}
when-turn: {ja: "通算{turn}手番目", en: "turn {turn}"}
when-choice: {ja: "{number}回目の選択", en: "choice {number}"}
recorded: {ja: "記録（{asked}）：{answer}", en: "Recorded ({asked}): {answer}"}
recorded-chance: {ja: "記録（ランダム）：{answer}", en: "Recorded (by chance): {answer}"}
stop-not-offered: {ja: "今のルールでは、これを選べません。", en: "The rules no longer offer that."}
stop-card-gone: {ja: "{card}は、今のゲームにありません。", en: "{card} is no longer in the game."}
stop-card-elsewhere: {ja: "今のルールでは、このとき{card}がそこにありません。", en: "Under the present rules, {card} is not there by then."}
stop-not-asked: {ja: "今のルールでは、この選択の場面が来ません。", en: "The rules no longer come to that choice."}
stop-new-choice: {ja: "今のルールでは、その前に、記録にない選択があります。", en: "The rules now ask first for a choice that is not in the record."}
stop-impossible: {ja: "今のルールでは、この結果は出ません。ここから先は新しく決めます。", en: "That can no longer come up, so chance decides anew from here."}
stop-ended: {ja: "今のルールでは、その前にゲームが終わります。", en: "The game now ends before that."}
stop-error: {ja: "今のルールでは、その前にエラーが起きます。", en: "The rules now meet an error before that."}
now-asks: {ja: "今の指示（{asked}）：{text}", en: "Asked now ({asked}): {text}"}
refused-by: {ja: "妨げているルール（{place}）：{text}", en: "The rule in the way ({place}): {text}"}
differs-renamed: {ja: "{old}は、今の{new}として扱いました。", en: "{old} is taken to be {new}."}
differs-now-asked:
  ja: "選択肢が増えた場面（{count}回）では、記録と同じものを選びました。"
  en: "Choices that had one option and now have more, taken as before: {count}."
differs-now-silent: {ja: "選択肢が1つだけになった場面が{count}回ありました。", en: "Choices that now have only the recorded option: {count}."}
differs-other-silent:
  ja: "選ぶ余地のない場面のうち{count}回は、記録と違うものになりました。"
  en: "Choices with one option, which is not the recorded one: {count}."
differs-not-declined: {ja: "見送った選択のうち{count}回は、今のルールでは尋ねられません。", en: "Choices that were declined and are no longer asked: {count}."}
differs-extra-chance:
  ja: "記録にないサイコロやシャッフルなど（{count}回）は、新しく決めました。"
  en: "Rolls, shuffles and random picks that are not in the record, made afresh: {count}."
differs-missing-chance:
  ja: "記録にあるサイコロやシャッフルなどのうち{count}回は、使われませんでした。"
  en: "Recorded rolls, shuffles and random picks that no longer happen: {count}."
differs-other-cards:
  ja: "シャッフルするカードが記録と違います（{count}回）。記録の順をできるだけ保ち、増えたカードは、減ったカードの位置か一番下に入れました。"
  en: "Shuffles of other cards than recorded: {count}. The order is kept, with new cards in place of missing ones or at the bottom."
result-same: {ja: "結果も同じです。", en: "The result is the same."}
result-differs: {ja: "結果が変わりました。", en: "The result is different."}
result-then: {ja: "記録：{result}", en: "Recorded: {result}"}
result-now: {ja: "今回：{result}", en: "Now: {result}"}
result-none: {ja: "ゲームはまだ終わっていません。", en: "The game is not over."}
replay-unsaved:
  ja: "元のセーブファイルは変えません。この続きを残すには、--save で新しい名前を指定してください。"
  en: "The original save stays as it is. To keep this match, give --save a new name."
