# What --help says of each command, argument and option.
help-rulewright:
  ja: "1つの原稿から、動くゲームと印刷するゲームを作ります。"
  en: "One source: the running game and the printed game."
help-game:
  ja: "フォルダか同梱ゲームの名前"
  en: "A folder, or a shipped game's name"
help-lang:
  ja: "言語"
  en: "The language"
help-variant:
  ja: "重ねるバリアント（複数可）"
  en: "A variant; may be repeated"
help-set:
  ja: "設定を1つ変える"
  en: "Change one setting"
help-game-or-list:
  ja: "フォルダ、同梱ゲームの名前、カードの表"
  en: "A folder, a shipped game, or a list of cards"
help-column:
  ja: "表の見出しの意味（例：札=name）"
  en: "What a list's heading means: Karte=name"
help-size:
  ja: "表のカードの大きさ（例：ポーカー、70x70）"
  en: "The size of a list's cards: poker, 70x70"
help-out:
  ja: "出力先のフォルダ"
  en: "Where to write"
help-unfinished:
  ja: "できていない部分に印を付けて印刷する"
  en: "Stamp what is unfinished, and print"
help-players:
  ja: "人数"
  en: "How many players"
help-bots:
  ja: "各席のボット（例：search,quick,random）"
  en: "The bots, such as search,quick,random"
help-rotate:
  ja: "1戦ごとに席をずらす"
  en: "Move the bots round"
help-seed:
  ja: "同じ数なら同じ結果"
  en: "The same seed, the same results"
help-jobs:
  ja: "同時に使うコア数"
  en: "How many cores"
help-report:
  ja: "グラフ付きの報告を書く"
  en: "Write a report with charts"
help-report-out:
  ja: "報告の出力先"
  en: "Where to write the report"
help-scheduler:
  ja: "Dask のクラスタで対戦させる"
  en: "Play on a Dask cluster"
help-json:
  ja: "JSON で出力"
  en: "Write JSON"
help-build:
  ja: "印刷用の PDF を作る"
  en: "Write the print-and-play PDFs"
help-build-backs:
  ja: "裏面：両面印刷の長辺とじ・短辺とじ、二つ折り"
  en: "Backs: duplex on the long or short edge, or folded over"
help-build-offset:
  ja: "両面印刷で裏面をずらす量（mm、右と下へ）"
  en: "Move duplex backs right and down, in mm"
help-build-since:
  ja: "この草案から変わったものだけ"
  en: "Only what has changed since this draft"
help-build-only:
  ja: "このカードかデッキだけ（複数可）"
  en: "Only this card or deck; may be repeated"
help-build-paper:
  ja: "用紙"
  en: "The paper size"
help-build-save-ink:
  ja: "塗りをなくす"
  en: "Leave out areas of colour"
help-check:
  ja: "間違いを探す"
  en: "Find every fault"
help-check-drift:
  ja: "文章が動きに付いてくるかも調べる"
  en: "Also prove that the text follows the rules"
help-check-sample:
  ja: "--drift で試す変更の数"
  en: "Try only this many changes of --drift"
help-check-seed:
  ja: "--sample の選び方"
  en: "Which sample"
help-compare:
  ja: "ゲーム、草案、バリアント、設定を比べる"
  en: "Compare games, drafts, variants or settings"
help-compare-games:
  ja: "ゲームか草案。最初のものと比べる"
  en: "Games or drafts, to compare with the first"
help-compare-with:
  ja: "比べるバリアント（複数可）"
  en: "A variant to compare; may be repeated"
help-compare-set:
  ja: "設定の値ごとに比べる"
  en: "Sweep a setting"
help-compare-other-seeds:
  ja: "別々のシードで対戦させる"
  en: "Give each its own seeds"
help-compare-matches:
  ja: "それぞれの対戦数"
  en: "How many matches of each"
help-draft:
  ja: "草案を残す・戻す・比べる"
  en: "Freeze, restore and compare drafts"
help-draft-name:
  ja: "草案の名前（例：草案8）"
  en: "The draft's name"
help-draft-freeze:
  ja: "今の状態に名前を付けて残す"
  en: "Keep the game as it is now, under a name"
help-draft-note:
  ja: "一覧に出すメモ"
  en: "A note for the list"
help-draft-list:
  ja: "草案を古い順に並べる"
  en: "List the drafts, oldest first"
help-draft-restore:
  ja: "今の状態を残してから、草案に戻す"
  en: "Go back to a draft, keeping what it replaces"
help-draft-diff:
  ja: "違いを、カードとルールブックの言葉で示す"
  en: "Tell what differs, in the players' words"
help-draft-before:
  ja: "元のゲームか草案（ゲーム@名前）"
  en: "A game, or a draft as GAME@NAME"
help-draft-after:
  ja: "比べる相手のゲームか、草案の名前"
  en: "Another game, or a draft's name"
help-draft-promote:
  ja: "バリアントや設定をゲーム本体に取り込む"
  en: "Make variants and settings part of the game itself"
help-export:
  ja: "オンライン卓や印刷所向けに書き出す"
  en: "Write files for an online table or a print shop"
help-export-to:
  ja: "Tabletop Simulator、ユドナリウム、入稿用の画像"
  en: "Tabletop Simulator, Udonarium or print-shop images"
help-export-base-url:
  ja: "tts：画像をアップロードする先"
  en: "For tts: where you will upload the images"
help-export-bleed:
  ja: "png：塗り足し（mm、省略すると3、インチ規格のカードは3.175）"
  en: "For png: the bleed in mm; 3, or 3.175 for inch sizes"
help-icons:
  ja: "使えるアイコンの一覧を作る"
  en: "Write a page of the icons that a game may use"
help-icons-word:
  ja: "名前にこの言葉を含むものだけ"
  en: "Only those with this in a name"
help-icons-out:
  ja: "出力先のファイル"
  en: "Where to write"
help-new:
  ja: "新しいゲームのフォルダを作る"
  en: "Start a game folder"
help-new-folder:
  ja: "作るフォルダの名前"
  en: "The folder to make"
help-new-from:
  ja: "元にするゲームかカードの表"
  en: "A game to copy, or a list of cards"
help-play:
  ja: "ターミナルで対戦する"
  en: "Play a match in the terminal"
help-play-seats:
  ja: "各席（例：human,quick,search）"
  en: "Who sits where, such as human,quick,search"
help-play-seed:
  ja: "同じ数なら同じ配り方"
  en: "The same seed, the same deal"
help-play-save:
  ja: "選択のたびに保存する"
  en: "Save after every choice"
help-play-resume:
  ja: "保存したときのルールで再開"
  en: "Go on under the saved rules"
help-play-replay:
  ja: "今のルールで再現する"
  en: "Replay under the present rules"
help-serve:
  ja: "ブラウザで編集し、カードを見て、遊ぶ"
  en: "Edit, see the cards and play, in a browser"
help-serve-port:
  ja: "ポート番号"
  en: "The port"
help-serve-no-open:
  ja: "ブラウザを開かない"
  en: "Do not open a browser"
help-sim:
  ja: "ボットどうしで何度も対戦させる"
  en: "Play many matches among bots"
help-sim-matches:
  ja: "対戦数"
  en: "How many matches"
help-sim-trials:
  ja: "ほかのボットや戦略を試す対戦数"
  en: "Matches to try each other bot in"
help-sim-engine:
  ja: "実行方式"
  en: "The engine"
help-test:
  ja: "例とランダムな対戦で確かめる"
  en: "Run the worked examples, then random matches"
help-test-matches:
  ja: "人数ごとの対戦数"
  en: "Matches at each player count"
help-text:
  ja: "カードとルールブックの文章を表示する"
  en: "Show the cards' text and the rulebook"
