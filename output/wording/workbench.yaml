# The workbench's page, which gets these without their prefix.
bench-serving:
  ja: "ワークベンチを開きました。ブラウザに出ない時は、上のアドレスを開いてください。アドレスは合言葉を含むので、人には見せないでください。\nこの窓は、使い終わるまで開けておいてください（Ctrl-C で終了）。"
  en: "The workbench is open. If no browser shows it, open the address above. It holds a secret, so keep it to yourself.\nLeave this window open while you work (Ctrl-C to stop)."
bench-port-taken:
  ja: "ポート {port} は使えません。--port を外すか、別の番号にしてください。"
  en: "Port {port} cannot be used. Leave out --port, or give another."
bench-offline:
  ja: "ワークベンチにつながりません。起動した窓が閉じていたら、もう一度起動してください。"
  en: "The workbench cannot be reached. If its window has been closed, start it again."
bench-no-secret: {ja: "このアドレスでは、ワークベンチに入れません", en: "This address does not open the workbench"}
bench-how-to-get-in:
  ja: "アドレスには、起動するたびに変わる合言葉が入っています。ゲームのフォルダの Workbench.bat（Windows）か Workbench.command（Mac）をダブルクリックすると、正しいページが開きます。すでに起動している時は、その窓に出ているアドレスを、最後までコピーして開いてください。"
  en: "Its address holds a secret, which changes each time it starts. Double-click Workbench.bat (Windows) or Workbench.command (Mac) in your game's folder, and the right page opens. If it is already running, copy the whole address from its window, where rulewright serve printed it."
bench-earlier-run:
  ja: "ワークベンチが起動し直されたので、このページはもう使えません。新しく開いたページを使ってください。保存していない入力は、ここからコピーできます。"
  en: "The workbench has been started again, so this page no longer works. Use the page that it opened. Whatever you have not saved can be copied from here."
bench-bad-request: {ja: "この操作はできません。ページを読み込み直してください。", en: "That cannot be done. Reload the page."}
bench-unforeseen:
  ja: "Rulewright の不具合で、続けられませんでした。（{detail}）"
  en: "A fault in Rulewright itself stopped this. ({detail})"
bench-read-only:
  ja: "同梱のゲームと草案は、書き換えられません。編集するには「rulewright new 新しいフォルダ --from {game}」で写しを作ってください。"
  en: "A shipped game or a draft cannot be changed. To edit it, make a copy with: rulewright new my-game --from {game}"
bench-locked-by-variant:
  ja: "バリアントを重ねている間は、カードはここでは変えられません。「ルールと設定」でファイルを編集してください。"
  en: "With a variant laid on, cards cannot be changed here. Edit their files under Rules and settings."
bench-locked-file:
  ja: "この表は {name} にあるので、ここでは変えられません。そのファイルを編集して保存すると、すぐここに反映されます。"
  en: "This table is in {name}, and cannot be changed here. Edit and save that file, and this page follows."
bench-no-file: {ja: "「{name}」は、ここでは開けません。", en: "\"{name}\" cannot be opened here."}
bench-no-card: {ja: "そのカードは見つかりません。", en: "That card cannot be found."}
bench-mend-file:
  ja: "{name} に書き方の誤りがあるため、ここでは開けません。「ルールと設定」でファイルを直してください。"
  en: "{name} cannot be read as it stands. Mend the file under Rules and settings."
bench-changed-elsewhere:
  ja: "「{name}」は別の所で変更されているので、保存しませんでした。入力した内容は、この画面に残っています。"
  en: "\"{name}\" has been changed elsewhere, so nothing was saved. What you typed is still on this page."
bench-cannot-write:
  ja: "{name} に書き込めません。Excel などで開いていたら、閉じてからもう一度保存してください。"
  en: "{name} cannot be written. If it is open in Excel or the like, close it and save again."
bench-not-text:
  ja: "保存できない制御文字が入っているので、{name} は変えていません。貼り付けた部分を、入力し直してください。"
  en: "{name} is unchanged, since the text has control characters that cannot be saved. Type again what was pasted."
bench-unwritable:
  ja: "この内容は {name} に書くと正しく読み戻せないので、保存しませんでした。名前が「※」などで始まると注記、「合計」だと合計の行に見えます。引用符を使わない TSV には、改行やタブを入れられません。"
  en: "Nothing was saved, since {name} would not read back as you meant. A name that starts with a sign such as // looks like a remark, and Total like a row of totals. A TSV without quoting cannot hold a line break or a tab."
bench-recoded:
  ja: "すべての文字を正しく残すため、{name} の文字コードを {former} から UTF-8 に変えて保存しました。"
  en: "{name} is now saved in UTF-8 instead of {former}, so that every character is kept."
bench-recoded-sheet:
  ja: "すべての文字を正しく残すため、{name} の文字コードを {former} から UTF-8（BOM 付き）に変えて保存しました。Excel でそのまま開けます。Excel で保存し直す時は、形式に「CSV UTF-8」を選んでください。"
  en: "{name} is now saved in UTF-8 with a BOM instead of {former}, so that every character is kept. Excel opens it as usual. When you save it from Excel, choose the format \"CSV UTF-8\"."
bench-needs-name: {ja: "名前を入力してください。", en: "Give it a name."}
bench-bad-id:
  ja: "「{id}」は ID にできません。ほかと重ならない、空白や記号のない名前にしてください。"
  en: "\"{id}\" cannot be the id. Use one that nothing else has, with no blanks or signs."
bench-not-a-setting:
  ja: "「{value}」は、この設定の値にできません。数の設定には、整数を書いてください。"
  en: "\"{value}\" cannot be this setting's value. A number takes a whole number."
bench-has-faults:
  ja: "ゲームに誤りがあるため、できません。右上の「エラー」から直してください。"
  en: "The game has a fault that stops this. See the errors at the top right."
bench-stale-move: {ja: "対戦は、もう先へ進んでいます。", en: "The match has moved on."}
bench-unfaithful:
  ja: "「{name}」の記録を、最後までたどれません。rulewright play --resume で開くと、理由が分かります。"
  en: "The record in \"{name}\" cannot be followed to its end. Open it with rulewright play --resume to see why."
bench-lab-busy: {ja: "前の対戦が、まだ続いています。", en: "A run is still going on."}
bench-lab-games: {ja: "対戦数は、1から{most:,}までにしてください。", en: "Ask for 1 to {most:,} matches."}
bench-now: {ja: "今の状態", en: "now"}
bench-unnamed: {ja: "（名前なし）", en: "(no name)"}
bench-view-cards: {ja: "カード", en: "Cards"}
bench-view-rules: {ja: "ルールと設定", en: "Rules and settings"}
bench-view-book: {ja: "ルールブックと印刷", en: "Rulebook and printing"}
bench-view-table: {ja: "遊ぶ", en: "Play"}
bench-view-lab: {ja: "テストプレイ", en: "Playtest lab"}
bench-view-drafts: {ja: "草案", en: "Drafts"}
bench-errors: {ja: "エラー {count} 件", en: "Errors: {count}"}
bench-warnings: {ja: "注意 {count} 件", en: "Warnings: {count}"}
bench-sound: {ja: "誤りなし", en: "No faults"}
bench-last-good: {ja: "誤りがなかった時の状態を表示しています。", en: "Showing the game as it last was with no fault."}
bench-language-ja: {ja: "日本語", en: "Japanese"}
bench-language-en: {ja: "英語", en: "English"}
bench-search: {ja: "検索", en: "Search"}
bench-all-groups: {ja: "すべてのコンポーネント", en: "All components"}
bench-all-items: {ja: "絞り込みなし", en: "No filter"}
bench-with-note: {ja: "メモのあるもの", en: "With a note"}
bench-with-fault: {ja: "誤りや注意のあるもの", en: "With a fault or warning"}
bench-is: {ja: "{name}：{value}", en: "{name}: {value}"}
bench-no-copies: {ja: "0枚なので印刷しません", en: "No copies to print"}
bench-nothing-found: {ja: "当てはまるものはありません。", en: "Nothing fits."}
bench-counted: {ja: "{designs}種類、計{copies}", en: "Designs: {designs}. In all: {copies}."}
bench-add: {ja: "＋ {name}を追加", en: "+ Add to {name}"}
bench-discard:
  ja: "保存していない変更があります。捨ててよいですか？"
  en: "There are changes that are not saved. Throw them away?"
bench-picture: {ja: "カードの仕上がり", en: "The card as it will print"}
bench-yes: {ja: "はい", en: "Yes"}
bench-no: {ja: "いいえ", en: "No"}
bench-name-in: {ja: "名前（{language}）", en: "Name in {language}"}
bench-flavour-in: {ja: "フレーバー（{language}）", en: "Flavour in {language}"}
bench-text-in: {ja: "手書きの文章（{language}）", en: "Your own text in {language}"}
bench-pin-in: {ja: "照合コード（{language}）", en: "Pin in {language}"}
bench-copies: {ja: "枚数", en: "Copies"}
bench-effect: {ja: "効果", en: "Effect"}
bench-or-type:
  ja: "直接書くこともできます。名前の一部や呼び名を打つと候補が出て、Tab で入ります。"
  en: "Or type it. Part of a name, or what players call it, brings up names; Tab takes one."
bench-take-out: {ja: "外す", en: "Take out"}
bench-art: {ja: "絵", en: "Picture"}
bench-art-hint:
  ja: "「剣」「山」などでアイコンを探すか、画像のファイル名"
  en: "A word to find an icon by, or an image's file name"
bench-note: {ja: "テストプレイのメモ（印刷されません）", en: "Playtest note (never printed)"}
bench-more: {ja: "手書きの文章と ID", en: "Your own text, and the id"}
bench-id:
  ja: "ID（ルールでの名前。空なら名前から作ります）"
  en: "Id (its name in rules; made from its name if empty)"
bench-save: {ja: "保存", en: "Save"}
bench-saved: {ja: "保存しました", en: "Saved"}
bench-try: {ja: "このカードを試す", en: "Try this card"}
bench-duplicate: {ja: "複製", en: "Duplicate"}
bench-copy-of: {ja: "{name}の写し", en: "Copy of {name}"}
bench-delete: {ja: "削除", en: "Delete"}
bench-really-delete:
  ja: "このカードを削除しますか？ 残しておくなら、枚数を0にすると印刷されません。"
  en: "Delete this card? To keep it without printing it, set its copies to 0."
bench-reload: {ja: "別の所での変更を読み込む", en: "Load the change made elsewhere"}
bench-understood: {ja: "分かりました", en: "OK"}
bench-close: {ja: "閉じる", en: "Close"}
bench-cancel: {ja: "やめる", en: "Cancel"}
bench-build: {ja: "＋ メニューから能力を作る", en: "+ Make an ability from menus"}
bench-when: {ja: "いつ", en: "When"}
bench-limit: {ja: "回数", en: "How often"}
bench-if: {ja: "条件", en: "If"}
bench-cost: {ja: "支払い", en: "Cost"}
bench-do: {ja: "すること", en: "Do"}
bench-number-of: {ja: "{name}の数", en: "Number for {name}"}
bench-always: {ja: "常に（数値を変える）", en: "Always (changes a number)"}
bench-no-limit: {ja: "何度でも", en: "Every time"}
bench-once-turn: {ja: "各手番に1回まで", en: "Once per turn"}
bench-once-round: {ja: "各ラウンドに1回まで", en: "Once per round"}
bench-once-game: {ja: "ゲーム中に1回まで", en: "Once per game"}
bench-no-condition: {ja: "なし", en: "None"}
bench-no-cost: {ja: "なし", en: "None"}
bench-add-ability: {ja: "この能力を加える", en: "Add this ability"}
bench-add-step: {ja: "することを増やす", en: "Another step"}
bench-menu-moments: {ja: "カードを使った時", en: "When the card is used"}
bench-menu-yours: {ja: "自分が行った後", en: "After you act"}
bench-menu-rivals: {ja: "ほかのプレイヤー", en: "Other players"}
bench-menu-before: {ja: "自分が行う前", en: "Before you act"}
bench-menu-shared: {ja: "その他", en: "Other"}
bench-menu-goods: {ja: "資源", en: "Resources"}
bench-menu-pieces: {ja: "コマ", en: "Pieces"}
bench-menu-cards: {ja: "カード", en: "Cards"}
bench-menu-actions: {ja: "アクション", en: "Actions"}
bench-menu-values: {ja: "数値", en: "Numbers"}
bench-menu-limit: {ja: "制限", en: "A limit"}
bench-settings: {ja: "設定", en: "Settings"}
bench-words: {ja: "呼び名", en: "Words"}
bench-files: {ja: "ファイル", en: "Files"}
bench-title: {ja: "ゲームの題名", en: "The game's title"}
bench-about-settings:
  ja: "値を変えて欄の外をクリックすると、保存されます。カードとルールブックの文章も、一緒に変わります。"
  en: "A value is saved when you leave its box. The cards and the rulebook follow."
bench-no-settings:
  ja: "このゲームに設定はありません。game.yaml の settings に書くと、ここに並びます。"
  en: "This game has no settings. Those under \"settings\" in game.yaml are listed here."
bench-about-words:
  ja: "欄の外をクリックすると、保存されます。動詞の言い回しなどは、words のファイルで直します。"
  en: "A word is saved when you leave its box. Verb phrases and the like are in the files under words."
bench-new-file: {ja: "＋ ルールのファイルを追加", en: "+ Add a file of rules"}
bench-new-file-name: {ja: "新しいファイルの名前", en: "The new file's name"}
bench-download: {ja: "PDF をダウンロード", en: "Download a PDF"}
bench-pdf-cards: {ja: "カード", en: "Cards"}
bench-pdf-components: {ja: "コンポーネント", en: "Components"}
bench-pdf-rulebook: {ja: "ルールブック", en: "Rulebook"}
bench-pdf-aid: {ja: "早見表", en: "Player aid"}
bench-pdf-playtest: {ja: "テストプレイ記録用紙", en: "Playtest sheet"}
bench-paper: {ja: "用紙", en: "Paper"}
bench-backs: {ja: "カードの裏面", en: "Card backs"}
bench-backs-none: {ja: "印刷しない", en: "None"}
bench-backs-long: {ja: "両面印刷（長辺とじ）", en: "Duplex, long edge"}
bench-backs-short: {ja: "両面印刷（短辺とじ）", en: "Duplex, short edge"}
bench-backs-fold: {ja: "二つ折り", en: "Folded over"}
bench-save-ink: {ja: "インクを節約する", en: "Save ink"}
bench-setting-type: {ja: "ルールブックを組んでいます…", en: "Setting the rulebook…"}
bench-about-drafts:
  ja: "今の状態に名前を付けて残しておくと、いつでも比べたり、戻したりできます。"
  en: "Freeze the game under a name, and you can compare with it or go back to it at any time."
bench-draft-name: {ja: "草案の名前", en: "The draft's name"}
bench-draft-note: {ja: "ひとこと", en: "A note"}
bench-freeze: {ja: "今の状態を残す", en: "Freeze"}
bench-no-drafts: {ja: "草案は、まだありません。", en: "There is no draft yet."}
bench-differences: {ja: "今との違い", en: "What has changed since"}
bench-restore: {ja: "この草案に戻す", en: "Restore"}
bench-really-restore:
  ja: "「{name}」に戻しますか？ 今の状態は、草案として残ります。"
  en: "Go back to \"{name}\"? The game as it is now is frozen first."
bench-restored: {ja: "「{name}」に戻しました", en: "Restored \"{name}\""}
bench-players: {ja: "人数", en: "Players"}
bench-referee: {ja: "ゲームマスター", en: "Game master"}
bench-seat-human: {ja: "人", en: "A person"}
bench-seat-random: {ja: "ボット（でたらめ）", en: "Bot: random"}
bench-seat-quick: {ja: "ボット（ふつう）", en: "Bot: quick"}
bench-seat-search: {ja: "ボット（強い・遅い）", en: "Bot: search (slow)"}
bench-strategy: {ja: "戦略：{name}", en: "Strategy: {name}"}
bench-new-match: {ja: "新しい対戦", en: "A new match"}
bench-seed: {ja: "シード（同じ数なら、同じ配り方）", en: "Seed (the same seed, the same deal)"}
bench-any-seed: {ja: "おまかせ", en: "Any"}
bench-start: {ja: "始める", en: "Start"}
bench-saved-matches: {ja: "続きから", en: "Go on with a match"}
bench-saved-match: {ja: "保存した対戦", en: "Saved match"}
bench-resume: {ja: "再開する", en: "Resume"}
bench-undo: {ja: "1つ戻る", en: "Undo"}
bench-is-saved: {ja: "自動で保存中", en: "Saving as you play"}
bench-leave: {ja: "対戦をやめる", en: "Leave"}
bench-really-leave: {ja: "今の対戦は保存されていません。やめてよいですか？", en: "This match is not saved. Leave it?"}
bench-hand-over:
  ja: "{player} に交代します。ほかの人は、画面を見ないでください。"
  en: "{player} is next. Everyone else, look away."
bench-reveal: {ja: "{player} です。手札を見る", en: "I am {player}: show my cards"}
bench-learning:
  ja: "ボットが準備しています（ルールを変えた後は、少しかかります）…"
  en: "The bots are getting ready, which takes a while after the rules change…"
bench-thinking: {ja: "ボットの手番です…", en: "The bots are playing…"}
bench-active: {ja: "手番", en: "To play"}
bench-face-down: {ja: "裏向き", en: "face down"}
bench-unseen: {ja: "見えないカード {count}枚", en: "Unseen cards: {count}"}
bench-why-not: {ja: "選べないもの（{count}）と、その理由", en: "Why can't I choose these? ({count})"}
bench-why-title: {ja: "{name}は、なぜ選べない？", en: "Why not {name}?"}
bench-click-hint:
  ja: "青い枠のものは、クリックで選べます。ほかをクリックすると、選べない理由が出ます。"
  en: "Click anything outlined in blue. Click anything else to ask why it cannot be chosen."
bench-about-lab:
  ja: "ボットに何百回も対戦させて、席や種族の有利・不利、強すぎるカード、使われないルールを調べます。バリアントや草案、設定の値どうしを比べることもできます。左で選んで「対戦させる」を押してください。"
  en: "Bots play hundreds of matches, to find unfair seats, cards that are too strong and rules that are never used. They can also compare a variant, a draft or a setting's values. Choose on the left, and press Run."
bench-question: {ja: "調べること", en: "What to find out"}
bench-just-report: {ja: "今のゲームの報告", en: "A report on the game as it is"}
bench-with-variant: {ja: "バリアント「{name}」と比べる", en: "Compare with the variant {name}"}
bench-with-draft: {ja: "草案「{name}」と比べる", en: "Compare with the draft {name}"}
bench-with-setting: {ja: "設定「{name}」の値を比べる", en: "Compare values of {name}"}
bench-values: {ja: "比べる値", en: "The values"}
bench-games: {ja: "対戦数", en: "Matches"}
bench-run: {ja: "対戦させる", en: "Run"}
bench-stop: {ja: "ここまでで報告する", en: "Stop, and report so far"}
bench-stage-preparing: {ja: "ボットが準備しています…", en: "The bots are getting ready…"}
bench-stage-playing: {ja: "対戦中：{done} / {total}", en: "Playing: {done} of {total}"}
bench-stage-trying: {ja: "ほかのボットや戦略を試しています：{done} / {total}", en: "Trying other bots: {done} of {total}"}
bench-stage-writing: {ja: "まとめています…", en: "Writing it up…"}
bench-html: {ja: "報告をダウンロード", en: "Download the report"}
bench-csv: {ja: "数値をダウンロード（CSV）", en: "Download the figures (CSV)"}
