# Templates know each of these by what follows "print-".
print-cards: {ja: カード, en: Cards}
print-components: {ja: コンポーネント, en: Components}
print-rulebook: {ja: ルールブック, en: Rulebook}
print-contents: {ja: 目次, en: Contents}
print-spare: {ja: 手持ちのコマ, en: Spare pieces}
print-ruler: {ja: 「実際のサイズ」（100%）で印刷すると、この目盛りが5cmになります。, en: "Print at actual size (100%): this ruler is 5 cm."}
print-credit:
  ja: "アイコン：Lorc、Delapouite ほか（game-icons.net、CC BY 3.0）"
  en: "Icons by Lorc, Delapouite and others (game-icons.net, CC BY 3.0)"
print-cut_none:
  ja: 灰色の線で切り離し、不要なカードと一緒にスリーブに入れてください。
  en: Cut along the grey lines, and sleeve each card with a spare one.
print-cut_long: {ja: 両面印刷（長辺とじ）して、この面の灰色の線で切り離してください。, en: "Print on both sides, flipping on the long edge. Cut along the grey lines."}
print-cut_short: {ja: 両面印刷（短辺とじ）して、この面の灰色の線で切り離してください。, en: "Print on both sides, flipping on the short edge. Cut along the grey lines."}
print-cut_fold: {ja: 点線で山折りにして貼り合わせてから、灰色の線で切り離してください。, en: "Fold back along the dashed line and glue, then cut along the grey lines."}
print-cut_tiles: {ja: 厚紙に貼ってから、外側の線に沿って切り抜いてください。, en: "Glue the sheet to card, then cut round each tile."}
print-cut_tile_backs: {ja: 切り抜いて、タイルの裏に貼ってください。, en: Cut these out and glue one to the back of each tile.}
print-cut_boards: {ja: 灰色の線に沿って切り離してください。, en: Cut along the grey lines.}
print-cut_tokens:
  ja: 厚紙に貼ってから、灰色の線に沿って切り離してください。四角いままで使えます。
  en: Glue the sheet to card, then cut along the grey lines. The pieces can stay square.
print-keep_whole: {ja: このページは切らずに使います。, en: Use this page whole.}
print-join_parts:
  ja: 「切る」と書かれた辺を太線に沿って切り、文字と数字が続くように、のりしろに重ねて貼ってください。
  en: Trim each side marked “Cut” to its thick line, and glue it on a grey strip so that the labels run on.
print-cut_here: {ja: 切る, en: Cut}
print-glue_here: {ja: のりしろ, en: Glue}
print-no_cards: {ja: 印刷するカードはありません。, en: There are no cards to print.}
print-no_components: {ja: 印刷するコンポーネントはありません。, en: There are no components to print.}
print-stamp: {ja: 未実装, en: UNFINISHED}
print-separator: {ja: ・, en: " · "}
print-see: {ja: "参照：", en: "See "}
print-aid: {ja: 早見表, en: Player aid}
print-aid_pages: {ja: p. の数字はルールブックのページです。, en: Page numbers are those of the rulebook.}

print-calibration: {ja: 両面印刷の位置合わせ, en: Lining up the backs}
print-calibration_front:
  ja: この2ページを、カードと同じ設定で1枚の紙に両面印刷してください。続きは裏面にあります。
  en: Print these two pages on one sheet, with the settings that you will use for the cards. Then turn it over.
print-calibration_up: {ja: ↑ こちらが上, en: ↑ This way up}
print-calibration_light:
  ja: この面を手前にして明かりにかざし、表面の太い十字を透かして見ます。
  en: Hold the sheet to a light with this side facing you, and find the thick cross through the paper.
print-calibration_read:
  ja: 十字の縦線が通る X の目盛りと、横線が通る Y の目盛りを読みます（単位は mm）。
  en: Read X where its upright line meets the scale, and Y where its level line does, in millimetres.
print-calibration_use:
  ja: "build に --offset X,Y を付けて、カードを作り直します（例：--offset 1.5,-2）。"
  en: "Build the cards again with --offset X,Y, as in --offset 1.5,-2."
print-calibration_ring:
  ja: 丸は、今の --offset の位置です。十字の中心が丸に入っていれば、合っています。
  en: The ring is where the present --offset expects the cross. If its centre is in the ring, the backs line up.

print-record: {ja: テストプレイ記録, en: Playtest record}
print-version: {ja: 版, en: Version}
print-date: {ja: 日付, en: Date}
print-venue: {ja: 場所, en: Place}
print-teaching: {ja: 説明の時間, en: Time to teach}
print-playing: {ja: プレイ時間, en: Time to play}
print-seat: {ja: 席, en: Seat}
print-player: {ja: 名前, en: Name}
print-plays: {ja: プレイ回数, en: Earlier plays}
print-rank: {ja: 順位, en: Rank}
print-fun: {ja: 楽しさ, en: Enjoyment}
print-progress: {ja: 途中経過（得点や出来事）, en: "As it goes (scores, events)"}
print-ask_best: {ja: いちばん面白かった場面は？, en: "What was the best moment?"}
print-ask_dull: {ja: 退屈だった場面、待たされた場面は？, en: "When were you bored, or kept waiting?"}
print-ask_unclear: {ja: 分かりにくかったルール、間違えたルールは？（ページも）, en: "Which rules were unclear, or played wrongly? (Give the page.)"}
print-ask_balance: {ja: 強すぎた手、弱すぎた手は？, en: "What was too strong, and what too weak?"}
print-ask_change: {ja: 1つだけ変えるとしたら？, en: "If you could change one thing, what would it be?"}

book-glossary: {ja: 用語集, en: Glossary}
book-anatomy: {ja: カードの見方, en: Reading a card}
book-icons: {ja: アイコン, en: Icons}
book-tokens: {ja: "{count}個", en: "{count}"}
book-worth: {ja: "{worth}個分を{count}個", en: "{count} worth {worth}"}
part-name: {ja: カード名, en: Name}
part-text: {ja: 効果, en: What it does}
part-flavour: {ja: フレーバー（ルールには関係しません）, en: "Flavour, which is not a rule"}
part-imprint: {ja: カードのIDと改訂記号（内容が変わると記号も変わります）, en: "Its id, and a mark that changes whenever the card does"}
part-edge: {ja: "{fields}（手札を広げた時の目印）", en: "{fields}, repeated where a fanned hand shows it"}

print-map: {ja: ボード, en: Board}
print-take_out: {ja: 抜くもの, en: Take out}
print-put_in: {ja: 入れるもの, en: Put in}
print-nothing: {ja: ありません。, en: Nothing.}
print-group: {ja: 種類, en: Kind}
print-mark: {ja: 改訂記号, en: Mark}
print-count: {ja: 数, en: Number}
print-swap_advice:
  ja: 改訂記号は、カードの下の端にある4文字です。入れるものは cards.pdf と components.pdf にあります。ルールブックと早見表は、新しいものに替えてください。
  en: A card's mark is the four characters at its foot. What goes in is in cards.pdf and components.pdf. Use the new rulebook and player aid.
changes-title: {ja: "{game}：「{before}」からの変更", en: "{game}: changes since “{before}”"}
changes-looks: {ja: 見た目, en: Looks}
changes-picture: {ja: 絵が変わりました。, en: The picture is new.}
changes-look: {ja: アイコン、色、配置のどれかが変わりました。, en: "An icon, a colour or the layout is new."}
changes-back: {ja: 裏面が変わりました。, en: The back is new.}
changes-back-unprinted:
  ja: 裏面が変わりました。裏面も印刷するには、--backs を付けてください。
  en: The back is new. It is printed only with --backs.
changes-old-back: {ja: 古い裏面, en: old back}
changes-new-back: {ja: 新しい裏面, en: new back}
